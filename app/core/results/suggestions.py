"""Other models for the document's points: the whole ranking, and the few that are worth offering."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document, Pin, SavedFit
from app.core.results.offers import Offer
from solver import Dataset, Fit, LeastSquares, Polynomial, Robust
from solver.diagnosis import first_look
from solver.formula.ranking import Score, Suggestion, clearly_better, rank, score_of
from solver.messages import Message
from solver.rules import RULES
from solver.settings import Configurable
from solver.weighting import first_weighted


@dataclass(frozen=True)
class Candidate:
    """A row of the comparison: a ranked model, a pinned fit, or the present fit."""

    title: Message | str
    formula: str
    score: Score
    offer: Offer | None = None  # None for the present fit.
    pin: Pin | None = None


def ranking_of(document: Document, fit: Fit | None = None) -> list[Suggestion]:
    return rank(_judged(document, fit), _measure(document))


def _judged(document: Document, fit: Fit | None) -> Dataset:
    """The points as the present fit weighs them, and without any that it set aside."""
    if fit:
        return fit.data
    rule = document.model.weights
    return first_weighted(document.data, RULES[rule]) if rule else document.data


def why_unranked(document: Document) -> Message:
    data = document.data
    if len(data.distinct_x(3)) < 3:
        return Message("Ranking models needs points at three or more distinct x.")
    if data.t_span[0] == data.t_span[1]:
        return Message("Every y is the same, so there are no models to rank.")
    return Message("No model could be ranked on these points.")


def better_models(analysis: Analysis, language: str = "en") -> list[Offer]:
    """Up to three, the best first."""
    better = clearly_better(ranking_of(analysis.document, analysis.fit), analysis.require_fit())
    return [offer_of(each, language) for each in better]


def formula_explains_all(analysis: Analysis) -> bool:
    """Whether one of the best formulas follows every point, so that none of them is at fault.

    A step does not count: a sigmoid also follows a steady log that ends stuck at zero.
    """
    data = analysis.document.data
    x, height = np.sort(data.sample(256).x), data.t_span[1] - data.t_span[0]
    for each in ranking_of(analysis.document, analysis.fit)[:3]:
        if each.named and np.abs(np.diff(each.fit.curve(x))).max() < height / 2:
            found = first_look(each.fit)
            if not (found.pattern or len(found.outliers)):
                return True
    return False


def comparison(analysis: Analysis, language: str = "en") -> list[Candidate]:
    """All judged on the present points, the least BIC first."""
    document, fit = analysis.document, analysis.fit
    score = partial(score_of, data=_judged(document, fit), method=_measure(document))
    rows = []
    if fit:
        present = score(fit.curve, fit.effective_parameters, sse=fit.sse)
        rows.append(Candidate(Message("Present fit"), _formula(fit.model), present))
    for pin in document.pins:
        offer = Offer(pin.name, partial(_adopt_pin, pin), "")
        curve = pin.model.changed(**pin.fit.chosen).build_curve()
        judged = score(pin.curve, pin.effective_parameters)
        rows.append(Candidate(pin.name, _formula(curve), judged, offer, pin))
    for each in ranking_of(document, fit):
        offer = offer_of(each, language)
        judged = Score(each.bic, each.fit.e_rms, each.fit.effective_parameters)
        rows.append(Candidate(offer.title, formula_of(each), judged, offer))
    return sorted(rows, key=lambda row: (row.score.bic is None, round(row.score.bic or 0.0, 3)))


def offer_of(suggestion: Suggestion, language: str = "en") -> Offer:
    """It holds no points, so it may wait on a button for as long as it likes."""
    model, named = suggestion.model, suggestion.named
    settings = {"method": LeastSquares.name, "basis": model.name, **model.setting_values()}
    automatic = dict.fromkeys(suggestion.auto, True)
    start = None
    if named:  # A full search might end in another minimum than the one that was ranked.
        start = SavedFit(parameters=suggestion.start(), start_only=True)

    def adopt(document: Document) -> Document:
        changed = document.model.changed(**settings, auto=document.model.auto.changed(**automatic))
        if document.model.method == Robust.name:  # The ranking left the outliers out too.
            changed = changed.changed(method=Robust.name)
        # On dates, x is measured from another origin than the start may be meant for.
        return replace(document, model=changed).settled_on(None if document.origin else start)

    title: Message | str = named.title(language) if named else model.title
    if "degree" in automatic:
        title = Message("{model}, degree {degree}", model=title, degree=settings["degree"])
    words = ["--model", suggestion.name, *(f"--{key} auto" for key in automatic)]
    if settings.get("monotone"):
        title, words = Message("Monotone spline"), [*words, "--monotone"]
    return Offer(title, adopt, " ".join(words), formula_of(suggestion))


def formula_of(suggestion: Suggestion) -> str:
    return _formula(suggestion.model)


def _formula(model: Configurable) -> str:
    """Empty for a model that has no short one."""
    values = model.setting_values()
    if model.name != Polynomial.name:
        return str(values.get("formula") or values.get("terms") or "")
    powers = ["w0", "w1*x", *(f"w{j}*x^{j}" for j in range(2, values["degree"] + 1))]
    return "+".join(powers[not values["intercept"] : values["degree"] + 1])


def _measure(document: Document) -> LeastSquares:
    model = document.model
    return LeastSquares(model.relative_sigma or bool(model.weights) or model.method == Robust.name)


def _adopt_pin(pin: Pin, document: Document) -> Document:
    """Its model and settings, fitted to the points as they are now."""
    start = replace(pin.fit, notes=(), start_only=True)
    return replace(document, model=pin.model).settled_on(start)
