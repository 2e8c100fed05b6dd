"""Formulas as trees of listed operations. They are never run as code."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy

_ERF_CELLS = 256  # To each unit of x. Six terms of Taylor's series then reach the last digit.
_ERF_END = 6  # From here on, erf rounds to 1.


@cache
def _erf_series() -> Floats:
    """Taylor coefficients about each cell's centre, from erf″ = −2x erf′."""
    x = np.arange(_ERF_END * _ERF_CELLS + 1) / _ERF_CELLS
    rows = [np.array([math.erf(each) for each in x]), 2 / math.sqrt(math.pi) * np.exp(-x * x)]
    for k in range(4):
        rows.append(-2 * ((k + 1) * x * rows[-1] + k * rows[-2]) / ((k + 1) * (k + 2)))
    return np.array(rows)


def erf(x: Any) -> Any:
    """The error function. NumPy has none, and math.erf on each element is five times slower."""
    size = np.minimum(np.abs(x), _ERF_END)
    cell = np.rint(np.fmax(size, 0) * _ERF_CELLS)
    offset, index = size - cell / _ERF_CELLS, cell.astype(np.intp)
    *lower, highest = _erf_series()
    total = highest.take(index)
    for coefficients in reversed(lower):
        total = total * offset + coefficients.take(index)
    return np.copysign(total, x)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": np.abs,
    "sign": np.sign,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "log10": np.log10,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
}
OPERATORS: dict[str, Callable[..., Any]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
    "neg": np.negative,
}
Operations = Mapping[str, Callable[..., Any]]
# Own terms keep to FUNCTIONS.
FORMULA_FUNCTIONS: Operations = {**FUNCTIONS, "erf": erf, "min": np.minimum, "max": np.maximum}
OPERATIONS: Operations = {**OPERATORS, **FORMULA_FUNCTIONS}


@dataclass(frozen=True)
class Operation:
    """`name` is a key of OPERATIONS, or with no operands the name of a variable."""

    name: str
    operands: "tuple[Expression, ...]" = ()

    @lazy
    def variables(self) -> tuple[str, ...]:
        """The names that it reads, in the order of first appearance."""
        if not self.operands:
            return (self.name,)
        return tuple(dict.fromkeys(name for each in self.operands for name in variables(each)))


Expression = Operation | float
X = Operation("x")


def apply(name: str, *operands: Expression) -> Operation:
    return Operation(name, operands)


def variables(expression: Expression) -> tuple[str, ...]:
    return expression.variables if isinstance(expression, Operation) else ()


def compute(
    expression: Expression,
    variables: Mapping[str, Any],
    operations: Operations = OPERATIONS,
    number: Callable[[float], Any] = np.float64,
) -> Any:
    """The value of an expression, in any arithmetic.

    `variables` gives the value of each name, `operations` carries out each operator and function,
    and `number` converts the numbers written in the expression. The defaults are NumPy's float64.
    """

    def walk(node: Expression) -> Any:
        if not isinstance(node, Operation):
            return number(node)
        if not node.operands:
            return variables[node.name]
        return operations[node.name](*map(walk, node.operands))

    with np.errstate(all="ignore"):
        return walk(expression)


def evaluate(expression: Expression, x: Floats) -> Floats:
    """The value at each x, in x's own float type; NaN or infinite where it is undefined."""
    return np.broadcast_to(compute(expression, {X.name: x}, number=x.dtype.type), x.shape)


def nodes(expression: Expression) -> Iterator[Expression]:
    yield expression
    if isinstance(expression, Operation):
        for operand in expression.operands:
            yield from nodes(operand)


def rewritten(expression: Expression, rule: Callable[[Expression], Expression]) -> Expression:
    """With the rule applied to every node, from the leaves up."""
    if isinstance(expression, Operation):
        operands = (rewritten(operand, rule) for operand in expression.operands)
        expression = apply(expression.name, *operands)
    return rule(expression)


def substituted(expression: Expression, values: Mapping[str, Expression]) -> Expression:
    """With each variable that `values` names replaced."""

    def rule(node: Expression) -> Expression:
        match node:
            case Operation(name, ()):
                return values.get(name, node)
        return node

    return rewritten(expression, rule)
