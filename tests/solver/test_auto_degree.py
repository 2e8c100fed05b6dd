"""Auto M where there is no prior."""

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
    LeastSquares,
    MaximumLikelihood,
    Polynomial,
    Ridge,
    Sigmoid,
    choose,
    fit,
)
from solver.data.columns import Point
from solver.linear import summary
from solver.linear.selection.degrees import sweep_degrees
from tests.shapes import DOUBLING, SHAPES, error_ratio

DILUTION = Dataset(DOUBLING, [1.11, 2, 3.33, 5, 6.67, 8, 8.89, 9.41])
SCALED_RIDGE = Ridge(1, scale_x=True, free_intercept=True)
EVERYTHING = Auto(degree=True, lam=True, alpha=True, beta=True)


def chosen(data, basis=None, method=None):
    return choose(data, basis or Polynomial(0), method or LeastSquares(), EVERYTHING).basis.degree


@pytest.fixture
def passes(monkeypatch):
    """The basis of each pass over the points."""
    found, summed = [], summary._summed
    monkeypatch.setattr(summary, "_summed", lambda *given: found.append(given[1]) or summed(*given))
    return found


@pytest.mark.parametrize("method", [LeastSquares(), MaximumLikelihood(), SCALED_RIDGE])
def test_a_dilution_series_and_bishops_points_get_a_cubic(method, bishop):
    assert chosen(DILUTION, method=method) == chosen(bishop, method=method) == 3


def test_a_battery_curve_gets_seven(shared_data):
    x, t = np.loadtxt(shared_data / "battery.csv", delimiter=",", skiprows=1).T[:2]
    assert chosen(Dataset(x, t)) == 7


def test_the_bank_of_shapes():
    ratios = [error_ratio(name, seed, Polynomial(0)) for name in SHAPES for seed in range(12)]
    assert np.mean(np.array(ratios) <= 2) >= 0.92


def low_chi_squared(freedom):
    def excess(log):
        return mpmath.gammainc(freedom / 2, 0, mpmath.exp(log) / 2, regularized=True) - 0.1

    return float(mpmath.exp(mpmath.findroot(excess, (-12, 5), "bisect", tol=1e-14, verify=False)))


@pytest.mark.parametrize("method", [LeastSquares(), Ridge(0.02), Ridge(3, free_intercept=True)])
@pytest.mark.parametrize(
    "basis",
    [Polynomial(0), Polynomial(1, intercept=False), Gaussian(0), Sigmoid(0), Fourier(0, period=3)],
)
def test_the_score_follows_its_definition(basis, method):
    rng = np.random.default_rng(0)
    levels = np.sort(rng.uniform(-1, 1, 12))
    x, sigma = np.r_[levels, levels[:3]], rng.uniform(2, 6, 15)
    t = np.sin(3 * x) + 0.03 * sigma * rng.normal(size=15)
    data = Dataset(x, t, sigma)
    sweep = sweep_degrees(data, basis, method, most=4)
    for degree, expected in zip(sweep.degrees, sweep.expected, strict=True):
        placed = basis.with_degree(degree).placed(data, False)
        design = placed.values(x)[placed.free].T / sigma[:, None]
        between = placed.values((levels[1:] + levels[:-1]) / 2)[placed.free].T
        penalty = np.full(len(placed.free), method.penalty)
        penalty[0] *= not (getattr(method, "free_intercept", False) and basis.intercept)
        inverse, mean = np.linalg.inv(design.T @ design + np.diag(penalty)), np.mean(sigma**-2)
        hat = design @ inverse @ design.T
        sse = np.sum((hat @ (t / sigma) - t / sigma) ** 2) / mean
        leverage = (between @ inverse * between).sum(axis=1).mean() * mean
        noise = carried = sse / low_chi_squared(15 - np.trace(hat))
        pure = np.sum((t[:3] - t[12:]) ** 2 / (sigma[:3] ** 2 + sigma[12:] ** 2)) / mean
        freedom = 12 - np.trace(hat)
        if sse - pure > pure / 3 * (freedom + 5 * np.sqrt(2 * freedom)):
            carried = max(noise, (sse - pure) / low_chi_squared(freedom))
        score = noise + carried * leverage
        assert expected**2 == approx(score, rel=1e-5)


