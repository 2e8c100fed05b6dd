"""The inner products of φ₀ … φₚ₋₁, 1 and t over many points, in float64 or twice that precision.

Float64 serves where a sample of the points shows how to make the functions nearly orthonormal
first. A pilot fit is then taken from t, so that the rounding is that of the residuals.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from flint import arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.linear.sums.values import FAST_UNIT, FINE_UNIT, Rounding, Sums, independent_errors
from solver.numerics.arrays import Floats
from solver.numerics.double_double import DoubleDouble, inner_products
from solver.numerics.precision import from_floats, precision

Values = Callable[[Points], Floats]
"""A row for each function."""

_MOST_CANCELLATION = 1e6
_LARGEST = 1e80


@dataclass(frozen=True)
class Whitening:
    """ψ = matrix·φ is orthonormal on a sample, and pilot·φ is the fit to that sample."""

    matrix: Floats
    pilot: Floats
    first: Floats  # φ at one of the points.
    independent: float  # Over how many points rounding errors average out.

    @classmethod
    def of(
        cls, sample: Points, values: Floats, count: int, least_size: float
    ) -> "Whitening | None":
        """None where the functions are too nearly dependent."""
        if len(sample.x) < len(values) or not np.abs(values).max() < _LARGEST:
            return None
        root = np.ones(len(sample.x)) if sample.sigma is None else sample.sigma.min() / sample.sigma
        root /= np.linalg.norm(root)
        weighted = values * root
        sizes = np.maximum(np.linalg.norm(weighted, axis=1), max(least_size, 1 / _LARGEST))
        lower = np.asarray(np.linalg.qr(weighted.T, "r")).T
        if not (np.abs(np.diag(lower)) * _MOST_CANCELLATION > sizes).all():
            return None
        matrix = np.tril(np.linalg.inv(lower / sizes[:, None])) / sizes
        if not (np.abs(matrix) @ sizes).max() < _MOST_CANCELLATION:
            return None
        projection, pilot = matrix @ (weighted * root), np.zeros(len(values))
        for _ in range(2):
            pilot += projection @ (sample.t - pilot @ values) @ matrix
        # Points with equal values err alike, as on the flat of a step.
        alike = sample._replace(x=np.ascontiguousarray(values.T).sum(axis=1))
        return cls(matrix, pilot, values[:, 0].copy(), independent_errors(alike, count))


def fast_products(
    data: Dataset, values: Values, whitening: Whitening, constant: int | None
) -> Sums:
    """`constant` says which function does not vary, if any."""
    size = len(whitening.pilot)
    total = DoubleDouble.of(np.zeros((size + 2, size + 2)))
    for points in data.blocks():
        plain, rows = values(points), np.empty((size + 2, len(points.x)))
        with np.errstate(over="ignore", invalid="ignore"):
            np.matmul(whitening.matrix, plain, rows[:size])
            rows[size], rows[-1] = 1.0, points.t - whitening.pilot @ plain
            if points.sigma is not None:
                rows /= points.sigma
            total += DoubleDouble.of(rows @ rows.T)
    if not np.abs(total.high).max() < _LARGEST**3:
        raise OverflowError
    with precision(384):
        back = _unmixing(whitening, constant)
        table = (back * total.exactly() * back.transpose()).mid()
    *sizes, _, residual_size = np.sqrt(np.diag(total.high) / total.high[size, size])
    mixture = np.linalg.inv(whitening.matrix) * sizes
    reach = np.linalg.norm(mixture, axis=1)
    # Errors average out only if the sample has not missed points that outweigh the rest.
    typical = min(sizes) > 0.5 and max(sizes) < 2
    averaging = whitening.independent**0.5 if typical else 1.0
    cancellation = float((np.abs(whitening.matrix) @ reach / sizes).max())
    rounding = Rounding(
        unit=FAST_UNIT * (8 + cancellation / averaging),
        weight=float(total.high[size, size]),
        pilot=whitening.pilot @ mixture,
        residual_size=float(residual_size),
        residual_error=FAST_UNIT * 2 * float(np.abs(whitening.pilot) @ reach) / averaging,
        mixture=mixture,
    )
    return Sums(table, (rounding,))


def _unmixing(whitening: Whitening, constant: int | None) -> arb_mat:
    """From ψ, 1 and the residual to φ, 1 and t."""
    size = len(whitening.pilot)
    mixing = np.eye(size + 2)
    mixing[:size, :size], mixing[-1, :size] = whitening.matrix, -whitening.pilot
    rows = from_floats(mixing).solve(from_floats(np.eye(size + 2)), algorithm="approx").tolist()
    if constant is not None:  # R² sets the mean against the fit, so both need the same sums.
        rows[size] = [entry / whitening.first[constant] for entry in rows[constant]]
    return arb_mat(rows).mid()


def fine_products(data: Dataset, values: Values, size: int) -> Sums:
    total = DoubleDouble.of(np.zeros((size + 2, size + 2)))
    for points in data.blocks():
        rows = DoubleDouble.of(with_one_and_t(values(points), points))
        if not np.abs(rows.high).max() < _LARGEST:
            raise OverflowError
        if points.sigma is not None:
            rows = (DoubleDouble.of(np.ones(len(points.x))) / points.sigma) * rows.high
        total += inner_products(rows, rows)
    squares = np.diag(total.high)
    *sizes, _, t_size = np.sqrt(squares / squares[-2])
    rounding = Rounding(
        unit=FINE_UNIT,
        weight=float(squares[-2]),
        pilot=np.zeros(size),
        residual_size=float(t_size),
        residual_error=FINE_UNIT * float(t_size),
        mixture=np.diag(np.maximum(sizes, 1e-130)),  # Smaller products underflow.
    )
    return Sums(total.exactly(), (rounding,))


def with_one_and_t(values: Floats, points: Points) -> Floats:
    return np.vstack([values, np.ones(len(points.x)), points.t])
