"""Tables that follow each other in one file, which are never joined unasked."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from app.files.tables.cells import Row, abridged, is_value, kind_of, shown, starts_like_a_value
from app.files.tables.layout import COMPLAINT, header_rows, is_rival
from app.files.tables.options import ALIGNED, Ambiguous
from app.files.tables.table import Table, Unfit
from solver.messages import Message
from solver.numerics.arrays import Floats, Mask, Rows

_MOST_OFFERED = 4
_MOST_BREAKS = 20_000
_Start = tuple[int, int, str, bool]  # A part's first row, its line, its title and if it is foreign.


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
        self._widths: dict[int, bool] = {}
        self.rows: list[Row] = []
        self.blanks: list[int] = []  # The lines that hold nothing.
        self.faults: dict[Message, list[int]] = defaultdict(list)

    def look_at(self, row: Row) -> None:
        first, *others = (is_value(row.cell(index)) for index in self.columns)
        is_title = len(row.cells) == 1 or (not first and (not any(others) or _title([row])))
        if len(self.rows) < _MOST_BREAKS and is_title:
            self.rows.append(row)

    def parts(self, x: Floats) -> list[Part]:
        """`x` holds the first of `columns`, for each line of the body."""
        x, lines, starts = self._begin(x)
        for position, group in groupby(
            self.rows, lambda row: int(np.searchsorted(lines, row.line))
        ):
            if not starts[-1][0] < position < len(x):
                continue
            rows, so_far = list(group), x[starts[-1][0] : position]
            headings = [row for row in rows if self._names(row)]
            is_own = any(self._names(row) in self._own_names for row in headings)
            is_apart = bool(headings) and headings[0].line > lines[position - 1] + 1
            with np.errstate(all="ignore"):
                # As a share of the way that x has come. It is -1 where x starts again.
                leap = (x[position] - so_far[-1]) / (so_far[-1] - so_far[0])
            if headings and is_own:  # Names may also be repeated atop each page.
                turns = (x[position:][:3][-1] - so_far[-1]) * np.sign(so_far[-1] - so_far[0]) < 0
                new_units = self._names(headings[-1]) not in self._own_names
                begins = is_apart or leap < 0 or new_units or (turns and _is_steady(so_far[-50:]))
            elif headings and not self._is_remark(headings[0], is_apart):
                begins = is_apart or self._heads_rows(headings[0], int(lines[position]))
            else:
                restarts = leap < -0.5 and _is_steady(so_far[-50:])
                begins = bool(headings or _title(rows)) and (restarts or self._is_next_title(rows))
            if begins:
                starts.append((position, rows[0].line, _title(rows), is_apart and not is_own))
        return self._divided(x, lines, starts, self.blanks)

    def runs(self, x: Floats) -> list[Part]:
        """By any other column: only where it starts again after a blank line or a row of words."""
        return self._divided(*self._begin(x), [*self.blanks, *(row.line for row in self.rows)])

    def _begin(self, x: Floats) -> tuple[Floats, Rows, list[_Start]]:
        """The values, their lines, and the start of the first part."""
        first_line, above = self._table.body.first_line, self._table.layout.above
        rows = np.flatnonzero(np.isfinite(x))
        return x[rows], rows + first_line, [(0, first_line, _title(above[-3:]), False)]

    def _divided(self, x: Floats, lines: Rows, starts: list[_Start], gaps: list[int]) -> list[Part]:
        body = self._table.body
        starts = sorted(starts + self._restarts(x, lines, {start[0] for start in starts}, gaps))
        starts.append((len(x), body.first_line + body.n_lines, "", False))
        return [
            Part(line, after[1], after[0] - position, title, is_foreign)
            for (position, line, title, is_foreign), after in pairwise(starts)
        ]

    def _restarts(self, x: Floats, lines: Rows, known: set[int], gaps: list[int]) -> list[_Start]:
        """Runs that only a gap divides: x goes one way, leaps back, and goes that way again."""
        edges = np.union1d(np.searchsorted(lines, gaps), [*known, len(x)]).astype(int)
        long = np.diff(edges) > 1
        starts, begun, titled = [], 0, sorted(known)
        for k in np.flatnonzero(long[:-1] & long[1:])[:_MOST_BREAKS].tolist():
            before, at, end = edges[k : k + 3].tolist()
            begun = max(begun, titled[bisect_right(titled, before) - 1])
            with np.errstate(all="ignore"):
                way = x[at - 1] - x[begun]
                leaps_back = (x[at] - x[at - 1]) / way < -0.5
                moves = min((x[at - 1] - x[before]) / way, (x[end - 1] - x[at]) / way) > 0
            is_steady = _is_steady(x[begun:at][-50:]) and _is_steady(x[at:end][:50])
            if at not in known and at - begun > 2 and way and leaps_back and moves and is_steady:
                starts.append((begun := at, int(lines[at]), "", False))
        return starts

    def _heads_rows(self, heading: Row, line: int) -> bool:
        """Whether it is as wide as the first table, or as the row at this line."""
        if heading.width == self._table.sample[0].width:
            return True
        if heading.width not in self._widths:  # Finding a line is slow, and a log repeats itself.
            below = next(self._table.body.part(line, line + 1).rows())
            self._widths[heading.width] = below.width == heading.width
        return self._widths[heading.width]

    def _is_next_title(self, rows: Sequence[Row]) -> bool:
        """Under a first title that follows the names, or is this one but for its number."""
        above = [row for row in self._table.layout.above if row.has_content][-3:]
        first, title = _title(above), _title([row for row in rows if row.has_content])
        if not (first and title) or first == title or COMPLAINT(title) or "page" in title.lower():
            return False
        if re.search(r"\d", first):
            return re.sub(r"[\d.]", "", first) == re.sub(r"[\d.]", "", title)
        follows_names = self._table.is_named and _title(above[-1:]) == first and len(above) > 1
        return follows_names and len(title.split()) == len(first.split())

    def _is_remark(self, row: Row, is_apart: bool) -> bool:
        """A complaint, or a sentence between blanks, may fall into columns too."""
        is_sentence = self._table.options.separator in ALIGNED and len(row.text) > 3 * row.width
        return (is_sentence and not is_apart) or bool(COMPLAINT(shown(row.cell(self.columns[0]))))

    def _names(self, row: Row) -> tuple[str, ...]:
        """Nothing unless different words head the columns."""
        names = [shown(row.cell(index)).lstrip("# ").casefold() for index in self.columns]
        are_words = all(kind_of(name) == "text" and not starts_like_a_value(name) for name in names)
        is_header = row.has_content or row.width == self._table.sample[0].width
        return tuple(names) if are_words and is_header and len(set(names)) > 1 else ()


def _is_steady(x: Floats) -> bool:
    return len(x) > 1 and abs(np.sign(np.diff(x)).sum()) == np.count_nonzero(np.diff(x))


def _title(rows: Sequence[Row]) -> str:
    titles = (
        row
        for row in rows
        if row.width == 1
        or (row.width and not row.has_content)
        or (row.width == 2 and kind_of(row.cell(0)) == "text" and kind_of(row.cell(1)) == "number")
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
