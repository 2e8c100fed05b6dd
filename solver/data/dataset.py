"""An immutable set of points. An edit shares the columns and keeps only the rows that changed."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver.data.columns import (
    Columns,
    Point,
    Points,
    State,
    Store,
    check_value,
    included_spans,
    span_of,
    union,
)
from solver.numerics.arrays import Floats, Rows, Span
from solver.numerics.cache import lazy
from solver.progress import steps

Value = TypeVar("Value")
Patch = Mapping[int, Point]

BLOCK = 8192  # Rows at a time: a block's work fits the processor's cache.
_LONGEST_PATCH = 1024


class Dataset:
    """Points (xₙ, tₙ), each with an optional σₙ. Excluded rows are kept, but not fitted."""

    def __init__(
        self,
        x: ArrayLike,
        t: ArrayLike,
        sigma: ArrayLike | None = None,
        *,
        state: ArrayLike | None = None,
    ) -> None:
        self._adopt(Store.of(x, t, sigma, state), {})

    @classmethod
    def over(cls, store: Store, patch: Patch) -> "Dataset":
        data = cls.__new__(cls)
        data._adopt(store, patch)
        return data

    def _adopt(self, store: Store, patch: Patch) -> None:
        self.store, self.patch = store, patch
        self.size = max(store.size, max(patch, default=-1) + 1)
        self.has_sigma = store.columns.points.sigma is not None

    def __len__(self) -> int:
        """The number of points that a fit uses. `size` counts rows in every state."""
        return self._count

    @lazy
    def _count(self) -> int:
        return self.count_of(State.INCLUDED)

    def count_of(self, state: State) -> int:
        """The number of rows in a state."""
        if not self.patch:
            return self.store.counts[state]
        rows, edited = self._patch_columns()
        before = self.store.columns.at(rows[rows < self.store.size])
        return self.store.counts[state] + int(
            edited.having(state).sum() - before.having(state).sum()
        )

    def memo(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """Keep a result for this version of the points; versions in an undo stack hold none."""
        return self.store.memo.get(key, compute, self.patch)

    # Reading

    @property
    def x(self) -> Floats:
        return self.points.x

    @property
    def t(self) -> Floats:
        return self.points.t

    @property
    def sigma(self) -> Floats | None:
        return self.points.sigma

    @property
    def points(self) -> Points:
        return self.columns().included()

    def point(self, row: int) -> Point:
        if row in self.patch:
            return self.patch[row]
        (x, t, sigma), state = self.store.columns
        return Point(
            float(x[row]),
            float(t[row]),
            1.0 if sigma is None else float(sigma[row]),
            State.INCLUDED if state is None else State(state[row]),
        )

    def columns(self, start: int = 0, stop: int | None = None) -> Columns:
        """Rows `start` to `stop` in every state; views of the store where none was edited."""
        stop = self.size if stop is None else min(stop, self.size)
        stored = self.store.columns.at(slice(start, stop))
        if not self.patch:
            return stored
        rows, edited = self._patch_columns()
        first, last = np.searchsorted(rows, [start, stop])
        if first == last:
            return stored
        inside = slice(first, last)
        return _overlaid(stored, stop - start, rows[inside] - start, edited.at(inside))

    def states(self) -> NDArray[np.uint8]:
        """The state of every row, without gathering the other columns."""
        states, stored = np.zeros(self.size, np.uint8), self.store.columns.state
        if stored is not None:
            states[: len(stored)] = stored
        states[list(self.patch)] = [point.state for point in self.patch.values()]
        return states

    def take(self, rows: Rows) -> Columns:
        """The given rows, in every state."""
        if not self.patch:
            return self.store.columns.at(rows)
        patched, edited = self._patch_columns()
        stored = self.store.columns.at(
            np.minimum(rows, self.store.size - 1)[: len(rows) * bool(self.store.size)]
        )
        found = np.minimum(np.searchsorted(patched, rows), len(patched) - 1)
        hits = np.flatnonzero(patched[found] == rows)
        return _overlaid(stored, len(rows), hits, edited.at(found[hits]))

    def chunks(self, length: int = 8 * BLOCK) -> Iterator[tuple[int, Columns]]:
        """Every row, as (first row, columns). Reports progress, and so can be cancelled."""
        for start in steps(range(0, self.size, length)):
            yield start, self.columns(start, start + length)

    def blocks(self, length: int = BLOCK) -> Iterator[Points]:
        """The points that a fit uses."""
        for _, columns in self.chunks(length):
            points = columns.included()
            if len(points.x):
                yield points

    def in_order_of_x(self) -> "Dataset":
        """The points that a fit uses, with x rising."""
        points = self.points
        if (points.x[:-1] <= points.x[1:]).all():
            return self
        return Dataset.over(Store(Columns(points.at(np.argsort(points.x)), None)), {})

    def sample(self, count: int) -> Points:
        """About `count` of the fitted points, from rows that are as good as random."""
        if self.size <= count:
            return self.points
        points = self.take(_scattered_rows(self.size, count)).included()
        if 2 * len(points.x) < count:
            return self.points.at(slice(None, None, max(1, len(self) // count)))
        return points

    def changes_since(self, patch: Patch) -> tuple[Points, Points]:
        """The fitted points that left and that came since the store had `patch`."""
        earlier = Dataset.over(self.store, patch)
        rows = [
            row
            for row in patch.keys() | self.patch.keys()
            if patch.get(row) is not self.patch.get(row)
        ]
        changed = np.array(rows, dtype=np.int64)
        if not patch:
            gone = self.store.columns.at(changed[changed < self.store.size])
        else:
            gone = self._gathered([earlier.point(row) for row in rows if row < earlier.size])
        come = self._gathered([self.point(row) for row in rows if row < self.size])
        return gone.included(), come.included()

    # Facts about the fitted points, without a pass over them after an edit

    @property
    def x_span(self) -> Span:
        return self._spans[0]

    @property
    def t_span(self) -> Span:
        return self._spans[1]

    @lazy
    def _spans(self) -> tuple[Span, Span]:
        store = self.store
        x_span, t_span = store.x_span, store.t_span
        if not self.patch:
            return x_span, t_span
        gone, come = self.changes_since({})
        if np.isin(gone.x, x_span).any() or np.isin(gone.t, t_span).any():
            rows = frozenset(row for row in self.patch if row < store.size)
            x_span, t_span = store.memo.get(("spans", rows), lambda: self._spans_without(rows))
        return union(x_span, span_of(come.x)), union(t_span, span_of(come.t))

    def _spans_without(self, rows: frozenset[int]) -> tuple[Span, Span]:
        rest = Dataset.over(self.store, dict.fromkeys(rows, Point(0, 0, 1, State.REMOVED)))
        return included_spans(
            rest.columns(k, k + 8 * BLOCK) for k in range(0, rest.size, 8 * BLOCK)
        )

    @lazy
    def log_sigma(self) -> float:
        """Σ ln σₙ."""

        def total(points: Points) -> float:
            return 0.0 if points.sigma is None else float(np.log(points.sigma).sum())

        if not self.has_sigma:
            return 0.0
        stored = Dataset.over(self.store, {})
        whole = self.store.memo.get("log sigma", lambda: sum(map(total, stored.blocks(8 * BLOCK))))
        gone, come = self.changes_since({})
        return whole - total(gone) + total(come)

    def distinct_x(self, enough: int) -> Floats:
        """The distinct x, or at least `enough` of them."""

        def search() -> Floats:
            found = _distinct(self.sample(256).x)
            if len(found) < enough and self.size > 256:
                for points in self.blocks(8 * BLOCK):
                    found = _distinct(np.concatenate([found, points.x]))[:enough]
            return found

        return self.memo(("distinct", enough), search)

    # Edits

    def with_point(self, x: float, t: float, sigma: float = 1.0) -> "Dataset":
        return self.with_row(self.size, Point(x, t, sigma))

    def with_row(self, row: int, point: Point) -> "Dataset":
        for name, value in zip("xtσ", point[:3], strict=True):
            check_value(name, value, row + 1)
        edited = Dataset.over(self.store, {**self.patch, row: point})
        if len(edited.patch) > _LONGEST_PATCH:
            return Dataset.over(Store(edited.columns()), {})
        return edited

    def with_state(self, rows: Rows, state: State) -> "Dataset":
        if len(self.patch) + len(rows) <= _LONGEST_PATCH:
            changed = {row: self.point(row)._replace(state=state) for row in rows.tolist()}
            return Dataset.over(self.store, {**self.patch, **changed})
        # Many rows: new states beside the same columns, under the same short patch.
        points, states = self.store.columns
        states = np.zeros(self.store.size, np.uint8) if states is None else states.copy()
        states[rows[rows < self.store.size]] = state
        patched = rows[np.isin(rows, np.array(list(self.patch), dtype=np.int64))].tolist()
        changed = {row: self.patch[row]._replace(state=state) for row in patched}
        return Dataset.over(Store(Columns(points, states)), {**self.patch, **changed})

    def _patch_columns(self) -> tuple[Rows, Columns]:
        def gather() -> tuple[Rows, Columns]:
            rows = sorted(self.patch)
            return np.array(rows, dtype=np.int64), self._gathered([self.patch[row] for row in rows])

        return self.memo("patch", gather)

    def _gathered(self, points: list[Point]) -> Columns:
        x, t, sigma, state = np.array(list(zip(*points, strict=True)), np.float64).reshape(4, -1)
        return Columns(Points(x, t, sigma if self.has_sigma else None), state.astype(np.uint8))


@lru_cache(maxsize=16)
def _scattered_rows(size: int, count: int) -> Rows:
    scatter = np.arange(count, dtype=np.float64) ** 2 * 0.6180339887498949 % 1.0
    return _distinct(np.floor(scatter * size)).astype(np.int64)


def _distinct(values: Floats) -> Floats:
    """np.unique would import numpy.ma, which a launch can do without."""
    ordered = np.sort(values)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def _overlaid(stored: Columns, length: int, places: Rows, edited: Columns) -> Columns:
    def merged(old: np.ndarray | None, new: np.ndarray) -> np.ndarray:
        values = np.zeros(length, new.dtype)
        if old is not None:
            values[: len(old)] = old
        values[places] = new
        return values

    old, new = stored.points, edited.points
    sigma = None if new.sigma is None else merged(old.sigma, new.sigma)
    assert edited.state is not None
    return Columns(
        Points(merged(old.x, new.x), merged(old.t, new.t), sigma),
        merged(stored.state, edited.state),
    )
