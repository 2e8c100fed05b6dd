"""A pattern, a swing and outliers are each called by their name, and a sound fit is left alone."""

import math

import mpmath
import numpy as np
import pytest
from pytest import approx

from solver import Dataset, LeastSquares, Polynomial, Ridge, fit
from solver.data.columns import State
from solver.diagnosis import diagnose, first_look
from solver.distributions import log_chance, quantile
from solver.progress import watching
from solver.residuals import OUTLIER_ALARMS
from tests.oracle import Exact, nearest, power_rows
from tests.simulated import SOUND_FITS, WRONG_MODELS, sine, speaks, spoilt_fit, wrong_fit

DILUTION = [0.5, 1, 2, 4, 8, 16, 32, 64], [1.11, 2, 3.33, 5, 6.67, 8, 8.89, 9.41]


def fitted(x, t, degree, sigma=None):
    return fit(Dataset(x, t, sigma), Polynomial(degree), LeastSquares())


@pytest.mark.parametrize("count", [10, 30, 300])
def test_sound_fits_are_quiet_about_19_times_in_20(count):
    rng = np.random.default_rng(count)
    alarms = [speaks(diagnose(make(count, rng))) for make in SOUND_FITS.values() for _ in range(25)]
    assert 0.01 < np.mean(alarms) < 0.07


@pytest.mark.parametrize("name", ["no noise", "quantised, no noise", "quantised"])
@pytest.mark.parametrize("count", [5, 40, 20_000])
def test_rounding_is_no_fault(name, count):
    rng = np.random.default_rng(0)
    assert not any(speaks(diagnose(SOUND_FITS[name](count, rng))) for _ in range(10))


@pytest.mark.parametrize("name", WRONG_MODELS)
def test_a_wrong_model_is_not_blamed_on_the_points(name):
    rng = np.random.default_rng(0)
    for count in (40, 10_000):
        found = [diagnose(wrong_fit(name, count, rng, 0.3)) for _ in range(5)]
        assert all(each.pattern and not len(each.outliers) for each in found)


@pytest.mark.parametrize("copies", [1, 3])
def test_the_even_steps_of_a_table_are_not_taken_for_rounding(copies):
    t = np.repeat(np.arange(0.0, 101, 10), copies)
    x = np.exp(t / 150) + 1e-4 * np.random.default_rng(0).normal(size=len(t))
    result = fitted(x, t, 2)
    assert result.residual_sd < 1 and diagnose(result).pattern


def test_a_penalty_that_holds_the_curve_off_the_points_leaves_a_pattern():
    x = np.linspace(-1, 1, 30)
    data = Dataset(x, x + np.random.default_rng(0).normal(size=30) / 50)
    assert diagnose(fit(data, Polynomial(1), Ridge(1))).pattern
    assert not speaks(diagnose(fit(data, Polynomial(1), Ridge(1e-3))))


@pytest.mark.parametrize(
    ("count", "strays", "size"), [(12, 1, 15), (20, 1, 1e9), (30, 3, 10), (100, 10, 10)]
)
def test_a_few_outliers_are_found_and_do_not_pass_for_a_pattern(count, strays, size):
    rng = np.random.default_rng(1)
    sets = [spoilt_fit(count, strays, size, rng) for _ in range(60)]
    assert np.mean([np.array_equal(diagnose(each).outliers, rows) for each, rows in sets]) > 0.85


def test_an_outlier_is_a_point_that_the_others_reject():
    rng, marked = np.random.default_rng(0), 0
    for size in np.linspace(0, 8, 40):
        x, sigma = np.sort(rng.random(20)), rng.uniform(0.5, 2, 20)
        t = x + sigma * rng.normal(size=20)
        t[7] += size * sigma[7]
        expected = []
        for n in range(20):
            rest = np.arange(20) != n
            others = Exact(power_rows(x[rest], 2), t[rest], sigma[rest])
            (row,) = power_rows([x[n]], 2)
            spread = (nearest(others.sse) / 16 * (sigma[n] ** 2 + others.leverage(row))) ** 0.5
            bar = quantile(1 - OUTLIER_ALARMS / 20, 16)
            expected += [n] * bool(abs(t[n] - others.mean(row)) > bar * spread)
        assert diagnose(fitted(x, t, 2, sigma)).outliers.tolist() == expected
        marked += len(expected)
    assert 10 < marked < 35


def test_noise_that_grows_along_x_is_seldom_called_outliers():
    rng, x = np.random.default_rng(0), np.linspace(0, 1, 300)
    found = [diagnose(fitted(x, x + (0.1 + x) * rng.normal(size=300), 1)) for _ in range(60)]
    assert np.mean([len(each.outliers) > 0 for each in found]) < 0.15


