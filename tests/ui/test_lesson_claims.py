"""What the lessons say, by following their links. Expected values are worked out here in NumPy."""

import math
import re

import numpy as np
import pytest

from app.files.lessons import LINK, load_lesson
from tests.ui.test_lessons import started
from tests.ui.user import SHIFT

GRID = np.linspace(0, 1, 101)


def follow(user, text):
    """Click the link, and give the fit that results."""
    tries = " ".join(load_lesson(user.document.lesson).words[0].tries)
    user.contents.card.tries.linkActivated.emit(dict(LINK.findall(tries))[text])
    assert not user.banner
    return user.fit


def quotes(user, *values):
    words = load_lesson(user.document.lesson).words[0]
    numbers = re.findall(r"\d+\.\d+", " ".join([words.text, *words.tries, words.footnote]))
    return all(f"{value:.2f}" in numbers for value in values)


def design(user, x):
    model = user.document.model
    if model.basis == "polynomial":
        return np.vander(x, model.degree + 1, increasing=True)
    bumps = np.exp(-0.5 * ((np.c_[x] - np.linspace(0, 1, model.degree)) / model.width) ** 2)
    return np.c_[np.ones(len(x)), bumps]


def solved(user, lam=0.0, points=None):
    x, t = points or (user.fit.data.x, user.fit.data.t)
    phi = design(user, x)
    size = phi.shape[1]
    stacked = np.r_[phi, math.sqrt(lam) * np.eye(size)]
    return np.linalg.lstsq(stacked, np.r_[t, np.zeros(size)], rcond=None)[0]


def errors(user, lam=0.0):
    """Training and test error, which the window's own must equal."""
    w, data, fresh = solved(user, lam), user.fit.data, user.document.truth.test_points()
    found = [np.sqrt(np.mean((design(user, p.x) @ w - p.t) ** 2)) for p in (data, fresh)]
    assert [user.fit.e_rms, user.workspace.analysis.test_rms] == pytest.approx(found, abs=1e-5)
    return found


def errors_along(user, *texts):
    return np.array([errors(user, follow(user, text).lam or 0.0) for text in texts]).T


def covariance(user, x):
    model, phi = user.document.model, design(user, x)
    return np.linalg.inv(model.alpha * np.eye(phi.shape[1]) + model.beta * phi.T @ phi)


def band(user, x):
    """PRML 3.59, which the window's own must equal."""
    phi, spread = design(user, np.array(x)), covariance(user, user.fit.data.x)
    sd = np.sqrt(1 / user.document.model.beta + np.sum(phi @ spread * phi, axis=1))
    assert user.fit.predict(x).sd == pytest.approx(sd)
    return sd


def columns_of(panel):
    columns = list(zip(*panel.table.rows, strict=True))[1:]
    return [[cell for cell in column if cell != ""] for column in columns]


def test_errors(user):
    started(user, "errors")
    training, _ = errors_along(user, "M = 1", "M = 3")
    assert quotes(user, *training) and user.contents.card.values.text() == f"{training[1]:.3f}"
    before = user.fit.curve(GRID)
    assert follow(user, "lift one").curve(GRID)[56] > before[56] + 0.2


def test_underfitting(user):
    started(user, "underfitting")
    line = errors(user)
    for (constant, parabola, cubic), first in zip(
        errors_along(user, "M = 0", "M = 2", "M = 3"), line, strict=True
    ):
        assert constant > first and parabola == pytest.approx(first, rel=0.05)
        assert cubic < 0.7 * first


def test_overfitting(user):
    panel = started(user, "overfitting")
    training, test = errors_along(user, "M = 3", "M = 9")
    assert training[1] < 1e-8 and quotes(user, *test)
    before, t = columns_of(panel), user.fit.data.t
    assert 1e6 < np.abs(before[3]).max() < 1.1e6
    assert (follow(user, "Lift one point by 0.2").data.t - t).sum() == pytest.approx(0.2)
    moves = [
        np.abs(np.subtract(a, b)).max() for a, b in zip(before, columns_of(panel), strict=True)
    ]
    assert moves[3] > 1e5 and moves[2] < 2


def test_the_books_tables(user):
    columns = columns_of(started(user, "overfitting"))
    assert user.document.data.x.tolist() == [i / 9 for i in range(10)] and user.fit.e_rms == 0
    for column, printed in zip(
        columns, ([0.19], [0.82, -1.27], [0.31, 7.99, -25.43, 17.37]), strict=False
    ):
        assert column == pytest.approx(printed, abs=0.005)
    printed = [0.35, 232.37, -5321.83, 48568.31, -231639.30, 640042.26, -1061800.52, 1042400.18]
    assert columns[3] == pytest.approx([*printed, -557682.99, 125201.43], abs=0.13)

    panel = started(user, "regularisation")
    assert columns_of(panel)[1][:4] == pytest.approx([0.35, 5.77, -14.97, 29.86], abs=0.005)
    assert "−16.0814 and 2.3026" in user.contents.card.footnote.text()
    user.type_into(panel.box, "−16.0814, 2.3026")
    small, large = columns_of(panel)
    printed = [0.35, 4.74, -0.77, -31.97, -3.89, 55.28, 41.32, -45.95, -91.53, 72.68]
    assert small == pytest.approx(printed, abs=0.01)
    printed = [0.13, -0.05, -0.06, -0.05, -0.03, -0.02, -0.01, 0.00, 0.00, 0.01]
    assert large == pytest.approx(printed, abs=0.005)


