"""A constant and M bumps or steps of one width, spread evenly over the data (PRML 3.4 to 3.6)."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from solver.expression import Expression, X, apply, evaluate
from solver.linear.bases.functions import FunctionBasis, check_length
from solver.linear.basis import DEGREE, INTERCEPT
from solver.messages import Message
from solver.numerics.arrays import Floats
from solver.settings import Number


@dataclass(frozen=True)
class LocalBasis(FunctionBasis):
    settings = (
        Number(
            "width",
            Message("Width"),
            Message("s: the width of each function, in the units of x"),
            blank=Message("from the spacing"),
            slides=True,
        ),
        replace(DEGREE, title=Message("M  functions"), file_title=Message("Functions")),
        INTERCEPT,
    )
    local = True
    default_width: ClassVar[float]  # In distances between centres.

    width: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_length(Message("The width"), self.width)

    @abstractmethod
    def shape(self, distance: Expression) -> Expression:
        """The function of (x − μ)/s."""

    @property
    def centres(self) -> list[float]:
        low, high = self.extent
        if self.degree == 1:
            return [low / 2 + high / 2]
        return [float(centre) for centre in np.linspace(low, high, self.degree)]

    @property
    def actual_width(self) -> float:
        low, high = self.extent
        return float(self.width or self.default_width * (high - low) / max(1, self.degree - 1))

    def values(self, x: Floats) -> Floats:
        """Those of `formulas`, for all the centres at once."""
        with np.errstate(over="ignore"):
            distances = (x - np.array(self.centres)[:, None]) / self.actual_width
        return np.vstack([np.ones(len(x)), evaluate(self.shape(X), distances)])

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        low, high = self.extent
        return {
            "width": (Message("Width"), self.actual_width),
            "span_from": (Message("Centres from"), low),
            "span_to": (Message("Centres to"), high),
        }

    def formulas(self) -> list[tuple[str, Expression]]:
        return [("1", 1.0)] + [
            (f"μ = {centre:.6g}", self.shape(apply("/", apply("-", X, centre), self.actual_width)))
            for centre in self.centres
        ]


@dataclass(frozen=True)
class Gaussian(LocalBasis):
    """exp(−(x − μⱼ)² / 2s²)."""

    name = "gaussian"
    title = Message("Gaussian basis")
    outline = "w₀ + Σ wⱼ exp(−(x − μⱼ)²/2s²)"
    default_width = 1.0

    def shape(self, distance: Expression) -> Expression:
        return apply("exp", apply("*", -0.5, apply("^", distance, 2.0)))


@dataclass(frozen=True)
class Sigmoid(LocalBasis):
    """1 / (1 + exp(−(x − μⱼ)/s))."""

    name = "sigmoid"
    title = Message("Sigmoid basis")
    outline = "w₀ + Σ wⱼ σ((x − μⱼ)/s)"
    default_width = 0.5

    def shape(self, distance: Expression) -> Expression:
        return apply("/", 1.0, apply("+", 1.0, apply("exp", apply("neg", distance))))
