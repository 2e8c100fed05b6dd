"""The pyqtgraph items that show marks. An item keeps its style, and takes new data."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainterPath, QPen, QTransform

from app.ui.charts.marks import Band, Bars, Cells, Chart, Dash, Dots, Line, Mark, Rule, Shade, Shape
from app.ui.theme import Theme
from solver.numerics.arrays import Floats, Span

_MARGIN = 8  # In views. Qt silently stops painting at huge coordinates, so curves are held to this.
_CAP = 2.2  # Half the width of an error bar's ends on paper.
_MOST_CAPPED = 60
_MOST_STRIPS = 12
_ROOM = 1.3  # pyqtgraph crops a symbol to its size, so outlines are drawn this much smaller.
_DASHES: dict[Dash, list[float]] = {"dashed": [5, 4], "dotted": [1, 3], "dash-dot": [7, 3, 1, 3]}
_CORNERS: dict[Shape, list[tuple[float, float]]] = {
    "square": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    "diamond": [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    "triangle": [(0, -1.2), (1.15, 0.85), (-1.15, 0.85)],
    "wedge": [(0, 1.2), (1.15, -0.85), (-1.15, -0.85)],
    "left": [(-1.2, 0), (0.85, 1.15), (0.85, -1.15)],
    "cross": [(-0.9, -0.9), (0.9, 0.9), (0, 0), (-0.9, 0.9), (0.9, -0.9), (0, 0)],
    "plus": [(-1, 0), (1, 0), (0, 0), (0, -1), (0, 1), (0, 0)],
}


@dataclass(frozen=True)
class Medium:
    """What a scene is shown on: a screen with this pixel ratio, or paper."""

    theme: Theme
    ratio: float = 1.0
    paper: bool = False

    def pen(self, mark: Mark) -> QPen:
        """On screen it is cosmetic, since the items' x and y have different scales."""
        width = mark.width if isinstance(mark, Line | Rule | Bars) else 1.0
        dash = mark.dash if isinstance(mark, Line | Rule) else "solid"
        pen = QPen(self.theme.colour(mark.ink, mark.opacity), width * self.theme.line_zoom)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if dash != "solid":
            pen.setDashPattern(_DASHES[dash])
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if not self.paper:
            pen.setCosmetic(True)
            # Hairlines keep a bundle of curves quick at any zoom and pixel ratio.
            bundle = isinstance(mark, Line) and mark.y.ndim > 1 and width <= 1
            pen.setWidthF(1 if bundle else pen.widthF() * self.ratio)
        return pen


@cache
def _outline(shape: Shape) -> QPainterPath:
    path, radius = QPainterPath(), 0.5 / _ROOM
    if shape in _CORNERS:
        path.addPolygon([QPointF(x * radius, y * radius) for x, y in _CORNERS[shape]])
        path.closeSubpath()
    else:
        path.addEllipse(QPointF(), radius, radius)
    return path


@dataclass(frozen=True)
class Units:
    """What the items hold along one axis: (value − origin) / step."""

    span: Span
    origin: float = 0.0
    step: float = 1.0

    @classmethod
    def of(cls, span: Span, pixels: float, paper: bool) -> "Units":
        """The chart's own values where they can be drawn, and else pixels or page units.

        SVG holds six digits, and Qt takes very large and very small scales for singular.
        """
        width = span[1] - span[0]
        if paper or not 1e-9 < width < 1e11:
            return cls(span, span[0], width / pixels)
        return cls(span)

    def held(self, values: Floats | Span | list[float], margin: float = _MARGIN) -> Floats:
        room = margin * (self.span[1] - self.span[0])
        near = np.minimum(np.maximum(values, self.span[0] - room), self.span[1] + room)
        return np.asarray((near - self.origin) / self.step)


def shown_marks(chart: Chart) -> tuple[Mark, ...]:
    return tuple(mark for mark in (*chart.backdrop, *chart.marks) if mark.key not in chart.hidden)


def parts(mark: Mark, medium: Medium) -> Iterator[Mark]:
    """The mark as pieces that take one item each."""
    if isinstance(mark, Line) and medium.paper and mark.y.ndim > 1:
        # One path would not darken where its translucent curves cross.
        yield from (replace(mark, y=y) for y in mark.y.T)
    elif isinstance(mark, Band) and not medium.paper:
        yield from _strips(mark)
    else:
        yield mark
    if isinstance(mark, Line) and mark.shape:
        yield Dots(mark.x, mark.y, mark.shape, 6, ink=mark.ink)


