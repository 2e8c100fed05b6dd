"""Notices that a file on screen no longer holds what was read from it."""

import hashlib
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from shiboken6 import delete, isValid

from app.files.projects.project import stamp
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace

_QUIET = 400  # Milliseconds for a program to finish writing.


class Watcher(QObject):
    changed = Signal(object)  # A Path. It comes once for each reading, however often a log grows.

    def __init__(self, window: QObject, workspace: Workspace) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._read: dict[str, str] = {}  # Each path, and its `Source.sha256`.
        self._seen: dict[str, int | None] = {}  # The stamp of each file when it was last compared.
        self._told = False
        self._system = QFileSystemWatcher(self)
        self._runner = Runner(self, patient=True, quiet=True)
        self._timer = QTimer(self, singleShot=True, interval=_QUIET)
        self._timer.timeout.connect(self._look)
        self._system.fileChanged.connect(self._wait)
        self._system.directoryChanged.connect(self._wait)
        # A network drive reports no changes, so a return to the window is a time to look too.
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self._wait)
        workspace.edited.connect(self._follow)
        self._follow()

    def stop(self) -> None:
        """For good. The system's watcher must not be left to the collector, on any thread."""
        if isValid(self._system):
            delete(self._system)

    def _follow(self) -> None:
        sources = (each.source for each in self._workspace.document.series)
        read = {
            path: each.sha256
            for each in sources
            if each and each.path and each.sha256
            for path in filter(None, each.paths)
        }
        if read != self._read:
            self._read, self._seen, self._told = read, {}, False
            self._runner.cancel()
            self._timer.start()  # Restored work may be older than its file.

    def _wait(self) -> None:
        if not self._timer.isActive() and not self._told:
            self._timer.start()

    def _look(self) -> None:
        if not isValid(self._system):
            return
        if watched := self._system.files() + self._system.directories():
            self._system.removePaths(watched)
        # Many programs save by replacing the file, which only its folder hears of.
        if places := {*self._read, *(str(Path(each).parent) for each in self._read)}:
            self._system.addPaths([*places])
            self._runner.submit(partial(_compared, self._read, self._seen), self._take)

    def _take(self, found: tuple[dict[str, int | None], list[Path]]) -> None:
        self._seen, changed = found
        if changed and not self._told:
            self._told = True
            self.changed.emit(changed[0])


def _compared(
    read: dict[str, str], seen: dict[str, int | None]
) -> tuple[dict[str, int | None], list[Path]]:
    """The stamps as they are now, and the files that differ. One that is gone has nothing to offer."""
    stamps, changed = {}, []
    for name, digests in read.items():
        with suppress(OSError, ValueError):
            stamps[name] = stamp(path := Path(name))
            if stamps[name] != seen.get(name) and path.is_file():
                with path.open("rb") as file:
                    if hashlib.file_digest(file, "sha256").hexdigest() not in digests.split():
                        changed.append(path)
    return stamps, changed
