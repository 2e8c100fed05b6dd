"""What a chart is made of, in its axes' coordinates. A mark with a label gets a legend entry."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from app.ui.theme import Ink
from solver.numerics.arrays import Floats, Span

HEADROOM = 1.15
_FAR_BELOW = -1000.0  # Less than the logarithm of any float.
_EDGE = 0.016  # The share of a log axis at which points at or below zero are shown.
Dash = Literal["solid", "dashed", "dotted", "dash-dot"]
Shape = Literal["disc", "ring", "cross", "plus", "square", "diamond", "triangle", "wedge", "left"]


@dataclass(frozen=True, eq=False)
class Mark:
    """Marks compare by identity. Values that are not finite are left out."""

    _: KW_ONLY
    ink: Ink = Ink.FIT
    opacity: float = 1.0
    label: str = ""
    layer: str = ""  # Marks of one layer are hidden together. By default it is the label.

    @property
    def key(self) -> str:
        return self.layer or self.label

    def looks_like(self, other: "Mark") -> bool:
        return _same(self, other)


def _same(one: Any, other: Any) -> bool:
    """By value, down to the numbers in arrays."""
    if one is other or type(one) is not type(other):
        return one is other
    if isinstance(one, Mark | Chart):
        return all(map(_same, vars(one).values(), vars(other).values()))
    if isinstance(one, tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    return np.array_equal(one, other) if isinstance(one, np.ndarray) else bool(one == other)


@dataclass(frozen=True, eq=False)
class Line(Mark):
    """One curve, or one for each column of `y`. Width 1 is by far the quickest to draw."""

    x: Floats
    y: Floats
    width: float = 2.0
    dash: Dash = "solid"
    shape: Shape | None = None  # Drawn at each vertex.


@dataclass(frozen=True, eq=False)
class Band(Mark):
    x: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Dots(Mark):
    x: Floats
    y: Floats
    shape: Shape = "disc"
    size: float = 8.0


@dataclass(frozen=True, eq=False)
class Bars(Mark):
    """Upright strokes."""

    x: Floats
    low: Floats
    high: Floats
    width: float = 1.0


@dataclass(frozen=True, eq=False)
class Rule(Mark):
    """A line across the whole chart, at an x or at a y."""

    x: float | None = None
    y: float | None = None
    dash: Dash = "solid"
    width: float = 1.0


@dataclass(frozen=True, eq=False)
class Shade(Mark):
    """A rectangle, whose sides may be infinite."""

    x: Span
    y: Span = (-np.inf, np.inf)


@dataclass(frozen=True, eq=False)
class Cells(Mark):
    """An image of the ink's opacity from 0 to 255, with its first row at the lowest y."""

    x: Span
    y: Span
    levels: NDArray[np.uint8]


@dataclass(frozen=True)
class Axis:
    """On a "log" axis the values are log₁₀; on a "date" axis, days since `origin`.

    An "even" axis has ticks at zero and at ± its ends less their headroom.
    """

    label: str
    low: float
    high: float
    kind: Literal["linear", "whole", "log", "date", "even", "bare"] = "linear"
    origin: str | None = None

    @classmethod
    def over(cls, span: Span, log: bool) -> "Axis":
        return cls("", *span, "log" if log else "linear")

    @classmethod
    def of_values(cls, span: Span, log: bool) -> "Axis":
        low, high = cls.over(span, log).positions(span).tolist()
        return cls.over((low, high), log)

    @property
    def value_span(self) -> Span:
        return self.value(self.low), self.value(self.high)

    @property
    def span(self) -> Span:
        return self.low, self.high

    @property
    def log(self) -> bool:
        return self.kind == "log"

    def spaced(self, count: int) -> Floats:
        """Data values at even steps from end to end."""
        return self.values(np.linspace(self.low, self.high, count))

    def values(self, positions: Floats) -> Floats:
        return 10.0 ** np.minimum(positions, 308.0) if self.log else positions

    def positions(self, values: Floats | Span | float, *, points: bool = False) -> Floats:
        """Where data values lie. At or below zero on a log axis, `points` stay in view at the edge."""
        values = np.asarray(values, np.float64)
        if not self.log:
            return values
        edge = self.low + _EDGE * (self.high - self.low)
        below = np.full(values.shape, edge if points else _FAR_BELOW)
        return np.asarray(np.log10(values, out=below, where=~(values <= 0)))

    def value(self, position: float) -> float:
        return float(self.values(np.asarray(position)))

    def moved(self, value: float, distance: float) -> float:
        """A point's value once it is moved along the axis."""
        return (
            self.value(float(self.positions(value, points=True)) + distance) if distance else value
        )


Axes = tuple[Axis, Axis]


def on_axes(mark: Mark, x: Axis, y: Axis) -> Mark:
    """A mark of data values, in the coordinates of these axes."""
    changed: dict[str, Any] = {}
    for name, axis in (("x", x), ("y", y), ("low", y), ("high", y)):
        if axis.log and (values := getattr(mark, name, None)) is not None:
            changed[name] = axis.positions(values, points=isinstance(mark, Dots))
    return replace(mark, **changed) if changed else mark


@dataclass(frozen=True)
class Chart:
    """The `backdrop` is drawn first, then the `marks`."""

    x: Axis
    y: Axis
    marks: tuple[Mark, ...] = ()
    backdrop: tuple[Mark, ...] = ()
    legend: bool = True
    hint: str = ""  # Beside the legend, or else under it; on screen only.
    notice: str = ""  # In the middle.
    callout: tuple[str, float, float] | None = None  # Text beside a place, on screen only.
    equal: bool = False  # Widens an axis until a unit has one length on both.
    hidden: frozenset[str] = frozenset()  # The keys of marks that are in the legend only.

    def looks_like(self, other: "Chart") -> bool:
        return _same(self, other)

    def fitted_to(self, width: float, height: float) -> "Chart":
        """As it is shown in an area of this size."""
        if not self.equal or min(width, height) <= 0:
            return self
        sides = (self.x, width), (self.y, height)
        unit = max((axis.high - axis.low) / length for axis, length in sides)
        x, y = (
            replace(axis, low=middle - unit * length / 2, high=middle + unit * length / 2)
            for axis, length in sides
            for middle in [axis.low / 2 + axis.high / 2]
        )
        return replace(self, x=x, y=y)
