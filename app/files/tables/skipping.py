"""Rows that look like measurements and are not, and the count of all the rows that give no point."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from app.core.text.numerals import parse_number
from app.core.text.summaries import WORDS, statistic_named
from app.core.text.typed import typed_number
from app.files.tables.cells import Around, Body, Field, Row, abridged, is_value, kind_of, shown
from app.files.tables.options import Ambiguous
from solver.messages import Message
from solver.numerics.arrays import Floats, Mask, Rows

_LINES_NAMED = 8
_LAST_LINES = 200
_MOST_SUMMARIES = 15
_MOST_FIELDS = 12
# Fewer words count after a group's name: "Batch A Total" is a summary, but "10 min" is not.
_SUBTOTAL = rf"(?i)(?:^({'|'.join(WORDS.values())})|\s({WORDS['sum']}|{WORDS['mean']}))\s?[:：]?$"
_NINES = [(10**n - 1) / 10**k for n in range(2, 13) for k in range(n - 1 if n < 8 else 1)]
_INTEGER_ENDS = (-32768, -32767, 32767, 65535, -(2**31), 2**31 - 1, 2**32 - 1)
# Runs of one digit, and the ends of the integer types, which a logger may give in tenths.
_CODES = np.sort(
    [
        *(-nines for nines in _NINES),
        *(nines for nines in _NINES if nines > 100),
        *(-6666, -7777, -8888, -999.25),
        *(end / scale for end in _INTEGER_ENDS for scale in (1, 10, 100)),
    ]
)
_HUGE = 1e30  # From here on lie SCPI's overload, the fill values and the ends of the float types.


class Skipped:
    def __init__(self) -> None:
        self._counts: Counter[Message] = Counter()
        self._lines: dict[Message, list[int]] = {}

    def add(self, reason: Message, lines: Sequence[int] | Rows) -> None:
        if len(lines):
            self._counts[reason] += len(lines)
            named = [*self._lines.get(reason, []), *map(int, lines[:_LINES_NAMED])]
            self._lines[reason] = sorted(named)[:_LINES_NAMED]

    @property
    def count(self) -> int:
        return self._counts.total()

    def notes(self) -> list[Message]:
        reasons = sorted(self._lines, key=self._lines.__getitem__)
        return [_note(reason, self._counts[reason], self._lines[reason]) for reason in reasons]


def listed(lines: Sequence[int], count: int) -> str:
    return ", ".join(map(str, lines[:_LINES_NAMED])) + (", …" if count > _LINES_NAMED else "")


def _note(reason: Message, count: int, lines: Sequence[int]) -> Message:
    if count == 1:
        return Message("Skipped 1 row: {reason} (line {line}).", reason=reason, line=lines[0])
    return Message(
        "Skipped {count:,} rows: {reason} (lines {lines}).",
        count=count,
        reason=reason,
        lines=listed(lines, count),
    )


def summary_rows(
    body: Body, head: Sequence[Row], fields: Sequence[Field]
) -> tuple[dict[int, Message], list[Message]]:
    """The labelled lines whose numbers summarise the rows above, and a note on any that do not."""
    fields = fields[:_MOST_FIELDS]
    if not fields:
        return {}, []
    tail = last_rows(body)
    rows = [row for row in head if tail and row.line < tail[0].line] + tail
    is_whole = body.n_lines <= _LAST_LINES or not tail or head[-1].line >= tail[0].line
    labels, doubts = _closing_summaries(
        rows if is_whole else tail, fields, None if is_whole else body
    )
    top = _label(head[0], head, fields)
    if statistic_named(top) in ("sum", "mean") and _summarises(
        head[0], _values_of(body, fields)[1:], fields, None
    ):
        labels[head[0].line] = top
    labels |= dict(_subtotals(body, head, fields))
    notes = [
        Message(
            "Line {line} is labelled “{label}”, but does not summarise the rows above, and is kept.",
            line=line,
            label=label,
        )
        for line, label in doubts.items()
        if line not in labels
    ]
    reasons = {
        label: Message("“{label}” marks a summary", label=abridged(label))
        if label
        else Message("a summary of the rows above")
        for label in labels.values()
    }
    return {line: reasons[label] for line, label in labels.items()}, notes


def last_rows(body: Body) -> list[Row]:
    end = body.first_line + body.n_lines
    rows = body.part(max(body.first_line, end - _LAST_LINES), end).rows()
    return [row for row in rows if row.has_content]


def _closing_summaries(
    rows: Sequence[Row], fields: Sequence[Field], longer: Body | None
) -> tuple[dict[int, str], dict[int, str]]:
    """The labels of the closing summaries by line, and of rows that are only named like one.

    `longer` is the table, where `rows` are only its last.
    """
    labels = [_label(row, rows, fields) for row in rows]
    values = np.array([[field.read(row) for field in fields] for row in rows])
    n_values = np.isfinite(values).sum(axis=1)
    forms = [re.sub(r"^[A-MO-Za-mo-z](?=0?$)", "a", _form(label)) for label in labels]
    counts, doubts = Counter(filter(None, labels)), {}
    everything = cache(lambda: _values_of(longer, fields) if longer else values)

    def above(start: int) -> Floats:
        return everything()[: rows[start].line - longer.first_line if longer else start]

    for start in range(max(2, len(rows) - _MOST_SUMMARIES), len(rows)):
        block = [i for i in range(start, len(rows)) if labels[i] or n_values[i] > 1]
        if block[:1] != [start]:
            continue
        words = {i: statistic_named(labels[i]) for i in block}
        # A label that the data carry too, or that heads a group of rows, is a category.
        if any(forms[i] in forms[:start] or counts[labels[i]] > 2 for i in block):
            lines = [rows[i].line - rows[i - 1].line for i in (start - 1, start)]
            is_apart = lines[1] > lines[0] or n_values[:start].argmin() == start - 1
            if (
                not any(labels[i] for i in block)
                and len(block) == len({*values[block, 0]}) <= 3  # Replicates are readings.
                and (is_apart or _may_be_total(values[start:], values[:start]))
                and _summarises(rows[start], above(start), fields, None)
            ):
                return {rows[i].line: "" for i in block}, {}
            continue
        # Where every row has a name of its own, a strange label is no sign of a summary.
        is_strange = forms[start - 1] == forms[start - 2]
        if longer and not (is_strange or any(words.values())):
            continue
        # In a long table, telling words save reading it twice. A lone Max may be a name.
        proven = [
            i
            for i in block
            if longer and words[i] and (len(block) > 1 or words[i] in ("sum", "mean"))
        ] or [i for i in block if _summarises(rows[i], above(start), fields, words[i])]
        is_closed = is_strange or words[block[-1]] or block[-1] in proven
        if proven and (words[start] or start in proven) and is_closed:
            return {rows[i].line: labels[i] for i in block if n_values[i]}, {}
        if words[start] in ("sum", "mean") and n_values[start] > 1 and block == [start]:
            doubts[rows[start].line] = labels[start]
    return {}, doubts


def _form(label: str) -> str:
    """What S1 and S20 have in common."""
    return re.sub(r"[\W\d_]", "", label) + "0" * label[-1:].isdigit()


def _values_of(body: Body, fields: Sequence[Field]) -> Floats:
    """By line and field."""
    parts = []
    for batch in body.batches(fields):
        for row in batch.unread:
            if row.has_content:
                batch.values[:, row.line - batch.first_line] = [each.read(row) for each in fields]
        parts.append(batch.values.T)
    return np.concatenate(parts)


@np.errstate(all="ignore")
def _may_be_total(last: Floats, above: Floats) -> bool:
    """Of one bare row. Where y is proportional to x, a sum in one is a sum in both."""
    if len(last) > 1 or not (np.abs(last) > 1.4 * np.fmax.reduce(np.abs(above))).all():
        return False
    return len(above) > 7 or bool((np.ptp(above / last, axis=1) > 0.05).any())


def _label(row: Row, rows: Sequence[Row], fields: Sequence[Field]) -> str:
    """The row's words, unless they label a number beside the table."""
    read = {field.index for field in fields if field.around and math.isfinite(field.read(row))}
    texts = [
        i for i, cell in enumerate(row.cells[:64]) if i not in read and kind_of(cell) == "text"
    ]
    if not texts:
        return ""
    index = next((i for i in texts if statistic_named(shown(row.cell(i)))), texts[0])
    if is_value(row.cell(index + 1)) and rows[0].cell(index) == rows[0].cell(index + 1) == "":
        return ""
    return shown(row.cell(index))


