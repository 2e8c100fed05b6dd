"""A robust fit: the curve of the last weighted fit, with errors and statistics of its own."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from flint import arb

from solver.data.columns import Points
from solver.equation import Equation
from solver.fit import DRAWING, Fit, Statistic
from solver.forms import Form, Parameter, Style
from solver.messages import Message
from solver.methods import Method
from solver.numerics.arrays import Floats, Rows, Span
from solver.numerics.cache import lazy
from solver.numerics.precision import precision
from solver.program import Program
from solver.robust.reweighting import Reweighted, residuals_of


class RobustFit(Fit):
    """Its `data` has the points that were set aside excluded, so statistics judge the rest.

    The covariance is Huber's sandwich for noise that is alike at every x:
    K² [Σψ²/(N − γ)] / (mean ψ′)² (JᵀJ)⁻¹, where K allows for few points.
    """

    def __init__(self, method: Method, found: Reweighted) -> None:
        super().__init__(found.rest, found.fit.model, method)
        self._found, self._inner = found, found.fit

    def __getattr__(self, name: str) -> Any:
        """What only the model's own kind of fit has, such as a formula's `text`."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._inner, name)

    @property
    def set_aside(self) -> Rows:
        return self._found.set_aside

    # The curve

    @property
    def warm_start(self) -> dict[str, float] | None:
        return self._inner.warm_start

    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        return self._inner.curve(x, tolerance)

    def program(self, style: Style) -> Program:
        return self._inner.program(style)

    @property
    def form_names(self) -> list[str]:
        return self._inner.form_names

    def form(self, name: str, span: Span, style: Style) -> Form:
        return self._inner.form(name, span, style)

    def equation(self) -> Equation | None:
        return self._inner.equation()

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        return self._inner.stated()

    # Uncertainty

    @lazy
    def _sds(self) -> tuple[float, float]:
        """That of the noise, and what takes its place in the covariance of the weighted fit."""
        points, count, freedom = self.data.sample(40_000), len(self.data), self.degrees_of_freedom
        with np.errstate(all="ignore"):
            residuals = residuals_of(self._inner, points)
            shares = self._found.loss.shares(points, residuals)
            weights, slopes = (1 - shares) ** 2, (1 - shares) * (1 - 5 * shares)
            slope = max(float(slopes.mean()), 0.2)
            few = 1 + (1 - freedom / count) * float(slopes.var()) / slope**2
            unit = float(np.abs(residuals).max()) or 1.0
            plain, bounded = (
                unit * math.sqrt(np.mean(np.square(each / unit)) * count / max(freedom, 1e-9))
                for each in (residuals, residuals * weights)
            )
        # On few points the estimate is rough, and the bisquare never beats its 95% efficiency.
        sandwich = max(few * bounded / slope, plain / math.sqrt(0.95))
        return plain, sandwich * math.sqrt(weights.mean())

    @lazy
    def _widening(self) -> float:
        plain, sandwich = self._sds
        return sandwich / plain if plain else 1.0

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        return self._inner.orthonormal(x, tolerance) * self._widening

    def spread(self, x: Floats, tolerance: float) -> Floats:
        return self._inner.spread(x, tolerance) * self._widening

    def held_out(self, points: Points) -> Floats:
        """With the others' weights as they are."""
        residuals = residuals_of(self._inner, points)
        roots = 1 - self._found.loss.shares(points, residuals)
        sigma = (1.0 if points.sigma is None else points.sigma) / np.maximum(roots, 1e-8)
        return self._inner.held_out(points._replace(sigma=sigma))

    @lazy
    def variance(self) -> arb | None:
        with precision(128):
            return self.squares.sse / self.freedom if self.unique and self.freedom > 0 else None

    @lazy
    def _error_ratio(self) -> float:
        inner = self._inner.noise_sd
        return self._sds[1] / inner if inner else 1.0

    def _corrected(self, parameter: Parameter) -> Parameter:
        error = parameter.std_error
        return (
            parameter if error is None else parameter._replace(std_error=error * self._error_ratio)
        )

    def list_parameters(self) -> list[Parameter]:
        return [self._corrected(each) for each in self._inner.parameters.values()]

    @property
    def derived(self) -> dict[str, Parameter]:
        return {name: self._corrected(each) for name, each in self._inner.derived.items()}

    @lazy
    def covariance(self) -> Floats | None:
        inner = self._inner.covariance
        return None if inner is None else inner * self._error_ratio**2

    # Statistics and notes

    @property
    def unique(self) -> bool:
        return self._inner.unique

    @lazy
    def freedom(self) -> arb:
        return self._inner.freedom

    @property
    def centred(self) -> bool:
        return self._inner.centred

    def own_statistics(self) -> Iterator[Statistic]:
        yield Statistic(
            "set_aside",
            Message("Set aside"),
            Message("How many points have no weight. The other figures are those of the rest"),
            len(self.set_aside),
        )
        yield from self._inner.own_statistics()

    def notes(self) -> Iterator[Message]:
        """Those of the weighted fit, but for any on its σ, which are not the user's."""
        general = set(Fit.notes(self._inner))
        yield from (note for note in self._inner.notes() if note not in general)
        yield from super().notes()
