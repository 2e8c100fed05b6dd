"""The model, the method, and a control for each setting that they declare."""

import math
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.core.editing import edits, formulas
from app.core.model import declared_settings
from app.ui.controls.formula_box import FormulaField
from app.ui.controls.picker import ModelPicker
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import SteadyLabel, button, check_box, form, heading, row, show_if, stack
from app.ui.widgets.inputs import Choice, NumberBox, TextBox
from app.ui.widgets.slider import SliderRow
from solver import METHODS
from solver.formatting import shown
from solver.settings import Entries, Number, OneOf, Setting, Slider, Switch

Field = Choice | NumberBox | TextBox


class ModelControls(QWidget):
    """A control whose setting has no effect is hidden, not destroyed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._method = Choice(
            tr("Method"), {}, partial(self._set, "method"), tr("How the coefficients are chosen")
        )
        self._picker = ModelPicker(workspace)
        self._formula = FormulaField(workspace, declared_settings()["formula"])
        self._picker.typing_wanted.connect(self._formula.begin)
        self._method.setObjectName("method_combo")

        # What is said of a formula's parameters is edited behind their rows in the results.
        elsewhere = ("formula", *formulas.ENTRIES)
        declared = [s for s in declared_settings().values() if s.key not in elsewhere]
        self._sliders = {s.key: self._slider(s) for s in declared if isinstance(s, Slider)}
        self._lengths = {
            s.key: self._length(s) for s in declared if isinstance(s, Number) and s.slides
        }
        self._fields = {
            s.key: self._field(s)
            for s in declared
            if not isinstance(s, Slider | Switch) and s.key not in self._lengths
        }
        self._switches = {
            s.key: check_box(say(s.label), partial(self._switch, s), say(s.meaning))
            for s in declared
            if isinstance(s, Switch)
        }
        for key, switch in self._switches.items():
            switch.setObjectName(f"{key}_switch")
        self._form = form()
        for field in (self._method, *self._fields.values()):
            self._form.addRow(field.accessibleName(), field)
        self._as_ridge = SteadyLabel("ridge_equivalent")
        self._options = button("", self.refresh, tr("Switches that change the model"))
        self._options.setCheckable(True)
        sliders = self._sliders | self._lengths
        self.setLayout(
            stack(
                row(heading(tr("Model")), None, self._options),
                self._picker,
                self._formula,
                self._form,
                *(sliders[s.key] for s in declared if s.key in sliders),
                self._as_ridge,
                *self._switches.values(),
            )
        )
        workspace.edited.connect(self.refresh)
        workspace.analysed.connect(self._follow_auto)
        self.refresh()

    def refresh(self) -> None:
        model, document = self._workspace.shown_model, self._workspace.document
        in_effect = {setting.key: setting for setting in document.settings}
        self._method.offer({name: say(METHODS[name].title) for name in model.methods})
        self._method.show_value(model.method)
        self._picker.show_model(model)
        self._formula.show_formula(model.formula, "formula" in in_effect)
        fit = self._workspace.analysis.fit
        stated = fit.stated() if fit else {}
        # Few fits need an origin, so its box waits until one has been taken.
        if model.origin is None and stated.get("formula", ("", model.formula))[1] == model.formula:
            in_effect.pop("origin", None)
        for key, length in self._lengths.items():
            show_if(length, key in in_effect)
            if key in in_effect:
                low, high = document.span
                size = math.log(high - low) if 0 < high - low < math.inf else 0.0
                length.limits = round(size) - 5, round(size) + 1
                length.show_value(model[key] or self._stated(key), model[key] is None)
        for key, field in self._fields.items():
            if self._form.isRowVisible(field) != (key in in_effect):
                self._form.setRowVisible(field, key in in_effect)
            if isinstance(field, Choice | NumberBox):
                field.show_value(model[key])
            else:
                field.show_text("; ".join(model[key]) if type(model[key]) is tuple else model[key])
        for key, slider in self._sliders.items():
            show_if(slider, key in in_effect)
            slider.show_value(model[key], key in model.auto)
            if isinstance(setting := in_effect.get(key), Slider):
                plain = setting.file_title if document.source else None
                slider.title.setText(say(plain or setting.title or setting.label))
        show_if(self._as_ridge, model.uses("alpha"))
        if model.uses("alpha"):
            self._as_ridge.show_text(
                tr(
                    "Same curve as ridge with\nλ = α/β = {lam}  (ln λ = {ln})",
                    lam=shown(model.alpha / model.beta, 3),
                    ln=shown(math.log(model.alpha) - math.log(model.beta), 3),
                )
            )
        # A switch that is on changes the model, and so is never out of sight.
        unfolded = self._options.isChecked() or document.source is not None
        self._options.setVisible(document.source is None)
        self._options.setText(tr("Fewer options") if unfolded else tr("Options"))
        for key, switch in self._switches.items():
            setting = in_effect.get(key)
            on = isinstance(setting, Switch) and model[key] != setting.inverted
            switch.setChecked(on)
            show_if(switch, setting is not None and (on or unfolded))

    def _field(self, setting: Setting) -> Field:
        name, meaning, take = (
            say(setting.label),
            say(setting.meaning),
            partial(self._set, setting.key),
        )
        field: Field
        if isinstance(setting, OneOf):
            field = Choice(name, {key: say(t) for key, t in setting.choices.items()}, take, meaning)
        elif isinstance(setting, Number):
            field = NumberBox(name, take, meaning, blank=say(setting.blank or ""))
        elif isinstance(setting, Entries):
            field = TextBox(name, lambda text: take(_entries(text)), meaning)
        else:
            field = TextBox(name, take, meaning)
        field.setObjectName(setting.name + ("_combo" if isinstance(field, Choice) else "_box"))
        return field

    def _slider(self, setting: Slider) -> SliderRow:
        return SliderRow(
            setting.name,
            say(setting.title or setting.label),
            say(setting.meaning),
            setting.limits,
            partial(self._set, setting.key),
            partial(self._set_auto, setting.key),
            log=setting.log,
            log_label=say(setting.log_label or ""),
        )

    def _length(self, setting: Number) -> SliderRow:
        key = setting.key
        return SliderRow(
            setting.name,
            say(setting.label),
            say(setting.meaning),
            (-5, 1),
            partial(self._set, key),
            partial(self._leave_empty, key),
            log=True,
        )

    def _leave_empty(self, key: str, on: bool) -> None:
        self._set(key, None if on else self._stated(key))

    def _stated(self, key: str) -> float | None:
        """The value that the fit took for a length that was left empty."""
        fit = self._workspace.analysis.fit
        stated = fit.stated().get(key) if fit else None
        return float(stated[1]) if stated else None

    def _set(self, key: str, value: Any, gesture: object = None) -> object:
        return self._workspace.set_model(gesture, **{key: value})

    def _switch(self, setting: Switch, on: bool) -> None:
        self._set(setting.key, on != setting.inverted)

    def _set_auto(self, key: str, on: bool) -> None:
        workspace = self._workspace
        workspace.edit(lambda document: edits.set_auto(document, workspace.analysis, key, on))

    def _follow_auto(self) -> None:
        model, analysis = self._workspace.document.model, self._workspace.analysis
        follows_fit = any(map(model.uses, ("origin", *self._lengths))) and not analysis.rough
        if model.automatic or follows_fit:
            self.refresh()


def _entries(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(";"))))
