"""The equation for a document that loads amsmath. The user's text goes only into comments."""

from app.core.display import exact
from app.files.exports.checked_fit import CheckedFit, ExportOptions, Format
from app.files.exports.code.syntax import ATOM, POWER, PRODUCT, Syntax, Written
from app.files.exports.code.targets import EQUATION
from app.files.exports.formats.source import comment_lines, local_names
from solver.expression import Expression, Operation, X
from solver.messages import Message
from solver.program import Y

_TERMS_PER_LINE = 2
_COMMANDS = {
    "log": r"\ln",
    "log10": r"\log_{10}",
    "sign": r"\operatorname{sgn}",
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
        inner = self.text(operands[0])
        if name == "sqrt":
            return rf"\sqrt{{{inner}}}", ATOM
        if name == "abs":
            return rf"\left|{inner}\right|", ATOM
        return _COMMANDS.get(name, "\\" + name) + self.bracketed(inner), ATOM


def _symbol(name: str) -> str:
    return name if len(name) == 1 else r"\mathit{" + name.replace("_", r"\_") + "}"


def _write(checked: CheckedFit) -> str:
    names = {key: _symbol(name) for key, name in local_names(checked).items()}
    if checked.options.function != ExportOptions.function:
        names[Y.name] = f"{_symbol(checked.options.function)}({names[X.name]})"
    syntax, rows = _Latex(names), []
    for name, expression in reversed(checked.check.program):
        parts = syntax.summands(expression)
        for k in range(0, len(parts), _TERMS_PER_LINE):
            start = r"&\quad " if k else f"{names[name]} &= "
            rows.append("  " + start + " ".join(parts[k : k + _TERMS_PER_LINE]))
    lines = [f"% {line}".rstrip() for line in comment_lines(checked)]
    lines += [r"\begin{align*}", " \\\\\n".join(rows), r"\end{align*}"]
    return "\n".join(lines) + "\n"


LATEX = Format("latex", Message("LaTeX"), ".tex", EQUATION, _write, ("function", "variable"))
