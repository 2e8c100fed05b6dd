"""Starting values from the formula's own tree, so that the units of x and y do not matter.

Each start picks two x, `here` and `there`. Going down the tree, every node is given a goal at those
x, which it hands on to its operands until a parameter can meet it. An exponent, for example, should
change by about 1 between them, and x − c should be zero here.
"""

from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.expression import Expression, Operation, X, compute, variables
from solver.formula.structure import PERIODIC, Parts, Space, factors, has_x, summands
from solver.numerics.arrays import Floats

HERE, THERE, FIRST, LAST = range(4)


class Kind(Enum):
    VALUE = auto()  # Equal the amount, here.
    SIZE = auto()  # Be as large as the amount here or there, with either sign.
    CHANGE = auto()  # Differ by the amount between here and there.


class Goal(NamedTuple):
    kind: Kind
    amount: Floats  # One for each start.

    def measure(self, values: Floats) -> Floats:
        if self.kind is Kind.VALUE:
            return values[:, HERE]
        if self.kind is Kind.CHANGE:
            return np.abs(values[:, THERE] - values[:, HERE])
        return np.fmax(np.abs(values[:, THERE]), np.abs(values[:, HERE]))


class Clues(NamedTuple):
    """What the points, sorted by x, suggest: where the curve is wrong, and at which frequencies."""

    points: Points
    residuals: Floats
    frequencies: Floats


