"""Named values as people paste them from a spreadsheet: a name, then one or more replicates."""

import csv
import re
from itertools import groupby
from typing import NamedTuple

from app.core.text.cleaning import one_line
from app.core.text.numerals import marks_that_fit
from app.core.text.summaries import statistic_named, titles_a_mean, titles_no_reading
from app.core.text.typed import check_count, decimal_mark, joined_dates, typed_value, typed_values
from solver.messages import InputError, Message

_NAME_TITLE = re.compile(
    r"(?i)((sample|unknown|well|tube)s?[ _]?)?(names?|ids?|labels?|no\.?|number|#)?"
    r"|(試料|検体|サンプル)?(名|名前|番号|ID)?"
).fullmatch
_MOST_ABOVE = 50
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d").match


class Sample(NamedTuple):
    name: str
    values: tuple[float, ...]  # Empty where none of its cells is a number.


class Pasted(NamedTuple):
    samples: list[Sample]
    notes: list[Message]  # What was left out, and why.


def typed_samples(text: str, origin: str | None = None) -> Pasted:
    """Values under one name are replicates. Without a name, each value is a sample of its own.

    `origin` is that of `typed_values`.
    """
    lines = [line for line in joined_dates(text, origin).splitlines() if line.strip()]
    check_count(len(lines) - 1)
    words = (word for line in lines for word in re.split(r"[\s,;、]", line) if word)
    is_ruled = "\t" in text or (";" in text and ", " not in text)
    is_table = is_ruled or not all(_is_value(word, origin) for word in words)
    rows = _cells(lines, origin) if is_table else []
    rows = rows[(above := _rows_above_titles(rows, origin)) :]
    titles = rows.pop(0) if _has_header(rows, origin) else []
    titles, *rows = _names_first([titles, *rows], origin)
    names = _name_columns(rows, titles, origin)
    notes = []
    if above or (titles and not _NAME_TITLE(titles[0])):
        notes.append(Message("“{text}” is taken as a heading.", text=one_line(lines[0])[:40]))
    if not names and not titles:
        values, faults = typed_values(text, origin)
        return Pasted([Sample("", (value,)) for value in values.tolist()], left_out(faults))

    others = {
        k
        for k in range(names, len(titles))
        if titles_a_mean(titles[k]) or titles_no_reading(titles[k])
    }
    if len(others) == len(titles) - names:  # With no readings beside it, a mean is the reading.
        others = {k for k in others if not titles_a_mean(titles[k])}
    labels = [" ".join(filter(None, row[:names])) for row in rows]
    summaries = _summaries(labels)
    if unread := [*(titles[k] for k in sorted(others)), *(labels[k] for k in sorted(summaries))]:
        listed = ", ".join(dict.fromkeys(unread))
        notes.append(Message("Not taken as readings: {columns}.", columns=listed))
    cells = [
        (labels[line], cell if k not in others else "")
        for line, row in enumerate(rows)
        if line not in summaries
        for k, cell in enumerate(row[names:] or [""], names)
    ]
    check_count(sum(bool(cell) for _, cell in cells))
    decimal, faults = decimal_mark(cell for _, cell in cells), []
    found: dict[str | int, list[float]] = {}
    for place, (name, cell) in enumerate(cells):
        if name:
            found.setdefault(name, [])
        try:
            if cell:
                value = typed_value(cell, origin, decimal)
                found.setdefault(name or place, []).append(value)
        except InputError as error:
            faults.append(error.message)
    samples = [Sample(key if isinstance(key, str) else "", (*found[key],)) for key in found]
    return Pasted(samples, [*left_out(faults), *notes])


def left_out(faults: list[Message]) -> list[Message]:
    return [Message("{count:,} left out. {why}", count=len(faults), why=why) for why in faults[:1]]


def _summaries(labels: list[str]) -> set[int]:
    """A total or a mean below samples, with any statistics next to it. Max alone may be a name."""
    words, found = [*map(statistic_named, labels)], set[int]()
    for _, group in groupby(range(len(words)), lambda line: bool(words[line])):
        lines = [*group]
        if lines[0] > 1 and any(words[line] in ("sum", "mean") for line in lines):
            found.update(lines)
    return found


def _is_value(cell: str, origin: str | None) -> bool:
    return bool(marks_that_fit(cell) or (origin and _DATE(cell)))


