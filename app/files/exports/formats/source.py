"""What the programming languages and LaTeX share: the opening comment and the local names."""

import math
import re
import textwrap
from collections.abc import Set

from app.core.analysis import Analysis
from app.core.results.statistics import listed
from app.core.text.cleaning import one_line, spelt_out
from app.files.exports.checked_fit import CheckedFit
from app.files.exports.settings import has_named_parameters, settings_of, valid_range
from solver.expression import Expression, X
from solver.formatting import UNDEFINED, exact, shown
from solver.messages import InputError, Message
from solver.program import Table
from solver.syntax import Syntax

LOOKUP_NAMES = ("table", "low", "high", "middle")
_WIDTH = 88
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,62}")


def comment_lines(checked: CheckedFit) -> list[str]:
    """The first two lines hold none of the user's text: Python looks there for an encoding."""
    low, high = valid_range(checked.analysis)
    middle = float(f"{low / 2 + high / 2:.15g}")
    tests = checked.fit.predict(list(dict.fromkeys([low, middle, high, *checked.options.at])))
    remarks = [*checked.analysis.remarks, checked.verdict, *checked.notes_on_form()]
    lines = [
        f"Fitted by Curvewise, and written with {checked.check.form.description}.",
        "",
        *(f"{label}: {value}" for label, value in settings_of(checked.analysis)),
        "",
        *parameter_lines(checked.analysis),
        *(line for remark in remarks for line in textwrap.wrap(str(remark), _WIDTH)),
        "",
        "Test values, from the exact fit:",
        *(
            f"  {checked.options.function}({exact(x)}) = {exact(mean)}"
            for x, mean in zip(tests.x, tests.mean, strict=True)
            if math.isfinite(mean)
        ),
    ]
    return [spelt_out(one_line(line)) for line in lines]


def parameter_lines(analysis: Analysis) -> list[str]:
    """Parameters with names of their own, which the code holds only as bare numbers."""
    if not has_named_parameters(analysis):
        return []
    lines = [
        f"  {row.name} = {exact(row.value) or UNDEFINED}"
        + ("" if row.std_error is None else f" ± {shown(row.std_error, 3)}")
        for row in listed(analysis.require_fit())
    ]
    return ["Parameters, with their standard errors:", *lines, ""]


def local_names(
    checked: CheckedFit, reserved: Set[str] = frozenset(), taken: Set[str] = frozenset()
) -> dict[str, str]:
    """The user's name for x, and names for the steps that keep clear of the user's.

    Nothing may have a `reserved` name. The variable may hide a `taken` one; the function may not.
    """
    function = checked_name(checked.options.function, reserved | taken)
    variable = checked_name(checked.options.variable or X.name, reserved)
    names = {X.name: variable}
    table = checked.check.form.table
    lookup = (*LOOKUP_NAMES, *table.columns) if table else ()
    for name in (*lookup, *(name for name, _ in checked.check.program)):
        names[name] = name
        while names[name] in (function, variable):
            names[name] += "_"
    return names


def checked_name(name: str, reserved: Set[str]) -> str:
    if not _NAME.fullmatch(name):
        raise InputError(
            Message(
                "“{name}” cannot be a name. Start with a letter, "
                "and use up to 63 of A to Z, a to z, 0 to 9 and _.",
                name=name,
            )
        )
    if name in reserved:
        raise InputError(Message("“{name}” already has a meaning in this language.", name=name))
    return name


def table_rule(checked: CheckedFit) -> str:
    """How to read the form's table, for the formats that only list it."""
    steps = "; ".join(f"{name} = {Syntax({}).text(step)}" for name, step in checked.check.program)
    return f"In the last row with start <= x, or else the first: {steps}"


def table_lines(syntax: Syntax, table: Table, brackets: str) -> list[str]:
    """A line for each row, as a list of lists is written in code."""
    return [
        brackets[0] + ", ".join(map(syntax.text, row)) + brackets[1] + "," for row in table.rows
    ]


def folded(syntax: Syntax, expression: Expression) -> list[str]:
    """One line where that is short, or else a line for each part of the sum."""
    parts = syntax.summands(expression)
    line = " ".join(parts)
    return [line] if len(line) < _WIDTH - 16 else parts
