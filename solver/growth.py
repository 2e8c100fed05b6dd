"""Tell whether the noise grows with x or y, and which weighting rule describes that best.

Each description is scored by its restricted likelihood, with its own outliers left out at a price.
So a few stray points do not pass for unequal noise, nor the reverse.
"""

import math
from typing import NamedTuple

import numpy as np

from solver.numerics.arrays import Floats
from solver.residuals import Residuals, outliers_of
from solver.rules import RULES, Rule

_LEAD = 3.5  # In ln likelihood. By simulation, equal noise gives such a lead under once in 200.
_TREND = 1.8  # In sds of a rank correlation, which no outlier can sway.
_FEWEST = 6  # Degrees of freedom.


class Growth(NamedTuple):
    variable: str  # "x" or "y".
    rule: Rule | None  # None where none of them applies, as when x starts at 0 and y changes sign.


def growth_of(residuals: Residuals, t: Floats, unit: float) -> tuple[Growth, Residuals] | None:
    """How the noise grows, and the residuals as that would weigh them. `unit` is theirs, in t."""
    if residuals.freedom < _FEWEST or residuals.squares <= 4 * residuals.rounding:
        return None
    x, sizes = residuals.x, residuals.cleared**2 / np.maximum(residuals.slack, 1e-8)
    ranks, fitted = _scores(sizes), t - unit * residuals.cleared
    trends = {name: ranks @ _scores(np.abs(each)) for name, each in (("x", x), ("y", fitted))}
    if max(trends.values()) * math.sqrt(len(x) - 1) < _TREND:
        return None
    tried = []
    for rule in RULES.values():
        values = x if rule.variable == "x" else _fitted_under(rule, residuals, t, unit)
        if values.min() > 0 or values.max() < 0:
            tried.append((Growth(rule.variable, rule), rule.sigma(values)))
    others = [
        (Growth(name, None), least + np.abs(values) / np.abs(values).max())
        for name, values in (("x", x), ("y", fitted))
        for least in (0.1, 0.5)
        if trends[name] > 0
    ]
    plain, plain_rest = _cost(residuals), None
    for candidates, lead in ((tried, _LEAD), (others, _LEAD + 2)):
        weighed = [(growth, _weighed(residuals, sigma)) for growth, sigma in candidates]
        best = min(weighed, key=lambda each: _cost(each[1]), default=None)
        if best and _cost(best[1]) < plain - lead:
            plain_rest = _cost_of_rest(residuals) if plain_rest is None else plain_rest
            if _cost_of_rest(best[1]) < plain_rest - lead:
                return best
    return None


def _scores(values: Floats) -> Floats:
    """Ranks, centred and of unit length."""
    ranks = np.argsort(np.argsort(values, kind="stable")) - (len(values) - 1) / 2
    scores: Floats = ranks / np.linalg.norm(ranks)
    return scores


def _fitted_under(rule: Rule, residuals: Residuals, t: Floats, unit: float) -> Floats:
    """An unweighted curve is poor where y is small, so the readings give the first weights."""
    if not (t.min() > 0 or t.max() < 0):
        return t
    weighed = _weighed(residuals, rule.sigma(t))
    return t - unit * weighed.values / weighed.weights


def _weighed(residuals: Residuals, sigma: Floats) -> Residuals:
    """Those of the fit with these σ, whose geometric mean is made 1 so that costs compare."""
    weights = np.exp(np.clip(np.log(sigma).mean() - np.log(sigma), -30, 30))
    model, values = np.linalg.qr(residuals.model * weights[:, None])[0], residuals.cleared * weights
    values -= model @ (values @ model)
    return Residuals(residuals.x, weights, values, model, residuals.step, residuals.count)


def _cost(residuals: Residuals) -> float:
    """Minus the restricted log-likelihood, at the best scale."""
    variance = max(residuals.squares / residuals.freedom, 1e-300)
    unweighted = residuals.model / residuals.weights[:, None]
    volume = float(np.linalg.slogdet(unweighted.T @ unweighted)[1])
    return (residuals.freedom * (1 + math.log(variance)) - volume) / 2


def _cost_of_rest(residuals: Residuals) -> float:
    """An outlier might have been any of the points, and anywhere within about twice its miss."""
    far = outliers_of(residuals)
    if not len(far):
        return _cost(residuals)
    rest = residuals.at(~np.isin(np.arange(len(residuals.x)), far))
    misses = np.abs(residuals.cleared[far]) / np.maximum(residuals.slack[far], 1e-8)
    price = np.log(2 * misses * len(residuals.x) / np.arange(1, len(far) + 1)).sum()
    return _cost(rest) + float(price)
