"""Tell residuals that are noise from those that follow a pattern or hold outliers.

The residuals are first cleared of all that the model could have fitted. Under normal noise the
share of their squares that any fixed direction takes then has a known distribution, however few or
uneven the points are. A pattern is a smooth direction that takes too much, and an outlier is a
single point that does.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.distributions import log_chance
from solver.numerics.arrays import Floats, Mask, Rows, run_starts
from solver.numerics.cache import lazy

MOST_OUTLIERS = 100
# The chances that sound residuals fail each check. With all others, they add up to about 1 in 20.
PATTERN_ALARMS = 0.02
OUTLIER_ALARMS = 0.025
_MASKED_ALARMS = 0.002  # For outliers that show only once several are left out together.

_GROUPS = 96  # Neighbouring points are averaged into this many groups, at most.
_SIZES = (1, 2, 4, 8, 16)  # How many smooth directions are tried together.
_MOST_MASKING = 5  # The search ends after this many points in a row within three sds.
_RUN = 4  # This many outliers side by side are a feature of the data.
_OUTWEIGHING = 0.75  # Of the squares of all other residuals.
_LOST = 1e-12  # A smaller share of a sum of squares is lost in subtracting from it.
_PINNED = 1e-8  # With less slack, the curve passes through a point wherever it lies.
NO_ROWS: Rows = np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class Residuals:
    """Of some of the fitted points, in the order of x. Each row is multiplied by its weight."""

    x: Floats
    weights: Floats  # In proportion to 1/σ.
    values: Floats
    functions: Floats  # Rows z/σ, whose products are the hat matrix.
    step: float  # The resolution of t, in the units of `values` where the weight is 1.
    count: int  # Of all the fitted points.

    def at(self, kept: Mask) -> "Residuals":
        rows = self.x[kept], self.weights[kept], self.values[kept], self.functions[kept]
        return Residuals(*rows, self.step, self.count)

    @lazy
    def model(self) -> Floats:
        """Orthonormal columns for the directions that the fit follows, not those a penalty holds."""
        shares, axes = np.linalg.eigh(self.functions.T @ self.functions)
        followed = shares > 0.1 * len(self.x) / self.count
        model: Floats = self.functions @ (axes[:, followed] / np.sqrt(shares[followed]))
        return model

    @lazy
    def cleared(self) -> Floats:
        return self.values - self.model @ (self.values @ self.model)

    @lazy
    def slack(self) -> Floats:
        """1 − leverage."""
        slack: Floats = 1 - np.einsum("ij,ij->i", self.model, self.model)
        return slack

    @lazy
    def squares(self) -> float:
        return float(self.cleared @ self.cleared)

    @property
    def freedom(self) -> int:
        return len(self.x) - int(self.model.shape[1])

    @lazy
    def rounding(self) -> float:
        """The sum of squares that rounding t to its resolution may leave: step²/12 on average."""
        return self.step**2 / 8 * float(self.weights @ self.weights)


@dataclass(frozen=True, eq=False)
class _Split:
    """The residuals, with some points left out as outliers."""

    full: Residuals
    outliers: Rows

    @lazy
    def kept(self) -> Mask:
        kept = np.ones(len(self.full.x), bool)
        kept[self.outliers] = False
        return kept

    @lazy
    def rest(self) -> Residuals:
        return self.full.at(self.kept) if len(self.outliers) else self.full

    @lazy
    def covariance(self) -> Floats:
        """That of `misses`, over the noise variance."""
        return _deletion(self.full.model[self.outliers])

    @lazy
    def misses(self) -> Floats:
        """How far each outlier lies from the fit to the rest."""
        return self.covariance @ self.full.cleared[self.outliers]

    @lazy
    def gains(self) -> Floats:
        """How much each outlier would add to the rest's sum of squares."""
        return self.misses**2 / np.maximum(self.covariance.diagonal(), 1.0)

    def chance(self, gain: float, count: int) -> float:
        """ln of the chance that some `count` points of noise would add as much."""
        ways = sum(math.log((self.full.count - k) / (k + 1)) for k in range(count))
        squares = max(self.rest.squares, _LOST * self.full.squares)
        return ways + log_chance(gain, squares, count, self.rest.freedom)


def _deletion(functions: Floats) -> Floats:
    """(I − H)⁻¹ for some points: it turns their residuals into those under the fit without them."""
    slack = np.eye(len(functions)) - functions @ functions.T
    return np.asarray(np.linalg.pinv(slack, hermitian=True), np.float64)


class Verdict(NamedTuple):
    pattern: bool = False
    outliers: Rows = NO_ROWS  # Positions among the residuals.
    more: bool = False  # Whether the search for outliers stopped at its limit.


def plain_pattern(residuals: Residuals) -> bool:
    """A quick test of a sample, strict enough that `judge` seldom takes its finding back."""
    return _pattern_chance(residuals) < math.log(PATTERN_ALARMS / 20)


