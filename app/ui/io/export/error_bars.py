"""The columns that a figure's error bars may come from, and the bars of the files now open."""

from collections.abc import Mapping
from dataclasses import replace

from app.core.document import Document
from app.core.outputs.error_bars import bars_for, columns_of, placed_bars
from app.core.outputs.presentation import ErrorBars, FigureSettings
from app.ui.io.reading import reading_of
from solver.messages import InputError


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
    from app.files.error_bars import read_bars

    reading, known = reading_of(document.source), bars_for(document, document.figure)
    if known and known.column == column:
        placed = placed_bars(document, document.figure)
        if not reading or (placed is not None and placed.size):  # On another sheet, none fits.
            return known
    if not reading:
        return ErrorBars(document.y_name, column)
    return read_bars(document, column, reading.pieces)
