"""Levenberg–Marquardt on many candidates at once, with the linear parameters solved directly."""

from typing import NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.formula.structure import Space
from solver.numerics.arrays import Floats, Mask, Rows
from solver.progress import report

_RIDGE = 1e-14  # Keeps equal columns solvable.
_CACHED = 1 << 16  # About this many numbers at a time stay in the processor's cache.


class Candidates(NamedTuple):
    """A row of parameter values for each. SSE is infinite where the curve is undefined."""

    values: Floats
    sse: Floats

    def at(self, index: slice | Rows | Mask) -> "Candidates":
        return Candidates(self.values[index], self.sse[index])

    def joined(self, *others: "Candidates") -> "Candidates":
        return Candidates(*(np.concatenate(each) for each in zip(self, *others, strict=True)))

    def ranked(self) -> "Candidates":
        """The defined ones, best first."""
        order = np.argsort(self.sse, kind="stable")
        return self.at(order[np.isfinite(self.sse[order])])


class _Projection(NamedTuple):
    values: Floats
    sse: Floats
    residuals: Floats
    columns: Floats  # Of unit length; zero for a linear parameter that is held at a bound.
    gram: Floats


def weighted(rows: Floats, points: Points) -> Floats:
    """Divided by σ, in place."""
    if points.sigma is not None:
        rows /= points.sigma
    return rows


def rounding_level(points: Points) -> float:
    """An SSE that rounding alone can make."""
    t = weighted(points.t.copy(), points)
    return float(t @ t) * 1e-28


def sse_of(space: Space, values: Floats, points: Points) -> float:
    misses = weighted(points.t - space.structure.curve(space.clipped(values), points.x), points)
    return float(np.nan_to_num(misses @ misses, nan=np.inf, posinf=np.inf))


