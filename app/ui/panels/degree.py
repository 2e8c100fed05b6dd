"""Choose M: errors, and the evidence, against the degree (PRML figures 1.5 and 3.14)."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QResizeEvent

from app.core.analysis import Analysis, method_and_auto
from app.ui.charts.marks import Axis, Chart
from app.ui.charts.view import BLANK, ChartView
from app.ui.panels.errors import error_chart, evidence_chart, markers
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import row, show_if
from solver import Auto
from solver.linear.selection.auto import degree_sweep
from solver.linear.selection.degrees import DegreeSweep


class DegreePanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.errors, self.evidence = (
            ChartView(tr("Errors against M"), True),
            ChartView(tr("Evidence against M"), True),
        )
        self.sweep: DegreeSweep | None = None
        self._curves: list[Chart] = []
        for view in (self.errors, self.evidence):
            view.picked.connect(self._pick)
        self._flow = layout = row(self.errors, self.evidence)
        layout.setSpacing(0)
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow.setDirection(self.flow_direction())

    def refresh(self, analysis: Analysis) -> None:
        document, fit = analysis.document, analysis.fit
        show_if(self.evidence, document.model.uses("alpha"))
        if not fit or not len(fit.data) or not document.model.uses("degree"):
            self.leave()
            self.sweep = None
            notice = (
                tr("Add points to compare degrees.")
                if document.model.uses("degree")
                else tr(
                    "Your own terms fix the number of coefficients, so there is no M to choose."
                )
            )
            self.errors.show_chart(replace(BLANK, notice=notice))
            self.evidence.show_chart(BLANK)
            return
        data, truth, basis = fit.data, document.truth, document.basis().with_degree(0)
        method, auto = method_and_auto(document)
        if truth and document.model.uses("alpha") and not auto.degree:
            method, auto = fit.method, Auto()  # As in the book: at the sliders' α and β.
        self.compute(
            (data, truth, basis, method, auto),
            lambda: degree_sweep(
                data, basis, method, auto, test=truth.test_points() if truth else None
            ),
            self._show_sweep,
        )
        self._mark()

    def _show_sweep(self, sweep: DegreeSweep) -> None:
        self.sweep, x = sweep, np.array(sweep.degrees, np.float64)
        axis = Axis("M", -0.5, max(sweep.degrees, default=0) + 0.5, "whole")
        self._curves = [
            error_chart(
                axis,
                x,
                sweep.training,
                sweep.expected,
                sweep.test,
                tr("Expected between points"),
                shapes=True,
            ),
            evidence_chart(axis, x, sweep.evidence, sweep.recommended or 0, "diamond"),
        ]
        self._mark()

    def _mark(self) -> None:
        if self.sweep is None:
            return
        best, model = self.sweep.recommended, self.workspace.analysis.model
        # Degrees far beyond the number of points would only cramp the part that matters.
        useful = max(
            len(self.workspace.analysis.document.data) + 3, 12, model.degree + 1, best or 0
        )
        text = tr("Recommended: M = {degree}", degree=best)
        names = ["", text] if model.uses("alpha") else [text, ""]
        for view, chart, name in zip(
            (self.errors, self.evidence), self._curves, names, strict=True
        ):
            chart = replace(chart, x=replace(chart.x, high=min(chart.x.high, useful + 0.5)))
            view.show_chart(replace(chart, marks=markers(chart, model.degree, best, name)))

    def _pick(self, x: float, y: float, gesture: object) -> None:
        if self.sweep and self.sweep.degrees:
            self.workspace.set_model(
                gesture, degree=min(self.sweep.degrees, key=lambda degree: abs(degree - x))
            )
