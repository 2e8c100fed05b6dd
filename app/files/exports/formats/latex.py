"""The equation for a document that loads amsmath. The user's text goes only into comments."""

import re
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase

from app.files.exports.checked_fit import CheckedFit, ExportOptions, Format
from app.files.exports.code.targets import EQUATION
from app.files.exports.formats.source import comment_lines, local_names
from solver.expression import Expression, Operation, X, apply
from solver.formatting import exact
from solver.messages import Message
from solver.program import Step, Table, Y
from solver.syntax import ATOM, POWER, PRODUCT, Syntax, Written

_PAGE = 325.0  # In points of 10-point type: the text of an A4 article, at any of its three sizes.
_WIDEST_LEFT = 80.0  # A longer left side gets a line to itself.
_SPARE_NAME = 15.0  # The width of z with its subscript.
_ROWS_ON_ONE_PAGE = 12
_TABLE_ROWS = 24
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\S")
# Of Computer Modern, with the space around operators. Any other character is at most 6.
_WIDTHS = dict.fromkeys("0123456789", 5.0) | dict.fromkeys(ascii_uppercase + "mw", 9.5)
_WIDTHS |= dict.fromkeys(("+", "-", r"\times"), 12.3) | dict.fromkeys("()", 3.9)
_WIDTHS |= {".": 2.8, r"\,": 1.7, r"\cdot": 7.3, r"\sqrt": 10.0, r"\mathit": 0.0}
_WIDTHS |= {r"\left": 5.8, r"\right": 4.1, r"\operatorname": 1.7}
_COMMANDS = {
    "log": r"\ln",
    "log10": r"\log_{10}",
    "sign": r"\operatorname{sgn}",
    "erf": r"\operatorname{erf}",
    "asin": r"\arcsin",
    "acos": r"\arccos",
    "atan": r"\arctan",
}


class _Latex(Syntax):
    def number(self, value: float) -> Written:
        digits, _, exponent = exact(value).partition("e")
        return (rf"{digits} \times 10^{{{int(exponent)}}}", PRODUCT) if exponent else (digits, ATOM)

    def bracketed(self, text: str) -> str:
        return rf"\left({text}\right)"

    def product(self, sign: str, left: Expression, right: Expression) -> Written:
        if sign == "/":
            return rf"\frac{{{self.text(left)}}}{{{self.text(right)}}}", POWER
        # Side by side, a number and a number or a fraction would read as one number.
        numeric = self.text(right, POWER).startswith((*"0123456789", r"\frac"))
        return super().product(r" \cdot " if numeric else r"\,", left, right)

    def power(self, base: Expression, exponent: Expression) -> Written:
        written = self.text(base, ATOM)
        if isinstance(base, Operation) and base.operands and not written.startswith(r"\left("):
            written = self.bracketed(written)
        return f"{written}^{{{self.text(exponent)}}}", POWER

    def call(self, name: str, operands: tuple[Expression, ...]) -> Written:
        inner = ", ".join(map(self.text, operands))
        if name == "sqrt":
            return rf"\sqrt{{{inner}}}", ATOM
        if name == "abs":
            return rf"\left|{inner}\right|", ATOM
        return _COMMANDS.get(name, "\\" + name) + self.bracketed(inner), ATOM


def _symbol(name: str) -> str:
    return name if len(name) == 1 else r"\mathit{" + name.replace("_", r"\_") + "}"


def _width(latex: str) -> float:
    """About how wide it is typeset, in points, and rather too much than too little."""
    tokens = iter(_TOKEN.findall(latex))

    def measure(token: str) -> float:
        if token == "{":
            return sum(map(measure, iter(tokens.__next__, "}")))
        if token == r"\frac":
            return max(measure(next(tokens)), measure(next(tokens))) + 2.4
        if token in ("^", "_"):
            return 0.85 * measure(next(tokens)) + 0.5
        return _WIDTHS.get(token, 6.0 if len(token) == 1 else 4.6 * len(token))

    return sum(map(measure, tokens))


