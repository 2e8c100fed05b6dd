"""Every column and row is used or named, and a doubt that could change the fit is a question.

In the inputs, " / " ends a line.
"""

import random
from io import BytesIO

import openpyxl
import pytest

from app.core.text.typed import typed_number
from app.files.tables import Ambiguous, ReadOptions, blocks, read_table, select_points, text
from app.files.tables.measurements import measurements
from solver.data.columns import State
from solver.messages import InputError


@pytest.fixture(autouse=True, params=["plain", "bulk"])
def both_paths(request, monkeypatch):
    if request.param == "bulk":
        monkeypatch.setattr(text, "BULK_LINES", 0)
        monkeypatch.setattr(blocks, "BLOCK_BYTES", 2048)


def read(source, end="\n", x=None, y=None, **options):
    if isinstance(source, str):
        source = source.replace(" / ", "\n") + end
    return select_points(read_table(source, ReadOptions(**options)), x, y)


def pairs(points):
    return points.x.tolist(), points.t.tolist()


def said(points):
    return " ".join(map(str, points.notes + points.unused))


def answers(source):
    """The option that is asked about, and the points that each answer gives."""
    with pytest.raises(Ambiguous) as asked:
        read(source)
    option = asked.value.option
    return option, {v: pairs(read(source, **{option: v})) for v, _ in asked.value.choices}


def workbook(*rows, hidden=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for line in hidden:
        book.active.row_dimensions[line].hidden = True
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("load,out,temp / 0 kg,1,20 / 5 kg,2,21 / 10 kg,3,20", ("load (kg)", "out")),
        ("load (kg),out / 0,1 V / 5kg,2 V / 10 kg,3 V", ("load (kg)", "out (V)")),
        ("adc:0,temp:1 / adc:5,temp:2 / adc:10,temp:3", ("adc", "temp")),
        ("boot v1.2 / T1=0 U=1mV / T1=5 U=2mV / T1=10 U=3mV", ("T1", "U (mV)")),
        ("ch1: 0, ch2: 1.0 / ch1: 5, ch2: 2.0 / ch1: 10, ch2: 3.0", ("ch1", "ch2")),
        ("T;a / 0,0 °C;1 m/s2 / 5,0 °C;2 m/s2 / 10,0 °C;3 m/s2", ("T (°C)", "a (m/s2)")),
        ('{"t": 0, "v": 1} / {"t": 5, "v": 2} / {"t": 10, "v": 3}', ("t", "v")),
        ("(0, 1) / (5, 2) / (10, 3)", ("Column 1", "Column 2")),
        ("when,h,w / Day 0,1,7 / Day 5,2,8 / Day 10,3,6", ("when", "h")),
        ("name,x,y / S1,0,1 / S2,5,2 / S7,10,3", ("x", "y")),
        ("name,x,y / #1,0,1 / #2,5,2 / #3,10,3", ("x", "y")),
        ("name,x,y / blank,0,1 / #1,5,2 / # 2,10,3", ("x", "y")),
        ("well x y / #A1 0 1 / #B1 5 2 / #C1 10 3", ("x", "y")),
        ("No.,conc,abs / 1,0,1 / 2,5,2 / 3,10,3", ("conc", "abs")),
        ("Sample ID,conc,abs / 107,0,1 / 93,5,2 / 240,10,3", ("conc", "abs")),
        ("#,run,conc,abs / 1,4,0,1 / 2,4,5,2 / 3,5,10,3", ("conc", "abs")),
        ("Standard,a,b / 0,1,7 / 5,2,8 / 10,3,6", ("Standard", "a")),
        ("gain,x,range,y / 2,0,9,1 / 2,5,9,2 / 2,10,9,3", ("x", "y")),
        ("x,dx,y,dy / 0,0.1,1,0.1 / 5,0.2,2,0.1 / 10,0.3,3,0.2", ("x", "y")),
        ("| x | y | / |---:|:--:| / | 0 | 1 | / | 5 | 2 | / | 10 | 3 |", ("x", "y")),
        ("Time,Conc / hrs,mM / 0,1 / 5,2 / 10,3", ("Time (hrs)", "Conc (mM)")),
        ("Load,Strain / kN,microstrain / 0,1 / 5,2 / 10,3", ("Load (kN)", "Strain (microstrain)")),
        ("Depth,Haze / m,FNU / 0,1 / 5,2 / 10,3", ("Depth (m)", "Haze (FNU)")),
        ("Operator,Bob / t,V / 0,1 / 5,2 / 10,3", ("t", "V")),
        ("Gain,2 / Offset,0.5 / 0,1 / 5,2 / 10,3", ("Column 1", "Column 2")),
        ("Offset,0.5 / s,V / 0,1 / 5,2 / 10,3", ("s", "V")),
        ("t,u,w / Offset,0.5 / 0,1,7 / 5,2,8 / 10,3,6", ("t", "u")),
        ("Temp,Press / 0,1,10.5 / 5,2,10.7 / 10,3,10.6", ("Column 1", "Column 2")),
        ("load,a,b / ~0,1,7 / ~5,2,8 / ~10,3,6", ("load", "a")),
        ("sigma,x,y / 0.1,0,1 / 0.2,5,2 / 0.1,10,3", ("x", "y")),
        (",,x,y / ,,0,1 / Mean,2,5,2 / SD,1,10,3", ("x", "y")),
        ("x,y / 0,1 / 5,2,0.5 / 10,3,0.7", ("x", "y")),
        ("x,y / 0,1,ok / 5,2,ok / 10,3,ok", ("x", "y")),
    ],
)
def test_the_columns_that_hold_the_measurements(source, names):
    points = read(source)
    assert (pairs(points), (points.x_name, points.y_name)) == (([0, 5, 10], [1, 2, 3]), names)
    assert points.n_skipped == 0


