"""Pieces of polynomial in whole numbers, and the arithmetic that the exported C does with them.

At t codes into a piece of width w, with u = t/w, the curve is the straight line between the two
values at its ends, plus u(1 − u) times a polynomial in 2u − 1, whose coefficients are the "bends".
So pieces always meet, and with no bends they are a table with linear interpolation.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.numerics.cache import lazy

Whole = NDArray[np.int64]


def bits_for(numbers: Whole, *, signed: bool = False) -> int:
    """Those of the narrowest C type that holds them all."""
    return next(
        b for b in (8, 16, 32, 64) if int(np.abs(numbers).max(initial=0)) < 2 ** (b - signed)
    )


def reach(widths: Any, starts: Any, ends: Any, bends: Any) -> Any:
    """A bound on every intermediate result of each piece, from its numbers in working units.

    A step multiplies by at most w and then divides by w, so no sum outgrows its terms' sizes.
    """
    swing = np.abs(ends - starts) + np.abs(bends).sum(axis=-1)
    return np.maximum(swing * widths, swing + np.maximum(starts, ends)) * (1 + 1e-9)


@dataclass(frozen=True, eq=False)
class Design:
    widths: Whole
    values: Whole  # At the ends of the pieces, above `base`.
    bends: Whole  # A row for each piece, from the highest power down.
    base: int
    # A value counts 2^value_power of the result, a bend 2^bend_power, and the working unit 2^-fraction.
    value_power: int = 0
    bend_power: int = 0
    fraction: int = 0

    @property
    def degree(self) -> int:
        return int(self.bends.shape[1]) + 1

    @property
    def constant(self) -> bool:
        return not (self.values.any() or self.bends.any())

    @property
    def direct(self) -> bool:
        """Whether there is a value for every code."""
        return bool(self.widths.max() == 1)

    @property
    def even(self) -> bool:
        """Whether all pieces but the last are equally wide, so that no width is stored."""
        return bool(
            (self.widths[:-1] == self.widths[0]).all() and self.widths[-1] <= self.widths[0]
        )

    @property
    def value_gain(self) -> int:
        return 1 << self.value_power + self.fraction

    @property
    def bend_gain(self) -> int:
        return 1 << self.bend_power + self.fraction

    @property
    def half(self) -> int:
        return 1 << self.fraction >> 1

    @lazy
    def tables(self) -> dict[str, tuple[Whole, int, bool]]:
        """What is stored, by name: the numbers, their bits, and whether they have a sign."""
        stored = {
            "widths": (self.widths, False, not self.even),
            "values": (self.values, False, not self.constant),
            "bends": (self.bends, True, self.degree > 1),
        }
        return {
            name: (numbers, bits_for(numbers, signed=signed), signed)
            for name, (numbers, signed, needed) in stored.items()
            if needed
        }

    @property
    def size(self) -> int:
        """In bytes."""
        return sum(numbers.size * bits // 8 for numbers, bits, _ in self.tables.values())

    @lazy
    def largest(self) -> float:
        """A bound on every intermediate result, at any code."""
        values, bends = self.values * float(self.value_gain), self.bends * float(self.bend_gain)
        steps = float(reach(self.widths, values[:-1], values[1:], bends).max()) + self.half
        return max(steps, self.value_gain, self.bend_gain, 2 * self.half)

    @property
    def bits(self) -> int:
        """Those of the arithmetic."""
        return 32 if self.largest < 2**31 else 64

    @lazy
    def starts(self) -> Whole:
        return np.cumsum(self.widths) - self.widths

    def run(self, offsets: Whole) -> Whole:
        """What the C returns at these rising offsets from the first code, step for step."""
        head, tail = np.searchsorted(self.starts, offsets[[0, -1]], "right") - 1
        # NumPy divides much faster by one number than by an array.
        i = head if head == tail else np.searchsorted(self.starts, offsets, "right") - 1
        t, w, y = offsets - self.starts[i], self.widths[i], np.zeros_like(offsets)
        centred = 2 * t - w
        for column in self.bends.T:
            y = _divided(y * centred, w) + column[i] * self.bend_gain
        y = _divided(y * (w - t), w) + (self.values[i + 1] - self.values[i]) * self.value_gain
        y = _divided(y * t, w) + self.values[i] * self.value_gain
        return _divided(y + self.half, 1 << self.fraction) + self.base


def _divided(top: Whole, bottom: Any) -> Whole:
    """Towards zero, as in C."""
    quotient: Whole = (top + ((top >> 63) & (bottom - 1))) // bottom
    return quotient
