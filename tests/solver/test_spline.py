"""The spline against SciPy's, its promises by simulation, and awkward points."""

import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from scipy.interpolate import BSpline, make_smoothing_spline
from scipy.optimize import lsq_linear

from solver import Auto, Dataset, InputError, LeastSquares, Spline, choose, fit
from solver.data.columns import State
from solver.diagnosis import diagnose
from solver.intervals import backwards, forwards
from solver.progress import Cancelled, watching
from tests.shapes import SHAPES, even, scattered, sine

BATTERY = Path(__file__).parents[3] / "shared" / "data" / "battery.csv"
BANK = SHAPES | {
    "twenty cycles": (scattered(500, 0, 20), sine, 0.2),
    "forty cycles": (even(400, 0, 40), sine, 0.1),
}


def drawn(name, seed):
    layout, truth, noise = BANK[name]
    rng = np.random.default_rng([seed, list(BANK).index(name)])
    x = layout(rng)
    return x, truth(x) + noise * rng.normal(size=len(x))


def error_ratio(name, seeds):
    """Auto's RMS error against the true curve, at and between the points, over SciPy's."""
    errors = []
    for seed in range(seeds):
        x, t = drawn(name, seed)
        levels = np.unique(x)
        grid = np.interp(np.arange(0, len(levels) - 0.9, 0.25), np.arange(len(levels)), levels)
        unit = np.ptp(x) / len(levels)  # SciPy searches λ only between 0 and N.
        peer = make_smoothing_spline(
            (levels - x[0]) / unit, t.reshape(len(levels), -1).mean(axis=1)
        )
        curves = fit(Dataset(x, t), Spline())(grid), peer((grid - x[0]) / unit)
        errors.append([np.sqrt(np.mean((each - BANK[name][1](grid)) ** 2)) for each in curves])
    ours, theirs = np.mean(errors, axis=0)
    return ours / theirs


def wave(count, seed=0, noise=0.1):
    rng = np.random.default_rng(seed)
    x = rng.random(count)
    return x, sine(x) + noise * rng.normal(size=count), rng.uniform(0.5, 2, count)


@pytest.mark.parametrize("smoothness", [0.01, 0.1, 0.7])
def test_with_a_knot_at_each_x_it_is_scipys_smoothing_spline(smoothness):
    x, t, sigma = wave(30)
    order, weights = np.argsort(x), sigma**-2
    lam = smoothness**4 * weights.sum() * np.ptp(x) ** 3

    def peer(values):
        return make_smoothing_spline(x[order], values[order], weights[order], lam)

    result, grid = fit(Dataset(x, t, sigma), Spline(smoothness)), np.linspace(x.min(), x.max(), 99)
    assert result(grid) == pytest.approx(peer(t)(grid), abs=1e-6)
    hat = np.array([peer(row)(x) for row in np.eye(30)]).T
    assert result.effective_parameters == pytest.approx(hat.trace(), rel=1e-6)
    assert result.predict(x).curve_sd ** 2 == pytest.approx(hat.diagonal() * sigma**2, rel=1e-5)
    rows = result.orthonormal(x)
    assert rows @ rows.T * weights == pytest.approx(hat, abs=1e-6)
    for end, step in ((x.min(), -0.3), (x.max(), 0.3)):
        assert result(end + step) == pytest.approx(peer(t)(end) + step * peer(t)(end, 1), abs=1e-5)


@pytest.mark.parametrize("seed", range(8))
def test_monotone_is_the_constrained_optimum(seed):
    x, t, _ = wave(25, seed)
    smoothness, knots = 0.3 / 2**seed, np.pad(np.sort(x), 3, "edge")
    basis, gaps = BSpline(knots, np.eye(27), 3), np.diff(np.sort(x))
    nodes = np.sort(x)[:-1, None] + gaps[:, None] * (0.5 + np.array([-1, 1]) / 12**0.5)
    lam = smoothness**4 * 25 * np.ptp(x) ** 3
    rough = basis(nodes.ravel(), 2) * np.sqrt(lam * gaps.repeat(2) / 2)[:, None]
    steps = np.tril(np.ones((27, 27)))
    highs = np.append(np.inf, np.zeros(26))  # One cycle of a sine falls on the whole.
    system = np.vstack([basis(x), rough]) @ steps, np.append(t, np.zeros(48))
    best = lsq_linear(*system, (-np.inf, highs), "bvls", tol=1e-14).x
    result = fit(Dataset(x, t), Spline(smoothness, monotone=True))
    assert result(x) == pytest.approx(basis(x) @ steps @ best, abs=1e-6)
    assert np.diff(result(np.linspace(-1, 2, 3000))).max() <= 1e-15


@pytest.mark.skipif(not BATTERY.exists(), reason="the shared data is absent")
def test_the_battery_curve():
    result = fit(Dataset(*np.loadtxt(BATTERY, delimiter=",", skiprows=1).T), Spline(monotone=True))
    y = result(np.linspace(2920, 4200, 5000))
    assert y[0] > -0.2 and y[-1] < 100.2 and np.diff(y).min() >= 0 and result.e_rms < 0.5
    assert backwards(result, [50], 0.95)[0].x == pytest.approx(3759, abs=1)


@pytest.mark.parametrize("name", [name for name in BANK if len(set(drawn(name, 0)[0])) > 4])
def test_its_error_is_near_scipys(name):
    count = len(drawn(name, 0)[0])
    assert error_ratio(name, 12 if count < 20 else 4 if count < 100 else 1) < 1.5


