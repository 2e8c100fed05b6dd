"""Finds the table among titles and preambles, from where the rows hold values, and its names."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse, islice

from app.core.text.summaries import statistic_named
from app.files.tables.cells import (
    VALUE_KINDS,
    Around,
    Body,
    Cell,
    CellKind,
    Row,
    bared,
    is_value,
    kind_of,
    shown,
    starts_like_a_value,
)
from solver.messages import Message

Shape = frozenset[int]  # The positions in a row that hold numbers, dates or times.

_SAMPLE_LINES = (200, 2_000, 20_000)
_CONVINCING_ROWS = 100
_FEW_ROWS = 15
_CELLS_LOOKED_AT = 64
_HEADER_ROWS = 4
_UNIT_SYMBOL = (
    r"(?:[pnuµμmcdhkMG]?(?:m|s|g|A|V|W|J|N|K|F|H|T|L|l|M|S|Hz|Pa|bar|mol|eV|Ω|[oO]hms?|rad|Wh|Ah"
    r"|Nc?m|U/min|gf|VA|cal|Gy|Sv|Bq)|[°º]\s?[CF]?|℃|deg\s?[CF]?|C|%|‰|%RH|pp[mb]|dB[mAV]?|min|h|hrs?|d"
    r"|[mu]?secs?|rpm|[pk]si|atm|Torr|mmHg|ft|in|mph|lb[sf]?|cts|a\.u\.|AU|RFU|NTU|lu?x|px|yr|LSB"
    r"|USD|EUR|JPY|hh:mm(?::ss)?|(?i:(?:second|minute|volt|amp|ampere|degree|count)s|hours|days"
    r"|years|celsius|kelvin|percent))(?:\^?-?[1-3²³])?"
)
_UNIT = re.compile(rf"\(.*\)|\[.*\]|(?:1/)?{_UNIT_SYMBOL}(?:[/·*. ]{_UNIT_SYMBOL})*").fullmatch
COMPLAINT = re.compile(
    r"(?i)\b(?:err|fail|over(?:load|flow)|time ?out|invalid|warn|bad|lost)"
).search
TIME_NAME = re.compile(
    r"(?i)(?<![a-z])(?:t|dat(?:e|um)|time|zeit|day|week|month|year|hour|min|sec)(?![a-z])|stamp|[日時年月]"
).search


@dataclass(frozen=True)
class Layout:
    """The first rows of a file, divided where the data start."""

    above: Sequence[Row]
    data: Sequence[Row]
    shape: Shape = frozenset()
    full: Sequence[int] = ()  # The lines of data that hold at least two values.
    left_out: tuple[int, ...] = ()  # Lines above the table that are shaped like its rows.

    @property
    def has_marked_names(self) -> bool:
        """Whether most rows start with a #, which then comments none of them out."""
        return 2 * sum(row.is_marked for row in self.data) > len(self.data)


def settled(find: Callable[[int], Layout], n_lines: int) -> Layout:
    """Look at more and more lines until a table shows, so that long preambles are passed."""
    for count in _SAMPLE_LINES:
        layout = find(count)
        if count >= n_lines or len(layout.full) >= _CONVINCING_ROWS:
            break
    return layout


def layout_of(body: Body) -> Layout:
    return settled(lambda count: find_layout(list(islice(body.rows(), count))), body.n_lines)


