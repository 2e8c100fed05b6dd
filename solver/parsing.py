"""Text to expression trees: own terms, formulas, derived values and formulas of columns.

Text that could be read in two ways is refused, with the place of the mistake.
"""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from solver.expression import (
    FORMULA_FUNCTIONS,
    FUNCTIONS,
    Expression,
    Operation,
    X,
    apply,
    variables,
)
from solver.messages import InputError, Message

MAX_LENGTH = 1000
MAX_TERMS = 31
MAX_NESTING = 24  # Of own terms.
_MAX_FORMULA_NESTING = 64

_TERM_FUNCTIONS = {name: name for name in FUNCTIONS} | {"ln": "log"}
_FUNCTIONS = {name: name for name in FORMULA_FUNCTIONS} | {"ln": "log", "√": "sqrt"}
_FUNCTIONS |= {"arcsin": "asin", "arccos": "acos", "arctan": "atan"}
_OF_TWO = ("min", "max")  # Without a bracket these are names, as in min+(max-min)/(1+x/k).
_CLOSING = {"(": ")", "[": "]"}
_RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-", strict=True))
_SIGNS = {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "∗": "*", "÷": "/", "、": ","}
_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_TOKEN = re.compile(
    rf"(?P<number>0x[0-9a-fA-F]+\b|(?:{_DIGITS}\.?(?:{_DIGITS})?|\.{_DIGITS})(?:[eE][-+]?{_DIGITS})?)"
    r"|(?P<raised>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    r"|(?P<name>π|√|[^\W\dπ⁰¹²³⁴⁵⁶⁷⁸⁹][^\Wπ⁰¹²³⁴⁵⁶⁷⁸⁹]*)"
    r"|(?P<column>\{[^{}]*\})"
    r"|(?P<sign>\*\*|\S)"
)
_USUAL_VARIABLES = ("X", "t", "time", "T", "S", "r", "z", "u", "v", "θ", "f", "n")


class FormulaError(InputError):
    """A mistake in the `length` characters from `position` of the text as it was typed.

    `correction` is the whole text as it was probably meant, where that can be guessed.
    """

    def __init__(
        self, message: Message, position: int, length: int, correction: str | None = None
    ) -> None:
        super().__init__(message)
        self.position, self.length, self.correction = position, length, correction


class _Token(NamedTuple):
    kind: str
    text: str
    start: int
    stop: int


def parse_terms(text: str) -> list[tuple[str, Expression]]:
    """Each comma-separated function of x, with its text in a standard spelling."""
    parser = _Parser(text, terms=True)
    if not set(text).isdisjoint(
        "#'\"\\"
    ):  # Program code, for which a list of functions is no help.
        raise parser.unexpected()
    parser.drop_outer_brackets()
    terms: list[tuple[str, Expression]] = []
    while not terms or (parser.take(",") and parser.next.kind != "end"):
        first = parser.place
        tree = parser.whole()
        terms.append((parser.spelling(first, parser.place), tree))
    parser.expect_end()
    if len(terms) > MAX_TERMS:
        raise FormulaError(Message("Give from 1 to {most} terms.", most=MAX_TERMS), 0, len(text))
    return terms


def parse(text: str) -> Expression:
    """One function of x, in the grammar of own terms."""
    terms = parse_terms(text)
    if len(terms) > 1:
        raise FormulaError(Message("Give one formula, without commas."), text.find(","), 1)
    return terms[0][1]


def parse_formula(text: str) -> Expression:
    """The right side of y = f(x). Every name but x and pi is a parameter."""
    parser = _Parser(text)
    result = parser.left_side()
    tree = parser.only()
    if X.name not in variables(tree):
        raise parser.missing_x()
    for token in parser.names:
        if token.text in (result, "y"):
            raise _error(
                Message("“{name}” is the result, so it cannot be a parameter.", name=token.text),
                token,
            )
    return tree


def parse_derived(text: str, parameters: Collection[str]) -> Expression:
    """A formula of the given parameters, such as tau*log(2)."""
    parser = _Parser(text)
    tree = parser.only()
    for token in parser.names:
        if token.text not in parameters:
            raise _error(unknown_parameter(token.text, parameters), token)
    return tree


