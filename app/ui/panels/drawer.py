"""The row of tabs, and the one panel that is open under it."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QToolButton, QWidget
from shiboken6 import delete

from app.ui.panels import PANELS
from app.ui.state.plot_state import PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import holding, label, menu_button, row, show_if, stack

if TYPE_CHECKING:
    from app.ui.panels.panel import Panel

_TAB_STYLE = """
#tabs { border-bottom: 1px solid palette(mid); }
QToolButton[tab="true"] {
    border: 1px solid palette(mid); border-top-left-radius: 5px; border-top-right-radius: 5px;
    background: palette(window); margin-top: 3px; padding: 2px 5px;
}
QToolButton[tab="true"]:hover { background: palette(button); }
QToolButton[tab="true"]:checked {
    background: palette(base); margin-top: 0;
    border-top: 3px solid palette(highlight); border-bottom-color: palette(base);
}
QToolButton[tab="true"]:focus { color: palette(highlight); }
QToolButton[tab="true"]::menu-indicator { width: 0; }
"""


class Drawer(QWidget):
    """A click on the open tab closes it again. Tabs that find no room go behind More."""

    switched = Signal()  # `key` is new.

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__()
        self._workspace, self._plot_state = workspace, plot_state
        self._panels: dict[str, Panel] = {}
        self.key: str | None = None
        self.tab_actions: dict[str, QAction] = {}
        self.more_menu = menu = QMenu(self)
        self._more = menu_button(tr("More"), menu)
        self._more.setCheckable(True)
        self._offered: list[str] = []  # Those that have a tab for this document, given room.
        self._tabs: dict[str, QToolButton] = {}
        for number, (key, entry) in enumerate(PANELS.items(), 1):
            action = self.tab_actions[key] = QAction(say(entry.title), self, checkable=True)
            action.setObjectName(f"panel_{key}")
            action.triggered.connect(lambda on, key=key: self.open(key if on else None))
            if entry.behind_more:
                menu.addAction(action)
            else:
                action.setShortcut(f"Ctrl+{number}")
                tab = self._tabs[key] = QToolButton()
                tab.setDefaultAction(action)
        tabs = [*self._tabs.values(), self._more]
        for tab in tabs:
            tab.setProperty("tab", True)
            tab.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.enlarge = QAction(tr("Enlarge"), self, checkable=True)
        self.enlarge.setObjectName("enlarge_action")
        self.enlarge.setShortcut("F9")
        self.enlarge.setToolTip(tr("Give this panel the room of the plot too (F9)"))
        self._enlarge_button = QToolButton(autoRaise=True)
        self._enlarge_button.setDefaultAction(self.enlarge)
        self._state = label(quiet=True)
        self._state.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._state.setIndent(8)
        line = row(*tabs, self._state, self._enlarge_button, grow=self._state)
        line.setSpacing(2)
        line.setContentsMargins(4, 2, 4, 0)
        self._bar = holding(line)
        self._bar.setObjectName("tabs")
        self._bar.setStyleSheet(_TAB_STYLE)
        self._bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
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
        key = key if key in PANELS and PANELS[key].suits(self._workspace.document) else None
        if key != self.key:
            if self.panel:
                self.panel.leave()
            if key and key not in self._panels:
                self._panels[key] = self._made(key)
            self.key = key
            self._arrange()
            self.switched.emit()
            self._refresh()
        self._workspace.set_view(panel=key)
        for each, action in self.tab_actions.items():
            action.setChecked(each == key)

    def renew(self) -> None:
        """Forget all that was scrolled, typed or stepped to in any panel."""
        if self.panel:
            self.panel.leave()
        panels, self._panels = self._panels, {}
        if self.key:
            self._panels[self.key] = self._made(self.key)
        for panel in panels.values():
            Runner.stop_all(panel)
            panel.hide()
            delete(panel)  # At once, so that it hears of no further edit.
        self.enlarge.setChecked(False)
        self._arrange()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tabs()

    def _fit_tabs(self) -> None:
        def width(widget: QWidget) -> int:
            return widget.sizeHint().width() + 2

        room = self.width() - 8 - width(self._more) - bool(self.key) * width(self._enlarge_button)
        keys = [key for key in self._tabs if key == self.key or key in self._offered]
        for key in sorted(keys, key=lambda key: key != self.key):
            room -= width(self._tabs[key])
            if room < 0 and key != self.key:
                keys.remove(key)
        for key, tab in reversed(self._tabs.items()):
            show_if(tab, key in keys)
            self.more_menu.removeAction(action := self.tab_actions[key])
            if key not in keys:
                self.more_menu.insertAction(self.more_menu.actions()[0], action)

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
        title = say(entry.title) if entry and entry.behind_more else tr("More")
        self._more.setText(f"{title} ▾")
        if not entry:
            self.enlarge.setChecked(False)
        self.enlarge.setEnabled(entry is not None)
        self._enlarge_button.setVisible(entry is not None)
        self._fit_tabs()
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
        document = self._workspace.document
        for key, action in self.tab_actions.items():
            action.setVisible(PANELS[key].suits(document))
        offered = [
            k for k, each in PANELS.items() if each.suits(document) and each.has_tab(document)
        ]
        if offered != self._offered:
            self._offered = offered
            self._fit_tabs()
        if self.key and not PANELS[self.key].suits(document):
            self.open(None)

    def _show_state(self) -> None:
        self._state.setText(tr("updating…") if self.panel and self.panel.runner.busy else "")
