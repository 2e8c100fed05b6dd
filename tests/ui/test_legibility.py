"""Nothing that a student sees is clipped, said twice or left unexplained."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from app.files.lessons import LINK, lesson_files, load_lesson
from app.ui.charts.view import ChartView
from solver import Dataset, LeastSquares, Polynomial, fit
from solver.smooth import process_evidence


def started(user, name):
    user.trigger(f"lesson_{name}")
    user.settle()  # The card is placed again once the controls have their new height.
    return user.contents.drawer.panel


def take(user, steps):
    user.contents.steps.take(steps)
    user.settle()


def is_whole(table):
    width = table.fontMetrics().horizontalAdvance
    return all(
        max(width(title), width(text)) + 8 <= table.columnWidth(column)
        for column, title in enumerate(table.titles)
        for row in range(table.rowCount())
        if (text := table.item(row, column).text())
    )


def test_the_offer_of_a_lesson_takes_no_room_from_the_plot_and_yields_to_a_note(user):
    course, offer = user.window.course, user.contents.offer
    course.offer(False)
    user.settle()
    height = user.plot.height()
    course.offer(True)
    user.settle()
    assert offer.isVisible() and user.plot.height() == height
    user.workspace.set_model(degree=12)
    user.settle()
    assert user.find("notes").text() and not offer.isVisible() and user.plot.height() == height
    user.workspace.undo()
    user.settle()
    assert offer.isVisible()


def test_a_long_note_is_shown_whole_but_moves_nothing_during_a_drag(user, qtbot):
    user.window.resize(1024, 700)
    started(user, "sensor")
    notes, top = user.find("notes"), user.plot.mapToGlobal(QPoint()).y()
    assert notes.text().endswith(".") and notes.heightForWidth(notes.width()) <= notes.height()
    QTest.mousePress(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(3, 600))
    take(user, "exclude=28500,29500")
    assert user.plot.mapToGlobal(QPoint()).y() == top
    QTest.mouseRelease(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(3, 600))
    qtbot.waitUntil(lambda: user.plot.mapToGlobal(QPoint()).y() < top)


def test_the_reason_for_no_fit_is_not_repeated_above_the_plot(user):
    user.trigger("clear_action")
    assert "No points yet" in user.plot.chart.notice and not user.find("notes").text()
    user.click(user.pixel(0.5, 0.2))
    user.workspace.set_model(basis="spline")
    user.settle()
    assert "distinct x" in user.plot.chart.notice and not user.find("notes").text()


def test_axis_titles_stay_on_the_page_when_only_the_axes_change_size(user):
    item = user.plot.plotItem
    started(user, "regularisation")
    for side in ("left", "bottom"):
        axis = item.getAxis(side)
        size = axis.size()
        axis.resize(size * 0.9)
        axis.resize(size)
        assert QRectF(user.plot.rect()).contains(axis.label.sceneBoundingRect())


@pytest.mark.parametrize("method", ["least-squares", "robust"])
def test_the_constant_has_no_term_under_any_method(user, method):
    user.workspace.set_model(method=method)
    user.settle()
    table = user.find("coefficient_table")
    assert [table.item(row, 0).text() for row in range(3)] == ["w₀", "w₁ x", "w₂ x²"]


def test_an_equation_without_numbers_is_not_called_rounded(user):
    assert user.find("equation_state").text() == "rounded"
    user.workspace.set_model(basis="gaussian-process")
    assert user.fit and not user.find("equation_state").text()


@pytest.mark.parametrize("t", [0.157357123456, -31415.9265358, 2.718281828e-7])
def test_the_equation_through_one_point_is_short(t):
    found = fit(Dataset(np.array([0.48]), np.array([t])), Polynomial(0), LeastSquares())
    shown = str(found.equation()).removeprefix("y = ").replace("−", "-")
    assert float(shown) == pytest.approx(t, rel=1e-3) and len(shown) <= 9


def test_the_overview_holds_the_whole_prior_and_the_close_up_is_closer(user):
    panel = started(user, "weight_space")
    reach = 2 / np.sqrt(user.document.model.alpha)
    whole, near = panel.whole.mapping(), panel.near.mapping()
    assert all(low < -reach and reach < high for low, high in (whole.x, whole.y))
    assert np.ptp(near.y) < np.ptp(whole.y) / 2


def test_sampled_curves_stay_in_their_chart_when_the_length_shrinks(user):
    panel = started(user, "gaussian_process")
    take(user, "length=0.03")
    band = panel.view.chart.marks[0]
    assert 1.4 * band.high.max() < panel.view.chart.y.high


def test_the_bias_caption_mentions_the_results_only_where_they_show(user):
    assert "results" not in started(user, "bias_variance").caption.text()
    user.press(user.contents.card.leave)
    user.open_panel("data")
    assert "results" in user.open_panel("bias").caption.text()


def test_coefficients_side_by_side_are_written_as_in_the_book(user):
    def column(j):
        return [item.text() for i in range(10) if (item := table.item(i, j)).text()]

    table = (panel := started(user, "overfitting")).table
    assert column(3) == ["0.31", "7.99", "−25.43", "17.37"]
    assert column(4)[:4] == ["0.35", "232.37", "−5321.83", "48568.31"]
    table = (panel := started(user, "regularisation")).table
    user.type_into(panel.box, "40")  # So large a λ leaves w₀ = Σt/λ, which must not read as 0.
    first = float(column(1)[0].replace("−", "-"))
    assert first == pytest.approx(user.document.data.t.sum() / np.exp(40), abs=1e-22)


def test_coefficients_side_by_side_lose_no_digit_in_a_narrow_window(user):
    user.window.resize(1024, 700)
    panel = started(user, "overfitting")
    assert is_whole(panel.table) and not panel.table.horizontalScrollBar().maximum()
    user.type_into(panel.box, "1, 2, 3, 4, 5, 6, 7, 8, 9")
    assert is_whole(panel.table) and panel.table.columnCount() == 10


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_lesson_squeezes_the_plot_on_a_projector(user, language):
    user.window.resize(1366, 740)  # What a title bar leaves of 768.
    user.trigger(f"language_{language}_action")
    user.trigger("present_action")
    for name in lesson_files():
        started(user, name)
        for _, steps in [("", ""), *LINK.findall(" ".join(load_lesson(name).words[0].tries))]:
            if steps:
                take(user, steps)
            area = user.plot.plotItem.area
            assert area.width() >= 300 and area.width() * area.height() > 400**2, (name, steps)


@pytest.mark.parametrize("name", ["test_error", "choosing_lambda", "bias_variance", "evidence"])
def test_a_chart_that_is_the_lessons_subject_can_be_read_on_a_projector(user, name):
    user.window.resize(1366, 740)
    user.trigger("present_action")
    views = [view for view in started(user, name).findChildren(ChartView) if view.isVisible()]
    areas = [view.mapping().area for view in views]
    assert areas and all(area.width() >= 350 and area.height() >= 140 for area in areas)


def test_a_lessons_tab_is_beside_the_plot_only_where_that_gains_room(user):
    def is_beside():
        user.settle()
        return user.contents.drawer.y() == 0

    user.window.resize(1024, 700)
    started(user, "overfitting")
    assert is_beside()
    assert user.open_panel("degree") and is_beside()
    assert user.open_panel("data") and not is_beside()
    user.open_panel("compare")
    user.find("results_action").trigger()
    assert not is_beside() and user.plot.plotItem.area.width() >= 300
    user.find("results_action").trigger()
    assert is_beside()
    user.window.resize(1400, 900)
    assert not is_beside() and not user.contents.drawer.panel.table.verticalScrollBar().maximum()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_predict_cuts_no_digit_title_or_note_on_a_projector(user, language):
    user.window.resize(1366, 740)
    user.trigger(f"language_{language}_action")
    user.trigger("present_action")
    started(user, "sensor")
    take(user, "hide=residuals; panel=predict")
    panel = user.contents.drawer.panel
    table = panel.table
    for text, scrolls in (("20000\n30000", False), ("20000\n99000\n1e99\n1e999", True)):
        panel.values.setPlainText(text)
        user.settle()
        assert scrolls or not table.horizontalScrollBar().maximum()
        assert is_whole(table)
    note = panel.note
    assert note.isVisible() and note.heightForWidth(note.width()) <= note.height()


def test_auto_for_a_gaussian_process_can_be_cancelled_and_resumed(user, monkeypatch, qtbot):
    x, lengths, going_on = np.linspace(0, 1, 400), [], threading.Event()
    at_length = process_evidence._at_length

    def held(parts, length, *others):
        lengths.append(length)
        going_on.wait(10)
        return at_length(parts, length, *others)

    user.workspace.edit(lambda document: replace(document, data=Dataset(x, np.sin(6 * x))))
    user.settle()
    monkeypatch.setattr(process_evidence, "_at_length", held)
    user.workspace.set_model(basis="gaussian-process")
    qtbot.waitUntil(lambda: bool(lengths) and user.find("cancel_button").isVisible())
    job = user.workspace.runner._outcome
    QTest.mouseClick(user.find("cancel_button"), Qt.MouseButton.LeftButton)
    going_on.set()
    qtbot.waitUntil(job.done)
    assert len(lengths) == 1 and user.find("updating_label").text() == "out of date"
    user.workspace.when_current(lambda _: None)
    assert user.fit(0.25) == pytest.approx(np.sin(1.5), abs=1e-4) and len(lengths) > 5


def test_a_card_is_as_high_without_its_figures_as_with_them(user):
    started(user, "underfitting")
    card = user.contents.card
    height = card.whole_height()
    take(user, "remove=-1,2")
    assert not card.values.text().strip() and card.whole_height() == height


def test_the_hint_gives_way_to_a_lesson_and_to_a_notice(user):
    assert user.contents.area.picture(0).chart.hint
    user.trigger("clear_action")
    chart = user.contents.area.picture(0).chart
    assert "Click" in chart.notice and not chart.hint
    started(user, "overfitting")
    assert not user.contents.area.picture(0).chart.hint


def test_the_keyboards_pointer_goes_when_the_mouse_takes_over(user):
    def crosses():
        return [mark for mark in user.plot.chart.marks if getattr(mark, "shape", "") == "plus"]

    user.qtbot.waitUntil(user.window.isActiveWindow)
    user.keys(Qt.Key.Key_Right, Qt.Key.Key_Up)
    assert len(crosses()) == 1
    user.move(user.pixel(0.1, -1))
    user.settle()
    assert not crosses()


def test_a_large_plot_has_a_dozen_ticks_at_most(user):
    user.window.resize(1920, 1080)
    started(user, "errors")
    for side in ("left", "bottom"):
        assert 5 <= len(user.plot.plotItem.getAxis(side)._tickLevels[0]) <= 13


def test_a_dashed_line_has_two_whole_dashes_in_the_legend(user):
    user.trigger("present_action")
    image = user.plot.grab().toImage()
    (swatch,) = [s for s, label in user.plot.plotItem.legend.items if label.text == "True curve"]
    box = swatch.sceneBoundingRect().toRect()
    rows = range(box.top(), box.bottom())
    inked = "".join(
        "-" if any(image.pixelColor(x, y).lightness() < 190 for y in rows) else " "
        for x in range(box.left(), box.right() + 1)
    )
    first, second = inked.split()
    assert abs(len(first) - len(second)) <= 2


def test_the_sequence_has_a_slider_that_can_be_aimed(user):
    user.workspace.set_model(method="bayes")
    assert user.open_panel("sequential").slider.width() >= 150


def test_a_card_that_nearly_fits_leaves_the_width_to_the_plot(user):
    user.window.resize(1280, 692)
    user.trigger("present_action")
    for name in ("more_data", "regularisation", "weight_space", "kernel"):
        started(user, name)
        card = user.contents.card
        assert card.mapTo(user.window, QPoint()).x() < 20, name
        assert card.next.visibleRegion().boundingRect() == card.next.rect(), name
    readout = user.contents.drawer.panel.readout
    assert readout.height() >= readout.heightForWidth(readout.width())


def test_notes_keep_their_descenders_at_every_size_of_type(user):
    started(user, "sensor")
    notes, text = user.contents.notes, user.find("notes")
    for size in range(12, 20):
        font = notes.font()
        font.setPixelSize(size)
        notes.setFont(font)
        notes.diagnosed.emit()
        user.settle()
        assert text.text() and text.heightForWidth(text.width()) <= text.height(), size
