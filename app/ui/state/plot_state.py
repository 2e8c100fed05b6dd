"""What the plot and the panels point at together. None of it is part of the document."""

from collections.abc import Callable, Iterable

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.core.analysis import Analysis
from app.ui.charts.marks import Axis, Mark
from solver.numerics.arrays import Floats, Rows

Overlay = Callable[[Analysis, Floats], list[Mark]]
"""Extra marks for the main plot, given the analysis on show and the x at which curves are drawn."""

DEFAULT_LAYERS = frozenset({"band", "residuals", "truth", "extrapolation", "pins"})
LAYERS = DEFAULT_LAYERS | {"errors", "gaussian", "bumps", "functions", "percent"}
"""What the plot may show besides the points and the fit."""


class PlotState(QObject):
    selection_changed = Signal()
    cursor_moved = Signal()
    overlays_changed = Signal()
    layers_changed = Signal()
    layers_reset = Signal()  # Every chart forgets what its legend hid.
    x_axis_changed = Signal()
    alignment_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.selection: Rows = np.empty(0, np.int64)
        self.cursor_x: float | None = None
        self.overlays: dict[str, Overlay] = {}
        self.solo: str | None = None
        self.layers = DEFAULT_LAYERS
        self.hidden: set[str] = set()  # Greyed out in the plot's legend.
        self.hovered: int | None = None  # The row under the mouse.
        self.x_axis = Axis("x", 0, 1)  # The plot's, for the charts that line up with it.
        self.aligned: QWidget | None = None  # Such a chart, while it is on screen.

    def show_layers(
        self, layers: Iterable[str] = DEFAULT_LAYERS, hidden: Iterable[str] = ()
    ) -> None:
        """Exactly these of `LAYERS`. What is `hidden` waits in the legend for a click."""
        self.layers = frozenset(layers)
        self.layers_reset.emit()
        self.hidden.clear()
        self.hidden.update(hidden)
        self.layers_changed.emit()

    def set_layer(self, name: str, shown: bool) -> None:
        self.layers = self.layers | {name} if shown else self.layers - {name}
        self.hidden.discard(name)
        self.layers_changed.emit()

    def show_x_axis(self, axis: Axis) -> None:
        if axis != self.x_axis:
            self.x_axis = axis
            self.x_axis_changed.emit()

    def align(self, chart: QWidget, shown: bool) -> None:
        if shown or chart is self.aligned:
            self.aligned = chart if shown else None
            self.alignment_changed.emit()

    def select(self, rows: Rows | list[int]) -> None:
        if not np.array_equal(rows, self.selection):
            self.selection = np.asarray(rows, np.int64)
            self.selection_changed.emit()

    def move_cursor(self, x: float | None, hovered: int | None = None) -> None:
        self.cursor_x, self.hovered = x, hovered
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
