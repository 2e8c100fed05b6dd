"""Fits under a weighting rule. The fitted y depends on the weights, so rules on y iterate."""

from collections.abc import Callable

import numpy as np

from solver.data.columns import Columns, State, Store
from solver.data.dataset import Dataset
from solver.fit import Fit
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats
from solver.progress import report
from solver.rules import InfiniteWeight, Rule

Refit = Callable[[Dataset, Fit | None], Fit]  # Given the fit of the round before.

_ZERO = 1e-14  # A fitted y below this share of the largest is zero but for rounding.
_ROUNDS = 60
_MEMORY = 4  # Earlier rounds that each step draws on.
_MOST_ACCELERATED = 20_000  # With more points the rounds converge fast unaided.
_UNSETTLED = 0.02  # If some σ still changes by this share in the end, there is no fit.


def first_weighted(data: Dataset, rule: Rule) -> Dataset:
    """The points with the rule's σ. For a rule on y, the readings stand in for the fit."""

    def weigh() -> Dataset:
        x, t, _ = data.columns().points
        if rule.variable == "x":
            return _with_rule(data, rule, x)
        sizes = np.abs(t)
        if 3 <= len(data) <= _MOST_ACCELERATED:  # One low reading must not take all the weight.
            rows = np.flatnonzero(data.states() == State.INCLUDED)
            rows = rows[np.argsort(x[rows], kind="stable")]
            padded = np.pad(sizes[rows], 1, mode="edge")
            sizes[rows] = np.sort([padded[:-2], padded[1:-1], padded[2:]], axis=0)[1]
        seen = np.sort(np.abs(data.sample(1000).t))
        seen = seen[seen > 0]
        return _with_rule(
            data, rule, np.maximum(sizes, seen[len(seen) // 50] if len(seen) else 0.0)
        )

    return data.memo(("weighted", rule), weigh)


def weighted_by(data: Dataset, rule: Rule, fit: Fit) -> Dataset:
    """The points with the σ that a rule on y takes from this fit."""
    return _with_rule(data, rule, _sizes(data, rule, fit))


def _sizes(data: Dataset, rule: Rule, fit: Fit) -> Floats:
    """|y| at each row. One that is not fitted has any harmless value."""
    fitted, sizes = data.states() == State.INCLUDED, np.abs(fit.curve(data.columns().points.x))
    defined = np.isfinite(sizes)
    largest = float(sizes.max(where=fitted & defined, initial=0.0))
    zero = sizes <= _ZERO * largest
    if (zero & fitted).any():
        raise InfiniteWeight(rule, int((zero & fitted).argmax()))
    sizes[zero | ~defined] = largest
    return sizes


def fit_by_rule(data: Dataset, rule: Rule, refit: Refit, tolerance: float) -> Fit:
    """The fit whose own y gives its weights, to within `tolerance` of each σ."""
    weighted = first_weighted(data, rule)
    fit = refit(weighted, None)
    if rule.variable == "y" and len(data):
        fit = _settled(data, rule, refit, fit, tolerance)
    fit.rule = rule
    return fit


def _settled(data: Dataset, rule: Rule, refit: Refit, fit: Fit, tolerance: float) -> Fit:
    x, fitted = data.columns().points.x, data.states() == State.INCLUDED
    tolerance = max(tolerance, 1e-5 * (len(data) > _MOST_ACCELERATED))
    used: Floats | None = None  # ln |y| behind the present weights.
    history: list[tuple[Floats, Floats]] = []
    best, stalled = (np.inf, fit), 0
    for _ in range(_ROUNDS):
        report(0.0)
        wanted = np.log(_sizes(data, rule, fit))
        if used is not None:
            change = (wanted - used) * fitted
            worst = float(np.abs(change).max())
            if worst <= tolerance:
                return fit
            stalled = 0 if worst < best[0] else stalled + 1
            best = min(best, (worst, fit), key=lambda each: each[0])
            if stalled > 2 and best[0] < _UNSETTLED:  # As when a choice flips to and fro.
                break
            if len(data) <= _MOST_ACCELERATED:
                history = [*history[-_MEMORY:], (wanted, change)]
                wanted = _accelerated(history)
        used = wanted
        fit = refit(_with_rule(data, rule, np.exp(used)), fit)
    if best[0] < _UNSETTLED:
        return best[1]
    curve = fit.curve(x[fitted])
    if curve.min() * curve.max() <= 0 or np.abs(curve).min() < 1e-6 * np.abs(curve).max():
        raise InfiniteWeight(rule, int(np.flatnonzero(fitted)[np.abs(curve).argmin()]))
    raise InputError(
        Message(
            "The weights {rule} do not settle with this model. Try another model or other weights.",
            rule=rule.title,
        )
    )


def _accelerated(history: list[tuple[Floats, Floats]]) -> Floats:
    """Anderson's mixing of the last rounds. It also calms those that swing to and fro."""
    wanted, change = history[-1]
    if len(history) < 2:
        return wanted
    steps, changes = np.diff(np.array(history), axis=0).transpose(1, 2, 0)
    mixed: Floats = wanted - (steps @ np.linalg.lstsq(changes, change, rcond=1e-10)[0]).clip(-1, 1)
    return mixed


def _with_rule(data: Dataset, rule: Rule, values: Floats) -> Dataset:
    """The rule's σ replaces any that the points have."""
    (points, states), sigma = data.columns(), rule.sigma(values)
    if not sigma.all():
        infinite = np.flatnonzero((sigma == 0) & (data.states() == State.INCLUDED))
        if len(infinite):
            raise InfiniteWeight(rule, int(infinite[0]))
        sigma[sigma == 0] = sigma.max() or 1.0
    return Dataset.over(Store(Columns(points._replace(sigma=sigma), states)), {})
