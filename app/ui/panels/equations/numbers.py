"""The numbers in the derivation of a fit, in the variable whose coefficients the method penalises."""

import math
from dataclasses import dataclass

import numpy as np
from flint import arb, arb_mat

from solver import Lasso, LinearFit, Ridge
from solver.linear.fit import fit_linear
from solver.linear.problem import Problem
from solver.methods import WithPrior
from solver.numerics.precision import log2, precision, submatrix, to_floats


@dataclass(frozen=True)
class Equations:
    """(A + λI) w = T. Its entries stay in high precision, since they may lie beyond float64."""

    fit: LinearFit
    problem: Problem
    gram: arb_mat  # A
    cross: arb_mat  # T
    weights: arb_mat
    condition: arb | None  # Of A + λI; None where that is singular, and for the lasso.
    ridge: LinearFit | None  # For a method with a prior, a separate ridge fit at λ = α/β.

    @classmethod
    def of(cls, result: LinearFit) -> "Equations":
        problem, weights = result.problem, result.solution.weights
        whitening, bits = result.factor.whitening, result.factor.bits
        stated = Problem.as_penalised(result.data, result.basis, result.method)
        if stated.basis != problem.basis:
            # With no penalty the solver scales x for speed. The reader's equations are still in x.
            problem, free = stated, result.basis.free
            weights = submatrix(result.solution.reported, free, [0])
            to_x = submatrix(result.basis.to_reported(bits), free, range(len(free)))
            with precision(bits):
                whitening = to_x * whitening
        system = problem.summary.system(result.solution.bits)
        condition = None
        if problem.unique and not isinstance(result.method, Lasso):
            with precision(64):
                matrix = problem.with_penalty(system.gram, problem.penalty)
                condition = _norm(matrix) * _norm(whitening) ** 2
        return cls(result, problem, system.gram, system.cross, weights, condition, _ridge(result))

    @property
    def data_part(self) -> float:
        return self.fit.sse / 2

    @property
    def penalty_part(self) -> float:
        return self.problem.penalty and self.problem.penalty * self.fit.squared_norm / 2

    @property
    def energy(self) -> float:
        return self.data_part + self.penalty_part

    def pulls(self) -> arb_mat:
        """T − Aw: how steeply each coefficient would lower the error."""
        with precision(self.fit.solution.bits):
            return self.cross - self.gram * self.weights

    def evidence_terms(self) -> list[float]:
        """Those of PRML 3.86, in its order; with σ, also −Σ ln σₙ."""
        fit, problem = self.fit, self.problem
        assert fit.alpha and fit.beta
        count, spared = len(fit.data), problem.unpenalised is not None
        with precision(64):  # |αI + βA| = βᴾ |A + λI|
            log_determinant = sum(float((pivot * fit.beta).log()) for pivot in fit.factor.pivots)
        terms = [
            (problem.unknowns - spared) / 2 * math.log(fit.alpha),
            count / 2 * math.log(fit.beta),
            -fit.beta * self.energy,
            -log_determinant / 2,
            -(count - spared) / 2 * math.log(2 * math.pi),
        ]
        return [*terms, -float(fit.data.log_sigma)] if fit.data.has_sigma else terms


def _norm(matrix: arb_mat) -> arb:
    """The largest singular value. Unlike the smallest, float64 finds it well once it is scaled."""
    largest = max(entry.abs_upper() for entry in matrix.entries())
    unit = arb((1, math.ceil(log2(largest))))
    return unit * float(np.linalg.norm(to_floats(matrix * (1 / unit)), 2))


def _ridge(result: LinearFit) -> LinearFit | None:
    method = result.method
    if not isinstance(method, WithPrior) or not len(result.data):
        return None
    ridge = Ridge(
        method.alpha / method.beta, scale_x=method.scale_x, free_intercept=method.free_intercept
    )
    return fit_linear(result.data, result.basis, ridge)
