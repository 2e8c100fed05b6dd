"""Robust against statsmodels, and its promises by seeded simulation."""

import numpy as np
import pytest

from solver import (
    Dataset,
    Formula,
    Fourier,
    Gaussian,
    InputError,
    LeastSquares,
    Polynomial,
    Robust,
    Spline,
    Terms,
    fit,
)
from solver.data.columns import State
from solver.progress import Cancelled, watching
from solver.robust.reweighting import reweighted
from tests.spoilt import (
    CURVES,
    PEAKS,
    decay,
    error_ratios,
    fitted,
    readings,
    robust_coverage,
    share_whole,
)


def spoilt(name="M = 5", count=200, fault="scattered", seed=0):
    return readings(name, count, fault, np.random.default_rng(seed))


@pytest.mark.parametrize(("count", "share"), [(200, 1e-5), (5000, 0.02)])
def test_it_is_the_bisquare_of_statsmodels_from_a_good_start(count, share):
    api = pytest.importorskip("statsmodels.api")
    x, t, good = spoilt(count=count)
    data, design = Dataset(x, t), np.vander(x, 6, increasing=True)
    result, scale = fit(data, Polynomial(5), Robust()), reweighted(data, Polynomial(5), None)
    scale = scale.loss.cutoff / 4.685
    start = api.OLS(t[good], design[good]).fit()
    assert scale == pytest.approx(start.scale**0.5, rel=0.02)

    def theirs(rows):
        model = api.RLM(t[rows], design[rows], api.robust.norms.TukeyBiweight())
        return model.fit(
            start_params=start.params, start_scale=scale, update_scale=False, tol=1e-13, maxiter=200
        )

    assert (np.abs(result.coefficients - theirs(slice(None)).params) < share * start.bse).all()
    assert result.std_errors == pytest.approx(theirs(good).bse, rel=0.06)
    assert result.set_aside.tolist() == np.flatnonzero(~good).tolist()


def test_a_formula_is_at_the_minimum_that_scipy_finds():
    optimize = pytest.importorskip("scipy.optimize")
    x, t, _ = spoilt("formula")
    data, model = Dataset(x, t), CURVES["formula"][1]
    cutoff = reweighted(data, model, None).loss.cutoff

    def loss(values):
        shares = ((t - values[0] * np.exp(-x / values[1]) - values[2]) / cutoff) ** 2
        return -((1 - np.minimum(shares, 1)) ** 3).sum()

    best = optimize.minimize(loss, [4, 0.3, 2], method="Nelder-Mead", tol=1e-11).x
    result = fit(data, model, Robust())
    assert (np.abs(result.coefficients - best) < 1e-3 * result.std_errors).all()
    again = fit(data, model, Robust(), near=result.parameter_values)
    assert (np.abs(again.coefficients - best) < 1e-3 * result.std_errors).all()


@pytest.mark.parametrize("fault", ["scattered", "one-sided", "stuck"])
@pytest.mark.parametrize("name", CURVES)
def test_its_error_is_near_that_of_the_good_points_alone(name, fault):
    assert np.median(error_ratios(name, 60, fault, 5)) < 1.5


@pytest.mark.parametrize("count", [150, 400])
def test_a_spline_is_not_drawn_to_near_outliers_on_one_side(count):
    x, wrong = np.linspace(0, 1, count), 0
    for seed in range(6):
        rng = np.random.default_rng(seed)
        t = 2 + x + 2 * np.exp(-(((x - 0.4) / 0.12) ** 2)) + rng.normal(0, 0.005, count)
        bad = rng.choice(count, int(0.3 * count), replace=False)
        t[bad] += rng.uniform(0.04, 0.125, len(bad))
        wrong += len(set(bad) ^ set(fit(Dataset(x, t), Spline(), Robust()).set_aside)) > 2
    assert wrong <= 1


@pytest.mark.parametrize("fault", ["clean", "quantised"])
@pytest.mark.parametrize("count", [10, 100])
def test_clean_points_stay(count, fault):
    assert share_whole("M = 5", count, fault, 100) >= 0.95


@pytest.mark.parametrize("fault", ["clean", "quantised"])
@pytest.mark.parametrize("name", PEAKS)
def test_a_narrow_peak_stays(name, fault):
    assert share_whole(name, 200, fault, 4) == 1


@pytest.mark.parametrize("name", CURVES)
def test_a_log_that_drops_to_noise_about_zero_is_stuck_too(name):
    x, t, good = spoilt(name, 100, "stuck")
    t[~good] = np.random.default_rng(1).normal(0, 0.05, 20)
    assert fitted(name, Dataset(x, t), Robust()).set_aside.tolist() == [*range(80, 100)]


