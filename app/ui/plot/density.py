"""The points of one chart: each by itself where they are few, else counted into cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from app.ui.charts.marks import HEADROOM, Axes, Axis, Cells
from app.ui.charts.ticks import round_step
from app.ui.theme import Ink
from solver import Dataset, Fit
from solver.data.columns import Columns, State
from solver.numerics.arrays import Floats, Rows, Span

MOST_DOTS = 3000
_CELL = 2.0  # Pixels.
_NEIGHBOURHOOD = 6  # Cells; a point with hardly any others this near is drawn as a dot.
Batch = tuple[Rows | int, Floats, Floats, NDArray[np.uint8] | None]
"""Rows (or the first of a run), x, height and state."""


@dataclass(frozen=True)
class Grid:
    """Cells of equal size on screen, whatever the axes' scales."""

    x: Axis
    y: Axis
    columns: int
    rows: int

    @classmethod
    def over(cls, x: Axis, y: Axis, width: float, height: float) -> "Grid":
        return cls(x, y, max(8, int(width / _CELL)), max(8, int(height / _CELL)))

    def within(self, limit: float) -> "Grid":
        """For residuals up to this size."""
        return replace(self, y=Axis("", -limit, limit))

    @property
    def size(self) -> int:
        return (self.rows + 2) * (self.columns + 2)

    def cell_of(self, x: Floats, y: Floats) -> Rows:
        """Flat positions in a grid with a border, which catches all that lies outside."""
        with np.errstate(over="ignore", invalid="ignore"):
            cells = _bin(y, self.y, self.rows)
            cells *= self.columns + 2
            cells += _bin(x, self.x, self.columns)
        return cells

    def inner(self, flat: np.ndarray) -> np.ndarray:
        return flat.reshape(-1, self.rows + 2, self.columns + 2)[:, 1:-1, 1:-1]


def _bin(values: Floats, axis: Axis, count: int) -> Rows:
    width = (axis.high - axis.low) / count
    places = axis.positions(values, points=True) - (axis.low - width)
    places *= 1 / width
    return np.fmin(np.fmax(places, 0, places), count + 1, places).astype(np.int64)


@dataclass(frozen=True, eq=False)
class Density:
    """`dots` are rows to draw singly. Where there are too many, `counts` has a layer for each state."""

    grid: Grid
    dots: Rows
    counts: NDArray[np.int64] | None = None
    members: Rows | None = None  # One row from each occupied cell.

    def cells(self, label: str, excluded_label: str) -> list[Cells]:
        if self.counts is None:
            return []
        included, excluded = self.grid.inner(self.counts)[:2]
        x, y = self.grid.x.span, self.grid.y.span
        layers = [
            (excluded, Ink.OTHER, 0.3, excluded_label, "excluded"),
            (included, Ink.DATA, 0.55, label, "points"),
        ]
        return [
            Cells(x, y, _levels(counts), ink=ink, opacity=opacity, label=name, layer=layer)
            for counts, ink, opacity, name, layer in layers
            if counts.any()
        ]

    def without(self, rows: Rows, columns: Columns) -> "Density":
        """Less some rows that were counted at these places."""
        dots = self.dots[~np.isin(self.dots, rows)]
        if self.counts is None or not len(rows):
            return replace(self, dots=dots)
        counts = self.counts.copy()
        np.subtract.at(counts, _layered(self.grid, (rows, *columns.points[:2], columns.state)), 1)
        return replace(self, dots=dots, counts=counts)


def _levels(counts: NDArray[np.int64]) -> NDArray[np.uint8]:
    """Opacity by the root of the count, and never so faint that a single point is lost."""
    most = min(max(int(counts.max()), 4), 4095)
    table = (100 + 155 * np.sqrt(np.linspace(0, 1, most))).astype(np.uint8)
    return np.asarray(np.r_[np.uint8(0), table].take(counts, mode="clip"))


def _layered(grid: Grid, batch: Batch) -> Rows:
    _, x, y, state = batch
    cells = grid.cell_of(x, y)
    return cells if state is None else cells + state.astype(np.int64) * grid.size


