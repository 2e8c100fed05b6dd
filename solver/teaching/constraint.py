"""Where a contour of the error touches the region that a penalty allows (PRML figure 3.4)."""

import math
from dataclasses import dataclass

import numpy as np
from flint import arb_mat

from solver.linear.fit import LinearFit
from solver.numerics.arrays import Floats
from solver.numerics.precision import precision, submatrix, to_floats
from solver.teaching.ellipse import Ellipse

_ALMOST_ONE = 1 + 2.0**-40  # Gives a singular A very long ellipses in place of none.


@dataclass(frozen=True, eq=False)
class Contact:
    """The plane of two penalised coefficients, with any others held at the solution.

    The solution has the least SSE among the w with no greater Σ|wⱼ|^`power` (PRML 3.30).
    """

    power: int  # 2 for ridge, 1 for lasso.
    solution: Floats
    error: Ellipse  # SSE exceeds its least value by the square of the distance from the centre.
    distance: float  # That of the solution.

    @classmethod
    def of(cls, fit: LinearFit, pair: tuple[int, int], power: int) -> "Contact":
        solution = fit.solution
        with precision(solution.bits):
            gram = submatrix(solution.system.gram, pair, pair)
            descent = solution.system.cross - solution.system.gram * solution.weights
            descent, weights = (submatrix(v, pair, [0]).mid() for v in (descent, solution.weights))
            a, b, c = gram[0, 0] * _ALMOST_ONE, gram[0, 1], gram[1, 1] * _ALMOST_ONE
            determinant = a * c - b * b
            root = arb_mat([[c, 0], [-b, determinant.sqrt()]]) / (c * determinant).sqrt()
            offset = root.transpose() * descent
            centre = to_floats(weights + root * offset)[:, 0]
        error = Ellipse(centre, to_floats(root))
        return cls(power, to_floats(weights)[:, 0], error, math.hypot(*to_floats(offset)[:, 0]))

    @property
    def radius(self) -> float:
        return math.hypot(*self.solution) if self.power == 2 else float(abs(self.solution).sum())

    def region(self) -> tuple[Floats, Floats]:
        """Places across the disc or diamond, and its half height at each."""
        across = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 41 if self.power == 2 else 3))
        height = (1 - np.abs(across) ** self.power) ** (1 / self.power)
        return self.radius * across, self.radius * height
