"""A Python function that needs only the standard library."""

import keyword

from app.files.exports.checked_fit import CheckedFit, Format
from app.files.exports.code.targets import INTERPRETED
from app.files.exports.formats.source import comment_lines, folded, local_names, table_lines
from solver.expression import FORMULA_FUNCTIONS
from solver.messages import Message
from solver.program import Table, names_in
from solver.syntax import ATOM, Syntax, Written

_WITHOUT_MATH = frozenset({"abs", "min", "max", "sign"})
_RESERVED = frozenset({*keyword.kwlist, *_WITHOUT_MATH, "math"})
_SIGN = ["def sign(value):", "    return float(value > 0) - float(value < 0)", ""]


class _Python(Syntax):
    caret = "**"

    def number(self, value: float) -> Written:
        return repr(value), ATOM

    def function(self, name: str) -> str:
        return name if name in _WITHOUT_MATH else f"math.{name}"


def _write(checked: CheckedFit) -> str:
    table = checked.check.form.table
    names = local_names(checked, _RESERVED | ({"bisect"} if table else set()))
    used = names_in(checked.check.program)
    syntax, body = _Python(names), _SIGN.copy() if "sign" in used else []
    if table:
        body += _lookup(syntax, table)
    for number, (name, expression) in enumerate(checked.check.program, 1):
        start = "return" if number == len(checked.check.program) else f"{names[name]} ="
        parts = folded(syntax, expression)
        if len(parts) == 1:
            body.append(f"{start} {parts[0]}")
        else:
            body += [f"{start} (", *(f"    {part}" for part in parts), ")"]
    lines = [f"# {line}" for line in comment_lines(checked)]
    if table:
        lines += ["", "import bisect"]
    if used & FORMULA_FUNCTIONS.keys() - _WITHOUT_MATH:
        lines += ["", "import math"]
    lines += ["", "", f"def {checked.options.function}({names['x']}):"]
    lines += [f"    {line}" for line in body]
    return "".join(line.rstrip() + "\n" for line in lines)


def _lookup(syntax: _Python, table: Table) -> list[str]:
    x, rows, low = (syntax.names[name] for name in ("x", "table", "low"))
    return [
        f"{rows} = (",
        *(f"    {line}" for line in table_lines(syntax, table, "()")),
        ")",
        f"{low} = bisect.bisect({rows}, ({x},), 1) - 1",
        f"{', '.join(syntax.names[name] for name in table.columns)} = {rows}[{low}]",
    ]


PYTHON = Format("python", Message("Python"), ".py", INTERPRETED, _write, ("function", "variable"))
