"""Everyday jobs of a laboratory, from the file to what the user reads."""

import json
from dataclasses import replace

import numpy as np
import openpyxl
import pytest

from app.cli import main
from app.cli.loading import load
from app.core.analysis import analyse
from app.core.document import Document, Source
from app.core.model import Model
from app.core.outputs.error_bars import placed_bars
from app.core.outputs.presentation import ErrorBars, FigureSettings
from app.core.results.offers import hidden_outliers
from app.core.text.named_values import Sample, typed_samples
from app.files import same_again
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.files.tables import ReadOptions, read_table
from solver import Dataset
from solver.data.columns import State


@pytest.fixture
def run(tmp_path, capsys):
    def run(rows, *words):
        path = tmp_path / "d.csv"
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        assert not main(["fit", str(path), *words])
        out, err = capsys.readouterr()
        return json.loads(out) if "json" in words else out + err

    return run


def values(result):
    return {each["name"]: each["value"] for each in result["parameters"]}


@pytest.mark.parametrize("heights", [(900, 420), (420, 900)])
def test_suggested_peaks_are_numbered_from_the_left(run, heights):
    x = np.linspace(1500, 1700, 260)
    y = 120 + np.random.default_rng(0).normal(0, 12, len(x))
    for height, centre, sigma in zip(heights, (1582, 1607), (9, 12), strict=True):
        y += height * np.exp(-(((x - centre) / sigma) ** 2) / 2)
    found = values(run(zip(x, y, strict=True), "--model", "auto", "--format", "json"))
    assert [found["centre1"], found["centre2"]] == pytest.approx([1582, 1607], abs=2)


def test_a_decay_on_dates_answers_in_dates(run):
    rows = [(f"2026-11-03 23:{k:02}", 20 + 160 * 0.5 ** ((k - 10) / 8)) for k in range(10, 60)]
    said = run(rows, "--model", "exponential-decay", "--solve", "100", "--at", "2026-11-03 23:26")
    assert "in days, and is measured from 2026-11-03 23:10:00" in said
    assert "(2026-11-03 23:18:00)" in said and "(2026-11-03 23:26:00)" in said


@pytest.mark.parametrize("hour", [1, 9, 23])
@pytest.mark.parametrize("words", ["auto", "exponential-decay", "a*exp(-x/tau)+c --fix a=160"])
def test_on_dates_an_amplitude_is_that_at_the_first_point(run, hour, words):
    noise = np.random.default_rng(0).normal(0, 0.05, 60)
    rows = [
        (f"2026-11-03 {hour:02}:{k:02}", 20 + 160 * np.exp(-k / 15) + noise[k]) for k in range(60)
    ]
    found = values(run(rows, "--format", "json", "--model", *words.split()))
    assert found == pytest.approx({"a": 160, "tau": 15 / 1440, "c": 20}, rel=0.01)


