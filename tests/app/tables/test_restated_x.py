"""The default y is no column that says the date again."""

from datetime import UTC, datetime, timedelta

import pytest

from app.files.tables import read_table, select_points

DAYS = [datetime(2023, 11, 20, tzinfo=UTC) + timedelta(days=3 * k) for k in range(30)]
AGAIN = {
    "decimal year": lambda day: round(day.year + (day.timetuple().tm_yday - 0.5) / 365.25, 4),
    "unix": lambda day: int(day.timestamp()),
    "milliseconds": lambda day: int(day.timestamp() * 1000),
    "hours run": lambda day: (day - DAYS[0]).days * 24,
    "year": lambda day: day.year,
    "month": lambda day: day.month,
    "end": lambda day: (day + timedelta(days=1)).date(),
}


def chosen(columns, **choices):
    rows = [",".join(str(value(day)) for value in columns.values()) for day in DAYS]
    return select_points(read_table("\n".join([",".join(columns), *rows])), **choices)


def level(day):
    return 4 + day.day % 7 / 10


@pytest.mark.parametrize("name", AGAIN)
def test_it_is_passed_over_with_a_note(name):
    columns = {"date": datetime.date, name: AGAIN[name], "level": level}
    found = chosen(columns)
    assert found.y_name == "level" and not found.unused
    assert f"“{name}” only restates x, and was passed over." in map(str, found.notes)
    assert chosen(columns, y=name).y_name == name
    assert chosen({"date": datetime.date, name: AGAIN[name]}).y_name == name


def test_several_are_passed_over():
    assert chosen({"date": datetime.date, **AGAIN, "level": level}).y_name == "level"


@pytest.mark.parametrize(
    ("x", "y"),
    [
        (datetime.date, lambda day: 2 + 0.37 * (day - DAYS[0]).days),
        (AGAIN["hours run"], AGAIN["hours run"]),
        (AGAIN["hours run"], lambda day: (day - DAYS[0]).days),
    ],
)
def test_a_straight_line_of_measurements_stays(x, y):
    assert chosen({"x": x, "drift": y, "level": level}).y_name == "drift"
