import math

import mpmath
import numpy as np
import pytest

from solver import (
    Bayesian,
    Dataset,
    Formula,
    Fourier,
    GaussianProcess,
    LeastSquares,
    Polynomial,
    Ridge,
    Spline,
    Terms,
    fit,
)
from solver.calculus import area, slope
from solver.calibration import detection_limits, lack_of_fit, recoveries, unknowns
from solver.distributions import log_chance

T_5 = 2.570581835636  # Student's t for 95% on five degrees of freedom.
# Miller and Miller's fluorescein standards, whose line is 1.52 + 1.93 x with s = 0.4329.
FLUORESCEIN = Dataset([0, 2, 4, 6, 8, 10, 12], [2.1, 5.0, 9.0, 12.6, 17.3, 21.0, 24.7])
FOUR_PL = "top+(bottom-top)/(1+(x/EC50)^hill)"


def logistic(x, bottom=0.05, top=2.5, half=20.0, hill=1.2):
    return top + (bottom - top) / (1 + (x / half) ** hill)


def plate(seed=0, noise=0.02, falling=False):
    x = np.repeat(0.5 * 2.5 ** np.arange(8), 3)
    y = logistic(x) + np.random.default_rng(seed).normal(0, noise, len(x))
    return Dataset(x, 3 - y if falling else y)


def chance(f, size, freedom):
    place = mpmath.mpf(freedom) / (freedom + size * f)
    return float(mpmath.betainc(freedom / 2, size / 2, 0, place, regularized=True))


@pytest.mark.parametrize("seed", range(6))
def test_lack_of_fit_compares_the_model_with_a_mean_for_each_x(seed):
    random = np.random.default_rng(seed)
    x = random.permutation(np.repeat(np.arange(7.0), random.integers(1, 5, 7)))
    sigma = random.uniform(0.5, 2, len(x)) if seed % 2 else np.ones(len(x))
    t = 1 + x + 0.1 * x**2 + random.normal(0, 0.3 * sigma)
    small, full = (
        np.linalg.lstsq(design / sigma[:, None], t / sigma)[1][0]
        for design in (np.vander(x, 2), x[:, None] == np.arange(7))
    )
    f = (small - full) / 5 / (full / (len(x) - 7))
    for model in Polynomial(1), Formula("a+b*x"):
        test = lack_of_fit(fit(Dataset(x, t, sigma if seed % 2 else None), model))
        assert (test.f, test.p) == pytest.approx((f, chance(f, 5, len(x) - 7)), rel=1e-8)


def test_the_chance_of_f_holds_for_a_million_points():
    # With equal degrees of freedom, F and 1/F are alike, and ln F is all but normal.
    assert math.exp(log_chance(1.0, 1.0, 5e5, 5e5)) == pytest.approx(0.5, rel=1e-7)
    z = math.log(1.005) / math.sqrt(4 / 5e5)
    expected = math.erfc(z / 2**0.5) / 2
    assert math.exp(log_chance(1.005, 1.0, 5e5, 5e5)) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    ("x", "t"),
    [([0, 1, 2, 3], [1, 2, 4, 3]), ([0, 0, 1, 1], [1, 2, 4, 3]), ([0, 0, 1, 2], [0.1, 0.1, 4, 3])],
)
def test_no_test_without_differing_replicates_or_a_spare_x(x, t):
    assert lack_of_fit(fit(Dataset(x, t), Polynomial(1))) is None


def test_limits_of_a_line_however_it_is_written():
    for model in Polynomial(1), Formula("k*(x-x0)"), Terms("1, x"):
        limits = detection_limits(fit(FLUORESCEIN, model))
        assert limits == pytest.approx((3.3 * 0.4329 / 1.9304, 10 * 0.4329 / 1.9304), rel=2e-4)
    for model in Polynomial(0), Polynomial(2), Terms("1, x^2"), Formula("a*exp(b*x)"):
        assert detection_limits(fit(FLUORESCEIN, model)) is None
    assert detection_limits(fit(FLUORESCEIN, Polynomial(1), Ridge(1.0))) is None


def test_limits_follow_the_noise_at_the_lowest_standard():
    x, t, _ = FLUORESCEIN.points
    sigma = 0.1 + 0.05 * x
    (b, _), (sse,), *_ = np.polyfit(x, -t, 1, w=1 / sigma, full=True)
    for relative, sd in (False, 0.1), (True, 0.1 * (sse / 5) ** 0.5):
        line = fit(Dataset(x, -t, sigma), Polynomial(1), LeastSquares(relative))
        assert detection_limits(line).lod == pytest.approx(3.3 * sd / -b, rel=1e-10)


@pytest.mark.parametrize(
    ("readings", "place"),
    [([2.9], "within"), ([13.4, 13.5, 13.6], "within"), ([23.0], "within"),
     ([1.0], "below"), ([30.0, 31.0], "above")],
)  # fmt: skip
def test_unknowns_have_fiellers_interval(readings, place):
    x, t, _ = FLUORESCEIN.points
    (b, a), (sse,), *_ = np.polyfit(x, t, 1, full=True)
    y, width = np.mean(readings), T_5**2 * sse / 5
    d, spread = y - t.mean(), np.sum((x - 6) ** 2)
    ends = 6 + np.roots(
        [b * b - width / spread, -2 * b * d, d * d - width * (1 / len(readings) + 1 / 7)]
    )
    (found,) = unknowns(fit(FLUORESCEIN, Polynomial(1)), [readings])
    (each,) = found.crossings
    assert found.place == place
    assert (each.x, each.low, each.high) == pytest.approx(((y - a) / b, *sorted(ends)), rel=1e-9)


