"""A page of formulas on the screen. It repaints only the lines that changed."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.ui import theme
from app.ui.typeset.boxes import WORDS
from app.ui.typeset.page import Page, Placed, Step, arrange
from app.ui.typeset.painting import paint_lines


class PageView(QWidget):
    arranged = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.steps: Sequence[Step] = ()
        self.current: int | None = None  # This step is marked, and later ones are hidden.
        self.page = Page()  # Of the steps on show.
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # For screen readers, and to scroll by key.

    @property
    def em(self) -> float:
        """Words come out a shade smaller than the window's own."""
        return 0.96 * self.fontInfo().pixelSize() / WORDS

    def show_steps(self, steps: Sequence[Step], current: int | None = None) -> None:
        em, before, marked = self.em, self.page, self.marked_area()
        self.steps, self.current = steps, current
        self.page = arrange(steps if current is None else steps[: current + 1], self.width() / em)
        for line in set(before.lines) ^ set(self.page.lines):
            self.update(self._area(line, em))
        if marked != self.marked_area():
            self.update(marked | self.marked_area())
        self.setMinimumHeight(math.ceil(self.page.height * em))
        self.setAccessibleDescription((self.page if current is None else self.page.rows[-1]).text)
        self.arranged.emit()

    def step_area(self, index: int) -> QRect:
        row, em = self.page.rows[index], self.em
        return QRectF(0, row.top * em, self.width(), (row.bottom - row.top) * em).toAlignedRect()

    def marked_area(self) -> QRect:
        return QRect() if self.current is None else self.step_area(self.current)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.show_steps(self.steps, self.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        em, region, colours = self.em, event.region(), theme.current()
        exposed = [
            line
            for index, row in enumerate(self.page.rows)
            if region.intersects(self.step_area(index))
            for line in row.lines
            if region.intersects(self._area(line, em))
        ]
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colours.colour(theme.Ink.PAPER))
            marked = self.marked_area()
            painter.fillRect(marked, colours.colour(theme.Ink.FIT, 0.08))
            painter.fillRect(0, marked.top(), 3, marked.height(), colours.colour(theme.Ink.FIT))
            paint_lines(painter, exposed, em, colours)

    @staticmethod
    def _area(line: Placed, em: float) -> QRect:
        left, top = line.x - 0.3, line.top - 0.14  # Some letters reach out of their boxes.
        width, height = line.box.width * line.scale + 0.6, line.box.height * line.scale + 0.28
        return QRectF(left * em, top * em, width * em, height * em).toAlignedRect()
