"""The penalised spline whose coefficients only rise, or only fall, and so the curve too."""

import numpy as np

from solver.numerics.arrays import Floats, Mask
from solver.progress import report


class Monotone:
    """Minimises |Rc − q|² + λ sᵀΩs over slopes s ≥ 0, where cⱼ₊₁ = cⱼ + sⱼ strideⱼ."""

    def __init__(self, factor: Floats, targets: Floats, strides: Floats, roughness: Floats) -> None:
        tails = factor[:, ::-1].cumsum(axis=1)[:, ::-1]
        level, effects = tails[:, 0], tails[:, 1:] * strides
        self._mean = float(level @ targets / (level @ level))
        self._lifts = level @ effects / (level @ level)
        effects -= np.outer(level, self._lifts)
        self._gram, self._pull = effects.T @ effects, targets @ effects
        self._strides, self._roughness = strides, roughness
        self._free = np.ones(len(strides), bool)  # As last found: a slider's next step starts here.

    def solve(self, lam: float) -> tuple[Floats, float]:
        """The coefficients, and the effective number of parameters among those left free."""
        hessian = self._gram + lam * self._roughness
        scales = hessian.diagonal() ** -0.5
        squared = np.outer(scales, scales)
        hessian = hessian * squared + 1e-15 * np.eye(len(scales))
        scaled = least_not_negative(hessian, self._pull * scales, self._free)
        self._free = free = scaled > 0
        slopes, face = scaled * scales, np.ix_(free, free)
        used = np.linalg.solve(hessian[face], (self._gram * squared)[face]).trace()
        steps = np.append(self._mean - self._lifts @ slopes, slopes * self._strides)
        return steps.cumsum(), 1 + float(used)


def least_not_negative(hessian: Floats, pull: Floats, free: Mask) -> Floats:
    """The s ≥ 0 with the least ½sᵀHs − pull·s. `free` is a guess at which are above zero.

    Many are freed and held at a time. Where that does not descend, a step of Lawson and Hanson's
    method does, so the search ends.
    """

    def on(face: Mask) -> Floats:
        values = np.zeros(len(pull))
        values[face] = np.linalg.solve(hessian[face][:, face], pull[face])
        return values

    def leap(face: Mask) -> Floats:
        while ((values := on(face)) < 0).any():
            face = values > 0
        return values

    def walk(start: Floats, face: Mask) -> Floats:
        while (below := (values := on(face)) < 0).any():
            shares = np.full(len(pull), np.inf)
            shares[below] = start[below] / (start[below] - values[below])
            start = np.maximum(start + shares.min() * (values - start), 0.0)
            face = face & (shares > shares.min())
        return values

    def descends(step: Floats, downhill: Floats) -> bool:
        return bool(step @ (downhill - hessian @ step / 2) > 0)

    best = leap(free)
    for _ in range(10 * len(pull)):
        report(1.0)
        downhill, free = pull - hessian @ best, best > 0
        wanted = ~free & (downhill > 1e-14 * (np.abs(pull).max() + best.sum()))
        if not wanted.any():
            break
        values = leap(free | wanted)
        if not descends(values - best, downhill):
            values = walk(best, free | wanted)
            if not descends(values - best, downhill):
                break
        best = values
    return best
