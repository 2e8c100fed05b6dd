"""Weighting rules against statsmodels and SciPy, their intervals, and the diagnosis that offers them."""

import numpy as np
import pytest

from solver import (
    Auto,
    Bayesian,
    Dataset,
    Formula,
    GaussianProcess,
    InputError,
    Lasso,
    LeastSquares,
    Polynomial,
    Robust,
    Spline,
    choose,
    fit,
)
from solver.data.columns import State
from solver.diagnosis import diagnose
from solver.rules import RULES
from solver.settings import Slider
from tests.simulated import spoilt_fit
from tests.spoilt import FOUR_PL, proportional, rule_coverage, standard, standards


def points(rule="1/y^2", truth=proportional, count=30, seed=0):
    return standards(rule, truth, count, np.random.default_rng(seed))


@pytest.mark.parametrize(("rule", "power"), [("1/x", 1), ("1/x^2", 2), ("1/x²", 2)])
def test_a_rule_on_x_is_weighted_least_squares(rule, power):
    api, data = pytest.importorskip("statsmodels.api"), points()
    theirs = api.WLS(data.t, api.add_constant(data.x), data.x**-power).fit()
    result = fit(data, Polynomial(1), weights=rule)
    assert result.coefficients == pytest.approx(theirs.params, rel=1e-11)
    assert result.std_errors == pytest.approx(theirs.bse, rel=1e-11)
    new = theirs.get_prediction([[1, 7.0]], weights=7.0**-power)
    assert result.predict([7.0]).sd == pytest.approx(new.se_obs, rel=1e-11)
    assert result.chi_squared is None


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("rule", "family"), [("1/y", "Poisson"), ("1/y^2", "Gamma")])
def test_a_rule_on_y_is_the_quasi_likelihood_fit(rule, family):
    api, data = pytest.importorskip("statsmodels.api"), points()
    family = getattr(api.families, family)(api.families.links.Identity())
    theirs = api.GLM(data.t, api.add_constant(data.x), family).fit(
        scale="X2", tol=1e-13, tol_criterion="params"
    )
    result = fit(data, Polynomial(1), weights=rule)
    assert result.coefficients == pytest.approx(theirs.params, rel=1e-8)
    assert result.std_errors == pytest.approx(theirs.bse, rel=1e-7)


def test_a_standard_curve_is_the_fixed_point_of_scipys_fit():
    optimize, data = pytest.importorskip("scipy.optimize"), points(truth=standard)

    def curve(x, d, a, c, b):
        return d + (a - d) / (1 + (x / c) ** b)

    values = [3, 0.05, 20, 1.2]
    for _ in range(15):
        sigma = curve(data.x, *values)
        values, covariance = optimize.curve_fit(curve, data.x, data.t, values, sigma, ftol=1e-14)
    result = fit(data, Formula(FOUR_PL, start={"b": 1}), weights="1/y^2")
    assert result.coefficients == pytest.approx(values, rel=1e-6)
    assert result.std_errors == pytest.approx(covariance.diagonal() ** 0.5, rel=1e-4)


@pytest.mark.parametrize("rule", RULES)
def test_intervals_cover_both_ways(rule):
    assert 0.93 <= rule_coverage(rule, proportional, Polynomial(1), 60) <= 0.97
    assert 0.9 <= rule_coverage(rule, proportional, Polynomial(1), 12, inverse=True) <= 0.99


@pytest.mark.parametrize(
    ("model", "method"),
    [
        (Polynomial(3), LeastSquares()),
        (Polynomial(3), Robust()),
        (Polynomial(3), Bayesian(1, 1, scale_x=True, free_intercept=True)),
        (Polynomial(3), Lasso(1, scale_x=True, free_intercept=True)),
        (Spline(), LeastSquares()),
        (Spline(), Robust()),
        (GaussianProcess(), GaussianProcess.methods[0]()),
    ],
)
def test_every_model_settles_on_the_weights_of_its_own_curve(model, method):
    data = points()
    auto = Auto(**{s.key: isinstance(s, Slider) for s in (*model.settings, *method.settings)})
    choice = choose(data, model, method, auto, weights="1/y^2")
    result = fit(data, choice.basis, choice.method, weights="1/y^2")
    assert result.data.sigma == pytest.approx(result(result.data.x), rel=1e-3)
    assert result(data.x) == pytest.approx(proportional(data.x), rel=0.06)


def test_robust_judges_by_the_rule():
    data = points(count=60)
    t = data.t.copy()
    t[[2, 50]] *= 1.6, 0
    result = fit(Dataset(data.x, t), Polynomial(1), Robust(), weights="1/y^2")
    assert result.set_aside.tolist() == [2, 50]
    assert rule_coverage("1/y^2", proportional, Polynomial(1), 40, method=Robust()) >= 0.92


@pytest.mark.parametrize("rule", RULES)
def test_an_infinite_weight_names_its_point_until_that_is_excluded(rule):
    data, model = Dataset([2, 1, 0, 3, 4], [4.1, 2, 0.1, 5.8, 8]), Polynomial(1, intercept=False)
    with pytest.raises(InputError, match="infinite at point 3"):
        fit(data, model, weights=rule)
    rest = data.with_state(np.array([2]), State.EXCLUDED)
    assert fit(rest, model, weights=rule).coefficients[1] == pytest.approx(2, abs=0.05)


def test_a_blank_of_zero_draws_the_curve_to_an_infinite_weight():
    data = Dataset([1, 0, 2, 3, 4, 5], [2.1, 0, 3.9, 6.2, 7.9, 10.1])
    with pytest.raises(InputError, match="infinite at point 2"):
        fit(data, Polynomial(1), weights="1/y^2")


def test_an_unknown_rule_is_refused():
    with pytest.raises(InputError, match="1/z is not one of"):
        fit(points(), Polynomial(1), weights="1/z")


@pytest.mark.parametrize("rule", RULES)
def test_the_diagnosis_offers_the_rule_and_blames_no_point(rule):
    found = [diagnose(fit(points(rule, count=60, seed=seed), Polynomial(1))) for seed in range(30)]
    powers = [each.growth and each.growth.rule and each.growth.rule.power for each in found]
    assert powers.count(RULES[rule].power) >= 25
    assert sum(len(each.outliers) > 0 for each in found) <= 3


def test_outliers_are_not_taken_for_unequal_noise():
    rng = np.random.default_rng(0)
    assert sum(bool(diagnose(spoilt_fit(40, 3, 12, rng)[0]).growth) for _ in range(60)) <= 1


def test_growth_is_named_where_no_rule_applies():
    x = np.linspace(0, 1, 200)
    t = x - 0.5 + (0.005 + 0.05 * x) * np.random.default_rng(0).normal(size=200)
    found = diagnose(fit(Dataset(x, t), Polynomial(1)))
    assert found.growth == ("x", None)
    assert not len(found.outliers)
