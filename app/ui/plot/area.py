"""The plot and its residuals: puts their charts together from the workspace and the plot's state."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget
from shiboken6 import isValid

from app.ui.charts.marks import Axes, Axis, Chart, Dots, Mark, Rule, on_axes
from app.ui.charts.view import ChartView
from app.ui.plot import charts, overlays
from app.ui.plot.actions import PlotActions
from app.ui.plot.density import Grid, batches_of
from app.ui.plot.framing import framing, opening_axes
from app.ui.plot.gestures import Gestures
from app.ui.plot.keys import Keys
from app.ui.plot.layers import PointLayer, ResidualLayer
from app.ui.plot.seen import Seen
from app.ui.plot.series import OtherSeries, naming_focus
from app.ui.plot.view import Picture, Plot, PointsView
from app.ui.state.plot_state import PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from solver import Fit
from solver.data.columns import State
from solver.fit import DRAWING
from solver.numerics.arrays import Floats

_FIT_WAIT = 12  # Milliseconds that an edit waits for its fit, so that one frame shows both.


class PlotArea(QWidget):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__()
        self.workspace, self.plot_state = workspace, plot_state
        self._points, self.residual_layer = PointLayer(self), ResidualLayer(self)
        self._pictures: tuple[Picture, Picture] | None = None
        self._others = OtherSeries()
        self._composing = False
        self._awaiting_fit = QTimer(self, singleShot=True, interval=_FIT_WAIT)
        self._awaiting_fit.timeout.connect(self._outdate)
        self._pinned: tuple[object, list[Mark]] = None, []
        self.plot = Plot(partial(self.picture, 0), partial(self._pointers, 0))
        self.strip = PointsView(
            tr("Residuals"), partial(self.picture, 1), partial(self._pointers, 1)
        )
        self.strip.setObjectName("residuals")
        self.strip.setMinimumHeight(int(6.6 * self.fontMetrics().height()))
        self.strip.setFocusProxy(self.plot)
        self._keys = Keys(self.plot, workspace, plot_state)
        self.commands = PlotActions(self.plot, workspace, plot_state)
        self.commands.scales_chosen.connect(self._change_scales)
        self.commands.layers["residuals"].triggered.connect(self._ask_for_residuals)
        for view in (self.plot, self.strip):
            view.hidden = plot_state.hidden
            view.toggled.connect(self._repaint)
            Gestures(view, self.plot, self.commands, workspace, plot_state)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.plot, 10)
        layout.addWidget(self.strip, 3)

        for signal in (
            workspace.analysed,
            workspace.all_analysed,
            self._points.ready,
            self.residual_layer.ready,
        ):
            signal.connect(self._outdate)
        workspace.edited.connect(self._follow_edit)
        workspace.framed.connect(self._restore_view)
        plot_state.selection_changed.connect(self._repaint)
        plot_state.cursor_moved.connect(self._repaint)
        self.plot.getViewBox().sigRangeChanged.connect(self._follow_view)
        self.plot.focus_changed.connect(self._follow_focus)
        plot_state.overlays_changed.connect(self._arrange)
        plot_state.layers_changed.connect(self._arrange)
        plot_state.alignment_changed.connect(self._align)
        plot_state.layers_reset.connect(self._unhide_all)
        self._residuals_by_default, self._residuals_asked = True, False
        self._source = workspace.document.source
        self.setMinimumHeight(8 * self.fontMetrics().height())
        self._restore_view()

    @property
    def fit(self) -> Fit | None:
        """The latest fit, unless it is of other data altogether."""
        analysis, document = self.workspace.analysis, self.workspace.document
        # A sample that is only growing noisier is the same data.
        before, now = (
            t and replace(t, noise=0.0) for t in (analysis.document.truth, document.truth)
        )
        same = analysis.document.source is document.source and before == now
        return analysis.fit if same else None

    def show_residuals(self, by_default: bool) -> None:
        """Whether that layer shows where neither the user nor a lesson has asked for it."""
        self._residuals_by_default = by_default
        self._arrange()

    def follow_diagnosis(self) -> None:
        found = self.workspace.analysis.diagnosis_so_far.outliers
        if not np.array_equal(found, self.residual_layer.outliers):
            self._outdate()

    def fit_view(self) -> None:
        self._show_axes(framing(self.workspace.document, self.plot.logs))

    def seen(self, width: float) -> Seen:
        """What is in view now, for a figure of this width."""
        axes, state = self.plot.view_axes, self.plot_state
        x = charts.drawing_x(axes[0], 2 * width, self.workspace.document.data)
        extras = [*self.pin_marks(x), *self.overlay_marks(x), *self._gaussian()]
        return Seen(axes, extras, bool(state.solo), state.layers, frozenset(state.hidden))

    def pin_marks(self, x: Floats) -> list[Mark]:
        """Kept while the view stays, though `x` follows a dragged point."""
        document = self.workspace.document
        inputs = document.pins, self.plot.view_axes[0], len(x)
        if inputs != self._pinned[0]:
            self._pinned = inputs, overlays.pinned_curves(document, x)
        return self._pinned[1] if "pins" in self.plot_state.layers else []

    def overlay_marks(self, x: Floats) -> list[Mark]:
        analysis, state = self.workspace.analysis, self.plot_state
        marks = [mark for overlay in state.overlays.values() for mark in overlay(analysis, x)]
        if "functions" in state.layers:
            marks += overlays.weighted_functions(analysis, x)
        if "bumps" in state.layers:
            marks += overlays.basis_functions(analysis, x, self.plot.view_axes[1])
        return marks

    def picture(self, index: int) -> Picture:
        """Of the plot (0) or of the residuals (1)."""
        if self._pictures is None:
            self._composing = True
            try:
                lower = self._residuals_picture()  # First, since it finds the outliers.
                self._pictures = self._plot_picture(), lower
            finally:
                self._composing = False
        return self._pictures[index]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The residuals give way in a low window, and to a curve that they do not belong to."""
        state, lesson = self.plot_state, self.workspace.document.lesson
        allowed = self._residuals_by_default or self._residuals_asked or lesson is not None
        wanted = allowed and "residuals" in state.layers
        self.commands.show_layers(state.layers if wanted else state.layers - {"residuals"})
        shown = wanted and not state.solo and self.height() >= 19 * self.fontMetrics().height()
        self.strip.setVisible(shown)
        self._align()

    def _align(self) -> None:
        """End where a chart below ends, if it shares the x axis."""
        other, inset = self.plot_state.aligned, 0
        if (
            other
            and isValid(other)
            and abs(other.mapToGlobal(QPoint()).x() - self.mapToGlobal(QPoint()).x()) < 2
        ):
            inset = max(self.width() - other.width(), 0)
        self.plot.plotItem.inset = self.strip.plotItem.inset = inset
        self.plot.plotItem.make_room(legend=True, x_labels=self.strip.isHidden())
        self._outdate()

    def _ask_for_residuals(self) -> None:
        self._residuals_asked = True
        self._arrange()

    def _unhide_all(self) -> None:
        for view in self.window().findChildren(ChartView):
            view.unhide()

    def _gaussian(self) -> list[Mark]:
        """At the cursor, and without one in the middle of the view."""
        state, fit, axes = self.plot_state, self.fit, self.plot.view_axes
        if not fit or state.solo or "gaussian" not in state.layers:
            return []
        x = axes[0].value(sum(axes[0].span) / 2) if state.cursor_x is None else state.cursor_x
        return overlays.sideways_gaussian(fit, x, axes)

    def _plot_picture(self) -> Picture:
        document, fit, solo = self.workspace.document, self.fit, bool(self.plot_state.solo)
        data, axes, area = document.data, self.plot.view_axes, self.plot.plotItem.area
        x = charts.drawing_x(axes[0], self.plot.width(), data)
        curves = charts.curve_marks(fit, x) if fit and not solo else []
        others = self._others.marks(document, self.workspace.analyses, x)
        curves = [*others, *self.pin_marks(x), *curves[:-1], *self.overlay_marks(x), *curves[-1:]]
        drawn = self._points.points(data, Grid.over(*axes, area.width(), area.height()))
        outliers = self.residual_layer.outliers if fit else np.empty(0, np.int64)
        chart = charts.points_chart(
            document, fit, axes, curves, drawn, outliers, solo, self.plot_state.layers
        )
        notice = ""
        if not fit and not self.workspace.pending:
            notice = (
                say(self.workspace.analysis.notes[0])
                if len(data) or document.locked
                else tr("No points yet. Click anywhere to add one.")
            )
        # A notice, or a lesson's card, already says what to do.
        hint = "" if document.locked or document.lesson or notice else tr("Click to add a point")
        if self.plot.shows_focus():
            hint = tr("Arrows move, Enter adds, N selects; F1 lists all")
        axis = chart.x if self.strip.isHidden() else replace(chart.x, label="")
        chart = replace(naming_focus(chart, document), x=axis, hint=hint, notice=notice)
        return Picture(chart, drawn[0], partial(batches_of, data))

    def _residuals_picture(self) -> Picture:
        document, fit, x = self.workspace.document, self.fit, self.plot.view_axes[0]
        if not fit:
            axes = charts.x_axis(document, x.span, x.log), Axis(tr("Residual"), -1, 1, "bare")
            return Picture(Chart(*axes, legend=False), None, lambda: iter(()))
        layer = self.residual_layer
        grid = Grid.over(x, Axis("", -1, 1), self.plot.width() * 0.75, self.strip.height() * 0.6)
        percent = "percent" in self.plot_state.layers
        points, cells, limit = layer.points(self.workspace.analysis, grid, percent)
        chart = charts.residual_chart(
            document, fit, x, limit, (points, cells), layer.outliers, percent
        )
        return Picture(chart, points, partial(batches_of, document.data, fit, percent))

    def _pointers(self, index: int) -> list[Mark]:
        state, fit, picture = self.plot_state, self.fit, self.picture(index)
        x, marks = state.cursor_x, [] if index else self._gaussian()
        if picture.points:
            marks += picture.points.rings(state.selection, 15, Ink.FIT)
            marks += picture.points.glow(state.hovered)
        if x is not None:
            marks.append(Rule(x=x, ink=Ink.OTHER, opacity=0.5))
            if fit and not index and not state.solo:
                marks.append(
                    Dots(np.array([x]), fit.curve(np.array([x]), DRAWING), "disc", 6, layer="fit")
                )
        if self._keys.pointer and not index and self.plot.hasFocus():
            across, up = self._keys.pointer
            marks.append(Dots(np.array([across]), np.array([up]), "plus", 18, ink=Ink.TEXT))
        return [on_axes(mark, picture.chart.x, picture.chart.y) for mark in marks]

    def _change_scales(self, x_log: bool, y_log: bool) -> None:
        """An axis whose scale changes frames the points anew; the other stays."""
        logs = x_log, y_log
        if logs != self.plot.logs:
            pairs = zip(self.plot.view_axes, framing(self.workspace.document, logs), strict=True)
            x, y = (old if old.log == new.log else new for old, new in pairs)
            self._show_axes((x, y))

    def _show_axes(self, axes: Axes) -> None:
        self._keys.pointer = None
        self.plot.show_axes(*axes)
        self.commands.show_scales()
        self._follow_view()

    def _restore_view(self) -> None:
        source, self._source = self._source, self.workspace.document.source
        if self._source is not None and self._source is not source:
            self.plot_state.hidden.clear()  # A file opens with its points and its fit on show.
        self.plot_state.select([])
        self.plot_state.move_cursor(None)
        self._show_axes(opening_axes(self.workspace.document, self.workspace.view))

    def _follow_view(self) -> None:
        Runner.make_way()
        x, y = self.plot.view_axes
        self.workspace.set_view(x=x.value_span, y=y.value_span, x_log=x.log, y_log=y.log)
        self.plot_state.show_x_axis(charts.x_axis(self.workspace.document, x.span, x.log))
        self._outdate()

    def _follow_focus(self) -> None:
        if not self.plot.hasFocus() and not self.underMouse():
            self.plot_state.move_cursor(None)
        self._outdate()

    def _follow_edit(self) -> None:
        data, rows = self.workspace.document.data, self.plot_state.selection
        if self._source is not (source := self.workspace.document.source):  # Another series.
            self._source, rows = source, rows[:0]
        rows = rows[rows < data.size]
        self.plot_state.select(rows[~data.take(rows).having(State.REMOVED)] if len(rows) else rows)
        self.plot.callout = self.strip.callout = None
        if not self.workspace.pending:
            self._outdate()
            return
        self._pictures = None
        if not self._awaiting_fit.isActive():
            self._awaiting_fit.start()

    def _outdate(self) -> None:
        if not self._composing:
            self._awaiting_fit.stop()
            self._pictures = None
            self._repaint()

    def _repaint(self) -> None:
        for view in (self.plot, self.strip):
            view.viewport().update()
