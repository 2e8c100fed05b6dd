"""The keyboard on the plot: all that the mouse can do."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from app.core.editing import edits
from app.ui.plot.gestures import zoomed
from app.ui.plot.view import Plot
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Edit, Workspace
from solver.data.columns import State

_Key = Qt.Key
_ARROWS = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, 1),
    _Key.Key_Down: (0, -1),
}
_ZOOMS = {_Key.Key_Plus: 0.8, _Key.Key_Equal: 0.8, _Key.Key_Minus: 1.25}
_NEIGHBOURS = {_Key.Key_N: 1, _Key.Key_P: -1}


class Keys(QObject):
    """The arrows move the selected point or, with none, a pointer at which Enter adds one."""

    def __init__(self, plot: Plot, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(plot)
        self._plot, self._workspace, self._plot_state = plot, workspace, plot_state
        self.pointer: tuple[float, float] | None = None  # In data values.
        self._nudge = object()
        self._moving = False  # Whether a key that moves a point is down.
        plot.installEventFilter(self)
        plot_state.cursor_moved.connect(self._follow_cursor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat() and self._moving:
            self._moving = False
            self._workspace.end_gesture()
        return event.type() == QEvent.Type.KeyPress and self._handle(event)

    def _handle(self, event: QKeyEvent) -> bool:
        key, rows, (x, y) = _Key(event.key()), self._plot_state.selection, self._plot.view_axes
        centre = self.pointer or (x.value(sum(x.span) / 2), y.value(sum(y.span) / 2))
        if key not in _ARROWS:
            self._nudge = object()
        if key in _ARROWS:
            share = 0.002 if event.modifiers() & Qt.KeyboardModifier.ControlModifier else 0.02
            right, up = _ARROWS[key]
            dx, dy = right * share * (x.high - x.low), up * share * (y.high - y.low)
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._plot.look_at(
                    (x.low + 4 * dx, x.high + 4 * dx), (y.low + 4 * dy, y.high + 4 * dy)
                )
            elif len(rows) == 1:
                point = self._workspace.document.data.point(row := int(rows[0]))
                self._moving = True
                new_x, new_t = x.moved(point.x, dx), y.moved(point.t, dy)
                self._alter(
                    lambda document: edits.change_point(document, row, x=new_x, t=new_t),
                    self._nudge,
                )
            else:
                across = float(np.clip(x.moved(centre[0], dx), *x.value_span))
                self._point_at((across, float(np.clip(y.moved(centre[1], dy), *y.value_span))))
        elif key in _ZOOMS:
            self._plot.look_at(
                zoomed(x.span, float(x.positions(centre[0])), _ZOOMS[key]),
                zoomed(y.span, float(y.positions(centre[1])), _ZOOMS[key]),
            )
        elif key in _NEIGHBOURS:
            self._select_neighbour(_NEIGHBOURS[key])
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._plot_state.select([])
            self._point_at(centre)
            self._alter(lambda document: edits.add_point(document, *centre))
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._alter(lambda document: edits.set_state(document, rows, State.REMOVED))
        elif key == _Key.Key_X:
            self._workspace.edit(lambda document: edits.toggle_excluded(document, rows))
        elif key == _Key.Key_Escape:
            self._plot_state.select([])
            self._point_at(None)
        else:
            return False
        return True

    def _alter(self, change: Edit, gesture: object = None) -> None:
        if self._workspace.may_alter_points():
            self._workspace.edit(change, gesture)

    def _point_at(self, place: tuple[float, float] | None) -> None:
        self.pointer = place
        self._plot_state.move_cursor(place and place[0])

    def _follow_cursor(self) -> None:
        """Once the mouse has taken the cursor, a cross left behind would pass for a point."""
        if self.pointer and self._plot_state.cursor_x not in (None, self.pointer[0]):
            self.pointer = None

    def _select_neighbour(self, direction: int) -> None:
        points = self._plot.picture().points
        if points is None or not len(points.rows):
            return
        order = points.rows[np.argsort(points.x, kind="stable")][::direction]
        current = np.flatnonzero(np.isin(order, self._plot_state.selection))
        row = int(order[(current[-1] + 1) % len(order) if len(current) else 0])
        self._plot_state.select([row])
        self.pointer = None
        self._plot_state.move_cursor(self._workspace.document.data.point(row).x)
