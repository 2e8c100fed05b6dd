"""A table that has been found, and what its columns hold, before any are chosen."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import islice
from math import isfinite
from typing import Literal
from unicodedata import normalize

from app.files.tables import limits
from app.files.tables.cells import (
    NO_STORED_VALUE,
    VALUE_KINDS,
    Around,
    Body,
    Cell,
    CellKind,
    Field,
    Row,
    bared,
    is_value,
    kind_of,
    shown,
)
from app.files.tables.conventions import decimal_shown_by, order_shown_by
from app.files.tables.dates import parse_clock
from app.files.tables.layout import (
    TIME_NAME,
    Layout,
    column_names,
    counts_rows,
    header_rows,
    placeholder,
    usual_width,
    without_summaries,
)
from app.files.tables.options import ALIGNED, ReadOptions
from app.files.tables.skipping import summary_rows
from solver.messages import Message
from solver.progress import report

PREVIEW_ROWS = 50
_SAMPLE_CELLS = 20_000
_COUNTED = (
    "sample|specimen|run|trial|test|rep|replicate|batch|lot|row|line|record|(?:data ?)?point|pt|obs"
    "|observation|item|tube|well|vial|flask|cuvette|std|standard|calibrator|subject|reading"
    "|measurement|injection|exp|experiment|scan|serial|seq|entry|i|probe|messung|messpunkt|versuch"
    "|essai|échantillon|muestra|試料|サンプル|(?:測定)?回数?"
)
_NUMBER_SIGN = r"(?-i:[Nn]o)|no\.|nr|n[°º]|№|#"
IDENTIFIER = re.compile(
    rf"(?i)(?:(?:{_COUNTED})[ _.]*)?(?:{_NUMBER_SIGN}|n[uú]m|number|index|idx|name|id)?\.?"
    r"|(?:.*[ _])?id|s/n|unnamed: 0|.*(?:[番序编]号|連番|번호)"
).fullmatch
# Anything may be numbered, as in "Sl. No.", but the number of a cycle or a day is a measure.
_NUMBERED = re.compile(rf"(?i)(?!cycle).*[ _.](?:{_NUMBER_SIGN})\.?").fullmatch
_HUMP = r"(?-i:(?<=[a-z])(?=[A-Z]))"  # Parts the words of ConcSD.
_UNCERTAINTY = re.compile(
    rf"σ|±|\+/-|誤差|標準偏差|不確かさ|^(?-i:u\([xy]\))|(?:(?<![a-z])|{_HUMP})"
    r"(?:[xy]?(?:sigma|err(?:or)?s?)|unc(?:ert[a-z]*)?|s\.?d|sem|(?-i:SE|CI)|std|st(?:d)?[ ._]?(?:dev|err)"
    rf"|standard deviation|d[xy]|fehler|unsicherheit|incertitude)(?:(?![a-z])|{_HUMP})",
    re.I,
).search
_STANDARD = re.compile(r"(?i)std|σ").match  # In the first column, a standard or a stress.


class Unfit(IntEnum):
    """Why a column of numbers is a poor default for x or y. The higher, the poorer."""

    COUNTER, UNCERTAINTY, HIDDEN, SPARSE, CONSTANT, LABEL = range(1, 7)

    @property
    def reason(self) -> Message:
        return {
            Unfit.UNCERTAINTY: Message("is named like an uncertainty"),
            Unfit.HIDDEN: Message("is hidden in the sheet"),
            Unfit.SPARSE: Message("is mostly empty"),
            Unfit.CONSTANT: Message("is constant"),
        }.get(self, Message("only numbers the rows"))


@dataclass(frozen=True)
class Column:
    name: str
    kind: Literal["number", "date", "text"]


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    options: ReadOptions  # As resolved; None where the first rows do not tell.
    sheets: tuple[str, ...]
    columns: tuple[Column, ...]
    preview: tuple[tuple[str, ...], ...] = field(repr=False)
    suggested_sigma: int | None
    # The rest is for `select_points`.
    given: ReadOptions = field(repr=False)
    kinds: tuple[CellKind, ...] = field(repr=False)
    arounds: dict[int, Around] = field(repr=False)
    is_named: bool = field(repr=False)
    sample: Sequence[Row] = field(repr=False)  # The first rows, without the text around numbers.
    usable: Sequence[int] = field(repr=False)
    unfit: dict[int, Unfit] = field(repr=False)
    skipped: dict[int, Message] = field(repr=False)  # Lines that give no point, and why.
    layout: Layout = field(repr=False)
    body: Body = field(repr=False)
    notes: tuple[Message, ...] = field(repr=False)
    sha256: str = ""  # Of the bytes that it was read from.


def build_table(
    name: str, options: ReadOptions, layout: Layout, body: Body, sheets: tuple[str, ...] = ()
) -> Table:
    body = body.part(layout.data[0].line, body.first_line + body.n_lines)
    aligned = options.separator in ALIGNED
    width = _aligned_width(layout) if aligned else max(row.width for row in layout.data)
    limits.check_columns(width)
    head = layout.data[: max(10, _SAMPLE_CELLS // width)]
    many, few = without_summaries(layout.data), without_summaries(head)
    found = [_column_kind(many if i in layout.shape else few, i) for i in range(width)]
    kinds = tuple(kind for kind, _ in found)
    arounds = {index: around for index, (_, around) in enumerate(found) if around}
    sample = [bared(row, arounds) for row in head] if arounds else head
    names, notes = column_names(layout, kinds, aligned, arounds)

    def cells_of(kind: CellKind) -> Iterator[str]:
        cells = (row.cell(i) for i in range(width) if kinds[i] == kind for row in sample)
        return (cell for cell in cells if isinstance(cell, str))

    decimal = options.decimal or decimal_shown_by(cells_of("number"))
    clocks = {clock_of(kinds, sample, index) for index in range(width)}
    usable = [i for i, kind in enumerate(kinds) if kind in VALUE_KINDS and i not in clocks]
    labels = {i for i, around in arounds.items() if _is_label(names[i], around, sample, i)}
    numbers = [
        Field(i, "number", decimal or ".", around=arounds.get(i))
        for i in usable
        if kinds[i] == "number" and i not in labels
    ]
    skipped, doubts = summary_rows(body, head, numbers)
    measured = [row for row in sample if row.line not in skipped]
    titles = [title.partition(" (")[0] if i in arounds else title for i, title in enumerate(names)]
    unfit = _unfit_columns([i for i in usable if i not in labels], titles, kinds, measured)
    unfit |= {index: Unfit.HIDDEN for index in body.hidden_columns.tolist() if index in usable}
    unfit |= dict.fromkeys(labels, Unfit.LABEL)
    # The default x and y are not offered as σ, even if one is named "error".
    y = max(sorted(usable, key=lambda index: unfit.get(index, 0))[:2], default=0)
    uncertain = (f.index for f in numbers if f.index > y and _UNCERTAINTY(names[f.index]))
    return Table(
        name=name,
        options=replace(
            options,
            decimal=decimal,
            date_order=options.date_order or order_shown_by(cells_of("date")),
        ),
        sheets=sheets,
        columns=tuple(
            Column(title, "date" if kind == "date" else "number" if kind in VALUE_KINDS else "text")
            for title, kind in zip(names, kinds, strict=True)
        ),
        preview=tuple(
            tuple(shown(row.cell(index)) for index in range(width))
            for row in layout.data[:PREVIEW_ROWS]
        ),
        suggested_sigma=next(uncertain, None),
        given=options,
        kinds=kinds,
        arounds=arounds,
        is_named=any(not names[i].startswith(placeholder(i)) for i in usable if i not in labels),
        sample=sample,
        usable=usable,
        unfit=unfit,
        skipped=skipped,
        layout=layout,
        body=body,
        notes=(*notes, *doubts),
    )


def _aligned_width(layout: Layout) -> int:
    """Between blanks, a last column of remarks shows only in its name and in a few rows."""
    usual, named = usual_width(layout.data), sum(row.width for row in header_rows(layout)[:1])
    has_remark = (row.width == named and not is_value(row.cell(usual)) for row in layout.data)
    return named if named == usual + 1 and any(has_remark) else usual


def clock_of(kinds: Sequence[CellKind], sample: Sequence[Row], index: int) -> int | None:
    """The column with the times of these dates: the nearest of values, unless it is all there is."""
    if kinds[index] != "date":
        return None
    valued = [i for i, kind in enumerate(kinds) if kind in VALUE_KINDS]
    place = valued.index(index)
    # After other readings, a time before the date is likelier one of them.
    near = [*valued[place + 1 : place + 2], *(valued[:1] if place == 1 else ())]
    clock = next((i for i in near if kinds[i] == "clock" and abs(i - index) <= 2), None)
    if clock is None or len(valued) < 3 or (clock != index + 1 and valued[-1] <= max(clock, index)):
        return None
    timed = (":" in str(row.cell(index)) and kind_of(row.cell(index)) == "date" for row in sample)
    return None if any(timed) else clock


def _column_kind(rows: Sequence[Row], index: int) -> tuple[CellKind, Around | None]:
    """Of the ways to read a column, the one that reads the most cells."""
    report(0.0)
    cells = [row.cell(index) for row in rows]
    counts = Counter(map(kind_of, cells))
    counts["number"] -= (uncomputed := cells.count(NO_STORED_VALUE))
    kind = max(VALUE_KINDS, key=counts.__getitem__)
    if counts["text"]:
        texts = [cell for cell in cells if isinstance(cell, str)]
        around = Around.of(cells)
        bare = sum(kind_of(around.inside(cell)) == "number" for cell in texts) if around else 0
        times = [cell for cell in texts if isfinite(parse_clock(cell))]
        # Times in one unit, such as 5 min, stay in that unit.
        in_one_unit = len({re.sub(r"^[\d. ]+", "", cell) for cell in times}) == 1
        durations = 0 if in_one_unit else len(times)
        if 2 * max(bare, durations) > counts["text"] and max(bare, durations) > counts[kind]:
            return ("number", around) if bare >= durations else ("clock", None)
        # The few plain numbers among 1k, 2k2 and 4k7 are not the column.
        if sum(cell[:1].isdigit() and kind_of(cell) == "text" for cell in texts) > counts[kind]:
            return "text", None
    # A column of readings stays one even when "overload" outnumbers them.
    return kind if counts[kind] and 3 * counts[kind] >= counts[
        "text"
    ] + uncomputed else "text", None


def _are_whole(rows: Sequence[Row], index: int) -> bool:
    cells = (row.cell(index) for row in rows)
    return all(
        shown(cell).removeprefix("-").isdecimal() for cell in cells if kind_of(cell) == "number"
    )


def _numbers_things(name: str, rows: Sequence[Row], index: int) -> bool:
    """Under a bare noun the numbers must count, since "Standard" may head concentrations."""
    if not _are_whole(rows, index):
        return False
    numbers = {float(row.cell(index)) for row in rows if kind_of(row.cell(index)) == "number"} or {
        0
    }
    return max(numbers) - min(numbers) < 1.25 * len(numbers) or not re.fullmatch(
        _COUNTED, name, re.I
    )


def _is_label(name: str, around: Around, rows: Sequence[Row], index: int) -> bool:
    """S1 and Sample 2 name things; adc:100, Day 7 and pH 4 measure them."""
    word = around.before
    if not re.search(r"[\w#.]-?$", word) or not _are_whole(rows, index):
        return False
    if TIME_NAME(word) or TIME_NAME(name):
        return False
    is_joined = (
        any(re.search(re.escape(word) + r"\S", row.text) for row in rows[:3]) or not rows[0].text
    )
    return (
        is_joined or bool(IDENTIFIER(word) or IDENTIFIER(name)) or counts_rows(rows, index, (0, 1))
    )


def _unfit_columns(
    usable: Sequence[int], names: Sequence[str], kinds: Sequence[CellKind], rows: Sequence[Row]
) -> dict[int, Unfit]:
    filled = {i: [cell for row in rows if (cell := row.cell(i)) != ""] for i in usable}
    fullest = max(map(len, filled.values()), default=0)
    named = [index for index in usable if names[index] != placeholder(index)]
    unfit = {}
    for index, cells in filled.items():
        is_beside = named and index not in named and rows[0].cell(index) == ""
        # An x may be written once for each group of replicates, as merged cells are saved.
        heads_groups = index == usable[0] and index in named and _is_spread(rows, index)
        if (2 * len(cells) < fullest and not heads_groups) or is_beside:
            unfit[index] = Unfit.SPARSE
        elif (
            sum(map(is_value, cells[:9])) > 2
            and _are_alike(cells)
            and clock_of(kinds, rows, index) is None
        ):
            unfit[index] = Unfit.CONSTANT
        elif kinds[index] != "number":
            continue
        elif _UNCERTAINTY(names[index]) and (index != usable[0] or not _STANDARD(names[index])):
            unfit[index] = Unfit.UNCERTAINTY
        elif _is_counter(normalize("NFKC", names[index]), rows, index) or (
            named and index not in named and counts_rows(rows, index, (0, 1))
        ):
            unfit[index] = Unfit.COUNTER
    return unfit


def _is_counter(name: str, rows: Sequence[Row], index: int) -> bool:
    if IDENTIFIER(name):
        return _numbers_things(name, rows, index)
    is_numbered = name == "NO" or (_NUMBERED(name) and not TIME_NAME(name))
    return bool(is_numbered) and counts_rows(rows, index, (0, 1))


def _is_spread(rows: Sequence[Row], index: int) -> bool:
    places = [place for place, row in enumerate(rows) if row.cell(index) != ""]
    return places[:1] == [0] and 2 * places[-1] >= len(rows)


def _are_alike(cells: Sequence[Cell]) -> bool:
    """540 and 540.0 are, whatever words stand among them."""
    values = islice(filter(is_value, set(cells)), 4)
    return len({re.sub(r"[.,]00?$", "", shown(cell)) for cell in values}) == 1
