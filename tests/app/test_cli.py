"""The command line, called as `main` with the words that a user would type."""

import io
import json
import re
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from app.cli import main
from app.core.document import Document
from app.core.model import Model
from app.files.exports import FORMATS
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.ui.shell import launch
from solver import Dataset
from tests.app.exports.runners import run_c, run_python
from tests.oracle import digits

SENSOR = Path(__file__).parents[2] / "resources" / "examples" / "sensor.csv"
FOUR = "0,1,.1\n1,3,.1\n2,2,.1\n3,4,.1\n"
THREE = "-1,9\n0,10\n1,11\n"
STAMPS = "".join(f"{1700000000 + 60 * k},{k * k + 1}\n" for k in range(5))
DATES = "day,level\n2024-01-01,1\n2024-01-02,3\n2024-01-04,7\n"


@pytest.fixture
def run(capsys, monkeypatch):
    def call(words, table=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(table.encode())))
        status = main(shlex.split(words) if isinstance(words, str) else list(map(str, words)))
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return call


@pytest.fixture
def fitted(run):
    def call(source, options=""):
        file, table = (source, "") if isinstance(source, Path) else ("-", source)
        done = run(["fit", file, "--format", "json", *shlex.split(options)], table)
        assert done.status == 0, done.err
        return json.loads(done.out, parse_constant=pytest.fail)

    return call


@pytest.mark.parametrize(
    ("table", "options", "expected"),
    [
        ("10,21\n20,41\n30,61", "--degree 1", {"coefficients": [1, 2]}),
        ("100,10\n200,20\n300,40\n400,80", "", {"coefficients": [0, 2 / 15, -5e-4, 1 / 600000]}),
        ("0,2\n1e4,3\n2e4,6\n3e4,11", "--degree 2", {"coefficients": [2, 0, 1e-8]}),
        (FOUR, "--degree 1", {"std_errors": np.sqrt([0.63, 0.18]), "chi_squared": None}),
        (FOUR, "--degree 1 --sigma 3", {"std_errors": np.sqrt([0.007, 0.002]), "chi_squared": 180}),
        (FOUR, "--degree 1 --sigma 3 --relative-sigma", {"std_errors": np.sqrt([0.63, 0.18])}),
        (
            "0,1\n1,3\n2,\n3,7\nNaN,8\n4,9",
            "--degree 1",
            {"coefficients": [1, 2], "n_points": 4, "n_skipped": 2},
        ),
        ("1,5\n3,9", "--degree 1", {"coefficients": [3, 2], "std_errors": None}),
        ("1,1\n1,3\n2,4\n2,6", "--degree 1", {"coefficients": [-1, 3]}),
        (
            "1,11\n2,12\n3,13",
            "--degree 1 --no-intercept",
            {"coefficients": [0, 37 / 7], "r_squared": 0.901251},
        ),
        (THREE, "--degree 1 --method ridge --lambda 2", {"coefficients": [6, 0.5]}),
        (
            THREE,
            "--degree 1 --method ridge --lambda 2 --free-intercept",
            {"coefficients": [10, 0.5]},
        ),
        (THREE, "--degree 1 --method map --alpha 2 --beta 4", {"coefficients": [60 / 7, 0.8]}),
        (
            "0,1\n1,3",
            "--degree 0 --method bayes --alpha 1 --beta 1",
            {"log_evidence": -4.720516544},
        ),
        ("x;y\n1;0,250\n2;1,500\n3;2,750", "--degree 1", {"coefficients": [-1, 1.25]}),
        ("x,y\n1.5E1,2.5E2\n2.5E1,3.5E2", "--degree 1", {"coefficients": [100, 10]}),
        ("1,1\n2,-1\n3,-3", "--terms '1, -x'", {"coefficients": [3, 2], "degree": None}),
        ("1,-2\n2,-4", "--terms -x", {"coefficients": [2]}),
        ("1\t2\n2\t4", "--degree 1 --separator tab --x 2 --y 1", {"coefficients": [0, 0.5]}),
    ],
)
def test_known_answers(fitted, table, options, expected):
    record = fitted(table, options)
    for key, value in expected.items():
        assert record[key] == (None if value is None else approx(value, rel=1e-6, abs=0)), key


@pytest.mark.parametrize("table", ["1,5\n3,9", "1,1\n1,3\n2,4\n2,6"])
def test_too_few_distinct_x_is_a_note_on_stderr(run, table):
    done = run("fit - --degree 2", table)
    assert done.status == 0 and "3 distinct x are needed" in done.err and "w2" in done.out


def test_timestamps(run, fitted, tmp_path):
    assert fitted(STAMPS, "--degree 2 --at 1700000150")["predictions"][0]["mean"] == 7.25
    code = run("fit - --degree 2 --format python", STAMPS).out
    assert run_python([(code, "curve", [1700000150])], tmp_path)[0] == approx([7.25], abs=1e-12)
    refused = run("fit - --degree 2 --format c-float", STAMPS)
    assert (refused.status, refused.out) == (1, "") and "No form" in refused.err


