"""An unexpected error keeps the work, goes to a log, and leaves the window running."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QTimer

from app.ui.io.autosave import Keeper
from app.ui.state import preferences
from app.ui.state.workspace import Workspace
from solver.messages import InputError, Message


def catch_faults(workspace: Workspace, keeper: Keeper) -> None:
    log, last = preferences.data_folder() / "errors.log", [""]

    def record(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        if text == last[0]:  # A fault in painting would otherwise be set off by its own message.
            return
        last[0] = text
        print(text, end="", file=sys.stderr)  # Does nothing where there is no console.
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as stream:
                stream.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{text}\n")
        message = (
            Message(
                "Something went wrong, but your work is kept. The details are in {path}", path=log
            )
            if keeper.keep_now()
            else Message("Something went wrong. The details are in {path}", path=log)
        )
        QTimer.singleShot(0, workspace, lambda: workspace.refuse(InputError(message)))

    sys.excepthook = record
