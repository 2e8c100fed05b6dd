"""Fitting a range of x, which leaves the points that were excluded by hand as they are."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver import Dataset, InputError
from solver.data.columns import State, span_of
from solver.messages import Message
from solver.numerics.arrays import Mask, Span


@dataclass(frozen=True, eq=False)
class XRange:
    """Of the excluded points outside `span`, all but those `picked` are out only for their x."""

    span: Span  # An end is infinite where no point lay beyond it.
    picked: NDArray[np.complex128]  # As x + it, since saving and reloading renumber the rows.

    def outside(self, data: Dataset) -> Mask:
        x = data.columns().points.x
        return (x < self.span[0]) | (x > self.span[1])


def excluded_by_hand(data: Dataset, fitted: XRange | None) -> Mask:
    excluded: Mask = data.states() == State.EXCLUDED
    if fitted:
        (x, t, _), rows = data.columns().points, np.flatnonzero(excluded & fitted.outside(data))
        excluded[rows] = np.isin(x[rows] + 1j * t[rows], fitted.picked)
    return excluded


def within(data: Dataset, before: XRange | None, inside: Mask) -> tuple[Dataset, XRange | None]:
    """Fit the rows `inside` a range, in place of the range `before`."""
    states, (x, t, _) = data.states(), data.columns().points
    by_hand, present = excluded_by_hand(data, before), states != State.REMOVED
    fitted = present & inside & ~by_hand
    if not fitted.any():
        raise InputError(Message("That range of x holds no point to fit."))
    for rows, state in ((fitted, State.INCLUDED), (present & ~inside, State.EXCLUDED)):
        if len(changing := np.flatnonzero(rows & (states != state))):
            data = data.with_state(changing, state)
    if not (present & ~inside).any():
        return data, None
    (low, high), (first, last) = span_of(x[present & inside]), span_of(x[present])
    span = (low if low > first else -np.inf, high if high < last else np.inf)
    picked = by_hand & ~inside
    return data, XRange(span, x[picked] + 1j * t[picked])
