"""Bias and variance: fits to many data sets, and their errors against ln λ (PRML figures 3.5, 3.6)."""

import math
from dataclasses import replace

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Chart, Line, Mark
from app.ui.charts.view import BLANK, ChartView
from app.ui.panels.errors import markers, pick_penalty
from app.ui.panels.teaching import TeachingPanel
from app.ui.plot.overlays import thinned
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from app.ui.widgets.basic import describe, label
from solver import Basis, Ridge
from solver.data.synthetic import Sampler
from solver.formatting import shown
from solver.numerics.arrays import Floats
from solver.teaching.ensemble import Ensemble, Errors

_FITS_DRAWN = 20
_Study = tuple[Ensemble, Floats, Floats]


def _study(truth: Sampler, basis: Basis, switches: Ridge) -> _Study:
    ensemble = Ensemble(truth, basis, switches)
    # Leave out the small λ whose fits are far worse than a flat curve: they would be off the chart.
    rough = np.linspace(*ensemble.ln_lambda_range, 25)
    test = ensemble.sweep(rough)[2]
    first = int(np.argmax(test <= 3 * test[-1]))
    grid = np.linspace(rough[max(first - 1, 0)], rough[-1], 61)
    return ensemble, grid, ensemble.sweep(grid)


def _chart(grid: Floats, errors: Floats) -> Chart:
    """On a log scale, since an unpenalised fit's variance can be vast. Bias is the penalty's cost."""
    with np.errstate(all="ignore"):
        bias, variance, test = np.log10(errors)
        total = np.log10(errors[0] + errors[1])
    best, worst = finite_span(total)[0], finite_span(total, test)[1]
    span = padded((best - 1.2, min(worst, max(test[-1], best + 1.0) + 0.4)), 0.05)
    lines = (
        Line(grid, test, 1.6, "dashed", ink=Ink.TRUTH, label=tr("Measured")),
        Line(grid, total, 2.2, ink=Ink.TEXT, label=tr("Bias² + variance")),
        Line(grid, variance, 1.6, ink=Ink.OTHER, label=tr("Variance")),
        Line(grid, bias, 1.6, ink=Ink.PRIOR, label=tr("Bias²")),
    )
    return Chart(Axis("ln λ", grid[0], grid[-1]), Axis(tr("Mean square"), *span, "log"), (), lines)


class BiasPanel(TeachingPanel):
    overlay_name = "bias"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.ensemble: Ensemble | None = None
        self.errors: Errors | None = None
        self.view, self.readout = ChartView("", True), label(wrap=True)
        describe(self.view, tr("Bias and variance against ln λ"), tr("Click to set λ"))
        self.view.picked.connect(self._pick)
        self.arrange([self.view], self.readout)

    def refresh(self, analysis: Analysis) -> None:
        document, model = analysis.document, analysis.model
        if not (truth := document.truth) or not truth.count:
            notice = tr("Bias and variance need a true curve, to draw many data sets from.")
            self.decline(notice, self.generating())
            return
        basis = document.basis().with_degree(model.degree)
        switches = Ridge(1.0, scale_x=model.scale_x, free_intercept=model.free_intercept)
        if not analysis.fit and (len(document.data) or not basis.free):
            self.decline(say(analysis.notes[0]))
            return
        self.accept()
        before = self.ensemble
        self.compute((truth, basis, switches), lambda: _study(truth, basis, switches), self._adopt)
        if not before and not self.ensemble:
            self.caption.setText(tr("Drawing and fitting many data sets…"))
        elif self.ensemble is before:
            self._follow_lambda()

    def leave(self) -> None:
        super().leave()
        self.ensemble = self.errors = None
        self.view.show_chart(BLANK)
        self.readout.clear()

    def _adopt(self, study: _Study) -> None:
        self.ensemble, grid, errors = study
        self.view.show_chart(_chart(grid, errors))
        caption = tr(
            "Mean squares on new points, averaged over {sets} data sets with N = {count:,}.",
            sets=self.ensemble.sets,
            count=self.ensemble.truth.count,
        )
        if not self.workspace.document.lesson:  # A lesson folds the results away.
            caption += " " + tr("The test error in the results is a root, and of one data set.")
        self.caption.setText(caption)
        self._follow_lambda()

    def _follow_lambda(self) -> None:
        if not (ensemble := self.ensemble):
            return
        lam, chart = self.workspace.analysis.model.build_method().penalty, self.view.chart
        place = math.log(lam) if lam else None
        self.view.show_chart(replace(chart, marks=markers(chart, place, None, "")))
        self.second.submit(
            lambda: ensemble.weights(lam), lambda weights: self._show(ensemble, weights)
        )

    def _show(self, ensemble: Ensemble, weights: Floats) -> None:
        self.errors = errors = ensemble.errors(weights)
        noise = ensemble.truth.noise * ensemble.truth.noise
        self.readout.setText(
            tr(
                "Bias² {bias}\n+ variance {variance}\n+ noise {noise}\n= {total} (measured: {test})",
                bias=shown(errors.squared_bias, 3),
                variance=shown(errors.variance, 3),
                noise=shown(noise, 3),
                total=shown(errors.squared_bias + errors.variance + noise, 3),
                test=shown(errors.test, 3),
            )
        )
        drawn = np.vstack([weights[:_FITS_DRAWN], weights.mean(axis=0)])
        some = tr("{count} of the fits", count=_FITS_DRAWN)
        mean = tr("Mean of {count}", count=ensemble.sets)

        def overlay(_: Analysis, x: Floats) -> list[Mark]:
            x = thinned(x)
            curves = ensemble.curves(drawn, x)
            return [
                Line(x, curves[:, :-1], 1.0, ink=Ink.OTHER, opacity=0.6, label=some),
                Line(x, curves[:, -1], 2.2, label=mean),
            ]

        self.draw(overlay, solo=True)

    def _pick(self, x: float, y: float, gesture: object) -> None:
        pick_penalty(self.workspace, x, gesture)
