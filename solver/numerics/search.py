"""Peaks of a smooth function of one variable, which is evaluated on whole grids at a time."""

from collections.abc import Callable

import numpy as np

from solver.numerics.arrays import Floats, Rows

Curve = Callable[[Floats], Floats]


def interior_peaks(values: Floats) -> Rows:
    """Where the values stand above both neighbours by more than rounding, highest first."""
    middle = values[1:-1]
    noise = 1e-14 * np.abs(middle)
    higher, lower = np.maximum(values[:-2], values[2:]), np.minimum(values[:-2], values[2:])
    peaks = np.flatnonzero((middle >= higher) & (middle > lower + noise)) + 1
    return peaks[np.argsort(-values[peaks], kind="stable")].astype(np.int64)


def climb(
    curve: Curve, place: float, step: float, rounds: int, points: int = 33
) -> tuple[float, float]:
    """The top, and its height, of a peak that lies within `step` of `place`."""
    height = -np.inf
    for _ in range(rounds):
        grid = np.linspace(place - step, place + step, points)
        values = np.nan_to_num(curve(grid), nan=-np.inf, neginf=-np.inf)
        place, height = grid[values.argmax()], values.max()
        step *= 2 / (points - 1)
    return float(place), float(height)
