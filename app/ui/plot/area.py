"""The plot and its residuals: puts their charts together from the workspace and the plot_state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from app.core.analysis import Analysis
from app.ui.charts.marks import Axes, Axis, Chart, Dots, Mark, Rule, on_axes
from app.ui.plot import charts
from app.ui.plot.density import Grid, batches_of
from app.ui.plot.framing import framing, opening_axes
from app.ui.plot.gestures import Gestures
from app.ui.plot.keys import Keys
from app.ui.plot.layers import PointLayer, ResidualLayer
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


class PlotArea(QWidget):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__()
        self.workspace, self.plot_state = workspace, plot_state
        self._points, self.residual_layer = PointLayer(self), ResidualLayer(self)
        self._pictures: tuple[Picture, Picture] | None = None
        self._composing = False
        self.plot = Plot(partial(self.picture, 0), partial(self._pointers, 0))
        self.strip = PointsView(
            tr("Residuals"), partial(self.picture, 1), partial(self._pointers, 1)
        )
        self.strip.setObjectName("residuals")
        self.strip.setMinimumHeight(int(6.6 * self.fontMetrics().height()))
        self.strip.setFocusProxy(self.plot)
        self._keys = Keys(self.plot, workspace, plot_state)
        for view in (self.plot, self.strip):
            Gestures(view, self.plot, workspace, plot_state).axis_menu_wanted.connect(
                self._offer_scale
            )
        self.scale_actions = [
            self._scale_action("x_log_action", tr("Logarithmic &x axis")),
            self._scale_action("y_log_action", tr("Logarithmic &y axis")),
        ]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.plot, 10)
        layout.addWidget(self.strip, 3)

        for signal in (
            workspace.analysed,
            plot_state.overlays_changed,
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
        self._wants_residuals = True
        self.setMinimumHeight(8 * self.fontMetrics().height())
        self._restore_view()

    @property
    def fit(self) -> Fit | None:
        """The latest fit, unless it is of other data altogether."""
        analysis, document = self.workspace.analysis, self.workspace.document
        same = (
            analysis.document.source is document.source
            and analysis.document.truth == document.truth
        )
        return analysis.fit if same else None

    def show_residuals(self, wanted: bool) -> None:
        """In a low window they give way to the plot in any case."""
        self._wants_residuals = wanted
        shown = wanted and self.height() >= 19 * self.fontMetrics().height()
        self.strip.setVisible(shown)
        self.plot.plotItem.make_room(legend=True, x_labels=not shown)
        self._outdate()

    def fit_view(self) -> None:
        self._show_axes(framing(self.workspace.document, self.plot.logs))

    def figure_job(self, analysis: Analysis, width: float) -> Callable[[], list[Chart]]:
        """Work for any thread, which gives the charts of what is in view now."""
        axes, solo = self.plot.view_axes, bool(self.plot_state.solo)
        extras = self.overlay_marks(charts.drawing_x(axes[0], 2 * width, analysis.document.data))
        return lambda: charts.whole_charts(analysis, axes, width, extras, solo=solo)

    def overlay_marks(self, x: Floats) -> list[Mark]:
        return [
            mark
            for overlay in self.plot_state.overlays.values()
            for mark in overlay(self.workspace.analysis, x)
        ]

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
        self.show_residuals(self._wants_residuals)

    def _plot_picture(self) -> Picture:
        document, fit, solo = self.workspace.document, self.fit, bool(self.plot_state.solo)
        data, axes, area = document.data, self.plot.view_axes, self.plot.plotItem.area
        x = charts.drawing_x(axes[0], self.plot.width(), data)
        curves = charts.curve_marks(fit, x) if fit and not solo else []
        curves = [*curves[:-1], *self.overlay_marks(x), *curves[-1:]]
        drawn = self._points.points(data, Grid.over(*axes, area.width(), area.height()))
        outliers = self.residual_layer.outliers if fit else np.empty(0, np.int64)
        chart = charts.points_chart(document, fit, axes, curves, drawn, outliers, solo)
        hint = "" if document.locked else tr("Click to add a point")
        if self.plot.shows_focus():
            hint = tr("Arrows move, Enter adds, N selects; F1 lists all")
        notice = ""
        if not fit and not self.workspace.pending:
            notice = (
                say(self.workspace.analysis.notes[0])
                if len(data) or document.locked
                else tr("No points yet. Click anywhere to add one.")
            )
        axis = chart.x if self.strip.isHidden() else replace(chart.x, label="")
        chart = replace(chart, x=axis, hint=hint, notice=notice)
        return Picture(chart, drawn[0], partial(batches_of, data))

    def _residuals_picture(self) -> Picture:
        document, fit, x = self.workspace.document, self.fit, self.plot.view_axes[0]
        if not fit:
            axes = charts.x_axis(document, x.span, x.log), Axis(tr("Residual"), -1, 1, "bare")
            return Picture(Chart(*axes, legend=False), None, lambda: iter(()))
        layer = self.residual_layer
        grid = Grid.over(x, Axis("", -1, 1), self.plot.width() * 0.75, self.strip.height() * 0.6)
        points, cells, limit = layer.points(self.workspace.analysis, grid)
        chart = charts.residual_chart(document, fit, x, limit, (points, cells), layer.outliers)
        return Picture(chart, points, partial(batches_of, document.data, fit))

    def _pointers(self, index: int) -> list[Mark]:
        x, fit, picture = self.plot_state.cursor_x, self.fit, self.picture(index)
        marks = (
            picture.points.rings(self.plot_state.selection, 15, Ink.FIT) if picture.points else []
        )
        if x is not None:
            marks.append(Rule(x=x, ink=Ink.OTHER, opacity=0.5))
            if fit and not index and not self.plot_state.solo:
                marks.append(Dots(np.array([x]), fit.curve(np.array([x]), DRAWING), "disc", 6))
        if self._keys.pointer and not index and self.plot.hasFocus():
            across, up = self._keys.pointer
            marks.append(Dots(np.array([across]), np.array([up]), "plus", 18, ink=Ink.TEXT))
        return [on_axes(mark, picture.chart.x, picture.chart.y) for mark in marks]

    def _scale_action(self, name: str, text: str) -> QAction:
        action = QAction(text, self, checkable=True)
        action.setObjectName(name)
        action.toggled.connect(self._change_scales)
        return action

    def _offer_scale(self, axis: int, place: QPoint) -> None:
        menu = QMenu(self)
        menu.addAction(self.scale_actions[axis])
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(place)

    def _change_scales(self) -> None:
        """An axis whose scale changes frames the points anew; the other stays."""
        logs = self.scale_actions[0].isChecked(), self.scale_actions[1].isChecked()
        if logs != self.plot.logs:
            pairs = zip(self.plot.view_axes, framing(self.workspace.document, logs), strict=True)
            x, y = (old if old.log == new.log else new for old, new in pairs)
            self._show_axes((x, y))

    def _show_axes(self, axes: Axes) -> None:
        self._keys.pointer = None
        self.plot.show_axes(*axes)
        for action, axis in zip(self.scale_actions, axes, strict=True):
            with QSignalBlocker(action):
                action.setChecked(axis.log)
        self._follow_view()

    def _restore_view(self) -> None:
        self.plot_state.select([])
        self.plot_state.move_cursor(None)
        self._show_axes(opening_axes(self.workspace.document, self.workspace.view))

    def _follow_view(self) -> None:
        Runner.make_way()
        x, y = self.plot.view_axes
        self.workspace.set_view(x=x.value_span, y=y.value_span, x_log=x.log, y_log=y.log)
        self._outdate()

    def _follow_focus(self) -> None:
        if not self.plot.hasFocus() and not self.underMouse():
            self.plot_state.move_cursor(None)
        self._outdate()

    def _follow_edit(self) -> None:
        data, rows = self.workspace.document.data, self.plot_state.selection
        rows = rows[rows < data.size]
        self.plot_state.select(rows[~data.take(rows).having(State.REMOVED)] if len(rows) else rows)
        self._outdate()

    def _outdate(self) -> None:
        if not self._composing:
            self._pictures = None
            self._repaint()

    def _repaint(self) -> None:
        for view in (self.plot, self.strip):
            view.viewport().update()
