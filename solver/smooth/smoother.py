"""The penalised spline on given knots, decomposed once for every weight λ of the penalty.

All is in the units of `Cells`, with x from 0 to 1. The spline is a straight line, which is free,
plus bends z with ∫y″² = |z|². The singular values of the bends' effect on the points then give the
curve and the evidence at any λ. No normal equations are formed, so x may span many decades.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solver.numerics.arrays import Floats, Rows
from solver.numerics.cache import lazy
from solver.progress import report
from solver.smooth.cells import Cells, spaced
from solver.smooth.monotone import Monotone
from solver.smooth.pieces import FOUR, Knots, b_splines, cubics_of

FEWEST_PIECES = 40
STIFFEST = math.e  # A smoothness at which the spline is a straight line.
_CHUNK = 20  # Pieces that are triangularised together.
_BENDING = np.array([[0, 0, 2, 3], [0, 0, 0, math.sqrt(3)]])
_BETTER = 1.0  # The gain in ln evidence that more knots must bring.
_THINNING = 5  # x thins out if one third of the knots spans this many times what another does.
_SIGMA_WORTH = 10  # An absolute σ counts as this many readings of the noise.


class Penalised(ABC):
    """The spline on `pieces` knots at quantiles, with the points reduced to a triangle."""

    def __init__(self, cells: Cells, pieces: int) -> None:
        self.cells = cells
        self.knots = Knots(cells.edges[spaced(len(cells.edges), pieces)])
        self._in_cells = b_splines(self.knots.x, cells.edges)
        self.gaps = gaps = np.diff(self.knots.x) / (cells.edges[-1] - cells.edges[0])
        self._factor, self._targets, self._rest = _triangle(cells, *self._in_cells)

        # Coefficients step by slope × stride, and slopes by y″ at a knot × half its two gaps.
        padded = np.pad(gaps, 2)
        self._strides = (padded[:-2] + padded[1:-1] + padded[2:]) / 3
        self._halves = (padded[1:-2] + padded[2:-1]) / 2
        self._lines = np.column_stack([np.ones(len(gaps) + 3), _summed(self._strides[:, None])])

    @abstractmethod
    def coefficients(self, lam: float) -> Floats: ...

    @abstractmethod
    def root(self, lam: float) -> Floats:
        """Times its transpose, the coefficients' posterior covariance over the noise variance."""

    @abstractmethod
    def effective_parameters(self, lam: float) -> float: ...

    @abstractmethod
    def partly_followed(self, lam: float) -> float:
        """γ − tr H², with H the hat matrix."""

    @lazy
    def _overlaps(self) -> Floats:
        gaps = self.gaps
        sides = np.diag(gaps / 6, 1) + np.diag(gaps / 6, -1)
        return np.asarray(sides + np.diag(self._halves * 2 / 3))

    @lazy
    def _straight(self) -> tuple[Floats, Floats]:
        """Orthonormal axes of what straight lines do to the points, and each one's coefficients."""
        axes, triangle = np.linalg.qr(self._factor @ self._lines)
        return axes, self._lines @ np.linalg.pinv(triangle)

    def penalty(self, smoothness: float) -> float:
        """λ = smoothness⁴ Σw, within the range where it still changes the curve."""
        return min(max(smoothness, self.supplest), 1e3) ** 4 * self.cells.weight

    @lazy
    def supplest(self) -> float:
        lightest = np.square(self.cells.rows[:, 0, 0])
        share = min(lightest[lightest > 0].min() / self.cells.weight, 1 / self.cells.count)
        return math.pow(1e-7 * self.gaps.min() ** 3 * max(share, 1e-30), 0.25)

    def misses(self, coefficients: Floats) -> Floats:
        return self.cells.misses(cubics_of(coefficients, *self._in_cells))

    @property
    def rises(self) -> bool:
        """Whether the straight line through the points does."""
        axes, line = self._straight
        first, *_, last = line @ (self._targets @ axes)
        return bool(last >= first)

    @lazy
    def monotone(self) -> Monotone:
        turning = np.diff(np.eye(len(self._strides)), axis=0) / self._halves[:, None]
        strides = self._strides if self.rises else -self._strides
        return Monotone(self._factor, self._targets, strides, turning.T @ self._overlaps @ turning)


