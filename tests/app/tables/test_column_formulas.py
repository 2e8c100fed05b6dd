"""x, y and σ as formulas of columns."""

import json
import math
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from app.files.tables import read_table, select_points
from solver import InputError

TABLE = "ppm,T,s\n0,20,0.5\n10,30,0.25\n\n# a remark\n100,,1\n1000,50,2\n"


def chosen(text, *columns):
    return select_points(read_table(text), *columns)


def said(points):
    return " ".join(map(str, points.notes))


def test_undefined_rows_are_skipped_and_counted_by_line():
    points = chosen(TABLE, "log10({ppm})", "1/({2}+273.15)")
    assert points.x.tolist() == [1, 3] and points.t.tolist() == [1 / 303.15, 1 / 323.15]
    assert points.n_skipped == 2 and [*points.lines] == [3, 7]
    assert "log10({ppm}) is undefined (line 2)" in said(points)
    assert "in terms of y = 1/({2}+273.15)" in said(points)


def test_row_counts_skipped_rows_but_not_blanks_or_comments():
    assert chosen(TABLE, "{row}", "T").x.tolist() == [1, 2, 4]
    assert chosen("v\n5\nNaN\n7\n").x.tolist() == [1, 3]


def test_an_exact_name_wins():
    text = "row,2*{row},y\n7,1,3\n9,5,4\n"
    assert chosen(text, "2*{row}", "y").x.tolist() == [1, 5]
    assert chosen(text, "3*{row}", "y").x.tolist() == [21, 27]
    assert chosen("row\n7\n9\n").x.tolist() == [1, 2]


@pytest.mark.parametrize(
    ("given", "columns"),
    [
        (("2*{1}", None), ("2*{1}", 1)),
        (("2*{2}", None), ("2*{2}", 0)),
        ((None, "{2}/{1}"), (0, "{2}/{1}")),
        (("row", None), ("{row}", 0)),
        (("{T}", "{1}"), (1, 0)),
    ],
)
def test_the_other_column_has_a_default(given, columns):
    assert chosen(TABLE, *given).columns[:2] == columns


def test_one_column_keeps_its_total_out_and_an_unreadable_neighbour_is_named():
    assert chosen("who,n\nred,1\nblue,2\ngreen,4\nTotal,7\n").t.tolist() == [1, 2, 4]
    with pytest.raises(InputError, match="900 mV"):
        chosen("U,I\n900 mV,1\n1.1 V,2\n1200 mV,3\n1.4 V,4\n")


@pytest.mark.parametrize(
    ("formula", "slope"),
    [
        ("-1000*{T}", lambda t: 1000 + 0 * t),
        ("log10({T})", lambda t: 1 / t / math.log(10)),
        ("{T}*{2}", lambda t: 2 * t),
    ],
)
def test_sigma_is_carried_through_the_formula(formula, slope):
    points = chosen(TABLE, "ppm", formula, "s")
    assert points.sigma == pytest.approx([0.5, 0.25, 2] * slope(np.array([20, 30, 50])), rel=1e-14)
    assert "carried through" in said(points)


def test_sigma_is_refused_for_several_columns_unless_it_is_a_formula():
    with pytest.raises(InputError, match=r"Give σ as a formula.*\{3\}"):
        chosen(TABLE, "ppm", "{T}-{ppm}", "s")
    assert chosen(TABLE, "ppm", "{T}-{ppm}", "{3}").sigma.tolist() == [0.5, 0.25, 2]
    assert [*chosen(TABLE, "ppm", "({T}-30)^2", "s").lines] == [2, 7]


def test_dates_in_one_formula_share_their_origin():
    text = "from,to,y\n2024-01-01,2024-03-01,1\n2024-01-05,2024-03-02,2\n"
    points = chosen(text, "{to}-{from}", "y")
    assert points.x.tolist() == [60, 57] and points.origin is None


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ("log10(ppm)", "T", r"in braces, as in \{ppm\}"),
        ("2*{mass}", "T", "no column “mass”"),
        ("mass", "T", "no column “mass”"),
        ("log({1}", "T", "never closed"),
        ("2*{1", "T", "never closed"),
        ("sqrt(-1-{1})", "T", "No row gives a point"),
        ("{row}", "{row}^2", "must use a column"),
    ],
)
def test_mistakes_are_named(x, y, cause):
    with pytest.raises(InputError, match=cause):
        chosen(TABLE, x, y)


def test_the_command_line_fits_and_predicts_in_the_formulas_values():
    options = [
        "--x",
        "log10({1})",
        "--y",
        "2*{2}",
        "--degree",
        "1",
        "--at",
        "4",
        "--format",
        "json",
    ]
    main = Path(__file__).parents[3] / "main.py"
    ended = subprocess.run(
        [sys.executable, main, "fit", "-", *options],
        input=b"0,9\n1,1\n10,2\n100,3\n",
        capture_output=True,
    )
    fit = json.loads(ended.stdout)
    assert fit["coefficients"] == pytest.approx([2, 2]) and fit["n_skipped"] == 1
    assert fit["predictions"][0]["mean"] == pytest.approx(10)
    assert b"x = log10({1})" in ended.stderr
