"""The slope of a fitted curve, and the area under it, each with its error.

Both are sums Σ cᵢ y(xᵢ), so their variance is that of the noise times |Σ cᵢ z(xᵢ)|², with z the
fit's `orthonormal` rows. That holds for every model, and needs no formula for the curve.
"""

import math
from dataclasses import dataclass

import numpy as np

from solver.data.dataset import BLOCK
from solver.distributions import quantile
from solver.fit import Fit
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats

_ROUNDING = 1e-15
# A central difference of the sixth order, whose steps halve so that x + step is exact.
_OFFSETS = np.array([-4.0, -2, -1, 1, 2, 4])
_STENCIL = np.array([-1.0, 40, -256, 256, -40, 1]) / 360
_STEPS = 48
_MOST_PANELS = 20_000


@dataclass(frozen=True)
class Estimate:
    """A value, its standard error and the ends of its interval. What is undefined is None."""

    value: float | None = None
    std_error: float | None = None
    low: float | None = None
    high: float | None = None


def slope(fit: Fit, x: float, level: float = 0.95) -> Estimate:
    """dy/dx at `x`, with an interval that holds the true slope with probability `level`.

    It is undefined where the curve does not exist on both sides of x.
    """
    _check(level, x)
    low, high = fit.data.x_span
    width = high - low if high > low else abs(x) or 1.0
    scale = max(width, abs(x - low)) if len(fit.data) else width
    steps = np.ldexp(1.0, math.frexp(scale)[1] - np.arange(_STEPS, 4, -1))
    steps = steps[steps >= 4 * np.spacing(abs(x))]
    with np.errstate(all="ignore"):
        nodes = x + steps[:, None] * _OFFSETS
        distinct, places = np.unique(nodes, return_inverse=True)
        heights = fit.curve(distinct, _ROUNDING)[places.reshape(nodes.shape)]
        slopes = (heights - heights[:, :1]) @ _STENCIL / steps
        sizes = np.maximum(np.abs(heights).max(axis=1), _height(fit)) + np.abs(x * slopes)
        errors = np.abs(np.diff(slopes)) + (_ROUNDING * sizes / steps)[:-1]
        # A long step may jump over a narrow peak, so it counts only while all shorter ones agree.
        floor = np.maximum.accumulate(slopes[:-1] - 8 * errors)
        usable = np.count_nonzero(floor <= np.minimum.accumulate(slopes[:-1] + 8 * errors))
    if not usable:
        return Estimate()
    best = int(np.argmin(errors[:usable]))
    # The band may bend where the curve is straight.
    short = max(0, min(best, int(np.searchsorted(steps, scale / 4096))))
    return _estimate(fit, float(slopes[best]), nodes[short], _STENCIL / steps[short], level)


def area(fit: Fit, start: float, end: float, level: float = 0.95) -> Estimate:
    """∫ y dx from `start` to `end`, with an interval that holds the true area with probability `level`.

    What lies below y = 0 counts as negative. It is undefined across a pole or a gap in the curve.
    """
    _check(level, start, end)
    low, high = sorted((start, end))
    # Panels end at points too, so that no peak which the data shows falls between nodes.
    marks = np.append(fit.data.sample(256).x, fit.data.x_span if len(fit.data) else [])
    with np.errstate(all="ignore"):
        edges = np.union1d(np.linspace(low, high, 33), marks[(marks > low) & (marks < high)])
        panels = _panels(fit, edges) if high > low else (edges, edges)
        if panels is None:
            return Estimate()
        nodes, weights = (each.ravel() for each in _gauss(*panels))
        weights *= math.copysign(1.0, end - start)
        return _estimate(fit, float(weights @ fit.curve(nodes, _ROUNDING)), nodes, weights, level)


def _check(level: float, *places: float) -> None:
    quantile(level)
    if not all(map(math.isfinite, places)):
        raise InputError(Message("A prediction needs a finite x."))


def _height(fit: Fit) -> float:
    return max(map(abs, fit.data.t_span)) if len(fit.data) else 0.0


def _gauss(left: Floats, right: Floats) -> tuple[Floats, Floats]:
    """The nodes and weights of Gauss–Legendre quadrature, in a row for each panel."""
    nodes, weights = np.polynomial.legendre.leggauss(8)
    half = (right - left)[:, None] / 2
    return left[:, None] + half * (1 + nodes), half * weights


def _panels(fit: Fit, edges: Floats) -> tuple[Floats, Floats] | None:
    """Halves each panel until that changes nothing. None if the sum does not settle."""

    def sums(left: Floats, right: Floats) -> tuple[Floats, Floats, Floats]:
        nodes, weights = _gauss(left, right)
        heights = fit.curve(nodes.ravel(), _ROUNDING).reshape(nodes.shape)
        parts = weights * heights
        return parts.sum(axis=1), np.abs(parts).sum(axis=1), np.ptp(heights, axis=1)

    left, right = edges[:-1], edges[1:]
    whole, sizes, _ = sums(left, right)
    size = float(sizes.sum() + 1e-3 * _height(fit) * (edges[-1] - edges[0]))
    settled, doubt = np.empty((2, 0)), 0.0
    for _ in range(100):
        middle = left / 2 + right / 2
        halves = np.stack([np.append(left, middle), np.append(middle, right)])
        parts, _, rises = sums(*halves)
        changes = np.abs(parts.reshape(2, -1).sum(axis=0) - whole)
        # Far from zero, as with timestamps, the nodes themselves are rounded.
        blur = 4 * np.spacing(np.abs(middle)) * rises.reshape(2, -1).sum(axis=0)
        done = changes <= 10 * _ROUNDING * size + blur
        doubt += float(changes[done].sum())
        done = np.tile(done, 2)
        settled = np.hstack([settled, halves[:, done]])
        (left, right), whole = halves[:, ~done], parts[~done]
        if not np.isfinite(parts).all() or len(left) > _MOST_PANELS:
            return None
        if not len(left):
            return (settled[0], settled[1]) if doubt <= 1e-6 * size else None
    return None


def _estimate(fit: Fit, value: float, nodes: Floats, weights: Floats, level: float) -> Estimate:
    if not math.isfinite(value):
        return Estimate()
    if fit.noise is None:
        return Estimate(value)
    with np.errstate(all="ignore"):
        row = sum(
            weights[k : k + BLOCK] @ fit.orthonormal(nodes[k : k + BLOCK], 1e-14)
            for k in range(0, len(nodes), BLOCK)
        )
        error = fit.noise.sd * float(np.hypot.reduce(row, initial=0.0))
    if not math.isfinite(error):
        return Estimate(value)
    half = quantile(level, fit.noise.freedom) * error
    return Estimate(value, error, value - half, value + half)
