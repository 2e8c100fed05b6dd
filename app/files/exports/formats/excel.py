"""One spreadsheet formula, for Excel and LibreOffice Calc. A long table goes in cells beside it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from app.core.text.cleaning import one_line, spelt_out
from app.files.exports.checked_fit import CheckedFit, Format
from app.files.exports.code.targets import SPREADSHEET
from app.files.exports.settings import model_settings, switches
from solver.expression import Expression, Operation, X, apply
from solver.formatting import UNDEFINED, exact, shown
from solver.messages import InputError, Message
from solver.program import Table, inlined
from solver.syntax import ATOM, Syntax, Written

_LONGEST_FORMULA = 8192
_LONGEST_STRING = 255
_CELL = re.compile(r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})")
# Excel takes no name that is a truth value, or that starts like an R1C1 reference.
_NAME = re.compile(r"(?!(?:R|C|RC)(?:[0-9]|$)|(?:TRUE|FALSE)$)[A-Z_][A-Z0-9_]{0,62}")


@dataclass(frozen=True)
class _Spreadsheet(Syntax):
    decimal_comma: bool

    gap = ""

    def number(self, value: float) -> Written:
        digits = f"{value:.{SPREADSHEET.digits}G}"
        return digits.replace(".", ",") if self.decimal_comma else digits, ATOM

    def call(self, name: str, operands: tuple[Expression, ...]) -> Written:
        arguments = (";" if self.decimal_comma else ",").join(map(self.text, operands))
        return f"{'LN' if name == 'log' else name.upper()}({arguments})", ATOM


def _write(checked: CheckedFit) -> str:
    cell = checked.options.variable or "A2"
    if not cell.isascii() or not (_is_cell(cell.upper()) or _NAME.fullmatch(cell.upper())):
        raise InputError(Message("“{name}” is neither a cell, such as A2, nor a name.", name=cell))
    syntax = _Spreadsheet({X.name: cell}, checked.options.decimal_comma)
    if table := checked.check.form.table:
        arrays = [
            "{" + ";".join(map(syntax.text, each)) + "}" for each in zip(*table.rows, strict=True)
        ]
        formula = _formula(checked, _looking_up(syntax, table, arrays))
        return (
            formula + "\n" if len(formula) <= _LONGEST_FORMULA else _block(checked, syntax, table)
        )
    formula = _formula(checked, syntax)
    if len(formula) > _LONGEST_FORMULA:
        raise InputError(
            Message(
                "This formula has {length} characters, and Excel takes at most {most}. Lower M.",
                length=len(formula),
                most=_LONGEST_FORMULA,
            )
        )
    return formula + "\n"


def _formula(checked: CheckedFit, syntax: _Spreadsheet) -> str:
    return "=" + syntax.text(inlined(checked.check.program)) + _remarks(checked)


def _looking_up(syntax: _Spreadsheet, table: Table, columns: list[str]) -> _Spreadsheet:
    """With each column's name written as a search. `columns` are arrays or ranges."""
    key, keys = apply("max", X, table.rows[0][0]), Operation(columns[0])
    searches = [apply("lookup", key, keys)]
    searches += [apply("lookup", key, keys, Operation(each)) for each in columns[1:]]
    found = dict(zip(table.columns, map(syntax.text, searches), strict=True))
    return replace(syntax, names={**syntax.names, **found})


def _block(checked: CheckedFit, syntax: _Spreadsheet, table: Table) -> str:
    """Cells between tabs: the formula under its heading, a gap, and the table."""
    letters, last = _block_columns(checked), len(table.rows) + 1
    ranges = [f"${letter}$2:${letter}${last}" for letter in letters[2:][: len(table.columns)]]
    rows = [table.columns, *(map(syntax.text, row) for row in table.rows)]
    lefts = [f"y (paste at {letters[0]}1)", _formula(checked, _looking_up(syntax, table, ranges))]
    return "".join(
        "\t".join([left, "", *row]) + "\n" for left, row in zip_longest(lefts, rows, fillvalue="")
    )


def _block_columns(checked: CheckedFit) -> str:
    """They keep clear of the cell that holds x."""
    found, usual = _CELL.fullmatch((checked.options.variable or "").upper()), "DEFGHIJ"
    return "MNOPQRS" if found and found[1] in {*usual} else usual


def _is_cell(text: str) -> bool:
    """Within the grid, whose last cell is XFD1048576."""
    found = _CELL.fullmatch(text)
    return found is not None and found[1].rjust(3) <= "XFD" and int(found[2]) <= 2**20


def _remarks(checked: CheckedFit) -> str:
    """N("text") is zero, and the only comment a formula can carry; so only for what must be said."""
    remarks = []
    if origin := checked.analysis.document.origin:
        remarks.append(str(_days_since(origin)))
    if not checked.trusted:
        remarks.append(str(checked.verdict))
    remarks += map(str, checked.analysis.findings)
    if checked.check.within_bar and not checked.check.holds_points:
        remarks += map(str, checked.notes_on_form())
    if any(switches(checked.analysis).values()):
        settings = model_settings(checked.analysis)
        remarks.append("; ".join(f"{s.label}: {s.value}" for s in settings if s.key != "terms"))
    text = spelt_out(one_line(" ".join(remarks))).replace('"', "'")
    return "".join(f'+N("{part}")' for part in textwrap.wrap(text, _LONGEST_STRING))


def _days_since(origin: str) -> Message:
    return Message("The cell must hold days since {origin}, and not a date.", origin=origin)


def _advise(checked: CheckedFit) -> Iterator[Message]:
    if origin := checked.analysis.document.origin:
        yield _days_since(origin)
    if checked.check.form.table and not _write(checked).startswith("="):
        yield Message(
            "The table is too long for one formula, so this is a block of cells. Paste it at {cell}.",
            cell=_block_columns(checked)[0] + "1",
        )
    if checked.options.decimal_comma and re.search(r"[A-Z0]\(", _write(checked)):
        yield Message("The function names are English; a translated spreadsheet may need its own.")
    for x, mean, sd, low, high in checked.predictions:
        if mean is not None:
            yield Message(
                "At x = {x} the curve is {mean}, with sd {sd}; {percent} interval {low} to {high}.",
                x=exact(x),
                mean=exact(mean),
                sd=shown(sd),
                percent=checked.percent,
                low=exact(low) or UNDEFINED,
                high=exact(high) or UNDEFINED,
            )


_USES = ("variable", "decimal_comma")
EXCEL = Format("excel", Message("Excel formula"), ".txt", SPREADSHEET, _write, _USES, _advise)
