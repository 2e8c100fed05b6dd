"""Measuring x from an origin. On raw timestamps, a*exp(-x/tau) needs an amplitude beyond float64."""

from functools import lru_cache
from itertools import count

import numpy as np

from solver.expression import Expression, Operation, X, apply, compute, variables
from solver.formula.structure import Structure, has_x, operations_in, structure_of, summands
from solver.numerics.arrays import Floats, Span

_ORIGIN = Operation("(origin)")  # No parameter can have this name.


def remoteness(span: Span) -> float:
    """How far the points are from x = 0, in widths of their range."""
    low, high = span
    return max(low, -high, 0.0) / (high - low) if high > low else 0.0


def shifted(tree: Expression, origin: Expression) -> tuple[Expression, list[int]]:
    """With x − origin for each x that is not already measured from something, as in x − centre.

    Also gives the numbers of those x, from the left. A peak's centre thus stays a timestamp.
    """
    numbers, changed = count(), []
    negative = isinstance(origin, float) and origin < 0
    measured = (
        apply("+", X, -origin) if isinstance(origin, float) and negative else apply("-", X, origin)
    )

    def visit(node: Expression, outermost: bool) -> Expression:
        if not isinstance(node, Operation) or not has_x(node):
            return node
        if node == X:
            changed.append(next(numbers))
            return measured
        is_sum = node.name in ("+", "-")
        if is_sum and not outermost and [term for term, _ in summands(node) if has_x(term)] == [X]:
            next(numbers)
            return node
        return apply(node.name, *(visit(each, outermost and is_sum) for each in node.operands))

    return visit(tree, True), changed


@lru_cache(maxsize=256)
def origin_is_immaterial(tree: Expression, fixed: frozenset[str]) -> bool:
    """Whether the free parameters can make up for any change of origin: the curves are the same."""
    structure = structure_of(shifted(tree, _ORIGIN)[0], fixed)
    random = np.random.default_rng(0)
    x = np.linspace(0.5, 2.5, 4 * len(structure.names) + 8)
    with np.errstate(all="ignore"):
        slopes = structure.slopes(random.uniform(0.2, 0.45, len(structure.names)), x)[:-1]
    row = structure.free.index(structure.names.index(_ORIGIN.name))
    effect, others = slopes[row], np.delete(slopes, row, axis=0).T
    left = effect - others @ np.linalg.lstsq(others, effect)[0]
    return bool(np.linalg.norm(left) < 1e-11 * np.linalg.norm(effect))


def with_constants_moved(raw: Structure, values: Floats, origin: float) -> Floats:
    """Values for raw x, where a constant takes up the origin, as the phase does in w*x + phase.

    The linear parameters are left to be solved for.
    """
    before = dict(zip(raw.names, values, strict=True)) | {X.name: origin}
    after = dict(before)
    waiting = raw.named(raw.nonlinear)
    for node in reversed(list(operations_in(raw.tree, "+", "-"))):
        for term, sign in summands(node):
            if (
                isinstance(term, Operation)
                and variables(term) == (term.name,)
                and term.name in waiting
            ):
                wanted = compute(shifted(apply("neg", node), origin)[0], before)
                after[term.name] -= sign * (wanted + compute(node, after))
                break
    return np.array([after[name] for name in raw.names])
