"""φⱼ(x) = xʲ (PRML 1.1)."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points, span_of
from solver.data.dataset import BLOCK, Dataset
from solver.expression import Expression, X
from solver.formatting import superscript
from solver.forms import Style, polynomial_program, power
from solver.linear.basis import DEGREE, INTERCEPT, MAX_DEGREE, Basis
from solver.linear.model import LinearModel
from solver.linear.summary import summarise
from solver.linear.sums.exact import exact_moments
from solver.linear.sums.moments import rounded_moments
from solver.linear.sums.values import Effort, Rounding, Sums, System
from solver.messages import Message
from solver.numerics.arrays import Floats, Span
from solver.numerics.chebyshev import (
    RAW,
    centre_and_scale,
    chebyshev_values,
    exact_centre_and_scale,
    guard_bits,
    interpolation,
    powers_as_chebyshev,
    substitution,
)
from solver.numerics.precision import cleaned, column, precision, submatrix, to_floats
from solver.program import Program

_SERIES_ERROR = 2e-15  # Of a float64 Chebyshev series, relative to its largest value.


@dataclass(frozen=True)
class Polynomial(LinearModel):
    """y = w₀ + w₁x + … + w_M xᴹ, with M = `degree`. `intercept=False` drops w₀.

    The working variable is x itself or, given a `span`, that interval mapped to [−1, 1].
    """

    name = "polynomial"
    title = Message("Polynomial")
    outline = "w₀ + w₁x + w₂x² + …"
    settings = (DEGREE, INTERCEPT)
    nested = powers = scalable = True

    def prepare(self, data: Dataset) -> None:
        """With the sums for the highest degree at hand, no other M passes over the points."""
        summarise(data, Polynomial(MAX_DEGREE))

    @property
    def written_terms(self) -> Sequence[str | Expression]:
        return [power(X, j) for j in range(self.size)]

    @property
    def term_names(self) -> list[str]:
        return ["", "x", *("x" + superscript(j) for j in range(2, self.size))][: self.size]

    def program(self, coefficients: Sequence[float], style: Style) -> Program:
        return polynomial_program(coefficients, style)

    def expansion(
        self, weights: arb_mat, bits: int, span: Span, centre: float, scale: float, chebyshev: bool
    ) -> tuple[float, ...]:
        bits += guard_bits(*exact_centre_and_scale(span), self.size)
        rows = self.in_variable(centre, scale, bits)
        with precision(bits):
            exact = weights.transpose() * rows
            entries = (exact * powers_as_chebyshev(self.size) if chebyshev else exact).entries()
        values = [float(cleaned(entry)) for entry in entries]
        # What is left of an exact zero after the solver's last bit would only clutter the formula.
        dust = max(map(abs, values)) * 2.0**-100
        return tuple(0.0 if abs(value) < dust else value for value in values)

    @property
    def scaled(self) -> bool:
        return self.span is not None

    def conditioned(self, data: Dataset) -> Self:
        return self.placed(data, True)

    def placed(self, data: Dataset, scale_x: bool) -> Self:
        span = None
        if scale_x and len(data):
            low, high = span = data.x_span
            if not self.intercept:
                reach = max(-low, high) if low < high else 1.0
                span = -reach, reach
        return self if span == self.span else replace(self, span=span)

    def values(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return np.vander(x, self.size, increasing=True).T

    def exact_values(self, x: Floats, bits: int) -> arb_mat:
        return self._powers([arb(value) for value in x.tolist()], bits)

    def combine(
        self, weights: arb_mat, x: Floats, bits: int, tolerance: float, floor: float = 0.0
    ) -> Floats:
        """Expand in a Chebyshev series on the range of x; again on a narrower one where it is small."""
        if len(x) <= 2 * self.size or tolerance < _SERIES_ERROR:
            powers = self.exact_values(x, bits)
            with precision(bits):
                return to_floats(powers * weights)
        low, high = span_of(x)
        if low == high:
            return np.repeat(self.combine(weights, x[:1], bits, 0.0), len(x), axis=0)
        centre, scale = centre_and_scale((low, high))
        powers = _node_powers(self, centre, scale, bits)
        with precision(bits):
            at_nodes = to_floats(powers * weights)
        curves = np.empty((len(x), weights.ncols()))
        with np.errstate(over="ignore", invalid="ignore"):
            series = interpolation(self.size)[1] @ at_nodes
            for start in range(0, len(x), BLOCK):
                block = slice(start, start + BLOCK)
                terms = chebyshev_values((x[block] - centre) / scale, self.size)
                np.matmul(terms.T, series, curves[block])
            least = float(np.abs(at_nodes).max()) * (_SERIES_ERROR / tolerance)
        if floor >= least:
            return curves
        with np.errstate(all="ignore"):
            relative = curves / least
            small = np.flatnonzero(~(np.einsum("ij,ij->i", relative, relative) >= 1))
        if len(small):
            parts = [small]
            if np.ptp(x[small] / 2) >= 0.75 * (high / 2 - low / 2):
                left = x[small] <= min(centre, np.nextafter(high, low))
                parts = [small[left], small[~left]]
            for part in parts:
                curves[part] = self.combine(weights, x[part], bits, tolerance, floor)
        return curves

    def to_reported(self, bits: int) -> arb_mat:
        return _to_reported(self, bits)

    def in_variable(self, centre: float, scale: float, bits: int) -> arb_mat:
        """Each working function as a row of coefficients of powers of (x − centre)/scale."""
        own_centre, own_scale = exact_centre_and_scale(self.span or RAW)
        with precision(bits + 2200):
            offset = own_centre - centre
        with precision(bits):
            rows = substitution((offset / scale).mid(), (own_scale / scale).mid(), self.size, bits)
        return rows if self.intercept else submatrix(rows, self.free, range(self.size))

    def dependent(self, data: Dataset, system_at: Callable[[int], System]) -> list[int]:
        distinct = data.distinct_x(MAX_DEGREE + 2)
        rank = len(distinct) if self.intercept else int(np.count_nonzero(distinct))
        return list(range(rank, len(self.free)))

    @property
    def family(self) -> Hashable:
        return self.name

    def with_room(self, outgrown: Basis | None) -> Basis:
        room = 2 * outgrown.degree if outgrown else 1
        return Polynomial(min(MAX_DEGREE, max(self.degree, room)))

    def empty_sums(self) -> arb_mat:
        return arb_mat(2 * self.degree + 1, 3)

    def exact_sums(self, points: Points) -> arb_mat:
        return exact_moments(points, self.degree)

    def rounded_sums(self, data: Dataset, effort: Effort) -> Sums:
        return rounded_moments(data, self.degree, effort)

    def system(self, sums: Sums, bits: int) -> System:
        size, free = 2 * self.degree + 1, self.free
        table = submatrix(sums.table, range(size), range(2))
        if self.span:
            centre, scale = exact_centre_and_scale(self.span)
            guarded = bits + guard_bits(centre, scale, size)
            change = substitution(centre, scale, size, guarded)
            with precision(guarded):
                table = change * table
        with precision(bits):
            moments, cross = (table * 1).transpose().tolist()
            gram = arb_mat(len(free), len(free), [moments[i + j] for i in free for j in free])
            return System(
                gram, column([cross[j] for j in free]), +sums.table[0, 2], moments[0], cross[0]
            )

    def in_summed_functions(self, rounding: Rounding, bits: int) -> arb_mat:
        powers = self.in_variable(rounding.centre, rounding.scale, bits)
        with precision(bits):
            return (powers * powers_as_chebyshev(self.size)).mid()

    def reach(self, data: Dataset, rounding: Rounding) -> Floats:
        with np.errstate(over="ignore"):
            return np.float64(max(map(abs, data.x_span))) ** np.arange(self.size)

    def _powers(self, xs: list[arb], bits: int) -> arb_mat:
        centre, scale = exact_centre_and_scale(self.span or RAW)
        entries = []
        with precision(bits):
            for x in xs:
                u, power = (x - centre) / scale, arb(1)
                if self.intercept:
                    entries.append(power)
                entries += [power := power * u for _ in range(self.degree)]
        return arb_mat(len(xs), len(self.free), entries)


@lru_cache(maxsize=64)
def _node_powers(basis: Polynomial, centre: float, scale: float, bits: int) -> arb_mat:
    with precision(2200):
        nodes = [arb(node) * scale + centre for node in interpolation(basis.size)[0].tolist()]
    return basis._powers(nodes, bits)


@lru_cache(maxsize=32)
def _to_reported(basis: Polynomial, bits: int) -> arb_mat:
    rows = substitution(*exact_centre_and_scale(basis.span or RAW), basis.size, bits)
    return submatrix(rows, basis.free, range(basis.size)).transpose()
