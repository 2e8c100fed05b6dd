"""The search for the least SSE: rounds of seeds, of which the best few descend."""

from typing import NamedTuple

import numpy as np

from solver.data.columns import Points
from solver.formula.descent import (
    Candidates,
    descended,
    projected,
    rounding_level,
    settled,
    weighted,
)
from solver.formula.samples import Samples, strongest_frequencies
from solver.formula.seeds import Clues, seeds, variations
from solver.formula.structure import Space
from solver.numerics.arrays import Floats

_SAME = 1e-5  # Two minima whose SSE differ by less than this share are taken as one.


class Effort(NamedTuple):
    seeds: int  # In each attempt.
    descents: int  # How many of them descend.
    steps: int
    rounds: int


THOROUGH = Effort(seeds=192, descents=14, steps=18, rounds=6)
QUICK = Effort(seeds=96, descents=6, steps=14, rounds=1)


def search(
    space: Space, samples: Samples, known: dict[str, float], effort: Effort = THOROUGH
) -> Candidates:
    """The best minimum found, as one candidate, or none if the formula was undefined at every seed.

    Parameters in `known` start from those values. The SSE is that of a sample.
    """
    structure = space.structure
    found = _Search(space, samples, known, effort).run()
    distinct = found.at(np.diff(found.sse, prepend=-np.inf) > _SAME * found.sse)
    if effort is not THOROUGH or not len(found.sse):
        return _slowest(space, found, samples.points)
    close = distinct.sse <= 2 * distinct.sse[0]
    starts = distinct.values[close][:4]
    starts[0] = _slowest(space, found, samples.points).values[0]
    fine = samples.fine(structure.periodic)
    last = settled(space, starts, fine).ranked()
    if structure.has_corners and len(last.sse):
        # A corner has a minimum of its own between any two neighbouring points.
        near = variations(space, last.values[0], fine.x, effort.seeds, np.random.default_rng(0))
        near = projected(space, near, fine).ranked().values[: effort.descents]
        last = last.joined(settled(space, near, fine)).ranked()
    return _slowest(space, last, samples.points)


