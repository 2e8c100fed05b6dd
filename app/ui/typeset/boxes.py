"""Boxes, and ways to join them. Lengths are in ems, from the left end of the baseline; y runs down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from app.ui.theme import Ink
from app.ui.typeset.fonts import Face, width_of

SMALL = 0.72  # The size of scripts and limits.
WORDS = 0.8  # The size of words, which are in the window's own, wider font.
_AXIS = 0.26  # The height of a minus sign, on which tall things are centred.
_ASCENT, _DESCENT = 0.76, 0.24

Stroke = tuple[tuple[float, float], ...]


@dataclass(frozen=True, eq=False, slots=True)
class Box:
    """With a `face`, the box draws `text`; otherwise `text` is only what a screen reader says."""

    text: str
    width: float
    ascent: float = _ASCENT
    descent: float = _DESCENT
    parts: tuple["Part", ...] = ()
    strokes: tuple[Stroke, ...] = ()
    face: Face | None = None
    ink: Ink | None = None

    @property
    def height(self) -> float:
        return self.ascent + self.descent


Part = tuple[Box, float, float, float]  # A box, its x and y, and its scale.


@lru_cache(maxsize=2048)
def glyphs(text: str, face: Face = Face.UPRIGHT) -> Box:
    lean = 0.04 if face is Face.ITALIC else 0.0
    return Box(text, width_of(text, face) + lean, face=face)


@lru_cache(maxsize=128)
def words(text: str) -> Box:
    return group(text, [(glyphs(text, Face.PROSE), 0, 0, WORDS)])


def group(text: str, parts: Sequence[Part], *strokes: Stroke) -> Box:
    right = top = bottom = 0.0
    for box, x, y, scale in parts:
        right = max(right, x + box.width * scale)
        top, bottom = min(top, y - box.ascent * scale), max(bottom, y + box.descent * scale)
    for stroke in strokes:
        for x, y in stroke:
            right, top, bottom = max(right, x), min(top, y), max(bottom, y)
    return Box(text, right, -top, bottom, tuple(parts), strokes)


def beside(*boxes: Box) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    lefts = accumulate((box.width for box in boxes), initial=0.0)
    parts = [(box, x, 0.0, 1.0) for box, x in zip(boxes, lefts, strict=False)]
    return group("".join(box.text for box in boxes), parts)


def inked(ink: Ink, box: Box) -> Box:
    return Box(box.text, box.width, box.ascent, box.descent, ((box, 0, 0, 1),), ink=ink)


def scripted(base: Box, script: Box, raised: bool) -> Box:
    y = 0.36 - base.ascent if raised else 0.2
    text = base.text + ("^" if raised else "_") + _as_one(script)
    return group(text, [(base, 0, 0, 1), (script, base.width, y, SMALL)])


def fraction(above: Box, below: Box) -> Box:
    width = max(above.width, below.width) + 0.44
    parts = [
        _centred(above, width, -_AXIS - 0.08 - above.descent),
        _centred(below, width, -_AXIS + 0.1 + below.ascent),
    ]
    bar = (0.12, -_AXIS), (width - 0.12, -_AXIS)
    return group(f"{_as_one(above)}/{_as_one(below)}", parts, bar)


def over_range(letter: str, start: Box, end: Box) -> Box:
    """A large Σ or Π with its limits."""
    sign, size = glyphs(letter), 1.8
    width = max(sign.width * size, start.width * SMALL, end.width * SMALL)
    large = Box(letter, sign.width, 0.7, 0.0, face=Face.UPRIGHT)
    parts = [
        _centred(large, width, 0.34, size),
        _centred(start, width, 0.42 + start.ascent * SMALL, SMALL),
        _centred(end, width, -1.02, SMALL),
    ]
    return group(f"{letter}({start.text}…{end.text})", parts)


def parenthesised(box: Box) -> Box:
    reach, width = max(box.ascent - _AXIS, box.descent + _AXIS), box.width + 0.8
    turns = [math.pi * (k / 12 - 0.5) * 0.7 for k in range(13)]
    left = tuple(
        (0.56 - 0.44 * math.cos(a), reach * math.sin(a) / math.sin(turns[-1]) - _AXIS)
        for a in turns
    )
    return _fenced(f"({box.text})", box, width, left)


def bracketed(box: Box) -> Box:
    top, bottom = -box.ascent - 0.08, box.descent + 0.08
    left = (0.38, top), (0.1, top), (0.1, bottom), (0.38, bottom)
    return _fenced(f"[{box.text}]", box, box.width + 0.8, left)


def captioned(box: Box, caption: Box) -> Box:
    """With a brace beneath, and a caption beneath that."""
    width, y = max(box.width, caption.width), box.descent + 0.08
    left, right = (width - box.width) / 2 + 0.1, (width + box.width) / 2 - 0.1
    brace = (left, y), (left, y + 0.18), (right, y + 0.18), (right, y)
    line = inked(Ink.RULE, group("", [], brace))
    parts = [_centred(box, width, 0), (line, 0, 0, 1), _centred(caption, width, y + 1.12)]
    return group(f"{box.text} ⟨{caption.text}⟩", parts)


def grid(rows: Sequence[Sequence[Box]], align: float = 0.5, gap: float = 0.8) -> Box:
    """`align` runs from 0, for flush left, to 1."""
    pitch = 1.25
    widths = [max(cell.width for cell in column) for column in zip(*rows, strict=True)]
    lefts = list(accumulate((width + gap for width in widths), initial=0.0))
    first = -pitch * (len(rows) - 1) / 2
    parts = tuple(
        (cell, left + (width - cell.width) * align, first + i * pitch, 1.0)
        for i, cells in enumerate(rows)
        for cell, left, width in zip(cells, lefts, widths, strict=False)
    )
    text = "; ".join(", ".join(cell.text for cell in cells if cell.text) for cells in rows)
    return Box(text, lefts[-1] - gap, 0.9 - first, 0.38 - first, parts)


def _fenced(text: str, box: Box, width: float, left: Stroke) -> Box:
    right = tuple((width - x, y) for x, y in left)
    return group(text, [_centred(box, width, 0), (Box("", width), 0, 0, 1)], left, right)


def _centred(box: Box, width: float, y: float, scale: float = 1.0) -> Part:
    return box, (width - box.width * scale) / 2, y, scale


def _as_one(box: Box) -> str:
    return box.text if box.text.lstrip("−").isalnum() else f"({box.text})"
