"""Keeps a picture of the part of a chart that stands still, so that a frame draws only the rest."""

from itertools import takewhile

import pyqtgraph as pg
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem

Layer = tuple[QGraphicsItem, object]
"""An item, and a value that differs whenever its look does."""


class Still:
    """The lowest layers that have stayed for two frames. Their items are left transparent."""

    def __init__(self, view: pg.GraphicsView) -> None:
        self._view = view
        self._past: tuple[list[Layer], list[Layer]] = [], []
        self._kept: list[Layer] = []
        self._corner = QPoint()  # Of the view, in the window.
        self.picture: QImage | None = None

    def follow(self, layers: list[Layer]) -> None:
        """Before each frame, with all layers from the lowest up."""
        self._corner = self._view.viewport().mapTo(self._view.window(), QPoint())
        layers = [(item, (look, item.isVisible(), self._corner)) for item, look in layers]
        histories = zip(layers, *self._past, strict=False)
        resting = [each[0] for each in takewhile(lambda h: h[0] == h[1] == h[2], histories)]
        self._past = layers, self._past[0]
        if resting == self._kept:
            return
        self._kept, self.picture = resting, None
        if resting:
            _show_only(layers, slice(len(resting)))
            self.picture = self._taken()
        _show_only(layers, slice(len(resting), None))

    def paint(self, painter: QPainter) -> None:
        assert self.picture is not None
        painter.drawImage(-self._corner, self.picture)

    def _taken(self) -> QImage:
        """At the view's place in the window: elsewhere a line between two pixels may jump."""
        view = self._view
        area, ratio = view.viewport().rect(), view.devicePixelRatioF()
        place = area.translated(self._corner)
        filled = place.adjusted(-1, -1, 1, 1)  # At a ratio such as 1.5, edges fall within pixels.
        picture = QImage(
            QRect(QPoint(), filled.bottomRight()).size() * ratio, QImage.Format.Format_RGB32
        )
        picture.setDevicePixelRatio(ratio)
        view.scene().prepareForPaint()
        with QPainter(picture) as painter:
            painter.fillRect(filled, view.backgroundBrush())
            painter.setRenderHints(view.renderHints())
            view.scene().render(painter, QRectF(place), QRectF(area))
        return picture


def _show_only(layers: list[Layer], shown: slice) -> None:
    places = range(len(layers))[shown]
    for place, (item, _) in enumerate(layers):
        if item.opacity() != (opacity := float(place in places)):
            item.setOpacity(opacity)
