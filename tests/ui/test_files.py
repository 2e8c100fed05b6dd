import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QMessageBox, QToolButton

from app.core.document import Document
from app.files.exports import FORMATS, export
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.ui.state import preferences
from app.ui.widgets import file_dialogs
from solver.data.columns import State
from tests.ui.user import ALT, LEFT, PLAIN, RIGHT

ROOT = Path(__file__).resolve().parents[2]
SENSOR = ROOT / "resources" / "examples" / "sensor.csv"


@pytest.fixture
def saved_in(tmp_path, monkeypatch):
    """Stands in for the platform's file dialog."""
    monkeypatch.setattr(
        file_dialogs,
        "to_save",
        lambda parent, document, title, suffix, ending="": tmp_path / f"out{suffix}",
    )
    return tmp_path


def export_dialog(user, kind):
    user.trigger("export_action")
    dialog = next(each for each in user.window.findChildren(QDialog) if each.isVisible())
    item = dialog.formats.item([*dialog.kinds].index(kind))
    user.click(dialog.formats.visualItemRect(item).center(), widget=dialog.formats.viewport())
    return dialog


def test_a_file_shows_the_fit_of_the_command_line(user, shared_data):
    path = shared_data / "adc_calibration.csv"
    user.choose("method_combo", "ridge")
    user.open(path)
    printed = subprocess.run(
        [sys.executable, ROOT / "main.py", "fit", path, "--degree", "auto", "--format", "json"],
        capture_output=True,
        check=True,
    )
    assert user.copied_json()["coefficients"] == json.loads(printed.stdout)["coefficients"]
    (left, right), _ = user.plot.viewRange()
    assert 29000 < left < 30000 and 42000 < right < 43000
    user.find("degree_slider").setValue(5)  # Below that, the model is blamed, not the point.
    user.settle()
    rings = next(
        mark for mark in user.contents.area.picture(0).chart.marks if mark.label == "Likely outlier"
    )
    assert rings.x.tolist() == [38000] and len(user.fit.data) == 25


def test_measurements_start_locked_but_can_be_excluded(user):
    user.open(SENSOR)
    data = user.document.data
    user.click(user.pixel(15000, 80))
    user.click(user.pixel_of(3), RIGHT)
    user.drag(user.pixel_of(5), user.pixel(17000, 60))
    assert user.document.data is data and "locked" in user.banner
    user.trigger("fit_view_action")
    user.click(user.pixel_of(3), LEFT, ALT)
    user.trigger("lock_action")
    user.click(user.pixel(15000, 60))
    assert (user.document.data.size, len(user.document.data)) == (26, 25)


def test_sigma_is_offered_and_keeps_the_model_and_exclusions(user):
    user.open(SENSOR)
    assert user.fit.chi_squared is None and user.find("use_sigma_button").isVisible()
    user.find("degree_slider").setValue(4)
    user.click(user.pixel_of(17), LEFT, ALT)
    user.press("use_sigma_button")
    assert user.fit.basis.degree == 4 and user.document.data.point(17).state is State.EXCLUDED
    assert 10 < user.fit.chi_squared < 40 and not user.find("use_sigma_button").isVisible()
    user.choose("y_combo", 2)
    assert user.contents.area.picture(0).chart.y.label == "sigma"
    for _ in range(2):
        user.trigger("undo_action")
    assert user.find("sigma_combo").value is None and user.find("y_combo").value == 1


def test_a_dropped_file_opens_and_reports_skipped_rows(user, tmp_path):
    path = tmp_path / "<b>run.csv"
    path.write_text("T<5 mK,<i>y\n0,1\n1,3\n2,\n3,7\nNaN,8\n4,9\n")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(path))])
    place = user.plot.mapTo(user.window, user.plot.rect().center())
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(place, Qt.DropAction.CopyAction, content, LEFT, PLAIN)
        QGuiApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    assert user.copied_json()["n_skipped"] == 2 and "line 4" in user.find("source_notes").text()
    assert user.contents.area.picture(1).chart.x.label == "T<5 mK"
    assert all(
        each.textFormat() == Qt.TextFormat.PlainText
        for each in user.contents.findChildren(QLabel)
        if "<" in each.text()
    )
    assert preferences.recent_files() == [path]


