"""The fit as one table, and the points with their residuals. Text never becomes a formula."""

import io
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np

from app.core.analysis import Analysis
from app.core.results.statistics import listed, statistics
from app.files.exports.checked_fit import CheckedFit, Format
from app.files.exports.code.targets import LISTING
from app.files.exports.formats.source import table_rule
from app.files.exports.settings import all_settings
from app.files.spreadsheet import ENCODING, csv_cell
from solver.data.columns import State
from solver.formatting import exact
from solver.messages import Message
from solver.syntax import term_text

Row = tuple[str, float | None, float | None, object]


def _write(checked: CheckedFit) -> str:
    rows = rows_of(checked)
    lines = (f"{name},{exact(a)},{exact(b)},{csv_cell(words)}\n" for name, a, b, words in rows)
    return "name,value,std_error,text\n" + "".join(lines)


def rows_of(checked: CheckedFit) -> list[Row]:
    analysis, fit = checked.analysis, checked.fit
    parameters = [*listed(fit), *checked.check.form.coefficients]
    return [
        *((p.name, p.value, p.std_error, term_text(p.term)) for p in parameters),
        *_table(checked),
        *_answers(checked),
        *_tables(checked),
        *((row.key, row.value, None, "") for row in statistics(analysis)),
        *((each.key, each.number, None, each.value) for each in all_settings(analysis)),
        ("form", None, None, checked.check.form.name),
        ("worst_error", checked.check.worst_error, None, checked.verdict),
        *(("note", None, None, note) for note in checked.all_notes),
    ]


def _table(checked: CheckedFit) -> Iterator[Row]:
    if table := checked.check.form.table:
        yield "table", len(table.rows), None, table_rule(checked)
        for number, row in enumerate(table.rows):
            for name, value in zip(table.columns, row, strict=True):
                yield f"{name}[{number}]", value, None, ""


def _answers(checked: CheckedFit) -> Iterator[Row]:
    for x, mean, sd, low, high in checked.predictions:
        yield "prediction", mean, sd, f"x = {exact(x)}"
        yield "prediction_low", low, None, f"x = {exact(x)}"
        yield "prediction_high", high, None, f"x = {exact(x)}"
    for each in checked.solutions:
        yield "solution", each.x, None, f"y = {exact(each.y)}"
        yield "solution_low", each.low, None, f"y = {exact(each.y)}"
        yield "solution_high", each.high, None, f"y = {exact(each.y)}"
    if checked.predictions or checked.solutions:
        yield "level", checked.options.level, None, ""


def _tables(checked: CheckedFit) -> Iterator[Row]:
    """A line for each number of Predict's tables, labelled with its row's name or x."""
    for table in checked.answers:
        for row in table.rows:
            numbers = {k: v for k, v in row.items() if k not in ("name", "place", "remark")}
            place = (k for k in ("from", "to", "y" if "place" in row else "x") if k in row)
            label = row.get("name") or ", ".join(f"{k} = {row[k]}" for k in place)
            words = f"{label} ({row['remark']})" if row["remark"] else label
            for key, value in numbers.items():
                assert not isinstance(value, str | Message)
                yield f"{table.key}_{key}", value, None, words
    if checked.answers:
        yield "tables_level", checked.analysis.document.queries.level, None, ""


def write_points(analysis: Analysis, stream: BinaryIO) -> None:
    """Residual is t − y. It and the fitted value are empty where the curve has no value."""
    import polars  # Slow to import, but it formats floats quickly and without the interpreter lock.

    stream.write(_header(analysis).encode(ENCODING))
    for start, chunk in analysis.document.data.chunks():
        present = ~chunk.having(State.REMOVED)
        rows = chunk.at(present)
        x, t, sigma = rows.points
        if not len(x):
            continue
        fitted = analysis.fit.predict(x).mean if analysis.fit else np.full(len(x), np.nan)
        with np.errstate(over="ignore"):
            results = [np.where(np.isfinite(v), v, np.nan) for v in (fitted, t - fitted)]
        included = rows.having(State.INCLUDED).astype(np.uint8)
        columns = [x, t, *([] if sigma is None else [sigma]), *results, included]
        if analysis.fit and len(aside := analysis.fit.set_aside):
            columns.append(np.isin(start + np.flatnonzero(present), aside).astype(np.uint8))
        table = polars.DataFrame({str(k): v for k, v in enumerate(columns)}, nan_to_null=True)
        # Through a buffer, so that a full disk raises the stream's own error.
        block = io.BytesIO()
        table.write_csv(block, include_header=False)
        stream.write(block.getbuffer())


def _header(analysis: Analysis) -> str:
    document = analysis.document
    names = [document.x_name, document.y_name]
    if document.origin:
        names[0] += f" (days since {document.origin})"
    if document.data.has_sigma:
        names.append((document.source and document.source.sigma_name) or "sigma")
    names += ["fitted", "residual", "included"]
    if analysis.fit and len(analysis.fit.set_aside):
        names.append("set_aside")
    return ",".join(map(csv_cell, names)) + "\n"


CSV = Format("csv", Message("CSV"), ".csv", LISTING, _write, encoding=ENCODING)
