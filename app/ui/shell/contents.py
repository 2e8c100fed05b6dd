"""All that is inside the window. It is built anew when the language or the look changes."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from app.ui.controls.columns import ColumnControls
from app.ui.controls.model import ModelControls
from app.ui.controls.sample import SampleControls
from app.ui.io.opening import Opener
from app.ui.panels import PANELS
from app.ui.panels.drawer import Drawer
from app.ui.plot.area import PlotArea
from app.ui.shell.banner import Banner, WarningBar
from app.ui.shell.lessons.card import LessonCard, LessonOffer
from app.ui.shell.lessons.menu import Course
from app.ui.shell.lessons.steps import Steps
from app.ui.shell.notes import Notes
from app.ui.shell.results.column import Results
from app.ui.shell.status import StatusLine
from app.ui.state import preferences
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.widgets.basic import holding, row, scrolling, show_if, stack

_DRAWER_SHARE = 0.4
_SHARE_BESIDE = 0.55
_MARGIN, _GAP = 10, 14  # Pixels around and between the parts of the side column.
_LESSON_PLOT = 320  # Pixels of data area that a lesson keeps for the plot, where there is room.
_MOST_OF_CARD = 0.75
_ROOMY = 1300  # From this width on, the plot can spare a column for a lesson's card.
_LINES_UNDER = 19  # Of text. A lesson's tab that would get fewer under the plot may go beside it.
_WIDTH_BESIDE = 50  # In ems: what the two need side by side.


class Contents(QWidget):
    save_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        plot_state: PlotState,
        opener: Opener,
        course: Course,
        presenting: bool,
    ) -> None:
        super().__init__(parent)
        self._workspace, self.plot_state, self._presenting = workspace, plot_state, presenting
        self._course, self._user_results = course, True
        self.sample, self._columns = SampleControls(workspace), ColumnControls(workspace, opener)
        self._controls = holding(
            controls := stack(self._columns, ModelControls(workspace), self.sample)
        )
        self._side = stack(self._controls, None, margin=_MARGIN)
        for each in (controls, self._side):
            each.setSpacing(_GAP)
        self._left = left = scrolling(holding(self._side))
        self.area, self.drawer = (
            PlotArea(workspace, self.plot_state),
            Drawer(workspace, self.plot_state),
        )
        self.status = StatusLine(workspace, self.plot_state)
        self.notes = Notes(workspace, lambda: self.drawer.open("ranking"))
        self.steps = Steps(workspace, plot_state, self.drawer, course)
        self.offer = LessonOffer(course)
        self.notes.show_when_empty(self.offer)
        self.card = LessonCard(workspace, course, self.steps.take)
        warning = WarningBar(workspace, self.save_wanted.emit)

        self._side_width = 21 * self.fontInfo().pixelSize()
        left.setFixedWidth(self._side_width)
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._split.addWidget(self.area)
        self._split.addWidget(self.drawer)
        self._split.setStretchFactor(0, 3)
        self._split.setStretchFactor(1, 2)
        stage = holding(stack(self._split))
        self.banner = Banner(stage)  # It must show over an enlarged panel too.
        middle = stack(warning, self.notes, stage, grow=stage)
        self._parts = row(left, middle, self.card, grow=middle)
        for each in (middle, self._parts):
            each.setSpacing(0)
        self.setLayout(self._parts)
        for part in (warning, self.offer, self.card):
            part.refresh()

        self.notes.diagnosed.connect(self.area.follow_diagnosis)
        self._split.splitterMoved.connect(self._remember_drawer)
        self.drawer.switched.connect(self.size_drawer)
        self.drawer.enlarge.toggled.connect(self._enlarge)
        workspace.asked.connect(self.banner.ask)
        workspace.told.connect(self.banner.tell)
        workspace.corrected.connect(self.banner.drop)
        workspace.framed.connect(self.banner.drop_error)
        workspace.edited.connect(self._show_origin)
        self._show_origin()
        self.drawer.open(workspace.view.panel)

    def add_results(self, copies: list[QAction]) -> None:
        """Added last, since they offer actions that are made for these contents."""
        self._results = Results(self._workspace, self.plot_state, copies, self._side_width)
        self._parts.addWidget(self._results)

    def follow_lessons(self, results: QAction) -> None:
        """`results` is the action that folds the results, whose place a lesson's card takes."""
        self._results_action = results
        self._has_lesson = False
        self._controls.installEventFilter(self)
        self._split.installEventFilter(self)
        self._course.changed.connect(self._begin_lesson)
        if self._course.lesson:
            self._set_stage()

    def fold(self, residuals: bool, results: bool) -> None:
        self.area.show_residuals(residuals)
        self._results.setVisible(results)

    def focus_plot(self) -> None:
        self.area.plot.clearFocus()
        self.area.plot.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._course.lesson:
            return False
        if watched is self._controls:
            if event.type() == QEvent.Type.LayoutRequest:
                self._place_card()  # The controls have grown or shrunk.
        elif isinstance(event, QResizeEvent) and event.size().width() != event.oldSize().width():
            self.size_drawer()  # The card or the results have taken a column, or given it back.
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._course.lesson:
            self._place_card()
            self.size_drawer()

    def size_drawer(self) -> None:
        shows, key, beside = self._course.shows, self.drawer.key, False
        share = preferences.get_share("layout/drawer") or _DRAWER_SHARE + 0.06 * self._presenting
        if shows:
            line, room = self.fontMetrics().height(), max(self.height() - self.notes.height(), 1)
            # The legend and the axis take about five lines, and the residuals seven more.
            lines = 5 + 7 * ("residuals" in self.plot_state.layers)
            share = min(max(1 - (_LESSON_PLOT + lines * line) / room, 0.25), 0.46)
            low = share * room < _LINES_UNDER * line
            wide = self._split.width() >= _WIDTH_BESIDE * self.fontInfo().pixelSize()
            if shows.beside and key and not PANELS[key].wide and low and wide:
                share, beside = _SHARE_BESIDE, True
        self._split.setOrientation(Qt.Orientation.Horizontal if beside else Qt.Orientation.Vertical)
        self._split.setSizes([int(10_000 * (1 - share)), int(10_000 * share)])

    def _begin_lesson(self) -> None:
        """Also when one ends, or is reset."""
        self.steps.drop()
        if self._course.lesson:
            self.drawer.renew()
            self._left.verticalScrollBar().setValue(0)
        self._set_stage()

    def _set_stage(self) -> None:
        action, shows = self._results_action, self._course.shows
        if not self._has_lesson:
            self._user_results = action.isChecked()
        self._has_lesson = self._course.lesson is not None
        if action.isChecked() != (self._user_results and not shows):
            action.trigger()
        self._show_origin()
        self._place_card()
        self.size_drawer()
        lesson, model = self._course.lesson, self._workspace.document.model
        # A lesson that is reopened or redrawn may have moved on from where it starts.
        at_start = lesson and (lesson.model, lesson.view.panel) == (model, self.drawer.key)
        if at_start and shows and shows.opening:
            self.steps.take(shows.opening)

    def _place_card(self) -> None:
        """Under the controls if it fits there. Where width is scarce, most of it will do."""
        card, room = self.card, self.height() - 2 * _MARGIN - _GAP
        scarce = self.width() < _ROOMY or (self._course.shows and self._course.shows.beside)
        share = _MOST_OF_CARD if scarce else 1.0
        under = self._course.lesson is not None and (
            self._controls.sizeHint().height() + share * card.whole_height() <= room
        )
        if under != (self._side.indexOf(card) >= 0):
            if under:
                self._side.insertWidget(1, card, 1000)
            else:
                self._parts.insertWidget(2, card)
        self._left.setFixedWidth(card.width() + 2 * _MARGIN if under else self._side_width)
        card.setVisible(self._course.lesson is not None)
        self._parts.activate()  # Now, or a frame would show the plot at its former width.

    def _enlarge(self, enlarged: bool) -> None:
        if enlarged and self.area.plot.hasFocus():
            self.drawer.setFocus()  # Else Qt would pass it to the first tab.
        self.area.setHidden(enlarged)
        if not enlarged:
            if self.drawer.hasFocus():
                self.area.plot.setFocus()
            self.size_drawer()

    def _remember_drawer(self) -> None:
        if self.drawer.panel and not self._course.shows:
            preferences.put("layout/drawer", self.drawer.height() / self._split.height())

    def _show_origin(self) -> None:
        measured = self._workspace.document.source is not None
        shows = self._course.shows
        show_if(self.sample, not measured and (shows is None or shows.sample))
        show_if(self._columns, measured)
