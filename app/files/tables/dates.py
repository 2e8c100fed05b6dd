"""Dates and times as people spell them, in microseconds, which float64 holds exactly."""

import math
import re
from datetime import datetime, timedelta
from functools import cache

import numpy as np

from solver.numerics.arrays import Floats

SECOND = 1_000_000
HOUR = 3600 * SECOND
DAY = 24 * HOUR
EPOCH = datetime(1970, 1, 1)
FIRST_YEAR = 1000
CENTURY_PIVOT = 70
ASSUMED_YEAR = 2001  # For dates that give none.
MINUTES_FIRST = "mm:ss"

_ERAS = {"令和": 2018, "R": 2018, "平成": 1988, "H": 1988, "昭和": 1925, "S": 1925}
_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {
    name[:length]: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for length in (3, 4, None)
}
_CLOCK = (
    r"(?:(?P<noon>午前|午後) ?)?(?P<hour>\d{1,6})(?=[:時]| ?[ap])(?:[:時](?P<minute>[0-5]?\d))?"
    r"(?:[:分](?P<second>[0-5]?\d|60))?(?P<fraction>[.,]\d+|(?<=:\d\d:\d\d):\d{3})?[時分秒]?"
    r"(?:\s?(?P<half>[ap]\.?m\.?))?"
)
_UNITS = {
    "d|days?|日": DAY,
    "h|hrs?|hours?|時間": HOUR,
    "m|mins?|minutes?|分": 60 * SECOND,
    "s|secs?|seconds?|秒": SECOND,
    "ms": SECOND // 1000,
}
# A lone m is metres.
_IN_WORDS = r"(?![\d.]+ ?m$)" + "".join(rf"(?:(\d+(?:\.\d+)?) ?(?:{unit}),? ?)?" for unit in _UNITS)
_ZONE = r"(?: ?(?:z|utc|gmt)?(?P<zone>[-+]\d\d(?::?\d\d)?)?)"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_NAME = r"(?P<name>[a-z]{3,9})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_SPELLINGS = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    rf"(?P<first>\d\d?)(?P<mark>[-/.])(?P<middle>\d\d?)(?P=mark){_YEAR}",
    r"(?P<first>\d\d)(?P<mark>/)(?P<middle>\d\d?)/(?P<year>\d)",  # Only with the year first.
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)",
    r"(?P<month>\d\d?)[-/](?P<year>\d{4})",
    r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?:(?P<day>\d\d?)日)?",
    rf"(?P<era>{'|'.join(_ERAS)})(?P<year>\d\d?|元)[年./](?P<month>\d\d?)[月./](?P<day>\d\d?)?日?",
    rf"{_WEEKDAY}{_DAY}[-/ ]?{_NAME}[-/ ,]*{_YEAR}",
    rf"{_WEEKDAY}{_NAME}[- ]+{_DAY}[-, ]+{_YEAR}",
    rf"{_NAME}[-/ ](?P<year>\d{{4}})",
    rf"(?P<year>\d{{4}})[-/ ]{_NAME}(?:[-/ ](?P<day>\d\d?))?",
    rf"{_NAME}[-/ ]'?(?P<either>\d\d?)",  # A year or a day, as the column shows.
    rf"(?P<either>\d\d?)[-/ ]{_NAME}",
)
_HINT = re.compile(rf"\d[-/.]\d+[-/.]|\d[-/]\d|[年月]|{'|'.join(_MONTHS)}", re.I).search


@cache
def _date_patterns() -> list[re.Pattern[str]]:
    # Compiled on first use: most files hold no dates.
    time = rf"(?: ?[(（][月火水木金土日][)）])?(?:(?:[t_]|,? +|(?<=[日)）])){_CLOCK}{_ZONE})?"
    return [re.compile(day + time, re.I) for day in _SPELLINGS]


def match_date(text: str) -> re.Match[str] | None:
    if len(text) < 64 and _HINT(text):
        for pattern in _date_patterns():
            match = pattern.fullmatch(text.strip("[]"))
            if match and match.groupdict().get("name", "may").lower() in _MONTHS:
                return match
    return None


def match_clock(text: str) -> re.Match[str] | None:
    pattern = rf"(?i)(?P<minus>-)?(?:(?P<days>\d+) ?(?:d|days?),? )?{_CLOCK}"
    return re.fullmatch(pattern, text.strip("[]"))


