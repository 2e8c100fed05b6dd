"""Where the parts of a figure go: narrow margins, and a legend that hides nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from app.ui.charts.items import Units, shown_marks, vertices
from app.ui.charts.lettering import EM, LINE, SWATCH, Text, in_powers, width_of, wrapped
from app.ui.charts.marks import Axis, Cells, Chart, Dots, Mark, Shade
from app.ui.charts.ticks import Ticks, fitting_ticks, short_ticks
from app.ui.translation import tr
from solver.numerics.arrays import Floats

GAP = 0.35 * EM  # Between the frame and its numbers.
_INSET = 0.7 * EM  # Of a legend from the frame.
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
        return SWATCH if any(marks for marks, _ in self.entries) else 0.0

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

    def put_in(self, frame: "Frame", corner: QPointF) -> "Frame":
        if not self._indent:
            return replace(frame, texts=(*frame.texts, Text([t for _, t in self.entries], corner)))
        starts, legend = np.cumsum([0, *self._widths()]).tolist(), []
        for place, (marks, text) in enumerate(self.entries):
            row, column = divmod(place, self.columns)
            legend.append((marks, text, corner + QPointF(starts[column], row * LINE)))
        return replace(frame, legend=tuple(legend))


@dataclass(frozen=True)
class Frame:
    """One chart on a page. Each entry of its legend has marks, a line of text and a corner."""

    chart: Chart
    area: QRectF
    x_ticks: Ticks
    y_ticks: Ticks
    x_label: Text
    y_label: Text
    texts: tuple[Text, ...]
    legend: tuple[tuple[list[Mark], str, QPointF], ...] = ()


def laid_out(
    charts: Sequence[Chart], box: QRectF, equations: Sequence[str], above: bool
) -> list[Frame]:
    """One chart, or a plot over its residuals. Empty if there is no room.

    The legend and the equations go in empty corners, and else above the frame.
    """
    if not (frames := _frames(charts, box)):
        return []
    left, width, most = frames[0].area.left(), frames[0].area.width(), _MOST_ABOVE * box.height()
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
                placed.append((block, QPointF(left, top)))
                top += block.size.height()
        frames = _frames(charts, QRectF(QPointF(box.left(), top), box.bottomRight()))
        inside = [each for each, up in zip(shapes, raised, strict=True) if not up]
        if frames and len(found := [*_in_corners(inside, frames[0])]) == len(inside):
            for block, corner in placed + found:
                frames[0] = block.put_in(frames[0], corner)
            return frames
    return []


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
            for k, line in enumerate(wrapped(label, width - SWATCH, 3))
        ]
    )


def _tries(blocks: list[_Block]) -> Iterator[tuple[_Block, float, float]]:
    """Shares of the spare room, across and down: the corners first, then along the sides."""
    yield from product(blocks, (1, 0, 0.5), (0, 1))
    yield from product(blocks, (1, 0), np.linspace(0.05, 0.95, 19).tolist())


def _in_corners(shapes: list[list[_Block]], frame: Frame) -> Iterator[tuple[_Block, QPointF]]:
    """For each list, the first of its blocks that finds room."""
    room = frame.area.adjusted(_INSET, 0.6 * _INSET, -_INSET, -0.6 * _INSET)
    x, y = _inked(frame.chart, frame.area) if shapes else np.empty((2, 0))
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


def _inked(chart: Chart, area: QRectF) -> Floats:
    """Places that text must not cover, as a row of x and a row of y."""
    x = Units.of(chart.x.span, area.width(), paper=True)
    y = Units.of(chart.y.span, area.height(), paper=True)
    places = [np.empty((2, 0))]
    for mark in shown_marks(chart):
        if isinstance(mark, Dots):
            places.append(np.array([x.held(mark.x), y.held(mark.y)]))
        elif isinstance(mark, Cells):
            (rows, columns), (height, width) = np.nonzero(mark.levels), mark.levels.shape
            across = np.interp(columns, (0, width), mark.x)
            up = np.interp(rows, (0, height), mark.y)
            places.append(np.array([x.held(across), y.held(up)]))
        elif not isinstance(mark, Shade):
            steps = np.diff(found := np.array(vertices(mark, x, y)))
            long = np.hypot(*steps) > 4  # A steep stroke has its vertices far apart.
            starts, steps = found[:, :-1][:, long], steps[:, long]
            places += [found, *(starts + share * steps for share in np.linspace(0, 1, 40))]
    across, up = np.hstack(places)
    return np.array([area.left() + across, area.bottom() - up])


def _frames(charts: Sequence[Chart], box: QRectF) -> list[Frame]:
    """The margins are as narrow as the labels allow. Empty if they leave no room."""
    x_label = wrapped(charts[-1].x.label, 0.8 * box.width(), 3)
    foot = GAP + EM + 2 + len(x_label) * LINE if x_label else 0.5 * EM
    top, between = box.top() + 0.45 * EM, 0.7 * EM * (len(charts) - 1)
    height = box.bottom() - foot - top - between
    if height < 2 * EM:
        return []
    heights = [height] if len(charts) == 1 else [height * (1 - _RESIDUALS), height * _RESIDUALS]
    sides = [_y_side(chart.y, each) for chart, each in zip(charts, heights, strict=True)]
    numbers = max((width_of(text) for ticks, _ in sides for _, text in ticks), default=0.0)
    left = box.left() + max(len(label) for _, label in sides) * LINE + numbers + 2 * GAP
    width = box.right() - 0.5 * EM - left
    if width < 2 * EM:
        return []
    frames = []
    for chart, each, side in zip(charts, heights, sides, strict=True):
        last, chart = chart is charts[-1], chart.fitted_to(width, each)
        y_ticks, y_label = _y_side(chart.y, each) if chart.equal else side
        found = fitting_ticks(chart.x, width, lambda text: width_of(in_powers(text)), 1.1 * EM)
        # The marks' clip is half a unit larger and rounded, and must stay under the frame.
        area = QRectF(left, top, round(width) - 0.1, round(each) - 0.1)
        middle, notice = area.center(), wrapped(chart.notice, width - 2 * EM)
        below = QPointF(middle.x(), area.bottom() + GAP + (EM + LINE) / 2 + 1)
        under = Text(x_label if last else [], below, 0.5)
        beside = Text(y_label, QPointF(box.left(), middle.y()), 0.5)
        said = Text(notice, middle - QPointF(0, len(notice) * LINE / 2), 0.5)
        frames.append(Frame(chart, area, _tidy(found, chart.x), y_ticks, under, beside, (said,)))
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
