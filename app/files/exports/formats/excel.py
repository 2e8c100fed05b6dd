"""One spreadsheet formula, for Excel and LibreOffice Calc."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from app.core.text import one_line, spelt_out
from app.files.exports.checked_fit import CheckedFit, Format
from app.files.exports.code.targets import SPREADSHEET
from app.files.exports.settings import model_settings, switches
from solver.expression import Expression, X
from solver.formatting import UNDEFINED, exact, shown
from solver.messages import InputError, Message
from solver.program import inlined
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
    formula = "=" + syntax.text(inlined(checked.check.program)) + _remarks(checked)
    if len(formula) > _LONGEST_FORMULA:
        raise InputError(
            Message(
                "This formula has {length} characters, and Excel takes at most {most}. Lower M.",
                length=len(formula),
                most=_LONGEST_FORMULA,
            )
        )
    return formula + "\n"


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
