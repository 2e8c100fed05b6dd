"""A curve kept by its values alone, so that it outlives the points and the model that gave it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import chebyshev

from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.progress import report

_TERMS = 32
_NODES = chebyshev.chebpts1(_TERMS)
_TOLERANCE = 1e-13
_VISIBLE = 1e-4
_FIRST_PIECES = 128  # Enough to notice a peak a ten-thousandth as wide as the span.
_MOST_WITHIN, _MOST_BEYOND = 512, 128
_REACH = 2.0 ** np.arange(11) - 1  # Beyond each end, in widths of the span.


@dataclass(frozen=True)
class Trace:
    """Chebyshev series on adjoining pieces of x. Call it for y, which is NaN off the pieces.

    `packed` holds little-endian float64: for each piece its two ends, then 32 coefficients.
    """

    packed: bytes

    def __post_init__(self) -> None:
        ends = self._pieces[:, :2]
        if not (len(ends) and np.isfinite(ends).all() and (np.diff(ends.ravel()) >= 0).all()):
            raise ValueError("the pieces of a curve are out of order")

    @classmethod
    def of(cls, curve: Callable[[Floats], Floats], span: Span) -> "Trace":
        """To about 12 digits where the curve is smooth, out to 1,000 times the span either side."""
        low, high = span
        width = max(high - low, 1e-9 * abs(high)) or 1.0
        with np.errstate(all="ignore"):
            high, beyond = max(high, low + width), width * _REACH
            pieces = np.vstack(
                [
                    _pieces(curve, np.linspace(low, high, _FIRST_PIECES + 1), _MOST_WITHIN),
                    _pieces(curve, low - beyond[::-1], _MOST_BEYOND),
                    _pieces(curve, high + beyond, _MOST_BEYOND),
                ]
            )
        return cls(pieces[np.argsort(pieces[:, 0])].astype("<f8").tobytes())

    def __call__(self, x: Floats) -> Floats:
        columns = self._pieces.T
        # A point on the seam of two pieces belongs to one that is defined.
        index = np.searchsorted(columns[1, :-1], x)
        index += np.isnan(columns[2, index]) & (index < len(self._pieces) - 1)
        low, high = columns[0, index], columns[1, index]
        with np.errstate(all="ignore"):
            y = chebyshev.chebval(_across(x, low, high), columns[2:, index], tensor=False)
        return np.where((low <= x) & (x <= high), y, np.nan)

    @lazy
    def _pieces(self) -> Floats:
        return np.frombuffer(self.packed, "<f8").reshape(-1, 2 + _TERMS)


def _across(x: Floats, low: Floats, high: Floats) -> Floats:
    return (x - low) / (high - low) * 2 - 1


def _pieces(curve: Callable[[Floats], Floats], edges: Floats, most: int) -> Floats:
    """Halve the worst pieces until each series has died away, or there are `most`."""
    edges = edges[np.abs(edges) < 1e307]
    pieces, errors = _series(curve, edges[:-1], edges[1:])
    while True:
        report(len(pieces) / most)
        low, high = pieces[:, :2].T
        size = np.maximum(np.abs(pieces[:, :2]).max(axis=1), 1e-20 * np.ptp(edges))
        rough = np.flatnonzero((errors > _TOLERANCE) & (high - low > 1e-11 * size))
        rough = rough[np.argsort(-errors[rough], kind="stable")][: (most - len(pieces) + 1) // 2]
        if not len(rough):
            pieces[errors > _VISIBLE, 2:] = np.nan  # A gap is better than a wrong curve.
            return pieces
        middle = low[rough] / 2 + high[rough] / 2
        halves, new = _series(curve, np.r_[low[rough], middle], np.r_[middle, high[rough]])
        pieces = np.vstack([np.delete(pieces, rough, axis=0), halves])
        errors = np.r_[np.delete(errors, rough), new]


def _series(curve: Callable[[Floats], Floats], low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """A row for each piece, and its error as a share of the curve's size there."""
    left, right = low[:, None], high[:, None]
    x = left + (right - left) * (_NODES + 1) / 2
    y = curve(x.ravel()).reshape(x.shape)
    # Solved at the nodes as they were rounded, which matters for timestamps.
    matrices = chebyshev.chebvander(_across(x, left, right), _TERMS - 1)
    series = np.linalg.solve(matrices, y[..., None])[..., 0]
    errors = np.abs(series[:, -4:]).max(axis=1) / np.maximum(np.abs(y).max(axis=1), 1e-280)
    errors[~np.isfinite(errors)] = 1.0
    errors[~np.isfinite(y).any(axis=1)] = 0.0  # Undefined throughout, which its NaN says.
    return np.column_stack([low, high, series]), errors
