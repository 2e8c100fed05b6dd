"""Which columns the user means, how each is to be read, and why the others are not used."""

import math
import re
from collections.abc import Iterator, Sequence

import numpy as np

from app.files.tables import conventions
from app.files.tables.cells import (
    NO_STORED_VALUE,
    Around,
    Field,
    abridged,
    kind_of,
    shown,
    starts_like_a_value,
)
from app.files.tables.formulas import Quantity, carries_sigma, columns_of, quantity, row_number
from app.files.tables.layout import TIME_NAME
from app.files.tables.options import Ambiguous
from app.files.tables.restating import restates
from app.files.tables.table import IDENTIFIER, Table, Unfit, clock_of
from solver.messages import InputError, Message

Choice = int | str | None

_MOST_OFFERED = 3
_MOST_NAMED = 6
_COMPARED = 400  # Rows.


def choose_columns(
    table: Table, x: Choice, y: Choice, sigma: Choice
) -> tuple[tuple[Quantity, Quantity, Quantity | None], list[Message]]:
    """x, y and σ, and a note on each column that a default passed over."""
    if x is None or y is None:
        _ask_if_across_rows(table)
    chosen = [None if choice is None else quantity(table, choice) for choice in (x, y)]
    chosen.append(None if sigma is None else quantity(table, sigma, as_sigma=True))
    # After its first column, y's formula may well name x, as in {2}/{1}.
    spoken_for = [*columns_of(chosen[0]), *columns_of(chosen[1])[:1]]
    spare = [index for index in table.usable if index not in (*spoken_for, chosen[2])]
    wanted, unfit = chosen[:2].count(None), dict(table.unfit)
    restating: list[int] = []
    while True:
        taken = sorted(sorted(spare, key=lambda index: unfit.get(index, 0))[:wanted])
        passed = [index for index in spare if index < max(taken, default=0) and index not in taken]
        varying = (i for i in passed if unfit[i] == Unfit.CONSTANT and _varies_later(table, i))
        if (index := next(varying, None)) is not None:
            del unfit[index]
        elif y is None and len(taken) == wanted and _only_restates(table, chosen[0], taken, spare):
            restating.append(taken[-1])
            spare.remove(taken[-1])
        else:
            break
    defaults = iter(taken)
    across, up = (next(defaults, None) if each is None else each for each in chosen[:2])
    notes = []
    if x is None and None in (across, up) and not _first_unreadable(table):
        if up is None and len(table.usable) == 1:
            across, up = None, across
        if across is None and up is not None:
            across = row_number(table)
            notes.append(Message("There is no column for x, so x is the row number."))
    if across is None or up is None:
        raise InputError(_why_too_few(table))
    if not columns_of(across, up):
        raise InputError(Message("x or y must use a column of the table."))
    x_index = across if isinstance(across, int) else 0
    if x is None:
        _ask_if_unreadable(table, "x", range(x_index), spare)
    if y is None and isinstance(up, int):
        _ask_if_unreadable(table, "y", range(x_index, up), [i for i in spare if i != across])
    if any(table.kinds[index] == "date" for index in columns_of(chosen[2])):
        raise InputError(Message("A column of dates cannot be σ."))
    carries_sigma(up, chosen[2])
    notes += [
        Message(
            "“{name}” {reason}, and was passed over.",
            name=_name(table, index),
            reason=unfit[index].reason,
        )
        for index in passed
        if unfit[index] != Unfit.LABEL
    ]
    notes += [
        Message("“{name}” only restates x, and was passed over.", name=_name(table, index))
        for index in restating
    ]
    return (across, up, chosen[2]), notes


def unused_columns(table: Table, used: Sequence[int]) -> Iterator[Message]:
    """Names the other columns that hold anything, unless `choose_columns` has."""
    others: dict[Message, list[str]] = {}
    for index in range(len(table.columns)):
        if index in used or all(row.cell(index) == "" for row in table.sample):
            continue
        if index not in table.usable or table.unfit.get(index) == Unfit.LABEL:
            reason = Message("text")
        elif index < max(used[:2]) and (index in table.unfit or restates_x(table, used[0], index)):
            continue
        else:
            is_sigma = index == table.suggested_sigma
            reason = Message("it could be σ") if is_sigma else Message("not chosen")
        others.setdefault(reason, []).append(f"“{_name(table, index)}”")
    for reason, names in others.items():
        listed = ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
        yield Message("Not used: {names} ({reason}).", names=listed, reason=reason)


def fields_of(table: Table, index: int) -> list[Field]:
    """The fields whose sum is a column's value: itself, and for a date the time beside it."""
    kind, given, resolved, sample = table.kinds[index], table.given, table.options, table.sample
    cells = [cell for row in sample if isinstance(cell := row.cell(index), str)]
    if kind not in ("date", "clock"):
        around = table.arounds.get(index)
        numbers = [cell for row in sample if isinstance(cell := row.cell(index), float)]
        decimal = given.decimal or conventions.decimal_shown_by(cells) or resolved.decimal
        decimal = decimal or conventions.search_for_decimal(
            table.body, index, resolved.separator, numbers, around or Around()
        )
        return [Field(index, "number", decimal, around=around)]
    example = next((cell for cell in cells if kind_of(cell) == kind), "")
    if kind == "clock":
        return [
            Field(
                index, kind, conventions.clock_convention(table.columns[index].name, cells), example
            )
        ]
    order = given.date_order or conventions.year_or_day(sample, index)
    order = order or ("ymd" if conventions.has_year_first(sample, index) else None)
    order = order or conventions.order_shown_by(cells) or resolved.date_order
    if not order and any(map(conventions.needs_order, cells)):
        order = conventions.search_for_order(table.body, index)
    date = Field(index, kind, order or "", example)
    clock = clock_of(table.kinds, sample, index)
    return [date] if clock is None else [date, *fields_of(table, clock)]


