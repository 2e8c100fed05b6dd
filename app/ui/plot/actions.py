"""The plot's menu entries: its scales, its layers and the range of x that is fitted."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QPoint, QSignalBlocker, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from app.core.document import Document
from app.core.editing.x_range import within
from app.ui.charts.marks import Axis
from app.ui.plot.view import Plot
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from solver.numerics.arrays import Span


class PlotActions(QObject):
    scales_chosen = Signal(bool, bool)  # Whether x, and y, are to be logarithmic.

    def __init__(self, plot: Plot, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(plot)
        self._plot, self._workspace, self._plot_state = plot, workspace, plot_state
        self.scales = [
            self._add("x_log", tr("Logarithmic &x axis"), checkable=True),
            self._add("y_log", tr("Logarithmic &y axis"), checkable=True),
        ]
        for action in self.scales:
            action.toggled.connect(self._choose_scales)
        titles = {
            "residuals": tr("Residuals"),
            "percent": tr("Residuals in per cent"),
            "band": tr("Band"),
            "truth": tr("True curve"),
            "extrapolation": tr("Extrapolation"),
            "errors": tr("Errors as segments"),
            "gaussian": tr("Gaussian at the cursor"),
            "bumps": tr("Basis functions"),
            "functions": tr("Weighted &basis functions"),
        }
        self.layers = {name: self._add(name, text, checkable=True) for name, text in titles.items()}
        self.layers["functions"].setShortcut("Ctrl+B")
        for name, action in self.layers.items():
            action.toggled.connect(partial(plot_state.set_layer, name))
        self.range_in_view = self._add("range_in_view", tr("Fit only the x in view"))
        self.range_in_view.triggered.connect(lambda: self.fit_range(plot.spans[0]))
        self.whole_range = self._add("whole_range", tr("Fit all x"))
        self.whole_range.triggered.connect(lambda: self.fit_range((-np.inf, np.inf)))
        workspace.edited.connect(self._follow_edit)
        workspace.framed.connect(self._restore_percent)
        plot_state.layers_changed.connect(self._keep_percent)
        self._follow_edit()

    def _keep_percent(self) -> None:
        self._workspace.set_view(percent="percent" in self._plot_state.layers)

    def _restore_percent(self) -> None:
        """A saved view decides. New points leave the choice as it is."""
        view = self._workspace.view
        if view.x and view.percent != ("percent" in self._plot_state.layers):
            self._plot_state.set_layer("percent", view.percent)
        self._keep_percent()

    def show_scales(self) -> None:
        for action, log in zip(self.scales, self._plot.logs, strict=True):
            with QSignalBlocker(action):
                action.setChecked(log)

    def show_layers(self, layers: frozenset[str]) -> None:
        for name, action in self.layers.items():
            with QSignalBlocker(action):
                action.setChecked(name in layers)

    def show_axis_menu(self, axis: int, place: QPoint) -> None:
        """Of x (0) or y (1)."""
        menu = QMenu(self._plot)
        menu.addAction(self.scales[axis])
        if not axis:
            menu.addSeparator()
            menu.addActions([self.range_in_view, self.whole_range])
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(place)

    def fit_range(self, span: Span) -> None:
        """`span` is in the coordinates of the x axis."""
        self._workspace.edit_many(partial(only_within, axis=self._plot.view_axes[0], span=span))

    def _add(self, name: str, text: str, checkable: bool = False) -> QAction:
        action = QAction(text, self, checkable=checkable)
        action.setObjectName(f"{name}_action")
        return action

    def _choose_scales(self) -> None:
        self.scales_chosen.emit(*(action.isChecked() for action in self.scales))

    def _follow_edit(self) -> None:
        data = self._workspace.document.data
        self.range_in_view.setEnabled(data.size > 0)
        self.whole_range.setEnabled(self._workspace.document.x_range is not None)


def only_within(document: Document, axis: Axis, span: Span) -> Document:
    """Exclude the points outside a range of x, and restore those that an earlier range left out."""
    places = axis.positions(document.data.columns().points.x, points=True)
    inside = (places >= span[0]) & (places <= span[1])
    data, x_range = within(document.data, document.x_range, inside)
    return document if data is document.data else replace(document, data=data, x_range=x_range)
