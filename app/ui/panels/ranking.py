"""The Compare tab: every model that suits the points, beside the present and the pinned fits."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidgetItem

from app.core.analysis import Analysis
from app.core.document import Pin
from app.core.editing import pins
from app.core.results.suggestions import Candidate, comparison, ranking_of, why_unranked
from app.ui.panels.panel import Panel
from app.ui.state.pinning import is_pinned, toggle_pin
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import language, say, tr
from app.ui.widgets.basic import button, label, row, show_if, stack, tooltip
from app.ui.widgets.inputs import TextBox
from app.ui.widgets.sheet import Cell, Sheet
from solver.formatting import shown
from solver.messages import InputError, Message

_NAME, _BEHIND, _BIC, _RMS, _PARAMETERS, _FORMULA = range(6)


class _Table(Sheet):
    def new_item(self, column: int) -> QTableWidgetItem:
        return QTableWidgetItem() if column in (_NAME, _FORMULA) else super().new_item(column)

    def text_of(self, cell: Cell, column: int) -> str:
        if isinstance(cell, float) and column in (_BEHIND, _BIC) and abs(cell) < 1e9:
            return f"{cell:z.1f}".replace("-", "−")
        if isinstance(cell, float) and column == _PARAMETERS:
            return f"{cell:.3g}"
        return cell if isinstance(cell, str) else shown(cell, 4)


class RankingPanel(Panel):
    """A click or Enter adopts a row."""

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.candidates: list[Candidate] = []
        self._ranked_on: object = None
        self.table = _Table(tr("Ranking of models"))
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.cellClicked.connect(lambda place, _: self.adopt(place))
        self.table.currentCellChanged.connect(self._show_pin)
        self.table.installEventFilter(self)
        self.pin = button(
            tr("Pin this fit"),
            partial(toggle_pin, workspace),
            tr("Keep this curve on the plot, to compare it with the next"),
        )
        self.name = TextBox(tr("Name of the pinned fit"), self._rename, tr("Type a new name"))
        self.name.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 24))
        self.remove = button(tr("Remove pin"), self._remove)
        self._pin_actions = QAction(tr("Rename"), self), QAction(tr("Remove pin"), self)
        self._pin_actions[0].triggered.connect(self._start_renaming)
        self._pin_actions[1].triggered.connect(self._remove)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.addActions(self._pin_actions)
        self.caption = label(quiet=True, wrap=True)
        foot = row(self.caption, self.name, self.remove, self.pin, grow=self.caption)
        self.setLayout(stack(self.table, foot, margin=6, grow=self.table))
        self._show_pin()

    def refresh(self, analysis: Analysis) -> None:
        self.pin.setEnabled(analysis.fit is not None and not is_pinned(self.workspace))
        if analysis.rough:
            return
        document, code = analysis.document, language()

        def work() -> tuple[list[Candidate], Message | None]:
            rows = comparison(analysis, code)
            return rows, None if ranking_of(document, analysis.fit) else why_unranked(document)

        self.compute(analysis, work, lambda result: self._show(document.data, *result))

    def adopt(self, place: int) -> None:
        offer = self.candidates[place].offer
        if offer and self._ranked_on is self.workspace.document.data:
            self.workspace.edit(offer.edit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.table.currentRow() >= 0:
            self.adopt(self.table.currentRow())
            return True
        return False

    def _show(self, data: object, candidates: list[Candidate], remark: Message | None) -> None:
        """The present and the pinned fits head the table: in sight, and no click moves a row."""
        chosen = self._chosen
        best = candidates[0].score.bic if candidates else None
        self.candidates = sorted(candidates, key=lambda each: (bool(each.offer), not each.pin))
        self._ranked_on = data
        titles = [tr("Model"), "ΔBIC", "BIC", tr("RMS error"), tr("Parameters"), tr("Formula")]
        self.table.show_rows([_cells(each, best) for each in self.candidates], titles)
        for place, each in enumerate(self.candidates):
            if name := self.table.item(place, _NAME):
                font = name.font()
                font.setBold(each.offer is None)
                font.setItalic(each.pin is not None)
                name.setFont(font)
                name.setToolTip(tooltip(f"{name.text()}  {each.formula}"))
        for column in range(_FORMULA):
            self.table.resizeColumnToContents(column)
        same = (n for n, each in enumerate(self.candidates) if chosen and _is_same(each, chosen))
        self.table.setCurrentCell(next(same, -1), _NAME)
        self.caption.setText(
            say(remark) if remark else tr("Lower BIC is better, and a lead of 10 is clear.")
        )
        self._show_pin()

    @property
    def _chosen(self) -> Candidate | None:
        place = self.table.currentRow()
        return self.candidates[place] if 0 <= place < len(self.candidates) else None

    @property
    def _pin(self) -> Pin | None:
        return self._chosen.pin if self._chosen else None

    def _show_pin(self) -> None:
        pin = self._pin
        for each in (self.name, self.remove):
            show_if(each, pin is not None)
        for action in self._pin_actions:
            action.setVisible(pin is not None)
        self.name.show_text(pin.name if pin else "")

    def _start_renaming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self, name: str) -> InputError | None:
        pin = self._pin
        return self.workspace.edit(partial(pins.rename_pin, pin=pin, name=name)) if pin else None

    def _remove(self) -> None:
        if pin := self._pin:
            self.workspace.edit(partial(pins.remove_pin, pin=pin))


def _is_same(one: Candidate, other: Candidate) -> bool:
    if one.pin and other.pin:
        return one.pin.curve is other.pin.curve
    return one.pin is other.pin and one.title == other.title


def _cells(candidate: Candidate, best: float | None) -> list[Cell]:
    bic, rms, parameters = candidate.score
    title = say(candidate.title)
    return [
        tr("Pinned: {name}", name=title) if candidate.pin else title,
        None if bic is None or best is None else bic - best,
        bic,
        rms,
        float(parameters),
        candidate.formula,
    ]
