"""All that is inside the window. It is built anew when the language or the look changes."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QWidget

from app.ui.controls.columns import ColumnControls
from app.ui.controls.model import ModelControls
from app.ui.controls.sample import SampleControls
from app.ui.io.opening import Opener
from app.ui.panels.drawer import Drawer
from app.ui.plot.area import PlotArea
from app.ui.shell.banner import Banner, WarningBar
from app.ui.shell.lessons import LessonBar
from app.ui.shell.results import Results
from app.ui.shell.status import StatusLine
from app.ui.state import preferences
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.widgets.basic import holding, row, scrolling, show_if, stack

_DRAWER_SHARE = 0.4


class Contents(QWidget):
    save_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        plot_state: PlotState,
        opener: Opener,
        presenting: bool,
    ) -> None:
        super().__init__(parent)
        self._workspace, self.plot_state, self._presenting = workspace, plot_state, presenting
        self.sample, self._columns = SampleControls(workspace), ColumnControls(workspace, opener)
        controls = stack(ModelControls(workspace), self.sample, self._columns, None, margin=10)
        controls.setSpacing(14)
        left = scrolling(holding(controls))
        self.area, self.drawer = (
            PlotArea(workspace, self.plot_state),
            Drawer(workspace, self.plot_state),
        )
        self.banner, self.status = Banner(self.area), StatusLine(workspace, self.plot_state)
        warning = WarningBar(workspace, self.save_wanted.emit)

        self._side_width = 21 * self.fontInfo().pixelSize()
        left.setFixedWidth(self._side_width)
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._split.addWidget(self.area)
        self._split.addWidget(self.drawer)
        self._split.setStretchFactor(0, 3)
        self._split.setStretchFactor(1, 2)
        middle = stack(warning, LessonBar(workspace), self._split, grow=self._split)
        self._parts = row(left, middle, grow=middle)
        for each in (middle, self._parts):
            each.setSpacing(0)
        self.setLayout(self._parts)
        warning.refresh()

        self._split.splitterMoved.connect(self._remember_drawer)
        self.drawer.opened.connect(self.size_drawer)
        workspace.asked.connect(self.banner.ask)
        workspace.told.connect(self.banner.tell)
        workspace.corrected.connect(self.banner.drop)
        workspace.framed.connect(self.banner.drop_error)
        workspace.edited.connect(self._show_origin)
        self._show_origin()
        self.drawer.open(workspace.view.panel)

    def add_results(self, copies: list[QAction]) -> None:
        """Added last, since they offer actions that are made for these contents."""
        self._results = Results(self._workspace, self.plot_state, copies, self._side_width)
        self._parts.addWidget(self._results)

    def fold(self, residuals: bool, results: bool) -> None:
        self.area.show_residuals(residuals)
        self._results.setVisible(results)

    def focus_plot(self) -> None:
        self.area.plot.clearFocus()
        self.area.plot.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def size_drawer(self) -> None:
        share = preferences.get_share("layout/drawer") or _DRAWER_SHARE + 0.06 * self._presenting
        self._split.setSizes([int(10_000 * (1 - share)), int(10_000 * share)])

    def _remember_drawer(self) -> None:
        if self.drawer.panel:
            preferences.put("layout/drawer", self.drawer.height() / self._split.height())

    def _show_origin(self) -> None:
        measured = self._workspace.document.source is not None
        show_if(self.sample, not measured)
        show_if(self._columns, measured)
