"""One suite over all bases: each statistic against its definition."""

import mpmath
import numpy as np
import pytest
from pytest import approx

from solver import (
    Auto,
    Bayesian,
    Dataset,
    Fourier,
    Gaussian,
    InputError,
    LeastSquares,
    Polynomial,
    Ridge,
    Sigmoid,
    Terms,
    choose,
    fit,
)
from solver.intervals import backwards, forwards
from solver.linear.selection.degrees import sweep_degrees
from solver.linear.selection.penalties import sweep_penalties
from tests.oracle import Exact, digits

SPAN = (1.0, 3.0)
CENTRES = np.linspace(*SPAN, 5)[:, None]
BASES = {
    "polynomial": (Polynomial(4), lambda x: x ** np.arange(1, 5)[:, None]),
    "gaussian": (Gaussian(5, span=SPAN), lambda x: np.exp(-((x - CENTRES) ** 2) / (2 * 0.5**2))),
    "sigmoid": (Sigmoid(5, 0.2, span=SPAN), lambda x: 1 / (1 + np.exp((CENTRES - x) / 0.2))),
    "fourier": (
        Fourier(2, 4.0, span=SPAN),
        lambda x: [f(k * np.pi / 2 * (x - 1)) for k in (1, 2) for f in (np.sin, np.cos)],
    ),
    "terms": (
        Terms("1, log(x), log(x)^3, exp(-x/3)"),
        lambda x: [np.log(x), np.log(x) ** 3, np.exp(-x / 3)],
    ),
}
RNG = np.random.default_rng(3)
X = RNG.uniform(*SPAN, 14)
T, SIGMA = np.sin(3 * X) + 0.1 * RNG.normal(size=14), RNG.uniform(0.5, 2, 14)


@pytest.fixture(params=BASES)
def basis(request):
    return BASES[request.param][0]


@pytest.fixture(params=[None, SIGMA], ids=["plain", "weighted"])
def data(request):
    return Dataset(X, T, request.param)


@pytest.mark.parametrize("name", BASES)
def test_functions_follow_their_formulas(name):
    basis, formula = BASES[name]
    assert basis.values(X) == approx(np.vstack([np.ones(14), formula(X)]), rel=1e-12)


@pytest.mark.parametrize("lam", [0, 1e-3])
def test_coefficients_and_curve(basis, data, lam):
    rows = basis.values(X).T
    exact, result = Exact(rows, T, data.sigma, lam), fit(data, basis, Ridge(lam))
    assert digits(result.coefficients, exact.coefficients) >= 11
    assert result.predict(X).mean == approx([exact.mean(row) for row in rows], abs=1e-12)
    assert result.residual_sd == approx(exact.residual_sd, rel=1e-11)


@pytest.mark.parametrize("period", [1e6, 1.0, 3e-4, 1e-9])
def test_thirty_harmonics_equal_their_exported_formulas_also_far_away(period):
    x = np.append(np.random.default_rng(1).random(500), np.geomspace(1, 1e12, 500))
    phases = [2 * np.pi * k / period * x for k in range(1, 31)]
    expected = [np.ones(1000), *(wave(each) for each in phases for wave in (np.sin, np.cos))]
    assert np.abs(Fourier(30, period, span=(0.0, 1.0)).values(x) - expected).max() < 5e-15


def test_nearly_dependent_functions_keep_their_digits():
    basis = Gaussian(9, width=1.2, span=SPAN)
    rows = basis.values(X).T
    exact, result = Exact(rows, T), fit(Dataset(X, T), basis, LeastSquares())
    assert np.abs(result.coefficients).max() > 1e8
    assert digits(result.coefficients, exact.coefficients) >= 15
    assert result.predict(X).mean == approx([exact.mean(row) for row in rows], abs=1e-14)


@pytest.mark.parametrize("method", [LeastSquares(), Ridge(0.01, free_intercept=True)])
def test_leave_one_out_equals_real_refits(basis, data, method):
    sigma = np.ones(14) if data.sigma is None else data.sigma
    rows, missed = basis.values(X).T, []
    for n in range(14):
        rest = np.arange(14) != n
        missed.append(
            T[n] - Exact(rows[rest], T[rest], sigma[rest], method.penalty, True).mean(rows[n])
        )
    expected = np.sqrt(np.average(np.square(missed), weights=sigma**-2))
    assert fit(data, basis, method).loo_rms == approx(expected, rel=1e-10)


@pytest.mark.parametrize("free_intercept", [False, True])
def test_evidence_is_the_gaussian_marginal_likelihood(basis, data, free_intercept):
    sigma = np.ones(14) if data.sigma is None else data.sigma
    with mpmath.workdps(80):
        design, t = mpmath.matrix(basis.values(X).T.tolist()), mpmath.matrix(T.tolist())
        wide = mpmath.mpf(10) ** 30  # An unpenalised w₀ is the limit of an ever wider prior.
        prior = mpmath.diag([wide if free_intercept else 2] + [2] * (basis.size - 1))
        covariance = design * prior * design.T + mpmath.diag(
            [mpmath.mpf(s) ** 2 / 20 for s in sigma]
        )
        misfit = (t.T * mpmath.lu_solve(covariance, t))[0]
        expected = (
            -(misfit + mpmath.log(mpmath.det(covariance)) + 14 * mpmath.log(2 * mpmath.pi)) / 2
        )
        expected += mpmath.log(2 * mpmath.pi * wide) / 2 if free_intercept else 0
    result = fit(data, basis, Bayesian(0.5, 20, free_intercept=free_intercept))
    assert result.log_evidence == approx(float(expected), rel=1e-11)


