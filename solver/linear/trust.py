"""Notices when rounded sums are too coarse for a fit, by carrying their error through the solve."""

from functools import lru_cache

import numpy as np
from flint import arb, arb_mat

from solver.linear.summary import Summary
from solver.linear.sums.values import Rounding, Solution
from solver.numerics.precision import from_floats, inner, precision, to_floats

# A few random errors, pushed through the solve, size up its response to any error.
_PROBES = 6
_COEFFICIENT_TOLERANCE = 2e-11  # Ten digits are promised.
_SSE_TOLERANCE = 2e-7  # Six digits of the residual sd.
_INVERSE_TOLERANCE = 1e-9  # For standard errors and bands.
_ROUGH = 1e4
_NEGLIGIBLE = 1e-26  # To compare models, an SSE below this share of Σt² is as good as zero.


@lru_cache(maxsize=64)
def _directions(size: int) -> arb_mat:
    return from_floats(np.random.default_rng(0).standard_normal((size, _PROBES)) / _PROBES**0.5)


class ErrorModel:
    """The rounding of a summary, expressed in the basis of the fit."""

    def __init__(self, summary: Summary, rounding: Rounding, bits: int) -> None:
        self._rounding = rounding
        self._to_reported = summary.basis.to_reported(bits)
        self._reach = summary.basis.reach(summary.data, rounding)
        spread = summary.basis.in_summed_functions(rounding, bits)
        with precision(bits):
            self._to_summed = spread.transpose()
            self._probes = spread * _directions(spread.ncols())

    @classmethod
    def of(cls, summary: Summary, bits: int) -> "ErrorModel | None":
        rounding = summary.sums.rounding
        if rounding is None:
            return None
        key = "error model", summary.basis, bits
        return summary.data.store.memo.get(key, lambda: cls(summary, rounding, bits), summary.sums)

    def holds(self, solution: Solution, rough: bool) -> bool:
        rounding, system, weights = self._rounding, solution.system, solution.weights
        leeway = _ROUGH if rough else 1.0
        with precision(solution.bits), np.errstate(all="ignore"):
            response = solution.matrix.solve(self._probes, nonstop=True, algorithm="approx")
            amplification = abs((self._probes.transpose() * response).trace()) * rounding.weight
            if not amplification * rounding.unit < _INVERSE_TOLERANCE * leeway:
                return False

            distance = self._from_pilot(weights)
            size, error = rounding.residual_size + distance, rounding.residual_error
            sse_error = rounding.weight * (
                rounding.unit * size * size + 2 * error * (size + 16 * error)
            )
            sse = system.sse(weights.mid())[0] + (system.squares * _NEGLIGIBLE if rough else 0)
            if not sse * (_SSE_TOLERANCE * leeway) >= arb(sse_error):
                return False
            if rough:
                return True

            sum_error = error + rounding.unit * (2 * distance + rounding.residual_size / 8)
            shifts = to_floats(self._to_reported * response * (sum_error * rounding.weight))
            curve_size = float(
                abs(inner(weights, system.gram * weights) / system.weight).mid().sqrt()
            )
            sizes = np.maximum(
                np.abs(to_floats(solution.reported)[:, 0]), 1e-3 * curve_size / self._reach
            )
            return not np.any(np.abs(shifts).sum(axis=1) / 2 > _COEFFICIENT_TOLERANCE * sizes)

    def _from_pilot(self, weights: arb_mat) -> float:
        summed, pilot = to_floats(self._to_summed * weights)[:, 0], self._rounding.pilot
        apart = np.concatenate([summed - pilot[: len(summed)], pilot[len(summed) :]])
        return float(np.sqrt(apart @ apart))
