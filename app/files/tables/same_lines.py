"""Exclusions follow the lines of a table through another choice of its columns or series."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from app.core.document import Series
from app.core.editing.x_range import excluded_by_hand, within
from app.files.tables.selection import as_rows
from app.files.tables.series import Piece
from solver.data.columns import State
from solver.numerics.arrays import Rows


def _placed(pieces: Sequence[Piece]) -> Iterator[tuple[Piece, Rows, Rows]]:
    """Each piece, with its rows in the series and its lines in the file."""
    start = 0
    for piece in pieces:
        yield piece, np.arange(start, start := start + len(piece.lines)), as_rows(piece.lines)


def excluding_as_before(
    series: Series, earlier: Sequence[Series], pieces_of: Callable[[Series], Sequence[Piece]]
) -> Series:
    """The same measurements keep their exclusions, line by line, however they are now divided.

    A line counts as it did in the newest series that had it, since a formula may skip some.
    """
    if not any(each.x_range or each.data.count_of(State.EXCLUDED) for each in (series, *earlier)):
        return series
    data, outside = series.data, np.zeros(series.data.size, bool)
    for new, rows, lines in _placed(pieces_of(series)):
        olds = ((each, *placed) for each in earlier for placed in _placed(pieces_of(each)))
        for was, old, old_rows, old_lines in olds:
            nested = old.measured <= new.measured or new.measured <= old.measured
            if old.whole is not new.whole or not nested:
                continue
            places = np.searchsorted(old_lines, lines).clip(max=len(old_lines) - 1)
            if not (found := old_lines[places] == lines).any():
                continue
            here, then = rows[found], was.data.states()[old_rows[places[found]]]
            if was.x_range and not series.x_range:  # The range is applied anew, below.
                there = old_rows[places[found]]
                outside[here] = was.x_range.outside(was.data)[there]
                then[outside[here] & ~excluded_by_hand(was.data, was.x_range)[there]] = (
                    State.INCLUDED
                )
            now = data.states()[here]
            for state in (State.INCLUDED, State.EXCLUDED):
                differing = here[(then == state) & (now != state) & (now != State.REMOVED)]
                data = data.with_state(differing, state) if len(differing) else data
            rows, lines = rows[~found], lines[~found]
            if not len(rows):
                break
    if outside.any() and not outside[data.states() == State.INCLUDED].all():
        data, x_range = within(data, None, ~outside)
        series = replace(series, x_range=x_range)
    return replace(series, data=data)
