"""The plot and its residuals: puts their charts together from the workspace and the stage."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.ui.charts.frame import mapping_for
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Axis, Chart, Dots, Mark, Rule, Shade
from app.ui.charts.view import BLANK
from app.ui.plot import scene
from app.ui.plot.cloud import Batch, batches_of, residuals_of
from app.ui.plot.framing import framing
from app.ui.plot.gestures import Gestures
from app.ui.plot.keys import Keys
from app.ui.plot.layers import PointLayer, ResidualLayer
from app.ui.plot.spots import Spots
from app.ui.plot.surfaces import Plot, Strip
from app.ui.runner import Runner
from app.ui.stage import Stage
from app.ui.theme import Ink
from app.ui.words import say, tr
from app.ui.workspace import Workspace
from solver import Fit
from solver.arrays import Floats
from solver.fit import DRAWING
from solver.store import Span, State


@dataclass
class _Picture:
    chart: Chart
    spots: Spots | None


class PlotArea(QWidget):
    overshoot_changed = Signal(bool)  # Whether the curve runs off the plot between the points.

    def __init__(self, workspace: Workspace, stage: Stage) -> None:
        super().__init__()
        self.workspace, self.stage = workspace, stage
        self._points, self.residual_layer = PointLayer(self), ResidualLayer(self)
        self._pictures: list[_Picture] | None = None
        self._composing = False
        self._upper, self._lower = _Surface(self, 0), _Surface(self, 1)
        self._keys = Keys(self._upper, workspace, stage)
        self.plot = Plot(self._upper.chart, self._keys.handle)
        self.strip = Strip(self._lower.chart)
        self.widgets: list[QWidget] = [self.plot.viewport(), self.strip]
        self.strip.setFocusProxy(self.plot)
        Gestures(self.widgets[0], self._upper, workspace, stage)
        Gestures(self.widgets[1], self._lower, workspace, stage)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.plot, 10)
        layout.addWidget(self.strip, 3)

        for signal in (
            workspace.analysed,
            stage.overlays_changed,
            self._points.ready,
            self.residual_layer.ready,
        ):
            signal.connect(self._outdate)
        workspace.edited.connect(self._follow_edit)
        workspace.framed.connect(self._restore_view)
        stage.selection_changed.connect(self._repaint)
        stage.cursor_moved.connect(self._repaint)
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
        self.plot.make_room(x_labels=not shown)
        self._outdate()

    def fit_view(self) -> None:
        self.plot.look_at(*framing(self.workspace.document))

    def overlay_marks(self, x: Floats) -> list[Mark]:
        return [
            mark
            for overlay in self.stage.overlays.values()
            for mark in overlay(self.workspace.analysis, x)
        ]

    def picture(self, index: int) -> _Picture:
        if self._pictures is None:
            self._composing = True
            try:
                self._pictures = self._compose()
            finally:
                self._composing = False
        return self._pictures[index]

    def pointer_marks(self, index: int) -> list[Mark]:
        x, fit, spots = self.stage.cursor_x, self.fit, self.picture(index).spots
        marks = spots.rings(self.stage.selection, 15, Ink.FIT) if spots else []
        if x is not None:
            marks.append(Rule(x=x, ink=Ink.OTHER, opacity=0.5))
            if fit and not index and not self.stage.solo:
                marks.append(Dots(np.array([x]), fit.curve(np.array([x]), DRAWING), "disc", 6))
        if self._keys.pointer and not index and self.plot.hasFocus():
            across, up = self._keys.pointer
            marks.append(Dots(np.array([across]), np.array([up]), "plus", 18, ink=Ink.TEXT))
        return marks

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_residuals(self._wants_residuals)

    def _compose(self) -> list[_Picture]:
        document, analysis, fit = self.workspace.document, self.workspace.analysis, self.fit
        view, data, width = self.plot.spans, document.data, self.plot.width()
        x = scene.drawing_x(view[0], width, scene.few_x(data))
        curves = scene.curve_marks(fit, x) if fit and not self.stage.solo else []
        outliers, bar_scale = np.empty(0, np.int64), fit.error_bar_scale if fit else 1.0
        lower = _Picture(
            replace(
                BLANK,
                x=scene.x_axis(document, view[0]),
                y=Axis(tr("Residual"), -1, 1, "bare"),
                legend=False,
            ),
            None,
        )
        if fit:
            spots, cells, limit = self.residual_layer.points(
                analysis, scene.grid_for(view[0], (-1, 1), width * 0.75, self.strip.height() * 0.6)
            )
            outliers = self.residual_layer.outliers
            lower = _Picture(
                scene.residual_chart(document, view[0], spots, cells, limit, outliers, bar_scale),
                spots,
            )

        area = self.plot.getViewBox().size()
        spots, cells = self._points.points(data, scene.grid_for(*view, area.width(), area.height()))
        curves = [*curves[:-1], *self.overlay_marks(x), *curves[-1:]]
        chart = scene.points_chart(
            document, view, curves, spots, cells, outliers, bool(self.stage.solo), bar_scale
        )
        hint = "" if document.locked else tr("Click to add a point")
        if self.plot.keyboard_focus:
            hint = tr("Arrows move, Enter adds, N selects; F1 lists all")
        notice = ""
        if not fit and not self.workspace.pending:
            notice = (
                say(analysis.notes[0])
                if len(data) or document.locked
                else tr("No points yet. Click anywhere to add one.")
            )
        axis = chart.x if self.strip.isHidden() else replace(chart.x, label="")
        return [_Picture(replace(chart, x=axis, hint=hint, notice=notice), spots), lower]

    def _restore_view(self) -> None:
        view = self.workspace.view
        self.stage.select([])
        self._keys.pointer = None
        self.stage.move_cursor(None)
        self.plot.look_at(
            *((view.x, view.y) if view.x and view.y else framing(self.workspace.document))
        )
        self._follow_view()

    def _follow_view(self) -> None:
        Runner.make_way()
        x, y = self.plot.spans
        self.workspace.view = replace(self.workspace.view, x=x, y=y)
        self._outdate()

    def _follow_focus(self) -> None:
        if not self.plot.hasFocus() and not self.underMouse():
            self.stage.move_cursor(None)
        self._outdate()

    def _follow_edit(self) -> None:
        data, rows = self.workspace.document.data, self.stage.selection
        rows = rows[rows < data.size]
        self.stage.select(rows[~data.take(rows).having(State.REMOVED)] if len(rows) else rows)
        self._outdate()

    def _outdate(self) -> None:
        if not self._composing:
            self._pictures = None
            self._repaint()

    def _repaint(self) -> None:
        for widget in self.widgets:
            widget.update()


class _Surface:
    """One of the area's two charts, as the mouse and the keyboard see it."""

    def __init__(self, area: PlotArea, index: int) -> None:
        self._area, self._index = area, index
        self._box: tuple[Span, Span] | None = None
        self.moves_points = index == 0

    def chart(self) -> Chart:
        chart = self._area.picture(self._index).chart
        box = [Shade(*self._box, ink=Ink.OTHER, opacity=0.25)] if self._box else []
        return replace(chart, marks=(*chart.marks, *self._area.pointer_marks(self._index), *box))

    def mapping(self) -> Mapping:
        widget = self._area.widgets[self._index]
        return mapping_for(
            self._area.picture(self._index).chart, QRectF(widget.rect()), widget.font()
        )

    def spots(self) -> Spots | None:
        return self._area.picture(self._index).spots

    def batches(self) -> Iterator[Batch]:
        data, fit = self._area.workspace.document.data, self._area.fit
        if self.moves_points:
            return batches_of(data)
        return batches_of(data, lambda columns: residuals_of(fit, columns)) if fit else iter(())

    def look_at(self, x: Span, y: Span) -> None:
        self._area.plot.look_at(x, y if self.moves_points else self._area.plot.spans[1])

    def show_box(self, box: tuple[Span, Span] | None) -> None:
        self._box = box
        self._area.widgets[self._index].update()
