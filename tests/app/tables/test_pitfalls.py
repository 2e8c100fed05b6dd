"""Rows, columns and values that look like measurements and are not."""

import statistics
from datetime import date, timedelta
from io import BytesIO

import openpyxl
import pytest

from app.files.tables import Ambiguous, ReadOptions, blocks, read_table, select_points, text
from solver.messages import InputError

LABELLED = "name,x,y\na,1,10\nb,2,30\nc,3,20\n"


@pytest.fixture(autouse=True, params=["plain", "bulk"])
def both_paths(request, monkeypatch):
    if request.param == "bulk":
        monkeypatch.setattr(text, "BULK_LINES", 0)
        monkeypatch.setattr(blocks, "BLOCK_BYTES", 64)


def read(source, **columns):
    points = select_points(read_table(source), **columns)
    return points, " ".join(map(str, points.notes))


@pytest.mark.parametrize("separator", [",", "\t", " "])
@pytest.mark.parametrize(
    "ending",
    [
        "Total,6,60",
        "合計,6,60\n平均,2,20\n",
        "\nMean:,2,20\nSD,1,10\nEnd",
        "Max,3,30",
        "Sum,6,60\nSum,12,120",
        "SD,1,10",
    ],
)
def test_closing_summaries_are_skipped(ending, separator):
    points, notes = read((LABELLED + ending).replace(",", separator))
    assert (points.t.tolist(), points.n_skipped) == ([10, 30, 20], len(ending.split()))
    assert "marks a summary" in notes


@pytest.mark.parametrize(
    "ending",
    [
        "Max,4,25",
        "SD,4,25",
        "Total Recall,4,25",
        "Mean,4,1\nd,5,25",
        "Sum,4,1\nd,5,1\nSum,6,25",
        "Mean,4,25\n" * 3,
    ],
)
def test_labelled_measurements_stay(ending):
    points, notes = read(LABELLED + ending)
    assert (points.t[-1], notes) == (25, "")


@pytest.mark.parametrize(
    ("label", "statistic"),
    [("Total", sum), ("{} Total", sum), ("{} 集計", sum), ("{} Average", statistics.mean)],
)
@pytest.mark.parametrize("n_groups", [2, 90])
def test_subtotals_between_groups_are_skipped(label, statistic, n_groups):
    rows, expected = [("batch", "x", "y")], []
    for k in range(n_groups):
        x, y = [k, k + 1, k + 3], [k / 8, 0.25, 2 * k + 0.5]
        rows += [(f"{k} min", *point) for point in zip(x, y, strict=True)]
        rows.append((label.format(f"{k} min"), round(statistic(x), 2), round(statistic(y), 2)))
        expected += y
    for source in as_workbook_and_text(rows):
        points, notes = read(source)
        assert (points.t.tolist(), points.n_skipped) == (expected, n_groups)
        assert f"“{label.split()[-1]}” marks a summary (lines 5, 9" in notes


@pytest.mark.parametrize(
    "rows",
    [
        "Good,1,10 Poor,3,30 Average,2,21 Good,4,1 Poor,6,2 Average,9,3 Good,1,1",
        "Men,2001,5 Women,2001,6 Total,2001,11 Men,2002,7 Women,2002,8 Total,2002,15 Men,2003,1",
    ],
)
def test_categories_between_rows_stay(rows):
    points, notes = read("kind,x,y\n" + rows.replace(" ", "\n"))
    assert (len(points.x), notes) == (7, "")


