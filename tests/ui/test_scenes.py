"""What pyqtgraph's items hold and paint, on screen and on paper."""

from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from app.ui.charts.figures import Figure
from app.ui.charts.marks import Axis, Band, Cells, Chart, Dots, Line
from app.ui.charts.view import ChartView


@pytest.fixture
def view(qtbot):
    qtbot.addWidget(view := ChartView(""))
    view.resize(720, 450)
    view.show()
    return view


def item_named(plot, name):
    (item,) = [each for each in plot.getPlotItem().listDataItems() if each.name() == name]
    return item


def inked(image, place):
    return image.pixelColor(place).lightness() < 190


def test_the_curve_and_points_are_items_in_data_coordinates(user):
    user.choose("method_combo", "bayes")
    user.click(user.pixel(0.31, -1))
    curve, points = item_named(user.plot, "Fit"), item_named(user.plot, "Points")
    assert isinstance(curve, pg.PlotCurveItem) and isinstance(points, pg.ScatterPlotItem)
    x, y = curve.getData()
    assert y == pytest.approx(np.polyval(user.fit.coefficients[::-1], x), abs=1e-9)
    assert np.array_equal(points.getData(), user.document.data.points[:2])
    labels = [label.text for _, label in user.plot.getPlotItem().legend.items]
    assert {"Points", "Fit", "±1 sd of a new point"} <= set(labels)
    assert inked(user.plot.grab().toImage(), user.pixel_of(10))
    points.hide()
    assert not inked(user.plot.grab().toImage(), user.pixel_of(10))


def test_a_change_reuses_the_items_and_paints_once(user, monkeypatch):
    items, frames = [*user.plot.getPlotItem().items], []
    update = user.plot.update_items
    monkeypatch.setattr(user.plot, "update_items", lambda: frames.append(update()))
    user.plot.look_at((0, 2), (-2, 2))
    user.settle()
    assert user.plot.getPlotItem().items == items and len(frames) == 1


@pytest.mark.parametrize(
    ("start", "width"),
    [
        (0, 1),
        (1.7e9, 100),
        (1.7e15, 1e4),
        (0, 2e-9),
        (0, 9e10),
        (0, 1e-15),
        (1e-250, 1e-252),
        (0, 1e250),
    ],
)
def test_marks_land_in_place_at_any_scale(view, start, width):
    def at(*shares):
        return start + width * np.array(shares)

    marks = (
        Line(at(0, 1), at(0.5, 0.5), 4),
        Dots(at(0.2), at(0.8)),
        Band(at(0.6, 0.9), at(0.7, 0.7), at(0.9, 0.9)),
        Cells(tuple(at(0.1, 0.5)), tuple(at(0.1, 0.3)), np.array([[255, 0], [0, 0]], np.uint8)),
    )
    view.show_chart(chart := Chart(Axis("x", *at(0, 1)), Axis("y", *at(0, 1)), marks))
    drawing = Figure((chart,)).drawn(QSize(720, 450))
    vector = QImage(720, 450, QImage.Format.Format_RGB32)
    with QPainter(vector) as painter:
        QSvgRenderer(drawing.encoded(".svg")).render(painter)
    paper = drawing.image()
    svg = ElementTree.fromstring(drawing.encoded(".svg"))
    outline = svg.find(".//{*}g[@stroke-linejoin='miter']/{*}path")
    corners = [QPointF(*map(float, xy[1:].split(","))) for xy in outline.get("d").split()[:3]]
    frame = QRectF(corners[0], corners[2])
    for image, area in [
        (view.grab().toImage(), view.mapping().area),
        (paper, frame),
        (vector, frame),
    ]:

        def shows(x, y, image=image, area=area):
            centre = QPoint(
                round(area.left() + x * area.width()), round(area.bottom() - y * area.height())
            )
            near = (QPoint(dx, dy) for dx in (-4, 0, 4) for dy in (-4, -2, 0, 2, 4))
            return any(inked(image, centre + step) for step in near)

        assert all(shows(*place) for place in [(0.4, 0.5), (0.2, 0.8), (0.75, 0.8), (0.2, 0.15)])
        assert not any(
            shows(*place) for place in [(0.4, 0.8), (0.4, 0.15), (0.2, 0.25), (0.7, 0.6)]
        )


def test_a_gap_in_a_band_is_left_empty(view):
    x = np.arange(11.0)
    low = np.where(x == 5, np.nan, 2 + 0 * x)
    view.show_chart(Chart(Axis("x", 0, 10), Axis("y", 0, 10), (Band(x, low, low + 1e300),)))
    image, to = view.grab().toImage(), view.mapping()
    filled = [
        inked(image, QPoint(int(to.across(x)), int(to.down(y))))
        for x, y in [(2.3, 7.3), (8.3, 2.3), (5.3, 7.3), (2.3, 1.3)]
    ]
    assert filled == [True, True, False, False]


def test_labels_stay_text(qapp):
    name, x = "<b>a & b</b>\x1b", np.arange(2.0)
    chart = Chart(Axis(name, 0, 1), Axis(name, 0, 1), (Line(x, x, label=name),), notice=name)
    svg = ElementTree.fromstring(Figure((chart,)).drawn(QSize(720, 450)).encoded(".svg"))
    texts = [each.text.strip() for each in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert texts.count("<b>a & b</b>") == 4


def test_a_long_legend_wraps_above_the_marks(view):
    x = np.arange(2.0)
    for count in (12, 2, 9, 1):
        marks = tuple(Line(x, x, label=f"A rather long name {k}") for k in range(count))
        view.show_chart(Chart(Axis("x", 0, 1), Axis("y", 0, 1), marks))
        view.grab()
        legend, area = view.getPlotItem().legend, view.mapping().area
        boxes = [label.sceneBoundingRect() for _, label in legend.items]
        assert len({box.topLeft().toTuple() for box in boxes}) == count and legend.scale() >= 0.7
        assert all(box.bottom() <= area.top() and box.right() <= area.right() + 1 for box in boxes)
        assert (legend.extra_height > 0) == (count > 2)
