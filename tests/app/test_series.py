"""Several series from the command line: how they are found, fitted and written."""

# ruff: noqa: F811

import csv
import io
import json
import random
import re
import shlex
import subprocess
import zipfile

import numpy as np
import pytest
from pytest import approx

from app.core.analysis import analyse_all
from app.core.document import Document
from app.core.editing.series import Wanted
from app.files.exports.batch import function_names
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.files.tables import ReadOptions
from app.files.tables.series import open_tables, read_series
from solver import InputError
from solver.data.columns import State
from tests.app.exports.runners import tool
from tests.app.test_cli import fitted, run  # noqa: F401
from tests.batches import DECAY, X, as_text, decays, wide_rows, workbook

LINE = "--degree 1"
WIDE = "x,a,b,c\n1,2,3,5\n2,4,6,10\n3,6,9,15\n"
REPLICATES = "x,a,b,Mean OD,CV %\n1,2,3,2.5,28.3\n2,4,6,5,28.2\n3,6,9,7.5,28.1\n"
LONG = "sensor,x,y\nA,1,2\nB,1,3\nA,2,4\nB,2,6\nA,3,6\nB,3,9\n"
ONE, TWO = "1,2\n2,4\n3,6\n", "1,3\n2,6\n3,9\n"


def slopes(result):
    return {
        each["name"]: each["coefficients"] and round(each["coefficients"][1], 9)
        for each in result["series"]
    }


@pytest.mark.parametrize(
    ("table", "options", "expected"),
    [
        (WIDE, "--y a --y 4", {"a": 2, "c": 5}),
        (WIDE, "--y all", {"a": 2, "b": 3, "c": 5}),
        (WIDE, "--y a --y a --y '2*{b}'", {"a": 2, "2*{b}": 6}),
        ("a,b,x\n2,3,1\n4,6,2\n6,9,3\n", "--y a --y b", {"a": 2, "b": 3}),
        ("x,a,a_err,b\n1,2,.1,3\n2,4,.2,6\n3,6,.1,9\n", "--y all", {"a": 2, "b": 3}),
        ("x,a,b\n1,2,3\n2,4,\n3,6,9\n4,,12\n", "--y a --y b", {"a": 2, "b": 3}),
        (REPLICATES, "--y all", {"a": 2, "b": 3}),
        ("x,Mean,a,b\n1,2.5,2,3\n2,5,4,6\n3,7.5,6,9\n", "--y all", {"a": 2, "b": 3}),
        (WIDE.replace("c", "Wind_Avg"), "--y all", {"a": 2, "b": 3, "Wind_Avg": 5}),
        ("x,mean a,mean b\n1,2,3\n2,4,6\n3,6,9\n", "--y all", {"mean a": 2, "mean b": 3}),
        (LONG, "--by sensor", {"A": 2, "B": 3}),
        (LONG.replace("A", "25").replace("B", "50"), "--by 1", {"25": 2, "50": 3}),
        ("s,x,y\nA,1,2\n,2,4\n,3,6\nB,1,3\n,2,6\n,3,9\n", "--by s", {"A": 2, "B": 3}),
        (LONG + ",1,5\n,2,10\n", "--by sensor", {"A": 2, "B": 3, "(no label)": 5}),
        (LONG + "C,1,\nC,2,\n", "--by sensor", {"A": 2, "B": 3, "C": None}),
        (f"Run 1\nx,y\n{ONE}\nRun 2\nx,y\n{TWO}", "", {"Run 1": 2, "Run 2": 3}),
        (f"x,y\n{ONE}x,y\n{TWO}", "", {"run 1": 2, "run 2": 3}),
        (f"x,y\n{ONE}\n{TWO}\n\n{ONE}", "", {"run 1": 2, "run 2": 3, "run 3": 2}),
        (f"{ONE}\n{TWO}".replace(",", " "), "", {"run 1": 2, "run 2": 3}),
        ("x,y\n3,6\n2,4\n1,2\n\n3,9\n2,6\n1,3\n", "", {"run 1": 2, "run 2": 3}),
        ("s,x,y\nA,1,2\nA,2,4\nA,3,6\n\nB,1,3\nB,2,6\nB,3,9\n", "--by s", {"A": 2, "B": 3}),
        (
            f"{WIDE}\n1,1,7,0\n2,2,14,0\n3,3,21,0\n",
            "--y a --y b",
            {"run 1 a": 2, "run 1 b": 3, "run 2 a": 1, "run 2 b": 7},
        ),
    ],
)
def test_series_are_found(fitted, table, options, expected):
    assert slopes(fitted(table, f"{options} {LINE}")) == expected


