"""Notes and offers above the plot, the Compare tab, and pinned fits."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from app.core.results.suggestions import ranking_of
from app.ui.io.autosave import Keeper
from app.ui.shell.window import MainWindow
from app.ui.state.workspace import Workspace
from tests.ui.user import User


def open_decay(user, tmp_path, count=200, start=0.0):
    x = np.linspace(0, 30, count)
    y = 5 * np.exp(-x / 4.7) + 1 + np.random.default_rng(3).normal(0, 0.002, count)
    np.savetxt(path := tmp_path / "rc.csv", np.c_[x + start, y], delimiter=",", fmt="%.17g")
    user.open(path)


def place_of(widget):
    return widget.mapToGlobal(QPoint()), widget.size()


def click_row(user, panel, place, button=Qt.MouseButton.LeftButton):
    panel.table.scrollToItem(item := panel.table.item(place, 0))
    user.click(panel.table.visualItemRect(item).center(), button, widget=panel.table)


@pytest.mark.parametrize(("count", "start"), [(200, 0), (200, 1.7e9), (20_000, 0)])
def test_an_offer_gives_the_fit_that_was_ranked(user, tmp_path, count, start):
    open_decay(user, tmp_path, count, start)
    assert user.document.model.basis == "polynomial" and user.find("offer_1").isVisible()
    best, before = ranking_of(user.document)[0], place_of(user.plot)
    user.press("offer_1")
    assert user.fit.parameters["tau"].value == pytest.approx(4.7, abs=0.01)
    assert user.fit.bic == pytest.approx(best.bic, abs=0.5)
    assert not user.find("offer_1").isVisible() and "saved" not in user.find("notes").toolTip()
    assert place_of(user.plot) == before
    user.trigger("undo_action")
    assert user.document.model.basis == "polynomial" and user.find("offer_1").isVisible()


def test_a_note_comes_and_goes_without_moving_the_plot(user):
    before = place_of(user.plot)
    user.workspace.set_model(degree=9)
    user.settle()
    notes = user.find("notes")
    assert notes.text() and place_of(user.plot) == before
    assert 0 <= before[0].y() - notes.mapToGlobal(notes.rect().bottomLeft()).y() < 10
    user.workspace.set_model(degree=3)
    user.settle()
    assert not notes.text() and place_of(user.plot) == before


def test_the_first_screen_gets_no_offers(user):
    for degree in (0, 1, 3):
        user.workspace.set_model(degree=degree)
        user.settle()
        assert not user.contents.notes.offers


def test_compare_adopts_a_row_and_keeps_pins(user, tmp_path):
    open_decay(user, tmp_path)
    user.press("compare_all")
    panel = user.contents.drawer.panel
    user.press(panel.pin)
    first = user.fit
    click_row(user, panel, 2)
    assert user.fit.bic == pytest.approx(panel.candidates[2].score.bic) != first.bic
    click_row(user, panel, next(n for n, each in enumerate(panel.candidates) if each.pin))
    assert user.fit.coefficients == pytest.approx(first.coefficients)
    user.type_into(panel.name, "<b>mine")
    assert [pin.name for pin in user.document.pins] == ["<b>mine"]
    user.press(panel.remove)
    assert not user.document.pins
    user.trigger("undo_action")
    assert [pin.name for pin in user.document.pins] == ["<b>mine"]


def test_several_pins_outlast_new_points_but_not_a_file(user, tmp_path):
    user.trigger("pin_action")
    user.workspace.set_model(degree=1)
    user.trigger("pin_action")
    user.trigger("generate_action")
    labels = {mark.label for mark in user.contents.area.picture(0).chart.marks}
    assert {"Pinned: M = 3", "Pinned: M = 1"} <= labels
    open_decay(user, tmp_path)
    assert not user.document.pins


def test_a_pin_on_a_sample_is_kept_when_a_file_replaces_it(qtbot, tmp_path):
    workspace = Workspace()
    keeper = Keeper(workspace)
    qtbot.addWidget(window := MainWindow(workspace, keeper))
    keeper.start(resuming=False)
    user = User(window, qtbot)
    user.trigger("pin_action")
    (pin,) = user.document.pins
    open_decay(user, tmp_path)
    (entry,) = user.unsaved_work()
    entry.trigger()
    user.settle()
    assert [(each.name, each.curve) for each in user.document.pins] == [(pin.name, pin.curve)]
    window.close()
