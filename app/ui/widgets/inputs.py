"""Boxes to choose or type a value in. Showing a value never reports it back."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolTip,
)

from app.core.text.typed import typed_number
from app.ui.translation import say
from app.ui.widgets.basic import describe, tooltip
from solver.formatting import shown
from solver.messages import InputError, Message

_EMACS = (Qt.Key.Key_B, Qt.Key.Key_E, Qt.Key.Key_K)


class Choice(QComboBox):
    """A list of values with their titles."""

    def __init__(
        self, name: str, titles: dict[Any, str], chosen: Callable[[Any], object], meaning: str = ""
    ) -> None:
        super().__init__()
        self.values: list[Any] = []
        describe(self, name, meaning)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.offer(titles)
        self.currentIndexChanged.connect(lambda index: chosen(self.values[index]))

    @property
    def value(self) -> Any:
        return self.values[self.currentIndex()]

    def offer(self, titles: dict[Any, str]) -> None:
        if [*titles] != self.values or [*titles.values()] != [
            *map(self.itemText, range(self.count()))
        ]:
            with QSignalBlocker(self):
                self.clear()
                self.values = [*titles]
                self.addItems([*titles.values()])

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self.values.index(value) if value in self.values else -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt paints it, but a long title ends in an ellipsis and not in mid-letter."""
        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        field = self.style().subControlRect(
            box, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, field.width() - 2
        )
        painter = QStylePainter(self)
        painter.drawComplexControl(box, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()


class TextBox(QLineEdit):
    """Reports what was typed on Enter or on leaving, and never overwrites typing in progress.

    `entered` refuses a text by returning an InputError. The text then stays, marked, until it is
    corrected, Escape is pressed or the value changes elsewhere.
    """

    marked = Signal()  # `refusal` is new.

    def __init__(self, name: str, entered: Callable[[str], object], meaning: str = "") -> None:
        super().__init__()
        self._entered, self._shown, self._meaning = entered, "", meaning
        self.refusal: InputError | None = None
        describe(self, name, meaning)
        self.editingFinished.connect(self.finish)

    def show_text(self, text: str) -> None:
        if text != self._shown or not (self.isModified() or self.refusal):
            self._shown = text
            self._mark(None)
            if text != self.text():
                self.setText(text)
                self.setCursorPosition(0)

    def revert(self) -> None:
        self.setText(self._shown)
        self._mark(None)

    def finish(self) -> None:
        text, cursor = self.text(), self.cursorPosition()
        if self.isModified() or text != self._shown or self.refusal:
            self._mark(None)
            self.setText(self._shown)
            if isinstance(refusal := self._entered(text), InputError):
                self.setText(text)
                self.setCursorPosition(cursor)
                self._mark(refusal)

    def _mark(self, refusal: InputError | None) -> None:
        if refusal is not self.refusal:
            self.refusal, palette = refusal, QPalette()
            if refusal:
                palette.setColor(QPalette.ColorRole.Text, self.palette().brightText().color())
            else:
                QToolTip.hideText()
            self.setPalette(palette)
            self.setToolTip(tooltip(say(refusal.message) if refusal else self._meaning))
            self.marked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self.isModified() or self.refusal):
            self.revert()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """With nothing typed, Undo and Redo are the window's, as are X11's Emacs keys."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and not self.isModified()
        ):
            keys = QKeySequence.StandardKey
            emacs = (
                event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in _EMACS
            )
            if emacs or event.matches(keys.Undo) or event.matches(keys.Redo):
                event.ignore()
                return False
        return super().event(event)


class NumberBox(TextBox):
    """With a `blank` text, an empty box stands for None."""

    def __init__(
        self,
        name: str,
        entered: Callable[[Any], object],
        meaning: str = "",
        *,
        whole: bool = False,
        blank: str = "",
    ) -> None:
        super().__init__(name, self._read, meaning)
        self._take, self._whole = entered, whole
        self.setPlaceholderText(blank)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)

    def show_value(self, value: float | None, digits: int = 6) -> None:
        if value is None:
            self.show_text("")
        else:
            self.show_text(str(value) if self._whole else shown(value, digits).replace("−", "-"))

    def _read(self, text: str) -> object:
        if not text.strip() and self.placeholderText():
            return self._take(None)
        try:
            value = typed_number(text, "." if self._whole else None)
            if self._whole and not value.is_integer():
                raise InputError(Message("“{text}” is not a whole number.", text=text))
        except InputError as error:
            complaint = tooltip(say(error.message))
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), complaint, self)
            return error
        return self._take(int(value) if self._whole else value)
