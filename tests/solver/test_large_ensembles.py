"""Bias and variance of data sets whose x are rounded to a grid, against theory."""

import numpy as np
import pytest

from solver import Polynomial, Ridge
from solver.data.synthetic import Sampler
from solver.teaching.ensemble import Ensemble


@pytest.mark.parametrize("count", [10_001, 10**7])
@pytest.mark.parametrize("even", [False, True])
def test_a_model_that_holds_the_truth_varies_by_the_noise_of_its_coefficients(count, even):
    ensemble = Ensemble(Sampler("x^3", count=count, even=even), Polynomial(9), Ridge(1))
    errors = ensemble.errors(ensemble.weights(0.0))
    assert errors.variance == pytest.approx(10 * 0.3**2 / count, rel=0.2)
    assert errors.squared_bias < errors.variance / 25


def test_random_x_alone_make_a_wrong_model_vary():
    count = 10**6
    ensemble = Ensemble(Sampler("x", count=count, noise=0, even=False), Polynomial(0), Ridge(1))
    assert ensemble.errors(ensemble.weights(0.0)).variance == pytest.approx(1 / 12 / count, rel=0.4)


def test_the_penalty_is_set_against_all_the_points():
    count, x = 10**6, np.zeros(1)
    method = Ridge(count, free_intercept=False)
    ensemble = Ensemble(Sampler("2", count=count, noise=0), Polynomial(0), method)
    assert ensemble.curves(ensemble.weights(count), x) == pytest.approx(1.0)
