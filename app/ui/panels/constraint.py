"""Ridge and lasso: the disc beside the diamond, at one λ (PRML figure 3.4)."""

from functools import partial

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.mapping import finite_span
from app.ui.charts.marks import Axis, Band, Chart, Dots, Line, Rule
from app.ui.charts.view import ChartView
from app.ui.panels.teaching import TeachingPanel, steady
from app.ui.panels.weight_charts import PairChoice, axis_names, surroundings
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from app.ui.widgets.basic import holding, label, row, show_if
from solver import Lasso, LinearFit, Ridge, fit
from solver.formatting import shown
from solver.teaching.constraint import Contact


def _contacts(analysis: Analysis, current: LinearFit, pair: tuple[int, int]) -> list[Contact]:
    model, contacts = analysis.model, []
    for kind, power in ((Ridge, 2), (Lasso, 1)):
        method = kind(model.lam, scale_x=model.scale_x, free_intercept=model.free_intercept)
        result = current if method == current.method else fit(current.data, current.basis, method)
        assert isinstance(result, LinearFit)
        contacts.append(Contact.of(result, pair, power))
    return contacts


def _chart(contact: Contact, x: Axis, y: Axis, title: str) -> Chart:
    """The first chart's legend names the contours, and the second's the points."""
    first, (across, height) = contact.power == 2, contact.region()
    touching, others = (
        contact.error.contours(
            tuple(share * contact.distance for share in shares if contact.distance),
            *surroundings(x, y),
        )
        for shares in ((1.0,), (2.0, 4.0))
    )
    best, solution = contact.error.centre, contact.solution
    error, least = (tr("Equal error"), "") if first else ("", tr("Least error"))
    marks = (
        Rule(x=0.0, ink=Ink.RULE),
        Rule(y=0.0, ink=Ink.RULE),
        Band(across, -height, height, ink=Ink.PRIOR, opacity=0.25, layer="region"),
        Line(across, np.c_[-height, height], 1.0, ink=Ink.PRIOR, layer="region"),
        Line(others[0], others[1], 1.0, ink=Ink.DATA, opacity=0.25, layer="error"),
        Line(touching[0], touching[1], 1.0, ink=Ink.DATA, label=error, layer="error"),
        Dots(best[:1], best[1:], "square", 6, ink=Ink.DATA, label=least, layer="least"),
        Dots(solution[:1], solution[1:], "disc", 9, label=title),
    )
    return Chart(x, y, marks, equal=True)


class ConstraintPanel(TeachingPanel):
    overlay_name = "constraint"

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.contacts: list[Contact] = []
        self.ridge, self.lasso = ChartView(tr("Ridge’s disc")), ChartView(tr("Lasso’s diamond"))
        self.lasso.share_legend(self.ridge)
        self.pair = PairChoice(lambda: self.refresh(workspace.analysis))
        self.readout = label(wrap=True)
        self._choosing = holding(row(*self.pair.choices))
        self.arrange([self.ridge, self.lasso], self._choosing, self.readout)

    def refresh(self, analysis: Analysis) -> None:
        current = analysis.fit
        if not isinstance(current, LinearFit):
            self.decline(say(analysis.notes[0]))
        elif len(penalised := current.problem.penalised) < 2:
            notice = tr("The disc and the diamond need two penalised coefficients.")
            self.decline(notice, self.raising_degree(analysis))
        elif not analysis.model.lam:
            self.decline(tr("With λ = 0 there is no penalty to draw."))
        else:
            self.accept()
            show_if(self._choosing, len(penalised) > 2)
            pair = self.pair.among(current.basis, penalised)
            work = partial(_contacts, analysis, current, pair)
            self.compute((current, pair), work, partial(self._show, current, pair))

    def _show(self, current: LinearFit, pair: tuple[int, int], contacts: list[Contact]) -> None:
        self.contacts, lines = contacts, []
        # Each region grows no further than to its centre, so the axes can hold still under λ.
        centres = np.array([each.error.centre for each in contacts]).T
        radius = max(each.radius for each in contacts)
        reach = max(radius, 0.7 * finite_span(np.hypot(*centres))[1])
        x, y = (
            Axis(name, *steady(axis.span, finite_span(values, np.array([-reach, reach]))))
            for name, axis, values in zip(
                axis_names(current.basis, pair),
                (self.ridge.chart.x, self.ridge.chart.y),
                centres,
                strict=True,
            )
        )
        titles = say(Ridge.title), say(Lasso.title)
        for view, contact, title in zip((self.ridge, self.lasso), contacts, titles, strict=True):
            view.show_chart(_chart(contact, x, y, title))
            lines.append(f"{title}: ({', '.join(shown(w, 3) for w in contact.solution)})")
        self.readout.setText("\n".join(lines))
        self.caption.setText(
            tr("Each solution is where a contour touches the region. At a corner, one is zero.")
            if current.problem.unknowns == 2
            else tr("Each solution is where a contour touches. Other coefficients are held at it.")
        )
