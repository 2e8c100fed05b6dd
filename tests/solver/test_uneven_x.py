"""Many points in clusters or with far tails: the promised digits, without exact sums."""

import numpy as np
import pytest

from solver import Dataset, LeastSquares, Polynomial, Ridge, Terms, fit
from solver.data.columns import Point
from solver.linear.sums.pieces import even_pieces
from solver.linear.sums.values import Effort
from tests.solver.test_large_data import assert_as_promised, exact_fit

COUNT = 7000
SPREADS = {
    "two clusters": lambda rng: 1.7e9 + 1e12 * (np.arange(COUNT) % 2) + 3e7 * rng.random(COUNT),
    "set points": lambda rng: rng.choice([0, 10, 25, 100], COUNT) + 1e-5 * rng.normal(size=COUNT),
    "long tail": lambda rng: np.exp(3 * rng.normal(size=COUNT)),
    "two long tails": lambda rng: rng.standard_cauchy(COUNT),
    "far points": lambda rng: np.append(rng.random(COUNT - 2), [-1e3, 1e7]),
}


@pytest.mark.parametrize("spread", SPREADS)
@pytest.mark.parametrize("weighted", [False, True])
def test_promised_digits_from_rounded_sums(spread, weighted):
    rng = np.random.default_rng(len(spread))
    x = SPREADS[spread](rng)
    t = 3 + np.sin(5 * x.argsort().argsort() / COUNT) + 0.1 * rng.normal(size=COUNT)
    data = Dataset(x, t, np.exp(rng.normal(size=COUNT)) if weighted else None)
    for method in (LeastSquares(), Ridge(1e-6, scale_x=True)):
        for each in (data, data.with_row(5, Point(float(x.mean()), 9.0))):
            result = fit(each, Polynomial(9), method)
            assert result.problem.summary.effort is not Effort.EXACT
            assert_as_promised(result, exact_fit(each.points, Polynomial(9), method))


@pytest.mark.parametrize("spread", SPREADS)
def test_pieces_hold_each_fitted_point_once(spread):
    x, rows = SPREADS[spread](np.random.default_rng(0)), np.arange(COUNT)
    pieces = even_pieces(Dataset(x, rows, state=rows % 7 == 1), 9)
    assert len(pieces) > 1
    assert sorted(np.concatenate([piece.t for piece in pieces])) == list(rows[rows % 7 != 1])


@pytest.mark.parametrize("levels", [1, 5, COUNT])
def test_even_x_is_not_copied(levels):
    data = Dataset(np.random.default_rng(0).integers(0, levels, COUNT), np.zeros(COUNT))
    assert even_pieces(data, 20) == [data]


def test_own_terms_fit_alike_in_any_order():
    """A daily wave in timestamps is beyond float64, so the points are put in order of x."""
    rng = np.random.default_rng(0)
    seconds = rng.integers(0, 3 * 86400, COUNT)
    x, wave = 1.728e9 + seconds, np.sin(2 * np.pi * seconds / 86400)
    t, sigma = 2 + wave + 0.1 * rng.normal(size=COUNT), rng.uniform(1, 2, COUNT)
    result = fit(Dataset(x, t, sigma), Terms("1, sin(2*pi*x/86400)"), LeastSquares())
    design = np.column_stack([np.ones(COUNT), wave]) / sigma[:, None]
    weights = np.linalg.lstsq(design, t / sigma)[0]
    assert result.coefficients == pytest.approx(weights, rel=1e-12)
    slack = 1 - np.square(np.linalg.qr(design)[0]).sum(axis=1)
    squares = np.square((t / sigma - design @ weights) / slack).sum()
    assert result.loo_rms == pytest.approx(np.sqrt(squares / (sigma**-2).sum()), rel=1e-10)
    assert (np.diff(np.concatenate([each.x for each in result.blocks(512)])) >= 0).all()


@pytest.mark.parametrize("seed", range(3))
def test_the_fit_of_least_norm_keeps_its_digits(seed):
    rng = np.random.default_rng(seed)
    x = 4e5 * np.append(rng.integers(0, 20, COUNT - 1) / 7, 1e4)
    points = x, 0.3 * rng.normal(size=COUNT), np.exp(0.3 * rng.normal(size=COUNT))
    result = fit(Dataset(*points), Polynomial(22), LeastSquares())
    assert not result.unique
    assert_as_promised(result, exact_fit(points, Polynomial(22), LeastSquares()))
