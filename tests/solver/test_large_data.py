"""The quick sums against the exact ones, which test_accuracy holds to the rational oracle."""

import numpy as np
import pytest

from solver import (
    Bayesian,
    Dataset,
    Fourier,
    Gaussian,
    LeastSquares,
    Polynomial,
    Ridge,
    Sigmoid,
    Terms,
    fit,
)
from solver.data.columns import Point, State
from solver.linear.summary import summarise
from solver.linear.sums.values import Effort
from solver.progress import Cancelled, watching
from tests.oracle import digits

COUNT = 12_000
SPREADS = {
    "even": lambda rng: np.linspace(0, 1, COUNT),
    "normal": lambda rng: rng.normal(size=COUNT),
    "timestamps": lambda rng: 1.7e9 + np.arange(COUNT),
    "few levels": lambda rng: rng.integers(0, 24, COUNT) / 7,
    "log-spaced": lambda rng: np.geomspace(1e-3, 1e5, COUNT),
    "far point": lambda rng: np.append(rng.random(COUNT - 1), 1000.0),
    "clusters": lambda rng: np.arange(COUNT) % 2 + 1e-4 * rng.random(COUNT),
}


def exact_fit(points, basis, method):
    data = Dataset(*points)
    summarise(data, basis.placed(data, False), Effort.EXACT)
    return fit(data, basis, method)


def assert_as_promised(result, exact):
    size = np.abs(exact.curve(exact.data.x)).max()
    reach = np.abs(exact.basis.values(exact.data.x)).max(axis=1)
    assert digits(result.coefficients, exact.coefficients, 1e-3 * size / reach) >= 10
    assert digits([result.residual_sd], [exact.residual_sd]) >= 6
    if exact.std_errors is not None:
        assert digits(result.std_errors, exact.std_errors) >= 6


def noisy_sine(count=COUNT, noise=0.3):
    rng = np.random.default_rng(0)
    x = rng.random(count)
    return Dataset(x, np.sin(6 * x) + noise * rng.normal(size=count))


@pytest.mark.parametrize("spread", SPREADS)
@pytest.mark.parametrize("noise", [0.3, 1e-9, 0.0])
def test_promised_digits(spread, noise):
    rng = np.random.default_rng(len(spread))
    x = SPREADS[spread](rng)
    u = (x - x.min()) / np.ptp(x)
    t = 3 + u - 2 * u**3 + noise * rng.normal(size=COUNT)
    sigma = np.exp(rng.normal(size=COUNT))
    for degree, method, weights in [
        (3, LeastSquares(), sigma),
        (9, LeastSquares(), None),
        (16, Ridge(1e-3), None),
    ]:
        result = fit(Dataset(x, t, weights), Polynomial(degree), method)
        assert_as_promised(result, exact_fit((x, t, weights), Polynomial(degree), method))


@pytest.mark.parametrize(
    ("basis", "effort"),
    [
        (Gaussian(9), Effort.FAST),
        (Sigmoid(9, intercept=False), Effort.FAST),
        (Terms("x, 2.5, sqrt(x)"), Effort.FAST),
        (Terms("x, log(x)"), Effort.FAST),
        (Gaussian(9, width=0.35), Effort.FINE),
    ],
)
@pytest.mark.parametrize("weighted", [False, True])
def test_formula_bases_keep_their_digits(basis, effort, weighted):
    sigma = np.random.default_rng(1).uniform(0.5, 2, COUNT) if weighted else None
    points = *noisy_sine().points[:2], sigma
    result = fit(Dataset(*points), basis, LeastSquares())
    assert result.problem.summary.effort is effort
    assert_as_promised(result, exact_fit(points, basis, LeastSquares()))


