"""Read-only columns of points, which any number of edited data sets share."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Mask, Rows, Span
from solver.numerics.cache import Memo

NO_SPAN: Span = (np.inf, -np.inf)
_CHUNK = 65536


class State(IntEnum):
    INCLUDED = 0
    EXCLUDED = 1
    REMOVED = 2  # The row stays, so that the rows after it keep their numbers.


class Point(NamedTuple):
    x: float
    t: float
    sigma: float = 1.0
    state: State = State.INCLUDED


class Points(NamedTuple):
    x: Floats
    t: Floats
    sigma: Floats | None

    def at(self, index: slice | Rows | Mask) -> "Points":
        sigma = None if self.sigma is None else self.sigma[index]
        return Points(self.x[index], self.t[index], sigma)


class Columns(NamedTuple):
    """Rows in any state. `state` is None where all are included."""

    points: Points
    state: NDArray[np.uint8] | None

    def at(self, index: slice | Rows | Mask) -> "Columns":
        return Columns(self.points.at(index), None if self.state is None else self.state[index])

    def having(self, state: State) -> Mask:
        if self.state is None:
            return np.full(len(self.points.x), state is State.INCLUDED)
        return np.equal(self.state, int(state))

    def included(self) -> Points:
        if self.state is None or not self.state.any():
            return self.points
        return self.points.at(self.having(State.INCLUDED))


def span_of(values: Floats) -> Span:
    return (float(values.min()), float(values.max())) if len(values) else NO_SPAN


def union(*spans: Span) -> Span:
    return min(low for low, _ in spans), max(high for _, high in spans)


def included_spans(chunks: Iterable[Columns]) -> tuple[Span, Span]:
    x_span = t_span = NO_SPAN
    for x, t, _ in map(Columns.included, chunks):
        x_span, t_span = union(x_span, span_of(x)), union(t_span, span_of(t))
    return x_span, t_span


class Store:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.size = len(columns.points.x)
        self.memo = Memo(96)
        self.sums = Memo(48)
        for values in (*columns.points, columns.state):
            if values is not None:
                values.flags.writeable = False
        spans = [_checked_span(*named) for named in zip("xtσ", columns.points, strict=True)]
        self.counts = [self.size, 0, 0]  # by state
        if columns.state is not None:
            self.counts = [int(np.count_nonzero(columns.having(state))) for state in State]
            spans[:2] = included_spans(
                columns.at(slice(k, k + _CHUNK)) for k in range(0, self.size, _CHUNK)
            )
        self.x_span, self.t_span, self.sigma_span = spans

    def forget(self) -> None:
        """Drop all that was worked out from the columns."""
        self.memo.clear()
        self.sums.clear()

    @classmethod
    def of(
        cls, x: ArrayLike, t: ArrayLike, sigma: ArrayLike | None, state: ArrayLike | None
    ) -> "Store":
        given = {"x": _numbers("x", x), "t": _numbers("t", t)}
        count = len(given["x"])
        if sigma is not None:
            given["σ"] = _numbers("σ", np.full(count, sigma) if np.isscalar(sigma) else sigma)
        states = None if state is None else np.array(state, dtype=np.uint8)
        for name, values in (*given.items(), ("state", states)):
            if values is not None and len(values) != count:
                raise InputError(
                    Message(
                        "x has {expected} values but {name} has {found}.",
                        expected=count,
                        name=name,
                        found=len(values),
                    )
                )
        # A change to the caller's arrays would outdate the sums, so only frozen ones are shared.
        loose = [
            name for name, each in given.items() if each.flags.writeable or not each.flags.owndata
        ]
        given.update(zip(loose, np.array([given[name] for name in loose]), strict=True))
        points = Points(given["x"], given["t"], given.get("σ"))
        return cls(Columns(points, states if states is not None and states.any() else None))


def check_value(name: str, value: float, number: int) -> None:
    if not np.isfinite(value):
        raise InputError(
            Message(
                "{name} of point {number} is {value}, not a finite number.",
                name=name,
                number=number,
                value=value,
            )
        )
    if name == "σ" and value <= 0:
        raise InputError(
            Message(
                "σ of point {number} is {value:g}; it must be above zero.",
                number=number,
                value=value,
            )
        )


def _checked_span(name: str, values: Floats | None) -> Span:
    if values is None:
        return 1.0, 1.0
    low, high = span_of(values)
    least = 0.0 if name == "σ" else -np.inf
    if not (low > least and high < np.inf):
        first = int(np.argmin((values > least) & (values < np.inf)))
        check_value(name, float(values[first]), first + 1)
    return low, high


def _numbers(name: str, values: ArrayLike) -> Floats:
    try:
        given = np.asanyarray(values)
        if given.ndim == 1 and given.dtype.kind != "c":
            numbers = given.astype(np.float64, copy=False)
            return np.asarray(numbers.filled(np.nan) if hasattr(numbers, "filled") else numbers)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(Message("{name} must be a one-dimensional list of real numbers.", name=name))
