"""What is wrong with a fit: a pattern in the residuals, a swing, outliers, or unequal noise."""

import math
from dataclasses import dataclass, field
from statistics import NormalDist

import numpy as np

from solver.data.columns import Points, State
from solver.data.dataset import Dataset
from solver.distributions import quantile
from solver.fit import Fit
from solver.growth import Growth, growth_of
from solver.numerics.arrays import Floats, Rows, run_starts
from solver.residuals import (
    MOST_OUTLIERS,
    NO_ROWS,
    OUTLIER_ALARMS,
    Residuals,
    Verdict,
    judge,
    plain_pattern,
)

SAMPLE = 3000  # Up to this many points, the first look takes them all.
_GLANCE = 500  # Of more, it takes this many.
_SWING_SHARE = 0.05  # Of the range of t.
_SWING_SDS = 4.0
_GAPS = 48  # Swings are sought in this many of the widest gaps between the points.
_STRIPS = 1024
_MANY_PARAMETERS = 70  # With more, judging the residuals would take longer than a frame.


@dataclass(frozen=True)
class Swing:
    """At `x` the curve reaches `y`, which is `size` beyond the points at either end of `between`."""

    x: float
    y: float
    size: float
    between: tuple[float, float]


@dataclass(frozen=True, eq=False)
class Diagnosis:
    pattern: bool = False
    swing: Swing | None = None  # The largest.
    outliers: Rows = field(default_factory=lambda: NO_ROWS)  # Rows; none where there is a pattern.
    more_outliers: bool = False  # Whether there are too many to find them all.
    final: bool = True  # False if it rests on a sample alone.
    growth: Growth | None = None  # Of the noise, where the points have equal weights.


SOUND = Diagnosis()


def first_look(fit: Fit) -> Diagnosis:
    """The diagnosis in bounded time: final up to `SAMPLE` points, and else without outliers."""
    data = fit.data
    if len(data) < 2:
        return SOUND
    final = len(data) <= SAMPLE
    sample = chosen_points(data, SAMPLE if final else _GLANCE)
    if fit.effective_parameters > _MANY_PARAMETERS:
        with np.errstate(all="ignore"):
            return Diagnosis(swing=_swing(fit, sample.points, False), final=False)
    return _diagnosis(fit, sample, sample.points, final=final)


def diagnose(fit: Fit) -> Diagnosis:
    """Whether the residuals follow a pattern, the curve's largest swing, and the likely outliers.

    A sound fit has none of them about 19 times in 20. Of many points, one pass finds those far
    from the curve and those in thinly filled stretches of x, and they are judged with the sample.
    """
    data = fit.data
    if len(data) < 2:
        return SOUND
    sample = chosen_points(data, SAMPLE)
    if len(data) <= SAMPLE:
        return _diagnosis(fit, sample, sample.points, final=True)
    far, spaced = _survey(fit, sample.points)
    outline = data.take(np.union1d(sample.rows, spaced)).points
    return _diagnosis(
        fit,
        Chosen.of(data, np.union1d(sample.rows, far)),
        outline.at(np.argsort(outline.x, kind="stable")),
        final=True,
    )


@dataclass(frozen=True)
class Chosen:
    """Fitted rows in the order of x, and the resolution of their t."""

    rows: Rows
    points: Points
    step: float

    @classmethod
    def of(cls, data: Dataset, rows: Rows) -> "Chosen":
        columns = data.take(rows)
        used = np.flatnonzero(columns.having(State.INCLUDED))
        used = used[np.argsort(columns.points.x[used], kind="stable")]
        points = columns.points.at(used)
        return cls(rows[used], points, resolution(points))


def chosen_points(data: Dataset, count: int) -> Chosen:
    """All the fitted points, or about `count` of them from all over the rows."""

    def choose() -> Chosen:
        if len(data) > max(count, data.size * 0.8):
            return Chosen.of(data, _scattered(data.size, count))
        rows = np.flatnonzero(data.states() == State.INCLUDED)
        return Chosen.of(data, rows if len(rows) <= count else rows[_scattered(len(rows), count)])

    return data.memo(("diagnosed points", count), choose)