def _summarises(row: Row, above: Floats, fields: Sequence[Field], word: str | None) -> bool:
    agreements, n_cells = _agreements(
        row, above, fields, 0.02 if word in ("sum", "mean", "sd") else 0.0
    )
    if word:  # Max, SD and N also name people, states and samples.
        return agreements[word] > (0 if word in ("sum", "mean") else n_cells / 2)
    # A reading may repeat an earlier one, or lie at the centre of the design.
    is_level = fields[0].read(row) in above[:, 0]
    n_rows = np.isfinite(above).any(axis=1).sum()
    # Nor does 15 after 0, 5 and 10 prove much.
    telling = [
        "sd",
        "sem",
        "rsd",
        "variance",
        *["mean"] * (not is_level),
        *["sum"] * int(n_rows > 3),
    ]
    return n_rows > 2 and any(agreements[name] == n_cells > 1 for name in telling)


def _agreements(
    row: Row, above: Floats, fields: Sequence[Field], tolerance: float = 0.0
) -> tuple[Counter[str], int]:
    """In how many columns the row holds each statistic of the rows above, and of how many."""
    agreements, n_cells = Counter[str](), 0
    for field, column in zip(fields, above.T, strict=True):
        stated, values = field.read(row), column[np.isfinite(column)]
        if not math.isfinite(stated) or len(values) < 2:
            continue
        n_cells += 1
        decimals = re.match(r"\d*", shown(row.cell(field.index)).partition(field.convention)[2])
        places = decimals.end() if decimals else 0
        rounding = 0.51 * 10.0**-places if places and abs(stated) >= 10.0**-places else 0.0
        slack = max(tolerance, 1e-9) * abs(stated) + rounding
        with np.errstate(all="ignore"):
            mean, sds = values.mean(), np.array([values.std(), values.std(ddof=1)])
            statistics = (
                values.sum(), mean, np.median(values), sds, sds / len(values) ** 0.5,
                np.outer(sds / abs(mean), (1, 100)), sds**2, values.min(), values.max(),
                np.ptp(values), len(values),
            )  # fmt: skip
            for name, statistic in zip(WORDS, statistics, strict=True):
                agreements[name] += bool(np.any(np.abs(np.asarray(statistic) - stated) <= slack))
    return agreements, n_cells


