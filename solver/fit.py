"""What every kind of fit gives. Intervals, the diagnosis and the exports know only this."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from flint import arb
from numpy.typing import ArrayLike

from solver import forms
from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.equation import Equation, rounded_equation
from solver.formatting import shown, shown_near_one
from solver.forms import Form, Parameter, Style
from solver.messages import InputError, Message
from solver.methods import Method
from solver.numerics.arrays import Floats, Rows, Span, run_starts
from solver.numerics.cache import lazy
from solver.numerics.precision import precision, square_root
from solver.program import Program, inlined
from solver.rules import Rule
from solver.settings import Configurable

DRAWING = 1e-9  # A tolerance far below a pixel.
_MANY_X = 256  # Beyond this many x, predictions give up their last two or three digits for speed.
_MOST_SIGMAS = 50_000  # Of more points than this, σ is interpolated from a sample.
PRIOR_NOTE = Message(
    "With no points, the band shows the prior: what the model expects before any data."
)


class Noise(NamedTuple):
    sd: float  # Of a reading with σ = 1.
    freedom: float  # Infinite where the sd was given, not estimated.


class Squares(NamedTuple):
    """Sums over the points, as balls because they may lie beyond float64."""

    sse: arb  # Σ ((t − y)/σ)²
    spread: arb  # The same about the mean, or about zero where the fit is not `centred`.
    weight: arb  # Σ 1/σ²


@dataclass(frozen=True)
class Statistic:
    key: str
    label: Message
    meaning: Message
    value: float | None  # None where it is undefined.

    def text(self, digits: int) -> str:
        """An R² just under 1 keeps the digits that set it apart."""
        return (shown_near_one if self.key == "r_squared" else shown)(self.value, digits)


class Fit(ABC):
    """A curve fitted to data. Call it to get y at any x.

    Each statistic is worked out on first use. One that is undefined, or that the method does not
    give, is None. A new kind of fit writes the four abstract methods, and overrides what it can
    work out faster or defines otherwise.
    """

    rule: Rule | None = None  # The weighting rule that gave `data` its σ.

    def __init__(self, data: Dataset, model: Configurable, method: Method) -> None:
        self.data, self.model, self.method = data, model, method

    def __repr__(self) -> str:
        return f"<Fit of {len(self.data)} points by {self.method}: {self.coefficients}>"

    @abstractmethod
    def list_parameters(self) -> list[Parameter]:
        """The fitted numbers in order, each with its standard error."""

    @abstractmethod
    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        """y(x), right to `tolerance` times its own size or that of t. Zero asks for every digit."""

    @abstractmethod
    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        """A row z(x) for each x, with z(x)·z(x′) the curve's covariance over the noise variance.

        So the curve's sd is noise_sd |z(x)|, and a point's leverage is |z(x)|²/σ². With J = QR the
        weighted Jacobian, z(x) = R⁻ᵀ∇y(x).
        """

    @abstractmethod
    def program(self, style: Style) -> Program:
        """The steps that compute the curve from its own parameters, for exports to write."""

    # Parameters

    @lazy
    def parameters(self) -> dict[str, Parameter]:
        """By name, each with `value` and `std_error`."""
        return {each.name: each for each in self.list_parameters()}

    @property
    def parameter_values(self) -> dict[str, float]:
        """By name, as `near` takes them."""
        return {name: each.value for name, each in self.parameters.items()}

    @property
    def warm_start(self) -> dict[str, float] | None:
        """The `near` for a quick refit while a point is dragged; None where a full fit is as quick.

        An automatic setting that it names is held at that value meanwhile.
        """
        return None

    @property
    def derived(self) -> dict[str, Parameter]:
        """Values that follow from the parameters, such as a half-life."""
        return {}

    @lazy
    def coefficients(self) -> Floats:
        """The parameters' values as an array."""
        return np.array([each.value for each in self.parameters.values()])

    @lazy
    def std_errors(self) -> Floats | None:
        """Their standard errors, with NaN for any that has none; None if none has."""
        errors = np.array([each.std_error for each in self.parameters.values()], np.float64)
        return None if np.isnan(errors).all() else errors

    @lazy
    def covariance(self) -> Floats | None:
        return None

    # The curve

    def __call__(self, x: ArrayLike) -> Floats:
        return self.predict(x).mean[()]

    def predict(self, x: ArrayLike, tolerance: float | None = None) -> "Prediction":
        """The curve and its sd at each finite x. `tolerance` is that of `curve`."""
        xs = np.array(x, dtype=np.float64)
        if not np.isfinite(xs).all():
            raise InputError(Message("A prediction needs a finite x."))
        if tolerance is None:
            tolerance = 0.0 if xs.size <= _MANY_X else 1e-13
        return Prediction(self, xs, tolerance)

    def spread(self, x: Floats, tolerance: float) -> Floats:
        """|z(x)|: the curve's sd at each x, over that of the noise."""
        lengths = np.empty(len(x))
        for start in range(0, len(x), 8 * BLOCK):
            block = slice(start, start + 8 * BLOCK)
            rows = self.orthonormal(x[block], tolerance)
            with np.errstate(all="ignore"):
                squares = np.einsum("ij,ij->i", rows, rows)
                lengths[block], extreme = (
                    np.sqrt(squares),
                    ~((squares > 1e-290) & (squares < 1e290)),
                )
                lengths[block][extreme] = np.hypot.reduce(rows[extreme], axis=1, initial=0.0)
        return lengths

    @property
    def form_names(self) -> list[str]:
        """The forms in which the curve can be written, the plainest first."""
        return ["powers", "chebyshev"]

    def form(self, name: str, span: Span, style: Style) -> Form:
        """The program of one of `form_names`, for x within `span`."""
        if name == "powers":
            return forms.raw_form(self.program(style))
        return forms.interpolated_form(lambda x: self.curve(x, 0.0), span, style)

    def equation(self) -> Equation | None:
        """Rounded so that, copied by eye, it is the curve to within a tenth of the residual sd.

        None where no number of digits would do.
        """
        return rounded_equation(inlined(self.program(forms.READABLE)), self.data, self.residual_sd)

    # Noise

    @property
    def unique(self) -> bool:
        """Whether the data and the method decide every parameter."""
        return True

    @lazy
    def variance(self) -> arb | None:
        """That of the noise which the method assumes, for a point with σ = 1."""
        if not self.unique:
            return None
        sse, freedom = self.squares.sse, self.freedom
        with precision(128):
            return self.method.variance(sse, len(self.data), freedom, self.data.has_sigma)

    @property
    def noise_sd(self) -> float | None:
        return square_root(self.variance)

    @lazy
    def noise(self) -> Noise | None:
        """The noise that intervals allow for. An estimate is SSE/(N − γ), whatever the band shows."""
        if self.noise_sd is None:
            return None
        if self.method.knows_noise(self.data.has_sigma):
            return Noise(self.noise_sd, math.inf)
        sd, freedom = self.residual_sd, self.degrees_of_freedom
        return None if sd is None or freedom < 1 else Noise(sd / self.typical_sigma, freedom)

    def reading_sigma(self, x: Floats) -> Floats | float:
        """The σ of a new reading at each x, on the scale of the points' own.

        It follows the weighting rule. That of a σ column is linear between the points and level
        beyond them, and replicates give their root mean square.
        """
        if self.rule:
            return self.rule.sigma(x if self.rule.variable == "x" else self.curve(x))
        data = self.data
        if not data.has_sigma or not len(data):
            return 1.0
        return np.interp(x, *data.memo("sigma by x", lambda: _sigma_by_x(data)))

    @property
    def band_is_of_curve(self) -> bool:
        """Whether the band leaves out a new reading's noise, which a σ column does not tell."""
        return self.data.has_sigma and not self.rule

    @property
    def error_bar_scale(self) -> float:
        """The factor that turns a point's σ into its sd under this fit: 1 where σ is absolute."""
        return self.noise.sd if self.noise and self.data.has_sigma else 1.0

    @lazy
    def typical_sigma(self) -> float:
        """The one σ that would give the points the same total weight."""
        weight = self.squares.weight
        with precision(64):
            return square_root(len(self.data) / weight) or 1.0

    # Goodness of fit

    @lazy
    def squares(self) -> Squares:
        low, high = self.data.t_span
        level, unit = (low / 2 + high / 2) * self.centred, max(-low, high) or 1.0
        sample, sums = self.data.sample(256).sigma, np.zeros(4)
        least = 1.0 if sample is None or not len(sample) else float(sample.min())
        for x, t, sigma in self.data.blocks(8 * BLOCK):
            weights = np.ones(len(x)) if sigma is None else least / sigma
            misses, offsets = (t - self.curve(x)) / unit * weights, (t - level) / unit * weights
            sums += misses @ misses, offsets @ offsets, offsets @ weights, weights @ weights
        sse, about_level, total, weight = sums.tolist()
        spread = max(about_level - self.centred * total * total / (weight or 1.0), 0.0)
        with precision(128):
            scale = (arb(unit) / least) ** 2
            return Squares(sse * scale, spread * scale, weight / arb(least) ** 2)

    @lazy
    def freedom(self) -> arb:
        """N − γ, where γ counts the parameters that the data decides."""
        return arb(
            max(0, len(self.data) - sum(not each.fixed for each in self.parameters.values()))
        )

    @property
    def centred(self) -> bool:
        """Whether R² compares the curve with the mean, and not with zero."""
        return True

    @property
    def sse(self) -> float:
        return float(self.squares.sse)

    @property
    def chi_squared(self) -> float | None:
        return self.sse if self.data.has_sigma and not self.rule and len(self.data) else None

    @property
    def e_rms(self) -> float | None:
        """√(SSE / Σσ⁻²), in the units of t."""
        sse, _, weight = self.squares
        with precision(128):
            return square_root(sse / weight) if len(self.data) else None

    @property
    def degrees_of_freedom(self) -> float:
        return float(self.freedom)

    @property
    def effective_parameters(self) -> float:
        """γ (PRML 3.91)."""
        freedom = self.freedom
        with precision(128):
            return float(len(self.data) - freedom)

    @property
    def residual_sd(self) -> float | None:
        """E_RMS √(N/(N − γ))."""
        (sse, _, weight), freedom = self.squares, self.freedom
        with precision(128):
            return square_root(sse / weight * len(self.data) / freedom) if freedom > 0 else None

    @property
    def r_squared(self) -> float | None:
        sse, spread, _ = self.squares
        if not spread > 0:
            return None
        with precision(128):
            share = (1 - sse / spread).mid()
            return float(share) if abs(share) > 2.0**-60 else 0.0

    def blocks(self, length: int) -> Iterator[Points]:
        """The fitted points, in whatever order the curve is evaluated soonest."""
        return self.data.blocks(length)

    def held_out(self, points: Points) -> Floats:
        """r/(1 − h): each fitted point's residual under the fit to all others, or NaN."""
        lengths = self.spread(points.x, 1e-12)
        slack = 1 - np.square(lengths if points.sigma is None else lengths / points.sigma)
        return (points.t - self.curve(points.x)) / np.where(slack > 1e-10, slack, np.nan)

    @lazy
    def loo_rms(self) -> float | None:
        """The leave-one-out error. It takes a pass over the points."""
        total, unit = 0.0, self.e_rms or 1.0
        for points in self.blocks(2 * BLOCK):
            held_out = self.held_out(points)
            if points.sigma is not None:
                held_out *= self.typical_sigma / points.sigma
            with np.errstate(over="ignore"):
                held_out /= unit
                total += float(np.square(held_out).sum())
        defined = len(self.data) and math.isfinite(total)
        return unit * math.sqrt(total / len(self.data)) if defined else None

    @lazy
    def max_residual(self) -> float | None:
        """The largest |t − y|, whatever the point's weight. It takes a pass over the points."""
        with np.errstate(all="ignore"):
            sizes = [np.abs(t - self.curve(x)).max() for x, t, _ in self.blocks(8 * BLOCK)]
        largest = float(np.max(sizes)) if sizes else math.nan
        return largest if math.isfinite(largest) else None

    @lazy
    def log_likelihood(self) -> float | None:
        """At the best noise level; at the given σ where the method takes those as absolute."""
        sse, count = self.squares.sse, len(self.data)
        if self.method.trusts_sigma(self.data.has_sigma):
            misfit = float(sse)
        elif sse > 0:
            with precision(128):
                misfit = count * (1 + float((sse / count).log()))
        else:
            return None
        return -(misfit + count * math.log(math.tau)) / 2 - self.data.log_sigma

    @property
    def aic(self) -> float | None:
        """2γ − 2 ln L."""
        return self._criterion(2.0)

    @property
    def bic(self) -> float | None:
        """γ ln N − 2 ln L."""
        return self._criterion(math.log(max(1, len(self.data))))

    def _criterion(self, price: float) -> float | None:
        likelihood = self.log_likelihood
        return None if likelihood is None else price * self.effective_parameters - 2 * likelihood

    # What only some kinds of fit have

    @property
    def set_aside(self) -> Rows:
        """The rows that the method gave no weight. They are excluded in `data`."""
        return np.empty(0, np.int64)

    @property
    def lam(self) -> float | None:
        """The penalty λ."""
        return getattr(self.method, "lam", None)

    @property
    def alpha(self) -> float | None:
        """The prior's precision."""
        return None

    @property
    def beta(self) -> float | None:
        """The noise's precision, given or estimated."""
        return None

    @lazy
    def log_evidence(self) -> float | None:
        return None

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        """What exports state of the model, with anything that the fit itself decided."""
        return self.model.stated()

    def effective_count(self) -> Statistic:
        """γ, for `own_statistics` where there is a penalty or a prior."""
        return Statistic(
            "effective_parameters",
            Message("Effective parameters"),
            Message("γ: how many coefficients the data, and not the penalty, decides"),
            self.effective_parameters,
        )

    def own_statistics(self) -> Iterator[Statistic]:
        """Figures to show beside those that every fit has."""
        return iter(())

    def notes(self) -> Iterator[Message]:
        """What the user should know about this fit. None of it takes a pass over the points."""
        freedom = self.degrees_of_freedom if self.method.trusts_sigma(self.data.has_sigma) else 0
        if freedom and self.sse / freedom > max(2, 1 + 5 * (2 / freedom) ** 0.5):
            yield Message(
                "The points scatter {times} times more than σ says, so the errors are too small. "
                "Improve the model, or take σ as relative.",
                times=shown((self.sse / freedom) ** 0.5, 2),
            )
        if self.band_is_of_curve and self.noise_sd is not None:
            yield Message("The band is that of the curve alone, without a new reading's σ.")


