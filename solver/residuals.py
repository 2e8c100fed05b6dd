"""Tell residuals that are noise from those that follow a pattern or hold outliers.

The residuals are first cleared of all that the model could have fitted. Under normal noise the
share of their squares that any fixed direction takes then has a known distribution, however few or
uneven the points are. A pattern is a smooth direction that takes too much, and an outlier is a
single point that does.
"""

import math
from dataclasses import dataclass

import numpy as np

from solver.arrays import Floats, Mask, Rows
from solver.fitted import run_starts
from solver.memo import lazy

MOST_OUTLIERS = 100
# The chances that sound residuals fail each check. With swings, they add up to about 1 in 20.
PATTERN_ALARMS = 0.02
OUTLIER_ALARMS = 0.025
_MASKED_ALARMS = 0.002  # For outliers that show only once several are left out together.

_GROUPS = 96  # Neighbouring points are averaged into this many groups, at most.
_SIZES = (1, 2, 4, 8, 16)  # How many smooth directions are tried together.
_RUN = 4  # This many outliers side by side are a feature of the data.
_OUTWEIGHING = 0.75  # Of the squares of all other residuals.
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
        return self.functions @ (axes[:, followed] / np.sqrt(shares[followed]))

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


def judge(residuals: Residuals, *, whole: bool) -> tuple[bool, Rows]:
    """Whether there is a pattern and, if not, the positions of the outliers.

    `whole` says that no far point is missing from these, which would have pulled the curve.
    """
    outliers, chance = _outliers(residuals)
    kept = np.ones(len(residuals.x), bool)
    kept[outliers] = False
    rest = residuals.at(kept) if len(outliers) else residuals
    bar = math.log(PATTERN_ALARMS)
    held = whole and len(outliers) < MOST_OUTLIERS and _held_off(residuals, rest, kept)
    pattern = held or _pattern_chance(rest) < bar
    if not len(outliers):
        return pattern, NO_ROWS
    if pattern:
        # Stray points that outweigh the pattern are the greater fault, and are named first.
        outliers = _isolated(residuals, outliers)
        gain = residuals.cleared[outliers] ** 2 @ (1 / residuals.slack[outliers])
        if held or gain < _OUTWEIGHING * rest.squares:
            return True, NO_ROWS
    # Leaving out the points that a wrong model misses most can hide its pattern.
    elif (
        _pattern_chance(residuals) < min(bar, chance)
        or _side_by_side(residuals, outliers)
        or _bends_away(residuals, rest, kept)
    ):
        return True, NO_ROWS
    return False, _beyond_local_noise(residuals, rest, outliers)


