import math

import mpmath
import numpy as np
import pytest
from pytest import approx

from solver import Auto, Bayesian, Dataset, LeastSquares, Polynomial, Ridge, choose, fit
from solver.data.columns import Point
from solver.data.synthetic import Sampler
from solver.intervals import backwards, quantile
from solver.linear.selection.auto import choose_settings
from solver.linear.selection.degrees import sweep_degrees
from solver.linear.selection.folds import fold_of
from solver.linear.selection.penalties import sweep_penalties
from solver.linear.selection.spectrum import Spectrum

AXES = {"units": (0.0, 1.0), "years": (2000.0, 25.0), "timestamps": (1.7e9, 3600.0)}
BOTH = Auto(alpha=True, beta=True)
FILE_PRIOR = Bayesian(1, 1, scale_x=True, free_intercept=True)


def cubic(axis, seed, count=100, noise=0.1):
    rng = np.random.default_rng(seed)
    u = np.linspace(-1, 1, count)
    centre, scale = AXES[axis]
    return Dataset(centre + scale * u, 4 * u**3 - 3 * u + noise * rng.normal(size=count))


@pytest.mark.parametrize("axis", AXES)
def test_auto_finds_the_cubic(axis):
    found = [
        choose(cubic(axis, seed), Polynomial(0), LeastSquares(), Auto(degree=True))
        for seed in range(100)
    ]
    assert sum(choice.basis.degree == 3 for choice in found) >= 90


@pytest.mark.parametrize("axis", AXES)
@pytest.mark.parametrize("method", [FILE_PRIOR, Ridge(1, scale_x=True, free_intercept=True)])
def test_everything_automatic_finds_the_cubic(axis, method):
    data = cubic(axis, 1)
    choice = choose(data, Polynomial(0), method, Auto(degree=True, lam=True, alpha=True, beta=True))
    assert choice.basis.degree == 3
    assert fit(data, choice.basis, choice.method).e_rms < 0.11


@pytest.mark.parametrize("count", [30, 6000])
@pytest.mark.parametrize("method", [LeastSquares(), FILE_PRIOR])
def test_noiseless_data_gets_its_own_degree(count, method):
    x = np.arange(float(count))
    data = Dataset(x, 0.1 * x * x - x / 3)
    choice = choose_settings(
        data, Polynomial(0), method, Auto(degree=True, lam=True, alpha=True, beta=True), most=8
    )
    assert choice.basis.degree == 2
    assert fit(data, choice.basis, choice.method).coefficients[1:] == approx(
        [-1 / 3, 0.1], rel=1e-9
    )


@pytest.mark.parametrize("axis", AXES)
@pytest.mark.parametrize(("count", "degree"), [(25, 7), (6, 11)])
def test_the_spectrum_matches_single_fits_on_raw_x(axis, count, degree):
    data, basis = cubic(axis, 2, count), Polynomial(degree)
    spectrum = Spectrum.of(data, basis, Ridge(1))
    grid = np.linspace(*spectrum.search_range, 12)
    evidence, loo = spectrum.log_evidence(grid, np.full(12, math.log(4))), spectrum.loo_rms(grid)
    for k, lam in enumerate(np.exp(grid)):
        single = fit(data, basis, Bayesian(4 * lam, 4))
        assert evidence[k] == approx(single.log_evidence, abs=1e-6)
        assert loo[k] == approx(single.loo_rms, rel=1e-6)


@pytest.mark.parametrize("axis", AXES)
@pytest.mark.parametrize("seed", range(3))
def test_auto_evidence_is_never_below_a_finite_peak(axis, seed):
    data, basis = cubic(axis, seed, count=10 + 10 * seed, noise=0.3), Polynomial(5)

    def profile(lam):
        ridge = fit(data, basis, Ridge(lam))
        beta = len(data) / (ridge.sse + lam * ridge.squared_norm)
        return fit(data, basis, Bayesian(lam * beta, beta)).log_evidence

    values = np.array([profile(lam) for lam in np.exp(np.arange(-160, 230, 1.0))])
    peaks = values[1:-1][values[1:-1] > np.maximum(values[:-2], values[2:]) + 1e-9]
    choice = choose(data, basis, Bayesian(1, 1), BOTH)
    assert fit(data, basis, choice.method).log_evidence >= peaks.max(initial=-np.inf) - 1e-9
    assert bool(choice.notes) == (values[-1] > peaks.max(initial=-np.inf) + 1e-3)


@pytest.mark.parametrize("tuned", ["alpha", "beta"])
@pytest.mark.parametrize("fixed", [1e-9, 11.1, 1e9])
def test_one_precision_alone(bishop, tuned, fixed):
    other = "beta" if tuned == "alpha" else "alpha"
    best = choose(bishop, Polynomial(4), Bayesian(fixed, fixed), Auto(**{tuned: True})).method
    assert getattr(best, other) == fixed
    rivals = [Bayesian(**{tuned: value, other: fixed}) for value in np.geomspace(1e-8, 1e4, 60)]
    evidence = [fit(bishop, Polynomial(4), method).log_evidence for method in [best, *rivals]]
    assert evidence[0] >= max(evidence) - 1e-4


