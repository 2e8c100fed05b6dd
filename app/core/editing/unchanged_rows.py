"""Finds the rows of a table again after its file has changed, so that they keep their exclusions."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

import numpy as np
from numpy.typing import NDArray

from app.core.document import Series
from app.core.editing.x_range import excluded_by_hand, within
from solver import InputError
from solver.data.columns import State
from solver.numerics.arrays import Floats, Rows

Keys = NDArray[np.uint64]

_MILLISECONDS = 86_400_000  # In a day.


def with_exclusions_of(old: Series, new: Series) -> tuple[Series, int]:
    """`new` with the range of x and the exclusions of `old`, and how many of those found no row."""
    stored = old.data.store
    excluded = excluded_by_hand(old.data, old.x_range)[: stored.size]
    # Rows that a sheet hides start excluded, and may have been restored since.
    restored = stored.columns.having(State.EXCLUDED) & ~excluded
    rows, data, lost = np.flatnonzero(excluded | restored), new.data, 0
    if len(rows):
        places = matches(_keys(old, 0), _keys(new, _days_between(old, new)), rows)
        for chosen, state in ((excluded, State.EXCLUDED), (restored, State.INCLUDED)):
            if len(found := places[chosen[rows] & (places >= 0)]):
                data = data.with_state(found, state)
        lost = int(np.count_nonzero(excluded[rows] & (places < 0)))
    if old.x_range:
        outside = replace(old.x_range, span=_shifted(old, new)).outside(data)
        with suppress(InputError):  # The range now holds no point.
            data, x_range = within(data, None, ~outside)
            new = replace(new, x_range=x_range)
    return replace(new, data=data), lost


def matches(old: Keys, new: Keys, rows: Rows) -> Rows:
    """The place in `new` of each of these rows of `old`, or −1. No two get the same place.

    Among equal rows, those with the same neighbours are paired first, and then the rest in order.
    """
    places = np.full(len(old), -1)
    # A sieve on the hash's top bits lets a few other rows through, which pair among themselves.
    sieve, shift = np.zeros(2**22, bool), np.uint64(64 - 22)
    sieve[old[rows] >> shift] = True
    left, right = (np.flatnonzero(sieve[keys >> shift]) for keys in (old, new))
    for sides in ((1, -1), (1,), (-1,), ()):
        mine, theirs = (
            _mixed(keys[among], *(_beside(keys, side)[among] for side in sides))
            for keys, among in ((old, left), (new, right))
        )
        here, there = _pairs(mine, theirs)
        places[left[here]] = right[there]
        left, right = np.delete(left, here), np.delete(right, there)
    return places[rows]


def _pairs(mine: Keys, theirs: Keys) -> tuple[Rows, Rows]:
    """The places of equal keys: the first of mine with the first of theirs, and so on."""
    keys = np.concatenate([mine, theirs])
    order = np.argsort(keys)
    keys, is_first = keys[order], np.ones(len(keys), bool)
    is_first[1:] = keys[1:] != keys[:-1]
    group = is_first.cumsum() - 1
    order = np.sort(group << 32 | order) & 0xFFFFFFFF  # Far quicker than one stable sort.
    # In each group mine now come before theirs, so a partner is as far on as mine are many.
    own = np.flatnonzero(order < len(mine))
    partner = own + np.bincount(group[own])[group[own]]
    paired = np.append(group, -1).take(partner, mode="clip") == group[own]
    return order[own[paired]], order[partner[paired]] - len(mine)


def _keys(series: Series, days: int) -> Keys:
    """Of the rows as they were read. A row number is left out, since an insertion changes it."""
    x, t, sigma = series.data.store.columns.points
    source = series.source
    if source and source.origin:
        x = np.rint((x + days) * _MILLISECONDS + 0.0005)  # No whole microsecond is then a tie.
    counted = source is not None and "{row}" in source.x_name.casefold()
    columns: list[Floats | None] = [t, None if counted else x, sigma]
    return _mixed(*((each + 0.0).view(np.uint64) for each in columns if each is not None))


def _days_between(old: Series, new: Series) -> int:
    """Dates count from the earliest, which a new row may change."""
    first, second = (each.source and each.source.origin for each in (old, new))
    return (date.fromisoformat(second) - date.fromisoformat(first)).days if first and second else 0


def _shifted(old: Series, new: Series) -> tuple[float, float]:
    assert old.x_range
    days, (low, high) = _days_between(old, new), old.x_range.span
    slack = 0.5 / _MILLISECONDS if days else 0.0
    return low - days - slack, high - days + slack


def _beside(keys: Keys, side: int) -> Keys:
    return np.pad(keys, 1)[1 - side :][: len(keys)]


def _mixed(*columns: Keys) -> Keys:
    """A 64-bit hash of each row."""
    keys = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        keys += column
        keys += np.uint64(1)
        for _ in range(2):
            keys ^= keys >> np.uint64(32)
            keys *= np.uint64(0x9E3779B97F4A7C15)
    return keys
