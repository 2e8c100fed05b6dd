"""The mouse on the plot and on the residuals."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from app.core.editing import edits
from app.core.text.cleaning import one_line
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Axes, Axis, Shade
from app.ui.plot.actions import PlotActions
from app.ui.plot.density import rows_within
from app.ui.plot.series import other_points
from app.ui.plot.view import Plot, PointsView
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from solver.data.columns import State
from solver.numerics.arrays import Floats, Span

_REACH = 9.0  # Pixels from a point's centre.
_Button, _Key = Qt.MouseButton, Qt.KeyboardModifier


class Gestures(QObject):
    """Points can be moved on the plot only; both views pan and zoom the plot."""

    def __init__(
        self,
        view: PointsView,
        plot: Plot,
        actions: PlotActions,
        workspace: Workspace,
        plot_state: PlotState,
    ) -> None:
        super().__init__(view)
        self._view, self._plot, self._actions = view, plot, actions
        self._workspace, self._plot_state = workspace, plot_state
        self._widget = widget = view.viewport()
        self._press: _Press | None = None
        widget.setMouseTracking(True)
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QWheelEvent):
            self._zoom(event)
        elif isinstance(event, QMouseEvent):
            if kind == QEvent.Type.MouseMove:
                self._move(event)
            elif kind == QEvent.Type.MouseButtonRelease:
                self._release(event)
            else:
                self._begin(event, repeated=kind == QEvent.Type.MouseButtonDblClick)
        else:
            if kind == QEvent.Type.Leave:
                self._view.callout = None
                self._plot_state.move_cursor(None)
            return False
        return True

    @property
    def _editable(self) -> bool:
        return self._view is self._plot and not self._workspace.document.locked

    @property
    def _axes(self) -> Axes:
        chart = self._view.picture().chart
        return chart.x, chart.y

    def _look_at(self, x: Span, y: Span) -> None:
        self._plot.look_at(x, y if self._view is self._plot else self._plot.spans[1])

    def _row_at(self, position: QPointF) -> int | None:
        points, to, (x, y) = self._view.picture().points, self._view.mapping(), self._axes
        if points is None or not len(points.rows) or "points" in self._view.hidden:
            return None
        across = to.across(x.positions(points.x, points=True))
        down = to.down(y.positions(points.height, points=True))
        if self._view is not self._plot:  # Residuals beyond the axis are shown at its ends.
            down = np.clip(down, to.area.top(), to.area.bottom())
        nearest = _nearest(across, down, position)
        row = None if nearest is None else int(points.rows[nearest])
        return row if row is not None and row < self._workspace.document.data.size else None

    def _series_at(self, position: QPointF) -> int | None:
        """Another series with a point there. Where points can be added, a click does that."""
        document, to, (x, y) = self._workspace.document, self._view.mapping(), self._axes
        on_plot = self._view is self._plot and to.area.contains(position)
        if not (document.others and document.locked and on_plot):
            return None
        at, t, owners = other_points(document, self._view.hidden)
        across, down = to.across(x.positions(at, points=True)), to.down(y.positions(t, points=True))
        nearest = _nearest(across, down, position)
        return None if nearest is None else int(owners[nearest])

    def _begin(self, event: QMouseEvent, repeated: bool) -> None:
        position, to = event.position(), self._view.mapping()
        self._plot.setFocus()
        self._view.callout = None
        if key := self._view.legend_key_at(position):
            if event.button() == _Button.LeftButton:
                self._view.toggle(key)
            return
        self._press = press = _Press(event, to, self._row_at(position), repeated)
        press.ranging = (
            press.button == _Button.LeftButton
            and press.row is None
            and self._on_x_axis(position, to)
        )

    def _on_x_axis(self, position: QPointF, to: Mapping) -> bool:
        return position.y() > to.area.bottom() and self._axes[0].label != ""

    def _hover(self, position: QPointF, to: Mapping) -> None:
        """The cursor's shape, and a callout, say what a press would do."""
        shapes, row, (x, y) = Qt.CursorShape, self._row_at(position), to.place(position)
        shape, text = shapes.CrossCursor if self._editable else shapes.ArrowCursor, ""
        if self._view.legend_key_at(position):
            shape, row = shapes.PointingHandCursor, None
        elif row is not None:
            shape, text = shapes.PointingHandCursor, tr("Drag to move · right-click to remove")
            if self._workspace.document.data.point(row).state is State.EXCLUDED:
                text = tr("Shift-click to restore")
            elif not self._editable:
                text = tr("Shift-click to exclude")
        elif (other := self._series_at(position)) is not None:
            name = one_line(self._workspace.document.series[other].name)
            shape, text = shapes.PointingHandCursor, tr("Click for {name}", name=name)
        elif self._on_x_axis(position, to) and self._workspace.document.data.size:
            shape, text = shapes.SizeHorCursor, tr("Drag to fit only a range of x")
            if self._actions.whole_range.isEnabled():
                text = tr("Drag to fit only a range of x · double-click for all")
        self._widget.setCursor(shape)
        self._view.callout = (text, x, y) if text else None
        inside = to.area.contains(position)
        self._plot_state.move_cursor(self._axes[0].value(x) if inside else None, row)

    def _move(self, event: QMouseEvent) -> None:
        press, position = self._press, event.position()
        if press is None:
            self._hover(position, self._view.mapping())
            return
        moved = position - press.position
        on_point = press.row is not None and self._editable and not press.excluding
        press.dragged |= moved.manhattanLength() > (
            3 if on_point else QApplication.startDragDistance() / 2
        )
        if not press.dragged or press.button == _Button.RightButton:
            return
        (x0, y0), (x1, y1) = press.mapping.place(press.position), press.mapping.place(position)
        if press.ranging:
            for view in {self._view, self._plot}:
                view.show_box(Shade(press.box(position)[0], opacity=0.14))
        elif press.excluding:
            self._view.show_box(Shade(*press.box(position), ink=Ink.OTHER, opacity=0.25))
        elif on_point and press.row is not None and press.button == _Button.LeftButton:
            row = press.row
            press.start = start = press.start or self._workspace.document.data.point(row)[:2]
            x, t = self._axes[0].moved(start[0], x1 - x0), self._axes[1].moved(start[1], y1 - y0)
            self._workspace.edit(
                lambda document: edits.change_point(document, row, x=x, t=t), press
            )
        else:
            (left, right), (low, high) = press.mapping.x, press.mapping.y
            self._look_at((left + x0 - x1, right + x0 - x1), (low + y0 - y1, high + y0 - y1))
        state, held = self._plot_state, press.row if press.start else None
        if (state.cursor_x, state.hovered) != (None, held):
            state.move_cursor(None, held)

    def _release(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press is None:
            return
        if not press.dragged:
            self._click(press)
        elif press.start:
            self._workspace.end_gesture()
        elif press.ranging:
            for view in {self._view, self._plot}:
                view.show_box(None)
            self._actions.fit_range(press.box(event.position())[0])
        elif press.excluding:
            self._view.show_box(None)
            box, axes = press.box(event.position()), self._axes
            batches = self._view.picture().batches()
            self._workspace.edit_many(
                lambda document: edits.toggle_excluded(document, rows_within(batches, axes, *box))
            )

    def _click(self, press: "_Press") -> None:
        workspace, area, place = self._workspace, press.mapping.area, press.position
        if press.row is None:
            plain = press.button == _Button.LeftButton and not (press.excluding or press.repeated)
            if plain and self._editable and area.contains(place):
                x, t = map(Axis.value, self._axes, press.mapping.place(place))
                self._view.hidden.discard("points")
                workspace.edit(lambda document: edits.add_point(document, x, t))
            elif plain and (other := self._series_at(place)) is not None:
                workspace.focus_on(other)
            if press.ranging and press.repeated:
                self._actions.whole_range.trigger()
            on_x = place.y() > area.bottom()
            on_y = place.x() < area.left() and self._view is self._plot
            if press.button == _Button.RightButton and (on_x or on_y):
                self._actions.show_axis_menu(int(on_y), self._widget.mapToGlobal(place.toPoint()))
            self._plot_state.select([])
            return
        rows = np.array([press.row])
        if press.button == _Button.RightButton:
            if workspace.may_alter_points():
                workspace.edit(lambda document: edits.set_state(document, rows, State.REMOVED))
        elif press.excluding:
            workspace.edit(lambda document: edits.toggle_excluded(document, rows))
        elif not press.repeated:
            self._plot_state.select(rows)

    def _zoom(self, event: QWheelEvent) -> None:
        """Over an axis, only along that axis."""
        to, position = self._view.mapping(), event.position()
        factor = 0.998 ** (event.angleDelta().y() or event.angleDelta().x())
        x, y = to.place(position)
        self._look_at(
            zoomed(to.x, x, factor if position.x() >= to.area.left() else 1.0),
            zoomed(to.y, y, factor if position.y() <= to.area.bottom() else 1.0),
        )


def _nearest(across: Floats, down: Floats, position: QPointF) -> int | None:
    """Which of these pixels is nearest, if any is within reach."""
    distances = np.nan_to_num(np.hypot(across - position.x(), down - position.y()), nan=np.inf)
    return int(distances.argmin()) if distances.min(initial=np.inf) <= _REACH else None


def zoomed(span: Span, about: float, factor: float) -> Span:
    return about + (span[0] - about) * factor, about + (span[1] - about) * factor


class _Press:
    """One press of a button, from down to up."""

    def __init__(
        self, event: QMouseEvent, mapping: Mapping, row: int | None, repeated: bool
    ) -> None:
        self.position, self.button = event.position(), event.button()
        modifiers = event.modifiers() & (_Key.AltModifier | _Key.ShiftModifier)
        self.excluding = bool(modifiers) and self.button == _Button.LeftButton
        self.mapping, self.row, self.repeated = mapping, row, repeated
        self.dragged = False
        self.ranging = False  # Along the x axis.
        self.start: tuple[float, float] | None = None

    def box(self, corner: QPointF) -> tuple[Span, Span]:
        (x0, y0), (x1, y1) = self.mapping.place(self.position), self.mapping.place(corner)
        return (min(x0, x1), max(x0, x1)), (min(y0, y1), max(y0, y1))