def _name(table: Table, index: int) -> str:
    return abridged(table.columns[index].name)


def restates_x(table: Table, x: int, y: int) -> bool:
    """Whether one is a column of dates or x one of times, and the other says the same."""
    dated, other = (y, x) if table.kinds[y] == "date" else (x, y)
    if table.kinds[dated] not in ("date", "clock"):
        return False
    rows = [row for row in table.sample[:_COMPARED] if row.line not in table.skipped]
    moments, values = (
        np.sum([[field.read(row) for row in rows] for field in fields_of(table, index)], axis=0)
        for index in (dated, other)
    )
    return restates(moments, values)


def _only_restates(table: Table, x: Quantity | None, taken: list[int], spare: list[int]) -> bool:
    """Of the default y, which is the last `taken`, where another column could be y."""
    x = taken[0] if x is None else x
    others = (index for index in spare if index not in taken and index not in table.unfit)
    if not isinstance(x, int) or next(others, None) is None:
        return False
    return restates_x(table, x, taken[-1])


def _varies_later(table: Table, index: int) -> bool:
    """A column that is constant in the first rows may be a setting that steps later on."""
    field = fields_of(table, index)[0]
    seen: set[float] = set()
    for batch in table.body.batches([field]):
        values = np.append(
            batch.values[0],
            [field.read(row) for row in batch.unread if row.line not in table.skipped],
        )
        seen.update(np.unique(values[np.isfinite(values)])[:2])
        if len(seen) > 1:
            return True
    return False


def _ask_if_across_rows(table: Table) -> None:
    """A first row that rises or falls like an x, in a table that is wide or has no names."""
    rows = table.sample
    columns = [i for i in table.usable if table.unfit.get(i) not in (Unfit.LABEL, Unfit.SPARSE)]
    if table.given.transpose is not None or len(columns) < 3 or len(rows) < 2:
        return
    values = [Field(i, "number", table.options.decimal or ".").read(rows[0]) for i in columns]
    steps = {np.sign(step) for step in np.diff(values) if math.isfinite(step) and step}
    labelled = columns[0] > 0 and any(kind_of(r.cell(columns[0] - 1)) == "text" for r in rows[:2])
    labelled |= columns[0] > 0 and table.unfit.get(columns[0] - 1) == Unfit.LABEL
    wide = len(columns) > len(rows) + (0 if labelled and not table.is_named else 1)
    # The x may pass for names, as "5 mM", "Day 7" and dates do.
    heads = [table.columns[i].name if table.is_named else shown(rows[0].cell(i)) for i in columns]
    is_headed_by_x = all(
        kind_of(head) != "number"
        and (
            starts_like_a_value(head) or (len(head) > 3 and TIME_NAME(head) and head[-1].isdigit())
        )
        for head in heads
    )
    signs = labelled, wide, not table.is_named, len(steps) == 1, labelled and len(rows) == 2
    if sum(signs) >= 3 or (labelled and is_headed_by_x):
        raise Ambiguous(
            Message("The series may run across the rows, not down the columns."),
            "transpose",
            ((True, Message("Across the rows")), (False, Message("Down the columns"))),
        )


def _unreadable(table: Table, index: int) -> Message | None:
    """Why a column that was meant to hold values does not, where it seems to have been."""
    rows = [row for row in table.sample if kind_of(row.cell(index)) != "missing"]
    if index in table.usable or not rows or table.kinds[index] == "clock":
        return None
    name = _name(table, index)
    if any(row.cell(index) == NO_STORED_VALUE for row in rows):
        return Message("Line {line}: {problem}.", line=rows[0].line, problem=no_stored_value(name))
    hint = re.compile(r"\d" if TIME_NAME(name) else r"\s(?:19|20)\d\d$|\d:\d\d").search
    meant = [
        row for row in rows if starts_like_a_value(cell := shown(row.cell(index))) or hint(cell)
    ]
    failed = [row for row in meant if kind_of(row.cell(index)) == "text"]
    if 2 * len(meant) <= len(rows) or not failed or IDENTIFIER(name):
        return None
    return Message(
        "Line {line}: “{value}” in “{name}” is not a number, date or time.",
        line=failed[0].line,
        value=abridged(shown(failed[0].cell(index))),
        name=name,
    )


def no_stored_value(name: str) -> Message:
    return Message(
        "“{name}” holds formulas with no stored value; save the workbook from a spreadsheet program",
        name=name,
    )


def _ask_if_unreadable(table: Table, role: str, passed: range, spare: Sequence[int]) -> None:
    for problem in filter(None, (_unreadable(table, index) for index in passed)):
        names = [table.columns[index].name for index in spare[:_MOST_OFFERED]]
        raise Ambiguous(
            Message("{problem} Which column is {role}?", problem=problem, role=role),
            role,
            tuple(
                (name, Message("“{name}” is {role}", name=abridged(name), role=role))
                for name in names
            ),
        )


def _why_too_few(table: Table) -> Message:
    if len(table.usable) > 1:
        return Message("With one column as σ, no column is left for y.")
    if table.usable:
        problem = Message(
            "Only one column of numbers was found, “{name}”; a fit needs two, x and y.",
            name=_name(table, table.usable[0]),
        )
    else:
        problem = Message("No column of numbers was found; a fit needs two.")
    why = _first_unreadable(table)
    return Message("{problem} {why}", problem=problem, why=why) if why else problem


def _first_unreadable(table: Table) -> Message | None:
    problems = (_unreadable(table, index) for index in range(len(table.columns)))
    return next(filter(None, problems), None)
