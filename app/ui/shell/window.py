"""The main window: its title, size and look, and what is dropped on it."""

from importlib.resources import files

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QToolBar, QWidget
from shiboken6 import delete

from app.ui import theme
from app.ui.io.autosave import Keeper
from app.ui.io.opening import Opener
from app.ui.io.output import Output
from app.ui.io.reading import Request
from app.ui.io.watching import Watcher
from app.ui.shell.actions import Commands, Shell
from app.ui.shell.contents import Contents
from app.ui.shell.lessons.menu import Course, LessonMenu
from app.ui.shell.menus import Menus, RecentMenu
from app.ui.state import preferences
from app.ui.state.plot_state import PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr, use_language
from solver.messages import Message

_FIRST_SIZE = QSize(1400, 900)
_LOOK_AGAIN = 30  # Milliseconds between looks at whether saves and exports have ended.


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace | None = None, keeper: Keeper | None = None) -> None:
        super().__init__()
        self.workspace, self.keeper = workspace or Workspace(), keeper
        self.presenting, self.plot_state = False, PlotState(self)
        self.opener = Opener(self.workspace)
        self.course = Course(self, self.workspace, self.plot_state, self.opener)
        self.opener.preview_wanted.connect(self._preview)
        self._watcher = Watcher(self, self.workspace)
        self._watcher.changed.connect(self.opener.offer_reload)
        self._quitting = QTimer(self, singleShot=True, interval=_LOOK_AGAIN)
        self._quitting.timeout.connect(self.close)
        self.workspace.told.connect(self._stay_for_error)
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(str(files("resources") / "icon.svg")))
        self._build()
        if not self.restoreGeometry(preferences.get_bytes("layout/geometry")):
            self._take_first_size()
        self.workspace.edited.connect(self._show_title)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._show_title()

    def restyle(self, presenting: bool | None = None) -> None:
        self.presenting = self.presenting if presenting is None else presenting
        QTimer.singleShot(0, self, self._rebuild)  # The menu that asked gets replaced too.

    def reset_layout(self) -> None:
        preferences.put("layout", None)
        self.showNormal()
        self._take_first_size()
        self.contents.drawer.open(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.opener.accepts(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close():
            event.ignore()
            return
        preferences.put("layout/geometry", self.saveGeometry())
        self._watcher.stop()
        Runner.stop_all(self)
        self.workspace.close()
        if self.keeper:
            self.keeper.finish()

    def _may_close(self) -> bool:
        workspace = self.workspace
        kept = not self.keeper or self.keeper.keep_now()
        if workspace.delivering:
            workspace.tell(Message("Curvewise will quit once it has finished saving."))
            self._quitting.start()
            return False
        if kept:
            return True
        answers = QMessageBox.StandardButton
        text = tr("Quitting now loses unsaved work.") + "\n\n" + say(workspace.warning or "")
        offered = answers.Save | answers.Discard | answers.Cancel
        question = QMessageBox(QMessageBox.Icon.Warning, "Curvewise", text, offered, self)
        question.setTextFormat(Qt.TextFormat.PlainText)
        answer = question.exec()
        question.deleteLater()
        if answer == answers.Save:
            self.output.save()
            if workspace.delivering or not workspace.unsaved:
                self._quitting.start()
        return answer == answers.Discard

    def _stay_for_error(self, _: Message, is_error: bool) -> None:
        if is_error:
            self._quitting.stop()

    def _preview(self, request: Request) -> None:
        from app.ui.io.preview_dialog import PreviewDialog  # On first use, for a short launch.

        PreviewDialog(self, request, self.opener.read).open()

    def _build(self) -> None:
        use_language(preferences.get("language"))
        # Type for a projector is as large as the screen allows without cramping the plot.
        height = self.screen().size().height()
        large = min(max(height / 680, 1.25 if height >= 768 else 1.15), 1.6)
        theme.apply(preferences.get("theme"), large if self.presenting else 1.0)
        self.setFont(QApplication.font())  # Qt itself passes the change on only later.
        workspace, opener = self.workspace, self.opener
        shell = Shell(self, self.presenting, self.restyle, self.reset_layout)
        self.contents = contents = Contents(
            self, workspace, self.plot_state, opener, self.course, self.presenting
        )
        self.output = Output(workspace, self, contents.area, contents.drawer)
        commands = Commands(shell, contents, workspace, opener, self.output)
        self.setCentralWidget(contents)
        contents.follow_lessons(commands.results)
        lesson_menu = LessonMenu(contents, self.course)
        menus, recent = (
            Menus(shell, commands, lesson_menu),
            RecentMenu(contents, opener, self.keeper),
        )
        panels = [*contents.drawer.tab_actions.values(), contents.drawer.enlarge]
        self.setMenuBar(menus.menu_bar(recent, panels, commands.plot.scales))
        self._toolbar: QToolBar = menus.toolbar()
        self.addToolBar(self._toolbar)
        self.setStatusBar(self.contents.status)
        self.contents.area.plot.setFocus()

    def _rebuild(self) -> None:
        if self.workspace.runner.awaited:  # A figure that waits for the fit needs this plot.
            QTimer.singleShot(_LOOK_AGAIN, self, self._rebuild)
            return
        showing = self.contents.banner.showing
        old: list[QWidget] = [self.contents, self._toolbar, self.statusBar(), self.menuBar()]
        if panel := self.contents.drawer.panel:
            panel.leave()
        Runner.stop_all(self.contents)
        for part in old:  # Else Qt would send the mouse to widgets that are half destroyed.
            part.hide()
        for part in old:
            delete(part)  # At once, so that none of it hears of another edit.
        self._build()
        self.contents.size_drawer()
        if showing:
            self.contents.banner.present(*showing)

    def _follow_system(self) -> None:
        self.restyle()

    def _take_first_size(self) -> None:
        room = self.screen().availableSize() - QSize(2, 28)  # Less the frame, which comes later.
        self.resize(_FIRST_SIZE.boundedTo(room))

    def _show_title(self) -> None:
        workspace = self.workspace
        source = workspace.document.source
        name = workspace.path.name if workspace.path else source.name if source else ""
        marker = "•" if workspace.path and workspace.unsaved else ""
        self.setWindowTitle(
            f"{name}{marker} – Curvewise".replace("[*]", "[*][*]") if name else "Curvewise"
        )
