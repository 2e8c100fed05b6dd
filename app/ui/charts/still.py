"""Keeps a picture of the part of a chart that stands still, so that a frame draws only the rest."""

from itertools import takewhile

import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

Layer = tuple[QGraphicsItem, object]
"""An item, and a value that differs whenever its look does."""


class Still:
    """The lowest layers that have stayed for two frames. Their items are left transparent."""

    def __init__(self, view: pg.GraphicsView) -> None:
        self._view = view
        self._past: tuple[list[Layer], list[Layer]] = [], []
        self._kept: list[Layer] = []
        self.picture: QPixmap | None = None

    def follow(self, layers: list[Layer]) -> None:
        """Before each frame, with all layers from the lowest up."""
        layers = [(item, (look, item.isVisible())) for item, look in layers]
        histories = zip(layers, *self._past, strict=False)
        resting = [each[0] for each in takewhile(lambda h: h[0] == h[1] == h[2], histories)]
        self._past = layers, self._past[0]
        # At a ratio such as 1.5 the view may begin within a pixel, and the picture would shift.
        if not self._view.devicePixelRatioF().is_integer():
            resting = []
        if resting == self._kept:
            return
        self._kept, self.picture = resting, None
        if resting:
            _show_only(layers, slice(len(resting)))
            self.picture = self._taken()
        _show_only(layers, slice(len(resting), None))

    def _taken(self) -> QPixmap:
        view = self._view
        area, ratio = view.viewport().rect(), view.devicePixelRatioF()
        picture = QPixmap(area.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(view.backgroundBrush().color())
        view.scene().prepareForPaint()
        with QPainter(picture) as painter:
            painter.setRenderHints(view.renderHints())
            view.scene().render(painter, QRectF(area), QRectF(area))
        return picture


def _show_only(layers: list[Layer], shown: slice) -> None:
    places = range(len(layers))[shown]
    for place, (item, _) in enumerate(layers):
        if item.opacity() != (opacity := float(place in places)):
            item.setOpacity(opacity)
