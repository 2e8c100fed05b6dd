"""The strip above the plot: notes on the fit, and what might be tried instead."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from app.core.analysis import Analysis
from app.core.results.offers import Offer, hidden_outliers, remedies, wants_other_models
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import language, say, tr
from app.ui.widgets.basic import (
    button,
    holding,
    label,
    row,
    show_if,
    stack,
    tooltip,
    without_mnemonic,
)
from solver.diagnosis import SOUND

_MOST_OFFERS = 3
_MOST_LINES = 4
_MARGIN = 10


class Notes(QWidget):
    """Two lines are set aside even when it is empty, so that a usual note does not move the plot.

    Longer notes get more lines, but never during a drag.
    """

    diagnosed = Signal()  # The analysis has got its diagnosis, which came later than the fit.

    def __init__(self, workspace: Workspace, compare: Callable[[], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._remedies: list[Offer] = []
        self._models: list[Offer] = []
        self._offered_on: object = None
        self._notes: list[str] = []
        self._diagnoser = Runner(self, patient=True, quiet=True)
        self._ranker = Runner(self, patient=True, quiet=True)
        self._text = label(wrap=True)
        self._text.setObjectName("notes")
        self._text.setParent(self)
        self._lead = label(quiet=True)
        self._buttons = [button("", partial(self._take, place)) for place in range(_MOST_OFFERS)]
        for number, each in enumerate(self._buttons, 1):
            each.setObjectName(f"offer_{number}")
        self._compare = button(tr("Compare all"), compare, tr("Show the whole ranking"), flat=True)
        self._compare.setObjectName("compare_all")
        self._row = holding(row(self._lead, *self._buttons, self._compare, None))
        self._row.setParent(self)
        self._row.hide()
        self._idle_lines = stack()
        self._idle = holding(self._idle_lines)
        self._idle.setParent(self)
        self._after_drag = QTimer(self, singleShot=True, interval=100)
        self._after_drag.timeout.connect(self._arrange)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.diagnosed.connect(self._show_diagnosis)
        workspace.analysed.connect(self._follow_analysis)
        workspace.edited.connect(self._follow_edit)
        self._follow_edit()
        self._follow_analysis()

    @property
    def offers(self) -> list[Offer]:
        return [*self._remedies, *self._models][:_MOST_OFFERS]

    def show_when_empty(self, widget: QWidget) -> None:
        self._idle_lines.addWidget(widget)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _take(self, place: int) -> None:
        self._workspace.edit(self.offers[place].edit)

    def _follow_edit(self) -> None:
        document = self._workspace.document
        self._fit_height()
        if self._workspace.pending:
            self._ranker.cancel()
        if document.data is not self._offered_on:
            self._show_offers([])

    def _follow_analysis(self) -> None:
        analysis = self._workspace.analysis
        self._diagnoser.cancel()
        self._ranker.cancel()
        if not analysis.diagnosed:
            self._diagnoser.submit(lambda: analysis.diagnosis, lambda _: self.diagnosed.emit())
        self._show_diagnosis()

    def _show_diagnosis(self) -> None:
        analysis = self._workspace.analysis
        # A lesson underfits and overfits on purpose, and says so in its own words.
        diagnosis = SOUND if analysis.document.lesson else analysis.diagnosis_so_far
        notes = [say(note) for note in analysis.remarks_with(diagnosis)]
        # Without a fit, the first note is the reason, which the plot gives in the curve's place.
        self._notes = notes if analysis.fit else notes[1:]
        self._text.setToolTip(tooltip("  ".join(notes)))
        self._remedies = remedies(analysis)
        if not wants_other_models(analysis):
            self._ranker.cancel()
            self._models = []
        elif self._workspace.settled and not self._ranker.busy:
            self._ranker.submit(partial(_offers, analysis, language()), self._show_offers)
        self._arrange()

    def _show_offers(self, offers: list[Offer]) -> None:
        self._offered_on = self._workspace.document.data
        if offers or self._models:
            self._models = offers
            self._arrange()

    def _fit_height(self) -> None:
        metrics, width = self.fontMetrics(), self.width() - 2 * _MARGIN
        # As text is laid out: lineSpacing() rounds down at some sizes, which cuts descenders.
        line, text = metrics.size(0, "\n").height() // 2, "  ".join(self._notes)
        wrapped = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
        lines = min(round(wrapped.height() / line), _MOST_LINES) + bool(self.offers)
        # A lesson has no offers, and needs the room.
        least, padding = (1, 2) if self._workspace.document.lesson else (2, 10)
        height = max(lines, least) * line + padding
        if height != self.maximumHeight() and QGuiApplication.mouseButtons() and self.isVisible():
            self._after_drag.start()
        else:
            self.setFixedHeight(height)

    def _arrange(self) -> None:
        self._fit_height()
        self._idle.setGeometry(self.rect())
        show_if(self._idle, not (self._notes or self.offers))
        room = self.rect().adjusted(_MARGIN, 1, -_MARGIN, -1)
        show_if(self._row, bool(self.offers))
        if self.offers:
            pattern = self._workspace.analysis.diagnosis_so_far.pattern
            self._lead.setText(tr("Try:") if pattern or self._remedies else tr("Fits better:"))
            show_if(self._compare, bool(self._models))
            for each, offer in zip(self._buttons, self.offers, strict=False):
                each.setText(without_mnemonic(say(offer.title)))
                each.setToolTip(tooltip(say(offer.meaning)))
            spare = room.width() - self._lead.sizeHint().width() - self._compare.sizeHint().width()
            for place, each in enumerate(self._buttons):
                spare -= each.sizeHint().width() + 8
                show_if(each, place < len(self.offers) and (spare >= 0 or not place))
            above = room.height() - self.fontMetrics().lineSpacing() - 8
            self._row.setGeometry(room.adjusted(0, above, 0, 0))
            room.setHeight(above)
        self._text.setGeometry(room)
        self._text.setText(_fitted(self._text, self._notes))


def _offers(analysis: Analysis, language: str) -> list[Offer]:
    from app.core.results.suggestions import better_models  # On first use, for a short launch.

    return [*hidden_outliers(analysis), *better_models(analysis, language)]


def _fitted(holder: QLabel, notes: list[str]) -> str:
    """As much as the label holds. Its tooltip has it all."""
    room, metrics = holder.contentsRect(), holder.fontMetrics()

    def overflows(text: str) -> bool:
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
        return needed > room.height() + metrics.height() // 4

    run_on = "  ".join(notes)
    for text in ("\n".join(notes), run_on):
        if not overflows(text):
            return text
    length = bisect_left(range(len(run_on)), True, key=lambda end: overflows(run_on[:end] + "…"))
    return run_on[: max(0, length - 1)] + "…"
