"""A fit as a calibration: lack of fit, detection limits, unknowns, and the standards' recovery."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from solver.data.dataset import Dataset
from solver.distributions import log_chance
from solver.fit import Fit
from solver.intervals import Crossing, backwards, check_request
from solver.numerics.arrays import Floats, Rows, run_starts

Place = Literal["within", "below", "above", "unreached"]
_PROBES = np.array([0.0, 0.13, 0.37, 0.58, 0.83, 1.0])  # Uneven, so that no wave passes for a line.


class _Groups(NamedTuple):
    """The points, gathered by x. Weights are 1/σ² with the least σ as 1, and t is in `unit`s."""

    x: Floats
    counts: Rows
    means: Floats
    weights: Floats
    scatter: float  # The weighted sum of squares about the means.
    unit: float


def _groups(data: Dataset) -> _Groups:
    def gather() -> _Groups:
        order = np.argsort(data.x)
        x, t, sigma = data.points.at(order)
        starts = run_starts(x)
        counts = np.diff(starts, append=len(x))
        weights = np.ones(len(x)) if sigma is None else np.square(sigma.min() / sigma)
        totals = np.add.reduceat(weights, starts)
        unit = max(map(abs, data.t_span)) or 1.0
        # From each group's first point, so that equal readings leave exactly nothing.
        offsets = (t - np.repeat(t[starts], counts)) / unit
        shifts = np.add.reduceat(weights * offsets, starts) / np.maximum(totals, 1e-300)
        scatter = float(weights @ np.square(offsets - np.repeat(shifts, counts)))
        return _Groups(x[starts], counts, t[starts] + shifts * unit, totals, scatter, unit)

    return data.memo("replicates", gather)


def count_standards(data: Dataset) -> int:
    """G, the number of distinct x. The first call sorts them."""
    return data.memo("standards", lambda: len(run_starts(np.sort(data.x)))) if len(data) else 0


@dataclass(frozen=True)
class LackOfFit:
    f: float
    p: float  # The chance of so large an F if the model is right.
    lack_freedom: float  # G − P
    pure_freedom: int  # N − G


def lack_of_fit(fit: Fit) -> LackOfFit | None:
    """F = (SS_lack/(G − P)) / (SS_pure/(N − G)), for N points at G distinct x.

    SS_pure is the scatter of replicates about their means, and SS_lack that of the means about
    the curve, both weighted as the fit is. With a penalty, P is the effective number γ.
    None without replicates that differ, or where G < P + 1.
    """
    data = fit.data
    distinct = count_standards(data)
    if distinct == len(data):
        return None
    lack_freedom, pure_freedom = distinct - fit.effective_parameters, len(data) - distinct
    groups = _groups(data)
    if lack_freedom < 1 - 1e-6 or not groups.scatter > 0:
        return None
    with np.errstate(all="ignore"):
        lack = float(groups.weights @ np.square((groups.means - fit.curve(groups.x)) / groups.unit))
    if not math.isfinite(lack):
        return None
    f = lack / lack_freedom / (groups.scatter / pure_freedom)
    p = math.exp(log_chance(lack, groups.scatter, lack_freedom, pure_freedom))
    return LackOfFit(f, p, lack_freedom, pure_freedom)


class Limits(NamedTuple):
    lod: float
    loq: float


def detection_limits(fit: Fit) -> Limits | None:
    """LOD = 3.3 s/|slope| and LOQ = 10 s/|slope|, in the units of x.

    s is the sd of one reading at the lowest standard, so it follows σ or the weights.
    None unless the curve is a sloping straight line and the fit has an estimate of the noise.
    """
    low, high = fit.data.x_span
    if not low < high or (len(fit.parameters) > 2 and fit.effective_parameters > 2 + 1e-9):
        return None
    x = low + (high - low) * _PROBES
    with np.errstate(all="ignore"):
        heights = fit.curve(x)
        rise = heights[-1] - heights[0]
        bend = np.abs(heights - heights[0] - rise * ((x - low) / (high - low))).max()
    rounding = 1e-13 * np.abs(heights).max()
    if not (abs(rise) > rounding and bend <= 1e-9 * abs(rise) + rounding) or fit.noise is None:
        return None
    sd = fit.noise.sd * float(np.max(fit.reading_sigma(x[:1])))
    unit = sd * (high - low) / abs(float(rise))
    return Limits(3.3 * unit, 10 * unit)


@dataclass(frozen=True)
class Unknown:
    """A sample's x from the mean of its readings.

    Attributes:
        y: The mean of the readings.
        crossings: Each x that gives y, with its interval. Beyond the standards it is extrapolated,
            and there is none if the curve does not get there.
        place: Where x lies beside the standards' x; "unreached" if y is past a peak among them.
    """

    y: float
    crossings: tuple[Crossing, ...]
    place: Place


def unknowns(
    fit: Fit,
    samples: Sequence[Sequence[float]],
    level: float = 0.95,
    *,
    sigma: float | None = None,
    readings: int = 1,
) -> list[Unknown]:
    """An `Unknown` for each sample, which is a list of one or more replicate values of y.

    The interval is the stretch of x over which that for the mean of so many readings holds y.
    `sigma` is that of `forwards`, and `readings` says how many each value is the mean of already.
    """
    check_request(level, sigma, readings)
    means = [mean_of(values) for values in samples]
    if not len(fit.data):
        return [Unknown(y, (), "unreached") for y in means]
    found: dict[tuple[float, int], list[Crossing]] = {}
    further = _beyond_standards(fit)
    for count in set(map(len, samples)):
        ys = np.unique([y for y, each in zip(means, samples, strict=True) if len(each) == count])
        for each in backwards(
            fit, ys, level, sigma=sigma, readings=count * readings, further=further
        ):
            found.setdefault((each.y, count), []).append(each)
    low, high = fit.data.x_span
    heights = fit.curve(np.linspace(low, high, 257))
    heights = heights[np.isfinite(heights)]

    def placed(y: float, crossings: list[Crossing]) -> Unknown:
        slack = 1e-12 * (high - low)
        if within := tuple(each for each in crossings if low - slack <= each.x <= high + slack):
            return Unknown(y, within, "within")
        if crossings:
            nearest = min(crossings, key=lambda each: max(low - each.x, each.x - high))
            return Unknown(y, (nearest,), "below" if nearest.x < low else "above")
        return Unknown(y, (), _side(heights, y))

    return [
        placed(y, found.get((y, len(each)), [])) for y, each in zip(means, samples, strict=True)
    ]


def mean_of(values: Sequence[float]) -> float:
    """Exact for equal values."""
    return values[0] + math.fsum((each - values[0]) / len(values) for each in values)


def _beyond_standards(fit: Fit) -> Floats:
    """x on both sides, up to the standards' own range away, while the curve keeps its direction."""
    low, high = fit.data.x_span
    shares = np.union1d(np.geomspace(1e-9, 1, 64), np.linspace(0, 1, 65)[1:])
    sides = []
    for end, outward in ((low, low - high), (high, high - low)):
        x = end + outward * np.append([-1e-6, 0], shares)
        if end * outward < 0 and abs(end) < abs(outward):  # Many curves end at x = 0.
            x = np.union1d(x, end * np.append(np.geomspace(1e-9, 1, 64), 0))
            x = x[:: 1 if outward > 0 else -1]
        with np.errstate(all="ignore"):
            rises = np.diff(fit.curve(x, 0.0))
            onward = np.logical_and.accumulate(np.isfinite(rises) & (rises * rises[0] >= 0))
        sides.append(x[1:][onward])
    return np.concatenate(sides)