@pytest.mark.parametrize("spread", SPREADS)
@pytest.mark.parametrize("noise", [0.3, 1e-9])
def test_promised_digits_of_formula_bases(spread, noise):
    rng = np.random.default_rng(len(spread))
    x = SPREADS[spread](rng)
    for basis in (Gaussian(3), Fourier(2, 1.3 * np.ptp(x))):
        values = basis.placed(Dataset(x, x), False).values(x)
        t = rng.normal(size=basis.size) @ values + noise * rng.normal(size=COUNT)
        result = fit(Dataset(x, t), basis, LeastSquares())
        assert_as_promised(result, exact_fit((x, t, None), basis, LeastSquares()))


def test_r_squared_beside_a_large_offset():
    x, t, _ = noisy_sine().points
    result = fit(Dataset(x, t + 1e8), Terms("x, 2.5, x^2"), Ridge(1e-30))
    residuals = t - np.polyval(np.polyfit(x, t, 2), x)
    assert result.r_squared == pytest.approx(1 - residuals.var() / t.var(), abs=1e-7)


@pytest.mark.parametrize("basis", [Polynomial(3), Gaussian(3)])
def test_r_squared_of_equal_t_is_undefined(basis):
    assert fit(Dataset(noisy_sine().x, np.full(COUNT, 100.1)), basis, Ridge(1)).r_squared is None


@pytest.mark.parametrize("seed", range(4))
def test_more_functions_than_levels_of_x_fit_the_mean_of_each_level(seed):
    rng = np.random.default_rng(seed)
    level, t = rng.integers(0, 12, COUNT), rng.normal(size=COUNT)
    result = fit(Dataset(1 + level / 7, t), Gaussian(14, 0.03), LeastSquares())
    means = np.bincount(level, t) / np.bincount(level)
    assert result.problem.rank == 12
    assert result.curve(1 + np.arange(12) / 7) == pytest.approx(means, rel=1e-9)


def test_ordinary_data_takes_the_quick_route():
    assert fit(noisy_sine(), Polynomial(9), LeastSquares()).problem.summary.effort is Effort.FAST


def test_refits_and_edits_make_no_pass():
    data = noisy_sine()
    fit(data, Polynomial(9), LeastSquares())

    def refuse(fraction):
        raise Cancelled

    edited = (
        data.with_point(0.5, 2.0)
        .with_row(7, Point(0.25, 1.0))
        .with_state(np.array([3]), State.EXCLUDED)
    )
    with watching(refuse):
        fit(data, Polynomial(4), Bayesian(5e-3, 11.1)).predict([0.5]).sd.sum()
        result = fit(edited, Polynomial(9), Ridge(1e-3))
        with pytest.raises(Cancelled):
            fit(data, Polynomial(10), LeastSquares())
    assert_as_promised(result, exact_fit(edited.points, Polynomial(9), Ridge(1e-3)))


def test_adding_and_removing_a_far_point_restores_the_fit():
    data, model = noisy_sine(), (Polynomial(9), LeastSquares())
    before = fit(data, *model).coefficients
    far = data.with_point(1e6, 1e9)
    assert_as_promised(fit(far, *model), exact_fit(far.points, *model))
    after = fit(far.with_state(np.array([COUNT]), State.REMOVED), *model)
    assert digits(after.coefficients, before) >= 11


def test_excluding_a_far_point_that_was_summed():
    plain = noisy_sine()
    data = Dataset(np.append(plain.x, 50.0), np.append(plain.t, 1e12))
    fit(data, Polynomial(1), LeastSquares())
    result = fit(data.with_state(np.array([COUNT]), State.EXCLUDED), Polynomial(1), LeastSquares())
    assert_as_promised(result, exact_fit(plain.points, Polynomial(1), LeastSquares()))


def test_fewer_harmonics_reuse_the_sums_of_more():
    data = noisy_sine()
    more, fewer = (fit(data, Fourier(degree), LeastSquares()) for degree in (5, 2))
    assert fewer.problem.summary.sums is more.problem.summary.sums
    assert_as_promised(fewer, exact_fit(data.points, Fourier(2), LeastSquares()))
