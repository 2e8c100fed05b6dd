"""What rests in a chart is drawn from a picture, which must never differ from a fresh drawing."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from app.ui.charts.marks import Axis, Band, Chart, Dots, Line
from app.ui.charts.still import Still
from app.ui.charts.view import ChartView


def pixels(view):
    image = view.window().grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), np.int16)


def assert_as_if_drawn_afresh(view):
    shown, still = [pixels(view) for _ in range(3)], view._still
    assert still.picture is not None
    view._still = fresh = Still(view)
    for item, _ in view.plotItem.layers():
        item.setOpacity(1)
    drawn = pixels(view)
    assert fresh.picture is None
    assert all(np.abs(each - drawn).max() <= 1 for each in shown)


def pin_and_slide(user):
    user.trigger("pin_action")
    user.find("degree_slider").setValue(7)


@pytest.mark.parametrize(
    "act",
    [
        lambda user: user.click(QPoint(300, 100)),
        lambda user: user.move(user.pixel_of(3)),
        lambda user: user.drag(user.pixel_of(3), QPoint(300, 60)),
        lambda user: user.wheel(QPoint(300, 200), 2),
        lambda user: user.plot.toggle("truth"),
        lambda user: user.window.resize(1100, 700),
        lambda user: user.window.resize(1101, 701),
        lambda user: user.contents.focus_plot(),
        pin_and_slide,
    ],
)
def test_a_change_shows_as_if_all_were_drawn_afresh(user, act):
    views = user.plot, user.find("residuals")
    for view in 3 * views:
        pixels(view)
    act(user)
    user.settle()
    for view in views:
        assert_as_if_drawn_afresh(view)


def test_only_what_moves_is_painted(qtbot):
    qtbot.addWidget(view := ChartView(""))
    x = np.linspace(0, 1, 9)
    for slope in (0.2, 0.4, 0.6):
        marks = Dots(x.copy(), x**2), Line(x, slope * x)
        view.show_chart(Chart(Axis("x", 0, 1), Axis("y", 0, 1), marks))
        pixels(view)
    assert [item.opacity() for item in view.listDataItems()] == [0, 1]


def test_a_wavy_band_shows_no_seams(qtbot, monkeypatch):
    x, images = np.linspace(0, 1, 400), []
    band = Band(x, np.sin(90 * x) - 0.5, np.sin(90 * x) + 0.5, opacity=0.16)
    for most in (12, 1):
        monkeypatch.setattr("app.ui.charts.items._MOST_STRIPS", most)
        qtbot.addWidget(view := ChartView(""))
        view.resize(800, 400)
        view.show_chart(Chart(Axis("x", 0, 1), Axis("y", -2, 2), (band,)))
        images.append(pixels(view))
        assert (len(view.listDataItems()) > 1) == (most > 1)
    assert np.abs(images[0] - images[1]).max() <= 3


def test_the_diagnosis_follows_in_a_pause_of_a_drag(user):
    for k in range(20):
        user.click(user.pixel(0.03 + k / 21, np.sin(2 * np.pi * (0.03 + k / 21))))
    user.find("degree_slider").setValue(4)
    user.settle()
    row, seen = user.document.data.size - 15, []
    assert row not in user.contents.area.residual_layer.outliers

    def pause():
        user.settle()
        seen.append(([*user.contents.area.residual_layer.outliers], user.find("notes").text()))

    user.drag(user.pixel_of(row), user.pixel(0.27, -1.3), on_the_way=pause)
    assert row in seen[-1][0] and f"{row + 1}" in seen[-1][1]
