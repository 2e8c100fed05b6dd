"""From the chosen columns of a table to points, with an account of every other row."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from app.files.tables import dates, limits
from app.files.tables.cells import (
    NO_STORED_VALUE,
    ROWS_BETWEEN_REPORTS,
    Batch,
    Field,
    abridged,
    is_value,
    kind_of,
    shown,
)
from app.files.tables.columns import (
    Choice,
    choose_columns,
    fields_of,
    no_stored_value,
    unused_columns,
)
from app.files.tables.conventions import needs_order
from app.files.tables.formulas import (
    ROW,
    ColumnFormula,
    Quantity,
    carries_sigma,
    columns_of,
    name_of,
)
from app.files.tables.parts import Breaks, Part, other_tables
from app.files.tables.skipping import Skipped, cut_line, listed, missing_codes
from app.files.tables.table import Table
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Mask, Rows
from solver.progress import report

_MOST_SWEPT = 4  # Columns after the first in which runs are looked for.
_Chosen = tuple[Quantity, Quantity, Quantity | None]


@dataclass(frozen=True, eq=False)
class Selection:
    """Finite points with σ > 0, in read-only arrays. With an origin, x is in days since it."""

    x: Floats
    t: Floats
    sigma: Floats | None
    columns: tuple[int | str, int | str, int | str | None]  # An index, or a formula.
    measured: frozenset[int]  # The columns that x and y are made of.
    x_name: str
    y_name: str
    sigma_name: str
    origin: str | None
    n_skipped: int
    notes: tuple[Message, ...]
    unused: tuple[Message, ...]  # Names the columns that a default left.
    lines: Rows | range = field(repr=False)  # The line of each point.
    hidden: Mask | None = field(repr=False)  # The points that a sheet hides.


def select_points(
    table: Table, x: Choice = None, y: Choice = None, sigma: Choice = None
) -> Selection:
    """An int is an index from 0; a str is a name, a number from 1, or else a formula of columns."""
    chosen, passed_over = choose_columns(table, x, y, sigma)
    quantities = [each for each in chosen if each is not None]
    names = [name_of(table, each) for each in quantities]
    fields = {index: fields_of(table, index) for index in columns_of(*quantities)}
    skipped, meanings = Skipped(), list[Message]()
    try:
        columns, lines = _points(table, fields, chosen, skipped)
        if not len(lines):
            raise _no_points(skipped)
        origins = _to_units(table, columns, fields, columns_of(chosen[0]), meanings)
        arrays = _worked_out(table, chosen, columns, origins, meanings)
        arrays, lines = _defined(chosen, arrays, lines, skipped)
    except MemoryError:
        raise limits.out_of_memory() from None
    notes = skipped.notes()
    notes += [*passed_over, *table.notes]
    if left_out := table.layout.left_out:
        where = listed(left_out, len(left_out))
        notes.append(Message("Numbers above the table were not read (lines {lines}).", lines=where))
    hidden = np.isin(lines, table.body.hidden_lines) if table.body.hidden_lines.size else None
    if hidden is not None and 0 < (count := int(hidden.sum())) < len(hidden):
        where = listed(np.asarray(lines)[hidden].tolist(), count)
        notes.append(
            Message("Rows that the sheet hides start excluded (lines {lines}).", lines=where)
        )
    else:
        hidden = None

    notes += meanings
    for values in arrays:
        values.flags.writeable = False
    used = [each.index for column in fields.values() for each in column]
    across, up, *spread = (each if isinstance(each, int) else each.text for each in quantities)
    return Selection(
        x=arrays[0],
        t=arrays[1],
        sigma=arrays[2] if len(arrays) > 2 else None,
        columns=(across, up, spread[0] if spread else None),
        measured=frozenset(columns_of(*chosen[:2])),
        x_name=names[0],
        y_name=names[1],
        sigma_name=names[2] if len(names) > 2 else "",
        origin=origins.get(across) if isinstance(across, int) else None,
        n_skipped=skipped.count,
        notes=tuple(notes),
        unused=tuple(unused_columns(table, used)) if x is None or y is None else (),
        lines=lines,
        hidden=hidden,
    )


def parts_of(table: Table) -> list[Part]:
    """The tables that follow each other in the file, from this one on."""
    if len(table.usable) < 2:
        return []

    def values_of(index: int, breaks: Breaks) -> Floats:
        return _read(table, [fields_of(table, index)], Skipped(), breaks, [])[0]

    breaks = Breaks(table)
    parts = breaks.parts(values_of(breaks.columns[0], breaks))
    if parts[1:] or not (breaks.blanks or breaks.rows):
        return parts
    # A counter or a clock goes on through every run, so what starts again is in a later column.
    for index in [each for each in table.usable if each != breaks.columns[0]][:_MOST_SWEPT]:
        if (runs := breaks.runs(values_of(index, Breaks(table))))[1:]:
            return runs
    return parts


def as_rows(lines: Rows | range) -> Rows:
    return np.arange(lines.start, lines.stop) if isinstance(lines, range) else lines


def _no_points(skipped: Skipped) -> InputError:
    return InputError(Message("No row gives a point. {why}", why=next(iter(skipped.notes()), "")))


def _to_units(
    table: Table,
    columns: dict[int, Floats],
    fields: dict[int, list[Field]],
    in_x: Sequence[int],
    notes: list[Message],
) -> dict[int, str]:
    """Turns times to seconds and dates to days. Gives the day that each column of dates starts at."""
    origins = {}
    for index, (first, *_) in fields.items():
        name = table.columns[index].name
        if first.kind == "clock":
            notes += _to_seconds(columns[index], first, name, index in in_x)
        elif first.kind == "date":
            origins[index] = _to_days(columns[index], first, name, table, notes)
        elif any(str(row.cell(index)).endswith(("%", "％")) for row in table.sample):
            # Under a name such as “Yield (%)”, the axis would mislead by a factor of 100.
            notes.append(Message("“{name}” is read as fractions: 50% is 0.5.", name=name))
    return origins


def _worked_out(
    table: Table,
    chosen: _Chosen,
    columns: dict[int, Floats],
    origins: dict[int, str],
    notes: list[Message],
) -> list[Floats]:
    """The values of x, y and any σ, which may be undefined."""
    arrays = []
    carried, slope = carries_sigma(*chosen[1:]), None
    for role, each in zip("xyσ", chosen, strict=True):
        # The dates of one formula count from one day, so that their differences are right.
        days = {index: origins[index] for index in columns_of(each) if index in origins}
        inputs = dict(columns)
        for index, own in days.items():
            day, name = min(days.values()), table.columns[index].name
            if shift := (date.fromisoformat(own) - date.fromisoformat(day)).days:
                inputs[index] = columns[index] + shift
            if role != "x" or isinstance(each, ColumnFormula):
                notes.append(Message("“{name}” is in days since {day}.", name=name, day=day))
        if isinstance(each, ColumnFormula):
            arrays.append(each.values(inputs))
            if role == "y" and carried is not None:
                slope = each.slope(inputs, carried)
            if role == "σ":
                notes.append(Message("σ is {formula}, in the units of y.", formula=each.text))
            elif columns_of(each):
                said = Message(
                    "The fit is in terms of {role} = {formula}.", role=role, formula=each.text
                )
                notes.append(said)
        elif each is not None:
            arrays.append(inputs[each])
    if slope is not None and carried is not None:
        with np.errstate(all="ignore"):
            arrays[2] = arrays[2] * np.abs(slope)
        name = table.columns[carried].name
        notes.append(Message("σ is that of “{name}”, carried through the formula.", name=name))
    return arrays


def _defined(
    chosen: _Chosen, arrays: list[Floats], lines: Rows | range, skipped: Skipped
) -> tuple[list[Floats], Rows | range]:
    """Without the rows for which a formula gives no value."""
    if not any(isinstance(each, ColumnFormula) for each in chosen):
        return arrays, lines
    faults = [
        (~np.isfinite(values), Message("{formula} is undefined", formula=abridged(each.text)))
        for each, values in zip(chosen, arrays, strict=False)
        if isinstance(each, ColumnFormula)
    ]
    if len(arrays) > 2:
        unusable = ~((arrays[2] > 0) & np.isfinite(arrays[2]))
        faults.append((unusable, Message("the formula leaves no positive, finite σ")))
    keep = np.ones(len(lines), bool)
    if not any(rows.any() for rows, _ in faults):
        return arrays, lines
    lines = as_rows(lines)
    for rows, reason in faults:
        skipped.add(reason, lines[keep & rows])
        keep &= ~rows
    if not keep.any():
        raise _no_points(skipped)
    return [values[keep] for values in arrays], lines[keep]


def _to_seconds(values: Floats, field: Field, name: str, is_x: bool) -> Iterator[Message]:
    in_minutes = field.convention == dates.MINUTES_FIRST
    spelling = field.convention or "h:mm:ss"
    yield Message(
        "“{name}” is read as {spelling}, and given in seconds.", name=name, spelling=spelling
    )
    if in_minutes and is_x and values.max() < dates.HOUR and dates.unwrap(values, dates.HOUR):
        yield Message("“{name}” passes the hour, and counts on past 60:00.", name=name)
    elif not in_minutes and values.max() <= dates.DAY and dates.unwrap(values, dates.DAY):
        yield Message("“{name}” passes midnight, and counts on past 24:00.", name=name)
    elif is_x and not in_minutes and _passes_noon(values, field):
        yield Message("“{name}” is a 12-hour clock, and counts on past 12:59.", name=name)
    elif is_x and 0 < 3 * np.count_nonzero(np.diff(values) < -dates.HOUR) < len(values):
        yield Message("“{name}” steps back, and is taken to stay in one day.", name=name)
    values /= dates.SECOND


def _passes_noon(values: Floats, field: Field) -> bool:
    """Unwraps times that have neither AM nor PM, and start again at 1:00."""
    is_bare = not re.search(r"[^\d:.,\[\]]", field.example)
    is_dial = values.min() >= dates.HOUR and 11 * dates.HOUR <= values.max() < 13 * dates.HOUR
    return bool(is_bare and is_dial) and dates.unwrap(values, 12 * dates.HOUR)


def _to_days(values: Floats, field: Field, name: str, table: Table, notes: list[Message]) -> str:
    """Counts from midnight of the earliest date, and returns that date."""
    if any(dates.has_zone(str(row.cell(field.index))) for row in table.sample):
        notes.append(Message("“{name}” has a time zone, and is given in UTC.", name=name))
    if _may_be_swapped(table, field):
        notes.append(
            Message(
                "Only some dates in “{name}” are text. The others may have day and month swapped.",
                name=name,
            )
        )
    if dates.lacks_year(field.example, field.convention):
        dates.unwrap(values, 365 * dates.DAY)
        notes.append(
            Message(
                "“{name}” gives no year, and is taken to start in {year}.",
                name=name,
                year=dates.ASSUMED_YEAR,
            )
        )
    midnight = float(values.min()) // dates.DAY * dates.DAY
    values -= midnight
    values /= dates.DAY
    return dates.iso_day(midnight)


def _may_be_swapped(table: Table, field: Field) -> bool:
    """A spreadsheet in another locale converts 12/03/2024 wrongly, and leaves 13/03/2024 as text."""
    cells = [shown(row.cell(field.index)) for row in table.sample]
    days = [int(cell[8:10]) for cell in cells if re.match(r"\d{4}-\d\d-\d\d", cell)]
    return bool(days) and max(days) <= 12 and any(map(needs_order, cells))


def _points(
    table: Table, fields: dict[int, list[Field]], chosen: _Chosen, skipped: Skipped
) -> tuple[dict[int, Floats], Rows | range]:
    """The values of each column and, for a formula, the row numbers; and their lines."""
    columns, idle = [*fields.values()], [*table.skipped]
    first_line, breaks = table.body.first_line, Breaks(table)
    noisy = [row.line for row in table.layout.above if re.search("[\0\x1b]", row.text)]
    names = [row.line for row in table.layout.above[-1:] if table.is_named]
    skipped.add(Message("control characters"), [line for line in noisy if line not in names])
    arrays = _read(table, columns, skipped, breaks, idle)
    keep = np.isfinite(arrays[0])
    for fault, lines in breaks.faults.items():
        skipped.add(fault, lines)
        keep[np.array(lines) - first_line] = False

    def drop(rows: Mask | None, reason: Message) -> None:
        if rows is not None:
            skipped.add(reason, np.flatnonzero(keep & rows) + first_line)
            keep[rows] = False

    has_gap = bool(breaks.blanks) and keep[breaks.blanks[0] - first_line :].any()
    if (breaks.rows or has_gap) and table.given.table is None:
        parts = (
            breaks.parts(arrays[0]) if columns[0][0].index == breaks.columns[0] else parts_of(table)
        )
        drop(
            other_tables(parts, first_line, len(keep)), Message("part of a table with other names")
        )
    for values, (first, *_) in zip(arrays, columns, strict=True):
        if first.kind == "number":
            name = abridged(table.columns[first.index].name)
            codes = missing_codes(values, keep, name, table.given.missing)
            drop(codes, Message("“{name}” holds a missing-value code", name=name))
    read = dict(zip(fields, arrays, strict=True))
    if isinstance(chosen[2], int):
        drop(read[chosen[2]] <= 0, Message("σ is zero or negative"))
    if any(isinstance(each, ColumnFormula) and ROW in each.indices.values() for each in chosen):
        counted = np.ones(len(keep))
        counted[np.array(idle, int) - first_line] = 0
        read[ROW] = counted.cumsum()
    if keep.all():
        return read, range(first_line, first_line + len(keep))
    rows = np.flatnonzero(keep)
    return {index: values[rows] for index, values in read.items()}, rows + first_line


def _read(
    table: Table,
    columns: Sequence[Sequence[Field]],
    skipped: Skipped,
    breaks: Breaks,
    idle: list[int],
) -> list[Floats]:
    """For each column, a value for each line of the body: NaN where the line gives no point.

    Blank lines and comments, which have no row number, are added to `idle`.
    """
    fields, first_line = [field for column in columns for field in column], table.body.first_line
    known = dict(table.skipped)
    if cut := cut_line(table.body, fields):
        known.setdefault(cut, Message("the last line is cut off"))
    arrays = [np.empty(table.body.n_lines) for _ in columns]
    for batch in table.body.batches(fields):
        _read_remaining_rows(table, batch, fields, known, skipped, breaks, idle)
        parts, start = iter(batch.values), batch.first_line - first_line
        for array, column in zip(arrays, columns, strict=True):
            values = array[start : start + batch.values.shape[1]]
            values[:] = next(parts)
            for _ in column[1:]:
                values += next(parts)
    for line in sorted(known):
        arrays[0][line - first_line] = np.nan
        skipped.add(known[line], [line])
    return arrays


def _read_remaining_rows(
    table: Table,
    batch: Batch,
    fields: Sequence[Field],
    known: dict[int, Message],
    skipped: Skipped,
    breaks: Breaks,
    idle: list[int],
) -> None:
    failures: dict[tuple[Field, str], list[int]] = defaultdict(list)
    has_marked_names = table.layout.has_marked_names
    is_numbered = re.compile(
        r"# ?\d" if table.columns[0].kind == "text" or 0 in table.arounds else r"(?!)"
    ).match
    for done, row in enumerate(batch.unread, 1):
        if done % ROWS_BETWEEN_REPORTS == 0:
            report((row.line - batch.first_line) / batch.values.shape[1])
        if not row.width:
            breaks.blanks.append(row.line)
        if not row.width or row.line in known:
            idle.append(row.line)
            continue
        values = [field.read(row) for field in fields]
        if not all(map(math.isfinite, values)):
            breaks.look_at(row)
        if row.is_marked and (
            row.is_comment or not (has_marked_names or is_numbered(shown(row.cell(0))))
        ):
            idle.append(row.line)
            if sum(map(is_value, [shown(row.cell(0)).lstrip("# "), *row.cells[1:]])) > 1:
                skipped.add(Message("commented out with #"), [row.line])
        elif not all(map(math.isfinite, values)):
            field = next(f for f, v in zip(fields, values, strict=True) if not math.isfinite(v))
            cell = shown(row.cell(field.index))
            failures[field, NO_STORED_VALUE if cell == NO_STORED_VALUE else kind_of(cell)].append(
                row.line
            )
        else:
            if fault := table.body.fault(row):  # It may yet belong to a wider table.
                breaks.faults[fault].append(row.line)
            batch.values[:, row.line - batch.first_line] = values
    for (field, found), lines in failures.items():
        skipped.add(_why_unreadable(table, field, found), lines)


def _why_unreadable(table: Table, field: Field, found: str) -> Message:
    name = abridged(table.columns[field.index].name)
    if found == NO_STORED_VALUE:
        return no_stored_value(name)
    if found == "missing":
        return Message("no value in “{name}”", name=name)
    if field.kind == "number":
        return Message("“{name}” is not a number", name=name)
    return Message("“{name}” is not a date or time", name=name)
