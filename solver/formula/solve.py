"""From a formula and points to the least SSE: the search, the choice of origin and the polish."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.formula.descent import (
    Candidates,
    descended,
    projected,
    rounding_level,
    settled,
    sse_of,
    weighted,
)
from solver.formula.domain import check_domain, check_limits
from solver.formula.origin import origin_is_immaterial, remoteness, shifted, with_constants_moved
from solver.formula.polish import EXACT, ROUGH, WARM, Minimum, polished
from solver.formula.samples import Samples
from solver.formula.search import QUICK, THOROUGH, Effort, search
from solver.formula.structure import Space
from solver.formula.symmetry import conventional, neutral
from solver.formula.task import Task
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Span

_LARGEST = 1e100  # Beyond this factor, an amplitude at x = 0 is given up for one at an origin.


class Solution(NamedTuple):
    minimum: Minimum
    origin: float
    better_elsewhere: bool = False  # The given start led to this minimum, which is not the least.


class _Found(NamedTuple):
    values: Floats
    sse: float
    origin: float
    better_elsewhere: bool = False


def solve(task: Task, data: Dataset) -> Solution:
    """The full search. Raises InputError where it finds no curve."""
    _check(task, data)
    solution = solve_on(task, Samples.of(data), data, THOROUGH)
    if solution is None:
        check_domain(task.space(task.origin or 0.0).structure, data)
        raise InputError(
            Message(
                "No values were found for which the formula is defined at every point, from "
                "x = {low:.6g} to {high:.6g}. Check the formula and its bounds, or give a start.",
                low=data.x_span[0],
                high=data.x_span[1],
            )
        )
    check_limits(solution.minimum, data)
    if _has_failed(solution.minimum, Samples.of(data).points, len(data)):
        raise InputError(
            Message(
                "The search found no curve of this formula that follows the points. "
                "Give a start, or try another formula."
            )
        )
    return solution


def solve_on(
    task: Task, samples: Samples, data: Dataset | Points, effort: Effort
) -> Solution | None:
    """Search on the samples and polish on `data`."""
    with np.errstate(all="ignore"):
        tried = [(each, _best_origin(each, samples, effort)) for each in _signs(task, samples)]
        task, found = min(tried, key=lambda pair: pair[1].sse if pair[1] else np.inf)
        if found is None:
            return None
        space, values, exact = task.space(found.origin), found.values, effort is THOROUGH
        if exact:
            values = _tidied(task, space, values, samples.points.x)
        minimum = polished(space, values, data, EXACT if exact else ROUGH)
        if minimum is None:
            return None
        if exact and minimum.settled and minimum.blind.size:
            minimum = _neutralised(minimum, samples, data)
        solution = Solution(minimum, found.origin, found.better_elsewhere)
        if exact and found.origin and task.origin is None:
            return _without_origin(task, solution, samples, data) or solution
        return solution


def refine(task: Task, data: Dataset, near: Mapping[str, float]) -> Solution:
    """A few steps from the values of an earlier fit. It searches only if those are of no use."""
    _check(task, data)
    names = task.space(0.0).structure.names
    values = np.array([task.fixed.get(name, near.get(name, np.nan)) for name in names], np.float64)
    if not np.isfinite(values).all():
        return solve(task, data)
    sided = task.signed(sum(near.get(name, 0.0) for name in task.same_sign))
    with np.errstate(all="ignore"):
        periodic = task.space(0.0).structure.periodic
        few = data.points if len(data) <= BLOCK else Samples.of(data).fine(periodic)
        origins = [task.origin or 0.0]
        if task.origin is None and _may_need_origin(task, data.x_span):
            origins.append(data.x_span[0])
        sse, origin = min((sse_of(sided.space(each), values, few), each) for each in origins)
        space = sided.space(origin)
        values = space.clipped(values)
        closer = descended(space, values[None], few, 12, 1e-7)
        # On a sample, a small gain is only that sample's noise.
        if closer.sse[0] < sse * (1 - (1e-9 if len(data) <= BLOCK else 40 / len(few.x))):
            values = closer.values[0]
        minimum = polished(space, values, data, WARM)
    sample = few if len(data) <= BLOCK else Samples.of(data).points
    if minimum is None or _has_failed(minimum, sample, len(data)):
        return solve(task, data)
    check_limits(minimum, data)
    return Solution(minimum, origin)


def _may_need_origin(task: Task, span: Span) -> bool:
    return remoteness(span) >= 3 and bool(shifted(task.tree, span[0])[1])


def squares_fit(data: Dataset) -> bool:
    """Whether float64 holds the squares of y and of its residuals."""
    return 1e-140 < (max(map(abs, data.t_span)) or 1.0) < 1e140


def _check(task: Task, data: Dataset) -> None:
    if not len(data):
        raise InputError(Message("There are no points to fit."))
    if not squares_fit(data):
        raise InputError(
            Message("A formula needs y between 1e-140 and 1e140 in size. Change its unit.")
        )
    needed = len(task.space(0.0).structure.free)
    if len(data) < needed:
        raise InputError(
            Message(
                "This formula has {needed} free parameters, so it needs at least {needed} points. "
                "The data has {count}.",
                needed=needed,
                count=len(data),
            )
        )


def _signs(task: Task, samples: Samples) -> list[Task]:
    """The task with peaks or with dips; both where a quick search leaves doubt."""
    if not task.same_sign:
        return [task]
    given = {**task.start, **task.fixed}
    if total := sum(given.get(name, 0.0) for name in task.same_sign):
        return [task.signed(total)]
    both = [task.signed(1), task.signed(-1)]
    sse = [found.sse if (found := _best_origin(each, samples, QUICK)) else np.inf for each in both]
    return [each for each, own in zip(both, sse, strict=True) if own <= 3 * min(sse)]


def _best_origin(task: Task, samples: Samples, effort: Effort) -> _Found | None:
    """An origin that only renames the curves is always used, since the search is easier with it.

    One that changes them is used only on the likes of timestamps, where it fits far better.
    """
    low, high = samples.span
    distance = remoteness((low, high))
    if task.origin is not None or not _may_need_origin(task, (low, high)):
        return _from_start(task, task.origin or 0.0, samples, effort)
    immaterial = origin_is_immaterial(task.tree, frozenset(task.fixed))
    positions = task.space(0.0).structure.positions
    # A start or a bound is meant for the formula as typed, so that gets its own search.
    as_typed = task.start or any(
        name in positions or any(0 < abs(end) < np.inf for end in ends)
        for name, ends in task.bounds.items()
    )
    if immaterial and not as_typed:
        return _from_start(task, low, samples, effort)
    raw = _from_start(task, 0.0, samples, effort)
    if not (immaterial or distance > 1e4 or (distance > 10 and abs(low) > 1e8)):
        return raw
    moved = _from_start(task, low, samples, effort)
    if raw is None or moved is None:
        return raw or moved
    needed = moved.sse < raw.sse / 2 or (immaterial and _is_huge(raw.values, moved.values))
    return moved if needed else raw


def _from_start(task: Task, origin: float, samples: Samples, effort: Effort) -> _Found | None:
    """A given start chooses its own minimum, unless that explains next to nothing."""
    space = task.space(origin)
    exact = effort is THOROUGH
    best = search(space, samples, {} if exact else dict(task.start), effort)
    if exact and task.start:
        fine = samples.fine(space.structure.periodic)
        held = search(space.holding(task.start), samples, dict(task.start), effort)
        started = settled(space, held.values, fine)
        own, least = float(started.sse.min(initial=np.inf)), float(best.sse.min(initial=np.inf))
        worse = own > least * (1 + 1e-4) + 1e6 * rounding_level(fine)
        if own < np.inf and (not worse or _is_proper(space, started, least, fine)):
            return _Found(started.values[0], own, origin, worse)
    return _Found(best.values[0], float(best.sse[0]), origin) if len(best.sse) else None


def _tidied(task: Task, space: Space, values: Floats, x: Floats) -> Floats:
    """A parameter that kept the sign of its start is left as it is."""
    named = zip(space.structure.names, values.tolist(), strict=True)
    kept = {name: value for name, value in named if task.start.get(name, 0.0) * value > 0}
    return conventional(space.holding(kept), values, x)


def _neutralised(minimum: Minimum, samples: Samples, data: Dataset | Points) -> Minimum:
    """With plain values for redundant parameters, unless the points show what the bins did not."""
    space = minimum.space
    fine = samples.fine(space.structure.periodic)
    values, held = neutral(space, minimum.values, minimum.undetermined, fine)
    others = polished(space.holding(held), values, data) if held else None
    if others is None or others.sse > minimum.sse * (1 + 1e-7) + 1e4 * rounding_level(
        samples.points
    ):
        return minimum
    return polished(space, others.values, data) or minimum


def _is_proper(space: Space, local: Candidates, least: float, points: Points) -> bool:
    minimum = polished(space, local.values[0], points)
    if minimum is None or not minimum.settled or minimum.blind.size:
        return False
    spread = _spread(points)
    inflation = np.linalg.norm(minimum.root, axis=1) * minimum.lengths
    return bool(spread - minimum.sse > 0.05 * (spread - least) and inflation.max() < 1e4)


def _without_origin(
    task: Task, solution: Solution, samples: Samples, data: Dataset | Points
) -> Solution | None:
    """The same curve in the formula as it was typed, if float64 can hold that."""
    moved, space = solution.minimum, task.space(0.0)
    x = samples.coarse(periodic=True, parameters=len(moved.values)).x
    curve = Points(x, moved.space.structure.curve(moved.values, x), None)
    guess = space.clipped(with_constants_moved(space.structure, moved.values, solution.origin))
    close = polished(space, projected(space, guess[None], curve).values[0], curve)
    enough = 1e-10 * _spread(curve)
    if not (close and close.sse <= enough) and remoteness((x[0], x[-1])) < 1e3:
        found = search(space, Samples(curve), {}, QUICK)
        close = polished(space, found.values[0], curve) if len(found.sse) else None
    if close is None or close.sse > enough or _is_huge(close.values, moved.values):
        return None
    raw = polished(space, _tidied(task, space, close.values, x), data)
    if raw is None or raw.rank != moved.rank or raw.settled != moved.settled:
        return None
    same = raw.sse <= moved.sse * (1 + 1e-7) + 1e4 * rounding_level(samples.points)
    return solution._replace(minimum=raw, origin=0.0) if same else None


def _is_huge(raw: Floats, moved: Floats) -> bool:
    ratios = np.abs(raw / moved)[(moved != 0) & (raw != 0)]
    return bool(((ratios > _LARGEST) | (ratios < 1 / _LARGEST)).any())


def _spread(points: Points) -> float:
    """The SSE of the best constant."""
    weights = None if points.sigma is None else points.sigma**-2.0
    deviations = weighted(points.t - np.average(points.t, weights=weights), points)
    return float(deviations @ deviations)


def _has_failed(minimum: Minimum, sample: Points, count: int) -> bool:
    """Whether it ended short of a minimum and worse than a constant, or flat with no way to move."""
    if not minimum.settled and minimum.sse / count > 2 * _spread(sample) / len(sample.x):
        return True
    stuck = minimum.blind.size or not minimum.settled
    if not stuck or minimum.at_bound.any() or not np.ptp(sample.x):
        return False
    with np.errstate(all="ignore"):
        curve = minimum.space.structure.curve(minimum.values, sample.x)
    return bool(np.ptp(curve) < 1e-5 * np.ptp(sample.t))