@pytest.mark.parametrize(
    "xs",
    [
        "1 2 3 _ 4 5 6",
        "1 2 3 4 _ 3 2 1",  # There and back.
        "5 _ 9 _ 1 _ 7 _ 2 _ 8 _ 3",
        "9 9 9 _ 5 5 5 _ 1 1 1",
        "1 1 1 _ 5 5 5 _ 2 2 2",
        "4 9 2 7 _ 1 8 3",
    ],
)
def test_a_blank_line_alone_divides_nothing(fitted, xs):
    rows = ["" if x == "_" else f"{x},{2 * int(x)}" for x in xs.split()]
    assert fitted("\n".join(["x,y", *rows, ""]), LINE)["n_points"] == len([*filter(None, rows)])


def test_each_series_is_fitted_as_it_would_be_alone(fitted):
    table = as_text(wide_rows(3))
    for options in ("--degree auto", f"--model '{DECAY}' --at 2 --solve 1", "--method ridge"):
        for each in fitted(table, f"--y all {options}")["series"]:
            alone = fitted(table, f"--y {each['name']} {options}")
            for key in ("parameters", "predictions", "solutions", "degree", "lambda", "options"):
                assert each[key] == alone[key]


def test_each_y_may_have_its_own_sigma(fitted, run):
    table = "x,a,sa,b,sb\n0,1,1,1,2\n1,2,1,2,2\n2,4,1,4,2\n"
    a, b = fitted(table, f"--y a --sigma sa --y b --sigma sb {LINE}")["series"]
    assert [a["std_errors"][1], b["std_errors"][1]] == approx([0.5**0.5, 2**0.5])
    assert "one σ for all" in run("fit - --y a --y b --y x --sigma sa --sigma sb", table).err


def test_files_and_sheets_are_series(run, tmp_path):
    texts = {"left": f"x,y\n{ONE}", "right": "y,x\n3,1\n6,2\n9,3\n", "bare": ONE, "empty": ""}
    for name, text in texts.items():
        (tmp_path / f"{name}.csv").write_text(text)
    files = [tmp_path / f"{name}.csv" for name in texts]
    done = run(["fit", files[0], "--degree", 1, *files[1:], "--format", "json"])
    assert slopes(json.loads(done.out)) == {"left": 2, "right": 3, "bare": 2, "empty": None}
    assert "empty: Left out. There is nothing to read" in done.err
    assert run(["fit", files[0], tmp_path / "mistyped.csv"]).status == 1
    assert "holds the data" in run(["fit", *files, "--pool", "-o", files[1]]).err
    book = workbook(
        tmp_path / "b.xlsx",
        {f"U{k}": [["x", "y"], *([x, k * x] for x in range(4))] for k in (2, 7)},
    )
    done = run(["fit", book, "--each-sheet", "--degree", 1, "--format", "json"])
    assert slopes(json.loads(done.out)) == {"U2": 2, "U7": 7}


def test_dates_count_from_one_day(fitted):
    runs = ("".join(f"2024-01-0{k + 1},{k}\n" for k in days) for days in ((2, 3, 4), (0, 1, 2)))
    table = "day,y\n" + "\n".join(runs)
    for each in fitted(table, LINE)["series"]:
        assert each["date_origin"] == "2024-01-01" and each["coefficients"] == approx(
            [0, 1], abs=1e-12
        )


