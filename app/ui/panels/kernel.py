"""Equivalent kernel: how much each point counts towards the prediction at one x (PRML figure 3.10)."""

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Bars, Chart, Dots, Line, Mark, Rule
from app.ui.panels.teaching import TeachingPanel, places, steady
from app.ui.plot.charts import x_axis
from app.ui.plot.view import AlignedView
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from app.ui.widgets.basic import describe, label, row
from app.ui.widgets.inputs import NumberBox
from app.ui.widgets.slider import Slider
from solver.data.columns import union
from solver.fit import DRAWING
from solver.formatting import shown, shown_within
from solver.teaching.kernel import Kernel

_STEPS = 200


class KernelPanel(TeachingPanel):
    overlay_name = "kernel"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.kernel: Kernel | None = None
        self._x: float | None = None  # None stands for the middle of the range.
        meaning = tr("Where to predict. It also follows the cursor on the plot")
        self.view = AlignedView(tr("Equivalent kernel"), plot_state, True)
        self.view.picked.connect(lambda x, *_: self._move(x))
        self.box, self.slider = NumberBox("x", self._move, meaning), Slider("x")
        describe(self.slider, "x", meaning)
        self.slider.setRange(0, _STEPS)
        self.slider.valueChanged.connect(self._slid)
        self.readout = label(wrap=True)
        self.arrange([self.view], row(label("x"), self.box), self.slider, self.readout)
        plot_state.cursor_moved.connect(self._follow_cursor)
        workspace.framed.connect(self._forget)

    def refresh(self, analysis: Analysis) -> None:
        fit = analysis.linear_fit
        if not len(analysis.document.data):
            self.decline(tr("The kernel weighs the points, so it needs some."), self.generating())
        elif not fit:
            self.decline(say(analysis.notes[0]))
        else:
            self.accept()
            grid = places(analysis, _STEPS + 1)
            self.compute(fit, lambda: Kernel(fit, grid), self._adopt)

    def leave(self) -> None:
        super().leave()
        self.kernel = None

    def _adopt(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.caption.setText(
            tr("The prediction at x is a weighted sum of the targets. Point at the plot to move x.")
            if kernel.fit.problem.unique
            else tr("The fit is not unique, so the kernel exists only at the points.")
        )
        self._show()

    def _show(self) -> None:
        if not (kernel := self.kernel):
            return
        grid, points = kernel.grid, kernel.points
        x = float(grid[_STEPS // 2]) if self._x is None else self._x
        curve, weights = kernel.at(x)
        at = np.array([x])
        y = kernel.fit.curve(at, DRAWING)
        here = Rule(x=x, dash="dotted", ink=Ink.TEXT)
        marks: list[Mark] = [Rule(y=0.0, ink=Ink.OTHER), here, Line(grid, curve, label="k(x, x′)")]
        lines = [f"y(x) = {shown(y[0])}"]
        if points is not None:
            size = 7 if len(weights) <= 40 else 4
            marks += [
                Bars(points.x, np.zeros(len(weights)), weights, ink=Ink.DATA, opacity=0.4),
                Dots(points.x, weights, size=size, ink=Ink.DATA, label=tr("Each point's weight")),
            ]
            with np.errstate(all="ignore"):
                lines += [
                    tr("Σ weight × t = {value}", value=shown(float(weights @ points.t))),
                    tr("Σ weight = {value}", value=shown(weights.sum())),
                ]
        self.readout.setText("\n".join(lines))
        self.box.show_text(shown_within(x, (grid[-1] - grid[0]) / 1000).replace("−", "-"))
        self.slider.show_value(min(int(np.searchsorted(grid, x)), _STEPS))
        across = x_axis(self.workspace.analysis.document, padded((grid[0], grid[-1]), 0.04))
        heights = steady(self.view.chart.y.span, union(finite_span(curve, weights), (0.0, 0.0)))
        self.view.show_chart(Chart(across, Axis(tr("Weight"), *heights), tuple(marks)))
        prediction = Dots(at, y, "diamond", 10, label=tr("Prediction"))
        self.draw(lambda *_: [here, prediction])

    def _move(self, x: float) -> None:
        self._x = x
        self._show()

    def _slid(self, position: int) -> None:
        if self.kernel:
            self._move(float(self.kernel.grid[position]))

    def _follow_cursor(self) -> None:
        if self.kernel and self.plot_state.cursor_x is not None:
            self._move(self.plot_state.cursor_x)

    def _forget(self) -> None:
        self._x = None
