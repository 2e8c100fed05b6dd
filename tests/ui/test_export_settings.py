"""Integer C in the Export dialog, and the settings that the dialog keeps."""

import numpy as np
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from app.core.outputs.export_settings import CODE_FORMATS, ExportSettings, latest
from app.files.exports import ExportOptions, export
from app.files.projects import project
from tests.ui.test_files import SENSOR, export_dialog


def shown_dialog(user):
    user.trigger("export_action")
    return next(each for each in user.window.findChildren(QDialog) if each.isVisible())


def enter(user, box, text):
    box.setText(text)
    user.settle()


def test_the_tolerance_and_scale_are_filled_in_and_follow_each_other(user):
    user.open(SENSOR)
    dialog = export_dialog(user, "c-int")
    page = dialog.text_page
    assert 4 <= float(page.tolerance.text()) * float(page.scale.text()) < 40
    assert page.verdict.text().splitlines()[-1].startswith("✓") and not page.form.isVisible()
    enter(user, page.tolerance, "0.0005")
    assert page.scale.text() == "10000" and "y * 10000," in page.preview.toPlainText()
    enter(user, page.scale, "10")
    assert "finer" in page.verdict.text() and not dialog.save_button.isEnabled()
    enter(user, page.tolerance, "much")
    assert "not a number" in page.verdict.text() and not page.preview.toPlainText()
    enter(user, page.tolerance, "0,5")
    assert "within 0.5 " in page.preview.toPlainText() and dialog.save_button.isEnabled()


def test_a_project_keeps_what_was_exported_and_the_dialog_opens_on_it(user, tmp_path):
    user.open(SENSOR)
    dialog = export_dialog(user, "c-int")
    enter(user, dialog.text_page.function, "celsius")
    enter(user, dialog.text_page.tolerance, "0.25")
    user.press(dialog.copy_button)
    code = QGuiApplication.clipboard().text()
    dialog = export_dialog(user, "excel")
    enter(user, dialog.text_page.variable, "B7")
    user.press(dialog.copy_button)

    project.save(user.workspace.project, tmp_path / "kept.curvewise")
    user.trigger("generate_action")
    user.open(tmp_path / "kept.curvewise")
    kept = latest(user.workspace.document.exports, *CODE_FORMATS)
    assert kept == ExportSettings(format="c-int", function="celsius", tolerance=0.25, scale=100)
    assert export(user.workspace.analysis, kept.format, ExportOptions.of(kept)).text == code
    dialog = shown_dialog(user)
    assert (dialog.text_page.kind, dialog.text_page.variable.text()) == ("excel", "B7")
    dialog.reject()
    assert export_dialog(user, "c-int").text_page.preview.toPlainText() == code


def test_a_long_check_leaves_the_dialog_free_and_never_shows_late(user, tmp_path):
    x = np.linspace(0, 2**24, 20)
    np.savetxt(tmp_path / "wide.csv", np.c_[x, np.sqrt(x + 1e6)], delimiter=",")
    user.open(tmp_path / "wide.csv")
    dialog = export_dialog(user, "csv")
    dialog.formats.setCurrentRow([*dialog.kinds].index("c-int"))
    assert dialog.text_page.verdict.text() == "Checking…" and not dialog.copy_button.isEnabled()
    dialog.formats.setCurrentRow([*dialog.kinds].index("python"))
    user.settle()
    assert "def curve" in dialog.text_page.preview.toPlainText()