@pytest.mark.parametrize("name", ["t", "day", "cycle", "dose"])
def test_a_quantity_that_happens_to_count_stays_x(name):
    assert read(f"{name},a,b / 1,5,1 / 2,7,2 / 3,8,4").x_name == name


def test_a_column_that_is_constant_only_at_first_is_used():
    rows = " / ".join(f"{i},{i // 400},{i % 7}" for i in range(500))
    assert read("t,step,other / " + rows).y_name == "step"


def test_columns_left_over_are_named():
    points = read("No.,who,x,y,z / 1,Al,0,1,4 / 2,Bo,5,2,6 / 3,Cy,10,3,5")
    assert said(points) == (
        "“No.” only numbers the rows, and was passed over. "
        "Not used: “who” (text). Not used: “z” (not chosen)."
    )


@pytest.mark.parametrize(
    ("source", "option", "outcomes"),
    [
        (
            "u,a,b / 900 mV,1,7 / 1.1 V,2,8 / 1.3 V,3,6",
            "x",
            {"a": ([1, 2, 3], [7, 8, 6]), "b": ([7, 8, 6], [1, 2, 3])},
        ),
        ("t,u,b / 1,2-3,7 / 2,4-6,8", "y", {"b": ([1, 2], [7, 8])}),
        (
            "10:15:01.000 -> 100,51 / 10:15:02.000 -> 200,64",
            "separator",
            {", ": ([36901, 36902], [100, 200]), " ": ([36901, 36902], [100.51, 200.64])},
        ),
        (
            "load,counts / 1,1,050 / 2,1,300",
            "thousands",
            {True: ([1, 2], [1050, 1300]), False: ([1, 2], [1, 1])},
        ),
        (
            "conc,1,2,3 / rep1,0.2,0.4,0.6 / rep2,0.3,0.5,0.7",
            "transpose",
            {True: ([1, 2, 3], [0.2, 0.4, 0.6]), False: ([1, 0.2, 0.3], [2, 0.4, 0.5])},
        ),
        (
            "1 2 3 4 / 5 7 6 9",
            "transpose",
            {True: ([1, 2, 3, 4], [5, 7, 6, 9]), False: ([1, 5], [2, 7])},
        ),
        (
            "t,rain / 1,0 / 2,999 / 3,400",
            "missing",
            {"999": ([1, 3], [0, 400]), "none": ([1, 2, 3], [0, 999, 400])},
        ),
        (
            "d,y / Jan-21,1 / Jan-22,2",
            "date_order",
            {"ymd": ([0, 365], [1, 2]), "mdy": ([0, 1], [1, 2])},
        ),
    ],
)
def test_a_doubt_is_a_question_whose_answers_work(source, option, outcomes):
    assert answers(source) == (option, outcomes)