class Smoother(Penalised):
    """Decomposed, for every λ."""

    def __init__(self, cells: Cells, pieces: int) -> None:
        super().__init__(cells, pieces)
        curvatures = np.linalg.inv(np.linalg.cholesky(self._overlaps)).T
        bends = _summed(self._strides[:, None] * _summed(self._halves[:, None] * curvatures))
        axes, self._line = self._straight
        bends -= self._line @ (axes.T @ self._factor @ bends)
        report(1.0)
        effects, sizes, turns = np.linalg.svd(self._factor @ bends, full_matrices=False)
        seen = sizes > max(1e-14 * sizes[0], 1e-15 * math.sqrt(cells.weight))
        self._bends, self._sizes = bends @ turns.T, sizes * seen
        self._along_line = self._targets @ axes
        left = self._targets - axes @ self._along_line
        self._along_bends = left @ effects * seen
        self._rest += float(np.square(left - effects @ self._along_bends).sum())
        self._rounding = 1e-26 * cells.weight  # The least SSE that counts.

    def coefficients(self, lam: float) -> Floats:
        shrunk = self._along_bends * self._sizes / (self._sizes**2 + lam)
        return np.asarray(self._line @ self._along_line + self._bends @ shrunk)

    def root(self, lam: float) -> Floats:
        return np.hstack([self._line, self._bends / np.sqrt(self._sizes**2 + lam)])

    def effective_parameters(self, lam: float) -> float:
        return self.cells.count - float(self._freedom(np.array([lam]))[0])

    def partly_followed(self, lam: float) -> float:
        shares = self._sizes**2 / (self._sizes**2 + lam)
        return float(shares @ (1 - shares))

    def _freedom(self, lams: Floats) -> Floats:
        squares = self._sizes**2
        freedom: Floats = self.cells.count - 2 - (squares / (squares + lams[:, None])).sum(axis=1)
        return freedom

    def log_evidence(self, lams: Floats, absolute: bool) -> Floats:
        """Up to a constant, at the best noise level. `absolute`: whether σ is meant as the sd."""
        cells, squares = self.cells, self._sizes**2
        kept = lams[:, None] / (squares + lams[:, None])
        misfit = self._rest + kept @ self._along_bends**2 + self._rounding
        freedom = cells.count - 2
        if absolute:
            misfit += _SIGMA_WORTH * min(cells.least_sigma / cells.unit, 1e100) ** 2
            freedom += _SIGMA_WORTH
        evidence: Floats = (np.log(kept).sum(axis=1) - freedom * np.log(misfit)) / 2
        return evidence

    def best_smoothness(self, absolute: bool) -> tuple[float, float]:
        """That of the greatest evidence, and its ln evidence.

        The evidence expects the same roughness everywhere. Where x thins out, as in a dilution
        series, it takes the sharp bend among the close x for noise. Cross-validation does not.
        """
        smoothness, evidence = self._peak(lambda lams: self.log_evidence(lams, absolute))
        thirds = np.diff(self.knots.x[spaced(len(self.knots.x), 3)])
        straight = self.log_evidence(np.array([self.penalty(STIFFEST)]), absolute)[0]
        if thirds.max() > _THINNING * thirds.min() and evidence > straight + 2 * _BETTER:
            smoothness = min(smoothness, self._peak(self._validated)[0])
        return smoothness, evidence

    def _validated(self, lams: Floats) -> Floats:
        """−ln of the generalised cross-validation error, SSE/(N − γ)²."""
        kept = lams[:, None] / (self._sizes**2 + lams[:, None])
        sse = self._rest + np.square(kept * self._along_bends).sum(axis=1) + self._rounding
        return np.asarray(2 * np.log(np.maximum(self._freedom(lams), 1.0)) - np.log(sse))

    def _peak(self, score: Callable[[Floats], Floats]) -> tuple[float, float]:
        """The best smoothness and its score. One degree of freedom is always left to the noise."""
        logs = np.arange(math.log(STIFFEST), math.log(self.supplest), -0.1)
        for step in (0.1, 0.01, 0.001):
            lams = np.exp(4 * logs) * self.cells.weight
            scores = score(lams)
            scores[1:][self._freedom(lams[1:]) < 1 + 1e-9] = -np.inf
            best = int(np.argmax(scores >= scores.max() - 1e-9))  # The smoothest of equals.
            found = math.exp(logs[best]), float(scores[best])
            logs = np.minimum(logs[best] + np.linspace(step, -step, 21), math.log(STIFFEST))
        return found


class Solved(Penalised):
    """For one λ alone, which takes a fraction of the time: the penalty joins the points as rows."""

    def __init__(self, cells: Cells, pieces: int, smoothness: float) -> None:
        super().__init__(cells, pieces)
        # Over a cell of width w, ∫y″² = ((2a₂ + 3a₃)² + 3a₃²)/w³.
        widths = np.diff(cells.edges) / (cells.edges[-1] - cells.edges[0])
        bending = np.sqrt(self.penalty(smoothness) / widths**3)[:, None, None] * _BENDING
        rows, targets = np.hstack([cells.rows, bending]), np.pad(cells.targets, ((0, 0), (0, 2)))
        factor, targets, _ = _triangle(replace(cells, rows=rows, targets=targets), *self._in_cells)
        self._root = _inverse(factor)
        self._coefficients = self._root @ targets
        self._reach = _banded_product(self._factor, self._root)  # H is this times its transpose.

    def coefficients(self, lam: float) -> Floats:
        return self._coefficients

    def root(self, lam: float) -> Floats:
        return self._root

    def effective_parameters(self, lam: float) -> float:
        return float(np.vdot(self._reach, self._reach))

    def partly_followed(self, lam: float) -> float:
        hat = self._reach @ self._reach.T
        return self.effective_parameters(lam) - float(np.vdot(hat, hat))


