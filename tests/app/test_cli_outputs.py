"""Intervals, solutions and the diagnosis on the command line, and where its outputs may go."""

import csv
import io
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

from app.core.model import Model
from app.files.exports import FORMATS, coefficient_table, formula_text
from tests.app.exports.curves import analysed
from tests.app.test_cli import FOUR, fitted, run  # noqa: F401
from tests.app.test_cli_process import FIT, posix

# ruff: noqa: F811

T_95, T_90 = 4.302653, 2.919986  # Student's t for 2 degrees of freedom, from tables.
X = np.arange(40.0)
NOISE = np.random.default_rng(3).normal(0, 0.1, 40)
GAP = np.append(np.linspace(0, 1, 12), 4.0)
FAULTS = {
    "The curve swings between the points: near x =": (GAP, GAP + NOISE[:13], 6),
    "The residuals follow a pattern": (X, (X - 20) ** 2 / 50 + NOISE, 1),
    "Likely outlier: line 19.": (X, X + NOISE + 5 * (X == 17), 1),
}


def table(x, t):
    return "x,t\n" + "".join(f"{a},{b}\n" for a, b in zip(x, t, strict=True))


@pytest.mark.parametrize(("option", "factor"), [("", T_95), ("--level 0.9", T_90)])
def test_a_prediction_has_the_textbook_interval(fitted, option, factor):
    record = fitted(FOUR, f"--degree 1 --at 2 {option}")
    half = factor * np.sqrt(0.9 * (1 + 1 / 4 + 0.5**2 / 5))
    [found] = record["predictions"]
    assert [found["low"], found["high"]] == approx([2.9 - half, 2.9 + half], abs=1e-6)
    assert record["max_residual"] == approx(0.9) and record["solutions"] == []


def test_a_solution_has_fiellers_interval(fitted):
    t = 2 * X + 1 + NOISE
    (slope, level), sse, *_ = np.polyfit(X - X.mean(), t, 1, full=True)
    k2, gap = 2.024394**2 * sse[0] / 38, 30 - level  # Student's t for 38 degrees of freedom.
    quadratic = [slope**2 - k2 / X.var() / 40, -2 * slope * gap, gap**2 - k2 * (1 + 1 / 40)]
    low, high = np.sort(np.roots(quadratic)) + X.mean()
    record = fitted(table(X, t), "--degree 1 --solve 30 --solve -5")
    expected = {"y": 30, "x": X.mean() + gap / slope, "low": low, "high": high}
    assert record["solutions"] == [approx(expected, rel=1e-7)]
    assert "No x within the data is found for y = -5." in record["notes"]


def test_ridge_gives_every_solution_and_no_interval(fitted):
    options = "--method ridge --lambda 1e-9 --degree 2 --solve 25 --at 3"
    record = fitted(table(X, (X - 20) ** 2), options)
    assert [each["x"] for each in record["solutions"]] == approx([15, 25])
    assert {each["low"] for each in record["solutions"] + record["predictions"]} == {None}


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_gives_the_numbers_of_the_json(run, fitted, format):
    data, options = table(X, X + NOISE), "--degree 1 --at 7 --solve 9 --level 0.8"
    record, done = fitted(data, options), run(f"fit - {options} --format {format}", data)
    numbers = [record["solutions"][0][key] for key in ("x", "low", "high")]
    if listing := FORMATS[format].target.lists_coefficients:
        numbers += [record["predictions"][0][key] for key in ("mean", "low", "high")]
    assert all(repr(number) in (done.out if listing else done.err) for number in numbers)


def test_solve_needs_a_number(run):
    done = run("fit - --solve many", FOUR)
    assert done.status == 2 and "--solve needs a finite number" in done.err


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("words", FAULTS)
def test_the_diagnosis_is_on_stderr_and_in_every_format(run, words, format):
    x, t, degree = FAULTS[words]
    done = run(f"fit - --degree {degree} --format {format}", table(10 * x, t))
    assert done.err.count(words) == 1 and words in done.out
    assert ("Checked" in done.out + done.err) == ("swings" not in words)


