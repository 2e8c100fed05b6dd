"""A seeded bank of curves and layouts of x, on which the choice of M is judged."""

import numpy as np

from solver import Auto, Dataset, LeastSquares, choose, fit


def even(count, low=0.0, high=1.0):
    return lambda rng: np.linspace(low, high, count)


def scattered(count, low=0.0, high=1.0):
    return lambda rng: np.sort(rng.uniform(low, high, count))


def fixed(x, repeats=1):
    return lambda rng: np.repeat(np.array(x, float), repeats)


def sine(x):
    return np.sin(2 * np.pi * x)


def saturating(x):
    return 10 * x / (4 + x)


DOUBLING, DECADES = 0.5 * 2.0 ** np.arange(8), [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
SHAPES = {  # x, the true curve and the noise sd
    "sine, 10": (even(10), sine, 0.3),
    "sine, 15 scattered": (scattered(15), sine, 0.2),
    "sine, 100": (scattered(100), sine, 0.3),
    "three cycles": (even(80, 0, 3), sine, 0.1),
    "line, 4": (even(4), lambda x: 1 + 2 * x, 0.05),
    "parabola, 4": (even(4), lambda x: 4 * x * x, 0.02),
    "line, 6": (even(6), lambda x: 3 * x, 0.1),
    "line, 50": (scattered(50), lambda x: 3 * x, 0.3),
    "parabola, 7": (even(7), lambda x: x + x * x, 0.02),
    "cubic, 30": (even(30, -1, 1), lambda x: 4 * x**3 - 3 * x, 0.1),
    "quintic, 60": (scattered(60, -1, 1), lambda x: 16 * x**5 - 20 * x**3 + 5 * x, 0.05),
    "noise, 8": (even(8), np.zeros_like, 1.0),
    "noise, 40": (scattered(40), np.zeros_like, 1.0),
    "noise, 300": (even(300), np.zeros_like, 1.0),
    "dilution, saturating": (fixed(DOUBLING), saturating, 0.05),
    "dilution, line": (fixed(DOUBLING), lambda x: 0.1 * x, 0.03),
    "dilution, bending": (fixed(DOUBLING), lambda x: x - x * x / 300, 0.2),
    "dilution, triplicates": (fixed(DOUBLING, 3), saturating, 0.1),
    "decades, line": (fixed(DECADES), lambda x: x / 100, 0.05),
    "decades, root": (fixed(DECADES), np.sqrt, 0.1),
    "decades, logarithm": (fixed(np.geomspace(1, 1000, 25)), np.log, 0.05),
    "thermistor": (fixed(np.geomspace(0.7, 30, 16)), lambda x: 90 - 25 * np.log(x), 0.1),
    "replicates, line": (fixed(range(5), 4), lambda x: 2 * x, 0.2),
    "replicates, bending": (fixed(range(6), 3), lambda x: 5 * (1 - np.exp(-x / 3)), 0.05),
    "far point, line": (fixed([*range(10), 60]), lambda x: x / 2, 0.3),
    "far point, parabola": (fixed([*range(10), 40]), lambda x: x + x * x / 30, 0.2),
    "two clusters": (fixed([*range(8), *range(30, 38)]), lambda x: (x - 12) ** 2 / 50, 0.2),
    "decay": (even(25, 0, 5), lambda x: np.exp(-x), 0.01),
    "peak": (even(40, -1, 1), lambda x: 1 / (1 + 25 * x * x), 0.02),
    "step": (even(50, -1, 1), lambda x: np.tanh(6 * x), 0.05),
    "kink": (scattered(60, -1, 1), np.abs, 0.03),
    "years": (even(25, 2000, 2024), lambda x: np.exp((x - 2000) / 12), 0.1),
    "timestamps": (even(48, 1.7e9, 1.7e9 + 86400), lambda x: sine((x - 1.7e9) / 86400), 0.1),
}


def error_ratio(name, seed, basis, method=None, auto=None, weighted=False, most=16):
    """Auto's RMS error against the true curve, at and between the points, over the best degree's."""
    layout, truth, noise = SHAPES[name]
    rng = np.random.default_rng([seed, list(SHAPES).index(name)])
    x = layout(rng)
    sigma = noise * (rng.uniform(0.5, 2, len(x)) if weighted else np.ones(len(x)))
    data = Dataset(x, truth(x) + sigma * rng.normal(size=len(x)), sigma if weighted else None)
    levels = np.unique(x)
    grid = np.interp(np.arange(0, len(levels) - 0.9, 0.25), np.arange(len(levels)), levels)

    def error(basis, method):
        return np.sqrt(np.mean((fit(data, basis, method).curve(grid, 1e-9) - truth(grid)) ** 2))

    choice = choose(data, basis, method or LeastSquares(), auto or Auto(degree=True))
    rivals = [basis.with_degree(degree) for degree in range(most + 1)]
    best = min(error(each, LeastSquares()) for each in rivals if each.size <= len(levels))
    return error(choice.basis, choice.method) / best
