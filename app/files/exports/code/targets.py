"""The arithmetic of the places that an export goes to."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from solver.expression import OPERATIONS, Expression, Operation, X, apply, compute, rewritten
from solver.forms import Style
from solver.messages import Message
from solver.numerics.arrays import Floats
from solver.program import Program, Table, Y, plus

_SNAP = 2.0**-48  # LibreOffice Calc takes a smaller relative difference for zero.
_CIRCULAR = ("sin", "cos", "tan")


@dataclass(frozen=True)
class Target:
    title: Message
    dtype: type[np.float32] | type[np.float64] = np.float64
    share: float = 1e-11  # The bar, as a share of the curve's range.
    digits: int | None = None  # How many of a number's digits are read; None for all.
    nested: bool = True  # These three are those of Style.
    recurrences: bool = True
    tables: bool = True
    strict: bool = False  # Whether an overflow on the way is an error.
    spreadsheet: bool = False  # Nearly equal numbers subtract to zero there, and 0^0 is an error.
    largest_angle: float = math.inf  # From here on sin, cos and tan are errors.
    lists_coefficients: bool = False  # Such an export is of use even where no form holds the curve.

    @property
    def style(self) -> Style:
        return Style(self.rounded, self.bar, self.nested, self.recurrences, self.tables)

    def rounded(self, value: float) -> float:
        """The number that the target reads, where `value` is written as well as it allows."""
        if self.digits:
            value = float(f"{value:.{self.digits}g}")
        with np.errstate(over="ignore"):
            value = float(self.dtype(value))
        # Spreadsheets and many microcontrollers have no subnormal numbers.
        return value if not abs(value) < float(np.finfo(self.dtype).tiny) else 0.0

    def spellings(self, program: Program) -> Iterator[Program]:
        """The program with every number as the target will read it, in the plainest way first."""
        for spell in [self.rounded, self._in_two_parts] if self.digits else [self.rounded]:
            rule = partial(self._as_written, spell)
            yield tuple((name, rewritten(expression, rule)) for name, expression in program)

    def _as_written(self, spell: Callable[[float], Expression], node: Expression) -> Expression:
        match node:
            case Operation("-", (left, float() as right)) if right <= 0:
                return plus(left, -right)
            case Operation("/", (top, Operation("+", (one, Operation("exp", (power,)))))) if (
                self.strict
            ):
                # Far from a sigmoid's step exp overflows, although the quotient is simply zero.
                return apply("/", top, apply("+", one, self._capped_exp(power)))
            case Operation("exp", (Operation("neg", (Operation("exp", (power,)),)),)) if (
                self.strict
            ):
                # The same holds for the inner exp of Gompertz's curve.
                return apply("exp", apply("neg", self._capped_exp(power)))
        return node if isinstance(node, Operation) else spell(float(node))

    def _capped_exp(self, power: Expression) -> Expression:
        most = float(int(np.log(np.finfo(self.dtype).max)) - 9)
        return apply("exp", apply("min", power, most))

    def _in_two_parts(self, value: float) -> Expression:
        head = self.rounded(value)
        tail = self.rounded(float(f"{value - head:.3g}"))
        return apply("-" if tail < 0 else "+", head, abs(tail)) if tail else head

    def bar(self, y: Floats) -> float:
        largest = float(np.abs(y).max(initial=0.0))
        last_place = math.ulp(largest) * 2.0 ** (52 - np.finfo(self.dtype).nmant)
        extent = float(np.ptp(y * self.share)) if len(y) else 0.0
        return max(extent, 4 * last_place)

    def run(self, program: Program, x: Floats, table: Table | None = None) -> Floats:
        """The program's result at each x, with x itself and every operation rounded."""
        operations = {name: partial(self._operate, name) for name in OPERATIONS}
        with np.errstate(over="ignore"):
            known = {X.name: x.astype(self.dtype)}
        if table:
            numbers = np.array(table.rows, self.dtype)
            found = np.searchsorted(numbers[1:, 0], known[X.name], "right")
            known.update(zip(table.columns, numbers[found].T, strict=True))
        for name, expression in program:
            known[name] = compute(expression, known, operations, self.dtype)
        return np.broadcast_to(known[Y.name], x.shape).astype(np.float64)

    def _operate(self, name: str, *operands: Any) -> Any:
        # Rounding a double result gives what a good float library does; NumPy's own is coarser.
        result: Any = self.dtype(OPERATIONS[name](*map(np.float64, operands)))
        if self.spreadsheet and name in ("+", "-"):
            whole = (operands[0] % 1 == 0) & (operands[1] % 1 == 0) & (abs(operands[0]) < 2.0**53)
            result = np.where(~whole & (abs(result) < _SNAP * abs(operands[0])), 0.0, result)
        if self.spreadsheet and name == "^":
            result = np.where((operands[0] == 0) & (operands[1] == 0), np.nan, result)
        if name in _CIRCULAR:
            result = np.where(abs(operands[0]) < self.largest_angle, result, np.nan)
        return np.where(np.isinf(result), np.nan, result) if self.strict else result


_DOUBLE = Message("double precision")
DOUBLE = Target(_DOUBLE)
INTERPRETED = Target(_DOUBLE, strict=True)
LISTING = Target(_DOUBLE, lists_coefficients=True)
EQUATION = Target(_DOUBLE, nested=False, recurrences=False)
ONE_LINE = replace(EQUATION, tables=False)
FLOAT = Target(Message("single precision (float)"), np.float32, share=1e-5)
SPREADSHEET = Target(
    Message("a spreadsheet"),
    digits=15,
    recurrences=False,
    strict=True,
    spreadsheet=True,
    largest_angle=2.0**27,
)
