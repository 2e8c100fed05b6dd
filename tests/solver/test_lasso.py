"""The lasso is judged by its optimality conditions, worked out in exact fractions."""

from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import LassoLars

from solver import Auto, Dataset, Fourier, Gaussian, Lasso, Polynomial, Sigmoid, Terms, choose, fit
from solver.intervals import forwards
from solver.linear.lasso import LassoStudy


def sine(count, seed=0):
    x = np.linspace(0, 1, count)
    return x, np.sin(2 * np.pi * x) + np.random.default_rng(seed).normal(0, 0.3, count)


def solved(matrix, side):
    rows = [[*row, value] for row, value in zip(matrix, side, strict=True)]
    for k in range(len(rows)):
        pivot = [value / rows[k][k] for value in rows[k]]
        rows = [[a - row[k] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[k] = pivot
    return [row[-1] for row in rows]


def assert_optimal(x, t, sigma, degree, lam, spared):
    """The fit's zeros and signs give the exact minimum, and its coefficients are those rounded."""
    found = fit(Dataset(x, t, sigma), Polynomial(degree), Lasso(lam, free_intercept=spared))
    powers = np.array([[Fraction(each) ** j for j in range(degree + 1)] for each in x])
    weights = np.array([Fraction(s) ** -2 for s in (np.ones(len(x)) if sigma is None else sigma)])
    gram, cross = powers.T * weights @ powers, powers.T * weights @ [*map(Fraction, t)]
    signs, half = np.sign(found.coefficients).astype(int).tolist(), Fraction(lam) / 2
    used = [j for j, sign in enumerate(signs) if sign]
    pulls = [cross[j] - half * signs[j] * (j > 0 or not spared) for j in used]
    exact = np.full(degree + 1, Fraction(0))
    exact[used] = solved(gram[np.ix_(used, used)].tolist(), pulls)
    assert found.coefficients == pytest.approx(exact.astype(float), rel=1e-14, abs=0)
    assert all(abs(slope) <= half * (1 + Fraction(1, 10**14)) for slope in cross - gram @ exact)
    assert found.effective_parameters == len(used)


@pytest.mark.parametrize("spared", [False, True])
@pytest.mark.parametrize("ln_lambda", [-30, -18, -9, -3, 0, 4])
def test_it_is_the_exact_minimum(ln_lambda, spared):
    (x, t), lam = sine(10), float(np.exp(ln_lambda))
    assert_optimal(x, t, None, 9, lam, spared)
    assert_optimal(1.7e9 + 600 * x, t, None, 5, lam, spared)
    assert_optimal(x, t, 2.0 ** (np.arange(10) % 3 - 1), 6, lam, spared)
    assert_optimal(x[::3], t[::3], None, 8, lam, spared)


def test_the_shown_equation_leaves_out_the_zeros():
    x = np.arange(-2.0, 3.0)
    written = str(fit(Dataset(x, 3 * x * x), Polynomial(4), Lasso(0)).equation())
    assert written.split() == ["y", "=", "3", "x²"]


def test_ties_and_exact_curves():
    x = np.arange(-2.0, 3.0)
    for seed in range(30):
        t = np.random.default_rng(seed).integers(-1, 2, 5).astype(float)
        assert_optimal(x, t, None, 4, 0.25, False)
        assert_optimal(x[1:4], t[1:4], None, 5, 0.25, False)
    assert fit(Dataset(x, x * x), Polynomial(4), Lasso(0)).coefficients.tolist() == [0, 0, 1, 0, 0]


@pytest.mark.parametrize("count", [60, 20_000])
@pytest.mark.parametrize("basis", [Gaussian(6), Sigmoid(5), Fourier(3), Terms("1, x, exp(3*x)")])
def test_every_basis_agrees_with_scikit_learn(basis, count):
    x, t = sine(count)
    found = fit(Dataset(x, t), basis, Lasso(count / 50))
    peer = LassoLars(1 / 100, fit_intercept=False).fit(found.basis.values(x).T, t)
    assert found.coefficients == pytest.approx(peer.coef_, abs=1e-8)
    assert forwards(found, [0.5], 0.95).new_point is None and found.std_errors is None


def test_validation_is_that_of_refits_and_auto_takes_its_least():
    x, t = sine(10)
    data, basis = Dataset(x, t), Polynomial(5)

    def left_out(lam):
        rests = (Dataset(np.delete(x, n), np.delete(t, n)) for n in range(10))
        guesses = [fit(rest, basis, Lasso(lam))(at) for rest, at in zip(rests, x, strict=True)]
        return np.sqrt(np.mean(np.square(guesses - t)))

    grid = np.array([-12.0, -7.0, -4.0, 0.0])
    errors = [left_out(lam) for lam in np.exp(grid)]
    assert LassoStudy.of(data, basis, Lasso(1)).validation(grid) == pytest.approx(errors, rel=1e-9)
    assert left_out(choose(data, basis, Lasso(1), Auto(lam=True)).method.lam) <= min(errors)


@pytest.mark.parametrize("seed", range(3))
def test_auto_lambda_is_the_same_whether_rows_are_excluded_or_deleted(seed):
    x, t = sine(24, seed)
    out = np.arange(24) % 5 == 1
    excluded, deleted = Dataset(x, t, state=out), Dataset(x[~out], t[~out])
    first, second = (
        choose(d, Polynomial(7), Lasso(1), Auto(lam=True)) for d in (excluded, deleted)
    )
    assert first.method.lam == pytest.approx(second.method.lam, rel=1e-9)
