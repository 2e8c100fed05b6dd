"""The row of tabs, and the one panel that is open under it."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QStackedWidget, QToolButton, QWidget

from app.ui.panels import PANELS
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import label, menu_button, row, stack

if TYPE_CHECKING:
    from app.ui.panels.panel import Panel


class Drawer(QWidget):
    """A click on the open tab closes it again."""

    opened = Signal(bool)

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__()
        self._workspace, self._plot_state = workspace, plot_state
        self._panels: dict[str, Panel] = {}
        self.key: str | None = None
        self.tab_actions: dict[str, QAction] = {}
        self.more_menu = menu = QMenu(self)
        self._more = menu_button(tr("More"), menu)
        self._more.setCheckable(True)
        tabs = []
        for number, (key, entry) in enumerate(PANELS.items(), 1):
            action = self.tab_actions[key] = QAction(say(entry.title), self, checkable=True)
            action.setObjectName(f"panel_{key}")
            action.triggered.connect(lambda on, key=key: self.open(key if on else None))
            if entry.behind_more:
                menu.addAction(action)
            else:
                action.setShortcut(f"Ctrl+{number}")
                tabs.append(tab := QToolButton(autoRaise=True))
                tab.setDefaultAction(action)
                action.visibleChanged.connect(
                    lambda a=action, tab=tab: tab.setVisible(a.isVisible())
                )
        self._state = label(quiet=True)
        self._bar = row(*tabs, self._more, None, self._state, margin=3)
        self._pages = QStackedWidget()
        lines = stack(self._bar, self._pages, grow=self._pages)
        lines.setSpacing(0)
        self.setLayout(lines)
        workspace.analysed.connect(self._refresh)
        workspace.framed.connect(self._follow_view)
        workspace.edited.connect(self._follow_model)
        self._arrange()
        self._follow_model()

    @property
    def panel(self) -> "Panel | None":
        return self._panels[self.key] if self.key else None

    def open(self, key: str | None) -> None:
        model = self._workspace.document.model
        key = key if key in PANELS and PANELS[key].applies(model) else None
        if key != self.key:
            if self.panel:
                self.panel.leave()
            if key and key not in self._panels:
                self._panels[key] = self._made(key)
            was_open, self.key = self.key is not None, key
            self._arrange()
            if was_open != (key is not None):
                self.opened.emit(key is not None)
            self._refresh()
        self._workspace.set_view(panel=key)
        for each, action in self.tab_actions.items():
            action.setChecked(each == key)

    def _made(self, key: str) -> "Panel":
        module, _, name = PANELS[key].maker.partition(":")
        panel: Panel = getattr(import_module(f"{__package__}.{module}"), name)(
            self._workspace, self._plot_state
        )
        panel.setAccessibleName(say(PANELS[key].title))
        panel.runner.busy_changed.connect(self._show_state)
        self._pages.addWidget(panel)
        return panel

    def _arrange(self) -> None:
        entry = PANELS[self.key] if self.key else None
        self._more.setText(say(entry.title) if entry and entry.behind_more else tr("More"))
        self._more.setChecked(entry is not None and entry.behind_more)
        self._pages.setVisible(entry is not None)
        self.setMaximumHeight(16777215 if entry else self._bar.sizeHint().height())
        if self.panel:
            self._pages.setCurrentWidget(self.panel)
            # The tallest panel ever opened must not set the least size of the others.
            self._pages.setMinimumSize(1, 8 * self.fontMetrics().height())
        self._show_state()

    def _follow_view(self) -> None:
        self.open(self._workspace.view.panel)

    def _refresh(self) -> None:
        analysis = self._workspace.analysis
        if self.key and self.panel and PANELS[self.key].applies(analysis.model):
            self.panel.refresh(analysis)

    def _follow_model(self) -> None:
        model = self._workspace.document.model
        for key, action in self.tab_actions.items():
            action.setVisible(PANELS[key].applies(model))
        if self.key and not PANELS[self.key].applies(model):
            self.open(None)

    def _show_state(self) -> None:
        self._state.setText(tr("updating…") if self.panel and self.panel.runner.busy else "")