def projected(space: Space, values: Floats, points: Points) -> Candidates:
    """Each row with its linear parameters at their best."""
    rows = max(1, _CACHED // (len(points.x) * (len(space.structure.linear) + 1)))
    first, *rest = (
        Candidates(*_project(space, values[k : k + rows], points)[:2])
        for k in range(0, len(values), rows)
    )
    return first.joined(*rest)


def descended(
    space: Space, values: Floats, points: Points, steps: int, tolerance: float
) -> Candidates:
    """Each row after at most `steps` steps, or once a step promises under `tolerance` of its SSE."""
    structure, sought = space.structure, space.structure.nonlinear
    now = _project(space, values, points)
    result = Candidates(now.values.copy(), now.sse.copy())
    rows = np.arange(len(values))
    damping = np.full(len(values), 1e-3)
    by_factor = rows % 2 == 0
    going, floor = np.isfinite(now.sse), rounding_level(points)
    bounded, identity = space.is_bounded(sought), np.eye(len(sought))
    for _ in range(steps if sought else 0):
        if not going.all():
            now = _Projection(*(each[going] for each in now))
            rows, damping, by_factor = rows[going], damping[going], by_factor[going]
        if not len(rows):
            break
        report(0.0)
        normal, pull, scale = _normal_equations(space, now, points, bounded)
        step = np.linalg.solve(normal + damping[:, None, None] * identity, pull[..., None])[..., 0]
        promised = np.vecdot(step, pull + damping[:, None] * step)
        trial = now.values.copy()
        trial[:, sought] = _moved(
            trial[:, sought], step * scale, by_factor[:, None] & structure.scales
        )
        new = _project(space, space.clipped(trial) if bounded else trial, points)
        gain = (now.sse - new.sse) / promised
        better = new.sse < now.sse
        going = (promised > tolerance * now.sse + floor) | (better & (damping > 1e-5))
        damping *= np.where(better, np.where(gain > 0.75, 0.1, np.where(gain > 0.25, 0.5, 2)), 8)
        damping = np.maximum(damping, np.where(better, 1e-13, 1e-7))
        by_factor ^= ~(gain > 0.25)  # A valley that is curved one way is often straight the other.
        if not better.all():
            for kept, tried in zip(now, new, strict=True):
                tried[~better] = kept[~better]
        now = new
        result.values[rows], result.sse[rows] = now.values, now.sse
    return result


def settled(space: Space, values: Floats, points: Points) -> Candidates:
    """Each row at the bottom of its valley."""
    return descended(space, values, points, 100, 1e-11)


def _moved(values: Floats, step: Floats, by_factor: Mask) -> Floats:
    scaled = values * np.exp(np.minimum(np.maximum(step / values, -3), 3))
    return np.where(by_factor & (values != 0), scaled, values + step)


def _normal_equations(
    space: Space, now: _Projection, points: Points, bounded: bool
) -> tuple[Floats, Floats, Floats]:
    """JJᵀ and Jr of the nonlinear parameters, each in units of the third result.

    J leaves out what the linear parameters can follow (Kaufman's variable projection).
    """
    sought = space.structure.nonlinear
    slopes = weighted(space.structure.nonlinear_slopes(now.values, points.x), points)
    least = 1e-14 * np.vecdot(slopes, slopes)
    if space.structure.linear:
        slopes -= np.linalg.solve(now.gram, now.columns @ slopes.mT).mT @ now.columns
    pull, squares = np.vecdot(slopes, now.residuals[:, None]), np.vecdot(slopes, slopes) + least
    usable = (squares > 1e-290) & (squares < 1e290)
    if bounded:
        usable &= now.values[:, sought] != np.where(
            pull > 0, space.upper[sought], space.lower[sought]
        )
    if not usable.all():
        slopes[~usable], pull[~usable], squares[~usable] = 0.0, 0.0, np.inf
    scale = squares**-0.5
    return slopes @ slopes.mT * scale[:, None] * scale[..., None], pull * scale, scale


def _project(space: Space, values: Floats, points: Points) -> _Projection:
    linear = space.structure.linear
    rows = space.structure.columns(values, points.x)
    np.subtract(points.t, rows[:, -1], out=rows[:, -1])
    weighted(rows, points)
    squares = np.vecdot(rows, rows)
    undefined = ~np.isfinite(squares.sum(axis=1) + values.sum(axis=1))
    if undefined.any():
        rows[undefined], squares[undefined] = 0.0, 0.0
    columns, residuals, values = rows[:, :-1], rows[:, -1], values.copy()
    lengths = np.sqrt(np.where(squares[:, :-1] > 1e-290, squares[:, :-1], 1.0))
    columns *= 1 / lengths[..., None]
    gram = columns @ columns.mT + _RIDGE * np.eye(len(linear))
    if linear:
        cross = columns @ residuals[..., None]
        amounts = np.linalg.solve(gram, cross)[..., 0]
        values[:, linear] = amounts / lengths
        held = None
        if space.linear_is_bounded:
            held = _hold_at_bounds(space, values, gram, cross[..., 0], lengths)
            amounts = values[:, linear] * lengths
        residuals -= (amounts[:, None] @ columns)[:, 0]
        if held is not None and held.any():
            columns[held] = 0.0
            gram = columns @ columns.mT + _RIDGE * np.eye(len(linear))
    sse = np.vecdot(residuals, residuals)
    sse[undefined | np.isnan(sse)] = np.inf
    return _Projection(values, sse, residuals, columns, gram)


def _hold_at_bounds(
    space: Space, values: Floats, gram: Floats, cross: Floats, lengths: Floats
) -> Mask:
    """Put linear parameters that pass a bound on it, and solve for the others again, in place."""
    linear = space.structure.linear
    held = np.zeros(cross.shape, dtype=bool)
    while True:
        wanted = values[:, linear]
        allowed = np.clip(wanted, space.lower[linear], space.upper[linear])
        passed = (allowed != wanted) & ~held
        if not passed.any():
            return held
        held |= passed
        system = np.where(held[..., None], np.eye(len(linear)), gram)
        amounts = np.linalg.solve(system, np.where(held, allowed * lengths, cross)[..., None])
        values[:, linear] = np.where(held, allowed, amounts[..., 0] / lengths)