def judge(residuals: Residuals) -> Verdict:
    """A pattern, or outliers, or neither. The points far from the curve must be among these."""
    split = _Split(residuals, outliers_of(residuals))
    more, bar = len(split.outliers) == MOST_OUTLIERS, math.log(PATTERN_ALARMS)
    if len(split.outliers) > 1:  # A good point beside an outlier may have been left out first.
        guilty = split.gains * split.rest.freedom > 6 * split.rest.squares
        split = split if guilty.all() else _Split(residuals, split.outliers[guilty])
    if not more and _held_off(split):
        return Verdict(pattern=True)
    smooth = _pattern_chance(split.rest)
    if not len(split.outliers):
        return Verdict(pattern=smooth < bar)
    named, isolated = ~_ordinary_nearby(split), _isolated(split)
    if smooth < bar:
        # Stray points that outweigh the pattern are the greater fault, and are named first.
        named &= isolated
        gain, count = float(split.gains[named].sum()), int(named.sum())
        pattern = not count or (
            gain < _OUTWEIGHING * split.rest.squares and split.chance(gain, count) > smooth
        )
    elif split.gains[isolated].sum() > split.gains[~isolated].sum():
        pattern = False
    else:
        # Leaving out the points that a wrong model misses most can hide its pattern.
        stray = split.chance(residuals.squares - split.rest.squares, len(split.outliers))
        pattern = (
            _pattern_chance(residuals) < min(bar, stray)
            or _side_by_side(split)
            or _bends_away(split)
        )
    return Verdict(pattern=True) if pattern else Verdict(False, split.outliers[named], more)


