"""Marks on paper, as vectors in page units."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from app.ui.charts.items import Medium, Units, cells_in_view, parts, vertices
from app.ui.charts.marks import Band, Bars, Cells, Chart, Dots, Line, Mark, Rule, Shade
from app.ui.theme import Theme
from solver.numerics.arrays import Floats

PAPER = Medium(Theme(zoom=0.7), paper=True)  # Beside type, print has finer marks than a screen.
_CAP = 2.2  # Half the width of an error bar's ends.
_MOST_CAPPED = 60


def shown_marks(chart: Chart) -> list[Mark]:
    return [mark for mark in (*chart.backdrop, *chart.marks) if mark.key not in chart.hidden]


def _units(chart: Chart, area: QRectF) -> tuple[Units, Units]:
    """From the area's lower left corner, upwards."""
    x, y = chart.x.span, chart.y.span
    return (
        Units(x, x[0], (x[1] - x[0]) / area.width()),
        Units(y, y[0], (y[1] - y[0]) / area.height()),
    )


def _placed(mark: Mark, chart: Chart, area: QRectF) -> tuple[Floats, Floats]:
    x, y = _units(chart, area)
    if isinstance(mark, Dots):
        across, up = x.held(mark.x), y.held(mark.y)
    elif isinstance(mark, Cells):
        rows, columns = np.nonzero(mark.levels)
        height, width = mark.levels.shape
        across = x.held(np.interp(columns, (0, width), mark.x))
        up = y.held(np.interp(rows, (0, height), mark.y))
    else:
        across, up = vertices(mark, x, y)
    return area.left() + across, area.bottom() - up


def inked(chart: Chart, area: QRectF) -> Floats:
    """Places that text must not cover, as a row of x and a row of y."""
    places = [np.empty((2, 0))]
    for mark in shown_marks(chart):
        if not isinstance(mark, Shade):
            found = np.array(_placed(mark, chart, area))
            places.append(found)
            if not isinstance(mark, Dots | Cells):  # A steep stroke has its vertices far apart.
                steps = np.diff(found)
                long = np.hypot(*steps) > 4
                starts, steps = found[:, :-1][:, long], steps[:, long]
                places += [starts + share * steps for share in np.linspace(0, 1, 40)]
    return np.hstack(places)


def paint_marks(painter: QPainter, chart: Chart, area: QRectF) -> None:
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    for mark in (part for each in shown_marks(chart) for part in parts(each, PAPER)):
        if isinstance(mark, Cells):
            _paint_cells(painter, mark, chart, area)
            continue
        x, y = _placed(mark, chart, area)
        if isinstance(mark, Dots):
            near = area.adjusted(-9, -9, 9, 9)
            seen = (x > near.left()) & (x < near.right()) & (y > near.top()) & (y < near.bottom())
            _paint_dots(painter, mark, map(QPointF, x[seen].tolist(), y[seen].tolist()), PAPER)
            continue
        if isinstance(mark, Bars) and mark.layer == "points" and len(mark.x) <= _MOST_CAPPED:
            x = np.r_[x, (x[:, None] + [-_CAP, _CAP, np.nan]).ravel()]
            y = np.r_[y, y.repeat(3)]
        path = pg.arrayToQPath(x, y, connect="finite")
        if isinstance(mark, Band | Shade):
            painter.fillPath(path, PAPER.theme.colour(mark.ink, mark.opacity))
        else:
            painter.strokePath(path, PAPER.pen(mark))
    painter.restore()


def _paint_dots(painter: QPainter, mark: Dots, places: Iterable[QPointF], medium: Medium) -> None:
    """With one pen and no transform for each, which keeps an SVG small."""
    look = medium.symbol(mark)
    size, pen = look["size"], look["pen"]
    outline = QTransform.fromScale(size, size).map(look["symbol"])
    pen.setWidthF(pen.widthF() * size)
    painter.setPen(pen)
    painter.setBrush(look["brush"])
    for place in places:
        painter.drawPath(outline.translated(place))


def _paint_cells(painter: QPainter, mark: Cells, chart: Chart, area: QRectF) -> None:
    x, y = _units(chart, area)
    rows, bottom, height = cells_in_view(mark.y, mark.levels.shape[0], y.span)
    columns, left, width = cells_in_view(mark.x, mark.levels.shape[1], x.span)
    levels = mark.levels[rows, columns][::-1]
    if not levels.size:
        return
    pixels = np.empty((*levels.shape, 4), np.uint8)
    pixels[...] = np.array(PAPER.theme.colour(mark.ink).getRgb())
    pixels[..., 3] = levels * mark.opacity
    down, across = levels.shape
    box = QRectF(
        area.left() + (left - x.origin) / x.step,
        area.bottom() - (bottom + down * height - y.origin) / y.step,
        across * width / x.step,
        down * height / y.step,
    )
    painter.drawImage(box, QImage(pixels.data, across, down, QImage.Format.Format_RGBA8888).copy())


def paint_swatch(painter: QPainter, mark: Mark, box: QRectF, medium: Medium) -> None:
    """A sample of the mark, for a legend."""
    middle = box.center()
    if isinstance(mark, Line | Rule | Bars):
        opaque = replace(mark, opacity=max(mark.opacity, 0.6))
        painter.setPen(replace(medium, paper=True).pen(opaque))
        flat = isinstance(mark, Line) or (isinstance(mark, Rule) and mark.x is None)
        reach = QPointF(box.width() / 2 - 1, 0) if flat else QPointF(0, box.height() / 2)
        painter.drawLine(middle - reach, middle + reach)
    elif not isinstance(mark, Dots):
        colour = medium.theme.colour(mark.ink, min(max(mark.opacity, 0.13), 0.7))
        painter.fillRect(box.adjusted(0, 2, 0, -2), colour)
    for dots in parts(mark, medium):
        if isinstance(dots, Dots):
            _paint_dots(painter, replace(dots, size=min(max(dots.size, 6), 10)), [middle], medium)
