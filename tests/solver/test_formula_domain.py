"""A point at which a formula has no value is named, and a limit that suits its point is fitted."""

import numpy as np
import pytest

from solver import Dataset, Formula, Robust, fit
from solver.data.columns import State
from solver.formula.domain import UndefinedAt

STEINHART_HART = "1/(A+B*log(x)+C*log(x)^3)-273.15"


def thermistor(count, row):
    x = np.geomspace(300, 3e5, count)
    t = 1 / (1.1e-3 + 2.4e-4 * np.log(x) + 9e-8 * np.log(x) ** 3) - 273.15
    x[row] = 0
    return Dataset(x, t)


@pytest.mark.parametrize("count", [12, 20_000])
@pytest.mark.parametrize(
    "formula",
    [STEINHART_HART, "1/(1/298.15+log(x/R)/B)-273.15", "a+b*log(x)", "a/x+c", "a*sqrt(x-1)"],
)
def test_the_row_is_named(formula, count):
    with pytest.raises(UndefinedAt, match="point 8, where x = 0") as caught:
        fit(thermistor(count, 7), Formula(formula))
    assert caught.value.row == 7


@pytest.mark.parametrize("count", [40, 3000])
@pytest.mark.parametrize("formula", ["a+b*log(x)", "a+b*log(x-c)"])
def test_robust_does_not_pass_such_a_point_off_as_an_outlier(formula, count):
    x = np.linspace(1, 10, count)
    t = 1 + 2 * np.log(x) + np.random.default_rng(0).normal(0, 0.01, count)
    x[7], t[7] = -3, 40
    with pytest.raises(UndefinedAt, match="point 8, where x = -3"):
        fit(Dataset(x, t), Formula(formula), Robust())


def test_a_refinement_names_it_too_and_excluding_it_is_the_cure():
    data, model = thermistor(12, 3), Formula(STEINHART_HART)
    cured = fit(data.with_state(np.array([3]), State.EXCLUDED), model)
    assert cured.values == pytest.approx({"A": 1.1e-3, "B": 2.4e-4, "C": 9e-8})
    with pytest.raises(UndefinedAt, match="point 4"):
        fit(data, model, near=cured.values)


@pytest.mark.parametrize(
    ("formula", "curve", "at_zero"),
    [
        ("a*exp(-b/x)", lambda x: 5 * np.exp(-2 / x), 0),
        ("a/(1+b/x)", lambda x: 5 / (1 + 2 / x), 0),
        ("1+(a-1)/(1+10^(log10(x)-log10(b)))", lambda x: 1 + 4 / (1 + x / 2), 5),
    ],
)
def test_a_limit_that_suits_its_point_is_fitted(formula, curve, at_zero):
    x = np.linspace(0, 10, 30)
    t = np.r_[at_zero, curve(x[1:])] + np.random.default_rng(1).normal(0, 0.01, 30)
    assert fit(Dataset(x, t), Formula(formula)).values == pytest.approx({"a": 5, "b": 2}, rel=0.02)
