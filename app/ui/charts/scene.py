"""A chart as a pyqtgraph plot: its axes, its legend and an item for each mark."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import chain
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QFont, QFontMetricsF, QPainter, QPen, QTextOption

from app.core.text.cleaning import one_line
from app.ui.charts.items import Medium, Units, new_item, parts, shown_marks, style_of
from app.ui.charts.lettering import EM, LINE, SWATCH, Text
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Bars, Chart, Dots, Line, Mark, Rule, Shade
from app.ui.charts.still import Layer
from app.ui.charts.ticks import MOST_TICKS, Ticks, fitting_ticks, minor_ticks, short_ticks
from app.ui.theme import Ink

_LONGEST_TICK = 7
_TWO_DASHES = 14  # With the gap between them, in widths of the pen.
_SMALLEST_LEGEND = 0.7  # Of the size of type. Below this it takes another row.


class ChartItem(pg.PlotItem):  # type: ignore[misc]
    """Its margins follow from the font, so that stacked charts line up and nothing shifts."""

    def __init__(self, font: QFont, medium: Medium) -> None:
        self._x, self._y = _Axis("bottom", font, medium), _Axis("left", font, medium)
        super().__init__(axisItems={"bottom": self._x, "left": self._y}, enableMenu=False)
        self.medium, self._metrics = medium, QFontMetricsF(font)
        self._items: dict[object, Any] = {}
        self._margins: object = None
        self.inset = 0  # More room on the right, in pixels.
        self._framed: object = None
        self._hint, self._notice = _Text(self, font, 1), _Text(self, font, 0.5)
        self._callout = _Text(self, font, 0)
        self._callout.border = QPen(medium.theme.colour(Ink.RULE), 1)
        self._hint.fill = QBrush()  # It may lie over the curve.
        self.hideButtons()
        self.disableAutoRange()
        self.getViewBox().setBorder(QPen(medium.theme.colour(Ink.RULE), 1))
        for axis in (self._x, self._y):
            axis.setZValue(self.getViewBox().zValue() - 1)  # The grid goes under the marks.
        for hidden in ("top", "right"):
            self.getAxis(hidden).unlinkFromView()  # Else each range would set their labels anew.
        self.legend = _Legend(font, medium)
        self.legend.setParentItem(self)

    @property
    def area(self) -> QRectF:
        """Where the marks are."""
        self.layout.activate()
        return QRectF(self.getViewBox().geometry())

    def make_room(self, legend: bool, x_labels: bool) -> None:
        if self._margins != (margins := (legend, x_labels, self.inset, self.legend.extra_height)):
            self._margins, line = margins, self._metrics.height()
            top = round(line * (1.9 if legend else 0.5)) + self.legend.extra_height
            self.layout.setContentsMargins(0, top, round(line) + self.inset, 0)
            self._y.setWidth(
                round(self._metrics.horizontalAdvance("0" * _LONGEST_TICK) + 1.5 * line)
            )
            self._x.setHeight(round(line * (2.8 if x_labels else 0.5)))

    def show_chart(self, chart: Chart) -> None:
        """An x axis without a label has no tick labels either."""
        self.make_room(chart.legend, chart.x.label != "")
        area, marks = self.area, (*chart.backdrop, *chart.marks)
        listed = {mark.label: mark for mark in marks if mark.label}
        self.legend.show_marks(
            [*listed.values()][::-1] if chart.legend else [], area.left(), area.right()
        )
        self.legend.grey_out(chart.hidden)
        self.make_room(chart.legend, chart.x.label != "")
        if (area := self.area).isEmpty():
            return
        chart = chart.fitted_to(area.width(), area.height())
        self._show_marks(chart, shown_marks(chart), area)
        self._show_callout(chart.callout, chart, area)
        hint = chart.hint
        line = self._metrics.height()
        beside = self._metrics.horizontalAdvance(hint) + line < area.right() - self.legend.end
        corner = area.topRight() + (QPointF(4, -0.9 * line) if beside else QPointF(-2, line))
        if self._framed != (framed := (chart.x, chart.y, area, hint, corner, chart.notice)):
            self._framed = framed
            self._show_axes(chart, area)
            self._hint.show_text(hint, corner, area.width())
            self._notice.show_text(chart.notice, area.center(), area.width() - 3 * line)

    def layers(self) -> list[Layer]:
        """All that is drawn, from the lowest up. Texts lie over the border, and so never rest."""
        frame = self._framed, self.geometry(), self.medium, self.legend.look
        return [
            *((item, frame) for item in (self._x, self._y, self.legend)),
            *((item, item.shown) for item in self._items.values()),
            *((item, object()) for item in (self._hint, self._notice, self._callout)),
        ]

    def _show_callout(
        self, callout: tuple[str, float, float] | None, chart: Chart, area: QRectF
    ) -> None:
        """Above its place where there is room, and never off the side."""
        if callout or self._callout.isVisible():
            text, x, y = callout or ("", 0.0, 0.0)
            to, line = Mapping(area, chart.x.span, chart.y.span), self._metrics.height()
            width, down = self._metrics.horizontalAdvance(text) + 8, float(to.down(y))
            left = max(min(float(to.across(x)) - width / 2, self.width() - width), 0)
            down = min(max(down, area.top()), area.bottom())
            down += 1.5 * line if down - area.top() < 2 * line else -1.5 * line
            self._callout.show_text(text, QPointF(left, down), self.width())

    def _show_marks(self, chart: Chart, marks: tuple[Mark, ...], area: QRectF) -> None:
        if self.getViewBox().viewRange() != [list(chart.x.span), list(chart.y.span)]:
            self.getViewBox().setRange(xRange=chart.x.span, yRange=chart.y.span, padding=0)
        x = Units.of(chart.x.span, area.width(), self.medium.paper)
        y = Units.of(chart.y.span, area.height(), self.medium.paper)
        spare, self._items, seen = self._items, {}, Counter[object]()
        for depth, mark in enumerate(part for each in marks for part in parts(each, self.medium)):
            seen[style := (self.medium, style_of(mark))] += 1
            item = spare.pop((style, seen[style]), None)
            if item is None:
                self.addItem(item := new_item(mark, self.medium))
            self._items[style, seen[style]] = item
            if item.zValue() != depth:
                item.setZValue(depth)
            item.show_mark(mark, x, y)
        for item in spare.values():
            self.removeItem(item)

    def _show_axes(self, chart: Chart, area: QRectF) -> None:
        line = self._metrics.height()
        ticks = fitting_ticks(chart.x, area.width(), self._metrics.horizontalAdvance, line * 1.3)
        self._x.show_ticks(ticks, minor_ticks(chart.x, area.width()), chart.x.label != "")
        self._x.show_label(chart.x.label, area.width())
        most = min(max(3, int(area.height() / line / 1.9)), MOST_TICKS)
        ticks, label = short_ticks(chart.y, most, _LONGEST_TICK)
        self._y.show_ticks(ticks, minor_ticks(chart.y, area.height()), chart.y.kind != "bare")
        self._y.show_label(label, self.height() - 4)
        # setLogMode would also hold the view's range within ±308, until after a switch to linear.
        self._x.logMode, self._y.logMode = chart.x.log, chart.y.log


class _Text(pg.TextItem):  # type: ignore[misc]
    """Quiet text on a plate. `anchor` is the share of its width that lies left of its place."""

    def __init__(self, parent: ChartItem, font: QFont, anchor: float) -> None:
        colour = parent.medium.theme.colour
        super().__init__(color=colour(Ink.QUIET), anchor=(anchor, 0.5), fill=colour(Ink.PAPER, 0.9))
        self.textItem.document().setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignCenter))
        self.setFont(font)
        self.setParentItem(parent)
        self.hide()

    def show_text(self, text: str, place: QPointF, room: float) -> None:
        width = room if QFontMetricsF(self.textItem.font()).horizontalAdvance(text) > room else -1
        if self.textItem.textWidth() != width:
            self.setTextWidth(width)
        self.setText(one_line(text))
        self.setPos(place.toPoint())
        self.setVisible(bool(text))


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str, font: QFont, medium: Medium) -> None:
        grid, text = (QPen(medium.theme.colour(ink), 1) for ink in (Ink.GRID, Ink.QUIET))
        super().__init__(side, QPen(Qt.PenStyle.NoPen), text, grid)
        self._metrics, self._colour = QFontMetricsF(font), medium.theme.colour(Ink.TEXT).name()
        self._ticks: tuple[Ticks, list[float]] | None = None
        self._labelled, self._text = True, ""
        offset = round(self._metrics.height() / (3 if side == "left" else 4))
        self.enableAutoSIPrefix(False)
        self.setStyle(tickFont=font, tickAlpha=255, tickTextOffset=offset, maxTextLevel=0)
        self.setStyle(autoExpandTextSpace=False)
        self.setGrid(255)
        self.label.setFont(font)
        self.label.document().setDocumentMargin(0)

    def show_ticks(self, ticks: Ticks, minor: list[float], labelled: bool) -> None:
        if labelled != self._labelled:
            self._labelled = labelled
            self.setStyle(showValues=labelled)
        if self._ticks != (ticks, minor):
            self._ticks = ticks, minor
            self.setTicks([ticks, [(value, "") for value in minor]] if minor else [ticks])

    def show_label(self, text: str, room: float) -> None:
        """Centred on the axis, but never off the page."""
        text = escape(self._metrics.elidedText(one_line(text), Qt.TextElideMode.ElideRight, room))
        if text != self._text:
            self._text = text
            self.setLabel(text, color=self._colour)
        length, line = self.label.boundingRect().width(), self._metrics.height()
        if self.orientation == "left":
            start = min((self.height() + length) / 2, self.parentItem().height() - self.y() - 2)
            self.label.setPos(round(line / 4), round(max(start, length + 2 - self.y())))
        else:
            self.label.setPos(round((self.width() - length) / 2), round(line * 1.45))

    def resizeEvent(self, event: object = None) -> None:
        """pyqtgraph would also move the label, partly off the page."""
        self.picture = None

    def boundingRect(self) -> QRectF:
        """pyqtgraph drops a tick label that reaches beyond this."""
        return QRectF(-1e4, -1e4, 3e4, 3e4)

    def drawPicture(self, painter: QPainter, line: Any, ticks: Any, texts: Any) -> None:
        edge = self.parentItem().width() - self.x() - 2
        for box, _, _ in texts:
            box.moveRight(min(box.right(), edge))
        if self.parentItem().medium.paper:  # pyqtgraph turns smoothing off, for uneven ticks.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            vars(painter)["setRenderHint"] = lambda *_: None
        super().drawPicture(painter, line, ticks, texts)


class _Legend(pg.LegendItem):  # type: ignore[misc]
    """On screen it is above the marks, so that it hides none; in smaller type, then in rows."""

    def __init__(self, font: QFont, medium: Medium) -> None:
        text, size = medium.theme.colour(Ink.TEXT), f"{font.pixelSize()}px"
        size = size if font.pixelSize() > 0 else f"{font.pointSizeF()}pt"
        super().__init__(horSpacing=0, frame=False, colCount=999, sampleType=_Swatch)
        self.setLabelTextColor(text)
        self.setLabelTextSize(size)
        self.setFlag(self.GraphicsItemFlag.ItemIgnoresTransformations, False)
        self.layout.setContentsMargins(0, 0, 0, 0)
        self._font, self._medium, self._line = font, medium, QFontMetricsF(font).height()
        self._entries: dict[object, tuple[_Swatch, pg.LabelItem]] = {}
        self._sides = 0.0, 0.0
        self.extra_height = 0  # Of the rows after the first.
        self.end = 0.0

    @property
    def look(self) -> object:
        return self._sides, [(key, label.opacity()) for key, (_, label) in self._entries.items()]

    def show_marks(self, marks: list[Mark], left: float, right: float) -> None:
        wanted = {(mark.label, mark.key, style_of(mark)): mark for mark in marks}
        if ([*wanted], (left, right)) == ([*self._entries], self._sides):
            return
        # Entries that stay are kept: making them all anew would cost a frame.
        old, self._sides = self._entries, (left, right)
        self._entries = {
            key: old.pop(key) if key in old else self._add(mark) for key, mark in wanted.items()
        }
        for swatch, _ in old.values():
            self.removeItem(swatch.item)
        for rows in range(1, 5):
            size = self._lay_out(rows)
            start = round(max(self._line / 2, min(left, right - size.width())))
            scale = min(1.0, max(right - start, 1) / max(size.width(), 1))
            if scale >= _SMALLEST_LEGEND:
                break
        row = scale * size.height() / max(self.layout.rowCount(), 1)
        self.extra_height = round(scale * size.height() - row)
        self.setGeometry(start, round(self._line - row / 2), size.width(), size.height())
        self.layout.activate()
        self.setScale(scale)
        self.end = start + scale * size.width()

    def show_at(self, entries: Sequence[tuple[list[Mark], str, QPointF]]) -> None:
        """On paper, where each entry has its place already."""
        self.clear()
        for marks, _, _ in entries:
            self.addItem(_Swatch(marks, self._medium, SWATCH - 0.4 * EM, LINE - 2), "")
        self.layout.activate()  # Now, or it would move them back.
        for (swatch, label), (_, text, corner) in zip(self.items, entries, strict=True):
            swatch.setPos(corner + QPointF(0, 1))
            Text([text], corner + QPointF(SWATCH, 0)).set_in(label.item)

    def _lay_out(self, rows: int) -> QSizeF:
        while self.layout.count():
            self.layout.removeAt(0)
        columns = 2 * -(-len(self._entries) // rows)
        for place, part in enumerate(chain(*self._entries.values())):
            row, column = divmod(place, columns)
            self.layout.addItem(part, row, column, Qt.AlignmentFlag.AlignVCenter)
            self.layout.setColumnSpacing(column, column % 2 * round(self._line / 2))
        return QSizeF(self.layout.effectiveSizeHint(Qt.SizeHint.MinimumSize))

    def grey_out(self, hidden: frozenset[str]) -> None:
        for swatch, label in self._entries.values():
            opacity = 0.35 if swatch.item[0].key in hidden else 1.0
            if swatch.opacity() != opacity:
                swatch.setOpacity(opacity)
                label.setOpacity(opacity)

    def key_at(self, position: QPointF) -> str | None:
        """That of the entry at a place in the scene."""
        for swatch, label in self._entries.values():
            if (swatch.sceneBoundingRect() | label.sceneBoundingRect()).contains(position):
                return str(swatch.item[0].key)
        return None

    def _add(self, mark: Mark) -> tuple["_Swatch", pg.LabelItem]:
        self.addItem(_Swatch([mark], self._medium, round(1.4 * self._line), round(self._line)), "")
        swatch, label = self.items[-1]
        label.item.setFont(self._font)
        label.setText(escape(one_line(mark.label)))
        return swatch, label


class _Swatch(pg.ItemSample):  # type: ignore[misc]
    """pyqtgraph's own sample has a fixed size, and cannot show a band."""

    def __init__(self, marks: list[Mark], medium: Medium, width: float, height: float) -> None:
        super().__init__(marks)
        self._box, self._samples = QRectF(0, 0, width, height), []
        self.setFixedWidth(width)
        self.setFixedHeight(height)
        if not medium.paper:
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        for sample in (each for mark in marks for each in _samples(mark, width, height)):
            if isinstance(sample, Line) and sample.dash == "dashed" and not medium.paper:
                # Dashes grow with the pen, and one and a stub would read as dash-dot.
                most = (width - 2) / _TWO_DASHES / medium.theme.line_zoom
                sample = replace(sample, width=min(sample.width, most))
            self._samples.append(item := new_item(sample, replace(medium, paper=True)))
            item.show_mark(sample, Units((0, width)), Units((0, height)))

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(self, painter: QPainter, *options: object) -> None:
        """The items are no children, so that one cached picture holds them all."""
        for item in self._samples:
            painter.save()
            item.paint(painter, *options)
            painter.restore()


def _samples(mark: Mark, width: float, height: float) -> Iterator[Mark]:
    """Marks that stand for this one in a box, and are strong enough to be seen there."""
    x, y = np.array([width / 2]), np.array([height / 2])
    if isinstance(mark, Line | Rule | Bars):
        flat = isinstance(mark, Line) or (isinstance(mark, Rule) and mark.x is None)
        xs, ys = (np.array([1, width - 1]), y.repeat(2)) if flat else (x.repeat(2), y * [0, 2])
        dash = "solid" if isinstance(mark, Bars) else mark.dash
        yield Line(xs, ys, mark.width, dash, ink=mark.ink, opacity=max(mark.opacity, 0.6))
        if isinstance(mark, Line) and mark.shape:
            yield Dots(x, y, mark.shape, 6, ink=mark.ink)
    elif isinstance(mark, Dots):
        yield replace(mark, x=x, y=y, size=min(max(mark.size, 6), 10))
    else:
        opacity = min(max(mark.opacity, 0.13), 0.7)
        yield Shade((0, width), (2, height - 2), ink=mark.ink, opacity=opacity)
