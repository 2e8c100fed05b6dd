"""Any basis whose functions are formulas. The fit is exact for their float64 values."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np
from flint import arb_mat

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.expression import Expression, evaluate
from solver.formatting import subscript
from solver.forms import Style
from solver.linear.model import LinearModel
from solver.linear.sums.exact import exact_products
from solver.linear.sums.products import Whitening, fast_products, fine_products, with_one_and_t
from solver.linear.sums.values import SAMPLE, Effort, Rounding, Sums, System
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.numerics.cholesky import dependent_columns
from solver.numerics.double_double import DoubleDouble
from solver.numerics.precision import from_floats, precision, submatrix, to_floats
from solver.program import Program, Y, weighted_sum

_DEPENDENT = 2.0**-96  # A function this close (squared) to the span of others differs by rounding.


@dataclass(frozen=True)
class FunctionBasis(LinearModel):
    """A new basis gives `formulas`, and perhaps `stated`. `span` is where it is laid out."""

    # Its rounding is judged as if a function were at least so large.
    least_size: ClassVar[float] = 0.0
    rounding = 2.0**-86

    @abstractmethod
    def formulas(self) -> list[tuple[str, Expression]]:
        """A label and a formula for each reported coefficient."""

    @property
    def written_terms(self) -> Sequence[str | Expression]:
        return self.expressions

    @property
    def term_names(self) -> list[str]:
        return ["", *(f"φ{subscript(j)}(x)" for j in range(1, self.size))]

    @property
    def term_labels(self) -> list[str]:
        return self.labels

    def program(self, coefficients: Sequence[float], style: Style) -> Program:
        return ((Y.name, weighted_sum(zip(coefficients, self.expressions, strict=True))),)

    def laid_out(self, span: Span) -> Self:
        return replace(self, span=span)

    @lazy
    def labels(self) -> list[str]:
        return [label for label, _ in self.formulas()]

    @lazy
    def expressions(self) -> list[Expression]:
        return [expression for _, expression in self.formulas()]

    @property
    def extent(self) -> Span:
        low, high = self.span or (0.0, 1.0)
        half = max(0.5, math.ulp(low))
        return (low, high) if low < high else (low - half, low + half)

    def placed(self, data: Dataset, scale_x: bool) -> Self:
        return replace(self, span=data.x_span) if self.span is None and len(data) else self

    def values(self, x: Floats) -> Floats:
        return np.array([evaluate(expression, x) for expression in self.expressions])

    def exact_values(self, x: Floats, bits: int) -> arb_mat:
        return from_floats(self.values(x)[self.free].T)

    def combine(
        self, weights: arb_mat, x: Floats, bits: int, tolerance: float, floor: float = 0.0
    ) -> Floats:
        curves = np.empty((len(x), weights.ncols()))
        if weights.ncols():  # Functions that vanish at every point leave none to combine.
            rough = to_floats(weights)
            for start in range(0, len(x), BLOCK):
                block = slice(start, start + BLOCK)
                curves[block] = self._combined(weights, rough, x[block], tolerance, floor)
        return curves

    def _combined(
        self, weights: arb_mat, high: Floats, x: Floats, tolerance: float, floor: float
    ) -> Floats:
        values = self.values(x)[self.free].T
        with np.errstate(all="ignore"):
            curves: Floats = values @ high
            error = 4e-16 * (np.abs(values) @ np.abs(high).max(axis=1))
            if error.max(initial=0.0) <= tolerance * floor:
                return curves
            cancelled = error > tolerance * np.maximum(np.abs(curves).max(axis=1), floor)
            if cancelled.any():
                fine = DoubleDouble.nearest(weights)
                total = DoubleDouble.of(np.zeros_like(curves[cancelled]))
                for j, function in enumerate(values[cancelled].T):
                    total += fine[j] * function[:, None]
                curves[cancelled] = np.where(np.isfinite(total.high), total.high, curves[cancelled])
        return curves

    def dependent(self, data: Dataset, system_at: Callable[[int], System]) -> list[int]:
        if self._whitening(data):
            return []
        system = system_at(512)
        with precision(512):
            least = (system.weight * self.least_size**2).mid()
            squares = [max(system.gram[j, j].mid(), least) for j in range(system.gram.nrows())]
            return dependent_columns(system.gram, [each * _DEPENDENT for each in squares])

    def _whitening(self, data: Dataset) -> Whitening | None:
        def plan() -> Whitening | None:
            sample = data.sample(SAMPLE)
            return Whitening.of(sample, self.values(sample.x), len(data), self.least_size)

        return data.memo(("whitening", self), plan)

    # The table of sums holds the inner products of φ₀ … φₚ₋₁, 1 and t.

    def empty_sums(self) -> arb_mat:
        return arb_mat(self.size + 2, self.size + 2)

    def exact_sums(self, points: Points) -> arb_mat:
        return exact_products(with_one_and_t(self._defined_values(points), points), points.sigma)

    def least_effort(self, data: Dataset) -> Effort:
        return Effort.FAST if self._whitening(data) else Effort.FINE

    def rounded_sums(self, data: Dataset, effort: Effort) -> Sums:
        if effort is Effort.FAST and (whitening := self._whitening(data)):
            return fast_products(data, self._defined_values, whitening, self.constant)
        return fine_products(data, self._defined_values, self.size)

    def system(self, sums: Sums, bits: int) -> System:
        one, t, free = sums.table.nrows() - 2, sums.table.nrows() - 1, self.free
        with precision(bits):
            table = sums.table * 1
        gram, cross = submatrix(table, free, free), submatrix(table, free, [t])
        return System(gram, cross, table[t, t], table[one, one], table[one, t])

    def in_summed_functions(self, rounding: Rounding, bits: int) -> arb_mat:
        assert rounding.mixture is not None
        return from_floats(rounding.mixture[self.free])

    def reach(self, data: Dataset, rounding: Rounding) -> Floats:
        assert rounding.mixture is not None
        return np.asarray(np.linalg.norm(rounding.mixture[: self.size], axis=1))

    def _defined_values(self, points: Points) -> Floats:
        values = self.values(points.x)
        if not np.isfinite(values).all():
            place, term = np.argwhere(~np.isfinite(values.T))[0]
            raise InputError(
                Message(
                    "The term {term} is undefined at the point x = {x:.15g}, t = {t:.6g}.",
                    term=self.labels[term],
                    x=points.x[place],
                    t=points.t[place],
                )
            )
        return values


def check_length(name: Message, value: float | None) -> None:
    if value is not None and not 0 < value < np.inf:
        raise InputError(
            Message("{name} must be a number above zero, not {value}.", name=name, value=value)
        )
