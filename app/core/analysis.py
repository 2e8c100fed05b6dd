"""From a document to its fit. The window, the command line and the exports all start here."""

from dataclasses import dataclass, replace

import numpy as np

from app.core.document import Document
from app.core.model import Model
from app.core.notes import findings_of, notes_on
from solver import Auto, Fit, InputError, Method, choose, fit
from solver.diagnosis import SOUND, Diagnosis, diagnose, first_look
from solver.messages import Message
from solver.methods import WithPrior
from solver.numerics.cache import lazy


@dataclass(frozen=True, eq=False)
class Analysis:
    document: Document
    model: Model  # The document's, with the values that Auto chose.
    fit: Fit | None
    notes: tuple[Message, ...]  # Without a fit, the first note says why.
    first_look: Diagnosis = SOUND  # Made with the fit; of many points, from a sample.

    @lazy
    def diagnosis(self) -> Diagnosis:
        """Unless `diagnosed`, this takes a pass over the points."""
        if self.fit is None or self.first_look.final:
            return self.first_look
        return diagnose(self.fit)

    @property
    def diagnosed(self) -> bool:
        return self.first_look.final or "diagnosis" in vars(self)

    @property
    def diagnosis_so_far(self) -> Diagnosis:
        return self.diagnosis if self.diagnosed else self.first_look

    @property
    def findings(self) -> tuple[Message, ...]:
        """The diagnosis in words."""
        return tuple(findings_of(self.diagnosis, self.document))

    @property
    def remarks(self) -> tuple[Message, ...]:
        """All that is to be said of the fit, for every output alike."""
        return self.remarks_with(self.diagnosis)

    def remarks_with(self, diagnosis: Diagnosis) -> tuple[Message, ...]:
        return (*findings_of(diagnosis, self.document), *self.notes)

    def require_fit(self) -> Fit:
        if self.fit is None:
            raise InputError(self.notes[0])
        return self.fit

    @lazy
    def test_rms(self) -> float | None:
        """The error on fresh points from the true curve, where there is one."""
        if self.fit is None or self.document.truth is None or not len(self.fit.data):
            return None
        x, t, _ = self.document.truth.test_points()
        with np.errstate(all="ignore"):
            error = float(np.sqrt(np.mean(np.square(self.fit.curve(x, 1e-12) - t))))
        return error if np.isfinite(error) else None


def method_and_auto(document: Document) -> tuple[Method, Auto]:
    """Where the noise is known, automatic β is its precision: tuning it can flatten few points."""
    method, auto, truth = document.model.build_method(), document.model.auto, document.truth
    if isinstance(method, WithPrior) and auto.beta and truth and truth.noise > 1e-150:
        return replace(method, beta=truth.noise**-2), replace(auto, beta=False)
    return method, auto


def analyse(document: Document) -> Analysis:
    try:
        choice = choose(document.data, document.basis(), *method_and_auto(document))
        result = fit(document.data, choice.basis, choice.method)
    except InputError as error:
        return Analysis(document, document.model, None, (error.message,))
    model = document.model.adopting(choice.basis, choice.method)
    notes = [*notes_on(result), *choice.notes]
    if document.source and model.uses("period") and model.period is None:
        notes.append(
            Message(
                "With no period given, it is the range of x, so the curve must end where it starts."
            )
        )
    return Analysis(document, model, result, tuple(notes), first_look(result))
