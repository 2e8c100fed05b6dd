"""Between an axis' coordinates and pixels, and the spans that axes show."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from solver.numerics.arrays import Floats, Span

LARGEST = 1e300


@dataclass(frozen=True)
class Mapping:
    """A view's geometry at one moment, so that a drag is measured against where it began."""

    area: QRectF
    x: Span
    y: Span

    def across(self, x: Floats | float) -> Floats:
        return self._pixels(x, self.x, self.area.left(), self.area.width())

    def down(self, y: Floats | float) -> Floats:
        return self._pixels(y, self.y, self.area.bottom(), -self.area.height())

    def place(self, position: QPointF) -> tuple[float, float]:
        across = (position.x() - self.area.left()) / self.area.width()
        up = (self.area.bottom() - position.y()) / self.area.height()
        return self.x[0] + across * (self.x[1] - self.x[0]), self.y[0] + up * (
            self.y[1] - self.y[0]
        )

    @staticmethod
    def _pixels(values: Floats | float, span: Span, start: float, length: float) -> Floats:
        """Held within one chart's size of the area, so that distances stay finite."""
        with np.errstate(over="ignore", invalid="ignore"):
            share = (np.asarray(values, np.float64) - span[0]) / (span[1] - span[0])
        return np.asarray(start + length * np.minimum(np.maximum(share, -1.0), 2.0))


def padded(span: Span, share: float = 0.06) -> Span:
    """A span to show some values in: never empty, and with room around them."""
    low, high = max(span[0], -LARGEST), min(span[1], LARGEST)
    if not low <= high:
        return -1.0, 1.0
    margin = (high - low) * share or abs(low) / 2 or 1.0
    margin = max(margin, abs(low) * 1e-14, 1e-290)
    return low - margin, high + margin


def finite_span(*arrays: Floats) -> Span:
    values = np.concatenate([np.empty(0), *(np.ravel(array) for array in arrays)])
    values = values[np.isfinite(values)]
    return float(values.min(initial=np.inf)), float(values.max(initial=-np.inf))
