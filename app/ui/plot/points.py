"""The points that are drawn singly, and so can be picked."""

from dataclasses import dataclass

import numpy as np

from app.ui.charts.marks import Axes, Bars, Dots, Mark, Shape
from app.ui.plot.density import Batch, residuals_of
from app.ui.theme import Ink
from app.ui.translation import tr
from solver import Dataset, Fit
from solver.data.columns import Columns, State
from solver.numerics.arrays import Floats, Rows

MOST_BARS = 600


@dataclass(frozen=True, eq=False)
class DrawnPoints:
    """Its marks hold data values, whatever the axes' scales."""

    rows: Rows
    columns: Columns
    height: Floats  # t, or the residual

    @classmethod
    def of(
        cls, data: Dataset, rows: Rows, fit: Fit | None = None, percent: bool = False
    ) -> "DrawnPoints":
        columns = data.take(rows)
        if columns.state is not None:
            present = ~columns.having(State.REMOVED)
            rows, columns = rows[present], columns.at(present)
        return cls(rows, columns, residuals_of(fit, columns, percent) if fit else columns.points.t)

    @property
    def x(self) -> Floats:
        return self.columns.points.x

    @property
    def batch(self) -> Batch:
        return self.rows, self.x, self.height, self.columns.state

    def marks(
        self, axes: Axes, size: float, bar_scale: Floats | float, labelled: bool
    ) -> list[Mark]:
        """Points that a log axis has no place for are arrowheads that point off it."""
        (x, _, sigma), y = self.columns.points, self.height
        used = self.columns.having(State.INCLUDED)
        left, below = (x <= 0) & axes[0].log, (y <= 0) & axes[1].log
        marks: list[Mark] = []
        if sigma is not None and len(x) <= MOST_BARS:
            with np.errstate(all="ignore"):  # In per cent of nearly zero, both are infinite.
                middle, reach = y[used], (sigma * bar_scale)[used]
                ends = middle - reach, middle + reach
            marks.append(Bars(x[used], *ends, ink=Ink.DATA, opacity=0.7, layer="points"))
        if not used.all():
            label = tr("Excluded")
            marks.append(
                Dots(
                    x[~used], y[~used], "cross", size, ink=Ink.OTHER, label=label, layer="excluded"
                )
            )
        kinds: list[tuple[np.ndarray, Shape, str]] = [
            (used & below, "wedge", tr("At or below zero")),
            (used & left & ~below, "left", tr("At or below zero")),
            (used & ~(left | below), "disc", tr("Points") if labelled else ""),
        ]
        opacity = 1.0 if len(x) < 300 else 0.7
        return marks + [
            Dots(
                x[chosen],
                y[chosen],
                shape,
                size,
                ink=Ink.DATA,
                opacity=opacity,
                label=label,
                layer="points",
            )
            for chosen, shape, label in kinds
            if chosen.any()
        ]

    def rings(
        self, rows: Rows, size: float, ink: Ink, label: str = "", layer: str = ""
    ) -> list[Mark]:
        if not len(rows) or not (chosen := np.isin(self.rows, rows)).any():
            return []
        return [
            Dots(
                self.x[chosen], self.height[chosen], "ring", size, ink=ink, label=label, layer=layer
            )
        ]

    def glow(self, row: int | None) -> list[Mark]:
        if row is None or not (chosen := self.rows == row).any():
            return []
        return [Dots(self.x[chosen], self.height[chosen], "disc", 19, ink=Ink.FIT, opacity=0.35)]


def dot_size(count: int, dense: bool) -> float:
    return 4.0 if dense or count > 600 else 6.0 if count > 60 else 8.5
