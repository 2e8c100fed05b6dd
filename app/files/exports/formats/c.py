"""A C function in double or in float, which compiles without warnings as C99 and as C++."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from app.files.exports.checked_fit import CheckedFit, Format
from app.files.exports.code.targets import DOUBLE, FLOAT
from app.files.exports.formats.source import (
    LOOKUP_NAMES,
    comment_lines,
    folded,
    local_names,
    table_lines,
)
from solver.expression import FORMULA_FUNCTIONS, Expression, X
from solver.messages import Message
from solver.program import Table, names_in
from solver.syntax import ATOM, Syntax, Written

# Between two characters that would end or nest a comment, or begin a trigraph.
_MEANINGFUL_PAIR = re.compile(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)")
_DOUBLE_GUARD = [
    "#include <float.h>",
    "#if DBL_MANT_DIG < 53",
    '#error "This code needs a 64-bit double. Export it as C (float) instead: --format c-float"',
    "#endif",
    "",
]


@dataclass(frozen=True)
class _C(Syntax):
    single: bool
    sign: str  # C has no sign function, so the export brings its own under this name.

    def number(self, value: float) -> Written:
        return str(np.float32(value)) + "f" if self.single else repr(value), ATOM

    def power(self, base: Expression, exponent: Expression) -> Written:
        return self.call("pow", (base, exponent))

    def function(self, name: str) -> str:
        if name == "sign":
            return self.sign
        return ("f" + name if name in ("abs", "min", "max") else name) + "f" * self.single


@cache
def reserved_names() -> tuple[frozenset[str], frozenset[str]]:
    """Keywords and macros, which nothing may be called; and the library's and compiler's names."""
    from importlib.resources import files

    _, reserved, taken = (files("resources") / "c_names.txt").read_text("ascii").split("\n\n")
    return frozenset(reserved.split()), frozenset(taken.split())


def comment(lines: Iterable[str]) -> list[str]:
    return ["/*", *(f" * {_MEANINGFUL_PAIR.sub(' ', line)}" for line in lines), " */"]


def _write(checked: CheckedFit) -> str:
    function, program = checked.options.function, checked.check.program
    single, sign = checked.target is FLOAT, f"{function}_sign"
    used, (reserved, taken) = names_in(program), reserved_names()
    spelling = _C({}, single, sign)
    called = {spelling.function(name) for name in ("pow", *FORMULA_FUNCTIONS)}
    names = local_names(checked, reserved | called, taken)
    syntax, kind = replace(spelling, names=names), "float" if single else "double"

    lines = [*comment(comment_lines(checked)), "", *([] if single else _DOUBLE_GUARD)]
    if used & {"^", *FORMULA_FUNCTIONS}:
        lines += ["#include <math.h>", ""]
    if "sign" in used:
        lines += [f"static {kind} {sign}({kind} v)", "{"]
        lines += [f"    return ({kind})((v > 0) - (v < 0));", "}", ""]
    lines += [f"{kind} {function}({kind} {names[X.name]})", "{"]
    if table := checked.check.form.table:
        lines += [f"    {line}" for line in _lookup(syntax, table, kind)]
    if X.name not in used:
        lines.append(f"    (void){names[X.name]};")
    declared: set[str] = set()
    for number, (name, expression) in enumerate(program, 1):
        start = f"{names[name]} =" if name in declared else f"{kind} {names[name]} ="
        declared.add(name)
        value = "\n        ".join(folded(syntax, expression))
        lines.append(f"    {'return' if number == len(program) else start} {value};")
    return "".join(line.rstrip() + "\n" for line in [*lines, "}"])


def _lookup(syntax: _C, table: Table, kind: str) -> list[str]:
    """The table, and a binary search that gives each column's number under its name."""
    x, rows, low, high, middle = (syntax.names[name] for name in (X.name, *LOOKUP_NAMES))
    columns, count = [syntax.names[name] for name in table.columns], len(table.rows)
    return [
        f"static const {kind} {rows}[{count}][{len(columns)}] = {{",
        f"    /* {', '.join(columns)} */",
        *(f"    {line}" for line in table_lines(syntax, table, "{}")),
        "};",
        f"int {low} = 0, {high} = {count};",
        f"while ({high} - {low} > 1) {{",
        f"    int {middle} = ({low} + {high}) / 2;",
        f"    if ({x} < {rows}[{middle}][0])",
        f"        {high} = {middle};",
        "    else",
        f"        {low} = {middle};",
        "}",
        *(f"{kind} {name} = {rows}[{low}][{k}];" for k, name in enumerate(columns)),
    ]


_USES = ("function", "variable")
DOUBLE_C = Format("c", Message("C (double)"), ".c", DOUBLE, _write, _USES)
FLOAT_C = Format("c-float", Message("C (float)"), ".c", FLOAT, _write, _USES)
