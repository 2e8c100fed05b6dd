"""Plain text for people: the summary of a fit, and the equation and table that Copy gives."""

from collections.abc import Sequence
from dataclasses import astuple, replace

import numpy as np

from app.core.analysis import Analysis
from app.core.results.statistics import listed, statistics
from app.core.text.cleaning import one_line, spelt_out
from app.core.text.dates import as_date
from app.files.exports.checked_fit import CheckedFit, ExportOptions, Format
from app.files.exports.code.targets import LISTING, ONE_LINE
from app.files.exports.formats.source import table_rule
from app.files.exports.settings import has_named_parameters, settings_of, valid_range
from solver.formatting import UNDEFINED, exact, shown
from solver.forms import Parameter
from solver.messages import Message
from solver.program import inlined
from solver.syntax import Syntax, term_text


def formula_text(analysis: Analysis) -> str:
    """The equation on one line, in a form that passes the check; InputError where none does.

    The diagnosis, if there is one, follows as a comment.
    """
    program = CheckedFit.of(analysis, ONE_LINE, ExportOptions()).check.program
    strict, ends = replace(ONE_LINE, strict=True), np.array(valid_range(analysis))
    if np.isnan(strict.run(program, ends)).any():  # A steep sigmoid, where overflow is an error.
        program = CheckedFit.of(analysis, strict, ExportOptions()).check.program
    comment = spelt_out(" ".join(map(str, analysis.findings)))
    return "y = " + Syntax({}).text(inlined(program)) + (comment and f"  # {comment}")


def coefficient_table(analysis: Analysis) -> str:
    """Name, value and standard error between tabs; an undefined error is empty. Then any diagnosis."""
    rows = listed(analysis.require_fit())
    lines = [f"{row.name}\t{exact(row.value)}\t{exact(row.std_error)}\n" for row in rows]
    return "".join([*lines, *(f"# {finding}\n" for finding in analysis.findings)])


def _write(checked: CheckedFit) -> str:
    analysis = checked.analysis
    named = has_named_parameters(analysis)
    heads = (
        ("Parameter", "Value", "Std error", "")
        if named
        else ("Coefficient", "Value", "Std error", "Term")
    )
    blocks = [
        aligned(settings_of(analysis)),
        aligned([heads, *_cells(listed(checked.fit))]),
        aligned([(row.label, row.text(7)) for row in statistics(analysis)]),
    ]
    if rows := checked.check.form.coefficients:
        cells = [(name, value, term) for name, value, _, term in _cells(rows)]
        blocks.insert(2, f"{checked.check.form.title}\n{aligned(cells)}")
    if table := checked.check.form.table:
        numbers = aligned([table.columns, *([*map(exact, row)] for row in table.rows)])
        blocks.insert(2, f"{checked.check.form.title}\n{table_rule(checked)}\n{numbers}")
    ends = f"{checked.percent} low", f"{checked.percent} high"
    origin = analysis.document.origin
    for titles, answers, of_x in (
        (("x", "Prediction", "sd", *ends), checked.predictions, (0,)),
        (("y", "Solution", *ends), [astuple(each) for each in checked.solutions], (1, 2, 3)),
    ):
        if answers:
            values = [
                [_dated(value, origin if k in of_x else None) for k, value in enumerate(row)]
                for row in answers
            ]
            blocks.append(aligned([titles, *values]))
    for each in checked.answers:
        if each.rows:
            lines = each.worded(str, lambda value: exact(value) or UNDEFINED)
            blocks.append(f"{each.title}\n{aligned(lines)}")
    remarks = [*analysis.findings, *checked.notes_on_form(), checked.verdict]
    blocks.append("\n".join(map(str, remarks)))
    return "\n\n".join(blocks) + "\n"


def _dated(value: float | None, origin: str | None) -> str:
    """The number and, where it counts days, the moment that it stands for."""
    if value is None or not (number := exact(value)):
        return UNDEFINED
    return f"{number} ({moment})" if origin and (moment := as_date(origin, value)) else number


def _cells(rows: Sequence[Parameter]) -> list[tuple[str, str, str, str]]:
    return [
        (r.name, exact(r.value) or UNDEFINED, shown(r.std_error, 7), term_text(r.term))
        for r in rows
    ]


def aligned(rows: Sequence[Sequence[object]]) -> str:
    # An ASCII minus, so that a number copied from the terminal reads as one anywhere.
    cells = [[one_line(cell).replace("−", "-") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


TEXT = Format("text", Message("Text"), ".txt", LISTING, _write)