def test_known_noise_keeps_generated_samples_from_going_flat():
    for seed in range(40):
        data = Sampler(seed=seed).dataset()
        best = choose(data, Polynomial(9), Bayesian(1, 1 / 0.09), Auto(alpha=True)).method
        assert np.ptp(fit(data, Polynomial(9), best).curve(data.x)) > 0.5


def test_auto_does_not_spoil_a_calibration(shared_data):
    data = Dataset(
        *np.loadtxt(shared_data / "adc_calibration.csv", delimiter=",", skiprows=1).T[:2]
    )
    best = choose(data, Polynomial(7), FILE_PRIOR, BOTH).method
    assert fit(data, Polynomial(7), best).e_rms == approx(0.11, abs=0.01)


def test_auto_lambda_has_the_least_leave_one_out_error(bishop):
    best = choose(bishop, Polynomial(9), Ridge(1), Auto(lam=True)).method
    errors = [
        fit(bishop, Polynomial(9), Ridge(lam)).loo_rms for lam in np.geomspace(1e-16, 1e4, 80)
    ]
    assert fit(bishop, Polynomial(9), best).loo_rms <= min(errors) * (1 + 1e-6)


@pytest.mark.parametrize(
    "points", [([1], [2]), ([1, 2], [2, 2]), ([1, 1, 1], [0, 0, 0]), ([0, 0, 0], [1, 2, 4])]
)
@pytest.mark.parametrize("method", [LeastSquares(), Ridge(1), Bayesian(1, 1), FILE_PRIOR])
@pytest.mark.parametrize("intercept", [True, False])
def test_auto_copes_with_hardly_any_data(points, method, intercept):
    data = Dataset(*points)
    choice = choose_settings(
        data,
        Polynomial(3, intercept=intercept),
        method,
        Auto(degree=True, lam=True, alpha=True, beta=True),
        most=4,
    )
    assert choice.notes
    assert np.isfinite(fit(data, choice.basis, choice.method).coefficients).all()


def test_ten_folds_equal_real_refits():
    sample = Sampler(count=6003, even=False).dataset()
    sigma = np.random.default_rng(0).uniform(0.5, 2, 6003)
    data = (
        Dataset(sample.x, sample.t, sigma).with_point(0.5, 3.0).with_row(4, Point(0.2, -3.0, 0.5))
    )
    x, t, sigma = data.points
    folds = fold_of(np.arange(len(x)))

    def held_out_squares(degree, lam):
        design, squares = np.vander(x, degree + 1) / sigma[:, None], np.empty(len(x))
        for held in (folds == fold for fold in range(10)):
            matrix = design[~held].T @ design[~held] + lam * np.eye(degree + 1)
            weights = np.linalg.solve(matrix, design[~held].T @ (t / sigma)[~held])
            squares[held] = (design[held] @ weights - (t / sigma)[held]) ** 2
        return squares / np.mean(sigma**-2)

    penalised = sweep_penalties(data, Polynomial(4), Ridge(1), np.array([-3.0, 2.0]))
    assert penalised.validation**2 == approx(
        [held_out_squares(4, math.exp(v)).mean() for v in (-3, 2)]
    )


def test_folds_cope_with_a_level_that_one_fold_holds_alone():
    x = np.append(np.arange(6000) % 3, 7.0)
    data = Dataset(x, x + np.random.default_rng(0).normal(size=6001))
    assert sweep_degrees(data, Polynomial(0), LeastSquares()).recommended == 1
    errors = sweep_penalties(data, Polynomial(3), Ridge(1), np.array([-3.0])).validation
    assert np.isfinite(errors).all()


@pytest.mark.parametrize(
    ("level", "freedom", "table"),
    [(0.95, 1, 12.706), (0.99, 5, 4.032), (0.9, 30, 1.697), (0.95, math.inf, 1.960)],
)
def test_student_table(level, freedom, table):
    assert quantile(level, freedom) == approx(table, abs=5e-4)


@pytest.mark.parametrize("freedom", [2, 1999, 2001])
def test_student_to_the_last_digits(freedom):
    k = quantile(0.999, freedom)
    with mpmath.workdps(40):
        tails = mpmath.betainc(
            freedom / 2, 0.5, 0, freedom / (freedom + mpmath.mpf(k) ** 2), regularized=True
        )
    assert float(tails) == approx(0.001, rel=1e-11)


def test_backwards_tells_close_roots_apart():
    x = np.array([-1, -0.3, 0.4, 1.1])
    result = fit(Dataset(x, x * x), Polynomial(2), LeastSquares())
    assert [crossing.x for crossing in backwards(result, np.array([1e-10, 9.0]), 0.95)] == approx(
        [-1e-5, 1e-5], rel=1e-5
    )
