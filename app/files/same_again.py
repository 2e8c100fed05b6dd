"""The same again: reads a table as earlier work read its own, and carries that work's settings over.

The window does this for a file with the same header and for Reload, the command line for --like.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from app.core.document import Document, Series, Source
from app.core.editing.series import Choice, Wanted
from app.core.editing.unchanged_rows import with_exclusions_of
from app.files.tables import ReadOptions, Table
from app.files.tables.cells import abridged
from app.files.tables.formulas import matching_columns
from app.files.tables.layout import placeholder
from app.files.tables.series import Content, Found, Opened, open_tables
from solver.messages import InputError, Message

_OF_ONE_FILE = ("sheet", "separator", "encoding", "table", "transpose")
_SHOWN_BY_CELLS = ("decimal", "date_order")
_BRACES = re.compile(r"\{([^{}]*)\}")


class Alike(NamedTuple):
    opened: list[Opened]
    options: ReadOptions  # Those given, and the earlier answers that still apply.
    same_header: bool

    @property
    def table(self) -> Table | None:
        return next(iter(_tables(self.opened)), None)


def with_reading_noted(found: Found, given: ReadOptions) -> Found:
    """With the header and the user's answers in each source, which the next file is held to."""
    answers = {key: value for key, value in asdict(given).items() if value is not None}
    series = []
    for each, pieces in zip(found.series, found.pieces, strict=True):
        assert each.source
        table = pieces[0].whole if pieces else found.table
        header = tuple(_names(table)) if table.is_named else ()
        series.append(replace(each, source=replace(each.source, header=header, answers=answers)))
    return replace(found, series=tuple(series))


def source_of(work: Document) -> Source | None:
    """Of the first series that was read. A lesson's table is no work to repeat."""
    sources = (each.source for each in work.series if each.data.size and not work.lesson)
    return next(sources, None)


def open_like(
    work: Document, contents: Sequence[Content], given: ReadOptions, name: str = ""
) -> Alike:
    """With the answers given for the work's table, but for those that the new one contradicts."""
    source = source_of(work)
    assert source

    def attempt(answers: dict[str, str | bool]) -> Alike:
        options = replace(given, **answers)  # type: ignore[arg-type]
        each_sheet = work.split.sheets and not given.sheet
        opened = open_tables(contents, options, name, each_sheet=each_sheet)
        same = [each for each in _tables(opened) if _has_same_header(work, source, each)]
        return Alike(opened, options, bool(same))

    plain, unset = attempt({}), {key for key, value in asdict(given).items() if value is None}
    if plain.same_header and plain.table:
        unset -= {key for key in _SHOWN_BY_CELLS if getattr(plain.table.options, key)}
    answers = {key: value for key, value in source.answers.items() if key in unset}
    general = {key: value for key, value in answers.items() if key not in _OF_ONE_FILE}
    tried = []
    for each in (answers, general) if general != answers else (answers,):
        tried.append(attempt(each) if each else plain)
        if tried[-1].same_header:
            return tried[-1]
    usable = (each for each in tried if each.table and _has_columns(work, each.table))
    return plain if plain.same_header else next(usable, plain)


def wanted_like(work: Document, alike: Alike, **given: object) -> Wanted:
    """The work's columns, found by name. `given` are fields of `Wanted` that take their place."""
    source, tables = source_of(work), _tables(alike.opened)
    assert source
    wanted = Wanted.of(work)
    if "ys" in given and wanted.sigmas[1:]:
        wanted = replace(wanted, sigmas=(None,))  # They belong to the other y.
    # Of several tables, one that lacks a column fails alone.
    table = next((each for each in tables if _has_columns(work, each)), next(iter(tables), None))

    def found(choice: Choice) -> Choice:
        return _found(choice, source.header, table) if table and isinstance(choice, str) else choice

    kept = {
        key: tuple(map(found, value)) if isinstance(value, tuple) else found(value)
        for key, value in vars(wanted).items()
        if key not in given
    }
    return Wanted(**kept, **given)  # type: ignore[arg-type]


