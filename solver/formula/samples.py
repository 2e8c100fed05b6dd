"""Few points that stand for many, so that the cost of a search does not grow with the data."""

import numpy as np

from solver.data.columns import Points, span_of
from solver.data.dataset import Dataset
from solver.linear.selection.condensed import condensed
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy

SAMPLE = 32768
FINE = 2048
_COARSE = 192
_MOST_CYCLES = 2**17


class Samples:
    """The data at three sizes, each sorted by x. Small data is itself at every size."""

    def __init__(self, points: Points, data: Dataset | None = None) -> None:
        """`data` holds all the points, where these may be a sample."""
        self.total = len(points.x if data is None else data)
        self.span = span_of(points.x) if data is None else data.x_span
        self.points = points.at(np.argsort(points.x))
        self._thinned: dict[tuple[int, bool], Points] = {}

    @classmethod
    def of(cls, data: Dataset) -> "Samples":
        return data.memo("formula samples", lambda: cls(data.sample(SAMPLE), data))

    def coarse(self, periodic: bool, parameters: int) -> Points:
        return self.thinned(max(_COARSE, 12 * parameters), periodic)

    def fine(self, periodic: bool) -> Points:
        return self.thinned(FINE, periodic)

    def thinned(self, count: int, periodic: bool) -> Points:
        """About `count` points. Averaging would erase fast cycles, so those get single points."""
        if len(self.points.x) <= count * 4 // 3:
            return self.points
        if (count, periodic) not in self._thinned:
            if periodic:
                jitter = np.random.default_rng(0).random(count)
                rows = (np.arange(count) + jitter) * (len(self.points.x) / count)
                few = self.points.at(rows.astype(np.int64))
            else:
                few = self._means(count)
            self._thinned[count, periodic] = few
        return self._thinned[count, periodic]

    def _means(self, count: int) -> Points:
        """Weighted means of neighbours; of fewer where y changes by more than its noise."""
        x, t, sigma = self.points
        ends = np.searchsorted(self._progress, np.linspace(0, self._progress[-1], count + 1)[:-1])
        starts = ends[np.diff(ends, prepend=-1) > 0]
        weights = np.ones(len(x)) if sigma is None else sigma**-2.0
        total = np.add.reduceat(weights, starts)
        x_means = x[0] + np.add.reduceat((x - x[0]) * weights, starts) / total
        return Points(x_means, np.add.reduceat(t * weights, starts) / total, total**-0.5)

    @lazy
    def frequencies(self) -> Floats:
        x, t, _ = self.points
        found = strongest_frequencies(x, t)
        if len(found) and self.total > len(x):
            # With no clear line, look higher: a random sample has no Nyquist limit of its own.
            line = np.abs((t - t.mean()) @ np.exp(1j * found[0] * (x - x[0]))) ** 2
            if line < 25 * len(t) * t.var():
                return strongest_frequencies(x, t, min(self.total / 2, _MOST_CYCLES))
        return found

    @lazy
    def _progress(self) -> Floats:
        t = self.points.t
        change = np.abs(t[4:] - t[:-4])
        noise = np.median(change[:: 1 + len(change) // 1024])
        excess = np.pad(np.maximum(change - 5 * noise, 0), 2)
        return np.cumsum(1 / len(t) + 0.5 * excess / (excess.sum() or 1.0))


def binned(data: Dataset) -> tuple[Points, float]:
    """Narrow bins of all the points, and what a smooth curve's SSE on the points adds to theirs."""
    bins = condensed(data)
    points = Points(np.clip(bins.x, *data.x_span), bins.t * bins.unit, bins.sigma / bins.root)
    return points, bins.rest * (bins.unit / bins.sigma) ** 2


def strongest_frequencies(x: Floats, y: Floats, cycles: float = 0.0) -> Floats:
    """Angular frequencies of the highest peaks in the periodogram of y less its trend.

    x is sorted. It looks for up to `cycles` over the range of x; by default, up to Nyquist's limit.
    """
    gaps = np.diff(x)
    if np.count_nonzero(gaps) < 3:
        return np.empty(0)
    span, u = x[-1] - x[0], x - x.mean()
    y = y - y.mean() - u * (u @ y) / (u @ u)
    cycles = cycles or min(span / np.median(gaps[gaps > 0]) / 2, 4.0 * len(x))
    size = 1 << int(np.ceil(np.log2(cycles * (64 if cycles < 500 else 16))))
    # The points fill a quarter of the grid, which gives four lines to each cycle over the span.
    grid = np.bincount(np.rint((x - x[0]) / span * (size // 4)).astype(np.int64), y, size)
    power = np.abs(np.fft.rfft(grid)[: int(4 * cycles) + 2])
    peaks = 1 + np.flatnonzero((power[1:-1] > power[:-2]) & (power[1:-1] >= power[2:]))
    strongest: Floats = peaks[np.argsort(-power[peaks])[:5]] * (np.pi / 2 / span)
    return strongest
