"""From the chosen columns of a table to the points and source of a document."""

from pathlib import Path

import numpy as np

from app.core.document import Source
from app.files.tables import Selection, Table
from solver import Dataset
from solver.data.columns import State
from solver.numerics.arrays import Rows

_MOST_RUNS = 10_000  # Past these, lines are not known, so that a project stays small.


def measurements(table: Table, chosen: Selection, path: Path | None) -> tuple[Dataset, Source]:
    source = Source(
        name=table.name,
        x_name=chosen.x_name,
        y_name=chosen.y_name,
        sigma_name=chosen.sigma_name,
        origin=chosen.origin,
        n_skipped=chosen.n_skipped,
        notes=chosen.notes + chosen.unused,
        path=str(path.absolute()) if path else None,
        line_runs=() if table.options.transpose else _runs(chosen.lines),
        sha256=table.sha256,
    )
    state = (
        None if chosen.hidden is None else np.where(chosen.hidden, State.EXCLUDED, State.INCLUDED)
    )
    return Dataset(chosen.x, chosen.t, chosen.sigma, state=state), source


def _runs(lines: Rows | range) -> tuple[tuple[int, int, int], ...]:
    """The row, line and step at the start of each evenly spaced run, as `Source` holds them."""
    end = len(lines), 0, 0  # A point that is added later has no line.
    if isinstance(lines, range) or len(lines) == 1:
        return (0, int(lines[0]), 1), end
    steps = np.diff(lines)
    starts = np.flatnonzero(np.diff(steps, prepend=0))[: _MOST_RUNS + 1]
    runs = np.c_[starts, lines[starts], steps[starts]]
    runs[_MOST_RUNS:, 2] = 0
    return *map(tuple, runs.tolist()), end
