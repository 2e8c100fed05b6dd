"""From FILE and the options to the document that the window would hold."""

import math
import sys
from dataclasses import fields, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from app.cli import console
from app.cli.arguments import typed_as
from app.cli.model_options import model_for_table, overridden
from app.cli.values import Given, UsageError
from app.core.document import Document
from app.core.editing.series import Wanted, pool
from app.core.model import Model
from app.core.outputs.error_bars import columns_of
from app.core.text.numerals import marks_that_fit
from app.core.text.typed import typed_number
from app.files import same_again
from app.files.error_bars import read_bars
from app.files.projects import project
from app.files.tables import DATE_ORDERS, Ambiguous, ReadOptions, Table
from app.files.tables.dates import DAY, EPOCH, parse_date
from app.files.tables.series import Found, open_tables, read_series, with_like_columns
from solver.messages import InputError, Message


def fields_given(kind: Any, given: Given) -> Given:
    """The options that are named after fields of this dataclass."""
    return {field.name: given[field.name] for field in fields(kind) if field.name in given}


def is_project(given: Given) -> bool:
    return any(project.is_project(Path(name)) for name in given["files"])


def load(given: Given) -> tuple[Document, ReadOptions]:
    """Also how the first table turned out to be written."""
    names = given["files"]
    if is_project(given):
        if "like" in given:
            raise UsageError(Message("--like is for a table. A project holds its own settings."))
        if names[1:]:
            raise UsageError(Message("A project holds its own series. Give it as the only FILE."))
        saved = project.load(Path(names[0])).document
        saved = pool(saved) if "pool" in given and saved.others else saved
        reading = ReadOptions(date_order=given.get("date_order"))
        return replace(saved, model=overridden(saved.model, given)), reading
    work = project.load(given["like"]).document if "like" in given else None
    model = _overridden(work.model, given) if work else model_for_table(given)
    contents = [_standard_input() if name == "-" else Path(name) for name in dict.fromkeys(names)]
    options = ReadOptions(**fields_given(ReadOptions, given))
    options.check()
    alike = None
    if work and same_again.source_of(work):
        if "each_sheet" in given:
            work = replace(work, split=replace(work.split, sheets=True))
        opened = (alike := same_again.open_like(work, contents, options, "stdin")).opened
    else:
        opened = open_tables(contents, options, "stdin", each_sheet="each_sheet" in given)
    for each in opened:
        if isinstance(each.table, InputError) and each.path and project.stamp(each.path) is None:
            raise each.table  # A mistyped name is not a series that failed.
    try:
        columns = _columns(given)
        wanted = (
            same_again.wanted_like(work, alike, **columns) if work and alike else Wanted(**columns)
        )
        found = read_series(opened, _with_all(wanted, opened[0].table))
    except Ambiguous as error:
        answers = " | ".join(typed_as(error.option, value) for value, _ in error.choices)
        raise InputError(
            Message("{question} Add one of: {answers}", question=error.message, answers=answers)
        ) from error
    if found.table.sheets[1:] and not (work or {"sheet", "each_sheet"} & {*given}):
        console.tell(
            Message(
                "Of {count} sheets, only “{name}” was read. Choose with --sheet or --each-sheet.",
                count=len(found.table.sheets),
                name=found.table.options.sheet,
            )
        )
    document = Document(found.series[0].data, split=found.split).with_series(found.series)
    document = same_again.next_batch(work, document) if work else document
    if "report" in given and (bars := columns_of(document.figure)):
        document = _with_bars(document, bars, found)
    return replace(document, model=model), found.table.options


def _with_bars(document: Document, columns: dict[str, str], found: Found) -> Document:
    """The project's error bars, read from these tables. `columns` names theirs for each y."""
    bars = []
    for one, pieces in zip(document.each(), found.pieces, strict=True):
        if pieces and one.y_name in columns:
            try:
                bars.append(read_bars(one, columns[one.y_name], pieces))
            except InputError as error:
                console.tell(Message("No error bars are drawn. {why}", why=error.message))
    return replace(document, figure=replace(document.figure, bars=tuple(bars)))


def _overridden(model: Model, given: Given) -> Model:
    """A σ column and a weighting rule each take the other's place."""
    return overridden(model.changed(weights=None) if "sigma" in given else model, given)


def _columns(given: Given) -> Given:
    """The fields of `Wanted` that were given."""
    columns: Given = {key: given[key] for key in ("x", "by") if key in given}
    columns |= {"sigmas": (None,)} if "weights" in given else {}
    columns |= {f"{key}s": tuple(given[key]) for key in ("y", "sigma") if key in given}
    return columns | ({"pool": True} if "pool" in given else {})


def _with_all(wanted: Wanted, first: Table | InputError) -> Wanted:
    names = [column.name for column in first.columns] if isinstance(first, Table) else []
    if wanted.ys == ("all",) and isinstance(first, Table) and "all" not in names:
        return with_like_columns(first, replace(wanted, ys=(None,)))
    return wanted


def place_of(text: str, origin: str | None, date_order: str | None) -> float:
    """The x that --at names: a number or, where x is dates, a date."""
    if origin is None or marks_that_fit(text.strip()):
        try:
            return typed_number(text)
        except InputError as error:
            raise UsageError(
                Message("--at needs a finite number: {why}", why=error.message)
            ) from None
    orders = [date_order] if date_order else DATE_ORDERS
    moments = {moment for order in orders if math.isfinite(moment := parse_date(text, order))}
    if not moments:
        raise UsageError(Message("--at needs a number of days or a date, not “{text}”.", text=text))
    if len(moments) > 1:
        raise UsageError(
            Message("“{text}” could be two dates. Write it as year-month-day.", text=text)
        )
    return (moments.pop() - (datetime.fromisoformat(origin) - EPOCH).days * DAY) / DAY


def _standard_input() -> bytes:
    try:
        return sys.stdin.buffer.read() if sys.stdin else b""
    except OSError as error:
        raise InputError(
            Message("Cannot read “{name}”: {reason}.", name="stdin", reason=error.strerror or error)
        ) from error
