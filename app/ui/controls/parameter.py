"""What opens behind a row of a formula's results: one parameter's settings, or a derived value."""

import math
from collections.abc import Mapping
from functools import partial

import numpy as np
from PySide6.QtWidgets import QGridLayout, QWidget

from app.core.analysis import Analysis
from app.core.editing.formulas import entry_of, merged, name_in, with_entry
from app.core.text.notation import symbol
from app.ui.charts.marks import Line, Mark
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from app.ui.widgets.basic import button, check_box, describe, holding, label, row, show_if, stack
from app.ui.widgets.inputs import NumberBox, TextBox
from app.ui.widgets.slider import Slider
from solver import Fit, Formula
from solver.expression import X, compute
from solver.formatting import exact, rounded, shown
from solver.numerics.arrays import Floats
from solver.parsing import parse_formula

_STEPS = 200  # To either side of the fitted value.
_OVERLAY = "scrubbed parameter"


def curve_with(fit: Fit, changes: Mapping[str, float], x: Floats) -> Floats:
    """A formula's curve with some parameters changed, and no refit."""
    values = {name: each.value for name, each in fit.parameters.items()}
    tree = parse_formula(str(fit.stated()["formula"][1]))
    with np.errstate(all="ignore"):
        return np.broadcast_to(compute(tree, {**values, **changes, X.name: x}), x.shape)


def reach_of(fit: Fit, name: str) -> float:
    """The change in a parameter that would move the curve by about the height of the points."""
    value, x = fit.parameters[name].value, fit.data.sample(200).x
    step = 1e-3 * (fit.parameters[name].std_error or 0.0) or 1e-6 * abs(value) or 1e-9
    step = max(step, 1e-11 * abs(value))
    with np.errstate(all="ignore"):
        moved = np.abs(curve_with(fit, {name: value + step}, x) - curve_with(fit, {}, x)).max()
        reach = float(step * np.ptp(fit.data.t_span) / moved)
    return reach if 0 < reach < math.inf else abs(value) or 1.0