def _scattered(size: int, count: int) -> Rows:
    """One position from each of `count` equal stretches, at offsets that follow no period."""
    edges = np.arange(count + 1) * size // count
    offsets = np.arange(count) ** 2 * 0.6180339887498949 % 1.0
    positions: Rows = edges[:-1] + (offsets * np.diff(edges)).astype(np.int64)
    return positions


def resolution(points: Points) -> float:
    """The step that t was rounded to: its last decimal place, or an instrument's count."""
    ordered = np.sort(points.t)
    levels, middle = ordered[run_starts(ordered)], len(ordered) // 2
    size = float(np.abs(levels).max())
    with np.errstate(all="ignore"):
        step = max(1e-12 * size, 1e-7 * float(ordered[middle] - ordered[middle // 2]))
        gaps, strides = np.diff(levels), np.diff(points.x)
        plateaus = strides[np.diff(points.t) == 0].sum() > 0.1 * strides.sum()
        if len(gaps) > 1 and plateaus:
            counts = gaps[gaps < 4.5 * gaps.min()] / gaps.min()
            if len(counts) > 1 and np.abs(counts - np.rint(counts)).max() < 0.25:
                return max(step, float(gaps.min()))
        elif len(gaps) > 1 and _even(gaps):
            return step  # As in a table at every 5 °C: t was set, not read.
        first = max(0, -math.floor(math.log10(size or 1.0)))
        for decimals in range(first, min(first + 10, 300)):
            counts = levels * 10.0**decimals
            if size < 1e15 and np.abs(counts - np.rint(counts)).max() < 1e-4:
                read = len(gaps) > 1 and _even(strides[strides > 0])
                common = np.gcd.reduce(np.diff(np.rint(counts).astype(np.int64))) if read else 1
                return max(step, int(common) / 10.0**decimals)
    return step


def _even(gaps: Floats) -> bool:
    return len(gaps) > 0 and bool(gaps.max() < 1.01 * gaps.min())


def _weights(points: Points, least: float) -> Floats:
    return np.ones(len(points.x)) if points.sigma is None else least / points.sigma


def _least_sigma(points: Points) -> float:
    return 1.0 if points.sigma is None else float(points.sigma.min())


def _survey(fit: Fit, sample: Points) -> tuple[Rows, Rows]:
    """The rows that may be outliers, and a row from each strip of x that has any."""
    data, least = fit.data, _least_sigma(sample)
    low, high = data.x_span
    far, sizes, spaced = NO_ROWS, np.empty(0), np.full(_STRIPS + 1, -1)
    with np.errstate(all="ignore"):
        misses = np.abs(sample.t - fit.curve(sample.x)) * _weights(sample, least)
        sd = float(np.sort(misses)[len(misses) // 2]) / NormalDist().inv_cdf(0.75)
        bar = 0.9 * sd * quantile(1 - OUTLIER_ALARMS / len(data))
        for start, columns in data.chunks():
            rows, points = (
                start + np.flatnonzero(columns.having(State.INCLUDED)),
                columns.included(),
            )
            if not len(rows):
                continue
            misses = np.abs(points.t - fit.curve(points.x)) * _weights(points, least)
            beyond = misses > bar
            far, sizes = np.append(far, rows[beyond]), np.append(sizes, misses[beyond])
            if len(far) > MOST_OUTLIERS:
                largest = np.argpartition(-sizes, MOST_OUTLIERS)[:MOST_OUTLIERS]
                far, sizes = far[largest], sizes[largest]
                bar = float(sizes.min())
            across = (points.x / 2 - low / 2) / (high / 2 - low / 2 or 1.0)
            spaced[(across * _STRIPS).astype(np.int64)] = rows
    return far, spaced[spaced >= 0]


def _diagnosis(fit: Fit, chosen: Chosen, outline: Points, *, final: bool) -> Diagnosis:
    points, verdict = chosen.points, Verdict()
    least, growth = _least_sigma(points), None
    weights = _weights(points, least)
    with np.errstate(all="ignore"):
        values = (points.t - fit.curve(points.x)) * weights
        unit = float(np.abs(values).max())
        if 1e-3 * chosen.step * weights.min() < unit < math.inf:
            functions = fit.orthonormal(points.x, 1e-11) * (weights / least)[:, None]
            if np.isfinite(functions).all():
                step = min(chosen.step / unit, 1e100)
                residuals = Residuals(
                    points.x, weights, values / unit, functions, step, len(fit.data)
                )
                if (
                    final
                    and points.sigma is None
                    and (found := growth_of(residuals, points.t, unit))
                ):
                    growth, residuals = found
                verdict = judge(residuals) if final else Verdict(plain_pattern(residuals))
        pattern, outliers, more = verdict
        swing = _swing(fit, outline, pattern)
    if swing and len(outliers):  # A point that the curve swings to reach is not to blame.
        outliers = outliers[residuals.slack[outliers] > 0.5]
    return Diagnosis(
        pattern, swing, np.sort(chosen.rows[outliers]), more, final, None if pattern else growth
    )


def _swing(fit: Fit, points: Points, pattern: bool) -> Swing | None:
    """The farthest that the curve leaves the range of two neighbours, and of itself at their x."""
    starts = run_starts(points.x)
    x = points.x[starts]
    low, high = fit.data.t_span
    if len(x) < 2 or low == high:
        return None
    gaps = np.argsort(x[:-1] - x[1:], kind="stable")[:_GAPS]
    shares = np.linspace(0, 1, 17)
    grid = x[gaps, None] * (1 - shares) + x[gaps + 1, None] * shares
    heights = fit.curve(grid.ravel(), 1e-12).reshape(grid.shape)
    lows, highs = np.minimum.reduceat(points.t, starts), np.maximum.reduceat(points.t, starts)
    floors, ceilings = (
        np.minimum(lows[gaps], lows[gaps + 1]),
        np.maximum(highs[gaps], highs[gaps + 1]),
    )
    ends = heights[:, [0, -1]]
    beyond = np.maximum(
        heights - np.maximum(ceilings, ends.max(axis=1))[:, None],
        np.minimum(floors, ends.min(axis=1))[:, None] - heights,
    )
    beyond[~np.isfinite(beyond)] = 0.0
    peaks, sizes = beyond.argmax(axis=1), beyond.max(axis=1)
    slight, sd = _SWING_SHARE * high - _SWING_SHARE * low, fit.residual_sd
    found = np.flatnonzero(sizes > slight)
    if len(found) and sd is not None:
        one_way, least = _one_way(lows, highs, slight), _least_sigma(points)
        if not one_way:
            found = found[sizes[found] > _SWING_SDS * sd]
        if len(found) and not pattern:  # A turn that a well-fitting model pins down is a true peak.
            typical = least / math.sqrt(np.mean(_weights(points, least) ** 2))
            doubt = _SWING_SDS * sd / typical * fit.spread(grid[found, peaks[found]], 1e-9)
            found = found[doubt > (slight if one_way else np.maximum(slight, sizes[found] / 2))]
    if not len(found):
        return None
    worst = found[sizes[found].argmax()]
    near = np.linspace(grid[worst, peaks[worst] - 1], grid[worst, peaks[worst] + 1], 65)
    ys = fit.curve(near, 1e-12)
    excess = np.maximum(ys - ceilings[worst], floors[worst] - ys)
    top = int(np.where(np.isfinite(excess), excess, 0.0).argmax())
    between = float(grid[worst, 0]), float(grid[worst, -1])
    return Swing(float(near[top]), float(ys[top]), float(excess[top]), between)


def _one_way(lows: Floats, highs: Floats, slight: float) -> bool:
    """Whether the points only rise or only fall, but for slight steps, so that no turn is true."""
    middles = lows / 2 + highs / 2
    return len(middles) > 4 and any(
        (np.maximum.accumulate(each) - each).max() < slight for each in (middles, -middles)
    )
