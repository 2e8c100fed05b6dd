"""What the pages on the right side of the Export dialog have in common."""

from collections.abc import Callable

from PySide6.QtWidgets import (
    QWidget,
)

from app.ui.io.output import Output


class Page(QWidget):
    """`ready` hears whether there is something to copy or save."""

    copies = True

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__()
        self.output, self.ready, self.kind = output, ready, ""

    def refresh(self) -> None:
        self.ready(self.output.workspace.analysis.fit is not None)

    def leave(self) -> None:
        """Another page is shown now, so stop any work for this one."""

    def copy(self) -> None:
        raise NotImplementedError

    def save(self) -> bool:
        raise NotImplementedError
