"""The length, signal and noise of greatest evidence for a Gaussian process (PRML 6.4.3).

The evidence has several peaks, so all lengths are tried. At each, one SVD serves the other two.
"""

import math
from dataclasses import dataclass

import numpy as np

from solver.data.columns import Points
from solver.numerics.arrays import Floats
from solver.numerics.search import climb
from solver.progress import steps
from solver.smooth.kernel import Bumps, Decomposition

_LN_RATIOS = np.arange(16.0, -46.5, -1.0)  # Of (noise/signal)².
_STEP = 0.4  # In ln ℓ.
_LONGEST = 10.0  # Times the range of x.
_CHEAP = 3e7  # Points times bumps squared. Costlier lengths are tried only where they may help.


@dataclass(frozen=True)
class Candidate:
    length: float
    signal_sd: float
    noise_sd: float
    log_evidence: float
    ratio: float
    decomposition: Decomposition


def most_evident(
    points: Points, level: float, length: float | None, signal: float | None, noise: float | None
) -> Candidate:
    """Choose those that are None. A length can be chosen only with two or more distinct x."""

    def at(length: float) -> Candidate:
        return _at_length(
            Decomposition(points, level, Bumps(points.x, length)), length, signal, noise
        )

    if length is not None:
        return at(length)
    points = points.at(np.argsort(points.x))
    gaps = np.diff(points.x)
    # Bumps much narrower than the gaps could not be told from noise.
    shortest = 0.7 * float(np.sort(gaps[gaps > 0])[np.count_nonzero(gaps) // 3])
    grid = np.arange(math.log(_LONGEST * gaps.sum()), math.log(shortest), -_STEP).tolist()
    heights: dict[float, float] = {}

    def tried(place: float) -> Candidate:
        candidate = at(math.exp(place))
        heights[place] = candidate.log_evidence
        return candidate

    best = last = tried(grid[0])
    for place in steps(grid[1:]):
        bumps = Bumps(points.x, math.exp(place))
        costly = len(points.x) * len(bumps) ** 2 > _CHEAP and last is not best
        if not bumps.affordable or (costly and not _leaves_pattern(points, last)):
            break
        best = _better(best, last := tried(place))
    for _ in range(4):
        if (top := _parabola_top(heights)) is None:
            break
        best = _better(best, tried(top))
    return best


def _better(earlier: Candidate, later: Candidate) -> Candidate:
    return later if later.log_evidence > earlier.log_evidence + 1e-9 else earlier


def _at_length(
    parts: Decomposition, length: float, signal: float | None, noise: float | None
) -> Candidate:
    noise_unit = parts.unit / parts.least_sigma

    def variances(ratios: Floats) -> Floats:
        if noise is not None:
            return np.full(len(ratios), np.square(noise / noise_unit))
        if signal is not None:
            return np.asarray(ratios * np.square(signal / parts.unit))
        return np.maximum(parts.misfit(ratios) / parts.count, 1e-30)

    def evidence(ln_ratios: Floats) -> Floats:
        ratios = np.exp(ln_ratios)
        return parts.log_evidence(ratios, variances(ratios))

    with np.errstate(all="ignore"):
        if signal is not None and noise is not None:
            place = 2 * (math.log(noise * parts.least_sigma) - math.log(signal))
            height = float(evidence(np.array([place]))[0])
        else:
            place, height = climb(evidence, _LN_RATIOS[evidence(_LN_RATIOS).argmax()], 1.0, 2)
        ratio = np.exp([place])
        sd = np.sqrt(variances(ratio))
        signal, noise = signal or (sd / ratio**0.5)[0] * parts.unit, noise or sd[0] * noise_unit
    return Candidate(length, float(signal), float(noise), height, float(ratio[0]), parts)


def _leaves_pattern(ordered: Points, candidate: Candidate) -> bool:
    """Whether neighbouring residuals are alike, so that a shorter length may find more."""
    parts = candidate.decomposition
    misses = (ordered.t - parts.curve(ordered.x, parts.weights(candidate.ratio))) / parts.unit
    if ordered.sigma is not None:
        misses *= parts.least_sigma / ordered.sigma
    return bool(misses[1:] @ misses[:-1] > 2.5 * (misses @ misses) / math.sqrt(len(misses)))


def _parabola_top(heights: dict[float, float]) -> float | None:
    """Through the highest place and its neighbours; None at an end, or once the top is found."""
    places = sorted(heights)
    k = max(range(len(places)), key=lambda k: heights[places[k]])
    if not 0 < k < len(places) - 1:
        return None
    left, middle, right = places[k - 1 : k + 2]
    rise = (heights[middle] - heights[left]) / (middle - left)
    fall = (heights[middle] - heights[right]) / (right - middle)
    if not 0 < rise + fall < math.inf:
        return None
    top = (left + middle + (right - left) * rise / (rise + fall)) / 2
    return top if abs(top - middle) > 1e-3 else None