@pytest.mark.parametrize("unit", [1e-150, 1e-6, 1e9, 1e150])
def test_units_do_not_matter(unit):
    x, t, _ = DILUTION.points
    assert chosen(Dataset(x * unit, t / unit, np.full(8, unit))) == 3


@pytest.mark.parametrize("x", [[1, 2], [1, 2, 4], [1, 1, 2, 2, 4, 4], [0, 1, 3] * 2000])
def test_two_or_three_distinct_x_give_a_line(x):
    assert chosen(Dataset(x, np.square(x))) == 1


@pytest.mark.parametrize("count", [12, 300, 20_000])
@pytest.mark.parametrize("degree", [0, 1, 2, 5])
@pytest.mark.parametrize("spacing", [np.linspace, np.geomspace])
def test_an_error_at_rounding_level_counts_as_zero(spacing, degree, count):
    x = spacing(0.1, 30, count)
    assert chosen(Dataset(x, np.polyval(np.linspace(0.3, 1.7, degree + 1), x))) == degree


@pytest.mark.parametrize("layout", ["even", "levels", "weighted"])
def test_many_points_take_one_pass_for_the_choice_the_fit_and_a_drag(layout, passes):
    rng = np.random.default_rng(0)
    x = rng.integers(-6, 7, 50_000) / 6 if layout == "levels" else rng.uniform(-1, 1, 50_000)
    sigma = rng.uniform(0.5, 2, len(x)) if layout == "weighted" else None
    noise = rng.normal(size=len(x)) * (1 if sigma is None else sigma)
    data = Dataset(x, 4 * x**3 - 3 * x + 1 + 0.1 * noise, sigma)
    for version in (data, data.with_row(5, Point(0.5, 0.1))):
        assert chosen(version) == 3
        fit(version, Polynomial(3), LeastSquares())
    assert len(passes) == 1


def test_a_far_point_among_many_does_not_force_exact_sums(passes):
    rng = np.random.default_rng(0)
    x = np.append(rng.random(20_000), 50)
    data = Dataset(x, x + 0.1 * rng.normal(size=len(x)))
    assert chosen(data) == sweep_degrees(data, Polynomial(0), LeastSquares()).recommended <= 2
    assert len(passes) <= 2


@pytest.mark.parametrize("basis", [Gaussian(0), Sigmoid(0)])
@pytest.mark.parametrize(
    "method", [LeastSquares(), Ridge(50, free_intercept=True), Bayesian(2, 400)]
)
def test_local_bases_on_many_points_are_compared_without_a_pass_each(basis, method, passes):
    rng = np.random.default_rng(0)
    x, sigma = rng.normal(size=20_000), rng.uniform(0.5, 2, 20_000)
    data = Dataset(x, np.sin(2 * x) + 0.05 * sigma * rng.normal(size=len(x)), sigma)
    data = data.with_row(3, Point(0.2, 4.0, 0.1)).with_point(-1.0, 3.0)
    sweep = sweep_degrees(data, basis, method, most=14)
    assert not passes and sweep.degrees == list(range(15))
    for degree in (0, 5, 14):
        single = fit(data, basis.with_degree(degree), method)
        assert sweep.training[degree] == approx(single.e_rms, rel=1e-5)
        evidence = single.log_evidence or np.nan
        assert sweep.evidence[degree] == approx(evidence, rel=1e-5, abs=0.05, nan_ok=True)


def test_the_cautious_variance_at_every_count():
    for count in [*range(2, 260), 4000]:
        t = np.arange(count) % 2
        score = sweep_degrees(Dataset(np.arange(count), t), Polynomial(0), LeastSquares(), most=0)
        quantile = count * t.var() * (1 + 1 / count) / score.expected[0] ** 2
        below = mpmath.gammainc((count - 1) / 2, 0, quantile / 2, regularized=True)
        assert float(below) == approx(0.1, abs=2e-4)


def test_replicates_do_not_excuse_a_swing():
    ratios = [error_ratio("dilution, triplicates", seed, Polynomial(0)) for seed in range(10)]
    assert max(ratios) <= 2