def outliers_of(residuals: Residuals) -> Rows:
    """The positions of the points that the fit to the others misses by more than chance would.

    The point with the largest studentised residual is left out, again and again (Rosner's
    generalised ESD test), since one outlier can hide another.
    """
    freedom, total = residuals.freedom, residuals.squares
    if freedom < 3 or not total > 0:
        return NO_ROWS
    slack = residuals.slack
    sizes = residuals.cleared**2 / np.maximum(slack, _PINNED)
    suspects = np.argsort(-sizes, kind="stable")[: MOST_OUTLIERS + 28]
    values, model, slack = residuals.cleared[suspects], residuals.model[suspects], slack[suspects]
    steps = 1.01 * residuals.step * residuals.weights[suspects]
    most = min(MOST_OUTLIERS, max(1, (freedom - 1) // 3))
    pulls = np.zeros((most, len(suspects)))  # How leaving out each point moves the others.
    left, taken, tests = total, list[int](), list[tuple[float, float]]()
    floor, ordinary = residuals.rounding * 2 / 3 / len(residuals.x), 0
    for k in range(most):
        # A point within one step of the others' curve may only have been rounded the other way.
        eligible = (slack > _PINNED) & (np.abs(values) > slack * steps)
        gains = values * values * eligible / np.maximum(slack, _PINNED)
        worst = int(gains.argmax())
        gain = float(gains[worst])
        ordinary = ordinary + 1 if gain * (freedom - k) < 9 * left else 0
        if gain <= _LOST * total or ordinary > _MOST_MASKING:
            break
        after = max(left - gain, _LOST * total)
        taken.append(worst)
        tests.append((gain, max(after, floor * (freedom - k - 1))))
        column = -(model @ model[worst]) - pulls[:k, worst] @ pulls[:k]
        column[worst] += 1
        pulls[k] = column / math.sqrt(slack[worst])
        values = values - column * (values[worst] / slack[worst])
        slack, left = slack - pulls[k] ** 2, after

    def fails(k: int, alarms: float) -> bool:
        return log_chance(*tests[k], 1, freedom - k - 1) < math.log(alarms / (residuals.count - k))

    found = next((k + 1 for k in reversed(range(len(tests))) if fails(k, _MASKED_ALARMS)), 0)
    while found < len(tests) and fails(found, OUTLIER_ALARMS):
        found += 1
    return np.sort(suspects[taken[:found]])


def _isolated(split: _Split) -> Mask:
    """Which outliers jump away from a neighbour on each side, as no smooth misfit does."""
    full, at = split.full, split.outliers
    sizes = np.pad(np.abs(full.cleared / full.weights), 1, constant_values=np.inf)
    jumps: Mask = np.maximum(sizes[at], sizes[at + 2]) < 0.4 * sizes[at + 1]
    return jumps & (full.slack[at] > 0.5)


def _ordinary_nearby(split: _Split) -> Mask:
    """Which outliers lie where all the points scatter more, and do not stand out there."""
    rest, ordinary = split.rest, np.zeros(len(split.outliers), bool)
    width = min(max(8, len(rest.x) // 6), 200)
    if rest.freedom < 2 * width:
        return ordinary
    sums = np.append(0.0, np.cumsum(rest.cleared**2))
    firsts = np.searchsorted(rest.x, split.full.x[split.outliers]) - width // 2
    firsts = firsts.clip(0, len(rest.x) - width)
    nearby = sums[firsts + width] - sums[firsts]
    for k in np.flatnonzero(nearby / width > 1.3 * rest.squares / rest.freedom):
        near = float(nearby[k])
        wider = log_chance(near, rest.squares - near, width, rest.freedom - width) < math.log(0.02)
        chance = log_chance(float(split.gains[k]), near, 1, width) + math.log(rest.count)
        ordinary[k] = wider and chance > math.log(OUTLIER_ALARMS)
    return ordinary


def _side_by_side(split: _Split) -> bool:
    """Whether most of the outliers lie in runs of neighbours on one side of the curve."""
    outliers, sides = split.outliers, split.misses > 0
    breaks = np.flatnonzero((np.diff(outliers) > 1) | (sides[1:] != sides[:-1])) + 1
    runs = np.diff(breaks, prepend=0, append=len(outliers))
    return bool(2 * runs[runs >= _RUN].sum() > len(outliers))


def _bends_away(split: _Split) -> bool:
    """Whether an outlier at either end of x only goes on where its neighbour was heading."""
    rest, kept, misses = split.rest, split.kept, split.misses
    sd = math.sqrt(rest.squares / max(rest.freedom, 1))
    for end, inner in ((0, 1), (-1, -2)):
        if kept[end] or split.full.x[end] == rest.x[end]:
            continue
        if kept[inner]:
            lean, slack = rest.cleared[end] * np.sign(misses[end]), max(rest.slack[end], _PINNED)
            if lean > max(1.3 * sd * math.sqrt(slack), 0.03 * abs(misses[end]) * slack):
                return True
        elif 0 < misses[inner] * misses[end] < 0.7 * misses[end] ** 2:
            return True
    return False


def _pattern_chance(residuals: Residuals) -> float:
    """ln of the chance that noise looks as smooth, allowing for the number of ways tried."""
    total, freedom = residuals.squares, residuals.freedom
    if freedom < 2 or total <= residuals.rounding:
        return 0.0
    x, weights = residuals.x, residuals.weights
    starts = run_starts(x)
    if len(starts) > _GROUPS:
        starts = starts[np.arange(_GROUPS) * len(starts) // _GROUPS]
    norms = np.sqrt(np.add.reduceat(weights**2, starts))
    means = np.add.reduceat(weights * residuals.cleared, starts) / norms
    model = np.add.reduceat(weights[:, None] * residuals.model, starts) / norms[:, None]
    model = np.linalg.qr(model)[0]
    groups, followed = model.shape
    room = groups - followed
    if room < 1:
        return 0.0
    means -= model @ (means @ model)
    # All that differs between the groups; with replicates, this is the F test for lack of fit.
    tries = [(float(means @ means), room)]
    sizes = [size for size in _SIZES if size < room]
    centres = np.add.reduceat(x / 2 - x[0] / 2, starts) / np.diff(starts, append=len(x))
    orders = np.arange(min(groups, followed + _SIZES[-1]))
    # Polynomials in x, and waves along the points' order, which suit uneven x.
    for angles in (
        np.arccos(np.clip(1 - 2 * centres / (centres[-1] or 1.0), -1, 1)),
        np.pi * (np.arange(groups) + 0.5) / groups,
    ):
        shapes = np.linalg.qr(norms[:, None] * np.cos(angles[:, None] * orders))[0]
        new = shapes[:, np.square(model.T @ shapes).sum(axis=0) < 0.7]
        directions = np.linalg.qr(np.hstack([model, new]))[0][:, followed:]
        gains = np.cumsum((means @ directions) ** 2)
        tries += [(float(gains[size - 1]), size) for size in sizes if size <= len(gains)]
    tries = [(gain, size) for gain, size in tries if size < freedom]
    chances = [
        log_chance(gain, max(total - gain, _LOST * total), size, freedom - size)
        for gain, size in tries
        if gain > max(residuals.rounding, total * size / freedom)
    ]
    if len(x) > 2 * _GROUPS:
        chances.append(_neighbour_chance(residuals))
    # The tries overlap: by simulation, they count for 0.6 of their number.
    return min(chances, default=0.0) + math.log(max(1.0, 0.6 * len(tries)))


def _neighbour_chance(residuals: Residuals) -> float:
    """For ripples too fine for the groups: the correlation of each residual with the next."""
    values, model = residuals.cleared, residuals.model
    products = float(values[1:] @ values[:-1])
    if products <= residuals.rounding:
        return 0.0
    variance, freedom = residuals.squares / residuals.freedom, residuals.freedom
    excess = products + variance * float(np.vdot(model[1:], model[:-1]))
    return log_chance(excess**2 / residuals.squares / variance, freedom, 1, freedom) - math.log(2)


def _held_off(split: _Split) -> bool:
    """Whether the curve misses the points in a way that the model could mend, as under a penalty."""
    residuals, rest = split.full, split.rest
    misses = [rest.values]
    if len(split.outliers):  # Their pull on the curve is not the model's fault.
        far, values = residuals.functions[split.outliers], residuals.values[split.outliers]
        shifts = _deletion(far) @ values
        misses.append(rest.values + rest.functions @ (shifts @ far))
    gain = min(float(np.square(each @ rest.model).sum()) for each in misses)
    size = len(rest.x) - rest.freedom
    if rest.freedom < 2 or gain <= max(rest.rounding, _LOST * residuals.squares):
        return False
    return log_chance(gain, rest.squares, size, rest.freedom) < math.log(PATTERN_ALARMS / 10)
