"""The points that are drawn singly, and so can be picked."""

from dataclasses import dataclass

import numpy as np

from app.ui.charts.marks import Bars, Dots, Mark
from app.ui.plot.cloud import Batch, residuals_of
from app.ui.theme import Ink
from app.ui.words import tr
from solver import Dataset, Fit
from solver.arrays import Floats, Rows
from solver.store import Columns, State

MOST_BARS = 600


@dataclass(frozen=True, eq=False)
class Spots:
    rows: Rows
    columns: Columns
    height: Floats  # t, or the residual

    @classmethod
    def of(cls, data: Dataset, rows: Rows, fit: Fit | None = None) -> "Spots":
        columns = data.take(rows)
        if columns.state is not None:
            present = ~columns.having(State.REMOVED)
            rows, columns = rows[present], columns.at(present)
        return cls(rows, columns, residuals_of(fit, columns) if fit else columns.points.t)

    @property
    def batch(self) -> Batch:
        return self.rows, self.columns.points.x, self.height, self.columns.state

    def marks(self, size: float, bar_scale: float, labelled: bool) -> list[Mark]:
        (x, _, sigma), y, used = (
            self.columns.points,
            self.height,
            self.columns.having(State.INCLUDED),
        )
        marks: list[Mark] = []
        if sigma is not None and len(x) <= MOST_BARS:
            sigma = sigma * bar_scale
            marks.append(
                Bars(x[used], (y - sigma)[used], (y + sigma)[used], ink=Ink.DATA, opacity=0.7)
            )
        if not used.all():
            marks.append(
                Dots(x[~used], y[~used], "cross", size, ink=Ink.OTHER, label=tr("Excluded"))
            )
        if used.any():
            label, opacity = tr("Points") if labelled else "", 1.0 if len(x) < 300 else 0.7
            marks.append(
                Dots(x[used], y[used], "disc", size, ink=Ink.DATA, opacity=opacity, label=label)
            )
        return marks

    def rings(self, rows: Rows, size: float, ink: Ink, label: str = "") -> list[Mark]:
        chosen = np.isin(self.rows, rows) if len(rows) else None
        if chosen is None or not chosen.any():
            return []
        return [
            Dots(
                self.columns.points.x[chosen],
                self.height[chosen],
                "ring",
                size,
                ink=ink,
                label=label,
            )
        ]


def dot_size(count: int, dense: bool) -> float:
    return 4.0 if dense or count > 600 else 6.0 if count > 60 else 8.5
