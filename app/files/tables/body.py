"""The rows of data, as text and workbooks both offer them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from app.core.numerals import parse_number
from app.files.tables.cells import Cell, CellKind, Row
from app.files.tables.dates import parse_clock, parse_date
from solver.arrays import Floats
from solver.messages import Message
from solver.progress import report

ROWS_BETWEEN_REPORTS = 2000


@dataclass(frozen=True)
class Field:
    """How to read one column. `convention` is its decimal mark or its date order."""

    index: int
    kind: CellKind
    convention: str = ""
    example: str = ""

    def parse(self, cell: Cell) -> float:
        if isinstance(cell, float):
            return cell if self.kind == "number" else np.nan
        if self.kind == "date":
            return parse_date(cell, self.convention)
        return parse_clock(cell) if self.kind == "clock" else parse_number(cell, self.convention)


class Batch(NamedTuple):
    """Consecutive lines: a value for each field and line, and the rows not yet read into them."""

    first_line: int
    values: Floats
    unread: Iterable[Row]

    @classmethod
    def of_rows(cls, first_line: int, n_lines: int, n_fields: int, rows: Iterable[Row]) -> "Batch":
        return cls(first_line, np.full((n_fields, n_lines), np.nan), rows)


def texts_in(rows: Iterable[Row], index: int) -> Iterator[tuple[int, str]]:
    """The line and text of each cell of a column."""
    for row in rows:
        if row.line % ROWS_BETWEEN_REPORTS == 0:
            report(0.0)
        if isinstance(cell := row.cell(index), str) and row.has_content:
            yield row.line, cell


class Body(Protocol):
    @property
    def n_lines(self) -> int: ...

    @property
    def unended_line(self) -> int | None:
        """The last line, if no line end follows it."""

    def last_rows(self, n_lines: int) -> Iterator[Row]: ...

    def batches(self, fields: Sequence[Field]) -> Iterator[Batch]: ...

    def search(self, index: int, pattern: str) -> Iterator[tuple[int, str]]:
        """The line and text of each cell of a column that the pattern is found in."""

    def fault(self, row: Row) -> Message | None:
        """Why the cells of this row cannot be matched to the columns, if they cannot."""
