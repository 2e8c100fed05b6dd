"""Intervals about the curve, forwards from x and backwards from y."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from solver.distributions import quantile
from solver.fit import Fit
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats

_GRID = 2048


@dataclass(frozen=True)
class Intervals:
    """Half-widths about `mean`, for the true curve and for a new reading; None if there are none."""

    mean: Floats
    curve: Floats | None
    new_point: Floats | None

    @property
    def low(self) -> Floats | None:
        return None if self.new_point is None else self.mean - self.new_point

    @property
    def high(self) -> Floats | None:
        return None if self.new_point is None else self.mean + self.new_point


def forwards(
    fit: Fit,
    x: ArrayLike,
    level: float,
    tolerance: float | None = None,
    *,
    sigma: float | None = None,
    readings: int = 1,
) -> Intervals:
    """y at each x, ± k √(the curve's variance + a reading's variance / `readings`).

    k holds `level` of Student's t, or of the normal distribution where the noise is known.
    `sigma` is a new reading's σ, on the scale of the points' own or, if they have none, in the
    units of y. By default it is `fit.reading_sigma`. `tolerance` is that of `fit.curve`.
    """
    check_request(level, sigma, readings)
    prediction = fit.predict(x, tolerance)
    xs, tolerance = prediction.x, prediction.tolerance
    flat, noise = xs.ravel(), fit.noise
    mean = prediction.mean
    if noise is None:
        return Intervals(mean, None, None)
    unit = quantile(level, noise.freedom) * noise.sd
    own: Floats | float
    if sigma is None:
        own = unit * fit.reading_sigma(flat)
    else:
        own = sigma * (unit if fit.data.has_sigma else quantile(level))
    with np.errstate(all="ignore"):
        curve = unit * fit.spread(flat, tolerance)
        new_point = np.hypot(curve, own / math.sqrt(readings))
    return Intervals(mean, curve.reshape(xs.shape), new_point.reshape(xs.shape))


def check_request(level: float, sigma: float | None, readings: int) -> None:
    """Raise InputError unless `forwards` and `backwards` can take these."""
    quantile(level)
    if sigma is not None and not 0 < sigma < math.inf:
        raise InputError(
            Message("{name} must be a number above zero, not {value}.", name="σ", value=sigma)
        )
    if not (readings >= 1 and readings % 1 == 0):
        raise InputError(Message("The number of readings must be a whole number, 1 or more."))


@dataclass(frozen=True)
class Crossing:
    """An x where the curve is y. An end of its interval is None if unknown or beyond the data."""

    y: float
    x: float
    low: float | None
    high: float | None


def backwards(
    fit: Fit,
    y: ArrayLike,
    level: float,
    *,
    sigma: float | None = None,
    readings: int = 1,
    further: ArrayLike = (),
) -> list[Crossing]:
    """Every x in the data's range that gives each y, and the stretch about it that could have.

    That is where the interval of `forwards`, with the same `level`, `sigma` and `readings`, holds y.
    `further` holds x beyond the data, over which to search as well.
    """
    check_request(level, sigma, readings)
    y = np.array(y, dtype=np.float64).ravel()
    if not len(fit.data) or not len(y):
        return []
    grid = np.union1d(_monotonic_grid(fit), np.asarray(further, np.float64))
    heights = fit.curve(grid, 0.0)
    if len(np.unique(heights[np.isfinite(heights)])) < 2:
        return []
    targets, cells = [], []
    for target in y.tolist():
        sides = np.sign(heights - target)
        found = np.flatnonzero((sides == 0) | (sides * np.append(sides[1:], 0) < 0))
        targets += [target] * len(found)
        cells += found.tolist()
    if not cells:
        return []
    ys, left = np.array(targets), np.array(cells)
    right = np.where(heights[left] == ys, left, left + 1)
    roots = _bisected(lambda x: fit.curve(x, 0.0) - ys, grid[left], grid[right])
    # A sign change across a pole of the user's terms is no crossing.
    real = np.abs(fit.curve(roots, 0.0) - ys) <= np.abs(heights[left] - heights[right])
    lows, highs = _ends(
        lambda x: forwards(fit, x, level, 1e-12, sigma=sigma, readings=readings), grid, ys, roots
    )
    return [
        Crossing(
            float(ys[k]),
            float(roots[k]),
            *(None if np.isnan(e) else float(e) for e in (lows[k], highs[k])),
        )
        for k in np.flatnonzero(real)
    ]


def _monotonic_grid(fit: Fit) -> Floats:
    """Points between which the curve only rises or only falls, so that close roots are told apart."""
    low, high = fit.data.x_span
    grid = np.union1d(np.linspace(low, high, _GRID), fit.data.sample(512).x)
    with np.errstate(invalid="ignore"):
        slopes = np.sign(np.diff(fit.curve(grid)))
    turns = np.flatnonzero(slopes[:-1] * slopes[1:] < 0)[:256]
    left, right = grid[turns], grid[turns + 2]
    for _ in range(45 if len(turns) else 0):
        first, second = left + (right - left) / 3, right - (right - left) / 3
        onward = (fit.curve(second, 0.0) - fit.curve(first, 0.0)) * slopes[turns] > 0
        left, right = np.where(onward, first, left), np.where(onward, right, second)
    return np.union1d(grid, left)


def _ends(
    intervals: Callable[[Floats], Intervals], grid: Floats, ys: Floats, roots: Floats
) -> Floats:
    ends = np.full((2, len(roots)), np.nan)
    band = intervals(grid)
    if band.new_point is None:
        return ends
    beyond = ends.copy()
    for k, (target, root) in enumerate(zip(ys, roots, strict=True)):
        outside = grid[np.abs(band.mean - target) > band.new_point]
        beyond[:, k] = (
            outside[outside < root].max(initial=-np.inf),
            outside[outside > root].min(initial=np.inf),
        )
    sides, which = np.nonzero(np.isfinite(beyond))

    def excess(x: Floats) -> Floats:
        there = intervals(x)
        assert there.new_point is not None
        return np.abs(there.mean - ys[which]) - there.new_point

    if len(which):
        ends[sides, which] = _bisected(excess, beyond[sides, which], roots[which], rounds=44)
    return ends


def _bisected(
    function: Callable[[Floats], Floats], first: Floats, second: Floats, rounds: int = 90
) -> Floats:
    """Where the function leaves the sign that it has at `first`, for each pair of ends."""
    side = np.sign(function(first))
    for _ in range(rounds):
        middle = first / 2 + second / 2
        if ((middle == first) | (middle == second)).all():
            break
        same = np.sign(function(middle)) == side
        first, second = np.where(same, middle, first), np.where(same, second, middle)
    return np.where(np.abs(function(first)) <= np.abs(function(second)), first, second)
