"""Formulas typed into the x, y and σ boxes."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.core.editing import edits
from app.files.projects import project
from solver.data.columns import State


@pytest.fixture
def opened(user, tmp_path):
    (tmp_path / "gas.csv").write_text("ppm,volts,s\n0,1,.1\n1,2,.1\n10,3,.1\n100,5,.1\n1000,6,.1\n")
    user.open(tmp_path / "gas.csv")
    return user


def enter(user, name, text):
    combo = user.find(name)
    combo.setFocus()
    combo.lineEdit().selectAll()
    QTest.keyClicks(combo, text)
    QTest.keyClick(combo, Qt.Key.Key_Return)
    user.settle()
    return combo.lineEdit()


def toggle(user, row):
    user.workspace.edit(lambda document: edits.toggle_excluded(document, np.array([row])))


def excluded_lines(user):
    rows = np.flatnonzero(user.document.data.states() == State.EXCLUDED)
    return [user.document.source.line_of(row) for row in rows]


def test_a_formula_is_one_undo_step_and_is_saved(opened, tmp_path):
    box = enter(opened, "x_combo", "log10({ppm})")
    assert opened.document.data.x.tolist() == [0, 1, 2, 3] and box.text() == "log10({ppm})"
    assert "undefined (line 2)" in opened.find("source_notes").text()
    project.save(opened.workspace.project, tmp_path / "gas.curvewise")
    QTest.keyClick(opened.find("x_combo"), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert box.text() == opened.document.x_name == "ppm"
    opened.open(tmp_path / "gas.curvewise")
    assert opened.document.x_name == "log10({ppm})"


def test_a_typed_name_chooses_that_column_in_one_step(opened):
    steps = len(opened.workspace.history.past)
    assert enter(opened, "y_combo", "s").text() == opened.document.y_name == "s"
    assert len(opened.workspace.history.past) == steps + 1


@pytest.mark.parametrize("text", ["log10(ppm)", "2*{nothing}", "sqrt(-1-{1})"])
def test_a_refused_formula_stays_in_its_box(opened, text):
    box = enter(opened, "x_combo", text)
    assert box.text() == text and box.refusal and opened.banner and opened.document.x_name == "ppm"
    assert not enter(opened, "x_combo", "2*{1}").refusal and not opened.banner


def test_exclusions_follow_their_lines_through_formulas(opened):
    toggle(opened, 0)
    toggle(opened, 3)
    enter(opened, "x_combo", "log10({ppm})")
    assert excluded_lines(opened) == [5]
    toggle(opened, 2)
    toggle(opened, 3)
    enter(opened, "y_combo", "1000*{2}")
    assert excluded_lines(opened) == [6]
    enter(opened, "y_combo", "volts")
    opened.choose("x_combo", 0)
    assert excluded_lines(opened) == [2, 6]


def test_a_formula_refused_for_its_sigma_waits_for_another(opened):
    opened.choose("sigma_combo", 2)
    box = enter(opened, "y_combo", "{2}-{1}")
    assert "Give σ as a formula" in opened.banner
    enter(opened, "sigma_combo", "{3}")
    assert box.text() == "{2}-{1}"
    QTest.keyClick(opened.find("y_combo"), Qt.Key.Key_Return)
    opened.settle()
    assert opened.document.y_name == "{2}-{1}" and not box.refusal


def test_pins_go_with_the_quantities_they_were_curves_of(opened):
    opened.trigger("pin_action")
    opened.choose("sigma_combo", 2)
    assert opened.document.pins
    enter(opened, "y_combo", "1000*{2}")
    assert not opened.document.pins


def test_neither_x_nor_y_is_offered_as_sigma(opened):
    def offered():
        box = opened.find("sigma_combo")
        return [text for k in range(box.count()) if (text := box.itemText(k)).startswith("σ")]

    assert offered() == ["σ = s"]
    opened.choose("y_combo", 2)
    assert offered() == ["σ = volts"]


@pytest.mark.parametrize("text", ["nothing", "-{3}"])
def test_weights_that_are_refused_leave_the_rule_in_force(opened, text):
    opened.choose("sigma_combo", "1/y")
    assert enter(opened, "sigma_combo", text).refusal and opened.document.model.weights == "1/y"


def test_a_sigma_column_replaces_a_rule_in_one_step(opened):
    opened.choose("sigma_combo", "1/y")
    opened.choose("sigma_combo", 2)
    assert opened.document.data.has_sigma and not opened.document.model.weights
    opened.trigger("undo_action")
    assert not opened.document.data.has_sigma and opened.document.model.weights == "1/y"


def test_refused_text_does_not_stay_for_the_next_file(opened):
    box = enter(opened, "sigma_combo", "nothing")
    opened.paste("a,b\n1,2\n2,4\n3,7\n")
    assert box.text() == "none" and not box.refusal
