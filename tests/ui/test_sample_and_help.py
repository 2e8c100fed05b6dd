"""Generate, stepping, the noise slider, refused cells, Help and Qt's own words."""

import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLabel, QMessageBox, QToolButton

from app.core.editing import edits
from app.core.version import version
from app.ui.shell.manual import pages
from app.ui.translation import use_language
from app.ui.widgets.file_dialogs import file_dialog
from solver.data.columns import State

Key = Qt.Key


def test_generate_always_gives_new_points(user):
    seen = {user.document.data.t.tobytes()}
    for before in (
        lambda: user.type_into("seed_box", 5),
        lambda: user.type_into("count_box", 12),
        lambda: user.click(user.pixel(0.3, -0.8)),
        lambda: user.trigger("clear_action"),
    ):
        before()
        seen.add(user.document.data.t[:10].tobytes())
        user.trigger("generate_action")
        assert user.document.data.t[:10].tobytes() not in seen
    user.trigger("clear_action")
    user.type_into("seed_box", 77)
    user.trigger("generate_action")
    assert user.document.truth.seed == 77


def test_arrows_step_m_and_n(user):
    QTest.keyClick(user.find("degree_box"), Key.Key_Up)
    QTest.keyClick(user.find("count_box"), Key.Key_Down)
    assert (user.fit.basis.degree, len(user.document.data)) == (4, 9)
    box = user.find("count_box")
    up = box.findChild(QToolButton)
    box.setFocus()
    box.setText("20")
    assert up.isVisible()
    user.press(up)
    assert len(user.document.data) == 21


@pytest.mark.parametrize("name", ["plot", "seed_box", "method_combo"])
def test_the_keys_for_m_work_wherever_the_focus_is(user, name):
    widget = user.find(name)
    widget.setFocus()
    for key in (Key.Key_F8, Key.Key_F8, Key.Key_F7):
        QTest.keyClick(widget, key)
    assert user.fit.basis.degree == 4


def test_a_drag_of_the_noise_scales_the_same_draws_in_one_step(user):
    before, view, slider = user.document, user.workspace.view, user.find("noise_slider")
    middle = slider.height() // 2
    user.drag(
        QPoint(slider.width() // 2, middle), QPoint(slider.width() - 2, middle), widget=slider
    )
    truth = np.sin(2 * np.pi * before.data.x)
    assert user.document.truth.noise == 1 and user.workspace.view == view
    assert user.document.data.t - truth == pytest.approx((before.data.t - truth) / 0.3)
    user.trigger("undo_action")
    assert user.document is before and slider.value() == 30


def test_the_noise_slider_keeps_what_was_done_by_hand(user):
    user.workspace.edit(
        lambda d: edits.toggle_excluded(edits.add_point(d, 0.5, 2.0), np.array([3]))
    )
    user.workspace.edit(lambda d: edits.change_point(d, 1, t=-1.0))
    user.find("noise_slider").setValue(0)
    user.settle()
    point = user.document.data.point
    assert point(3).state is State.EXCLUDED and point(3).t == pytest.approx(3**0.5 / 2)
    assert (point(10).t, point(1).t) == (2.0, -1.0)


def test_no_setting_claims_to_describe_bishops_points(user):
    user.trigger("lesson_overfitting")
    user.workspace.edit(lambda document: replace(document, lesson=None))
    assert user.contents.sample.isVisible()
    assert not any(user.find(name).isVisible() for name in ("seed_box", "noise_slider"))
    user.trigger("generate_action")
    assert user.find("seed_box").isVisible()


def test_refused_text_stays_in_its_cell(user):
    panel = user.open_panel("data")
    cell, before = panel.model.index(2, 2), user.document
    number = cell.data()
    panel.table.setCurrentIndex(cell)
    panel.table.edit(cell)
    user.type_into(panel.table.indexWidget(cell), "0.5x")
    assert cell.data() == cell.data(Qt.ItemDataRole.EditRole) == "0.5x"
    assert user.document is before and "0.5x" in user.banner
    QTest.keyClick(panel.table, Key.Key_Escape)
    assert cell.data() == number and not user.banner


def test_every_link_and_image_of_the_manual_works(user):
    user.trigger("manual_action")
    manual, names = user.find("manual"), [page.name for page in pages()]
    assert names[0] == "window.md"
    for number, page in enumerate(pages()):
        prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
        for bang, target in re.findall(r"(!?)\[[^]]*\]\(([^)]*)\)", prose):
            manual.contents.setCurrentRow(number)
            link, text = QUrl(target), manual.text
            if bang:
                assert (
                    text.document().resource(QTextDocument.ResourceType.ImageResource, link).width()
                )
            elif link.isRelative():
                manual.follow(link)
                assert names[manual.contents.currentRow()] == (link.path() or page.name)
                bar = text.verticalScrollBar()
                if link.fragment() and bar.value() < bar.maximum():
                    top = text.cursorForPosition(QPoint(20, 8)).block().text()
                    assert top.lower().replace(" ", "-") == link.fragment()
                manual.back.click()
                assert manual.contents.currentRow() == number


def test_about_gives_the_version(user):
    user.trigger("about_action")
    assert version() in user.window.findChild(QMessageBox).text()


def test_qts_own_dialogs_speak_japanese(qapp):
    use_language("ja")
    try:
        answers = QMessageBox.StandardButton
        question = QMessageBox(standardButtons=answers.Yes | answers.Discard | answers.Cancel)
        files = file_dialog(None, "", "", "*", saving=False)
        files.setOption(QFileDialog.Option.DontUseNativeDialog)
        parts = [*question.buttons(), *files.findChild(QDialogButtonBox).buttons()]
        texts = [each.text() for each in (*parts, *files.findChildren(QLabel))]
    finally:
        use_language("en")
    assert "キャンセル" in texts and not any(text.isascii() for text in texts if text)
