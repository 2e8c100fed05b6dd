"""The summary of a data set, and the normal equations that are read from it."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points
from solver.numerics.arrays import Floats
from solver.numerics.precision import column

FAST_UNIT = 2.0**-52
FINE_UNIT = 2.0**-100
SAMPLE = 512  # The points from which a pass over all of them is planned.


@dataclass(frozen=True)
class Rounding:
    """How far sums that are not exact may be off.

    They were taken over functions ψₖ of size about 1, with the curve Σ pilotₖ ψₖ taken from t.
    """

    unit: float  # relative error of one sum
    weight: float  # Σ σₙ⁻² at the time
    pilot: Floats
    residual_size: float  # RMS of t less the pilot
    residual_error: float  # error of one such residual, after averaging over the points
    centre: float = 0.0  # for polynomials, ψₖ = Tₖ((x − centre)/scale)
    scale: float = 1.0
    mixture: Floats | None = None  # for other bases, φ = mixture·ψ
    exact_mixture: arb_mat | None = None  # the same, where float64 would lose the differences


def independent_errors(sample: Points, count: int) -> float:
    """Over how many points rounding errors average out: those of equal x err alike."""
    if len(sample.x) < 2:
        return 1.0
    ordered = np.sort(sample.x)
    twins = np.searchsorted(ordered, ordered, "right") - np.searchsorted(ordered, ordered) - 1
    distinct = min(len(ordered) ** 2 / (twins.sum() + 4), count)
    if sample.sigma is None:
        return max(1.0, float(distinct))
    shares = (sample.sigma.min() / sample.sigma) ** 2
    evenness = shares.mean() ** 2 / (shares * shares).mean()
    # Where a few points carry the weight, the sample may well have missed heavier ones.
    return max(1.0, float(distinct * evenness if evenness > 0.1 else len(shares) * evenness))


class Effort(IntEnum):
    FAST = 0  # float64
    FINE = 1  # about 32 digits
    EXACT = 2


@dataclass(frozen=True)
class Sums:
    """A table of exact numbers that adds over points. The basis knows its layout."""

    table: arb_mat
    rounding: tuple[Rounding, ...] = ()  # One for each piece of the points that was rounded.

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.table + other.table, self.rounding + other.rounding)


@dataclass(frozen=True)
class System:
    """A, T and Σt² of (A + λI) w = T; every sum is weighted by σₙ⁻²."""

    gram: arb_mat
    cross: arb_mat
    squares: arb
    weight: arb  # Σ 1
    total: arb  # Σ t

    def __add__(self, other: "System") -> "System":
        return System(
            self.gram + other.gram,
            self.cross + other.cross,
            self.squares + other.squares,
            self.weight + other.weight,
            self.total + other.total,
        )

    def sse(self, weights: arb_mat) -> list[arb]:
        """The sum of squared errors of each column of weights."""
        slopes = (self.gram * weights).transpose().tolist()
        doubled = self.cross * 2
        return [
            self.squares + (arb_mat([curve]) * (column(slope) - doubled))[0, 0]
            for curve, slope in zip(weights.transpose().tolist(), slopes, strict=True)
        ]


@dataclass(frozen=True)
class Solution:
    system: System
    matrix: arb_mat  # A + λI
    weights: arb_mat  # of the working functions
    reported: arb_mat
    bits: int
