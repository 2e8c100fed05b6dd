"""The matrix A + λI of one fit, and its solution in ball arithmetic."""

from dataclasses import dataclass, replace

from flint import arb, arb_mat

from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.summary import Summary, summarise
from solver.linear.sums.values import Effort, Solution
from solver.linear.trust import ErrorModel
from solver.methods import Method, Penalised
from solver.numerics.cache import lazy
from solver.numerics.cholesky import Factor, factorise
from solver.numerics.precision import log2, precision, rising, settled, submatrix


@dataclass(frozen=True)
class Problem:
    summary: Summary
    penalty: float
    unpenalised: int | None  # Position of the intercept among the weights, where it is spared.

    @classmethod
    def of(cls, data: Dataset, basis: Basis, method: Method) -> "Problem":
        problem = cls.as_penalised(data, basis, method)
        if not problem.penalty and not problem.dependent:
            # The answer is the same in any variable.
            return problem.on(problem.basis.conditioned(data))
        return problem

    @classmethod
    def as_penalised(cls, data: Dataset, basis: Basis, method: Method) -> "Problem":
        """In the variable whose coefficients the method penalises."""
        switches = method if isinstance(method, Penalised) else Penalised()
        spared = basis.constant if switches.free_intercept and basis.intercept else None
        return cls(summarise(data, basis.placed(data, switches.scale_x)), method.penalty, spared)

    def on(self, basis: Basis) -> "Problem":
        return replace(self, summary=summarise(self.data, basis))

    @property
    def data(self) -> Dataset:
        return self.summary.data

    @property
    def basis(self) -> Basis:
        return self.summary.basis

    @property
    def unknowns(self) -> int:
        return len(self.basis.free)

    @property
    def penalised(self) -> list[int]:
        return [j for j in range(self.unknowns) if j != self.unpenalised]

    @lazy
    def dependent(self) -> list[int]:
        key = "dependent", self.basis, self.summary.effort  # Rounded sums may have hidden some.
        return self.data.memo(key, lambda: self.basis.dependent(self.data, self.summary.system))

    @property
    def rank(self) -> int:
        return self.unknowns - len(self.dependent)

    @property
    def unique(self) -> bool:
        return self.penalty > 0 or not self.dependent

    @property
    def first_bits(self) -> int:
        """A guess that is enough for well-scaled data, or what last proved enough."""
        known: int | None = self.data.store.memo.peek(self._bits_key)
        words = 2 + (self.unknowns + 3) // 5
        return known or 64 * (min(words, 4) if self.penalty else words)  # λ bounds the condition.

    @property
    def _bits_key(self) -> object:
        return "bits", self.basis.name, self.unknowns, self.basis.scaled, not self.penalty

    def with_penalty(self, gram: arb_mat, penalty: float) -> arb_mat:
        matrix, added = arb_mat(gram), arb(penalty)
        for j in self.penalised:
            matrix[j, j] += added
        return matrix

    def matrix(self, bits: int) -> arb_mat:
        """A + λI. A singular A gets a term that picks out the solution of least norm."""
        gram = self.summary.system(bits).gram
        unique = self.unique
        with precision(bits):
            if unique:
                return self.with_penalty(gram, self.penalty)
            null = self._null_space(gram)
            return gram + null * null.transpose() * (gram.trace().mid() + 1)

    def _null_space(self, gram: arb_mat) -> arb_mat:
        kept = [j for j in range(self.unknowns) if j not in self.dependent]
        shares = submatrix(gram, kept, kept).solve(
            submatrix(gram, kept, self.dependent), nonstop=True
        )
        null = arb_mat(self.unknowns, len(self.dependent))
        for k, j in enumerate(self.dependent):
            null[j, k] = -1
            for position, i in enumerate(kept):
                null[i, k] = shares[position, k]
            if self.unpenalised is not None:
                null[self.unpenalised, k] = 0
        return null

    def solved(self, rough: bool = False) -> "tuple[Problem, Solution]":
        """The solution, and this problem with sums exact enough for it.

        `rough` asks only for the few digits that it takes to compare models.
        """
        problem = self
        # Rounding also turns the null space, which the error model does not follow. For powers
        # there is one only if x takes few values, and exact sums are then quick.
        if (rough or self.basis.powers) and not self.unique:
            problem = replace(self, summary=summarise(self.data, self.basis, Effort.EXACT))
        while not (solution := problem._solution(problem.first_bits)) or not problem._holds(
            solution, rough
        ):
            problem = replace(problem, summary=problem.summary.improved())
        self.data.store.memo.put(self._bits_key, solution.bits)
        return problem, solution

    def roughly_solvable(self) -> bool:
        """Whether the sums at hand are exact enough to compare this model with others."""
        if not self.summary.sums.rounding:
            return True
        solution = self._solution(self.first_bits) if self.unique else None
        return solution is not None and self._holds(solution, rough=True)

    def solution_at(self, bits: int) -> Solution:
        return self._solution(bits) or self.solved()[1]

    def _solution(self, least_bits: int) -> Solution | None:
        """Right to the last bit of every coefficient; None if rounded sums have made A singular."""
        for bits in rising(least_bits):
            system, matrix = self.summary.system(bits), self.matrix(bits)
            to_reported = self.basis.to_reported(bits)
            with precision(bits):
                weights = matrix.solve(system.cross, nonstop=True, algorithm="lu")
                reported = to_reported * weights
                if all(map(settled, reported.entries())):
                    return Solution(system, matrix, weights, reported, bits)
            if self.summary.sums.rounding and bits >= 16 * least_bits:
                break
        return None

    def _holds(self, solution: Solution, rough: bool) -> bool:
        model = ErrorModel.of(self.summary, solution.bits)
        return model is None or model.holds(solution, rough)

    def factor(self, bits: int) -> Factor:
        if self.penalty and len(self.data) <= self.unknowns:
            # 1 − hₙ and N − γ are then as small as λ is beside A, and must not drown.
            gram = self.summary.system(bits).gram
            with precision(53):
                smallness = log2(gram.trace() / self.penalty + 1)
            while bits < 2 * smallness + 80:
                bits *= 2
        return factorise(self.matrix, bits)
