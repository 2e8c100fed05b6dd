"""What the plot and the panels point at together. None of it is part of the document."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal

from app.core.analysis import Analysis
from app.ui.charts.marks import Mark
from solver.numerics.arrays import Floats, Rows

Overlay = Callable[[Analysis, Floats], list[Mark]]
"""Extra marks for the main plot, given the analysis on show and the x at which curves are drawn."""


class PlotState(QObject):
    selection_changed = Signal()
    cursor_moved = Signal()
    overlays_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.selection: Rows = np.empty(0, np.int64)
        self.cursor_x: float | None = None
        self.overlays: dict[str, Overlay] = {}
        self.solo: str | None = None

    def select(self, rows: Rows | list[int]) -> None:
        if not np.array_equal(rows, self.selection):
            self.selection = np.asarray(rows, np.int64)
            self.selection_changed.emit()

    def move_cursor(self, x: float | None) -> None:
        self.cursor_x = x
        self.cursor_moved.emit()

    def set_overlay(self, name: str, overlay: Overlay | None, *, solo: bool = False) -> None:
        """A `solo` overlay stands in for the fitted curve and its band, and is drawn over the points."""
        if overlay:
            self.overlays[name] = overlay
        elif not self.overlays.pop(name, None):
            return
        if solo or self.solo == name:
            self.solo = name if solo and overlay else None
        self.overlays_changed.emit()
