"""Where an axis gets its ticks, and what they read."""

import math
from collections.abc import Callable
from datetime import datetime, timedelta

from app.ui.charts.marks import HEADROOM, Axis
from solver.formatting import shown, shown_within

Ticks = list[tuple[float, str]]

MOST_TICKS = 12  # More would only clutter a large chart.
_HOURS = [1, 3, 6, 12, 24, 2 * 24, 7 * 24, 14 * 24]
_SECONDS = [1, 5, 15, 30, 60, 300, 900, 1800, *(3600 * hours for hours in _HOURS)]
_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000, 12000]


def round_step(least: float, factors: tuple[float, ...] = (1, 2, 5)) -> float:
    """The first of `factors` times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(max(least, 1e-300)))
    return next(
        power * factor for factor in (*factors, 10, 20) if power * factor >= least * (1 - 1e-9)
    )


def ticks(axis: Axis, most: int) -> Ticks:
    """At most about `most` ticks."""
    least = (axis.high - axis.low) / max(most, 1)
    if axis.kind == "date" and axis.origin:
        try:
            return _date_ticks(axis, datetime.fromisoformat(axis.origin), least)
        except (OverflowError, ValueError, StopIteration):
            pass  # Beyond the calendar, days are all there is to say.
    if axis.kind == "even":
        return [
            (side * axis.high / HEADROOM, shown(side * axis.high / HEADROOM, 2))
            for side in (-1, 0, 1)
        ]
    if axis.kind == "log":
        return _log_ticks(axis, least)
    step = round_step(max(least, 1.0) if axis.kind == "whole" else least)
    return [
        (value, shown_within(value, step / 10)) for value in _multiples(axis.low, axis.high, step)
    ]


def fitting_ticks(axis: Axis, length: float, width_of: Callable[[str], float], gap: float) -> Ticks:
    """As many as stand side by side in `length` without touching."""
    wanted = length / gap / 2 if axis.kind == "whole" else min(length / gap / 3, MOST_TICKS)
    for most in range(max(4, int(wanted)), 2, -1):
        found = ticks(axis, most)
        if len(found) * (max((width_of(text) for _, text in found), default=0) + gap) <= length:
            return found
    return ticks(axis, 2)


def short_ticks(axis: Axis, most: int, longest: int) -> tuple[Ticks, str]:
    """Ticks and the axis label. Long values are given from an offset, which the label names."""
    candidates = (ticks(axis, most + more) for more in range(4))
    found = next((each for each in candidates if len(each) > 1), ticks(axis, most + 4))
    evenly = axis.kind == "linear" or (axis.log and _is_narrow(axis))
    if not evenly or len(found) < 2 or max(len(text) for _, text in found) <= longest:
        return found, axis.label
    (offset, text), step = found[0], axis.value(found[1][0]) - axis.value(found[0][0])
    relative = [(value, shown(k * step, 3)) for k, (value, _) in enumerate(found)]
    return (
        relative,
        f"{axis.label} {'+' if axis.value(offset) < 0 else '−'} {text.removeprefix('−')}",
    )


def minor_ticks(axis: Axis, length: float) -> list[float]:
    """On a log axis, 1 to 9 times each power of ten, where there is room for their lines."""
    if not axis.log or _is_narrow(axis) or length < 70 * (axis.high - axis.low):
        return []
    powers = range(math.floor(axis.low), math.ceil(axis.high))
    return [power + math.log10(factor) for power in powers for factor in range(1, 10)]


def _is_narrow(axis: Axis) -> bool:
    """Whether a log axis covers so little that it takes a linear axis' ticks."""
    return axis.high - axis.low < 0.8 and abs(axis.high) < 308


def _multiples(low: float, high: float, step: float) -> list[float]:
    return [
        k * step for k in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    ]


def _log_ticks(axis: Axis, least: float) -> Ticks:
    if _is_narrow(axis):
        plain = ticks(Axis("", 10**axis.low, 10**axis.high), int((axis.high - axis.low) / least))
        return [(math.log10(value), text) for value, text in plain if value > 0]
    if least > 0.5 or axis.high > 307:
        powers = _multiples(axis.low, axis.high, round_step(max(least, 1.0)))
        return [(k, shown(10**k) if abs(k) < 4 else f"1e{shown(k)}") for k in powers]
    factors = (1, 3) if least > 0.3 else (1, 2, 5)
    values = [
        f * 10.0**k for k in range(math.floor(axis.low), math.ceil(axis.high)) for f in factors
    ]
    return [(math.log10(v), shown(v)) for v in values if axis.low <= math.log10(v) <= axis.high]


def _date_ticks(axis: Axis, origin: datetime, least: float) -> Ticks:
    first, last = origin + timedelta(axis.low), origin + timedelta(axis.high)
    if least <= 14:
        step = next(each for each in _SECONDS if each >= least * 86400) / 86400
        pattern = "%Y-%m-%d" if step >= 1 else "%H:%M" if step * 1440 > 0.99 else "%H:%M:%S"
        if step < 1 and (first.date() != last.date() or first.date() != origin.date()):
            pattern = "%m-%d " + pattern
        days = _multiples(axis.low, axis.high, step)
        return [
            (day, (origin + timedelta(seconds=round(day * 86400))).strftime(pattern))
            for day in days
        ]
    months = next(each for each in _MONTHS if each * 30.4 >= least)
    counts = _multiples(first.year * 12 + first.month - 1, last.year * 12 + last.month - 1, months)
    starts = [datetime(int(count) // 12, int(count) % 12 + 1, 1) for count in counts]
    return [
        ((start - origin).days, start.strftime("%Y" if months >= 12 else "%Y-%m"))
        for start in starts
        if start >= first
    ]