def find_layout(rows: Sequence[Row]) -> Layout:
    """Numbers with text around them count only where plain ones give no table, or a preamble."""
    plain = _plain_layout(rows)
    last = [row for row in rows[len(rows) // 2 :] if row.has_content][-_CONVINCING_ROWS:]
    last = without_summaries(last)
    # A few rows may be a block of statistics beside the table.
    is_enough = len(plain.full) > _FEW_ROWS or not plain.above
    if not last or (is_enough and 2 * sum(line >= last[0].line for line in plain.full) > len(last)):
        return plain
    width = min(usual_width(last), _CELLS_LOOKED_AT)
    arounds = {i: found for i in range(width) if (found := Around.of([r.cell(i) for r in last]))}
    other = _plain_layout([bared(row, arounds) for row in rows]) if arounds else plain
    ends_earlier = max(other.full, default=0) < max(plain.full, default=0)
    if ends_earlier or len(other.full) <= len(plain.full):
        return plain
    lines = {row.line for row in other.data}
    return replace(other, data=[row for row in rows if row.line in lines])


def without_summaries(rows: Sequence[Row]) -> list[Row]:
    """For judging how columns are written, since a Mean below 5 kg and 6 kg has no unit."""

    def is_summary(row: Row) -> bool:
        return bool(statistic_named(next((shown(cell) for cell in row.cells if cell != ""), "")))

    start = max(2, len(rows) - _FEW_ROWS)
    return [*rows[:start], *filterfalse(is_summary, rows[start:])]


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(row.width for row in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _plain_layout(rows: Sequence[Row]) -> Layout:
    content = [row for row in rows if row.has_content]
    kinds = [_kinds(row) for row in content]
    shapes = [frozenset(i for i, kind in enumerate(row) if kind in VALUE_KINDS) for row in kinds]
    shape = commonest = _commonest(shapes)
    if not shape:
        # Nothing can be fitted, but the names above cells such as "5 mV" help to say why.
        starts = (i for i, row in enumerate(content) if any(map(starts_like_a_value, row.cells)))
        start = next(starts, 0)
        return Layout(content[:start], content[start:])
    # Labelled settings, "Channel A, 0.5, 2", may outnumber the plain rows of data below them.
    below = shapes[len(shapes) - shapes[::-1].index(shape) :]
    later = _commonest(below)
    if 0 not in shape and 0 in later and len(later) > 1 and below.count(later) > 2:
        shape = later
    first = _first_of_main_table(content, kinds, shapes, shape)
    start = _with_faulty_rows_above(first, kinds, shape)
    # Numbers can be names too: "wavelength, 10, 20, 30".
    if start == first < len(content) - 1 and _is_named_by_numbers(first, kinds, shape):
        start += 1
    return Layout(
        above=[row for row in rows if row.line < content[start].line],
        data=content[start:],
        shape=shape,
        full=[content[i].line for i in range(start, len(content)) if len(shapes[i]) > 1],
        left_out=tuple(
            content[i].line
            for i in range(start)
            if shapes[i] in (shape, commonest) or {*sorted(shape)[:2]} <= shapes[i] <= shape
        ),
    )


def _kinds(row: Row) -> list[CellKind]:
    return [kind_of(cell) for cell in row.cells[:_CELLS_LOOKED_AT]]


def _commonest(shapes: Sequence[Shape]) -> Shape:
    # Counted from the end, so that a tie goes to the data and not to the preamble.
    counts = Counter(shape for shape in reversed(shapes) if shape)
    return max(counts, key=lambda shape: (len(shape) > 1, counts[shape]), default=frozenset())


def _count(kinds: Sequence[CellKind], shape: Shape, *wanted: str) -> int:
    return sum(kinds[index] in wanted for index in shape if index < len(kinds))


def _first_of_main_table(
    rows: Sequence[Row], kinds: Sequence[Sequence[CellKind]], shapes: Sequence[Shape], shape: Shape
) -> int:
    """Each new row of names begins a table; the data are the first that is not a small one."""
    tables: list[list[int]] = [[]]
    seen: set[tuple[Cell, ...]] = set()
    run = 0  # Complete rows of data directly above.
    for index, row in enumerate(rows):
        if index and row.line > rows[index - 1].line + 1:
            run = 0
        if len(shape & shapes[index]) >= min(2, len(shape)):
            tables[-1].append(index)
        elif _count(kinds[index], shape, "text") == len(shape):
            names = tuple(row.cell(position) for position in shape)
            # "error, error" is a bad row, and so are words that data run straight into.
            as_wide = index + 1 < len(rows) and row.width == rows[index + 1].width
            interrupts = run > 0 and (not as_wide or (run > 1 and bool(seen)))
            interrupts |= bool(tables[-1] and COMPLAINT(shown(row.cell(min(shape)))))
            if len(set(names)) > 1 and names not in seen and not interrupts:
                tables.append([])
            seen.add(names)
        run = run + 1 if shape <= shapes[index] else 0
    longest = max(reversed(tables), key=len)
    return next((each for each in tables if is_rival(len(each), len(longest))), longest)[0]


def is_rival(n_rows: int, other_n_rows: int) -> bool:
    """Whether a table is large enough, beside another, to be the one that the user means."""
    return n_rows >= max(3, other_n_rows / 2)


def _with_faulty_rows_above(first: int, kinds: Sequence[Sequence[CellKind]], shape: Shape) -> int:
    """The first rows of data may have gaps or bad cells; they still belong to the table."""
    start = first
    while start and _is_gappy(kinds[start - 1], shape):
        start -= 1
    # A row with both values and words is data only if names stand above it.
    mixed = start
    while mixed and _count(kinds[mixed - 1], shape, *VALUE_KINDS):
        mixed -= 1
    named = mixed and _count(kinds[mixed - 1], shape, "text") == len(shape)
    widths = {len(row) for row in kinds[mixed - 1 : first + 1]}
    return mixed if named and len(widths) == 1 else start


def _is_gappy(kinds: Sequence[CellKind], shape: Shape) -> bool:
    if _count(kinds, shape, "text"):
        return False
    is_whole = len(kinds) > max(shape)
    if _count(kinds, shape, *VALUE_KINDS):
        return is_whole or kinds[0] != "text"
    return is_whole and set(kinds) == {"missing"}


def _is_named_by_numbers(first: int, kinds: Sequence[Sequence[CellKind]], shape: Shape) -> bool:
    if first and _count(kinds[first - 1], shape, "text") == len(shape):
        return False
    is_labelled = kinds[first][0] == "text" and _count(kinds[first], shape, "text") > 0
    return is_labelled or kinds[first][min(shape) : min(shape) + 1] == ["text"]


def column_names(
    layout: Layout, kinds: Sequence[CellKind], aligned: bool, arounds: dict[int, Around]
) -> tuple[list[str], list[Message]]:
    """One name for each column, and any doubt about them. With `aligned`, blanks divide cells."""
    above, notes = header_rows(layout), []
    rows = [_words(row, kinds, aligned) for row in above]
    if rows and _omits_row_names(above[0], layout.data, kinds):
        rows[0] = ["", *_words(above[0], kinds, aligned=False)]
    header = _names_and_below([row for row in rows if row], layout)
    n_names = max(map(len, [*header, *(row.cells for row in above if not aligned)]), default=0)
    if aligned and not header and above and above[0].has_content and above[0].width > 1:
        n_names = above[0].width
    if (
        n_names > 1
        and (header or aligned)
        and all(is_value(row.cell(n_names)) for row in layout.data[:3])
    ):
        counts = {"names": n_names, "columns": usual_width(layout.data)}
        # Any of the columns may be the one without a name, unless the first name fits its cells.
        if header and kinds[0] in ("date", "clock") and TIME_NAME(header[0][0]):
            notes.append(
                Message(
                    "{names} names head {columns} columns, and are counted from the left.", **counts
                )
            )
        else:
            notes.append(
                Message(
                    "{names} names head {columns} columns, so the columns are numbered instead.",
                    **counts,
                )
            )
            header = []
    names = []
    for index in range(len(kinds)):
        parts = [row[index] for row in header if index < len(row) and _says_something(row[index])]
        key, unit = (text.strip(" :=\"'()[]{}<>") for text in arounds.get(index, Around()))
        is_key = key[:1].isalpha() and (not parts or arounds[index].before[-1] in ":=")
        parts = [key] if is_key else parts or [placeholder(index)]
        name, *below = parts + [unit] * all(
            unit not in re.split(r"[\s()\[\]_]", f"{part} ") for part in parts
        )
        names.append(name + "".join(f" ({part.strip('()[]')})" for part in below))
    return _unique(names), notes


def placeholder(index: int) -> str:
    return f"Column {index + 1}"


def counts_rows(rows: Sequence[Row], index: int, starts: Sequence[int]) -> bool:
    """Whether the numbers in a column go up by one, from one of `starts`."""
    cells = [shown(row.cell(index)) for row in rows if kind_of(row.cell(index)) == "number"]
    return len(cells) > 1 and any(
        all(cell == str(count) for count, cell in enumerate(cells, start)) for start in starts
    )


def header_rows(layout: Layout) -> list[Row]:
    """The last unbroken run of rows above the data, nearest first, without the settings."""
    rows: list[Row] = []
    for row in reversed(layout.above):
        if any(_says_something(shown(cell)) for cell in row.cells):
            rows.append(row)
        elif rows and len(row.cells) <= 1 and not row.width:
            break
    pairs = [row for row in rows if row.width == 2 and is_value(row.cell(1))]
    # "nm,2020" may be names, but not "Offset,0.5", nor one of several such lines.
    if (
        len(rows) == 1
        and re.fullmatch(r"\d\d+", shown(rows[0].cell(1)))
        and usual_width(layout.data) == 2
    ):
        pairs = []
    settings = {row.line for row in pairs if row.cell(0)}
    rows = [row for row in rows if row.line not in settings]
    return [row for row in rows if not _is_remark_over(row, rows[0])][:_HEADER_ROWS]


def _is_remark_over(row: Row, nearest: Row) -> bool:
    """A comment in prose, over a plain row of names. Its commas divide no columns."""
    if not row.is_marked or nearest.is_marked or nearest.width < 2:
        return False
    is_wordy = any(len(shown(cell).lstrip("# ").split()) > 2 for cell in row.cells)
    is_spaced = ", " in row.text and ", " not in nearest.text
    return (is_wordy or is_spaced) and not all(_UNIT(shown(cell).strip()) for cell in nearest.cells)


def _omits_row_names(header: Row, data: Sequence[Row], kinds: Sequence[CellKind]) -> bool:
    """R and pandas write no name over their row names. Other short headers count from the left."""
    width, first = len(kinds), data[0]
    if len(header.cells) != width - 1 or any(len(row.cells) != width for row in data[:-1]):
        return False
    if header.text.startswith('"') and first.text.startswith('"'):
        # R quotes row names, but never numbers.
        return kinds[0] != "date" and first.text.count('"') < 2 * width
    is_indented = header.text.startswith(" ") and not first.text.startswith(" ")
    return counts_rows(data, 0, (0, 1) if is_indented else (1,) if "\t" in header.text else ())


def _says_something(text: str) -> bool:
    return bool(text.strip("-=_*#()[]:+ "))


def _words(row: Row, kinds: Sequence[CellKind], aligned: bool) -> list[str]:
    words = [" ".join(shown(cell).split()) for cell in row.cells[: row.width]]
    if words[0].startswith("#"):
        words[0] = words[0].lstrip("# ")
    if not aligned:
        return words
    width = len(kinds)
    words = words if words[0] else words[1:]
    if len(words) > width and (words[0].endswith(":") or words[0] in ("%", "//", ";", "!")):
        words = words[1:]
    if len(words) > width:  # "Time (s)  Signal (V)"
        words = re.split(r" (?![(\[/])(?<!/ )", " ".join(words))
    if len(words) != width and row.text:  # "Elapsed time   Cell voltage"
        spaced = re.split(r"\s{2,}|\t", row.text.lstrip("#% ").strip())
        words = spaced if len(spaced) == width else words
    if len(words) == width - 1 and "clock" in kinds:  # One name over a date and its time.
        words.insert(kinds.index("clock"), "")
    return words if len(words) == width else []


def _names_and_below(rows: list[list[str]], layout: Layout) -> list[list[str]]:
    """The row of names, then the rows of units or subheadings under it."""

    def filled(row: list[str]) -> list[str]:
        places = layout.shape or range(len(row))
        return [row[i] for i in places if i < len(row) and _says_something(row[i])]

    def are_units(index: int) -> bool:
        """Half may be units that are not known. Lone letters, as in "t, V", are likelier names."""
        words = filled(rows[index])
        units = [word for word in words if _UNIT(word)]
        return 2 * len(units) + any(len(word) > 1 or not word.isalpha() for word in words) > len(
            words
        )

    if not rows:
        return []
    best = max(range(len(rows)), key=lambda i: (len(filled(rows[i])), not are_units(i), -i))
    if are_units(best) and best + 1 < len(rows) and len(rows[best + 1]) > 1:
        best += 1
    words = filled(rows[best])
    # pandas leaves the cell over its index empty, so one name may be all that there is.
    over_index = 0 in layout.shape and not rows[best][0]
    is_title = sum(map(bool, rows[best])) + over_index < min(2, len(layout.shape))
    if is_title or all(kind_of(word) != "text" for word in words):
        return []
    # A lone phrase under the names is the title of a run.
    return [row for row in rows[best::-1] if len(row) > 1 or row is rows[best] or _UNIT(row[0])]


def _unique(names: Sequence[str]) -> list[str]:
    taken, result, copies = set(names), [], dict.fromkeys(names, 0)
    for name in names:
        copies[name] += 1
        unique = name
        while copies[name] > 1 and (unique := f"{name} {copies[name]}") in taken:
            copies[name] += 1
        taken.add(unique)
        result.append(unique)
    return result
