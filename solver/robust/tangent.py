"""A model as a linear one in float64, so that many weightings of the points are cheap to try."""

from dataclasses import dataclass, replace

import numpy as np

from solver.data.columns import span_of
from solver.fit import Fit
from solver.linear.basis import Basis
from solver.numerics.arrays import Floats, Mask, Rows
from solver.numerics.chebyshev import centre_and_scale, chebyshev_values
from solver.robust.sample import Sample, median

_HUGE = 1e100  # Stands for a residual that is undefined, or whose square would overflow.


@dataclass(frozen=True, eq=False)
class Tangent:
    """Moving the curve by d leaves the residuals `misses` − `functions` d, in the sample's unit.

    Any penalty adds dᵀ `stiffness` d + 2 `pull`·d to their squares.
    """

    functions: Floats
    misses: Floats
    stiffness: Floats
    pull: Floats
    size: float  # The effective number of parameters.

    @classmethod
    def of_basis(cls, basis: Basis, sample: Sample) -> "Tangent":
        """It is exact, and needs no fit, which an outlier could rob of its digits."""
        x, t, _ = sample.points
        if basis.powers:
            centre, scale = centre_and_scale(span_of(x))
            values = chebyshev_values((x - centre) / scale, len(basis.free)).T
            values = values if basis.intercept else values * x[:, None]
        else:
            values = basis.values(x)[basis.free].T
        values = np.nan_to_num(values * (sample.sigma.min() / sample.sigma)[:, None])
        values /= np.maximum(np.abs(values).max(axis=0), 1e-300)
        axes, lengths, _ = np.linalg.svd(values, full_matrices=False)
        size = int(np.count_nonzero(lengths > 1e-13 * lengths[0]))
        misses = _finite((t - median(t) * basis.has_constant) * sample.per_unit)
        return cls(axes[:, :size], misses, 1e-13 * np.eye(size), np.zeros(size), size)

    @classmethod
    def of_fit(cls, fit: Fit, sample: Sample, weights: Floats | Mask) -> "Tangent":
        """About a fit to the sample with these weights."""
        x, t, _ = sample.points
        functions = np.nan_to_num(fit.orthonormal(x) / sample.sigma[:, None]).clip(-1e8, 1e8)
        misses, weighted = _finite((t - fit.curve(x)) * sample.per_unit), functions.T * weights
        shares, axes = np.linalg.eigh(weighted @ functions)
        stiffness = axes * np.maximum(1 - shares, 1e-11) @ axes.T
        return cls(functions, misses, stiffness, weighted @ misses, fit.effective_parameters)

    def at(self, rows: Rows) -> "Tangent":
        return replace(self, functions=self.functions[rows], misses=self.misses[rows])

    def moves(self, weights: Floats | Mask) -> Floats:
        """The d of least squares with these weights, or with each row of them."""
        weighted = self.functions.T * weights[..., None, :]
        gram, cross = weighted @ self.functions + self.stiffness, weighted @ self.misses - self.pull
        lifted = gram * (
            1 + 1e-14 * np.eye(len(self.pull))
        )  # So that equal functions are solvable.
        return np.asarray(np.linalg.solve(lifted, cross[..., None])[..., 0], np.float64)

    def after(self, moves: Floats) -> Floats:
        return _finite(self.misses - moves @ self.functions.T)

    def residuals(self, weights: Floats | Mask) -> Floats:
        return self.after(self.moves(weights))

    def whole_sse(self) -> float:
        """That of least squares on all the points."""
        return float(np.square(self.residuals(np.ones(len(self.misses), bool))).sum())

    def whitened(self, kept: Mask) -> Floats:
        """Rows whose products are the covariance of the fit to `kept`, over the noise variance."""
        inside = self.functions[kept]
        shares, axes = np.linalg.eigh(inside.T @ inside + self.stiffness)
        rows: Floats = self.functions @ (axes / np.sqrt(np.maximum(shares, 1e-14)))
        return rows


def _finite(values: Floats) -> Floats:
    return np.fmax(np.fmin(values, _HUGE), -_HUGE)
