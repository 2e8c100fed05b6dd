"""The summary of a data set, and the normal equations that are read from it."""

from dataclasses import dataclass
from enum import IntEnum

from flint import arb, arb_mat

from solver.linear.sums.rounding import Rounding
from solver.numerics.precision import column


class Effort(IntEnum):
    FAST = 0  # float64
    FINE = 1  # about 32 digits
    EXACT = 2


@dataclass(frozen=True)
class Sums:
    """A table of exact numbers that adds over points. The basis knows its layout."""

    table: arb_mat
    rounding: Rounding | None = None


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
