"""Which model suits the data: the library, the Auto polynomial and the spline, ranked by BIC."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from flint import arb

from solver.data.dataset import Dataset
from solver.diagnosis import first_look
from solver.expression import X, compute
from solver.fit import DRAWING, Fit, Squares
from solver.forms import Parameter, Style
from solver.formula.descent import weighted
from solver.formula.library import NamedModel, library
from solver.formula.result import FormulaFit, squares_with
from solver.formula.samples import Samples, binned
from solver.formula.search import QUICK
from solver.formula.solve import solve_on, squares_fit
from solver.formula.structure import operations_in
from solver.linear.bases.polynomial import Polynomial
from solver.messages import InputError
from solver.methods import LeastSquares, Method
from solver.model import CurveModel
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy
from solver.program import Program
from solver.progress import steps
from solver.settings import Auto
from solver.smooth.spline import suggested

CLEARLY_BETTER = 10.0  # A lead in BIC that stands for odds of about 150 to 1.
_SIMPLER_BETTER = 2.0  # Enough for a model that also has fewer parameters.
_UNBINNED = 4096
_LEAST_FALL = 0.1  # Of a peak's height.


@dataclass(frozen=True)
class Suggestion:
    """`named` is None outside the library. `fit` is from a short search: fit `model` to use it."""

    named: NamedModel | None
    model: CurveModel
    fit: Fit
    auto: Auto = field(default_factory=Auto)  # The settings of `model` that the data chose.
    start: Callable[[], dict[str, float]] = dict  # From which a formula reaches this very curve.

    @property
    def name(self) -> str:
        return self.named.name if self.named else self.model.name

    @lazy
    def bic(self) -> float:
        return comparable_bic(self.fit)


def rank(data: Dataset, method: Method | None = None) -> list[Suggestion]:
    """Every model that fits with no pole or swing among the points, the least BIC first.

    Args:
        data: The points. Beyond 4,096, the SSE comes from narrow bins of all of them.
        method: Least squares, which says whether σ is relative.

    Returns:
        The ranking. Models of several peaks are in it for as long as each further peak helps.
    """
    if len(data.distinct_x(3)) < 3 or data.t_span[0] == data.t_span[1] or not squares_fit(data):
        return []
    chosen = method or LeastSquares()
    return data.memo(("ranking", chosen), lambda: _Ranking(data, chosen).run())


def clearly_better(ranking: list[Suggestion], current: Fit, most: int = 3) -> list[Suggestion]:
    """Those to offer in place of the current fit to the same points.

    A fit that swings would be left out of the ranking, so any that leaves no pattern is better.
    """
    if not ranking:
        return []
    swings = first_look(current).swing is not None
    data, method = ranking[0].fit.data, ranking[0].fit.method
    sse = current.sse if current.data is data else None
    bic, _, parameters = score_of(current.curve, current.effective_parameters, data, method, sse)

    def is_better(each: Suggestion) -> bool:
        simpler = each.fit.effective_parameters <= parameters - 1
        lead = _SIMPLER_BETTER if simpler else CLEARLY_BETTER
        leads = bic is not None and each.bic < bic - lead
        return leads or (swings and not first_look(each.fit).pattern)

    return [*filter(is_better, ranking[:most])]


def comparable_bic(fit: Fit) -> float:
    """The BIC of a least-squares fit, as `score_of` gives it."""
    return _bic(fit.sse, fit.effective_parameters, fit.data, fit.method)


class Score(NamedTuple):
    """None where a figure is undefined."""

    bic: float | None
    rms: float | None
    parameters: float


def score_of(
    curve: Callable[[Floats], Floats],
    parameters: float,
    data: Dataset,
    method: Method,
    sse: float | None = None,
) -> Score:
    """Any curve on the ranking's measure, whatever points and method it was fitted with.

    Args:
        curve: y(x).
        parameters: γ, the number of parameters that were fitted.
        data: The points to judge it on.
        method: As for `rank`.
        sse: Its SSE on `data`, where that is known. Else it takes a pass over the points.

    Returns:
        BIC = γ ln N − 2 ln L and E_RMS. A curve that can pass through every point has no BIC.
    """
    if not len(data) or not squares_fit(data):
        return Score(None, None, parameters)
    if sse is None:
        with np.errstate(all="ignore"):
            blocks = (weighted(each.t - curve(each.x), each) for each in data.blocks())
            sse = sum(float(misses @ misses) for misses in blocks)
    if not math.isfinite(sse):
        return Score(None, None, parameters)
    bic = _bic(sse, parameters, data, method) if parameters <= len(data) - 1 else None
    return Score(bic, math.sqrt(sse / float(squares_with(data, sse).weight)), parameters)


def _bic(sse: float, parameters: float, data: Dataset, method: Method) -> float:
    """The SSE counts as at least what rounding leaves, so that the simpler of exact fits wins."""
    count, weight = len(data), float(squares_with(data, sse).weight)
    sse = max(sse, 1e-24 * weight * max(map(abs, data.t_span)) ** 2, 1e-300)
    misfit = sse if method.trusts_sigma(data.has_sigma) else count * (1 + math.log(sse / count))
    return parameters * math.log(count) + misfit + count * math.log(math.tau) + 2 * data.log_sigma


class _Rescored(Fit):
    """A curve that was fitted to bins of the points, with its SSE on the points themselves."""

    def __init__(self, source: Fit, data: Dataset, sse: float) -> None:
        super().__init__(data, source.model, source.method)
        self._source, self._sse = source, sse

    def list_parameters(self) -> list[Parameter]:
        return [each._replace(std_error=None) for each in self._source.parameters.values()]

    def curve(self, x: Floats, tolerance: float = 1e-14) -> Floats:
        return self._source.curve(x, tolerance)

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        return self._source.orthonormal(x, tolerance)

    def program(self, style: Style) -> Program:
        return self._source.program(style)

    @lazy
    def squares(self) -> Squares:
        return squares_with(self.data, self._sse)

    @lazy
    def freedom(self) -> arb:
        return arb(len(self.data) - self._source.effective_parameters)


class _Ranking:
    def __init__(self, data: Dataset, method: Method) -> None:
        self.data, self.method, self.samples = data, method, Samples.of(data)
        self.few, self.rest = data, 0.0  # The SSE on the data is that on `few`, plus `rest`.
        if len(data) > _UNBINNED:
            bins, self.rest = binned(data)
            self.few = Dataset(*bins)
        self.found: dict[str, Suggestion] = {}
        self.unsound: set[str] = set()
        self.judged: dict[str, bool] = {}

    def run(self) -> list[Suggestion]:
        with suppress(InputError):
            auto = Auto(degree=True)
            basis = Polynomial(1).choose(self.data, self.method, auto).basis
            self.add(Suggestion(None, basis, self.on_all(basis.fit(self.few, self.method)), auto))
        growing: set[str | None] = {None}
        for model in steps(sorted(library().values(), key=lambda each: each.peaks)):
            fewer = self.found.get(model.fewer or "")
            if model.fewer not in growing or (fewer and self.is_out_of_reach(model)):
                continue
            new = self.try_model(model, fewer)
            # A true peak lowers the SSE by a fair share, even as the last of eight.
            if new and (not fewer or (new.bic < fewer.bic and new.fit.sse < 0.95 * fewer.fit.sse)):
                growing.add(model.name)
        with suppress(InputError):  # On all the points, since it takes one quick pass.
            if spline := suggested(self.data, self.method):
                self.add(Suggestion(None, spline.model, spline, Auto(smoothness=True)))
        sound = [each for name, each in self.found.items() if name not in self.unsound]
        return sorted(sound, key=lambda each: round(each.bic, 3))

    def add(self, suggestion: Suggestion, sound: bool = True) -> Suggestion:
        self.found[suggestion.name] = suggestion
        if not sound or first_look(suggestion.fit).swing:
            self.unsound.add(suggestion.name)
        return suggestion

    def on_all(self, fit: Fit) -> Fit:
        return fit if self.few is self.data else _Rescored(fit, self.data, fit.sse + self.rest)

    def try_model(self, model: NamedModel, fewer: Suggestion | None) -> Suggestion | None:
        """`fewer` is the fit with one peak less, which this one starts from."""
        formula, data = model.formula, self.data
        size, task = len(formula.names), formula.task
        if size + 2 > len(data) or size > len(data.distinct_x(size)):
            return None
        if fewer:
            start = {
                name if name in formula.names else name + "1": each.value
                for name, each in fewer.fit.parameters.items()
            }
            task = replace(task, start=start)
        solution = solve_on(task, self.samples, self.few.points, QUICK)
        if solution is None:
            return None
        fit = FormulaFit(self.few, formula, self.method, task, solution)
        scored = self.on_all(fit)
        if self.rest and solution.minimum.space.structure.periodic:
            misses = self.misses(fit)
            if misses @ misses / len(misses) < 0.95 * self.rest / len(data):
                scored = formula.fit(data, self.method, fit.values)  # Too fast for the bins.
        sound = not fit.undetermined and not self.has_pole(fit) and self.shows_peaks(model, fit)
        return self.add(Suggestion(model, formula, scored, start=fit.conventional_values), sound)

    def misses(self, fit: Fit) -> Floats:
        x, t, _ = sample = self.samples.points
        return weighted(t - fit.curve(x, DRAWING), sample)

    def is_out_of_reach(self, model: NamedModel) -> bool:
        """Whether a simpler fit leaves only noise, which more peaks cannot explain."""
        best = min(self.found.values(), key=lambda each: each.bic)
        if len(model.formula.names) <= best.fit.effective_parameters + 1:
            return False
        if best.name not in self.judged:
            misses = self.misses(best.fit)
            chance = misses @ misses * (0.05 + len(misses) ** -0.5)
            self.judged[best.name] = misses[1:] @ misses[:-1] <= chance or best.fit.sse == 0
        return self.judged[best.name]

    def shows_peaks(self, model: NamedModel, fit: FormulaFit) -> bool:
        """Whether the curve falls away on both sides of each peak, if only beyond a neighbour.

        One that does not merely bends the curve.
        """
        low, high = self.data.x_span
        for mark in map(str, range(1, model.peaks + 1)) if model.peaks != 1 else [""]:
            centre, height = fit.values["centre" + mark], fit.values["height" + mark]
            if not (low < centre < high and height):
                return False
            for end in (low, high):
                side = fit.curve(np.linspace(centre, end, 128)) / height
                if side[0] - side.min() < _LEAST_FALL:
                    return False
        return True

    def has_pole(self, fit: FormulaFit) -> bool:
        """Whether a divisor is zero, or the curve undefined, anywhere in the range of x."""
        x = np.append(np.linspace(*self.data.x_span, 512), self.samples.coarse(True, 0).x)
        for division in operations_in(fit.expression, "/"):
            divisor = compute(division.operands[1], {**fit.values, X.name: x})
            if not (np.all(divisor > 0) or np.all(divisor < 0)):
                return True
        return not np.isfinite(fit.curve(x)).all()
