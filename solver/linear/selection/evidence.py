"""α and β at the evidence's highest peak (PRML §3.5), by a search over ln λ alone."""

import math
from dataclasses import replace

import numpy as np

from solver.linear.selection.spectrum import Spectrum, within_floats
from solver.messages import Message
from solver.methods import WithPrior
from solver.numerics.arrays import Floats
from solver.numerics.search import climb, interior_peaks

_STEP = 0.05
_MOST_STEPS = 6000


def best_precisions(
    spectrum: Spectrum, method: WithPrior, *, alpha: bool = True, beta: bool = True
) -> tuple[WithPrior, list[Message]]:
    """Tune α, β or both; the other keeps the method's value."""
    data = spectrum.problem.data
    if len(data) < (2 if beta or spectrum.spared else 1):
        return method, [Message("Auto needs more points to choose α and β, so they are unchanged.")]
    ln_count = math.log(len(data) - spectrum.spared)

    def ln_beta(ln_lambda: Floats) -> Floats:
        if not beta:
            return np.full(len(ln_lambda), math.log(method.beta))
        if not alpha:
            return math.log(method.alpha) - ln_lambda
        return ln_count - spectrum.log_doubled_energy(ln_lambda)

    def evidence(ln_lambda: Floats) -> Floats:
        return spectrum.log_evidence(ln_lambda, ln_beta(ln_lambda))

    ln_lambda, notes = math.log(method.penalty), list[Message]()
    if len(spectrum.log_eigenvalues) or not alpha:
        low, high = _range(spectrum, method, alpha, beta)
        grid, step = np.linspace(
            low, high, min(int((high - low) / _STEP) + 3, _MOST_STEPS), retstep=True
        )
        values = evidence(grid)
        peaks = interior_peaks(values)
        rivals = peaks[values[peaks] >= values[peaks[:1]] - 0.1][:4]
        tops = [climb(evidence, float(grid[peak]), float(step), 3) for peak in rivals]
        if tops:
            ln_lambda, height = max(tops, key=lambda top: top[1])
            if values[-1] > height:
                notes = [
                    Message("A flat curve has higher evidence still. Auto keeps the highest peak.")
                ]
        else:
            ln_lambda = float(grid[values.argmax()])
            notes = [
                Message("The evidence has no peak for these points, so Auto stops at a bound.")
            ]
    best = float(ln_beta(np.array([ln_lambda]))[0])
    new_beta = math.exp(within_floats(best)) if beta else method.beta
    new_alpha = math.exp(within_floats(ln_lambda + math.log(new_beta))) if alpha else method.alpha
    return replace(method, alpha=new_alpha, beta=new_beta, beta_estimated=beta), notes


def _range(spectrum: Spectrum, method: WithPrior, alpha: bool, beta: bool) -> tuple[float, float]:
    """The spectrum's range of ln λ, widened to where a fixed α or β may put the peak."""
    low, high = spectrum.search_range
    if not beta:  # α is about γ/‖w‖², and ‖w‖² at most Σt² over the least eigenvalue.
        low = min(
            low, spectrum.log_eigenvalues.min() - spectrum.log_squares - math.log(method.beta) - 4
        )
    if not alpha:  # 1/β lies between the least mean square error and the greatest.
        top = math.log(method.alpha) + spectrum.log_squares - math.log(len(spectrum.problem.data))
        low, high = min(low, top + math.log(spectrum.least_sse) - 4), max(high, top + 4)
    return within_floats(float(low)), within_floats(high)