def test_a_decay_to_zero_and_a_pulse_are_not_stuck():
    x, noise = np.linspace(0, 1, 100), np.random.default_rng(0).normal(0, 0.02, 100)
    decayed = fit(Dataset(x, 5 * np.exp(-x / 0.15) + noise), Spline(), Robust())
    pulse = fit(Dataset(x, 5.0 * (abs(x - 0.5) < 0.3) + noise), Spline(), Robust())
    assert not len(decayed.set_aside)
    assert not len(pulse.set_aside)


@pytest.mark.parametrize("curve", [lambda x: np.log(x + 0.01), lambda x: x / (x - 1.03)])
def test_a_spline_keeps_a_steep_end_but_not_an_outlier_there(curve):
    x = np.linspace(0, 1, 60)
    for seed in range(4):
        t = curve(x) + np.random.default_rng(seed).normal(0, 0.004 * np.ptp(curve(x)), 60)
        assert not len(fit(Dataset(x, t), Spline(), Robust()).set_aside)
        t[[0, -1]] -= 3 * np.ptp(t)
        assert {0, 59} <= set(fit(Dataset(x, t), Spline(), Robust()).set_aside)


def test_very_many_clean_points_stay():
    assert share_whole("line", 400_000, "clean", 2) == 1


@pytest.mark.parametrize("fault", ["clean", "scattered"])
def test_intervals_cover(fault):
    assert (robust_coverage("M = 5", 30, fault, 150) >= 0.92).all()


@pytest.mark.parametrize(
    "model",
    [
        Gaussian(8),
        Fourier(6, period=2.5),
        Terms("1, exp(-x/0.3)"),
        Polynomial(6),
        Spline(monotone=True),
    ],
)
def test_every_model_names_the_rows_whatever_their_order_and_size(model):
    rng = np.random.default_rng(1)
    x = rng.random(80)
    t = decay(x) + 0.05 * rng.normal(size=80)
    t[[3, 40, 41, 77]] += 1e30, -2, 9999, 1.5
    data = Dataset(x, t).with_state(np.array([5, 41]), State.EXCLUDED)
    result = fit(data, model, Robust())
    assert result.set_aside.tolist() == [3, 40, 77]
    assert len(result.data) == 75
    assert result.max_residual < 0.2


def test_statistics_are_those_of_the_rest():
    x, t, good = spoilt()
    result = fit(Dataset(x, t), Polynomial(5), Robust())
    misses = t[good] - np.polyval(result.coefficients[::-1], x[good])
    assert result.e_rms == pytest.approx(np.sqrt(np.mean(misses**2)))
    assert result.r_squared == pytest.approx(1 - np.mean(misses**2) / np.var(t[good]))
    assert result.chi_squared is None
    plain = fit(Dataset(x[good], t[good]), Polynomial(5), LeastSquares())
    assert result.loo_rms == pytest.approx(plain.loo_rms, rel=0.02)


def test_a_point_is_judged_by_its_own_sigma():
    x, t, _ = spoilt("line", 40, "clean")
    sigma = np.full(40, 0.05)
    t[[7, 20]] += 2
    sigma[7] = 2
    assert fit(Dataset(x, t, sigma), Polynomial(1), Robust()).set_aside.tolist() == [20]


@pytest.mark.parametrize("unit", [1e-120, 1.0, 1e120])
def test_exact_points_give_the_exact_curve(unit):
    x = np.arange(12.0)
    t = (np.pi * x + 1) * unit
    t[4] = 0
    result = fit(Dataset(x + 1.7e9, t), Polynomial(1), Robust())
    assert result.set_aside.tolist() == [4]
    assert result.coefficients[1] == pytest.approx(np.pi * unit, rel=1e-12)


@pytest.mark.parametrize("model", [Polynomial(0), Polynomial(4), Formula("a*x+b"), Spline()])
@pytest.mark.parametrize("count", range(8))
def test_few_or_equal_points_fit_as_by_least_squares(model, count):
    steps = np.arange(count, dtype=float)
    for x, t in ((steps, 2 * steps), (steps, 0 * steps), (0 * steps, steps)):
        try:
            plain = fit(Dataset(x, t), model)
        except InputError:
            with pytest.raises(InputError):
                fit(Dataset(x, t), model, Robust())
        else:
            result = fit(Dataset(x, t), model, Robust())
            assert result(x) == pytest.approx(plain(x), abs=1e-6)
            assert not len(result.set_aside)
            list(result.notes()), result.std_errors, result.predict(x).sd


def test_a_long_stuck_log_is_set_aside_and_can_be_cancelled():
    x, t, good = spoilt("spline", 50_000, "stuck")
    assert np.array_equal(fit(Dataset(x, t), Spline(), Robust()).set_aside, np.flatnonzero(~good))

    def cancel(fraction):
        if fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled), watching(cancel):
        fit(Dataset(x, t), Polynomial(5), Robust())
