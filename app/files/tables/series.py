"""From tables to series: one for each file, sheet, stacked run, label and y column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np

from app.core.document import Series, Source, Split
from app.core.editing.series import MOST_SERIES, Wanted, pooled, too_many
from app.files.tables.cells import abridged, shown
from app.files.tables.columns import Choice, choose_columns, fields_of, unused_columns
from app.files.tables.formulas import Quantity, columns_of, quantity
from app.files.tables.labels import like_columns, rows_by_label
from app.files.tables.layout import header_rows, is_rival
from app.files.tables.measurements import measurements
from app.files.tables.options import Ambiguous, ReadOptions
from app.files.tables.reading import read_table, table_at
from app.files.tables.selection import Selection, as_rows, parts_of, select_points
from app.files.tables.skipping import listed
from app.files.tables.table import Table
from solver import Dataset
from solver.messages import InputError, Message
from solver.numerics.arrays import Rows
from solver.progress import steps

Content = Path | bytes | str
_MOST_RUNS = 50_000  # Of lines, in all the series together, so that a project stays small.


class Opened(NamedTuple):
    """A file, or one sheet of it."""

    name: str
    path: Path | None
    table: Table | InputError
    sheet: str = ""  # Where each sheet is a series.


class Piece(NamedTuple):
    """Where consecutive points of a series were read."""

    whole: Table
    table: Table  # The run within it, where it holds several.
    columns: tuple[Choice, Choice, Choice]
    measured: frozenset[int]  # The columns that x and y are made of.
    lines: Rows | range


@dataclass(frozen=True)
class Found:
    series: tuple[Series, ...]
    pieces: tuple[tuple[Piece, ...], ...]  # For each series. Only a pooled one has several.
    places: tuple[int, ...]  # For each series, which of the wanted y it holds.
    split: Split
    table: Table  # The first that gave points,
    wanted: Wanted  # and its columns, each as an index or a formula.
    count: int  # Of the series before any pooling.


class _Read(NamedTuple):
    titles: tuple[str, ...]  # The file, sheet, run, label and y that it is of.
    series: Series
    pieces: tuple[Piece, ...]
    place: int = 0


def open_tables(
    contents: Sequence[Content], options: ReadOptions, name: str = "", *, each_sheet: bool = False
) -> list[Opened]:
    """`name` is that of content that is no file. What cannot be read holds its error."""

    def opened(content: Content, sheet: str = "") -> Opened:
        path = content if isinstance(content, Path) else None
        title = path.name if path else name
        try:
            table = read_table(content, replace(options, sheet=sheet or options.sheet), title)
        except InputError as error:
            return Opened(title, path, error, sheet)
        return Opened(title, path, table, sheet)

    if len(contents) > MOST_SERIES:
        raise too_many()
    found = []
    for content in steps(contents):
        first = opened(content)
        sheets = first.table.sheets if each_sheet and isinstance(first.table, Table) else ()
        found += [opened(content, sheet) for sheet in steps(sheets)] if sheets[1:] else [first]
    return found


def read_series(opened: Sequence[Opened], wanted: Wanted) -> Found:
    """A series that gives no point says why and stops no other. A doubt is raised as Ambiguous."""
    read: list[_Read] = []
    first: tuple[Table, Wanted] | None = None
    errors: list[InputError] = []
    for each, title in steps([*zip(opened, _file_titles(opened), strict=True)]):
        try:
            if isinstance(each.table, InputError):
                raise each.table
            own = _alike(wanted, *first, each.table) if first else wanted
            settled, notes = _settled(each.table, own, first is not None)
            found = [*_of_table(each.table, each.path, settled, notes, errors)]
            first = first or (each.table, settled)
        except InputError as error:
            if isinstance(error, Ambiguous):
                raise _about(error, each) if opened[1:] else error from None
            errors.append(error)
            found = [_Read(("", "", ""), _unread(each.name, each.path, "y", error.message), ())]
        read += [one._replace(titles=(title, each.sheet, *one.titles)) for one in found]
        if len(read) > MOST_SERIES:
            raise too_many()
    if first is None or not any(each.pieces for each in read):
        raise errors[0] if errors else InputError(Message("No row with this label gives a point."))
    series, pieces = _on_one_origin(_named(read)), tuple(each.pieces for each in read)
    (table, settled), places = first, tuple(each.place for each in read)
    split = _split(table, settled, any(each.sheet for each in opened))
    if wanted.pool and series[1:]:
        series, pieces = (pooled(series),), (sum(pieces, ()),)
    return Found(series, pieces, places[: len(series)], split, table, settled, len(read))


def with_like_columns(table: Table, wanted: Wanted) -> Wanted:
    """With every column of measurements that could stand where the first y does."""
    settled, _ = _settled(table, wanted)
    if not isinstance(y := settled.ys[0], int):
        return settled
    used = settled.by, *settled.sigmas
    return replace(settled, ys=tuple(k for k in like_columns(table, settled.x, y) if k not in used))


def _about(doubt: Ambiguous, opened: Opened) -> Ambiguous:
    name = abridged(opened.sheet or opened.name)
    message = Message("{name}: {remark}", name=name, remark=doubt.message)
    return Ambiguous(message, doubt.option, doubt.choices)


def _plain(chosen: Quantity | None) -> Choice:
    return chosen if chosen is None or isinstance(chosen, int) else chosen.text


def _settled(table: Table, wanted: Wanted, is_later: bool = False) -> tuple[Wanted, list[Message]]:
    """With every column as an index or a formula; and notes on those that are left.

    A y that is named but empty, or that a later table lacks, stays a name, to fail on its own.
    """
    heads = {shown(cell) for row in header_rows(table.layout) for cell in row.cells}

    def find(choice: Choice, as_sigma: bool = False) -> Quantity | None:
        return None if choice is None else quantity(table, choice, as_sigma=as_sigma)

    by, found = find(wanted.by), {}
    if by is not None and not isinstance(by, int):
        raise InputError(Message("Series are divided by a column, and not by a formula."))
    for y, sigma in wanted.pairs:
        try:
            found[y, sigma] = find(y), find(sigma, True)
        except InputError:
            is_last_hope = not found and (y, sigma) == wanted.pairs[-1]
            is_empty = y in heads and all(column.name != y for column in table.columns)
            if is_last_hope or not (is_later or is_empty):
                raise
    first, *later = found
    taken = columns_of(by, *(each for pair in later for each in found[pair]))
    spared = replace(table, usable=[index for index in table.usable if index not in taken])
    (x, up, spread), notes = choose_columns(spared, wanted.x, *first)
    found[first] = up, spread
    if wanted.x is None or first[0] is None or later:
        used = [each.index for k in columns_of(x, up, spread) for each in fields_of(table, k)]
        notes += unused_columns(table, [*used, *taken])
    pairs = (tuple(map(_plain, found[pair])) if pair in found else pair for pair in wanted.pairs)
    ys, sigmas = zip(*dict.fromkeys(pairs), strict=True)
    return Wanted(
        _plain(x), ys, sigmas if len({*sigmas}) > 1 else sigmas[:1], by, wanted.pool
    ), notes


def _alike(wanted: Wanted, first: Table, settled: Wanted, table: Table) -> Wanted:
    """A later table's columns go by the names of the first's, where it has those."""
    names = [column.name for column in table.columns] if first.is_named else []

    def like(given: Choice, default: Choice = None) -> Choice:
        index = default if given is None else given
        name = first.columns[index].name if isinstance(index, int) else None
        return name if name in names else given

    ys, sigmas = tuple(like(y, settled.ys[0]) for y in wanted.ys), tuple(map(like, wanted.sigmas))
    return Wanted(like(wanted.x, settled.x), ys, sigmas, like(wanted.by), wanted.pool)


def _of_table(
    table: Table, path: Path | None, wanted: Wanted, notes: list[Message], errors: list[InputError]
) -> Iterator[_Read]:
    """Stacked runs come to light only as the rows are read."""
    try:
        yield from [*_of_run(table, table, path, wanted, notes, errors)]
    except Ambiguous as doubt:
        if doubt.option != "table" or not (runs := _runs(table)):
            raise
        for title, run in steps(runs):
            for each in _of_run(table, run, path, wanted, notes, errors):
                yield each._replace(titles=(title, *each.titles[1:]))


def _runs(table: Table) -> list[tuple[str, Table]]:
    """Each stacked table under the first one's names; none if a rival under others is among them."""
    parts, runs, left = parts_of(table), [], []
    if len(parts) > MOST_SERIES:
        raise too_many()
    for number, part in enumerate(steps(parts), 1):
        run = table_at(table, part, replace(table.given, table=str(number)))
        if all(
            mine.name == its.name for mine, its in zip(table.columns, run.columns, strict=False)
        ):
            runs.append((part.title or f"run {number}", run))
        elif is_rival(part.n_rows, parts[0].n_rows):
            return []
        else:
            left.append(part.first_line)
    if left:
        lines = listed(left, len(left))
        note = Message("Tables with other names were not read (from lines {lines}).", lines=lines)
        runs = [(title, replace(run, notes=(*run.notes, note))) for title, run in runs]
    return runs if runs[1:] else []


