"""The fits of a million points that are known to take longest."""

import numpy as np

from app.core.editing.formulas import settings_for
from app.core.model import Model
from solver import (
    Auto,
    Dataset,
    Fourier,
    Gaussian,
    Lasso,
    LeastSquares,
    Polynomial,
    Ridge,
    Robust,
    choose,
    fit,
)
from tests.benchmarks.timing import once, table

COUNT = 10**6
DEGREE = Auto(degree=True)


def cases():
    rng = np.random.default_rng(7)
    x, whole = rng.uniform(1, 50, COUNT), np.arange(float(COUNT))
    t = (3 + 9 * np.exp(-x / 11)) * rng.normal(1, 0.02, COUNT) + 5 * (rng.random(COUNT) < 0.01)
    peaks = Model(**settings_for("pseudo-voigt-peaks-8")).build_curve()

    def fitting(model, method=None, auto=None, weights=None, x=x, t=t):
        def work():
            data = Dataset(x, t)
            choice = choose(data, model, method or LeastSquares(), auto or Auto(), weights=weights)
            fit(data, choice.basis, choice.method, weights=weights)

        return work

    return {
        "Gaussians, Auto M, Robust and 1/y": fitting(Gaussian(0), Robust(), DEGREE, "1/y"),
        "Harmonics, Auto M, Robust": fitting(Fourier(0), Robust(), DEGREE),
        "Harmonics, Auto M, 1/y²": fitting(Fourier(0), auto=DEGREE, weights="1/y^2"),
        "30 harmonics, lasso with Auto λ": fitting(Fourier(30), Lasso(1), Auto(lam=True)),
        "30 harmonics, ridge with Auto λ": fitting(Fourier(30), Ridge(1), Auto(lam=True)),
        "9 harmonics of a period ten times the range": fitting(Fourier(9, period=500)),
        "9 Gaussians, with one far point": fitting(Gaussian(9), x=np.append(x[1:], 5e4)),
        "9 Gaussians as wide as the range": fitting(Gaussian(9, width=50)),
        "Eight pseudo-Voigt peaks, on a plain decay": fitting(peaks),
        "M = 9, where y is exactly a line": fitting(Polynomial(9), x=whole, t=2 * whole + 1),
    }


def main():
    rows = ([name, f"{once(work):.1f}"] for name, work in cases().items())
    table("The slowest fits of 10⁶ points, with any choice by Auto", ["Fit", "Seconds"], rows)
