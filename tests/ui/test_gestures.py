import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest

from solver.data.columns import State
from tests.oracle import Exact, power_rows
from tests.ui.user import ALT, LEFT, RIGHT, SHIFT

Key = Qt.Key


def assert_fit_is_of_the_points(user):
    x, t, _ = user.document.data.points
    assert user.copied_json()["coefficients"] == Exact(power_rows(x, 3), t).coefficients


def test_the_first_screen(user):
    result = user.copied_json()
    assert (result["method"], result["degree"], result["n_points"]) == ("least-squares", 3, 10)
    assert user.contents.area.picture(0).chart.hint == "Click to add a point"
    assert user.window.size().toTuple() == (1280, 720)
    assert_fit_is_of_the_points(user)


def test_click_adds_a_point_under_the_mouse_and_the_view_stays(user):
    view = user.plot.viewRange()
    user.click(user.pixel(0.6, 1.2))
    assert user.document.data.point(10)[:2] == pytest.approx((0.6, 1.2), abs=0.01)
    assert user.plot.viewRange() == view
    assert_fit_is_of_the_points(user)


def test_a_double_or_shaky_click_adds_one_point(user):
    place = user.pixel(0.6, 1.2)
    user.click(place)
    QTest.mouseDClick(user.plot.viewport(), LEFT, pos=place + QPoint(0, 12))
    shaky = user.pixel(0.2, -1)
    user.drag(shaky, shaky + QPoint(1, 1))
    assert len(user.document.data) == 12


def test_dragging_refits_on_the_way_and_is_one_undo_step(user):
    before, seen = user.copied_json(), set()
    user.drag(
        user.pixel_of(4), user.pixel(0.5, -1), on_the_way=lambda: seen.add(user.fit.coefficients[0])
    )
    assert len(seen) == 4
    assert user.document.data.point(4)[:2] == pytest.approx((0.5, -1), abs=0.01)
    moved = user.copied_json()
    user.trigger("undo_action")
    assert user.copied_json() == before and not user.find("undo_action").isEnabled()
    user.trigger("redo_action")
    assert user.copied_json() == moved


def test_right_click_removes_only_a_point(user):
    user.click(user.pixel(0.6, 1.2), RIGHT)
    assert len(user.document.data) == 10
    user.click(user.pixel_of(2), RIGHT)
    assert 2 / 9 not in user.document.data.x and len(user.document.data) == 9
    assert_fit_is_of_the_points(user)


@pytest.mark.parametrize("modifier", [ALT, SHIFT])
def test_a_modified_click_excludes_and_restores(user, modifier):
    for expected in (State.EXCLUDED, State.INCLUDED):
        user.click(user.pixel_of(3), modifiers=modifier)
        assert user.document.data.point(3).state is expected
        assert_fit_is_of_the_points(user)


def test_a_box_excludes_and_restores_in_the_plot_and_the_residuals(user):
    for expected in (7, 10):
        user.drag(user.pixel(-0.02, -1.4), user.pixel(0.3, 1.4), SHIFT)
        assert len(user.document.data) == expected
    strip, left, right = user.find("residuals"), user.pixel(0.7, 0).x(), user.pixel(1.02, 0).x()
    user.drag(QPoint(left, 1), QPoint(right, strip.height() - 1), SHIFT, strip)
    assert user.document.data.x.max() == 6 / 9


def test_pan_zoom_and_fit_view(user):
    first, document = np.array(user.plot.viewRange()), user.document
    user.drag(user.pixel(0.6, 1.2), user.pixel(0.4, 1.0))
    assert user.plot.viewRange() - first == pytest.approx(0.2, abs=0.01)
    user.wheel(user.pixel(0.5, 0), 3)
    assert np.ptp(user.plot.viewRange()[0]) < 0.6 * np.ptp(first[0])
    user.trigger("fit_view_action")
    assert np.array_equal(user.plot.viewRange(), first) and user.document is document


def test_zooming_stops_at_the_limits_of_float64(user):
    for notches in (40, -40):
        for _ in range(150):
            user.wheel(user.plot.rect().center(), notches)
        user.settle()
        assert all(0 < high - low < np.inf for low, high in user.plot.viewRange())


def test_the_keyboard_adds_moves_excludes_and_removes(user):
    user.keys(Key.Key_Up, Key.Key_Up, Key.Key_Return)
    added = user.document.data.point(10)
    assert added.x == pytest.approx(0.5) and added.t > 0.05
    user.keys(Key.Key_N, Key.Key_N, Key.Key_Right, Key.Key_Right)
    assert user.document.data.point(1).x == pytest.approx(1 / 9 + 0.04 * 1.08)
    user.trigger("undo_action")
    assert user.document.data.point(1).x == 1 / 9
    user.keys(Key.Key_X, Key.Key_P, Key.Key_Delete)
    assert [user.document.data.point(row).state for row in (0, 1)] == [
        State.REMOVED,
        State.EXCLUDED,
    ]
    assert_fit_is_of_the_points(user)


def test_everyday_states_explain_themselves(user):
    user.trigger("clear_action")
    assert "No points yet" in user.contents.area.picture(0).chart.notice
    user.trigger("copy_json_action")
    assert "no points" in user.banner
    user.contents.banner.hide()
    user.choose("method_combo", "bayes")
    assert "prior" in user.find("notes").text()
    user.choose("method_combo", "least-squares")
    for t in (0.5, -0.5):
        user.click(user.pixel(0.3, t))
        assert "4 distinct x are needed, and the data has 1" in user.find("notes").text()
    assert user.fit.curve(user.document.data.x) == pytest.approx(0, abs=0.01)


def test_a_curve_that_shoots_off_keeps_the_plot_painting(user):
    class Counter(QObject):
        paints = 0

        def eventFilter(self, watched, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    user.choose(user.contents.sample._spacing, False)
    user.type_into("count_box", 31)
    user.plot.viewport().installEventFilter(counter := Counter())
    for degree in (28, 29, 30):
        before = counter.paints
        user.find("degree_slider").setValue(degree)
        user.settle()
        assert counter.paints > before
    assert np.abs(user.fit.curve(np.linspace(0, 1, 99))).max() > 1e7
    assert "swings between the points" in user.find("notes").text()


def test_the_cursor_reads_the_curve(user):
    user.move(user.pixel(0.25, -1))
    assert "x = 0.25" in user.find("reading").text() and "y = 1.0" in user.find("reading").text()
    user.move(user.pixel(1.03, -1))
    assert "extrapolated" in user.find("reading").text()