def _side(heights: Floats, y: float) -> Place:
    """The end of the curve that comes nearest to a y which it never takes."""
    if len(heights) and heights[0] != heights[-1] and not heights.min() < y < heights.max():
        nearness = heights if y > heights[0] else -heights
        best = nearness.max() - 1e-9 * np.ptp(heights)
        if max(nearness[0], nearness[-1]) >= best:
            return "below" if nearness[0] > nearness[-1] else "above"
    return "unreached"


@dataclass(frozen=True)
class Standard:
    x: float  # As stated.
    count: int
    y: float  # The mean of its readings, weighted as the fit is.
    found: float | None  # The x that gives y; of several, the nearest.
    recovery: float | None  # found / x. A blank has none.


def recoveries(fit: Fit) -> list[Standard]:
    """Each distinct x, lowest first, read back from the mean of its readings."""
    if not len(fit.data):
        return []
    groups, roots = _groups(fit.data), dict[float, list[float]]()
    for each in backwards(fit, np.unique(groups.means), 0.95, further=_beyond_standards(fit)):
        roots.setdefault(each.y, []).append(each.x)
    standards = []
    for x, count, y in zip(
        groups.x.tolist(), groups.counts.tolist(), groups.means.tolist(), strict=True
    ):
        near = roots.get(y, [])
        found = near[int(np.argmin(np.abs(np.subtract(near, x))))] if near else None
        standards.append(
            Standard(x, count, y, found, found / x if x and found is not None else None)
        )
    return standards
