"""--like reads, fits and exports a table as a project did."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from app.cli import main
from app.core.document import Document, SavedFit
from app.core.editing.series import Wanted
from app.core.model import Model
from app.core.outputs.export_settings import ExportSettings
from app.files import same_again
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.files.tables import ReadOptions
from app.files.tables.series import open_tables, read_series

VERSION_1 = Path(__file__).parent / "projects" / "version-1.curvewise"
X = np.arange(1.0, 11)
COLUMNS = {"n": X, "25": 3 * X, "v": 1 + X**2 + np.sin(9 * X) / 100, "sd": X / 100}


def table(*names, columns=COLUMNS):
    rows = zip(*(columns[name].tolist() for name in names), strict=True)
    return "\n".join([",".join(names), *(",".join(map(repr, row)) for row in rows), ""])


@pytest.fixture
def like(tmp_path, capsys):
    def run(text, *words, wanted=Wanted("2*{1}", ("v",), ("sd",)), saved=None):  # noqa: B008
        opened = open_tables([table(*COLUMNS)], ReadOptions(), "first.csv")
        found = same_again.with_reading_noted(read_series(opened, wanted), ReadOptions())
        exports = ExportSettings(format="json"), ExportSettings(format="c", function="probe")
        work = Document(found.series[0].data, Model.for_measurements(), split=found.split)
        work = replace(work.with_series(found.series), exports=exports)
        work = work.settled_on(SavedFit({"degree": 5}))
        project.save(Project(work, View()), tmp_path / "first.curvewise")
        (tmp_path / "next.csv").write_text(text)
        saved = saved or tmp_path / "first.curvewise"
        code = main(["fit", str(tmp_path / "next.csv"), "--like", str(saved), *words])
        out, err = capsys.readouterr()
        return err if code else json.loads(out) if out.startswith("{") else out

    return run


def test_columns_go_by_name_and_auto_chooses_again(like):
    result = like(table("sd", "v", "n"))
    expected = np.polyfit(2 * X, COLUMNS["v"], 2, w=1 / COLUMNS["sd"])[::-1]
    assert result["coefficients"] == pytest.approx(expected)


def test_given_options_override(like):
    text = table("sd", "v", "n", "25")
    assert like(text, "--x", "n", "--y", "25", "--degree", "1")["coefficients"][1] == pytest.approx(
        3
    )
    weighted = like(text, "--weights", "1/x", "--degree", "1")["coefficients"]
    assert weighted == pytest.approx(np.polyfit(2 * X, COLUMNS["v"], 1, w=X**-0.5)[::-1])
    assert "probe(double" in like(text, "--format", "c")
    assert "other(double" in like(text, "--format", "c", "--function", "other")


def test_the_name_of_the_output_picks_among_the_projects_exports(like, tmp_path):
    like(table(*COLUMNS), "-o", str(tmp_path / "out.c"))
    assert "probe(double" in (tmp_path / "out.c").read_text()
    assert "would be lost" in like(table(*COLUMNS), "-o", str(tmp_path / "first.curvewise"))


@pytest.mark.parametrize("missing", ["n", "v", "sd"])
def test_a_missing_column_is_named(like, missing):
    said = like(table(*(name for name in COLUMNS if name != missing)))
    assert f"“next.csv” has no column “{missing}”" in said and said.count("\n") == 1


def test_a_missing_column_is_not_needed_once_overridden(like):
    assert like(table("n", "25", "sd"), "--y", "25")["n_points"] == 10


def test_a_project_of_version_1(like):
    old = project.load(VERSION_1).document
    names = {old.y_name: COLUMNS["v"], old.source.sigma_name or "other": X, old.x_name: X}
    result = like(table(*names, columns=names), "--format", "json", saved=VERSION_1)
    assert (result["method"], result["basis"]) == (old.model.method, old.model.basis)
    assert result["n_points"] == 10
    assert "has no column" in like(table("n", "v"), saved=VERSION_1)
