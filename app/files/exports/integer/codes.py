"""The input codes, which are the whole x of the valid range, and the fitted curve at each."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from app.core.analysis import Analysis
from app.files.exports.settings import valid_range
from solver import Fit
from solver.formatting import exact
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats
from solver.progress import before_long_step, steps

INT32_MIN, INT32_MAX = -(2**31), 2**31 - 1
BLOCK = 2**14
PRECISION = 1e-12  # Of the curve, relative to its size.
_WIDEST = 2**24
_FEW = 16  # Fewer codes serve only where the data's own x are whole.
_SUSPECTS = 32


class Codes(NamedTuple):
    first: int
    y: Floats

    @property
    def last(self) -> int:
        return self.first + len(self.y) - 1


_last: WeakKeyDictionary[Analysis, Codes] = WeakKeyDictionary()


def codes_of(analysis: Analysis) -> Codes:
    """The last result is kept, since a preview tries many tolerances on one fit."""
    codes = _last.get(analysis)
    if codes is None:
        fit, (first, last) = analysis.require_fit(), _range(analysis)
        before_long_step()
        codes = Codes(first, _curve(fit, first, last))
        if (pole := _pole(fit, codes)) is not None:
            raise _no_value(pole)
        _last.clear()
        _last[analysis] = codes
    return codes


def _range(analysis: Analysis) -> tuple[int, int]:
    (low, high), document = valid_range(analysis), analysis.document
    first, last = math.ceil(low), math.floor(high)
    count, name = last - first + 1, document.x_name
    column = f"({name})" if "{" in name else "{" + name + "}"  # As a formula for x names it.
    ends = {"low": exact(low), "high": exact(high)}
    if count < 2 or (count < _FEW and (document.data.sample(1000).x % 1).any()):
        power = min(300, math.ceil(3 - math.log10(high - low))) if high > low else 3
        raise InputError(
            Message(
                "Integer C takes a whole x, and {low} to {high} holds too few: {count}. "
                "Fit against ADC codes, or give x in a smaller unit, such as {formula}.",
                count=count,
                formula=f"{10.0**power:g}*{column}",
                **ends,
            )
        )
    if last - first > _WIDEST:
        power = math.ceil(math.log10(high / _WIDEST - low / _WIDEST))
        raise InputError(
            Message(
                "Integer C is checked at every whole x, and {low} to {high} holds too many: the limit "
                "is 2^24. Fit a narrower range, or give x in a larger unit, such as {formula}.",
                formula=f"{column}/{10.0**power:g}",
                **ends,
            )
        )
    if first < INT32_MIN or last > INT32_MAX:
        raise InputError(
            Message(
                "x from {low} to {high} does not fit in 32 bits. "
                "Measure x from a nearer origin, such as {formula}.",
                formula=f"{column}{-first:+}",
                **ends,
            )
        )
    return first, last


def _curve(fit: Fit, first: int, last: int) -> Floats:
    y = np.empty(last - first + 1)
    for start in steps(range(0, len(y), BLOCK)):
        block = y[start : start + BLOCK]
        x = first + start + np.arange(len(block), dtype=float)
        block[:] = fit.curve(x, PRECISION)
        if not (finite := np.isfinite(block)).all():
            raise _no_value(x[finite.argmin()])
    return y


def _pole(fit: Fit, codes: Codes) -> float | None:
    """A pole between two codes: zoom in on the sharpest bends, and see if the curve runs away."""
    if len(codes.y) < 3:
        return None
    bends: list[tuple[float, int]] = []
    with np.errstate(all="ignore"):
        for start in range(0, len(codes.y) - 2, BLOCK):
            sharpness = np.abs(np.diff(codes.y[start : start + BLOCK + 2], 2))
            top = np.argpartition(-sharpness, min(_SUSPECTS, len(sharpness) - 1))[:_SUSPECTS]
            bends += [(sharpness[k], codes.first + start + k + 1) for k in top.tolist()]
        places = np.array([place for _, place in sorted(bends)[-_SUSPECTS:]], float)
        rows, peaks = np.arange(len(places)), []
        for reach in steps([1.5 / 8**zoom for zoom in range(12)]):
            x = np.clip(places[:, None] + reach * np.linspace(-1, 1, 33), codes.first, codes.last)
            y = fit.curve(x.ravel(), 1e-6).reshape(x.shape)
            peaks.append(np.abs(np.where(np.isfinite(y), y, 0.0)).max(axis=1))
            places = x[rows, 1 + np.abs(np.diff(y, 2)).argmax(axis=1)]  # A NaN counts as largest.
    # A swing between codes can be as tall, but stops growing as the view narrows.
    limit = 100 * np.maximum(peaks[0], max(codes.y.max(), -codes.y.min()))
    poles = places[np.max(peaks, axis=0) > limit]
    return float(poles[0]) if len(poles) else None


def _no_value(x: float) -> InputError:
    return InputError(
        Message(
            "The curve has a pole or no value near x = {x}, inside the valid range. "
            "Choose another model, or exclude the points on one side of it.",
            x=exact(round(float(x), 2)),
        )
    )
