"""The column at the right: the equation, its parameters, and the statistics."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from app.core.analysis import Analysis
from app.core.editing.formulas import entry_of, name_in
from app.core.results.statistics import listed, statistics, usual_keys
from app.core.text.notation import symbol
from app.ui.shell.results.equation import EquationLabel
from app.ui.shell.results.tables import Figure, Figures
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import LIVE_LOO_LIMIT, Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, heading, label, menu_button, row, show_if, stack
from solver import Fit, Formula, Parameter
from solver.formatting import UNDEFINED, shown, shown_within

if TYPE_CHECKING:
    from app.ui.controls.parameter import DerivedEditor, ParameterEditor

_MARGIN = 10


class Results(QWidget):
    def __init__(
        self, workspace: Workspace, plot_state: PlotState, copy_actions: list[QAction], width: int
    ) -> None:
        super().__init__()
        self.setFixedWidth(width)
        self._workspace, self._plot_state = workspace, plot_state
        self._laid_out_for: object = None
        self._names: list[str] = []  # Of the rows that open an editor.
        self._equation = EquationLabel(width - 2 * _MARGIN)
        self._equation.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._equation.addActions(copy_actions)
        self._columns = label(quiet=True, wrap=True)
        self._columns.setObjectName("equation_columns")
        self._columns.setContentsMargins(3, 0, 0, 0)
        menu = QMenu(self)
        menu.addActions(copy_actions)
        copy = menu_button(tr("Copy"), menu, tr("Copy at full precision"))

        self._title, self._state = heading(""), label(quiet=True)
        self._state.setObjectName("updating_label")
        self._coefficients = Figures(tr("Coefficients"), 3, self._when_current)
        self._coefficients.setObjectName("coefficient_table")
        self._coefficients.itemSelectionChanged.connect(self._show_editors)
        self._behind_row = stack()

        self._statistics = Figures(tr("Statistics of the fit"), 2, self._when_current)
        self._statistics.setObjectName("statistics_table")
        self._statistics.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._more = button("", self._show_statistics, tr("All the statistics"), flat=True)
        self._more.setObjectName("more_statistics")
        self._more.setCheckable(True)
        layout = stack(
            row(heading(tr("Equation")), self._equation.state, None, copy),
            self._equation,
            self._columns,
            row(self._title, None, self._state),
            self._coefficients,
            self._behind_row,
            row(heading(tr("Goodness of fit")), None, self._more),
            self._statistics,
            None,
            margin=_MARGIN,
        )
        layout.setStretchFactor(self._coefficients, 1000)
        layout.setSpacing(4)
        for before in (6, 3):  # The second and third headings.
            layout.insertSpacing(before, 6)
        self.setLayout(layout)
        self.setMinimumHeight(1)
        plot_state.overlays_changed.connect(self._show_state)
        workspace.analysed.connect(self._show_analysis)
        workspace.edited.connect(self._show_state)
        workspace.runner.busy_changed.connect(self._show_state)
        self._show_analysis()

    def _when_current(self, use: Callable[[], None]) -> None:
        self._workspace.when_current(lambda _: use())

    def _show_state(self) -> None:
        workspace = self._workspace
        state = tr("updating…") if workspace.runner.busy else tr("out of date")
        # A view may put another curve in the fit's place; these numbers are not that curve's.
        scope = tr("all points") if self._plot_state.solo else ""
        self._state.setText(state if workspace.pending else scope)

    def _show_analysis(self) -> None:
        analysis = self._workspace.analysis
        document, table = analysis.document, self._coefficients
        if (document.model, document.source) != self._laid_out_for:
            self._laid_out_for = document.model, document.source
            self._equation.reset_height()
            table.reset_widths()
            self._statistics.reset_widths()
        self._equation.show_analysis(analysis)
        show_if(self._columns, document.source is not None)
        x_name = document.x_name[:40]
        x_name = tr("{name}, in days", name=x_name) if document.origin else x_name
        self._columns.setText(f"y: {document.y_name[:40]},  x: {x_name}")

        names, figures = list[str](), _coefficient_figures(analysis.fit) if analysis.fit else []
        if analysis.model.uses("formula"):
            names, figures = _formula_figures(analysis)
        if names != self._names:
            self._names = names
            table.clearSelection()
        has_terms = analysis.model.uses("degree") or analysis.linear_fit
        self._title.setText(tr("Coefficients") if has_terms else tr("Parameters"))
        table.show_figures(figures)
        table.setMaximumHeight(table.verticalHeader().length())
        table.setMinimumHeight(min(table.maximumHeight(), 3 * table.rowHeight(0)))
        self._show_editors()
        self._show_statistics()
        self._show_state()

    def _show_statistics(self) -> None:
        analysis, table = self._workspace.analysis, self._statistics
        fit, unfolded = analysis.fit, self._more.isChecked()
        wanted = unfolded or analysis.document.source is not None
        costly = bool(fit and wanted and len(fit.data) <= LIVE_LOO_LIMIT)
        rows = statistics(analysis, leave_one_out=costly) if fit else []
        if rows and not unfolded:
            keys = usual_keys(analysis)
            rows = [each for each in rows if each.key in keys]
        table.show_figures(
            [
                Figure((say(s.label), s.value), (say(s.label), s.text(4)), say(s.meaning))
                for s in rows
            ]
        )
        table.setFixedHeight(table.verticalHeader().length())
        self._more.setText(tr("fewer") + " ▾" if unfolded else tr("more") + " ▸")

    @cached_property
    def _editors(self) -> "tuple[ParameterEditor, DerivedEditor]":
        from app.ui.controls.parameter import DerivedEditor, ParameterEditor  # On first use.

        editors = ParameterEditor(self._workspace, self._plot_state), DerivedEditor(self._workspace)
        for each in editors:
            self._behind_row.addWidget(each)
            each.hide()
        return editors

    def _show_editors(self) -> None:
        if not (self._names or self._behind_row.count()):
            return
        model, name = self._workspace.document.model, ""
        rows = {index.row() for index in self._coefficients.selectedIndexes()}
        if len(rows) == 1 and self._names and model.uses("formula"):
            name = self._names[rows.pop()]
        is_derived = entry_of(model.derive, name) is not None
        parameter, derived = self._editors
        parameter.show_parameter("" if is_derived else name)
        derived.show_derived(name if is_derived else "")
        show_if(derived, bool(self._names))


def _to_its_error(each: Parameter) -> str:
    """With the digits that the error calls for, as a timestamp needs more than six."""
    if (error := each.std_error) and abs(each.value) > 1e5 * error:
        return shown_within(each.value, max(error, abs(each.value) * 1e-11))
    return shown(each.value, 6)


def _figure(fit: Fit, each: Parameter, title: str, value: str, meaning: str) -> Figure:
    error = each.std_error
    if not fit.method.gives_errors:
        return Figure((each.symbol or each.name, each.value, ""), (title, value, ""), meaning)
    spread = UNDEFINED if error is None else f"± {shown(error, 2)}"
    return Figure((each.symbol or each.name, each.value, error), (title, value, spread), meaning)


def _with_term(each: Parameter) -> str:
    """The constant stands alone, and a term known by its centre, as "μ = 0.5", is no product."""
    term = f"({each.shown_term})" if "=" in each.shown_term else each.shown_term
    return f"{each.symbol or each.name} {'' if term == '1' else term}".strip()


def _coefficient_figures(fit: Fit) -> list[Figure]:
    return [
        _figure(
            fit,
            each,
            _with_term(each),
            shown(each.value, 6),
            tr("The coefficient of {term}, and its standard error", term=each.shown_term)
            if each.shown_term
            else tr("{name}, and its standard error", name=each.name),
        )
        for each in listed(fit)
        if not each.absent
    ]


def _formula_figures(analysis: Analysis) -> tuple[list[str], list[Figure]]:
    """Also without a fit, so that the bound or start which is to blame can be reached."""
    fit, model = analysis.fit, analysis.model
    found = fit.parameters | fit.derived if fit else {}
    names = [*found] or [*Formula(model.formula).names, *map(name_in, model.derive)]
    figures = []
    for name in names:
        title, derived = symbol(name, names).replace("_", " "), entry_of(model.derive, name)
        meaning = tr("{name}: click to fix it, bound it or try other values", name=name)
        meaning = f"{name} = {derived}" if derived else meaning
        if fit is None:
            figures.append(Figure((name, None, None), (title, UNDEFINED, ""), meaning))
            continue
        figure = _figure(fit, found[name], title, _to_its_error(found[name]), meaning)
        if found[name].fixed:
            held = tr("at bound") if entry_of(model.fix, name) is None else tr("fixed")
            figure = figure._replace(texts=(*figure.texts[:2], held))
        figures.append(figure)
    return names, figures
