"""A quick fit at every degree, with only the few digits that it takes to compare them."""

import math
from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from flint import arb

from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.problem import Problem
from solver.linear.selection.condensed import Condensed, condensed, condenses
from solver.linear.selection.expected import Gaps, Trial, judged
from solver.linear.selection.scores import nested_weights, training_rms
from solver.linear.summary import EXACT_LIMIT, summarise
from solver.linear.sums.values import Effort
from solver.methods import Method, Penalised
from solver.numerics.precision import precision, to_floats
from solver.progress import steps

_DEPENDENT = 1e-12  # Float64 cannot tell a function this close to the others from them.
_HEADROOM = 4  # Degrees that must have been tried beyond the one chosen, to stop short of the last.


def trials(data: Dataset, basis: Basis, method: Method, degrees: list[int]) -> list[Trial]:
    """Of those among the rising `degrees` that have no more coefficients than there are distinct x."""
    if not (degrees := _within_count(data, basis, degrees)):
        return []
    few = len(data) <= EXACT_LIMIT
    if few and basis.powers and not method.penalty:
        return list(_by_recurrence(Condensed.whole(data), basis, degrees, Gaps.of(data)))
    if (few and not basis.powers) or condenses(data, basis):
        return list(_by_values(data, basis, method, degrees))
    if basis.nested:
        return _within_reach(data, basis, method, degrees)
    return [t for each in steps(degrees) for t in _by_sums(data, basis, method, [each])]


