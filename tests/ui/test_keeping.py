"""The user's own work outlives a quit, a kill and whatever replaces it."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox, QToolButton

from app.core.document import Document
from app.core.editing import edits
from app.core.model import Model
from app.files.projects import project
from app.files.projects.recovery import Journal
from app.files.projects.schema import Project, View
from app.ui.io import autosave
from app.ui.shell import faults
from app.ui.shell.launch import open_window
from app.ui.state import preferences
from app.ui.state import workspace as workspace_module
from app.ui.widgets import file_dialogs
from solver import Dataset
from solver.data.columns import State
from tests.ui.user import User

ROOT = Path(__file__).resolve().parents[2]
SENSOR = ROOT / "resources" / "examples" / "sensor.csv"
CELLS = "a\tb\tc\n0\t1\t9\n1\t3\t7\n2\t2\t8\n3\t5\t4\n4\t4\t1\n5\t7\t2\n"
ANSWERS = QMessageBox.StandardButton
EDIT_THEN_DIE = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from app.core.editing import edits
from app.ui.shell import launch
from app.ui.state import preferences
preferences.data_folder = lambda: Path(sys.argv[1])
application = QApplication([])
window = launch.open_window(None)
window.show()
window.workspace.edit(lambda document: edits.add_point(document, 0.1, 1 / 3))
window.workspace.set_model(degree=7)
QTimer.singleShot(2000, lambda: os.kill(os.getpid(), 9))
application.exec()
"""


@pytest.fixture
def start(qtbot):
    def started(path=None):
        qtbot.addWidget(window := open_window(path))
        return User(window, qtbot)

    return started


def add_point(user, t):
    user.workspace.edit(lambda document: edits.add_point(document, 0.5, t))


def exclude(user, *rows):
    user.workspace.edit(lambda document: edits.toggle_excluded(document, np.array(rows)))


def rows(document):
    return [document.data.point(row) for row in range(document.data.size)]


def kept(user):
    """The rows of each piece of unsaved work under Open recent."""
    found = user.window.keeper.unsaved_work()
    assert len(user.unsaved_work()) == len(found)
    return [rows(each.journal.recover()[0].document) for each in found]


def answer(user):
    buttons = user.contents.banner.findChildren(QToolButton)
    user.press([each for each in buttons if each.isVisible()][-1])


@pytest.fixture
def prompts(monkeypatch):
    """The questions that were asked; each is answered with `prompts.answer`."""

    class Prompts(list):
        answer = ANSWERS.Cancel

    asked = Prompts()
    monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()) or asked.answer)
    return asked


@pytest.fixture
def saved_as(home, monkeypatch):
    monkeypatch.setattr(file_dialogs, "to_save", lambda *given: home / f"out{given[3]}")
    return home / "out.curvewise"


def test_work_is_back_after_a_kill(home, start):
    environment = {**os.environ, "XDG_CONFIG_HOME": str(home)}
    assert subprocess.run(
        [sys.executable, "-c", EDIT_THEN_DIE, home / "data"], cwd=ROOT, env=environment
    ).returncode in (-9, 9)
    user = start()
    assert user.document.data.point(10)[:2] == (0.1, 1 / 3) and user.fit.basis.degree == 7


def test_work_is_back_after_a_quit(start):
    first = start(SENSOR)
    first.find("degree_slider").setValue(5)
    first.wheel(first.pixel_of(3), 2)
    result, view = first.copied_json(), first.plot.viewRange()
    first.window.close()
    second = start()
    assert (second.copied_json(), second.plot.viewRange()) == (result, view)


def test_two_windows_keep_their_own_work(start):
    first = start()
    add_point(first, 1.0)
    first.window.keeper.keep_now()
    second = start()
    assert len(second.document.data) == 10
    add_point(second, 2.0)
    for user in (first, second):
        user.window.close()
    assert {start().document.data.t[-1] for _ in range(2)} == {1.0, 2.0}


def test_starting_on_a_file_does_not_discard_unsaved_work(start):
    first = start()
    add_point(first, 1.0)
    first.window.close()
    second = start(SENSOR)
    second.find("degree_slider").setValue(5)
    second.window.close()
    third = start()
    assert third.document.source.name == "sensor.csv"
    (earlier,) = autosave.leftovers()
    third.window.keeper.resume(earlier)
    assert third.fit.data.t[-1] == 1.0
    assert autosave.leftovers()[0].snapshot.settings.model.degree == 5


def test_damaged_recovery_files_do_not_stop_the_start(start, home):
    first = start()
    add_point(first, 1.0)
    first.window.close()
    (columns,) = (home / "data").rglob("*.curvewise")
    columns.write_bytes(b"")
    second = start()
    assert "damaged" in second.banner and len(second.fit.data) == 10


