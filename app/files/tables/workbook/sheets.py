"""Tables in xlsx, xls and ods workbooks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from app.files.tables.cells import Batch, Field, Row, abridged, texts_in
from app.files.tables.layout import Layout, layout_of
from app.files.tables.workbook.formats import open_workbook
from app.files.tables.workbook.grid import CLOCK, DATE, NUMBER, TEXT, Grid
from solver.messages import InputError, Message
from solver.progress import Cancelled, report, steps

_BATCH_ROWS = 16_384
_STORED_AS = {"number": NUMBER, "date": DATE, "clock": CLOCK}


@dataclass(frozen=True)
class SheetBody:
    grid: Grid
    first_line: int = 1
    end_line: int | None = None  # The line after the last; None for the sheet's end.
    unended_line: None = None

    @property
    def _span(self) -> range:
        """The rows of the grid."""
        end = None if self.end_line is None else self.end_line - 1
        return range(len(self.grid.kinds))[self.first_line - 1 : end]

    def part(self, first_line: int, end_line: int) -> "SheetBody":
        return SheetBody(self.grid, first_line, end_line)

    @property
    def n_lines(self) -> int:
        return len(self._span)

    @property
    def hidden_lines(self) -> NDArray[np.intp]:
        return self._marked(self.grid.hidden) + 1

    @property
    def hidden_columns(self) -> NDArray[np.intp]:
        return np.array(self.grid.hidden_columns, np.intp)

    def rows(self) -> Iterator[Row]:
        return self._rows_at(self._span)

    def transposed(self) -> "SheetBody":
        left_out = np.ones_like(self.grid.hidden)
        left_out[self._span] = self.grid.hidden[self._span]
        return SheetBody(replace(self.grid, hidden=left_out).transposed())

    def _marked(self, marks: NDArray[np.bool_]) -> NDArray[np.intp]:
        return np.flatnonzero(marks[self._span.start : self._span.stop]) + self._span.start

    def _rows_at(self, rows: Iterable[int]) -> Iterator[Row]:
        return (Row(row + 1, self.grid.cells(row)) for row in map(int, rows))

    def batches(self, fields: Sequence[Field]) -> Iterator[Batch]:
        indices = [field.index for field in fields]
        wanted = [_STORED_AS.get(field.kind, NUMBER) for field in fields]
        # A # in the first cell may make the row a comment.
        marked = self._holding(0, "#")
        for top in steps(self._span[::_BATCH_ROWS]):
            rows = np.s_[top : min(top + _BATCH_ROWS, self._span.stop)]
            values = self.grid.values[rows, indices].T.copy()
            unread = marked[rows] | (self.grid.kinds[rows, indices] != wanted).any(axis=1)
            unread |= ~np.isfinite(values).all(axis=0)
            unread |= self.grid.copied[rows, indices].all(axis=1)
            values[:, unread] = np.nan
            yield Batch(top + 1, values, self._unread(top + np.flatnonzero(unread), indices))

    def _unread(self, rows: Iterable[int], indices: list[int]) -> Iterator[Row]:
        for row in self._rows_at(rows):
            copied = self.grid.copied[row.line - 1]
            # Where x and y are both merged, the rows below the first would repeat its point.
            if copied[indices].all():
                cells = ["" if copy else cell for cell, copy in zip(row.cells, copied, strict=True)]
                row = Row(row.line, cells)
            yield row

    def search(self, index: int, pattern: str) -> Iterator[tuple[int, str]]:
        return texts_in(self._rows_at(self._marked(self._holding(index, pattern))), index)

    def _holding(self, index: int, pattern: str) -> NDArray[np.bool_]:
        """For each row of the grid, whether the pattern is found in its text in this column."""
        holds: NDArray[np.bool_] = self.grid.kinds[:, index] == TEXT
        texts, places = np.unique(self.grid.values[holds, index], return_inverse=True)
        search = re.compile(pattern).search
        holds[holds] = np.array([bool(search(self.grid.texts[int(i)])) for i in texts], bool)[
            places
        ]
        return holds

    def fault(self, row: Row) -> None:
        return None


@dataclass(frozen=True)
class Sheet:
    name: str
    all_names: tuple[str, ...]
    layout: Layout
    body: SheetBody


def open_sheet(data: bytes, wanted: str | None) -> Sheet:
    """The sheet asked for, by name or number, or else the first that holds a table."""
    with _failing_plainly():
        book = open_workbook(data)
    names = tuple(book.sheets)
    visible = [name for name, shown in book.sheets.items() if shown]
    best = None
    for name in (visible or names) if wanted is None else [_sheet_named(wanted, names)]:
        report(0.0)
        with _failing_plainly():
            grid = book.grid(name)
        layout = layout_of(SheetBody(grid))
        if layout.data and (best is None or len(layout.full) > len(best.layout.full)):
            best = Sheet(name, names, layout, SheetBody(grid))
        if len(layout.full) > 2:  # A cover sheet may hold a row or two with numbers.
            break
    if best is None:
        raise InputError(Message("The sheet is empty."))
    return best


def _sheet_named(wanted: str, names: Sequence[str]) -> str:
    spellings = {str(number): name for number, name in enumerate(names, 1)}
    spellings |= {name.casefold(): name for name in names}
    if wanted.casefold() not in spellings:
        raise InputError(
            Message(
                "There is no sheet “{name}”. The sheets are: {names}.",
                name=abridged(wanted),
                names=abridged(", ".join(names), 200),
            )
        )
    return spellings[wanted.casefold()]


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except (InputError, Cancelled, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise InputError(
            Message("The file is damaged, protected by a password, or not a workbook.")
        ) from error
