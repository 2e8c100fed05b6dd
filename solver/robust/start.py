"""The high-breakdown start for each kind of model: which points to trust, and their noise."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from solver.data.dataset import Dataset
from solver.formula.model import Formula
from solver.linear.bases.polynomial import Polynomial
from solver.linear.basis import Basis
from solver.messages import InputError
from solver.methods import LeastSquares
from solver.model import CurveModel, Near
from solver.numerics.arrays import Floats, Mask
from solver.robust.sample import Sample, median
from solver.robust.tangent import Tangent
from solver.robust.trimming import Trimmed, Trimmer
from solver.settings import Auto

WEIGHTED = LeastSquares(relative_sigma=True)
_FEW = 400  # Among fewer points, outliers often outvote their neighbours, so more starts are tried.


@dataclass(frozen=True, eq=False)
class Start:
    trimmer: Trimmer
    trimmed: Trimmed
    near: Near = None
    features: Mask | None = None  # Far from the curve, yet no outliers. They keep their weight.


def start_of(data: Dataset, sample: Sample, model: CurveModel, near: Near) -> Start:
    if isinstance(model, Basis):
        basis = model.placed(data, False)
        return data.memo(("robust start", basis), lambda: _of_basis(sample, basis))
    if isinstance(model, Formula):
        return _with_features(_of_formula(sample, model, near))
    found = [_of_smoother(sample, model, sample.in_line)]
    if 5 <= len(sample) < _FEW:
        stiffer = trusted_at_best_degree(data, sample, Polynomial(0))
        found.append(_of_smoother(sample, model, stiffer.trimmed.kept, proven=True))
    if len(sample) >= 12 and (edge := _along_edge(found[0])) is not None:
        found.append(_of_smoother(sample, model, edge))
    # The penalty holds a smoother's parameters near the noise, however small that is.
    return min(found, key=lambda each: _price(each, least=0.0))


def _along_edge(start: Start) -> Mask | None:
    """Where the residuals lean to one side, the points along the other edge of the scatter.

    Outliers that all lie one way outvote their neighbours here and there, but never make that edge.
    """
    residuals, tangent = start.trimmed.residuals, start.trimmer.tangent
    low, middle, high = np.quantile(residuals, [0.1, 0.5, 0.9])
    lean = high + low - 2 * middle
    if abs(lean) <= (high - low) / 4:
        return None
    # Outliers that were kept made the curve too stiff for the noise of the others.
    tangent = replace(tangent, stiffness=tangent.stiffness / 16, pull=tangent.pull / 16)
    for _ in range(12):  # The curve with a fifth of the points beyond it, by reweighting.
        sizes = np.abs(residuals)
        usual = max(median(sizes), start.trimmer.sample.least_sd)
        weights = np.where(residuals * lean > 0, 0.25, 1.0) * usual / np.maximum(sizes, usual / 3)
        residuals = tangent.residuals(weights)
    along: Mask = np.abs(residuals) <= 2 * usual
    return along


def trusted_at_best_degree(data: Dataset, sample: Sample, basis: Basis) -> Start:
    """Outliers mislead Auto M, and a wrong M makes outliers. So several M are trimmed and compared."""
    tried: dict[int, Start] = {}

    def attempt(degree: int) -> None:
        if degree not in tried and degree in basis.degrees:
            tried[degree] = start_of(data, sample, basis.with_degree(degree), None)

    def suited(kept: Mask) -> int:
        return basis.choose(sample.data(kept), WEIGHTED, Auto(degree=True)).basis.degree

    attempt(first := suited(sample.in_line))
    if len(sample) < _FEW:
        attempt(suited(np.ones(len(sample), bool)))
        for degree in (1, 3, 5, 7, first + 2):
            if len(sample) >= 3 * (degree + 1):
                attempt(degree)
        for _ in range(2):
            attempt(suited(min(tried.values(), key=_price).trimmed.kept))
    return min(tried.values(), key=_price)


def _price(start: Start, least: float = 0.1) -> float:
    """The cost of a split, to compare between models. Trying several is no reason to find outliers.

    A parameter is taken to range over the noise, or over `least` of the spread of t if that is more.
    """
    trimmed = start.trimmed
    # The cost leaves out one point for each parameter.
    each = math.log(max(len(trimmed.kept), 20) * 2) / 2 + math.log(max(trimmed.sd, least))
    return trimmed.cost + each * start.trimmer.tangent.size + 2 * (not trimmed.kept.all())


def _of_basis(sample: Sample, basis: Basis) -> Start:
    tangent, everything = Tangent.of_basis(basis, sample), np.ones(len(sample), bool)
    trimmer = Trimmer(sample, tangent, tangent.whole_sse())
    return _with_features(Start(trimmer, trimmer.best(everything, sample.in_line, search=True)))


def _with_features(start: Start) -> Start:
    trimmed = start.trimmed
    features = start.trimmer.sample.features(trimmed.residuals, trimmed.kept)
    if not features.any():
        return start
    # The model misses a feature, and the points that it misses by less are not to blame either.
    sd = start.trimmer.split(trimmed.kept | features).sd
    kept = trimmed.kept | features | (np.abs(trimmed.residuals) < 3 * sd)
    return replace(start, trimmed=start.trimmer.split(kept), features=features)


def _of_formula(sample: Sample, formula: Formula, near: Near) -> Start:
    """Outliers can lead the search to any minimum, so it runs on several parts of the points."""
    count = len(sample)
    everything, place = np.ones(count, bool), np.arange(count) / count
    if near and (misses := _misses_near(sample, formula, near)) is not None:
        kept = misses <= max(5 * median(misses), 2 * sample.least_sd)
        with suppress(InputError):
            return _followed(sample, formula, kept, near, math.inf)
    total, found = math.inf, []
    for kept in (everything, *(sample.in_line & part for part in (True, place < 0.7, place > 0.3))):
        try:
            found.append(_followed(sample, formula, kept, None, total, search=True))
        except InputError:
            continue
        total = found[-1].trimmer.total
    if not found:
        return _followed(sample, formula, everything, None, total)
    return min(found, key=_price)


def _misses_near(sample: Sample, formula: Formula, near: Near) -> Floats | None:
    """Those of the earlier curve, from whichever origin it had."""
    if not near or any(name not in near for name in formula.names):
        return None
    x, t, _ = sample.points
    values = np.array([near[name] for name in formula.names])
    origins = {0.0, float(x[0])} if formula.origin is None else {formula.origin}
    curves = (formula.task.space(origin).structure.curve(values, x) for origin in origins)
    misses = (np.nan_to_num(np.abs(t - y) * sample.per_unit, nan=np.inf) for y in curves)
    return min(misses, key=median)


def _followed(
    sample: Sample, model: CurveModel, kept: Mask, near: Near, total: float, *, search: bool = False
) -> Start:
    """Fit and trim in turn, until the fit is that of the points which it keeps."""
    for turn in range(6):
        fit = model.fit(sample.data(kept), WEIGHTED, near)
        near, tangent = fit.parameter_values, Tangent.of_fit(fit, sample, kept)
        trimmer = Trimmer(sample, tangent, tangent.whole_sse() if total == math.inf else total)
        total = trimmer.total if kept.all() else total
        trimmed = trimmer.best(kept, search=search and not turn)
        if np.count_nonzero(trimmed.kept != kept) <= len(kept) // 50:
            break
        kept = trimmed.kept
    return Start(trimmer, trimmed, near)


def _of_smoother(sample: Sample, model: CurveModel, kept: Mask, *, proven: bool = False) -> Start:
    """A curve that can follow anything must start from points that are known to be good.

    Where a stiffer curve has `proven` the others far, they stay out while this one misses them too.
    """
    far = ~kept & proven
    if np.ptp(sample.points.x[kept]) == 0:
        kept = np.ones(len(sample), bool)
    features = sample.steep_ends
    kept = kept | features
    for _ in range(6):
        tangent = Tangent.of_fit(model.fit(sample.data(kept), WEIGHTED), sample, kept)
        trimmer = Trimmer(sample, tangent, tangent.whole_sse())
        trimmed = trimmer.best(kept)
        if far.any():
            split = trimmer.split(kept)
            far &= trimmer.studentised(split) > (4 * split.sd) ** 2
            trimmed = trimmer.split(trimmed.kept & ~far)
        features = features | sample.features(trimmed.residuals, trimmed.kept, plateaus=True)
        before, kept = kept, trimmed.kept | features
        if np.count_nonzero(before != kept) <= len(kept) // 50 and before[features].all():
            break
    return Start(trimmer, trimmer.split(kept), None, features if features.any() else None)
