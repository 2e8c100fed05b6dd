import csv
import json

import numpy as np
import pytest

from app.cli.commands import run
from app.core.outputs.queries import Question
from app.files.exports import ExportOptions
from app.files.projects import project
from app.ui.io.report.writing import write_report
from app.ui.shell.launch import open_window
from app.ui.widgets import file_dialogs
from tests.ui.user import User

# The means lie on y = 1 + 2x, and each reading is 0.1 off.
STANDARDS = "x,y\n" + "".join(f"{x},{1 + 2 * x + d}\n" for x in (1, 2, 4, 8) for d in (-0.1, 0.1))
UNKNOWNS = "Sample\tA\tB\nS 1\t6.9\t7.1\n=1+1\t21\t\nS 3\tOVER\t"


@pytest.fixture
def user(qtbot):
    """In a window that keeps unsaved work."""
    qtbot.addWidget(window := open_window(None))
    return User(window, qtbot)


@pytest.fixture
def standards(tmp_path):
    (path := tmp_path / "standards.csv").write_text(STANDARDS)
    return path


@pytest.fixture
def panel(user, standards):
    user.open(standards)
    user.workspace.set_model(basis="polynomial", degree=1)
    panel = user.open_panel("predict")
    panel.values.setPlainText(UNKNOWNS)
    user.choose(panel.direction, Question.X_FROM_Y)
    return panel


def test_unknowns_are_saved_as_a_safe_table_and_reported(user, panel, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "to_save", lambda *_: tmp_path / "out.csv")
    user.press(panel.save)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as stream:
        rows = list(csv.DictReader(stream))
    assert [(row["Name"], row["n"], row["Remark"]) for row in rows] == [
        ("S 1", "2", ""),
        ("'=1+1", "1", "above the standards"),
        ("S 3", "0", "no reading"),
    ]
    assert [float(row["x"]) for row in rows[:2]] == pytest.approx([3, 10])
    assert "OVER" in panel.note.text()
    _, page = write_report([user.workspace.analysis], tmp_path / "report", ExportOptions())
    assert all(each in page.read_text("utf-8") for each in ("S 1", "Recovery, %", "LOD"))


def test_what_was_typed_is_the_users_work(user, panel, tmp_path):
    fit = user.fit
    user.choose(panel.direction, Question.AREA)
    panel.values.setPlainText("1 to 3")
    user.settle()
    assert user.fit is fit and panel.table.rows[0][:3] == pytest.approx([1, 3, 10])
    project.save(user.workspace.project, saved := tmp_path / "p.curvewise")
    user.trigger("generate_action")
    user.open(saved)
    user.contents.drawer.renew()
    panel = user.open_panel("predict")
    assert panel.values.toPlainText() == "1 to 3"
    user.choose(panel.direction, Question.X_FROM_Y)
    assert panel.values.toPlainText() == UNKNOWNS
    user.choose(panel.direction, Question.STANDARDS)
    assert [row[4] for row in panel.table.rows] == pytest.approx([100] * 4)


def test_the_command_line_gives_the_same(standards, tmp_path, capsys):
    (path := tmp_path / "unknowns.txt").write_text(UNKNOWNS)
    words = ["fit", str(standards), "--degree", "1", "--unknowns", str(path)]
    words += ["--slope", "2", "--area", "-1:3"]
    run([*words, "--format", "json"])
    found = json.loads(capsys.readouterr().out)
    assert [each["x"] for each in found["unknowns"]] == pytest.approx([3, 10, None])
    assert (found["slopes"][0]["value"], found["areas"][0]["value"]) == pytest.approx((2, 12))
    assert found["lod"] == pytest.approx(3.3 * np.sqrt(0.08 / 6) / 2)
    assert found["lack_of_fit"]["p"] == pytest.approx(1) and len(found["standards"]) == 4
    for name in "text", "csv":
        run([*words, "--format", name])
        assert "above the standards" in capsys.readouterr().out


def test_unknowns_outlast_a_new_theme_and_new_data(user, panel):
    for name in "theme_dark", "language_ja", "language_en":
        user.trigger(f"{name}_action")
        assert user.contents.drawer.panel.values.toPlainText() == UNKNOWNS
    user.trigger("generate_action")
    assert user.unsaved_work() and not user.open_panel("predict").values.toPlainText()
    user.trigger("undo_action")
    assert user.open_panel("predict").table.rows[0][0] == "S 1"
