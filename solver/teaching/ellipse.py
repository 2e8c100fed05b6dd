"""A Gaussian in a plane, and its contours."""

import math
from dataclasses import dataclass

import numpy as np

from solver.numerics.arrays import Floats, Span

_VERTICES = 49  # On each half of a contour.


@dataclass(frozen=True, eq=False)
class Ellipse:
    """N(centre, LLᵀ). The triangular `root` L keeps a thin ellipse's width, which LLᵀ would lose."""

    centre: Floats
    root: Floats

    @property
    def sd(self) -> Floats:
        return np.hypot(self.root[:, 0], self.root[:, 1])

    def standardised(self, place: Floats) -> Floats:
        """L⁻¹(place − centre), whose length is the Mahalanobis distance (PRML 2.44)."""
        with np.errstate(all="ignore"):
            across, up = place - self.centre
            first = across / self.root[0, 0]
            return np.array([first, (up - first * self.root[1, 0]) / self.root[1, 1]])

    def interior(self, distance: float, x: Span) -> tuple[Floats, Floats, Floats]:
        """Places along x, and the least and greatest y of the contour at each."""
        with np.errstate(all="ignore"):
            reach = distance * self.root[0, 0]
            ends = np.arccos(np.clip((np.array(x) - self.centre[0]) / reach, -1, 1))
            angles = np.linspace(ends[0], ends[1], _VERTICES)
            middle = self.centre[1] + distance * self.root[1, 0] * np.cos(angles)
            half = distance * self.root[1, 1] * np.sin(angles)
            return self.centre[0] + reach * np.cos(angles), middle - half, middle + half

    def contours(self, distances: tuple[float, ...], x: Span, y: Span) -> Floats:
        """Rows of x and of y, with NaN between arcs.

        Only the stretch near the view is traced, so that an almost endless ellipse shows as a strip.
        """
        sides = np.array([x, y])
        middle, size = sides.mean(axis=1), sides[:, 1] - sides[:, 0]
        with np.errstate(all="ignore"):
            centre, root = (self.centre - middle) / size, self.root / size[:, None]
        if not (np.isfinite(root).all() and np.isfinite(centre).all() and root.any()):
            return np.empty((2, 0))
        axes, (long, _), _ = np.linalg.svd(root)
        short = root[0, 0] / long * root[1, 1]
        nearest = -float(axes[:, 0] @ centre)
        arcs = [np.empty((2, 0))]
        for distance in distances:
            reach = distance * float(long)
            ends = (math.acos(min(max((nearest + side) / reach, -1), 1)) for side in (-0.75, 0.75))
            angles = np.linspace(next(ends), next(ends), _VERTICES)
            along, aside = reach * np.cos(angles), distance * short * np.sin(angles)
            for sign in (1, -1):
                arcs += [axes @ np.array([along, sign * aside]), np.full((2, 1), np.nan)]
        return np.asarray((np.hstack(arcs) + centre[:, None]) * size[:, None] + middle[:, None])