@pytest.mark.parametrize("falling", [False, True])
def test_unknowns_past_an_asymptote_are_placed_by_x(falling):
    curve = fit(plate(falling=falling), Formula(FOUR_PL))
    ys = [-0.2, float(logistic(0.2)), float(logistic(400)), 2.9]
    found = unknowns(curve, [[3 - y if falling else y] for y in ys])
    assert [each.place for each in found] == ["below", "below", "above", "above"]
    assert not found[0].crossings and not found[3].crossings


def test_a_peak_gives_two_x_or_none():
    x = np.linspace(-2, 2, 9)
    two, none = unknowns(fit(Dataset(x, 4 - x**2), Polynomial(2)), [[3.0], [5.0]])
    assert [each.x for each in two.crossings] == pytest.approx([-1, 1])
    assert (none.crossings, none.place) == ((), "unreached")


def test_recovery_reads_the_end_standards_back_too():
    data = plate(3, noise=0.005)
    curve = fit(data, Formula(FOUR_PL))
    top, bottom, half, hill = curve.coefficients
    means = data.t.reshape(8, 3).mean(axis=1)
    expected = half * ((bottom - top) / (means - top) - 1) ** (1 / hill) / data.x[::3]
    assert [each.recovery for each in recoveries(curve)] == pytest.approx(expected, rel=1e-9)
    assert recoveries(fit(FLUORESCEIN, Polynomial(1)))[0].recovery is None


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_slope_and_area_of_a_polynomial_follow_its_covariance(offset):
    u = np.arange(20.0)
    t = np.sin(u / 4) + np.random.default_rng(1).normal(0, 0.1, 20)
    w, covariance = np.polyfit(u, t, 4, cov=True)
    result, powers = fit(Dataset(u + offset, t), Polynomial(4)), np.arange(4, -1, -1)
    for found, gradient in (
        (slope(result, offset + 7.25), powers * 7.25 ** (powers - 1.0)),
        (
            area(result, offset + 15, offset + 2),
            (2.0 ** (powers + 1) - 15.0 ** (powers + 1)) / (powers + 1),
        ),
    ):
        error = (gradient @ covariance @ gradient) ** 0.5
        expected = gradient @ w, error, gradient @ w + 2.131449545560 * error
        assert (found.value, found.std_error, found.high) == pytest.approx(
            expected, rel=1e-6 if offset else 1e-9
        )


def test_slope_and_area_of_a_formula_against_mpmath():
    curve = fit(plate(), Formula(FOUR_PL))

    def model(x, top, bottom, half, hill):
        return logistic(x, bottom, top, half, hill)

    asked = [
        (slope(curve, x), lambda *p, x=x: mpmath.diff(lambda u: model(u, *p), x))
        for x in (0.01, 20, 300)
    ]
    asked.append(
        (area(curve, 0, 300), lambda *p: mpmath.quad(lambda u: model(u, *p), [0, 20, 300]))
    )
    values = curve.coefficients
    for found, exact in asked:
        gradient = np.array(
            [
                float(exact(*values + step) - exact(*values - step)) / 2e-5
                for step in 1e-5 * np.eye(4)
            ]
        )
        assert found.value == pytest.approx(float(exact(*values)), rel=1e-9)
        assert found.std_error == pytest.approx(
            (gradient @ curve.covariance @ gradient) ** 0.5, rel=1e-6
        )


def test_a_narrow_peak_is_not_stepped_over():
    x = np.append(np.linspace(0, 1000, 30), np.linspace(499.7, 500.3, 30))
    curve = fit(Dataset(x, 3 * np.exp(-((x - 500) ** 2) / 0.01)), Formula("a*exp(-(x-500)^2/0.01)"))
    assert slope(curve, 500.1).value == pytest.approx(-60 / math.e, rel=1e-8)
    assert area(curve, 0, 1000).value == pytest.approx(0.3 * math.pi**0.5, rel=1e-10)


def test_what_does_not_exist_is_undefined():
    x = np.array([0.0, 0.5, 2, 3, 4])
    pole = fit(Dataset(x, 1 / (x - 1.1) + x / 100), Terms("1/(x-1.1)"))
    assert area(pole, 0, 2.2).value is None and area(pole, 0, 3).value is None
    assert area(pole, 2, 2).value == 0
    root = fit(Dataset(x[1:], np.log(x[1:])), Formula("a*log(x)"))
    assert slope(root, -1).value is None and area(root, -1, 1).value is None
    assert area(root, 0, 1).value == pytest.approx(-1)


@pytest.mark.parametrize(
    ("model", "method"),
    [(Spline(), None), (Spline(monotone=True), None), (GaussianProcess(), None),
     (Fourier(3), None), (Polynomial(5), Bayesian(1e-3, 100)), (Polynomial(5), Ridge(1e-3))],
)  # fmt: skip
def test_every_model_has_an_area_whose_ends_give_back_the_curve(model, method):
    x = np.linspace(0, 2, 40)
    data = Dataset(x, np.tanh(2 * x - 2) + np.random.default_rng(2).normal(0, 0.05, 40))
    curve = fit(data, model, method) if method else fit(data, model)
    grid = np.linspace(0.3, 1.7, 20_001)
    assert area(curve, 0.3, 1.7).value == pytest.approx(np.trapezoid(curve(grid), grid), abs=1e-8)
    for at in 0.0, 0.9:
        rise = (curve(at + 1e-6) - curve(at - 1e-6)) / 2e-6
        assert slope(curve, at).value == pytest.approx(rise, rel=1e-5, abs=1e-7)
    narrow, sd = area(curve, 0.9, 0.9001).std_error, curve.predict(0.90005).curve_sd
    assert narrow is None if sd is None else narrow == pytest.approx(1e-4 * sd, rel=0.05)