def as_workbook_and_text(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue(), "".join("{},{},{}\n".format(*row) for row in rows)


def test_a_total_far_down_a_workbook_and_a_text():
    rows = [("name", "x", "y"), *((f"p{i}", i, 2) for i in range(500)), ("Total", 124750, 1000)]
    for source in as_workbook_and_text(rows):
        points, notes = read(source)
        assert points.x.tolist() == list(range(500))
        assert notes == "Skipped 1 row: “Total” marks a summary (line 502)."


@pytest.mark.parametrize(
    ("source", "names", "x", "note"),
    [
        (",temp\n2024-01-01,1\n2024-01-03,2\n", ("Column 1", "temp"), [0, 2], ""),
        (",y\n0,5\n1,6\n", ("Column 1", "y"), [0, 1], ""),
        (",a,b\n0,5,1\n1,7,2\n", ("a", "b"), [5, 7], "only numbers the rows"),
        ('"a" "b"\n"1" 5 1\n"2" 7 2\n', ("a", "b"), [5, 7], "only numbers the rows"),
        ('"a","b"\n"Fiat",5,1\n"Audi",7,2\n', ("a", "b"), [5, 7], ""),
        ("a\tb\n1\t5\t1\n2\t7\t2\n", ("a", "b"), [5, 7], "only numbers the rows"),
        ("a,b\n1,5,1\n2,7,2\n", ("Column 1", "Column 2"), [1, 2], "numbered instead"),
        ("n,a,b\n1,5,1\n2,7,2\n", ("n", "a"), [1, 2], ""),
        (",a,b\n0,5,1\n2,7,2\n", ("Column 1", "a"), [0, 2], ""),
        ("1,5,1\n2,7,2\n", ("Column 1", "Column 2"), [1, 2], ""),
        ("Gain,20,,5,1\n,,,6,2\n,,,7,3\n", ("Column 4", "Column 5"), [5, 6, 7], "mostly empty"),
    ],
)
def test_names_and_default_columns(source, names, x, note):
    points, notes = read(source)
    assert ((points.x_name, points.y_name), points.x.tolist()) == (names, x)
    assert note in notes and bool(note) == bool(notes)


def test_a_row_index_can_still_be_chosen():
    source = ",a,b,error\n0,5,1,0.1\n1,7,2,0.1\n"
    points, notes = read(source, x=0)
    assert (points.columns, notes, read_table(source).suggested_sigma) == ((0, 1, None), "", 3)


@pytest.mark.parametrize(
    ("cells", "t", "note"),
    [
        (["+  0.81", "-  2.5", "+ 12.0"], [0.81, -2.5, 12], ""),
        (["0x1F4", "0X00", "0x1e2"], [500, 0, 482], ""),
        (["1", "", "+9.90000000E+37", "-9.9E37", "9.91e37", "2"], [1, 2], "code (lines 4, 5, 6)"),
        (["9.9e37", "1", "5e37"], [9.9e37, 1, 5e37], ""),
    ],
)
def test_instrument_numbers(cells, t, note):
    points, notes = read("x,y\n" + "".join(f"{i},{cell}\n" for i, cell in enumerate(cells)))
    assert (points.t.tolist(), points.n_skipped) == (t, len(cells) - len(t))
    assert note in notes


@pytest.mark.parametrize(
    ("ending", "n_points"), [("3,1", 2), ("3,1\n", 3), ("3,1\r", 3), ("3,1,1", 3), ("3,1\n4,1", 4)]
)
def test_a_cut_off_last_line(ending, n_points):
    points, notes = read("x,y,z\n1,101,1\n2,102,1\n" + ending)
    assert len(points.x) == n_points
    assert notes == ("Skipped 1 row: the last line is cut off (line 4)." if n_points == 2 else "")


@pytest.mark.parametrize(
    ("times", "hours"),
    [
        ("23:00 00:00 12:00 23:00 01:00", [23, 24, 36, 47, 49]),
        ("23:00 01:00 00:00", [23, 1, 0]),
        ("10:00 36:00 01:00", [10, 36, 1]),
    ],
)
def test_rising_times_roll_over_at_midnight(times, hours):
    points, notes = read("t,y\n" + "".join(f"{time},1\n" for time in times.split()))
    assert (points.x / 3600).tolist() == hours
    assert ("midnight" in notes) == (hours == sorted(hours))


@pytest.mark.parametrize(("zone", "x"), [("+06:00", 0.25), ("Z", 0.5), ("", 0.5)])
def test_utc_is_mentioned(zone, x):
    points, notes = read(f"t,y\n2024-03-01 12:00:00{zone},1\n")
    assert (points.x[0], "UTC" in notes) == (x, bool(zone))


@pytest.mark.parametrize("row", ["2024-W05,0.5", "1-2,0.5", "5ft3in,100 mV"])
def test_a_refusal_quotes_a_cell(row):
    with pytest.raises(InputError, match=f"Line 2: “{row.split(',')[0]}” in “t” is not"):
        read(f"t,v\n{row}\n{row}\n")


@pytest.mark.parametrize("spelling", ["%y/%m/%d", "%y-%m-%d %H:%M", "%y.%m.%d"])
@pytest.mark.parametrize(("count", "step"), [(6, 1), (100, 1), (60, 30)])
def test_a_year_that_may_come_first_is_asked_about(spelling, count, step):
    days = [date(2024, 3, 1) + timedelta(k * step) for k in range(count)]
    source = "".join(f"{day:{spelling}},1\n" for day in days)
    with pytest.raises(Ambiguous, match="year could come first") as asked:
        read(source)
    assert "2024-03-01" in str(dict(asked.value.choices)["ymd"])
    points = select_points(read_table(source, ReadOptions(date_order="ymd")))
    assert (points.origin, points.x.tolist()) == ("2024-03-01", list(range(0, count * step, step)))


@pytest.mark.parametrize(
    ("first", "spelling"),
    [
        (date(2024, 3, 1), "{0:%d/%m/%y}"),
        (date(2024, 3, 1), "{0:%m/%d/%y}"),
        (date(2024, 3, 1), "{0:%d.%m.%y}"),
        (date(1998, 3, 1), "{0:%y/%m/%d}"),
        (date(2024, 3, 1), "{0:%y}/{0.month}/{0.day}"),
    ],
)
def test_two_digit_years_that_need_no_question(first, spelling):
    points, _ = read("".join(spelling.format(first + timedelta(k)) + ",1\n" for k in range(40)))
    assert (points.origin, points.x.tolist()) == (first.isoformat(), list(range(40)))


@pytest.mark.parametrize(
    ("below", "x", "foreign"),
    [
        ("\nFreq,Gain\n100,7\n200,8\n", [], "8, 9"),
        (",\nRun 2\nFreq,Gain\nHz,dB\n100,7\n200,8\n", [], "10, 11"),
        ("\nerror,error\n5,1\n", [5], ""),
        ("\n5,1\n", [5], ""),
    ],
)
def test_a_table_with_other_names_is_not_joined(below, x, foreign):
    points, notes = read("V,I\n1,2\n2,4\n3,6\n4,8\n" + below)
    assert points.x.tolist() == [1, 2, 3, 4, *x]
    assert (f"other names (lines {foreign})" in notes) == bool(foreign)


@pytest.mark.parametrize(("scale", "value"), [(1, 1.235), (1000, 1235)])
def test_a_workbooks_numbers_settle_one_stored_as_text(scale, value):
    rows = [("n", "x", "y"), *(("a", k, k * scale) for k in (1, 2, 3)), ("a", 4, "1.235")]
    assert read(as_workbook_and_text(rows)[0])[0].t[-1] == value


def test_per_cent_signs_are_read_as_fractions_and_a_note_says_so():
    points, notes = read("dose,Yield (%)\n1,12.5%\n2,50%\n3,99.5%\n")
    assert points.t.tolist() == [0.125, 0.5, 0.995] and "“Yield (%)” is read as fractions" in notes
    assert read("dose,Yield (%)\n1,12.5\n2,50\n3,99.5\n")[1] == ""
