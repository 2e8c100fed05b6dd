"""Cells, what kind of thing each holds, and the rows that text and workbooks both offer."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from app.core.text.numerals import marks_that_fit, parse_number
from app.files.tables.dates import match_clock, match_date, parse_clock, parse_date
from solver.messages import Message
from solver.numerics.arrays import Floats, Rows
from solver.progress import report

Cell = str | float  # A float is a workbook's own number, which needs no decimal mark.
CellKind = Literal["number", "date", "clock", "missing", "text"]
VALUE_KINDS: tuple[CellKind, ...] = ("number", "date", "clock")
NO_STORED_VALUE = "=?"  # A workbook's formula that was never calculated.
ROWS_BETWEEN_REPORTS = 2000

_PLAIN_NUMBER = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?").fullmatch
_DIGIT = re.compile(r"\d").search
_LEADING_DIGIT = re.compile(r"\W{0,3}\d").match
_TEXT_AROUND = re.compile(
    r"([^,;]*[:=]|[^\d,;]*?)\s*[-+−]?(?:\d(?:[\d.,' ]*\d)?|(?<!\w)\.\d+)(?:[eE][-+]?\d+)?"
    r"\s*((?:[^\d.,;][^\d,;]*?)?(?:(?<=[a-z])\^?-?[1-3])?"
    r"|(?<= )[^\W\d](?:[^\d,;]|(?<=[A-Z/])\d+)*)"  # As in ppm CO2, or mg/100 mL.
).fullmatch
_NINES = re.compile(r"-9{2,}(?:[.,][09]+)?").fullmatch
_COMMENT = re.compile(r"#(?:$|\s+(?!\d+$)|#)").match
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
    def is_marked(self) -> bool:
        first = self.cell(0)
        return isinstance(first, str) and first.startswith("#") and not _MISSING(first)

    @property
    def is_comment(self) -> bool:
        """Values beside a cell such as #1 may make that cell a name."""
        if not self.is_marked:
            return False
        return bool(_COMMENT(shown(self.cells[0]))) or not any(map(is_value, self.cells[1:]))

    @property
    def has_content(self) -> bool:
        return self.width > 0 and not self.is_comment


def kind_of(cell: Cell) -> CellKind:
    if isinstance(cell, float) or _PLAIN_NUMBER(cell) or cell == NO_STORED_VALUE:
        return "number"
    if _MISSING(cell):
        return "missing"
    if not _DIGIT(cell):
        return "text"
    if marks_that_fit(cell):
        return "number"
    if match_clock(cell) and not re.fullmatch(r"\d+:\d", cell):  # 1:2 is a ratio.
        return "clock"
    return "date" if match_date(cell) else "text"


def is_value(cell: Cell) -> bool:
    return kind_of(cell) in VALUE_KINDS


def starts_like_a_value(cell: Cell) -> bool:
    return isinstance(cell, float) or bool(_LEADING_DIGIT(cell))


def shown(cell: Cell) -> str:
    return cell if isinstance(cell, str) else repr(cell).removesuffix(".0")


def abridged(text: str, length: int = 40) -> str:
    """The user's text, cut down to fit in a message of one line."""
    text = "".join(char if char.isprintable() else " " for char in text[: length + 1])
    return text if len(text) <= length else text[:length] + "…"


class Around(NamedTuple):
    """The text before and after every number of a column, as in "adc:100" or "5 kg"."""

    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, cells: Sequence[Cell]) -> "Around | None":
        """None unless nearly all the cells with a digit agree."""
        texts = [cell for cell in cells if isinstance(cell, str) and _DIGIT(cell)]
        texts = [cell for cell in texts if not _NINES(cell)]  # A missing-value code has no unit.
        if len(texts) < 2:  # Alone, CH1 is a name with no rows below it.
            return None
        found = (_TEXT_AROUND(cell) for cell in texts if kind_of(cell) == "text")
        counts = Counter(cls(match[1].strip(), match[2]) for match in found if match)
        for around, _ in counts.most_common(1):
            n_values = len(texts) + sum(isinstance(cell, float) for cell in cells)
            if sum(bool(marks_that_fit(around.inside(cell))) for cell in texts) >= 0.85 * n_values:
                return around
        return None

    def inside(self, cell: str) -> str:
        """The number alone, or nothing: beside 2k, a bare 500 is on another scale. Zero is not."""
        plurals = (self.after + "s", self.after.removesuffix("s")) if len(self.after) > 2 else ()
        for after in (self.after, *plurals):
            if cell.startswith(self.before) and cell.endswith(after):
                return cell[len(self.before) : len(cell) - len(after)].strip()
        return cell if cell == "0" else ""


def bared(row: Row, arounds: dict[int, Around]) -> Row:
    """The row without the text around its numbers."""
    cells = list(row.cells)
    for index, around in arounds.items():
        if isinstance(cell := row.cell(index), str) and marks_that_fit(bare := around.inside(cell)):
            cells[index] = bare
    return row._replace(cells=cells)


@dataclass(frozen=True)
class Field:
    """How to read one column. `convention` is its decimal mark, its date order or "mm:ss"."""

    index: int
    kind: CellKind
    convention: str = ""
    example: str = ""
    around: Around | None = None

    def read(self, row: Row) -> float:
        cell = row.cell(self.index)
        if isinstance(cell, float):
            return cell if self.kind == "number" else math.nan
        if self.kind == "number":
            return parse_number(self.around.inside(cell) if self.around else cell, self.convention)
        return (parse_date if self.kind == "date" else parse_clock)(cell, self.convention)


class Batch(NamedTuple):
    """Consecutive lines: a value for each field and line, and the rows not yet read into them."""

    first_line: int
    values: Floats
    unread: Iterable[Row]


def texts_in(rows: Iterable[Row], index: int) -> Iterator[tuple[int, str]]:
    """The line and text of each cell of a column."""
    for row in rows:
        if row.line % ROWS_BETWEEN_REPORTS == 0:
            report(0.0)
        if isinstance(cell := row.cell(index), str) and row.has_content:
            yield row.line, cell


class Body(Protocol):
    """A range of the lines of a text or a sheet. Lines count from 1."""

    @property
    def first_line(self) -> int: ...

    @property
    def n_lines(self) -> int: ...

    @property
    def unended_line(self) -> int | None:
        """The file's last line, if no line end follows it."""

    @property
    def hidden_lines(self) -> Rows: ...

    @property
    def hidden_columns(self) -> Rows: ...

    def part(self, first_line: int, end_line: int) -> "Body": ...

    def transposed(self) -> "Body": ...

    def rows(self) -> Iterator[Row]: ...

    def batches(self, fields: Sequence[Field]) -> Iterator[Batch]: ...

    def search(self, index: int, pattern: str) -> Iterator[tuple[int, str]]:
        """The line and text of each cell of a column that the pattern is found in."""

    def fault(self, row: Row) -> Message | None:
        """Why the cells of this row cannot be matched to the columns, if they cannot."""
