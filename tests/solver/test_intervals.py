"""A 95% interval holds the value 95% of the time."""

import math

import numpy as np
import pytest
from pytest import approx

from solver import (
    MAP,
    Auto,
    Bayesian,
    Dataset,
    InputError,
    LeastSquares,
    MaximumLikelihood,
    Polynomial,
    Ridge,
    fit,
)
from solver.intervals import backwards, forwards
from tests.simulated import INTERVAL_METHODS, TUNED, chosen_fit, coverage

X, T = [0, 1, 2, 3], [1, 3, 2, 4]  # y = 1.3 + 0.8x, SSE = 1.8, and the leverage at 0 is 0.7.
STUDENT, NORMAL = 4.302652729749, 1.959963984540  # 95%; the first on two degrees of freedom.


@pytest.mark.parametrize("with_sigma", [False, True])
@pytest.mark.parametrize("name", INTERVAL_METHODS)
def test_new_readings_are_covered(name, with_sigma):
    if name == "Auto M":
        assert 0.92 <= coverage(name, 30, with_sigma, 80) <= 0.97
    else:
        assert coverage(name, 10, with_sigma, 300) == approx(0.95, abs=0.02)


@pytest.mark.parametrize("with_sigma", [False, True])
@pytest.mark.parametrize("name", ["least squares", "maximum likelihood", "Bayesian, Auto"])
def test_x_from_y_is_covered(name, with_sigma):
    assert coverage(name, 30, with_sigma, 40, inverse=True) == approx(0.95, abs=0.025)


def test_the_mean_of_several_readings_is_covered():
    assert coverage("least squares", 10, True, 300, readings=9) == approx(0.95, abs=0.02)


@pytest.mark.parametrize("method", [LeastSquares(), MaximumLikelihood()])
@pytest.mark.parametrize("readings", [1, 4])
def test_the_textbook_interval(method, readings):
    found = forwards(fit(Dataset(X, T), Polynomial(1), method), [0], 0.95, readings=readings)
    width = STUDENT * math.sqrt(0.9 * (0.7 + 1 / readings))
    assert (found.low[0], found.high[0]) == approx((1.3 - width, 1.3 + width))


@pytest.mark.parametrize("kind", [MAP, Bayesian])
def test_only_an_estimated_beta_widens_the_interval(kind):
    data = Dataset(X, T)
    given = fit(data, Polynomial(1), kind(1e-12, 4))
    assert forwards(given, [0], 0.95).new_point == approx(NORMAL * math.sqrt(1.7 / 4))
    tuned = chosen_fit(data, Polynomial(1), kind(1e-12, 4), Auto(beta=True))
    assert forwards(tuned, [0], 0.95).new_point == approx(STUDENT * math.sqrt(0.9 * 1.7), rel=1e-3)
    assert chosen_fit(data, Polynomial(1), kind(1, 1), TUNED).noise.freedom < 4


def own_sd(result, x, **reading):
    found = forwards(result, x, 0.95, **reading)
    return np.sqrt(found.new_point**2 - found.curve**2) / NORMAL


def test_a_readings_sigma_is_interpolated_unless_given():
    data = Dataset([4, 0, 2, 2], [4, 0, 2, 2.1], [0.9, 0.1, 0.1, 0.7])
    result = fit(data, Polynomial(1), LeastSquares())
    assert own_sd(result, [-5, 0, 1, 2, 3, 9]) == approx([0.1, 0.1, 0.3, 0.5, 0.7, 0.9])
    assert own_sd(result, [1], sigma=2.0, readings=4) == approx([1.0])
    assert own_sd(fit(Dataset(X, T), Polynomial(1), LeastSquares()), [1], sigma=2.0) == approx([2])


def test_the_ends_of_x_from_y_are_where_the_interval_just_holds_y():
    x = np.linspace(0, 10, 12)
    result = fit(Dataset(x, x + np.sin(9 * x) / 5, 0.1 + x / 20), Polynomial(1), LeastSquares())
    (found,) = backwards(result, [5.0], 0.9, readings=3)
    ends = forwards(result, [found.low, found.high], 0.9, readings=3)
    assert (ends.high[0], ends.low[1]) == approx((5, 5))


@pytest.mark.parametrize(
    ("degree", "method"), [(1, Ridge(0.1)), (3, LeastSquares()), (3, MaximumLikelihood())]
)
def test_no_interval_without_a_measure_of_the_noise(degree, method):
    result = fit(Dataset(X, T), Polynomial(degree), method)
    assert forwards(result, [1], 0.95).low is None
    assert {(each.low, each.high) for each in backwards(result, [2.5], 0.95)} == {(None, None)}


@pytest.mark.parametrize("work", [forwards, backwards])
@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"level": 1}, "level"), ({"sigma": 0}, "σ"), ({"readings": 0}, "readings"),
     ({"readings": 1.5}, "readings")],
)  # fmt: skip
def test_a_senseless_request_is_refused(work, asked, cause):
    with pytest.raises(InputError, match=cause):
        work(fit(Dataset(X, T), Polynomial(1), Ridge(1)), [2], **{"level": 0.95, **asked})


def test_with_hardly_any_freedom_the_interval_is_wide_or_absent():
    for alpha in np.logspace(-30, 0, 16):
        result = fit(Dataset(X, T), Polynomial(3), Bayesian(alpha, 1, beta_estimated=True))
        width = forwards(result, [0.5], 0.95).new_point
        assert width is None or 3 < width[0] < math.inf


def test_weights_hide_neither_the_largest_residual_nor_the_size_of_the_bars():
    data = Dataset([0, 1, 2], [1.0, 1.02, 1.51], [100, 100, 1e6])
    relative = fit(data, Polynomial(0), LeastSquares(relative_sigma=True))
    assert relative.max_residual == approx(0.5) and relative.residual_sd < 0.02
    assert 100 * relative.error_bar_scale == approx(0.01, rel=1e-3)
    assert fit(data, Polynomial(0), LeastSquares()).error_bar_scale == 1
