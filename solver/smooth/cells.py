"""One pass that reduces any number of points to four equations for each narrow cell of x.

Every curve that is a cubic within each cell has the same SSE on these as on the points.
"""

from dataclasses import dataclass

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.numerics.arrays import Floats, Rows, run_starts

MOST_CELLS = 320
_SAMPLE = 8192  # The quantiles of more points are those of a sample.
_CLOSEST = 1e-8  # Edges lie at least this share of the range apart.
_BLOCK = 2**15
_DEPENDENT = 1e-11  # A smaller pivot is rounding: the cell has under four distinct x.


@dataclass(frozen=True, eq=False)
class Cells:
    """With v from 0 to 1 across each cell, and y = level + unit Σ aₖvᵏ there,

    SSE = (unit/least_sigma)² (rest + Σ |rows·a − targets|²).
    """

    edges: Floats
    rows: Floats  # By cell, equation and power.
    targets: Floats
    rest: float
    level: float
    unit: float
    least_sigma: float
    count: int

    @property
    def weight(self) -> float:
        """Σ (least_sigma/σ)²."""
        return float(np.square(self.rows[:, 0, 0]).sum())

    def misses(self, cubics: Floats) -> Floats:
        """By cell and equation. The first of each cell goes with its mean residual."""
        misses: Floats = self.targets - (self.rows @ cubics[:, :, None])[:, :, 0]
        return misses


def reduced(data: Dataset) -> Cells:
    """The points must have two distinct x."""
    sample = data.sample(_SAMPLE)
    order = np.argsort(sample.x)
    edges = _quantiles(sample.x[order], *data.x_span)
    low, high = data.t_span
    level, unit = low / 2 + high / 2, high / 2 - low / 2 or 1.0
    # Sums about a t from within each cell keep the digits of slight noise.
    nearby = sample.t[order[np.searchsorted(sample.x[order], edges[:-1]).clip(max=len(order) - 1)]]
    least = (
        min(float(s.min()) for *_, s in data.blocks(4 * _BLOCK) if s is not None)
        if data.has_sigma
        else 1.0
    )
    sums = np.zeros((12, len(nearby)))
    work = np.empty((12, min(data.size, _BLOCK)))
    for points in data.blocks(_BLOCK):
        _add(sums, work, points, edges, nearby, unit, least)
    rows, targets = _factored(sums)
    rest = float(np.maximum(sums[11] - np.square(targets).sum(axis=1), 0.0).sum())
    targets[:, 0] += rows[:, 0, 0] * ((nearby - level) / unit)
    return Cells(edges, rows, targets, rest, level, unit, least, len(data))


def spaced(count: int, most: int) -> Rows:
    """The ends of at most `most` even stretches of `count` positions."""
    stretches = min(most, count - 1)
    return (np.arange(stretches + 1) * (count - 1) + stretches // 2) // stretches


def _quantiles(ordered: Floats, low: float, high: float) -> Floats:
    """Of the distinct x, with both ends of the range."""
    x = np.concatenate([[low], ordered, [high]])
    x = x[run_starts(x)]
    x, closest = x[spaced(len(x), MOST_CELLS)], _CLOSEST * (high - low)
    kept = [low]
    for each in x[1:-1].tolist():
        if min(each - kept[-1], high - each) > closest:
            kept.append(each)
    return np.array([*kept, high])


def _add(
    sums: Floats,
    work: Floats,
    points: Points,
    edges: Floats,
    nearby: Floats,
    unit: float,
    least: float,
) -> None:
    """To each cell's Σwvᵏ for k ≤ 6, Σwdvᵏ for k ≤ 3 and Σwd², where d = (t − nearby)/unit."""
    # Each point's number takes the place of the last bits of its x, since sorting values is many
    # times faster than argsort. One that slips past an edge by those bits is as well fitted there.
    keys = (points.x - edges[0]).view(np.int64)
    keys &= -_BLOCK
    keys |= np.arange(len(keys))
    keys.sort()
    firsts = np.searchsorted(keys, (edges[:-1] - edges[0]).view(np.int64) & -_BLOCK)
    firsts[0] = 0
    counts = np.diff(firsts, append=len(keys))
    keys &= _BLOCK - 1
    v, d, terms = points.x.take(keys), points.t.take(keys), work[:, : len(keys)]
    v -= edges[:-1].repeat(counts)
    v /= np.diff(edges).repeat(counts)
    d -= nearby.repeat(counts)
    d /= unit
    terms[0] = 1.0 if points.sigma is None else np.square(least / points.sigma.take(keys))
    for k in range(1, 7):
        np.multiply(terms[k - 1], v, out=terms[k])
    np.multiply(terms[:4], d, out=terms[7:11])
    np.multiply(terms[7], d, out=terms[11])
    filled = np.flatnonzero(counts)
    sums[:, filled] += np.add.reduceat(terms, firsts[filled], axis=1)


def _factored(sums: Floats) -> tuple[Floats, Floats]:
    """Cholesky's factor of each cell's normal equations, with a zero row for each x it lacks."""
    system = np.stack([np.vstack([sums[k : k + 4], sums[7 + k]]) for k in range(4)])
    factor = np.zeros_like(system)
    for k in range(4):
        pivot = system[k, k]
        sound = pivot > _DEPENDENT * sums[2 * k]
        factor[k, k:] = system[k, k:] * sound / np.sqrt(np.where(sound, pivot, 1.0))
        system -= factor[k, :4, None] * factor[k]
    by_cell = factor.transpose(2, 0, 1)
    return by_cell[:, :, :4].copy(), by_cell[:, :, 4].copy()
