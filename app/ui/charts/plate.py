"""A chart as journals print it: a frame with ticks, and a legend that hides nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.ui.charts.lettering import EM, LINE, in_powers, width_of, wrapped, write
from app.ui.charts.mapping import Mapping
from app.ui.charts.marks import Axis, Chart, Mark
from app.ui.charts.strokes import PAPER, inked, paint_marks, paint_swatch, shown_marks
from app.ui.charts.ticks import Ticks, fitting_ticks, minor_ticks, short_ticks
from app.ui.translation import tr

_TICK = 0.32 * EM
_GAP = 0.35 * EM  # Between the frame and its numbers.
_INSET = 0.7 * EM  # Of a legend from the frame.
_SWATCH = 1.9 * EM  # With the space after it.
_MOST_ABOVE = 0.3  # The share of the height that a legend, or the equations, may take.
_RESIDUALS = 0.24  # Their share of the two frames' height.
_LONGEST_TICK = 7

_Entry = tuple[list[Mark], str]


@dataclass(frozen=True)
class _Block:
    """Lines of text in columns, each perhaps after a swatch."""

    entries: list[_Entry]
    columns: int = 1

    @property
    def _rows(self) -> int:
        return -(-len(self.entries) // self.columns)

    @property
    def _indent(self) -> float:
        return _SWATCH if any(marks for marks, _ in self.entries) else 0.0

    def _widths(self) -> list[float]:
        return [
            self._indent + max(width_of(text) for _, text in self.entries[k :: self.columns]) + EM
            for k in range(min(self.columns, len(self.entries)))
        ]

    @property
    def size(self) -> QSizeF:
        return QSizeF(sum(self._widths()) - EM, self._rows * LINE)

    def spread(self, width: float, height: float) -> "_Block":
        """In the fewest rows that the width allows, and cut short where the height is too little."""
        wide = (replace(self, columns=k) for k in range(min(len(self.entries), 12), 1, -1))
        block = next((each for each in wide if each.size.width() <= width), self)
        room = block.columns * max(int(height / LINE), 2)
        if len(self.entries) <= room:
            return replace(block, columns=-(-len(self.entries) // block._rows))
        more = tr("{count} more", count=len(self.entries) - room + 1) if self._indent else "…"
        return replace(block, entries=[*self.entries[: room - 1], ([], more)])

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        starts = np.cumsum([corner.x(), *self._widths()]).tolist()
        for place, (marks, text) in enumerate(self.entries):
            row, column = divmod(place, self.columns)
            top = corner.y() + row * LINE
            for mark in marks:
                box = QRectF(starts[column], top + 1, _SWATCH - 0.4 * EM, LINE - 2)
                paint_swatch(painter, mark, box, PAPER)
            write(painter, text, starts[column] + self._indent, top + LINE / 2)


@dataclass(frozen=True)
class _Frame:
    chart: Chart
    area: QRectF
    x_ticks: Ticks
    y_ticks: Ticks
    x_label: list[str]
    y_label: list[str]


def paint_plate(
    painter: QPainter,
    charts: Sequence[Chart],
    box: QRectF,
    equations: Sequence[str] = (),
    *,
    legend_above: bool = False,
    grid: bool = False,
) -> bool:
    """One chart, or a plot over its residuals. False if there is no room."""
    if frames := _frames(charts, box):
        frames, blocks = _with_blocks(frames[0].area, charts, box, equations, legend_above)
        for frame in frames:
            _paint_frame(painter, frame, box, grid)
        for block, corner in blocks:
            block.paint(painter, corner)
    return bool(frames)


def _with_blocks(
    area: QRectF, charts: Sequence[Chart], box: QRectF, equations: Sequence[str], above: bool
) -> tuple[list[_Frame], list[tuple[_Block, QPointF]]]:
    """The legend and the equations go in empty corners, and else above the frame."""
    width, most = area.width(), _MOST_ABOVE * box.height()
    legend = [_legend(charts[0], width)] if charts[0].legend else [_Block([])]
    if 3 < len(legend[0].entries) < 25:
        legend.append(replace(legend[0], columns=2))
    texts = [
        _Block([([], line) for each in equations for line in wrapped(each, share * width)])
        for share in (1, 0.9, 0.65, 0.45)
    ]
    shapes = [each for each in (legend, texts) if each[0].entries]
    for raised in sorted(product((False, True), repeat=len(shapes)), key=sum):
        if above and legend[0].entries and not raised[0]:
            continue
        top, placed = box.top(), []
        for (block, *_), up in zip(shapes, raised, strict=True):
            if up:
                block = block.spread(width, most) if block is legend[0] else block.spread(0, most)
                placed.append((block, QPointF(area.left(), top)))
                top += block.size.height()
        frames = _frames(charts, QRectF(QPointF(box.left(), top), box.bottomRight()))
        inside = [each for each, up in zip(shapes, raised, strict=True) if not up]
        if frames and len(found := [*_in_corners(inside, frames[0])]) == len(inside):
            return frames, placed + found
    return [], []


def _legend(chart: Chart, width: float) -> _Block:
    """Marks with one label share a swatch, as do the points and the curve of a series."""
    labelled: dict[str, dict[type, Mark]] = {}
    for mark in shown_marks(chart):
        if mark.label:
            labelled.setdefault(mark.label, {})[type(mark)] = mark
    return _Block(
        [
            ([] if k else [*marks.values()], line)
            for label, marks in reversed(labelled.items())
            for k, line in enumerate(wrapped(label, width - _SWATCH, 3))
        ]
    )


def _tries(blocks: list[_Block]) -> Iterator[tuple[_Block, float, float]]:
    """Shares of the spare room, across and down: the corners first, then along the sides."""
    yield from product(blocks, (1, 0, 0.5), (0, 1))
    yield from product(blocks, (1, 0), np.linspace(0.05, 0.95, 19).tolist())


def _in_corners(shapes: list[list[_Block]], frame: _Frame) -> Iterator[tuple[_Block, QPointF]]:
    """For each list, the first of its blocks that finds room."""
    room = frame.area.adjusted(_INSET, 0.6 * _INSET, -_INSET, -0.6 * _INSET)
    x, y = inked(frame.chart, frame.area) if shapes else np.empty((2, 0))
    taken: list[QRectF] = []
    for blocks in shapes:
        for block, across, down in _tries(blocks):
            spare = room.size() - (size := block.size)
            corner = room.topLeft() + QPointF(across * spare.width(), down * spare.height())
            near = QRectF(corner, size).adjusted(-5, -4, 5, 4)
            covered = (
                (x > near.left()) & (x < near.right()) & (y > near.top()) & (y < near.bottom())
            )
            if spare.isValid() and not covered.any() and not any(map(near.intersects, taken)):
                taken.append(near)
                yield block, corner
                break


def _frames(charts: Sequence[Chart], box: QRectF) -> list[_Frame]:
    """The margins are as narrow as the labels allow. Empty if they leave no room."""
    x_label = wrapped(charts[-1].x.label, 0.8 * box.width(), 3)
    foot = _GAP + EM + 2 + len(x_label) * LINE if x_label else 0.5 * EM
    top, between = box.top() + 0.45 * EM, 0.7 * EM * (len(charts) - 1)
    height = box.bottom() - foot - top - between
    if height < 2 * EM:
        return []
    heights = [height] if len(charts) == 1 else [height * (1 - _RESIDUALS), height * _RESIDUALS]
    sides = [_y_side(chart.y, each) for chart, each in zip(charts, heights, strict=True)]
    numbers = max((width_of(text) for ticks, _ in sides for _, text in ticks), default=0.0)
    left = box.left() + max(len(label) for _, label in sides) * LINE + numbers + 2 * _GAP
    width = box.right() - 0.5 * EM - left
    if width < 2 * EM:
        return []
    frames = []
    for chart, each, side in zip(charts, heights, sides, strict=True):
        last, chart = chart is charts[-1], chart.fitted_to(width, each)
        y_ticks, y_label = _y_side(chart.y, each) if chart.equal else side
        found = fitting_ticks(chart.x, width, lambda text: width_of(in_powers(text)), 1.1 * EM)
        area = QRectF(left, top, width, each)
        frames.append(
            _Frame(chart, area, _tidy(found, chart.x), y_ticks, x_label if last else [], y_label)
        )
        top += each + between
    return frames


def _y_side(axis: Axis, height: float) -> tuple[Ticks, list[str]]:
    ticks, label = short_ticks(axis, max(3, min(int(height / LINE / 1.4), 9)), _LONGEST_TICK)
    lines = wrapped(label, max(height + EM, 7 * EM), 3)
    return [] if axis.kind == "bare" else _tidy(ticks, axis), lines


def _tidy(ticks: Ticks, axis: Axis) -> Ticks:
    """With as many decimals each, or as powers of ten."""
    texts = [text for _, text in ticks]
    if axis.kind == "date":
        return ticks
    decades = [tick for tick in ticks if tick[0] % 1 == 0]
    if axis.log and len(decades) > (2 if decades != ticks else 0):
        ticks, texts = decades, [text for _, text in decades]
    if axis.log and ticks == decades and any(abs(k) > 3 for k, _ in ticks):
        texts = [in_powers(f"1e{k:.0f}").removeprefix("1×") for k, _ in ticks]
    elif axis.log or any("e" in text for text in texts):
        texts = [in_powers(text) for text in texts]
    elif decimals := max((len(text.partition(".")[2]) for text in texts), default=0):
        split = (text.partition(".") for text in texts)
        texts = [f"{whole}.{rest.ljust(decimals, '0')}" for whole, _, rest in split]
    return [(place, text) for (place, _), text in zip(ticks, texts, strict=True)]


def _paint_frame(painter: QPainter, frame: _Frame, box: QRectF, grid: bool) -> None:
    chart, area = frame.chart, frame.area
    to = Mapping(area, chart.x.span, chart.y.span)
    xs = [(float(to.across(place)), text) for place, text in frame.x_ticks]
    ys = [(float(to.down(place)), text) for place, text in frame.y_ticks]
    if grid:
        painter.setPen(QPen(QColor("#dddddd"), 0.6))
        painter.drawLines([QLineF(x, area.top(), x, area.bottom()) for x, _ in xs])
        painter.drawLines([QLineF(area.left(), y, area.right(), y) for y, _ in ys])
    paint_marks(painter, chart, area)
    painter.setPen(QPen(QColor("black"), 0.85, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area)
    # Ticks need half the room that the screen's grid lines do.
    fine_x = to.across(np.array(minor_ticks(chart.x, 2.5 * area.width()))).tolist()
    fine_y = to.down(np.array(minor_ticks(chart.y, 2.5 * area.height()))).tolist()
    for x, length in [*((x, _TICK) for x, _ in xs), *((x, _TICK / 2) for x in fine_x)]:
        if area.left() <= x <= area.right():
            painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() - length))
    for y, length in [*((y, _TICK) for y, _ in ys), *((y, _TICK / 2) for y in fine_y)]:
        if area.top() <= y <= area.bottom():
            painter.drawLine(QLineF(area.left(), y, area.left() + length, y))
    for y, text in ys:
        write(painter, text, area.left() - _GAP, y, 1)
    below = area.bottom() + _GAP + EM / 2
    for x, text in xs if frame.x_label else ():
        write(painter, text, min(x, box.right() - width_of(text) / 2), below, 0.5)
    for k, line in enumerate(frame.x_label, 1):
        write(painter, line, area.center().x(), below + 1 + k * LINE, 0.5)
    notice = wrapped(chart.notice, area.width() - 2 * EM)
    for k, line in enumerate(notice):
        write(
            painter, line, area.center().x(), area.center().y() + (k - len(notice) / 2) * LINE, 0.5
        )
    painter.save()
    painter.translate(box.left(), area.center().y())
    painter.rotate(-90)
    for k, line in enumerate(frame.y_label):
        write(painter, line, 0, (k + 0.5) * LINE, 0.5)
    painter.restore()