@pytest.mark.parametrize(
    ("above", "between"),
    [
        ("Run 1 / x,y", " / Run 2 / x,y"),
        ("Run 1 / x,y", "Run 2 / x,y"),
        ("x,y", "x,y"),
        ("x,y / Run 1", "Run 2"),
        ("# run 1", "# run 2"),
        ("time,temperature", " / t,p"),
        ("time,temperature", "t,p"),
        ("Run,1", " / Run,2"),
    ],
)
def test_several_tables_are_never_joined_unasked(above, between):
    source = f"{above} / 1,2 / 2,4 / 3,6 / {between} / 1,3 / 2,5 / 3,7 / 4,9"
    assert answers(source) == (
        "table",
        {
            "1": ([1, 2, 3], [2, 4, 6]),
            "2": ([1, 2, 3, 4], [3, 5, 7, 9]),
            "all": ([1, 2, 3, 1, 2, 3, 4], [2, 4, 6, 3, 5, 7, 9]),
        },
    )
    assert read(source, table="2").y_name == (
        "p" if "t,p" in between else read(source, table="1").y_name
    )
    with pytest.raises(InputError, match="Give 1 to 2"):
        read(source, table="3")


@pytest.mark.parametrize("row", ["x,y", "error,timeout", " / error,timeout", "restarting"])
def test_words_that_interrupt_a_steady_x_start_no_table(row):
    points = read(f"x,y / 1,2 / 2,4 / {row} / 3,6 / 4,8")
    assert (points.x.tolist(), points.n_skipped) == ([1, 2, 3, 4], 1)


def test_a_wider_table_further_down_can_be_chosen():
    source = "x,y / 1,2 / 2,4 / 3,5 /  / a,b,c / 1,6,1 / 2,8,1 / 3,9,2"
    assert answers(source)[1]["2"] == ([1, 2, 3], [6, 8, 9])


def test_a_sheet_is_transposed_and_divided_too():
    across = workbook(["Plate 4"], ["conc", 1, 2, 3], ["abs", 0.25, 0.5, 0.75])
    assert answers(across)[1][True] == ([1, 2, 3], [0.25, 0.5, 0.75])
    stacked = workbook(["x", "y"], [1, 2], [2, 4], [], ["x", "y"], [1, 3], [2, 5])
    assert answers(stacked)[1]["2"] == ([1, 2], [3, 5])


def test_unquoted_thousands_among_rows_that_match_the_names():
    points = read("load,counts / 0,800 / 1,1,050 / 2,1,300 / 3,1,550")
    assert points.t.tolist() == [800, 1050, 1300, 1550] and "thousands" in said(points)


def test_a_time_stamp_before_each_line():
    source = "[10:15:01] adc:100,temp:20.5 / [10:15:02] adc:200,temp:25.5"
    assert pairs(read(source, x="adc", y="temp")) == ([100, 200], [20.5, 25.5])
    assert pairs(read("10:15:01 -> 100,5.5 / 10:15:02 -> 200,6", x=1, y=2)) == (
        [100, 200],
        [5.5, 6],
    )


@pytest.mark.parametrize(
    ("name", "cells", "origin", "x"),
    [
        ("t", "2021-3-4 6:0:0|2021-3-5 18:0:0", "2021-03-04", [0.25, 1.75]),
        ("t", "Dec-23|Jan-24|Feb-24", "2023-12-01", [0, 31, 62]),
        ("t", "30-Dec|2-Jan|5-Jan", "2001-12-30", [0, 3, 6]),
        ("t", "平成31年4月30日|令和元年5月1日|R1.5.3", "2019-04-30", [0, 1, 3]),
        ("t", "2024/4/1 午前 06:00|2024/4/1 午後 06:00", "2024-04-01", [0.25, 0.75]),
        ("t", "2024年4月1日(月) 6時00分|2024年4月2日 18時", "2024-04-01", [0.25, 1.75]),
        ("t", "午前 06:00|午後 06:00", None, [21600, 64800]),
        ("t", "6 AM|6:30 p.m.", None, [21600, 66600]),
        ("t", "58:30.0|59:30.5|00:30.0", None, [3510, 3570.5, 3630]),
        ("time (mm:ss)", "0:30|1:00|75:00", None, [30, 60, 4500]),
        ("t", "59:30|1:00:30", None, [3570, 3630]),
        ("time (hh:mm)", "0:30|1:00", None, [1800, 3600]),
        ("t", "0 days 02:00:00|1 days 00:00:01", None, [7200, 86401]),
        ("t", "30 s|2 min|1h 30m", None, [30, 120, 5400]),
        ("t", "23:59:58|23:59:57|00:00:01", None, [86398, 86397, 86401]),
        ("t", "23:59:59|00:00:00|23:59:59|00:00:01", None, [86399, 86400, 86399, 86401]),
        ("t", "00:10|00:00|23:50|23:40", None, [87000, 86400, 85800, 85200]),
        ("dilution", "1:10|1:40|1:160", None, [10, 40, 160]),
    ],
)
def test_dates_and_durations_as_people_type_them(name, cells, origin, x):
    rows = (f"{cell},{i},{i * i}" for i, cell in enumerate(cells.split("|")))
    points = read(" / ".join([f"{name},a,b", *rows]))
    assert (points.origin, points.x.tolist()) == (origin, x)


