"""Seeded data sets with a known truth, for the tests and benchmarks of intervals and the diagnosis."""

import numpy as np

from solver import (
    MAP,
    Auto,
    Bayesian,
    Dataset,
    Fourier,
    Gaussian,
    LeastSquares,
    MaximumLikelihood,
    Polynomial,
    Terms,
    choose,
    fit,
)
from solver.intervals import backwards, forwards

FILE_SWITCHES = {"scale_x": True, "free_intercept": True}
TUNED = Auto(alpha=True, beta=True)


def cubic(x):
    return 20 * x * (x - 0.5) * (x - 1)


def sine(x):
    return np.sin(2 * np.pi * x)


def rising(x):
    return 1 + 3 * x - 2 * x**2 + 2 * x**3


def chosen_fit(data, basis, method, auto):
    choice = choose(data, basis, method, auto)
    return fit(data, choice.basis, choice.method)


def spaced(spacing, count, rng):
    if spacing == "random":
        return rng.random(count)
    if spacing == "decades":
        return np.geomspace(1e-2, 1, count)
    if spacing == "replicates":
        return np.resize(np.linspace(0, 1, min(max(4, count // 3), 12)), count)
    return np.linspace(0, 1, count)


def _sound(truth, basis, noise, spacing="even", *, sigma=False, step=None, method=None, auto=None):
    def make(count, rng):
        x = spaced(spacing, count, rng)
        sd = noise * (0.2 + 2 * x) if sigma else noise
        t = truth(x) + sd * rng.normal(size=count)
        if step:
            t = np.round(t / step + rng.random()) * step
        data = Dataset(x, t, sd if sigma else None)
        return chosen_fit(data, basis, method or LeastSquares(), auto or Auto())

    return make


def _bumps(x):
    return np.exp(-((x - 0.2) ** 2) / 0.08) - np.exp(-((x - 0.8) ** 2) / 0.08)


def _line(x):
    return 2 + 3 * x


# Each makes a fit whose model is right, from a number of points and a generator.
SOUND_FITS = {
    "line": _sound(_line, Polynomial(1), 0.2),
    "cubic": _sound(cubic, Polynomial(3), 0.2),
    "cubic, random x": _sound(cubic, Polynomial(3), 0.1, "random"),
    "cubic, random x, little noise": _sound(cubic, Polynomial(3), 0.005, "random"),
    "parabola, decades": _sound(lambda x: x + x * x, Polynomial(2), 0.02, "decades"),
    "replicates": _sound(_line, Polynomial(1), 0.2, "replicates"),
    "with σ": _sound(rising, Polynomial(3), 0.05, sigma=True),
    "quantised": _sound(_line, Polynomial(1), 0.02, step=0.125),
    "quantised, no noise": _sound(_line, Polynomial(1), 0.0, step=0.1),
    "no noise": _sound(cubic, Polynomial(3), 0.0, "random"),
    "own terms": _sound(lambda x: np.log(x) + 1, Terms("1, log(x)"), 0.1, "decades"),
    "Fourier": _sound(sine, Fourier(1, period=1.0), 0.2, "random"),
    "Bayesian, Auto": _sound(
        cubic, Polynomial(3), 0.1, method=Bayesian(1, 1, **FILE_SWITCHES), auto=TUNED
    ),
    "Gaussian basis, Auto": _sound(
        _bumps, Gaussian(6), 0.2, method=Bayesian(1, 1, **FILE_SWITCHES), auto=TUNED
    ),
    "sine, Auto M": _sound(sine, Polynomial(3), 0.2, auto=Auto(degree=True)),
}

# Each is a truth and a degree too low for it, with noise of half the misfit's RMS.
WRONG_MODELS = {
    "parabola as a line": (lambda x: x * x, 1),
    "decay as a parabola": (lambda x: np.exp(-6 * x), 2),
    "sine as a cubic": (sine, 3),
    "step as a line": (lambda x: 1.0 * (x > 0.4), 1),
    "peak as a cubic": (lambda x: np.exp(-(((x - 0.4) / 0.08) ** 2)), 3),
    "pole as a cubic": (lambda x: 1 / (x + 0.05), 3),
}


def wrong_fit(name, count, rng, noise=0.5):
    truth, degree = WRONG_MODELS[name]
    x = np.linspace(0, 1, count)
    misfit = np.std(truth(x) - np.polyval(np.polyfit(x, truth(x), degree), x))
    t = truth(x) + noise * misfit * rng.normal(size=count)
    return fit(Dataset(x, t), Polynomial(degree), LeastSquares())


def spoilt_fit(count, strays, size, rng):
    """A right model, with some points `size` noise sds off. Also gives their rows."""
    x, rows = np.linspace(0, 1, count), np.sort(rng.choice(count, strays, replace=False))
    t = x * x + 0.01 * rng.normal(size=count)
    t[rows] += 0.01 * size * rng.choice([-1, 1], strays)
    return fit(Dataset(x, t), Polynomial(2), LeastSquares()), rows


def speaks(diagnosis):
    return bool(diagnosis.pattern or diagnosis.swing or diagnosis.growth or len(diagnosis.outliers))


# A method, its automatic settings, and the true sd of a reading whose σ is 1 (or None for any).
INTERVAL_METHODS = {
    "least squares": (LeastSquares(), Auto(), 1.0),
    "least squares, σ relative": (LeastSquares(relative_sigma=True), Auto(), None),
    "maximum likelihood": (MaximumLikelihood(), Auto(), None),
    "MAP, given": (MAP(0.25, 4.0), Auto(), 0.5),
    "Bayesian, given": (Bayesian(0.25, 4.0), Auto(), 0.5),
    "MAP, Auto": (MAP(1, 1, **FILE_SWITCHES), TUNED, None),
    "Bayesian, Auto": (Bayesian(1, 1, **FILE_SWITCHES), TUNED, None),
    "Auto M": (LeastSquares(relative_sigma=True), Auto(degree=True), None),
}


def coverage(name, count, with_sigma, sets, *, inverse=False, readings=1, truth=rising, seed=0):
    """The share of new readings, or of their x, that the 95% intervals hold."""
    method, auto, scale = INTERVAL_METHODS[name]
    rng, held, x = np.random.default_rng(seed), [], np.linspace(0, 1, count)

    def sigma(at):
        return 0.03 + 0.15 * at if with_sigma else np.ones(len(at))

    scale = scale if scale and (with_sigma or "given" in name) else 3.0 if with_sigma else 0.1
    for _ in range(sets):
        if "given" in name:
            truth = np.polynomial.Polynomial(rng.normal(size=4) / method.alpha**0.5)
        t = truth(x) + scale * sigma(x) * rng.normal(size=count)
        result = chosen_fit(
            Dataset(x, t, sigma(x) if with_sigma else None), Polynomial(3), method, auto
        )
        at = rng.uniform(0.1, 0.9, 20) if inverse else rng.random(40)
        new = truth(at) + scale * sigma(at) * rng.normal(size=len(at)) / readings**0.5
        if inverse:
            found = backwards(result, new, 0.95, readings=readings)
            for place, y in zip(at, new, strict=True):
                stretches = [(c.low or 0, c.high or 1) for c in found if c.y == y]
                if stretches:  # Else the curve never reaches y, and nothing was promised.
                    held.append(any(low <= place <= high for low, high in stretches))
        else:
            found = forwards(result, at, 0.95, 1e-9, readings=readings)
            held.extend((found.low <= new) & (new <= found.high))
    return float(np.mean(held))
