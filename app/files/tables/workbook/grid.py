"""A sheet as its spreadsheet program shows it, whatever the format of the file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from app.files.tables.cells import NO_STORED_VALUE
from solver.numerics.arrays import Floats
from solver.progress import report

EMPTY, NUMBER, DATE, CLOCK, TEXT = range(5)

Area = tuple[slice, slice]  # Rows and columns, counted from A1.

_BATCH_CELLS = 8192
_LONGEST_TEXT = 1000  # No name or value is longer, and the reader searches each cell's text.
_MICROSECOND = timedelta(microseconds=1)
_SECOND = 1_000_000
_DAY = 86_400 * _SECOND
_EPOCH = datetime(1970, 1, 1)
_SERIAL_OF_EPOCH = {1900: 25_569, 1904: 24_107}
_LAST_SERIAL = 2_957_003  # The end of the year 9999, counted from 1904.
# calamine passes on as text an ods duration that is not a time of day.
_DURATION = re.compile(r"(-?)P(?:(\d{1,6})D)?T(\d{1,8})H(\d\d?)M(\d\d?(?:\.\d+)?)S").fullmatch


@dataclass
class Survey:
    """What a sheet holds besides the values of its cells."""

    hidden: list[slice] = field(default_factory=list)
    hidden_columns: list[slice] = field(default_factory=list)
    merged: list[Area] = field(default_factory=list)  # The top row counts for those below.
    uncalculated: list[Area] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Grid:
    """Arrays by row and column. Row 0 is the sheet's first; column 0 is the first in use.

    A value is a number, microseconds (since 1970 for a date), or an index into `texts`.
    """

    kinds: NDArray[np.uint8]
    values: Floats
    texts: Sequence[str]
    copied: NDArray[np.bool_]  # Cells filled from the top of a merged area.
    hidden: NDArray[np.bool_]  # By row.
    hidden_columns: Sequence[int] = ()

    def cells(self, row: int) -> list[str | float]:
        pairs = zip(self.kinds[row].tolist(), self.values[row].tolist(), strict=True)
        return [value if kind == NUMBER else self._spelt(kind, int(value)) for kind, value in pairs]

    def transposed(self) -> "Grid":
        """Without the hidden rows, since a column cannot start excluded."""
        shown = ~self.hidden
        kinds, values, copied = self.kinds[shown].T, self.values[shown].T, self.copied[shown].T
        hidden = np.isin(np.arange(len(kinds)), self.hidden_columns)
        return Grid(kinds, values, self.texts, copied, hidden)

    def _spelt(self, kind: int, value: int) -> str:
        if kind == DATE:
            return str(_EPOCH + value * _MICROSECOND).removesuffix(" 00:00:00")
        if kind == CLOCK:
            hours, rest = divmod(abs(value), 3600 * _SECOND)
            return f"{'-' * (value < 0)}{hours}:{str(rest * _MICROSECOND).partition(':')[2]}"
        return self.texts[value] if kind == TEXT else ""


class Cells:
    """A grid in the making, from A1."""

    def __init__(self, height: int, width: int, survey: Survey) -> None:
        for rows, columns in survey.uncalculated:
            height, width = max(height, rows.stop), max(width, columns.stop)
        self.kinds = np.zeros((height, width), np.uint8)
        self.values = np.zeros((height, width))
        self._survey = survey
        self._texts = {NO_STORED_VALUE: 0}

    def fill(self, rows: Iterable[Sequence[object]], left: int, width: int) -> None:
        """Take rows of `width` Python values each, which start at column `left`."""
        rows, top = iter(rows), 0
        while batch := list(islice(rows, _BATCH_CELLS // width + 1)):
            report(top / len(self.kinds))
            cells = np.fromiter(chain.from_iterable(batch), object, len(batch) * width)
            types = np.fromiter(map(type, cells), object, cells.size)
            numbers = np.equal(types, np.array(float, object))
            kinds, values = (NUMBER * numbers).astype(np.uint8), np.zeros(cells.size)
            values[numbers] = cells[numbers]
            others = np.flatnonzero(~numbers)
            if (others := others[cells[others] != ""]).size:
                kinds[others], values[others] = zip(*map(self._stored, cells[others]), strict=True)
            area = np.s_[top : top + len(batch), left : left + width]
            self.kinds[area], self.values[area] = (
                kinds.reshape(-1, width),
                values.reshape(-1, width),
            )
            top += len(batch)

    def _stored(self, cell: object) -> tuple[int, float]:
        match cell:
            case str():
                if duration := _DURATION(cell):
                    days, hours, minutes, seconds = map(float, duration.groups("0")[1:])
                    length = ((days * 24 + hours) * 60 + minutes) * 60 * _SECOND
                    return CLOCK, (length + round(seconds * _SECOND)) * (-1 if duration[1] else 1)
            case datetime():
                return DATE, (cell - _EPOCH) // _MICROSECOND
            case date():
                return DATE, (cell - _EPOCH.date()).days * _DAY
            case time():
                return CLOCK, (datetime.combine(_EPOCH, cell) - _EPOCH) // _MICROSECOND
            case timedelta():
                return CLOCK, cell // _MICROSECOND
            case int() if not isinstance(cell, bool):
                return NUMBER, cell
        text = str(cell).strip()
        if len(text) > _LONGEST_TEXT:
            text = text[:_LONGEST_TEXT] + "…"
        return (TEXT, self._texts.setdefault(text, len(self._texts))) if text else (EMPTY, 0)

    def set_times(self, where: NDArray[np.bool_], serials: Floats, first_year: int) -> None:
        """Set cells from Excel's own numbers: days, counted from 1900 or 1904."""
        where = where & (np.abs(serials) < _LAST_SERIAL)
        # In the format h:mm, 36 hours cannot be told from noon on the first day. A column of real
        # dates goes on past the first year.
        early, dated = where & (serials < 366), where & (self.kinds != CLOCK)
        of_durations = early.sum(axis=0) > (dated & ~early).sum(axis=0)
        clocks = (~dated | (serials < 1) | (early & of_durations))[where]
        days = serials[where]
        whole = np.floor(days)
        # A file holds 15 digits at least, which for today's dates leaves an error of 4 µs.
        step = np.where(np.abs(days) < 1000, 1, 10)
        within = np.rint((days - whole) * _DAY / step) * step
        # Excel counts a 29 February 1900, which did not exist.
        since = whole - _SERIAL_OF_EPOCH[first_year] + ((whole < 60) & (first_year == 1900))
        self.kinds[where] = np.where(clocks, CLOCK, DATE)
        self.values[where] = np.where(clocks, whole, since) * _DAY + within

    def grid(self) -> Grid:
        kinds, values = self.kinds, self.values
        for area in self._survey.uncalculated:
            kinds[area], values[area] = TEXT, self._texts[NO_STORED_VALUE]
        texts, copied = list(self._texts), np.zeros(kinds.shape, bool)
        for rows, columns in self._survey.merged:
            report(1.0)
            top, below = np.s_[rows.start, columns], np.s_[rows.start + 1 : rows.stop, columns]
            if rows.start < len(kinds) and _are_values(kinds[top], values[top], texts):
                kinds[below], values[below], copied[below] = kinds[top], values[top], True
        hidden = np.zeros(len(kinds), bool)
        for rows in self._survey.hidden:
            hidden[rows] = True
        filled = kinds != EMPTY
        if not filled.any():
            return Grid(kinds[:0], values[:0], texts, copied[:0], hidden[:0])
        columns_used = np.flatnonzero(filled.any(axis=0))
        height = np.flatnonzero(filled.any(axis=1))[-1] + 1
        used = np.s_[:height, columns_used[0] : columns_used[-1] + 1]
        unseen = np.zeros(kinds.shape[1], bool)
        for columns in self._survey.hidden_columns:
            unseen[columns] = True
        places = np.flatnonzero(unseen[used[1]]).tolist()
        return Grid(kinds[used], values[used], texts, copied[used], hidden[:height], places)


def _are_values(kinds: Iterable[int], values: Iterable[float], texts: Sequence[str]) -> bool:
    """A name that is merged over the row of units is not repeated there, but “5 mg” is."""
    return all(
        kind != TEXT or re.match(r"\W{0,3}\d|=\?$", texts[int(value)])
        for kind, value in zip(kinds, values, strict=True)
    )
