"""Other inputs of the kinds in test_accounting.py: longer, in other layouts, and two at once.

In the inputs, " / " ends a line.
"""

import statistics
from datetime import date
from io import BytesIO

import openpyxl
import pytest

from app.cli import main
from app.files.tables import Ambiguous, ReadOptions, blocks, read_table, select_points, text


@pytest.fixture(autouse=True, params=["plain", "bulk"])
def both_paths(request, monkeypatch):
    if request.param == "bulk":
        monkeypatch.setattr(text, "BULK_LINES", 0)
        monkeypatch.setattr(blocks, "BLOCK_BYTES", 2048)


def read(source, end="\n", **options):
    if isinstance(source, str):
        source = source.replace(" / ", "\n") + end
    return select_points(read_table(source, ReadOptions(**options)))


def pairs(points):
    return points.x.tolist(), points.t.tolist()


def asked_about(source):
    with pytest.raises(Ambiguous) as asked:
        read(source)
    return asked.value.option


def workbook(*rows, hidden=""):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for letter in hidden:
        book.active.column_dimensions[letter].hidden = True
    book.create_sheet("Other").append([1, 2])
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "source",
    [
        "x\ty / 0\t1.000e+00 / 5\t2.000e+00 / 10\t3.000e+00",
        "x;y / 0;1,000E+00 / 5;2,000E+00 / 10;3,000E+00",
        "c,y,z / 0 ppm CO2,1,7 / 5 ppm CO2,2,8 / 10 ppm CO2,3,6",
        "c,y / 0 mg,1 / 5 mg,2 / 10 mg,3,,Mean,2 / ,,,SD,1",
        "c,y / 0 mg,1 / 5 mg,2,,Mean,2 / 10 mg,3,,SD,1",
        "id,c,y / a,0 mg,1 / b,5 mg,2 / c,10 mg,3 / Mean,5,2 / SD,5,1 / End",
        "t;T / 0;1 °C / 2;-9999 / 5;2 °C / 10;3 °C",
        "wl,x,y / 540,0,1 / 540.0,5,2 / 540,10,3 / End of report",
        "Sl. No.,x,y / 1,0,1 / 2,5,2 / 3,10,3",
        "Ｎｏ．,x,y / 1,0,1 / 2,5,2 / 3,10,3",
        "SampleID,x,errX,y / 1,0,0.1,1 / 2,5,0.2,2 / 3,10,0.1,3",
        "No. x y note / 1 0 1 / 2 5 2 redo / 3 10 3",
        "    x  y / 0   0  1 / 1   5  2 / 2  10  3",
        "id,260,280,ratio / a,0,1,7 / b,5,2,8 / c,10,3,6",
        "x,y,T / 0,1,7 / ,1,8 / ,1,6 / 5,2,7 / ,2,8 / ,2,6 / 10,3,7 / ,3,8 / ,3,6",
        "x,y / 0,1 # first / 5,2 / 10,3",
        "0\u30001 / 5\u30002 / 10\u30003",
        "\x020,1\x03 / \x025,2\x03 / \ufeff10,3",
        "x\ty / 0\t1 / 2\t13\t1.6 / 5\t2 / 10\t3",
        "id x y / A 0 1 / B 2 7 9 / C 5 2 / D 10 3",
        "time,ms,y / 0:00:00,0,1 / 0:00:05,5000,2 / 0:00:07,7000, / 0:00:10,10000,3",
    ],
)
def test_the_same_three_points(source):
    assert pairs(read(source)) == ([0, 5, 10], [1, 2, 3])


@pytest.mark.parametrize("count", [6, 450])
@pytest.mark.parametrize(
    ("label", "statistic"),
    [("Media", statistics.mean), ("Σ", sum), ("", sum), ("SD", statistics.stdev), ("Max", max)],
)
def test_a_summary_under_any_label_and_any_number_of_rows(count, label, statistic):
    x, y = [2 * i + 1 for i in range(count)], [i + i % 3 + 7 for i in range(count)]
    rows = [f"S{i},{a},{b}" for i, (a, b) in enumerate(zip(x, y, strict=True))]
    points = read(" / ".join(["id,x,y", *rows, f"{label},{statistic(x):.3f},{statistic(y):.3f}"]))
    assert (pairs(points), points.n_skipped) == ((x, y), 1)


@pytest.mark.parametrize(
    ("source", "n_points"),
    [
        ("1,5 / 3,4 / 5,7 / 7,9 / 16,25", 4),
        ("1,5 / 3,4 / 5,7 / 7,9 /  / 4,6.25", 4),
        ("Total,16,25 / a,1,5 / b,3,4 / c,5,7 / d,7,9", 4),
        ("0,0 / 10,2 / 20,4 / 30,6 / 40,8 / 100,20", 6),
        ("0,2 / 5,0 / 10,1 / 15,3", 4),
    ],
)
def test_a_bare_row_is_a_summary_only_beyond_chance(source, n_points):
    assert len(read(source).x) == n_points


@pytest.mark.parametrize("note", ["", ",ok", ","])
def test_thousands_that_come_late_or_push_a_remark_out(note):
    y = list(range(0, 1100, 4))
    rows = (f"{i},{value:,}{note}" for i, value in enumerate(y))
    assert read(" / ".join(["x,y" + ",note" * bool(note), *rows])).t.tolist() == y


