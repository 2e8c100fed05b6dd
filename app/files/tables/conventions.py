"""Works out how a column is written, from its cells, and asks when they cannot tell."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise

import numpy as np

from app.core.text.numerals import marks_that_fit, parse_number
from app.files.tables.cells import Around, Body, Row, abridged, kind_of, shown
from app.files.tables.dates import (
    MINUTES_FIRST,
    iso_day,
    match_clock,
    match_date,
    parse_clock,
    parse_date,
)
from app.files.tables.options import ALIGNED, DATE_ORDERS, DECIMALS, Ambiguous
from solver.messages import Message

_VOTES = 200
_YEAR_LAST = ("dmy", "mdy")
_SHORT_DATE = re.compile(r"[0-9]{2}([-/.])[0-9]{1,2}\1[0-9]{1,2}(?![0-9])").match
# A mark that cannot group thousands: not before three digits, or after too many, or after a zero.
_TELLING_MARK = (
    r"[.,][0-9]{0,2}(?:[^0-9]|$)|[.,][0-9]{4}|[0-9]{4}[.,]|(?:^|[^0-9])0?[.,]|[.,][0-9]+[.,eEdD]"
)
_DAY_AND_MONTH = r"^[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2}"
_PAST_TWELVE = r"^(?:[0-9]{1,2}[-/.])?(?:1[3-9]|2[0-9]|3[01])[-/.][0-9]"
_IN_MINUTES = re.compile(
    r"(?i)(?<![:a-z])(?:(?:m+|min):s|mmss)|(?<!時:)分:?秒"
    r"|^(?!.*(?<![a-z])(?:h+|hrs?|hours?|std)(?![a-z])).*(?<!\d )\bmin(?:s|utes?)?\b"
).search


def decimal_shown_by(cells: Iterable[str]) -> str | None:
    marked = (cell for cell in cells if "." in cell or "," in cell)
    return _majority(marks_that_fit(cell) for cell in marked)


def needs_order(cell: str) -> bool:
    return re.match(_DAY_AND_MONTH, cell) is not None


def order_shown_by(cells: Iterable[str]) -> str | None:
    return _majority(_orders_that_fit(cell) for cell in cells if needs_order(cell))


def search_for_decimal(
    body: Body, index: int, separator: str | None, numbers: Sequence[float], around: Around
) -> str:
    """For a column whose first rows, and those of its neighbours, do not show the mark.

    `numbers` are the cells that a workbook holds as numbers, not as text.
    """
    first = None
    for line, text in body.search(index, "[.,][0-9]|[0-9][.,]"):
        if marks := marks_that_fit(cell := around.inside(text)):
            first = line, cell, marks
            break
    if first is None:
        return "."
    line, cell, marks = first
    if decimal := decimal_shown_by(
        around.inside(cell) for _, cell in body.search(index, _TELLING_MARK)
    ):
        return decimal
    if len(marks) == 1:
        return marks[0]
    if len(sizes := np.abs(numbers)) > 2:
        low, high = sizes.min() / 10, sizes.max() * 10
        likely = [mark for mark in marks if low <= abs(parse_number(cell, mark)) <= high]
        if len(likely) == 1:
            return likely[0]
    if "," not in cell and separator in (",", *ALIGNED):
        return "."  # Programs that write these files do not group thousands with a point.
    raise Ambiguous(
        Message(
            "Line {line}: the mark in {value} could be a decimal mark or a thousands mark.",
            line=line,
            value=abridged(cell),
        ),
        "decimal",
        tuple((mark, _meaning(cell, shown(parse_number(cell, mark)))) for mark in DECIMALS),
    )


def search_for_order(body: Body, index: int) -> str:
    if order := order_shown_by(cell for _, cell in body.search(index, _PAST_TWELVE)):
        return order
    for line, cell in body.search(index, _DAY_AND_MONTH):
        match = match_date(cell)
        if match and match["mark"] == ".":
            break  # Where dates are written with points, the day comes first.
        if len(_orders_that_fit(cell)) < 2:
            continue
        days = {order: iso_day(parse_date(cell, order)) for order in _YEAR_LAST}
        if days["dmy"] != days["mdy"]:
            raise Ambiguous(
                Message(
                    "Line {line}: either the day or the month could come first in {value}.",
                    line=line,
                    value=abridged(cell),
                ),
                "date_order",
                tuple((order, _meaning(cell, day)) for order, day in days.items()),
            )
    return "dmy"


def has_year_first(rows: Sequence[Row], index: int) -> bool:
    """For dates such as 24/03/01. Most read both ways, so it asks only if this way jumps about no more."""
    cells = {row.line: cell for row in rows if _SHORT_DATE(cell := shown(row.cell(index)))}
    readings = {
        order: np.array([parse_date(cell, order) for cell in cells.values()])
        for order in DATE_ORDERS
    }
    travels = {
        order: float(np.abs(np.diff(moments[np.isfinite(moments)])).sum())
        for order, moments in readings.items()
        if np.isfinite(moments).sum() > 0.9 * len(cells)
    }
    if "ymd" not in travels or 2 * len(cells) < sum(kind_of(r.cell(index)) == "date" for r in rows):
        return False
    if len(travels) == 1:
        return True
    rival = min(travels[order] for order in travels if order != "ymd")
    for line, cell in cells.items():
        moments = {order: parse_date(cell, order) for order in travels}
        if all(map(math.isfinite, moments.values())) and len(set(moments.values())) > 1:
            # Where dates are written with points, the day nearly always comes first.
            if travels["ymd"] >= (rival / 2 if cell[2] == "." else 2 * rival + 1):
                break
            raise Ambiguous(
                Message(
                    "Line {line}: the year could come first or last in {value}.",
                    line=line,
                    value=abridged(cell),
                ),
                "date_order",
                tuple((order, _meaning(cell, iso_day(at))) for order, at in moments.items()),
            )
    return False


def _orders_that_fit(cell: str) -> list[str]:
    return [order for order in _YEAR_LAST if not math.isnan(parse_date(cell, order))]


def _majority(fits: Iterable[list[str]]) -> str | None:
    """What most cells need, counting only those that can be read in just one way."""
    votes = Counter(islice((fit[0] for fit in fits if len(fit) == 1), _VOTES))
    return max(votes, key=votes.__getitem__, default=None)


def _meaning(cell: str, meaning: str) -> Message:
    return Message("{value} is {meaning}", value=abridged(cell), meaning=meaning)


def clock_convention(name: str, cells: Sequence[str]) -> str:
    """Two parts are hours and minutes, unless the name, a fraction or longer times say otherwise."""
    times = [match for cell in cells if (match := match_clock(cell))]
    short = [time for time in times if not time["second"]]
    # A stopwatch shows the hours only once it has any.
    is_stopwatch = 0 < len(short) < len(times) and (
        any(int(time["hour"]) > 24 for time in short)
        or (_rises(times, MINUTES_FIRST) and not _rises(times, ""))
    )
    if short and (_IN_MINUTES(name) or is_stopwatch or any(time["fraction"] for time in short)):
        return MINUTES_FIRST
    return ""


def _rises(times: Sequence[re.Match[str]], convention: str) -> bool:
    return bool((np.diff([parse_clock(time.string, convention) for time in times]) >= 0).all())


def year_or_day(rows: Sequence[Row], index: int) -> str | None:
    """For dates such as Jan-24: "ymd" if the number is a year, and "mdy" if it is a day."""
    matches = ((row.line, match_date(shown(row.cell(index)))) for row in rows)
    found = {line: match for line, match in matches if match and "either" in match.groupdict()}
    if not found:
        return None
    dates = [(match["name"], int(match["either"])) for match in found.values()]
    if any(match["hour"] or len(match["either"]) == 1 for match in found.values()):
        return "mdy"
    changes = [(a[0] != b[0], abs(a[1] - b[1])) for a, b in pairwise(dates) if a != b]
    if any(not 0 < number < 32 for _, number in dates) or all(
        new and by < 2 for new, by in changes
    ):
        return "ymd"
    line, match = next(iter(found.items()))
    value = match.string
    raise Ambiguous(
        Message(
            "Line {line}: the number in {value} could be a year or a day.", line=line, value=value
        ),
        "date_order",
        (("ymd", Message("It is a year")), ("mdy", Message("It is a day"))),
    )
