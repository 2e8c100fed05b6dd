"""Regression in exact rational arithmetic, straight from the formulas. It shares no solver code."""

import math
import re
from fractions import Fraction

import numpy as np
from flint import fmpq, fmpq_mat

from solver import MODELS

NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", *(f"Wampler{k}" for k in range(1, 6))]


def certified(folder, name):
    """Of a NIST set: x, t, the lowest power, the coefficients, their standard errors, and R²."""
    lines = (folder / "nist" / f"{name}.dat").read_text().splitlines()
    rows = [line.split() for line in lines[30:60] if re.match(r"\s*B\d", line)]
    t, x = np.loadtxt(lines[60:]).T
    r_squared = float(next(line for line in lines if "R-Squared" in line).split()[-1])
    return x, t, int(rows[0][0][1:]), *([float(row[k]) for row in rows] for k in (1, 2)), r_squared


def rational(value):
    return value if isinstance(value, fmpq) else fmpq(*float(value).as_integer_ratio())


def nearest(value):
    return float(Fraction(int(value.p), int(value.q)))


def power_rows(x, degree, first=0):
    return [[rational(value) ** j for j in range(first, degree + 1)] for value in x]


class Exact:
    """The solution of (A + λD) w = T for the given rows of basis values."""

    def __init__(self, rows, t, sigma=None, lam=0.0, free_intercept=False):
        self.design = fmpq_mat([[rational(value) for value in row] for row in rows])
        self.count, self.size = self.design.nrows(), self.design.ncols()
        self.point_weights = [
            fmpq(1) if sigma is None else 1 / rational(sigma[n]) ** 2 for n in range(self.count)
        ]
        weighted = fmpq_mat(
            [
                [v * w for v in row]
                for row, w in zip(self.design.tolist(), self.point_weights, strict=True)
            ]
        )
        self.t = fmpq_mat(self.count, 1, [rational(value) for value in t])
        self.gram = weighted.transpose() * self.design
        self.matrix = fmpq_mat(self.gram)
        for j in range(int(free_intercept), self.size):
            self.matrix[j, j] += rational(lam)
        self.w = self.matrix.solve(weighted.transpose() * self.t)
        self.coefficients = [nearest(value) for value in self.w.entries()]

    @property
    def sse(self):
        residuals = (self.design * self.w - self.t).entries()
        return sum(r * r * w for r, w in zip(residuals, self.point_weights, strict=True))

    @property
    def gamma(self):
        product = self.matrix.solve(self.gram)
        return sum(product[j, j] for j in range(self.size))

    @property
    def residual_sd(self):
        return math.sqrt(
            nearest(self.sse / sum(self.point_weights) * self.count / (self.count - self.gamma))
        )

    def std_errors(self, variance):
        inverse = self.matrix.inv()
        return [math.sqrt(nearest(inverse[j, j] * variance)) for j in range(self.size)]

    def mean(self, row):
        return nearest((fmpq_mat([[rational(value) for value in row]]) * self.w)[0, 0])

    def leverage(self, row):
        column = fmpq_mat([[rational(value)] for value in row])
        return nearest((column.transpose() * self.matrix.solve(column))[0, 0])


def digits(found, expected, floors=None):
    """Correct digits of the worst value, each judged against itself or its floor."""
    worst = 0.0
    for k, (value, truth) in enumerate(zip(found, expected, strict=True)):
        size = max(abs(truth), floors[k] if floors is not None else 0.0)
        error = abs(value - truth) / size if size else float(value != 0)
        worst = max(worst, error if math.isfinite(error) else 1.0)
    return -math.log10(max(worst, 1e-17))


BASES = {name: kind for name, kind in MODELS.items() if kind.linear}
