"""The little that intervals and the diagnosis ask of a fit, whatever made it."""

import math
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from solver.data.dataset import BLOCK, Dataset
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Rows

_MANY_X = 256  # Beyond this many x, predictions give up their last two or three digits for speed.


class Noise(NamedTuple):
    sd: float  # Of a reading with σ = 1.
    freedom: float  # Infinite where the sd was given, not estimated.


class Fitted(Protocol):
    @property
    def data(self) -> Dataset: ...

    @property
    def noise(self) -> Noise | None:
        """None where the fit gives no intervals."""

    @property
    def residual_sd(self) -> float | None: ...

    def curve(self, x: Floats, tolerance: float = ...) -> Floats: ...

    def orthonormal(self, x: Floats, tolerance: float = ...) -> Floats:
        """A row z(x) for each x, with z(x)·z(x′) the curve's covariance over the noise variance.

        So the curve's sd is noise.sd |z(x)|, and a point's leverage is |z(x)|²/σ².
        """


def places(x: ArrayLike, tolerance: float | None) -> tuple[Floats, float]:
    """The x to predict at, and the tolerance, which by default depends on their number."""
    xs = np.array(x, dtype=np.float64)
    if not np.isfinite(xs).all():
        raise InputError(Message("A prediction needs a finite x."))
    if tolerance is None:
        tolerance = 0.0 if xs.size <= _MANY_X else 1e-13
    return xs, tolerance


def spread(fit: Fitted, x: Floats, tolerance: float) -> Floats:
    """|z(x)|: the curve's sd at each x, over that of the noise."""
    lengths = np.empty(len(x))
    for start in range(0, len(x), 8 * BLOCK):
        block = slice(start, start + 8 * BLOCK)
        functions = fit.orthonormal(x[block], tolerance)
        with np.errstate(all="ignore"):
            squares = np.einsum("ij,ij->i", functions, functions)
            lengths[block], extreme = np.sqrt(squares), ~((squares > 1e-290) & (squares < 1e290))
            lengths[block][extreme] = np.hypot.reduce(functions[extreme], axis=1, initial=0.0)
    return lengths


def largest_residual(fit: Fitted) -> float | None:
    with np.errstate(all="ignore"):
        sizes = [np.abs(t - fit.curve(x)).max() for x, t, _ in fit.data.blocks(8 * BLOCK)]
    largest = float(np.max(sizes)) if sizes else math.nan
    return largest if math.isfinite(largest) else None


def run_starts(ordered: Floats) -> Rows:
    """Where each run of equal values starts."""
    return np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1]))
