"""The spline from the window and the command line."""

import json

import numpy as np
import pytest

from app.cli import main
from app.core.analysis import analyse
from app.files.projects import project
from app.ui.shell.window import MainWindow
from solver import Dataset, Spline, fit
from solver.formula.ranking import rank
from tests.ui.user import User

X = np.linspace(0, 10, 120)
NOISE = np.random.default_rng(0).normal(0, 0.03, 120)
STAIRS = np.tanh(3 * (X - 2)) + np.tanh(2 * (X - 5)) + 0.5 * np.tanh(4 * (X - 8)) + NOISE


@pytest.fixture
def table(tmp_path):
    np.savetxt(
        path := tmp_path / "stairs.csv", np.c_[X, STAIRS], delimiter=",", header="x,y", comments=""
    )
    return path


def test_it_is_tuned_in_the_window_and_reopens_the_same(table, qtbot, tmp_path):
    qtbot.addWidget(window := MainWindow())
    user, path = User(window), tmp_path / "stairs.curvewise"
    user.open(table)
    user.choose("basis_combo", "spline")
    assert user.find("smoothness_auto").isChecked() and user.fit.e_rms < 0.03
    assert user.find("equation").text() == "Cubic pieces, joined smoothly"
    assert user.find("coefficient_table").rowCount() == 2
    user.find("monotone_switch").click()
    for position in (None, -60, -25):
        if position:
            user.find("smoothness_slider").setValue(position)
        user.settle()
        assert np.diff(user.fit(X)).min() > -1e-14
        project.save(user.workspace.project, path)
        again = analyse(project.load(path).document)
        assert again.fit(X) == pytest.approx(user.fit(X), abs=1e-10) and not again.notes
    assert user.fit.e_rms > 0.1 and not user.find("smoothness_auto").isChecked()
    window.close()


def test_the_stated_options_repeat_the_fit(table, capsys):
    def record(*options):
        assert main(["fit", str(table), *options, "--at", "4", "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    first = record("--model", "spline", "--monotone")
    assert first["automatic"] == ["smoothness"] and first["switches"]["monotone"]
    assert first["predictions"][0]["mean"] == fit(Dataset(X, STAIRS), Spline(monotone=True))(4)
    assert record(*first["options"])["pieces"] == first["pieces"]
    assert record("--model", "auto")["pieces"] == first["pieces"]


def test_it_is_suggested_where_no_formula_serves():
    assert rank(Dataset(X, STAIRS))[0].model.monotone
    winding = rank(Dataset(X, STAIRS - 2 * np.tanh(4 * (X - 6.5))))[0]
    assert winding.name == "spline" and not winding.model.monotone
    for count in (8, 15, 30, 120):
        x = np.linspace(0, 10, count)
        assert rank(Dataset(x, 3 * np.exp(-x / 2) + NOISE[:count]))[0].name != "spline"


def test_peaks_are_suggested_only_where_the_points_show_them():
    for t in (STAIRS, -STAIRS, np.sqrt(X) + NOISE):
        assert not [each.name for each in rank(Dataset(X, t)) if "peak" in each.name]
    shoulder = 3 * np.exp(-((X - 5) ** 2) / 2) + np.exp(-((X - 3.2) ** 2) / 0.8) + NOISE
    for t in (shoulder, -shoulder):
        assert rank(Dataset(X, t))[0].name.endswith("-peaks-2")
