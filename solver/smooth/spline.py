"""A smoothing spline, for a curve that has no formula."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from flint import arb

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.equation import Equation
from solver.fit import DRAWING, Fit, Noise, Squares, Statistic
from solver.formatting import exact, shown_within
from solver.forms import Form, Parameter, Style
from solver.messages import InputError, Message
from solver.methods import Method, check_positive
from solver.model import Choice, CurveModel, Near
from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.numerics.precision import precision
from solver.program import Program
from solver.settings import Auto, Slider, Switch
from solver.smooth.cells import Cells, reduced
from solver.smooth.pieces import FOUR, Pieces, cubics_of
from solver.smooth.smoother import FEWEST_PIECES, Ladder, Penalised, Solved, climbed

_SMOOTHNESS = Slider(
    "smoothness",
    Message("Smoothness"),
    Message("About the share of the range of x over which the spline averages; 1 gives a line"),
    limits=(-8, 1),
)
_MONOTONE = Switch(
    "monotone",
    Message("Monotone"),
    Message("Let the spline only rise, or only fall, as the points do on the whole"),
    False,
)


@dataclass(frozen=True)
class Spline(CurveModel):
    """Cubic pieces that minimise SSE/Σσ⁻² + smoothness⁴ ∫y″², with x scaled to run from 0 to 1.

    The knots lie at quantiles of x. Beyond the points the curve goes straight on.

    Args:
        smoothness: Above zero, and free of units. None takes that of the greatest evidence.
        monotone: Whether the curve may only go the way of the straight line through the points.
    """

    name = "spline"
    title = Message("Spline")
    outline = Message("Cubic pieces, joined smoothly")
    settings = (_SMOOTHNESS, _MONOTONE)

    smoothness: float | None = None
    monotone: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        if self.smoothness is not None:
            check_positive(_SMOOTHNESS.label, self.smoothness)

    def fit(self, data: Dataset, method: Method, near: Near = None) -> "SplineFit":
        model = self.choose(data, method, Auto()).basis
        assert model.smoothness
        if near and "pieces" in near:
            spline: Penalised = Solved(_cells(data), int(near["pieces"]), model.smoothness)
        else:
            spline = _ladder(data, method).at(model.smoothness)
        return SplineFit(data, model, method, spline)

    def choose(self, data: Dataset, method: Method, auto: Auto) -> Choice[Self]:
        if self.smoothness is not None and _SMOOTHNESS.key not in auto:
            return Choice(self, method)
        return Choice(replace(self, smoothness=_ladder(data, method).smoothness), method)


def suggested(data: Dataset, method: Method) -> "SplineFit | None":
    """The Auto spline, monotone unless that misses the points by more than chance would.

    None where it leaves the noise so few degrees of freedom that its SSE would flatter it.
    """
    free, held = (Spline(monotone=on).fit(data, method) for on in (False, True))
    if free.degrees_of_freedom < max(8, len(data) / 3):
        return None
    # Holding the curve level costs about one noise variance for each parameter that it loses.
    lost = max(free.effective_parameters - held.effective_parameters, 0.0)
    chance = (lost + 3 * math.sqrt(2 * lost) + 4) / free.degrees_of_freedom
    return held if held.sse <= free.sse * (1 + chance) else free


def _cells(data: Dataset) -> Cells:
    low, high = data.x_span
    if not low < high:
        raise InputError(Message("A spline needs points at two or more distinct x."))
    if not 1e-290 < high - low < math.inf:
        raise InputError(Message("The range of x is too wide or too narrow for a spline."))
    return reduced(data)


def _ladder(data: Dataset, method: Method) -> Ladder:
    """All that takes a pass over the points, kept for the slider and the switch."""
    absolute = method.trusts_sigma(data.has_sigma)
    return data.memo(("spline", absolute), lambda: climbed(_cells(data), absolute))


class SplineFit(Fit):
    """Its errors are those of the posterior, for which the penalty is the prior.

    A monotone fit keeps the errors of the free one, which are if anything too wide.
    """

    model: Spline

    def __init__(self, data: Dataset, model: Spline, method: Method, smoother: Penalised) -> None:
        super().__init__(data, model, method)
        assert model.smoothness
        self._smoother = smoother
        self._cells, self._knots = cells, knots = smoother.cells, smoother.knots
        self._lam = lam = smoother.penalty(model.smoothness)
        weights, used = smoother.coefficients(lam), smoother.effective_parameters(lam)
        self._direction = model.monotone * (1 if smoother.rises else -1)
        self._held = bool((np.diff(weights) * self._direction < 0).any())
        if self._held:
            weights, used = smoother.monotone.solve(lam)
        self._weights, self._used = weights, used
        cubics = cubics_of(weights, knots.first, knots.splines)
        self._pieces = Pieces(knots, cubics * cells.unit, cells.level)

    @property
    def warm_start(self) -> dict[str, float] | None:
        """Where there are more knots to choose among, a drag keeps their number and the smoothness."""
        if len(self._cells.edges) <= 1.5 * FEWEST_PIECES or not self.model.smoothness:
            return None
        return {"pieces": len(self._knots.x) - 1, _SMOOTHNESS.key: self.model.smoothness}

    def list_parameters(self) -> list[Parameter]:
        """The curve at both ends of the points. A single coefficient would tell nothing."""
        low, high = self.data.x_span
        ends = self.predict([low, high])
        errors = [None, None] if ends.curve_sd is None else ends.curve_sd.tolist()
        return [
            Parameter(name, y, error, f"y({exact(x)})", f"y({shown_within(x, (high - low) / 1e3)})")
            for name, x, y, error in zip(
                ("y_first", "y_last"), (low, high), ends.mean.tolist(), errors, strict=True
            )
        ]

    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        return self._pieces(x)

    @lazy
    def _roots(self) -> Floats:
        return self._smoother.root(self._lam)

    def _unseen(self, x: Floats) -> Floats:
        """The sd of the bends that the prior allows before the first point, and after the last."""
        low, high = self.data.x_span
        beyond = np.maximum(np.column_stack([low - x, x - high]), 0.0) / (high - low)
        sds: Floats = beyond * np.sqrt(beyond / (3 * self._lam))
        return sds

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        with np.errstate(all="ignore"):
            first, values = self._knots.values(x)
            design = np.zeros((len(x), len(self._roots)))
            np.put_along_axis(design, first[:, None] + FOUR, values, axis=1)
            return np.hstack([design @ self._roots, self._unseen(x)]) * self._cells.least_sigma

    @lazy
    def _local_covariances(self) -> Floats:
        """Of each four neighbouring coefficients."""
        windows = np.lib.stride_tricks.sliding_window_view(self._roots, 4, axis=0)
        covariances: Floats = windows.transpose(0, 2, 1) @ windows
        return covariances

    def spread(self, x: Floats, tolerance: float) -> Floats:
        with np.errstate(all="ignore"):
            first, values = self._knots.values(x)
            leaning = np.einsum("nij,nj->ni", self._local_covariances[first], values)
            inner = np.sqrt(np.maximum(np.einsum("ni,ni->n", leaning, values), 0.0))
            lengths: Floats = np.hypot(inner, self._unseen(x).sum(axis=1))
            return lengths * self._cells.least_sigma

    def held_out(self, points: Points) -> Floats:
        """Undefined where the curve is held level, since leaving a point out may change where."""
        return np.full(len(points.x), np.nan) if self._held else super().held_out(points)

    @lazy
    def squares(self) -> Squares:
        """Of many points from the cells, which may lose digits where x is extremely bunched."""
        if len(self.data) <= BLOCK:
            return super().squares
        cells, weight = self._cells, self._cells.weight
        mean = cells.rows[:, 0, 0] @ cells.targets[:, 0] / weight
        sse, spread = (
            cells.rest + float(np.square(self._smoother.misses(each)).sum())
            for each in (self._weights, np.full(len(self._weights), mean))
        )
        with precision(128):
            scale = (arb(cells.unit) / cells.least_sigma) ** 2
            return Squares(sse * scale, spread * scale, weight / arb(cells.least_sigma) ** 2)

    @lazy
    def freedom(self) -> arb:
        left = len(self.data) - self._used
        return arb(left if left > 1e-9 else 0.0)

    @lazy
    def noise(self) -> Noise | None:
        """SSE/(N − γ) is too small for a curve that is smoother than the prior expects.

        The smoothest leave only N − 2γ + tr H² to the noise, so intervals go halfway to that.
        """
        plain = super().noise
        if plain is None or math.isinf(plain.freedom):
            return plain
        left = plain.freedom - self._smoother.partly_followed(self._lam) / 2
        return plain._replace(sd=plain.sd * math.sqrt(plain.freedom / left))

    def program(self, style: Style) -> Program:
        return self._pieces.program()

    @property
    def form_names(self) -> list[str]:
        return ["pieces"]

    def form(self, name: str, span: Span, style: Style) -> Form:
        return self._pieces.form(style)

    def equation(self) -> Equation | None:
        return None

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        return {"pieces": (Message("Pieces"), len(self._knots.x) - 1)}

    def own_statistics(self) -> Iterator[Statistic]:
        yield Statistic(
            "effective_parameters",
            Message("Effective parameters"),
            Message("γ: how many coefficients the data, and not the penalty, decides"),
            self.effective_parameters,
        )

    def notes(self) -> Iterator[Message]:
        if self.noise is None and len(self.data) > 2:
            yield Message(
                "The spline all but hits every point, so it has no intervals. Raise the smoothness."
            )
        yield from super().notes()
