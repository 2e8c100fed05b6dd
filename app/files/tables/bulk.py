"""Reads the regular lines of a large file with polars, and leaves each doubtful one unread.

Nothing is decided here: a line either gives the value that `Field.read` would, or goes to it.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

import numpy as np
import polars as pl

from app.core.text.numerals import GROUP_BLANKS, MINUS_SIGNS, OTHER_MARK, PATTERNS
from app.files.tables import dates
from app.files.tables.blocks import COLOUR_CODE, CR, LF, Block
from app.files.tables.cells import Batch, Field, Row
from app.files.tables.options import ALIGNED
from app.files.tables.text import TextBody
from solver.numerics.arrays import Floats, Mask, Rows

Types = dict[int, pl.DataType]

_BLANK, _TAB, _HASH = b" \t#"
_MANY_UNREAD = 0.05
_DIRECTIVES = {
    "month": "%m",
    "day": "%d",
    "minute": "%M",
    "second": "%S",
    "half": "%p",
    "noon": "%p",
}


def read_batch(block: Block, body: TextBody, fields: Sequence[Field]) -> Batch | None:
    """None if polars does not see one row in each line, as with a line break inside quotes."""
    separator, min_cells, max_cells = body.separator, body.min_cells, body.max_cells
    guards = [index for index in (min_cells - 1, max_cells) if index is not None and index >= 0]
    as_text: Types = dict.fromkeys([*guards, *(field.index for field in fields)], pl.String())
    numbers = [field for field in fields if field.kind == "number" and not field.around]
    marks = {field.convention for field in numbers}
    # polars' own number parser is much the fastest, but takes a point for a decimal comma too.
    native = marks == {"."} or (marks == {","} and separator != "," and b"." not in block.data)
    as_numbers: Types = {field.index: pl.Float64() for field in numbers if native}
    frame = _read(block, separator, as_text | as_numbers, native and marks == {","})
    if frame is None:
        return None
    # Many failures suggest blank lines, or a spelling such as 1 234.5 that only the slower way knows.
    failures = max(frame[str(field.index)].null_count() for field in fields)
    blank = np.zeros(block.n_lines, bool)
    if failures > _MANY_UNREAD * block.n_lines:
        ends = _line_ends(block)
        blank = np.diff(ends, prepend=-1) <= 1 + (
            np.frombuffer(block.data, np.uint8)[ends - 1] == CR
        )
    if as_numbers and failures - blank.sum() > _MANY_UNREAD * block.n_lines:
        frame = _read(block, separator, as_text)
        if frame is None:
            return None
    values = _values(frame, fields)
    unread: Mask = np.asarray(~np.isfinite(values).all(axis=0))
    if min_cells:
        unread |= frame[str(min_cells - 1)].is_null().to_numpy()
    if max_cells is not None and frame[str(max_cells)].null_count() < block.n_lines:
        unread |= frame[str(max_cells)].is_not_null().to_numpy()
    if body.joins:  # The cell that a comma pushes out may be an empty one.
        commas = np.flatnonzero(np.frombuffer(block.data, np.uint8) == ord(","))
        unread |= np.diff(np.searchsorted(commas, _line_ends(block)), prepend=0) >= (max_cells or 0)
    if b"#" in block.data:
        unread |= _may_be_comments(block, body.has_marked_names)
    values[:, np.flatnonzero(unread)] = np.nan
    return Batch(block.first_line, values, _rows(block, body, unread & ~blank))


def search_block(
    block: Block, separator: str, index: int, pattern: str
) -> Iterator[tuple[int, str]] | None:
    frame = _read(block, separator, {index: pl.String()})
    if frame is None:
        return None
    cells = frame[str(index)].str.strip_chars()
    found = cells.str.contains(pattern).fill_null(False).to_numpy()
    if b"#" in block.data:
        found = found & ~_may_be_comments(block)
    return ((block.first_line + int(row), cells[int(row)]) for row in np.flatnonzero(found))


def _read(
    block: Block, separator: str, types: Types, decimal_comma: bool = False
) -> pl.DataFrame | None:
    data = re.sub(COLOUR_CODE.encode(), b"", block.data) if b"\x1b" in block.data else block.data
    if separator in ALIGNED:
        if b'"' in data or (b":" in data and re.search(" [AaPp][Mm]\\b|午".encode(), data)):
            return None  # Quotes and "1:30 PM" keep a blank within a cell.
        if separator != " ":
            data = data.replace(b"->", b" ").replace(b",", b" ")
        data, separator = _single_blanks(data), " "
    elif b'"' in data and not _has_plain_quotes(block, separator):
        return None
    # polars would take a start such as x^ for the signature of compressed data.
    shield = b"" if data[:1] in b"-0123456789" else b"\n"
    try:
        frame = pl.read_csv(
            shield + data,
            skip_lines=len(shield),
            has_header=False,
            separator=separator,
            schema={str(index): types.get(index, pl.String()) for index in range(max(types) + 1)},
            columns=sorted(types),
            missing_columns="insert",
            extra_columns="ignore",
            quote_char='"' if b'"' in data else None,
            decimal_comma=decimal_comma,
            ignore_errors=True,
            truncate_ragged_lines=True,
            encoding="utf8-lossy",
        )
    except pl.exceptions.PolarsError:
        return None
    return frame if frame.height == block.n_lines else None


def _has_plain_quotes(block: Block, separator: str) -> bool:
    """Whether each quote closes on its line, and none opens after a blank, which polars misses."""
    quotes = np.flatnonzero(np.frombuffer(block.data, np.uint8) == ord('"'))
    left_open = np.searchsorted(quotes, _line_ends(block)) % 2
    return not left_open.any() and f'{separator} "'.encode() not in block.data


def _single_blanks(data: bytes) -> bytes:
    codes = np.frombuffer(data, np.uint8)
    blank = (codes == _BLANK) | (codes == _TAB) | (codes == CR)
    after_gap = np.concatenate(([True], (blank | (codes == LF))[:-1]))
    kept = codes[~(blank & after_gap)]
    if b"\t" in data or b"\r" in data:
        kept[(kept == _TAB) | (kept == CR)] = _BLANK
    return bytes(kept.data)


def _values(frame: pl.DataFrame, fields: Sequence[Field]) -> Floats:
    values = np.empty((len(fields), frame.height))
    for row, field in zip(values, fields, strict=True):
        column = frame[str(field.index)]
        if column.dtype == pl.String:
            convert = _numbers if field.kind == "number" else _moments
            column = convert(column.str.strip_chars(), field)
        row[:] = column.to_numpy()
    return values


def _numbers(cells: pl.Series, field: Field) -> pl.Series:
    decimal = field.convention
    dropped = OTHER_MARK[decimal] + GROUP_BLANKS
    swaps = dict.fromkeys(dropped, "") | dict.fromkeys(MINUS_SIGNS, "-")
    swaps |= {decimal: ".", "d": "e", "D": "e"}
    cell = pl.first()
    if field.around:
        before, after = field.around
        inside = cell.str.strip_prefix(before).str.strip_suffix(after).str.strip_chars()
        wrapped = cell.str.starts_with(before) & cell.str.ends_with(after)
        cells = cells.to_frame().select(pl.when(wrapped).then(inside)).to_series()
    plain = cell.str.replace_many(swaps).cast(pl.Float64, strict=False)
    valid = cell.str.contains(f"^(?:{PATTERNS[decimal]})$")
    return cells.to_frame().select(pl.when(valid).then(plain)).to_series()


def _moments(cells: pl.Series, field: Field) -> pl.Series:
    """The dates or times that are spelled like the column's first."""
    is_date = field.kind == "date"
    match = dates.match_date(field.example) if is_date else dates.match_clock(field.example)
    unread = cells.clear(len(cells)).cast(pl.Float64)
    spelling = match and _strptime_format(match, field.convention)
    if not spelling:
        return unread
    if field.example.startswith("["):
        cells = cells.str.strip_chars("[]")
    if "午" in field.example:
        cells = cells.str.replace_many({"午前": "AM", "午後": "PM"})
    # Some programs leave off a fraction of zero. Allowing for one always would be much slower.
    if "%.f" not in spelling and (cells.str.len_bytes() > len(field.example) + 1).any():
        spelling = spelling.replace("%S", "%S%.f")
    if not is_date:
        day = ("1970-01-01 00 ", "%F %H ") if spelling.startswith("%M") else ("1970-01-01 ", "%F ")
        cells, spelling = day[0] + cells, day[1] + spelling
    try:
        moments = cells.str.to_datetime(spelling, time_unit="us", strict=False, cache=False)
    except pl.exceptions.PolarsError:
        return unread
    result = moments.dt.epoch("us").cast(pl.Float64)
    # %Y also takes "24", for the year 24.
    first, last = ((datetime(year, 1, 2) - dates.EPOCH).days for year in (dates.FIRST_YEAR, 9998))
    return result.set(~result.is_between(first * dates.DAY, last * dates.DAY), None)


