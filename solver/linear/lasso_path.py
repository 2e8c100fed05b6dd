"""The lasso's solution for every λ, followed exactly from the flat curve downwards.

With μ = λ/2 and the signs s of the weights that are not zero, those weights solve A w = T − μs.
So w is linear in μ until one of them reaches zero, or the slope T − Aw of another reaches ±μ.
"""

import math
import threading
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from flint import arb, arb_mat

from solver.linear.sums.values import System
from solver.numerics.arrays import Floats
from solver.numerics.precision import log2, precision, rising, settled, side_by_side
from solver.progress import report

Signs = Mapping[int, int]
"""By position, the sign of each weight in use. That of an unpenalised one is 0."""

_TIE_BITS = 512  # Two events that agree to this many bits happen together.


@dataclass(frozen=True)
class Stretch:
    """A part of the path, on which w = start − μ·slope."""

    signs: Signs
    start: arb_mat
    slope: arb_mat
    bits: int

    @classmethod
    def of(cls, system: System, signs: Signs, bits: int) -> "Stretch":
        gram, used = system.gram, list(signs)
        start, slope = arb_mat(gram.nrows(), 1), arb_mat(gram.nrows(), 1)
        if used:
            with precision(bits):
                matrix = arb_mat([[gram[i, j] for j in used] for i in used])
                sides = arb_mat([[system.cross[j, 0], signs[j]] for j in used])
                solved = matrix.solve(sides, nonstop=True, algorithm="lu")
            for k, j in enumerate(used):
                start[j, 0], slope[j, 0] = solved[k, 0], solved[k, 1]
        return cls(signs, start, slope, bits)

    def weights(self, lam: float) -> arb_mat:
        with precision(self.bits):
            return self.start - self.slope * (arb(lam) / 2)


class Path:
    """It is followed only as far down as has been asked for, and kept."""

    def __init__(
        self, system_at: Callable[[int], System], unpenalised: int | None, bits: int
    ) -> None:
        self._system_at, self._bits = system_at, bits
        self._stretches: list[Stretch] = []
        self._ends: list[arb] = []  # The μ at which each stretch ends; the last is 0.
        self._next: Signs | None = {} if unpenalised is None else {unpenalised: 0}
        self._lock = threading.Lock()

    def at(self, lam: float) -> Stretch:
        half = arb(lam / 2)
        while self._next is not None and not (self._ends and self._ends[-1] <= half):
            report(0.0)
            with self._lock:
                self._extend()
        return self._stretches[bisect_left(self._ends, True, key=lambda end: end <= half)]

    def weights(self, ln_lambda: Floats) -> tuple[arb_mat, int]:
        """A column for each λ, and the precision that they need."""
        columns = [self.at(lam).weights(lam).mid() for lam in map(math.exp, ln_lambda.tolist())]
        return side_by_side(columns), self._bits

    def knots(self) -> list[float]:
        """Each ln λ at which a weight comes into use or leaves it, falling."""
        self.at(0.0)
        return [(log2(end) + 1) * math.log(2) for end in self._ends[:-1]]

    def _extend(self) -> None:
        if (signs := self._next) is None:
            return
        for bits in rising(self._bits):
            system = self._system_at(bits)
            stretch = Stretch.of(system, signs, bits)
            with precision(bits):
                found = _end_of(stretch, system)
            if found:
                self._stretches.append(stretch)
                self._ends.append(found[0].mid())
                self._bits, self._next = bits, found[1]
                return


def _end_of(stretch: Stretch, system: System) -> tuple[arb, Signs | None] | None:
    """The greatest μ at which the signs change, and the new ones. None if it takes more bits.

    Of events that tie, that of the first weight is taken: by Murty's rule, this cannot cycle.
    """
    signs = stretch.signs
    lefts = (system.cross - system.gram * stretch.start).entries()
    rates = (system.gram * stretch.slope).entries()
    events: list[tuple[arb, int, int]] = []
    for j, (left, rate) in enumerate(zip(lefts, rates, strict=True)):
        # What would be wrong at μ = 0 goes wrong on the way there.
        at_zero = stretch.start[j, 0] if j in signs else left
        if not settled(at_zero):
            return None
        sign = int(at_zero > 0) - int(at_zero < 0)
        if sign and j not in signs:
            events.append((left / (sign - rate), j, sign))
        elif sign and signs[j] == -sign:
            events.append((at_zero / stretch.slope[j, 0], j, 0))
    if not events:
        return arb(0), None
    if not all(end.is_finite() for end, _, _ in events):
        return None
    greatest = max(events, key=lambda event: event[0].mid())[0]
    tied = [event for event in events if event[0].overlaps(greatest)]
    if any(end.rel_accuracy_bits() < (_TIE_BITS if len(tied) > 1 else 64) for end, _, _ in tied):
        return None
    end, j, sign = tied[0]
    return end, {**signs, j: sign} if sign else {k: s for k, s in signs.items() if k != j}
