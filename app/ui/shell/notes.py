"""The strip above the plot: notes on the fit, and what might be tried instead."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from app.core.analysis import Analysis
from app.core.offers import Offer, hidden_outliers, remedies, wants_other_models
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import language, say, tr
from app.ui.widgets.basic import button, holding, label, row, show_if, tooltip, without_mnemonic
from solver.diagnosis import SOUND

_MOST_OFFERS = 3
_MARGIN = 10


class Notes(QWidget):
    """Its height is set aside even when it is empty, so that no note moves or covers the plot."""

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _take(self, place: int) -> None:
        self._workspace.edit(self.offers[place].edit)

    def _follow_edit(self) -> None:
        document, line = self._workspace.document, self.fontMetrics().lineSpacing()
        # A lesson has no offers, and needs the room.
        self.setFixedHeight(line + 2 if document.lesson else 2 * line + 10)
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
        self._notes = [say(note) for note in analysis.remarks_with(diagnosis)]
        self._text.setToolTip(tooltip("  ".join(self._notes)))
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

    def _arrange(self) -> None:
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
            line = self.fontMetrics().lineSpacing()
            self._row.setGeometry(room.adjusted(0, line, 0, 0))
            room.setHeight(line)
        self._text.setGeometry(room)
        self._text.setText(_fitted(self._text, self._notes))


def _offers(analysis: Analysis, language: str) -> list[Offer]:
    from app.core.suggestions import better_models  # On first use, to keep the launch short.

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
