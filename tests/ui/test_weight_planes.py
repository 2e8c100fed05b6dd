"""PRML figures 3.4 and 3.7, against plain linear algebra."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from app.core.document import Document
from app.core.model import Model
from solver import Dataset
from solver.data.synthetic import Sampler
from tests.ui.test_bayesian_views import X, drawn, opened

LINE = Sampler("-0.3 + 0.5*x", (-1, 1), 20, 0.2, 4, even=False)


def edge(band):
    return np.array([np.r_[band.x, band.x], np.r_[band.low, band.high]])


def test_likelihood_posterior_lines_and_truth_step_together(user):
    model = Model("bayes", degree=1, alpha=2.0, beta=25.0)
    user.workspace.start_over(Document(LINE.dataset(), model, sampler=LINE, truth=LINE))
    panel, (x, t, _) = user.open_panel("sequential"), user.document.data.points
    design, spans = np.vander(x, 2, increasing=True), set()
    for n in (0, 1, 2, 20):
        user.type_into(panel.box, n)
        precision = 2 * np.eye(2) + 25 * design[:n].T @ design[:n]
        mean = np.linalg.solve(precision, 25 * design[:n].T @ t[:n])
        *_, one_sd, _, cross = panel.density.chart.marks
        offsets = edge(one_sd) - mean[:, None]
        assert_allclose((offsets * (precision @ offsets)).sum(axis=0), 1)
        assert (*cross.x, *cross.y) == pytest.approx((-0.3, 0.5))
        if n:
            misses = design[n - 1] @ edge(panel.likelihood.chart.marks[1]) - t[n - 1]
            assert_allclose(np.abs(misses), 0.2, rtol=1e-3)
            assert drawn(user, "Newest").x == x[n - 1]
        lines = drawn(user, "Posterior samples" if n else "Prior samples")
        offsets = np.polyfit(lines.x, lines.y, 1)[::-1] - mean[:, None]
        assert 0.1 < (offsets * (precision @ offsets)).sum(axis=0).mean() < 6
        spans.add(panel.density.chart.x.span)
    assert len(spans) == 1


def test_no_true_w_is_drawn_for_a_curve_that_the_model_cannot_make(user):
    panel = opened(user, "sequential", degree=1)
    assert {mark.label for mark in panel.density.chart.marks} == {"Prior"}


def test_the_sd_of_a_new_point_stays_above_the_noise(user):
    noise, _, band, *_ = opened(user, "sequential").view.chart.marks
    assert (band.y > noise.y).all()
    assert 10 ** band.y[-1] == pytest.approx(np.sqrt(np.mean(user.fit.predict(X).sd ** 2)))


def test_the_prior_is_a_circle_on_screen(user):
    view = opened(user, "weights", degree=1, alpha=2.0).whole
    prior, to = next(mark for mark in view.chart.marks if mark.label == "Prior"), view.mapping()
    radii = np.hypot(to.across(prior.x) - to.across(0.0), to.down(prior.y) - to.down(0.0))
    assert np.nanmax(radii) == pytest.approx(2 * np.nanmin(radii), rel=1e-3)


@pytest.mark.parametrize("method", ["ridge", "lasso"])
@pytest.mark.parametrize("settings", [{"degree": 1}, {"degree": 3, "free_intercept": True}])
def test_each_solution_has_the_least_error_on_the_edge_of_its_region(user, method, settings):
    x = np.linspace(-1, 1.4, 9)
    t, sigma = 0.2 + 1.3 * x + 0.1 * np.sin(9 * x), 1 + x / 4
    user.workspace.start_over(Document(Dataset(x, t, sigma), Model(method, **settings)))
    panel, pair = user.open_panel("constraint"), [0, 1] if settings["degree"] == 1 else [1, 2]
    design = np.vander(x, settings["degree"] + 1, increasing=True) / sigma[:, None]
    for lam in (0.5, 9.0):
        user.workspace.set_model(lam=lam)
        user.settle()
        contact, weights = panel.contacts[method == "lasso"], user.fit.coefficients
        assert_allclose(contact.solution, weights[pair])

        def sse(places, weights=weights):
            misses = (design @ weights - t / sigma)[:, None]
            return np.square(misses + design[:, pair] @ (places - weights[pair, None])).sum(axis=0)

        least = sse(weights[pair, None])[0]
        angles = np.linspace(0, 2 * np.pi, 4001)
        ring = np.array([np.cos(angles), np.sin(angles)])
        ring *= contact.radius / np.linalg.norm(ring, contact.power, axis=0)
        assert sse(ring).min() == pytest.approx(least, rel=1e-3) and sse(ring).min() > least - 1e-9
        contour = contact.error.contours((contact.distance,), (-9, 9), (-9, 9))
        assert_allclose(sse(contour[:, np.isfinite(contour[0])]), least)
    assert 0 in panel.contacts[1].solution and 0 not in panel.contacts[0].solution


def test_the_other_method_is_fitted_in_the_same_scaled_variable(user):
    x = np.linspace(10, 30, 9)
    model = Model("lasso", degree=1, lam=2.0, scale_x=True)
    user.workspace.start_over(Document(Dataset(x, np.sqrt(x)), model))
    design = np.vander((x - 20) / 10, 2, increasing=True)
    expected = np.linalg.solve(design.T @ design + 2 * np.eye(2), design.T @ np.sqrt(x))
    assert_allclose(user.open_panel("constraint").contacts[0].solution, expected)


@pytest.mark.parametrize("x", [[0.0], [0.3], [2.0, 2.0], 1.7e9 + X[::10]])
@pytest.mark.parametrize(
    "settings",
    [
        {"degree": 1},
        {"degree": 2, "intercept": False, "scale_x": True},
        {"degree": 2, "basis": "gaussian", "free_intercept": True},
    ],
)
def test_the_planes_cope_with_awkward_points(user, x, settings):
    for key, method in (("constraint", "lasso"), ("sequential", "bayes")):
        user.workspace.start_over(Document(Dataset(x, np.cos(x)), Model(method, **settings)))
        panel = user.open_panel(key)
        if key == "sequential":
            user.press(panel.next)
        assert panel.has_figure() and not panel.grab().isNull()
