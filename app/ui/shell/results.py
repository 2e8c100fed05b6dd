"""The column at the right: coefficients, equation and statistics."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QSizePolicy,
    QTableWidgetItem,
    QWidget,
)

from app.core.statistics import statistics
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import LIVE_LOO_LIMIT, Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import heading, label, menu_button, row, stack, tooltip
from app.ui.widgets.sheet import Cell, Sheet
from solver import Fit, Parameter
from solver.equation import Equation
from solver.formatting import shown

_EQUATION_LINES = 4


class _Figures(Sheet):
    """A name, a value and perhaps its error, on the window's own background."""

    def __init__(self, name: str, digits: int, workspace: Workspace) -> None:
        super().__init__(name, digits)
        self._workspace, self._meanings = workspace, list[str]()
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)

    def new_item(self, column: int) -> QTableWidgetItem:
        item = super().new_item(column)
        if column != 1:
            item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        return item

    def text_of(self, cell: Cell, column: int) -> str:
        return (
            f"± {shown(cell, 2)}"
            if column == 2 and isinstance(cell, float)
            else super().text_of(cell, column)
        )

    def explain(self, meanings: list[str]) -> None:
        if meanings != self._meanings:
            self._meanings = meanings
            for index, meaning in enumerate(meanings):
                for column in range(self.columnCount()):
                    if item := self.item(index, column):
                        item.setToolTip(tooltip(meaning))

    def fix_width(self, column: int, widest: str) -> None:
        self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(widest) + 10)

    def copy(self) -> None:
        self._workspace.when_current(lambda _: Sheet.copy(self))


class Results(QWidget):
    def __init__(
        self, workspace: Workspace, plot_state: PlotState, copy_actions: list[QAction], width: int
    ) -> None:
        super().__init__()
        self.setFixedWidth(width)
        self._plot_state = plot_state
        plot_state.overlays_changed.connect(self._show_state)
        self._workspace = workspace
        self._coefficients = _Figures(tr("Coefficients"), 6, workspace)
        self._coefficients.setObjectName("coefficient_table")
        self._coefficients.setColumnCount(3)
        self._coefficients.fix_width(0, "w₀₀")
        self._coefficients.fix_width(2, "± 0.0e−00")
        self._statistics = _Figures(tr("Statistics of the fit"), 4, workspace)
        self._statistics.setObjectName("statistics_table")
        self._statistics.setColumnCount(2)
        self._statistics.fix_width(1, "0.999999999")
        self._statistics.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._equation = label(wrap=True)
        self._equation.setObjectName("equation")
        self._equation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._equation.setContentsMargins(3, 0, 0, 0)
        self._equation.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._equation.setFixedHeight(self.fontMetrics().lineSpacing() * _EQUATION_LINES + 2)
        self._equation_state = label(quiet=True)
        self._equation_state.setObjectName("equation_state")
        self._equation.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._equation.addActions(copy_actions)
        menu = QMenu(self)
        menu.addActions(copy_actions)
        copy = menu_button(tr("Copy"), menu, tr("Copy at full precision"))
        self._state = label(quiet=True)
        self._state.setObjectName("updating_label")
        top = row(heading(tr("Coefficients")), self._state, None, copy)
        self.setLayout(
            stack(
                top,
                self._coefficients,
                heading(tr("Goodness of fit")),
                self._statistics,
                row(heading(tr("Equation")), None, self._equation_state),
                self._equation,
                margin=10,
                grow=self._coefficients,
            )
        )
        self.setMinimumHeight(1)
        workspace.analysed.connect(self._show_analysis)
        workspace.edited.connect(self._show_state)
        workspace.runner.busy_changed.connect(self._show_state)
        self._show_analysis()

    def show_only(self, keys: Sequence[str] | None) -> None:
        self._only = keys

    def _show_state(self) -> None:
        workspace = self._workspace
        state = tr("updating…") if workspace.runner.busy else tr("out of date")
        # A view may put another curve in the fit's place; these numbers are not that curve's.
        scope = tr("all points") if self._plot_state.solo else ""
        self._state.setText(state if workspace.pending else scope)

    def _show_analysis(self) -> None:
        analysis = self._workspace.analysis
        fit = analysis.fit
        figures = statistics(analysis, leave_one_out=len(fit.data) <= LIVE_LOO_LIMIT) if fit else []
        self._statistics.show_rows([(say(each.label), each.value) for each in figures])
        for index, each in enumerate(figures):
            if item := self._statistics.item(index, 1):
                item.setText(each.text(4))
        self._statistics.explain([say(each.meaning) for each in figures])
        self._statistics.setFixedHeight(self._statistics.verticalHeader().length())
        self._coefficients.show_rows(_coefficient_rows(fit) if fit else [])
        self._coefficients.explain(_coefficient_meanings(fit) if fit else [])
        self._show_equation(fit)
        self._show_state()

    def _show_equation(self, fit: Fit | None) -> None:
        text, state = "", tr("rounded")
        meaning = tr("Rounded for reading. Copy gives every digit.")
        if fit and (whole := fit.equation()):
            text = self._shortened(whole)
            if text != str(whole):
                state, meaning = tr("terms left out"), str(whole)
        elif fit:
            text, state = tr("Too many digits to show here. Use Copy or Export."), ""
        self._equation.setText(text)
        self._equation.setToolTip(tooltip(meaning))
        self._equation_state.setText(state)

    def _shortened(self, whole: Equation) -> str:
        """Without middle terms, as far as it takes to fit the lines at hand."""
        width = cache(self.fontMetrics().horizontalAdvance)
        room = self.minimumWidth() - 26

        def fits(pieces: tuple[str, ...]) -> bool:
            lines, used = 1, 0
            for piece in pieces:
                if used + width(piece) > room:
                    lines, used = lines + 1, 0
                used += width(piece) + width(" ")
            return lines <= _EQUATION_LINES

        terms = whole.terms
        pieces = terms + whole.where
        for kept in range(len(terms) - 2, 1, -1):
            if fits(pieces):
                break
            pieces = (*terms[:kept], "+\N{NO-BREAK SPACE}…", terms[-1], *whole.where)
        return " ".join(pieces)


def _listed(fit: Fit) -> list[Parameter]:
    return [each for each in (*fit.parameters.values(), *fit.derived.values()) if not each.absent]


def _coefficient_rows(fit: Fit) -> list[tuple[Cell, ...]]:
    errors = fit.method.gives_errors
    return [(p.symbol or p.name, p.value, p.std_error if errors else "") for p in _listed(fit)]


def _coefficient_meanings(fit: Fit) -> list[str]:
    return [
        tr("The coefficient of {term}, and its standard error", term=each.shown_term)
        if each.shown_term
        else tr("{name}, and its standard error", name=each.name)
        for each in _listed(fit)
    ]
