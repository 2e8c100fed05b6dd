"""Fits to many data sets from one true curve, and their bias and variance (PRML 3.45 to 3.47)."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.data.synthetic import Sampler
from solver.linear.bases.polynomial import Polynomial
from solver.linear.basis import Basis
from solver.linear.problem import Problem
from solver.linear.selection.spectrum import Spectrum, within_floats
from solver.methods import Method
from solver.numerics.arrays import Floats
from solver.progress import steps

_SETS = 100
_PLACES = 10_000  # The x of a larger data set are rounded to this many places.
_REFERENCE_POINTS = 256
_MANY_POINTS = 500


class Errors(NamedTuple):
    """Mean squares over the test points. `test` is about the sum of the others and the noise's."""

    squared_bias: float
    variance: float
    test: float


class _Modes(Spectrum):
    """Functions that are orthonormal over the true curve's range, and each penalised on its own.

    In these, float64 is enough for any data set from that range, however x is scaled.
    """

    def values(self, x: Floats) -> Floats:
        factor = self.factor
        values = self.problem.basis.combine(factor.whitening, x, factor.bits, 1e-11)
        with np.errstate(all="ignore"):
            values[:, self.spared :] = values[:, self.spared :] @ self.rotation.T
        return values


class Ensemble:
    """Each data set is reduced to a few rows once, so that a new λ costs little.

    `method` gives only its switches. The basis is placed alike for every data set.
    """

    def __init__(self, truth: Sampler, basis: Basis, method: Method) -> None:
        self.truth = truth
        self.sets = _SETS
        x = np.linspace(*truth.span, _REFERENCE_POINTS)
        if not isinstance(basis, Polynomial):  # A term such as log(x) may fail at an end.
            x = x[np.isfinite(basis.values(x)).all(axis=0)]
        reference = Problem.as_penalised(Dataset(x, np.ones(len(x))), basis, method)
        self._modes = _Modes(replace(reference, penalty=0.0))
        self._drawn = np.empty(0), np.empty((0, reference.rank))
        test = truth.test_points()
        self._test = self._triangle(test) / math.sqrt(len(test.x))
        noiseless = Points(test.x, truth.truth(test.x), None)
        self._exact = self._triangle(noiseless) / math.sqrt(len(test.x))
        self._reduced_sets = np.array([self._reduced(rows) for rows in self._data_sets()])
        # The ln eigenvalues of A, roughly, of the directions that so many points can settle.
        settled = np.sort(self._modes.log_eigenvalues)[::-1][: truth.count]
        self._sizes = settled + math.log(truth.count / len(x)) if len(settled) else np.zeros(1)

    @property
    def ln_lambda_range(self) -> tuple[float, float]:
        """From hardly any shrinking to a flat curve."""
        return within_floats(self._sizes[-1] - 4), within_floats(self._sizes[0] + 3)

    def weights(self, lam: float) -> Floats:
        """A row for each data set: its ridge fit, as least squares with a row added for each weight."""
        modes, (sets, rows, columns) = self._modes, self._reduced_sets.shape
        # A vanishing λ picks the fit of least norm; with few points it must still exceed rounding.
        vanishing = self._sizes[-1] - (44 if self.truth.count > columns else 28)
        ln_lambda = max(math.log(lam) if lam else -math.inf, vanishing)
        roots = np.exp(np.clip((ln_lambda - modes.log_eigenvalues) / 2, -200, 200))
        stacked = np.zeros((sets, rows + len(roots), columns))
        stacked[:, :rows] = self._reduced_sets
        stacked[:, rows:, modes.spared : -1] = np.diag(roots)
        solved = _upper(stacked)[:, : columns - 1]
        return np.asarray(np.linalg.solve(solved[..., :-1], solved[..., -1:])[..., 0], np.float64)

    def curves(self, weights: Floats, x: Floats) -> Floats:
        """A column for each row of `weights`."""
        if not np.array_equal(x, self._drawn[0]):
            self._drawn = x, self._modes.values(x)
        with np.errstate(all="ignore"):
            return self._drawn[1] @ weights.T

    def errors(self, weights: Floats) -> Errors:
        mean, functions = weights.mean(axis=0), self._exact[:, :-1]
        with np.errstate(all="ignore"):
            bias = functions @ mean - self._exact[:, -1]
            spread = (weights - mean) @ functions.T
            misses = weights @ self._test[:, :-1].T - self._test[:, -1]
            return Errors(
                float(bias @ bias),
                float(np.square(spread).sum() / self.sets),
                float(np.square(misses).sum() / self.sets),
            )

    def sweep(self, ln_lambda: Floats) -> Floats:
        """A row for each field of `Errors`."""
        return np.array(
            [self.errors(self.weights(lam)) for lam in steps(np.exp(ln_lambda).tolist())]
        ).T

    def _data_sets(self) -> Iterator[Floats]:
        """[Φ t] of each. The n points at one place make one row, √n times their mean.

        The noise of that row has the same sd as that of one point.
        """
        truth, streams = self.truth, range(1, self.sets + 1)  # Stream 0 is the sample on show.
        if truth.count <= _PLACES:
            yield from (self._rows(truth.dataset(stream).points) for stream in steps(streams))
            return
        x = np.linspace(*truth.span, 2 * _PLACES + 1)[1::2]
        noiseless = self._rows(Points(x, truth.truth(x), None))
        shares = np.full(_PLACES, 1 / _PLACES)
        for stream in steps(streams):
            random, counts = np.random.default_rng([truth.seed, 2, stream]), shares * truth.count
            if not truth.even:
                counts = random.multinomial(truth.count, shares).astype(np.float64)
            rows = noiseless * np.sqrt(counts)[:, None]
            rows[:, -1] += truth.noise * random.standard_normal(_PLACES)
            yield rows

    def _reduced(self, rows: Floats) -> Floats:
        """A few rows whose sum of squares differs from that of [Φ t] by a constant, for every w."""
        if len(rows) <= _MANY_POINTS:
            return _upper(rows)
        # So many points leave the functions nearly orthogonal, and plain sums are safe and quicker.
        sums = (rows.T @ rows)[:-1]
        sizes, axes = np.linalg.eigh(sums[:, :-1])
        return np.asarray(axes.T @ sums / np.sqrt(np.maximum(sizes, 1e-14 * sizes[-1]))[:, None])

    def _triangle(self, points: Points) -> Floats:
        return _upper(self._rows(points))

    def _rows(self, points: Points) -> Floats:
        """[Φ t]. A term that is undefined at some x says nothing there."""
        rows = np.column_stack([self._modes.values(points.x), points.t])
        return np.where(np.isfinite(rows).all(axis=1, keepdims=True), rows, 0.0)


def _upper(rows: Floats) -> Floats:
    """R of the QR factors, which gives the same sum of squares as the rows."""
    return np.asarray(np.linalg.qr(rows, "r"), np.float64)