def test_outliers_keep_their_rows_among_excluded_and_unsorted_points():
    rng = np.random.default_rng(0)
    x, t = rng.random(40), rng.normal(size=40)
    t[[3, 30]] = 50
    data = Dataset(x, t).with_state(np.arange(5), State.EXCLUDED).with_point(0.5, -40)
    assert diagnose(fit(data, Polynomial(1), LeastSquares())).outliers.tolist() == [30, 40]


@pytest.mark.parametrize("scale", [1, 1e-150, 1e150])
@pytest.mark.parametrize("degree", [3, 5, 7])
def test_a_swing_says_where_and_how_far(degree, scale):
    x, t = np.array(DILUTION)
    swing = diagnose(fitted(x * scale, t * scale, degree)).swing
    dense = np.linspace(32, 64, 5001)
    curve = np.polynomial.Polynomial.fit(x, t, degree)(dense)
    lowest = curve.argmin()
    assert np.array([swing.x, swing.y, swing.size]) / scale == approx(
        [dense[lowest], curve[lowest], 8.89 - curve[lowest]], rel=2e-3
    )


def test_a_true_peak_between_two_points_is_no_swing():
    rng, x = np.random.default_rng(0), np.array([0, 1, 2, 3, 7, 8, 9, 10.0])
    found = [diagnose(fitted(x, x * (10 - x) + rng.normal(size=8) / 10, 2)) for _ in range(100)]
    assert np.mean([each.swing is not None for each in found]) < 0.05


@pytest.fixture
def crowd():
    rng = np.random.default_rng(2)
    return rng.random(100_000), rng.normal(size=100_000)


@pytest.mark.parametrize("size", [7, 1e9])
def test_of_many_points_the_first_look_makes_no_pass_and_the_diagnosis_misses_none(crowd, size):
    x, t = crowd
    t[77] = size
    result, reports = fitted(x, t, 3), []
    _ = result.factor, result.residual_sd
    with watching(reports.append):
        glance = first_look(result)
    assert not reports and not glance.final and not speaks(glance)
    found = diagnose(result)
    assert found.final and not found.pattern and found.outliers.tolist() == [77]


def test_more_outliers_than_are_sought_are_said_to_be_more(crowd):
    x, t = crowd
    t[::100] += 30
    found = diagnose(fitted(x, t, 1))
    assert found.more_outliers and len(found.outliers) > 50 and not (found.outliers % 100).any()


def test_what_a_sample_would_miss_is_found(crowd):
    x, noise = crowd
    assert diagnose(fitted(x, noise + 20 * np.exp(-(((x - 0.3) / 2e-4) ** 2)), 3)).pattern
    assert diagnose(fitted(x, noise + sine(300 * x), 3)).pattern
    x[5] = 3
    assert diagnose(fitted(x, np.tanh(3 * x) + noise / 100, 5)).swing.between[1] == 3


def test_odd_data_is_diagnosed_without_a_fault():
    rng = np.random.default_rng(0)
    for _ in range(300):
        count = rng.choice([1, 2, 3, 5, 9, 30, 250])
        kinds = rng.normal(size=count), rng.integers(3, size=count), np.ones(count)
        kinds = np.array([*kinds, rng.standard_cauchy(count)])
        x, t = rng.choice([1e-300, 1e-9, 1, 1e9, 1e300], (2, 1)) * rng.choice(kinds, 2)
        sigma = [None, 10 ** rng.uniform(-8, 8, count), 10 ** rng.uniform(-120, 120, count)][
            rng.integers(3)
        ]
        method = [LeastSquares(), Ridge(1e-3), Ridge(1e30)][rng.integers(3)]
        found = diagnose(fit(Dataset(x, t, sigma), Polynomial(int(rng.integers(7))), method))
        assert found.final and not (found.pattern and len(found.outliers))
        assert found.swing is None or 0 < found.swing.size < math.inf


@pytest.mark.parametrize("size", [1, 2, 16, 95])
@pytest.mark.parametrize("freedom", [1, 7, 3000])
@pytest.mark.parametrize("ratio", [0.1, 1.5, 40])
def test_the_f_distribution(size, freedom, ratio):
    place = mpmath.mpf(freedom) / (freedom + size * ratio)
    with mpmath.workdps(30):
        tail = mpmath.log(mpmath.betainc(freedom / 2, size / 2, 0, place, regularized=True))
    assert log_chance(ratio * size, freedom, size, freedom) == approx(float(tail), abs=1e-6)
