"""From the start to Tukey's bisquare, by least squares with weights that follow the residuals."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from solver.data.columns import Columns, Points, State, Store
from solver.data.dataset import Dataset
from solver.distributions import quantile
from solver.fit import Fit
from solver.formula.descent import weighted
from solver.formula.domain import refuse_any
from solver.formula.model import Formula
from solver.linear.basis import Basis
from solver.model import Choice, Curve, CurveModel, Near
from solver.numerics.arrays import Floats, Mask, Rows, Span, run_starts
from solver.numerics.cache import lazy
from solver.progress import report, steps
from solver.residuals import NO_ROWS
from solver.robust.sample import Sample, are_stuck
from solver.robust.start import WEIGHTED, Start, start_of, trusted_at_best_degree
from solver.robust.tangent import Tangent
from solver.settings import Auto, Slider

_TUNING = 4.685  # In sds. It keeps 95% of the efficiency of least squares.
_ALARMS = 0.02  # Among very many points the cutoff widens, so that noise passes it this seldom.
_SAMPLE = 2000  # The start is found on at most this many points,
_SCALE_SAMPLE = 40_000  # and the scale on this many.


@dataclass(frozen=True, eq=False)
class Loss:
    """The bisquare for one set of points. Residuals are over σ."""

    cutoff: float
    sample: Sample
    features: tuple[Span, ...]  # Stretches of x where every point has its full weight.

    def shares(self, points: Points, residuals: Floats) -> Floats:
        """(r/cutoff)², up to 1. The weight is (1 − this)²."""
        shares = np.fmin(np.square(residuals / self.cutoff), 1.0)
        for low, high in self.features:
            shares[(points.x >= low) & (points.x <= high)] = 0.0
        if self.sample.stuck:
            shares[are_stuck(points, self.sample.stuck)] = 1.0
        return shares


@dataclass(frozen=True, eq=False)
class Reweighted:
    given: Dataset
    fit: Fit  # By least squares with the final weights.
    loss: Loss

    @lazy
    def set_aside(self) -> Rows:
        weighed = self.fit.data
        if len(weighed) == len(self.given):
            return NO_ROWS
        return np.flatnonzero(weighed.states() != self.given.states())

    @lazy
    def rest(self) -> Dataset:
        """The given points, with those that were set aside excluded."""
        if len(self.fit.data) == len(self.given):
            return self.given
        points, states = self.fit.data.store.columns
        sigma = self.given.columns().points.sigma if self.given.has_sigma else None
        return Dataset.over(Store(Columns(points._replace(sigma=sigma), states)), {})


def residuals_of(fit: Fit, points: Points) -> Floats:
    return weighted(points.t - fit.curve(points.x), points)


def reweighted(data: Dataset, model: CurveModel, near: Near) -> Reweighted:
    if len(data) < 3 or (isinstance(model, Basis) and not model.free):
        plain = model.fit(data, WEIGHTED, near)
        return Reweighted(data, plain, Loss(math.inf, Sample(NO_ROWS, data.points, 0.0, ()), ()))
    unset = {s.key: None for s in model.settings if isinstance(s, Slider) and s.default is None}
    if not unset:
        return _reweighted(data, model, near)
    # A smoother weighs the points at its own best smoothness, so that its slider stays instant.
    free = replace(model, **unset)  # type: ignore[type-var]
    found = data.memo(("robust", free), lambda: _reweighted(data, free, None))
    refitted = replace(found, fit=model.fit(found.fit.data, WEIGHTED))
    vars(refitted).update(rest=found.rest, set_aside=found.set_aside)
    return refitted


def chosen(data: Dataset, model: Curve, auto: Auto) -> Choice[Curve]:
    if len(data) < 5:
        return model.choose(data, WEIGHTED, auto)
    if not isinstance(model, Basis):
        return model.choose(reweighted(data, model, None).fit.data, WEIGHTED, auto)

    def choose() -> Choice[Curve]:
        sample, basis = Sample.of(data, _SAMPLE), model.placed(data, False)
        with np.errstate(all="ignore"):
            start = trusted_at_best_degree(data, sample, basis)
        choice = basis.choose(sample.data(start.trimmed.kept), WEIGHTED, auto)
        if len(data) > _SAMPLE:  # All the points may show finer detail than the sample.
            roomy = basis.with_degree(min(choice.basis.degree + 2, basis.degrees[-1]))
            choice = basis.choose(reweighted(data, roomy, None).rest, WEIGHTED, auto)
        return Choice(model.with_degree(choice.basis.degree), choice.method, choice.notes)

    return data.memo(("robust degree", model.with_degree(0)), choose)


def _reweighted(data: Dataset, model: CurveModel, near: Near) -> Reweighted:
    sample = Sample.of(data, _SAMPLE)
    if isinstance(model, Basis) and not model.powers:
        model = model.placed(data, False)
        model.fit(data, WEIGHTED)  # It refuses functions that are undefined at some point.
    with np.errstate(all="ignore"):
        start = start_of(data, sample, model, near)
        tuning = max(_TUNING, quantile(1 - _ALARMS / len(data)))
        loss = Loss(tuning * start.trimmed.sd * sample.unit, sample, _spans(sample, start.features))
        weights, near = _on_sample(model, start, loss)
        if len(data) <= _SAMPLE:
            weighed = _weighed(data, _spread_over(data, sample, weights))
            found = Reweighted(data, model.fit(weighed, WEIGHTED, near), loss)
        else:
            first = model.fit(sample.data(weights), WEIGHTED, near)
            found = _on_all(data, first, model, loss, tuning)
    if isinstance(model, Formula):  # A point where the curve has no value is no mere outlier.
        refuse_any(data, lambda at: ~np.isfinite(found.fit.curve(at.x)))
    return found


def _spans(sample: Sample, features: Mask | None) -> tuple[Span, ...]:
    """From just after the point before each run to just before the one after it."""
    if features is None:
        return ()
    x, starts = (
        np.pad(sample.points.x, 1, constant_values=(-np.inf, np.inf)),
        run_starts(features.astype(np.float64)),
    )
    runs = zip(starts.tolist(), [*starts[1:].tolist(), len(features)], strict=True)
    return tuple(
        (
            min(math.nextafter(x[start], math.inf), x[start + 1]),
            max(math.nextafter(x[stop + 1], -math.inf), x[stop]),
        )
        for start, stop in runs
        if features[start]
    )


def _on_sample(model: CurveModel, start: Start, loss: Loss) -> tuple[Floats, Near]:
    """The weights at the bisquare's minimum. A formula's tangent is taken anew on the way."""
    sample, tangent, near = loss.sample, start.trimmer.tangent, start.near
    residuals, weights = start.trimmed.residuals, start.trimmed.kept.astype(np.float64)
    for turn in range(8):
        first = weights
        for _ in range(100):
            report(0.0)
            before = weights
            weights = np.square(1 - loss.shares(sample.points, residuals * sample.unit))
            if np.abs(weights - before).max() < 1e-9:
                break
            residuals = tangent.residuals(weights)
        if near is None or (turn and np.abs(weights - first).max() < 1e-3):
            break
        fit = model.fit(sample.data(weights), WEIGHTED, near)
        near, tangent = fit.parameter_values, Tangent.of_fit(fit, sample, weights)
        residuals = tangent.misses
    return weights, near


def _spread_over(data: Dataset, sample: Sample, weights: Floats) -> Callable[[int, Points], Floats]:
    """The sample's weights by row, where it holds every point that is not stuck."""
    by_row = np.zeros(data.size)
    by_row[sample.rows] = weights
    return lambda start, points: by_row[start : start + len(points.x)]


