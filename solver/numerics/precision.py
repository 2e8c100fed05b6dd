"""High-precision helpers. flint's precision is global, so every use goes through `precision`."""

import threading
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from flint import arb, arb_mat, ctx
from numpy.typing import NDArray

from solver.messages import InputError, Message
from solver.numerics.arrays import Floats

EXACT = 1 << 22  # Sums and products of floats fit in this many bits, and cost only what they use.
_MOST_BITS = 1 << 17
_BELOW_FLOAT64 = arb((1, -1100))
_lock = threading.RLock()


class precision:
    """A block of arithmetic at `bits`, which no other thread can disturb."""

    def __init__(self, bits: int) -> None:
        self._bits = bits

    def __enter__(self) -> None:
        _lock.acquire()
        self._before = ctx.prec
        ctx.prec = self._bits

    def __exit__(self, *error: object) -> None:
        ctx.prec = self._before
        _lock.release()


def rising(bits: int) -> Iterator[int]:
    """Precisions to try in turn, until the caller has enough."""
    while bits <= _MOST_BITS:
        yield bits
        bits *= 2
    raise InputError(Message("The values span too many orders of magnitude to be fitted."))


def settled(value: arb) -> bool:
    """Whether more precision could not change the nearest float64."""
    return value.rel_accuracy_bits() >= 64 or value.abs_upper() < _BELOW_FLOAT64


def cleaned(value: arb) -> arb:
    """The midpoint of a settled ball, or zero where the ball holds zero."""
    return arb(0) if value.contains(0) else value.mid()


def log2(value: arb) -> float:
    """log₂|value| to a few digits, also far outside float64's range."""
    with precision(53):
        return -np.inf if value.mid().is_zero() else float(abs(value.mid()).log_base(2))


def column(entries: Sequence[arb | float]) -> arb_mat:
    return arb_mat(len(entries), 1, entries)


def inner(left: arb_mat, right: arb_mat) -> arb:
    return (left.transpose() * right)[0, 0]


def submatrix(matrix: arb_mat, rows: Sequence[int], columns: Sequence[int]) -> arb_mat:
    return arb_mat(len(rows), len(columns), [matrix[i, j] for i in rows for j in columns])


def side_by_side(matrices: Sequence[arb_mat]) -> arb_mat:
    entries = [entry for matrix in matrices for entry in matrix.transpose().entries()]
    height = matrices[0].nrows()
    return arb_mat(sum(matrix.ncols() for matrix in matrices), height, entries).transpose()


def to_floats(matrix: arb_mat) -> Floats:
    shape = matrix.nrows(), matrix.ncols()
    return np.array(list(map(float, matrix.entries())), dtype=np.float64).reshape(shape)


def from_floats(values: Floats) -> arb_mat:
    height, width = values.shape
    return arb_mat(height, width, values.ravel().tolist())


def to_integers(values: Floats) -> tuple[NDArray[Any], int]:
    """Python integers and one exponent, with values = integers · 2^exponent exactly."""
    fractions, exponents = np.frexp(values)
    mantissas = np.ldexp(fractions, 53).astype(np.int64)
    nonzero = mantissas != 0
    if not nonzero.any():
        return mantissas.astype(object), 0
    # Dropping trailing zeros keeps whole numbers, such as timestamps and counts, short.
    trailing = np.where(nonzero, np.frexp((mantissas & -mantissas).astype(np.float64))[1] - 1, 0)
    exponents = exponents - 53 + trailing
    lowest = int(exponents[nonzero].min())
    shifts = np.where(nonzero, exponents - lowest, 0)
    return (mantissas >> trailing).astype(object) << shifts.astype(object), lowest


def square_root(value: arb | None) -> float | None:
    """Of the size of the ball's midpoint; None where there is no finite value."""
    if value is None or not value.is_finite():
        return None
    with precision(96):
        return float(abs(value.mid()).sqrt())