def _strptime_format(match: re.Match[str], order: str) -> str | None:
    parts = {name: text for name, text in match.groupdict().items() if text and name != "mark"}
    directives = _DIRECTIVES | {
        "year": "%y" if len(parts.get("year", "")) == 2 else "%Y",
        "name": "%b" if len(parts.get("name", "")) == 3 else "%B",
        "hour": "%I" if {"half", "noon"} & {*parts} else "%H",
        "fraction": "%.f",
        "zone": "%#z",
    }
    if "second" not in parts and ("fraction" in parts or order == dates.MINUTES_FIRST):
        directives |= {"hour": "%M", "minute": "%S"}
    if "first" in parts:
        meanings = {"d": "%d", "m": "%m", "y": "%y" if order == "ymd" else directives["year"]}
        places = zip(("first", "middle", "year"), order or "mdy", strict=True)
        directives |= {place: meanings[letter] for place, letter in places}
    if not {*parts} <= {*directives}:
        return None
    spelling = match.string
    for name in sorted(parts, key=match.start, reverse=True):
        spelling = spelling[: match.start(name)] + directives[name] + spelling[match.end(name) :]
    return spelling


def _line_ends(block: Block) -> Rows:
    return np.flatnonzero(np.frombuffer(block.data, np.uint8) == LF)


def _may_be_comments(block: Block, spare_names: bool = False) -> Mask:
    """The lines with a # before any digit; names such as #1 have a digit or letter after it."""
    codes = np.frombuffer(block.data, np.uint8)
    ends = _line_ends(block)
    marks = np.flatnonzero((codes == _HASH) | (codes == LF) | (codes - ord("0") < 10))
    starts = np.concatenate(([0], ends[:-1] + 1))
    firsts = marks[np.searchsorted(marks, starts)]
    comments: Mask = codes[firsts] == _HASH
    if spare_names:
        comments[comments] = codes[firsts[comments] + 1] < ord("0")
    return comments


def _rows(block: Block, body: TextBody, wanted: Mask) -> Iterator[Row]:
    if not wanted.any():
        return
    ends = _line_ends(block)
    for index in map(int, np.flatnonzero(wanted)):
        line = block.data[ends[index - 1] + 1 if index else 0 : ends[index]]
        yield from body.split([line.decode(errors="replace")], block.first_line + index)
