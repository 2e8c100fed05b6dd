"""Paints lines of boxes, on the screen or in a figure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from app.ui.charts.figures import Figure
from app.ui.theme import Ink, Theme
from app.ui.typeset.boxes import Box
from app.ui.typeset.fonts import SIZE, Face, font_of
from app.ui.typeset.page import Placed, Row, Step, arrange

_STROKE = 0.06
_FIGURE_EM = 14.0
_COLUMN_WIDTH = 46.0  # In ems.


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
    steps: Sequence[Step] = ()

    def paint(self, painter: QPainter, page: QRectF) -> bool:
        """In as many columns as gives the largest type."""
        rows = arrange(self.steps, _COLUMN_WIDTH).rows

        def em_for(columns: list[list[Row]]) -> float:
            height = max(column[-1].bottom - column[0].top for column in columns)
            width = _COLUMN_WIDTH * len(columns)
            return min(_FIGURE_EM, page.height() / height, page.width() / width)

        columns = max((_in_columns(rows, count) for count in range(1, 5)), key=em_for)
        em, pitch = em_for(columns), page.width() / len(columns)
        painter.fillRect(page, "white")
        for k, column in enumerate(columns):
            left = page.left() + (k + 0.5) * pitch - _COLUMN_WIDTH * em / 2
            painter.save()
            painter.translate(left, page.top() - column[0].top * em)
            paint_lines(painter, [line for row in column for line in row.lines], em, Theme())
            painter.restore()
        return True


def _in_columns(rows: Sequence[Row], count: int) -> list[list[Row]]:
    height = rows[-1].bottom / count
    columns = groupby(rows, lambda row: (row.top + row.bottom) / 2 // height)
    return [list(column) for _, column in columns]
