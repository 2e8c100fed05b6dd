"""What the user should know about a fit, in plain words."""

from collections.abc import Iterator

import numpy as np

from app.core.dates import as_date
from app.core.document import Document
from solver import Fit, LeastSquares, Polynomial, Terms
from solver.diagnosis import Diagnosis, Swing
from solver.formatting import shown, shown_within
from solver.messages import Message

_MOST_NAMED = 8


def findings_of(diagnosis: Diagnosis, document: Document) -> Iterator[Message]:
    if diagnosis.swing:
        yield _on_swing(diagnosis.swing, document.origin)
    if diagnosis.pattern:
        yield Message("The residuals follow a pattern: the model misses something in the data.")
    if len(diagnosis.outliers):
        yield _on_outliers(diagnosis.outliers.tolist(), diagnosis.more_outliers, document)


def _on_swing(swing: Swing, origin: str | None) -> Message:
    left, right = swing.between
    return Message(
        "The curve swings between the points: near x = {x} it reaches {y}, "
        "which is {size} beyond its neighbours.",
        x=(origin and as_date(origin, swing.x)) or shown_within(swing.x, (right - left) / 20),
        y=shown_within(swing.y, swing.size / 20),
        size=shown(swing.size, 2),
    )


def _on_outliers(rows: list[int], more: bool, document: Document) -> Message:
    """By line of the file; by number, as in the Data tab, unless every one has a line."""
    source, stored = document.source, document.data.store.size
    lines = [line for row in rows if source and row < stored and (line := source.line_of(row))]
    by_line, count = len(lines) == len(rows), len(rows)
    numbers = lines if by_line else [row + 1 for row in rows]
    listed = ", ".join(map(str, numbers[:_MOST_NAMED])) + (", …" if count > _MOST_NAMED else "")
    if count == 1:
        if by_line:
            return Message("Likely outlier: line {number}.", number=listed)
        return Message("Likely outlier: point {number}.", number=listed)
    many = f"≥ {count}" if more else count
    if by_line:
        return Message("{count} likely outliers: lines {numbers}.", count=many, numbers=listed)
    return Message("{count} likely outliers: points {numbers}.", count=many, numbers=listed)


def notes_on(fit: Fit) -> Iterator[Message]:
    problem, count = fit.problem, len(fit.data)
    if not count:
        yield Message(
            "With no points, the band shows the prior: what the model expects before any data."
        )
        return
    if not problem.unique or isinstance(fit.basis, Terms):
        yield from _on_dependence(fit)
    if not problem.penalty and problem.unique and count == problem.unknowns:
        yield Message(
            "As many coefficients as points: the curve hits every point, and says nothing of the noise."
        )
    if not np.isfinite(fit.coefficients).all():
        yield Message(
            "Some coefficients are too large for a float. The curve is still right; rescale x or lower M."
        )
    freedom = fit.degrees_of_freedom if fit.data.has_sigma and fit.method == LeastSquares() else 0
    if freedom and fit.sse / freedom > max(2, 1 + 5 * (2 / freedom) ** 0.5):
        yield Message(
            "The points scatter {times} times more than σ says, so the errors are too small. "
            "Improve the model, or take σ as relative.",
            times=shown((fit.sse / freedom) ** 0.5, 2),
        )
    if fit.data.has_sigma and fit.noise_sd is not None:
        yield Message("The band is that of the curve alone, without a new reading's σ.")


def _on_dependence(fit: Fit) -> Iterator[Message]:
    problem, basis = fit.problem, fit.basis
    if not problem.dependent:
        return
    found = len(fit.data.distinct_x(problem.unknowns))
    if isinstance(basis, Terms) and found >= problem.unknowns:
        yield Message(
            "At these x, other terms already make up {terms}, so the data cannot tell "
            "their coefficients apart.",
            terms=", ".join(basis.labels[basis.free[j]] for j in problem.dependent),
        )
    elif not problem.unique and not isinstance(basis, Polynomial) and found >= problem.unknowns:
        yield Message(
            "Not unique: at these x, only {rank} of the {count} functions are independent. "
            "This is the fit with the smallest coefficients.",
            rank=problem.rank,
            count=problem.unknowns,
        )
    elif not problem.unique:
        yield Message(
            "Not unique: {needed} distinct x are needed, and the data has {found}. "
            "This is the fit with the smallest coefficients.",
            needed=problem.unknowns,
            found=problem.rank if isinstance(basis, Polynomial) else found,
        )
