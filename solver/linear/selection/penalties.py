"""Errors and coefficients against ln λ (PRML figure 1.8), and the λ of least validation error."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from flint import arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.selection.folds import Validation, uses_folds
from solver.linear.selection.scores import test_rms, training_rms
from solver.linear.selection.search import Curve, climb
from solver.linear.selection.spectrum import Spectrum
from solver.linear.sums.values import System
from solver.messages import Message
from solver.methods import Method
from solver.numerics.arrays import Floats
from solver.numerics.precision import precision, side_by_side, to_floats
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
    to_reported = problem.basis.to_reported(bits)
    with precision(bits):
        coefficients = to_floats(to_reported * weights)
    return PenaltySweep(
        ln_lambda,
        training_rms(problem.summary.system(bits), weights, bits),
        _validation_curve(spectrum)(ln_lambda),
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
    return lambda grid: validation.run(lambda system_at: ridge_path(spectrum, system_at, grid))


def best_penalty(data: Dataset, basis: Basis, method: Method) -> tuple[float, list[Message]]:
    """The λ of least cross-validation error; the method's own where that says nothing."""
    too_few = [Message("Auto needs more points to choose λ, so λ is unchanged.")]
    if len(data) < 3:
        return method.penalty, too_few
    spectrum = Spectrum.of(data, basis, method)
    if not len(spectrum.log_eigenvalues):
        return method.penalty, []
    low, high = spectrum.search_range
    folded = uses_folds(data)
    count = min(int(high - low) // 2, 60) if folded else min(int(high - low) * 5, 1500)
    grid, step = np.linspace(low, high, max(count, 3), retstep=True)
    validation = _validation_curve(spectrum)
    errors = np.concatenate(
        [validation(part) for part in np.array_split(grid, -(-len(grid) // 128))]
    )
    if np.isnan(errors).all():
        return method.penalty, too_few
    least = np.nanmin(errors)
    if errors[0] <= least * (1 + 1e-12):
        return math.exp(low), [
            Message("No penalty improves this fit, so Auto sets λ to its lower bound.")
        ]
    if errors[-1] <= least * (1 + 1e-12):
        return math.exp(high), [
            Message("A flat curve predicts best, so Auto sets λ to its upper bound.")
        ]
    start = float(grid[np.nanargmin(errors)])
    place, _ = climb(lambda at: -validation(at), start, float(step), 2, 9 if folded else 33)
    return math.exp(place), []
