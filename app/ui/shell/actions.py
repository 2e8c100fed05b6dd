"""The window's actions."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from app.core.editing import edits
from app.ui.io.opening import Opener
from app.ui.io.output import Output
from app.ui.shell.contents import Contents
from app.ui.shell.shortcuts import show_shortcuts
from app.ui.state.pinning import is_pinned, toggle_pin
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets import file_dialogs

_Keys = QKeySequence.StandardKey


@dataclass(frozen=True)
class Shell:
    """The window, and what actions may ask of it."""

    window: QWidget
    presenting: bool
    restyle: Callable[[bool], None]  # Builds the contents anew, for presenting or not.
    reset_layout: Callable[[], None]


class Commands(QObject):
    def __init__(
        self, shell: Shell, contents: Contents, workspace: Workspace, opener: Opener, output: Output
    ) -> None:
        super().__init__(contents)
        self._window, self._contents, self._workspace = shell.window, contents, workspace
        self._opener, self._output = opener, output
        window, add = shell.window, self.add
        self.open = add(
            "open",
            tr("&Open…"),
            self._open,
            _Keys.Open,
            tr("Open a table of data or a project. You can also drop or paste one"),
        )
        self.reload = add(
            "reload",
            tr("Re&load"),
            opener.reload,
            "Ctrl+Shift+R",
            tr("Read the file again. Unchanged rows keep their exclusions"),
        )
        self.save = add(
            "save",
            tr("&Save"),
            output.save,
            _Keys.Save,
            tr("Save the points, model and view as a project"),
        )
        self.save_as = add(
            "save_as", tr("Save &as…"), lambda: output.save(ask=True), "Ctrl+Shift+S"
        )
        self.export = add(
            "export",
            tr("&Export…"),
            self._export,
            "Ctrl+E",
            tr("Coefficients, code, a formula, a figure or a report"),
        )
        self.export_again = add(
            "export_again",
            tr("Export the sa&me again…"),
            self._export_again,
            "Ctrl+Shift+E",
            tr("Write each table, code, figure and report that was exported before"),
        )
        self.report = add("report", tr("Write a &report…"), output.write_report, "Ctrl+R")
        self.quit = add("quit", tr("&Quit"), window.close, "Ctrl+Q")
        self.undo = add("undo", tr("&Undo"), workspace.undo, _Keys.Undo)
        self.redo = add("redo", tr("&Redo"), workspace.redo, _Keys.Redo)
        self.paste = add(
            "paste",
            tr("&Paste data"),
            lambda: opener.take(QGuiApplication.clipboard().mimeData()),
            _Keys.Paste,
        )
        self.copies = [
            add(
                "copy_table", tr("Copy the &coefficients"), lambda: output.copy("table"), _Keys.Copy
            ),
            add("copy_equation", tr("Copy the e&quation"), lambda: output.copy("equation")),
            add("copy_csv", tr("Copy as CS&V"), lambda: output.copy("csv")),
            add("copy_json", tr("Copy as &JSON"), lambda: output.copy("json"), "Ctrl+J"),
        ]
        self.copy_image = add(
            "copy_image", tr("Copy the plot as an &image"), output.copy_image, "Ctrl+Shift+C"
        )
        self.generate = add(
            "generate",
            tr("&Generate"),
            contents.sample.generate,
            "Ctrl+G",
            tr("Draw a sample; press again for another"),
        )
        self.clear = add("clear", tr("C&lear"), self._clear, "Ctrl+N", tr("Remove all points"))
        self.lock = add(
            "lock",
            tr("Loc&k points"),
            self._lock,
            "Ctrl+L",
            tr("While locked, a stray click cannot alter the measurements"),
            checkable=True,
        )
        self.fit_view = add(
            "fit_view", tr("&Fit view"), contents.area.fit_view, "Ctrl+0", tr("Frame the points")
        )
        self.pin = add(
            "pin",
            tr("&Pin curve"),
            lambda: toggle_pin(workspace),
            "Ctrl+K",
            tr("Keep this curve on the plot, to compare it with the next"),
            checkable=True,
        )
        self.plot = contents.area.commands
        self.results = add(
            "results",
            tr("Results"),
            self._fold,
            "F4",
            tr("Show the coefficients and statistics"),
            checkable=True,
        )
        # On a projector, the plot comes first.
        self._presenting = shell.presenting
        self.results.setChecked(not shell.presenting or window.width() >= 1600)
        self.focus_plot = add("focus_plot", tr("&Go to the plot"), contents.focus_plot, "F6")
        self.present = add(
            "present",
            tr("P&resentation mode"),
            lambda: shell.restyle(not shell.presenting),
            "F5",
            checkable=True,
        )
        self.present.setChecked(shell.presenting)
        self.full_screen = add(
            "full_screen",
            tr("Full &screen"),
            lambda: window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen),
            "F11",
        )
        self.reset = add("reset_layout", tr("Reset the layout"), shell.reset_layout)
        self.shortcuts = add(
            "shortcuts", tr("&Keys and gestures"), lambda: show_shortcuts(window), "F1"
        )
        self.manual = add("manual", tr("&Manual"), self._show_manual, "Shift+F1")
        self.about = add("about", tr("&About Curvewise"), self._show_about)
        self.degree_steps = [
            add("lower_degree", tr("Lower {name}", name="M"), lambda: self._step_degree(-1), "F7"),
            add("raise_degree", tr("Raise {name}", name="M"), lambda: self._step_degree(1), "F8"),
        ]
        self.series_steps = [
            add("next_series", tr("Next series"), lambda: self._step_series(1), "Ctrl+PgDown"),
            add(
                "previous_series", tr("Previous series"), lambda: self._step_series(-1), "Ctrl+PgUp"
            ),
        ]
        opener.offered.connect(contents.banner.offer)
        opener.exports_wanted.connect(self._export_again)
        contents.drawer.more_menu.addSeparator()
        contents.drawer.more_menu.addAction(self.plot.layers["functions"])
        contents.add_results(self.copies)
        contents.save_wanted.connect(self.save.trigger)
        self._fold()
        workspace.edited.connect(self._refresh)
        workspace.analysed.connect(self._refresh)
        self._refresh()

    def add(
        self,
        name: str,
        text: str,
        act: Callable[[], object],
        keys: _Keys | str = "",
        meaning: str = "",
        *,
        checkable: bool = False,
    ) -> QAction:
        action = QAction(text, self, checkable=checkable)
        action.setObjectName(f"{name}_action")
        if isinstance(keys, _Keys):
            action.setShortcuts(keys)
        else:
            action.setShortcut(keys)
        action.setIconText(re.sub(r"\(&.\)|&|…", "", text))  # Japanese brackets its mnemonic.
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip((meaning or action.iconText()) + (f" ({shortcut})" if shortcut else ""))
        action.triggered.connect(lambda: act())
        return action

    def _fold(self) -> None:
        self._contents.fold(not self._presenting, self.results.isChecked())

    def _open(self) -> None:
        if paths := file_dialogs.to_open(self._window):
            self._opener.open(*paths)

    def _export(self) -> None:
        from app.ui.io.export.dialog import ExportDialog  # On first use, to keep the launch short.

        ExportDialog(self._window, self._output).open()

    def _export_again(self) -> None:
        from app.ui.io.export.repeating import export_the_same

        export_the_same(self._window, self._output)

    def _step_series(self, by: int) -> None:
        document = self._workspace.document
        self._workspace.focus_on((document.focus + by) % len(document.series))

    def _show_manual(self) -> None:
        from app.ui.shell.manual import show_manual

        show_manual(self._window)

    def _show_about(self) -> None:
        from app.ui.shell.manual import show_about

        show_about(self._window)

    def _step_degree(self, by: int) -> None:
        self._workspace.set_model(degree=max(self._workspace.shown_model.degree + by, 0))

    def _clear(self) -> None:
        workspace = self._workspace
        workspace.start_over(
            edits.clear(workspace.document), None if workspace.document.source else workspace.view
        )

    def _lock(self) -> None:
        self._workspace.edit(lambda document: edits.set_locked(document, self.lock.isChecked()))

    def _refresh(self) -> None:
        workspace = self._workspace
        document = workspace.document
        self.undo.setEnabled(bool(workspace.history.past))
        self.redo.setEnabled(bool(workspace.history.future))
        for action in self.degree_steps:
            action.setEnabled(document.model.uses("degree"))
        for action in self.series_steps:
            action.setVisible(bool(document.others))
        self.reload.setEnabled(self._opener.can_reload)
        self.export_again.setEnabled(document.has_outputs)
        self.lock.setVisible(document.source is not None or document.locked)
        self.lock.setChecked(document.locked)
        self.pin.setEnabled(workspace.analysis.fit is not None)
        self.pin.setChecked(is_pinned(workspace))
