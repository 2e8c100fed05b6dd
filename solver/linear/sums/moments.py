"""Power sums of many points, from Chebyshev moments taken in float64 or twice that precision.

TᵢTⱼ = ½(Tᵢ₊ⱼ + T|ᵢ₋ⱼ|), so the products with 1 and with T_M give all 2M + 1 moments in O(NM).
A pilot fit is taken from t first, so that the rounding is that of the residuals.
"""

from functools import reduce
from operator import add

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.linear.sums.exact import exact_moments
from solver.linear.sums.pieces import FEW, even_pieces
from solver.linear.sums.values import (
    FAST_UNIT,
    FINE_UNIT,
    SAMPLE,
    Effort,
    Rounding,
    Sums,
    independent_errors,
)
from solver.numerics.arrays import Floats
from solver.numerics.chebyshev import (
    centre_and_scale,
    chebyshev_values,
    fill_chebyshev,
    guard_bits,
    powers_as_chebyshev,
    substitution,
)
from solver.numerics.double_double import DoubleDouble, exact_sum, inner_products
from solver.numerics.precision import EXACT, column, from_floats, inner, precision
from solver.progress import steps


def rounded_moments(data: Dataset, degree: int, effort: Effort) -> Sums:
    summed = _fast_moments if effort is Effort.FAST else _fine_moments
    parts = [
        summed(piece, degree) if len(piece) > FEW else Sums(exact_moments(piece.points, degree))
        for piece in steps(even_pieces(data, degree))
    ]
    with precision(EXACT):
        return reduce(add, parts)


def _fast_moments(data: Dataset, degree: int) -> Sums:
    centre, scale = centre_and_scale(data.x_span)
    sample = data.sample(SAMPLE)
    pilot = _pilot(sample, centre, scale, degree)
    # The rows hold 2Tₖ, whose recurrence needs no other multiple of u. Two spare rows follow.
    work = _aligned_rows(degree + 4)
    work[0] = 2.0
    products = np.zeros((-(-data.size // BLOCK), 3, degree + 2))
    half_pilot, stretch, length = pilot / 2, 2 / scale, 0
    for (x, t, sigma), (plain, top, cross) in zip(data.blocks(), products, strict=False):
        if len(x) != length:
            length = len(x)
            *rows, residual, weight, scratch = work[:, :length]
            basis, with_residual = work[: degree + 1, :length], work[: degree + 2, :length]
        np.subtract(x, centre, rows[1])
        np.multiply(rows[1], stretch, rows[1])
        fill_chebyshev(rows, rows[1])
        np.matmul(half_pilot, basis, residual)
        np.subtract(t, residual, residual)
        if sigma is None:
            np.matmul(basis, rows[0], plain[:-1])
            np.matmul(basis, rows[-1], top[:-1])
            np.matmul(with_residual, residual, cross)
        else:
            np.divide(1.0, np.multiply(sigma, sigma, weight), weight)
            np.matmul(basis, np.add(weight, weight, scratch), plain[:-1])
            np.matmul(basis, np.multiply(weight, rows[-1], scratch), top[:-1])
            np.matmul(with_residual, np.multiply(weight, residual, scratch), cross)
    totals = np.ascontiguousarray(products.transpose(2, 1, 0)).sum(axis=2)
    totals[:-1] /= [4, 4, 2]
    return _power_sums(from_floats(totals), pilot, centre, scale, FAST_UNIT, sample, len(data))


def _fine_moments(data: Dataset, degree: int) -> Sums:
    centre, scale = centre_and_scale(data.x_span)
    sample = data.sample(SAMPLE)
    pilot = _pilot(sample, centre, scale, degree)
    totals = DoubleDouble.of(np.zeros((degree + 2, 3)))
    for points in data.blocks():
        totals += _fine_products(points, centre, scale, pilot)
    return _power_sums(totals.exactly(), pilot, centre, scale, FINE_UNIT, sample, len(data))


def _fine_products(points: Points, centre: float, scale: float, pilot: Floats) -> DoubleDouble:
    u = exact_sum(points.x, -centre) / scale
    doubled = DoubleDouble(2 * u.high, 2 * u.low)
    rows = [DoubleDouble.of(np.ones(len(points.x))), u]
    while len(rows) < len(pilot):
        rows.append(doubled * rows[-1] - rows[-2])
    residual = DoubleDouble.of(points.t)
    for row, coefficient in zip(rows, pilot.tolist(), strict=True):
        residual += row * -coefficient
    factors = [rows[0], rows[-1], residual]
    if points.sigma is not None:
        weight = rows[0] / points.sigma / points.sigma
        factors = [factor * weight for factor in factors]
    return inner_products(DoubleDouble.stacked([*rows, residual]), DoubleDouble.stacked(factors))


def _aligned_rows(count: int) -> Floats:
    """Rows that start on cache lines, and not all on the same one."""
    stride = BLOCK + 72
    memory = np.empty(count * stride + 8)
    start = -memory.ctypes.data // 8 % 8
    return memory[start : start + count * stride].reshape(count, stride)


def _pilot(sample: Points, centre: float, scale: float, degree: int) -> Floats:
    values = chebyshev_values((sample.x - centre) / scale, degree + 1)
    weighted = values if sample.sigma is None else values * (sample.sigma.min() / sample.sigma) ** 2
    gram = weighted @ values.T
    gram.flat[:: degree + 2] += 1e-10 * gram[0, 0] + 1e-100  # Keeps it tame where x is bunched.
    pilot = np.linalg.solve(gram, weighted @ sample.t)
    refined: Floats = pilot + np.linalg.solve(gram, weighted @ (sample.t - pilot @ values))
    return refined


def _power_sums(
    totals: arb_mat,
    pilot: Floats,
    centre: float,
    scale: float,
    unit: float,
    sample: Points,
    count: int,
) -> Sums:
    """From the products of (T₀ … T_M, residual) with (1, T_M, residual) to sums over raw x and t."""
    degree = len(pilot) - 1
    size = 2 * degree + 1
    bits = 384 + guard_bits(arb(centre), arb(scale), size)
    with precision(bits):
        plain, top, cross = totals.transpose().tolist()
        moments = plain[:-1] + [2 * top[k] - plain[degree - k] for k in range(1, degree + 1)]
        terms = range(degree + 1)
        doubled_gram = [moments[i + j] + moments[abs(i - j)] for i in terms for j in terms]
        weights, with_residual = column(pilot.tolist()), column(cross[:-1])
        with_t = with_residual + arb_mat(degree + 1, degree + 1, doubled_gram) * weights / 2
        padded = with_t.entries() + [0] * degree
        chebyshev = arb_mat([moments, padded, [0] * size]).transpose()
        to_raw = substitution(arb(centre), arb(scale), size, bits, inverse=True)
        table = to_raw * (powers_as_chebyshev(size) * chebyshev)
        table[0, 2] = cross[-1] + inner(weights, with_residual + with_t)
    weight = float(plain[0])
    wobble = float(np.abs(pilot).sum() + np.linalg.norm(pilot * np.arange(degree + 1)))
    rounding = Rounding(
        unit=unit,
        weight=weight,
        pilot=pilot,
        residual_size=(abs(float(cross[-1])) / weight) ** 0.5,
        residual_error=unit * wobble / independent_errors(sample, count) ** 0.5,
        centre=centre,
        scale=scale,
    )
    return Sums(table.mid(), (rounding,))
