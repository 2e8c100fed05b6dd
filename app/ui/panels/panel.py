"""What every panel shares: it follows the analysis, and works only while it is open."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from app.core.analysis import Analysis
from app.ui.charts.figures import Figure
from app.ui.charts.marks import Chart
from app.ui.charts.view import ChartView
from app.ui.state.plot_state import PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace

Result = TypeVar("Result")


class Panel(QWidget):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__()
        self.workspace, self.plot_state = workspace, plot_state
        self.runner = Runner(self, budget=0.004, patient=True)
        self.runner.refused.connect(workspace.refuse)
        self._inputs: object = None

    def refresh(self, analysis: Analysis) -> None:
        """Called on opening, and for each analysis while open. It must take a few ms at most."""
        raise NotImplementedError

    def leave(self) -> None:
        """Called on closing: stop work, and take any overlay off the main plot."""
        self.runner.cancel()
        self._inputs = None

    def compute(
        self, inputs: object, work: Callable[[], Result], show: Callable[[Result], None]
    ) -> None:
        """Run `work`, which must not touch Qt, unless `inputs` equal those of the last call."""
        if inputs != self._inputs:
            self._inputs = inputs
            self.runner.submit(work, show)

    def flow_direction(self) -> QBoxLayout.Direction:
        """Of its parts: in a row under the plot; stacked in a tall panel beside it."""
        tall, directions = self.height() > 0.8 * self.width(), QBoxLayout.Direction
        return directions.TopToBottom if tall else directions.LeftToRight

    def has_figure(self) -> bool:
        return bool(self._charts())

    def figure(self) -> Figure:
        """The panel for export: by default its charts, side by side."""
        return Figure(self._charts())

    def _charts(self) -> tuple[Chart, ...]:
        views = self.findChildren(ChartView)
        return tuple(view.chart for view in views if view.isVisibleTo(self) and view.chart.marks)
