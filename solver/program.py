"""A curve as assignments. Exports write these trees out, and run them to check them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.expression import Expression, Operation, apply, nodes, substituted

Step = tuple[str, Expression]
Program = tuple[Step, ...]
"""Each step assigns to a name, which is an Operation without operands. The last gives y."""

Y = Operation("y")


class Table(NamedTuple):
    """Numbers that a program reads by the names of the columns, from the row that x selects.

    That is the last row whose first number is at most x, or else the first row.
    """

    columns: tuple[str, ...]
    rows: tuple[tuple[float, ...], ...]


def names_in(program: Program) -> set[str]:
    """The variables that are read, and the operators and functions."""
    return {node.name for _, tree in program for node in nodes(tree) if isinstance(node, Operation)}


def inlined(program: Program) -> Expression:
    known: dict[str, Expression] = {}
    for name, expression in program:
        known[name] = substituted(expression, known)
    return known[Y.name]


def plus(total: Expression, weight: float, factor: Expression = 1.0) -> Expression:
    """total + weight·factor, without "+ -" or "*1". Neither changes any rounding."""
    if not weight:
        return total
    return apply("-" if weight < 0 else "+", total, _times(abs(weight), factor))


def weighted_sum(terms: Iterable[tuple[float, Expression]]) -> Expression:
    first, *rest = terms
    # A large offset comes last, or every later addition would round to its last place.
    many = sum(bool(weight) for weight, _ in rest) > 2
    offset = many and first[1] == 1.0 and all(abs(first[0]) > 1e3 * abs(w) for w, _ in rest)
    total: Expression | None = None
    for weight, factor in [*rest, first] if offset else [first, *rest]:
        if weight:
            total = _times(weight, factor) if total is None else plus(total, weight, factor)
    return 0.0 if total is None else total


def balanced_sum(terms: Sequence[Expression]) -> Expression:
    """In halves, since one chain of hundreds of sums would be too deep to walk."""
    half = len(terms) // 2
    return apply("+", balanced_sum(terms[:half]), balanced_sum(terms[half:])) if half else terms[0]


def _times(weight: float, factor: Expression) -> Expression:
    return weight if factor == 1.0 else apply("*", weight, factor)
