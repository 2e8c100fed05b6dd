"""The record answers what was asked, and says when its code is not what was exported."""

import hashlib
from dataclasses import replace

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document
from app.core.outputs.queries import Queries
from app.files.exports import ExportOptions
from app.files.projects import project
from app.ui.io.export.repeating import export_the_same
from app.ui.io.report.writing import write_report
from app.ui.widgets import file_dialogs
from solver import Dataset
from tests.ui.test_files import SENSOR, export_dialog, saved_in  # noqa: F401
from tests.ui.test_record import LINE, SOURCE, X, Y, rows_under, written

# ruff: noqa: F811

WARNING = "not the code that was last exported"


def test_at_and_solve_are_answered_beside_the_tab_s(qapp, tmp_path):
    document = Document(Dataset(X, Y), LINE, SOURCE, queries=Queries(values="7.25"))
    options = ExportOptions(at=(2.5, -3.0), solve=(1.5,), level=0.9)
    page = write_report(analyse(document), tmp_path / "r", options)[1].read_text("utf-8")
    slope, intercept = line = np.polyfit(X, Y, 1)
    for x in (7.25, 2.5, -3):
        assert f">{np.polyval(line, x):.6g}<" in page
    (row,) = rows_under(page, "Unknowns")
    assert [float(cell) for cell in row[:2]] == pytest.approx(
        [1.5, (1.5 - intercept) / slope], 1e-5
    )
    assert "90%" in page


def test_the_record_says_when_the_fit_has_changed_since_the_export(user, saved_in, monkeypatch):
    def record():
        user.window.output.write_report_to(saved_in / "r")
        user.settle()
        return (saved_in / "r.html").read_text("utf-8")

    user.open(SENSOR)
    user.press(export_dialog(user, "c").save_button)
    user.press(export_dialog(user, "csv").save_button)
    digest = hashlib.sha256((saved_in / "out.c").read_bytes()).hexdigest()
    project.save(user.workspace.project, saved := saved_in / "p.curvewise")
    assert WARNING not in record() + written(saved_in, project.load(saved).document)

    user.workspace.edit(lambda now: replace(now, data=now.data.with_state(np.array([0]), 1)))
    assert WARNING in (page := record()) and digest in page
    project.save(user.workspace.project, saved)
    assert WARNING in written(saved_in, project.load(saved).document)
    user.press(export_dialog(user, "python").save_button)
    assert WARNING not in record()

    user.workspace.edit(lambda now: replace(now, data=now.data.with_state(np.array([1]), 1)))
    (folder := saved_in / "batch").mkdir()
    monkeypatch.setattr(file_dialogs, "to_folder", lambda _: folder)
    export_the_same(user.window, user.window.output)
    user.settle()
    (page,), (code,) = folder.glob("*.html"), folder.glob("*.py")
    assert WARNING not in page.read_text("utf-8")
    assert user.document.record.exported == hashlib.sha256(code.read_bytes()).hexdigest()
