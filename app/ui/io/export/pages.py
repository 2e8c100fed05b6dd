"""What the pages on the right side of the Export dialog have in common."""

from collections.abc import Callable

from PySide6.QtWidgets import (
    QWidget,
)
from shiboken6 import isValid

from app.ui.io.output import Output


class Page(QWidget):
    """`ready` hears whether there is something to copy or save."""

    copies = True

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__()
        self.output, self.ready, self.kind = output, ready, ""
        self._request: object = None

    def refresh(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Another page is shown now, so stop any work for this one."""
        self._request = None

    def new_request(self) -> Callable[[], bool]:
        """Gives a test of whether its answer is still wanted.

        It is not once the page has asked again or was left, or the dialog has closed.
        """
        self._request = request = object()
        return lambda: isValid(self) and request is self._request

    def copy(self) -> None:
        raise NotImplementedError

    def save(self) -> bool:
        raise NotImplementedError
