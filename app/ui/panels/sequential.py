"""Sequential learning: the posterior after the first n points (PRML figures 3.7 to 3.9)."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QTimer

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Chart, Dots, Line, Mark, Rule, Shade
from app.ui.charts.view import BLANK, ChartView
from app.ui.panels.errors import markers
from app.ui.panels.teaching import TeachingPanel, places, steady
from app.ui.plot.charts import curve_marks
from app.ui.plot.points import dot_size
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from app.ui.widgets.basic import button, describe, label, row
from app.ui.widgets.slider import Slider
from solver import LinearFit
from solver.data.columns import Points
from solver.numerics.arrays import Floats
from solver.teaching.sequence import EVERY_POINT, Sequence, stops_for

_STEP_MS, _REST_MS = 600, 100
_LIVE_STOPS = 21  # With more, the chart waits for a slider to rest, lest it slow the plot.
_MOST_MARKED = 300


def _point_marks(points: Points, count: int) -> list[Mark]:
    x, t, _ = points
    if count == len(x):
        return []
    drawn = min(count, _MOST_MARKED)
    name = tr("Seen") if drawn == count else tr("First {count} seen", count=drawn)
    veil = 0.72 * (1 if drawn == count else 1 - count / len(x))
    marks: list[Mark] = [
        Shade((-np.inf, np.inf), ink=Ink.PAPER, opacity=veil),
        Dots(x[:drawn], t[:drawn], size=dot_size(len(x), False) + 1, ink=Ink.DATA, label=name),
    ]
    if 0 < count <= EVERY_POINT:
        marks.append(
            Dots(x[count - 1 : count], t[count - 1 : count], "plus", 26, label=tr("Newest"))
        )
    return marks


class SequentialPanel(TeachingPanel):
    overlay_name = "sequential"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.count = 0
        self.posterior: LinearFit | None = None
        self._stops = [0]
        self._charted: tuple[LinearFit, Sequence, Floats] | None = None
        self._rest = QTimer(self, interval=_REST_MS, singleShot=True)
        self._rest.timeout.connect(self._sweep)
        self.timer = QTimer(self, interval=_STEP_MS)
        self.timer.timeout.connect(self._tick)
        self.view = ChartView(tr("The curve's sd against the points seen"), True)
        self.view.picked.connect(self._pick)
        self.readout, self.slider = label(), Slider(tr("Points seen"))
        self.readout.setMinimumWidth(1)
        describe(
            self.slider, tr("Points seen"), tr("How many of the points the posterior has seen")
        )
        self.slider.valueChanged.connect(self._go)
        self.back = button(tr("Back"), lambda: self._step(-1), tr("Go back to fewer points"))
        self.play = button(
            tr("Play"),
            lambda: self._set_playing(not self.timer.isActive()),
            tr("Step through the points, or pause"),
        )
        self.next = button(tr("Next"), lambda: self._step(1), tr("Go on to more points"))
        self.arrange(
            [self.view], self.readout, self.slider, row(self.back, self.play, self.next, None)
        )
        workspace.framed.connect(self._rewind)

    def refresh(self, analysis: Analysis) -> None:
        if not len(analysis.document.data):
            self.decline(tr("Add points, to learn from them one at a time."), self.generating())
            return
        if not (fit := self.posterior_fit(analysis)):
            return
        self.accept()
        self._stops = stops = stops_for(len(fit.data))[fit.problem.unpenalised is not None :]
        position = min(int(np.searchsorted(stops, self.count)), len(stops) - 1)
        count = stops[position]
        self.slider.blockSignals(True)
        self.slider.setRange(0, len(stops) - 1)
        self.slider.show_value(position)
        self.readout.setText(tr("{count:,} of {total:,} seen", count=count, total=stops[-1]))
        self._mark()

        def work() -> tuple[Sequence, LinearFit]:
            sequence = Sequence.of(fit.data)
            posterior = sequence.posterior(fit, count)
            _ = posterior.factor, posterior.noise_sd  # Here, so that painting need not.
            return sequence, posterior

        self.compute((fit, count), work, lambda result: self._show(analysis, fit, *result))

    def leave(self) -> None:
        super().leave()
        self._set_playing(False)
        self._charted = self.posterior = None
        self.view.show_chart(BLANK)

    def _show(
        self, analysis: Analysis, whole: LinearFit, sequence: Sequence, posterior: LinearFit
    ) -> None:
        self.posterior = posterior
        dots = _point_marks(sequence.points, len(posterior.data))
        self.draw(lambda _, x: [*dots, *curve_marks(posterior, x)], solo=True)
        self.caption.setText(
            tr(
                "Each posterior is the prior for the next point. The points come in a shuffled order."
            )
            if sequence.shuffled
            else tr("Each posterior is the prior for the next point.")
        )
        if self._charted and whole is self._charted[0]:
            return
        sliding = self._charted is not None and len(sequence.stops) > _LIVE_STOPS
        self._charted = whole, sequence, places(analysis, 41)
        if sliding:
            self._rest.start()
        else:
            self._sweep()

    def _sweep(self) -> None:
        if self._charted:
            whole, sequence, x = self._charted
            stops = sequence.stops_with_posterior(whole)
            self.second.submit(
                lambda: sequence.curve_sds(whole, x), lambda sds: self._chart(whole, stops, sds)
            )

    def _chart(self, whole: LinearFit, stops: list[int], sds: Floats) -> None:
        x, name = _positions(stops), tr("Points seen")
        across = Axis(
            name, *padded(finite_span(x), 0.03), "log" if stops[-1] > EVERY_POINT else "whole"
        )
        with np.errstate(all="ignore"):
            y, noise = np.log10(sds), np.log10([(whole.noise_sd or 0.0) * whole.typical_sigma])
        curves = (
            Rule(y=float(noise[0]), dash="dashed", ink=Ink.DATA, label=tr("Noise sd")),
            Line(x, y, 1.6, shape="disc", label=tr("The curve's sd, RMS over x")),
        )
        up = Axis(tr("sd"), *steady(self.view.chart.y.span, finite_span(y, noise)), "log")
        self.view.show_chart(Chart(across, up, curves))
        self._mark()

    def _mark(self) -> None:
        chart = self.view.chart
        if chart.marks:
            here = float(_positions(self._stops)[self.slider.value()])
            self.view.show_chart(
                replace(chart, marks=(*chart.marks[:2], *markers(chart, here, None, "")))
            )

    def _go(self, position: int) -> None:
        self.count = self._stops[position]
        self.refresh(self.workspace.analysis)

    def _step(self, change: int) -> None:
        self._set_playing(False)
        self.slider.setValue(self.slider.value() + change)

    def _pick(self, x: float, y: float, gesture: object) -> None:
        self._step(int(np.abs(_positions(self._stops) - x).argmin()) - self.slider.value())

    def _set_playing(self, playing: bool) -> None:
        self.play.setText(tr("Pause") if playing else tr("Play"))
        if not playing:
            self.timer.stop()
            return
        self.timer.start()
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)

    def _tick(self) -> None:
        if not self.runner.busy:
            self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._set_playing(False)

    def _rewind(self) -> None:
        self._set_playing(False)
        self.count = 0


def _positions(stops: list[int]) -> Floats:
    """Along the chart. A log axis has no zero, so the prior stands a little left of one point."""
    counts = np.array(stops, np.float64)
    return np.log10(np.maximum(counts, 0.55)) if stops[-1] > EVERY_POINT else counts
