"""Gram–Schmidt on the normal equations: functions that are orthonormal under a given matrix."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from flint import arb, arb_mat

from solver.numerics.precision import column, log2, precision, rising, submatrix

_ZERO = arb(0)


@dataclass(frozen=True)
class Factor:
    """K = LLᵀ and FᵀKF = I, so K⁻¹ = FFᵀ.

    Unpivoted, the first k columns of F are the factor of the first k functions alone.
    """

    whitening: arb_mat  # F
    lower: arb_mat  # L
    pivots: list[arb]  # Their product is |K|.
    inverse_diagonal: list[arb]
    bits: int


class _Sweep:
    """Takes in one function at a time. Midpoints only: balls would widen far faster than errors."""

    def __init__(self, matrix: arb_mat) -> None:
        self.matrix, self.size = matrix.mid(), matrix.nrows()
        self.whitening = arb_mat(self.size, self.size)
        self.columns: list[list[arb]] = []  # Of L.
        self.taken: list[int] = []
        self.pivots: list[arb] = []

    def take(self, index: int, least: arb) -> bool:
        """Add a function, unless its squared distance from the earlier ones is `least` or less."""
        step = len(self.taken)
        overlap = [each[index] for each in self.columns] + [_ZERO] * (self.size - step)
        away = (self.whitening * column(overlap)).mid()  # The new function, with the opposite sign.
        away[index, 0] = -1
        image = self.matrix * away
        pivot = (-image[index, 0]).mid()
        if not pivot > least:
            return False
        scale = -pivot.rsqrt()
        direction, lower = (away * scale).mid().entries(), (image * scale).mid().entries()
        for row in self.taken:
            self.whitening[row, step], lower[row] = direction[row], _ZERO
        self.whitening[index, step] = direction[index]
        self.taken.append(index)
        self.pivots.append(pivot)
        self.columns.append(lower)
        return True


def dependent_columns(matrix: arb_mat, least: Sequence[arb]) -> list[int]:
    sweep = _Sweep(matrix)
    return [j for j in range(sweep.size) if not sweep.take(j, least[j].mid())]


def factorise(
    matrix_at: Callable[[int], arb_mat],
    bits: int,
    *,
    rank: int | None = None,
    pivot_from: Sequence[int] | None = None,
) -> Factor:
    """Factor `rank` columns, at a precision of `bits` or as much more as the matrix needs.

    With `pivot_from`, those columns come first and then always the longest that remains.
    """
    for attempt in rising(bits):
        matrix = matrix_at(attempt)
        with precision(attempt):
            factor = _attempt(matrix, matrix.nrows() if rank is None else rank, pivot_from, attempt)
        if factor:
            return factor
    raise AssertionError("rising() ends by raising")


def _attempt(matrix: arb_mat, rank: int, first: Sequence[int] | None, bits: int) -> Factor | None:
    sweep = _Sweep(matrix)
    diagonal = [sweep.matrix[j, j] for j in range(sweep.size)]
    remaining = dict(enumerate(diagonal))
    for step in range(rank):
        index = step
        if first is not None:
            index = first[step] if step < len(first) else max(remaining, key=remaining.__getitem__)
        if not sweep.take(index, arb(0)):
            return None
        if first is not None:
            del remaining[index]
            remaining = {
                j: (left - sweep.columns[step][j] ** 2).mid() for j, left in remaining.items()
            }
    whitening = sweep.whitening
    lower = arb_mat(rank, sweep.size, list(chain.from_iterable(sweep.columns))).transpose()
    if rank < sweep.size:
        whitening = submatrix(whitening, range(sweep.size), range(rank))
    rows = [arb_mat(1, rank, row) for row in whitening.tolist()]
    inverse = [(row * row.transpose())[0, 0].mid() for row in rows]
    # With too few bits the estimate comes out near 2^bits, so this also catches its own failure.
    condition = sum((a * b for a, b in zip(diagonal, inverse, strict=True)), arb(1))
    if bits < 2 * log2(condition) + 80:
        return None
    return Factor(whitening, lower, sweep.pivots, inverse, bits)
