"""The last digits of a minimum, on every point, and what the Jacobian there says of the errors."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import BLOCK, Dataset
from solver.formula.descent import rounding_level, settled, sse_of, weighted
from solver.formula.samples import Samples, binned
from solver.formula.structure import Space
from solver.numerics.arrays import Floats, Mask
from solver.progress import report

_DEPENDENT = 1e-12  # A singular value below this, with columns of unit length, is rounding.
_SHORTEST = 1e-150  # A shorter column counts as zero. The search stops short of it.
_UNFORESEEN = 1e3  # A column this much longer than on a sample is a spike between its points.


class Finish(NamedTuple):
    """When to stop. `length` is that of a step, squared, in units of the standard errors."""

    length: float
    steps: int
    least_gain: float = 0.0  # As a share of the SSE, from the fourth step on.
    patience: float = np.inf  # So many steps in a row may fail, or gain next to nothing.


EXACT = Finish(1e-22, 200)
WARM = Finish(1e-22, 8)
ROUGH = Finish(1e-3, 16, least_gain=0.01)
# With many points each step is a pass. The last is taken on trust, and leaves far less.
_DIRECT = Finish(1e-3, 4, patience=0)
_AFTER_BINS = Finish(1e-3, 30, patience=1)
_LARGE = Finish(1e-3, 30, patience=8)
_CHEAP = 8  # With more parameters, a pass takes longer than binning the points.


@dataclass(frozen=True)
class Minimum:
    """The rows of `root` and `blind` are the free parameters; one at a bound has a row of zeros."""

    space: Space
    values: Floats
    sse: float
    at_bound: Mask
    root: Floats  # RRᵀ is the pseudo-inverse of JᵀJ.
    blind: Floats  # Columns: the directions in which the curve does not change at any point.
    lengths: Floats  # Of J's columns.
    settled: bool  # False where the SSE still falls as parameters run off together.

    @property
    def rank(self) -> int:
        return int(self.root.shape[1])

    @property
    def undetermined(self) -> list[int]:
        """The numbers of the parameters that can change together and leave the curve as it is."""
        free = self.space.structure.free
        return [
            k
            for k, known in zip(free, self.determines(np.eye(len(free))), strict=True)
            if not known
        ]

    def determines(self, gradients: Floats) -> Mask:
        """Whether the data fixes each quantity, given as a row of its derivatives."""
        drift = np.linalg.norm(gradients @ self.blind, axis=-1)
        known: Mask = drift <= 1e-6 * np.linalg.norm(gradients / self.lengths, axis=-1)
        return known


class _Linearised(NamedTuple):
    """‖r − Jδ‖² = ‖target − factor·δ‖² + a constant."""

    factor: Floats
    target: Floats
    sse: float


_Linearise = Callable[[Floats], _Linearised | None]


class _Directions(NamedTuple):
    """The singular value decomposition of J, in the parameters that are free to move."""

    moving: Mask
    lengths: Floats
    singular: Floats
    axes: Floats  # A column for each singular value, and then those of the blind directions.
    target: Floats

    @property
    def promised(self) -> float:
        return float(self.target @ self.target)

    def step(self, damping: float) -> Floats:
        shares = self.target * self.singular / (self.singular**2 + damping)
        return self.axes[:, : len(shares)] @ shares


def polished(
    space: Space, values: Floats, data: Dataset | Points, finish: Finish = EXACT
) -> Minimum | None:
    """The bottom of the valley that `values` is in. None if the curve is undefined at some point.

    Of many points, a few passes end a well-posed fit. A long valley is followed on bins of them.
    """
    if not isinstance(data, Dataset) or len(data) <= BLOCK:
        return _stepped(space, values, data, finish)
    if len(space.structure.free) <= _CHEAP:
        direct = _stepped(space, values, data, _DIRECT)
        if direct is None or direct.settled:
            return direct
        values, before = direct.values, direct.sse
    else:
        before = sum(sse_of(space, values, points) for points in data.blocks())
    onward = settled(space, values[None], binned(data)[0]).values[0]
    found = _stepped(space, onward, data, _AFTER_BINS)
    if found and found.sse <= before:
        return found
    return _stepped(space, values, data, _LARGE)  # The curve is too fine for the bins.


def _stepped(
    space: Space, values: Floats, data: Dataset | Points, finish: Finish
) -> Minimum | None:
    """Gauss–Newton steps.

    Near the minimum the SSE cannot show a gain, so a step also counts if the next is shorter.
    """
    free, idle, ends = space.structure.free, 0, None
    if isinstance(data, Dataset) and len(data) > BLOCK:
        count, whole, ends = len(data), Samples.of(data).points, np.array(data.x_span)
        linearise = _in_blocks(space, data)
    else:
        whole = data.points if isinstance(data, Dataset) else data
        count, linearise = len(whole.x), _at_once(space, whole)
    floor = rounding_level(whole) * count / len(whole.x)
    now = linearise(values)
    if now is None:
        return None
    directions, damping = _directions(space, values, now), 0.0
    for number in range(finish.steps):
        report(0.0)
        if idle > finish.patience or (
            number > 2 and directions.promised < finish.least_gain * now.sse
        ):
            break
        trial = values.copy()
        trial[free] += directions.step(damping)
        # Fitted to bins, a spare peak can grow huge between them. Its height is mended first.
        beyond_chance = 30 * now.sse / len(whole.x) + floor
        if not idle and directions.promised > beyond_chance:
            structure = space.structure
            shapes = {structure.names[k]: values[k] for k in structure.nonlinear}
            heights = _directions(space.holding(shapes), values, now)
            if heights.promised > beyond_chance:
                trial[free] = values[free] + heights.step(0.0)
        trial = space.clipped(trial)
        if directions.promised <= finish.length * now.sse / count:
            # A far smaller step is left out, so that a refit from the answer gives it again.
            trusted = not damping and directions.singular.min(initial=1.0) > 1e-4
            trusted &= ends is not None and np.isfinite(space.structure.curve(trial, ends)).all()
            if trusted and directions.promised > 1e-8 * now.sse / count:
                values, now = trial, now._replace(sse=now.sse - directions.promised)
            break
        new, idle = linearise(trial), idle + 1
        noise = 0.1 * np.sqrt(floor * now.sse) + 1e-3 * floor
        slack = noise + 1e-10 * now.sse  # A formula may cancel within itself.
        if new is not None and new.sse <= now.sse + slack:
            onward = _directions(space, trial, new)
            if new.sse < now.sse - noise or onward.promised < directions.promised:
                if now.sse - new.sse > min(now.sse / count, directions.promised / 4):
                    idle = 0
                values, now, directions, damping = trial, new, onward, damping / 10
                continue
        if directions.promised <= noise or damping > 100:
            break
        damping = max(10 * damping, float(directions.singular[-1]) ** 2)
    if now.sse <= floor:  # An amplitude that is only rounding must not seem to fix its term.
        dust = np.abs(values[free]) * directions.lengths < np.sqrt(floor) / 10
        zeroed = values.copy()
        zeroed[[k for k in np.compress(dust, free) if k in space.structure.linear]] = 0.0
        if dust.any() and space.holds(zeroed) and (new := linearise(zeroed)) and new.sse <= floor:
            values, now, directions = zeroed, new, _directions(space, zeroed, new)
    rank = len(directions.singular)
    enough = finish.length if finish is _DIRECT else 1e-2
    at_rest = directions.promised <= enough * now.sse / count + floor
    root, blind = directions.axes[:, :rank] / directions.singular, directions.axes[:, rank:]
    return Minimum(
        space, values, now.sse, ~directions.moving, root, blind, directions.lengths, at_rest
    )


def _directions(space: Space, values: Floats, now: _Linearised) -> _Directions:
    free, pull = space.structure.free, now.target @ now.factor
    lower, upper = values[free] <= space.lower[free], values[free] >= space.upper[free]
    moving = ~((lower & (pull <= 0)) | (upper & (pull >= 0)))
    lengths = np.linalg.norm(now.factor, axis=0)
    lengths[lengths < _SHORTEST] = 1.0
    left, singular, right = np.linalg.svd((now.factor / lengths)[:, moving])
    rank = np.count_nonzero(singular > _DEPENDENT)
    axes = np.zeros((len(free), len(right)))
    axes[moving] = right.T / lengths[moving, None]
    return _Directions(moving, lengths, singular[:rank], axes, now.target @ left[:, :rank])


def _slopes_and_residuals(space: Space, values: Floats, points: Points) -> Floats:
    rows = space.structure.slopes(values, points.x)
    np.subtract(points.t, rows[-1], out=rows[-1])
    return weighted(rows, points)


def _at_once(space: Space, points: Points) -> _Linearise:
    def linearise(values: Floats) -> _Linearised | None:
        rows = _slopes_and_residuals(space, values, points)
        squares = np.vecdot(rows, rows)
        if not np.isfinite(squares).all():
            return None
        triangle = np.asarray(np.linalg.qr(rows.T, mode="r"))[: len(rows) - 1]
        return _Linearised(triangle[:, :-1], triangle[:, -1], float(squares[-1]))

    return linearise


def _in_blocks(space: Space, data: Dataset) -> _Linearise:
    """Sums of products are quicker than QR, and as exact once J is nearly orthonormal."""
    sample, size = Samples.of(data).fine(space.structure.periodic), len(space.structure.free)
    spikes = np.zeros(size)  # The lengths of columns that lie between the points of the sample.

    def linearise(values: Floats, again: bool = False) -> _Linearised | None:
        slopes = _slopes_and_residuals(space, values, sample)[:-1]
        lengths = np.fmax(np.linalg.norm(slopes, axis=1), spikes)
        lengths[~((lengths > _SHORTEST) & (lengths < np.inf))] = 1.0
        slopes = np.nan_to_num(slopes / lengths[:, None])
        cosines = slopes @ slopes.T
        np.fill_diagonal(cosines, 1.0)
        squares, axes = np.linalg.eigh(cosines)
        mixed = squares.min(initial=1.0) < 1e-5
        singular = np.sqrt(np.maximum(squares, 1e-14))
        whitening = axes.T / singular[:, None] / lengths
        products, own = np.zeros((size + 1, size + 1)), np.zeros(size)
        for points in data.blocks():
            rows = _slopes_and_residuals(space, values, points)
            if mixed:
                own += np.vecdot(rows[:-1], rows[:-1])
                rows[:-1] = whitening @ rows[:-1]
            products += np.vecdot(rows[:, None], rows) if size < 6 else rows @ rows.T
        own = np.sqrt(own if mixed else products.diagonal()[:-1])
        if not np.isfinite(own.sum() + products[-1, -1]):
            return None
        wrong = (own > _UNFORESEEN * lengths) | (spikes > _UNFORESEEN * own)
        spikes[:] = own * (wrong | (spikes > 0))
        if wrong.any() and not again:  # One column would drown the others, or be drowned.
            return linearise(values, again=True)
        if not np.isfinite(products).all():
            return None
        gram, cross = products[:-1, :-1], products[:-1, -1]
        if not mixed:
            gram, cross = whitening @ gram @ whitening.T, whitening @ cross
        weights, turn = np.linalg.eigh(gram)
        kept = weights > 1e-13 * weights.max(initial=0.0)
        roots, turn = np.sqrt(weights[kept]), turn[:, kept].T
        factor = (roots[:, None] * turn) @ (singular[:, None] * axes.T * lengths)
        return _Linearised(factor, turn @ cross / roots, float(products[-1, -1]))

    return linearise