def seeds(
    space: Space, clues: Clues, count: int, known: dict[str, float], random: "np.random.Generator"
) -> Floats:
    """`count` rows of values. Parameters in `known` keep theirs, and the linear ones are left at 1."""
    heights = sorted(space.structure.heights - known.keys())
    if not heights:
        return _Seeder(space, clues, count, known, random).run()
    # K in K/(1 + exp(-x/K)) may have the size of y, or the size that its other place asks for.
    first, second = (_Seeder(space, clues, count // 2, known, random) for _ in range(2))
    for name in heights:
        size = np.abs(clues.points.t).max() * first.between(0.1, 2) ** (1 + 2 * first.chance(0.3))
        first.place_parameter(name, Goal(Kind.SIZE, size))
    return np.concatenate([first.run(), second.run()])


def variations(
    space: Space, values: Floats, x: Floats, count: int, random: "np.random.Generator"
) -> Floats:
    """Rows near `values`: some parameters of each are scaled, moved or negated."""
    structure = space.structure
    rows = np.tile(values, (count, 1))
    for k in structure.nonlinear:
        change = random.normal(size=count) * 10 ** random.uniform(-2.5, 0.3, count)
        if structure.names[k] in structure.positions and x[0] <= values[k] <= x[-1]:
            changed = values[k] + change * (x[-1] - x[0]) / 4
        else:
            changed = values[k] * np.exp(change) * np.where(random.random(count) < 0.15, -1, 1)
        rows[:, k] = np.where(random.random(count) < 0.6, changed, values[k])
    return space.clipped(rows)


class _Seeder:
    def __init__(
        self,
        space: Space,
        clues: Clues,
        count: int,
        known: dict[str, float],
        random: "np.random.Generator",
    ) -> None:
        structure = space.structure
        self.space, self.clues, self.count, self.random = space, clues, count, random
        self.linear = structure.named(structure.linear)
        self.open = structure.named(structure.nonlinear) - known.keys()
        defaults = space.clipped(np.ones(len(structure.names)))
        self.values: dict[str, Any] = dict(zip(structure.names, defaults, strict=True))
        self.values |= {name: value for name, value in known.items() if name not in self.linear}
        misfit = np.square(clues.residuals - np.median(clues.residuals))
        interest = 2 * misfit / (misfit.sum() or 1.0) + 1 / len(misfit)
        self.interest = (np.cumsum(interest) - interest / 2) / interest.sum()

    def run(self) -> Floats:
        structure = self.space.structure
        for term, _ in summands(structure.tree):
            if self.is_open(term):
                height = self.pick_places()
                scaled = self.linear.intersection(variables(term))
                self.place(term, None if scaled else Goal(Kind.SIZE, height))
        rows = np.empty((self.count, len(structure.names)))
        for k, name in enumerate(structure.names):
            rows[:, k : k + 1] = self.values[name]
        return rows

    def pick_places(self) -> Floats:
        """Choose here, mostly where the misfit is, and there, at any distance.

        Gives the size of y there, apart from constants such as 273.15.
        """
        x, t, _ = self.clues.points
        ranks = np.linspace(0, 1, len(x))
        spread = (self.random.permutation(self.count) + self.uniform()) / self.count
        here = np.interp(spread, self.interest, ranks)
        wanted = self.between(0.7 / len(x), 4.0)
        upward = np.where(wanted < np.minimum(here, 1 - here), self.chance(0.5), here < 0.5)
        there = np.clip(here + np.where(upward, wanted, -wanted), 0, 1)
        self.unit = np.abs(there - here) / wanted  # Under 1 for features wider than the data.
        places = np.stack([here, there, np.zeros(self.count), np.ones(self.count)], axis=1)
        distinct = x[np.append(True, x[1:] > x[:-1])]
        self.values[X.name] = np.interp(places, np.linspace(0, 1, len(distinct)), distinct)
        terms = summands(self.space.structure.tree)
        constant = sum(sign * compute(term, {}) for term, sign in terms if not variables(term))
        heights: Floats = np.abs(np.interp(there, ranks, t) - constant)
        return heights

    def separate(self, part: Expression) -> None:
        """Each feature of a sum or product, such as each of two dips, gets places of its own."""
        if has_x(part) and self.open.intersection(variables(part)) in self.space.structure.features:
            self.pick_places()

    # Chance

    def uniform(self) -> Floats:
        return self.random.random(self.count)

    def chance(self, probability: float) -> Any:
        return self.uniform() < probability

    def between(self, low: float, high: float) -> Floats:
        """Spread evenly over the decades."""
        return low * (high / low) ** self.uniform()

    # The tree

    def is_open(self, node: Expression) -> bool:
        return not self.open.isdisjoint(variables(node))

    def value(self, node: Expression) -> Floats:
        """A row for each start: here, there, and at the first and last x."""
        values: Floats = compute(node, self.values) + np.zeros((self.count, 4))
        return values

    def place(self, node: Expression, goal: Goal | None, nonzero: bool = False) -> None:
        """Give values to the node's open parameters. With `nonzero` it is a divisor or the like."""
        if not isinstance(node, Operation) or not self.is_open(node):
            return
        if not node.operands:
            self.place_parameter(node.name, goal)
        elif node.name in ("*", "/", "neg"):
            self.place_product(factors(node), goal, nonzero)
        elif node.name in ("+", "-"):
            self.place_sum(summands(node), goal, nonzero)
        elif node.name in ("^", "sqrt"):
            base, exponent = (*node.operands, 0.5)[:2]
            self.place_power(base, exponent, goal)
        elif node.name in ("min", "max"):
            self.place_corner(node, goal)
        else:
            self.place_argument(node.name, node.operands[0], goal)

    def place_parameter(self, name: str, goal: Goal | None) -> None:
        goal = goal or Goal(Kind.SIZE, self.between(0.03, 30))
        values = goal.amount
        if goal.kind is not Kind.VALUE:
            values = np.where(self.chance(0.72), values, -values)
        k = self.space.structure.names.index(name)
        low, high = self.space.lower[k], self.space.upper[k]
        if np.isfinite(low) or np.isfinite(high):
            if np.isfinite(high - low):
                inside = low + (high - low) * self.uniform()
            else:
                inside = low + np.abs(values) if np.isfinite(low) else high - np.abs(values)
            values = np.where((values >= low) & (values <= high), values, inside)
        self.values[name] = values[:, None]
        self.open.remove(name)

    def place_product(self, parts: Parts, goal: Goal | None, nonzero: bool) -> None:
        """One factor, if possible one without x, meets the goal once the others have a shape."""
        ordered = sorted(parts, key=lambda part: (not has_x(part[0]), len(summands(part[0])) == 1))
        while waiting := [part for part in ordered if self.is_open(part[0])]:
            factor, power = waiting[0]
            self.separate(factor)
            share = None
            if goal and len(waiting) == 1:
                rest = np.ones((self.count, 4))
                for other, exponent in parts:
                    if other is not factor:
                        rest *= self.value(other) ** exponent
                share = self.share_of(goal, rest, power, has_x(factor))
            self.place(factor, share, nonzero or power < 0)

    def share_of(self, goal: Goal, rest: Floats, power: int, varies: bool) -> Goal:
        """The goal of one factor, given the product of the others."""
        if goal.kind is Kind.VALUE or not varies:
            kind = Kind.VALUE if goal.kind is Kind.VALUE else Kind.SIZE
            return Goal(kind, (goal.amount / goal.measure(rest)) ** power)
        kind = goal.kind if power > 0 else Kind.SIZE
        return Goal(kind, (goal.amount / np.abs(rest[:, THERE])) ** power)

    def place_sum(self, parts: Parts, goal: Goal | None, nonzero: bool) -> None:
        """Terms with x are sized against those already known; then constants set the zero."""
        if any(self.linear.intersection(variables(term)) for term, _ in parts):
            for term, _ in parts:
                self.place(term, None)
            return
        for term, sign in sorted(parts, key=lambda part: not has_x(part[0])):
            if not self.is_open(term):
                continue
            self.separate(term)
            known = [part for part in parts if not self.is_open(part[0])]
            total = sum((s * self.value(each) for each, s in known), np.zeros((self.count, 4)))
            varies = any(has_x(each) for each, _ in known)
            if varies and not has_x(term):
                self.place(term, Goal(Kind.VALUE, sign * self.offset(total, goal, nonzero)))
            elif goal and goal.kind is Kind.CHANGE:
                part = self.between(0.01, 2) if varies else 1.0
                self.place(term, Goal(Kind.CHANGE, goal.amount * part))
            elif goal and goal.kind is Kind.VALUE and not has_x(term):
                self.place(term, Goal(Kind.VALUE, sign * (goal.amount - total[:, HERE])))
            elif known:
                size = np.abs(total[:, THERE]) * self.between(0.1, 10) * self.unit
                self.place(term, Goal(Kind.SIZE, size))
            else:
                self.place(term, Goal(Kind.SIZE, np.abs(goal.amount) if goal else self.unit))

    def offset(self, total: Floats, goal: Goal | None, nonzero: bool) -> Floats:
        """A constant that puts the sum's zero here or beyond either end, or that rivals the rest."""
        if goal and goal.kind is Kind.VALUE:
            return goal.amount - total[:, HERE]
        least, most = np.fmin.reduce(total, axis=1), np.fmax.reduce(total, axis=1)
        margin = (most - least) * self.between(0.003, 20)
        rival = total[:, THERE] * self.between(0.1, 10)
        options = [-total[:, HERE], margin - least, -margin - most, rival]
        edges = [0.1, 0.4, 0.55] if nonzero else [0.82, 0.89, 0.96]
        chosen: Floats = np.choose(np.searchsorted(edges, self.uniform()), options)
        return chosen

    def place_power(self, base: Expression, exponent: Expression, goal: Goal | None) -> None:
        if has_x(exponent) and has_x(base):
            self.place(base, None, nonzero=True)
            self.place(exponent, Goal(Kind.SIZE, self.between(0.1, 3)))
        elif has_x(exponent):  # This is exp(exponent · log base).
            change = Goal(Kind.CHANGE, self.unit)
            self.place(exponent, change)
            rate = (
                np.where(self.chance(0.5), 1, -1) * self.unit / change.measure(self.value(exponent))
            )
            self.place(base, Goal(Kind.VALUE, np.exp(rate)))
        elif goal and not has_x(base) and not self.is_open(base):  # Such as 10^c.
            wanted = np.log(np.abs(goal.amount)) / np.log(self.value(base)[:, HERE])
            self.place(exponent, Goal(Kind.VALUE, wanted))
        else:
            self.place(exponent, Goal(Kind.SIZE, self.between(0.25, 8)))
            power = self.value(exponent)[:, HERE]
            whole = bool(((power > 0) & (power % 1 == 0)).all())
            size = np.abs(goal.amount) if goal else self.between(0.3, 3)
            kind = Kind.SIZE if has_x(base) else Kind.VALUE
            self.place(base, Goal(kind, size ** (1 / power)), nonzero=not whole)

    def place_corner(self, node: Operation, goal: Goal | None) -> None:
        """The two sides of min or max cross here."""
        first, second = sorted(
            node.operands, key=lambda side: (not has_x(side), self.is_open(side))
        )
        if self.is_open(first) and not self.is_open(second):
            self.place(Operation("-", (first, second)), goal)
        else:
            self.place(first, goal)
            self.place(second, Goal(Kind.VALUE, self.value(first)[:, HERE]))

    def place_argument(self, function: str, argument: Expression, goal: Goal | None) -> None:
        if function in ("abs", "sign"):
            self.place(argument, goal if function == "abs" else None)
        elif function in ("log", "log10") and has_x(argument):
            self.place(argument, Goal(Kind.SIZE, self.between(0.2, 5)), nonzero=True)
        elif function in ("log", "log10"):
            base = np.e if function == "log" else 10.0
            self.place(argument, goal and Goal(Kind.VALUE, base**goal.amount))
        elif function == "exp" and goal and not has_x(argument):
            self.place(argument, Goal(Kind.VALUE, np.log(np.abs(goal.amount))))
        elif function in ("asin", "acos") or not has_x(argument):
            self.place(argument, Goal(Kind.SIZE, self.between(0.05, 1.5)))
        elif function in PERIODIC:
            self.place(argument, Goal(Kind.CHANGE, self.phase_change()))
        else:
            self.place(argument, Goal(Kind.CHANGE, self.unit * self.between(0.5, 3)))

    def phase_change(self) -> Floats:
        x, peaks = self.values[X.name], self.clues.frequencies
        span = x[:, LAST] - x[:, FIRST]
        frequency = self.between(0.5, np.pi * len(self.clues.residuals)) / span
        if len(peaks):
            peak = peaks[(len(peaks) * self.uniform() ** 2).astype(int)]
            peak = peak + self.random.normal(size=self.count) * self.between(0.05, 2) / span
            # The strongest line of sin² or of |sin| is at twice the frequency.
            frequency = np.where(
                self.chance(0.8), peak / np.where(self.chance(0.8), 1, 2), frequency
            )
        change: Floats = frequency * np.abs(x[:, THERE] - x[:, HERE])
        return change
