"""Seeded measurements with outliers or unequal noise, for the tests and benchmarks of both."""

import numpy as np

from solver import Auto, Dataset, Formula, LeastSquares, Polynomial, Robust, Spline, choose, fit
from solver.intervals import backwards, forwards
from solver.rules import RULES

NOISE = 0.05
QUINTIC = np.polynomial.Chebyshev([3, 0.8, -0.5, 0.4, 0.2, -0.15], domain=(0, 1))
PEAK = "a*exp(-(x-m)^2/(2*s^2))+c"
FOUR_PL = "d+(a-d)/(1+(x/c)^b)"


def decay(x):
    return 4 * np.exp(-x / 0.3) + 2


def wave(x):
    return 3 + np.sin(7 * x)


def peak(x):
    """Its sd is one and a half of the steps in x."""
    return 1 + 5 * np.exp(-(((x - 0.43) * len(x) / 1.5) ** 2) / 2)


# A true curve, its model, and the settings that Auto chooses.
CURVES = {
    "line": (lambda x: 2 + 3 * x, Polynomial(1), Auto()),
    "M = 5": (QUINTIC, Polynomial(5), Auto()),
    "Auto M": (wave, Polynomial(3), Auto(degree=True)),
    "formula": (decay, Formula("a*exp(-x/tau)+c"), Auto()),
    "spline": (wave, Spline(), Auto()),
}
PEAKS = {
    "peak, formula": (peak, Formula(PEAK), Auto()),
    "peak, spline": (peak, Spline(), Auto()),
    "peak, Auto M": (peak, Polynomial(3), Auto(degree=True)),
}


def fitted(name, data, method, weights=None):
    _, model, auto = (CURVES | PEAKS)[name]
    choice = choose(data, model, method, auto, weights=weights)
    return fit(data, choice.basis, choice.method, weights=weights)


def readings(name, count, fault, rng):
    """x, t, and which are good. The fault is scattered, one-sided, stuck, quantised or clean."""
    x = np.linspace(0, 1, count)
    t, bad = (CURVES | PEAKS)[name][0](x) + NOISE * rng.normal(size=count), np.zeros(count, bool)
    if fault == "stuck":
        bad[-(count // 5) :], t[-(count // 5) :] = True, 0.0
    elif fault == "quantised":
        t = np.round(t / (4 * NOISE) + rng.random()) * 4 * NOISE
    elif fault != "clean":
        bad[rng.choice(count, int(0.3 * count), replace=False)] = True
        signs = rng.choice([-1, 1], count) if fault == "scattered" else 1
        t += bad * signs * rng.uniform(10, 100, count) * NOISE
    return x, t, ~bad


def error_ratios(name, count, fault, sets):
    """Robust's error over the good points' range, over that of least squares on them alone."""
    ratios = []
    for seed in range(sets):
        x, t, good = readings(name, count, fault, np.random.default_rng(seed))
        grid = np.linspace(x[good][0], x[good][-1], 200)
        robust, ideal = (
            np.linalg.norm(each.curve(grid) - CURVES[name][0](grid))
            for each in (
                fitted(name, Dataset(x, t), Robust()),
                fitted(name, Dataset(x[good], t[good]), LeastSquares()),
            )
        )
        ratios.append(robust / ideal)
    return np.array(ratios)


def share_whole(name, count, fault, sets):
    """The share of sets without outliers that lose no point."""
    sets = (readings(name, count, fault, np.random.default_rng(seed)) for seed in range(sets))
    return np.mean([not len(fitted(name, Dataset(x, t), Robust()).set_aside) for x, t, _ in sets])


def robust_coverage(name, count, fault, sets):
    """How often the 95% intervals hold the true curve, and a new good reading."""
    held, truth = [], CURVES[name][0]
    for seed in range(sets):
        rng = np.random.default_rng(seed)
        x, t, good = readings(name, count, fault, rng)
        at = rng.uniform(x[good][0], x[good][-1], 40)
        found = forwards(fitted(name, Dataset(x, t), Robust()), at, 0.95, 1e-9)
        misses = truth(at) - found.mean
        new = misses + NOISE * rng.normal(size=40)
        held.append([np.abs(misses) <= found.curve, np.abs(new) <= found.new_point])
    return np.mean(held, axis=(0, 2))


def standard(x):
    return 3 + (0.05 - 3) / (1 + (x / 20) ** 1.2)


def proportional(x):
    return 0.5 + 2 * x


def noise_under(rule, x, y):
    """The sd that a rule describes: 4% of y at the lowest standard."""
    sigma = RULES[rule].sigma
    first = sigma(np.array(1.0 if "x" in rule else y(1.0)))
    return 0.04 * y(1.0) * sigma(x if "x" in rule else y(x)) / first


def standards(rule, truth, count, rng):
    """Triplicates from 1 to 100."""
    x = np.repeat(np.geomspace(1, 100, count // 3), 3)
    return Dataset(x, truth(x) + noise_under(rule, x, truth) * rng.normal(size=len(x)))


def rule_coverage(rule, truth, model, sets, *, inverse=False, method=None):
    """How often the 95% intervals hold a new reading or, with `inverse`, its x."""
    rng, held = np.random.default_rng(0), []
    for _ in range(sets):
        result = fit(standards(rule, truth, 30, rng), model, method, weights=rule)
        at = np.exp(rng.uniform(0.4, 4, 20))
        new = truth(at) + noise_under(rule, at, truth) * rng.normal(size=20)
        if inverse:
            places = dict(zip(new, at, strict=True))
            found = backwards(result, new, 0.95)
            held += [(c.low or 0) <= places[c.y] <= (c.high or np.inf) for c in found]
        else:
            found = forwards(result, at, 0.95, 1e-9)
            held.extend((found.low <= new) & (new <= found.high))
    return float(np.mean(held))
