"""Changes of variable for polynomials, and the Chebyshev basis that keeps float64 sums sound."""

from functools import cache, lru_cache

import numpy as np
from flint import arb, arb_mat, arb_poly, fmpq_mat, fmpz_mat, fmpz_poly

from solver.numerics.arrays import Floats, Span
from solver.numerics.precision import log2, precision

Frame = tuple[float, float]
"""The interval that a variable maps to [−1, 1]."""

RAW: Frame = (-1.0, 1.0)


def centre_and_scale(span: Span) -> tuple[float, float]:
    """Floats c and s that put (x − c)/s in [−1, 1], or within rounding of it."""
    low, high = span
    centre = low / 2 + high / 2
    return centre, max(high - centre, centre - low) or 1.0


def exact_centre_and_scale(frame: Frame) -> tuple[arb, arb]:
    low, high = map(arb, frame)
    with precision(2200):
        return (low + high) / 2, (high - low) / 2 if high > low else arb(1)


def guard_bits(centre: arb, scale: arb, size: int) -> int:
    """How many bits cancel when powers of x become powers of (x − centre)/scale."""
    return int(size * (2 + max(0.0, log2(centre) - log2(scale))))


@lru_cache(maxsize=24)
def substitution(centre: arb, scale: arb, size: int, bits: int, inverse: bool = False) -> arb_mat:
    """Row k holds uᵏ in powers of x, for u = (x − centre)/scale; or xᵏ in powers of u."""
    with precision(bits):
        line = arb_poly([centre, scale] if inverse else [-centre / scale, 1 / scale])
        power, entries = arb_poly([1]), []
        for _ in range(size):
            entries += power.coeffs() + [0] * (size - len(power))
            power *= line
        return arb_mat(size, size, entries)


@cache
def powers_as_chebyshev(size: int) -> arb_mat:
    """Row k holds uᵏ in T₀(u), T₁(u), …, exactly."""
    rows = [fmpz_poly.chebyshev_t(k).coeffs() + [0] * (size - k - 1) for k in range(size)]
    with precision(256):
        return arb_mat(size, size, fmpq_mat(fmpz_mat(rows)).inv().entries())


def fill_chebyshev(rows: list[Floats], doubled: Floats) -> None:
    """Given T₀ and T₁ = doubled/2 (or one multiple of both) in the first rows, fill the rest."""
    for k in range(2, len(rows)):
        np.multiply(doubled, rows[k - 1], rows[k])
        np.subtract(rows[k], rows[k - 2], rows[k])


def chebyshev_values(u: Floats, size: int) -> Floats:
    values = np.empty((size, len(u)))
    values[0], values[1:2] = 1.0, u
    fill_chebyshev(list(values), u + u)
    return values


@cache
def interpolation(size: int) -> tuple[Floats, Floats]:
    """Chebyshev nodes, and the matrix that turns values there into Chebyshev coefficients."""
    nodes = np.cos(np.pi * (np.arange(size) + 0.5) / size)
    return nodes, np.linalg.inv(chebyshev_values(nodes, size).T).astype(np.float64)
