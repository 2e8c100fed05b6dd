"""Equations: the derivation of the current method, with the numbers of the current fit in it."""

from PySide6.QtCore import Qt

from app.core.analysis import Analysis
from app.ui.charts.figures import Figure
from app.ui.panels.equations.derivations import derivation
from app.ui.panels.equations.numbers import Equations
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.typeset.page import Prose
from app.ui.typeset.painting import PageFigure
from app.ui.typeset.view import PageView
from app.ui.widgets.basic import row, scrolling


class EquationsPanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.equations: Equations | None = None
        self.view = PageView(tr("Derivation"))
        area = scrolling(self.view)
        # A bar that came and went would change the width, and with it the height that called for it.
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setLayout(row(area))

    def refresh(self, analysis: Analysis) -> None:
        if fit := analysis.linear_fit:
            self.compute(fit, lambda: Equations.of(fit), self._show)
        else:
            self.leave()
            self.equations = None
            self.view.show_columns([[Prose(say(analysis.notes[0]))]])

    def has_figure(self) -> bool:
        return self.equations is not None

    def figure(self) -> Figure:
        return PageFigure((), columns=self.view.columns)

    def _show(self, equations: Equations) -> None:
        self.equations = equations
        self.view.show_columns(derivation(equations))