def _strips(band: Band) -> list[Band]:
    """Qt's time to fill grows with the square of a polygon's waves, so each strip gets few."""
    with np.errstate(all="ignore"):
        edge = band.high[np.isfinite(band.high)]
        if len(edge) < 4:
            return [band]
        low, high = np.sort(edge)[[len(edge) // 4, -len(edge) // 4]]
        sweeps = np.abs(np.diff(edge.clip(low, high))).sum() / (high - low)
    if not sweeps >= 6:
        return [band]
    ends = np.linspace(0, len(band.x) - 1, int(min(sweeps / 3, _MOST_STRIPS)) + 1).astype(int)
    rows = (slice(start, stop + 1) for start, stop in pairwise(ends))
    return [replace(band, x=band.x[at], low=band.low[at], high=band.high[at]) for at in rows]


def style_of(mark: Mark) -> tuple[object, ...]:
    """Marks of one style can take turns in one item."""
    details = (getattr(mark, name, None) for name in ("width", "dash", "shape", "size"))
    bundle = isinstance(mark, Line) and mark.y.ndim > 1
    return type(mark), mark.ink, mark.opacity, bundle, *details


class MarkItem:
    """Its bounds are the view, which saves pyqtgraph a pass over the data for each frame."""

    _bounds = QRectF()
    shown: tuple[Mark, Units, Units] | None = None

    def show_mark(self, mark: Any, x: Units, y: Units) -> None:
        if not (self.shown and self.shown[1:] == (x, y) and self.shown[0].looks_like(mark)):
            self.shown = mark, x, y
            left, bottom = (x.span[0] - x.origin) / x.step, (y.span[0] - y.origin) / y.step
            width, height = ((each.span[1] - each.span[0]) / each.step for each in (x, y))
            self._bounds = QRectF(left, bottom, width, height)
            self._fill(mark, x, y)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def viewRect(self) -> QRectF:
        return self._bounds

    def _fill(self, mark: Any, x: Units, y: Units) -> None:
        raise NotImplementedError

    def _hold_in(self: Any, x: Units, y: Units) -> None:
        self.setTransform(QTransform(x.step, 0, 0, y.step, x.origin, y.origin))


class CurveItem(MarkItem, pg.PlotCurveItem):  # type: ignore[misc]
    """Lines, bars and rules are stroked; bands and shades are filled."""

    def __init__(self, mark: Mark, medium: Medium) -> None:
        if isinstance(mark, Band | Shade):
            brush = medium.theme.colour(mark.ink, mark.opacity)
            super().__init__(pen=None, brush=brush, fillLevel="enclosed")
        else:
            super().__init__(pen=(pen := medium.pen(mark)))
            # A wide curve is ten times quicker in pieces, whose joints show unless it is opaque.
            opaque = pen.style() == Qt.PenStyle.SolidLine and mark.opacity == 1
            pieces = isinstance(mark, Bars) or (opaque and pen.widthF() > 1)
            self.setSegmentedLineMode("on" if pieces and not medium.paper else "off")
        self._paper = medium.paper
        self._smooth = medium.paper or not isinstance(mark, Rule | Shade)

    def _fill(self, mark: Mark, x: Units, y: Units) -> None:
        across, up = vertices(mark, x, y)
        error_bars = self._paper and isinstance(mark, Bars) and mark.layer == "points"
        if error_bars and len(up) <= 3 * _MOST_CAPPED:
            across = np.r_[across, (across[:, None] + [-_CAP, _CAP, np.nan]).ravel()]
            up = np.r_[up, up.repeat(3)]
        self._hold_in(x, y)
        self.setData(across, up, connect="finite", antialias=self._smooth, name=mark.label or None)


def vertices(mark: Mark, x: Units, y: Units) -> tuple[Floats, Floats]:
    """NaN parts one stroke or polygon from the next."""
    match mark:
        case Line() if mark.y.ndim == 1:
            return x.held(mark.x), y.held(mark.y)
        case Line():
            curves = np.c_[y.held(mark.y).T, np.full(mark.y.shape[1], np.nan)]
            return np.tile(np.r_[x.held(mark.x), np.nan], len(curves)), curves.ravel()
        case Bars():
            ends = np.c_[y.held(mark.low), y.held(mark.high), np.full(len(mark.x), np.nan)]
            return x.held(mark.x).repeat(3), ends.ravel()
        case Rule(x=None, y=height) if height is not None:
            return x.held(x.span), y.held([height, height])
        case Rule(x=place) if place is not None:
            return x.held([place, place]), y.held(y.span)
        case Shade():
            return x.held(mark.x, 0)[[0, 1, 1, 0]], y.held(mark.y, 0)[[0, 0, 1, 1]]
        case Band():
            # A polygon for each unbroken run: a gap within one would turn its fill inside out.
            across, low, high = x.held(mark.x), y.held(mark.low), y.held(mark.high)
            edges = np.diff(np.isfinite(across + low + high), prepend=False, append=False)
            polygons = [np.empty((2, 0))]
            for start, stop in np.flatnonzero(edges).reshape(-1, 2):
                lower, upper = (np.array([across, side])[:, start:stop] for side in (low, high))
                polygons += [np.full((2, 1), np.nan), lower, upper[:, ::-1]]
            across, up = np.hstack(polygons)[:, 1:]
            return across, up
    return np.empty(0), np.empty(0)


class DotsItem(MarkItem, pg.ScatterPlotItem):  # type: ignore[misc]
    def __init__(self, mark: Dots, medium: Medium) -> None:
        """pyqtgraph scales the outline, and the pen with it, by the size."""
        colour, size = medium.theme.colour(mark.ink, mark.opacity), mark.size * medium.theme.zoom
        pen, brush = QPen(Qt.PenStyle.NoPen), QBrush(colour)
        if mark.shape in ("ring", "cross", "plus"):
            pen, brush = QPen(colour, min(1.6 * medium.theme.zoom / size, 0.25) / _ROOM), QBrush()
        look = {"symbol": _outline(mark.shape), "size": size * _ROOM, "pen": pen, "brush": brush}
        super().__init__(antialias=True, useCache=not medium.paper, **look)

    def pixelVectors(self, direction: object = None) -> tuple[None, None]:
        """pyqtgraph measures a pixel for each frame, only to keep dots that touch `viewRect`."""
        return None, None

    def viewRect(self) -> QRectF:
        across, up = self._bounds.width() / 8, self._bounds.height() / 4
        return self._bounds.adjusted(-across, -up, across, up)

    def _fill(self, mark: Dots, x: Units, y: Units) -> None:
        across, up = x.held(mark.x, 1e4), y.held(mark.y, 1e4)
        self._hold_in(x, y)
        if not len(self.data) or self.name() != (mark.label or None):
            self.setData(across[:1], up[:1], name=mark.label or None)
        # All dots look like the first. setData would look up each one's symbol, at 3 µs a dot.
        if len(self.data) != len(up):
            self.data: np.ndarray = self.data[:1].repeat(len(up))
        self.data["x"], self.data["y"], self.data["item"] = across, up, None
        self.bounds = [None, None]


class CellsItem(MarkItem, pg.ImageItem):  # type: ignore[misc]
    def __init__(self, mark: Cells, medium: Medium) -> None:
        colours = np.tile(np.array(medium.theme.colour(mark.ink).getRgb(), np.uint8), (256, 1))
        colours[:, 3] = np.arange(256) * mark.opacity
        super().__init__(axisOrder="row-major", lut=colours)
        self._cropped: tuple[Cells, slice, slice] | None = None

    def boundingRect(self) -> QRectF:
        return QRectF(pg.ImageItem.boundingRect(self))

    def render(self) -> None:
        """In the one format that Qt scales quickly."""
        super().render()
        self.qimage: QImage = self.qimage and self.qimage.convertToFormat(
            QImage.Format.Format_ARGB32_Premultiplied
        )

    def _fill(self, mark: Cells, x: Units, y: Units) -> None:
        rows, bottom, height = _cells_in_view(mark.y, mark.levels.shape[0], y.span)
        columns, left, width = _cells_in_view(mark.x, mark.levels.shape[1], x.span)
        self.setTransform(QTransform(width, 0, 0, height, left, bottom))
        if self._cropped != (mark, rows, columns):
            self._cropped = mark, rows, columns
            self.setImage(np.ascontiguousarray(mark.levels[rows, columns]), autoLevels=False)


def _cells_in_view(span: Span, count: int, view: Span) -> tuple[slice, float, float]:
    """Which of the cells along `span` are in view, where the first starts, and the size of one."""
    size = (span[1] - span[0]) / count
    first, last = (min(max((end - span[0]) / size, 0), count) for end in view)
    too_coarse = size > _MARGIN * (view[1] - view[0])
    cells = slice(0) if too_coarse else slice(int(first), int(np.ceil(last)))
    return cells, span[0] + int(first) * size, size


def new_item(mark: Mark, medium: Medium) -> Any:
    if isinstance(mark, Dots):
        return DotsItem(mark, medium)
    return CellsItem(mark, medium) if isinstance(mark, Cells) else CurveItem(mark, medium)