def test_pooling_is_one_fit_to_all_the_points(fitted):
    table = as_text(wide_rows(3))
    result = fitted(table, "--y all --pool --degree 2")
    w, covariance = np.polyfit(np.tile(X, 3), decays(3).T.ravel(), 2, cov=True)
    assert result["coefficients"] == approx(w[::-1], rel=1e-10)
    assert result["std_errors"] == approx(np.sqrt(np.diag(covariance))[::-1], rel=1e-9)
    assert fitted(table, shlex.join(result["options"]))["coefficients"] == result["coefficients"]


def test_a_failed_series_has_every_key_and_stops_no_other(fitted, run):
    table = "x,a,dead\n" + "".join(f"{x},{np.exp(-x)},\n" for x in range(6))
    good, dead = fitted(table, f"--y a --y dead --model '{DECAY}'")["series"]
    assert good.keys() == dead.keys() and good["error"] is None and dead["parameters"] is None
    assert "dead" in dead["error"]
    assert run("fit - --y a --y dead --model 'log(-x-1-p^2)'", table).status == 1
    assert "no column “b”" in run("fit - --y a --y b", table).err


def test_too_many_labels_are_refused(run):
    table = "id,x,y\n" + "".join(f"k{k},{k},{k}\n" for k in range(1100))
    assert "more than 1000 different labels" in run("fit - --by id", table).err


def test_a_workbook_goes_to_one_table_with_one_command(run, tmp_path):
    from scipy.optimize import curve_fit

    book, out = workbook(tmp_path / "b.xlsx", {"all": wide_rows(8)}), tmp_path / "table.csv"
    assert (
        run(
            ["fit", book, "--y", "all", "--model", DECAY, "--format", "csv", "--at", 1, "-o", out]
        ).status
        == 0
    )
    rows = [*csv.DictReader(io.StringIO(out.read_text("utf-8-sig")))]
    assert [row["series"] for row in rows] == [f"S{k}" for k in range(1, 9)]
    for row, y in zip(rows, decays(8).T, strict=True):
        (a, tau, c), cov = curve_fit(lambda x, a, tau, c: a * np.exp(-x / tau) + c, X, y, (4, 2, 0))
        assert float(row["tau"]) == approx(tau, rel=1e-6)
        assert float(row["tau_std_error"]) == approx(cov[1, 1] ** 0.5, rel=1e-4)
        assert float(row["prediction (x = 1)"]) == approx(a * np.exp(-1 / tau) + c, rel=1e-6)


NAMES = ["a", "a sign", "A", "温度", "=1+1", "*/ b /*", "c??/", "dead"]
ODD = as_text([["x", *NAMES], *([x, *(k * x + 1 for k in range(7)), ""] for x in range(-20, 21))])
EVERY = [word for name in NAMES for word in ("--y", name)]


@pytest.mark.parametrize(
    ("format", "kind"), [("c", "double"), ("c-float", "float"), ("c-int", "int32_t")]
)
def test_c_is_one_file_with_a_function_for_each(run, tmp_path, format, kind):
    options = ["--model", "p*sign(x)*abs(x)+q", "--tolerance", 1, "--scale", 1, "--format", format]
    done = run(["fit", "-", *EVERY, *options], ODD)
    names = re.findall(rf"^{kind} (\w+)\(", done.out, re.M)
    assert len(names) == 7 and "dead: Left out" in done.out
    calls = "".join(f'printf("%g ", (double){name}(10));' for name in names)
    (tmp_path / "a.c").write_text(
        f"{done.out}#include <stdio.h>\nint main(void) {{ {calls} return 0; }}\n"
    )
    flags = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    subprocess.run([tool("gcc"), *flags, "a.c", "-lm"], cwd=tmp_path, check=True)
    printed = subprocess.check_output(tmp_path / "a.out").split()
    assert [*map(float, printed)] == approx(
        [10 * k + 1 for k in range(7)], abs=1 if "int" in kind else 1e-5
    )


