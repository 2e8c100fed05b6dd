"""Files as they are really saved give the same points as a clean one."""

import csv

import numpy as np
import pytest

from app.files.tables import ReadOptions, read_table, select_points
from solver.messages import InputError

X, T = [1.0, 2.5, 3.0, 4.0], [-0.25, 1234.5, 0.0012, 7.0]
ROWS = "1,-0.25\n2.5,1234.5\n3,0.0012\n4,7\n"
ALIGNED = "  1    -0.25\n  2.5  1234.5\n  3\t0.0012\n  4    7  \n"
UNNAMED = ("Column 1", "Column 2")

LAYOUTS = {
    "no header": (ROWS, UNNAMED),
    "no last line end": ("x,y\n" + ROWS.strip(), ("x", "y")),
    "title only": ("Calibration of probe 7\n" + ROWS, UNNAMED),
    "title": ("Run 5,\n,\nx,y\n" + ROWS + ",\n,\n", ("x", "y")),
    "units": ("Operator,Bob\nt,U\ns,mV\n" + ROWS, ("t (s)", "U (mV)")),
    "one unit": ("n,U\n,[V]\n" + ROWS, ("n", "U (V)")),
    "settings": ("Gain,3\n" * 80 + "Operator,Bob\nx,y\n" + ROWS, ("x", "y")),
    "settings in words": ("Step 3 = 0.5 V\n" * 80 + "x,y\n" + ROWS, ("x", "y")),
    "settings in a table": ("Channel,3,0.5\n" * 80 + "x,y\n" + ROWS, ("x", "y")),
    "long preamble": ("A remark\n" * 1000 + "\nx,y\n\n" + ROWS, ("x", "y")),
    "unclosed quote": ('"Probe 5\nx,y\n' + ROWS, ("x", "y")),
    "name on two lines": ('"Time\n(s)",y\n' + ROWS, ("Time (s)", "y")),
    "number as a name": ("nm,2020\n" + ROWS, ("nm", "2020")),
    "repeated names": ("v,v\n" + ROWS, ("v", "v 2")),
    "comments": ("# 10 20\n# x  y\n" + ALIGNED + "# end\n", ("x", "y")),
    "aligned units": ("Time (s) U (V)\n-------- -----\n" + ALIGNED, ("Time (s)", "U (V)")),
    "aligned phrases": (
        "Elapsed time   Cell voltage\n" + ALIGNED,
        ("Elapsed time", "Cell voltage"),
    ),
    "semicolons": ("x;y;\n1;-0,25;\n2,5;1.234,5;\n3;1,2E-003;\n4;7;\n", ("x", "y")),
    "tabs": ("x\ty\n1\t−0,25\n2,5\t1\u202f234,5\n3\t0,0012\n4\t+7\n", ("x", "y")),
    "blanks and commas": ("1 -0,25\n2,5 1234,5\n3 0,0012\n4 7\n", UNNAMED),
    "Excel's hint": ("sep=|\nx|y\n" + ROWS.replace(",", "|"), ("x", "y")),
    "as displayed": ('x,y\n1,(0.25)\n2.5,"$1,234.50"\n3,0.12%\n4,0.7D1\n', ("x", "y")),
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(layout, line_end):
    text, names = LAYOUTS[layout]
    points = select_points(read_table(text.replace("\n", line_end)))
    assert (points.x.tolist(), points.t.tolist(), points.n_skipped) == (X, T, 0)
    assert (points.x_name, points.y_name) == names


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "σ²"),
        ("utf-8-sig", "Température"),
        ("utf-16", "温度"),
        ("utf-16-le", "Température"),
        ("utf-16-be", "Température"),
        ("cp932", "平均気温"),
        ("cp1252", "Température °C"),
    ],
)
def test_encodings(encoding, name):
    points = select_points(read_table(f"{name},y\n{ROWS}".encode(encoding)))
    assert (points.x_name, points.t.tolist()) == (name, T)


def test_a_given_encoding_is_used():
    table = read_table(f"Время,y\n{ROWS}".encode("cp1251"), ReadOptions(encoding="cp1251"))
    assert table.columns[0].name == "Время"


def test_japanese_excel():
    text = (
        "ダウンロードした時刻：2022/10/23 12:00:00\n\n,東京,東京,東京\n"
        "年月日,平均気温(℃),平均気温(℃),平均気温(℃)\n,,,\n,,品質情報,均質番号\n"
        "2022/10/20,14.9,8,1\n2022/10/21,,8,1\n2022/10/22,18.5,,\n2022/10/23,19.5,8,1\n"
    )
    table = read_table(text.encode("cp932"))
    points = select_points(table)
    assert table.columns[2].name == "平均気温(℃) (品質情報)"
    assert (points.x_name, points.origin, points.n_skipped) == ("年月日", "2022-10-20", 1)
    assert (points.x.tolist(), points.t.tolist()) == ([0, 2, 3], [14.9, 18.5, 19.5])


@pytest.mark.parametrize(
    ("text", "x"), [("1,5", [1]), ("1 5\n3 9", [1, 3]), ("x;y\n1,5;5", [1.5]), ("x,y\n1,5", [1])]
)
def test_tiny_tables(text, x):
    assert select_points(read_table(text)).x.tolist() == x


@pytest.mark.parametrize("text", ["1.5\n2.5\n", "mass\n1\n2\n", "a,b\nred,1\nblue,2\n"])
def test_a_single_column_is_fitted_against_the_row_number(text):
    points = select_points(read_table(text))
    assert points.x.tolist() == [1, 2] and points.x_name == "{row}"
    with pytest.raises(InputError, match="Only one column of numbers"):
        select_points(read_table(text), x=points.columns[1])


def test_nist_files(shared_data):
    paths = list((shared_data / "nist").glob("*.dat"))
    assert paths
    for path in paths:
        points = select_points(read_table(path), "x", "y")
        assert np.array_equal(np.c_[points.t, points.x], np.loadtxt(path, skiprows=60)), path
        assert points.notes == ()


@pytest.mark.parametrize(
    ("name", "encoding", "separator", "above", "y", "y_name"),
    [
        ("curvefitting.txt", "ascii", " ", 0, 1, "Column 2"),
        ("adc_calibration.csv", "ascii", ",", 1, 1, "temp"),
        ("real/ntc_thermistor_noheader.csv", "ascii", ",", 0, 2, "Column 3"),
        ("real/co2_monthly_dates.csv", "ascii", ",", 1, 2, "Average"),
        ("real/chi660e_preamble.txt", "ascii", ",", 18, 2, 'Z"/ohm'),
        ("real/visionlite_utf16_tab.csv", "utf-16", "\t", 1, 2, "Result"),
    ],
)
def test_real_files(shared_data, name, encoding, separator, above, y, y_name):
    lines = (shared_data / name).read_text(encoding).splitlines()[above:]
    expected = [float(row[y]) for row in csv.reader(lines, delimiter=separator) if row]
    points = select_points(read_table(shared_data / name), y=y)
    notes = ["6 names head 7 columns, and are counted from the left."] * ("co2" in name)
    assert (points.t.tolist(), points.y_name, [*map(str, points.notes)]) == (
        expected,
        y_name,
        notes,
    )
