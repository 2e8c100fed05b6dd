"""Residuals and 1 − hₙ for every point, from which leave-one-out errors follow without refits."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points
from solver.linear.basis import Basis
from solver.linear.sums.exact import integer_weights
from solver.numerics.arrays import Floats
from solver.numerics.cholesky import Factor
from solver.numerics.precision import precision

_TOLERANCE = 1e-12
_DELICATE = 1e-2  # Below this, 1 − h has lost digits in float64. At most about P points are.


@dataclass(frozen=True)
class Influence:
    """A row for each point. Residuals are t − y; `slack` is 1 − h, and 0 where h is exactly 1."""

    functions: Floats  # the orthonormal functions at each point, over σ
    residuals: Floats  # a column for each model size
    slack: Floats

    @property
    def held_out(self) -> Floats:
        """The residual of each point under the fit to all others; NaN where there is none."""
        return self.residuals / np.where(self.slack > 0, self.slack, np.nan)


def influence(
    points: Points, basis: Basis, factor: Factor, cross: arb_mat, sizes: Sequence[int]
) -> Influence:
    """For the models made of the factor's first k functions, for each k in rising `sizes`."""
    whitening, bits = factor.whitening, factor.bits
    with precision(bits):
        projections = (whitening.transpose() * cross).mid()
        weights = whitening * projections
    # Leverage matters beside 1, so the functions need to be right only beside σ.
    floor = 1.0 if points.sigma is None else float(points.sigma.min())
    functions = basis.combine(whitening, points.x, bits, _TOLERANCE, floor / 16)
    curve = basis.combine(weights, points.x, bits, 1e-14, float(np.abs(points.t).max()))
    kept = np.arange(whitening.ncols())[:, None] < np.array(sizes)
    residuals = points.t[:, None] - curve
    if sizes[0] < whitening.ncols():
        steps = np.array(list(map(float, projections.entries())))
        residuals = residuals + functions @ (~kept * steps[:, None])
    if points.sigma is not None:
        functions /= points.sigma[:, None]
    slack = 1 - (functions * functions) @ kept.astype(np.float64)
    for row in np.flatnonzero(slack[:, -1] < _DELICATE):
        point = points.at(slice(row, row + 1))
        residuals[row], slack[row] = _exactly(point, basis, factor, projections.entries(), sizes)
    return Influence(functions, residuals, slack)


def _exactly(
    point: Points, basis: Basis, factor: Factor, projections: list[arb], sizes: Sequence[int]
) -> tuple[list[float], list[float]]:
    (mantissa,), exponent = integer_weights(point.sigma, 1)
    values = basis.exact_values(point.x, factor.bits)
    with precision(factor.bits):
        weight, noise = arb((mantissa, exponent)), arb((1, -factor.bits // 2 - 10)) + basis.rounding
        functions = (values * factor.whitening).entries()
        fitted = [
            arb(0),
            *accumulate(f * step for f, step in zip(functions, projections, strict=True)),
        ]
        squares = [arb(0), *accumulate(f * f for f in functions)]
        slack = [(1 - weight * squares[size]).mid() for size in sizes]
        residuals = [arb(float(point.t[0])) - fitted[size] for size in sizes]
        return (
            [float(r) if s > noise else 0.0 for r, s in zip(residuals, slack, strict=True)],
            [float(s) if s > noise else 0.0 for s in slack],
        )