def _on_all(data: Dataset, fit: Fit, model: CurveModel, loss: Loss, tuning: float) -> Reweighted:
    """Each round leaves about a sixth of the distance to the minimum."""
    points = data.sample(_SCALE_SAMPLE)
    some, floor = Dataset(*points), tuning * loss.sample.least_sd * loss.sample.unit

    def refitted(part: Dataset, fit: Fit) -> Dataset:
        return _weighed(part, lambda _, at: np.square(1 - loss.shares(at, residuals_of(fit, at))))

    for part in steps([some] * 3 + [data] * 3):
        if part is some:
            residuals = residuals_of(fit, points)
            inside = residuals[loss.shares(points, residuals) < (3.5 / tuning) ** 2] / loss.cutoff
            # Normal noise within 3.5 sds has 0.9939 of its variance.
            sd = loss.cutoff * math.sqrt(inside @ inside / max(len(inside), 1) / 0.9939)
            loss = replace(loss, cutoff=max(tuning * sd, floor))
        near, weighed = fit.parameter_values, refitted(part, fit)
        del fit  # Its weights need not stay in memory through the next fit.
        fit = model.fit(weighed, WEIGHTED, near)
    return Reweighted(data, fit, loss)


def _weighed(data: Dataset, weights_of: Callable[[int, Points], Floats]) -> Dataset:
    """With each σ over the root of its weight. A point with no weight is excluded."""
    sigma, states = np.empty(data.size), data.states()
    for start, (points, _) in data.chunks():
        weights, rows = weights_of(start, points), slice(start, start + len(points.x))
        lost = weights == 0
        sigma[rows] = (1.0 if points.sigma is None else points.sigma) / np.sqrt(weights + lost)
        states[rows][lost & (states[rows] == State.INCLUDED)] = State.EXCLUDED
    points = data.columns().points._replace(sigma=sigma)
    return Dataset.over(Store(Columns(points, states if states.any() else None)), {})
