"""The equation, the Export dialog and the report say no more than is true, and harm no file."""

import base64
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox

from app.core.analysis import analyse
from app.files.exports import ExportOptions
from app.ui.io.report.writing import write_report
from solver import InputError
from tests.app.exports.test_formats import named
from tests.app.test_cli_outputs import FAULTS, table
from tests.ui.test_files import SENSOR, export_dialog, saved_in  # noqa: F401

# ruff: noqa: F811


def test_the_equation_is_whole_or_says_that_it_is_not(user):
    user.open(SENSOR)
    states = set()
    for degree in (1, 5, 20):
        user.find("degree_slider").setValue(degree)
        user.settle()
        label, whole = user.find("equation"), str(user.fit.equation())
        states.add(state := user.find("equation_state").text())
        assert (label.text() == whole) == (state == "rounded") == ("…" not in label.text())
        assert label.heightForWidth(label.width()) <= label.height()
    assert states == {"rounded", "terms left out"}


@pytest.mark.parametrize("words", FAULTS)
def test_the_dialog_and_the_report_give_the_diagnosis(user, saved_in, words):
    x, t, degree = FAULTS[words]
    QGuiApplication.clipboard().setText(table(x, t))
    user.trigger("paste_action")
    user.find("degree_slider").setValue(degree + 1)
    user.find("degree_slider").setValue(degree)
    user.trigger("report_action")
    page = (saved_in / "out.html").read_text("utf-8")
    verdict = export_dialog(user, "c").text_page.verdict.text()
    assert f"<p>{words}" in page and f"⚠ {words}" in verdict
    assert ("✓" in verdict) == ("Checked" in page) == ("swings" not in words)


@pytest.mark.parametrize("name", ["a\x1b[0mb", "\x00\x0b\x7f", "caf\udce9", "\uffff<&"])
def test_any_name_gives_a_well_formed_report(qapp, tmp_path, name):
    _, path = write_report(named(name), tmp_path / "r", ExportOptions())
    page = path.read_text("utf-8")
    assert page.replace("\n", "").isprintable()
    svg = base64.b64decode(re.search(r'base64,([^"]+)', page)[1])
    assert ElementTree.fromstring(svg).tag.endswith("svg")


def test_a_report_does_not_replace_the_data(qapp, tmp_path):
    (data := tmp_path / "d.html").write_text("1,2")
    document = named("a").document
    analysis = analyse(replace(document, source=replace(document.source, path=str(data))))
    with pytest.raises(InputError, match="holds the data"):
        write_report(analysis, tmp_path / "d.pdf", ExportOptions())
    assert data.read_text() == "1,2" and not (tmp_path / "d.pdf").exists()


def test_an_export_does_not_replace_the_data(user, tmp_path, monkeypatch):
    said = []
    yes = QMessageBox.StandardButton.Yes
    monkeypatch.setattr(QMessageBox, "exec", lambda box: said.append(box.text()) or yes)
    (data := tmp_path / "out.csv").write_bytes(SENSOR.read_bytes())
    monkeypatch.setattr(QFileDialog, "exec", lambda _: True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(tmp_path / "out")])
    user.open(data)
    user.press(export_dialog(user, "csv").save_button)
    assert data.read_bytes() == SENSOR.read_bytes() and "holds the data" in said[0]
