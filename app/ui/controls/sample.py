"""Settings of the generated sample. While a sample is on screen, it follows them."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from app.core.editing.noise import has_given_points, redrawn
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import (
    button,
    describe,
    form,
    heading,
    holding,
    label,
    row,
    show_if,
    stack,
)
from app.ui.widgets.inputs import Choice, NumberBox, TextBox
from app.ui.widgets.slider import Slider
from app.ui.widgets.stepper import StepBox
from solver import Dataset
from solver.messages import InputError

_TRIAL = 1000  # Points on which a formula is tried at once.
_NOISE_STEPS = 100  # From 0 to 1.
_OWN = ("x*exp(-3*x)*8", (0.0, 1.0))


class SampleControls(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._undrawn_seed: int | None = None  # Typed while no sample was on screen.
        self._looked_at: object = None
        self._scaler = Runner(self, budget=0.010)
        self._scaled: Dataset | None = None  # The slider's last result.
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
            "count": StepBox(
                "N",
                lambda value: change(count=value),
                tr("N: the number of points, up to ten million"),
            ),
            "noise": NumberBox(
                tr("Noise sd"),
                lambda value: change(noise=value),
                tr("The standard deviation of the Gaussian noise added to the true curve"),
            ),
            "seed": StepBox(
                tr("Seed"),
                lambda value: change(seed=value),
                tr("The same seed gives the same points"),
            ),
        }
        spacings = {True: tr("Evenly spaced"), False: tr("Random")}
        self._spacing = Choice(
            "x", spacings, lambda even: change(even=even), tr("Where the points lie along x")
        )
        noise = self._boxes["noise"]
        noise.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 6))
        self._slider = Slider(noise.accessibleName())
        describe(self._slider, noise.accessibleName(), tr("Scale the noise of these same points"))
        self._slider.setObjectName("noise_slider")
        self._slider.setRange(0, _NOISE_STEPS)
        self._slider.valueChanged.connect(self._slide)
        self._form = form()
        for field in (self._curve, self._formula, *self._boxes.values(), self._spacing):
            line = holding(row(self._slider, noise)) if field is noise else field
            self._form.addRow(field.accessibleName(), line)
        # A screen reader does not see the heading that tells this from the model's formula.
        self._formula.setAccessibleName(tr("Formula of the true curve"))
        self._settings = holding(self._form)
        self._given = label(
            tr("These points come with the lesson. Generate draws new ones."), quiet=True, wrap=True
        )
        for name, box in self._boxes.items():
            box.setObjectName(f"{name}_box")
        again = button(tr("Generate"), self.generate, tr("Draw a sample; press again for another"))
        self.setLayout(stack(row(heading(tr("Sample")), None, again), self._settings, self._given))
        workspace.edited.connect(self.refresh)
        self.refresh()

    def generate(self) -> None:
        """Draws with the next seed, unless a typed one has not been drawn yet."""
        sampler = self._workspace.document.sampler
        if sampler.seed != self._undrawn_seed:
            sampler = replace(sampler, seed=sampler.seed + 1)
        self._undrawn_seed = None
        self._workspace.generate(sampler)

    def refresh(self) -> None:
        document = self._workspace.document
        sampler = document.sampler
        if not (self._slider.gesture or self._scaler.busy):
            self._slider.show_value(round(min(sampler.noise, 1) * _NOISE_STEPS))
            if (points := (document.data.store, document.truth)) != self._looked_at:
                self._looked_at, given = points, has_given_points(document)
                show_if(self._settings, not given)
                show_if(self._given, given)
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
        if not workspace.document.truth:
            self._undrawn_seed = settings.get("seed", self._undrawn_seed)
            return workspace.edit(lambda document: replace(document, sampler=sampler))
        workspace.generate(sampler)
        return None

    def _slide(self, position: int) -> None:
        """An edit like any other slider's: the view stays, and a drag is one undo step."""
        workspace, gesture, noise = self._workspace, self._slider.gesture, position / _NOISE_STEPS
        before, truth = workspace.document, workspace.document.truth
        sampler = replace(truth or before.sampler, noise=noise)
        if truth is None:
            workspace.edit(lambda now: replace(now, sampler=sampler), gesture)
            return

        def take(data: Dataset) -> None:
            if any(workspace.document.data is each for each in (before.data, self._scaled)):
                self._scaled = data
                workspace.edit(
                    lambda now: replace(now, data=data, sampler=sampler, truth=sampler), gesture
                )

        self._scaler.submit(lambda: redrawn(before, truth, noise), take)
