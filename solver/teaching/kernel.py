"""The equivalent kernel: every prediction is a weighted sum of the targets (PRML 3.61, 3.62)."""

import numpy as np

from solver.linear.fit import LinearFit
from solver.numerics.arrays import Floats

MOST_WEIGHTS = 300  # Beyond this many points, their weights would only blacken the curve.


class Kernel:
    """k(x, x′) = φ(x)ᵀ(A + λI)⁻¹φ(x′), so that y(x) = Σ k(x, xₙ) tₙ / σₙ².

    What does not depend on x is worked out here, once, so that following the cursor is quick.
    """

    def __init__(self, fit: LinearFit, grid: Floats) -> None:
        self.fit, self.grid = fit, grid
        self.points = fit.data.points if len(fit.data) <= MOST_WEIGHTS else None
        with np.errstate(all="ignore"):
            self._on_grid = fit.orthonormal(grid) / fit.typical_sigma / fit.typical_sigma
            if not fit.problem.unique:  # A has no inverse, and only the points' weights exist.
                self._on_grid = np.full_like(self._on_grid, np.nan)
            self._on_points = self._on_grid[:0]
            if self.points is not None:
                sigma = 1.0 if self.points.sigma is None else self.points.sigma[:, None]
                self._on_points = fit.orthonormal(self.points.x) / sigma / sigma

    def at(self, x: float) -> tuple[Floats, Floats]:
        """The weight of a point of typical σ at each x′ of the grid, and that of each of `points`."""
        here = self.fit.orthonormal(np.array([x]))[0]
        with np.errstate(all="ignore"):
            return self._on_grid @ here, self._on_points @ here
