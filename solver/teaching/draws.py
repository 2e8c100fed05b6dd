"""Fixed random numbers for curves sampled from the posterior (PRML figure 3.9)."""

import numpy as np

from solver.numerics.arrays import Floats

MOST_CURVES = 100


def fixed_draws(unknowns: int, count: int, seed: int) -> Floats:
    """Standard normals, a column for each curve. More curves or coefficients keep the earlier ones."""
    return np.random.default_rng(seed).standard_normal((unknowns, MOST_CURVES))[:, :count]
