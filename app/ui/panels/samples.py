"""Sampled curves: draws from the posterior, or from the prior without points (PRML figure 3.9)."""

from typing import Protocol, runtime_checkable

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span
from app.ui.charts.marks import Axis, Band, Chart, Line, Mark
from app.ui.panels.teaching import TeachingPanel, places, steady
from app.ui.plot.charts import x_axis
from app.ui.plot.overlays import thinned
from app.ui.plot.view import AlignedView
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, label, row
from app.ui.widgets.inputs import NumberBox
from solver.fit import DRAWING, Prediction
from solver.numerics.arrays import Floats
from solver.teaching.sequence import MOST_CURVES, fixed_draws


@runtime_checkable
class _Sampled(Protocol):
    """A fit that is a distribution over curves."""

    @property
    def draws_needed(self) -> int: ...

    def sample_curves(self, x: Floats, draws: Floats) -> Floats: ...

    def predict(self, x: Floats, tolerance: float) -> Prediction: ...


def _departures(fit: _Sampled, x: Floats, draws: Floats) -> tuple[Floats, Floats]:
    """Each curve less the mean, and their sd."""
    found = fit.predict(x, DRAWING)
    sd = np.zeros(len(x)) if found.curve_sd is None else found.curve_sd
    with np.errstate(all="ignore"):
        return fit.sample_curves(x, draws) - found.mean[:, None], sd


class SamplesPanel(TeachingPanel):
    overlay_name = "samples"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self._count, self._seed = 20, 0
        self.view = AlignedView(tr("Sampled curves less their mean"), plot_state)
        self._axis_for: object = None
        self.count = NumberBox(
            tr("Curves"),
            self._set_count,
            tr("How many curves to draw, up to {most}", most=MOST_CURVES),
            whole=True,
        )
        self.again = button(tr("Draw again"), self._redraw, tr("Take new random draws"))
        self.arrange([self.view], row(label(tr("Curves")), self.count, self.again))

    def refresh(self, analysis: Analysis) -> None:
        document = analysis.document
        linear = document.model.solves_normal_equations
        fit = self.posterior_fit(analysis) if linear else analysis.fit
        if not isinstance(fit, _Sampled):
            if not linear:
                self.decline(" ".join(map(say, analysis.notes)))
            return
        self.accept()
        self.count.show_value(self._count)
        draws = fixed_draws(fit.draws_needed, self._count, self._seed)
        if len(document.data):
            ink, name = Ink.FIT, tr("Posterior samples")
            self.caption.setText(
                tr("Each curve is one draw from the posterior. They fan out where points are few.")
            )
        else:
            ink, name = Ink.PRIOR, tr("Prior samples")
            self.caption.setText(
                tr("Each curve is one draw from the prior. Add a point to pin them.")
            )

        def overlay(_: Analysis, x: Floats) -> list[Mark]:
            x = thinned(x)
            return [Line(x, fit.sample_curves(x, draws), 1.0, ink=ink, opacity=0.4, label=name)]

        def show(result: tuple[Floats, Floats]) -> None:
            curves, sd = result
            reach = 2.2 * max(finite_span(sd)[1], 0.0)
            marks = (
                Band(x, -sd, sd, ink=ink, opacity=0.16, label=tr("±1 sd of the curve")),
                Line(x, curves, 1.0, ink=ink, opacity=0.5, label=name),
            )
            # Under the width or the length the axis only grows, so that their effect can be seen.
            axis_for = document.data, document.model.changed(width=None, length=None)
            span = self.view.chart.y.span
            if axis_for != self._axis_for or not self.view.chart.marks or reach > 1.5 * span[1]:
                span = steady(span, (-reach, reach))
            self._axis_for, y = axis_for, Axis(tr("Sample − mean"), *span)
            self.view.show_chart(Chart(x_axis(document, (x[0], x[-1])), y, marks))

        x = places(analysis, 81 if linear else 161)
        self.draw(overlay)
        self.compute((fit, self._count, self._seed), lambda: _departures(fit, x, draws), show)

    def _set_count(self, count: int) -> None:
        self._count = min(max(count, 1), MOST_CURVES)
        self.refresh(self.workspace.analysis)

    def _redraw(self) -> None:
        self._seed += 1
        self.refresh(self.workspace.analysis)