def _of_run(
    whole: Table,
    run: Table,
    path: Path | None,
    wanted: Wanted,
    notes: list[Message],
    errors: list[InputError],
) -> Iterator[_Read]:
    labels, on_labels = rows_by_label(run, wanted.by) if isinstance(wanted.by, int) else ({}, [])
    if len(labels) * len(wanted.ys) > MOST_SERIES:
        raise too_many()
    for place, (y, sigma) in enumerate(steps(wanted.pairs)):
        y_name = whole.columns[y].name if isinstance(y, int) else str(y)
        try:
            chosen = select_points(run, wanted.x, y, sigma)
        except InputError as error:
            if isinstance(error, Ambiguous):
                raise
            errors.append(error)
            yield _Read(("", "", y_name), _unread(run.name, path, y_name, error.message), (), place)
            continue
        chosen = replace(chosen, notes=(*chosen.notes, *on_labels), unused=tuple(notes))
        for label, part in _divided(chosen, labels) if labels else [(None, chosen)]:
            titles = "", label or "", y_name
            if not len(part.x):
                why = Message("No row with this label gives a point.")
                yield _Read(titles, _unread(run.name, path, y_name, why), (), place)
                continue
            data, source = measurements(run, part, path)
            source = replace(source, sheet=whole.options.sheet, table=run.given.table, label=label)
            yield _Read(
                titles,
                Series(data, source),
                (Piece(whole, run, part.columns, part.measured, part.lines),),
                place,
            )