@pytest.mark.parametrize(
    "method", [LeastSquares(), Bayesian(0.01, 50, scale_x=True, free_intercept=True)]
)
def test_the_degree_sweep_equals_single_fits(basis, data, method):
    test = Dataset(X[:5] + 0.01, T[:5]).points
    sweep = sweep_degrees(data, basis, method, test=test, most=12)
    assert sweep.recommended in sweep.degrees
    for k, degree in enumerate(sweep.degrees):
        single = fit(data, basis.with_degree(degree), method)
        assert sweep.training[k] == approx(single.e_rms, rel=1e-9)
        assert sweep.test[k] == approx(
            np.sqrt(np.mean((single.curve(test.x) - test.t) ** 2)), rel=1e-7
        )
        assert sweep.evidence[k] == approx(single.log_evidence or np.nan, nan_ok=True)


@pytest.mark.parametrize("free_intercept", [False, True])
def test_the_penalty_sweep_equals_single_fits(basis, data, free_intercept):
    grid = np.linspace(-30, 10, 9)
    sweep = sweep_penalties(data, basis, Ridge(1, free_intercept=free_intercept), grid)
    for k, lam in enumerate(np.exp(grid)):
        single = fit(data, basis, Ridge(lam, free_intercept=free_intercept))
        assert (sweep.training[k], sweep.validation[k]) == approx(
            (single.e_rms, single.loo_rms), rel=1e-8
        )
        assert sweep.coefficients[:, k] == approx(single.coefficients, rel=1e-12)


def test_auto_evidence_beats_its_neighbours(basis, data):
    best = choose(data, basis, Bayesian(1, 1), Auto(alpha=True, beta=True)).method
    top = fit(data, basis, best).log_evidence
    for a, b in [(1.01, 1), (0.99, 1), (1, 1.01), (1, 0.99)]:
        assert fit(data, basis, Bayesian(best.alpha * a, best.beta * b)).log_evidence < top


def test_samples_and_kernel_follow_the_posterior(basis):
    result = fit(Dataset(X, T), basis, Bayesian(0.5, 20))
    places = np.array([1.2, 2.0, 3.3])
    design, there = basis.values(X).T, basis.values(places).T
    covariance = np.linalg.inv(0.5 * np.eye(basis.size) + 20 * design.T @ design)
    assert result.covariance == approx(covariance, rel=1e-7)
    curves = result.sample_curves(places, np.random.default_rng(0).normal(size=(basis.size, 4000)))
    expected = there @ covariance @ there.T
    sd = np.sqrt(np.diag(expected))
    assert np.all(np.abs(curves.mean(axis=1) - result.predict(places).mean) < 0.06 * sd)
    assert np.all(np.abs(np.cov(curves) - expected) < 0.08 * np.outer(sd, sd))
    kernel = result.orthonormal(places) @ result.orthonormal(X).T
    assert kernel @ T == approx(result.predict(places).mean)


def test_going_backwards_finds_every_crossing(basis):
    result = fit(Dataset(X, T), basis, LeastSquares())
    dense = result.curve(np.linspace(X.min(), X.max(), 20001))
    found = backwards(result, np.array([0.0]), 0.9)
    assert len(found) == np.count_nonzero(np.diff(np.sign(dense))) > 0
    for crossing in found:
        assert result.predict(crossing.x).mean == approx(0, abs=1e-11)
        for end in filter(None, (crossing.low, crossing.high)):
            there = forwards(result, np.array([end]), 0.9)
            assert abs(there.mean) == approx(there.new_point, rel=1e-7)


@pytest.mark.parametrize("terms", ["1, x, x/3", "sin(x)^2, cos(x)^2, 1", "1, log(x), log(x^2)"])
@pytest.mark.parametrize("copies", [1, 500])
def test_dependent_terms_are_found(terms, copies):
    result = fit(Dataset(np.tile(X, copies), np.tile(T, copies)), Terms(terms), LeastSquares())
    assert result.problem.dependent == [2]
    assert result.coefficients == approx(np.linalg.pinv(result.basis.values(X).T, 1e-10) @ T)


@pytest.mark.parametrize("count", [4, 100, 6000])
@pytest.mark.parametrize(
    "basis", [Polynomial(2, intercept=False), Terms("1, x, sqrt(abs(x))", intercept=False)]
)
def test_functions_that_vanish_at_every_point_leave_t_as_the_error(basis, count):
    data = Dataset(np.zeros(count), np.resize([3.0, -3.0], count))
    sweep = sweep_penalties(data, basis, Ridge(1), np.linspace(-5, 5, 3))
    assert (*sweep.training, *sweep.validation) == approx([3.0] * 6)
    assert not sweep.coefficients.any()


def test_an_undefined_term_names_the_point():
    with pytest.raises(InputError, match=r"log\(x\) is undefined at the point x = -2, t = 7"):
        fit(Dataset([1, -2], [3, 7]), Terms("1, log(x)"), LeastSquares())


@pytest.mark.parametrize(
    "text",
    ["__import__('os')", "x.real", "y", "2x", "", "x,,x", "[x]", "x if x else 1", "1e999", "True", "x # note",
     "sin(x, x)", "(" * 300 + "x" + ")" * 300, "-" * 40 + "x", "x+" * 600 + "x", ",".join(["x"] * 32), "x\0"],
)  # fmt: skip
def test_terms_outside_the_grammar_are_refused(text):
    with pytest.raises(InputError):
        Terms(text)


def test_terms_as_people_type_them():
    typed = Terms(" 1，ln(x), −x², 2×ｘ^-1, ")
    assert typed.values(np.array([2.0]))[:, 0] == approx([1, np.log(2), -4, 1])


def test_leverage_of_one_within_rounding_leaves_leave_one_out_undefined():
    data = Dataset(np.arange(10) / 9, T[:10])
    assert fit(data, Fourier(9), LeastSquares()).loo_rms is None