def _subtotals(
    body: Body, head: Sequence[Row], fields: Sequence[Field]
) -> Iterator[tuple[int, str]]:
    """Sums and means between groups. The words may name a category, so most must add up."""

    def word(cell: str) -> str:
        found = re.search(_SUBTOTAL, cell)
        return found[1] or found[2] if found else ""

    ends = defaultdict(list)
    for position, row in enumerate(head):
        for index, cell in enumerate(row.cells[:64]):
            if isinstance(cell, str) and not cell[-1:].isdigit() and word(cell):
                ends[index].append(position)
    for index, positions in ends.items():
        verdicts, start = [], 0
        for end in positions:
            if end - start > 1 and any(i not in positions for i in range(end, len(head))):
                group = np.array([[field.read(row) for field in fields] for row in head[start:end]])
                agreements, _ = _agreements(head[end], group, fields)
                verdicts.append(max(agreements["sum"], agreements["mean"]) > 1)
            start = end + 1
        if 2 * sum(verdicts) > len(verdicts):
            yield from ((line, word(cell)) for line, cell in body.search(index, _SUBTOTAL))


def cut_line(body: Body, fields: Sequence[Field]) -> int | None:
    """A last line with no line end, if it stops short of the rows above in cells or in digits."""
    if body.unended_line != body.first_line + body.n_lines - 1:
        return None
    *above, last = last_rows(body) or [Row(0, [])]
    above = [
        row
        for row in above
        if sum(map(is_value, row.cells)) > 1 or math.isfinite(fields[0].read(row))
    ]
    if last.line != body.unended_line or not above or not re.search(r"\d", last.text):
        return None
    if all(len(row.cells) > len(last.cells) for row in above):
        return last.line if any(math.isfinite(field.read(last)) for field in fields) else None
    for field in fields:
        if field.index == len(last.cells) - 1 and field.kind == "number":
            bare = (field.around or Around()).inside
            *cells, cell = (bare(shown(row.cell(field.index))) for row in [*above[-20:], last])
            if _is_cut(cell, cells, field.convention):
                return last.line
    return None


