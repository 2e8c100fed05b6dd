"""Errors of many candidate curves at once, each given as a column of weights."""

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points
from solver.linear.basis import Basis
from solver.linear.sums.values import System
from solver.numerics.arrays import Floats
from solver.numerics.cholesky import Factor
from solver.numerics.precision import precision


def nested_weights(factor: Factor, system: System, sizes: list[int]) -> arb_mat:
    """A column for the fit by the first k functions, for each k in `sizes`."""
    with precision(factor.bits):
        projections = (factor.whitening.transpose() * system.cross).mid().entries()
        leading = [[z if j < size else arb(0) for size in sizes] for j, z in enumerate(projections)]
        return (factor.whitening * arb_mat(leading)).mid()


def training_rms(system: System, weights: arb_mat, bits: int) -> Floats:
    with precision(bits):
        return np.array(
            [float(abs(sse / system.weight).mid().sqrt()) for sse in system.sse(weights)]
        )


def test_rms(basis: Basis, weights: arb_mat, bits: int, test: Points | None) -> Floats:
    if test is None:
        return np.full(weights.ncols(), np.nan)
    # One huge candidate must not drown the others, hence the tight tolerance.
    curves = basis.combine(weights, test.x, bits, 1e-13, float(np.abs(test.t).max()))
    with np.errstate(all="ignore"):
        return np.asarray(np.sqrt(np.square(curves - test.t[:, None]).mean(axis=0)))