def parse_date(text: str, order: str) -> float:
    """Microseconds since 1970 (UTC, where a zone is given), or NaN. `order` may be empty."""
    match = match_date(text)
    if not match:
        return math.nan
    parts = match.groupdict()
    if "first" in parts:
        if not order:
            return math.nan
        places = {"y": "year", "m": "month", "d": "day"}
        parts |= zip(
            map(places.__getitem__, order), match.group("first", "middle", "year"), strict=True
        )
    elif "either" in parts:
        parts["year" if order == "ymd" else "day"] = parts["either"]
    digits = parts.get("year") or str(ASSUMED_YEAR)
    year = int(digits.replace("元", "1"))
    if "era" in parts:
        year += _ERAS[parts["era"].upper()]
    elif len(digits) == 2:
        year += 1900 if year >= CENTURY_PIVOT else 2000
    month = _MONTHS[parts["name"].lower()] if "name" in parts else int(parts["month"])
    try:
        midnight = (datetime(year, month, int(parts.get("day") or 1)) - EPOCH).days * DAY
    except ValueError:
        return math.nan
    time = _time_of_day(match) if parts["hour"] else 0
    if time > DAY or not FIRST_YEAR <= year < 9999 or (parts["fraction"] and not parts["second"]):
        return math.nan
    return float(midnight + time - _zone_offset(parts["zone"]))


def has_zone(text: str) -> bool:
    match = match_date(text)
    return bool(match and (match["zone"] or text.lower().endswith(("z", "utc", "gmt"))))


def lacks_year(text: str, order: str) -> bool:
    parts = match.groupdict() if (match := match_date(text)) else {"year": "unknown"}
    return order != "ymd" if "either" in parts else not parts["year"]


def parse_clock(text: str, convention: str = "") -> float:
    """Microseconds in a time of day or a duration, such as 13:05, 36:00:00 or 1h 30m; or NaN."""
    if match := match_clock(text):
        time = _time_of_day(match, convention) + int(match["days"] or 0) * DAY
        return float(-time if match["minus"] else time)
    if text == "0":
        return 0.0
    if text and (match := re.fullmatch(_IN_WORDS, text)):
        counts = np.array(match.groups("0"), float)
        return float(np.round(counts @ np.array([*_UNITS.values()])))
    return math.nan


def iso_day(microseconds: float) -> str:
    return (EPOCH + timedelta(days=microseconds // DAY)).date().isoformat()


def unwrap(times: Floats, period: int) -> bool:
    """Count on, in place, past each leap from the end of a period to its start. Says if it did.

    Times may stumble a little, or seldom. Those that jump about are not a log, and stay.
    """
    steps, slack = np.diff(times), period / 100
    if not steps.size or np.ptp(times) > period or np.abs(steps).max() < period / 2:
        return False
    # A log that runs forwards may pause overnight; of one that runs backwards, more is asked.
    for sign, least in ((1, 0.5 if period == DAY else 0.75), (-1, 0.9)):
        onward = sign * steps
        leaps = onward <= -least * period
        turns = leaps.astype(int) - (onward >= period - slack) * (np.cumsum(leaps) > 0)
        against = np.count_nonzero(onward + turns * period < -slack)
        if leaps.any() and 10 * against <= len(steps) and (sign > 0 or np.median(onward) > 0):
            periods = np.cumsum(np.append(0, sign * turns))
            times += (periods - periods.min()) * period
            return True
    return False


def _time_of_day(match: re.Match[str], convention: str = "") -> int:
    hour, minute, second = (int(match[name] or 0) for name in ("hour", "minute", "second"))
    if half := match["half"] or match["noon"]:
        if hour <= 12:
            hour = hour % 12 + (12 if half[0] in "pP" or half == "午後" else 0)
    elif not match["second"] and (match["fraction"] or convention == MINUTES_FIRST):
        hour, minute, second = 0, hour, minute
    seconds = (hour * 60 + minute) * 60 + second
    return seconds * SECOND + int((match["fraction"] or "")[1:7].ljust(6, "0"))


def _zone_offset(zone: str | None) -> int:
    if not zone:
        return 0
    minutes = int(zone[1:3]) * 60 + int(zone[3:].lstrip(":") or 0)
    return (-minutes if zone[0] == "-" else minutes) * 60 * SECOND
