"""A chart in a widget."""

from dataclasses import replace
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from app.ui import theme
from app.ui.charts.items import Medium
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Axis, Chart
from app.ui.charts.scene import ChartItem
from app.ui.charts.still import Still
from app.ui.theme import Ink

BLANK = Chart(Axis("", 0, 1), Axis("", 0, 1, "bare"))


class ChartView(pg.PlotWidget):  # type: ignore[misc]
    """The items follow the chart just before a frame is painted, however often it changed."""

    picked = Signal(float, float, object)  # x, y, and one token for a whole press and drag.
    toggled = Signal()  # A click on the legend changed `hidden`.

    def __init__(self, name: str, pickable: bool = False) -> None:
        medium = Medium(theme.current())
        item = ChartItem(QApplication.font(), medium)
        super().__init__(plotItem=item, background=medium.theme.colour(Ink.PAPER))
        self.chart, self._pickable = BLANK, pickable
        self._gesture: object = None
        self._still = Still(self)
        self.hidden: set[str] = set()
        self.toggled.connect(self._show_again)
        self.setAccessibleName(name)
        # Otherwise the items' changes would ask for a second frame.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # A dropped file is for the window.

    def show_chart(self, chart: Chart) -> None:
        same, before = chart.hidden == self.hidden, self.chart
        self.chart = chart if same else replace(chart, hidden=frozenset(self.hidden))
        if not self.chart.looks_like(before):
            self.viewport().update()

    def share_legend(self, other: "ChartView") -> None:
        """A click on either's legend hides that layer in both."""
        self.hidden = other.hidden
        self.toggled.connect(other._show_again)
        other.toggled.connect(self._show_again)

    def legend_key_at(self, position: QPointF) -> str | None:
        key: str | None = self.plotItem.legend.key_at(position)
        return key

    def toggle(self, key: str) -> None:
        self.hidden ^= {key}
        self.toggled.emit()

    def unhide(self) -> None:
        self.hidden.clear()
        self.toggled.emit()

    def _show_again(self) -> None:
        ChartView.show_chart(self, self.chart)
        self.viewport().update()

    def update_items(self) -> None:
        item = self.plotItem
        item.medium = replace(item.medium, ratio=self.devicePixelRatioF())
        item.show_chart(self.chart)

    def mapping(self) -> Mapping:
        self.plotItem.make_room(self.chart.legend, self.chart.x.label != "")
        area = self.plotItem.area
        chart = self.chart.fitted_to(area.width(), area.height())
        return Mapping(area, chart.x.span, chart.y.span)

    def shows_focus(self) -> bool:
        return bool(self.hasFocus() and not self.focusProxy())

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 5) * int(self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.update_items()
        self._still.follow(self.plotItem.layers())
        super().paintEvent(event)

    def drawBackground(self, painter: QPainter, exposed: QRectF) -> None:
        if self._still.picture is None:
            super().drawBackground(painter, exposed)
        else:
            self._still.paint(painter)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if self.shows_focus():
            painter.setPen(QPen(self.plotItem.medium.theme.colour(Ink.FIT), 2))
            painter.drawRect(self.rect().adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        key = self.legend_key_at(event.position())
        self._gesture = None if key else object()
        if key and event.button() == Qt.MouseButton.LeftButton:
            self.toggle(key)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes, clickable = Qt.CursorShape, self._pickable or self.legend_key_at(event.position())
        self.viewport().setCursor(shapes.PointingHandCursor if clickable else shapes.ArrowCursor)
        if event.buttons() & Qt.MouseButton.LeftButton and self._gesture and self.chart.marks:
            to = self.mapping()
            x, y = to.place(event.position())
            self._pick(min(max(x, to.x[0]), to.x[1]), min(max(y, to.y[0]), to.y[1]))

    def _pick(self, x: float, y: float) -> None:
        self.picked.emit(x, y, self._gesture)

    def _pass_on(self, event: Any) -> None:
        event.ignore()

    def _repaint(self, event: Any) -> None:
        self.viewport().update()

    # pyqtgraph's own panning and zooming would leave the chart behind.
    mouseDoubleClickEvent = mousePressEvent
    mouseReleaseEvent = wheelEvent = keyPressEvent = _pass_on
    focusInEvent = focusOutEvent = _repaint