def test_errors_against_degree(user):
    assert started(user, "test_error").sweep.recommended == 3
    training, test = errors_along(user, "M = 1", "3", "8", "9")
    assert (np.diff(training) < 0).all() and test[3] > 2 * test[2]
    assert np.ptp(user.contents.drawer.panel.sweep.test[3:9]) < 0.05


def test_more_data(user):
    started(user, "more_data")
    _, test = errors_along(user, "N = 15", "30", "100")
    assert (np.diff(test) < 0).all() and quotes(user, test[0], test[2])
    assert user.document.lesson == "more_data" and user.document.truth.noise == 0.3


def test_normal_equations(user):
    started(user, "normal_equations")
    phi, t = design(user, user.fit.data.x), user.fit.data.t
    assert phi.T @ phi @ user.fit.coefficients == pytest.approx(phi.T @ t)
    w = follow(user, "Add a penalty").coefficients
    assert (phi.T @ phi + np.eye(2)) @ w == pytest.approx(phi.T @ t)


def test_regularisation(user):
    started(user, "regularisation")
    assert quotes(user, *errors_along(user, "no penalty", "ln λ = −18", "ln λ = 0")[1])
    assert np.ptp(user.fit.curve(GRID)) < 1.0  # The sine spans 2.


def test_errors_against_lambda(user):
    started(user, "choosing_lambda")
    training, test = errors_along(user, "ln λ = −32", "−18", "−8", "0")
    assert (np.diff(training) > 0).all() and min(test[0], test[3]) > 1.5 * test[1]
    assert [test[2], *errors_along(user, "Auto")[1]] == pytest.approx([test[1]] * 2, abs=0.05)


def test_the_sideways_gaussian(user):
    started(user, "likelihood")
    for text in ("M = 1", "M = 3"):
        sd = follow(user, text).predict([0.2, 0.8]).sd
        assert sd == pytest.approx([errors(user)[0]] * 2) and quotes(user, sd[0])
    follow(user, "0.8")
    assert user.window.plot_state.cursor_x == 0.8


def test_noise(user):
    started(user, "noise")
    sd = errors(user)[0]
    assert user.fit.noise_sd == pytest.approx(sd) and quotes(user, sd, sd * math.sqrt(10 / 6))
    assert follow(user, "M = 8").noise_sd == pytest.approx(sd := errors(user)[0])
    assert quotes(user, sd) and not follow(user, "M = 9").noise_sd


def test_map_is_ridge(user):
    started(user, "map_is_ridge")
    ridge = solved(user, 0.005 / 11.1)
    for text in ("λ = α/β", "Ten times α and β", "Ridge", "back"):
        assert follow(user, text).coefficients == pytest.approx(ridge)


def test_predictive_band(user):
    started(user, "predictive_band")
    left, middle, right = band(user, [0, 0.5, 1])
    assert min(left, right) > middle and len(follow(user, "remove the middle four").data) == 6
    assert band(user, [0.5])[0] > 1.2 * middle


def test_lasso(user):
    started(user, "lasso")
    x, t = user.fit.data.x, user.fit.data.t
    assert abs(x.sum()) < 1e-12  # So each coefficient is a soft threshold of its own.
    sums, squares = np.array([t.sum(), x @ t]), np.array([len(x), x @ x])
    for text, lam, zeros in (
        ("ln λ = 0", 1, [False, False]),
        ("1.5", math.exp(1.5), [True, False]),
    ):
        w = np.array([each.value for each in follow(user, text).parameters.values()])
        assert w == pytest.approx(np.maximum(sums - lam / 2, 0) / squares)
        assert (w == 0).tolist() == zeros
    assert follow(user, "Ridge").coefficients == pytest.approx(sums / (squares + lam))


def test_bias_and_variance(user):
    panel, parts = started(user, "bias_variance"), []
    truth = user.document.truth
    samples = [truth.dataset(stream) for stream in range(500, 700)]  # Not the panel's own.
    for text in ("ln λ = −2.4", "2.6", "−0.3"):
        lam = follow(user, text).lam
        curves = np.array([design(user, GRID) @ solved(user, lam, (s.x, s.t)) for s in samples])
        found = np.mean((curves.mean(0) - truth.truth(GRID)) ** 2), curves.var(0).mean()
        shown = panel.errors.squared_bias, panel.errors.variance
        assert shown == pytest.approx(found, rel=0.25, abs=0.002)
        parts.append((found, shown))
    for loose, tight, between in zip(*parts, strict=True):
        assert loose[1] > 10 * loose[0] and tight[0] > 3 * tight[1]
        assert sum(between) < min(sum(loose), sum(tight))


