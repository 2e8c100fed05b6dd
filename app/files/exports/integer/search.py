"""The smallest design that keeps within a tolerance: sought on a sample, then run at every code."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from app.files.exports.integer.codes import BLOCK, INT32_MAX, INT32_MIN, PRECISION
from app.files.exports.integer.design import Design, Whole, reach
from solver.numerics.arrays import Floats, Mask
from solver.progress import report, steps

MOST_BYTES = 2**18
_MOST_PIECES = 2048
_DEGREES = (10, 8, 7, 6, 5, 4, 3, 2, 1)
_NODES = (1 - np.cos(np.linspace(0, np.pi, 65))) / 2
_TRIES = 12  # Widths that are tried at once.
_ROUNDS = 8
_LEAST_ROOM = 1e-9
_WIDE_PRICE = 64  # The bytes that 64-bit arithmetic must save, being slow on small processors.


class Checked(NamedTuple):
    design: Design
    error: float  # The worst at any code, in counts of the result.
    rises: bool  # Whether the result does so anywhere.
    falls: bool
    misses: list[int]  # The worst offset of each piece that is out of tolerance.


def smallest(y: Floats, scale: float, allowed: float) -> Checked | None:
    """For results within `allowed` of y × scale, which is at least ½. None past `MOST_BYTES`."""
    low, high = float(y.min()) * scale, float(y.max()) * scale
    allowed = max(0.5, min(allowed, INT32_MAX - high, low - INT32_MIN))
    middle = round((low + high) / 2)
    if max(high - middle, middle - low) <= allowed:
        flat = Design(np.array([len(y) - 1]), np.zeros(2, np.int64), _no_bends(1), middle)
        return check(flat, y, scale, allowed)
    table = _full_table(y, scale, allowed, round(low)) if len(y) <= MOST_BYTES else None
    if table and table.size > MOST_BYTES:
        table = None
    room = _room(y, scale, allowed)
    search = _Search(y, scale, max(math.floor(low - allowed), INT32_MIN), high, 0.9 * room)
    size = table.size if table else MOST_BYTES + 1
    found = _passing(search, allowed, size) if room > _LEAST_ROOM else None
    if found is None:
        return check(table, y, scale, allowed) if table else None
    # A gauge that steps backwards is a fault, so a monotone curve is worth some bytes to keep so.
    if found.rises and found.falls and (direction := _direction(y)):
        # Truncation makes a slow polynomial jitter, unless the arithmetic is wide. A line never does.
        for degrees, wide in ((_DEGREES, False), (_DEGREES, True), ((1,), False)):
            steady = replace(search, direction=direction, degrees=degrees, wide=wide)
            other = _passing(steady, allowed, 2 * found.design.size + 1)
            if other and not (other.rises and other.falls):
                return other
    return found


def _passing(search: "_Search", allowed: float, size: int) -> Checked | None:
    """The search's best design of less than `size` bytes that holds at every code."""
    for _ in range(_ROUNDS):
        if (design := search.best(size)) is None:
            break
        checked = check(design, search.y, search.scale, allowed)
        if not checked.misses:
            return checked
        search.witnesses = np.union1d(search.witnesses, checked.misses)
        search.budget *= 0.95
    return None


def _direction(y: Floats) -> int:
    """1 or −1 where the curve only rises or only falls, but for its own rounding; otherwise 0."""
    direction, noise = int(np.sign(y[-1] - y[0])), PRECISION * max(abs(y[0]), abs(y[-1]))
    changes = (np.diff(y[start : start + BLOCK + 1]) for start in range(0, len(y) - 1, BLOCK))
    return direction if all((direction * each).min() >= -noise for each in changes) else 0


def check(design: Design, y: Floats, scale: float, allowed: float) -> Checked:
    """Run the design at every code."""
    worst, rises, falls = 0.0, False, False
    misses: dict[int, tuple[float, int]] = {}
    for start in steps(range(0, len(y) - 1, BLOCK)):
        block = y[start : start + BLOCK + 1]  # Blocks overlap, so that every step is seen.
        results = design.run(start + np.arange(len(block)))
        errors, changes = np.abs(results - block * scale), np.diff(results)
        worst = max(worst, float(errors.max()))
        rises, falls = rises or bool(changes.max() > 0), falls or bool(changes.min() < 0)
        out = np.flatnonzero(errors > allowed)
        out = out[np.argsort(-errors[out])]
        pieces, firsts = np.unique(np.searchsorted(design.starts, start + out), return_index=True)
        for piece, k in zip(pieces.tolist(), out[firsts].tolist(), strict=True):
            misses[piece] = max(misses.get(piece, (0.0, 0)), (errors[k], start + k))
    return Checked(design, worst, rises, falls, [offset for _, offset in misses.values()])