def test_a_comma_in_a_remark_is_no_thousands_mark():
    source = "x,y,note / 1,100,ok / 2,200,ok, fine / 3,300,ok, fine / 4,400,ok"
    assert read(source).t.tolist() == [100, 200, 300, 400]


@pytest.mark.parametrize("code", ["-8888", "-32767", "-999.25", "6553.5", "1e30", "9.96921e36"])
def test_more_codes_for_a_missing_value(code):
    assert read(f"0,20 / 1,21 / 2,{code} / 3,23").t.tolist() == [20, 21, 23]


@pytest.mark.parametrize(
    ("values", "n_skipped"),
    [
        ("1.1e-12 1.12e-12 1.2e-12 1.3e-1", 1),
        ("0.0112 0.0125 0.0131 0.0", 1),
        ("v=131.25 v=132.5 v=133.75 v=13", 1),
        ("1000 990 985 0", 0),
        ("4.803e+06 2.703e+06 1.203e+06 303000", 0),
    ],
)
def test_more_last_lines(values, n_skipped):
    source = "x,y / " + " / ".join(f"{i},{value}" for i, value in enumerate(values.split()))
    assert read(source, end="").n_skipped == n_skipped


@pytest.mark.parametrize(
    ("source", "option"),
    [
        ("0,20 / 1,-127 / 2,22 / 3,-127 / 4,24", "missing"),
        ("0,800 / 1,1,050 / 2,1,300 / 3,1,550", "thousands"),
        ("R,a,b / 470,1,7 / 1k,2,8 / 2k2,3,6 / 4k7,4,5", "x"),
        ("d,a,b / Mar  1 12:00:00,1,7 / Mar  2 12:00:00,2,8", "x"),
        ("conc,0 mM,5 mM,10 mM / a,1,2,3 / b,2,3,4 / c,1,3,4", "transpose"),
        ("Plant,Day 1,Day 3,Day 7 / A,1,2,3 / B,2,3,4 / C,3,5,7", "transpose"),
        (",0,5,10,20 / r1,1,2,3,5 / r2,2,3,4,6", "transpose"),
        ("x,y / Run 1 / 1,2 / 2,4 / Run 2 / 3,5 / 4,7", "table"),
        ("x,y / Loading / 1,2.5 / 2,4 / Unloading / 2,5 / 1,3", "table"),
        ("x,y / 1,2 / 2,4 / 3,6 / x,y / 3,7 / 2,5 / 1,3", "table"),
        ("x,y / Temp,25.5 / 1,2 / 2,4 / Temp,37.5 / 1,3 / 2,5", "table"),
        ("x,y / 2024-03-01 / 1,2 / 2,4 / 2024-03-02 / 1,3 / 2,5", "table"),
        ("t,U / s,V / 0,1 / 1,2 / 2,4 / t,U / s,mV / 3,6000 / 4,8000", "table"),
        ("x,y,z / 1,2,7 / 2,4,8 / 3,6,7 / a,b / 4,1 / 5,2", "table"),
    ],
)
def test_more_doubts(source, option):
    assert asked_about(source) == option


@pytest.mark.parametrize(
    ("name", "cells", "x"),
    [
        ("time (h:min)", "0:30|1:00", [1800, 3600]),
        ("t", "0|30 min|1 h", [0, 1800, 3600]),
        ("t", "0:30|20:00|1:00:00", [30, 1200, 3600]),
        ("t", "11:30|12:30|1:00", [41400, 45000, 46800]),
        ("t", "0:00:01:250|0:00:02:500", [1.25, 2.5]),
        ("time,date", "18:00,2024-03-01|06:00,2024-03-03", [0.75, 2.25]),
        ("date,day,time", "2024-03-01,Fri,18:00|2024-03-03,Sun,06:00", [0.75, 2.25]),
    ],
)
def test_more_times(name, cells, x):
    points = read(" / ".join([f"{name},y", *(f"{c},{i}" for i, c in enumerate(cells.split("|")))]))
    assert (points.x.tolist(), points.y_name) == (x, "y")


def test_a_duration_beside_a_date_may_be_all_there_is_for_y():
    assert pairs(read("d,lap / 2024-03-01,0:25:30 / 2024-03-03,0:25:00")) == ([0, 2], [1530, 1500])


def test_times_and_dates_that_may_be_others_are_named():
    assert "steps back" in str(read("t,y / 9:00,1 / 12:00,2 / 17:00,3 / 9:00,4").notes[-1])
    half_converted = workbook(
        ["d", "y"], [date(2024, 12, 3), 1], ["13/03/2024", 2], ["14/03/2024", 3]
    )
    assert "swapped" in str(read(half_converted).notes[0])


def test_a_hidden_column_is_passed_over():
    points = read(workbook(["x", "old", "y"], [0, 9, 1], [5, 7, 2], [10, 8, 3], hidden="B"))
    assert points.y_name == "y" and "“old” is hidden" in str(points.notes[0])


def test_the_command_line_names_the_sheet_that_it_chose(tmp_path, capsys):
    (path := tmp_path / "two.xlsx").write_bytes(workbook(["x", "y"], [0, 1], [5, 2], [10, 4]))
    for more, is_said in (([], True), (["--sheet", "1"], False)):
        assert main(["fit", str(path), "--degree", "１", *more]) == 0
        assert ("Of 2 sheets, only “Sheet”" in capsys.readouterr().err) == is_said