@pytest.mark.parametrize("name", ["time", "Time since start"])
@pytest.mark.parametrize("mark", "\t,;")
def test_the_blank_in_a_duration_divides_no_columns(name, mark):
    points = read(f"{name},y / 0h 15m,1.5 / 1h 30m,4.2 / 2h 45m,7.1".replace(",", mark))
    assert (points.x.tolist(), points.t.tolist()) == ([900, 5400, 9900], [1.5, 4.2, 7.1])


@pytest.mark.parametrize("code", ["-9999", "-999.9", "-99.99", "9999", "-32768", "65535", "-99"])
@pytest.mark.parametrize("at", [0, 2, 4])
def test_a_code_for_a_missing_value_is_skipped(code, at):
    points = read("t,temp / " + " / ".join(f"{i},{code if i == at else 20 + i}" for i in range(5)))
    assert (points.t - points.x).tolist() == [20] * 4 and points.n_skipped == 1


@pytest.mark.parametrize("values", ["1 10 100 999", "990 999 1005", "-900 -999 -950", "97 99.9 98"])
def test_nines_among_their_like_are_readings(values):
    assert read(" / ".join(f"{i},{v}" for i, v in enumerate(values.split()))).n_skipped == 0


@pytest.mark.parametrize(
    ("values", "is_cut"),
    [
        ("1.4800E-09 1.4900E-09 1.5000", True),
        ("1.4800E-09 1.4900E-09 1.5000E-0", True),
        ("1.4800E-09 1.4900E-09 1", True),
        ("1.48e-9 1.5e-9 1.512", True),
        ("1010 1020 1030 10", True),
        ("20.10 20.21 20.32 20.43 20.54 20.65 20.76 20.87 20.9", True),
        ("0.15 0.25 0.35 0.4", False),
        ("1e-3 1e-2 1e-1 1", False),
        ("40 20 10 5", False),
        ("1.4800E-09 1.4900E-09 1.5000E-09", False),
    ],
)
def test_a_last_line_cut_inside_its_last_cell(values, is_cut):
    source = "x,y / " + " / ".join(f"{i},{value}" for i, value in enumerate(values.split()))
    assert (read(source, end="").n_skipped, read(source).n_skipped) == (is_cut, 0)


@pytest.mark.parametrize(
    ("ending", "n_points", "n_skipped"),
    [
        ("Mean,2.5,25 / SD,1.29,12.9 / %RSD,51.6,51.6 / n,4,4", 4, 4),
        ("Mean,2.5,25 / LOD,0.3,7", 4, 2),
        ("Gemiddelde,2.5,25 / Afwijking,1.29,12.9", 4, 2),
        ("N,4,4", 4, 1),
        ("N,5,50", 5, 0),
        ("QC,5,50", 5, 0),
        ("e,5,50,,Mean,30 / f,6,60,,SD,18.7 / g,7,70,,n,7", 7, 0),
        ("e,5,50,Total,150", 5, 0),
    ],
)
def test_a_summary_is_a_row_whose_numbers_summarise(ending, n_points, n_skipped):
    points = read("id,x,y / a,1,10 / b,2,20 / c,3,30 / d,4,40 / " + ending)
    assert (points.t.tolist(), points.n_skipped) == ([*range(10, 10 * n_points + 1, 10)], n_skipped)


def test_a_row_that_is_only_named_like_a_summary_is_kept_and_named():
    points = read("id,x,y / a,1,10 / b,2,20 / c,3,30 / Total,4,41")
    assert len(points.x) == 4 and "does not summarise" in said(points)


def test_a_row_that_is_commented_out_is_counted():
    points = read("t,a,b / 1,2,3 / #2,3,4 / # a remark / 3,4,5 / 4,5,7", x="a", y="b")
    assert (points.x.tolist(), points.n_skipped) == ([2, 4, 5], 1)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Durée;Température", "cp1252"),
        ("Größe;Maß", "cp1252"),
        ("T (°C);µA", "cp1252"),
        ("時間;温度", "cp932"),
    ],
)
def test_accents_over_many_rows_of_digits(names, encoding):
    source = names + "\r\n" + "".join(f"{i};{i},5\r\n" for i in range(300))
    points = read(source.encode(encoding))
    assert f"{points.x_name};{points.y_name}" == names


