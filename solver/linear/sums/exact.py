"""Sums without rounding, in Python's integers."""

from operator import mul
from typing import Any

import numpy as np
from flint import arb, arb_mat, fmpz_mat
from numpy.typing import NDArray

from solver.data.columns import Points
from solver.numerics.arrays import Floats, run_starts
from solver.numerics.precision import EXACT, precision, to_integers

EXACT_BLOCK = 512  # Integer arithmetic holds the interpreter lock, so these blocks are short.
_WEIGHT_BITS = 192
_PRODUCT_BITS = 8192  # Enough for products that span the whole range of float64.


def integer_weights(sigma: Floats | None, count: int) -> tuple[NDArray[Any], int]:
    """σ⁻² as integers and one exponent. Each is rounded by itself, so a point always weighs the same."""
    if sigma is None:
        return np.ones(count, dtype=object), 0
    fractions, exponents = np.frexp(sigma)
    mantissas = np.ldexp(fractions, 53).astype(np.int64).astype(object)
    largest = int(exponents.max())
    weights = (1 << (_WEIGHT_BITS + 106)) // (mantissas * mantissas)
    return weights << (2 * (largest - exponents)).astype(object), -_WEIGHT_BITS - 2 * largest


def exact_moments(points: Points, degree: int) -> arb_mat:
    """Columns Σxᵏ for k ≤ 2M, Σxᵏt for k ≤ M, and Σt² in the first row."""
    points = points.at(np.argsort(points.x))
    starts = run_starts(points.x)  # The points at one x share its powers.
    (x, x_shift), (t, t_shift) = to_integers(points.x[starts]), to_integers(points.t)
    weights, shift = integer_weights(points.sigma, len(t))
    weighted = t if points.sigma is None else weights * t
    table = arb_mat(2 * degree + 1, 3)
    table[0, 2] = arb((np.dot(weighted, t), shift + 2 * t_shift))
    for place, (terms, exponent, most) in enumerate(
        [(weights, shift, 2 * degree), (weighted, shift + t_shift, degree)]
    ):
        power = np.add.reduceat(terms, starts)
        for k in range(most + 1):
            if k:
                power *= x
            table[k, place] = arb((sum(power.tolist()), exponent + k * x_shift))
    return table


def exact_products(rows: Floats, sigma: Floats | None) -> arb_mat:
    """The weighted inner product of every two rows."""
    integers, shift = to_integers(rows)
    weights, weight_shift = integer_weights(sigma, rows.shape[1])
    plain = fmpz_mat(integers.tolist())
    weighted = plain if sigma is None else fmpz_mat((integers * weights).tolist())
    products = weighted * plain.transpose()
    with precision(EXACT):
        return arb_mat(products) * arb((1, 2 * shift + weight_shift))


def precise_products(columns: arb_mat, sigma: Floats | None) -> arb_mat:
    """The weighted inner product of every two columns, whose entries are longer than float64."""
    rows = columns.transpose()
    with precision(_PRODUCT_BITS):
        if sigma is not None:
            integers, shift = integer_weights(sigma, len(sigma))
            weights = [arb((integer, shift)) for integer in integers]
            rows = arb_mat([list(map(mul, row, weights)) for row in rows.tolist()])
        return (rows * columns).mid()
