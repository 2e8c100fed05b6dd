"""Fill in the settings that the user has left to the data."""

from dataclasses import replace
from typing import TypeVar

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.linear.basis import MAX_DEGREE, Basis
from solver.linear.selection.degrees import DegreeSweep, Retune, best_degree, sweep_degrees
from solver.linear.selection.evidence import best_precisions
from solver.linear.selection.penalties import best_penalty
from solver.linear.selection.spectrum import Spectrum
from solver.messages import Message
from solver.methods import Method, Ridge, WithPrior
from solver.model import Choice
from solver.settings import Auto

Functions = TypeVar("Functions", bound=Basis)


def choose_settings(
    data: Dataset, basis: Functions, method: Method, auto: Auto, most: int = MAX_DEGREE
) -> Choice[Functions]:
    """The basis and method with each automatic setting filled in; M is at most `most`."""
    notes: list[Message] = []
    if auto.degree and len(basis.degrees) > 1 and len(data):
        tuned = _tunes(auto, method) and auto.changed(degree=False)
        best = data.memo(
            ("best degree", basis.with_degree(0), method, tuned, most),
            lambda: best_degree(data, basis, method, most, _retune(method, auto)),
        )
        degree = basis.degrees[0] if best is None else best
        if best is None or len(data) < 4:
            notes.append(Message("There are too few points for Auto to judge M well."))
        elif degree == most:
            notes.append(
                Message(
                    "The best M lies at the upper bound, {most}. Another basis may suit better.",
                    most=most,
                )
            )
        basis = basis.with_degree(degree)
    method, more = _tuned(data, basis, method, auto)
    return Choice(basis, method, (*notes, *more))


def degree_sweep(
    data: Dataset, basis: Basis, method: Method, auto: Auto, *, test: Points | None = None
) -> DegreeSweep:
    """Scores against M, each M with its own automatic λ, α or β."""
    return sweep_degrees(data, basis, method, test=test, retune=_retune(method, auto))


def _tunes(auto: Auto, method: Method) -> bool:
    return any(setting.key in auto for setting in method.settings)


def _retune(method: Method, auto: Auto) -> Retune | None:
    return (
        (lambda data, basis: _tuned(data, basis, method, auto)[0]) if _tunes(auto, method) else None
    )


def _tuned(data: Dataset, basis: Basis, method: Method, auto: Auto) -> tuple[Method, list[Message]]:
    if not _tunes(auto, method) or not len(data) or not basis.free:
        return method, []
    if isinstance(method, WithPrior):
        return best_precisions(
            Spectrum.of(data, basis, method), method, alpha=auto.alpha, beta=auto.beta
        )
    assert isinstance(method, Ridge)
    lam, notes = best_penalty(data, basis, method)
    return replace(method, lam=lam), notes