def _narrowed(syntax: _Latex, step: Step, room: float, spare: Iterator[str]) -> list[Step]:
    """The step, then steps for those parts of it that had to be named for each term to fit a line."""
    parts: list[Step] = []

    def narrow(node: Expression, at_top: bool) -> Expression:
        if not isinstance(node, Operation):
            return node
        if at_top and node.name in ("+", "-"):  # Lines may break here.
            return apply(node.name, narrow(node.operands[0], True), narrow(node.operands[1], False))
        operands = list(node.operands)
        widths = [_width(syntax.text(operand)) for operand in operands]
        for k in sorted(range(len(operands)), key=lambda k: -widths[k]):
            too_wide = _width("+" + syntax.text(apply(node.name, *operands), PRODUCT)) > room
            if too_wide and widths[k] > _SPARE_NAME:
                name = next(spare)
                parts.extend(_narrowed(syntax, (name, operands[k]), room, spare))
                operands[k] = Operation(name)
        return apply(node.name, *operands)

    narrowed = step[0], narrow(step[1], True)
    return [narrowed, *parts]


def _filled(terms: list[str], room: float) -> list[str]:
    lines = terms[:1]
    for term in terms[1:]:
        if _width(f"{lines[-1]} {term}") <= room:
            lines[-1] += " " + term
        else:
            lines.append(term)
    return lines


def _write(checked: CheckedFit) -> str:
    names = {key: _symbol(name) for key, name in local_names(checked).items()}
    if table := checked.check.form.table:
        names |= {name: f"c_{name[1:]}" for name in table.columns[1:]}
    if checked.options.function != ExportOptions.function:
        names[Y.name] = f"{_symbol(checked.options.function)}({names[X.name]})"
    left = max(_width(names[name]) for name, _ in checked.check.program)
    beside = left <= _WIDEST_LEFT
    room = _PAGE - _width("+") - (max(left, _SPARE_NAME) if beside else 0)
    syntax, spare, rows = _Latex(names), (f"z_{{{k}}}" for k in count(1)), []
    for step in reversed(checked.check.program):
        for name, expression in _narrowed(syntax, step, room, spare):
            first, *rest = _filled(syntax.summands(expression), room)
            symbol = names.get(name, name)
            rows += [f"{symbol} &= {first}"] if beside else [f"&{symbol}", f"&= {first}"]
            rows += [rf"&\quad {line}" for line in rest]
    end = r" \displaybreak[0]\\" if len(rows) > _ROWS_ON_ONE_PAGE else r" \\"
    lines = [f"% {line}".rstrip() for line in comment_lines(checked)]
    lines += [r"\begin{align*}", f"{end}\n".join("  " + row for row in rows), r"\end{align*}"]
    return "\n".join([*lines, *(_tabulated(syntax, table) if table else ())]) + "\n"


def _tabulated(syntax: _Latex, table: Table) -> list[str]:
    """Small, and in several arrays, so that it fits the line and a page can break between them."""
    x, start = syntax.names[X.name], syntax.names[table.columns[0]]
    lines = [
        rf"Take the last row with ${start} \le {x}$, or else the first row.",
        r"\begingroup\tiny\setlength{\arraycolsep}{3pt}",
    ]
    for first in range(0, len(table.rows), _TABLE_ROWS):
        lines += [
            rf"\[\begin{{array}}{{{'r' * len(table.columns)}}}",
            "  " + " & ".join(syntax.names[name] for name in table.columns) + r" \\ \hline",
            *(
                "  " + " & ".join(rf"\mbox{{{exact(v)}}}" for v in row) + r" \\"
                for row in table.rows[first : first + _TABLE_ROWS]
            ),
            r"\end{array}\]",
        ]
    return [*lines, r"\endgroup"]


LATEX = Format("latex", Message("LaTeX"), ".tex", EQUATION, _write, ("function", "variable"))
