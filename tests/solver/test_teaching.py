"""The Bayesian views' numbers, against plain NumPy and against the solver's own fits."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from solver import Bayesian, Dataset, LeastSquares, Polynomial, Ridge, Terms, fit
from solver.data.synthetic import Sampler
from solver.teaching.ellipse import Ellipse
from solver.teaching.ensemble import Ensemble
from solver.teaching.kernel import Kernel
from solver.teaching.plane import Plane
from solver.teaching.sequence import Sequence, fixed_draws, stops_for
from tests.oracle import BASES

ALPHA, BETA = 0.5, 11.0
PRIOR = Bayesian(ALPHA, BETA)
GRID = np.linspace(0, 1, 21)
X, T, _ = Sampler(count=12, even=False).dataset().points
SIGMA = np.linspace(0.5, 2, 12)
EVERY_BASIS = [
    Polynomial(3),
    Polynomial(3, intercept=False),
    Terms(terms="1, x, exp(x)"),
    *(BASES[name](3, span=(0.0, 1.0)) for name in ("gaussian", "sigmoid", "fourier")),
]
every_basis = pytest.mark.parametrize("basis", EVERY_BASIS, ids=lambda basis: basis.name)


def design(basis, x):
    return basis.values(x)[basis.free].T


def plain_posterior(basis, x, t, sigma=1.0, alpha=ALPHA):
    phi = (design(basis, x).T / sigma).T
    covariance = np.linalg.inv(alpha * np.eye(phi.shape[1]) + BETA * phi.T @ phi)
    return BETA * covariance @ phi.T @ (t / sigma), covariance


def covariance_of(ellipse):
    return ellipse.root @ ellipse.root.T


@pytest.mark.parametrize("count", [0, 12])
def test_sampled_curves_have_the_posteriors_mean_and_covariance(count):
    basis, x, t = Polynomial(3), X[:count], T[:count]
    draws = np.hstack([fixed_draws(4, 100, seed) for seed in range(100)])
    curves = fit(Dataset(x, t), basis, PRIOR).sample_curves(GRID, draws)
    mean, covariance = plain_posterior(basis, x, t)
    expected = design(basis, GRID) @ covariance @ design(basis, GRID).T
    sd = np.sqrt(np.diag(expected))
    assert np.abs((curves.mean(axis=1) - design(basis, GRID) @ mean) / sd).max() < 0.04
    assert np.abs((np.cov(curves) - expected) / np.outer(sd, sd)).max() < 0.05


def test_more_curves_and_coefficients_keep_the_earlier_draws():
    assert np.array_equal(fixed_draws(10, 50, 3)[:4, :20], fixed_draws(4, 20, 3))


@every_basis
@pytest.mark.parametrize("method", [LeastSquares(), Ridge(0.1, scale_x=True), PRIOR])
def test_the_kernel_reproduces_the_prediction(basis, method):
    result = fit(Dataset(X, T, SIGMA), basis, method)
    _, weights = Kernel(result, GRID).at(0.37)
    assert weights @ T == pytest.approx(result.predict([0.37]).mean[0])


def test_the_kernel_is_the_books():
    basis = Polynomial(3)
    curve, _ = Kernel(fit(Dataset(X, T), basis, PRIOR), GRID).at(GRID[5])
    phi = design(basis, GRID)
    assert_allclose(curve, BETA * phi @ plain_posterior(basis, X, T)[1] @ phi[5], atol=1e-9)


def test_weights_sum_to_one_with_a_free_intercept_and_years_for_x():
    result = fit(Dataset(2000 + 20 * X, T), Polynomial(6), Ridge(1.0, free_intercept=True))
    _, weights = Kernel(result, 2000 + 20 * GRID).at(2007.0)
    assert weights.sum() == pytest.approx(1)
    assert weights @ T == pytest.approx(result.predict([2007.0]).mean[0])


def test_a_fit_that_is_not_unique_has_weights_but_no_kernel_between_them():
    result = fit(Dataset(X[:3], T[:3]), Polynomial(5), LeastSquares())
    curve, weights = Kernel(result, GRID).at(0.5)
    assert np.isnan(curve).all()
    assert weights @ T[:3] == pytest.approx(result.predict([0.5]).mean[0])


@every_basis
def test_the_plane_holds_the_marginals(basis):
    pair = [2, 0]
    plane = Plane.of(fit(Dataset(X, T, SIGMA), basis, PRIOR), (2, 0))
    for ellipse, alpha in ((plane.posterior, ALPHA), (plane.likelihood, 0.0)):
        mean, covariance = plain_posterior(basis, X, T, SIGMA, alpha)
        assert_allclose(ellipse.centre, mean[pair], rtol=1e-6)
        assert_allclose(covariance_of(ellipse), covariance[np.ix_(pair, pair)], rtol=1e-6)
    assert_allclose(covariance_of(plane.prior), np.eye(2) / ALPHA)
    assert_allclose(plane.path[:, 0], plane.likelihood.centre)
    assert_allclose(plane.path[:, -1], 0, atol=0.01)


@every_basis
def test_the_probe_keeps_the_other_coefficients_at_their_best(basis):
    plane = Plane.of(fit(Dataset(X, T), basis, PRIOR), (0, 1))
    place, phi, lam = np.array([0.7, -2.0]), design(basis, X), ALPHA / BETA
    rest = phi[:, 2:]
    others = np.linalg.solve(
        rest.T @ rest + lam * np.eye(rest.shape[1]), rest.T @ (T - phi[:, :2] @ place)
    )
    w = np.r_[place, others]
    assert plane.energy(place) == pytest.approx((np.sum((phi @ w - T) ** 2) + lam * w @ w) / 2)
    assert plane.energy(place) > plane.least_energy
    assert_allclose(plane.curve(place, GRID), design(basis, GRID) @ w, atol=1e-7)


def test_one_point_makes_the_likelihood_a_strip():
    plane = Plane.of(fit(Dataset([0.5], [0.2]), Polynomial(1), Bayesian(2, 25)), (0, 1))
    w0, w1 = plane.likelihood.contours((1.0,), (-1, 1), (-1, 1))
    assert_allclose(np.abs(w0 + 0.5 * w1 - 0.2)[np.isfinite(w0)], 25**-0.5, rtol=1e-4)
    assert np.nanmin(w1) < -1 < 1 < np.nanmax(w1)


def test_contours_lie_at_their_distance():
    ellipse = Ellipse(np.array([1.0, 300.0]), np.array([[0.1, 0], [40, 5]]))
    places = ellipse.contours((2.0,), (0, 2), (0, 600)).T
    distances = [np.hypot(*ellipse.standardised(p)) for p in places if np.isfinite(p).all()]
    assert len(distances) > 50
    assert_allclose(distances, 2)


@every_basis
def test_each_step_is_the_posterior_of_the_first_points(basis):
    data = Dataset(X, T, SIGMA)
    whole, sequence, phi = fit(data, basis, PRIOR), Sequence.of(data), design(basis, GRID)
    sds = sequence.curve_sds(whole, GRID)
    for n in (0, 1, 5, 12):
        mean, covariance = plain_posterior(basis, X[:n], T[:n], SIGMA[:n])
        assert_allclose(sequence.posterior(whole, n).curve(GRID), phi @ mean, atol=1e-9)
        assert sds[n] ** 2 == pytest.approx(np.trace(phi @ covariance @ phi.T) / len(GRID))
    assert (np.diff(sds) < 0).all()


def test_the_scaling_of_x_stays_that_of_all_the_points():
    data = Dataset(2000 + 20 * X, T)
    whole = fit(data, Polynomial(2), replace(PRIOR, scale_x=True))
    scaled = 2 * (X - X.min()) / np.ptp(X) - 1
    mean, _ = plain_posterior(Polynomial(2), scaled[:3], T[:3])
    curve = Sequence.of(data).posterior(whole, 3).curve(data.x)
    assert_allclose(curve, design(Polynomial(2), scaled) @ mean, atol=1e-9)


@pytest.mark.parametrize("count", [4, 10, 1000, 70_000])
def test_evenly_spaced_points_are_shuffled_and_each_comes_once(count):
    data = Sampler(count=count).dataset()
    x, t, _ = Sequence(data).points
    assert not np.array_equal(x, data.x)
    assert np.array_equal(t[np.argsort(x)], data.t)
    assert stops_for(count) == sorted(set(stops_for(count)))
    assert stops_for(count)[-1] == count


@pytest.mark.parametrize(
    ("truth", "basis", "method"),
    [
        *((Sampler(count=15, even=False), basis, Ridge(0.01)) for basis in EVERY_BASIS),
        (Sampler(), Polynomial(9), LeastSquares()),
        (Sampler(count=9000, even=False), Polynomial(9), Ridge(1e-6)),
        (Sampler(count=4), Polynomial(9), LeastSquares()),
        (Sampler(count=1), Polynomial(2), Ridge(1.0, free_intercept=True)),
        (Sampler(), Polynomial(5), Ridge(0.1, scale_x=True, free_intercept=True)),
        (Sampler("sin(x/3)", (2000.0, 2020.0), 20, even=False), Polynomial(6), Ridge(1.0)),
    ],
)
def test_the_ensembles_fits_are_the_solvers(truth, basis, method):
    ensemble, x = Ensemble(truth, basis, method), np.linspace(*truth.span, 21)
    curves = ensemble.curves(ensemble.weights(method.penalty), x)
    for index in (0, 99):
        expected = fit(truth.dataset(index + 1), basis, method).curve(x)
        assert_allclose(curves[:, index], expected, atol=1e-6)


def test_bias_variance_and_noise_add_up_to_the_test_error():
    truth, basis = Sampler(count=25, even=False), BASES["gaussian"](24, span=(0.0, 1.0))
    ensemble = Ensemble(truth, basis, Ridge(1.0))
    bias, variance, test = ensemble.sweep(np.array([-2.4, -0.31, 2.6]))
    assert_allclose(bias + variance + truth.noise**2, test, rtol=0.1)
    assert (np.diff(bias) > 0).all()
    assert (np.diff(variance) < 0).all()

    x, t, _ = truth.test_points()
    sets = [truth.dataset(stream) for stream in range(1, 101)]
    weights = [plain_posterior(basis, s.x, s.t, alpha=BETA * np.exp(2.6))[0] for s in sets]
    curves = np.array(weights) @ design(basis, x).T
    assert bias[2] == pytest.approx(np.mean((curves.mean(axis=0) - truth.truth(x)) ** 2))
    assert variance[2] == pytest.approx(curves.var(axis=0).mean())
    assert test[2] == pytest.approx(np.mean((curves - t) ** 2))
