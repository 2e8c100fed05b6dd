import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from app.files.lessons import RESOURCES
from app.ui.panels import PANELS
from tests.oracle import BASES, Exact, power_rows

SLIDERS = ["lambda_slider", "alpha_slider", "beta_slider"]


@pytest.mark.parametrize(
    ("method", "sliders", "lam", "band"),
    [
        ("least-squares", [], 0, True),
        ("ml", [], 0, True),
        ("ridge", SLIDERS[:1], math.exp(-18), False),
        ("map", SLIDERS[1:], 0.005 / 11.1, True),
        ("bayes", SLIDERS[1:], 0.005 / 11.1, True),
    ],
)
def test_each_method(user, method, sliders, lam, band):
    user.choose("method_combo", method)
    user.type_into("degree_box", 6)
    x, t, _ = user.document.data.points
    assert user.copied_json()["coefficients"] == Exact(power_rows(x, 6), t, lam=lam).coefficients
    assert [name for name in SLIDERS if user.find(name).isVisible()] == sliders
    assert any(mark.layer == "band" for mark in user.contents.area.picture(0).chart.marks) == band
    assert user.find("degree_slider").value() == 6


def test_a_slider_refits_while_it_moves_and_undoes_at_once(user):
    slider, seen = user.find("degree_slider"), []
    middle = slider.height() // 2
    user.drag(
        QPoint(slider.width() // 2, middle),
        QPoint(slider.width(), middle),
        widget=slider,
        on_the_way=lambda: seen.append(user.fit.basis.degree),
    )
    assert seen == sorted(set(seen)) and seen[-1] == 30
    user.trigger("undo_action")
    assert slider.value() == 3


def test_map_to_ridge_leaves_the_curve_where_it_is(user):
    user.choose("method_combo", "map")
    user.type_into("alpha_box", "0,02")
    assert "λ = α/β = 0.0018" in user.find("ridge_equivalent").text()
    as_map = user.copied_json()
    user.choose("method_combo", "ridge")
    as_ridge = user.copied_json()
    assert as_ridge["coefficients"] == as_map["coefficients"] and as_ridge["lambda"] == 0.02 / 11.1


def test_typed_values_are_kept_and_bad_ones_refused(user):
    user.choose("method_combo", "ridge")
    user.type_into("lambda_box", "1.234567891e30")
    user.find("degree_slider").setValue(4)
    assert user.copied_json()["lambda"] == 1.234567891e30
    user.type_into("lambda_box", "-1")
    assert "λ must be" in user.banner
    user.type_into("degree_box", "31")
    assert "from 0 to 30" in user.banner
    user.type_into("degree_box", "many")
    assert user.find("degree_box").text() == "many" and user.document.model.degree == 4
    assert user.document.model.lam == 1.234567891e30


def test_a_typed_seed_draws_at_once_and_generate_moves_on(user):
    user.type_into("count_box", 50)
    user.type_into("seed_box", 5)
    fifth = user.document.data.t
    assert user.document.truth.seed == 5 and len(fifth) == 50
    user.trigger("generate_action")
    assert user.document.sampler.seed == 6 and not np.array_equal(user.document.data.t, fifth)
    assert user.workspace.analysis.test_rms == pytest.approx(0.31, abs=0.04)


def test_auto_follows_the_data_until_the_slider_moves(user):
    user.find("degree_slider").setValue(9)
    user.press("degree_auto")
    assert user.fit.basis.degree == user.find("degree_slider").value() == 3
    user.type_into("noise_box", 0.001)
    user.type_into("count_box", 200)
    chosen = user.fit.basis.degree
    assert chosen >= 7 and user.find("degree_box").text() == str(chosen)
    user.find("degree_slider").setValue(2)
    assert user.fit.basis.degree == 2 and not user.find("degree_auto").isChecked()


@pytest.mark.parametrize(
    ("method", "settings"), [("ridge", ["lambda"]), ("bayes", ["alpha", "beta"])]
)
def test_auto_does_not_flatten_the_opening_sample(user, method, settings):
    user.choose("method_combo", method)
    for setting in settings:
        user.press(f"{setting}_auto")
    for degree in (3, 9):
        user.find("degree_slider").setValue(degree)
        assert user.fit.r_squared > 0.8
    tuned = user.copied_json()["coefficients"]
    user.press(f"{settings[0]}_auto")
    assert user.copied_json()["coefficients"] == tuned


@pytest.mark.parametrize("basis", BASES)
def test_every_panel_works_with_every_basis_and_method(user, basis):
    user.choose("basis_combo", basis)
    user.trigger("functions_action")
    methods = user.document.model.methods
    for key, entry in ((k, e) for k, e in PANELS.items() if not e.needs_series):
        for method in [m for m in methods if entry.applies(user.document.model.changed(method=m))]:
            user.choose("method_combo", method)
            panel = user.open_panel(key)
            assert panel.isVisible() and user.fit.model.name == basis and not user.banner
    user.choose("method_combo", "ridge")
    terms = next(m for m in user.contents.area.picture(0).chart.marks if m.label == "wⱼφⱼ(x)")
    assert terms.y.sum(axis=1) == pytest.approx(user.fit.curve(terms.x))


def test_a_pinned_curve_stays(user):
    user.trigger("pin_action")
    first = user.fit
    user.find("degree_slider").setValue(9)
    user.settle()
    pinned = next(
        m for m in user.contents.area.picture(0).chart.marks if m.label == "Pinned: M = 3"
    )
    assert pinned.y == pytest.approx(first.curve(pinned.x))


def test_the_table_copies_in_full(user):
    user.find("coefficient_table").selectAll()
    user.find("coefficient_table").copy()
    cells = [line.split("\t") for line in QGuiApplication.clipboard().text().splitlines()]
    assert [float(row[1]) for row in cells] == user.fit.coefficients.tolist()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_fullest_window_fits_1280_by_720(user, language):
    user.trigger(f"language_{language}_action")
    user.choose("method_combo", "bayes")
    user.find("degree_slider").setValue(9)
    for key in PANELS:
        user.open_panel(key)
        assert user.window.size().toTuple() == (1280, 720)
    assert user.find("coefficient_table").verticalScrollBar().maximum() == 0
    left = user.contents.findChild(QScrollArea)
    assert (
        left.verticalScrollBar().maximum() == 0 and left.widget().width() <= left.viewport().width()
    )


def test_every_control_has_a_name(user):
    user.choose("method_combo", "bayes")
    for key in PANELS:
        user.open_panel(key)
    kinds = (QSlider, QLineEdit, QComboBox, QAbstractItemView, QAbstractButton)
    controls = [
        w
        for w in user.contents.findChildren(QWidget)
        if isinstance(w, kinds) and w.focusPolicy().value
    ]
    inner = [
        w
        for w in controls
        if w.window() is not user.window
        or isinstance(w, QHeaderView)
        or isinstance(w.parent(), QAbstractItemView | QComboBox | QAbstractSpinBox)
    ]
    nameless = [
        w
        for w in controls
        if w not in inner
        and not w.accessibleName()
        and not (isinstance(w, QAbstractButton) and (w.text() or not w.isVisible()))
    ]
    assert len(controls) > 30 and not nameless


def test_changing_the_look_keeps_the_work_and_the_view(user):
    user.click(user.pixel(0.6, 1.2))
    user.wheel(user.pixel(0.5, 0), 2)
    user.open_panel("degree")
    user.trigger("pin_action")
    document, view, size = user.document, user.plot.viewRange(), user.plot.font().pointSizeF()
    QTest.mouseMove(user.window.windowHandle(), user.plot.mapTo(user.window, user.pixel(0.5, 0)))
    user.trigger("theme_dark_action")
    user.trigger("present_action")
    assert user.plot.grab().toImage().pixelColor(2, 2).lightness() < 60
    assert user.find("pin_action").isChecked() and any(
        mark.label.startswith("Pinned") for mark in user.contents.area.picture(0).chart.marks
    )
    assert not user.find("residuals").isVisible() and user.plot.width() > 900
    corner = user.plot.mapping().area.bottomLeft()
    assert (user.pixel(view[0][0], view[1][0]) - corner.toPoint()).manhattanLength() <= 2
    assert user.plot.font().pointSizeF() > size
    assert (user.document, user.plot.viewRange(), user.contents.drawer.key) == (
        document,
        view,
        "degree",
    )
    user.trigger("undo_action")  # The pin.
    user.trigger("undo_action")
    assert len(user.fit.data) == 10


@pytest.mark.parametrize("from_file", [False, True])
def test_ridge_to_map_leaves_the_curve_where_it_is(user, from_file):
    if from_file:
        user.open(RESOURCES / "examples" / "sensor.csv")
    user.type_into("degree_box", 4)
    user.choose("method_combo", "ridge")
    user.type_into("lambda_box", "0.02")
    as_ridge = user.fit
    user.choose("method_combo", "map")
    assert user.fit.coefficients == pytest.approx(as_ridge.coefficients, rel=1e-12)
    assert user.fit.noise_sd == pytest.approx(as_ridge.residual_sd if from_file else 11.1**-0.5)