def test_an_unexpected_error_keeps_the_work_and_names_the_log(start, home, monkeypatch):
    user = start()
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    faults.catch_faults(user.workspace, user.window.keeper)
    add_point(user, 1.0)
    user.workspace.run(lambda: 1 / 0, print)
    log = home / "data" / "errors.log"
    assert str(log) in user.banner and "ZeroDivisionError" in log.read_text()
    (folder,) = (home / "data" / "recovery").iterdir()
    assert Journal(folder).recover()[0].document.data.t[-1] == 1.0


def test_replaced_work_outlives_the_window(start):
    first = start(SENSOR)
    first.open(SENSOR)  # Nothing is lost with a file as it was read.
    add_point(first, 1.0)
    first.press("use_sigma_button")
    first.trigger("generate_action")
    add_point(first, 2.0)
    first.window.close()
    second = start()
    assert second.document.data.t[-1] == 2.0
    (replaced,) = autosave.leftovers()
    second.window.keeper.resume(replaced)
    assert second.fit.data.t[-1] == 1.0 and second.document.source.name == "sensor.csv"


def test_undo_after_a_restart_leaves_the_work(start):
    first = start()
    first.paste(CELLS)
    work = rows(first.document)
    first.window.close()
    second = start()
    second.trigger("undo_action")
    second.window.close()
    third = start()
    assert rows(third.document) == work and not kept(third)


WORK = {
    "clicked": lambda user: add_point(user, 1.0),
    "pasted": lambda user: user.paste(CELLS),
    "excluded": lambda user: (user.open(SENSOR), exclude(user, 2)),
    "in a lesson": lambda user: (user.trigger("lesson_overfitting"), add_point(user, 2.0)),
}
REPLACEMENTS = {
    "open": lambda user: user.open(SENSOR),
    "paste": lambda user: user.paste("1\t2\n2\t5\n3\t4\n"),
    **{
        name: lambda user, name=name: user.trigger(name)
        for name in ("generate_action", "clear_action", "undo_action", "lesson_underfitting")
    },
}


@pytest.mark.parametrize("made", WORK)
def test_work_is_under_open_recent_once_whatever_replaces_it(start, made):
    user = start()
    WORK[made](user)
    work = rows(user.document)
    for name, replacement in REPLACEMENTS.items():
        replacement(user)
        assert rows(user.document) != work and kept(user).count(work) == 1, name
        place = kept(user).index(work)
        user.unsaved_work()[place].trigger()
        user.settle()
        assert rows(user.document) == work and work not in kept(user), name
    user.trigger("undo_action")
    user.window.close()
    assert kept(start()).count(work) == 1


def test_redo_and_a_dropped_redo_branch_keep_work(start):
    user = start()
    for t in (1.0, 2.0, 3.0):
        add_point(user, t)
    work = rows(user.document)
    for _ in range(3):
        user.trigger("undo_action")
    user.workspace.set_model(degree=1)
    assert kept(user) == [work]
    user.paste(CELLS)
    pasted = rows(user.document)
    for name in ("clear", "undo", "redo"):
        user.trigger(f"{name}_action")
    assert kept(user) == [pasted, work]


def test_undoing_a_setting_lists_nothing_unless_it_was_typed(start):
    user = start(SENSOR)
    exclude(user, 3)
    user.choose("basis_combo", "terms")
    user.workspace.set_model(terms="1, x, log(x)")
    user.workspace.set_model(method="ml")
    user.trigger("undo_action")
    assert not kept(user)
    user.trigger("undo_action")
    (old,) = user.window.keeper.unsaved_work()
    assert old.snapshot.settings.model.terms == "1, x, log(x)"


def test_open_recent_does_not_fill_up(start):
    user = start()
    for name in ("generate_action", "lesson_overfitting", "clear_action", "generate_action"):
        user.trigger(name)
        user.workspace.set_model(degree=5)
    user.open(SENSOR)
    user.open(SENSOR)
    while user.workspace.history.past:
        user.trigger("undo_action")
    assert not kept(user)
    for _ in range(3):
        user.paste(CELLS)
        user.wheel(user.pixel_of(2), 1)
        user.trigger("generate_action")
    add_point(user, 1.0)
    for name in ("undo", "redo") * 3:
        user.trigger(f"{name}_action")
    assert len(kept(user)) == 1


