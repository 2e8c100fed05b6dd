"""Where a formula is typed. A mistake is underlined, and explained below the text."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QWidget

from app.core.editing import formulas
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, label, row, show_if, stack, tooltip
from app.ui.widgets.inputs import TextBox
from solver import InputError
from solver.parsing import FormulaError
from solver.settings import Setting


class _Box(TextBox):
    def show_text(self, text: str) -> None:
        """Text that is not entered yet stays, also where a script has set it."""
        if text != self._shown:
            super().show_text(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        mistake, text = self.refusal, self.text()
        if not isinstance(mistake, FormulaError) or self.isModified():
            return
        width = self.fontMetrics().horizontalAdvance
        left = self.cursorRect().center().x() - width(text[: self.cursorPosition()])
        start = left + width(text[: mistake.position])
        length = max(width(text[mistake.position :][: mistake.length]), 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().brightText(), 1.4))
            painter.drawPolyline(
                [QPointF(start + k, self.height() - 5 + k % 4) for k in range(0, length + 2, 2)]
            )


class FormulaField(QWidget):
    def __init__(self, workspace: Workspace, setting: Setting) -> None:
        super().__init__()
        self._workspace, self._in_use = workspace, False
        self.box = _Box(say(setting.label), self._enter, say(setting.meaning))
        self.box.setObjectName("formula_box")
        self._mistake = label(wrap=True)
        self._mistake.setObjectName("formula_mistake")
        self._mistake.setForegroundRole(QPalette.ColorRole.BrightText)
        self._correct = button(tr("Correct it"), self._take_correction)
        self._correct.setObjectName("formula_correction")
        self.setLayout(stack(self.box, self._mistake, row(self._correct, None)))
        self.box.returnPressed.connect(self._enter_now)
        self.box.marked.connect(self._show_mistake)
        self._show_mistake()

    def show_formula(self, text: str, in_use: bool) -> None:
        if self._in_use and not in_use:
            self.box.revert()
        self._in_use = in_use
        self.box.show_text(text)
        show_if(self, in_use or self.box.refusal is not None)

    def begin(self, text: str) -> None:
        """Take the focus. Any text is entered; without one, typing replaces the formula."""
        if text:
            self.box.setText(text)
            self._enter_now()
        else:
            self.box.selectAll()
        self.box.setFocus()

    def _enter(self, text: str) -> InputError | None:
        try:
            settings = formulas.retyped(self._workspace.document.model, text)
        except InputError as error:
            return error
        return self._workspace.set_model(**settings)

    def _enter_now(self) -> None:
        """Also a text that is unchanged, since another model may be in use."""
        self.box.setModified(True)
        self.box.finish()

    def _show_mistake(self) -> None:
        mistake = self.box.refusal
        self._mistake.setText(say(mistake.message) if mistake else "")
        show_if(self._mistake, mistake is not None)
        show_if(self._correct, bool(self._correction()))
        self._correct.setToolTip(tooltip(self._correction()))
        show_if(self, self._in_use or mistake is not None)
        if isinstance(mistake, FormulaError):
            self.box.setCursorPosition(mistake.position + mistake.length)

    def _correction(self) -> str:
        mistake = self.box.refusal
        return mistake.correction or "" if isinstance(mistake, FormulaError) else ""

    def _take_correction(self) -> None:
        self.begin(self._correction())
