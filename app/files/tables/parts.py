"""Tables that follow each other in one file, which are never joined unasked."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from app.files.tables.cells import Row, abridged, is_value, kind_of, shown, starts_like_a_value
from app.files.tables.layout import header_rows, is_rival
from app.files.tables.options import Ambiguous
from app.files.tables.table import Table, Unfit
from solver.arrays import Floats, Mask
from solver.messages import Message

_MOST_OFFERED = 4
_MOST_BREAKS = 20_000


class Part(NamedTuple):
    first_line: int  # Of its title or names.
    end_line: int
    n_rows: int
    title: str
    is_foreign: bool  # Whether it stands apart, under other names than the first table's.


class Breaks:
    """Collects the rows of words among the data, at which another table may begin."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.columns = [i for i in table.usable if table.unfit.get(i) != Unfit.LABEL][:2] or [0]
        self._own_names = {self._names(row) for row in header_rows(table.layout)}
        self.rows: list[Row] = []

    def look_at(self, row: Row) -> None:
        if len(self.rows) < _MOST_BREAKS and not any(
            is_value(row.cell(i)) for i in self.columns[1:]
        ):
            self.rows.append(row)

    def parts(self, x: Floats) -> list[Part]:
        """`x` holds the first of `columns`, for each line of the body."""
        body, above = self._table.body, self._table.layout.above
        lines = np.flatnonzero(np.isfinite(x)) + body.first_line
        x = x[lines - body.first_line]
        starts = [(0, body.first_line, _title(above[-3:]), False)]
        for position, group in groupby(
            self.rows, lambda row: int(np.searchsorted(lines, row.line))
        ):
            if not starts[-1][0] < position < len(x):
                continue
            rows, so_far = list(group), x[starts[-1][0] : position]
            headings = [row for row in rows if self._names(row)]
            is_own = any(self._names(row) in self._own_names for row in headings)
            # How many of the usual steps x takes across the break.
            with np.errstate(all="ignore"):
                leap = (x[position] - so_far[-1]) * (len(so_far) - 1) / (so_far[-1] - so_far[0])
            is_apart = bool(headings) and headings[0].line > lines[position - 1] + 1
            if is_apart:
                begins = is_own or not 0 < leap <= 3 or lines[position - 1] + 1 < rows[0].line
            elif headings:  # Names atop each page, and "error, timeout", interrupt a steady x.
                begins = leap < 0 or (
                    not is_own and leap > 3 and headings[0].width == self._table.sample[0].width
                )
            else:
                begins = bool(_title(rows)) and x[position] == so_far[0] != so_far[-1]
            if begins:
                starts.append((position, rows[0].line, _title(rows), is_apart and not is_own))
        starts.append((len(x), body.first_line + body.n_lines, "", False))
        return [
            Part(line, after[1], after[0] - position, title, is_foreign)
            for (position, line, title, is_foreign), after in pairwise(starts)
        ]

    def _names(self, row: Row) -> tuple[str, ...]:
        """Nothing unless different words head the columns."""
        names = [shown(row.cell(index)).lstrip("# ").casefold() for index in self.columns]
        are_words = all(kind_of(name) == "text" and not starts_like_a_value(name) for name in names)
        is_header = row.has_content or row.width == self._table.sample[0].width
        return tuple(names) if are_words and is_header and len(set(names)) > 1 else ()


def _title(rows: Sequence[Row]) -> str:
    titles = (
        row
        for row in rows
        if row.width == 1
        or (row.width and not row.has_content)
        or (row.width == 2 and is_value(row.cell(1)))
    )
    return next((abridged(" ".join(map(shown, row.cells)).strip("# "), 24) for row in titles), "")


def table_choices(parts: Sequence[Part], most: int) -> tuple[tuple[str, Message], ...]:
    offers = []
    for number, part in enumerate(parts[:most], 1):
        title = part.title or Message("from line {line}", line=part.first_line)
        offers.append((str(number), Message("Table {number}: {title}", number=number, title=title)))
    return *offers, ("all", Message("All, joined"))


def other_tables(parts: list[Part], first_line: int, n_lines: int) -> Mask | None:
    """The lines of small tables under other names. Of any other table, it asks."""
    if len(parts) < 2:
        return None
    if any(not part.is_foreign or is_rival(part.n_rows, parts[0].n_rows) for part in parts[1:]):
        raise Ambiguous(
            Message("The file holds {count} tables. Which is to be fitted?", count=len(parts)),
            "table",
            table_choices(parts, _MOST_OFFERED),
        )
    return np.arange(first_line, first_line + n_lines) >= parts[1].first_line
