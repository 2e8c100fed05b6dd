"""The squared-exponential kernel as a sum over evenly spaced Gaussian bumps.

With φⱼ(x) ∝ exp(−(x − μⱼ)²/ℓ²) and μⱼ a third of ℓ apart, Σ φⱼ(x)φⱼ(x′) is exp(−(x − x′)²/2ℓ²) to
the last digit of a float. So a process is a Bayesian linear model (PRML 6.4.1), which needs far
fewer bumps than points, and whose SVD keeps the digits that the kernel's matrix would lose.
"""

import math
from typing import NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Rows, run_starts
from solver.progress import before_long_step, report

PER_LENGTH = 3
HEIGHT = (2 / math.pi / PER_LENGTH**2) ** 0.25
_REACH = np.arange(-18.0, 19.0)  # Farther bumps are below 10⁻¹⁶.
_FARTHEST = 2.0**52
_MOST_ENTRIES = 4_000_000
_QUICK_POINTS, _QUICK_ENTRIES = 300, 20_000


class Band(NamedTuple):
    """A row for each x, of the bumps that reach it."""

    values: Floats
    numbers: Floats  # Their j.
    columns: Rows  # Their places among those that reach a point; one past the last if they do not.


class Bumps:
    """Those that reach any of the points."""

    def __init__(self, x: Floats, length: float) -> None:
        self.origin, self.spacing = float(x.min()) if len(x) else 0.0, length / PER_LENGTH
        places = self._places(x)
        numbers = np.sort((np.rint(places)[:, None] + _REACH).ravel())
        self.numbers: Floats = numbers[run_starts(numbers)] if len(x) else numbers
        self.affordable = len(x) * len(self) <= _MOST_ENTRIES and places.max(initial=0) < 1e12

    def __len__(self) -> int:
        return len(self.numbers)

    def _places(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return np.clip((x - self.origin) / self.spacing, -_FARTHEST, _FARTHEST)

    def band(self, x: Floats) -> Band:
        places = self._places(x)[:, None]
        numbers = np.rint(places) + _REACH
        columns = np.searchsorted(self.numbers, numbers).astype(np.int64)
        columns[np.append(self.numbers, np.nan)[columns] != numbers] = len(self)
        return Band(HEIGHT * np.exp(-np.square((places - numbers) / PER_LENGTH)), numbers, columns)

    def values(self, x: Floats) -> Floats:
        """A row for each x. The last column is the length of all the bumps that reach no point."""
        band, table = self.band(x), np.zeros((len(x), len(self) + 1))
        np.put_along_axis(table, band.columns, band.values, axis=1)
        table[:, -1] = np.linalg.norm(band.values * (band.columns == len(self)), axis=1)
        return table


class Decomposition:
    """The SVD of the weighted bumps at the points. It serves every signal and noise at one length.

    The targets are t less `level` in units of `unit`, and weights are relative to the least σ.
    """

    def __init__(self, points: Points, level: float, bumps: Bumps) -> None:
        if not bumps.affordable:
            raise InputError(Message("This length is too short for so many points. Raise it."))
        if len(points.x) > _QUICK_POINTS or len(points.x) * len(bumps) > _QUICK_ENTRIES:
            before_long_step()
        (x, t, sigma), self.bumps, self.level = points, bumps, level
        self.least_sigma = 1.0 if sigma is None or not len(x) else float(sigma.min())
        weights = np.ones(len(x)) if sigma is None else self.least_sigma / sigma
        self.count, self.unit = (
            len(x),
            float(np.abs(t - level).max(initial=0.0)) or abs(level) or 1.0,
        )
        self._log_scales = self.count * math.log(self.unit) - float(np.log(weights).sum())
        system = bumps.values(x)
        system[:, -1] = (t - level) / self.unit
        system *= weights[:, None]
        report(0.0)
        if len(x) > len(bumps):
            system = np.asarray(np.linalg.qr(system, "r"))
            report(0.5)
        left, self.sizes, self.directions = np.linalg.svd(system[:, :-1], full_matrices=False)
        self.shares: Floats = left.T @ system[:, -1]
        beyond = system[:, -1] - left @ self.shares
        self._beyond = float(beyond @ beyond) if len(x) > len(bumps) else 0.0

    def weights(self, ratio: float) -> Floats:
        """The bumps' posterior mean, in the units of t. `ratio` is (noise/signal)²."""
        return np.asarray(
            self.unit * (self.sizes * self.shares / (self.sizes**2 + ratio)) @ self.directions
        )

    def curve(self, x: Floats, weights: Floats) -> Floats:
        band = self.bumps.band(x)
        return np.asarray(self.level + (band.values * np.append(weights, 0.0)[band.columns]).sum(1))

    def misfit(self, ratios: Floats) -> Floats:
        """tᵀC⁻¹t where the noise is one `unit`."""
        kept = ratios / (self.sizes[:, None] ** 2 + ratios)
        return np.asarray(self._beyond + self.shares**2 @ kept)

    def log_evidence(self, ratios: Floats, variances: Floats) -> Floats:
        """PRML 6.69, for noise variances in `unit`²."""
        occam = np.log1p(self.sizes[:, None] ** 2 / ratios).sum(axis=0)
        doubled = (
            self.count * np.log(math.tau * variances) + occam + self.misfit(ratios) / variances
        )
        return np.asarray(-doubled / 2 - self._log_scales)