@pytest.mark.parametrize(
    ("name", "monotone"),
    [("cubic, 30", False), ("peak", False), ("kink", False), ("line, 50", True), ("step", True)],
)
def test_intervals_cover_and_the_diagnosis_is_quiet(name, monotone):
    (_, truth, noise), rng, held, alarms = BANK[name], np.random.default_rng(0), [], 0
    for seed in range(150):
        x, t = drawn(name, seed)
        result = fit(Dataset(x, t), Spline(monotone=monotone))
        band, found = forwards(result, x, 0.95), diagnose(result)
        misses = band.mean - truth(x)
        fresh = misses + noise * rng.normal(size=len(x))
        held.append([np.mean(abs(misses) <= band.curve), np.mean(abs(fresh) <= band.new_point)])
        alarms += bool(found.pattern or found.swing or len(found.outliers))
    assert np.mean(held, axis=0).min() >= 0.92 and alarms <= 15


def test_monotone_on_a_wave_is_diagnosed():
    x, t, _ = wave(100)
    assert diagnose(fit(Dataset(x, t), Spline(monotone=True))).pattern


@pytest.mark.parametrize("monotone", [False, True])
@pytest.mark.parametrize(
    ("shift", "x_unit", "t_unit"), [(1.7e9, 86400, 1), (0, 1e-150, 1e150), (-5, -3, -1e-200)]
)
def test_units_do_not_matter(shift, x_unit, t_unit, monotone):
    x, t, sigma = wave(50)
    method, model = LeastSquares(relative_sigma=True), Spline(monotone=monotone)
    plain = fit(Dataset(x, t, sigma), model, method)
    moved = fit(Dataset(shift + x * x_unit, t * t_unit, sigma * 7), model, method)
    assert moved.model.smoothness == pytest.approx(plain.model.smoothness)
    assert moved(shift + x * x_unit) / t_unit == pytest.approx(plain(x), abs=1e-7)
    assert moved.residual_sd / abs(t_unit) == pytest.approx(plain.residual_sd)


@pytest.mark.parametrize("noise", [0.3, 1e-7])
@pytest.mark.parametrize("layout", ["even", "skewed", "ties", "near ties"])
def test_the_sums_give_the_points_own_statistics(layout, noise):
    rng = np.random.default_rng(1)
    x = rng.random(70_000)
    x = {
        "even": x,
        "skewed": x**3,
        "ties": x.round(1),
        "near ties": x.round(2) + 1e-15 * rng.integers(3, size=len(x)),
    }[layout]
    sigma = rng.uniform(0.5, 2, len(x))
    t = 100 + sine(x) + noise * sigma * rng.normal(size=len(x))
    result = fit(Dataset(x, t, sigma), Spline(), LeastSquares(relative_sigma=True))
    assert result.sse == pytest.approx(np.sum(((t - result(x)) / sigma) ** 2), rel=1e-4)
    spread = np.sum(((t - np.average(t, weights=sigma**-2)) / sigma) ** 2)
    assert result.r_squared == pytest.approx(1 - result.sse / spread)
    assert result.noise_sd == pytest.approx(noise, rel=0.02)


def test_excluded_points_do_not_count():
    x, t, sigma = wave(200)
    data = (
        Dataset(x, t, sigma)
        .with_point(50, 1e9, 1e-9)
        .with_state(np.array([200, 3]), State.EXCLUDED)
    )
    kept = Dataset(*(np.delete(each, 3) for each in (x, t, sigma)))
    assert fit(data, Spline())(x) == pytest.approx(fit(kept, Spline())(x), abs=1e-10)


@pytest.mark.parametrize("monotone", [False, True])
@pytest.mark.parametrize("smoothness", [None, 1e-300, 0.05, 1e300])
def test_few_or_exact_points(smoothness, monotone):
    model = Spline(smoothness, monotone=monotone)
    for x in ([1, 3], [1, 1, 3, 3], [1, 2, 3], np.arange(9), np.arange(500) ** 2):
        for slope in (0, -2):
            result = fit(Dataset(x, 5 + slope * np.array(x)), model)
            assert result([0, 2.5]) == pytest.approx([5, 5 + 2.5 * slope], abs=1e-6)
    assert fit(Dataset([1, 3], [0, 1]), model).noise is None


def test_bad_input_is_named():
    for x in ([], [1], [2, 2, 2]):
        with pytest.raises(InputError, match="two or more distinct x"):
            fit(Dataset(x, x), Spline())
    for smoothness in (0, -1, np.nan, np.inf):
        with pytest.raises(InputError, match="Smoothness must be a number above zero"):
            Spline(smoothness)


def test_the_band_widens_beyond_the_points():
    result = fit(Dataset(*wave(60)[:2]), Spline())
    x = np.array([1.0, 1.1, 1.5, 3.0])
    sds = result.predict(x).curve_sd
    assert (np.diff(sds) > 0).all()
    assert sds == pytest.approx(result.noise_sd * np.linalg.norm(result.orthonormal(x), axis=1))


def test_many_points_take_one_small_pass_that_can_be_cancelled(monkeypatch):
    data = Dataset(*wave(10**6)[:2])

    def cancel(fraction):
        if fraction > 0.2:
            raise Cancelled

    with pytest.raises(Cancelled), watching(cancel):
        fit(data, Spline())
    tracemalloc.start()
    chosen = choose(data, Spline(0.5), LeastSquares(), Auto(smoothness=True)).basis
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 16e6
    monkeypatch.setattr(Dataset, "chunks", None)
    assert fit(data, chosen).e_rms < fit(data, Spline(0.3, monotone=True)).e_rms
