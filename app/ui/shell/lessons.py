"""The Lessons menu, and the text of the current lesson above the plot."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPalette, QShortcut
from PySide6.QtWidgets import QAbstractScrollArea, QMenu, QSizePolicy, QToolButton, QWidget

from app.files.lessons import lesson_files, load_lesson
from app.ui.io import opening
from app.ui.state.workspace import Workspace
from app.ui.translation import language, tr
from app.ui.widgets.basic import button, describe, label, row, stack, without_mnemonic
from solver.messages import InputError


def fill_menu(menu: QMenu, workspace: Workspace, opener: opening.Opener) -> None:
    """Add an action named lesson_<name> for each lesson. No file is read until the menu opens."""
    actions = {name: menu.addAction(name.replace("_", " ").capitalize()) for name in lesson_files()}

    def start(name: str) -> None:
        opener.cancel()
        try:
            lesson = load_lesson(name)
        except InputError as error:
            workspace.refuse(error)
            return
        if lesson.columns:
            x, y, sigma, *_ = (*lesson.columns, None, None)
            opener.read(
                opening.Request(lesson.path, columns=(x, y, sigma), set_up=lesson.on_measurements)
            )
        else:
            workspace.start_over(lesson.on_sample(), lesson.view)

    def show_titles() -> None:
        for number, (name, action) in enumerate(actions.items(), 1):
            with suppress(InputError):  # Choosing it says what is wrong.
                title = load_lesson(name).in_language(language()).title
                action.setText(without_mnemonic(f"{number}. {title}"))

    for name, action in actions.items():
        action.setObjectName(f"lesson_{name}")
        action.triggered.connect(lambda _=False, name=name: start(name))
    menu.aboutToShow.connect(show_titles)


class LessonBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._name: str | None = None
        self._sampler: object = None
        self.title, self.source, self.text = label(), label(quiet=True), label(wrap=True)
        font = self.title.font()
        font.setBold(True)
        self.title.setFont(font)
        self.title.setMinimumWidth(1)
        self.source.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.previous = _named(
            button("‹", lambda: self._step(-1), flat=True), tr("Previous lesson")
        )
        self.next = _named(button("›", lambda: self._step(1), flat=True), tr("Next lesson"))
        self.leave = _named(button("×", self._close, flat=True), tr("Close the lesson"))
        # What a presenter's clicker sends.
        QShortcut(Qt.Key.Key_PageUp, self, lambda: self._page(-1))
        QShortcut(Qt.Key.Key_PageDown, self, lambda: self._page(1))
        top = row(self.title, self.source, self.previous, self.next, self.leave, grow=self.source)
        top.setSpacing(2)
        top.insertSpacing(1, 10)
        lines = stack(top, self.text)
        lines.setSpacing(0)
        lines.setContentsMargins(10, 1, 4, 5)
        self.setLayout(lines)
        self.setAccessibleName(tr("Lesson"))
        self.setBackgroundRole(QPalette.ColorRole.Button)
        self.setAutoFillBackground(True)
        self.hide()
        workspace.edited.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        name, names = self._workspace.document.lesson, list(lesson_files())
        # The credit for the points goes when they are replaced.
        document = self._workspace.document
        self.source.setVisible(not self._sampler or document.truth in (None, self._sampler))
        if name == self._name:
            return
        self._name, words = name, None
        if name is not None and name in names:
            with suppress(InputError):
                lesson = load_lesson(name)
                words, self._sampler = (
                    lesson.in_language(language()),
                    lesson.example and lesson.sampler,
                )
                self.source.show()
            self.previous.setEnabled(name != names[0])
            self.next.setEnabled(name != names[-1])
        if words:
            self.title.setText(f"{names.index(name or '') + 1}. {words.title}")
            self.source.setText(words.source)
            self.text.setText(words.text)
        self.setVisible(words is not None)

    def _page(self, change: int) -> None:
        """A focused tab or table scrolls to its end first."""
        focused: QWidget | None = self.window().focusWidget()
        while focused and not isinstance(focused, QAbstractScrollArea):
            focused = focused.parentWidget()
        if isinstance(focused, QAbstractScrollArea):
            bar = focused.verticalScrollBar()
            before = bar.value()
            bar.setValue(before + change * bar.pageStep())
            if bar.value() != before:
                return
        (self.next if change > 0 else self.previous).click()

    def _step(self, change: int) -> None:
        names = list(lesson_files())
        name = names[names.index(self._name or "") + change]
        if action := self.window().findChild(QAction, f"lesson_{name}"):
            action.trigger()

    def _close(self) -> None:
        self._workspace.edit(lambda document: replace(document, lesson=None))


def _named(widget: QToolButton, name: str) -> QToolButton:
    describe(widget, name, name)
    return widget