class Ladder(NamedTuple):
    """Splines on ever more knots, up to the one that the evidence chooses, and its smoothness."""

    smoothers: list[Smoother]
    smoothness: float
    absolute: bool

    def at(self, smoothness: float) -> Smoother:
        """A smoother curve than the evidence asks for takes fewer knots, where those do as well."""
        finest = self.smoothers[-1]
        if smoothness <= self.smoothness or len(self.smoothers) == 1:
            return finest
        lam = np.array([finest.penalty(smoothness)])
        bar = finest.log_evidence(lam, self.absolute) - _BETTER / 2
        return next(each for each in self.smoothers if each.log_evidence(lam, self.absolute) >= bar)


def climbed(cells: Cells, absolute: bool) -> Ladder:
    """Double the knots while that improves the evidence, or the residuals still ripple."""
    most, pieces = len(cells.edges) - 1, FEWEST_PIECES
    smoothers: list[Smoother] = []
    ladder, best = Ladder([], STIFFEST, absolute), -math.inf
    while True:
        pieces = most if 1.5 * pieces > most else pieces
        smoothers.append(smoother := Smoother(cells, pieces))
        smoothness, evidence = smoother.best_smoothness(absolute)
        improved = evidence > best + _BETTER
        if improved:
            ladder, best = Ladder(smoothers.copy(), smoothness, absolute), evidence
        lam = smoother.penalty(smoothness)
        # Where the penalty allows no bend within any piece, more knots would change nothing.
        limited = (
            smoother.gaps.max() > 2 * smoothness or smoother.effective_parameters(lam) > pieces / 3
        )
        if pieces == most or not ((improved and limited) or _ripples(smoother, lam)):
            return ladder
        pieces *= 2


def _ripples(smoother: Smoother, lam: float) -> bool:
    """Whether neighbouring cells miss alike, as where the knots are too few to follow a wave."""
    means = smoother.misses(smoother.coefficients(lam))[:, 0]
    return bool(means[1:] @ means[:-1] > 2 * (means @ means) / math.sqrt(len(means)))


def _summed(steps: Floats) -> Floats:
    """Running sums down the columns, from zero."""
    return np.vstack([np.zeros(steps.shape[1]), steps.cumsum(axis=0)])


def _inverse(upper: Floats) -> Floats:
    """Of an upper triangle with three diagonals above its main one."""
    inverse = np.eye(len(upper))
    for low in reversed(range(0, len(upper), _CHUNK)):
        rows, below = slice(low, low + _CHUNK), slice(low + _CHUNK, low + _CHUNK + 3)
        wanted = inverse[rows, low:] - upper[rows, below] @ inverse[below, low:]
        inverse[rows, low:] = np.linalg.inv(upper[rows, rows]) @ wanted
    return inverse


def _banded_product(upper: Floats, other: Floats) -> Floats:
    """With a triangle of that same shape."""
    starts = range(0, len(upper), _CHUNK)
    spans = ((slice(low, low + _CHUNK), slice(low, low + _CHUNK + 3)) for low in starts)
    return np.vstack([upper[rows, reach] @ other[reach] for rows, reach in spans])


def _triangle(cells: Cells, first: Rows, splines: Floats) -> tuple[Floats, Floats, float]:
    """R, q and a rest with SSE = |Rc − q|² + rest, by QR along the band."""
    rows, size = cells.rows @ splines.transpose(0, 2, 1), int(first[-1]) + 4
    factor, targets, rest = np.zeros((size, size)), np.zeros(size), cells.rest
    for low in range(0, size - 3, _CHUNK):
        high = min(low + _CHUNK + 3, size)
        inside, width = slice(*np.searchsorted(first, [low, low + _CHUNK])), high - low
        block = np.zeros((inside.stop - inside.start, rows.shape[1], width + 1))
        np.put_along_axis(block, (first[inside] - low)[:, None, None] + FOUR, rows[inside], axis=2)
        block[:, :, -1] = cells.targets[inside]
        carried = np.column_stack([factor[low:high, low:high], targets[low:high]])
        stacked = np.vstack([carried, block.reshape(-1, width + 1)])
        triangle = np.asarray(np.linalg.qr(stacked, "r"))
        factor[low:high, low:high], targets[low:high] = triangle[:-1, :-1], triangle[:-1, -1]
        rest += float(triangle[-1, -1]) ** 2
    return factor, targets, rest
