"""Least trimmed squares, where the data decides how many points are trimmed.

Each split into kept and far points has a cost: minus its log-likelihood, if the kept ones have
normal noise and the far ones a far wider one. The cheapest split stands only as far as noise
alone would seldom give it.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solver.distributions import log_chance
from solver.numerics.arrays import Floats, Mask
from solver.progress import report
from solver.robust.sample import Sample
from solver.robust.tangent import Tangent

_ALARMS = 0.02  # The chance that clean points lose one to the trimming.
_GROUP_ALARMS = 0.005  # And that they lose some number of them together.
_STARTS = 40
_FINALISTS = 4
_FIRST_LOOK = 120  # The starts are compared on about this many points, or 12 for each parameter.
_DOUBTED = 12  # So many of the nearest far points must each prove to be far.


@dataclass(frozen=True, eq=False)
class Trimmed:
    kept: Mask
    residuals: Floats  # From least squares on the kept points.
    sd: float
    cost: float


@dataclass(frozen=True, eq=False)
class Trimmer:
    sample: Sample
    tangent: Tangent
    total: float  # The SSE of least squares on all the points.

    def best(self, *starts: Mask, search: bool = False) -> Trimmed:
        """From each of `starts` and, with `search`, from many small subsets of the points."""
        tangent, count = self.tangent, len(self.sample)
        if count - tangent.size < 3 or not tangent.size:
            return self.split(np.ones(count, bool))
        kept = np.array(starts)
        squares = np.square(tangent.residuals(kept))
        if search:
            squares = np.vstack([squares, np.square(tangent.after(self._finalists(kept)))])
        for _ in range(8):
            report(0.0)
            before, (kept, costs) = kept, self._cheapest(squares, self.total)
            hopeful = costs <= costs.min() + 10 + 0.02 * count
            kept, costs = kept[hopeful], costs[hopeful]
            if np.array_equal(before, kept):
                break
            squares = np.square(tangent.residuals(kept))
        return self._proven(self._widened(kept[costs.argmin()]))

    def split(self, kept: Mask) -> Trimmed:
        residuals = self.tangent.residuals(kept)
        rest, inside = float(residuals[kept] @ residuals[kept]), int(kept.sum())
        sd = math.sqrt(rest / max(inside - self.tangent.size, 1))
        cost = self._costs(np.array(rest), np.array(inside), len(kept), self.total)
        return Trimmed(kept, residuals, max(sd, self.sample.least_sd), float(cost))

    def studentised(self, split: Trimmed) -> Floats:
        """The squared residuals; those of far points allow for how unsure the curve is there."""
        doubt = np.square(self.tangent.whitened(split.kept)).sum(axis=1) * ~split.kept
        squares: Floats = split.residuals**2 / (1 + doubt)
        return squares

    def _finalists(self, starts: Mask) -> Floats:
        """The best few moves after two steps of Rousseeuw and Van Driessen's concentration."""
        count, size = len(self.sample), len(self.tangent.pull)
        few = min(count, max(_FIRST_LOOK, 12 * size))
        rows = np.arange(few) * (count - 1) // (few - 1)
        tangent = self.tangent.at(rows)
        stretches = _stretches(few)
        kept = np.vstack([_subsets(few, size), stretches, stretches & starts[-1, rows]])
        for _ in range(2):
            squares = np.square(tangent.residuals(kept))
            kept = squares <= np.sort(squares)[:, [self._fewest(few) - 1]]
        total = self.total * few / count
        kept = self._cheapest(np.square(tangent.residuals(kept)), total)[0]
        moves = tangent.moves(kept)
        costs = self._cheapest(np.square(tangent.after(moves)), total)[1]
        return moves[np.unique(costs.round(6), return_index=True)[1][:_FINALISTS]]

    def _fewest(self, count: int) -> int:
        return min(count, max(int(count + self.tangent.size + 1) // 2, int(self.tangent.size) + 2))

    def _cheapest(self, squares: Floats, total: float) -> tuple[Mask, Floats]:
        """For each row of squared residuals, the points to keep and what that costs."""
        ordered, count = np.sort(squares), squares.shape[1]
        inside = np.arange(self._fewest(count), count + 1)
        costs = self._costs(ordered.cumsum(axis=1)[:, inside - 1], inside, count, total)
        bars = np.take_along_axis(ordered, inside[costs.argmin(axis=1), None] - 1, axis=1)
        return squares <= bars, costs.min(axis=1)

    def _costs(self, rest: Floats, inside: np.ndarray, count: int, total: float) -> Floats:
        freedom, far = np.maximum(inside - self.tangent.size, 1), count - inside
        variance = np.maximum(rest / freedom, self.sample.least_sd**2)
        # The limit keeps one wild reading from making all lesser outliers look ordinary.
        wide = np.maximum(np.minimum((total - rest) / np.maximum(far, 1), 400.0), 4 * variance)
        costs: Floats = (freedom * np.log(variance) + far * np.log(wide)) / 2 + _log_ways(count)[
            far
        ]
        return costs

    def _widened(self, kept: Mask) -> Trimmed:
        """A good point beyond the kept ones only seems far, since the curve is unsure there."""
        best = self.split(kept)
        for _ in range(0 if kept.all() else 4):
            kept = self._cheapest(self.studentised(best)[None], self.total)[0][0]
            if np.array_equal(kept, best.kept) or (wider := self.split(kept)).cost >= best.cost:
                break
            best = wider
        return best

    def _proven(self, split: Trimmed) -> Trimmed:
        """Take back the nearest far points, or all, if noise could have put so many that far."""
        for _ in range(3):
            far, inside = np.flatnonzero(~split.kept), int(split.kept.sum())
            if not len(far):
                break
            freedom = max(int(inside - self.tangent.size), 1)
            rest, rows = split.sd**2 * freedom, self.tangent.whitened(split.kept)[far]
            order = np.argsort(split.residuals[far] ** 2 / (1 + np.square(rows).sum(axis=1)))
            far, rows = far[order], rows[order[:_DOUBTED]]
            covariance = rows @ rows.T
            root = np.linalg.cholesky(covariance + np.diag(1 + 1e-12 * covariance.diagonal()))
            gains = np.cumsum(np.linalg.solve(root, split.residuals[far[:_DOUBTED]]) ** 2)
            groups = dict(enumerate(gains.tolist(), 1))
            groups[len(far)] = min(groups.get(len(far), math.inf), self.total - rest)
            ordinary = [
                size
                for size, gain in groups.items()
                if _log_ways_of(inside + size, size) + log_chance(gain, rest, size, freedom)
                > math.log(_ALARMS if size == 1 else _GROUP_ALARMS)
            ]
            if not ordinary:
                break
            kept = split.kept.copy()
            kept[far[: max(ordinary)]] = True
            split = self.split(kept)
        return split


def _log_ways_of(count: int, chosen: int) -> float:
    return math.lgamma(count + 1) - math.lgamma(chosen + 1) - math.lgamma(count - chosen + 1)


@lru_cache(maxsize=8)
def _log_ways(count: int) -> Floats:
    """ln C(count, k) for every k."""
    chosen = np.arange(count)
    return np.append(0.0, np.cumsum(np.log((count - chosen) / (chosen + 1))))


@lru_cache(maxsize=16)
def _subsets(count: int, size: int) -> Mask:
    """Each has a point from each of `size` stretches of x, which just decide the curve."""
    places = (np.arange(size) + np.random.default_rng(0).random((_STARTS, size))) / size
    subsets = np.zeros((_STARTS, count), bool)
    np.put_along_axis(subsets, (places * count).astype(np.int64), True, axis=1)
    return subsets


def _stretches(count: int) -> Mask:
    """Each lacks one stretch of x, as if the instrument had failed there."""
    place = np.arange(count) / count
    gaps = (0, 0.22), (0.78, 1), (0, 0.4), (0.6, 1), (0.15, 0.5), (0.33, 0.67), (0.5, 0.85)
    return np.array([(place < low) | (place >= high) for low, high in gaps])
