import numpy as np
import pytest

from solver import Auto, Bayesian, Dataset, Polynomial, choose
from solver.linear.selection.auto import degree_sweep


@pytest.mark.parametrize("scaled", [False, True])
@pytest.mark.parametrize("shape", [lambda x: np.sin(25 * x), lambda x: (2 * x - 1) ** 14, np.exp])
def test_auto_stops_early_only_past_the_highest_peak(shape, scaled):
    random = np.random.default_rng(0)
    x = random.random(60)
    data = Dataset(x, shape(x) + random.normal(0, 0.01, 60))
    method = Bayesian(1, 1, scale_x=scaled, free_intercept=scaled)
    asked = data, Polynomial(3), method, Auto(degree=True, alpha=True, beta=True)
    assert choose(*asked).basis.degree == degree_sweep(*asked).recommended
