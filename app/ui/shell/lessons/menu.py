"""Starting and leaving lessons, and their menu."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from app.core.document import Source
from app.core.editing.series import Wanted
from app.files.lessons import Lesson, Shows, lesson_files, load_lesson
from app.files.projects.schema import Project
from app.ui.io.opening import Opener
from app.ui.io.reading import Request
from app.ui.state import preferences
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import language, tr
from app.ui.widgets.basic import without_mnemonic
from solver import Dataset
from solver.messages import InputError


class Course(QObject):
    """Follows the document's lesson, and keeps the user's own layers meanwhile."""

    changed = Signal()  # A lesson began, began again or ended.
    offered = Signal()  # `offering` is new.

    def __init__(
        self, parent: QObject, workspace: Workspace, plot_state: PlotState, opener: Opener
    ) -> None:
        super().__init__(parent)
        self._workspace, self._plot_state, self._opener = workspace, plot_state, opener
        self.lesson: Lesson | None = None
        self.offering = False
        self._name: str | None = None
        self._started: object = None  # The points of a lesson that is about to begin.
        self._own_layers = plot_state.layers, set(plot_state.hidden)
        workspace.edited.connect(self._follow)
        self._follow()

    @property
    def shows(self) -> Shows | None:
        return self.lesson.shows if self.lesson else None

    @property
    def number(self) -> int:
        """Of the present lesson, from 1."""
        return list(lesson_files()).index(self._name or "") + 1

    @property
    def on_example(self) -> bool:
        """Whether the points are still those of the lesson's file, and so were not generated."""
        lesson, truth = self.lesson, self._workspace.document.truth
        return bool(lesson and lesson.example and truth == lesson.sampler)

    def start(self, name: str) -> None:
        self._opener.cancel()
        try:
            lesson = load_lesson(name)
        except InputError as error:
            self._workspace.refuse(error)
            return
        if lesson.columns:
            x, y, sigma, *_ = (*lesson.columns, None, None)
            set_up = partial(self._on_measurements, lesson)
            self._opener.read(Request(lesson.path, wanted=Wanted(x, (y,), (sigma,)), set_up=set_up))
        else:
            document = lesson.on_sample()
            self._started = document.data
            self._workspace.start_over(document, lesson.view)

    def step(self, change: int) -> None:
        """To a neighbour, or with 0 to the start of the same lesson."""
        names = list(lesson_files())
        if 0 <= (index := self.number - 1 + change) < len(names):
            self.start(names[index])

    def leave(self) -> None:
        self._workspace.edit(lambda document: replace(document, lesson=None))

    def offer_once(self, *, wanted: bool) -> None:
        """Offer the first lesson, if no window was ever opened before."""
        known = (
            preferences.get("launched") or not preferences.get_bytes("layout/geometry").isEmpty()
        )
        if not preferences.get("launched"):
            preferences.put("launched", "yes")
        self.offer(wanted and not known)

    def offer(self, offering: bool) -> None:
        if offering != self.offering:
            self.offering = offering
            self.offered.emit()

    def _on_measurements(self, lesson: Lesson, data: Dataset, source: Source) -> Project:
        self._started = data
        return lesson.on_measurements(data, source)

    def _follow(self) -> None:
        document, plot_state = self._workspace.document, self._plot_state
        if document.lesson or document.source:
            self.offer(False)
        if document.lesson == self._name and document.data is not self._started:
            return
        if not self.lesson:
            self._own_layers = plot_state.layers, set(plot_state.hidden)
        self._name, self._started, self.lesson = document.lesson, None, None
        if document.lesson in lesson_files():
            with suppress(InputError):
                self.lesson = load_lesson(document.lesson)
        if shows := self.shows:
            plot_state.show_layers((*shows.layers, "pins"), shows.hidden)
        elif self.lesson:
            plot_state.show_layers()
        else:
            plot_state.show_layers(*self._own_layers)
        self.changed.emit()


class LessonMenu(QMenu):
    """Has an action named lesson_<name> for each lesson. No file is read until it opens."""

    def __init__(self, parent: QWidget, course: Course) -> None:
        super().__init__(tr("&Lessons"), parent)
        self._entries: dict[str, QAction] = {}
        for name in lesson_files():
            action = self._entries[name] = self.addAction(name.replace("_", " ").capitalize())
            action.setObjectName(f"lesson_{name}")
            action.triggered.connect(lambda _=False, name=name: course.start(name))
        self.aboutToShow.connect(self._name_entries)

    def _name_entries(self) -> None:
        heading = ""
        for number, (name, action) in enumerate(self._entries.items(), 1):
            with suppress(InputError):  # Choosing it says what is wrong.
                lesson = load_lesson(name)
                action.setText(
                    without_mnemonic(f"{number}. {lesson.in_language(language()).title}")
                )
                if heading != _heading(lesson.chapter):
                    self.insertSection(action, heading := _heading(lesson.chapter))
        self._entries = {}


def _heading(chapter: int | None) -> str:
    headings = {
        None: tr("Beyond the book"),
        1: tr("Chapter 1: Introduction"),
        3: tr("Chapter 3: Linear models for regression"),
        6: tr("Chapter 6: Kernel methods"),
    }
    return headings.get(chapter) or tr("Chapter {number}", number=chapter)
