"""The error to expect between the points for each M, which chooses M where there is no prior.

    score(M) = SSE / χ²₀.₁(N − γ) × (1 + mean of φᵀ(A + λI)⁻¹φ midway between neighbouring x)

The weights have a mean of 1, and γ = P where λ = 0. The first factor is a cautious estimate of the
noise variance. Leave-one-out would judge an end point by extrapolation, which fails on uneven x.

Replicates average out noise, but not a model's misfit. Where they show one, the variance that is
carried to the midpoints is that of the misfit.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from flint import arb

from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.summary import EXACT_LIMIT
from solver.linear.sums.values import SAMPLE
from solver.numerics.arrays import Floats, Rows, run_starts
from solver.numerics.precision import precision

_CAUTION = 0.1
_NORMAL = NormalDist().inv_cdf(_CAUTION)
_MISFIT = 5.0  # In sds of the lack-of-fit sum of squares, beyond what noise would give.
_ROUNDING = 2e-15  # An RMS error below this share of the largest |t| counts as zero.


@dataclass(frozen=True)
class Gaps:
    """The places midway between neighbouring distinct x; for many points, a sample of them."""

    x: Floats
    count: float  # How many there are in all.
    points: int
    pure_error: float | None  # E_RMS about the mean at each x, where few points have replicates.

    @classmethod
    def of(cls, data: Dataset) -> "Gaps":
        def find() -> Gaps:
            few = len(data) <= EXACT_LIMIT
            x = np.sort(data.x if few else np.append(data.sample(SAMPLE).x, data.x_span))
            starts = run_starts(x)
            # An x that the sample holds only once stands for others that it has missed.
            single = np.count_nonzero(np.diff(starts, append=len(x)) == 1)
            missed = 0.0 if few else single * (len(data) / len(x) - 1)
            levels = x[starts]
            pure = _pure_error(data, starts) if few and len(levels) < len(x) else None
            return cls(levels[:-1] / 2 + levels[1:] / 2, len(levels) - 1 + missed, len(data), pure)

        return data.memo("gaps", find)

    def mean_leverage(self, total: Floats, parameters: Floats) -> Floats:
        """From the total at `x`. The gaps left out are narrow, so theirs is the points' own, γ/N."""
        return (total + (self.count - len(self.x)) * parameters / self.points) / max(self.count, 1)


def _pure_error(data: Dataset, starts: Rows) -> float:
    _, t, sigma = data.points.at(np.argsort(data.x))
    unit, weights = (
        np.abs(t).max() or 1.0,
        np.ones(len(t)) if sigma is None else (sigma.min() / sigma) ** 2,
    )
    with np.errstate(all="ignore"):
        means = np.add.reduceat(weights * (t / unit), starts) / np.add.reduceat(weights, starts)
        offsets = t / unit - np.repeat(means, np.diff(starts, append=len(t)))
        return float(unit * np.sqrt(weights @ offsets**2 / weights.sum()))


@dataclass(frozen=True)
class Trial:
    """What the score needs of the fit at one degree."""

    degree: int
    training: float  # E_RMS
    parameters: float  # γ
    leverage: float  # Summed over the gaps, with weights of mean 1.


def expected_rms(gaps: Gaps, training: Floats, parameters: Floats, leverage: Floats) -> Floats:
    """√score, in the units of t; NaN where the fit leaves nothing to estimate the noise from."""
    with np.errstate(all="ignore"):
        noise = carried = 1 / _low_quantiles(gaps.points - parameters)  # As shares of SSE.
        if gaps.pure_error is not None:
            levels, pure = gaps.count + 1, np.square(gaps.pure_error / training)
            freedom, lack = levels - parameters, 1 - pure
            chance = pure / (gaps.points - levels) * (freedom + _MISFIT * np.sqrt(2 * freedom))
            carried = np.where(lack > chance, np.fmax(noise, lack / _low_quantiles(freedom)), noise)
        between = noise + carried * gaps.mean_leverage(leverage, parameters)
        errors = training * np.sqrt(gaps.points * between)
    return np.where(np.isfinite(errors), errors, np.nan)


def judged(data: Dataset, basis: Basis, trials: list[Trial]) -> tuple[dict[int, float], int | None]:
    """The expected error of each degree, and the simplest degree that is about as good as any."""
    gaps = Gaps.of(data)
    training, parameters, leverage = (
        np.array([(each.training, each.parameters, each.leverage) for each in trials])
        .reshape(-1, 3)
        .T
    )
    errors = expected_rms(gaps, training, parameters, leverage)
    by_degree = {each.degree: float(error) for each, error in zip(trials, errors, strict=True)}
    if len(gaps.x) in (1, 2) and not basis.with_degree(1).size > len(gaps.x) + 1:
        return by_degree, 1  # Two or three distinct x cannot vouch for more than a line.
    if np.isnan(errors).all():
        return by_degree, None
    good = (training <= _ROUNDING * max(map(abs, data.t_span))) & np.isfinite(errors)
    if not good.any():
        least = np.nanargmin(errors)
        good = errors <= errors[least] * math.sqrt(1 + 4 / (len(data) - parameters[least]))
    return by_degree, trials[int(np.argmax(good))].degree


def _low_quantiles(freedoms: Floats) -> Floats:
    return np.array([_low_chi_squared(each) for each in freedoms.tolist()])


@lru_cache(maxsize=1024)
def _low_chi_squared(freedom: float) -> float:
    """The 10% quantile: Wilson and Hilferty's formula, then Newton's method where that is rough."""
    if not freedom >= 0.5:
        return math.nan
    spread = 2 / (9 * freedom)
    value: float = freedom * max(1 - spread + _NORMAL * math.sqrt(spread), 0.05) ** 3
    half = freedom / 2
    for _ in range(8 if freedom < 40 else 0):  # On ln(probability) against ln(value).
        with precision(128):
            below = float(arb(value / 2).gamma_lower(half, regularized=True))
        slope = math.exp(half * math.log(value / 2) - value / 2 - math.lgamma(half)) / below
        step = math.log(_CAUTION / below) / slope
        value *= math.exp(step)
        if abs(step) < 1e-4:
            break
    return value
