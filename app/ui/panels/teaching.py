"""What the teaching views share: charts with controls, or a notice of why there are none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from app.core.analysis import Analysis
from app.ui.charts.mapping import padded
from app.ui.charts.view import BLANK, ChartView
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import Overlay, PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, describe, holding, label, row, show_if, stack
from solver import LinearFit
from solver.numerics.arrays import Floats, Span

_COLUMN_DIGITS = 27
Remedy = tuple[str, str, Callable[[], object]]  # A button's text, its tooltip and what it does.


def places(analysis: Analysis, count: int) -> Floats:
    """Evenly spaced x over the range where the curve belongs."""
    low, high = span = analysis.document.span
    return np.linspace(*(span if low < high else padded(span)), count)


def steady(shown: Span, wanted: Span) -> Span:
    """An axis that holds still under a slider, until the values leave it or shrink to a part of it."""
    low, high = padded(wanted, 0.02)
    if shown[0] <= low and high <= shown[1] and high - low > 0.5 * (shown[1] - shown[0]):
        return shown
    return padded(wanted, 0.14)


class TeachingPanel(Panel):
    """`second` runs the lighter or later half of a view's work, so that neither displaces the other."""

    overlay_name: ClassVar[str]

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.second = Runner(self, budget=0.004, patient=True)
        self.second.refused.connect(workspace.refuse)
        self.caption, self.notice = label(quiet=True, wrap=True), label(quiet=True, wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.caption.setMinimumHeight(1)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._apply_remedy: Callable[[], object] = lambda: None
        self.remedy = button("", lambda: self._apply_remedy())
        self._notice_page = holding(
            stack(None, self.notice, row(None, self.remedy, None), None, margin=12)
        )
        self._notice_page.hide()
        workspace.framed.connect(self.leave)  # Curves of other data must not linger on the plot.

    def arrange(self, views: list[ChartView], *controls: QWidget | QLayout) -> None:
        lines = stack(*controls, self.caption, margin=6, grow=self.caption)
        lines.setSpacing(4)
        self._views, self._controls = views, holding(lines)
        self._controls.setMinimumHeight(1)
        self._flow = row(*views, self._controls)
        self._flow.setSpacing(0)
        for position, view in enumerate(views):
            self._flow.setStretch(position, 1)
            view.setMinimumSize(1, 1)
        self._content = holding(self._flow)
        self.setLayout(stack(self._content, self._notice_page))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._orient()

    def _orient(self) -> None:
        self._flow.setDirection(self.flow_direction())
        tall = self.flow_direction() == QBoxLayout.Direction.TopToBottom
        # In a low column the caption is cut short, and not the numbers above it.
        policy = self.caption.sizePolicy()
        policy.setHeightForWidth(tall)
        policy.setVerticalPolicy(policy.Policy.Preferred if tall else policy.Policy.Ignored)
        self.caption.setSizePolicy(policy)
        width = self.fontMetrics().horizontalAdvance("0" * _COLUMN_DIGITS)
        self._controls.setMinimumWidth(1 if tall else width)
        self._controls.setMaximumWidth(self.maximumWidth() if tall else width)

    def draw(self, overlay: Overlay | None, *, solo: bool = False) -> None:
        self.plot_state.set_overlay(self.overlay_name, overlay, solo=solo)

    def leave(self) -> None:
        super().leave()
        self.second.cancel()
        self.draw(None)

    def accept(self) -> None:
        self._orient()
        show_if(self._notice_page, False)
        show_if(self._content, True)

    def decline(self, notice: str, remedy: Remedy | None = None) -> None:
        """Say, in place of the view, why there is none."""
        self.leave()
        for view in self._views:
            view.show_chart(BLANK)
        self.notice.setText(notice)
        if remedy:
            text, meaning, self._apply_remedy = remedy
            self.remedy.setText(text)
            describe(self.remedy, text, meaning)
        show_if(self.remedy, remedy is not None)
        show_if(self._content, False)
        show_if(self._notice_page, True)

    def posterior_fit(self, analysis: Analysis) -> LinearFit | None:
        """The fit, if it has a posterior. Otherwise the view is declined."""
        model, empty = analysis.model, not len(analysis.document.data)
        if analysis.linear_fit and model.uses("alpha"):
            return analysis.linear_fit
        if not model.uses("alpha") or (empty and model.method != "bayes"):
            self.decline(
                tr("With no points, only the Bayesian method has something to show: its prior.")
                if empty
                else tr("This method gives one curve and has no prior, so it has no posterior."),
                (
                    tr("Use the Bayesian method"),
                    tr("Put a prior on the coefficients"),
                    self._use_bayesian,
                ),
            )
        elif empty and model.free_intercept:
            self.decline(
                tr("With w₀ unpenalised and no points, there is no prior to draw."),
                (tr("Penalise w₀ too"), tr("Let the prior cover w₀"), self._use_bayesian),
            )
        else:
            self.decline(say(analysis.notes[0]))
        return None

    def raising_degree(self, analysis: Analysis) -> Remedy | None:
        if not analysis.model.uses("degree"):
            return None
        more = partial(self.workspace.set_model, degree=analysis.model.degree + 1)
        return tr("Raise M"), tr("Add a coefficient"), more

    def generating(self) -> Remedy:
        meaning = tr("Replace the points with a sample of a known curve. Undo brings them back")
        return tr("Generate a sample"), meaning, self._generate

    def _generate(self) -> None:
        sampler = self.workspace.document.sampler
        self.workspace.generate(replace(sampler, count=sampler.count or 10))

    def _use_bayesian(self) -> None:
        model, settings = self.workspace.shown_model, dict[str, Any](method="bayes")
        if not len(self.workspace.document.data):
            settings["free_intercept"] = False
        elif model.method == "ridge" and model.lam and not model.auto.beta:
            settings["alpha"] = model.lam * model.beta  # The curve stays where it is.
        self.workspace.set_model(**settings)
