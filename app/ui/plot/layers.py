"""Keeps the points of each chart ready to draw, so that a frame never waits for a pass over them."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from app.core.analysis import Analysis
from app.ui.charts.marks import Cells
from app.ui.plot.density import (
    MOST_DOTS,
    Density,
    Grid,
    batches_of,
    gather,
    gather_residuals,
    largest_residual,
    residual_limit,
    residuals_of,
)
from app.ui.plot.points import DrawnPoints
from app.ui.state.runner import Runner
from app.ui.translation import tr
from solver import Dataset, Fit
from solver.data.columns import Store
from solver.numerics.arrays import Rows

_REST = 120  # Milliseconds without a change before all residuals are worked out again.


def _with_edited(rows: Rows, data: Dataset) -> Rows:
    if not data.patch or len(rows) == data.size:
        return rows[rows < data.size]
    edited = np.array(list(data.patch), np.int64)
    return np.concatenate([rows[(rows < data.size) & ~np.isin(rows, edited)], edited])


def _serves(counted: Store, density: Density, store: Store, grid: Grid) -> bool:
    """Whether an earlier count can be shown until the next is ready."""
    scales = [(each.x.log, each.y.log) for each in (density.grid, grid)]
    return counted.columns.points.x is store.columns.points.x and scales[0] == scales[1]


class PointLayer(QObject):
    """The stored points are counted once for each view; edited rows are laid over them."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._runner = Runner(self, budget=0.004, patient=True, quiet=True)
        self._asked: tuple[Store, Grid] | None = None
        self._counted: tuple[Store, Density] | None = None
        self._cells: tuple[object, Density, list[Cells]] | None = None

    def points(self, data: Dataset, grid: Grid) -> tuple[DrawnPoints, list[Cells]]:
        """What is at hand; `ready` follows if better is on its way."""
        store = data.store
        if data.size <= MOST_DOTS:
            self._asked = self._counted = self._cells = None
            return DrawnPoints.of(data, np.arange(data.size)), []
        if self._asked != (store, grid):
            self._asked = store, grid
            self._runner.submit(
                lambda: (store, gather(grid, batches_of(Dataset.over(store, {})))), self._keep
            )
        if not self._counted or not _serves(*self._counted, store, grid):
            return DrawnPoints.of(data, _with_edited(np.empty(0, np.int64), data)), []
        counted, density = self._counted
        moved = np.array([row for row in data.patch if row < store.size], np.int64)
        key = density, moved.tobytes()
        if not self._cells or self._cells[0] != key:
            density = density.without(moved, counted.columns.at(moved))
            self._cells = key, density, density.cells(tr("Points"), tr("Excluded"))
        return DrawnPoints.of(data, _with_edited(self._cells[1].dots, data)), self._cells[2]

    def _keep(self, counted: tuple[Store, Density]) -> None:
        self._counted = counted
        self.ready.emit()


class ResidualLayer(QObject):
    """While the fit changes, one point from each cell stands in for its neighbours."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._runner = Runner(self, budget=0.003, patient=True, quiet=True)
        self._rest = QTimer(self, singleShot=True, interval=_REST)
        self._rest.timeout.connect(self._count)
        self._limit, self._percent = 1.0, False
        self._asked: tuple[Analysis, Grid] | None = None
        self.outliers: Rows = np.empty(0, np.int64)  # The last known, while the fit changes.
        self._counted: tuple[Fit, Density, DrawnPoints, Rows] | None = None

    @property
    def resting(self) -> bool:
        return self._rest.isActive()

    def points(
        self, analysis: Analysis, grid: Grid, percent: bool = False
    ) -> tuple[DrawnPoints, list[Cells], float]:
        """The dots, the cells and the bound of the residual axis."""
        if percent != self._percent:
            self._percent, self._asked, self._counted = percent, None, None
        fit = analysis.require_fit()
        data = fit.data
        last = self._counted
        known = last and _serves(last[0].data.store, last[1], data.store, grid)
        if analysis.diagnosed or not known:
            self.outliers = analysis.diagnosis_so_far.outliers
        if data.size <= MOST_DOTS:
            self._asked = self._counted = None
            return self._singly(fit, grid, np.arange(data.size))
        if self._asked != (analysis, grid):
            self._asked = analysis, grid
            self._runner.cancel()
            self._rest.start(_REST if known else 0)
        if not known or not self._counted:
            return self._singly(fit, grid, np.empty(0, np.int64))
        counted_fit, density, members, weights = self._counted
        if density.counts is None:
            return self._singly(fit, grid, density.dots)
        points = DrawnPoints.of(data, _with_edited(density.dots, data), fit, percent)
        if counted_fit is not fit:
            moved = replace(members, height=residuals_of(fit, members.columns, percent))
            limit = residual_limit(
                max(largest_residual(each.batch, grid.x) for each in (moved, points)), fit, percent
            )
            density = gather(density.grid.within(limit), [moved.batch], weights)
        self._limit = density.grid.y.high
        return points, density.cells("", ""), density.grid.y.high

    def _singly(self, fit: Fit, grid: Grid, rows: Rows) -> tuple[DrawnPoints, list[Cells], float]:
        points = DrawnPoints.of(fit.data, _with_edited(rows, fit.data), fit, self._percent)
        return (
            points,
            [],
            residual_limit(largest_residual(points.batch, grid.x), fit, self._percent),
        )

    def _count(self) -> None:
        if self._asked:
            analysis, grid = self._asked
            grid = grid.within(self._limit)
            self._runner.submit(partial(_digest, analysis, grid, self._percent), self._keep)

    def _keep(self, counted: tuple[Fit, Density, DrawnPoints, Rows]) -> None:
        self._counted = counted
        self.ready.emit()


def _digest(
    analysis: Analysis, grid: Grid, percent: bool
) -> tuple[Fit, Density, DrawnPoints, Rows]:
    fit = analysis.require_fit()
    density = gather_residuals(fit, grid, analysis.diagnosis.outliers, percent)
    rows = weights = np.empty(0, np.int64)
    if density.counts is not None and density.members is not None:
        rows, weights = density.members[density.counts > 0], density.counts[density.counts > 0]
    return fit, density, DrawnPoints.of(fit.data, rows), weights
