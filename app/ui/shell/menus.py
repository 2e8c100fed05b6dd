"""The menu bar and the toolbar."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QSizePolicy, QToolBar, QToolButton, QWidget

from app.ui.io.autosave import Keeper, Leftover
from app.ui.io.opening import Opener
from app.ui.shell.actions import Commands, Shell
from app.ui.state import preferences
from app.ui.translation import LANGUAGES, tr
from app.ui.widgets.basic import menu_button, without_mnemonic

_LISTED = 15  # Older unsaved work goes in a submenu.


class RecentMenu(QMenu):
    """Recent files, and then unsaved work, the newest first."""

    def __init__(self, parent: QWidget, opener: Opener, keeper: Keeper | None) -> None:
        super().__init__(tr("Open re&cent"), parent)
        self.setObjectName("recent_menu")
        self._opener, self._keeper = opener, keeper
        self._older = QMenu(tr("Older"), self)
        self.aboutToShow.connect(self._list)

    def _list(self) -> None:
        self.clear()
        self._older.clear()
        for path in preferences.recent_files():
            self.addAction(
                without_mnemonic(f"{path.name}  –  {path.parent}"), partial(self._opener.open, path)
            )
        self.addSeparator()
        if keeper := self._keeper:
            for rank, old in enumerate(keeper.unsaved_work()):
                menu = self if rank < _LISTED else self._older
                menu.addAction(without_mnemonic(_title(old)), partial(keeper.resume, old))
        if not self._older.isEmpty():
            self.addMenu(self._older)
        if self.isEmpty():
            self.addAction(tr("Nothing yet")).setEnabled(False)


def _title(old: Leftover) -> str:
    snapshot, moment = old.snapshot, datetime.fromtimestamp(old.time)
    source, count = snapshot.settings.series[0].source, snapshot.count
    details = [
        Path(snapshot.path or "").name or (source and source.name),
        source and source.y_name,
        count and (tr("1 point") if count == 1 else tr("{count:,} points", count=count)),
    ]
    title = tr("Unsaved work of {time}", time=f"{moment:%Y-%m-%d %H:%M}")
    return "  –  ".join([title, *(each for each in details if each)])


class Menus(QObject):
    def __init__(self, shell: Shell, commands: Commands, lessons: QMenu) -> None:
        super().__init__(commands)
        self._shell, self._commands, self._lessons = shell, commands, lessons

    def menu_bar(self, recent: QMenu, panels: list[QAction], scales: list[QAction]) -> QMenuBar:
        bar, commands = QMenuBar(), self._commands
        themes = self._options(
            bar, tr("&Theme"), "theme", {"light": tr("Light"), "dark": tr("Dark")}
        )
        languages = self._options(bar, tr("&Language"), "language", LANGUAGES)
        tabs = QMenu(tr("Pa&nels"), bar)
        tabs.addActions(panels)
        layers = QMenu(tr("Sho&w"), bar)
        layers.addActions([*commands.plot.layers.values()])
        _fill(
            bar.addMenu(tr("&File")),
            commands.open,
            recent,
            commands.reload,
            None,
            commands.save,
            commands.save_as,
            None,
            commands.export,
            commands.report,
            commands.export_again,
            None,
            commands.quit,
        )
        _fill(
            bar.addMenu(tr("&Edit")),
            commands.undo,
            commands.redo,
            None,
            *commands.copies,
            commands.copy_image,
            commands.paste,
            None,
            *commands.degree_steps,
            commands.plot.range_in_view,
            commands.plot.whole_range,
            None,
            commands.generate,
            commands.clear,
            commands.lock,
        )
        _fill(
            bar.addMenu(tr("&View")),
            commands.fit_view,
            *scales,
            layers,
            commands.pin,
            *commands.series_steps,
            commands.results,
            tabs,
            commands.focus_plot,
            None,
            commands.present,
            commands.full_screen,
            themes,
            languages,
            commands.reset,
        )
        bar.addMenu(self._lessons)
        _fill(bar.addMenu(tr("&Help")), commands.manual, commands.shortcuts, None, commands.about)
        return bar

    def toolbar(self) -> QToolBar:
        bar, commands = QToolBar(movable=False), self._commands
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        menu = menu_button(tr("Lessons"), self._lessons)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        folded_away = commands.plot.layers["residuals"], commands.results
        commands.export.setIconText(tr("Export…"))
        _fill(
            bar,
            commands.open,
            commands.save,
            None,
            commands.undo,
            commands.redo,
            None,
            commands.generate,
            commands.clear,
            None,
        )
        bar.addWidget(menu)
        bar.addWidget(gap)
        _fill(
            bar,
            commands.lock,
            commands.pin,
            commands.fit_view,
            *(folded_away if self._shell.presenting else ()),
            None,
            commands.export,
        )
        for each in bar.findChildren(QToolButton):
            each.setMinimumSize(each.sizeHint().width() + 8, 2 * bar.fontMetrics().height())
        return bar

    def _options(self, bar: QMenuBar, title: str, key: str, titles: dict[str, str]) -> QMenu:
        menu, group = QMenu(title, bar), QActionGroup(self)
        for value, text in [(None, tr("As the system")), *titles.items()]:
            action = self._commands.add(
                f"{key}_{value or 'system'}",
                text,
                partial(self._prefer, key, value),
                checkable=True,
            )
            action.setChecked(preferences.get(key) == value)
            menu.addAction(group.addAction(action))
        return menu

    def _prefer(self, key: str, value: str | None) -> None:
        preferences.put(key, value)
        self._shell.restyle(self._shell.presenting)


def _fill(holder: QMenu | QToolBar, *entries: QAction | QMenu | None) -> None:
    for entry in entries:
        if entry is None:
            holder.addSeparator()
        else:
            holder.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
