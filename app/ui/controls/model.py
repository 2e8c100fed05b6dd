"""Method, basis, sliders and switches. Only those that the model uses are on show."""

import math
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from app.core import edits
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, check_box, form, heading, label, row, show_if, stack
from app.ui.widgets.inputs import Choice, NumberBox, TextBox
from app.ui.widgets.slider import GAP, Setting
from solver import BASES, MAX_DEGREE, METHODS
from solver.formatting import shown


class ModelControls(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        change = workspace.set_model
        methods = {name: say(kind.title) for name, kind in METHODS.items()}
        bases = {name: say(kind.title) for name, kind in BASES.items()}
        self._method = Choice(
            tr("Method"),
            methods,
            lambda name: change(method=name),
            tr("How the coefficients are chosen"),
        )
        self._basis = Choice(
            tr("Basis"),
            bases,
            lambda name: change(basis=name),
            tr("The functions that the coefficients multiply"),
        )
        self._terms = TextBox(
            tr("Terms"),
            lambda text: change(terms=text),
            tr("Functions of x with commas between them, such as 1, log(x), log(x)^3"),
        )
        self._lengths = {
            "width": NumberBox(
                tr("Width"),
                lambda value: change(width=value),
                tr("s: the width of each function, in the units of x"),
                blank=tr("from the spacing"),
            ),
            "period": NumberBox(
                tr("Period"),
                lambda value: change(period=value),
                tr("The period of the first harmonic, in the units of x"),
                blank=tr("the range of x"),
            ),
        }
        self._method.setObjectName("method_combo")
        self._basis.setObjectName("basis_combo")
        self._form = form()
        for field in (self._method, self._basis, self._terms, *self._lengths.values()):
            self._form.addRow(field.accessibleName(), field)

        self._settings = {
            "degree": self._setting(
                "degree",
                "degree",
                "M",
                tr("M: the degree, or the number of basis functions or harmonics"),
                (0, MAX_DEGREE),
            ),
            "lam": self._setting(
                "lam",
                "lambda",
                tr("λ  penalty"),
                tr("λ: the price of large coefficients, in E(w) = ½ SSE + ½ λ‖w‖²"),
                (-40, 10),
            ),
            "alpha": self._setting(
                "alpha",
                "alpha",
                tr("α  prior"),
                tr("α: the prior's precision; a larger α expects smaller coefficients"),
                (-30, 10),
            ),
            "beta": self._setting(
                "beta",
                "beta",
                tr("β  1/noise²"),
                tr("β: the noise's precision, 1/sd²; a larger β trusts the points more"),
                (-6, 14),
            ),
        }
        penalty = self._settings["lam"]
        self._ln_lambda = NumberBox(
            "ln λ",
            lambda value: change(lam=math.exp(min(value, 709))),
            tr("The natural logarithm of λ, as the book gives it"),
        )
        self._ln_lambda.setFixedWidth(penalty.box.maximumWidth())
        line = row(label("ln λ", quiet=True), None, self._ln_lambda)
        line.addSpacing(penalty.auto.sizeHint().width() + GAP)
        penalty.lines.addLayout(line)
        self._as_ridge = label(quiet=True, wrap=True)
        self._as_ridge.setObjectName("ridge_equivalent")

        self._options = button("", self.refresh, tr("Switches that change the model"))
        self._options.setCheckable(True)
        self._switches = {
            "scale_x": self._switch(
                "scale_x",
                tr("Scale x to [−1, 1]"),
                tr(
                    "Penalise the coefficients of the scaled x, or of your terms each scaled alike. "
                    "Those reported are still your own"
                ),
            ),
            "free_intercept": self._switch(
                "free_intercept",
                tr("Leave w₀ unpenalised"),
                tr("Do not pull the curve's level towards zero"),
            ),
            "intercept": check_box(
                tr("Through the origin"),
                lambda on: change(intercept=not on),
                tr("Drop the constant w₀"),
            ),
            "relative_sigma": self._switch(
                "relative_sigma",
                tr("σ is relative"),
                tr("Use σ only as weights, and estimate the noise from the residuals"),
            ),
        }
        self.setLayout(
            stack(
                row(heading(tr("Model")), None, self._options),
                self._form,
                *self._settings.values(),
                self._as_ridge,
                *self._switches.values(),
            )
        )
        workspace.edited.connect(self.refresh)
        workspace.analysed.connect(self._follow_auto)
        self.refresh()

    def refresh(self) -> None:
        model, document = self._workspace.shown_model, self._workspace.document
        self._method.show_value(model.method)
        self._basis.show_value(model.basis)
        self._terms.show_text(model.terms)
        for name, field in {"terms": self._terms, **self._lengths}.items():
            if self._form.isRowVisible(field) != model.uses(name):
                self._form.setRowVisible(field, model.uses(name))
        for name, box in self._lengths.items():
            box.show_value(getattr(model, name))
        for name, setting in self._settings.items():
            show_if(setting, model.uses(name))
            setting.show_value(getattr(model, name), getattr(model.auto, name))
        counts = {"polynomial": tr("M  degree"), "fourier": tr("M  harmonics")}
        self._settings["degree"].title.setText(counts.get(model.basis, tr("M  functions")))
        self._ln_lambda.show_value(math.log(model.lam) if model.lam else None, 4)
        show_if(self._as_ridge, model.uses("alpha"))
        ratio = model.alpha / model.beta
        self._as_ridge.setText(
            tr(
                "Same curve as ridge with\nλ = α/β = {lam}  (ln λ = {ln})",
                lam=shown(ratio, 3),
                ln=shown(math.log(model.alpha) - math.log(model.beta), 3),
            )
        )

        # A switch that is on changes the model, and so is never out of sight.
        unfolded = self._options.isChecked() or document.source is not None
        self._options.setVisible(document.source is None)
        self._options.setText(tr("Fewer options") if unfolded else tr("Options"))
        for name, switch in self._switches.items():
            on = getattr(model, name) != (name == "intercept")
            applies = model.uses(name) and (name != "relative_sigma" or document.data.has_sigma)
            switch.setChecked(on)
            show_if(switch, applies and (on or unfolded))

    def _follow_auto(self) -> None:
        if any(vars(self._workspace.document.model.auto).values()):
            self.refresh()

    def _setting(
        self, key: str, name: str, symbol: str, meaning: str, limits: tuple[int, int]
    ) -> Setting:
        def changed(value: float, gesture: object) -> object:
            return self._workspace.set_model(gesture, **{key: value})

        return Setting(
            name,
            symbol,
            meaning,
            limits,
            changed,
            partial(self._set_auto, key),
            log=key != "degree",
        )

    def _set_auto(self, key: str, on: bool) -> None:
        workspace = self._workspace
        workspace.edit(lambda document: edits.set_auto(document, workspace.analysis.model, key, on))

    def _switch(self, key: str, text: str, meaning: str) -> QCheckBox:
        return check_box(text, lambda on: self._workspace.set_model(None, **{key: on}), meaning)