@np.errstate(over="ignore")
def _is_cut(cell: str, above: Sequence[str], decimal: str) -> bool:
    """People type 0.4 under 0.35, so a shorter number must be a machine's, or far out of line."""

    def ending(text: str) -> str:
        return re.sub(r"\d", "0", re.sub(r"^[-+]?\d*|[-+]", "", text.upper()))

    endings, own = {*map(ending, above)}, ending(cell)
    if len(endings) == 1 and (usual := endings.pop()).startswith(own) and usual != own:
        if "E" in usual and "00" in usual:
            return bool(own) or len(cell.lstrip("+-")) == 1  # The format %g also writes 303000.
        if len(above) >= 8 and "00" in usual and any(text.endswith("0") for text in above):
            return True
    values, value = (
        np.array([parse_number(text, decimal) for text in above]),
        parse_number(cell, decimal),
    )
    if len(values) < 2 or not np.isfinite([*values, value]).all():
        return False
    previous, step = abs(values[-1]), np.abs(np.diff(values)).max()
    if abs(abs(value) - previous) <= 3 * step:
        return False
    if above[-1].startswith(cell) and "E" not in above[-1].upper():
        return True
    if "E" in own:
        return all(len(own.partition("E")[2]) < len(ending(t).partition("E")[2]) for t in above)
    # Lost digits or a lost exponent leave a number that is in line but for a power of ten.
    powers = range(-30, 31) if "E" in above[-1].upper() and own else () if own else range(1, 12)
    low, high = abs(value), abs(value) + (0 if own else 1)
    return bool(value) and any(
        low * 10.0**k <= previous + 1.5 * step and high * 10.0**k >= previous - 1.5 * step
        for k in powers
    )


def missing_codes(values: Floats, keep: Mask, name: str, given: str | None) -> Mask | None:
    """Where a column holds a code for "no value": the one given, or nines far from the rest."""
    if given == "none":
        return None
    certain, doubtful = _far_codes(values if keep.all() else values[keep])
    if given is not None:
        certain.append(typed_number(given))
    if doubtful and not certain:
        value = shown(doubtful[0])
        raise Ambiguous(
            Message(
                "{value} in “{name}” could be a code for a missing value.", value=value, name=name
            ),
            "missing",
            ((value, Message("Skip those rows")), ("none", Message("It is a reading"))),
        )
    return np.isin(values, certain) if certain else None


@np.errstate(over="ignore")
def _far_codes(values: Floats) -> tuple[list[float], list[float]]:
    """Those that are surely codes, and those that may be."""
    if len(values) < 3:
        return [], []
    ends = np.array([values.min(), values.max()])
    if not _are_codes(ends).any():
        return [], _lone_negative(values, float(ends[0]))
    is_code = _are_codes(values)
    rest = values[~is_code]
    if len(rest) < 2:
        return [], []
    low, high = float(rest.min()), float(rest.max())
    # The end of a steady rise may well be far from the rest, as in 1, 10, 100, 999.
    is_steady = _is_sorted(values)
    near, far = (10, 100) if is_steady else (1, 10)
    codes = np.unique(values[is_code])
    huge = np.abs(codes) >= _HUGE
    # Readings that are huge themselves come in many sizes, or down to those of the rest.
    sizes = np.abs(codes[huge])
    if sizes.size and (np.unique(sizes).size > 2 or sizes.min() < 1e10 * max(-low, high)):
        codes = codes[~huge]
    certain, doubtful = [], []
    for code in codes.tolist():
        gap = max(low - code, code - high)
        if gap < abs(code) / 2:
            continue
        is_odd_sign = code < 0 <= low and (not is_steady or gap > near * (high - low))
        if is_odd_sign or gap > (far if code > 0 or is_steady else 3) * (high - low):
            certain.append(code)
        elif gap > near * (high - low):
            doubtful.append(code)
    return certain, doubtful


def _lone_negative(values: Floats, least: float) -> list[float]:
    """Any number may be a code, as -127 is, if it recurs far below readings that are positive."""
    if least >= 0 or not 1 < (count := np.count_nonzero(values == least)) < len(values) / 2:
        return []
    if np.count_nonzero(values < 0) > count or _is_sorted(values):
        return []
    rest = values[values >= 0]
    return [least] if rest.min() - least > 3 * np.ptp(rest) > 0 else []


def _is_sorted(values: Floats) -> bool:
    return bool((values[1:] >= values[:-1]).all() or (values[1:] <= values[:-1]).all())


def _are_codes(values: Floats) -> Mask:
    nearest = _CODES[np.searchsorted((_CODES[1:] + _CODES[:-1]) / 2, values)]
    # The tolerance lets in a code that has been through float32.
    slack = np.minimum(6e-8 * np.abs(nearest), 0.5)
    return np.asarray((np.abs(values - nearest) <= slack) | (np.abs(values) >= _HUGE))
