"""How often calibration's 95% intervals hold: python -m tests.benchmarks.calibration [sets]"""

import sys
import time

import numpy as np

from solver import Dataset, Formula, Polynomial, Spline, fit
from solver.calculus import area, slope
from solver.calibration import lack_of_fit, unknowns


def logistic(x):
    return 2.5 - 2.45 / (1 + (x / 20) ** 1.2)


def line(x):
    return 1 + 2 * x


def coverage(model, truth, x, weights, sets):
    """Of an unknown in triplicate, a slope and an area; and how often lack of fit has p > 0.05."""
    random, held, grid = np.random.default_rng(0), [], np.linspace(x.min(), x.max(), 20_001)

    def read(x):
        return truth(x) + random.normal(0, 0.03 * truth(x) if weights else 0.05, len(x))

    for _ in range(sets):
        result, at = fit(Dataset(x, read(x)), model, weights=weights), random.uniform(2, 20)
        crossings = unknowns(result, [read(np.full(3, at))])[0].crossings
        rise, under = slope(result, at), area(result, x.min(), x.max())
        test = lack_of_fit(result)
        held.append(
            [
                any((each.low or -np.inf) <= at <= (each.high or np.inf) for each in crossings),
                rise.low <= (truth(at + 1e-5) - truth(at - 1e-5)) / 2e-5 <= rise.high,
                under.low <= np.trapezoid(truth(grid), grid) <= under.high,
                test is None or test.p > 0.05,
            ]
        )
    return 100 * np.mean(held, axis=0)


if __name__ == "__main__":
    even, diluted = np.repeat(np.linspace(1, 22, 12), 3), np.repeat(0.5 * 2.5 ** np.arange(8), 3)
    four = Formula("top+(bottom-top)/(1+(x/EC50)^hill)")
    for name, case in {
        "line": (Polynomial(1), line, even, None),
        "spline": (Spline(), logistic, even, None),
        "4PL, 1/y²": (four, logistic, diluted, "1/y^2"),
    }.items():
        print(name, coverage(*case, int(sys.argv[1]) if sys.argv[1:] else 300), flush=True)
    x = np.random.default_rng(0).integers(0, 400_000, 10**6).astype(float)
    result, start = (
        fit(Dataset(x, np.sin(np.arange(10**6)) + x), Polynomial(1)),
        time.process_time(),
    )
    print(lack_of_fit(result), f"for a million points in {time.process_time() - start:.2f} s")