def test_a_tighter_prior_pulls_towards_zero(user):
    started(user, "weight_space")
    sizes = []
    for text, alpha in (("α = 2", 2), ("20", 20), ("200", 200)):
        w = follow(user, text).coefficients
        assert w == pytest.approx(solved(user, alpha / 25))
        sizes.append(w @ w)
    assert sizes[0] > sizes[1] > sizes[2]


def test_sequential_learning(user):
    started(user, "sequential")
    x = user.fit.data.x
    slope_sds = [math.sqrt(covariance(user, x[:n])[1, 1]) for n in (0, 1, 2, 20)]
    assert slope_sds[2] < 0.5 * slope_sds[0] < slope_sds[1] and slope_sds[3] < 0.1
    miss = solved(user, 2 / 25) - [-0.3, 0.5]
    assert miss @ np.linalg.solve(covariance(user, x), miss) < 4  # Within the contour at 2 sd.


def test_gaussian_basis(user):
    started(user, "gaussian_basis")
    before = band(user, GRID)
    place = follow(user, "add a point").data.x[-1]
    index = round(100 * place)
    assert before[index] > 0.85 * before.max() and band(user, [place])[0] < before[index] / 2
    follow(user, "N = 25")
    assert errors(user, 2 / 25)[1] < 0.27 and band(user, GRID).mean() < before.mean() / 2


def test_equivalent_kernel(user):
    def weights():
        x = user.fit.data.x
        phi = design(user, x)
        found = 11.1 * phi @ covariance(user, x) @ phi[15]
        assert found @ user.fit.data.t == pytest.approx(user.fit.curve(x[15:16])[0])
        return found

    started(user, "kernel")
    narrow = weights()
    assert narrow.sum() == pytest.approx(1, abs=0.02)
    assert narrow.argmax() == 15 and narrow.min() < -0.01
    follow(user, "Wider bumps")
    assert weights().max() < 0.7 * narrow.max()


def log_density(t, spread):
    return -0.5 * (t @ np.linalg.solve(spread, t) + np.linalg.slogdet(2 * np.pi * spread)[1])


def test_evidence(user):
    started(user, "evidence")
    found = []
    for text in ("M = 1", "2", "3", "4", "9"):
        fit = follow(user, text)
        phi = design(user, fit.data.x)
        found.append(log_density(fit.data.t, np.eye(10) / 11.1 + phi @ phi.T / 0.005))
        assert fit.log_evidence == pytest.approx(found[-1])
    assert found[1] < found[0] < found[4] < found[2] < found[3] and quotes(
        user, found[3] - found[2]
    )
    assert user.contents.drawer.panel.sweep.recommended == 4


def test_gaussian_process(user):
    def evidence(length, signal_sd=1.0, noise_sd=0.2):
        near = np.exp(-0.5 * ((x - np.c_[x]) / length) ** 2)
        return log_density(t, signal_sd**2 * near + noise_sd**2 * np.eye(len(x)))

    def on_card():
        return pytest.approx(float(user.contents.card.values.text().replace("−", "-")), rel=0.005)

    started(user, "gaussian_process")
    x, t = user.fit.data.x, user.fit.data.t
    for text, length in (("Length 0.03", 0.03), ("1", 1.0)):
        follow(user, text)
        assert evidence(length) == on_card() and evidence(length) < evidence(0.15) - 2
    follow(user, "Auto")
    chosen = np.array([user.workspace.shown_model[k] for k in ("length", "signal_sd", "noise_sd")])
    assert evidence(*chosen) == on_card()
    for change in np.r_[np.eye(3), -np.eye(3)]:
        assert evidence(*chosen * (1 + 0.1 * change)) < evidence(*chosen)
    prior = follow(user, "no points").predict(GRID)
    assert not prior.mean.any() and prior.sd == pytest.approx(math.hypot(1, 0.2))


def test_sensor_calibration(user):
    def reduced_chi_squared():
        data, degree = user.fit.data, user.document.model.degree
        curve = np.polynomial.Polynomial.fit(data.x, data.t, degree, w=1 / data.sigma)
        found = np.sum(((curve(data.x) - data.t) / data.sigma) ** 2) / (len(data) - degree - 1)
        assert float(user.contents.card.values.text()) == pytest.approx(found, rel=0.01)
        return found

    started(user, "sensor")
    assert user.document.locked and reduced_chi_squared() > 10
    user.click(user.pixel_of(user.document.data.x.tolist().index(29000)), modifiers=SHIFT)
    assert reduced_chi_squared() < 1
    user.press(user.contents.card.reset)
    assert len(user.fit.data) == 25 and len(follow(user, "exclude it").data) == 24
    assert reduced_chi_squared() < 1
    follow(user, "Degree 3")
    assert reduced_chi_squared() > 3
    user.choose("sigma_combo", None)
    assert not user.fit.data.has_sigma and user.document.lesson == "sensor"