def _room(y: Floats, scale: float, allowed: float) -> float:
    """How far a result may be from the curve at any code, and still be rounded to within `allowed`."""
    room = math.inf
    for start in range(0, len(y), BLOCK):
        wanted = y[start : start + BLOCK] * scale
        below, above = wanted - np.ceil(wanted - allowed), np.floor(wanted + allowed) - wanted
        room = min(room, 0.5 + below.min(), 0.5 + above.min())
    return room


def _no_bends(pieces: int) -> Whole:
    return np.zeros((pieces, 0), np.int64)


def _full_table(y: Floats, scale: float, allowed: float, base: int) -> Design:
    power = math.floor(math.log2(2 * allowed - 1)) if allowed >= 1 else 0
    values = np.rint((y * scale - base) / 2**power) if power else np.rint(y * scale) - base
    ones = np.ones(len(y) - 1, np.int64)
    return Design(ones, values.astype(np.int64), _no_bends(len(ones)), base, power)


class _Kind(NamedTuple):
    """All that is settled of a design before its pieces are laid out."""

    degree: int
    value_power: int
    value_bytes: int
    bend_power: int
    bend_bytes: int
    fraction: int
    bits: int

    def most_pieces(self, size: int) -> int:
        """That take less than `size` bytes, without their widths."""
        each = self.value_bytes + (self.degree - 1) * self.bend_bytes
        return min(_MOST_PIECES, (size - 1 - self.value_bytes) // each)


@dataclass
class _Search:
    y: Floats
    scale: float
    base: int
    high: float
    budget: float  # For the polynomials' own error, before any rounding in the arithmetic.
    # Offsets at which an earlier design failed, and which every sample therefore includes.
    witnesses: Whole = field(default_factory=lambda: np.zeros(0, np.int64))
    direction: int = 0  # 1 or −1 if the pieces may only rise, or only fall.
    degrees: tuple[int, ...] = _DEGREES
    wide: bool = False  # Whether to use 64 bits where 32 would hold the numbers.

    def best(self, size: int) -> Design | None:
        """Of less than `size` bytes."""
        design = self._best_in(64, size)
        if design and design.bits == 64 and not self.wide:
            design = self._best_in(32, min(size, design.size + _WIDE_PRICE)) or design
        return _finest(design, 64 if self.wide else design.bits) if design else None

    def _best_in(self, bits: int, size: int) -> Design | None:
        best, pace, hopeless = None, None, False
        for kind in steps([*self._kinds(bits)]):
            most = kind.most_pieces(size + (best is not None))  # A tie goes to the lower degree.
            if hopeless and most == _MOST_PIECES:
                continue
            knots = self._uneven(kind, most, pace)
            if knots is None:
                hopeless |= most == _MOST_PIECES
                continue
            for layout in (knots, self._even(kind, len(knots) - 1, most)):
                design = None if layout is None else self._design(kind, layout)
                if design and design.size < size + (best is not None):
                    best, size, pace = design, design.size, knots
        return best

    def _kinds(self, bits: int) -> Iterator[_Kind]:
        """Those that need the fewest pieces come first, which cuts the others short."""
        extent, coarsest = self.high - self.base, math.floor(math.log2(self.budget))
        fraction = max(0, 5 - coarsest)
        # The finest unit that each type allows, from one that costs no piece to the coarsest.
        powers: dict[int, int] = {}
        for size in (1, 2, 4, 8):
            power = max(coarsest - 2, math.ceil(math.log2(extent / (256**size - 1))))
            if power <= coarsest + 1 and power not in powers.values():
                powers[size] = power
        bend_sizes = [size for size in (8, 4, 2, 1) if 16**size < 64 * extent / self.budget]
        for degree in self.degrees:
            for value_bytes, power in reversed(powers.items()):
                for size in bend_sizes if degree > 1 and bend_sizes else [1]:
                    bend_power = coarsest + (size == 1)
                    yield _Kind(degree, power, value_bytes, bend_power, size, fraction, bits)

    def _uneven(self, kind: _Kind, most: int, pace: Whole | None) -> Whole | None:
        """The ends of at most `most` pieces, each about as wide as it can be.

        It gives up early on using its pieces much faster than the best so far, whose ends are `pace`.
        """
        knots, last = [0], len(self.y) - 1
        while knots[-1] < last:
            share = 1 if pace is None else (np.searchsorted(pace, knots[-1]) + 3) / len(pace)
            if len(knots) > most * min(1, 1.5 * share):
                return None
            report(knots[-1] / last)
            start, good, bad = knots[-1], 0, last - knots[-1] + 1
            while bad - good > 1 + good // 50:
                ratio = (bad - 1) / (good + 1)
                widths = np.rint((good + 1) * ratio ** (np.arange(_TRIES) / (_TRIES - 1)))
                ends = start + widths.astype(np.int64)
                held = np.flatnonzero(self._pieces(kind, np.full(_TRIES, start), ends)[0])
                if not len(held):
                    break
                good = int(widths[held[-1]])
                bad = int(widths[held[-1] + 1]) if held[-1] + 1 < _TRIES else bad
            if not good:
                return None
            knots.append(start + good)
        return np.array(knots)

    def _even(self, kind: _Kind, count: int, most: int) -> Whole | None:
        """The same for pieces of one width. Far more than `count` would outweigh stored widths."""
        last, most = len(self.y) - 1, min(most, 3 * count)
        while count <= most:
            report(1.0)
            knots = np.append(np.arange(0, last, -(-last // count)), last)
            if self._pieces(kind, knots[:-1], knots[1:])[0].all():
                return knots
            count += 1 + count // 16
        return None

    def _design(self, kind: _Kind, knots: Whole) -> Design:
        bends = self._pieces(kind, knots[:-1], knots[1:])[1][:, ::-1]
        values = np.rint(self._heights(knots) / 2.0**kind.value_power)
        return Design(
            np.diff(knots),
            values.astype(np.int64),
            bends.astype(np.int64),
            self.base,
            kind.value_power,
            kind.bend_power,
            kind.fraction,
        )

    def _heights(self, offsets: Whole) -> Floats:
        return self.y[offsets] * self.scale - self.base

    def _pieces(self, kind: _Kind, starts: Whole, ends: Whole) -> tuple[Mask, Floats]:
        """Whether each piece keeps to the budget and to its types, and its bends from power 0 up."""
        widths, count = (ends - starts)[:, None], kind.degree - 1
        t = np.rint(widths * _NODES).astype(np.int64)
        if len(self.witnesses):
            head, tail = np.searchsorted(self.witnesses, [starts, ends])
            seen = self.witnesses.take(head[:, None] + np.arange((tail - head).max()), mode="clip")
            t = np.sort(np.hstack([np.clip(seen - starts[:, None], 0, widths), t]))
        u, heights = t / widths, self._heights(starts[:, None] + t)
        value_unit, bend_unit = 2.0**kind.value_power, 2.0**kind.bend_power
        left, right = np.rint(heights[:, [0, -1]].T / value_unit) * value_unit
        rest = heights - left[:, None] - (right - left)[:, None] * u

        # Least squares at Chebyshev's nodes comes close to the least worst error.
        shapes = np.empty((len(u), count, u.shape[1]))
        for power in range(count):
            shapes[:, power] = shapes[:, power - 1] * (2 * u - 1) if power else u * (1 - u)
        spare = np.arange(count) >= widths - 1  # A narrow piece has too few codes for all bends.
        shapes[spare] = 0.0
        gram = shapes @ shapes.transpose(0, 2, 1) + np.eye(count) * (spare[:, None] + 1e-16)
        bends = np.rint(np.linalg.solve(gram, shapes @ rest[:, :, None])[:, :, 0] / bend_unit)
        errors = bend_unit * (bends[:, None] @ shapes)[:, 0] - rest

        largest = (reach(widths[:, 0], left, right, bends * bend_unit) + 1) * 2.0**kind.fraction
        held = (np.abs(errors).max(axis=1) <= self.budget) & (largest < 2.0 ** (kind.bits - 1))
        if self.direction:
            held &= (self.direction * np.diff(heights + errors)).min(axis=1) > -1e-6
        return held & (np.abs(bends) < 256.0**kind.bend_bytes / 2).all(axis=1), bends


def _finest(design: Design, bits: int) -> Design:
    """With as fine a working unit as these bits hold, so that a slow curve does not jitter."""
    spare = math.floor(bits - 1 - math.log2(design.largest + 1) - 1e-6)
    return replace(design, fraction=design.fraction + max(0, min(spare, 30 - design.fraction)))