@pytest.mark.parametrize("first", ["{}", "10:00:{:02}", "2026-01-{:02}"])
@pytest.mark.parametrize("gap", [(), ("no", "v", "i")])
def test_runs_behind_a_counter_or_a_clock_are_not_joined(run, first, gap):
    rows = [(first.format(k + 1), k % 5, k % 5 * (2 + k // 5)) for k in range(10)]
    rows = [("no", "v", "i"), *rows[:5], gap, *rows[5:]]
    words = "--y", "i", "--degree", "1", "--format", "json"
    slopes = [each["coefficients"][1] for each in run(rows, "--x", "v", *words)["series"]]
    assert slopes == pytest.approx([2, 3])
    assert run(rows, "--x", "no", *words)["n_points"] == 10


def test_a_gap_in_a_noisy_log_divides_nothing(run):
    rows = [(k, *pair) for k, pair in enumerate(np.random.default_rng(0).normal(size=(60, 2)))]
    rows = [("no", "v", "i"), *rows[:30], (), *rows[30:]]
    assert run(rows, "--x", "v", "--y", "i", "--format", "json")["n_points"] == 60


def offered_robust(x, y):
    model = Model.for_measurements()
    return bool(hidden_outliers(analyse(Document(Dataset(x, y), model, Source("d", "x", "y")))))


@pytest.mark.parametrize("seed", range(3))
def test_robust_is_not_offered_for_a_wrong_model(seed):
    random = np.random.default_rng(seed)
    dose = np.repeat(3.0 ** np.arange(10), 3)
    assert not offered_robust(dose, 8 + 91 / (1 + (dose / 220) ** 1.3) + random.normal(0, 2.5, 30))
    time = np.arange(200.0)
    assert offered_robust(time, np.where(time < 160, 20 + random.normal(0, 0.1, 200), 0))


@pytest.mark.parametrize(
    "above", ["", "Plate 4\n", "Plate,4\nRead by,KM\n\n", "Results,,,,\n,Optical density,,,\n"]
)
def test_the_titles_of_unknowns_are_found_under_a_preamble(above):
    text = above + "Sample,OD1,OD2,Mean,Dilution\nA,0.25,0.75,0.5,100\nB,1.5,2.5,2,10"
    assert typed_samples(text).samples == [Sample("A", (0.25, 0.75)), Sample("B", (1.5, 2.5))]


def test_the_names_of_unknowns_may_come_last():
    text = "OD1\tOD2\tSample\n0.25\t0.75\tA\n1.5\t2.5\tB"
    assert typed_samples(text).samples == [Sample("A", (0.25, 0.75)), Sample("B", (1.5, 2.5))]


def test_a_sample_without_readings_is_not_taken_for_titles():
    found = typed_samples("A,0.5\nB,OVER,n/a\nC,0.25,0.75").samples
    assert found == [Sample("A", (0.5,)), Sample("B", ()), Sample("C", (0.25, 0.75))]


def test_like_reads_the_error_bars_of_the_next_file(tmp_path, capsys):
    path, saved = tmp_path / "d.csv", tmp_path / "p.curvewise"
    path.write_text("x,y,spread\n1,2,0.1\n2,4,0.2\n4,7,0.3\n")
    first, _ = load({"files": [str(path)]})
    figure = FigureSettings(bars=(ErrorBars("y", "spread"),))
    project.save(Project(replace(first, figure=figure), View()), saved)
    path.write_text("x,y,spread\n1,3,0.5\n2,5,0.25\n4,8,2\n")
    given = {"files": [str(path)], "like": saved, "report": tmp_path / "r"}
    second, _ = load(given)
    assert placed_bars(second, second.figure).tolist() == [[1, 2, 4], [3, 5, 8], [0.5, 0.25, 2]]
    path.write_text("x,y,spread\n1,3,0.5\n2,5,-1\n4,8,2\n")
    assert not load(given)[0].figure.bars and "negative" in capsys.readouterr().err


@pytest.mark.parametrize("stamp", ["17000000{:02}", "2026-11-03 09:{:02}"])
def test_a_formula_of_limited_domain_is_fitted_on_timestamps(run, stamp):
    rows = [(stamp.format(k), 5 * np.sqrt(1 - k / 80)) for k in range(60)]
    assert run(rows, "--model", "a*sqrt(1-x/b)", "--format", "json")["e_rms"] < 1e-6


@pytest.mark.parametrize(
    ("above", "names"),
    [
        ("# Bench 2, rising\ncode,celsius", ["code", "celsius"]),
        ("# Logged on the bench, by hand\ncode, volts", ["code", "volts"]),
        ("# time, heat\ns,celsius", ["time (s)", "heat (celsius)"]),
        ("# time,flow\ns,sccm", ["time (s)", "flow (sccm)"]),
    ],
)
def test_a_comment_with_a_comma_names_no_column(above, names):
    table = read_table(above + "\n1,2.5\n3,4.5\n7,6.5\n", ReadOptions())
    assert [column.name for column in table.columns] == names


def test_reload_keeps_each_sheets_exclusions_when_formulas_are_renumbered(tmp_path):
    def read(before, *ys):
        book = openpyxl.Workbook()
        for k, sheet in enumerate([book.active, book.create_sheet("Other")]):
            for row in [("x", "a", "b"), *((x, x * x + k, 3 * x - k) for x in (1, 2, 4, 8, 9))]:
                sheet.append([row[0], *(before if row[0] == "x" else [0] * len(before)), *row[1:]])
        book.save(path := tmp_path / "d.xlsx")
        return load({"files": [str(path)], "x": "x", "y": ys, "each_sheet": True})[0]

    work = read([], "2*{2}", "2*{3}")
    work = work.with_series(
        [
            replace(each, data=each.data.with_state(np.array([k]), State.EXCLUDED))
            for k, each in enumerate(work.series)
        ]
    )
    kept, lost = same_again.reloaded(work, read(["new"], "2*{3}", "2*{4}"))
    excluded = [np.flatnonzero(each.data.states() == State.EXCLUDED) for each in kept.series]
    assert (np.concatenate(excluded).tolist(), lost) == ([0, 1, 2, 3], 0)
