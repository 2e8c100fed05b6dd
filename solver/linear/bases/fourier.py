"""A constant, then the sine and cosine of each of M harmonics."""

import math
from dataclasses import dataclass, replace

import numpy as np

from solver.expression import Expression, X, apply
from solver.linear.bases.functions import FunctionBasis, check_length
from solver.linear.basis import DEGREE, INTERCEPT
from solver.messages import Message
from solver.numerics.arrays import Floats
from solver.settings import Number

_MOST_TURNED = 1e5  # Radians of the first harmonic. Beyond, first order in `values` is too rough.


@dataclass(frozen=True)
class Fourier(FunctionBasis):
    """The phase is zero where the span starts. The period defaults to the span's length."""

    name = "fourier"
    title = Message("Fourier")
    outline = "w₀ + Σ (aⱼ cos jωx + bⱼ sin jωx)"
    settings = (
        Number(
            "period",
            Message("Period"),
            Message("The period of the first harmonic, in the units of x"),
            blank=Message("the range of x"),
        ),
        replace(DEGREE, title=Message("M  harmonics"), file_title=Message("Harmonics")),
        INTERCEPT,
    )
    nested = True
    # A wave sampled at its zeros is rounding noise, however it compares with itself.
    least_size = 2.0**9

    period: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_length(Message("The period"), self.period)

    @property
    def size(self) -> int:
        return 2 * self.degree + 1

    @property
    def actual_period(self) -> float:
        low, high = self.extent
        return float(self.period or high - low)

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        return {
            "period": (Message("Period"), self.actual_period),
            "phase_origin": (Message("Zero phase at"), self.extent[0]),
        }

    @property
    def _rates(self) -> list[float]:
        return [math.tau * k / self.actual_period for k in range(1, self.degree + 1)]

    def values(self, x: Floats) -> Floats:
        """Those of `formulas` to a few last bits, with each harmonic turned on from the one before.

        That is three times as fast. The first phase is shortened so that its multiples are exact,
        and what each formula's own phase has beyond those is added to first order.
        """
        values = np.empty((self.size, len(x)))
        values[0] = 1.0
        with np.errstate(all="ignore"):
            elapsed = x - self.extent[0]
            phase = math.tau / self.actual_period * elapsed
            phase = 33 * phase - (33 * phase - phase)  # Without its last five bits.
            sin, cos = first_sin, first_cos = np.sin(phase), np.cos(phase)
            for k, rate in enumerate(self._rates, 1):
                rest = rate * elapsed - k * phase
                np.add(sin, rest * cos, values[2 * k - 1])
                np.subtract(cos, rest * sin, values[2 * k])
                sin, cos = sin * first_cos + cos * first_sin, cos * first_cos - sin * first_sin
        if (far := ~(np.abs(phase) < _MOST_TURNED)).any():
            values[:, far] = super().values(x[far])
        return values

    def formulas(self) -> list[tuple[str, Expression]]:
        origin = self.extent[0]
        elapsed = apply("-", X, origin) if origin else X
        formulas: list[tuple[str, Expression]] = [("1", 1.0)]
        for harmonic, rate in enumerate(self._rates, 1):
            phase = apply("*", rate, elapsed)
            formulas += [(f"{wave} {harmonic}θ", apply(wave, phase)) for wave in ("sin", "cos")]
        return formulas