def _by_recurrence(
    points: Condensed, basis: Basis, degrees: list[int], gaps: Gaps
) -> Iterator[Trial]:
    """Polynomials orthonormal on the points, each from x times the last (Arnoldi)."""
    count, x = len(points.x), np.append(points.x, gaps.x) / 2
    u = x - np.sort(x)[len(x) // 2]
    u /= np.abs(u).max() or 1.0
    function = np.append(points.root, np.ones(len(gaps.x)))
    if not basis.intercept:
        function *= x / (np.abs(x).max() or 1.0)
    functions, residuals, leverage = np.empty((len(degrees), len(x))), points.root * points.t, 0.0
    for k, degree in enumerate(degrees):
        with np.errstate(all="ignore"):
            before = np.linalg.norm(function[:count])
            for _ in range(2):
                function -= (functions[:k, :count] @ function[:count]) @ functions[:k]
            length = np.linalg.norm(function[:count])
            if not length > _DEPENDENT * before:
                return
            functions[k] = function / length
            at_points, between = functions[k, :count], functions[k, count:]
            for _ in range(2):
                residuals -= (at_points @ residuals) * at_points
            leverage += float(between @ between)
            function = u * functions[k]
        yield Trial(degree, points.rms(residuals), k + 1, leverage)


def _by_values(data: Dataset, basis: Basis, method: Method, degrees: list[int]) -> Iterator[Trial]:
    """By QR on the functions' float64 values, with a row below them for each penalised weight."""
    points = Condensed.whole(data) if len(data) <= EXACT_LIMIT else condensed(data)
    gaps, basis = Gaps.of(data), basis.placed(data, False)
    count, x = len(points.x), np.append(points.x, gaps.x)
    spared = isinstance(method, Penalised) and method.free_intercept and basis.intercept
    root_penalty = math.sqrt(method.penalty) * points.sigma
    for part in steps([degrees] if basis.nested else [[each] for each in degrees]):
        largest = basis.with_degree(part[-1])
        values = largest.values(x)[largest.free].T
        size = values.shape[1]
        system = np.zeros((count + size + 1, size + 1))
        system[:count] = np.column_stack([values[:count], points.t]) * points.root[:, None]
        penalised = np.arange(int(spared), size)
        system[count + penalised, penalised] = root_penalty
        upper = np.asarray(np.linalg.qr(system, "r"))
        sizes = np.maximum(np.linalg.norm(upper, axis=0), math.sqrt(len(data)) * 1e-3)
        rank = int(np.argmin(np.append((abs(upper.diagonal()) > _DEPENDENT * sizes)[:-1], False)))
        whitening = np.linalg.inv(upper[:rank, :rank])
        for degree in part:
            own = len(basis.with_degree(degree).free) if basis.nested else size
            if own > rank:
                break
            leading = whitening[:own, :own]
            weights = leading @ upper[:own, -1]
            residuals = system[:count, -1] - system[:count, :own] @ weights
            shrunk = np.square(root_penalty * leading[int(spared) :]).sum()
            leverage = np.square(values[count:, :own] @ leading).sum()
            yield Trial(degree, points.rms(residuals), float(own - shrunk), float(leverage))


def _within_count(data: Dataset, basis: Basis, degrees: list[int]) -> list[int]:
    distinct = Gaps.of(data).count + 1
    return [degree for degree in degrees if len(basis.with_degree(degree).free) <= distinct]


def _within_reach(data: Dataset, basis: Basis, method: Method, degrees: list[int]) -> list[Trial]:
    """One pass serves every degree. Finer sums are taken only if the choice may lie beyond these."""
    reached = _reached(data, basis, method, degrees, None)
    found = _by_sums(data, basis, method, reached) if reached else []
    if reached == degrees or (
        found and (judged(data, basis, found)[1] or 0) + _HEADROOM <= reached[-1]
    ):
        return found
    return _by_sums(data, basis, method, reachable(data, basis, method, degrees))


def reachable(data: Dataset, basis: Basis, method: Method, degrees: list[int]) -> list[int]:
    """Those of the nested `degrees` that can be compared without exact sums of very many points."""
    if len(data) > EXACT_LIMIT and not method.penalty:
        degrees = _within_count(data, basis, degrees) or degrees
    if _reached(data, basis, method, degrees, None) == degrees:
        return degrees
    return _reached(data, basis, method, degrees, Effort.FINE) or degrees


def _reached(
    data: Dataset, basis: Basis, method: Method, degrees: list[int], least: Effort | None
) -> list[int]:
    def beyond(degree: int) -> bool:
        return not Problem.of(data, basis.with_degree(degree), method).roughly_solvable()

    summarise(data, basis.with_degree(degrees[-1]).placed(data, False), least)
    return degrees[: bisect_left(degrees, True, key=beyond)] if beyond(degrees[-1]) else degrees


def determined(
    data: Dataset, basis: Basis, method: Method, degrees: list[int]
) -> tuple[Problem, list[int]] | None:
    """The largest of these nested models that has one solution, and the size of each up to it."""
    problem = Problem.of(data, basis.with_degree(degrees[-1]), method)
    sizes = [len(basis.with_degree(degree).free) for degree in degrees]
    if not problem.unique:
        sizes = [size for size in sizes if size <= problem.dependent[0]]
        if not sizes:
            return None
        problem = Problem.of(data, basis.with_degree(degrees[len(sizes) - 1]), method)
    if not sizes[0]:
        return None
    if problem.summary.sums.rounding:
        problem = problem.solved(rough=True)[0]
    return problem, sizes


def _by_sums(data: Dataset, basis: Basis, method: Method, degrees: list[int]) -> list[Trial]:
    """One factor of the largest model holds those of all the smaller ones."""
    if not (found := determined(data, basis, method, degrees)):
        return []
    problem, sizes = found
    factor, last = problem.factor(problem.first_bits), np.array(sizes) - 1
    system, bits = problem.summary.system(factor.bits), factor.bits
    with precision(bits):
        whitening = (factor.whitening * (system.weight / len(data)).sqrt()).mid()
        held = to_floats(factor.whitening * arb(problem.penalty).sqrt())[problem.penalised]
    training = training_rms(system, nested_weights(factor, system, sizes), bits)
    with np.errstate(all="ignore"):
        between = problem.basis.combine(whitening, Gaps.of(data).x, bits, 1e-13, len(data) ** -0.5)
        leverage = np.square(between).sum(axis=0).cumsum()[last]
    parameters = (1 - np.square(held).sum(axis=0)).cumsum()[last]
    rows = np.column_stack([training, parameters, leverage]).tolist()
    return [Trial(degree, *row) for degree, row in zip(degrees, rows, strict=False)]
