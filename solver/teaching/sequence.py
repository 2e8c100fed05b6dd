"""The posterior after the first n points, and draws from it (PRML §3.3.1, figures 3.7 to 3.9)."""

import math
from dataclasses import replace

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.linear.fit import LinearFit
from solver.linear.problem import Problem
from solver.linear.summary import summarise
from solver.methods import Bayesian
from solver.numerics.arrays import Floats, Rows
from solver.numerics.precision import precision, rising
from solver.progress import steps

EVERY_POINT = 50  # More points than this are taken in ever larger strides.
MOST_CURVES = 100
_GOLDEN = (math.sqrt(5) - 1) / 2


def fixed_draws(unknowns: int, count: int, seed: int) -> Floats:
    """Standard normals, a column for each curve. More curves or coefficients keep the earlier ones."""
    return np.random.default_rng(seed).standard_normal((unknowns, MOST_CURVES))[:, :count]


def stops_for(count: int) -> list[int]:
    """The numbers of points at which to look at the posterior."""
    if count <= EVERY_POINT:
        return list(range(count + 1))
    strides = (lead * 10**power for power in range(1, 10) for lead in (2, 3, 5, 10))
    return [*range(11), 15, *(stop for stop in strides if stop < count), count]


class Sequence:
    """The points in the order in which they are learnt: as given, or shuffled if x is evenly spaced."""

    @classmethod
    def of(cls, data: Dataset) -> "Sequence":
        return data.memo("sequence", lambda: cls(data))

    def __init__(self, data: Dataset) -> None:
        points = data.points
        self.shuffled = _evenly_spaced(points.x[:BLOCK])
        self.points = _shuffled(points) if self.shuffled else points
        self.stops = stops_for(len(data))
        self._firsts = {len(data): data}

    def posterior(self, whole: LinearFit, count: int) -> LinearFit:
        """With the prior, noise and placed basis of `whole`, the fit to all the points."""
        assert whole.alpha and whole.beta
        return LinearFit(Bayesian(whole.alpha, whole.beta), *self._problem(whole, count).solved())

    def stops_with_posterior(self, whole: LinearFit) -> list[int]:
        """A flat prior on w₀ is no distribution until it has met a point."""
        return self.stops[whole.problem.unpenalised is not None :]

    def curve_sds(self, whole: LinearFit, x: Floats) -> Floats:
        """At each stop, the RMS over x of the curve's sd √(φᵀSφ) (PRML 3.59)."""
        assert whole.beta
        x = x[np.isfinite(whole.orthonormal(x)).all(axis=1)]
        bits = whole.solution.bits
        values = whole.basis.exact_values(x, 2 * bits)
        with precision(2 * bits):
            products = (values.transpose() * values / max(len(x), 1)).mid()
        sds = []
        for count in steps(self.stops_with_posterior(whole)):
            problem = self._problem(whole, count)
            if problem.summary.sums.rounding:
                problem = problem.solved(rough=True)[0]
            for attempt in rising(bits):
                matrix = problem.matrix(attempt)
                with precision(attempt):
                    variance = matrix.solve(products, nonstop=True, algorithm="lu").trace()
                    if variance.rel_accuracy_bits() >= 30:
                        sds.append(float(abs(variance / whole.beta).sqrt()))
                        break
        return np.array(sds)

    def _problem(self, whole: LinearFit, count: int) -> Problem:
        if count not in self._firsts:  # Kept, since each holds its own sums.
            self._firsts[count] = Dataset(*self.points.at(slice(count)))
        return replace(whole.problem, summary=summarise(self._firsts[count], whole.basis))


def _evenly_spaced(x: Floats) -> bool:
    """Most gaps are enough, so that adding or moving a point does not undo the shuffle."""
    if len(x) < 4:
        return False
    gaps = np.diff(x / 2)
    usual = np.median(gaps)
    return bool(usual and np.mean(np.abs(gaps - usual) <= abs(usual) / 100) > 0.6)


def _shuffled(points: Points) -> Points:
    """Strides of the golden ratio visit every row once, and spread the first few over the range."""
    count = len(points.x)
    stride = round(count * _GOLDEN)
    while math.gcd(stride, count) > 1:
        stride += 1
    columns = [column for column in points if column is not None]
    mixed = [np.empty(count) for _ in columns]
    for start in steps(range(0, count, 4 * BLOCK)):
        stop = min(start + 4 * BLOCK, count)
        rows: Rows = (np.arange(start, stop) * stride + count // 4) % count
        for target, column in zip(mixed, columns, strict=True):
            target[start:stop] = column[rows]
    for target in mixed:
        target.flags.writeable = False
    return Points(mixed[0], mixed[1], mixed[2] if len(mixed) > 2 else None)
