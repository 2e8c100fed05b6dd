"""The widgets of the plot and the residuals, and of charts that share their x axis."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent, QShowEvent

from app.ui.charts.mapping import LARGEST, Mapping
from app.ui.charts.marks import Axes, Axis, Chart, Mark, on_axes
from app.ui.charts.view import BLANK, ChartView
from app.ui.plot.density import Batch
from app.ui.plot.points import DrawnPoints
from app.ui.state.plot_state import PlotState
from app.ui.translation import tr
from solver.numerics.arrays import Span


@dataclass(frozen=True)
class Picture:
    chart: Chart
    points: DrawnPoints | None
    batches: Callable[[], Iterator[Batch]]  # Every point, with its height in this chart.


class PointsView(ChartView):
    """Asks for its picture when about to paint. `pointers` follow the mouse and the selection."""

    def __init__(
        self, name: str, picture: Callable[[], Picture], pointers: Callable[[], list[Mark]]
    ) -> None:
        super().__init__(name)
        self.picture, self._pointers = picture, pointers
        self._box: list[Mark] = []
        self.callout: tuple[str, float, float] | None = None

    def show_box(self, box: Mark | None) -> None:
        self._box = [box] if box else []
        self.viewport().update()

    def mapping(self) -> Mapping:
        self.chart = self.picture().chart
        return super().mapping()

    def update_items(self) -> None:
        chart = self.picture().chart
        marks = (*chart.marks, *self._pointers(), *self._box)
        self.chart = replace(
            chart, marks=marks, callout=self.callout, hidden=frozenset(self.hidden)
        )
        super().update_items()


class Plot(PointsView):
    """The main plot. Its ViewBox holds the range in view: log₁₀ of it, on a log axis."""

    focus_changed = Signal()

    def __init__(self, picture: Callable[[], Picture], pointers: Callable[[], list[Mark]]) -> None:
        super().__init__(tr("Plot of the points and the fitted curve"), picture, pointers)
        self.setObjectName("plot")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(1)
        self.logs = False, False
        self._keyboard_focus = False

    @property
    def spans(self) -> tuple[Span, Span]:
        (left, right), (low, high) = self.getViewBox().viewRange()
        return (float(left), float(right)), (float(low), float(high))

    @property
    def view_axes(self) -> Axes:
        x, y = self.spans
        return Axis.over(x, self.logs[0]), Axis.over(y, self.logs[1])

    def show_axes(self, x: Axis, y: Axis) -> None:
        self.logs = x.log, y.log
        self.look_at(x.span, y.span)

    def look_at(self, x: Span, y: Span) -> None:
        """A span that cannot be drawn is left as it is."""
        x, y = (
            new if is_drawable(Axis.over(new, log)) else old
            for new, old, log in zip((x, y), self.spans, self.logs, strict=True)
        )
        self.getViewBox().setRange(xRange=x, yRange=y, padding=0)

    def shows_focus(self) -> bool:
        return self._keyboard_focus

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        self._keyboard_focus = event.reason() in (
            reasons.TabFocusReason,
            reasons.BacktabFocusReason,
            reasons.ShortcutFocusReason,
        )
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keyboard_focus = False
        self.focus_changed.emit()


class AlignedView(ChartView):
    """Shows a chart of data values on the plot's x axis. The plot makes room to line up with it."""

    def __init__(self, name: str, plot_state: PlotState, pickable: bool = False) -> None:
        super().__init__(name, pickable)
        self._plot_state, self._given = plot_state, BLANK
        plot_state.x_axis_changed.connect(self._follow_axis)

    def show_chart(self, chart: Chart) -> None:
        self._given, x, y = chart, self._plot_state.x_axis, Axis.over(chart.y.span, False)
        marks, backdrop = (
            tuple(on_axes(mark, x, y) for mark in each) for each in (chart.marks, chart.backdrop)
        )
        super().show_chart(replace(chart, x=x, marks=marks, backdrop=backdrop))

    def _follow_axis(self) -> None:
        self.show_chart(self._given)

    def _pick(self, x: float, y: float) -> None:
        super()._pick(self.chart.x.value(x), y)

    def showEvent(self, event: QShowEvent) -> None:
        self._plot_state.align(self, True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._plot_state.align(self, False)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._plot_state.align(self, True)


def is_drawable(axis: Axis) -> bool:
    """Whether its span is neither too narrow nor too wide for float64."""
    size, width = max(map(abs, axis.span)), axis.high - axis.low
    if axis.log:
        return size < 307 and width > max(size, 1) * 1e-13
    return size < 4 * LARGEST and width > max(size * 1e-14, 1e-295)
