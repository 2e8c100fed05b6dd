"""How near Auto M comes to the best degree, on the whole bank of shapes."""

import numpy as np

from solver import Auto, Fourier, Gaussian, LeastSquares, Polynomial, Ridge, Sigmoid
from tests.benchmarks.timing import table
from tests.shapes import SHAPES, error_ratio

SEEDS = 40
CASES = {
    "Polynomial": (Polynomial(0), LeastSquares(), False),
    "Polynomial, with σ": (Polynomial(0), LeastSquares(), True),
    "Polynomial, ridge with Auto λ": (
        Polynomial(0),
        Ridge(1, scale_x=True, free_intercept=True),
        False,
    ),
    "Gaussian": (Gaussian(0), LeastSquares(), False),
    "Sigmoid": (Sigmoid(0), LeastSquares(), False),
    "Fourier": (Fourier(0), LeastSquares(), False),
}


def scored(case):
    basis, method, weighted = CASES[case]
    auto = Auto(degree=True, lam=True)
    ratios = np.array(
        [
            [error_ratio(name, seed, basis, method, auto, weighted) for seed in range(SEEDS)]
            for name in SHAPES
        ]
    )
    good = (ratios <= 2).mean(axis=1)
    worst = f"{list(SHAPES)[good.argmin()]} ({good.min():.0%})"
    return [case, f"{good.mean():.1%}", f"{np.median(ratios):.2f}", worst]


def main():
    table(
        f"Auto M's error against the true curve over the best degree's, {len(SHAPES)} shapes × {SEEDS} seeds",
        ["Model", "Within twice", "Median", "Worst shape"],
        map(scored, CASES),
    )
