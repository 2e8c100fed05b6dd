"""The screen's scene in a journal's style: a black frame with inward ticks, and page units."""

from functools import cache
from itertools import zip_longest

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsTextItem

from app.ui.charts.items import Medium, shown_marks
from app.ui.charts.layout import GAP, Frame
from app.ui.charts.lettering import EM, LINE, Text, font, has_powers, width_of
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Rule
from app.ui.charts.scene import ChartItem
from app.ui.charts.ticks import minor_ticks
from app.ui.theme import Ink, Theme

_PAPER = Medium(Theme(zoom=0.7), paper=True)  # Beside type, print has finer marks than a screen.


@cache
def paper_chart() -> "PaperChart":
    """The one that draws all figures. It belongs to the interface thread, as all scenes do."""
    return PaperChart()


class PaperChart(ChartItem):
    """It covers the page, and its axes' lettering lies in its margins."""

    def __init__(self) -> None:
        super().__init__(font(), _PAPER)
        self._view = pg.GraphicsView(background=None)  # Never shown, but the axes measure by it.
        self._view.addItem(self)
        pen = QPen(QColor("black"), 0.85, j=Qt.PenJoinStyle.MiterJoin)
        self._texts: list[QGraphicsTextItem] = []
        self._outline = QGraphicsRectItem(self)  # The view would clip half of its own border.
        self._outline.setPen(pen)
        self.getViewBox().setBorder(None)
        self._y.setWidth(0)
        self._x.setHeight(0)
        below = GAP + 0.85 * EM - QFontMetricsF(font()).ascent()
        for axis, offset in ((self._x, below), (self._y, GAP)):
            axis.setZValue(self.getViewBox().zValue() + 1)
            axis.setGrid(False)
            axis.setStyle(tickLength=-4, tickTextOffset=round(offset))
            axis.setTickPen(pen)
            axis.setTextPen("black")

    def draw(self, frame: Frame, painter: QPainter, page: QRectF, grid: bool) -> None:
        chart, area = frame.chart, frame.area
        margins = page.bottomRight() - area.bottomRight()
        self.layout.setContentsMargins(area.left(), area.top(), margins.x(), margins.y())
        self.setGeometry(page)
        self._outline.setRect(self.area)
        lines = [*((x, None) for x, _ in frame.x_ticks), *((None, y) for y, _ in frame.y_ticks)]
        rules = (Rule(x, y, width=0.7, ink=Ink.RULE, opacity=0.6) for x, y in lines if grid)
        self._show_marks(chart, (*rules, *shown_marks(chart)), area)
        self.legend.show_at(frame.legend)
        texts = [*self._show_frame_axes(frame), *frame.texts]
        self._texts += [QGraphicsTextItem(self) for _ in texts[len(self._texts) :]]
        for item, text in zip_longest(self._texts, texts):
            (text or Text([], QPointF())).set_in(item)
        self.scene().prepareForPaint()
        self.scene().render(painter, page, page)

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
                    x, y, anchor = area.left() - GAP, float(to.down(place)), 1.0
                else:
                    x = min(float(to.across(place)), self.width() - 2 - width_of(text) / 2)
                    y, anchor = area.bottom() + GAP + EM / 2, 0.5
                raised.append(Text([text], QPointF(x, y - LINE / 2), anchor))
        return raised
