"""A Gaussian process with a squared-exponential kernel (PRML 6.4)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from flint import arb

from solver.data.dataset import BLOCK, Dataset
from solver.equation import Equation, unbroken
from solver.expression import X, apply
from solver.fit import DRAWING, PRIOR_NOTE, Fit, Statistic
from solver.forms import Form, Parameter, Style, U
from solver.messages import InputError, Message
from solver.methods import Method, check_positive
from solver.model import Choice, CurveModel, Near
from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.numerics.precision import precision
from solver.program import Program, Y, balanced_sum, plus
from solver.settings import Auto, Slider, Switch
from solver.smooth.kernel import HEIGHT, PER_LENGTH, Bumps, Decomposition
from solver.smooth.process_evidence import most_evident

MOST_POINTS = 2000
_FEW_POINTS = 20  # Up to this many, Auto keeps choosing while a point is dragged.
_SPARE_DRAWS = 509  # For the bumps that reach no point.
_SLIDERS = (
    Slider(
        "length",
        Message("Length"),
        Message("ℓ: how far apart two x must be for the curve to differ, in the units of x"),
        limits=(-6, 3),
    ),
    Slider(
        "signal_sd",
        Message("Signal sd"),
        Message("How far the curve strays from its level, before any point is seen"),
        limits=(-5, 5),
    ),
    Slider(
        "noise_sd",
        Message("Noise sd"),
        Message("The sd of a reading about the curve; with σ, the factor on each σ"),
        limits=(-8, 2),
        title=Message("Model noise"),  # The sample's controls have a noise sd too.
    ),
)


@dataclass(frozen=True)
class Posterior(Method):
    """The distribution of a process, given the points (PRML 6.66, 6.67)."""

    name = "posterior"
    title = Message("Bayesian posterior")
    band_covers_curve = True

    # Whether the noise was tuned to the points being fitted, so that intervals allow for its error.
    noise_estimated: bool = field(default=False, kw_only=True, compare=False, repr=False)

    def knows_noise(self, has_sigma: bool) -> bool:
        return not self.noise_estimated

    def as_chosen(self, auto: Auto) -> Self:
        return replace(self, noise_estimated="noise_sd" in auto)


@dataclass(frozen=True)
class GaussianProcess(CurveModel):
    """A prior over curves, with covariance k(x, x′) = signal_sd² exp(−(x − x′)²/2 length²).

    Each of the first three arguments that is None is chosen for the greatest evidence (PRML 6.69).

    Args:
        length: In the units of x.
        signal_sd: In the units of t.
        noise_sd: The sd of a reading. With σ, that of point n is noise_sd σₙ.
        zero_mean: Whether the prior is about zero, as in the book, and not about the mean of t.
        span: The range of x, which sets the length where the points cannot.
    """

    name = "gaussian-process"
    title = Message("Gaussian process")
    outline = "k(x, x′) = s² exp(−(x − x′)²/2ℓ²)"
    methods = (Posterior,)
    settings = (
        *_SLIDERS,
        Switch(
            "zero_mean",
            Message("Prior mean is zero"),
            Message("Far from the points, return to zero and not to their mean"),
            False,
        ),
    )

    length: float | None = None
    signal_sd: float | None = None
    noise_sd: float | None = None
    zero_mean: bool = field(default=False, kw_only=True)
    span: Span = field(default=(0.0, 1.0), kw_only=True)

    def __post_init__(self) -> None:
        for slider in _SLIDERS:
            if (value := getattr(self, slider.key)) is not None:
                check_positive(slider.label, value)

    def laid_out(self, span: Span) -> Self:
        return replace(self, span=span)

    def fit(self, data: Dataset, method: Method, near: Near = None) -> "ProcessFit":
        choice = self.choose(data, method, Auto())
        return ProcessFit(data, choice.basis, choice.method if self.noise_sd is None else method)

    def choose(self, data: Dataset, method: Method, auto: Auto) -> Choice[Self]:
        if len(data) > MOST_POINTS:
            raise InputError(
                Message(
                    "A Gaussian process takes at most {most:,} points, since its work can grow with "
                    "the cube of their number, and there are {count:,}. Choose another model.",
                    most=MOST_POINTS,
                    count=len(data),
                )
            )
        given = [None if each.key in auto else getattr(self, each.key) for each in _SLIDERS]
        if None not in given:
            return Choice(self, method)
        (length, signal, noise), level, notes = given, self.level(data), []
        if len(data) < 3 or data.x_span[0] == data.x_span[1]:
            length = length or (self.span[1] - self.span[0] or 1.0) / 5
        if len(data) < 3:
            signal = signal or float(np.abs(data.t).max(initial=0.0)) or 1.0
            noise = noise or (1.0 if data.has_sigma else signal / 10)
            if len(data):
                notes.append(
                    Message("Auto needs three points, so these settings are only a guess.")
                )
        else:
            best = data.memo(
                ("most evident process", level, length, signal, noise),
                lambda: most_evident(data.points, level, length, signal, noise),
            )
            length, signal, noise = best.length, best.signal_sd, best.noise_sd
            method = method.as_chosen(Auto(noise_sd=given[-1] is None))
        chosen = replace(self, length=length, signal_sd=signal, noise_sd=noise)
        return Choice(chosen, method, tuple(notes))

    def level(self, data: Dataset) -> float:
        """The prior's mean."""
        if self.zero_mean or not len(data):
            return 0.0
        weights = None if data.sigma is None else (data.sigma.min() / data.sigma) ** 2
        return float(np.clip(np.average(data.t, weights=weights), *data.t_span))


