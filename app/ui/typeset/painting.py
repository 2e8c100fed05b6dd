"""Paints lines of boxes, on the screen or in a figure."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from app.ui.charts.figures import Figure
from app.ui.theme import Ink, Theme
from app.ui.typeset.boxes import Box
from app.ui.typeset.fonts import SIZE, Face, font_of
from app.ui.typeset.page import Columns, Placed, arrange

_STROKE = 0.06
_FIGURE_EM = 14.0


def paint_lines(painter: QPainter, lines: Iterable[Placed], em: float, theme: Theme) -> None:
    # Changing the font costs more than drawing a word, so text is gathered by its style first.
    runs: dict[tuple[Face, float, Ink], list[tuple[float, float, str]]] = defaultdict(list)

    def visit(box: Box, x: float, y: float, size: float, ink: Ink) -> None:
        ink = box.ink or ink
        if box.face:
            runs[box.face, size, ink].append((x, y, box.text))
        for stroke in box.strokes:
            painter.setPen(QPen(theme.colour(ink), _STROKE * size))
            painter.drawPolyline([QPointF(x + dx * size, y + dy * size) for dx, dy in stroke])
        for part, dx, dy, scale in box.parts:
            visit(part, x + dx * size, y + dy * size, size * scale, ink)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for box, x, top, scale in lines:
        visit(box, x * em, (top + box.ascent * scale) * em, scale * em, Ink.TEXT)
    for (face, size, ink), texts in runs.items():
        zoom = size / SIZE
        painter.save()
        painter.scale(zoom, zoom)
        painter.setFont(font_of(face))
        painter.setPen(theme.colour(ink))
        for x, y, text in texts:
            painter.drawText(QPointF(x / zoom, y / zoom), text)
        painter.restore()


@dataclass(frozen=True)
class PageFigure(Figure):
    columns: Columns = ()

    def paint(self, painter: QPainter, page: QRectF) -> None:
        arranged = arrange(self.columns, page.width() / _FIGURE_EM)
        em = min(_FIGURE_EM, page.height() / arranged.height)
        painter.fillRect(page, "white")
        painter.save()
        painter.translate(page.left() + page.width() * (1 - em / _FIGURE_EM) / 2, page.top())
        paint_lines(painter, arranged.lines, em, Theme())
        painter.restore()