class _Search:
    def __init__(
        self, space: Space, samples: Samples, known: dict[str, float], effort: Effort
    ) -> None:
        self.space, self.samples, self.known, self.effort = space, samples, known, effort
        self.structure = structure = space.structure
        self.points = samples.coarse(structure.periodic, len(structure.free))
        self.random = np.random.default_rng(0)  # The same data always gives the same fit.
        self.found = Candidates(np.empty((0, len(structure.names))), np.empty(0))
        self.floor = 1e4 * rounding_level(self.points)

    def run(self) -> Candidates:
        sought = self.structure.named(self.structure.nonlinear) - self.known.keys()
        if not sought:
            self.attempt(self.known, 1, 1)
            return self.found
        count, descents = self.effort.seeds, self.effort.descents
        if len(sought) == 1 and not self.structure.periodic:
            count, descents = count // 3, descents // 2
        features = [each & sought for each in self.structure.features if each & sought]
        thorough, idle = self.effort is THOROUGH, 0
        share = 2 if len(features) < 4 else 3
        if len(features) > 2 and not self.known:
            self.build_up(features, count // 2, descents // 3)
        for number in range(self.effort.rounds + thorough * len(features)):
            before = self.least
            if len(features) < 4 or number % 3 == 2 or not len(self.found.sse):
                self.attempt(self.known, count, descents)
            for feature in features if len(self.found.sse) and len(features) > 1 else []:
                if idle and len(features) > 2:  # One feature may be doing the work of two.
                    feature |= features[self.random.integers(len(features))]
                self.attempt(self.best_but(feature), count // 2, descents // share)
            patience = self.patience(bool(features)) if thorough else 0
            if patience and len(self.found.sse) and not self.known:
                self.vary(count // 2, descents // 2)
            idle = idle + 1 if self.least > 0.99 * before else 0
            if self.least <= self.floor or idle >= patience:
                break
        return self.found

    def build_up(self, features: list[frozenset[str]], count: int, descents: int) -> None:
        """Switch the features on one by one, each where the curve so far misses most.

        Their amplitudes are first all positive, then all negative: left free, dips between the
        peaks, under a high baseline, are a minimum that is hard to leave.
        """
        space, amplitudes = self.space, [self.structure.amplitudes(each) for each in features]
        if len(set(amplitudes) - {frozenset()}) < len(features):
            return
        numbers = [self.structure.names.index(name) for each in amplitudes for name in each]
        sides = [space]
        if not space.is_bounded(numbers) and not self.structure.periodic:
            sides = [Space(self.structure, space.lower.copy(), space.upper.copy()) for _ in "+-"]
            sides[0].lower[numbers] = sides[1].upper[numbers] = 0.0
        none, built = self.found, []
        for side in sides:
            self.found = none
            for number, feature in enumerate(features):
                later = amplitudes[number + 1 :]
                self.space = side.holding({name: 0.0 for each in later for name in each})
                self.attempt(self.best_but(feature) if len(self.found.sse) else {}, count, descents)
            built.append(self.found)
        self.space, self.found = space, none.joined(*built).ranked()

    def best_but(self, feature: frozenset[str]) -> dict[str, float]:
        best = zip(self.structure.names, self.found.values[0].tolist(), strict=True)
        return {name: value for name, value in best if name not in feature}

    @property
    def least(self) -> float:
        return float(self.found.sse[0]) if len(self.found.sse) else np.inf

    def patience(self, several_features: bool) -> int:
        """How many rounds without a gain end the search. More, while the fit looks doubtful."""
        if not len(self.found.sse):
            return 1
        residuals = weighted(self.residuals(self.points), self.points)
        correlation = residuals[1:] @ residuals[:-1] / self.least
        like_noise = correlation < 1.0 / np.sqrt(len(residuals))
        confirmed = np.count_nonzero(self.found.sse <= self.least * (1 + 10 * _SAME)) >= 3
        hard = several_features or self.structure.periodic
        return int(hard) + (0 if like_noise else 2) + (0 if confirmed else 1)

    def residuals(self, points: Points) -> Floats:
        if not len(self.found.sse):
            return points.t
        return points.t - self.structure.curve(self.found.values[0], points.x)

    def attempt(self, known: dict[str, float], count: int, descents: int) -> None:
        clues = Clues(self.points, self.residuals(self.points), self.frequencies())
        self.descend(seeds(self.space, clues, count, known, self.random), descents)

    def vary(self, count: int, descents: int) -> None:
        best = self.found.values[0]
        self.descend(variations(self.space, best, self.points.x, count, self.random), descents)

    def descend(self, rows: Floats, descents: int) -> None:
        space, points = self.space, self.points
        tried = projected(space, rows, points).ranked()
        if self.effort is THOROUGH and space.inner and len(tried.sse):
            rows = projected(space.inner, tried.values, points).values
            tried = projected(space, rows, points).ranked()
        if len(tried.sse) > descents:
            # The best seeds often share one valley, so half come from further down the ranking.
            best = descents // 2
            others = np.geomspace(best + 1, max(len(tried.sse) / 2, descents), descents - best) - 1
            tried = tried.at(np.append(np.arange(best), np.rint(others).astype(np.int64)))
        if len(tried.sse):
            starts = np.concatenate(
                [tried.values, self.found.values[:1]]
            )  # It may not be done yet.
            reached = descended(space, starts, points, self.effort.steps, _SAME / 10)
            self.found = reached.joined(self.found.at(slice(1, None))).ranked()

    def frequencies(self) -> Floats:
        if not self.structure.periodic:
            return np.empty(0)
        points = self.samples.points
        of_data = self.samples.frequencies
        if not len(self.found.sse) or not len(of_data):
            return of_data
        missed = strongest_frequencies(points.x, np.nan_to_num(self.residuals(points)))
        return np.concatenate([missed[:2], of_data[:2], missed[2:], of_data[2:]])


def _slowest(space: Space, ranked: Candidates, points: Points) -> Candidates:
    """The best candidate. On evenly spaced x, frequencies tie with their aliases: take the lowest."""
    if not space.structure.periodic or not len(ranked.sse):
        return ranked.at(slice(1))
    tied = ranked.at(ranked.sse <= ranked.sse[0] * (1 + 10 * _SAME) + 1e6 * rounding_level(points))
    x = np.linspace(points.x[0], points.x[-1], 101)[:-1]
    nudged = x + 1e-3 * (points.x[-1] - points.x[0]) / len(points.x)
    curve = space.structure.curve
    steepness = np.nansum(np.abs(curve(tied.values, nudged) - curve(tied.values, x)), axis=1)
    return tied.at(np.flatnonzero(steepness <= 1.05 * steepness.min())[:1])
