"""The eigenvalues of A. With them, each value of λ costs a few float operations (PRML 3.87)."""

import math
from dataclasses import replace

import numpy as np
from flint import arb

from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.leverage import influence
from solver.linear.problem import Problem
from solver.methods import Method
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy
from solver.numerics.cholesky import factorise
from solver.numerics.jacobi import graded_svd
from solver.numerics.precision import log2, precision

LN_LAMBDA_LIMIT = 690.0  # Keeps λ within float64.
_MARGIN = 12.0
_ROUNDING = 1e-32  # No fit to float64 values can be told to be closer than this share of Σt².


class Spectrum:
    """Sums of squares are held as shares of Σt², and eigenvalues as logarithms, so none overflows."""

    @classmethod
    def of(cls, data: Dataset, basis: Basis, method: Method) -> "Spectrum":
        problem = replace(Problem.as_penalised(data, basis, method), penalty=0.0)
        return data.memo(("spectrum", problem.basis, problem.unpenalised), lambda: cls(problem))

    def __init__(self, problem: Problem) -> None:
        if problem.summary.sums.rounding:
            problem = problem.solved(rough=True)[0]
        self.problem = problem
        first = [] if problem.unpenalised is None else [problem.unpenalised]
        self.spared = spared = len(first)
        self.factor = factor = factorise(
            lambda bits: problem.summary.system(bits).gram,
            problem.first_bits,
            rank=problem.rank,
            pivot_from=first,
        )
        self._system = system = problem.summary.system(factor.bits)
        with precision(factor.bits):
            whole = system.squares.mid() if system.squares > 0 else arb(1)
            projections = (factor.whitening.transpose() * system.cross).entries()
            least = system.squares - sum((z * z for z in projections), arb(0))
            columns = factor.lower.transpose().tolist()[spared:]
        with precision(64):
            self.log_squares, self._size = float(whole.log()), float(whole.sqrt())
            self.least_sse = max(float(least / whole), _ROUNDING)
            shares = np.array([float(z * whole.rsqrt()) for z in projections[spared:]])
            scales = [pivot.rsqrt() for pivot in factor.pivots[spared:]]
            vectors = [
                [float(c[j] * s) for j in problem.penalised]
                for c, s in zip(columns, scales, strict=True)
            ]
        log_pivots = np.array([log2(pivot) for pivot in factor.pivots]) * math.log(2)
        log_sizes, self.rotation = graded_svd(np.array(vectors), log_pivots[spared:] / 2)
        self.log_eigenvalues: Floats = 2 * log_sizes
        self._log_spared = float(log_pivots[:spared].sum())
        self._shares: Floats = self.rotation @ shares

    @property
    def search_range(self) -> tuple[float, float]:
        """The values of ln λ between no shrinking at all and a flat curve."""
        if not len(self.log_eigenvalues):
            return -_MARGIN, _MARGIN
        low, high = self.log_eigenvalues.min(), self.log_eigenvalues.max()
        if len(self.problem.data) > self.problem.rank:
            # The less noise there is, the smaller the λ that already does harm.
            low += min(0.0, math.log(self.least_sse / len(self.problem.data)))
        else:
            low -= _MARGIN
        return within_floats(float(low) - 4), within_floats(float(high) + _MARGIN)

    def _shrinking(self, ln_lambda: Floats) -> Floats:
        """λ/(e + λ): a row for each eigenvalue e, a column for each λ."""
        excess = np.minimum(self.log_eigenvalues[:, None] - ln_lambda, 700.0)
        return np.asarray(1 / (1 + np.exp(excess)))

    def log_doubled_energy(self, ln_lambda: Floats) -> Floats:
        """ln 2E(w)."""
        least = self.least_sse if len(self.problem.data) > self.problem.rank else 1e-300
        logs: Floats = np.log(least + self._shares**2 @ self._shrinking(ln_lambda))
        return logs + self.log_squares

    def log_evidence(self, ln_lambda: Floats, ln_beta: Floats) -> Floats:
        data = self.problem.data
        excess = self.log_eigenvalues[:, None] - ln_lambda
        occam = (np.maximum(excess, 0) + np.log1p(np.exp(-np.abs(excess)))).sum(axis=0)
        misfit = np.exp(np.minimum(ln_beta + self.log_doubled_energy(ln_lambda), 700.0))
        count = len(data) - self.spared
        doubled: Floats = count * (ln_beta - math.log(math.tau)) - misfit - occam - self._log_spared
        return doubled / 2 - data.log_sigma

    def loo_rms(self, ln_lambda: Floats) -> Floats:
        """For few points: it holds an array of N rows by the number of λ."""
        functions, residuals, slack, weights = self._least_squares
        shrinking = self._shrinking(ln_lambda)
        with np.errstate(all="ignore"):
            residuals = residuals + functions @ (self._shares[:, None] * shrinking)
            held_out = residuals / (slack + (functions * functions) @ shrinking)
            errors: Floats = self._size * np.sqrt(np.square(held_out).sum(axis=0) / weights)
        return np.where(np.isfinite(errors), errors, np.nan)

    @lazy
    def _least_squares(self) -> tuple[Floats, Floats, Floats, float]:
        points, problem = self.problem.data.points, self.problem
        each = influence(points, problem.basis, self.factor, self._system.cross, [problem.rank])
        residuals = each.residuals / self._size
        if points.sigma is not None:
            residuals /= points.sigma[:, None]
        functions = each.functions[:, self.spared :] @ self.rotation.T
        return functions, residuals, each.slack, float(self._system.weight)


def within_floats(logarithm: float) -> float:
    return min(max(logarithm, -LN_LAMBDA_LIMIT), LN_LAMBDA_LIMIT)
