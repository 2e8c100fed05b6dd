import math

import numpy as np
import pytest

from solver import Dataset, Formula, InputError, LeastSquares, Polynomial, Ridge, fit, progress
from solver.data.columns import Point
from solver.intervals import forwards
from tests.formula_problems import BANK, NIST_SETS, curve, digits, nist, problem, sse_from_truth

DECAY = "a*exp(-x/tau)+c"
X = np.linspace(0, 10, 50)
NOISE = 0.01 * np.random.default_rng(0).standard_normal(50)
Y = 5 * np.exp(-X / 2) + 1 + NOISE


def values(result):
    return {name: each.value for name, each in result.parameters.items()}


def errors(result):
    return {name: each.std_error for name, each in result.parameters.items()}


def notes(result):
    return " ".join(map(str, result.notes()))


@pytest.mark.parametrize("name", NIST_SETS)
def test_nist_with_no_start(shared_data, name):
    certified = nist(shared_data, name)
    result = fit(Dataset(certified.x, certified.y), Formula(certified.formula))
    assert digits(values(result).values(), certified.values.values()) >= 10
    if name != "Lanczos1":  # Its residuals are as small as the rounding of its data to float64.
        assert digits(errors(result).values(), certified.errors.values()) >= 10
        assert result.sse == pytest.approx(certified.sse, rel=1e-9)


@pytest.mark.parametrize("entry", BANK, ids=lambda entry: entry[0])
def test_the_search_does_as_well_as_a_start_at_the_truth(entry):
    pytest.importorskip("scipy")
    for seed in range(3):
        case = problem(entry, seed)
        result = fit(Dataset(case.x, case.y), Formula(case.formula))
        assert np.sum((result(case.x) - case.y) ** 2) <= sse_from_truth(case) * (1 + 1e-6)


@pytest.mark.parametrize("count", [50, 30000])
@pytest.mark.parametrize("relative", [False, True])
def test_weights_and_errors_agree_with_scipy(count, relative):
    optimize = pytest.importorskip("scipy.optimize")
    random = np.random.default_rng(count)
    x, sigma = random.uniform(0, 10, count), random.uniform(0.01, 0.2, count)
    y = 5 * np.exp(-x / 2) + 1 + 2 * sigma * random.standard_normal(count)
    best, covariance = optimize.curve_fit(
        lambda x, a, tau, c: a * np.exp(-x / tau) + c,
        x,
        y,
        [5, 2, 1],
        sigma,
        not relative,
        ftol=1e-15,
    )
    model = Formula(DECAY, derive={"half": "tau*log(2)", "top": "a+c", "twice": "2*top"})
    result = fit(Dataset(x, y, sigma), model, LeastSquares(relative_sigma=relative))
    np.testing.assert_allclose(list(values(result).values()), best, rtol=1e-7)
    np.testing.assert_allclose(result.covariance, covariance, rtol=1e-4)
    top_sd = math.sqrt(covariance[0, 0] + 2 * covariance[0, 2] + covariance[2, 2])
    assert result.derived["half"].value == pytest.approx(best[1] * math.log(2))
    assert result.derived["twice"].std_error == pytest.approx(2 * top_sd, rel=1e-4)
    assert result.predict([0.0]).curve_sd[0] == pytest.approx(top_sd, rel=1e-4)


def test_a_linear_formula_is_the_exact_linear_fit():
    data = Dataset(X + 2000, Y, np.linspace(1, 2, 50))
    formula, exact = fit(data, Formula("a+b*x+c*x^2")), fit(data, Polynomial(2))
    np.testing.assert_allclose(list(values(formula).values()), exact.coefficients, rtol=1e-8)
    np.testing.assert_allclose(list(errors(formula).values()), exact.std_errors, rtol=1e-8)
    for name in (
        "sse",
        "residual_sd",
        "e_rms",
        "r_squared",
        "chi_squared",
        "loo_rms",
        "bic",
        "aic",
    ):
        assert getattr(formula, name) == pytest.approx(getattr(exact, name), rel=1e-8), name


def test_fixed_and_bounded_parameters_have_no_error_and_do_not_count():
    data = Dataset(X, Y)
    written = fit(data, Formula("a*exp(-x/tau)+1.5"))
    for model in (Formula(DECAY, fix={"c": 1.5}), Formula(DECAY, bound=["c=1.5:"])):
        result = fit(data, model)
        assert values(result) == pytest.approx(values(written) | {"c": 1.5}, rel=1e-9)
        assert errors(result) == pytest.approx(errors(written) | {"c": None})
    assert "c is at its bound" in notes(result)
    assert values(fit(data, Formula(DECAY, bound={"tau": (0, 1)})))["tau"] == 1
    assert fit(data, Formula(DECAY, fix=["a=5", "tau=2", "c=1"])).sse == pytest.approx(
        NOISE @ NOISE
    )


