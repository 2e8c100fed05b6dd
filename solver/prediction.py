"""The predictive distribution at some x (PRML 1.69 to 1.71)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from solver.fitted import spread
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy

if TYPE_CHECKING:
    from solver.fit import Fit


@dataclass(frozen=True)
class Prediction:
    """Each array is worked out on first use. A spread that the method does not give is None."""

    fit: "Fit"
    x: Floats
    tolerance: float

    @lazy
    def mean(self) -> Floats:
        return self.fit.curve(self.x.ravel(), self.tolerance).reshape(self.x.shape)

    @lazy
    def curve_sd(self) -> Floats | None:
        """How uncertain the curve itself is."""
        noise = self.fit.noise_sd
        if noise is None:
            return None
        with np.errstate(all="ignore"):
            return noise * spread(self.fit, self.x.ravel(), self.tolerance).reshape(self.x.shape)

    @lazy
    def sd(self) -> Floats | None:
        """The method's band: that of a new point or, where σ was given, of the curve alone."""
        noise = self.fit.noise_sd
        if noise is None or self.fit.data.has_sigma:
            return self.curve_sd
        if self.fit.method.band_covers_curve and self.curve_sd is not None:
            return np.hypot(self.curve_sd, noise)
        return np.full(self.x.shape, noise)