def parse_columns(text: str) -> tuple[Expression, dict[str, tuple[int, int]]]:
    """A formula such as log10({ppm}), whose variables are named by what the braces hold.

    Also gives the position and length of each, so that the caller can point at an unknown column.
    """
    parser = _Parser(text, columns=True)
    tree = parser.only()
    for token in parser.names:
        if token.kind == "name":
            message = Message(
                "Put a column's name in braces, as in {example}.", example=f"{{{token.text}}}"
            )
            raise _error(message, token, parser.replaced({token: f"{{{token.text}}}"}))
    if not parser.names:
        message = Message(
            "The formula uses no column. Name one in braces, as in {example}.", example="1000*{2}"
        )
        raise FormulaError(message, 0, len(text))
    return tree, {each.text: (each.start, each.stop - each.start) for each in parser.names[::-1]}


def with_x_replaced(text: str, replacement: str, which: Collection[int]) -> str:
    """A formula's text with some of its x replaced, counting from 0 on its right side."""
    parser = _Parser(text)
    parser.left_side()
    parser.only()
    found = [token for token in parser.names if token.text == X.name]
    return parser.replaced({found[index]: replacement for index in which})


def standard_name(name: str) -> str:
    """As a formula reads it: x₀ is x0, and the micro sign is μ."""
    return "".join(map(_plain, name.strip()))


def unknown_parameter(name: str, parameters: Collection[str]) -> Message:
    return Message(
        "“{name}” is not a parameter. The formula has: {names}.",
        name=name,
        names=", ".join(parameters) or "–",
    )


def _error(message: Message, token: _Token, correction: str | None = None) -> FormulaError:
    return FormulaError(message, token.start, token.stop - token.start, correction)


def _plain(character: str) -> str:
    """One character for one, so that positions hold."""
    plain = character if character in _RAISED else unicodedata.normalize("NFKC", character)
    return _SIGNS.get(plain, plain) if len(plain) == 1 else "\N{REPLACEMENT CHARACTER}"


def _tokens(text: str) -> Iterator[_Token]:
    for found in _TOKEN.finditer("".join(map(_plain, text))):
        kind, word, (start, stop) = found.lastgroup or "", found[0], found.span()
        if kind == "column":
            word = text[start + 1 : stop - 1].strip()
        elif kind == "raised":
            word = "".join(_RAISED[each] for each in word)
        yield _Token(kind, "^" if (kind, word) == ("sign", "**") else word, start, stop)
    yield _Token("end", "", len(text), len(text))


def _depth(tree: Expression) -> int:
    """Level by level: a long sum is deeper than Python lets a function recurse."""
    depth, level = 0, [tree]
    while level := [o for node in level if isinstance(node, Operation) for o in node.operands]:
        depth += 1
    return depth


