"""Sequential learning: the posterior after the first n points (PRML figures 3.7 to 3.9)."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSignalBlocker, QTimer

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Chart, Dots, Line, Mark, Rule, Shade
from app.ui.charts.view import BLANK, ChartView
from app.ui.panels.errors import markers
from app.ui.panels.teaching import TeachingPanel, places, steady
from app.ui.panels.weight_charts import axis_names, density_charts
from app.ui.plot.charts import curve_marks
from app.ui.plot.overlays import thinned
from app.ui.plot.points import dot_size
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from app.ui.widgets.basic import button, describe, label, row, show_if
from app.ui.widgets.inputs import NumberBox
from app.ui.widgets.slider import Slider
from solver import LinearFit
from solver.data.columns import Points
from solver.numerics.arrays import Floats
from solver.teaching.plane import marginal, point_likelihood, true_weights
from solver.teaching.sequence import EVERY_POINT, Sequence, fixed_draws, stops_for

_STEP_MS, _SLIDER_REST_MS = 600, 100
_LIVE_STOPS = 21  # With more, the chart waits for a slider to rest, lest it slow the plot.
_MOST_MARKED = 300
_SAMPLES = 6  # As in figure 3.7.


def _point_marks(points: Points, count: int) -> list[Mark]:
    x, t, _ = points
    newest = slice(count - 1, count) if count else slice(0)
    ring: list[Mark] = [Dots(x[newest], t[newest], "ring", 18, ink=Ink.TEXT, label=tr("Newest"))]
    if count == len(x):
        return ring
    drawn = min(count, _MOST_MARKED)
    name = tr("Seen") if drawn == count else tr("First {count} seen", count=drawn)
    veil = 0.72 * (1 if drawn == count else 1 - count / len(x))
    marks: list[Mark] = [
        Shade((-np.inf, np.inf), ink=Ink.PAPER, opacity=veil),
        Dots(x[:drawn], t[:drawn], size=dot_size(len(x), False) + 1, ink=Ink.DATA, label=name),
    ]
    return marks + ring if count else marks


class SequentialPanel(TeachingPanel):
    overlay_name = "sequential"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.count = 0
        self.posterior: LinearFit | None = None
        self._stops = [0]
        self._charted: tuple[LinearFit, Sequence, Floats] | None = None
        self._after_sliding = QTimer(self, interval=_SLIDER_REST_MS, singleShot=True)
        self._after_sliding.timeout.connect(self._compute_sds)
        self.timer = QTimer(self, interval=_STEP_MS)
        self.timer.timeout.connect(self._tick)
        self.view = ChartView(tr("The curve's sd against the points seen"), True)
        self.view.picked.connect(self._pick)
        self.likelihood = ChartView(tr("Likelihood of the newest point"))
        self.density = ChartView(tr("Posterior"))
        self.likelihood.share_legend(self.density)
        self.box = NumberBox(tr("Points seen"), self._go_to_count, whole=True)
        self.readout, self.slider = label(), Slider(tr("Points seen"))
        self.box.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 9))
        describe(
            self.slider, tr("Points seen"), tr("How many of the points the posterior has seen")
        )
        self.slider.valueChanged.connect(self._go_to_stop)
        self.back = button(tr("Back"), lambda: self._step(-1), tr("Go back to fewer points"))
        self.play = button(
            tr("Play"),
            lambda: self._set_playing(not self.timer.isActive()),
            tr("Step through the points, or pause"),
        )
        self.next = button(tr("Next"), lambda: self._step(1), tr("Go on to more points"))
        controls = {"count": self.box, "back": self.back, "play": self.play, "next": self.next}
        for name, control in controls.items():
            control.setObjectName(f"sequential_{name}")
        self.arrange(
            [self.view, self.likelihood, self.density],
            row(self.readout, self.box, grow=self.readout),
            self.slider,
            row(self.back, self.play, self.next, None),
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
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, len(stops) - 1)
        self.slider.show_value(position)
        self.readout.setText(tr("{count:,} of {total:,} seen", count=count, total=stops[-1]))
        self.box.show_value(count)
        in_plane = fit.problem.unknowns == 2
        show_if(self.view, not in_plane)
        for view in (self.likelihood, self.density):
            show_if(view, in_plane)
        self._mark_count()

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
        self._after_sliding.stop()
        for view in (self.view, self.likelihood, self.density):
            view.show_chart(BLANK)

    def _show(
        self, analysis: Analysis, whole: LinearFit, sequence: Sequence, posterior: LinearFit
    ) -> None:
        self.posterior = posterior
        dots = _point_marks(sequence.points, len(posterior.data))
        draws, in_plane = fixed_draws(2, _SAMPLES, 0), posterior.problem.unknowns == 2
        ink, name = Ink.PRIOR, tr("Prior samples")
        if len(posterior.data):
            ink, name = Ink.FIT, tr("Posterior samples")

        def overlay(_: Analysis, x: Floats) -> list[Mark]:
            if not in_plane:
                return [*dots, *curve_marks(posterior, x)]
            x = thinned(x, 4)
            marks = [*dots, Line(x, posterior.sample_curves(x, draws), 1.0, ink=ink, label=name)]
            if truth := analysis.document.truth:  # Again, over the veil on the unseen points.
                marks.append(Line(x, truth.truth(x), 1.5, "dashed", ink=Ink.TRUTH, layer="truth"))
            return marks

        self.draw(overlay, solo=True)
        self.caption.setText(
            tr(
                "Each posterior is the prior for the next point. The points come in a shuffled order."
            )
            if sequence.shuffled
            else tr("Each posterior is the prior for the next point.")
        )
        if in_plane:
            self._charted = None
            self._show_plane(analysis, whole, sequence.points, posterior)
            return
        if self._charted and whole is self._charted[0]:
            return
        sliding = self._charted is not None and len(sequence.stops) > _LIVE_STOPS
        self._charted = whole, sequence, places(analysis, 41)
        if sliding:
            self._after_sliding.start()
        else:
            self._compute_sds()

    def _show_plane(
        self, analysis: Analysis, whole: LinearFit, points: Points, posterior: LinearFit
    ) -> None:
        """PRML figure 3.7."""
        count, noise, truth = len(posterior.data), whole.noise_sd or 0.0, analysis.document.truth
        likelihood = None
        if count:
            x, t, sigma = (1.0 if each is None else float(each[count - 1]) for each in points)
            likelihood = point_likelihood(whole, x, t, noise * sigma)
        charts = density_charts(
            likelihood,
            marginal(posterior, (0, 1), noise)[0],
            marginal(whole, (0, 1), noise)[0],
            true_weights(whole, truth) if truth else None,
            axis_names(whole.basis, (0, 1)),
            self.density.chart,
            is_prior=not count,
        )
        for view, chart in zip((self.likelihood, self.density), charts, strict=True):
            view.show_chart(chart)

    def _compute_sds(self) -> None:
        if self._charted:
            whole, sequence, x = self._charted
            stops = sequence.stops_with_posterior(whole)
            self.second.submit(
                lambda: sequence.curve_sds(whole, x), lambda sds: self._show_sds(whole, stops, sds)
            )

    def _show_sds(self, whole: LinearFit, stops: list[int], sds: Floats) -> None:
        x, name = _positions(stops), tr("Points seen")
        across = Axis(
            name, *padded(finite_span(x), 0.03), "log" if stops[-1] > EVERY_POINT else "whole"
        )
        sd = (whole.noise_sd or 0.0) * whole.typical_sigma
        with np.errstate(all="ignore"):
            y, band, noise = np.log10(sds), np.log10(np.hypot(sds, sd)), np.log10([sd])
        curves = (
            Rule(y=float(noise[0]), dash="dashed", ink=Ink.DATA, label=tr("Noise sd")),
            Line(x, y, 1.0, ink=Ink.OTHER, label=tr("The curve alone")),
            Line(x, band, 1.6, shape="disc", label=tr("A new point")),
        )
        span = steady(self.view.chart.y.span, finite_span(y, band, noise))
        up = Axis(tr("sd, RMS over x"), *span, "log")
        self.view.show_chart(Chart(across, up, curves))
        self._mark_count()

    def _mark_count(self) -> None:
        chart = self.view.chart
        if chart.marks:
            here = float(_positions(self._stops)[self.slider.value()])
            self.view.show_chart(
                replace(chart, marks=(*chart.marks[:3], *markers(chart, here, None, "")))
            )

    def _go_to_stop(self, position: int) -> None:
        self.count = self._stops[position]
        self.refresh(self.workspace.analysis)

    def _go_to_count(self, count: int) -> None:
        self._set_playing(False)
        self.count = count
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
