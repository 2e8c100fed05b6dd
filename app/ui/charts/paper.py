"""The screen's scene in a journal's style: a black frame with inward ticks, and page units."""

from collections.abc import Iterable
from functools import cache

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsTextItem

from app.ui.charts.items import Medium, shown_marks
from app.ui.charts.layout import GAP, SWATCH, Frame
from app.ui.charts.lettering import EM, LINE, Text, font, has_powers
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Rule
from app.ui.charts.scene import ChartItem
from app.ui.charts.ticks import minor_ticks
from app.ui.theme import Ink, Theme

_PAPER = Medium(Theme(zoom=0.7), paper=True)  # Beside type, print has finer marks than a screen.
_TICK = 0.32 * EM


def render(frames: Iterable[Frame], painter: QPainter, page: QRectF, grid: bool) -> None:
    """For the interface thread only, which scenes belong to."""
    view = _view()
    for frame in frames:
        view.chart.show_frame(frame, page, grid)
        view.scene().prepareForPaint()
        view.scene().render(painter, page, page)


@cache
def _view() -> pg.GraphicsView:
    """It is never shown, but pyqtgraph's axes need a view to measure by."""
    view = pg.GraphicsView(background=None)
    view.chart = _PaperChart()
    view.addItem(view.chart)
    return view


class _PaperChart(ChartItem):
    """It covers the page, and its axes' lettering lies in its margins."""

    def __init__(self) -> None:
        super().__init__(font(), _PAPER)
        pen = QPen(QColor("black"), 0.85, j=Qt.PenJoinStyle.MiterJoin)
        self._texts: list[QGraphicsTextItem] = []
        self._outline = QGraphicsRectItem(self)  # The view would clip half of its own border.
        self._outline.setPen(pen)
        self.vb.setBorder(None)
        self._y.setWidth(0)
        self._x.setHeight(0)
        below = GAP + 0.85 * EM - QFontMetricsF(font()).ascent()
        for axis, offset in ((self._x, below), (self._y, GAP)):
            axis.setZValue(self.vb.zValue() + 1)
            axis.setGrid(False)
            axis.setStyle(tickLength=-round(_TICK), tickTextOffset=round(offset))
            axis.setTickPen(pen)
            axis.setTextPen("black")

    def show_frame(self, frame: Frame, page: QRectF, grid: bool) -> None:
        chart, area = frame.chart, frame.area
        margins = page.bottomRight() - area.bottomRight()
        self.layout.setContentsMargins(area.left(), area.top(), margins.x(), margins.y())
        self.setGeometry(page)
        self._outline.setRect(self.area)
        lines = [*((x, None) for x, _ in frame.x_ticks), *((None, y) for y, _ in frame.y_ticks)]
        rules = (Rule(x, y, width=0.7, ink=Ink.RULE, opacity=0.6) for x, y in lines if grid)
        self._show_marks(chart, (*rules, *shown_marks(chart)), area)
        self._show_texts([*self._show_frame_axes(frame), *frame.texts])
        swatches = [(marks, corner + QPointF(0, 1)) for marks, _, corner in frame.legend]
        labels = self.legend.show_at(swatches, SWATCH - 0.4 * EM, LINE - 2)
        for label, (_, text, corner) in zip(labels, frame.legend, strict=True):
            Text([text], corner + QPointF(SWATCH, 0)).set_in(label)

    def _show_frame_axes(self, frame: Frame) -> list[Text]:
        """Returns the numbers that an axis cannot set itself, since it has no raised type."""
        chart, area = frame.chart, frame.area
        to, raised = Mapping(area, chart.x.span, chart.y.span), []
        for item, axis, ticks, length, label in (
            (self._x, chart.x, frame.x_ticks, area.width(), frame.x_label),
            (self._y, chart.y, frame.y_ticks, area.height(), frame.y_label),
        ):
            numbered = item is self._y or bool(label.lines)
            powers = any(has_powers(text) for _, text in ticks)
            # Ticks need less room than the screen's grid lines do.
            item.show_ticks(ticks, minor_ticks(axis, 2.5 * length), numbered and not powers)
            item.showLabel()
            label.set_in(item.label)
            for place, text in ticks if numbered and powers else ():
                if item is self._y:
                    at = QPointF(area.left() - GAP, float(to.down(place)) - LINE / 2)
                else:
                    at = QPointF(float(to.across(place)), area.bottom() + GAP + (EM - LINE) / 2)
                raised.append(Text([text], at, 1 if item is self._y else 0.5).within(self.width()))
        return raised

    def _show_texts(self, texts: list[Text]) -> None:
        self._texts += [QGraphicsTextItem(self) for _ in texts[len(self._texts) :]]
        for place, item in enumerate(self._texts):
            item.setVisible(place < len(texts))
        for item, text in zip(self._texts, texts, strict=False):
            text.set_in(item)
