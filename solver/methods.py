"""Five methods. For a basis all solve (A + λI) w = T, and differ in λ and in their view of the noise."""

import math
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import ClassVar, Self

from flint import arb

from solver.messages import InputError, Message
from solver.settings import Auto, Configurable, Slider, Switch

NO_CONSTANT = Message("where the model has no constant term")
RELATIVE_SIGMA = Switch(
    "relative_sigma",
    Message("σ is relative"),
    Message("Use σ only as weights, and estimate the noise from the residuals"),
    False,
    moot=lambda data, _: None if data.has_sigma else Message("without --sigma"),
)
# The book's prior is senseless in real units, so a file turns both of these on.
PENALTY_SWITCHES = (
    Switch(
        "scale_x",
        Message("Scale x to [−1, 1]"),
        Message(
            "Penalise the coefficients of the scaled x, or of your terms each scaled alike. "
            "Those reported are still your own"
        ),
        False,
        for_files=True,
        moot=lambda _, basis: None if basis.scalable else Message("with this basis"),
    ),
    Switch(
        "free_intercept",
        Message("Leave w₀ unpenalised"),
        Message("Do not pull the curve's level towards zero"),
        False,
        for_files=True,
        moot=lambda _, basis: None if basis.has_constant else NO_CONSTANT,
    ),
)
LAMBDA = Slider(
    "lam",
    Message("λ"),
    Message("λ: the price of large coefficients. Ridge adds ½ λ‖w‖² to ½ SSE, and lasso ½ λ Σ|wⱼ|"),
    math.exp(-18),
    name="lambda",
    limits=(-40, 10),
    title=Message("λ  penalty"),
    log_label=Message("ln λ"),
)
_ALPHA = Slider(
    "alpha",
    Message("α"),
    Message("α: the prior's precision; a larger α expects smaller coefficients"),
    5e-3,
    limits=(-30, 10),
    title=Message("α  prior"),
)
_BETA = Slider(
    "beta",
    Message("β"),
    Message("β: the noise's precision, 1/sd²; a larger β trusts the points more"),
    11.1,
    limits=(-6, 14),
    title=Message("β  1/noise²"),
)


def check_positive(name: Message | str, value: float) -> None:
    if not 0 < value < math.inf:
        raise InputError(
            Message("{name} must be a number above zero, not {value}.", name=name, value=value)
        )


@dataclass(frozen=True)
class Method(Configurable):
    """How a curve is picked from a model's family, and what is assumed of the noise."""

    gives_errors: ClassVar[bool] = True  # False for a point estimate, whose errors are not shown.
    band_covers_curve: ClassVar[bool] = False  # Whether the band adds φᵀSφ to the noise.

    @property
    def penalty(self) -> float:
        """λ."""
        return 0.0

    def variance(self, sse: arb, count: int, freedom: arb, has_sigma: bool) -> arb | None:
        """The noise variance where σ = 1. Times (A + λI)⁻¹, it is the covariance of w."""
        return None

    def knows_noise(self, has_sigma: bool) -> bool:
        """Whether that variance was given, rather than estimated from the residuals."""
        return self.trusts_sigma(has_sigma)

    def trusts_sigma(self, has_sigma: bool) -> bool:
        """Whether each point's σ is taken for its sd."""
        return False

    def as_chosen(self, auto: Auto) -> Self:
        """This method, given that the settings in `auto` were chosen from the points."""
        return self


@dataclass(frozen=True)
class LeastSquares(Method):
    """Minimises the sum of squares (PRML 1.2). A given σ is absolute unless `relative_sigma`."""

    name = "least-squares"
    title = Message("Least squares")
    band_covers_curve = True
    settings = (RELATIVE_SIGMA,)

    relative_sigma: bool = False

    def variance(self, sse: arb, count: int, freedom: arb, has_sigma: bool) -> arb | None:
        if self.knows_noise(has_sigma):
            return arb(1)
        return sse / freedom if freedom > 0 else None

    def trusts_sigma(self, has_sigma: bool) -> bool:
        return has_sigma and not self.relative_sigma


@dataclass(frozen=True)
class MaximumLikelihood(Method):
    """Least squares, with 1/β = SSE/N (PRML 1.63)."""

    name = "ml"
    title = Message("Maximum likelihood")

    def variance(self, sse: arb, count: int, freedom: arb, has_sigma: bool) -> arb | None:
        return sse / count if freedom > 0 else None


@dataclass(frozen=True)
class Penalised(Method):
    """`scale_x` penalises the coefficients of x mapped to [−1, 1]; `free_intercept` spares w₀."""

    _: KW_ONLY
    scale_x: bool = False
    free_intercept: bool = False


@dataclass(frozen=True)
class WithLambda(Penalised):
    """A point estimate, whose penalty has the weight λ."""

    gives_errors = False
    settings = (LAMBDA, *PENALTY_SWITCHES)

    lam: float

    def __post_init__(self) -> None:
        if not 0 <= self.lam < math.inf:
            raise InputError(Message("λ must be zero or more, not {value}.", value=self.lam))

    @property
    def penalty(self) -> float:
        return float(self.lam)


@dataclass(frozen=True)
class Ridge(WithLambda):
    """Minimises ½ SSE + ½ λ‖w‖² (PRML 1.4)."""

    name = "ridge"
    title = Message("Ridge")


@dataclass(frozen=True)
class WithPrior(Penalised):
    """The prior N(0, α⁻¹I) and noise of precision β (PRML 1.65)."""

    settings = (_ALPHA, _BETA, *PENALTY_SWITCHES)

    alpha: float
    beta: float
    # Whether β was tuned to the points being fitted, so that intervals must allow for its error.
    beta_estimated: bool = field(default=False, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_positive("α", self.alpha)
        check_positive("β", self.beta)
        if not 0 < self.penalty < math.inf:
            raise InputError(Message("α and β are too far apart: α/β is beyond 1e±308."))

    @property
    def penalty(self) -> float:
        return float(self.alpha) / float(self.beta)

    def variance(self, sse: arb, count: int, freedom: arb, has_sigma: bool) -> arb | None:
        return 1 / arb(float(self.beta))

    def knows_noise(self, has_sigma: bool) -> bool:
        return not self.beta_estimated

    def as_chosen(self, auto: Auto) -> Self:
        return replace(self, beta_estimated="beta" in auto)

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        return {"lambda": (Message("λ = α/β"), self.penalty)}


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
