"""From a document to its fit. The window, the command line and the exports all start here."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from app.core.document import Document, SavedFit
from app.core.model import Model
from app.core.results.findings import findings_of, on_set_aside, with_dates
from solver import Auto, CurveModel, Fit, InputError, LinearFit, Method, choose, fit
from solver.diagnosis import SOUND, Diagnosis, diagnose, first_look
from solver.messages import Message
from solver.model import Choice, Near
from solver.numerics.cache import lazy
from solver.progress import steps
from solver.rules import InfiniteWeight


@dataclass(frozen=True, eq=False)
class Analysis:
    document: Document
    model: Model  # The document's, with the values that Auto chose.
    fit: Fit | None
    notes: tuple[Message, ...]  # Without a fit, the first note says why.
    first_look: Diagnosis = SOUND  # Made with the fit; of many points, from a sample.
    choice_notes: tuple[Message, ...] = ()  # Those among `notes` that are on Auto's choice.
    rough: bool = False  # Whether the fit only refines an earlier one, with no search of its own.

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

    @property
    def linear_fit(self) -> LinearFit | None:
        """For the views that apply to linear models only."""
        return self.fit if isinstance(self.fit, LinearFit) else None

    @lazy
    def as_saved(self) -> SavedFit | None:
        if self.fit is None:
            return None
        chosen = {key: self.model[key] for key in self.model.automatic}
        values = {name: each.value for name, each in self.fit.parameters.items()}
        finite = {name: value for name, value in values.items() if math.isfinite(value)}
        return SavedFit(chosen, finite, self.choice_notes)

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
    model, truth = document.model, document.truth
    if "beta" in model.automatic and truth and truth.noise > 1e-150:
        model = model.changed(beta=truth.noise**-2, auto=model.auto.changed(beta=False))
    return model.build_method(), model.auto


def analyse(document: Document, near: Near = None, earlier: Diagnosis | None = None) -> Analysis:
    """Within a gesture, `near` and `earlier` are the warm start and diagnosis of the step before.

    That diagnosis then stands in until the fit's own is asked for.
    """
    if document.source and document.source.unread and not document.data.size:
        return Analysis(document, document.model, None, (document.source.unread,))
    saved = document.standing_fit or SavedFit()
    try:
        held = {key: near[key] for key in document.model.automatic if near and key in near}
        choice = _choice(document, SavedFit(held) if held else saved)
        result = _fitted(document, choice, saved, near)
    except InputError as error:
        return Analysis(document, document.model, None, (_why(error, document),), rough=bool(near))
    model = document.model.adopting(choice.basis, choice.method)
    notes = [
        *on_set_aside(result.set_aside, document),
        *(with_dates(note, document) for note in result.notes()),
        *choice.notes,
        *_on_saved_fit(saved, result),
    ]
    if document.source and model.uses("period") and model.period is None:
        notes.append(
            Message(
                "With no period given, it is the range of x, so the curve must end where it starts."
            )
        )
    look = replace(earlier, final=False) if earlier else first_look(result)
    return Analysis(document, model, result, tuple(notes), look, choice.notes, bool(near))


def analyse_all(document: Document, known: Iterable[Analysis] = ()) -> list[Analysis]:
    """One for each series, in order. One that cannot be fitted has no fit, and stops no other.

    Of the `known` analyses, those that still hold are used again; of two, the later.
    """
    earlier = {each.document.data: each for each in known}
    return [
        carried_over(earlier.get(each.data), each) or analyse(each)
        for each in steps(document.each())
    ]


def holds_for(analysis: Analysis, document: Document) -> bool:
    """Whether nothing differs in `document` that the fit depends on."""
    return _inputs(analysis.document) == _inputs(document)


def carried_over(analysis: Analysis | None, document: Document) -> Analysis | None:
    """The analysis as that of `document`, if it holds for it."""
    if analysis is None or analysis.document is document:
        return analysis
    if not holds_for(analysis, document):
        return None
    return replace(analysis, document=document, first_look=analysis.diagnosis_so_far)


def _inputs(document: Document) -> tuple[object, ...]:
    shared = document.model, document.sampler, document.truth
    return document.data, document.source, document.standing_fit, *shared


def _why(error: InputError, document: Document) -> Message:
    """A point at which a formula is undefined, or a weight infinite, goes by its line in the file."""
    from solver.formula.domain import UndefinedAt

    if isinstance(error, UndefinedAt | InfiniteWeight) and (line := document.line_of(error.row)):
        return error.naming(Message("line {number}", number=line))
    return error.message


def _choice(document: Document, saved: SavedFit) -> Choice[CurveModel]:
    method, auto = method_and_auto(document)
    if not saved.chosen:
        return choose(
            document.data, document.curve_model(), method, auto, weights=document.model.weights
        )
    settled = replace(document, model=document.model.changed(**saved.chosen))
    return Choice(settled.curve_model(), settled.model.build_method().as_chosen(auto), saved.notes)


def _fitted(document: Document, choice: Choice[CurveModel], saved: SavedFit, near: Near) -> Fit:
    """Saved parameters can drift as they are refined. The search that gave them is then repeated."""
    weights = document.model.weights
    fit_from = partial(fit, document.data, choice.basis, choice.method, weights=weights)
    result = fit_from(near=saved.parameters or near, rough=bool(near))
    if not saved.start_only and not _reproduces(result, saved):
        with suppress(InputError):
            if _reproduces(searched := fit_from(), saved):
                return searched
    return result


def _reproduces(result: Fit, saved: SavedFit) -> bool:
    return all(
        math.isclose(result.parameters[name].value, before, rel_tol=1e-8)
        for name, before in saved.parameters.items()
        if name in result.parameters
    )


def _on_saved_fit(saved: SavedFit, result: Fit) -> Iterator[Message]:
    if saved.start_only:
        return
    if not saved.chosen:
        yield from saved.notes
    for name, before in saved.parameters.items():
        now = result.parameters.get(name)
        slack = 1e-3 * (now.std_error or 0.0) if now else 0.0
        if now and not math.isclose(now.value, before, rel_tol=1e-7, abs_tol=slack):
            yield Message(
                "This fit is not the one that was saved: {name} was {before:.9g}, and is now {now:.9g}.",
                name=name,
                before=before,
                now=now.value,
            )
            return