class _Parser:
    """Recursive descent. Own terms know only x, take e as a number, and need every `*`."""

    def __init__(self, text: str, *, terms: bool = False, columns: bool = False) -> None:
        if len(text) > MAX_LENGTH:
            message = Message("A formula may have at most {most} characters.", most=MAX_LENGTH)
            raise FormulaError(message, MAX_LENGTH, len(text) - MAX_LENGTH)
        self.text, self.terms, self.columns = text, terms, columns
        self.functions = _TERM_FUNCTIONS if terms else _FUNCTIONS
        self.most_nesting = MAX_NESTING if terms else _MAX_FORMULA_NESTING
        self.opening = "(" if terms else "(["
        self.tokens = list(_tokens(text))
        self.place = self.nesting = 0
        self.names: list[_Token] = []  # The variables that were read.
        self.bare_exponent = False  # Whether the last factor ended like e^2, and not like e^(2).

    @property
    def next(self) -> _Token:
        return self.tokens[self.place]

    def at(self, *signs: str) -> bool:
        return self.next.kind == "sign" and self.next.text in signs

    def take(self, *signs: str) -> str | None:
        return self.advance().text if self.at(*signs) else None

    def advance(self) -> _Token:
        self.place += 1
        return self.tokens[self.place - 1]

    # The grammar

    def left_side(self) -> str | None:
        """Pass over “y =” or “f(x) =”, and give that name."""
        words = [token.text for token in self.tokens]
        if "=" not in words:
            return None
        equals, first = words.index("="), self.tokens[0]
        of_one_name = equals == 4 and words[1:4:2] == ["(", ")"] and self.tokens[2].kind == "name"
        named = first.kind == "name" and first.text not in (X.name, *self.functions)
        if not (named and (equals == 1 or of_one_name)):
            message = Message("Only y may stand before “=”. Solve the equation for y.")
            raise FormulaError(message, 0, self.tokens[equals].stop)
        self.place = equals + 1
        return first.text

    def only(self) -> Expression:
        tree = self.whole()
        self.expect_end()
        return tree

    def whole(self) -> Expression:
        tree = self.sum()
        if _depth(tree) > self.most_nesting:
            raise self.too_deep()
        return tree

    def sum(self) -> Expression:
        tree = self.product()
        while sign := self.take("+", "-"):
            tree = apply(sign, tree, self.product())
        return tree

    def product(self) -> Expression:
        tree, sign = self.signed(), "*"
        while True:
            if written := self.take("*", "/"):
                sign = written
            elif self.next.kind in ("name", "column") or self.at(*self.opening):
                self.check_unwritten_product(after_division=sign == "/")
            else:
                return tree
            tree = apply(sign, tree, self.signed())

    def signed(self) -> Expression:
        self.nesting += 1
        if self.nesting > 2 * _MAX_FORMULA_NESTING:
            raise self.too_deep()
        sign = self.take("+", "-")
        tree = self.signed() if sign else self.power()
        self.nesting -= 1
        return apply("neg", tree) if sign == "-" else tree

    def power(self) -> Expression:
        euler = not self.terms and self.next[:2] == ("name", "e")
        if euler and self.tokens[self.place + 1][:2] == ("sign", "^"):
            self.place += 2
            return apply("exp", self.exponent())
        base = self.atom()
        self.bare_exponent = False
        if self.next.kind == "raised":
            return apply("^", base, self.number(self.advance()))
        return apply("^", base, self.exponent()) if self.take("^") else base

    def exponent(self) -> Expression:
        bracketed = self.at(*self.opening)
        tree = self.signed()
        self.bare_exponent |= not bracketed
        return tree

    def atom(self) -> Expression:
        if self.at(*self.opening):
            return self.bracketed(1, self.next)[0]
        if self.next.kind == "number":
            return self.number(self.advance())
        if self.next.kind == "name":
            return self.named(self.advance())
        if self.next.kind == "column" and self.columns:
            self.names.append(self.next)
            return Operation(self.advance().text)
        raise self.unexpected()

    def number(self, token: _Token) -> float:
        value = int(token.text, 16) if token.text.startswith("0x") else float(token.text)
        if token.text.startswith("0x") and not self.terms:
            raise _error(Message("Write “{part}” as a decimal number.", part=token.text), token)
        if not abs(value) < 1e308:
            raise _error(Message("The number {part} is too large.", part=token.text), token)
        return float(value)

    def named(self, token: _Token) -> Expression:
        name, called = token.text, self.at(*self.opening)
        if name in self.functions and called:
            operands = self.bracketed(2 if name in _OF_TWO else 1, token)
            return apply(self.functions[name], *operands)
        if name in self.functions and name not in _OF_TWO:
            raise _error(Message("{name} needs brackets, as in {name}(x).", name=name), token)
        if name in ("pi", "π") or (name == "e" and self.terms):
            return math.e if name == "e" else math.pi
        if self.terms and name != X.name:
            message = Message(
                "“{part}” is not allowed in a formula. Use x, numbers, pi, + - * / ^ and {functions}.",
                part=name,
                functions=", ".join(FUNCTIONS),
            )
            raise _error(message, token)
        if called and name != X.name:
            meant = name.lower() if name.lower() in self.functions else name + "*"
            message = Message(
                "“{name}” is not a function. Write {meant}(…), or use one of: {functions}.",
                name=name,
                meant=meant,
                functions=", ".join(dict.fromkeys(self.functions.values())),
            )
            raise _error(message, token, self.replaced({token: meant}))
        self.names.append(token)
        return Operation(name)

    def bracketed(self, count: int, owner: _Token) -> list[Expression]:
        opening = self.advance()
        operands = [self.sum()]
        while owner is not opening and self.take(","):
            operands.append(self.sum())
        if self.next.kind == "end":
            raise _error(Message("This bracket is never closed."), opening)
        if not self.take(_CLOSING[opening.text]):
            raise self.unexpected()
        if len(operands) != count:
            example = f"{owner.text}({'x, 0' if count == 2 else 'x'})"
            message = Message(
                "Give {name} as many values as in {example}.", name=owner.text, example=example
            )
            raise FormulaError(message, owner.start, self.tokens[self.place - 1].stop - owner.start)
        return operands

    # Mistakes

    def expect_end(self) -> None:
        if self.next.kind != "end":
            raise self.unexpected()

    def check_unwritten_product(self, after_division: bool) -> None:
        before, token = self.tokens[self.place - 1], self.next
        if self.terms:
            raise self.unexpected()
        if after_division or self.bare_exponent:
            message = Message(
                "“{part}” after {sign} can be read in two ways. Add brackets or a *.",
                part=self.text[before.start : token.stop],
                sign="/" if after_division else "^",
            )
            raise FormulaError(message, before.start, token.stop - before.start)

    def unexpected(self) -> FormulaError:
        token = self.next
        if self.terms:
            message = Message(
                "“{text}” is not a formula. Write it like 2*x, log(x)^3 or exp(-x/3).",
                text=self.text,
            )
        elif token.kind == "end" and not self.place:
            message = Message("Type a formula, such as a*exp(-x/tau)+c.")
        elif token.kind == "end":
            token = self.tokens[self.place - 1]
            message = Message("Something is missing after “{part}”.", part=token.text)
        elif self.columns and token.text == "{":
            message = Message("This bracket is never closed.")
        elif token.text == ",":
            message = Message("A comma cannot stand here. Write decimals with a point, as in 0.5.")
        elif token.kind == "number":
            message = Message("A sign such as * or ^ is missing before “{part}”.", part=token.text)
        else:
            part = self.text[token.start : token.stop]
            message = Message("“{part}” cannot stand here.", part=part)
        return _error(message, token)

    def too_deep(self) -> FormulaError:
        message = Message("A formula may nest at most {most} deep.", most=self.most_nesting)
        return FormulaError(message, 0, len(self.text))

    def missing_x(self) -> FormulaError:
        changes = self.separated("x")
        for variable in _USUAL_VARIABLES:
            changes = changes or {token: "x" for token in self.names if token.text == variable}
        changes = changes or self.separated("t")
        if not changes:
            message = Message("The formula has no x. Call its variable x.")
            return FormulaError(message, 0, len(self.text))
        correction = self.replaced(changes)
        message = Message(
            "The formula has no x. Did you mean {formula}?", formula=correction.strip()
        )
        return _error(message, next(iter(changes)), correction)

    def separated(self, variable: str) -> dict[_Token, str]:
        """How to write each name that looks like a product or function of the variable: ax, logx."""
        changes = {}
        for token in self.names:
            rest = token.text.removesuffix(variable)
            if rest in self.functions and rest != token.text:
                changes[token] = f"{rest}(x)"
            elif rest != token.text and re.fullmatch(r"\D\d*", rest):
                changes[token] = f"{rest}*x"
        return changes

    # The text

    def replaced(self, changes: dict[_Token, str]) -> str:
        text = self.text
        for token in sorted(changes, key=lambda token: -token.start):
            text = text[: token.start] + changes[token] + text[token.stop :]
        return text

    def encloses(self, first: int, stop: int) -> bool:
        """Whether one pair of brackets holds all these tokens."""
        depth = 0
        for place in range(first, stop):
            depth += {"(": 1, ")": -1}.get(self.tokens[place].text, 0)
            if depth <= 0:
                return depth == 0 and first < place == stop - 1
        return False

    def drop_outer_brackets(self) -> None:
        for _ in range(MAX_NESTING):
            if self.encloses(0, len(self.tokens) - 1):
                del self.tokens[-2], self.tokens[0]

    def spelling(self, first: int, stop: int) -> str:
        while self.encloses(first, stop):
            first, stop = first + 1, stop - 1
        text, end = "", self.tokens[first].start
        for token in self.tokens[first:stop]:
            text += " " * (token.start - end) + "^" * (token.kind == "raised") + token.text
            end = token.stop
        return text