@pytest.mark.parametrize(
    ("options", "on"),
    [
        ("--method ridge", [True, True]),
        ("--method ridge --lambda 1", [False, False]),
        ("--method ridge --no-scale-x", [False, True]),
        ("--method bayes --beta 4", [True, True]),
        ("--method bayes --alpha 1", [False, False]),
        ("--method map --alpha 1 --scale-x", [True, False]),
        ("", [None, None]),
    ],
)
def test_the_switches_follow_auto(fitted, options, on):
    switches = fitted(SENSOR, options)["switches"]
    assert [switches["scale_x"], switches["free_intercept"]] == on


def test_reported_precisions_give_the_reported_coefficients(fitted):
    bayes = fitted(SENSOR, "--method bayes --degree auto")
    assert bayes["automatic"] == ["degree", "alpha", "beta"]
    same = f"--lambda {bayes['alpha'] / bayes['beta']!r} --degree {bayes['degree']}"
    ridge = fitted(SENSOR, f"--method ridge {same} --scale-x --free-intercept")
    assert ridge["coefficients"] == bayes["coefficients"]


@pytest.mark.parametrize("format", FORMATS)
def test_every_export_names_the_date_origin(run, format):
    assert "2024-01-01" in run(f"fit - --degree 1 --format {format}", DATES).out


def test_at_takes_negative_numbers_and_dates(fitted):
    record = fitted(DATES, "--degree 1 --at -1e-3 --at '2024-01-03 12:00' --at 31/12/2023")
    assert [(row["x"], row["mean"]) for row in record["predictions"]] == [
        (-1e-3, 0.998),
        (2.5, 6),
        (-1, -1),
    ]
    assert record["date_origin"] == "2024-01-01"
    assert sum("extrapolation" in note for note in record["notes"]) == 2


@pytest.mark.parametrize(
    "options",
    [
        "--lambda 1",
        "--alpha auto --method ridge",
        "--no-scale-x",
        "--scale-x --method ridge --basis gaussian",
        "--free-intercept --method ridge --no-intercept",
        "--no-intercept --terms x",
        "--width 2",
        "--period 2 --basis sigmoid",
        "--degree 2 --terms 1,x",
        "--relative-sigma",
        "--sheet first",
        "--function f",
        "--decimal-comma --format c",
        "--language ja",
    ],
)
def test_an_option_without_effect_is_named(run, options):
    done = run(f"fit - {options}", FOUR)
    assert done.status == 0
    assert re.findall(r"(\S+) has no effect", done.err) == options.split()[:1]


@pytest.mark.parametrize(
    ("words", "table", "cause"),
    [
        ("fti data.csv", "", "Did you mean “fit”"),
        ("absent.csv", "", "neither a file nor a command"),
        ("data.csv --degree 2", "", "curvewise fit FILE"),
        ("fit", "", "FILE"),
        ("fit absent.csv", "", "absent.csv"),
        ("fit absent.curvewise", "", "absent.curvewise"),
        ("fit -", "", "empty"),
        ("fit - --degre 2", FOUR, "Try --degree"),
        ("fit - --degree 31", FOUR, "0 to 30"),
        ("fit - --degree", FOUR, "--degree"),
        ("fit - --method magic", FOUR, "magic"),
        ("fit - --method ridge --lambda -1e-3", FOUR, "zero or more"),
        ("fit - --method bayes --alpha nan", FOUR, "nan"),
        ("fit - --at inf", FOUR, "inf"),
        ("fit - --at 01/02/2024", DATES, "two dates"),
        ("fit - --y 'a\nb'", FOUR, "no column"),
        ("fit - --terms 1,log(x)", FOUR, "x = 0"),
        ("fit - --terms x --basis fourier", FOUR, "not both"),
        ("fit - --basis terms", FOUR, "needs --terms"),
        ("fit - --basis fourier --form centred", FOUR, "centred"),
        ("fit - --encoding nonsense", FOUR, "nonsense"),
        ("fit -", "01/02/2024,1\n02/03/2024,2\n", "--date-order dmy"),
        ("fit - -o absent/folder/fit.txt", FOUR, "Could not write"),
    ],
)
def test_bad_input_is_one_line(run, words, table, cause):
    done = run(words, table)
    assert done.status in (1, 2) and done.out == ""
    assert done.err.count("\n") == 1 and cause in done.err


@pytest.mark.parametrize("format", FORMATS)
def test_output_to_a_file_is_what_stdout_gets(run, format, tmp_path):
    words = ["fit", SENSOR, "--format", format]
    assert run([*words, "-o", tmp_path / "fit"]).out == ""
    assert (tmp_path / "fit").read_text(encoding=FORMATS[format].encoding) == run(words).out != ""


def test_a_failure_leaves_files_as_they_were(run, tmp_path):
    file = tmp_path / "data.csv"
    file.write_text(STAMPS)
    assert run(["fit", file, "-o", file]).status == 2
    assert run(["fit", "-", "--format", "c-float", "-o", file], STAMPS).status == 1
    assert file.read_text() == STAMPS and list(tmp_path.iterdir()) == [file]


