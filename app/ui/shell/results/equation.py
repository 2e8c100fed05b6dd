"""The equation at the head of the results."""

import math
from bisect import bisect_right

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy

from app.core.analysis import Analysis
from app.core.text.notation import symbolic_equation
from app.ui.translation import say, tr
from app.ui.widgets.basic import label, text_widths, tooltip
from solver.equation import Equation

_LINES = 4


class EquationLabel(QLabel):
    """`state` says how it differs from the curve. Without a fit, it says why there is none."""

    def __init__(self, room: int) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("equation")
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setContentsMargins(3, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.state = label(quiet=True)
        self.state.setObjectName("equation_state")
        self._room, self._height = room - 6, 0
        self._width = text_widths(self)

    def reset_height(self) -> None:
        """Until then it only grows, so that the rows below stay in place during a drag."""
        self._height = 0

    def show_analysis(self, analysis: Analysis) -> None:
        fit, searched = analysis.fit, analysis.model.uses("formula")
        whole, text, state, meaning = None, "", "", ""
        if fit is None:
            text = say(analysis.notes[0]) if searched else ""
        elif searched:
            meaning = str(fit.stated()["formula"][1])
            whole = symbolic_equation(meaning)
        elif whole := fit.equation():
            if any(map(str.isdecimal, str(whole))):
                state, meaning = tr("rounded"), tr("Rounded for reading. Copy gives every digit.")
        elif analysis.model.solves_normal_equations:
            text = tr("Too many digits to show here. Use Copy or Export.")
        else:
            text = say(fit.model.outline or fit.model.title)
        if whole and (text := self._shortened(whole)) != str(whole):
            state, meaning = tr("terms left out"), str(whole)
        roles = QPalette.ColorRole
        self.setForegroundRole(roles.WindowText if fit else roles.BrightText)
        self.setText(text)
        self.setToolTip(tooltip(meaning))
        self.state.setText(state)
        wrapped = self.fontMetrics().boundingRect(
            0, 0, self._room, 0, Qt.TextFlag.TextWordWrap, text
        )
        self._height = max(self._height, wrapped.height() + 2)
        self.setFixedSize(self._room + 6, self._height)  # So that new text needs no layout.

    def _shortened(self, whole: Equation) -> str:
        """Without middle terms, as far as it takes to fit the lines at hand."""
        terms = whole.terms
        pieces = terms + whole.where
        if len(terms) > 4 and self._lines(pieces) > _LINES:
            shorter = [
                (*terms[:kept], "+\N{NO-BREAK SPACE}…", terms[-1], *whole.where)
                for kept in range(3, len(terms) - 1)
            ]
            pieces = shorter[max(bisect_right(shorter, _LINES, key=self._lines) - 1, 0)]
        return " ".join(pieces)

    def _lines(self, pieces: tuple[str, ...]) -> int:
        lines, used = 1, 0
        for word in " ".join(pieces).split(" "):
            width = self._width(word)
            if used + width > self._room:
                lines, used = lines + math.ceil(width / self._room), 0
            used += width % self._room + self._width(" ")
        return lines
