"""Errors and coefficients against ln λ (PRML figure 1.8), and the λ of least validation error."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from flint import arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.problem import Problem
from solver.linear.selection.folds import Validation, uses_folds
from solver.linear.selection.scores import test_rms, training_rms
from solver.linear.selection.spectrum import Spectrum
from solver.linear.sums.values import System
from solver.messages import Message
from solver.methods import Method
from solver.numerics.arrays import Floats
from solver.numerics.precision import precision, side_by_side, to_floats
from solver.numerics.search import Curve, climb
from solver.progress import steps


@dataclass(frozen=True)
class PenaltySweep:
    ln_lambda: Floats
    training: Floats
    validation: Floats
    test: Floats
    coefficients: Floats  # a column for each λ


def sweep_penalties(
    data: Dataset, basis: Basis, method: Method, ln_lambda: Floats, test: Points | None = None
) -> PenaltySweep:
    """`method` gives only its switches."""
    spectrum = Spectrum.of(data, basis, method)
    problem = spectrum.problem
    weights, bits = ridge_path(spectrum, problem.summary.system, ln_lambda)
    return sweep_of(problem, ln_lambda, weights, bits, _validation_curve(spectrum)(ln_lambda), test)


def sweep_of(
    problem: Problem,
    ln_lambda: Floats,
    weights: arb_mat,
    bits: int,
    validation: Floats,
    test: Points | None,
) -> PenaltySweep:
    """From a column of weights for each λ."""
    to_reported = problem.basis.to_reported(bits)
    with precision(bits):
        coefficients = to_floats(to_reported * weights)
    return PenaltySweep(
        ln_lambda,
        training_rms(problem.summary.system(bits), weights, bits),
        validation,
        test_rms(problem.basis, weights, bits, test),
        coefficients,
    )


def ridge_path(
    spectrum: Spectrum, system_at: Callable[[int], System], ln_lambda: Floats
) -> tuple[arb_mat, int]:
    """The weights for each λ as columns, and the precision that they need."""
    bits = spectrum.factor.bits // 2 + 64  # A factor needs twice the bits that a solve does.
    if spectrum.problem.dependent:  # Then λ alone holds some directions, however small it is.
        spread = spectrum.log_eigenvalues.max(initial=0.0) - ln_lambda.min()
        bits += 64 * math.ceil(max(0.0, spread) / math.log(2) / 64)
    system, columns = system_at(bits), []
    for lam in steps(np.exp(ln_lambda).tolist()):
        with precision(bits):
            matrix = spectrum.problem.with_penalty(system.gram, lam)
            columns.append(matrix.solve(system.cross, nonstop=True, algorithm="approx"))
    return side_by_side(columns), bits


def _validation_curve(spectrum: Spectrum) -> Curve:
    if not uses_folds(spectrum.problem.data):
        return spectrum.loo_rms
    validation = Validation(spectrum.problem)
    return lambda grid: validation.errors(
        ridge_path(spectrum, each, grid) for each in validation.trainings
    )


def best_penalty(data: Dataset, basis: Basis, method: Method) -> tuple[float, list[Message]]:
    """The λ of least cross-validation error; the method's own where that says nothing."""
    spectrum = Spectrum.of(data, basis, method)
    if len(data) > 2 and not len(spectrum.log_eigenvalues):
        return method.penalty, []
    low, high = spectrum.search_range
    folded = uses_folds(data)
    count = min(int(high - low) // 2, 60) if folded else min(int(high - low) * 5, 1500)
    grid = np.linspace(low, high, max(count, 3))
    lam, notes = least_error(data, _validation_curve(spectrum), grid, 9 if folded else 33)
    return method.penalty if lam is None else lam, notes


def least_error(
    data: Dataset, validation: Curve, grid: Floats, closer: int
) -> tuple[float | None, list[Message]]:
    """The best λ about an even grid of ln λ, looking twice at `closer` places; None if unknown."""
    too_few = [Message("Auto needs more points to choose λ, so λ is unchanged.")]
    if len(data) < 3:
        return None, too_few
    errors = np.concatenate(
        [validation(part) for part in np.array_split(grid, -(-len(grid) // 128))]
    )
    if np.isnan(errors).all():
        return None, too_few
    least = np.nanmin(errors)
    if errors[0] <= least * (1 + 1e-12):
        return math.exp(grid[0]), [
            Message("No penalty improves this fit, so Auto sets λ to its lower bound.")
        ]
    if errors[-1] <= least * (1 + 1e-12):
        return math.exp(grid[-1]), [
            Message("A flat curve predicts best, so Auto sets λ to its upper bound.")
        ]
    start = float(grid[np.nanargmin(errors)])
    place, _ = climb(lambda at: -validation(at), start, float(grid[1] - grid[0]), 2, closer)
    return math.exp(place), []
