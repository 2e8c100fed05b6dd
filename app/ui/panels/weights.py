"""Weight space: the prior, likelihood and posterior of two coefficients (PRML figures 3.4 and 3.7)."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from app.core.analysis import Analysis
from app.ui.charts.marks import Dots, Line
from app.ui.charts.view import ChartView
from app.ui.panels.teaching import TeachingPanel
from app.ui.panels.weight_charts import PairChoice, axis_names, close_up, overview
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from app.ui.widgets.basic import button, describe, label, row
from app.ui.widgets.inputs import NumberBox
from solver.formatting import shown, shown_within
from solver.numerics.arrays import Floats
from solver.teaching.plane import Plane

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, -1),
    Qt.Key.Key_Up: (0, 1),
}


class _ProbeView(ChartView):
    nudged = Signal(float, float)

    def __init__(self, name: str) -> None:
        super().__init__(name, True)
        describe(self, name, tr("Drag, or use the arrow keys, to try other coefficients"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(event.key()):
            sizes = np.diff([self.chart.x.span, self.chart.y.span])[:, 0]
            self.nudged.emit(*(sizes * step / 50).tolist())
        else:
            super().keyPressEvent(event)


class WeightsPanel(TeachingPanel):
    overlay_name = "weights"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.plane: Plane | None = None
        self.probe: Floats | None = None  # None keeps it on the minimum.
        self._probed_plane: object = None
        self.whole, self.near = (
            _ProbeView(tr("Weight space")),
            _ProbeView(tr("The posterior, close up")),
        )
        self._without_probe = [self.whole.chart, self.near.chart]
        for view in (self.whole, self.near):
            view.picked.connect(lambda x, y, _: self._move(np.array([x, y])))
            view.nudged.connect(lambda x, y: self._move(self._probe_place() + np.array([x, y])))
        self.near.share_legend(self.whole)
        self.pair = PairChoice(lambda: self.refresh(workspace.analysis))
        self.boxes = [
            NumberBox(
                name,
                partial(self._type_coordinate, side),
                tr("The probe's value of this coefficient"),
            )
            for side, name in enumerate((tr("Probe across"), tr("Probe upwards")))
        ]
        self.readout = label()
        self.readout.setMinimumWidth(1)
        self.reset = button(
            tr("Reset"), lambda: self._move(None), tr("Put the probe on the minimum")
        )
        for widget, name in zip((*self.boxes, self.reset), ("across", "up", "reset"), strict=True):
            widget.setObjectName(f"probe_{name}")
        self.arrange(
            [self.whole, self.near],
            *(row(*parts) for parts in zip(self.pair.choices, self.boxes, strict=True)),
            row(self.readout, self.reset, grow=self.readout),
        )
        workspace.framed.connect(lambda: self._move(None))

    def refresh(self, analysis: Analysis) -> None:
        if not (fit := self.posterior_fit(analysis)):
            return
        free = fit.basis.free
        if len(free) < 2:
            notice = tr("Weight space needs two coefficients, and this model has one.")
            self.decline(notice, self.raising_degree(analysis))
            return
        self.accept()
        pair = self.pair.among(fit.basis, range(len(free)))
        self.compute((fit, pair), lambda: Plane.of(fit, pair), partial(self._adopt, pair))

    def leave(self) -> None:
        super().leave()
        self.plane = None

    def _adopt(self, pair: tuple[int, int], plane: Plane) -> None:
        basis = plane.fit.basis
        names = axis_names(basis, pair)
        if (identity := (names, basis.name, basis.size)) != self._probed_plane:
            self._probed_plane, self.probe = identity, None
        self.plane = plane
        self._without_probe = [
            overview(plane, names, self.whole.chart),
            close_up(plane, names, self.near.chart),
        ]
        self.caption.setText(
            tr("Contours at 1 and 2 sd. Drag the probe: can you beat the minimum?")
            if len(basis.free) == 2
            else tr(
                "Contours at 1 and 2 sd, with the other coefficients integrated out. "
                "Drag the probe: they follow at their best."
            )
        )
        self._show()

    def _show(self) -> None:
        if not (plane := self.plane):
            return
        place = self._probe_place()
        ring = Dots(place[:1], place[1:], "ring", 14, ink=Ink.TEXT)
        for view, chart, name in zip(
            (self.whole, self.near), self._without_probe, ("", tr("Probe")), strict=True
        ):
            view.show_chart(
                replace(chart, marks=(replace(ring, label=name, layer="probe"), *chart.marks))
            )
        for box, value, sd in zip(self.boxes, place, plane.posterior.sd, strict=True):
            box.show_text(shown_within(value, sd / 100).replace("−", "-"))
        # Even with many points, a step of one sd must show in the digits.
        least, step = plane.least_energy, (plane.fit.noise_sd or 0.0) ** 2 / 20
        energy = plane.energy(place)
        self.readout.setText(
            tr(
                "E(w) {energy}\nLeast {least}",
                energy=shown_within(energy, step) if energy < 2 * least else shown(energy),
                least=shown_within(least, step),
            )
        )
        self.reset.setEnabled(self.probe is not None)
        self.draw(
            None
            if self.probe is None
            else lambda _, x: [
                Line(x, plane.curve(place, x), 1.0, "dash-dot", ink=Ink.TEXT, label=tr("Probe"))
            ]
        )

    def _probe_place(self) -> Floats:
        if self.probe is not None:
            return self.probe
        return self.plane.posterior.centre if self.plane else np.zeros(2)

    def _move(self, place: Floats | None) -> None:
        self.probe = place
        self._show()

    def _type_coordinate(self, side: int, value: float) -> None:
        place = self._probe_place().copy()
        place[side] = value
        self._move(place)
