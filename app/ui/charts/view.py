"""A chart in a widget."""

from dataclasses import replace
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from app.ui import theme
from app.ui.charts.items import Medium
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Axis, Chart
from app.ui.charts.scene import ChartItem
from app.ui.theme import Ink

BLANK = Chart(Axis("", 0, 1), Axis("", 0, 1, "bare"))


class ChartView(pg.PlotWidget):  # type: ignore[misc]
    """The items follow the chart just before a frame is painted, however often it changed."""

    picked = Signal(float, float, object)  # x, y, and one token for a whole press and drag.

    def __init__(
        self,
        name: str,
        pickable: bool = False,
        *,
        font: QFont | None = None,
        medium: Medium | None = None,
    ) -> None:
        medium = medium or Medium(theme.current())
        item = ChartItem(font or QApplication.font(), medium)
        super().__init__(plotItem=item, background=medium.theme.colour(Ink.PAPER))
        self.chart, self._gesture = BLANK, object()
        self.setAccessibleName(name)
        # Otherwise the items' changes would ask for a second frame.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        if pickable:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self.viewport().update()

    def update_items(self) -> None:
        item = self.plotItem
        if not item.medium.paper:
            item.medium = replace(item.medium, ratio=self.devicePixelRatioF())
        item.show_chart(self.chart)

    def mapping(self) -> Mapping:
        self.plotItem.make_room(self.chart.legend, self.chart.x.label != "")
        return Mapping(self.plotItem.area, self.chart.x.span, self.chart.y.span)

    def shows_focus(self) -> bool:
        return bool(self.hasFocus() and not self.focusProxy())

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 5) * int(self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.update_items()
        super().paintEvent(event)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if self.shows_focus():
            painter.setPen(QPen(self.plotItem.medium.theme.colour(Ink.FIT), 2))
            painter.drawRect(self.rect().adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gesture = object()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self.chart.marks:
            x, y = self.mapping().place(event.position())
            across, up = self.chart.x, self.chart.y
            self.picked.emit(
                min(max(x, across.low), across.high), min(max(y, up.low), up.high), self._gesture
            )

    def _pass_on(self, event: Any) -> None:
        event.ignore()

    def _repaint(self, event: Any) -> None:
        self.viewport().update()

    # pyqtgraph's own panning and zooming would leave the chart behind.
    mouseDoubleClickEvent = mousePressEvent
    mouseReleaseEvent = wheelEvent = keyPressEvent = _pass_on
    focusInEvent = focusOutEvent = _repaint