@pytest.mark.parametrize("unit", [1e-9, 1e-3, 1e7])
def test_a_scale_that_occurs_in_several_factors_is_found_in_any_unit(unit):
    u = np.linspace(0.02, 1, 30)
    heat = (0.5 / u) ** 2 * np.exp(0.5 / u) / np.expm1(0.5 / u) ** 2
    result = fit(Dataset(unit * u, 3 * heat), Formula("3*(T/x)^2*exp(T/x)/(exp(T/x)-1)^2"))
    assert result.values["T"] == pytest.approx(0.5 * unit, rel=1e-8, abs=0)
    result = fit(Dataset(unit * u, 3e-7 * heat), Formula("(T/x)^2*exp(T/x)/(exp(T/x)-1)^2*3e-7"))
    assert result.values["T"] == pytest.approx(0.5 * unit, rel=1e-8, abs=0)


def test_a_start_chooses_its_peak_but_a_useless_one_is_passed_over():
    y = 3 * np.exp(-((X - 7) ** 2) * 4) + 2 * np.exp(-((X - 2) ** 2) * 4) + NOISE
    peak = "a*exp(-((x-m)/s)^2)"
    started = fit(Dataset(X, y), Formula(peak, start={"m": 2.2}))
    assert values(started)["m"] == pytest.approx(2, abs=0.01)
    assert "without the start" in notes(started)
    assert values(fit(Dataset(X, y), Formula(peak)))["m"] == pytest.approx(7, abs=0.01)
    far = fit(Dataset(X, Y), Formula(DECAY, start={"tau": -1e6}))
    assert values(far)["tau"] == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("origin", [1.7e9, -1.7e9, 2000])
def test_timestamps_get_an_origin_that_is_stated(origin):
    near, far = fit(Dataset(X, Y), Formula(DECAY)), fit(Dataset(X + origin, Y), Formula(DECAY))
    assert values(far) == pytest.approx(values(near), rel=1e-6)
    assert far.origin == origin and f"{origin:.0f}" in notes(far)
    restated = fit(Dataset(X + origin, Y), Formula(far.text, fix=values(far)))
    assert restated.sse == pytest.approx(far.sse, rel=1e-9)


@pytest.mark.parametrize(
    ("formula", "origin"),
    [(DECAY, 100), ("a*x+b", 1.7e9), ("(a+b*x)/(1+c*x)", 2000), ("a/(1+exp(b-k*x))+c", 2000)],
)
def test_no_origin_where_the_typed_formula_holds_the_curve(formula, origin):
    pytest.importorskip("scipy")
    y = Y if "exp(b" not in formula else 1 / (1 + np.exp(5 - X)) + NOISE
    near, far = fit(Dataset(X, y), Formula(formula)), fit(Dataset(X + origin, y), Formula(formula))
    assert far.origin == 0
    np.testing.assert_allclose(curve(formula, X + origin, values(far)), near(X), atol=1e-6)


def test_parameters_that_the_data_cannot_tell_apart_are_named():
    data = Dataset(X, 2 * X + 1 + NOISE)
    result, line = (
        fit(data, Formula("a*b*x+c", derive=["s=a*b", "r=a/b"])),
        fit(data, Polynomial(1)),
    )
    assert "a, b" in notes(result)
    assert values(result) == pytest.approx(
        {"a": line.coefficients[1], "b": 1, "c": line.coefficients[0]}
    )
    assert errors(result) == pytest.approx({"a": None, "b": None, "c": line.std_errors[0]})
    assert result.derived["s"].std_error == pytest.approx(line.std_errors[1])
    assert result.derived["r"].std_error is None
    assert "tau" in notes(fit(Dataset(X, np.ones(50)), Formula(DECAY)))
    assert "tau" in notes(fit(Dataset(X, 2 * X), Formula(DECAY)))
    assert not notes(fit(Dataset(X, Y), Formula(DECAY)))


def test_of_equal_curves_the_conventional_one_is_given():
    wave = fit(Dataset(X, -3 * np.sin((2 * np.pi * 4.9 - 2) * X - 1)), Formula("a*sin(w*x+p)"))
    assert values(wave) == pytest.approx({"a": 3, "w": 2, "p": 1})
    y = 3 * np.exp(-((X - 7) ** 2)) + 2 * np.exp(-((X - 3) ** 2) / 4)
    peaks = fit(Dataset(X, y), Formula("a*exp(-((x-m)/s)^2)+b*exp(-((x-n)/r)^2)"))
    assert values(peaks) == pytest.approx({"a": 2, "m": 3, "s": 2, "b": 3, "n": 7, "r": 1})