def test_edits_come_back_with_their_column(start, home):
    (home / "three.tsv").write_text(CELLS)
    user = start(home / "three.tsv")
    exclude(user, 1, 4)
    add_point(user, 6.0)
    first = rows(user.document)
    user.choose("y_combo", 2)
    assert len(user.document.data) == 6 and kept(user) == [first]
    exclude(user, 0)
    second = rows(user.document)
    user.workspace.set_model(degree=1)
    user.choose("y_combo", 1)
    assert rows(user.document) == first and kept(user) == [second]
    assert user.document.altered and user.document.model.degree == 1
    user.choose("y_combo", 2)
    assert rows(user.document) == second and not user.document.altered


def test_work_that_cannot_be_kept_stays_on_screen_and_quitting_asks(start, home, prompts):
    (home / "data").write_text("in the way of the folder")
    user = start()
    assert user.window.keeper.keep_now()  # The sample is no loss.
    user.paste(CELLS)
    work, warning = rows(user.document), user.find("warning_text")
    user.qtbot.waitUntil(warning.isVisible)
    user.copied_json()
    assert "Copied" in user.banner and warning.isVisible() and "Not a directory" in warning.text()
    user.trigger("generate_action")
    assert rows(user.document) == work and "could not be kept" in user.banner
    user.trigger("theme_dark_action")
    answer(user)
    assert user.document.source is None and user.find("warning_text").isVisible()
    assert not user.window.close() and len(prompts) == 1
    (home / "data").unlink()
    assert user.window.keeper.keep_now() and not user.find("warning_text").isVisible()
    assert kept(user) == [work] and user.window.close() and len(prompts) == 1


@pytest.mark.parametrize("chosen", [ANSWERS.Save, ANSWERS.Discard])
def test_the_question_on_quitting_saves_or_discards(start, home, prompts, saved_as, chosen):
    (home / "data").write_text("in the way of the folder")
    user, prompts.answer = start(), chosen
    add_point(user, 1.0)
    user.window.close()
    user.qtbot.waitUntil(user.window.isHidden)
    assert len(prompts) == 1 and saved_as.exists() == (chosen == ANSWERS.Save)


def test_undo_does_not_forget_that_a_project_was_changed_elsewhere(start, saved_as):
    user = start()
    add_point(user, 1.0)
    user.trigger("save_action")
    work = rows(user.document)
    project.save(Project(Document.opening(), View()), saved_as)
    os.utime(saved_as, ns=(1, 1))
    user.open(saved_as)
    assert kept(user) == [work]  # It was saved, but its file no longer holds it.
    user.trigger("undo_action")
    user.trigger("save_action")
    assert "changed elsewhere" in user.banner and len(project.load(saved_as).document.data) == 10


def test_cancel_cannot_stop_a_large_project_being_kept(start, home):
    x = np.arange(300_000.0)
    path = home / "large.curvewise"
    project.save(Project(Document(Dataset(x, x % 7)), View()), path)
    user = start(path)
    exclude(user, *range(5000))
    user.workspace.framed.connect(user.contents.status.cancel)
    user.open(SENSOR)
    (old,) = user.window.keeper.unsaved_work()
    assert old.journal.recover()[0].document.data.count_of(State.EXCLUDED) == 5000


def test_a_load_outlasts_a_change_of_theme(start, home, monkeypatch):
    user, gate, load = start(), threading.Event(), project.load
    path = home / "slow.curvewise"
    project.save(Project(Document(Dataset([1, 2], [3, 4])), View()), path)
    monkeypatch.setattr(project, "load", lambda path: gate.wait(5) and load(path))
    user.window.opener.open(path)
    contents = user.contents
    user.find("theme_dark_action").trigger()
    user.qtbot.waitUntil(lambda: user.contents is not contents)
    gate.set()
    user.settle()
    assert user.document.data.t.tolist() == [3, 4]


def test_quitting_waits_for_a_report_that_waits_for_the_fit(start, saved_as, monkeypatch):
    user, gate, analyse = start(), threading.Event(), workspace_module.analyse

    def slowly(*given):
        if threading.current_thread() is threading.main_thread():
            time.sleep(0.02)  # Too slow to be done at once.
        else:
            gate.wait(5)
        return analyse(*given)

    monkeypatch.setattr(workspace_module, "analyse", slowly)
    add_point(user, 1.0)
    user.find("report_action").trigger()
    assert user.workspace.pending and not user.window.close()
    gate.set()
    user.qtbot.waitUntil(user.window.isHidden, timeout=30_000)
    assert saved_as.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


def box_named(user, name):
    (box,) = (b for b in user.window.findChildren(QLineEdit) if b.accessibleName() == name)
    return box