def test_unclear_dates_are_asked_about_in_place(user):
    QGuiApplication.clipboard().setText("day\tv\n01/02/2024\t1\n02/02/2024\t2\n03/02/2024\t4\n")
    user.trigger("paste_action")
    assert "01/02/2024" in user.banner and user.document.source is None
    user.press(user.contents.banner.findChildren(QToolButton)[1])
    assert user.document.data.x.tolist() == [0, 1, 2]
    assert "2024-02-01" in user.contents.area.picture(1).chart.x.label


def test_the_preview_corrects_the_reading(user, tmp_path):
    path = tmp_path / "run.txt"
    path.write_bytes("Время;y\n1;2\n2;4\n3;7\n".encode("cp1251"))
    user.open(path)
    user.window.opener.correct_reading()
    dialog = user.window.findChild(QDialog)
    user.settle()
    user.choose(dialog.choices["encoding"], "cp1251")
    dialog.accept()
    user.settle()
    assert user.document.x_name == "Время"


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", b""), ("b.csv", bytes(range(256)) * 9), ("c.curvewise", b"PK"), ("d.csv", None)],
)
def test_a_bad_file_leaves_the_work_as_it_was(user, tmp_path, name, content):
    user.click(user.pixel(0.6, 1.2))
    document = user.document
    if content is not None:
        (tmp_path / name).write_bytes(content)
    user.open(tmp_path / name)
    assert user.banner and user.document is document


def test_open_generate_and_clear_undo_with_their_views(user):
    user.click(user.pixel(0.6, 1.2))
    user.wheel(user.pixel(0.5, 0), 2)
    states = []
    for step in (
        lambda: user.open(SENSOR),
        lambda: user.trigger("generate_action"),
        lambda: user.trigger("clear_action"),
    ):
        states.append((user.document, user.plot.viewRange()))
        step()
    for state in reversed(states):
        user.trigger("undo_action")
        assert (user.document, user.plot.viewRange()) == state


def test_a_project_opens_as_it_was_saved(user, saved_in):
    user.open(SENSOR)
    user.choose("method_combo", "bayes")
    user.click(user.pixel_of(17), LEFT, ALT)
    user.wheel(user.pixel_of(9), 2)
    user.open_panel("degree")
    before, view = user.copied_json(), user.plot.viewRange()
    user.trigger("save_action")
    assert not user.workspace.unsaved
    user.trigger("undo_action")
    assert user.workspace.unsaved and user.workspace.path == saved_in / "out.curvewise"
    user.trigger("generate_action")
    assert user.workspace.path is None
    user.open_panel(None)
    user.open(saved_in / "out.curvewise")
    assert (user.copied_json(), user.plot.viewRange(), user.contents.drawer.key) == (
        before,
        view,
        "degree",
    )


@pytest.mark.parametrize("kind", FORMATS)
def test_each_export_is_previewed_copied_and_saved(user, saved_in, kind):
    user.open(SENSOR)
    expected = export(user.workspace.analysis, kind).text
    dialog = export_dialog(user, kind)
    assert dialog.text_page.verdict.text().splitlines()[-1].startswith("✓")
    user.press(dialog.copy_button)
    assert QGuiApplication.clipboard().text() == expected
    user.press(export_dialog(user, kind).save_button)
    assert (saved_in / f"out{FORMATS[kind].suffix}").read_bytes() == expected.encode(
        FORMATS[kind].encoding
    )


def test_the_preview_follows_the_name_and_refuses_a_bad_one(user):
    dialog = export_dialog(user, "c")
    dialog.text_page.function.setText("to_celsius")
    user.settle()
    assert "double to_celsius(double x)" in dialog.text_page.preview.toPlainText()
    dialog.text_page.function.setText("while")
    user.settle()
    assert "while" in dialog.text_page.verdict.text() and not dialog.copy_button.isEnabled()