def test_the_other_formats_hold_every_series_and_names_stay_text(run):
    def written(format):
        return run(["fit", "-", *EVERY, "--degree", 1, "--format", format], ODD).out

    exec(written("python"), scope := {})  # noqa: S102
    assert [f(10) for name, f in scope.items() if name.startswith("curve")] == approx(
        [10 * k + 1 for k in range(7)]
    )
    assert written("latex").count(r"\begin{align*}") == 7
    names, formulas = (line.split("\t") for line in written("excel").splitlines())
    assert (
        names[5] == "'=1+1"
        and [cell[:1] for cell in formulas[:-1]] == ["", *"======="]
        and "Left out" in formulas[-1]
    )
    rows = [*csv.reader(io.StringIO(written("csv")))]
    assert rows[5][0] == "'=1+1" and len({*map(len, rows)}) == 1
    assert all(re.search(rf"^{re.escape(name)} +\d", written("text"), re.M) for name in NAMES[-2:])


def test_function_names_never_clash():
    assert function_names(["Left", "Façade 2"], "curve") == ["curve_left", "curve_facade_2"]
    rng = random.Random(0)
    for _ in range(300):
        parts = ["a", "A", " ", "_", "1", "sign", "é", "温", "n1", "x" * 40]
        names = [
            "".join(rng.choices(parts, k=rng.randint(1, 3))) for _ in range(rng.randint(2, 12))
        ]
        functions = function_names(names, "curve")
        assert all(re.fullmatch("[a-z][a-z0-9_]{0,62}", each) for each in functions)
        assert len({each[:31] for each in functions}) == len(names)
        assert not {f"{each}_sign" for each in functions} & {*functions}


def test_a_project_holds_every_series(tmp_path, fitted):
    found = read_series(open_tables([LONG], ReadOptions()), Wanted(by="sensor"))
    second = found.series[1]
    edited = type(second)(second.data.with_state(np.array([1]), State.EXCLUDED), second.source)
    document = Document(second.data, split=found.split).with_series([found.series[0], edited], 1)
    fits = tuple(each.as_saved for each in analyse_all(document))
    project.save(Project(document, View(), fits=fits), path := tmp_path / "p.curvewise")
    assert {"x", "t", "state", "2/x"} < {*zipfile.ZipFile(path).namelist()}
    opened = project.load(path).document
    assert (opened.focus, opened.split) == (1, document.split)
    assert [(each.series_name, each.data.t.tolist()) for each in opened.each()] == [
        ("A", [2, 4, 6]),
        ("B", [3, 9]),
    ]
    assert [each.standing_fit.parameters for each in opened.each()] == [f.parameters for f in fits]
    assert slopes(fitted(path, LINE)) == {"A": 2, "B": 3}
    assert fitted(path, "--pool")["n_points"] == 5


def test_a_column_of_means_is_not_pooled_with_its_replicates(fitted):
    found = fitted(REPLICATES, f"--y all --pool {LINE}")
    _, covariance = np.polyfit([1, 2, 3] * 2, [2, 4, 6, 3, 6, 9], 1, cov=True)
    assert found["std_errors"] == approx(np.sqrt(np.diag(covariance))[::-1])
    assert "Not used: “Mean OD”, “CV %”" in " ".join(found["notes"])


@pytest.mark.parametrize("sigmas", [("c", None), (None, "c")])
def test_series_are_pooled_only_if_all_or_none_have_sigma(sigmas):
    opened = open_tables([WIDE], ReadOptions(), "wide", each_sheet=False)
    with pytest.raises(InputError, match="σ column cannot be pooled"):
        read_series(opened, Wanted("x", ("a", "b"), sigmas, pool=True))
