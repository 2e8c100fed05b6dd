"""Reads a figure's error bars from the table that the points came from."""

from collections.abc import Sequence

from app.core.document import Document
from app.core.outputs.error_bars import series_of
from app.core.outputs.presentation import ErrorBars
from app.files.tables import select_points
from app.files.tables.series import Piece
from solver.messages import InputError, Message

MOST_BARS = 3000  # More points are drawn as a density.


def read_bars(document: Document, column: str, pieces: Sequence[Piece]) -> ErrorBars:
    """For the series in focus, whose points were read from `pieces`."""
    if sum(len(piece.lines) for piece in pieces) > MOST_BARS:
        raise InputError(
            Message("Error bars are drawn for at most {count:,} points.", count=MOST_BARS)
        )
    lengths: list[float | None] = []
    for piece in pieces:
        found = select_points(piece.table, piece.columns[0], column)
        by_line = dict(zip(map(int, found.lines), found.t.tolist(), strict=True))
        lengths += [by_line.get(int(line)) for line in piece.lines]
    if any(length and length < 0 for length in lengths):
        raise InputError(
            Message("“{name}” has negative values, so it cannot give error bars.", name=column)
        )
    x, t, _ = document.data.columns().points
    points = zip(x.tolist(), t.tolist(), lengths, strict=False)  # Points may have been added.
    bars = tuple((x, t, length) for x, t, length in points if length is not None)
    return ErrorBars(document.y_name, column, series_of(document), bars)