@pytest.mark.parametrize("subject", ["plot", "panel"])
def test_figures(user, saved_in, subject):
    user.open_panel("degree")
    for kind in (".png", ".svg", ".pdf"):
        dialog = export_dialog(user, kind)
        user.choose(dialog.figure_page.subject, subject)
        dialog.figure_page.sides[0].setValue(127)
        dialog.figure_page.sides[1].setValue(76.2)
        user.press(dialog.save_button)
    assert QImage(str(saved_in / "out.png")).size().toTuple() == (3000, 1800)
    svg = (saved_in / "out.svg").read_text()
    assert (
        "True curve" if subject == "plot" else "Expected between points"
    ) in svg and "<image" not in svg
    pdf = (saved_in / "out.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/Subtype /Image" not in pdf
    user.trigger("copy_image_action")
    assert QGuiApplication.clipboard().image().width() == 1600


def test_the_report_holds_the_fit_and_keeps_names_as_text(user, saved_in):
    QGuiApplication.clipboard().setText("<b>x\t<script>y\n0\t1\n1\t3\n2\t2\n3\t4\n7.25\t-5\n")
    user.trigger("paste_action")
    for degree in (2, 1):  # Auto has chosen 1, and only a move of the slider ends it.
        user.find("degree_slider").setValue(degree)
    user.click(user.pixel_of(4), LEFT, ALT)
    user.trigger("report_action")
    page = (saved_in / "out.html").read_text()
    assert all(
        part in page
        for part in ("&lt;script&gt;y", ">1.3<", ">7.25<", "double curve(", "data:image/svg+xml")
    )
    assert "<script>" not in page and "<b>" not in page and "http" not in page
    assert (saved_in / "out.pdf").read_bytes().startswith(b"%PDF")


def test_the_data_tab_exports_its_table(user, saved_in):
    user.open_panel("data").export()
    user.settle()
    rows = list(csv.DictReader((saved_in / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [float(row["fitted"]) for row in rows] == pytest.approx(
        np.polyval(np.polyfit(*user.document.data.points[:2], 3), user.document.data.x)
    )


def test_a_project_changed_elsewhere_is_not_overwritten_unasked(user, saved_in):
    path = saved_in / "out.curvewise"
    for degree in (4, 5):
        user.find("degree_slider").setValue(degree)
        user.trigger("save_action")
    assert project.load(path).document.model.degree == 5
    project.save(Project(Document.opening(), View()), path)
    os.utime(path, ns=(1, 1))
    user.trigger("save_action")
    assert "changed elsewhere" in user.banner and project.load(path).document.model.degree == 3
    user.press(user.contents.banner.findChildren(QToolButton)[-1])
    assert project.load(path).document.model.degree == 5


def test_a_dotted_name_gets_its_suffix_and_no_file_is_replaced_unasked(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(tmp_path / "v1.2")])
    monkeypatch.setattr(QMessageBox, "exec", lambda box: QMessageBox.StandardButton.No)
    (tmp_path / "v1.2.html").write_text("mine")
    user.trigger("report_action")
    assert (tmp_path / "v1.2.html").read_text() == "mine"
    user.find("degree_slider").setValue(7)
    user.trigger("save_action")
    user.find("degree_slider").setValue(1)
    user.open((tmp_path / "v1.2.curvewise").rename(tmp_path / "renamed"))
    assert user.fit.basis.degree == 7


def test_edits_by_hand_outlast_a_change_of_sigma_and_are_stated(user):
    user.open(SENSOR)
    assert "by hand" not in export(user.workspace.analysis, "c").text
    user.trigger("lock_action")
    user.click(user.pixel(15000, 60))
    user.click(user.pixel_of(2), RIGHT)
    before = user.document.data.points
    user.press("use_sigma_button")
    assert np.array_equal(user.document.data.points[:2], before[:2])
    assert user.document.data.sigma[0] == 0.045 and "more than σ says" in user.find("notes").text()
    assert "by hand" in export(user.workspace.analysis, "c").text
