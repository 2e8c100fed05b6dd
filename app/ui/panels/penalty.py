"""Choose λ: errors and coefficients against ln λ (PRML figure 1.8)."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtGui import QResizeEvent

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Chart, Line
from app.ui.charts.view import BLANK, ChartView
from app.ui.panels.errors import error_chart, evidence_chart, markers, pick_penalty
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import row, show_if, stack
from app.ui.widgets.inputs import Choice
from solver import Basis, Dataset, Lasso, Ridge
from solver.data.columns import Points
from solver.formatting import shown
from solver.linear.lasso import LassoStudy
from solver.linear.selection.evidence import best_precisions
from solver.linear.selection.folds import FOLDS, uses_folds
from solver.linear.selection.penalties import PenaltySweep, best_penalty, sweep_penalties
from solver.linear.selection.spectrum import Spectrum
from solver.methods import WithPrior
from solver.numerics.arrays import Floats


@dataclass(frozen=True)
class _Result:
    sweep: PenaltySweep
    folded: bool  # Whether validation leaves out a tenth of the points, and not each in turn.
    best: float | None
    spectrum: Spectrum | None = None  # Of ridge.


def _lasso_sweep(data: Dataset, basis: Basis, switches: Ridge, test: Points | None) -> _Result:
    study = LassoStudy.of(data, basis, switches)
    best = math.log(study.best_penalty(1.0)[0]) if len(data) > 2 else None
    low, high = study.search_range
    grid = np.linspace(min(low + 4, best or high), high, 120)
    return _Result(study.sweep(grid, test), len(data) > FOLDS, best)


def _ridge_sweep(data: Dataset, basis: Basis, switches: Ridge, test: Points | None) -> _Result:
    spectrum = Spectrum.of(data, basis, switches)
    low, high = spectrum.search_range
    best = math.log(best_penalty(data, basis, switches)[0]) if len(data) > 2 else None
    grid = np.linspace(low, max(high - 6, best or low), 40 if uses_folds(data) else 100)
    return _Result(
        sweep_penalties(data, basis, switches, grid, test), uses_folds(data), best, spectrum
    )


class PenaltyPanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.errors, self.paths = (
            ChartView(tr("Errors against ln λ"), True),
            ChartView(tr("Coefficients against ln λ"), True),
        )
        self.result: _Result | None = None
        self._curves: list[Chart] = []
        for view in (self.errors, self.paths):
            view.picked.connect(self._pick)
        titles = {"evidence": tr("ln evidence"), "coefficients": tr("Coefficients")}
        self.second_chart = Choice(tr("The second chart"), titles, lambda _: self._mark())
        self._evidence: tuple[float, Chart, float] | None = None
        self._flow = layout = row(self.errors, right := stack(self.paths, self.second_chart))
        right.setSpacing(0)
        layout.setSpacing(0)
        layout.setStretch(0, 4)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow.setDirection(self.flow_direction())

    def refresh(self, analysis: Analysis) -> None:
        document, model = analysis.document, analysis.model
        show_if(self.second_chart, model.uses("alpha"))
        if not analysis.fit or not len(document.data):
            self.leave()
            self.result = None
            self.errors.show_chart(replace(BLANK, notice=tr("Add points to compare penalties.")))
            self.paths.show_chart(BLANK)
            return
        data, truth = analysis.fit.data, document.truth
        basis = document.basis().with_degree(model.degree)
        switches = Ridge(1.0, scale_x=model.scale_x, free_intercept=model.free_intercept)
        sweep = _lasso_sweep if model.method == Lasso.name else _ridge_sweep
        self.compute(
            (data, truth, basis, switches, sweep),
            lambda: sweep(data, basis, switches, truth.test_points() if truth else None),
            self._show_sweep,
        )
        self._mark()

    def _show_sweep(self, result: _Result) -> None:
        self.result, sweep, self._evidence = result, result.sweep, None
        x = sweep.ln_lambda
        held_out = tr("10-fold") if result.folded else tr("Leave-one-out")
        axis = Axis("ln λ", float(x[0]), float(x[-1]))
        with np.errstate(all="ignore"):
            sizes = np.log10(np.abs(sweep.coefficients.T))
        low, high = finite_span(sizes[: len(x) * 3 // 4])
        name = "|wⱼ|"
        if result.spectrum is None:
            name = tr("|wⱼ|: below the chart it is exactly 0")
            sizes[np.isneginf(sizes)] = 2 * low - high - 10
        self._curves = [
            error_chart(
                axis, x, sweep.training, sweep.validation, sweep.test, held_out, shapes=False
            ),
            Chart(
                axis,
                Axis("|wⱼ|", *padded((low, high)), "log"),
                backdrop=(Line(x, sizes, 1.0, label=name),),
            ),
        ]
        self._mark()

    def _mark(self) -> None:
        if self.result is None:
            return
        fit, best = self.workspace.analysis.fit, self.result.best
        current = math.log(fit.lam) if fit and fit.lam else None
        errors, second = self._curves
        peak, name = best, tr("Least validation error at ln λ = {value}", value=shown(best, 3))
        spectrum = self.result.spectrum if self.second_chart.value == "evidence" else None
        if fit and spectrum and isinstance(fit.method, WithPrior):
            second, peak = self._evidence_for(self.result.sweep.ln_lambda, spectrum, fit.method)
            name = tr("Greatest evidence at ln λ = {value}", value=shown(peak, 3))
        self.errors.show_chart(replace(errors, marks=markers(errors, current, best, "")))
        self.paths.show_chart(replace(second, marks=markers(second, current, peak, name)))

    def _evidence_for(
        self, x: Floats, spectrum: Spectrum, method: WithPrior
    ) -> tuple[Chart, float]:
        """Against ln λ at the slider's β, which is to say against α; and where it peaks."""
        if not self._evidence or self._evidence[0] != method.beta:
            peak = math.log(best_precisions(spectrum, method, beta=False)[0].penalty)
            values = spectrum.log_evidence(x, np.full(len(x), math.log(method.beta)))
            self._evidence = (
                method.beta,
                evidence_chart(self._curves[0].x, x, values, peak, None),
                peak,
            )
        return self._evidence[1:]

    def _pick(self, x: float, y: float, gesture: object) -> None:
        pick_penalty(self.workspace, x, gesture)