class ProcessFit(Fit):
    """The mean m + k(x)ᵀC⁻¹(t − m), and the variance k(x, x) − k(x)ᵀC⁻¹k(x) about it."""

    def __init__(self, data: Dataset, model: GaussianProcess, method: Method) -> None:
        super().__init__(data, model, method)
        length, signal, noise, level = (
            model.length,
            model.signal_sd,
            model.noise_sd,
            model.level(data),
        )
        assert length and signal and noise
        self._length, self._signal, self._noise = length, signal, noise
        # One is kept, for the sliders of the signal and the noise.
        kept: dict[object, Decomposition] = data.memo("process", dict)
        parts = kept.get((length, level)) or Decomposition(
            data.points, level, Bumps(data.x, length)
        )
        kept.clear()
        self._parts = kept[length, level] = parts
        share = noise * parts.least_sigma / signal
        if not 1e-12 < share < 1e100:
            raise InputError(Message("The noise sd and the signal sd are too far apart."))
        self._ratio = share * share
        self._weights = parts.weights(self._ratio)
        self._kept = self._ratio / (parts.sizes**2 + self._ratio)  # Of the prior's variance.

    def list_parameters(self) -> list[Parameter]:
        return [
            Parameter("length", self._length),
            Parameter("signal_sd", self._signal),
            Parameter("noise_sd", self._noise),
            Parameter("mean", self._parts.level),
        ]

    @property
    def warm_start(self) -> dict[str, float] | None:
        return self.parameter_values if len(self.data) > _FEW_POINTS else None

    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        blocks = np.array_split(x, len(x) // BLOCK + 1)
        return np.concatenate([self._parts.curve(block, self._weights) for block in blocks])

    def _conditioned(self, rows: Floats) -> Floats:
        """Times the symmetric root of the weights' posterior covariance, over the signal's."""
        directions = self._parts.directions
        return np.asarray(rows - (rows @ directions.T * (1 - np.sqrt(self._kept))) @ directions)

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        """The covariance is exact where one x is within reach of the points, and every variance is."""
        rows = self._parts.bumps.values(x)
        rows[:, :-1] = self._conditioned(rows[:, :-1])
        return rows * (self._signal / self._noise)

    @property
    def draws_needed(self) -> int:
        return _SPARE_DRAWS + len(self._parts.bumps)

    def sample_curves(self, x: Floats, draws: Floats) -> Floats:
        """A curve from the posterior for each column of `draws_needed` standard normal `draws`."""
        bumps = self._parts.bumps
        band = bumps.band(x)
        near = self._conditioned(draws[_SPARE_DRAWS : self.draws_needed].T).T
        spare = (band.numbers % _SPARE_DRAWS).astype(np.int64)
        rows = np.where(band.columns < len(bumps), _SPARE_DRAWS + band.columns, spare)
        weights = np.concatenate([draws[:_SPARE_DRAWS], near])[rows]
        spread: Floats = np.einsum("ij,ijk->ik", band.values, weights)
        return self.curve(x)[:, None] + self._signal * spread

    def program(self, style: Style) -> Program:
        bumps, weights = self._parts.bumps, self._weights * HEIGHT
        matter = np.abs(weights) > 1e-17 * np.abs(weights).max(initial=0.0)
        width = -(PER_LENGTH**2.0)
        terms = [
            apply("*", weight, apply("exp", apply("/", apply("^", plus(U, -j), 2.0), width)))
            for weight, j in zip(
                weights[matter].tolist(), bumps.numbers[matter].tolist(), strict=True
            )
        ]
        if not terms:
            return ((Y.name, self._parts.level),)
        place = apply("/", plus(X, -bumps.origin), bumps.spacing)
        return (U.name, place), (Y.name, plus(balanced_sum(terms), self._parts.level))

    def form(self, name: str, span: Span, style: Style) -> Form:
        if name != "powers":
            return super().form(name, span, style)
        return Form(name, Message("Sum of Gaussians"), "a sum of Gaussians", self.program(style))

    def equation(self) -> Equation | None:
        return Equation(("y", "=", "mean", unbroken("+ k(x)ᵀC⁻¹(t − mean)")))

    @lazy
    def variance(self) -> arb | None:
        with precision(128):
            return arb(self._noise) ** 2

    @lazy
    def freedom(self) -> arb:
        return arb(len(self.data) - len(self._kept) + float(self._kept.sum()))

    @lazy
    def log_evidence(self) -> float | None:
        """PRML 6.69."""
        parts = self._parts
        sd = np.array([self._noise * parts.least_sigma / parts.unit])
        with np.errstate(all="ignore"):
            value = float(parts.log_evidence(np.array([self._ratio]), sd * sd)[0])
        return value if len(self.data) and math.isfinite(value) else None

    def own_statistics(self) -> Iterator[Statistic]:
        yield Statistic(
            "log_evidence",
            Message("ln evidence"),
            Message(
                "How probable the data is with this length, signal and noise; higher is better"
            ),
            self.log_evidence,
        )
        yield self.effective_count()

    def notes(self) -> Iterator[Message]:
        if not len(self.data):
            yield PRIOR_NOTE
        elif self.noise is None:
            yield Message(
                "The evidence is greatest with no noise, so the curve hits every point and has no "
                "intervals. Set the noise sd if you know it."
            )
        yield from super().notes()
