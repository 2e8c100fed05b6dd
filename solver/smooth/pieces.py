"""Cubic B-splines, the curve of cubic pieces that they add up to, and that curve as a table."""

import math
from dataclasses import dataclass

import numpy as np

from solver.expression import Expression, Operation, X, apply
from solver.forms import FORM_TITLES, Form, Style, U
from solver.numerics.arrays import Floats, Rows
from solver.program import Program, Table, Y, balanced_sum, plus

FOUR = np.arange(4)
_COLUMNS = ("start", "c0", "c1", "c2", "c3")


def b_splines(knots: Floats, edges: Floats) -> tuple[Rows, Floats]:
    """The four B-splines that reach each cell between `edges`, which include the knots.

    Returns the number of the first, and their coefficients by cell, spline and power of v, which
    runs from 0 to 1 across the cell. This is de Boor's recurrence, on polynomials.
    """
    left, width = edges[:-1, None], np.diff(edges)[:, None]
    first = np.searchsorted(knots, edges[:-1], "right") - 1
    around = knots[(first[:, None] + np.arange(-2, 4)).clip(0, len(knots) - 1)]
    splines = np.zeros((len(first), 4, 4))
    splines[:, 0, 0] = 1.0
    for k in range(1, 4):
        low, high, lower = around[:, 3 - k : 3], around[:, 3 : 3 + k], splines[:, :k]
        rising = lower * ((left - low) / (high - low))[:, :, None]
        rising[:, :, 1:] += lower[:, :, :-1] * (width / (high - low))[:, :, None]
        lower -= rising
        splines[:, 1 : k + 1] += rising
    return first, splines


def cubics_of(coefficients: Floats, first: Rows, splines: Floats) -> Floats:
    """Σ cⱼBⱼ in each cell, by power of v. Equal coefficients give an exactly level piece."""
    local = coefficients[first[:, None] + FOUR]
    cubics: Floats = ((local - local[:, :1])[:, None] @ splines)[:, 0]
    cubics[:, 0] += local[:, 0]
    return cubics


class Knots:
    """The pieces between the knots, and one before and after them that goes straight on."""

    def __init__(self, knots: Floats) -> None:
        first, inner = b_splines(knots, knots)
        before, after = np.zeros((2, 1, 4, 4))
        before[0, :, :2] = inner[0, :, :2]
        after[0, 3, 0], after[0, 2:, 1] = 1.0, (-3.0, 3.0)
        self.x, self.splines = knots, np.concatenate([before, inner, after])
        self.first, self.widths = np.pad(first, 1, "edge"), np.pad(np.diff(knots), 1, "edge")
        self.starts = np.append(knots[0], knots)

    def locate(self, x: Floats) -> tuple[Rows, Floats]:
        """The piece of each x, and v there."""
        piece = np.searchsorted(self.x, x, "right")
        return piece, (x - self.starts.take(piece)) / self.widths.take(piece)

    def values(self, x: Floats) -> tuple[Rows, Floats]:
        """The number of the first B-spline that reaches each x, and the values of all four."""
        piece, v = self.locate(x)
        return self.first[piece], _horner(self.splines[piece], v[:, None])


def _horner(cubics: Floats, v: Floats) -> Floats:
    return ((cubics[..., 3] * v + cubics[..., 2]) * v + cubics[..., 1]) * v + cubics[..., 0]


@dataclass(frozen=True, eq=False)
class Pieces:
    """y = level + Σ aₖvᵏ, with a row of `cubics` for each piece of `knots`."""

    knots: Knots
    cubics: Floats
    level: float

    def __call__(self, x: Floats) -> Floats:
        with np.errstate(all="ignore"):
            piece, v = self.knots.locate(x)
            return _horner(self.cubics.take(piece, axis=0), v) + self.level

    def program(self) -> Program:
        """Without a table: the first y, plus the rise over as much of each piece as x has passed."""
        knots, last = self.knots, len(self.cubics) - 1
        rises: list[Expression] = []
        for k, (_, *cubic) in enumerate(self.cubics.tolist()):
            v = apply("/", plus(X, -float(knots.starts[k])), float(knots.widths[k]))
            v = apply("max", v, 0.0) if k else apply("min", v, 0.0)
            v = apply("min", v, 1.0) if 0 < k < last else v
            rise: Expression = 0.0
            for weight in reversed(cubic):
                if rise or weight:
                    rise = apply("*", plus(rise, weight) if rise else weight, v)
            rises += [rise] if rise else []
        first = self.level + float(self.cubics[0, 0])
        return ((Y.name, plus(balanced_sum(rises), first) if rises else first),)

    def form(self, style: Style) -> Form:
        """A row for each piece, in as few digits as keep it well within the style's bar."""
        if not style.tables:
            return Form("pieces", FORM_TITLES["pieces"], "a sum of cubic pieces", self.program())
        knots, heights = self.knots, self(self.knots.x)
        allowed, span = style.bar(heights) / 50, float(knots.x[-1] - knots.x[0])
        # Far from ordinary sizes the cubes would overflow, and a large level would cost digits.
        scale = 1.0 if 1e-4 < span < 1e6 else style.rounded(float(f"{span:.0e}")) or span
        far = abs(self.level) > 100 * np.ptp(heights)
        offset = style.rounded(self.level) if far else 0.0
        starts = _short_starts(knots, style)
        shifts = (np.array(starts) - knots.starts) / knots.widths
        with np.errstate(all="ignore"):
            cubics = self.cubics.copy()
            for low in range(3):  # Taylor's shift of each cubic to its new start.
                for k in range(2, low - 1, -1):
                    cubics[:, k] += shifts * cubics[:, k + 1]
            cubics[:, 0] += self.level - offset
            steps = np.pad(knots.widths[1:-1], 1, constant_values=span)[:, None] / scale
            weights = cubics / (knots.widths[:, None] / scale) ** FOUR
            slack = allowed / steps**FOUR
        rows = tuple(
            (start, *(style.rounded(_shortened(*each)) for each in zip(row, room, strict=True)))
            for start, row, room in zip(starts, weights.tolist(), slack.tolist(), strict=True)
        )
        start, *lower, highest = map(Operation, _COLUMNS)
        u, y = apply("-", X, start), highest
        for weight in reversed(lower):
            y = apply("+", apply("*", y, U), weight)
        program = (U.name, u if scale == 1 else apply("/", u, scale)), (Y.name, plus(y, offset))
        return Form(
            "pieces",
            FORM_TITLES["pieces"],
            "a table of cubic pieces",
            program,
            constants={"scale": scale, "offset": offset, "columns": _COLUMNS, "rows": rows},
            table=Table(_COLUMNS, rows),
        )


def _short_starts(knots: Knots, style: Style) -> list[float]:
    """Pieces meet with equal slope and curvature, so a slightly moved join leaves the same curve."""
    room = 2e-5 * np.minimum(knots.widths[:-1], knots.widths[1:])
    room[[0, -1]] *= 1e-2  # The curvature ends here.
    joins = [_shortened(*each) for each in zip(knots.x.tolist(), room.tolist(), strict=True)]
    width = float(knots.widths[0])
    return [style.rounded(each) for each in (_shortened(joins[0] - width, width / 2), *joins)]


def _shortened(value: float, room: float) -> float:
    """With the fewest decimal places that are sure to move it by no more than `room`."""
    if not (math.isfinite(value) and 0 < room < math.inf):
        return value
    return round(value, -math.floor(math.log10(2 * room))) + 0.0
