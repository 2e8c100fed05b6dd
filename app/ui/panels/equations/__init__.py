"""Equations: the derivation of the current method, with the numbers of the current fit in it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from app.core.analysis import Analysis
from app.ui.charts.figures import Figure
from app.ui.panels.equations.derivations import derivation, section_titles
from app.ui.panels.equations.numbers import Equations
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.typeset.page import Step
from app.ui.typeset.painting import PageFigure
from app.ui.typeset.view import PageView
from app.ui.widgets.basic import button, holding, label, named, row, scrolling, show_if, stack
from app.ui.widgets.inputs import Choice


class EquationsPanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.equations: Equations | None = None
        self._section: str | None = None
        self._offset = 0  # Of the step within its section, so that a switch keeps the place.
        self._following = True  # Whether to keep the place in view; scrolling by hand ends that.
        self.view = PageView(tr("Derivation"))
        self.area = scrolling(self.view)
        # A bar that came and went would change the width, and with it the height that called for it.
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._bar = self.area.verticalScrollBar()
        self._bar.actionTriggered.connect(self._scrolled)
        self._bar.rangeChanged.connect(self._keep_in_view)
        self.view.arranged.connect(self._keep_in_view)
        self.sections = Choice(tr("Section"), {}, self._go_to, tr("Go to a part of the derivation"))
        self.sections.activated.connect(lambda _: self._go_to(self.sections.value))
        self.stepping = button(tr("Step through"), self._toggle, tr("Show one line at a time"))
        self.stepping.setCheckable(True)
        self.back = named(button("", lambda: self._step(-1), tr("Previous line (←)")), tr("Back"))
        self.next = named(button("", lambda: self._step(1), tr("Next line (→)")), tr("Next"))
        self.back.setArrowType(Qt.ArrowType.LeftArrow)
        self.next.setArrowType(Qt.ArrowType.RightArrow)
        self.position = label(quiet=True)
        controls = {
            "section": self.sections,
            "step": self.stepping,
            "back": self.back,
            "next": self.next,
        }
        for name, control in controls.items():
            control.setObjectName(f"equations_{name}")
        tools = row(self.sections, self.position, self.stepping, self.back, self.next, margin=2)
        tools.setStretch(0, 1)
        self._tools = holding(tools)
        self.setLayout(lines := stack(self._tools, self.area))
        lines.setSpacing(0)
        for key, change in (("Left", -1), ("Right", 1)):
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(lambda change=change: self._step(change))

    def refresh(self, analysis: Analysis) -> None:
        fit = analysis.linear_fit
        show_if(self._tools, fit is not None)
        if not fit:
            self.leave()
            self.equations = None
            self.view.show_steps([Step(say(analysis.notes[0]))])
            return
        titles = section_titles(fit)
        self.sections.offer(titles)
        if self._section not in titles:
            self._section, self._offset = next(iter(titles)), 0
        self.sections.show_value(self._section)
        self.compute(fit, lambda: Equations.of(fit), self._adopt)

    def has_figure(self) -> bool:
        return self.equations is not None

    def figure(self) -> Figure:
        return PageFigure((), steps=self.view.steps)

    def _adopt(self, equations: Equations) -> None:
        self.equations, self.view.steps = equations, derivation(equations)
        self._show()

    def _show(self) -> None:
        steps = self.view.steps
        current = self._place() if self.stepping.isChecked() else None
        self.view.show_steps(steps, current)
        self.position.setText("" if current is None else f"{current + 1}/{len(steps)}")

    def _place(self) -> int:
        within = [k for k, step in enumerate(self.view.steps) if step.section == self._section]
        return within[min(self._offset, len(within) - 1)] if within else 0

    def _set_place(self, index: int) -> None:
        sections = [step.section for step in self.view.steps]
        self._section = sections[index]
        self._offset = index - sections.index(self._section)
        self.sections.show_value(self._section)

    def _go_to(self, section: str) -> None:
        self._section, self._offset, self._following = section, 0, True
        if self.equations:
            self._show()

    def _toggle(self) -> None:
        self._following = True
        self.view.setFocus()
        if self.equations:
            self._show()

    def _step(self, change: int) -> None:
        """The first press starts stepping, at the line that is being read."""
        if self.equations and self.stepping.isChecked():
            self._set_place(min(max(self._place() + change, 0), len(self.view.steps) - 1))
        self.stepping.setChecked(True)
        self._toggle()

    def _scrolled(self) -> None:
        self._following = False
        if self.equations and self.view.current is None:
            top = self._bar.sliderPosition() / self.view.em
            self._set_place(sum(row.bottom < top + 1 for row in self.view.page.rows[:-1]))

    def _keep_in_view(self) -> None:
        """The current step at the foot, under all that led to it; or else the place at the top."""
        if self._following and self.view.page.rows:
            area = self.view.step_area(min(self._place(), len(self.view.page.rows) - 1))
            at_foot = area.bottom() + 4 - self.area.viewport().height()
            self._bar.setValue(
                area.top() if self.view.current is None else min(area.top(), at_foot)
            )
