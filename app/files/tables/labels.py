"""Columns that could give further series: one of labels, or more measurements like y."""

from collections import Counter
from itertools import compress

import numpy as np

from app.core.editing.series import MOST_SERIES
from app.core.text.summaries import titles_a_mean, titles_no_reading
from app.files.tables.cells import ROWS_BETWEEN_REPORTS, Field, abridged, shown
from app.files.tables.columns import restates_x
from app.files.tables.table import Table
from solver.messages import InputError, Message
from solver.numerics.arrays import Rows
from solver.progress import report

NO_LABEL = "(no label)"


def rows_by_label(table: Table, index: int) -> tuple[dict[str, Rows], list[Message]]:
    """The lines that hold each label of a column, in the order of first appearance; and notes."""
    name = table.columns[index].name
    lines: dict[str, list[int]] = {}
    for row in table.body.rows():
        if row.line % ROWS_BETWEEN_REPORTS == 0:
            report(0.0)
        label = shown(row.cell(index)).strip()
        if row.has_content and label != name:  # The names may be repeated atop each page.
            lines.setdefault(label, []).append(row.line)
            if len(lines) > MOST_SERIES:
                raise InputError(
                    Message(
                        "“{name}” holds more than {most} different labels. Choose another column.",
                        name=abridged(name),
                        most=MOST_SERIES,
                    )
                )
    starts = {label: own[0] for label, own in lines.items() if label}
    if "" in lines and next(iter(lines)) and all(len(lines[label]) == 1 for label in starts):
        # As merged cells leave it: each label stands only in the first row of its group.
        every = np.sort([*lines[""], *starts.values()])
        groups = np.split(every, np.searchsorted(every, [*starts.values()])[1:])
        note = Message("Rows with an empty “{name}” take the label above.", name=abridged(name))
        return dict(zip(starts, groups, strict=True)), [note]
    return {label or NO_LABEL: np.array(own) for label, own in lines.items()}, []


def like_columns(table: Table, x: int | str | None, y: int) -> list[int]:
    """The columns of measurements that could stand where `y` does, but for their statistics."""
    like = [
        index
        for index in table.usable
        if index == y
        or (
            index not in (x, table.suggested_sigma, *table.unfit)
            and table.kinds[index] == table.kinds[y]
            and not (isinstance(x, int) and restates_x(table, x, index))
        )
    ]
    # Pooled with its own replicates, a mean would make the fit seem surer than it is.
    names = {index: table.columns[index].name for index in like}
    like = [
        i
        for i in like
        if not titles_no_reading(names[i]) or titles_no_reading(table.columns[y].name)
    ]
    means = [i for i in like if titles_a_mean(names[i])]
    derived = _lying_among(table, means, [i for i in like if i not in means])
    return [i for i in like if i not in derived]


def _lying_among(table: Table, columns: list[int], others: list[int]) -> list[int]:
    """Those that do in most rows, as the others' mean does and a logger's “Wind_Avg” does not."""

    def values(index: int) -> list[float]:
        return [*map(Field(index, "number", table.options.decimal or ".").read, table.sample[:50])]

    if not columns or len(others) < 2:
        return []
    own, rest = (np.array([*map(values, each)]) for each in (columns, others))
    among = (np.fmin.reduce(rest) <= own) & (own <= np.fmax.reduce(rest))
    return [*compress(columns, 2 * among.sum(axis=1) > np.isfinite(own).sum(axis=1))]


def label_column(table: Table, used: set[object]) -> int | None:
    """The first column whose first rows name a few groups, each of several rows."""
    for index, column in enumerate(table.columns):
        if index not in used and (column.kind == "text" or index in table.unfit):
            counts = Counter(shown(row.cell(index)) for row in table.sample)
            if (
                len(counts) > 1
                and "" not in counts
                and sorted(counts.values())[len(counts) // 2] > 2
            ):
                return index
    return None
