"""The five Bayesian views, driven with the mouse and the keyboard."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.core.document import Document
from app.core.model import Model
from solver import Dataset

VIEWS = ["samples", "weights", "sequential", "bias", "kernel"]
X = np.linspace(0, 1, 41)


def opened(user, key, **settings):
    user.workspace.set_model(**{"method": "bayes", **settings})
    return user.open_panel(key)


def drawn(user, label):
    marks = user.contents.area.overlay_marks(X)
    return next(mark for mark in marks if mark.label == label)


def pixel_in(view, x, y):
    mapping = view.mapping()
    return QPoint(round(float(mapping.across(x))), round(float(mapping.down(y))))


@pytest.mark.parametrize("key", VIEWS[:3])
def test_ridge_is_offered_a_posterior_that_keeps_its_curve(user, key):
    panel = opened(user, key, method="ridge", lam=0.01)
    before = user.fit.coefficients
    assert "no posterior" in panel.notice.text()
    assert not panel.has_figure()
    user.press(panel.remedy)
    assert user.document.model.method == "bayes"
    assert_allclose(user.fit.coefficients, before)
    assert panel.has_figure()


def test_samples_move_smoothly_until_drawn_again(user):
    panel = opened(user, "samples")
    before = drawn(user, "Posterior samples").y
    assert before.shape[1] == 20
    QTest.keyClick(user.find("alpha_slider"), Qt.Key.Key_Right)
    user.settle()
    assert 0 < np.abs(drawn(user, "Posterior samples").y - before).max() < 0.05
    user.press(panel.again)
    assert np.abs(drawn(user, "Posterior samples").y - before).max() > 0.2
    user.type_into(panel.count, 5)
    user.trigger("clear_action")
    assert drawn(user, "Prior samples").y.shape[1] == 5


def test_the_probe_draws_its_curve_and_cannot_beat_the_minimum(user):
    panel = opened(user, "weights", degree=1)
    start = pixel_in(panel.near, *user.fit.coefficients)
    user.drag(start, start + QPoint(30, -20), widget=panel.near)
    w0, w1 = w = panel.probe
    assert (w > user.fit.coefficients).all()
    assert_allclose(drawn(user, "Probe").y, w0 + w1 * X, atol=1e-8)
    x, t, _ = user.document.data.points
    energy = (np.sum((w0 + w1 * x - t) ** 2) + user.fit.lam * w @ w) / 2
    read, least = (float(line.split()[-1]) for line in panel.readout.text().splitlines())
    assert read == pytest.approx(energy, abs=0.005)
    assert read > least
    QTest.keyClick(panel.near, Qt.Key.Key_Left)
    assert panel.probe[0] < w0
    user.type_into(panel.boxes[1], -3)
    assert panel.probe[1] == -3
    user.press(panel.reset)
    assert not user.contents.plot_state.overlays
    user.choose(panel.pair.choices[0], 1)
    assert (panel.whole.chart.x.label, panel.whole.chart.y.label) == ("w₁", "w₀")


def test_stepping_and_playing_leave_the_document_alone(user, qtbot):
    panel = opened(user, "sequential")
    document = user.document
    assert not len(panel.posterior.data)
    for _ in range(3):
        user.press(panel.next)
    assert (len(panel.posterior.data), len(drawn(user, "Seen").x)) == (3, 3)
    user.click(pixel_in(panel.view, 7, 0), widget=panel.view)
    user.press(panel.back)
    assert panel.readout.text() == "6 of 10 seen"
    panel.timer.setInterval(1)
    user.press(panel.play)
    qtbot.waitUntil(lambda: not panel.timer.isActive())
    user.settle()
    assert_allclose(drawn(user, "Fit").y, user.fit.curve(X), atol=1e-8)
    assert user.document is document


def test_a_click_on_bias_and_variance_sets_lambda(user):
    panel = user.open_panel("bias")
    before = panel.errors
    user.click(pixel_in(panel.view, 1.0, panel.view.chart.y.low), widget=panel.view)
    assert math.log(user.fit.lam) == pytest.approx(1.0, abs=0.11)
    assert panel.errors.squared_bias > before.squared_bias
    assert panel.errors.variance < before.variance
    assert drawn(user, "20 of the fits").y.shape[1] == 20


def test_bias_and_variance_offers_a_true_curve(user):
    user.trigger("clear_action")
    panel = user.open_panel("bias")
    assert "true curve" in panel.notice.text()
    user.press(panel.remedy)
    assert user.document.truth
    assert panel.has_figure()


def test_the_kernel_follows_the_cursor_and_stays_when_it_leaves(user):
    panel = user.open_panel("kernel")
    user.move(user.pixel(0.8, 0.5))
    user.contents.plot_state.move_cursor(None)
    (x,) = drawn(user, "Prediction").x
    assert x == pytest.approx(0.8, abs=0.005)
    weights = panel.view.chart.marks[-1].y
    assert weights @ user.document.data.t == pytest.approx(user.fit.predict([x]).mean[0])
    QTest.keyClick(panel.slider, Qt.Key.Key_Home)
    assert drawn(user, "Prediction").x[0] == 0


@pytest.mark.parametrize(
    ("data", "settings"),
    [
        (Dataset([0.3], [1.0]), {"free_intercept": True, "scale_x": True}),
        (Dataset(1.7e9 + 1e3 * X, 1e-6 * np.sin(6 * X), 1e-7 * (1 + X)), {"degree": 6}),
        (Dataset(X, X * X), {"basis": "fourier", "intercept": False}),
    ],
)
def test_every_view_copes_with_awkward_data_and_clears_up(user, data, settings):
    user.workspace.start_over(Document(data, Model(method="bayes").changed(**settings)))
    for key in VIEWS:
        assert user.open_panel(key).has_figure() == (key != "bias")
    user.open_panel(None)
    assert not user.contents.plot_state.overlays
    assert user.contents.plot_state.solo is None
