"""A constant, then the sine and cosine of each of M harmonics."""

import math
from dataclasses import dataclass, replace

from solver.expression import Expression, X, apply
from solver.linear.bases.functions import FunctionBasis, check_length
from solver.linear.basis import DEGREE, INTERCEPT
from solver.messages import Message
from solver.settings import Number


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

    def formulas(self) -> list[tuple[str, Expression]]:
        origin = self.extent[0]
        elapsed = apply("-", X, origin) if origin else X
        formulas: list[tuple[str, Expression]] = [("1", 1.0)]
        for harmonic in range(1, self.degree + 1):
            phase = apply("*", math.tau * harmonic / self.actual_period, elapsed)
            formulas += [(f"{wave} {harmonic}θ", apply(wave, phase)) for wave in ("sin", "cos")]
        return formulas