def next_batch(work: Document, fresh: Document, *, same: bool = True) -> Document:
    """`fresh` with the work's settings. Exclusions, pins, notes and Auto's choices stay behind.

    A table that is not the `same` gets only what is the user's own style, such as a figure's size.
    """
    figure, record = work.figure.carried_over(same), work.record.carried_over(same)
    fresh = replace(fresh, figure=figure, record=record)
    return replace(fresh, model=work.model, exports=work.exports) if same else fresh


def reloaded(work: Document, fresh: Document) -> tuple[Document, int]:
    """All of the work, on the points of `fresh`; and how many exclusions found no unchanged row."""
    earlier, lost = {each.name: each for each in work.series}, 0
    if work.split.ys != fresh.split.ys:  # {3} may now name what {2} did.
        earlier = {}
    series: list[Series] = []
    for new in fresh.series:
        old = earlier.get(new.name) or _renamed(work, fresh, new)
        kept, count = with_exclusions_of(old, replace(new, pins=old.pins)) if old else (new, 0)
        series.append(kept)
        lost += count
    names = [each.name for each in series]
    focus = names.index(work.series_name) if work.series_name in names else 0
    return replace(work, split=fresh.split).with_series(series, focus), lost


def _renamed(work: Document, fresh: Document, new: Series) -> Series | None:
    """Names say only what tells the series apart, and so change as series come and go.

    A formula's text changes too, when its columns move.
    """
    if not (work.others or fresh.others):
        return work.series[0]
    formulas = dict(zip(fresh.split.ys, work.split.ys, strict=False))

    def place(source: Source | None, ys: dict[str, str]) -> object:
        y = source and ys.get(source.y_name, source.y_name)
        sheet = source and work.split.sheets and source.sheet
        return source and (source.path, sheet, y, source.label, source.table or "1")

    found = [each for each in work.series if place(each.source, {}) == place(new.source, formulas)]
    return found[0] if len(found) == 1 else None


def _tables(opened: Sequence[Opened]) -> list[Table]:
    return [each.table for each in opened if isinstance(each.table, Table)]


def _names(table: Table) -> list[str]:
    return [column.name for column in table.columns]


def _has_same_header(work: Document, source: Source, table: Table) -> bool:
    """Work from version 1 knows only the names that it uses."""
    if not table.is_named:
        return False
    if source.header:
        return sorted(source.header) == sorted(_names(table))
    used = {*_choices(work)}
    return used <= {*_names(table)} and not used <= {*map(placeholder, range(len(table.columns)))}


def _choices(work: Document) -> Iterator[str]:
    wanted = Wanted.of(work)
    return (str(each) for each in (wanted.x, *wanted.ys, *wanted.sigmas, wanted.by) if each)


def _has_columns(work: Document, table: Table) -> bool:
    source = source_of(work)
    try:
        return bool(source and [_found(each, source.header, table) for each in _choices(work)])
    except InputError:
        return False


def _found(choice: str, header: Sequence[str], table: Table) -> str:
    """A name or formula that meant columns of `header`, as it means the same ones of `table`."""
    names = _names(table)

    def named(name: str) -> str:
        """Never by number: a column that is called “25” may be missing."""
        found = [each for each in names if each.casefold() == name.casefold()]
        if name in names or len(found) == 1:
            return name if name in names else found[0]
        raise InputError(
            Message(
                "“{file}” has no column “{name}”, which the earlier fit used. Its columns are: {names}.",
                file=table.name,
                name=abridged(name),
                names=abridged(", ".join(names), 200),
            )
        )

    def renumbered(braces: re.Match[str]) -> str:
        key = braces[1].strip()
        if len(before := matching_columns(header, key)) != 1:
            return braces[0]  # The row number, or a column of a table without names.
        now = names.index(named(header[before[0]]))
        if matching_columns(names, key) == [now]:
            return braces[0]
        number = str(now + 1)
        return f"{{{number if matching_columns(names, number) == [now] else names[now]}}}"

    is_formula = choice not in header and choice not in names and _BRACES.search(choice)
    return _BRACES.sub(renumbered, choice) if is_formula else named(choice)
