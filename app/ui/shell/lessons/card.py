"""The present lesson as a card beside the plot, and the line that offers the first one."""

import html
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QShortcut
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QLabel, QSizePolicy, QWidget

from app.core.results.statistics import statistics
from app.files.lessons import LINK, lesson_files
from app.ui.shell.lessons.menu import Course
from app.ui.state.workspace import Workspace
from app.ui.translation import language, say, tr
from app.ui.widgets.basic import (
    button,
    describe,
    heading,
    holding,
    label,
    row,
    scrolling,
    show_if,
    stack,
)
from solver.formatting import shown

_WIDTH = 25  # In ems.
_MARGIN = 9


class LessonCard(QFrame):
    """Its contents are made for the first lesson, to keep the launch short."""

    def __init__(self, workspace: Workspace, course: Course, take: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace, self._course, self._take = workspace, course, take
        self.setFixedWidth(_WIDTH * self.fontInfo().pixelSize())
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(6 * self.fontMetrics().height())
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAccessibleName(tr("Lesson"))
        self.setBackgroundRole(QPalette.ColorRole.Button)
        self.setAutoFillBackground(True)
        self.hide()
        course.changed.connect(self.refresh)
        workspace.analysed.connect(self._show_figures)

    def whole_height(self) -> int:
        """That at which nothing needs scrolling."""
        page, edges = self.page.widget(), 2 * (_MARGIN + self.frameWidth())
        assert page
        return page.heightForWidth(self.width() - edges) + self.next.sizeHint().height() + edges + 6

    def _build(self) -> None:
        course = self._course
        self.title, self.text = _styled(label(wrap=True), 1.15, bold=True), label(wrap=True)
        self.source, self.footnote = (_styled(label(quiet=True, wrap=True), 0.88) for _ in "ab")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._try_heading, self.tries = heading(tr("Try")), _linking(self._take)
        self.names, self.values = label(quiet=True), label()
        self.values.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._figures = holding(row(self.names, None, self.values))
        self._figures.setContentsMargins(0, 4, 0, 0)
        self.coefficients = label(wrap=True)
        self.previous = button("‹", partial(course.step, -1))
        self.reset = button(tr("Reset"), partial(course.step, 0), tr("Start this lesson again"))
        self.next = button("", partial(course.step, 1))
        self.leave = button("×", course.leave, flat=True)
        describe(self.previous, tr("Previous lesson"), tr("Previous lesson"))
        describe(self.leave, tr("Close the lesson"), tr("Close the lesson"))
        # What a presenter's clicker sends.
        QShortcut(Qt.Key.Key_PageUp, self, lambda: self._page(-1))
        QShortcut(Qt.Key.Key_PageDown, self, lambda: self._page(1))
        top = row(self.title, stack(self.leave, None), grow=self.title)
        words = (self.source, self.text, self._try_heading, self.tries)
        lines = stack(top, *words, self._figures, self.coefficients, None, self.footnote)
        lines.setSpacing(4)
        self.page = scrolling(holding(lines))
        self.page.setBackgroundRole(QPalette.ColorRole.Button)
        buttons = row(self.reset, None, self.previous, self.next)
        self.setLayout(stack(self.page, buttons, margin=_MARGIN, grow=self.page))

    def refresh(self) -> None:
        self._fill()
        self.setVisible(self._course.lesson is not None)

    def _fill(self) -> None:
        if not (lesson := self._course.lesson):
            return
        if not self.layout():
            self._build()
        words, number = lesson.in_language(language()), self._course.number
        count = len(lesson_files())
        self.title.setText(f"{number}. {words.title}")
        self.source.setText(words.source)
        self.text.setText(_unbroken(words.text))
        self.tries.setText("".join(_paragraph(each) for each in words.tries))
        self.footnote.setText(_unbroken(words.footnote))
        self.footnote.setVisible(bool(words.footnote))
        for part in (self._try_heading, self.tries):
            part.setVisible(bool(words.tries))
        self.previous.setEnabled(number > 1)
        self.next.setEnabled(number < count)
        self.next.setText(
            tr("Next, {number} of {count}", number=number + 1, count=count)
            if number < count
            else tr("The last of {count}", count=count)
        )
        self.page.verticalScrollBar().setValue(0)
        self._show_figures()

    def _show_figures(self) -> None:
        course, analysis = self._course, self._workspace.analysis
        if not course.lesson or not self.layout():
            return
        # The credit for the points goes when they are replaced.
        generated = analysis.document.truth and not course.on_example
        show_if(self.source, not (course.lesson.example and generated))
        shows, fit = course.shows, analysis.fit
        keys = shows.statistics if shows else ()
        at_hand = statistics(analysis, leave_one_out=False) if keys and fit else []
        # A figure that is yet to come keeps its line, since the card is placed by its height.
        figures = [next((each for each in at_hand if each.key == key), None) for key in keys]
        self.names.setText("\n".join(say(each.label) if each else " " for each in figures))
        self.values.setText("\n".join(each.text(3) if each else " " for each in figures))
        show_if(self._figures, bool(figures))
        listed = fit.parameters.values() if fit and shows and shows.coefficients else ()
        self.coefficients.setText(
            ",  ".join(f"{p.symbol or p.name}\xa0=\xa0{shown(p.value, 3)}" for p in listed)
        )
        show_if(self.coefficients, bool(listed))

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
        self._course.step(change)


class LessonOffer(QWidget):
    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course
        question = label(tr("New to curve fitting?"), quiet=True)
        self.start = button(
            tr("Start with lesson 1"), lambda: course.start(next(iter(lesson_files()))), flat=True
        )
        palette = self.start.palette()
        palette.setColor(QPalette.ColorRole.ButtonText, palette.link().color())
        self.start.setPalette(palette)
        self.dismiss = button("×", partial(course.offer, False), flat=True)
        describe(self.dismiss, tr("Close"))
        self.setLayout(line := row(question, self.start, None, self.dismiss))
        line.setContentsMargins(10, 0, 4, 0)
        self.setHidden(True)
        course.offered.connect(self.refresh)

    def refresh(self) -> None:
        self.setVisible(self._course.offering)


def _linking(clicked: Callable[[str], None]) -> QLabel:
    widget = label(wrap=True)
    widget.setTextFormat(Qt.TextFormat.RichText)
    widget.setTextInteractionFlags(
        Qt.TextInteractionFlag.LinksAccessibleByMouse
        | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
    )
    widget.linkActivated.connect(clicked)
    return widget


def _paragraph(text: str) -> str:
    """All is escaped but the links."""
    link = r'<a href="\2" style="font-weight: 600">\1</a>'
    return f'<p style="margin: 0 0 5px 0">{LINK.sub(link, html.escape(_unbroken(text)))}</p>'


def _unbroken(text: str) -> str:
    """No line ends inside a setting such as ln λ = 0."""
    return text.replace(" = ", "\xa0=\xa0").replace("ln λ", "ln\xa0λ")


def _styled(widget: QLabel, scale: float, *, bold: bool = False) -> QLabel:
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    widget.setFont(font)
    return widget
