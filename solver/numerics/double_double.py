"""Arrays with about 32 digits, each value held as the unrounded sum of two floats."""

from dataclasses import dataclass

import numpy as np
from flint import arb_mat

from solver.numerics.arrays import Floats
from solver.numerics.precision import EXACT, from_floats, precision, to_floats

Operand = Floats | float
_SLICE_BITS = 19  # 8192 products of two such slices still add up without rounding.


@dataclass(frozen=True)
class DoubleDouble:
    high: Floats
    low: Floats

    @classmethod
    def of(cls, values: Floats) -> "DoubleDouble":
        return cls(values, np.zeros_like(values))

    @classmethod
    def nearest(cls, matrix: arb_mat) -> "DoubleDouble":
        high = to_floats(matrix)
        with precision(128):
            return cls(high, to_floats(matrix - from_floats(high)))

    @classmethod
    def stacked(cls, rows: "list[DoubleDouble]") -> "DoubleDouble":
        return cls(np.vstack([row.high for row in rows]), np.vstack([row.low for row in rows]))

    def __getitem__(self, index: int) -> "DoubleDouble":
        return DoubleDouble(self.high[index], self.low[index])

    def __neg__(self) -> "DoubleDouble":
        return DoubleDouble(-self.high, -self.low)

    def __add__(self, other: "DoubleDouble") -> "DoubleDouble":
        total = exact_sum(self.high, other.high)
        return exact_sum(total.high, total.low + self.low + other.low)

    def __sub__(self, other: "DoubleDouble") -> "DoubleDouble":
        return self + -other

    def __mul__(self, other: "DoubleDouble | Operand") -> "DoubleDouble":
        if isinstance(other, DoubleDouble):
            product = exact_product(self.high, other.high)
            return DoubleDouble(
                product.high, product.low + self.high * other.low + self.low * other.high
            )
        product = exact_product(self.high, other)
        return DoubleDouble(product.high, product.low + self.low * other)

    def __truediv__(self, divisor: Operand) -> "DoubleDouble":
        quotient = self.high / divisor
        return DoubleDouble(quotient, (self - exact_product(quotient, divisor)).high / divisor)

    def exactly(self) -> arb_mat:
        with precision(EXACT):
            return from_floats(self.high) + from_floats(self.low)


def exact_sum(left: Floats, right: Operand) -> DoubleDouble:
    """Knuth's two-sum."""
    total = left + right
    from_right = total - left
    return DoubleDouble(total, (left - (total - from_right)) + (right - from_right))


def exact_product(left: Floats, right: Operand) -> DoubleDouble:
    """Dekker's product."""
    product = left * right
    (a, b), (c, d) = _halves(left), _halves(right)
    return DoubleDouble(product, ((a * c - product) + a * d + b * c) + b * d)


def _halves(values: Operand) -> tuple[Operand, Operand]:
    spread = values * 134217729.0
    upper = spread - (spread - values)
    return upper, values - upper


def inner_products(left: DoubleDouble, right: DoubleDouble) -> DoubleDouble:
    """left · rightᵀ for rows of up to 8192, by matrix products too short to round (Ozaki)."""
    left_slices = _slices(left)
    right_slices = left_slices if right is left else _slices(right)
    products = (left_slices @ right_slices.T).reshape(4, len(left.high), 4, len(right.high))
    total = DoubleDouble.of(np.zeros((len(left.high), len(right.high))))
    for i in reversed(range(4)):
        for j in reversed(range(4)):
            total += DoubleDouble.of(products[i, :, j, :])
    return total


def _slices(rows: DoubleDouble) -> Floats:
    """Four stacked arrays that add up to `rows`; the first three have few bits on one grid."""
    slices = np.empty((4, *rows.high.shape))
    top = np.frexp(np.abs(rows.high).max(axis=1, keepdims=True))[1]
    for row, (rest, low) in enumerate(zip(rows.high, rows.low, strict=True)):
        for level in range(3):
            if level == 2:
                merged = exact_sum(rest, low)
                rest, low = merged.high, merged.low
            rounder = np.ldexp(1.5, top[row] + 52 - _SLICE_BITS * (level + 1))
            rest = rest - np.subtract(rest + rounder, rounder, out=slices[level, row])
        np.add(rest, low, out=slices[3, row])
    return slices.reshape(-1, rows.high.shape[1])
