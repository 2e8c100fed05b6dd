"""The ways in from the command line. Qt is imported only once the machine is known to have it."""

import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app.ui.shell.preflight import check_machine
from solver.messages import InputError, Message

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from app.core.analysis import Analysis
    from app.files.exports import ExportOptions
    from app.ui.shell.window import MainWindow


def run(path: Path | None) -> int:
    gc.disable()  # Imports make many objects and no garbage. The runners collect it later.
    application = _application()
    from app.ui.shell.faults import catch_faults

    window = open_window(path)
    assert window.keeper
    catch_faults(window.workspace, window.keeper)
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: application.quit())
    window.show()
    tune_interpreter()
    return application.exec()


def tune_interpreter() -> None:
    """Keep Python's own pauses short, once all that lives for good has been made."""
    sys.setswitchinterval(0.0005)  # The window gets the interpreter back from a worker this soon.
    gc.freeze()


def open_window(path: Path | None) -> "MainWindow":
    """On `path`; without one, on the work that the last window left."""
    from app.ui.io.autosave import Keeper
    from app.ui.shell.window import MainWindow
    from app.ui.state.workspace import Workspace

    workspace = Workspace()
    window = MainWindow(workspace, keeper := Keeper(workspace))
    keeper.start(resuming=path is None)
    if path:
        window.opener.open(path)
    window.course.offer_once(wanted=path is None)
    return window


def write_report(
    analyses: "Analysis | list[Analysis]",
    path: Path,
    options: "ExportOptions",
    language: str | None,
) -> list[Path]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen" if sys.platform == "linux" else ""
    _application()
    from app.ui.io.report import writing
    from app.ui.translation import use_language

    use_language(language)
    return writing.write_report(analyses, path, options)


def _application() -> "QApplication":
    check_machine()
    from PySide6.QtGui import QFontDatabase
    from PySide6.QtWidgets import QApplication

    application = QApplication.instance() or QApplication(["curvewise"])
    assert isinstance(application, QApplication)
    application.setDesktopFileName("curvewise")
    if not QFontDatabase.families():
        raise InputError(
            Message(
                "No font is installed. On Debian or Ubuntu, run: sudo apt-get install fonts-dejavu-core"
            )
        )
    return application
