"""A derivation as one sequence of steps, arranged for a given width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QTextLayout

from app.ui.theme import Ink
from app.ui.typeset.boxes import WORDS, Box, glyphs, group, inked
from app.ui.typeset.fonts import SIZE, Face, font_of

_MARGIN, _GUTTER, _LEADING, _INDENT = 0.6, 1.2, 0.3, 0.6
_SIDE_BY_SIDE = 40.0  # From this width on, a step's words stand beside its formulas.


class Step(NamedTuple):
    """Words, and the formulas that they explain. A line may break between any two formulas."""

    words: str
    formulas: tuple[Box, ...] = ()
    heading: str = ""  # Of the section that this step opens.
    section: str = ""


class Placed(NamedTuple):
    box: Box
    x: float
    top: float
    scale: float

    @property
    def bottom(self) -> float:
        return self.top + self.box.height * self.scale


class Row(NamedTuple):
    """One step on the page."""

    lines: tuple[Placed, ...]
    top: float
    bottom: float

    @property
    def text(self) -> str:
        return "\n".join(line.box.text for line in self.lines)


@dataclass(frozen=True)
class Page:
    rows: tuple[Row, ...] = ()

    @property
    def lines(self) -> list[Placed]:
        return [line for row in self.rows for line in row.lines]

    @property
    def height(self) -> float:
        return (self.rows[-1].bottom if self.rows else 0.0) + _MARGIN

    @property
    def text(self) -> str:
        return "\n".join(row.text for row in self.rows)


def arrange(steps: Sequence[Step], width: float) -> Page:
    rows: list[Row] = []
    for step in steps:
        rows.append(_row(step, width, rows[-1].bottom if rows else 0.0))
    return Page(tuple(rows))


@lru_cache(maxsize=256)
def _row(step: Step, width: float, top: float) -> Row:
    room, lines, y = max(4.0, width - 2 * _MARGIN), list[Placed](), top + _LEADING
    if step.heading:
        lines.append(Placed(_wrapped(step.heading, Face.HEADING, room), _MARGIN, y + 0.2, 1.0))
        y = lines[-1].bottom + _LEADING
    beside = width >= _SIDE_BY_SIDE and bool(step.formulas)
    words_room = min(0.36 * room, 24.0) if beside else room
    words = Placed(_wrapped(step.words, Face.PROSE, words_room), _MARGIN, y, 1.0)
    indent = words_room + _GUTTER if beside else _INDENT
    start = y if beside else words.bottom + _LEADING
    lines += [words, *_flowed(step.formulas, _MARGIN + indent, start, room - indent)]
    return Row(tuple(lines), top, max(line.bottom for line in lines) + _LEADING)


def _flowed(formulas: Sequence[Box], left: float, top: float, room: float) -> list[Placed]:
    """As many to a line as fit, on one baseline."""
    lines: list[list[tuple[Box, float, float]]] = []
    x = math.inf
    for box in formulas:
        # A wide formula shrinks in steps, so that it does not tremble as its numbers change.
        scale = min(1.0, max(1, math.floor(20 * room / max(box.width, 1.0))) / 20)
        x += 0.25 if box.text.startswith(tuple("=+−×∝")) else 1.3
        if x + box.width * scale > room:
            lines.append([])
            x = 0.0
        lines[-1].append((box, left + x, scale))
        x += box.width * scale
    placed: list[Placed] = []
    for line in lines:
        baseline = top + max(box.ascent * scale for box, _, scale in line)
        placed += [Placed(box, x, baseline - box.ascent * scale, scale) for box, x, scale in line]
        top = max(each.bottom for each in placed) + _LEADING
    return placed


@lru_cache(maxsize=256)
def _wrapped(text: str, face: Face, width: float) -> Box:
    layout, rows = QTextLayout(text, font_of(face)), list[Box]()
    units = text.encode("utf-16-le")  # Qt counts in these.
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width - 0.1) / WORDS * SIZE)
        part = units[2 * line.textStart() :][: 2 * line.textLength()]
        rows.append(glyphs(part.decode("utf-16-le").rstrip(), face))
    layout.endLayout()
    parts = [(row, 0.0, 1.08 * k, WORDS) for k, row in enumerate(rows)]
    return inked(Ink.TEXT if face is Face.HEADING else Ink.QUIET, group(text, parts))