@pytest.mark.parametrize(
    ("source", "n_skipped"),
    [
        (b"\x1b[0;32mI (31) boot: ready\x1b[0m\nx,y\n1,2\n2,4\n3,6\n", 1),
        (b"\0\0\xff\x01boot\nx,y\n1,2\n2,4\n3,6\n", 1),
        (b"x,y\n1,2\n\0\0\0\0boot\n2,4\n3,6\n", 1),
        (b"x,y\n1,2\n2,4\n3,6\n" + bytes(2_000_000), 0),
        (
            b"\x1b[1mx,y\x1b[0m\n"
            + b"".join(b"\x1b[32m%d,%d\x1b[0m\n" % (i, 2 * i) for i in (1, 2, 3)),
            0,
        ),
    ],
    ids=["colour", "noise", "restart", "padding", "all in colour"],
)
def test_text_with_control_characters_is_not_binary(source, n_skipped):
    points = read(source)
    assert (pairs(points), points.y_name, points.n_skipped) == (
        ([1, 2, 3], [2, 4, 6]),
        "y",
        n_skipped,
    )


def test_a_row_that_starts_like_compressed_data():
    assert pairs(read("f,x,y / x^2,1,2 / x^3,2,4", x="x", y="y")) == ([1, 2], [2, 4])


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("1 2", None),
        ("1_0", None),
        ("10²", None),
        ("–5", -5),
        ("1 234", 1234),
        ("１２", 12),
        ("5%", 0.05),
    ],
)
def test_one_grammar_for_files_and_boxes(cell, value):
    in_file = read(f"x;y / 1;1 / 2;2 / 3;3 / 4;4 / 5;{cell}").t.tolist()[4:]
    try:
        typed = [typed_number(cell)]
    except InputError:
        typed = []
    assert in_file == typed == ([] if value is None else [value])


def test_hidden_rows_start_excluded():
    table = read_table(workbook(["x", "y"], [1, 2], [2, 9], [3, 6], hidden=[3]))
    data, source = measurements(table, select_points(table), None)
    assert (data.t.tolist(), data.count_of(State.EXCLUDED)) == ([2, 6], 1)
    assert "start excluded (lines 3)" in str(source.notes[0])


def test_formulas_with_no_stored_value_are_named():
    with pytest.raises(Ambiguous, match="“y” holds formulas with no stored value"):
        read(workbook(["x", "y", "z"], [1, "=A2", 5], [2, "=A3", 7]))
    with pytest.raises(InputError, match="“y” holds formulas with no stored value"):
        read(workbook(["x", "y"], [1, "=A2"], [2, "=A3"]))
    assert "no stored value" in said(read(workbook(["x", "y"], [1, 2], [2, "=A3"], [3, 6])))


@pytest.mark.parametrize("gaps", [[0], [1], [0, 0, 0, 1, 3]])
def test_each_point_knows_its_line(gaps):
    chance, lines = random.Random(0), ["x,y"]
    for _ in range(300):
        lines += [""] * chance.choice(gaps)
        lines.append(f"{len(lines) + 1},{chance.random()}")
    table = read_table("\n".join(lines) + "\n")
    data, source = measurements(table, select_points(table), None)
    assert [source.line_of(row) for row in range(300)] == data.x.tolist()
    assert len(gaps) > 1 or len(source.line_runs) == 2
    assert source.line_of(300) is None


def test_ordinary_files_are_read_whole_and_never_asked_about():
    chance = random.Random(0)
    for _ in range(150):
        count, places = chance.randint(2, 25), chance.randint(0, 2)
        scale, separator = 10 ** chance.randint(1, 3), chance.choice([",", "\t", " ", ";"])
        rows = [[round(chance.uniform(0, scale), places) for _ in range(4)] for _ in range(count)]
        rows = [[k + 1, 100 * k + row[1], *row[2:]][: 2 + count % 3] for k, row in enumerate(rows)]
        lines = [["t", "a", "b", "c"][: len(rows[0])], *([f"{v:g}" for v in row] for row in rows)]
        points = read(" / ".join(map(separator.join, lines)), end=chance.choice(["", "\n"]))
        assert (len(points.x), points.columns, points.notes) == (count, (0, 1, None), ()), lines