def gather(grid: Grid, batches: Iterable[Batch], weights: Rows | None = None) -> Density:
    """Count the points into the grid. `weights` says how many points each one stands for."""
    counts, members = np.zeros(3 * grid.size, np.int64), np.zeros(3 * grid.size, np.int64)
    visible = np.zeros(3 * grid.size, bool)
    grid.inner(visible)[:2] = True
    dots: list[Rows] | None = [np.empty(0, np.int64)] if weights is None else None
    at_edge = np.full(3 * grid.size if grid.x.log or grid.y.log else 0, -1)
    for batch in batches:
        (rows, x, y, _), cells = batch, _layered(grid, batch)
        rows = np.arange(rows, rows + len(cells)) if isinstance(rows, int) else rows
        if dots is not None:
            dots.append(rows[visible[cells]])
            dots = dots if sum(map(len, dots)) <= MOST_DOTS else None
        shares: Rows | int = 1 if weights is None else weights
        if len(at_edge):  # Points at or below zero are not counted; one in each cell is drawn.
            off = ((x <= 0) & grid.x.log) | ((y <= 0) & grid.y.log)
            at_edge[cells[off]], shares = rows[off], shares * ~off
        np.add.at(counts, cells, shares)
        members[cells] = rows
    if dots is not None:
        return Density(grid, np.concatenate(dots))
    counts *= visible
    at_edge = at_edge[(at_edge >= 0) & visible[: len(at_edge)]]
    return Density(grid, np.r_[_lonely(grid, counts, members), at_edge], counts, members)


def _lonely(grid: Grid, counts: Rows, members: Rows) -> Rows:
    layers, near = grid.inner(counts)[:2], _NEIGHBOURHOOD
    crowd = layers[0] + layers[1]
    for axis in (0, 1):
        crowd = np.add.reduceat(crowd, np.arange(0, crowd.shape[axis], near), axis)
    padded = np.pad(crowd, 1)
    crowd = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:] + crowd
    sparse = (crowd <= 3).repeat(near, 0).repeat(near, 1)[: grid.rows, : grid.columns]
    return np.asarray(grid.inner(members)[:2][(layers > 0) & sparse][:MOST_DOTS])


def batches_of(data: Dataset, fit: Fit | None = None, percent: bool = False) -> Iterator[Batch]:
    """With a fit, the heights are its residuals."""
    for start, columns in data.chunks():
        x, t, _ = columns.points
        yield start, x, residuals_of(fit, columns, percent) if fit else t, columns.state


def residuals_of(fit: Fit, columns: Columns, percent: bool = False) -> Floats:
    """t − y, or that in per cent of |y|."""
    with np.errstate(all="ignore"):
        fitted = fit.curve(columns.points.x)
        residuals = columns.points.t - fitted
        if percent:
            residuals *= 100 / np.abs(fitted)
    if fit.e_rms == 0:  # What is left is the rounding of the curve's value.
        residuals[columns.having(State.INCLUDED)] = 0.0
    return residuals


def residual_limit(largest: float, fit: Fit, percent: bool = False) -> float:
    """A round bound, which holds still while a slider moves a little and does not magnify rounding."""
    size = 100.0 if percent else max(map(abs, fit.data.t_span)) if len(fit.data) else 0.0
    rounding = size * (1e-13 if fit.e_rms else 0.1)
    return HEADROOM * round_step(min(max(largest, rounding), 1e300) or 1.0, (1, 1.5, 2, 3, 4, 5, 7))


def largest_residual(batch: Batch, axis: Axis) -> float:
    """Among the fitted points in view along x."""
    _, x, residuals, state = batch
    counted = _between(x, axis, axis.span) & np.isfinite(residuals)
    if state is not None:
        counted &= state == State.INCLUDED
    return float(np.abs(residuals, where=counted, out=np.zeros(len(x))).max(initial=0.0))


def gather_residuals(fit: Fit, grid: Grid, outliers: Rows, percent: bool = False) -> Density:
    """The grid's range of heights is only a guess; a wrong one costs a second pass."""
    sizes = [0.0]

    def batches() -> Iterator[Batch]:
        for batch in batches_of(fit.data, fit, percent):
            sizes.append(largest_residual(batch, grid.x))
            yield batch

    density = gather(grid, batches())
    if grid != (bounded := grid.within(residual_limit(max(sizes), fit, percent))):
        density = gather(bounded, batches())
    # An outlier gets a dot even where others are near.
    return replace(density, dots=np.union1d(density.dots, outliers))


def _between(values: Floats, axis: Axis, span: Span) -> NDArray[np.bool_]:
    positions = axis.positions(values, points=True)
    return (positions >= span[0]) & (positions <= span[1])


def rows_within(batches: Iterable[Batch], axes: Axes, x: Span, y: Span) -> Rows:
    """The rows inside a box on these axes, but for removed ones."""
    found = [np.empty(0, np.int64)]
    for start, xs, ys, state in batches:
        inside = _between(xs, axes[0], x) & _between(ys, axes[1], y)
        found.append(
            np.flatnonzero(inside if state is None else inside & (state != State.REMOVED)) + start
        )
    return np.concatenate(found)