def test_many_points_with_fast_cycles_or_a_narrow_peak():
    x = np.linspace(0, 1, 100_000)
    noise = 0.02 * np.random.default_rng(1).standard_normal(len(x))
    wave = fit(Dataset(x, np.sin(2 * np.pi * 23456.7 * x) + noise), Formula("a*sin(2*pi*f*x+p)"))
    assert values(wave)["f"] == pytest.approx(23456.7, abs=1e-3)
    spike = np.exp(-(((x - 0.3) / 2e-4) ** 2)) + noise
    found = fit(Dataset(x, spike), Formula("a*exp(-((x-m)/s)^2)"))
    assert values(found) == pytest.approx({"a": 1, "m": 0.3, "s": 2e-4}, rel=0.03)


@pytest.mark.parametrize(
    ("x", "formula", "options", "cause"),
    [
        (X, "a*log(x)", {}, "defined at every point"),
        (X + 1.7e9, "a*x^b", {}, "found no curve"),
        (X[:2], DECAY, {}, "at least 3 points"),
        (X, DECAY, {"fix": ["Tau=1"]}, "“Tau” is not a parameter"),
        (X, DECAY, {"fix": ["c"]}, "like c=0"),
        (X, DECAY, {"fix": ["c=one"]}, "not a finite number"),
        (X, DECAY, {"bound": ["c=2:1"]}, "above its upper"),
        (X, DECAY, {"bound": ["c=0:1"], "start": ["c=2"]}, "outside its bounds"),
        (X, DECAY, {"derive": ["-a,b=c"]}, "like half="),
        (X, DECAY, {"derive": ["a=2*c"]}, "another name"),
    ],
)
def test_a_failure_is_an_error_that_names_the_cause(x, formula, options, cause):
    with pytest.raises(InputError, match=cause):
        fit(Dataset(x, Y[: len(x)]), Formula(formula, **options))


def test_a_penalty_is_refused():
    with pytest.raises(InputError):
        fit(Dataset(X, Y), Formula(DECAY), Ridge(1.0))


def test_a_warm_refit_follows_a_drag_and_a_change_of_weights():
    data = Dataset(X + 1.7e9, Y)
    result = fit(data, Formula(DECAY))
    for step in range(1, 6):
        data = data.with_row(10, Point(data.x[10], Y[10] + 0.2 * step))
        result = fit(data, Formula(DECAY), near=result.values)
    assert result.sse == pytest.approx(fit(data, Formula(DECAY)).sse, rel=1e-5)
    weighted = Dataset(data.x, data.t, result(data.x))
    expected = values(fit(weighted, Formula(DECAY)))
    assert values(fit(weighted, Formula(DECAY), near=result.values)) == pytest.approx(
        expected, rel=1e-9
    )


def test_a_search_can_be_cancelled():
    def cancel(fraction):
        raise progress.Cancelled

    with progress.watching(cancel), pytest.raises(progress.Cancelled):
        fit(Dataset(X, Y), Formula(DECAY))


def test_a_refit_from_its_own_values_changes_nothing():
    x = np.linspace(0, 10, 20_000)
    large = Dataset(x + 1.7e9, np.exp(-x / 2) + np.random.default_rng(0).normal(0, 0.1, len(x)))
    for data in (Dataset(X, Y), large):
        first = fit(data, Formula(DECAY))
        again = fit(data, Formula(DECAY), near=first.values)
        assert again.origin == first.origin
        assert again.values == pytest.approx(first.values, rel=1e-7, abs=1e-9)


def test_intervals_hold_the_curve_and_a_new_reading():
    random, x, held = np.random.default_rng(0), np.linspace(0, 10, 30), []
    truth = {"a": 5.0, "tau": 2.0, "c": 1.0}
    y = 5 * np.exp(-x / 2) + 1
    for _ in range(300):
        first, second = y + 0.2 * random.standard_normal((2, 30))
        found = forwards(fit(Dataset(x, first), Formula(DECAY), near=truth), x, 0.95)
        held.append(
            [abs(y - found.mean) <= found.curve, abs(second - found.mean) <= found.new_point]
        )
    assert np.mean(held, axis=(0, 2)) == pytest.approx([0.95, 0.95], abs=0.025)
