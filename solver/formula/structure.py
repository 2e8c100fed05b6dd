"""What a formula's tree says about its parameters, and the formula ready to be evaluated."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from solver.expression import Expression, Operation, X, nodes, variables
from solver.formula.tape import Tape
from solver.numerics.arrays import Floats, Mask
from solver.numerics.cache import lazy

PERIODIC = ("sin", "cos", "tan")
Parts = list[tuple[Expression, int]]


def summands(node: Expression, sign: int = 1) -> Parts:
    """The terms of a sum, each with its sign."""
    match node:
        case Operation("+" | "-" as name, (left, right)):
            return summands(left, sign) + summands(right, sign if name == "+" else -sign)
        case Operation("neg", (operand,)):
            return summands(operand, -sign)
    return [(node, sign)]


def factors(node: Expression, power: int = 1) -> Parts:
    """The factors of a product, each with its power: −1 for a divisor."""
    match node:
        case Operation("*" | "/" as name, (left, right)):
            return factors(left, power) + factors(right, power if name == "*" else -power)
        case Operation("neg", (operand,)):
            return [(-1.0, 1), *factors(operand, power)]
    return [(node, power)]


def has_x(node: Expression) -> bool:
    return X.name in variables(node)


def is_straight(node: Expression) -> bool:
    """Whether it is a straight line in x."""
    if node == X or not has_x(node):
        return True
    if len(terms := summands(node)) > 1:
        return all(is_straight(term) for term, _ in terms)
    varying = [part for part in factors(node) if has_x(part[0])]
    (factor, power), *others = varying
    return not others and power == 1 and factor is not node and is_straight(factor)


def operations_in(tree: Expression, *names: str) -> Iterator[Operation]:
    for node in nodes(tree):
        if isinstance(node, Operation) and node.operands and node.name in names:
            yield node


class Structure:
    """Parameters are numbered in the order of first appearance. Those in `fixed` are not fitted.

    Methods take values as (…, P) and x as (N,), so that many candidates are evaluated at once.
    They leave NumPy's warnings to the caller.
    """

    def __init__(self, tree: Expression, fixed: frozenset[str]) -> None:
        self.tree = tree
        self.names = [name for name in variables(tree) if name != X.name]
        tape = Tape([X.name, *self.names])
        curve = tape.record(tree)
        slopes = tape.gradient(curve)[1:]
        self.free = [k for k, name in enumerate(self.names) if name not in fixed]
        self.linear = self._linear([tape.reads[slot] for slot in slopes])
        self.nonlinear = [k for k in self.free if k not in self.linear]
        rest = tape.record(tree, zeroed=self.named(self.linear))
        self._curve = tape.function([curve])
        self._columns = tape.function([*(slopes[k] for k in self.linear), rest])
        self._slopes = tape.function([*(slopes[k] for k in self.free), curve])
        self._nonlinear_slopes = tape.function([slopes[k] for k in self.nonlinear])

    def named(self, numbers: list[int]) -> set[str]:
        return {self.names[k] for k in numbers}

    def curve(self, values: Floats, x: Floats) -> Floats:
        return _stacked(self._curve, values, x)[..., 0, :]

    def columns(self, values: Floats, x: Floats) -> Floats:
        """A row for what each linear parameter multiplies, and a last for the rest of the curve."""
        return _stacked(self._columns, values, x)

    def slopes(self, values: Floats, x: Floats) -> Floats:
        """A row for the derivative by each free parameter, and a last for the curve."""
        rows = _stacked(self._slopes, values, x)
        _mend(rows[..., :-1, :])
        return rows

    def nonlinear_slopes(self, values: Floats, x: Floats) -> Floats:
        return _mend(_stacked(self._nonlinear_slopes, values, x))

    def _linear(self, reads: list[frozenset[str]]) -> list[int]:
        """Parameters that can be solved for together. Of two that multiply, the outer is taken."""
        depths: dict[str, int] = {}

        def visit(node: Expression, depth: int) -> None:
            for term, _ in summands(node):
                for factor, _ in factors(term):
                    if isinstance(factor, Operation):
                        depths[factor.name] = min(depth, depths.get(factor.name, depth))
                        for inner in [factor] if factor.name in "+-" else factor.operands:
                            visit(inner, depth + 1)

        visit(self.tree, 0)
        chosen: list[int] = []
        stepped = {name for step in operations_in(self.tree, "sign") for name in step.variables}
        for k in sorted(self.free, key=lambda k: depths[self.names[k]]):
            if self.names[k] not in stepped and not reads[k] & self.named([*chosen, k]):
                chosen.append(k)
        return sorted(chosen)

    @lazy
    def periodic(self) -> bool:
        sought = self.named(self.nonlinear)
        waves = operations_in(self.tree, *PERIODIC)
        return any(has_x(wave) and sought.intersection(wave.variables) for wave in waves)

    @lazy
    def has_corners(self) -> bool:
        return any(map(has_x, operations_in(self.tree, "min", "max", "abs", "sign")))

    @lazy
    def positions(self) -> set[str]:
        """Parameters that are added to a multiple of x, as a peak's centre or a phase is."""
        found: set[str] = set()
        for node in operations_in(self.tree, "+", "-"):
            terms = [term for term, _ in summands(node)]
            if has_x(node) and is_straight(node):
                found.update(name for term in terms if not has_x(term) for name in variables(term))
        return found

    @lazy
    def scales(self) -> Mask:
        """Which nonlinear parameters are better changed by a factor than by a difference."""
        powers = operations_in(self.tree, "^")
        additive = self.positions.union(*(variables(power.operands[1]) for power in powers))
        return np.array([self.names[k] not in additive for k in self.nonlinear], dtype=bool)

    @lazy
    def features(self) -> list[frozenset[str]]:
        """The nonlinear parameters of each part that can be moved alone, such as one peak."""
        sought = self.named(self.nonlinear)

        def split(node: Expression) -> list[frozenset[str]]:
            if not isinstance(node, Operation) or not node.operands:
                return []
            parts = [part for part, _ in (summands if node.name in "+-" else factors)(node)]
            parts = list(node.operands) if parts == [node] else parts
            parts = [part for part in parts if has_x(part) and sought.intersection(variables(part))]
            groups = list(dict.fromkeys(frozenset(variables(part)) & sought for part in parts))
            return groups if len(groups) != 1 else split(parts[0])

        groups = split(self.tree)
        own = [each.difference(*(g for g in groups if g != each)) or each for each in groups]
        return own if len(own) > 1 else []

    def amplitudes(self, feature: frozenset[str]) -> frozenset[str]:
        """The linear parameters that switch a feature off when they are zero."""
        terms = [set(variables(term)) for term, _ in summands(self.tree)]
        near = {name for term in terms if term & feature for name in term}
        return frozenset(self.named(self.linear) & near)

    @lazy
    def heights(self) -> set[str]:
        """Nonlinear parameters that multiply a whole term and also occur inside it."""
        found: set[str] = set()
        for term, _ in summands(self.tree):
            parts = factors(term)
            inside = {name for part, _ in parts if has_x(part) for name in variables(part)}
            if self.named(self.linear).isdisjoint(variables(term)):
                found.update(name for name in inside if (Operation(name), 1) in parts)
        return found & self.named(self.nonlinear)