def test_a_project_keeps_its_model_unless_overridden(fitted, tmp_path):
    path = tmp_path / "work.curvewise"
    model = Model("ridge", degree=1, lam=2.0, free_intercept=True)
    document = Document(Dataset([-1, 0, 1], [9, 10, 11]), model)
    project.save(Project(document, View()), path)
    assert fitted(path)["coefficients"] == [10, 0.5]
    assert fitted(path, "--no-free-intercept")["coefficients"] == [6, 0.5]
    assert "--sigma has no effect" in fitted(path, "--sigma 3")["notes"][-1]


def test_the_window_the_report_and_the_launcher_are_called(run, monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(launch, "run", lambda path: calls.append(path) or 7)
    monkeypatch.setattr(launch, "write_report", lambda *given: calls.append(given) or [given[1]])
    monkeypatch.setattr("app.ui.shell.desktop_entry.install_launcher", lambda: "a.desktop")
    assert run([]).status == run([SENSOR]).status == 7 and calls == [None, SENSOR]
    assert run("install-launcher").out == "a.desktop\n"
    done = run(["fit", SENSOR, "--report", tmp_path / "r", "--language", "ja", "--function", "f"])
    (analysis,), path, options, language = calls[-1]
    assert (len(analysis.fit.data), path, options.function) == (25, tmp_path / "r", "f")
    unused, pattern, *rest = done.err.splitlines()  # A cubic is too stiff for this sensor.
    assert unused == "Not used: “sigma” (it could be σ)."
    hint = "Try --model auto, or see curvewise suggest for the whole ranking."
    assert language == "ja" and "pattern" in pattern and rest == [hint, f"Wrote {path}."]


def test_help_and_version(run):
    assert re.fullmatch(r"curvewise \d+\.\d+\S*\n", run("--version").out)
    assert "install-launcher" in run("--help").out and "--free-intercept" in run("fit -h").out


def test_every_nist_set(fitted, shared_data):
    files = sorted((shared_data / "nist").glob("*.dat"))
    assert len(files) == 10
    for file in files:
        certified = dict(re.findall(r"(?m)^\s+B(\d+)\s+(\S+)", file.read_text()))
        origin = "" if "0" in certified else "--no-intercept"
        record = fitted(file, f"--x 2 --y 1 --degree {max(map(int, certified))} {origin}")
        found = [record["coefficients"][int(j)] for j in certified]
        assert digits(found, list(map(float, certified.values()))) >= 13, file.name


@pytest.mark.parametrize(
    ("name", "options", "count", "span"),
    [
        ("curvefitting.txt", "", 10, [0, 1]),
        ("adc_calibration.csv", "--sigma sigma", 25, [30000, 42000]),
        ("real/ntc_thermistor_noheader.csv", "--x 3 --y 1 --terms 1,log(x)", 161, [0.76, 329.5]),
        ("real/co2_monthly_dates.csv", "--y 3 --at 2000-01", 820, [0, 24929]),
        ("real/chi660e_preamble.txt", "", 73, [0.1, 99610]),
        ("real/visionlite_utf16_tab.csv", "--degree 1", 3, None),
    ],
)
def test_real_files_in_every_format(run, fitted, shared_data, name, options, count, span):
    record = fitted(shared_data / name, options)
    assert record["n_points"] == count
    assert span is None or record["x_range"] == approx(span, rel=0.01)
    for format in FORMATS:
        done = run(["fit", shared_data / name, *options.split(), "--format", format])
        if format == "c-int" and record["x_range"][1] < 2:
            assert done.status == 1 and "too few" in done.err
        else:
            assert done.status == 0 and "Warning" not in done.err, done.err


def test_the_calibration_survives_tuning_and_float(run, fitted, shared_data, tmp_path):
    file, counts = shared_data / "adc_calibration.csv", list(range(30000, 42001, 400))
    assert fitted(file, "--method bayes --degree 7")["e_rms"] == approx(0.11, abs=0.015)
    options = "--sigma sigma --degree 7 " + " ".join(f"--at {x}" for x in counts)
    exact = [row["mean"] for row in fitted(file, options)["predictions"]]
    code = run(["fit", file, *options.split(), "--format", "c-float"]).out
    assert run_c([(code, "curve", counts)], tmp_path, "float")[0] == approx(exact, abs=1e-4)


@pytest.mark.parametrize(
    "model",
    [
        "--method ridge",
        "--method bayes --degree auto",
        "--method map --basis gaussian --no-intercept",
    ],
)
def test_the_stated_options_repeat_an_automatic_fit(model, capsys):
    def record(*options):
        assert main(["fit", "resources/examples/sensor.csv", "--format", "json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    first = record("--sigma", "sigma", *model.split())
    again = record(*first["options"])
    assert first["automatic"] and not again["automatic"]
    assert again["coefficients"] == first["coefficients"]
