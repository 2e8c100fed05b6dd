"""Formulas in x, parsed into a tree of listed operations. They are never run as code."""

import ast
import math
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from solver.messages import InputError, Message
from solver.numerics.arrays import Floats

MAX_LENGTH = 1000
MAX_NESTING = 24
MAX_TERMS = 31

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
OPERATIONS: Operations = {**OPERATORS, **FUNCTIONS, "min": np.minimum, "max": np.maximum}
_BINARY = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
_SPELLINGS = str.maketrans(
    {"^": "**", "−": "-", "×": "*", "·": "*", "、": ",", "²": "**2", "³": "**3", "\n": " "}
)


@dataclass(frozen=True)
class Operation:
    """`name` is a key of OPERATIONS, or with no operands the name of a variable."""

    name: str
    operands: "tuple[Expression, ...]" = ()


Expression = Operation | float
X = Operation("x")


def apply(name: str, *operands: Expression) -> Operation:
    return Operation(name, operands)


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


def parse_terms(text: str) -> list[tuple[str, Expression]]:
    """Each comma-separated formula, with its text in a standard spelling."""
    if len(text) > MAX_LENGTH:
        raise InputError(Message("A formula may have at most {most} characters.", most=MAX_LENGTH))
    source = unicodedata.normalize("NFKC", text.translate(_SPELLINGS)).translate(_SPELLINGS).strip()
    try:
        if any(character in source for character in "#'\"\\"):
            raise SyntaxError
        body = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(
            Message(
                "“{text}” is not a formula. Write it like 2*x, log(x)^3 or exp(-x/3).", text=text
            )
        ) from None
    nodes = body.elts if isinstance(body, ast.Tuple) else [body]
    if not 0 < len(nodes) <= MAX_TERMS:
        raise InputError(Message("Give from 1 to {most} terms.", most=MAX_TERMS))
    trees = [_converted(node, source, 0) for node in nodes]
    return [(_spelt(node, source), tree) for node, tree in zip(nodes, trees, strict=True)]


def parse(text: str) -> Expression:
    terms = parse_terms(text)
    if len(terms) > 1:
        raise InputError(Message("Give one formula, without commas."))
    return terms[0][1]


def _spelt(node: ast.expr, source: str) -> str:
    return (ast.get_source_segment(source, node) or "").replace("**", "^")


def _converted(node: ast.expr, source: str, depth: int) -> Expression:
    if depth > MAX_NESTING:
        raise InputError(Message("A formula may nest at most {most} deep.", most=MAX_NESTING))

    def build(name: str, *operands: ast.expr) -> Expression:
        return apply(name, *(_converted(operand, source, depth + 1) for operand in operands))

    match node:
        case ast.Constant(value=int() | float() as value) if (
            type(value) is not bool and value < 1e308
        ):
            return float(value)
        case ast.Name(id="x"):
            return X
        case ast.Name(id=name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return _converted(operand, source, depth + 1)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return build("neg", operand)
        case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _BINARY:
            return build(_BINARY[type(operator)], left, right)
        case ast.Call(func=ast.Name(id=name), args=[operand], keywords=[]) if name in (
            *FUNCTIONS,
            "ln",
        ):
            return build("log" if name == "ln" else name, operand)
    raise InputError(
        Message(
            "“{part}” is not allowed in a formula. Use x, numbers, pi, + - * / ^ and {functions}.",
            part=_spelt(node, source),
            functions=", ".join(FUNCTIONS),
        )
    )