@lru_cache(maxsize=256)
def structure_of(tree: Expression, fixed: frozenset[str] = frozenset()) -> Structure:
    return Structure(tree, fixed)


@dataclass(frozen=True)
class Space:
    """A formula and the values that its parameters may take. A fixed one has equal bounds."""

    structure: Structure
    lower: Floats
    upper: Floats

    def clipped(self, values: Floats) -> Floats:
        return np.minimum(np.maximum(values, self.lower), self.upper)

    def holds(self, values: Floats) -> bool:
        return bool(((values >= self.lower) & (values <= self.upper)).all())

    @lazy
    def inner(self) -> "Space | None":
        """The same with the linear parameters held, if others then turn linear, as b in a*(1+b*x)."""
        structure = self.structure
        held = frozenset(structure.names) - structure.named(structure.nonlinear)
        inner = structure_of(structure.tree, held)
        return Space(inner, self.lower, self.upper) if inner.linear else None

    def holding(self, values: Mapping[str, float]) -> "Space":
        """With these parameters held at these values."""
        numbers = [self.structure.names.index(name) for name in values]
        lower, upper = self.lower.copy(), self.upper.copy()
        lower[numbers] = upper[numbers] = list(values.values())
        return Space(self.structure, lower, upper)

    def is_bounded(self, numbers: list[int]) -> bool:
        return bool(
            np.isfinite(self.lower[numbers]).any() or np.isfinite(self.upper[numbers]).any()
        )

    @lazy
    def linear_is_bounded(self) -> bool:
        return self.is_bounded(self.structure.linear)


def _stacked(function: Callable[..., list[Any]], values: Floats, x: Floats) -> Floats:
    results = function(x, *(values if values.ndim == 1 else values.T[:, :, None]))
    rows = np.empty((*values.shape[:-1], len(results), len(x)))
    for k, result in enumerate(results):
        rows[..., k, :] = result
    return rows


def _mend(slopes: Floats) -> Floats:
    """Where the curve is finite and its slope is not, that is 0·log 0 or 0·∞, whose limit is 0."""
    if not np.isfinite(slopes.sum()):
        slopes[~np.isfinite(slopes)] = 0.0
    return slopes
