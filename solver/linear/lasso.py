"""The lasso (PRML 3.29): a penalty on Σ|wⱼ|, which sets some coefficients to exactly zero."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.fit import Statistic
from solver.linear.basis import Basis
from solver.linear.fit import LinearFit, solvable_problem
from solver.linear.lasso_path import Path, Signs, Stretch
from solver.linear.problem import Problem
from solver.linear.selection.folds import Validation
from solver.linear.selection.penalties import PenaltySweep, least_error, sweep_of
from solver.linear.selection.spectrum import within_floats
from solver.linear.sums.values import Solution
from solver.messages import Message
from solver.methods import LeastSquares, Method, WithLambda
from solver.model import Choice, Curve, CurveModel, Estimator, Near
from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.numerics.cholesky import Factor, factorise
from solver.numerics.precision import precision, rising, settled, submatrix, to_floats
from solver.numerics.search import Curve as ErrorCurve
from solver.settings import Auto


@dataclass(frozen=True)
class Lasso(WithLambda, Estimator):
    """Minimises ½ SSE + ½ λ Σ|wⱼ| (PRML 3.29) for any basis, by following the exact path in λ.

    Args:
        lam: λ. Zero gives the least-squares fit with the least Σ|wⱼ|.
        scale_x: Penalise the coefficients of x mapped to [−1, 1].
        free_intercept: Leave w₀ unpenalised.
    """

    name = "lasso"
    title = Message("Lasso")

    @classmethod
    def suits(cls, model: type[CurveModel]) -> bool:
        return model.linear

    def fit(self, data: Dataset, model: Basis, near: Near = None) -> "LassoFit":
        solvable_problem(data, model, self)
        study = LassoStudy.of(data, model, self)
        stretch, whole = study.path.at(self.penalty), study.problem
        problem = _Signed(whole.summary, self.penalty, whole.unpenalised, stretch.signs)
        return LassoFit(self, problem, problem.solution_at(stretch.bits))

    def choose(self, data: Dataset, model: Curve, auto: Auto) -> Choice[Curve]:
        """M is judged without a penalty, and then λ by ten-fold validation."""
        choice = model.choose(data, LeastSquares(), auto)
        basis = cast(Basis, choice.basis)
        if not (auto.lam and len(data) and basis.free):
            return replace(choice, method=self)
        lam, notes = LassoStudy.of(data, basis, self).best_penalty(self.penalty)
        return Choice(choice.basis, replace(self, lam=lam), (*choice.notes, *notes))


class LassoStudy:
    """The path of one basis on one set of points, and its errors. All values of λ share it."""

    @classmethod
    def of(cls, data: Dataset, basis: Basis, method: Method) -> "LassoStudy":
        """`method` gives only its switches."""
        problem = replace(Problem.as_penalised(data, basis, method), penalty=0.0)
        return data.memo(("lasso", problem.basis, problem.unpenalised), lambda: cls(problem))

    def __init__(self, problem: Problem) -> None:
        # Sums that are exact enough for all the functions are so for any few of them.
        self.problem = problem.solved()[0] if problem.summary.sums.rounding else problem
        self.path = Path(self.problem.summary.system, problem.unpenalised, problem.first_bits)

    @property
    def search_range(self) -> Span:
        """The values of ln λ between no shrinking at all and a flat curve."""
        knots = self.path.knots() or [0.0]
        return within_floats(knots[-1] - 8), within_floats(knots[0] + 1)

    @lazy
    def validation(self) -> ErrorCurve:
        """The ten-fold error at each ln λ. Up to ten points, that is the leave-one-out error."""
        problem = self.problem
        if len(problem.data) < 2:
            return lambda grid: np.full(len(grid), np.nan)
        folds = Validation(problem)
        paths = [Path(each, problem.unpenalised, problem.first_bits) for each in folds.trainings]
        return lambda grid: folds.errors(path.weights(grid) for path in paths)

    def best_penalty(self, unchanged: float) -> tuple[float, list[Message]]:
        lam, notes = self._best
        return unchanged if lam is None else lam, notes

    @lazy
    def _best(self) -> tuple[float | None, list[Message]]:
        low, high = self.search_range
        grid = np.linspace(low, high, min(max(math.ceil(high - low), 3), 120))
        return least_error(self.problem.data, self.validation, grid, 9)

    def sweep(self, ln_lambda: Floats, test: Points | None = None) -> PenaltySweep:
        """Its coefficients are those that the penalty sees, since the zeros are among those."""
        weights, bits = self.path.weights(ln_lambda)
        sweep = sweep_of(self.problem, ln_lambda, weights, bits, self.validation(ln_lambda), test)
        return replace(sweep, coefficients=to_floats(weights))


@dataclass(frozen=True)
class _Signed(Problem):
    """The equations that remain once it is known which weights are in use, and their signs."""

    signs: Signs

    def solution_at(self, bits: int) -> Solution:
        for attempt in rising(bits):
            system, to_reported = self.summary.system(attempt), self.basis.to_reported(attempt)
            weights = Stretch.of(system, self.signs, attempt).weights(self.penalty)
            with precision(attempt):
                reported = to_reported * weights
            if all(map(settled, [*weights.entries(), *reported.entries()])):
                break
        return Solution(system, system.gram, weights, reported, attempt)

    def factor(self, bits: int) -> Factor:
        """That of the functions in use, with a row of zeros for each other one."""
        used, whitening = sorted(self.signs), arb_mat(self.unknowns, len(self.signs) or 1)
        if not used:
            return Factor(whitening, whitening, [], [], bits)
        factor = factorise(lambda at: submatrix(self.summary.system(at).gram, used, used), bits)
        for row, j in enumerate(used):
            for k in range(row, len(used)):
                whitening[j, k] = factor.whitening[row, k]
        return replace(factor, whitening=whitening)


class LassoFit(LinearFit):
    """A point estimate, with no errors or intervals."""

    @lazy
    def in_use(self) -> int:
        """How many of the penalty's coefficients, with an unpenalised w₀, are not zero."""
        return sum(not weight.contains(0) for weight in self.solution.weights.entries())

    @lazy
    def freedom(self) -> arb:
        """N − γ, where γ = `in_use` estimates the effective parameters without bias."""
        return arb(len(self.data) - self.in_use)

    @property
    def written(self) -> list[int]:
        return [j for j in self.basis.free if self.coefficients[j]] or self.basis.free[:1]

    def held_out(self, points: Points) -> Floats:
        """Unknown: r/(1 − h) is wrong wherever leaving a point out changes the signs."""
        return np.full(len(points.x), np.nan)

    @lazy
    def loo_rms(self) -> float | None:
        return None

    def own_statistics(self) -> Iterator[Statistic]:
        yield Statistic(
            "effective_parameters",
            Message("Coefficients in use"),
            Message("γ: how many coefficients the lasso has not set to zero"),
            self.in_use,
        )

    def notes(self) -> Iterator[Message]:
        yield from super().notes()
        if np.count_nonzero(self.coefficients) > self.in_use:
            yield Message(
                "The zeros are among the coefficients of the scaled x. "
                "Those of your own x mix them, and so are not zero."
            )
