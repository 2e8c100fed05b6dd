"""The plot's layers, its legend, what the mouse lights up, and the fitted range of x."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from app.core.document import Document
from app.core.editing import pins
from app.ui.charts.marks import Axis, Chart, Line
from app.ui.charts.view import ChartView
from app.ui.plot.view import AlignedView
from solver import Dataset
from solver.data.columns import State
from tests.ui.user import ALT, LEFT


def drawn(view):
    return {item.name() for item in view.getPlotItem().listDataItems()}


def layer(user, name):
    (mark,) = [mark for mark in user.plot.chart.marks if mark.layer == name and mark.label]
    return mark


def click_legend(user, view, text):
    (label,) = [label for _, label in view.getPlotItem().legend.items if label.text == text]
    user.click(label.sceneBoundingRect().center().toPoint(), widget=view)


def excluded(user):
    return np.flatnonzero(user.document.data.states() == State.EXCLUDED).tolist()


def test_a_click_on_the_legend_hides_a_layer_also_in_figures(user):
    document, figures = user.document, []
    click_legend(user, user.plot, "Fit")
    assert "Fit" not in drawn(user.plot) and "Points" in drawn(user.plot)
    user.window.output.with_figure("plot", figures.append)
    user.settle()
    svg = figures[0].drawn(user.plot.size()).encoded(".svg")
    assert b">Fit<" not in svg and b">Points<" in svg
    click_legend(user, user.plot, "Fit")
    assert "Fit" in drawn(user.plot) and user.document is document


def test_a_tab_s_legend_hides_without_picking_until_layers_are_set(user):
    view, document = user.open_panel("degree").errors, user.document
    click_legend(user, view, "Training")
    assert "Training" not in drawn(view) and user.document is document
    user.contents.plot_state.show_layers({"errors"}, hidden={"fit"})
    user.settle()
    assert "Training" in drawn(view) and drawn(user.plot) - {None} == {"Points", "Errors"}
    assert not user.find("residuals").isVisible() and user.find("errors_action").isChecked()


def test_errors_run_from_the_curve_to_the_points(user):
    user.trigger("errors_action")
    (x, t, _), errors = user.document.data.points, layer(user, "errors")
    expected = [x, np.polyval(np.polyfit(x, t, 3), x), t]
    assert np.array([errors.x, errors.low, errors.high]) == pytest.approx(np.array(expected))


def test_the_gaussian_has_the_noise_s_mean_and_sd(user):
    user.choose("method_combo", "ml")
    user.trigger("gaussian_action")
    user.move(user.pixel(0.4, -1))
    user.settle()
    (x, t, _), bell, at = (
        user.document.data.points,
        layer(user, "gaussian"),
        user.contents.plot_state.cursor_x,
    )
    curve = np.poly1d(np.polyfit(x, t, 3))
    mean = np.average(bell.y, weights=bell.x - at)
    variance = np.average((bell.y - mean) ** 2, weights=bell.x - at)
    assert (mean, variance) == pytest.approx((curve(at), np.mean((t - curve(x)) ** 2)), rel=2e-3)


def test_bumps_keep_their_height_when_the_weights_change(user):
    user.workspace.set_model(basis="gaussian")
    user.trigger("bumps_action")
    before, (low, high) = layer(user, "bumps").y.max(axis=0), user.plot.viewRange()[1]
    user.click(user.pixel(0.3, -1))
    assert layer(user, "bumps").y.max(axis=0) == pytest.approx(before, abs=1e-3)
    assert before == pytest.approx(low + 0.21 * (high - low), abs=1e-2)


def test_pins_are_told_apart_and_hidden_one_by_one(user):
    x, t, _ = user.document.data.points
    for degree in (1, 2):
        user.find("degree_slider").setValue(degree)
        user.settle()
        pin = pins.pin_of(user.workspace.analysis, f"M{degree}")
        user.workspace.edit(lambda document, pin=pin: pins.add_pin(document, pin))
    user.settle()
    line, parabola = (mark for mark in user.plot.chart.marks if mark.label.startswith("Pinned"))
    assert line.y == pytest.approx(np.polyval(np.polyfit(x, t, 1), line.x))
    assert line.ink != parabola.ink
    click_legend(user, user.plot, "Pinned: M1")
    assert drawn(user.plot) & {"Pinned: M1", "Pinned: M2"} == {"Pinned: M2"}


def test_residuals_give_way_to_another_curve(user):
    for solo in (True, False):
        user.contents.plot_state.set_overlay("other", lambda analysis, x: [Line(x, x)], solo=solo)
        user.settle()
        assert user.find("residuals").isVisible() != solo


def test_a_hovered_point_lights_up_and_says_what_it_can_do(user):
    beside = user.pixel_of(4) + QPoint(7, 0)
    plain = user.plot.grab().toImage().pixelColor(beside)
    user.move(user.pixel_of(4))
    assert user.plot.grab().toImage().pixelColor(beside).lightness() < plain.lightness() - 20
    assert user.plot.chart.callout[0] == "Drag to move · right-click to remove"
    user.trigger("lock_action")
    user.move(user.pixel_of(4))
    assert user.plot.callout[0] == "Shift-click to exclude"
    user.move(user.pixel(0.3, -1))
    assert user.plot.callout is None and user.contents.plot_state.hovered is None


def test_a_range_is_dragged_out_along_the_x_axis(user):
    strip = user.find("residuals")

    def on_axis(x):
        return QPoint(user.pixel(x, 0).x(), strip.height() - 25)

    user.click(user.pixel_of(4), modifiers=ALT)
    user.drag(on_axis(0.15), on_axis(0.8), widget=strip)
    assert excluded(user) == [0, 1, 4, 8, 9] and len(user.fit.data) == 5
    user.drag(on_axis(0.95), on_axis(0.3), widget=strip)
    assert excluded(user) == [0, 1, 2, 4, 9]
    user.trigger("undo_action")
    assert excluded(user) == [0, 1, 4, 8, 9]
    user.drag(on_axis(0.02), on_axis(0.09), widget=strip)
    assert "holds no point" in user.banner and excluded(user) == [0, 1, 4, 8, 9]
    QTest.mouseDClick(strip.viewport(), LEFT, pos=on_axis(0.5))
    QTest.mouseRelease(strip.viewport(), LEFT, pos=on_axis(0.5))
    assert excluded(user) == [4]


def test_the_range_in_view_is_fitted_on_a_log_axis(user):
    x = np.geomspace(1, 1e4, 200_000)
    user.workspace.start_over(Document(Dataset(x, np.log(x))))
    user.trigger("x_log_action")
    user.plot.look_at((1, 3), (0, 10))
    user.trigger("range_in_view_action")
    assert user.fit.data.x_span == pytest.approx((10, 1000), rel=1e-4)
    user.trigger("whole_range_action")
    assert len(user.fit.data) == len(x)


def test_equal_axes_give_a_unit_one_length(qtbot):
    qtbot.addWidget(view := ChartView(""))
    view.resize(700, 300)
    view.show_chart(Chart(Axis("a", -1, 1), Axis("b", 0, 4), equal=True))
    view.grab()
    box = view.getViewBox()
    step = box.mapViewToScene(QPointF(1, 1)) - box.mapViewToScene(QPointF(0, 0))
    assert step.x() == pytest.approx(-step.y()) and box.viewRange()[1] == pytest.approx([0, 4])


def test_a_chart_below_lines_up_with_the_plot(user):
    area = user.contents.area
    view = AlignedView("", user.contents.plot_state)
    view.setParent(area)
    view.setGeometry(0, 0, area.width() - 200, 150)
    view.show_chart(
        Chart(Axis("x", 0, 1), Axis("y", 0, 1), (Line(np.array([0.1, 1]), np.ones(2)),))
    )
    view.show()
    user.trigger("x_log_action")
    assert view.chart.marks[0].x == pytest.approx([-1, 0])
    for other in (user.plot, user.find("residuals")):
        assert view.mapping().across(-0.5) == pytest.approx(other.mapping().across(-0.5))
    view.hide()
    assert user.plot.mapping().area.right() > area.width() - 30
