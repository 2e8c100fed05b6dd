"""Errors and evidence against M (PRML figures 1.5 and 3.14), and the M that they recommend."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import or_

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.linear.basis import MAX_DEGREE, Basis
from solver.linear.fit import log_evidence
from solver.linear.selection.condensed import condenses, with_binned_sums
from solver.linear.selection.expected import judged
from solver.linear.selection.folds import uses_folds
from solver.linear.selection.scores import nested_weights, test_rms, training_rms
from solver.linear.selection.trials import determined, reachable, trials
from solver.methods import LeastSquares, Method, WithPrior
from solver.numerics.arrays import Floats
from solver.numerics.precision import precision
from solver.progress import steps

Retune = Callable[[Dataset, Basis], Method]
"""Gives each degree its own λ, α or β."""
_Scores = dict[int, tuple[float, ...]]  # For each degree: training, test and evidence.
_HEADROOM = 5  # Degrees that are tried beyond a peak of the evidence.
_FALL = 0.5  # How far ln evidence must lie below the peak by then.


@dataclass(frozen=True)
class DegreeSweep:
    """RMS errors and ln evidence for each degree; NaN where undefined or not asked for."""

    degrees: list[int]
    training: Floats
    expected: Floats  # Between the points. It decides, unless there is a prior.
    test: Floats
    evidence: Floats
    recommended: int | None


def best_degree(
    data: Dataset, basis: Basis, method: Method, most: int, retune: Retune | None
) -> int | None:
    """What `sweep_degrees` recommends, without the scores that play no part in it."""
    if isinstance(method, WithPrior):
        return _most_evident(_past_the_peak(data, basis, method, most, retune))
    return _expected(data, basis, method, most, retune)[1]


def sweep_degrees(
    data: Dataset,
    basis: Basis,
    method: Method,
    *,
    test: Points | None = None,
    most: int = MAX_DEGREE,
    retune: Retune | None = None,
) -> DegreeSweep:
    """Score every degree up to `most` that the points determine.

    With a prior the greatest evidence is recommended; else the simplest degree whose expected
    error between the points is near the least.
    """
    scores = reduce(or_, _scores(data, basis, method, most, retune, test), _Scores())
    expected, choice = _expected(data, basis, method, most, retune)
    training, tested, evidence = np.array(list(scores.values())).reshape(-1, 3).T
    return DegreeSweep(
        list(scores),
        training,
        np.array([expected.get(degree, np.nan) for degree in scores]),
        tested,
        evidence,
        _most_evident(scores) if isinstance(method, WithPrior) else choice,
    )


def _candidates(data: Dataset, basis: Basis, most: int) -> list[int]:
    return [degree for degree in basis.degrees if degree <= most] if len(data) else []


def _expected(
    data: Dataset, basis: Basis, method: Method, most: int, retune: Retune | None
) -> tuple[dict[int, float], int | None]:
    """A penalty that is yet to be chosen plays no part: M is judged without one."""
    if not (degrees := _candidates(data, basis, most)):
        return {}, None
    judge = LeastSquares() if retune or not method.penalty else method
    return data.memo(
        ("expected", basis.with_degree(0), judge, most),
        lambda: judged(data, basis, trials(data, basis, judge, degrees)),
    )


def _most_evident(scores: _Scores) -> int | None:
    evidence = np.array([each[-1] for each in scores.values()])
    if not np.isfinite(evidence).any():
        return None
    return list(scores)[int(np.argmax(evidence >= np.nanmax(evidence) - 1e-4))]


def _past_the_peak(
    data: Dataset, basis: Basis, method: Method, most: int, retune: Retune | None
) -> _Scores:
    """Tuning each power is costly, so stop well past both the peak and the M of least squares."""
    scores: _Scores = {}
    for more in _scores(data, basis, method, most, retune, None):
        scores |= more
        peak = _most_evident(scores)
        if retune and basis.powers and peak is not None and max(scores) >= peak + _HEADROOM:
            needed = _expected(data, basis, method, most, retune)[1] or 0
            fallen = scores[peak][-1] - max(scores[each][-1] for each in list(scores)[-2:])
            if max(scores) >= needed + _HEADROOM and fallen > _FALL:
                break
    return scores


def _scores(
    data: Dataset,
    basis: Basis,
    method: Method,
    most: int,
    retune: Retune | None,
    test: Points | None,
) -> Iterator[_Scores]:
    if not (degrees := _candidates(data, basis, most)):
        return
    if retune and uses_folds(data) and not isinstance(method, WithPrior):
        # Folds for every M would take seconds, and the best λ hardly changes so many points' errors.
        method, retune = LeastSquares(), None
    if basis.nested:
        degrees = reachable(data, basis, LeastSquares() if retune else method, degrees)
    elif condenses(data, basis):
        data = with_binned_sums(data, [basis.with_degree(degree) for degree in degrees])
    for part in steps([degrees] if basis.nested and not retune else [[each] for each in degrees]):
        chosen = retune(data, basis.with_degree(part[0])) if retune else method
        yield _nested_scores(data, basis, chosen, part, test)


def _nested_scores(
    data: Dataset, basis: Basis, method: Method, degrees: list[int], test: Points | None
) -> _Scores:
    """One factor of the largest model holds those of all the smaller ones."""
    if not (found := determined(data, basis, method, degrees)):
        return {}
    problem, sizes = found
    evidence = [np.nan] * len(sizes)
    if len(sizes) == 1 and not isinstance(method, WithPrior):  # A solve costs less than a factor.
        solution = problem.solution_at(problem.first_bits)
        system, bits, weights = solution.system, solution.bits, solution.weights.mid()
    else:
        factor = problem.factor(problem.first_bits)
        system, bits = problem.summary.system(factor.bits), factor.bits
        weights = nested_weights(factor, system, sizes)
    if isinstance(method, WithPrior):
        with precision(bits):
            projections = (factor.whitening.transpose() * system.cross).entries()
            explained = list(accumulate(z * z for z in projections))
            energies = [(system.squares - explained[size - 1]) / 2 for size in sizes]
        evidence = [
            log_evidence(problem, method, energy, factor.pivots[:size])
            for energy, size in zip(energies, sizes, strict=True)
        ]
    errors = training_rms(system, weights, bits), test_rms(problem.basis, weights, bits, test)
    return dict(zip(degrees, zip(*errors, evidence, strict=True), strict=False))
