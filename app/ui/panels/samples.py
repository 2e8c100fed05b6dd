"""Sampled curves: draws from the posterior, or from the prior without points (PRML figure 3.9)."""

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span
from app.ui.charts.marks import Axis, Band, Chart, Line, Mark
from app.ui.charts.view import ChartView
from app.ui.panels.teaching import TeachingPanel, places, steady
from app.ui.plot.charts import x_axis
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from app.ui.widgets.basic import button, label, row
from app.ui.widgets.inputs import NumberBox
from solver import LinearFit
from solver.fit import DRAWING
from solver.numerics.arrays import Floats
from solver.teaching.draws import MOST_CURVES, fixed_draws


def _departures(fit: LinearFit, x: Floats, draws: Floats) -> tuple[Floats, Floats]:
    """Each curve less the mean, and their sd."""
    with np.errstate(all="ignore"):
        functions = fit.orthonormal(x, DRAWING) * (fit.noise_sd or 0.0)
        return functions @ draws, np.hypot.reduce(functions, axis=1, initial=0.0)


class SamplesPanel(TeachingPanel):
    overlay_name = "samples"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self._count, self._seed = 20, 0
        self.view = ChartView(tr("Sampled curves less their mean"))
        self.count = NumberBox(
            tr("Curves"),
            self._set_count,
            tr("How many curves to draw, up to {most}", most=MOST_CURVES),
            whole=True,
        )
        self.again = button(tr("Draw again"), self._redraw, tr("Take new random draws"))
        self.arrange([self.view], row(label(tr("Curves")), self.count, self.again))

    def refresh(self, analysis: Analysis) -> None:
        if not (fit := self.posterior_fit(analysis)):
            return
        self.accept()
        self.count.show_value(self._count)
        draws = fixed_draws(fit.problem.unknowns, self._count, self._seed)
        if len(fit.data):
            ink, name = Ink.FIT, tr("Posterior samples")
            self.caption.setText(
                tr("Each curve is one w from the posterior. They fan out where points are few.")
            )
        else:
            ink, name = Ink.PRIOR, tr("Prior samples")
            self.caption.setText(tr("Each curve is one w from the prior. Add a point to pin them."))

        def overlay(_: Analysis, x: Floats) -> list[Mark]:
            x = np.r_[x[:-1:2], x[-1]]
            return [Line(x, fit.sample_curves(x, draws), 1.0, ink=ink, opacity=0.4, label=name)]

        def show(result: tuple[Floats, Floats]) -> None:
            curves, sd = result
            reach = 2.2 * max(finite_span(sd)[1], 0.0)
            marks = (
                Band(x, -sd, sd, ink=ink, opacity=0.16, label=tr("±1 sd of the curve")),
                Line(x, curves, 1.0, ink=ink, opacity=0.5, label=name),
            )
            y = Axis(tr("Sample − mean"), *steady(self.view.chart.y.span, (-reach, reach)))
            self.view.show_chart(Chart(x_axis(analysis.document, (x[0], x[-1])), y, marks))

        x = places(analysis, 81)
        self.draw(overlay)
        self.compute((fit, self._count, self._seed), lambda: _departures(fit, x, draws), show)

    def _set_count(self, count: int) -> None:
        self._count = min(max(count, 1), MOST_CURVES)
        self.refresh(self.workspace.analysis)

    def _redraw(self) -> None:
        self._seed += 1
        self.refresh(self.workspace.analysis)
