"""Own terms under a prior, and where float64 cannot hold the differences between them."""

import mpmath
import numpy as np
import pytest
from pytest import approx

from solver import Auto, Bayesian, Dataset, LeastSquares, Polynomial, Ridge, Terms, choose, fit
from solver.data.columns import Point
from solver.linear.sums.values import Effort

DILUTION = Dataset(0.5 * 2.0 ** np.arange(8), [1.11, 2, 3.33, 5, 6.67, 8, 8.89, 9.41])
DAYS = 1.7e9, 1.7e9 + 2 * 86400
FAR = {
    "1, x, x^2, x^3": (DAYS, lambda x: [1, x, x**2, x**3]),
    "x^5, x^4, x^3, x^2, x, 2": (DAYS, lambda x: [x**5, x**4, x**3, x**2, x, 2]),
    "1, log(x), log(x)^2, log(x)^3": (DAYS, lambda x: [mpmath.log(x) ** k for k in range(4)]),
    "1, sqrt(x), x, 1/x": ((1e6, 1e6 + 50), lambda x: [1, mpmath.sqrt(x), x, 1 / x]),
    "1, x, x^2, x^3, x^4": ((2000, 2025), lambda x: [x**k for k in range(5)]),
    "1, x, x^2, abs(x - 1700050000), sin(2*pi*x/3600)": (
        DAYS,
        lambda x: [1, x, x**2, abs(x - 1700050000), mpmath.sin(2 * mpmath.pi * x / 3600)],
    ),
    "1, sin(100*pi*x)": (DAYS, lambda x: [1, mpmath.sin(100 * mpmath.pi * x)]),
}


@pytest.mark.parametrize(("repeats", "weighted"), [(1, False), (1, True), (40, False), (40, True)])
@pytest.mark.parametrize("terms", FAR)
def test_terms_on_a_narrow_far_range_keep_ten_digits(terms, repeats, weighted):
    (low, high), row = FAR[terms]
    rng = np.random.default_rng(0)
    x, sigma = rng.uniform(low, high, 150), rng.uniform(0.5, 2, 150) if weighted else np.ones(150)
    t = 20 + np.sin(5 * (x - low) / (high - low)) + 0.1 * rng.normal(size=150)
    # Repeating every point leaves the coefficients as they are, and takes the path for many points.
    columns = [np.tile(each, repeats) for each in (x, t, sigma)[: 2 + weighted]]
    columns[1][3] += 5
    data = Dataset(*columns)
    fit(data, Terms(terms), LeastSquares())
    result = fit(data.with_row(3, Point(x[3], t[3], sigma[3])), Terms(terms), LeastSquares())
    assert (result.problem.summary.effort is Effort.EXACT) == (repeats == 1)
    with mpmath.workdps(150):
        rows = mpmath.matrix([row(mpmath.mpf(each)) for each in x])
        design = mpmath.matrix(
            [[v / mpmath.mpf(s) for v in r] for r, s in zip(rows.tolist(), sigma, strict=True)]
        )
        targets = mpmath.matrix([mpmath.mpf(a) / b for a, b in zip(t, sigma, strict=True)])
        inverse = (design.T * design) ** -1
        weights = inverse * (design.T * targets)
        sse = repeats * mpmath.norm(design * weights - targets) ** 2
        variance = 1 if weighted else sse / (len(data) - len(weights))
        errors = [
            float(mpmath.sqrt(variance * inverse[j, j] / repeats)) for j in range(len(weights))
        ]
        curve = [float(y) for y in rows * weights]
    assert result.coefficients == approx([float(w) for w in weights], rel=1e-10, abs=0)
    assert result.std_errors == approx(errors, rel=1e-9, abs=0)
    assert result.sse == approx(float(sse), rel=1e-9)
    assert result.curve(x) == approx(curve, rel=1e-12)
    assert result.predict(x[:5]).mean == approx(curve[:5], rel=1e-12)


@pytest.mark.parametrize("count", [50, 6000])
@pytest.mark.parametrize(
    "terms",
    ["1, x, 0.1*x + 3", "1, sin(x)^2, cos(x)^2", "1, log(x), log(3*x)", "sin(x), 1, cos(x - pi/2)"],
)
def test_terms_that_the_others_make_up_are_still_named(terms, count):
    x = np.linspace(1, 3, count)
    assert fit(Dataset(x, np.exp(x)), Terms(terms), LeastSquares()).problem.dependent == [2]


def test_a_prior_on_scaled_terms_fits_as_one_on_scaled_x():
    prior = Bayesian(1, 1, scale_x=True, free_intercept=True)
    choice = choose(DILUTION, Terms("1, x, x^2"), prior, Auto(alpha=True, beta=True))
    assert fit(DILUTION, choice.basis, choice.method).r_squared == approx(0.88, abs=0.02)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("free_intercept", [True, False])
def test_scaled_terms_do_not_depend_on_their_units_or_order(intercept, free_intercept):
    ridge = Ridge(0.7, scale_x=True, free_intercept=free_intercept)

    def coefficients(basis):
        return fit(DILUTION, basis, ridge).coefficients

    line = coefficients(Polynomial(1, intercept=intercept))
    assert coefficients(Terms("1, x", intercept=intercept)) == approx(line, rel=1e-13)
    plain = coefficients(Terms("1, x, log(x)", intercept=intercept))
    other = coefficients(Terms("log(x)/1000, 1e6*x, 5", intercept=intercept))
    assert other[::-1] * [5, 1e6, 1e-3] == approx(plain, rel=1e-12)


@pytest.mark.parametrize("count", [40, 6000])
def test_scaled_terms_are_a_ridge_on_their_values_mapped_to_one_range(count):
    x = np.linspace(10, 500, count)
    t = np.sqrt(x) + np.random.default_rng(0).normal(size=count)
    values = np.array([x**3, np.log(x)]).T
    design = np.c_[np.ones(count), 2 * (values - values[0]) / np.ptp(values, axis=0) - 1]
    inverse = np.linalg.inv(design.T @ design + 3 * np.eye(3))
    curve = design @ inverse @ design.T.dot(t)
    result = fit(Dataset(x, t), Terms("1, x^3, log(x)"), Bayesian(3, 1, scale_x=True))
    assert np.c_[np.ones(count), values] @ result.coefficients == approx(curve, rel=1e-10)
    assert result.predict(x).mean == approx(curve, rel=1e-10)
    assert result.predict(x).curve_sd ** 2 == approx((design @ inverse * design).sum(axis=1))
