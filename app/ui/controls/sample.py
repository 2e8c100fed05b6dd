"""Settings of the generated sample. While a sample is on screen, it follows them."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from app.core import edits
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import button, form, heading, row, stack
from app.ui.widgets.inputs import Choice, NumberBox, TextBox
from solver.data.synthetic import Sampler
from solver.messages import InputError

_TRIAL = 1000  # Points on which a formula is tried at once.
_OWN = ("x*exp(-3*x)*8", (0.0, 1.0))


class SampleControls(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._asked_for: Sampler | None = None
        self._curves = {
            ("sin(2*pi*x)", (0.0, 1.0)): "sin(2πx)",
            ("-0.3 + 0.5*x", (-1.0, 1.0)): tr("Line"),
            ("1/(1 + 25*x^2)", (-1.0, 1.0)): tr("Runge function"),
            ("sign(x - 0.5)", (0.0, 1.0)): tr("Step"),
            _OWN: tr("Own formula"),
        }
        change = self._change
        self._curve = Choice(
            tr("Curve"),
            self._curves,
            lambda curve: change(formula=curve[0], span=curve[1]),
            tr("The true curve that the points are drawn from"),
        )
        self._formula = TextBox(
            tr("Formula"),
            lambda text: change(formula=text),
            tr("A function of x, such as exp(-x)*cos(9*x)"),
        )
        self._boxes = {
            "count": NumberBox(
                "N",
                lambda value: change(count=value),
                tr("N: the number of points, up to ten million"),
                whole=True,
            ),
            "noise": NumberBox(
                tr("Noise sd"),
                lambda value: change(noise=value),
                tr("The standard deviation of the Gaussian noise added to the true curve"),
            ),
            "seed": NumberBox(
                tr("Seed"),
                lambda value: change(seed=value),
                tr("The same seed gives the same points"),
                whole=True,
            ),
        }
        spacings = {True: tr("Evenly spaced"), False: tr("Random")}
        self._spacing = Choice(
            "x", spacings, lambda even: change(even=even), tr("Where the points lie along x")
        )
        self._form = form()
        for field in (self._curve, self._formula, *self._boxes.values(), self._spacing):
            self._form.addRow(field.accessibleName(), field)
        for name, box in self._boxes.items():
            box.setObjectName(f"{name}_box")
        again = button(tr("Generate"), self.generate, tr("Draw a sample; press again for another"))
        self.setLayout(stack(row(heading(tr("Sample")), None, again), self._form))
        workspace.edited.connect(self.refresh)
        self.refresh()

    def generate(self) -> None:
        """A sample with the settings as they are; the next seed, if that sample is already there."""
        document = self._workspace.document
        sampler = document.sampler
        if document.truth == sampler and not document.data.patch and sampler is not self._asked_for:
            sampler = replace(sampler, seed=sampler.seed + 1)
        self._asked_for = None
        self._draw(sampler)

    def refresh(self) -> None:
        sampler = self._workspace.document.sampler
        curve = (
            (sampler.formula, sampler.span)
            if (sampler.formula, sampler.span) in self._curves
            else _OWN
        )
        self._curve.show_value(curve)
        self._formula.show_text(sampler.formula)
        if self._form.isRowVisible(self._formula) != (curve == _OWN):
            self._form.setRowVisible(self._formula, curve == _OWN)
        self._spacing.show_value(sampler.even)
        for name, box in self._boxes.items():
            box.show_value(getattr(sampler, name))

    def _change(self, **settings: Any) -> InputError | None:
        workspace = self._workspace
        try:
            sampler = replace(workspace.document.sampler, **settings)
            if "formula" in settings:
                replace(sampler, count=min(sampler.count, _TRIAL)).dataset()
        except InputError as error:
            return workspace.refuse_entry(error)
        self._asked_for = sampler
        if not workspace.document.truth:
            return workspace.edit(lambda document: replace(document, sampler=sampler))
        self._draw(sampler)
        return None

    def _draw(self, sampler: Sampler) -> None:
        workspace = self._workspace
        workspace.load(
            sampler.dataset,
            lambda data: workspace.start_over(edits.generate(workspace.document, sampler, data)),
            quick=sampler.count <= 100_000,
        )
