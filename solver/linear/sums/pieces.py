"""Cuts the points into ranges of x that they fill evenly enough for rounded power sums.

Beside a far point, or in tight clusters, the polynomials of the whole range are nearly dependent,
and rounding would swamp their differences. Those of each piece's own range are not.
"""

from collections import deque

import numpy as np

from solver.data.columns import Columns, Points, Store
from solver.data.dataset import BLOCK, Dataset
from solver.linear.sums.values import SAMPLE
from solver.numerics.arrays import run_starts
from solver.numerics.chebyshev import centre_and_scale, chebyshev_values

FEW = 256  # A piece of up to this many points is summed exactly, and so needs no cutting.
_MOST_PIECES = 48
_LEAST_EIGENVALUE = 1e-6  # Of the mean products of T₀ … T_M. Evenly spread x give about 1/M.


def even_pieces(data: Dataset, degree: int) -> list[Dataset]:
    """Ordinary data is its own only piece; any other is copied."""
    pieces: list[Dataset] = []
    waiting = deque([data])
    while waiting:
        piece = waiting.popleft()
        enough = len(pieces) + len(waiting) + 1 >= _MOST_PIECES
        if enough or len(piece) <= FEW or _is_even(piece, degree):
            pieces.append(piece)
        else:
            waiting += _halves(piece)
    return pieces


def _is_even(data: Dataset, degree: int) -> bool:
    """Where x takes few values, only as many polynomials can be told apart."""
    x, (centre, scale) = data.sample(SAMPLE).x, centre_and_scale(data.x_span)
    distinct = len(run_starts(np.sort(np.append(x, data.x_span))))
    values = chebyshev_values((x - centre) / scale, min(degree + 1, distinct))
    return bool(np.linalg.eigvalsh(values @ values.T)[0] > _LEAST_EIGENVALUE * len(x))


def _halves(data: Dataset) -> list[Dataset]:
    """The points on each side of the middle of the range. Neither is empty."""
    low, high = data.x_span
    middle = min(low / 2 + high / 2, np.nextafter(high, low))
    sides: tuple[list[Points], list[Points]] = [], []
    for points in data.blocks(8 * BLOCK):
        left = points.x <= middle
        for side, mask in zip(sides, (left, ~left), strict=True):
            side.append(points if mask.all() else points.at(np.flatnonzero(mask)))
    return [_joined(side) for side in sides]


def _joined(blocks: list[Points]) -> Dataset:
    x, t, sigma = zip(*blocks, strict=True)
    sigmas = None if sigma[0] is None else np.concatenate(sigma)
    points = Points(np.concatenate(x), np.concatenate(t), sigmas)
    return Dataset.over(Store(Columns(points, None)), {})
