"""The diagnosis of a fit, in plain words and by the lines of the user's file."""

from collections.abc import Iterator

from app.core.dates import as_date
from app.core.document import Document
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