def _outliers(residuals: Residuals) -> tuple[Rows, float]:
    """Their positions, and ln of the chance that as many points take as much of the squares.

    The point with the largest studentised residual is left out, again and again (Rosner's
    generalised ESD test), since one outlier can hide another.
    """
    freedom, total = residuals.freedom, residuals.squares
    if freedom < 3 or not total > 0:
        return NO_ROWS, 0.0
    slack = residuals.slack
    sizes = residuals.cleared**2 / np.maximum(slack, 1e-8)
    suspects = np.argsort(-sizes, kind="stable")[: MOST_OUTLIERS + 28]
    values, model, slack = residuals.cleared[suspects], residuals.model[suspects], slack[suspects]
    steps = residuals.step * residuals.weights[suspects]
    most = min(MOST_OUTLIERS, max(1, (freedom - 1) // 3))
    pulls = np.zeros((most, len(suspects)))  # How leaving out each point moves the others.
    left, taken, found, chance = total, list[int](), 0, 0.0
    for k in range(most):
        # A point within one step of the others' curve may only have been rounded the other way.
        eligible = (slack > 1e-8) & (np.abs(values) > slack * steps * 1.01)
        gains = np.where(eligible, values**2 / np.maximum(slack, 1e-8), 0.0)
        worst = int(gains.argmax())
        gain = float(gains[worst])
        if gain <= 1e-12 * total or (gain * (freedom - k) < 9 * left and k >= found + 3):
            break
        after = max(left - gain, 1e-12 * total)  # Less would be lost in the subtraction.
        noise = max(after, residuals.rounding * 2 / 3 * (freedom - k - 1) / len(residuals.x))
        alone = log_chance(gain, noise, 1, freedom - k - 1) + math.log(residuals.count - k)
        if alone < math.log(OUTLIER_ALARMS if found == k else _MASKED_ALARMS):
            found = k + 1
            ways = sum(math.log((residuals.count - j) / (j + 1)) for j in range(found))
            chance = ways + log_chance(total - after, after, found, freedom - found)
        taken.append(worst)
        column = -(model @ model[worst]) - pulls[:k, worst] @ pulls[:k]
        column[worst] += 1
        pulls[k] = column / math.sqrt(slack[worst])
        values = values - column * (values[worst] / slack[worst])
        slack, left = slack - pulls[k] ** 2, after
    return np.sort(suspects[taken[:found]]), chance


def _isolated(residuals: Residuals, outliers: Rows) -> Rows:
    """Those that jump away from a neighbour on each side, as no smooth misfit does."""
    inner = outliers[(outliers > 0) & (outliers < len(residuals.x) - 1)]
    misses = residuals.cleared / residuals.weights
    before, here, after = misses[inner - 1], misses[inner], misses[inner + 1]
    alone = np.maximum(np.abs(before), np.abs(after)) < 0.4 * np.abs(here)
    found: Rows = inner[alone & (residuals.slack[inner] > 0.5)]
    return found


def _beyond_local_noise(residuals: Residuals, rest: Residuals, outliers: Rows) -> Rows:
    """Without those that lie where all the points scatter more, and are ordinary there."""
    width = min(max(8, len(rest.x) // 6), 200)
    if rest.freedom < 2 * width:
        return outliers
    sums = np.append(0.0, np.cumsum(rest.cleared**2))
    firsts = np.searchsorted(rest.x, residuals.x[outliers]) - width // 2
    firsts = firsts.clip(0, len(rest.x) - width)
    nearby = sums[firsts + width] - sums[firsts]
    ordinary = np.zeros(len(outliers), bool)
    for k in np.flatnonzero(nearby / width > 1.3 * rest.squares / rest.freedom):
        near, own = float(nearby[k]), float(residuals.cleared[outliers[k]] ** 2)
        wider = log_chance(near, rest.squares - near, width, rest.freedom - width) < math.log(0.02)
        chance = log_chance(own, near, 1, width) + math.log(residuals.count)
        ordinary[k] = wider and chance > math.log(OUTLIER_ALARMS)
    return outliers[~ordinary]


def _side_by_side(residuals: Residuals, outliers: Rows) -> bool:
    """Whether most of the outliers lie in runs of neighbours on one side of the curve."""
    sides = residuals.cleared[outliers] > 0
    breaks = np.flatnonzero((np.diff(outliers) > 1) | (sides[1:] != sides[:-1])) + 1
    runs = np.diff(breaks, prepend=0, append=len(outliers))
    return bool(2 * runs[runs >= _RUN].sum() > len(outliers))


def _bends_away(residuals: Residuals, rest: Residuals, kept: Mask) -> bool:
    """Whether an outlier at either end of x only goes on where its neighbour was heading."""
    sd = math.sqrt(rest.squares / max(rest.freedom, 1))
    for end, inwards in ((0, 1), (-1, -1)):
        if kept[end] or residuals.x[end] == rest.x[end]:
            continue
        if not kept[end + inwards]:
            return True
        miss = residuals.cleared[end] / max(residuals.slack[end], 1e-8)
        lean, slack = rest.cleared[end] * np.sign(miss), max(rest.slack[end], 1e-8)
        if lean > max(1.3 * sd * math.sqrt(slack), 0.03 * abs(miss) * slack):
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
        log_chance(gain, max(total - gain, 1e-12 * total), size, freedom - size)
        for gain, size in tries
        if gain > residuals.rounding
    ]
    if len(x) > 2 * _GROUPS:
        chances.append(_neighbour_chance(residuals))
    # The tries overlap, so that by simulation they count for about half their number.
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


def _held_off(residuals: Residuals, rest: Residuals, kept: Mask) -> bool:
    """Whether the curve misses the points in a way that the model could mend, as under a penalty."""
    misses = [rest.values]
    if not kept.all():  # The outliers' pull on the curve is not the model's fault.
        far = residuals.functions[~kept]
        shifts = np.linalg.lstsq(np.eye(len(far)) - far @ far.T, residuals.values[~kept])[0]
        misses.append(rest.values + rest.functions @ (shifts @ far))
    gain = min(float(np.square(each @ rest.model).sum()) for each in misses)
    size = len(rest.x) - rest.freedom
    if rest.freedom < 2 or gain <= max(rest.rounding, 1e-12 * residuals.squares):
        return False
    return log_chance(gain, rest.squares, size, rest.freedom) < math.log(PATTERN_ALARMS / 10)


def log_chance(gain: float, rest: float, size: int, freedom: int) -> float:
    """ln P(F > (gain/size) / (rest/freedom)), for F on `size` and `freedom` degrees of freedom.

    It is the incomplete beta function, by its continued fraction (DLMF 8.17.22). flint's needs
    hundreds of bits at this many degrees of freedom, which is too slow for a drag.
    """
    if gain <= 0 or rest <= 0:
        return 0.0 if gain <= 0 else -math.inf
    a, b, x, y = freedom / 2, size / 2, rest / (gain + rest), gain / (gain + rest)
    mirrored = x > (a + 1) / (a + b + 2)
    if mirrored:
        a, b, x, y = b, a, y, x
    fraction, upper, lower = 1.0, 1.0, 0.0
    for n in range(1, 400):
        m = n // 2
        term = x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-9:
            break
    beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    tail = a * math.log(x) + b * math.log(y) - beta - math.log(a * fraction)
    return math.log1p(-math.exp(tail)) if mirrored else tail