def test_the_diagnosis_is_data_in_the_json(fitted):
    swing, pattern, outlier = (
        fitted(table(x, t), f"--degree {degree}")["diagnosis"] for x, t, degree in FAULTS.values()
    )
    assert swing["swing"]["between"] == [1, 4]
    assert pattern == {"pattern": True, "swing": None, "outliers": [], "growth": None}
    assert outlier["outliers"] == [{"line": 19, "x": 17, "y": approx(22 + NOISE[17])}]


def test_the_copied_equation_and_table_carry_the_diagnosis():
    analysis = analysed(GAP, GAP + NOISE[:13], Model(degree=6))
    assert "  # The curve swings" in formula_text(analysis)
    assert coefficient_table(analysis).splitlines()[7].startswith("# The curve swings")


def test_the_battery_is_not_an_all_clear(run, shared_data):
    done = run(["fit", shared_data / "battery.csv", "--degree", 10, "--format", "c-float"])
    assert "it reaches 219" in done.out and "it reaches 219" in done.err
    assert "Checked" not in done.out + done.err


@posix
@pytest.mark.parametrize(
    "options",
    [
        "--report d",
        "--report d.pdf",
        "--report ./sub/../d.html",
        "--report ./absent/../d.pdf",
        "--report soft",
        "--report hard",
        "-o hard.pdf",
        "-o r.html --report r",
        "-o sub/../r.pdf --report r.html",
        "--report .",
    ],
)
def test_no_output_takes_the_place_of_the_input_or_of_another(run, options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sub").mkdir()
    (data := tmp_path / "d.html").write_text(FOUR)
    (tmp_path / "soft.pdf").symlink_to(data)
    (tmp_path / "hard.pdf").hardlink_to(data)
    before = set(tmp_path.iterdir())
    done = run(f"fit d.html {options}")
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert data.read_text() == FOUR and set(tmp_path.iterdir()) == before


def test_redirected_streams_count_as_files(tmp_path):
    (data := tmp_path / "d.csv").write_text(FOUR)
    with data.open() as stream:
        assert subprocess.run([*FIT, "-o", data], stdin=stream, capture_output=True).returncode == 2
    with (tmp_path / "r.html").open("w") as stream:
        command = [*FIT, "--report", tmp_path / "r"]
        done = subprocess.run(command, input=FOUR.encode(), stdout=stream, stderr=subprocess.PIPE)
    assert done.returncode == 2 and b"Two outputs" in done.stderr and data.read_text() == FOUR


def test_saved_csv_has_a_byte_order_mark_and_stdout_has_none(run, tmp_path):
    out = run("fit - --format csv", FOUR).out
    run(["fit", "-", "--format", "csv", "-o", tmp_path / "a.csv"], FOUR)
    assert out.startswith("name,") and (tmp_path / "a.csv").read_text("utf-8") == "\ufeff" + out


def test_rows_stay_whole_on_a_narrow_stdout():
    names = "“a”; b,“温度”\n".replace(",", "\t").replace(";", ",")
    command, env = [*FIT, "--format", "csv"], os.environ | {"PYTHONIOENCODING": "cp1252"}
    data = (names + "0\t1\n1\t3\n2\t2\n3\t4\n4\t\n").encode()
    out = subprocess.run(command, input=data, capture_output=True, env=env, check=True).stdout
    rows = list(csv.reader(io.StringIO(out.decode("ascii")), strict=True))
    assert {len(row) for row in rows} == {4} and ["x_column", "", "", "'a', b"] in rows


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_report_on_a_file_whose_name_is_not_utf_8(tmp_path):
    (data := tmp_path / os.fsdecode(b"caf\xe9.csv")).write_text(FOUR)
    command = [*FIT[:3], data, "--report", data.with_suffix(""), "--format", "json"]
    done = subprocess.run(command, capture_output=True)
    assert done.returncode == 0 and json.loads(done.stdout)["n_points"] == 4
    assert "caf\ufffd.csv" in data.with_suffix(".html").read_text("utf-8")
