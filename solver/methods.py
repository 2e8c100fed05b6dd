"""The five methods. All solve (A + λI) w = T, and differ in λ and in what they say of the noise."""

import math
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from flint import arb

from solver.messages import InputError, Message


@dataclass(frozen=True)
class Method:
    name: ClassVar[str]
    title: ClassVar[Message]
    band_covers_curve: ClassVar[bool] = False  # Whether the band adds φᵀSφ to the noise.

    @property
    def penalty(self) -> float:
        """λ."""
        return 0.0

    def variance(self, sse: arb, count: int, freedom: int, has_sigma: bool) -> arb | None:
        """The noise variance where σ = 1. Times (A + λI)⁻¹, it is the covariance of w."""
        return None

    def knows_noise(self, has_sigma: bool) -> bool:
        """Whether that variance was given, rather than estimated from the residuals."""
        return False


@dataclass(frozen=True)
class LeastSquares(Method):
    """Minimises the sum of squares (PRML 1.2). A given σ is absolute unless `relative_sigma`."""

    name = "least-squares"
    title = Message("Least squares")
    band_covers_curve = True

    relative_sigma: bool = False

    def variance(self, sse: arb, count: int, freedom: int, has_sigma: bool) -> arb | None:
        if self.knows_noise(has_sigma):
            return arb(1)
        return sse / freedom if freedom > 0 else None

    def knows_noise(self, has_sigma: bool) -> bool:
        return has_sigma and not self.relative_sigma


@dataclass(frozen=True)
class MaximumLikelihood(Method):
    """Least squares, with 1/β = SSE/N (PRML 1.63)."""

    name = "ml"
    title = Message("Maximum likelihood")

    def variance(self, sse: arb, count: int, freedom: int, has_sigma: bool) -> arb | None:
        return sse / count


@dataclass(frozen=True)
class Penalised(Method):
    """`scale_x` penalises the coefficients of x mapped to [−1, 1]; `free_intercept` spares w₀."""

    _: KW_ONLY
    scale_x: bool = False
    free_intercept: bool = False


@dataclass(frozen=True)
class Ridge(Penalised):
    """Minimises ½ SSE + ½ λ‖w‖² (PRML 1.4)."""

    name = "ridge"
    title = Message("Ridge")

    lam: float

    def __post_init__(self) -> None:
        if not 0 <= self.lam < math.inf:
            raise InputError(Message("λ must be zero or more, not {value}.", value=self.lam))

    @property
    def penalty(self) -> float:
        return float(self.lam)


@dataclass(frozen=True)
class WithPrior(Penalised):
    """The prior N(0, α⁻¹I) and noise of precision β (PRML 1.65)."""

    alpha: float
    beta: float
    # Whether β was tuned to the points being fitted, so that intervals must allow for its error.
    beta_estimated: bool = field(default=False, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name, value in (("α", self.alpha), ("β", self.beta)):
            if not 0 < value < math.inf:
                raise InputError(
                    Message(
                        "{name} must be a number above zero, not {value}.", name=name, value=value
                    )
                )
        if not 0 < self.penalty < math.inf:
            raise InputError(Message("α and β are too far apart: α/β is beyond 1e±308."))

    @property
    def penalty(self) -> float:
        return float(self.alpha) / float(self.beta)

    def variance(self, sse: arb, count: int, freedom: int, has_sigma: bool) -> arb | None:
        return 1 / arb(float(self.beta))

    def knows_noise(self, has_sigma: bool) -> bool:
        return not self.beta_estimated


@dataclass(frozen=True)
class MAP(WithPrior):
    """The posterior's peak, which is ridge with λ = α/β (PRML 1.67)."""

    name = "map"
    title = Message("MAP")


@dataclass(frozen=True)
class Bayesian(WithPrior):
    """The whole posterior N(w, S), with S⁻¹ = αI + βA (PRML 3.53, 3.54)."""

    name = "bayes"
    title = Message("Bayesian")
    band_covers_curve = True


METHODS: dict[str, type[Method]] = {
    method.name: method for method in (LeastSquares, MaximumLikelihood, Ridge, MAP, Bayesian)
}
