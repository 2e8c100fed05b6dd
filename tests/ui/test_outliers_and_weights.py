"""From the diagnosis, through its offers, to projects and checked exports."""

import json
import shlex

import numpy as np
import pytest

from app.cli import main
from app.core.analysis import analyse
from app.core.editing import edits
from app.files.exports import FORMATS, ExportOptions, export
from app.files.projects import project
from solver.data.columns import State
from tests.spoilt import decay, proportional, readings, standard, standards

FAULTY = [17, 60, 61, 140]


def written(path, x, t):
    np.savetxt(path, np.c_[x, t], delimiter=",", fmt="%.17g", header="x,y", comments="")
    return path


@pytest.fixture
def log(tmp_path):
    x, t, _ = readings("formula", 200, "clean", np.random.default_rng(0))
    t[FAULTY] += 3, -2, 4, 1.5
    return written(tmp_path / "log.csv", x, t)


@pytest.fixture
def plate(tmp_path):
    data = standards("1/y^2", standard, 36, np.random.default_rng(0))
    return written(tmp_path / "plate.csv", data.x, data.t)


def take(user, title):
    offers = [user.find(f"offer_{number}") for number in (1, 2, 3)]
    user.press(next(e for e in offers if e.isVisible() and e.text() == title).objectName())


def test_outliers_are_set_aside_through_the_offer_and_excluded_at_a_click(user, log):
    user.open(log)
    take(user, "Robust")
    assert user.fit.set_aside.tolist() == FAULTY
    assert "set aside 4 of 200: lines 19, 62-63, 142." in user.find("notes").toolTip()
    rings = [m for m in user.contents.area.picture(0).chart.marks if m.layer == "aside"]
    assert np.rint(rings[0].x * 199).tolist() == FAULTY
    table = user.open_panel("data").model
    flagged = [k for k in range(200) if table.data(table.index(k, table.keys.index("aside")))]
    assert flagged == FAULTY
    take(user, "Exclude them")
    assert np.flatnonzero(user.document.data.states() == State.EXCLUDED).tolist() == FAULTY
    assert not len(user.fit.set_aside)


@pytest.mark.parametrize("fault", ["stuck", "scattered"])
def test_outliers_that_hide_each_other_bring_the_offer_too(user, tmp_path, fault):
    x, t, _ = readings("formula", 200, fault, np.random.default_rng(0))
    user.open(written(tmp_path / "log.csv", x, t))
    take(user, "Robust")
    assert user.fit(x[:160]) == pytest.approx(decay(x[:160]), abs=0.08)


def test_unequal_noise_brings_its_rule_and_residuals_in_per_cent(user, tmp_path):
    data = standards("1/x^2", proportional, 60, np.random.default_rng(1))
    user.open(written(tmp_path / "line.csv", data.x, data.t))
    user.workspace.set_model(degree=1)
    user.settle()
    assert "scatter grows with x" in user.find("notes").toolTip()
    take(user, "Weights 1/x²")
    assert user.find("sigma_combo").currentText() == "1/x²"
    assert not user.find("notes").text()
    user.trigger("percent_action")
    heights = user.contents.area.picture(1).points.height
    assert heights == pytest.approx(100 * (data.t / user.fit(data.x) - 1))
    user.choose("sigma_combo", None)
    assert user.fit.rule is None


def test_an_infinite_weight_names_the_line(user, log):
    user.open(log)
    user.choose("sigma_combo", "1/x")
    assert "infinite at line 2, where x is 0" in user.find("notes").toolTip()


def test_a_sample_has_no_weights(user, plate):
    user.open(plate)
    user.choose("sigma_combo", "1/x")
    assert user.fit.rule.name == "1/x"
    assert edits.clear(user.document).model.weights is None


@pytest.mark.parametrize("model", ["polynomial", "exponential-decay", "spline"])
@pytest.mark.parametrize("more", [[], ["--weights", "1/y^2"]])
def test_the_stated_options_repeat_the_fit(log, capsys, model, more):
    def run(*words):
        assert not main(["fit", str(log), *words, "--format", "json"])
        return json.loads(capsys.readouterr().out)

    first = run("--model", model, "--degree", "auto", "--method", "robust", *more)
    assert [each["line"] for each in first["set_aside"]] == [row + 2 for row in FAULTY]
    assert first["weights"] == (more[1] if more else None)
    again = run(*shlex.split(shlex.join(first["options"])))
    assert again["coefficients"] == pytest.approx(first["coefficients"], rel=1e-6)


@pytest.mark.parametrize("basis", ["polynomial", "formula", "spline"])
def test_both_are_saved_and_in_every_export(user, log, tmp_path, basis):
    user.open(log)
    user.workspace.set_model(basis=basis, method="robust", weights="1/y")
    user.settle()
    project.save(user.workspace.project, path := tmp_path / "log.curvewise")
    again = analyse(project.load(path).document)
    assert (
        np.abs(again.fit.coefficients - user.fit.coefficients) < 1e-3 * user.fit.std_errors
    ).all()
    assert again.notes == user.workspace.analysis.notes
    for name in ("text", "csv", "python", "c", "c-float", "latex"):
        result = export(again, FORMATS[name].name, ExportOptions())
        assert result.trusted and "1/y" in result.text and "62-63" in result.text, name


def test_a_sigma_column_and_a_rule_are_refused_together(log, capsys):
    assert main(["fit", str(log), "--sigma", "2", "--weights", "1/x"])
    assert "not both" in capsys.readouterr().err
