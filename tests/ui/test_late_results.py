"""A result that arrives from a worker belongs to the work that asked for it.

A worker's result is delivered by an event, so nothing arrives here until `settle`.
"""

import pytest
from PySide6.QtGui import QGuiApplication

from app.files.exports import formula_text
from app.ui.state.runner import Runner
from tests.ui.test_files import export_dialog
from tests.ui.test_series_window import three  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("how", ["reload", "columns"])
def test_a_table_that_is_read_again_stays_out_of_other_work(user, home, how):
    (first := home / "first.csv").write_text("x,y\n1,2\n2,4\n3,7\n")
    (second := home / "second.csv").write_text("t,a,b\n1,5,8\n2,3,9\n3,2,7\n4,1,5\n")
    user.open(first)
    earlier = user.document
    user.open(second)
    if how == "reload":
        user.window.opener.reload()
    else:
        user.window.opener.choose_columns((0, 2, None))
    user.workspace.undo()
    user.settle()
    assert user.document is earlier


@pytest.fixture
def slow(monkeypatch):
    """Call it to send every later job to a worker."""
    return lambda: monkeypatch.setattr(Runner, "_finished_at_once", lambda *_: False)


def test_a_pin_goes_to_the_series_that_was_pinned(three, slow):
    slow()
    three.find("pin_action").trigger()
    three.workspace.focus_on(2)
    three.settle()
    assert [len(each.pins) for each in three.document.series] == [1, 0, 0]
    assert three.document.focus == 2


def test_the_equation_is_copied_from_the_fit_that_arrives(three, slow):
    three.workspace.focus_on(2)
    three.settle()
    slow()
    three.workspace.set_model(degree=2)
    three.find("copy_equation_action").trigger()
    three.workspace.focus_on(0)
    three.settle()
    assert QGuiApplication.clipboard().text() == formula_text(three.workspace.analysis)


def test_an_outdated_figure_cannot_be_saved(user):
    dialog = export_dialog(user, ".svg")
    page = dialog.figure_page
    page.band.setCurrentIndex(page.band.values.index("reading"))
    page.texts["title"].setText("Drawn at once")
    assert not dialog.save_button.isEnabled()
    user.settle()
    assert dialog.save_button.isEnabled()
