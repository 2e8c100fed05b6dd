"""The diagnosis of a fit, in plain words and by the lines of the user's file."""

from collections.abc import Iterator

import numpy as np

from app.core.document import Document
from app.core.text.dates import as_date
from solver.diagnosis import Diagnosis, Swing
from solver.formatting import shown, shown_within
from solver.growth import Growth
from solver.messages import Message
from solver.numerics.arrays import Rows

_MOST_NAMED = 8


def findings_of(diagnosis: Diagnosis, document: Document) -> Iterator[Message]:
    if diagnosis.swing:
        yield _on_swing(diagnosis.swing, document.origin)
    if diagnosis.pattern:
        yield Message("The residuals follow a pattern: the model misses something in the data.")
    if diagnosis.growth:
        yield _on_growth(diagnosis.growth, document)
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


def _on_growth(growth: Growth, document: Document) -> Message:
    name = document.x_name if growth.variable == "x" else document.y_name
    if growth.rule:
        return Message(
            "The scatter grows with {name}: the weights {rule} would suit it.",
            name=name,
            rule=growth.rule.title,
        )
    return Message("The scatter grows with {name}: a σ column would allow for that.", name=name)


def with_dates(note: Message, document: Document) -> Message:
    """The solver knows an origin of x only as a number, which says little where x is dates."""
    origin = note.values.get("origin")
    if not (
        document.origin and origin and (moment := as_date(document.origin, float(str(origin))))
    ):
        return note
    return Message(
        "Time is in days, and is measured from {moment}: the formula is {formula}.",
        moment=moment,
        formula=note.values["formula"],
    )


def on_set_aside(rows: Rows, document: Document) -> Iterator[Message]:
    if len(rows):
        yield Message(
            "Robust set aside {count} of {total}: {places}.",
            count=len(rows),
            total=len(document.data),
            places=places_of(rows, document, _MOST_NAMED),
        )


def places_of(rows: Rows, document: Document, most: int = 1) -> Message:
    """Such as "lines 4, 9-12", with at most so many runs."""
    breaks = np.flatnonzero(np.diff(rows) != 1) + 1
    firsts, lasts = np.append(0, breaks)[:most], np.append(breaks, len(rows))[:most] - 1
    numbers, by_line = _numbered([*rows[firsts].tolist(), *rows[lasts].tolist()], document)
    runs = zip(numbers[: len(firsts)], numbers[len(firsts) :], strict=True)
    listed = ", ".join(f"{first}-{last}" if first != last else str(first) for first, last in runs)
    listed += ", …" * (len(breaks) >= most)
    if len(rows) == 1:
        if by_line:
            return Message("line {number}", number=listed)
        return Message("point {number}", number=listed)
    if by_line:
        return Message("lines {numbers}", numbers=listed)
    return Message("points {numbers}", numbers=listed)


def _numbered(rows: list[int], document: Document) -> tuple[list[int], bool]:
    """By line of the file, and True; by number, as in the Data tab, unless every one has a line."""
    lines = [line for row in rows if (line := document.line_of(row))]
    return (lines, True) if len(lines) == len(rows) else ([row + 1 for row in rows], False)


def _on_outliers(rows: list[int], more: bool, document: Document) -> Message:
    (numbers, by_line), count = _numbered(rows, document), len(rows)
    listed = ", ".join(map(str, numbers[:_MOST_NAMED])) + (", …" if count > _MOST_NAMED else "")
    if count == 1:
        if by_line:
            return Message("Likely outlier: line {number}.", number=listed)
        return Message("Likely outlier: point {number}.", number=listed)
    many = f"≥ {count}" if more else count
    if by_line:
        return Message("{count} likely outliers: lines {numbers}.", count=many, numbers=listed)
    return Message("{count} likely outliers: points {numbers}.", count=many, numbers=listed)