def _cells(lines: list[str], origin: str | None) -> list[list[str]]:
    """Split at tabs or semicolons; else at commas, unless all are within numbers; else at blanks."""
    text = "\n".join(lines)
    separators = [mark for mark in "\t;" if mark in text]
    if any("," in word and not marks_that_fit(word) for word in text.split()):
        separators.append(",")
    if not separators:
        rows = _named_words([line.split() for line in lines], origin)
        if len(rows) > 1 and len(rows[0]) == 1 and len(lines[0].split()) == len(rows[1]):
            rows[0] = lines[0].split()  # A heading for each column.
        return rows
    # Line by line, so that a stray quotation mark cannot swallow the rows below it.
    rows = []
    for line in lines:
        if len(line) > csv.field_size_limit():
            rows.append(line.split(separators[0]))
        elif separators[0] in line:
            rows += csv.reader([line], delimiter=separators[0], skipinitialspace=True)
        else:  # Typed under what was pasted.
            rows += _named_words([line.split()], origin)
    return [[one_line(cell).strip() for cell in row] for row in rows if "".join(row).strip()]


def _named_words(rows: list[list[str]], origin: str | None) -> list[list[str]]:
    """Joins the words of each name. In "S 1 0.53", the 1 is part of it."""

    def parted(words: list[str]) -> tuple[str, list[str]]:
        values = [_is_value(word, origin) for word in words]
        # The name runs to the last word that has a number after it, or else to the first number.
        starts = [k for k in range(len(words)) if values[k] and not (k and values[k - 1])]
        starts = [k for k in starts if k == starts[-1] or not words[k].isdecimal()]
        first = starts[0] if starts else len(words)
        return " ".join(words[:first]), words[first:]

    def has_index(words: list[str]) -> bool:
        return len(words) > 1 and words[0].isdecimal()

    parts = [parted(words) for words in rows]
    any_named = any(name and words for name, words in parts)
    widths = {len(words) for name, words in parts if name and not has_index(words)}
    indexed = {
        name
        for name, words in parts
        if name and has_index(words) and len(words) not in widths
        if not all(word.isdecimal() and len(word) <= len(words[0]) + 1 for word in words[1:])
    }
    return [
        [f"{name} {words[0]}", *words[1:]]
        if name in indexed and has_index(words)
        else [name, *words]
        if name or any_named
        else words
        for name, words in parts
    ]


def _rows_above_titles(rows: list[list[str]], origin: str | None) -> int:
    """Such as a title, or a plate's number. Each has fewer cells than the titles."""
    widest, has_numbers = 0, False
    for k, row in enumerate(rows[:-1][:_MOST_ABOVE]):
        cells = [*filter(None, row)]
        is_words = not any(_is_value(cell, origin) for cell in cells)
        if is_words and max(widest, 1) < len(cells) == len({*cells}):
            is_widest = len(cells) + (not row[0]) >= max(sum(map(bool, each)) for each in rows[k:])
            if is_widest and (_NAME_TITLE(row[0]) or not has_numbers):
                return k
        widest, has_numbers = max(widest, len(cells)), has_numbers or not is_words
    return 0


def _names_first(table: list[list[str]], origin: str | None) -> list[list[str]]:
    """Moves to the front a column of words under a title such as Sample."""
    titles, *rows = table
    for k, title in enumerate(titles):
        if title and _NAME_TITLE(title):
            if k and all(k < len(row) and not _is_value(row[k], origin) for row in rows):
                return [[row[k], *row[:k], *row[k + 1 :]] for row in table]
            break
    return table


def _has_header(rows: list[list[str]], origin: str | None) -> bool:
    if len(rows) < 2:
        return False
    first, *rest = rows[0]
    if not any(_is_value(cell, origin) for cell in rows[0]):
        return True
    numbered = [cell for cell in rest if cell] == [str(k + 1) for k in range(len(rest))]
    return numbered and bool(_NAME_TITLE(first))


def _name_columns(rows: list[list[str]], titles: list[str], origin: str | None) -> int:
    """How many leading columns hold names, such as a well and a sample."""
    width = max(map(len, rows), default=0)
    columns = [[row[k] for row in rows if k < len(row) and row[k]] for k in range(min(width, 50))]

    def holds_names(k: int) -> bool:
        cells = columns[k]
        words = [cell for cell in cells if not _is_value(cell, origin)]
        title = titles[k] if k < len(titles) else None
        if title is not None and (title or not k) and _NAME_TITLE(title):
            return True
        if k:
            return len(words) == len(cells)
        if all(cell.isdecimal() for cell in {*cells} - {*words}):  # Samples may be numbered.
            readings = [cell for column in columns[1:] for cell in column]
            counted = cells == [str(n + 1) for n in range(len(cells))]
            apart = counted or not all(cell.isdecimal() for cell in readings)
            return bool(words) or (len(rows) > 1 and apart and all(len(row) > 1 for row in rows))
        return 2 * len(words) >= len(cells)

    return next(
        (k for k in range(len(columns) - 1) if not holds_names(k)), max(0, len(columns) - 1)
    )
