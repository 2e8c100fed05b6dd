"""Messages at the top of the plot: passing ones over it, and a lasting warning above it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QWidget

from app.ui import theme
from app.ui.state.workspace import Answers, Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, holding, label, row, stack
from solver.messages import Message

_SHOWN_FOR = 5000  # Milliseconds, for news. An error or offer stays until closed or outdated.


class WarningBar(QWidget):
    """Shows the workspace's warning, which no other message hides."""

    def __init__(self, workspace: Workspace, save: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._text = workspace, label(wrap=True)
        self._text.setObjectName("warning_text")
        self._text.setForegroundRole(QPalette.ColorRole.BrightText)
        self.setLayout(row(self._text, button(tr("Save…"), save), margin=8, grow=self._text))
        self.setBackgroundRole(QPalette.ColorRole.Button)
        self.setAutoFillBackground(True)
        workspace.warned.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        warning = self._workspace.warning
        self._text.setText(say(warning) if warning else "")
        self.setVisible(warning is not None)


class Banner(QWidget):
    """It needs no answer, and moves nothing."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over, self._is_error = over, False
        self._shown: tuple[Message, bool, Answers] | None = None
        self._waiting: tuple[Message, Answers] | None = None  # An offer, behind an error.
        self._text = label(wrap=True)
        self._text.setObjectName("banner_text")
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = button("×", self._dismiss, flat=True)
        close.setAccessibleName(tr("Close"))
        self._answers: QWidget | None = None
        self._lines = stack(row(self._text, close, grow=self._text), margin=8)
        self.setLayout(self._lines)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR)
        self._timer.timeout.connect(self._dismiss)
        over.installEventFilter(self)
        self.hide()

    def tell(self, message: Message, is_error: bool) -> None:
        self.present(message, is_error, [])

    def drop_error(self) -> None:
        """New data outdates an error or an offer; news stays for its few seconds."""
        self._waiting = None
        if not self._timer.isActive():
            self.hide()

    def drop(self, message: Message) -> None:
        if self._shown and self._shown[0] is message:
            self._dismiss()

    @property
    def showing(self) -> tuple[Message, bool, Answers] | None:
        """The arguments that make another banner `present` the same."""
        return None if self.isHidden() else self._shown

    def ask(self, message: Message, answers: Answers) -> None:
        self.present(message, True, answers)

    def offer(self, message: Message, answers: Answers) -> None:
        """An offer comes unasked, and so must not hide why something failed."""
        if self._is_error and not self.isHidden():
            self._waiting = message, answers
        else:
            self.present(message, False, answers)

    def present(self, message: Message, is_error: bool, answers: Answers) -> None:
        self._is_error, self._shown = is_error, (message, is_error, answers)
        self._text.setText(say(message))
        if self._answers:
            self._answers.hide()
            self._answers.deleteLater()
            self._answers = None
        if answers:
            buttons = [button(say(text), self._dismiss) for text, _ in answers]
            for each, (_, act) in zip(buttons, answers, strict=True):
                each.clicked.connect(lambda _=False, act=act: act())
            self._answers = holding(row(*buttons, None))
            self._lines.addWidget(self._answers)
            self._answers.show()
        self._timer.stop() if is_error or answers else self._timer.start()
        self._place()
        self.show()
        self.raise_()
        self.update()

    def _dismiss(self) -> None:
        self.hide()
        if waiting := self._waiting:
            self._waiting = None
            self.offer(*waiting)

    def _place(self) -> None:
        line = self.fontMetrics().height()
        wanted = max(
            self.fontMetrics().horizontalAdvance(self._text.text()) + 4 * line,
            self._lines.minimumSize().width(),
        )
        width = min(wanted, self._over.width() - 4 * line)
        self.setGeometry(
            (self._over.width() - width) // 2,
            int(2.5 * line),
            width,
            self._lines.heightForWidth(width),
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.current().colour
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour(Ink.ALERT if self._is_error else Ink.RULE), 1.5))
            painter.setBrush(colour(Ink.WINDOW))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 5, 5)
