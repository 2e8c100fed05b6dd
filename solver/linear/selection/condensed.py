"""A few thousand weighted points that any smooth curve fits as it fits all of them.

The functions of a local basis move with M, so their sums would take a pass for each M. Instead the
points are binned once in x. Each bin becomes two points on its own straight line, with the bin's
weight and the mean and variance of its x.
"""

import math
from dataclasses import dataclass

import numpy as np
from flint import arb

from solver.data.columns import Point, Points, State
from solver.data.dataset import BLOCK, Dataset
from solver.linear.basis import Basis
from solver.linear.summary import EXACT_LIMIT, with_sums
from solver.linear.sums.products import with_one_and_t
from solver.linear.sums.values import Sums
from solver.numerics.arrays import Floats
from solver.numerics.double_double import DoubleDouble, inner_products
from solver.numerics.precision import from_floats, precision
from solver.progress import steps

_BINS = 1024  # Of equal width; as many again of about equal count divide them further.


@dataclass(frozen=True)
class Condensed:
    """t is in units of `unit`, and the weights are those of σ in units of `sigma`."""

    x: Floats
    t: Floats
    root: Floats  # Of each weight. The weights add up to the number of points.
    rest: float  # The part of the SSE that no smooth curve removes.
    unit: float
    sigma: float
    count: int

    @classmethod
    def whole(cls, data: Dataset) -> "Condensed":
        (x, t, _), unit, least = data.points, _unit(data), _least_sigma(data)
        return cls.normalised(x, t / unit, _weights(data.points, least), 0.0, unit, least, len(x))

    @classmethod
    def normalised(
        cls,
        x: Floats,
        t: Floats,
        weights: Floats,
        rest: float,
        unit: float,
        sigma: float,
        count: int,
    ) -> "Condensed":
        mean = float(weights.sum()) / count
        return cls(x, t, np.sqrt(weights / mean), rest / mean, unit, sigma / math.sqrt(mean), count)

    def rms(self, weighted_residuals: Floats) -> float:
        squares = float(weighted_residuals @ weighted_residuals) + self.rest
        return self.unit * math.sqrt(squares / self.count)


def condenses(data: Dataset, basis: Basis) -> bool:
    """Whether there are many points, and the functions are nearly straight across a bin."""
    if len(data) <= EXACT_LIMIT or not basis.local:
        return False
    (low, high), width = data.x_span, basis.setting_values()["width"]
    return width is None or width * _BINS > 16 * (high - low)


def condensed(data: Dataset) -> Condensed:
    """Edited points stay as they are beside the bins, so that a drag takes no pass."""
    rows = frozenset(row for row in data.patch if row < data.store.size)
    unedited = Dataset.over(data.store, dict.fromkeys(rows, Point(0, 0, 1, State.REMOVED)))
    x, t, weights, rest, unit, least = data.store.memo.get(
        ("bins", rows), lambda: _binned(unedited)
    )
    edited = data.changes_since({})[1]
    return Condensed.normalised(
        np.append(x, edited.x),
        np.append(t, edited.t / unit),
        np.append(weights, _weights(edited, least)),
        rest,
        unit,
        least,
        len(data),
    )


def with_binned_sums(data: Dataset, bases: list[Basis]) -> Dataset:
    """The same points, for which the sums over these formulas come from the bins."""
    points, sums = condensed(data), {}
    for basis in steps([each.placed(data, False) for each in bases]):
        rows = with_one_and_t(basis.values(points.x), Points(points.x, points.t, None))
        weighted = DoubleDouble.of(rows * points.root)
        table, units = inner_products(weighted, weighted).exactly(), from_floats(np.eye(len(rows)))
        last = len(rows) - 1
        with precision(512):
            table[last, last] += points.rest
            units[last, last] = points.unit
            sums[basis] = Sums((units * table * units / arb(points.sigma) ** 2).mid())
    return with_sums(data, sums)


def _binned(data: Dataset) -> tuple[Floats, Floats, Floats, float, float, float]:
    unit, least, sample = _unit(data), _least_sigma(data), data.sample(_BINS)
    order = np.argsort(sample.x)
    edges = np.sort(np.append(np.linspace(*data.x_span, _BINS, endpoint=False), sample.x))
    widths = np.diff(edges, append=data.x_span[1])
    widths[widths == 0] = 1.0
    # Sums about a rough curve keep their digits where the noise is small beside t.
    rough = np.interp(edges, sample.x[order], sample.t[order] / unit)
    sums = np.zeros((6, len(edges)))
    for points in data.blocks(8 * BLOCK):
        bins = np.searchsorted(edges, points.x, "right") - 1
        u, r = (points.x - edges[bins]) / widths[bins], points.t / unit - rough[bins]
        w = _weights(points, least)
        wu, wr = w * u, w * r
        sums += [
            np.bincount(bins, each, len(edges)) for each in (w, wu, wr, wu * u, wu * r, wr * r)
        ]
    used = sums[0] > 0
    weights, (u, r, uu, ur, rr) = sums[0, used], sums[1:, used] / sums[0, used]
    spread = np.sqrt(np.where(uu - u * u > 1e-10, uu - u * u, 0.0))
    rise = (ur - u * r) / np.where(spread > 0, spread, np.inf)
    rest = max(0.0, float(weights @ (rr - r * r - rise * rise)))
    x = edges[used] + widths[used] * np.array([u - spread, u + spread])
    t = rough[used] + np.array([r - rise, r + rise])
    return x.ravel(), t.ravel(), np.tile(weights / 2, 2), rest, unit, least


def _unit(data: Dataset) -> float:
    """A power of two near the largest |t|, so that no square overflows and t is not rounded."""
    return math.ldexp(0.5, math.frexp(max(map(abs, data.t_span)))[1])


def _least_sigma(data: Dataset) -> float:
    sigma = data.sample(EXACT_LIMIT).sigma if data.has_sigma else None
    return 1.0 if sigma is None else float(sigma.min())


def _weights(points: Points, least: float) -> Floats:
    return np.ones(len(points.x)) if points.sigma is None else (least / points.sigma) ** 2
