"""Notices when rounded sums are too coarse for a fit, by carrying their error through the solve."""

from functools import lru_cache

import numpy as np
from flint import arb, arb_mat

from solver.linear.summary import Summary
from solver.linear.sums.values import Rounding, Solution
from solver.numerics.arrays import Floats
from solver.numerics.precision import from_floats, inner, precision, to_floats

# A few random errors, pushed through the solve, size up its response to any error.
_PROBES = 6
_COEFFICIENT_TOLERANCE = 2e-11  # Ten digits are promised.
_SSE_TOLERANCE = 2e-7  # Six digits of the residual sd.
_INVERSE_TOLERANCE = 1e-9  # For standard errors and bands.
_ROUGH = 1e4
_NEGLIGIBLE = 1e-26  # To compare models, an SSE below this share of Σt² is as good as zero.


@lru_cache(maxsize=64)
def _directions(size: int, piece: int) -> arb_mat:
    draws = np.random.default_rng(piece).standard_normal((size, _PROBES))
    return from_floats(draws / _PROBES**0.5)


class ErrorModel:
    """The rounding of a summary, expressed in the basis of the fit.

    The pieces of the points err independently, so their random errors add up in the same probes.
    """

    def __init__(self, summary: Summary, bits: int) -> None:
        basis, self._pieces = summary.basis, summary.sums.rounding
        self._to_reported = basis.to_reported(bits)
        self._reach = basis.reach(summary.data, self._pieces[0])
        self._to_summed: list[arb_mat] = []
        self._probes = arb_mat(len(basis.free), _PROBES)
        for index, piece in enumerate(self._pieces):
            spread = basis.in_summed_functions(piece, bits)
            with precision(bits):
                self._to_summed.append(spread.transpose())
                self._probes += spread * _directions(spread.ncols(), index) * piece.weight**0.5

    @classmethod
    def of(cls, summary: Summary, bits: int) -> "ErrorModel | None":
        if not summary.sums.rounding:
            return None
        key = "error model", summary.basis, bits
        return summary.data.store.memo.get(key, lambda: cls(summary, bits), summary.sums)

    def holds(self, solution: Solution, rough: bool) -> bool:
        unit, system, weights = self._pieces[0].unit, solution.system, solution.weights
        leeway = _ROUGH if rough else 1.0
        with precision(solution.bits), np.errstate(all="ignore"):
            response = solution.matrix.solve(self._probes, nonstop=True, algorithm="approx")
            amplification = abs((self._probes.transpose() * response).trace())
            if not amplification * unit < _INVERSE_TOLERANCE * leeway:
                return False

            curves = [to_floats(to_summed * weights)[:, 0] for to_summed in self._to_summed]
            sse_errors, sum_errors = np.array(list(map(_errors, self._pieces, curves))).T
            sse_error, sum_error = float(sse_errors.sum()), float(sum_errors.max())
            sse = system.sse(weights.mid())[0] + (system.squares * _NEGLIGIBLE if rough else 0)
            if not sse * (_SSE_TOLERANCE * leeway) >= arb(sse_error):
                return False
            if rough:
                return True

            shifts = to_floats(self._to_reported * response * sum_error)
            curve_size = float(
                abs(inner(weights, system.gram * weights) / system.weight).mid().sqrt()
            )
            sizes = np.maximum(
                np.abs(to_floats(solution.reported)[:, 0]), 1e-3 * curve_size / self._reach
            )
            return not np.any(np.abs(shifts).sum(axis=1) / 2 > _COEFFICIENT_TOLERANCE * sizes)


def _errors(piece: Rounding, curve: Floats) -> tuple[float, float]:
    """What a piece adds to the error of the SSE, and that of one sum with t over √Σσₙ⁻².

    `curve` holds the fit's coefficients of the piece's own functions.
    """
    apart = np.concatenate([curve - piece.pilot[: len(curve)], piece.pilot[len(curve) :]])
    distance = float(np.sqrt(apart @ apart))
    size, error = piece.residual_size + distance, piece.residual_error
    return (
        piece.weight * (piece.unit * size * size + 2 * error * (size + 16 * error)),
        piece.weight**0.5 * (error + piece.unit * (2 * distance + piece.residual_size / 8)),
    )
