"""A box for a whole number that the arrow keys step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolButton

from app.ui.translation import tr
from app.ui.widgets.basic import named
from app.ui.widgets.inputs import NumberBox

_Type = QEvent.Type
_KEYS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class StepBox(NumberBox):
    """Its arrow buttons show only under the mouse or with the focus, to keep the window calm."""

    _arrows: tuple[QToolButton, ...] = ()

    def __init__(
        self, name: str, entered: Callable[[int], object], meaning: str = "", least: int = 0
    ) -> None:
        super().__init__(name, entered, meaning, whole=True)
        self._stepped, self._least, self._number = entered, least, least
        self._arrows = (
            self._arrow(Qt.ArrowType.UpArrow, 1, tr("Raise {name}", name=name)),
            self._arrow(Qt.ArrowType.DownArrow, -1, tr("Lower {name}", name=name)),
        )

    def show_value(self, value: float | None, digits: int = 6) -> None:
        self._number = self._least if value is None else int(value)
        super().show_value(value, digits)

    def step(self, by: int) -> None:
        self.editingFinished.emit()  # What was typed counts first.
        if self._number + by >= self._least:
            self._stepped(self._number + by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS:
            self.step(_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in (_Type.Enter, _Type.Leave, _Type.FocusIn, _Type.FocusOut, _Type.Resize):
            half = self.height() // 2
            for place, arrow in enumerate(self._arrows):
                arrow.setGeometry(1, place * half, 2 * half - 4, half)
                arrow.setVisible(self.underMouse() or self.hasFocus())
        return super().event(event)

    def _arrow(self, kind: Qt.ArrowType, by: int, name: str) -> QToolButton:
        arrow = named(QToolButton(self, autoRaise=True, arrowType=kind), name)
        arrow.setAutoRepeat(True)
        arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        arrow.setCursor(Qt.CursorShape.ArrowCursor)
        arrow.pressed.connect(partial(self.step, by))
        arrow.hide()
        return arrow
