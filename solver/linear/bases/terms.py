"""The user's own functions, such as "1, log(x), log(x)^3".

On a narrow range far from zero, such terms differ only in digits that float64 rounds away. So the
fit is exact for the terms themselves, where other formulas settle for their float64 values.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points, span_of
from solver.data.dataset import Dataset
from solver.expression import Expression
from solver.linear.bases.functions import FunctionBasis
from solver.linear.bases.precise import BITS, precise_curves, precise_values
from solver.linear.basis import INTERCEPT
from solver.linear.summary import EXACT_LIMIT
from solver.linear.sums.exact import precise_products
from solver.linear.sums.products import Whitening, fine_products
from solver.linear.sums.values import SAMPLE, Effort, Rounding, Sums, System
from solver.messages import Message
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy
from solver.numerics.chebyshev import centre_and_scale
from solver.numerics.cholesky import dependent_columns, factorise
from solver.numerics.precision import from_floats, precision, side_by_side, submatrix, to_floats
from solver.parsing import parse_terms
from solver.settings import Text

_WORKING_BITS = 4 * BITS
_DEPENDENT = arb((1, -600))  # A term this close (squared) to the span of others lies within it.
_RIDGE = arb((1, -400))  # Lets terms that a sample cannot tell apart be made orthonormal too.
_FLOAT_ERROR = 4e-16


@dataclass(frozen=True)
class Terms(FunctionBasis):
    """The terms fix the number of coefficients, so there is no degree to choose.

    The working functions are the free terms or, with `scaling`, each as (φ − centre)/scale.
    """

    name = "terms"
    title = Message("Own terms")
    outline = "w₀f₀(x) + w₁f₁(x) + …"
    settings = (
        Text(
            "terms",
            Message("Terms"),
            Message("Functions of x with commas between them, such as 1, log(x), log(x)^3"),
            "1, x, sqrt(abs(x))",
        ),
        INTERCEPT,
    )
    scalable = True
    rounding = 2.0**-300

    degree: int = field(init=False, default=0)
    terms: str
    scaling: tuple[tuple[float, float], ...] | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        object.__setattr__(self, "degree", len(self.expressions) - 1)

    def formulas(self) -> list[tuple[str, Expression]]:
        return parse_terms(self.terms)

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        return {"terms": (Message("Terms"), ", ".join(self.labels))}

    @property
    def written_terms(self) -> Sequence[str | Expression]:
        return self.labels

    @property
    def term_names(self) -> list[str]:
        return [
            "" if term == "1" else f"({term})" if {*"+-/"} & {*term} else term
            for term in self.labels
        ]

    def on_dependence(self, dependent: list[int], unique: bool) -> Message | None:
        return Message(
            "At these x, other terms already make up {terms}, so the data cannot tell "
            "their coefficients apart.",
            terms=", ".join(self.labels[self.free[j]] for j in dependent),
        )

    @property
    def constant(self) -> int | None:
        return next((j for j, term in enumerate(self.expressions) if isinstance(term, float)), None)

    @property
    def degrees(self) -> range:
        return range(self.degree, self.degree + 1)

    def with_degree(self, degree: int) -> Self:
        return self

    # Scaling

    @property
    def scaled(self) -> bool:
        return self.scaling is not None

    def placed(self, data: Dataset, scale_x: bool) -> Self:
        plain = replace(self) if self.scaled else self
        if not scale_x or not len(data):
            return plain
        return data.memo(("scaled terms", plain), lambda: plain._scaled_to(data))

    def _scaled_to(self, data: Dataset) -> Self:
        x, scaled = np.append(data.sample(EXACT_LIMIT).x, data.x_span), replace(self)
        object.__setattr__(scaled, "scaling", self._scaling(self.values(x)))
        return scaled

    def _scaling(self, values: Floats) -> tuple[tuple[float, float], ...]:
        """As for x: each term's range becomes [−1, 1], or without a constant its largest size 1."""
        constant = self.constant if self.intercept else None
        centred, scaling = constant is not None and values[constant, 0] != 0, []
        for j in self.free:
            low, high = span_of(np.nan_to_num(values[j], nan=0.0, posinf=0.0, neginf=0.0))
            size = max(-low, high)
            if not centred or j == constant:
                scaling.append((0.0, size or 1.0))
            elif high / 2 - low / 2 > 2 * _FLOAT_ERROR * size:
                scaling.append(centre_and_scale((low, high)))
            else:
                scaling.append((low, 1.0))
        return tuple(scaling)

    @lazy
    def _mixing(self) -> arb_mat:
        """Each working function as a column of coefficients of the free terms."""
        mixing = arb_mat(len(self.free), len(self.free))
        for k, (centre, scale) in enumerate(self.scaling or [(0.0, 1.0)] * len(self.free)):
            with precision(BITS):  # Short, so that the shift is exact and a sum of zero stays zero.
                mixing[k, k] = (1 / arb(scale)).mid()
            if centre and self.constant is not None:
                level = float(self.values(np.zeros(1))[self.constant, 0])
                with precision(_WORKING_BITS):
                    mixing[self.constant, k] = (-centre * mixing[k, k] / level).mid()
        return mixing

    def to_reported(self, bits: int) -> arb_mat:
        with precision(_WORKING_BITS):
            return super().to_reported(bits) * self._mixing

    # Values

    @property
    def _free_expressions(self) -> list[Expression]:
        return [self.expressions[j] for j in self.free]

    def exact_values(self, x: Floats, bits: int) -> arb_mat:
        values = precise_values(self._free_expressions, x)
        with precision(bits + _WORKING_BITS):
            return values * self._mixing

    def combine(
        self, weights: arb_mat, x: Floats, bits: int, tolerance: float, floor: float = 0.0
    ) -> Floats:
        if not weights.ncols():
            return np.empty((len(x), 0))
        with precision(bits + _WORKING_BITS):
            weights = self._mixing * weights
        values, rough = self.values(x)[self.free].T, to_floats(weights)
        with np.errstate(all="ignore"):
            curves: Floats = values @ rough
            errors = _FLOAT_ERROR * np.abs(values) + self._excess_error(x)[self.free]
            error = errors @ np.abs(rough).max(axis=1)
            doubtful = error > tolerance * np.maximum(np.abs(curves).max(axis=1), floor)
        if doubtful.any():
            curves[doubtful] = precise_curves(self._free_expressions, weights, x[doubtful], floor)
        return curves

    def arranged(self, data: Dataset) -> Dataset:
        """Where float64 will not do, each block would fit series anew to all of its range of x."""
        if len(data) <= EXACT_LIMIT or self._whitening(data):
            return data
        return data.memo("in order of x", data.in_order_of_x)

    def _excess_error(self, x: Floats) -> Floats:
        """Where float64 misses a term by more than its last digits, as it does sin(100*x) at 1e9."""
        probes = x[:: len(x) // 5 + 1]
        rough, precise = self.values(probes).T, to_floats(precise_values(self.expressions, probes))
        with np.errstate(invalid="ignore"):
            missed = np.abs(rough - precise)
            excess = np.where(missed > _FLOAT_ERROR * np.abs(precise), 2 * missed, 0.0)
        return np.asarray(excess.max(axis=0, initial=0.0))

    def dependent(self, data: Dataset, system_at: Callable[[int], System]) -> list[int]:
        if self._whitening(data):
            return []
        gram = system_at(_WORKING_BITS).gram
        with precision(_WORKING_BITS):
            return dependent_columns(gram, [gram[j, j] * _DEPENDENT for j in range(gram.nrows())])

    def _whitening(self, data: Dataset) -> Whitening | None:
        def plan() -> Whitening | None:
            x = data.sample(SAMPLE).x
            sizes = np.abs(self.values(x)).max(axis=1, initial=0.0)
            rounded_well = (self._excess_error(x) <= 1e-13 * sizes).all()
            return FunctionBasis._whitening(self, data) if rounded_well else None

        return data.memo(("terms in float64", self), plan)

    # The sums are those of the terms as written.

    def exact_sums(self, points: Points) -> arb_mat:
        self._defined_values(points)
        one_and_t = from_floats(np.column_stack([np.ones(len(points.x)), points.t]))
        values = side_by_side([precise_values(self.expressions, points.x), one_and_t])
        return precise_products(values, points.sigma)

    def rounded_sums(self, data: Dataset, effort: Effort) -> Sums:
        """Where float64 will not do, the terms are made orthonormal on a sample before rounding."""
        if effort is Effort.FAST and self._whitening(data):
            return super().rounded_sums(data, effort)
        size, terms = self.size, range(self.size)
        sample = self.exact_sums(data.sample(SAMPLE))
        with precision(_WORKING_BITS):
            gram = submatrix(sample, terms, terms) / sample[size, size]
            for j in terms:
                gram[j, j] = gram[j, j] * (1 + _RIDGE) if gram[j, j] > 0 else 1
        factor = factorise(lambda _: gram, _WORKING_BITS)

        def orthonormal(points: Points) -> Floats:
            self._defined_values(points)
            return precise_curves(self.expressions, factor.whitening, points.x, 1.0).T

        sums = fine_products(self.arranged(data), orthonormal, size)
        (rounding,) = sums.rounding
        assert rounding.mixture is not None
        back = from_floats(np.eye(size + 2))
        for i in terms:
            for j in terms:
                back[i, j] = factor.lower[i, j]
        with precision(2 * factor.bits):
            table = (back * sums.table * back.transpose()).mid()
            mixture = (factor.lower * from_floats(rounding.mixture)).mid()
        return Sums(table, (replace(rounding, mixture=to_floats(mixture), exact_mixture=mixture),))

    def system(self, sums: Sums, bits: int) -> System:
        if not self.scaled:
            return super().system(sums, bits)
        plain, rows = super().system(sums, bits + _WORKING_BITS), self._mixing.transpose()
        with precision(bits + _WORKING_BITS):
            gram, cross = rows * plain.gram * self._mixing, rows * plain.cross
        with precision(bits):
            return replace(plain, gram=gram * 1, cross=cross * 1)

    def in_summed_functions(self, rounding: Rounding, bits: int) -> arb_mat:
        if rounding.exact_mixture is None:
            rows = super().in_summed_functions(rounding, bits)
        else:
            rows = submatrix(rounding.exact_mixture, self.free, range(self.size))
        with precision(_WORKING_BITS):
            return (self._mixing.transpose() * rows).mid()
