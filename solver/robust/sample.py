"""Points in the order of x, and what their neighbours alone tell of them, whatever the model."""

import math
from dataclasses import dataclass

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.diagnosis import chosen_points, resolution
from solver.numerics.arrays import Floats, Mask, Rows, run_starts
from solver.numerics.cache import lazy

_SHORTEST_STUCK = 3  # Distinct x.
_MOST_STUCK = 0.45  # Of the points. More are the data's own plateaus.


@dataclass(frozen=True)
class Stuck:
    """A reading that stays within `slack` of `t` between two x."""

    t: float
    after: float
    before: float
    slack: float = 0.0


def are_stuck(points: Points, runs: tuple[Stuck, ...]) -> Mask:
    found = np.zeros(len(points.x), bool)
    for run in runs:
        found |= (
            (np.abs(points.t - run.t) <= run.slack)
            & (points.x > run.after)
            & (points.x < run.before)
        )
    return found


@dataclass(frozen=True, eq=False)
class Sample:
    rows: Rows
    points: Points  # Without those that are stuck.
    step: float  # The resolution of t.
    stuck: tuple[Stuck, ...]

    @classmethod
    def of(cls, data: Dataset, count: int) -> "Sample":
        def choose() -> Sample:
            chosen = chosen_points(data, count)
            sizes = np.abs(chosen.points.t)
            tame = sizes <= 1e4 * np.sort(sizes)[len(sizes) * 6 // 10]
            # A wild reading, such as 9.9e37 for an overload, says nothing of the resolution.
            wild = not tame.all() and sizes[tame].any()
            step = resolution(chosen.points.at(tame)) if wild else chosen.step
            stuck = _stuck_runs(chosen.points, step) or _dead_end(chosen.points, step)
            free = ~are_stuck(chosen.points, stuck)
            return cls(chosen.rows[free], chosen.points.at(free), step, stuck)

        return data.memo(("robust sample", count), choose)

    def __len__(self) -> int:
        return len(self.points.x)

    @lazy
    def sigma(self) -> Floats:
        return np.ones(len(self)) if self.points.sigma is None else self.points.sigma

    @lazy
    def unit(self) -> float:
        """About the spread of t/σ. Residuals are measured in it, so that their squares fit float64."""
        t = self.points.t
        sizes = np.sort(np.abs(t - median(t)) / self.sigma)
        return float(max(sizes[len(t) * 6 // 10], self.step / median(self.sigma))) or 1.0

    @lazy
    def per_unit(self) -> Floats:
        return 1 / (self.sigma * self.unit)

    @lazy
    def least_sd(self) -> float:
        """A floor for the scale, so that a reading rounded the other way is no outlier."""
        return max(self.step / 2 * median(self.per_unit), 1e-13)

    def data(self, weights: Floats | Mask) -> Dataset:
        used = weights > 0
        x, t, _ = self.points.at(used)
        return Dataset(x, t, self.sigma[used] / np.sqrt(weights[used], dtype=np.float64))

    @lazy
    def in_line(self) -> Mask:
        """The points that lie near the median of their neighbours.

        Here and there outliers outvote the others, so the median is taken again without the far ones.
        """
        t, places = self.points.t, np.arange(len(self))
        near, reach = np.ones(len(t), bool), min(max(2, len(t) // 16), 7)
        for _ in range(2):
            medians = np.interp(places, places[near], running_median(t[near], reach))
            misses = np.abs(t - medians) * self.per_unit
            near = misses <= max(3 * np.sort(misses)[len(t) * 55 // 100], 2 * self.least_sd)
        return near

    @lazy
    def steep_ends(self) -> Mask:
        """The outer points where the readings steepen steadily towards an end, as a battery's do.

        A smoother goes straight on beyond its points, so without them it would find them far.
        """
        found = np.zeros(len(self), bool)
        if len(self) < 10:
            return found
        noise = 0.6 * median(np.abs(np.diff(self.points.t, 2)))
        for stride in (1, 2, 4):  # Longer strides show a bend that noise hides.
            first = np.array([0, 1, 1 + stride, 1 + 2 * stride])
            for rows in (first, len(self) - 1 - first):
                x, t, _ = self.points.at(rows)
                runs = np.diff(x)
                if not runs.all():
                    continue
                slopes, doubts = np.diff(t) / runs, 2 * noise / np.abs(runs)
                outer, middle, inner = slopes * np.sign(slopes[1])
                if inner > -doubts[2] and middle - max(inner, 0.0) > doubts[1] + doubts[2]:
                    # Even at a cusp, as of √x, the next ratio is only about this one's cube.
                    ratio = (middle / max(inner, middle / 8)) ** (3 / math.sqrt(stride))
                    found[rows[:2]] |= middle < outer < middle * min(ratio, 9) + doubts[0]
        return found

    def features(self, residuals: Floats, kept: Mask, *, plateaus: bool = False) -> Mask:
        """The runs of far points that leave the curve gradually, as a peak does and no fault.

        Scattered outliers form such runs too, so one must be longer than they would make it.
        With `plateaus`, a run that the readings jump to counts too.
        """
        count, found = len(self), np.zeros(len(self), bool)
        sides = np.sign(residuals) * ~kept
        starts = run_starts(sides)
        lengths, far = np.diff(starts, append=count), count - int(kept.sum())
        others = (far - lengths + 1) / count
        long = (sides[starts] != 0) & (lengths > 1) & (count * others**lengths < 0.2)
        for start, length in zip(starts[long].tolist(), lengths[long].tolist(), strict=True):
            around = slice(max(start - 1, 0), start + length + 1)
            run, x = residuals[around], self.points.x[around]
            strides = np.abs(np.diff(run))
            jumps = length > 4 and strides.max() > 3 * strides[1:-1].max()
            gradual = not jumps and strides.max() < 0.7 * np.abs(run).max()
            level = plateaus and length > 4 and median(strides) < 0.1 * median(np.abs(run))
            if (gradual or level) and len(run_starts(x)) > 2:
                # A curve that is drawn towards it misses the points beside it too.
                found[max(start - length, 0) : start + 2 * length] = True
        return found


def median(values: Floats) -> float:
    return float(np.sort(values)[len(values) // 2])


def running_median(values: Floats, reach: int) -> Floats:
    """Of each value and `reach` neighbours on either side, mirrored at the ends."""
    padded = np.pad(values, reach, mode="reflect")
    windows = np.lib.stride_tricks.sliding_window_view(padded, 2 * reach + 1)
    return np.sort(windows, axis=1)[:, reach]


def _stuck_runs(points: Points, step: float) -> tuple[Stuck, ...]:
    """Runs of one value that the readings jump to. A flexible curve would follow them."""
    x, t, _ = points
    starts = run_starts(t)
    lengths = np.diff(starts, append=len(t))
    long = lengths >= max(_SHORTEST_STUCK, len(t) // 100)
    if not long.any() or len(starts) < 6:
        return ()
    strides, usual = np.abs(np.diff(t)), _usual_stride(t, step)
    found, total = [], 0
    for start, stop in zip(starts[long].tolist(), (starts + lengths)[long].tolist(), strict=True):
        # On each side, the step into the run and the three beyond it.
        sides = [each for each in (strides[:start][::-1][:4], strides[stop - 1 :][:4]) if len(each)]
        jumps = all(
            each[0] > 4 * max(usual, median(each[1:]) if each[1:].size else 0) for each in sides
        )
        if jumps and len(run_starts(x[start:stop])) >= _SHORTEST_STUCK:
            after = np.nextafter(x[start - 1], -math.inf) if start else -math.inf
            before = np.nextafter(x[stop], math.inf) if stop < len(x) else math.inf
            found.append(Stuck(float(t[start]), float(after), float(before)))
            total += stop - start
    return tuple(found) if total <= _MOST_STUCK * len(t) else ()


def _dead_end(points: Points, step: float) -> tuple[Stuck, ...]:
    """A log that is away from zero from its start, and then drops to noise about zero for good."""
    x, t, _ = points
    if not np.ptp(t):
        return ()
    slack = 4 * _usual_stride(t, step)
    live = np.abs(t) > slack
    end = len(t) - int(live[::-1].argmax())
    if not 2 * _SHORTEST_STUCK <= len(t) - end <= _MOST_STUCK * len(t) or x[end - 1] == x[end]:
        return ()
    last = t[end - 4 : end]
    drops = abs(last[-1]) > max(3 * slack, 8 * median(np.abs(np.diff(last))))
    level = abs(median(t[end:])) < slack / 4
    away = live[: max(3, end // 20)].mean() > 0.5
    return (Stuck(0.0, float(x[end - 1]), math.inf, slack),) if drops and level and away else ()


def _usual_stride(t: Floats, step: float) -> float:
    """About the sd of the difference between neighbours. Some must differ."""
    strides = np.abs(np.diff(t))
    return max(1.5 * median(strides[strides > 0]), step)