def _sigma_by_x(data: Dataset) -> tuple[Floats, Floats]:
    x, _, sigma = data.sample(_MOST_SIGMAS)
    assert sigma is not None
    order = np.argsort(x)
    x, sigma = x[order], sigma[order]
    starts = run_starts(x)
    return x[starts], np.hypot.reduceat(sigma, starts) / np.sqrt(np.diff(starts, append=len(x)))


@dataclass(frozen=True)
class Prediction:
    """The predictive distribution at some x (PRML 1.69 to 1.71).

    Each array is worked out on first use. A spread that the method does not give is None.
    """

    fit: Fit
    x: Floats
    tolerance: float

    @lazy
    def mean(self) -> Floats:
        return self.fit.curve(self.x.ravel(), self.tolerance).reshape(self.x.shape)

    @lazy
    def curve_sd(self) -> Floats | None:
        """How uncertain the curve itself is."""
        noise = self.fit.noise_sd
        if noise is None:
            return None
        with np.errstate(all="ignore"):
            return noise * self.fit.spread(self.x.ravel(), self.tolerance).reshape(self.x.shape)

    @lazy
    def sd(self) -> Floats | None:
        """The method's band: that of a new point or, where σ was given, of the curve alone."""
        noise = self.fit.noise_sd
        if noise is None or self.fit.band_is_of_curve:
            return self.curve_sd
        own: Floats = np.full(self.x.size, noise * self.fit.reading_sigma(self.x.ravel()))
        if self.fit.method.band_covers_curve and self.curve_sd is not None:
            return np.hypot(self.curve_sd, own.reshape(self.x.shape))
        return own.reshape(self.x.shape)
