"""Rows keep their exclusions through a change of their file, and a range leaves them alone."""

import numpy as np
import pytest

from app.core.document import Series, Source
from app.core.editing.unchanged_rows import with_exclusions_of
from app.core.editing.x_range import within
from solver import Dataset
from solver.data.columns import State


def series(x, t, excluded=(), x_name="x", origin=None):
    data = Dataset(x, t).with_state(np.array(excluded, int), State.EXCLUDED)
    return Series(data, Source("a.csv", x_name, "y", origin=origin))


def excluded(data):
    return np.flatnonzero(data.states() == State.EXCLUDED).tolist()


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("abCd", "zabCd", 0),
        ("abCd", "dCba", 0),
        ("abCd", "abCdc", 0),
        ("abCd", "cabCd", 0),
        ("aAa", "aAa", 0),
        ("aAab", "zaAab", 0),
        ("AbacA", "AbzacA", 0),
        ("Abac", "bac", 1),
        ("abCd", "abzd", 1),
    ],
)
def test_letters_are_rows_and_capitals_are_excluded(old, new, lost):
    def rows(text):
        values = [ord(letter) for letter in text.lower()]
        return values, np.sqrt(values)

    def capitals(text):
        return [row for row, letter in enumerate(text) if letter.isupper()]

    found, count = with_exclusions_of(series(*rows(old), capitals(old)), series(*rows(new)))
    assert (excluded(found.data), count) == (capitals(new), lost)


@pytest.mark.parametrize("seed", range(20))
def test_any_insertion_of_new_rows_keeps_every_exclusion_on_its_values(seed):
    random = np.random.default_rng(seed)
    x, t = random.integers(0, 4, (2, 60))
    out = np.flatnonzero(random.random(60) < 0.3)
    places = random.integers(0, 61, 10)
    new_x, new_t = np.insert(x, places, random.integers(0, 6, 10)), np.insert(t, places, 1)
    found, lost = with_exclusions_of(series(x, t, out), series(new_x, new_t))
    rows = excluded(found.data)
    assert not lost and sorted(10 * new_x[rows] + new_t[rows]) == sorted(10 * x[out] + t[out])


def test_an_earlier_date_or_row_number_changes_no_row():
    days = np.array([0.1, 1.7, 2.3])
    old = series(days, [5, 6, 7], [1], origin="2024-03-01")
    new = series([0, *(days + 29)], [4, 5, 6, 7], origin="2024-02-01")
    assert excluded(with_exclusions_of(old, new)[0].data) == [2]
    old, new = series([1, 2], [5, 6], [1], "{row}"), series([1, 2, 3], [4, 5, 6], (), "{row}")
    assert excluded(with_exclusions_of(old, new)[0].data) == [2]


def test_a_range_holds_for_new_rows_and_still_gives_way():
    x = np.arange(8.0)
    old = series(x, x, [3, 7])
    data, x_range = within(old.data, None, x <= 5)
    more = np.arange(-1.0, 10)
    found, _ = with_exclusions_of(Series(data, old.source, x_range=x_range), series(more, more))
    assert more[excluded(found.data)].tolist() == [3, 6, 7, 8, 9]
    assert more[excluded(within(found.data, found.x_range, more < 99)[0])].tolist() == [3, 7]