@pytest.mark.parametrize(
    ("name", "refused", "right"),
    [
        ("Terms", "1, x, lgo(x)", "1, x, exp(x)"),
        ("Terms", "1, x,,(", Model().terms),
        ("Formula of the true curve", "sin(x", "sin(x)"),
        ("Formula of the true curve", "log(x)", "log(x+1)"),
        ("N", "-5", "5"),
        ("M  degree", "31", "4"),
        ("N", "1.5", "15"),
        ("Noise sd", "0.2q", "0.2"),
    ],
)
def test_a_refused_text_stays_and_its_error_goes_once_corrected(user, name, refused, right):
    user.choose("basis_combo", "terms" if name == "Terms" else "polynomial")
    box, document = box_named(user, name), user.document
    user.type_into(box, refused)
    assert box.text() == refused and user.document is document
    assert str(box.refusal)[-12:] in box.toolTip()
    user.type_into(box, right)
    assert (box.text(), box.refusal, user.banner) == (right, None, "")
    user.type_into(box, refused)
    QTest.keyClick(box, Qt.Key.Key_Escape)
    assert (box.text(), box.refusal) == (right, None)


@pytest.mark.parametrize(
    "value", ["a,b", "nan", "-3", "1e999", "@ByteArray(abc)", "@Size(1 2)", "@Invalid()", "a\\0b"]
)
def test_settings_of_the_wrong_kind_count_as_absent(start, value):
    stored = QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "curvewise", "curvewise"
    )
    stored.sync()
    general = [f"{key}={value}" for key in ("language", "theme", "recent", "folder", "export")]
    lines = ["[General]", *general, "[layout]", f"drawer={value}", f"geometry={value}"]
    Path(stored.fileName()).write_text("\n".join(lines) + "\n")
    stored.sync()
    assert stored.contains("layout/drawer")
    user = start()
    assert user.open_panel("data").height() > 100 and not user.unsaved_work()
    user.open(SENSOR)
    assert preferences.recent_files()[0] == SENSOR


@pytest.mark.parametrize(
    "edit", [[10, 1, 1, 1, 7], [-1, 1, 1, 1, 0], [10**12, 1, 1, 1, 0], [10, 1, 1, 0, 0]]
)
def test_an_impossible_kept_edit_is_refused_once(start, home, edit):
    first = start()
    add_point(first, 1.0)
    first.window.close()
    (latest,) = (home / "data").rglob("latest.json")
    latest.write_text(json.dumps({**json.loads(latest.read_text()), "edits": [edit]}))
    second = start()
    assert "could not be read" in second.banner and len(second.fit.data) == 10
    assert "could not be read" not in start().banner and latest.exists()


@pytest.mark.parametrize("setting", [{"alpha": 0}, {"beta": 0}, {"lam": -1}])
def test_a_project_with_an_impossible_unused_setting_is_refused(user, home, monkeypatch, setting):
    document = replace(Document.opening(), model=Model(**setting))
    with monkeypatch.context() as unchecked:
        unchecked.setattr(Model, "build_method", lambda model: None)
        project.save(Project(document, View()), home / "odd.curvewise")
    user.open(home / "odd.curvewise")
    assert "damaged" in user.banner and user.document.model == Model()


def test_work_left_by_a_crash_on_another_machine_is_back(start, home):
    first = start()
    add_point(first, 1.0)
    first.window.close()
    (folder,) = (home / "data" / "recovery").iterdir()
    (folder / "lock").write_text(f"{os.getpid()}\npython\nlaptop\n{'1' * 32}\n{'2' * 32}\n")
    time.sleep(0.01)
    assert start().document.data.t[-1] == 1.0


def test_a_window_whose_folder_is_taken_writes_it_again(start, home):
    first = start()
    add_point(first, 1.0)
    first.window.keeper.keep_now()
    shutil.rmtree(home / "data")
    first.qtbot.waitUntil(lambda: any((home / "data").rglob("latest.json")))
    QApplication.processEvents()
    assert not autosave.leftovers()  # It is locked again.


def test_work_kept_by_release_1_0_opens_whole(start, home):
    shutil.copytree(ROOT / "tests/app/projects/kept-by-1.0", home / "data" / "recovery")
    user = start()
    data, model = user.document.data, user.document.model
    assert np.array_equal(data.t, [*Document.opening().data.t[1:], 0.75])
    assert (model.degree, data.point(0).state, user.document.altered) == (5, State.REMOVED, True)
    user.unsaved_work()[0].trigger()
    user.settle()
    data, model = user.document.data, user.document.model
    assert data.t.tolist() == [0.1, 1.2, 1.9, 3.9, 5.2, 1 / 3] and data.point(3).t == 3.3
    assert (model.method, model.degree, model.lam) == ("ridge", 2, 0.25)
    assert user.document.y_name == "out" and len(kept(user)) == 1
