"""Reads a figure's error bars from the table that the points came from."""

from collections.abc import Mapping
from dataclasses import replace

from app.core.document import Document
from app.core.error_bars import bars_for, columns_of, placed_bars, series_of
from app.core.presentation import ErrorBars, FigureSettings
from app.ui.io.opening import reading_of
from app.ui.plot.density import MOST_DOTS
from solver.messages import InputError, Message


def offered_columns(document: Document) -> dict[str, list[str]]:
    """For each y column, those that could hold its error bars. A project keeps only its own."""
    each, chosen = document.each(), columns_of(document.figure)
    taken = {name for one in each for name in (one.x_name, one.y_name)}
    offered = {}
    for one in each:
        reading = reading_of(one.source)
        columns = reading.pieces[0].table.columns if reading and reading.pieces else ()
        names = [column.name for column in columns if column.kind == "number"]
        names += [chosen[one.y_name]] if one.y_name in chosen else []
        if names := [name for name in dict.fromkeys(names) if name not in taken]:
            offered[one.y_name] = names
    return offered


def with_bars(document: Document, columns: Mapping[str, str]) -> FigureSettings:
    """The figure's settings, with bars from these columns for the y columns named."""
    bars = (_bars(one, columns[one.y_name]) for one in document.each() if columns.get(one.y_name))
    return replace(document.figure, bars=tuple(bars))


def current_figure(document: Document) -> FigureSettings:
    """Bars that were chosen for an earlier file are read from this one, or else left out."""
    if not document.figure.bars:
        return document.figure
    try:
        return with_bars(document, columns_of(document.figure))
    except InputError:
        return document.figure


def _bars(document: Document, column: str) -> ErrorBars:
    from app.files.tables import select_points

    reading, known = reading_of(document.source), bars_for(document, document.figure)
    if known and known.column == column:
        placed = placed_bars(document, document.figure)
        if not reading or (placed is not None and placed.size):  # On another sheet, none fits.
            return known
    if not reading:
        return ErrorBars(document.y_name, column)
    if sum(len(piece.lines) for piece in reading.pieces) > MOST_DOTS:
        raise InputError(
            Message("Error bars are drawn for at most {count:,} points.", count=MOST_DOTS)
        )
    lengths: list[float | None] = []
    for piece in reading.pieces:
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
