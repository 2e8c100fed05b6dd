"""Write a tree so that the reader's grammar gives back the same tree, and so the same rounding."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from solver.expression import Expression, Operation
from solver.formatting import exact

SUM, SIGNED, PRODUCT, POWER, ATOM = range(5)
Written = tuple[str, int]
"""Text, and how tightly it binds."""


@dataclass(frozen=True)
class Syntax:
    """The notation of Curvewise's own formulas. Each language changes what it spells otherwise."""

    names: Mapping[str, str]  # Variables that are written under another name.

    gap: ClassVar[str] = " "
    caret: ClassVar[str] = "^"

    def text(self, expression: Expression, binding: int = SUM) -> str:
        """In brackets if it binds less tightly than `binding`."""
        text, own = self._written(expression)
        return text if own >= binding else self.bracketed(text)

    def summands(self, expression: Expression) -> list[str]:
        """The parts of a sum with their signs, for breaking it over lines."""
        match expression:
            case Operation("+" | "-" as sign, (left, right)):
                return [*self.summands(left), sign + self.gap + self.text(right, PRODUCT)]
        return [self.text(expression)]

    def number(self, value: float) -> Written:
        """Of a value that is not negative."""
        return exact(value), ATOM

    def bracketed(self, text: str) -> str:
        return f"({text})"

    def product(self, sign: str, left: Expression, right: Expression) -> Written:
        first, binding = self._written(left)
        if binding == SUM:
            first = self.bracketed(first)
        return first + sign + self.text(right, POWER), SIGNED if binding == SIGNED else PRODUCT

    def power(self, base: Expression, exponent: Expression) -> Written:
        return self.text(base, ATOM) + self.caret + self.text(exponent, ATOM), POWER

    def call(self, name: str, operands: tuple[Expression, ...]) -> Written:
        return f"{self.function(name)}({', '.join(map(self.text, operands))})", ATOM

    def function(self, name: str) -> str:
        return name

    def _written(self, expression: Expression) -> Written:
        if not isinstance(expression, Operation):
            digits, binding = self.number(abs(expression))
            return ("-" + digits, SIGNED) if expression < 0 else (digits, binding)
        match expression.name, expression.operands:
            case name, ():
                return self.names.get(name, name), ATOM
            case "+" | "-", _:
                return self.gap.join(self.summands(expression)), SUM
            case (("*" | "/") as sign, (left, right)):
                return self.product(sign, left, right)
            case "^", (base, exponent):
                return self.power(base, exponent)
            case "neg", (operand,):
                # Always bracketed: -x^2 is (−x)² in a spreadsheet, and −(x²) elsewhere.
                return "-" + self.text(operand, ATOM), SIGNED
        return self.call(expression.name, expression.operands)


def term_text(term: str | Expression) -> str:
    return term if isinstance(term, str) else Syntax({}).text(term)