def _divided(chosen: Selection, labels: dict[str, Rows]) -> Iterator[tuple[str, Selection]]:
    lines = as_rows(chosen.lines)
    for label, own in labels.items():
        places = np.searchsorted(lines, own).clip(max=len(lines) - 1)
        rows = places[lines[places] == own]
        if len(rows) or len(own) > 1:  # A single row without a point is a remark or a total.
            sigma, hidden = (None if v is None else v[rows] for v in (chosen.sigma, chosen.hidden))
            points = {"x": chosen.x[rows], "t": chosen.t[rows], "sigma": sigma, "hidden": hidden}
            yield (
                label,
                replace(chosen, lines=lines[rows], n_skipped=len(own) - len(rows), **points),
            )


def _unread(name: str, path: Path | None, y_name: str, why: Message) -> Series:
    place = str(path.absolute()) if path else None
    return Series(Dataset([], []), Source(name, "x", y_name, path=place, unread=why))


def _file_titles(opened: Sequence[Opened]) -> list[str]:
    """The shortest way of naming the files that tells them apart."""
    paths = [each.path.absolute() if each.path else Path(each.name) for each in opened]
    ways = (
        [p.stem for p in paths],
        [p.name for p in paths],
        [f"{p.parent.name}/{p.stem}" for p in paths],
    )
    return max(ways, key=lambda titles: len({*titles}))


def _named(read: Sequence[_Read]) -> list[Series]:
    """Each goes by the fewest of its titles that tell it from the others."""
    if len(read) == 1:
        return [read[0].series]

    def count(places: Sequence[int]) -> int:
        return len({tuple(each.titles[k] for k in places) for each in read})

    places = [k for k in range(5) if k < 2 or len({each.titles[k] for each in read} - {""}) > 1]
    for place in (2, 4, 3, 0, 1):  # A run's number says least.
        if count(fewer := [k for k in places if k != place]) == count(places):
            places = fewer
    x_name = next(each.series.source.x_name for each in read if each.pieces and each.series.source)
    series, taken = [], set[str]()
    for titles, each, pieces, _ in read:
        stem = " ".join(filter(None, (titles[k] for k in places))) or titles[3] or titles[0]
        names = (f"{stem} ({n})" if n > 1 else stem for n in range(1, len(read) + 2))
        taken.add(name := next(name for name in names if name not in taken))
        assert each.source
        source = replace(each.source, series=name, x_name=each.source.x_name if pieces else x_name)
        if len(runs := source.line_runs) > (most := _MOST_RUNS // len(read)):
            source = replace(source, line_runs=(*runs[:most], (runs[most][0], 0, 0)))
        series.append(replace(each, source=source))
    return series


def _on_one_origin(series: Sequence[Series]) -> tuple[Series, ...]:
    """Dates all count from the earliest day, since the series share one axis."""
    days = [each.source.origin for each in series if each.source and each.source.origin]

    def moved(each: Series) -> Series:
        if not each.source or each.source.origin in (None, day := min(days, default="")):
            return each
        shift = (date.fromisoformat(str(each.source.origin)) - date.fromisoformat(day)).days
        (x, t, sigma), state = each.data.columns()
        return Series(Dataset(x + shift, t, sigma, state=state), replace(each.source, origin=day))

    return tuple(map(moved, series))


def _split(table: Table, wanted: Wanted, sheets: bool) -> Split:
    def names(choices: Sequence[Choice]) -> tuple[str, ...]:
        return tuple(table.columns[c].name if isinstance(c, int) else c or "" for c in choices)

    ys, sigmas = (names(each) if each[1:] else () for each in (wanted.ys, wanted.sigmas))
    by = None if wanted.by is None else names([wanted.by])[0]
    return Split(ys, by, wanted.pool, sigmas, sheets)
