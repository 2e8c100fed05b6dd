"""Rows of cells, and what kind of thing a cell holds."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from app.core.numerals import marks_that_fit
from app.files.tables.dates import match_clock, match_date

Cell = str | float  # A float is a workbook's own number, which needs no decimal mark.
CellKind = Literal["number", "date", "clock", "missing", "text"]
VALUE_KINDS: tuple[CellKind, ...] = ("number", "date", "clock")

_PLAIN_NUMBER = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?").fullmatch
_DIGIT = re.compile(r"\d").search
_LEADING_DIGIT = re.compile(r"\W{0,3}\d").match
_MISSING = re.compile(
    r"[-–—.?*/]{0,2}|[-+]?(?:nan|inf|infinity|∞)|(?-i:NA|na)|n/a|n\.a\.|null|none|nat"
    r"|#(?:n/a|nv|div/0!|value!|wert!|ref!|name\?|num!|null!|#+)",
    re.I,
).fullmatch


class Row(NamedTuple):
    line: int
    cells: Sequence[Cell]
    text: str = ""  # The line as written, where it came from text.

    def cell(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def width(self) -> int:
        """The number of cells, less the empty ones at the end."""
        width = len(self.cells)
        while width and self.cells[width - 1] == "":
            width -= 1
        return width

    @property
    def is_comment(self) -> bool:
        first = self.cell(0)
        return isinstance(first, str) and first.startswith("#") and not _MISSING(first)

    @property
    def has_content(self) -> bool:
        return self.width > 0 and not self.is_comment


def kind_of(cell: Cell) -> CellKind:
    if isinstance(cell, float) or _PLAIN_NUMBER(cell):
        return "number"
    if _MISSING(cell):
        return "missing"
    if not _DIGIT(cell):
        return "text"
    if marks_that_fit(cell):
        return "number"
    if match_clock(cell):
        return "clock"
    return "date" if match_date(cell) else "text"


def starts_like_a_value(cell: Cell) -> bool:
    return isinstance(cell, float) or bool(_LEADING_DIGIT(cell))


def shown(cell: Cell) -> str:
    return cell if isinstance(cell, str) else repr(cell).removesuffix(".0")


def abridged(text: str, length: int = 40) -> str:
    """The user's text, cut down to fit in a message of one line."""
    text = "".join(char if char.isprintable() else " " for char in text[: length + 1])
    return text if len(text) <= length else text[:length] + "…"