class ParameterEditor(QWidget):
    """The slider draws what the parameter does, and changes nothing until the value is fixed."""

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__()
        self._workspace, self._plot_state = workspace, plot_state
        self._name = ""
        self._tried: float | None = None
        self._title = label()
        self._value = NumberBox(tr("Value"), self._fix_at, tr("Type a value to fix it there"))
        self._fixed = check_box(tr("Fixed"), self._fix, tr("Hold this value, and fit the others"))
        self._slider = Slider(tr("Try other values"))
        describe(self._slider, tr("Try other values"), tr("Slide to see what the parameter does"))
        self._slider.setRange(-_STEPS, _STEPS)
        self._slider.setSingleStep(5)
        self._slider.valueChanged.connect(self._scrub)
        self._low = TextBox(tr("Lower bound"), partial(self._bound, 0))
        self._high = TextBox(tr("Upper bound"), partial(self._bound, 1))
        self._start = TextBox(tr("Start"), partial(self._enter, "start"))
        self._signed = check_box(tr("Same sign as the others"), self._free_sign)
        for box, blank in ((self._low, "−∞"), (self._high, "∞"), (self._start, tr("Auto"))):
            box.setPlaceholderText(blank)
        grid = QGridLayout()
        for column, box in enumerate((self._low, self._high, self._start)):
            grid.addWidget(label(box.accessibleName(), quiet=True), 0, column)
            grid.addWidget(box, 1, column)
        grid.setVerticalSpacing(0)
        top = row(self._title, self._value, self._fixed, grow=self._value)
        self.setLayout(stack(top, self._slider, grid, self._signed))
        for key in ("value", "fixed", "slider", "low", "high", "start"):
            getattr(self, f"_{key}").setObjectName(f"parameter_{key}")

    def show_parameter(self, name: str) -> None:
        """An empty name puts it away. A new fit ends what was being tried."""
        if name != self._name:
            for box in (self._value, self._low, self._high, self._start):
                box.revert()
        self._name, self._tried = name, None
        self._plot_state.set_overlay(_OVERLAY, None)
        show_if(self, bool(name))
        if not name:
            return
        model, fit = self._workspace.document.model, self._workspace.analysis.fit
        self._title.setText(symbol(name, self._formula.names))
        self._value.show_value(self._fitted())
        self._fixed.setChecked(entry_of(model.fix, name) is not None)
        self._slider.show_value(0)
        self._slider.setEnabled(fit is not None)
        for box, text in zip((self._low, self._high), self._ends(), strict=True):
            box.show_text(text)
        self._start.show_text(entry_of(model.start, name) or "")
        self._signed.setChecked(True)
        show_if(self._signed, name in model.same_sign)

    @property
    def _formula(self) -> Formula:
        return Formula(**{s.key: self._workspace.document.model[s.key] for s in Formula.settings})

    def _fitted(self) -> float | None:
        fit = self._workspace.analysis.fit
        if fit and self._name in fit.parameters:
            return fit.parameters[self._name].value
        return self._formula.task.fixed.get(self._name)

    def _ends(self) -> list[str]:
        low, _, high = (entry_of(self._formula.bound, self._name) or "").partition(":")
        return [low, high]

    def _enter(self, key: str, text: str) -> object:
        entries = with_entry(self._workspace.document.model[key], self._name, text)
        return self._workspace.set_model(**{key: entries})

    def _bound(self, end: int, text: str) -> object:
        ends = self._ends()
        ends[end] = text.strip()
        return self._enter("bound", ":".join(ends) if any(ends) else "")

    def _fix_at(self, value: float) -> object:
        return self._enter("fix", exact(value))

    def _fix(self, on: bool) -> None:
        value = self._fitted() if self._tried is None else self._tried
        self._enter("fix", exact(value or 0.0) if on else "")

    def _free_sign(self, _: bool) -> None:
        others = with_entry(self._workspace.document.model.same_sign, self._name, "")
        self._workspace.set_model(same_sign=others)

    def _scrub(self, position: int) -> None:
        fit, name = self._workspace.analysis.fit, self._name
        if fit is None or name not in fit.parameters:
            return
        low, high = self._formula.task.bounds.get(name, (-math.inf, math.inf))
        value, reach = fit.parameters[name].value, reach_of(fit, name)
        # A bound is approached but not reached: at tau = 0 there is no curve.
        reach = min(reach, 0.99 * (high - value if position > 0 else value - low))
        digits = 4 + math.ceil(math.log10(max(abs(value) / reach, 1))) if reach > 0 else 17
        self._tried = tried = rounded(value + reach * position / _STEPS, min(digits, 17))
        self._value.show_value(tried, max(6, min(digits, 17)))
        self._fixed.setChecked(False)

        def marks(analysis: Analysis, x: Floats) -> list[Mark]:
            title = f"{self._title.text()} = {shown(tried, min(digits, 17))}"
            y = curve_with(fit, {name: tried}, x)
            return [Line(x, y, 2.0, ink=Ink.OTHER, label=title)]

        self._plot_state.set_overlay(_OVERLAY, marks if position else None)


class DerivedEditor(QWidget):
    """One quiet button, until a derived value is being added or its row is selected."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._name = workspace, ""
        self._add = button(tr("+ Derived value"), self._begin, flat=True)
        self._add.setObjectName("derive_button")
        meaning = tr("A name and a formula of the parameters. Empty the box to remove the value")
        self._box = TextBox(tr("Derived value"), self._enter, meaning)
        self._box.setObjectName("derive_box")
        self._closed = holding(row(self._add, None))
        self.setLayout(stack(self._closed, self._box))
        self._box.editingFinished.connect(self._close_if_empty)
        self.show_derived("")

    def show_derived(self, name: str) -> None:
        typing = name == self._name and (self._box.isModified() or self._box.refusal)
        if not typing:
            self._name = name
            text = entry_of(self._workspace.document.model.derive, name)
            self._box.revert()
            self._box.show_text(f"{name} = {text}" if text else "")
            self._open(bool(name))

    def _open(self, on: bool) -> None:
        self._box.setVisible(on)
        self._closed.setVisible(not on)

    def _begin(self) -> None:
        first = Formula(self._workspace.document.model.formula).names[:1] or ["pi"]
        self._box.setPlaceholderText(f"twice = 2*{first[0]}")
        self._open(True)
        self._box.setFocus()

    def _enter(self, text: str) -> object:
        entries = self._workspace.document.model.derive
        if name_in(text) != self._name:
            entries = with_entry(entries, self._name, "")
        name, equals, value = map(str.strip, text.partition("="))
        entry = [name + equals + value] if text.strip() else []
        return self._workspace.set_model(derive=merged(entries, entry))

    def _close_if_empty(self) -> None:
        if not self._box.text():
            self._open(False)
