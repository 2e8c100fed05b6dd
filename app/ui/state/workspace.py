"""The current document and its analysis. Every edit comes in here, and every view listens here."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from app.core.analysis import Analysis, analyse, analyse_all, carried_over, holds_for
from app.core.document import Document
from app.core.editing import edits
from app.core.model import Model
from app.core.results.series_table import summary_of
from app.core.results.statistics import statistics
from app.files.projects.schema import Project, View
from app.ui.state.history import History, Origin, Step
from app.ui.state.runner import Runner
from solver.data.synthetic import Sampler
from solver.diagnosis import Diagnosis
from solver.messages import InputError, Message
from solver.model import Near
from solver.progress import report, steps

Result = TypeVar("Result")
Answers = list[tuple[Message, Callable[[], None]]]
Edit = Callable[[Document], Document]
Guard = Callable[[Step, Callable[[], None]], bool]
"""Whether a step may replace the present one. It also gets a way to try that again."""

_FEW = 200
_REST = 1000  # Milliseconds without an edit, after which a gesture counts as ended.
_STILL = 0.06  # Seconds that a gesture must pause before the other series follow it.
LIVE_LOO_LIMIT = 5000  # Above this, leave-one-out is worked out for exports only.


class Workspace(QObject):
    edited = Signal()  # `document` is new.
    analysed = Signal()  # `analysis` is new; it is of an earlier document while `pending`.
    all_analysed = Signal()  # `analyses` is new.
    framed = Signal()  # New data: `view` says what to show, and is empty to frame the points.
    asked = Signal(object, object)  # A message, and the answers to offer.
    told = Signal(object, bool)  # A message for the user, and whether it is an error.
    corrected = Signal(object)  # The message of a refused entry no longer applies.
    warned = Signal()  # `warning` is new.

    def __init__(self, document: Document | None = None) -> None:
        super().__init__()
        document = document or Document.opening()
        self.history = History(Step(document, Origin(saved=document)))
        self.analysis = Analysis(
            replace(self.document), self.document.model, None, (Message("Working…"),)
        )
        # One for each series, where there are several. They follow `analysis`, and may lag behind.
        self.analyses: list[Analysis] = []
        self.warning: Message | None = None  # Stays on screen for as long as it is true.
        self._view = View()
        self._guard: Guard = lambda step, again: True
        self._refused_entry: Message | None = None
        self._loader = Runner(self, budget=0.02)
        self._loader.refused.connect(self.refuse)
        self.runner = Runner(self, budget=0.010)
        self.series_runner = Runner(self, budget=0.004, patient=True, quiet=True)
        self._preparer = Runner(self, patient=True, quiet=True)
        self._prepared_for: object = None
        self._errands: list[Runner] = []
        self._gesture: object = None
        self._rough = False  # Whether the latest fit asked for only refines the one before it.
        self._rest = QTimer(self, singleShot=True, interval=_REST)
        self._rest.timeout.connect(self.end_gesture)
        self._analyse()

    @property
    def document(self) -> Document:
        return self.history.present.document

    @property
    def path(self) -> Path | None:
        return self.origin.path

    @property
    def origin(self) -> Origin:
        return self.history.present.origin

    @property
    def view(self) -> View:
        return self._view

    @property
    def project(self) -> Project:
        fit = self.analysis.as_saved if self.settled else None
        pairs = zip(self.analyses, self._holding(), strict=False)
        fits = (each.as_saved if holds and not each.rough else None for each, holds in pairs)
        return Project(self.document, self.view, fit, tuple(fits))

    @property
    def unsaved(self) -> bool:
        return self.document is not self.origin.saved

    @property
    def pending(self) -> bool:
        return self.analysis.document is not self.document

    @property
    def settled(self) -> bool:
        """Whether `analysis` is the outcome of a full search on `document`."""
        return not (self.pending or self.analysis.rough)

    @property
    def shown_model(self) -> Model:
        """The document's model, with the latest values that Auto chose."""
        return edits.with_choices(self.document.model, self.analysis.model)

    @property
    def delivering(self) -> bool:
        """Whether a save or export is under way, or waits for the fit."""
        return self.runner.awaited or any(runner.busy for runner in self._errands)

    def set_view(self, **changes: Any) -> None:
        """Record fields of the `View` that is on screen already."""
        self._view = replace(self._view, **changes)

    def guard_with(self, guard: Guard) -> None:
        self._guard = guard

    def edit(self, change: Edit, gesture: object = None) -> InputError | None:
        """Gives the refusal, if any. Edits that name the same `gesture` in a row are one undo step."""
        try:
            document = change(self.document)
        except InputError as error:
            return self.refuse_entry(error)
        self.accept_entry()
        if document is not self.document:
            if gesture is not None and gesture is self._gesture:
                self.history.present = Step(document, self.origin)
            else:
                self.history.push(Step(document, self.origin), None)
            self._gesture = gesture
            self._changed(None, in_gesture=gesture is not None)
        return None

    def amend(self, gesture: object = None, **fields: Any) -> None:
        """Set fields of the document. It is no edit if they have these values already."""
        if any(getattr(self.document, key) != value for key, value in fields.items()):
            self.edit(lambda document: replace(document, **fields), gesture)

    def focus_on(self, index: int) -> None:
        """Another series is a way to look at the same work: no undo step, and nothing to save."""
        before, present = self.document, self.history.present
        if index == before.focus or not 0 <= index <= len(before.others):
            return
        self.history.present = replace(present, document=before.focused(index))
        if self.origin.saved is before:
            self.origin.saved = self.document
        self._replaced(None)

    def end_gesture(self) -> None:
        """While points are dragged, a searched fit is only refined. Now search in full."""
        if self._rough:
            self._analyse()

    def may_alter_points(self) -> bool:
        """Says why not, if not."""
        if self.document.locked:
            self.tell(Message("The points are locked. Switch off “Lock points” to change them."))
        return not self.document.locked

    def edit_many(self, change: Edit) -> None:
        """For an edit that passes over the points, and so may take a while."""
        before = self.document

        def take(document: Document) -> None:
            if self.document is before:
                self.edit(lambda _: document)
            elif self.document.data is before.data:
                self.edit(
                    lambda now: replace(
                        now, data=document.data, altered=document.altered, x_range=document.x_range
                    )
                )
            else:
                self.tell(Message("The points changed meanwhile, so that edit was left out."))

        self.run(lambda: change(before), take, quick=before.data.size <= 100_000)

    def set_model(self, gesture: object = None, **settings: Any) -> InputError | None:
        return self.edit(
            lambda document: edits.set_model(document, self.analysis, **settings), gesture
        )

    def start_over(
        self, document: Document, view: View | None = None, origin: Origin | None = None
    ) -> None:
        """Replace the data, in one undo step. Without a view, the new points are framed."""
        step = Step(document, origin or Origin())
        if self._guard(step, lambda: self.start_over(document, view, origin)):
            self.history.push(step, self.view)
            self._replaced(view or View(panel=self.view.panel))

    def generate(self, sampler: Sampler) -> None:
        """Start over on a sample, once it is drawn."""
        self.load(
            sampler.dataset,
            lambda data: self.start_over(edits.generate(self.document, sampler, data)),
            quick=sampler.count <= 100_000,
        )

    def begin_with(self, work: Project, origin: Origin) -> None:
        """In place of the opening sample, which Undo then does not bring back."""
        self.history = History(Step(work.document, origin))
        self._replaced(work.view)

    def undo(self) -> None:
        self._travel(backwards=True)

    def redo(self) -> None:
        self._travel(backwards=False)

    def load(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], None],
        *,
        quick: bool = False,
    ) -> None:
        """For work that brings new data. Only the newest request counts."""
        self._loader.cancel()
        self._loader.submit(work, done, quick=quick)

    def load_again(
        self, work: Callable[[], Result], done: Callable[[Result], None], *, quick: bool = False
    ) -> None:
        """As `load`, for new data of the present work. It is dropped if other work is shown by then."""
        origin = self.origin
        self.load(work, lambda result: done(result) if self.origin is origin else None, quick=quick)

    def cancel_load(self) -> None:
        self._loader.cancel()

    def mark_saved(self, origin: Origin, document: Document, path: Path, stamp: int | None) -> None:
        origin.saved, origin.path, origin.stamp = document, path, stamp
        self.edited.emit()

    def when_current(self, use: Callable[[Analysis], None]) -> None:
        """Call `use` with the analysis of the document as it is: now, or once that is ready."""
        if self._rough or not (self.settled or self.runner.busy):  # Or it was cancelled.
            self._analyse()
        self.runner.when_idle(lambda: use(self.analysis) if self.settled else None)

    def when_all_current(self, use: Callable[[list[Analysis]], None]) -> None:
        """As `when_current`, with the analysis of every series in order, be it only one."""

        def complete(analysis: Analysis) -> None:
            if analysis.document.others:
                self.run(self._completing(analysis), use, quick=True)
            else:
                use([analysis])

        self.when_current(complete)

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], None], *, quick: bool = False
    ) -> None:
        """For saves and exports. Each has a runner to itself, so that a later one never displaces it."""
        runner = next((each for each in self._errands if not each.busy), None)
        if runner is None:
            self._errands.append(runner := Runner(self, budget=0.015))
            runner.refused.connect(self.refuse)
        runner.submit(work, done, quick=quick)

    def write(self, path: Path, work: Callable[[], object]) -> None:
        """Run `work`, which writes this file, and then say that it is saved."""
        self.run(work, lambda _: self.tell_written(path))

    def close(self) -> None:
        """Abandon the fit, but let saves and exports finish."""
        self._rest.stop()
        for runner in (self.runner, self.series_runner, self._preparer, self._loader):
            runner.stop()
        while busy := [runner for runner in self._errands if runner.busy]:
            for runner in busy:  # One errand's result may start the next.
                runner.wait()
                QCoreApplication.sendPostedEvents(runner, QEvent.Type.MetaCall)

    def tell_written(self, *paths: Path) -> None:
        self.tell(Message("Saved {names}.", names=", ".join(path.name for path in paths)))

    def tell(self, message: Message) -> None:
        self.told.emit(message, False)

    def refuse(self, error: InputError) -> None:
        self.told.emit(error.message, True)

    def refuse_entry(self, error: InputError) -> InputError:
        """Refuse what was typed or chosen, until an entry is accepted."""
        self._refused_entry = error.message
        self.refuse(error)
        self.edited.emit()  # Puts a refused choice back.
        return error

    def accept_entry(self) -> None:
        if self._refused_entry is not None:
            message, self._refused_entry = self._refused_entry, None
            self.corrected.emit(message)

    def ask(self, question: Message, answers: Answers) -> None:
        self.edited.emit()  # Puts back the choice that led to the question.
        self.asked.emit(question, answers)

    def warn(self, warning: Message | None) -> None:
        if warning != self.warning:
            self.warning = warning
            self.warned.emit()

    def _travel(self, backwards: bool) -> None:
        steps = self.history.past if backwards else self.history.future
        if steps and self._guard(steps[-1], lambda: self._travel(backwards)):
            self.history.travel(backwards, self.view)
            self._replaced(self.history.present.view)

    def _replaced(self, view: View | None) -> None:
        self._gesture = None
        self.accept_entry()
        self._changed(view)

    def _changed(self, view: View | None, in_gesture: bool = False) -> None:
        Runner.make_way()
        if self.analyses and not _same_series(self.analyses[0].document, self.document):
            self.analyses = []
            self.all_analysed.emit()
        if view:
            self._view = view
            self.framed.emit()
        self._analyse(in_gesture)
        self.edited.emit()

    def _holding(self) -> Iterable[bool]:
        """Whether each of `analyses` holds for the document. Asking all of 1,000 takes 40 ms."""
        if any(each.document is self.document for each in self.analyses):
            return repeat(True)
        return map(holds_for, self.analyses, self.document.each())

    def _near(self) -> Near:
        """The warm start of the fit on screen, if only the points have changed."""
        fit, model = self.analysis.fit, self.document.model
        shown = self.analysis.document
        alike = (model, self.document.focus) == (shown.model, shown.focus)
        return fit.warm_start if fit and alike else None

    def _analyse(self, in_gesture: bool = False) -> None:
        document, known = self.document, self._known(self.document)
        near = self._near() if in_gesture and not known else None
        earlier = self._stand_in(in_gesture)
        self._rough = bool(near)
        if near:
            self._rest.start()
        # How long the last search took says nothing of a refinement.
        quick = True if near and len(document.data) <= LIVE_LOO_LIMIT else None
        self.runner.submit(
            lambda: _prepared(known or analyse(document, near, earlier), in_gesture),
            self._show,
            quick=True if known else quick,
        )

    def _stand_in(self, in_gesture: bool) -> Diagnosis | None:
        """After a step of a gesture or one more point, the notes on screen stay until a pause."""
        shown, now = self.analysis.document, self.document
        added = now.data.size - shown.data.size
        one_more = added == 1 and now.data.store is shown.data.store and now.model == shown.model
        slight = one_more or (in_gesture and not added)
        return self.analysis.diagnosis_so_far if slight and shown.source is now.source else None

    def _known(self, document: Document) -> Analysis | None:
        """A full fit that is at hand and still holds, as after a change of focus or of a caption."""
        earlier = [self.analysis, *self.analyses[document.focus : document.focus + 1]]
        full = (carried_over(each, document) for each in earlier if each.fit and not each.rough)
        return next(filter(None, full), None)

    def _completing(self, analysis: Analysis, delay: float = 0.0) -> Callable[[], list[Analysis]]:
        """A job that gives the analyses of all series, with this one for that in focus."""
        known = [*(each for each in self.analyses if not each.rough), analysis]

        def complete() -> list[Analysis]:
            time.sleep(delay)
            analyses = analyse_all(analysis.document, known)
            for each in steps(analyses):
                summary_of([each])  # Its figures may pass over the points, and are then remembered.
            return analyses

        return complete

    def _show_all(self, analyses: list[Analysis]) -> None:
        if _same_series(analyses[0].document, self.document):
            self.analyses = analyses
            self.all_analysed.emit()

    def _show(self, analysis: Analysis) -> None:
        # A drag of the noise brings new columns with each step, and none is worth preparing.
        fleeting = self._gesture and analysis.document.truth != self.analysis.document.truth
        self.analysis = analysis
        self.analysed.emit()
        self.series_runner.cancel()
        if analysis.document.others:
            job = self._completing(analysis, _STILL if self._gesture else 0.0)
            self.series_runner.submit(job, self._show_all, quick=False if self._gesture else None)
        data, kind = analysis.document.data, analysis.model.basis
        if (data.store, kind) != self._prepared_for and data.size > _FEW and not fleeting:
            self._prepared_for = data.store, kind
            self._preparer.submit(
                lambda: analysis.document.curve_model().prepare(data), lambda _: None
            )


def _same_series(document: Document, other: Document) -> bool:
    return [each.source for each in document.series] == [each.source for each in other.series]


def _prepared(analysis: Analysis, in_gesture: bool) -> Analysis:
    """With its costlier figures worked out already, so that showing it is quick."""
    if analysis.fit:
        report(1.0)
        _ = analysis.fit.parameters, analysis.fit.derived
        # Of a sample, the figures that pass over the points are usually folded away.
        wanted = analysis.document.source is not None or not in_gesture
        statistics(analysis, leave_one_out=wanted and len(analysis.document.data) <= LIVE_LOO_LIMIT)
    return analysis
