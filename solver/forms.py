"""The programs that compute a curve: from its own parameters, in a centred x, or as a series."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from solver.expression import Expression, Operation, X, apply
from solver.messages import Message
from solver.numerics.arrays import Floats, Span
from solver.numerics.chebyshev import centre_and_scale, interpolation
from solver.program import Program, Step, Table, Y, plus, weighted_sum

FORM_TITLES = {
    "powers": Message("Raw coefficients"),
    "centred": Message("Centred and scaled x"),
    "chebyshev": Message("Chebyshev series"),
    "pieces": Message("Table of cubic pieces"),
}
_DESCRIPTIONS = {
    "powers": "the raw coefficients",
    "centred": "powers of a centred, scaled x",
    "chebyshev": "a Chebyshev series in a centred, scaled x",
}
_NODES = 64  # The longest series that may stand in for a curve other than a polynomial.
U = Operation("u")


class Parameter(NamedTuple):
    """A fitted number, or one that follows from those."""

    name: str
    value: float
    std_error: float | None = None
    term: str | Expression = ""  # What it multiplies, if it is a coefficient.
    symbol: str = ""  # Its name for people, where that differs.
    shown_term: str = ""  # Likewise its term.
    fixed: bool = False  # Whether it was given, or lies at a bound.
    absent: bool = False  # Whether it only holds a place, as w₀ of a fit through the origin does.


class Series(NamedTuple):
    """Coefficients of uᵏ or of Tₖ(u), with u = (x − centre)/scale."""

    centre: float
    scale: float
    coefficients: tuple[float, ...]


@dataclass(frozen=True)
class Style:
    """What a fit needs to know about the language that its program is for."""

    rounded: Callable[[float], float]  # The nearest number that the language can be given.
    bar: Callable[[Floats], float]  # The error allowed in a curve with these values.
    nested: bool = True  # Horner's scheme; or else a sum of powers, for people to read.
    recurrences: bool = True  # Whether a step's result can be used several times at no cost.
    tables: bool = True  # Whether numbers can be looked up.


READABLE = Style(float, lambda _: 0.0, nested=False, recurrences=False)


@dataclass(frozen=True)
class Form:
    """One named program that computes a fit. One that cannot be worked out holds NaN."""

    name: str
    title: Message
    description: str  # Completes "written with", in the comment of generated code.
    program: Program
    # The program's numbers where they are not the fit's own, as rows and by name.
    coefficients: tuple[Parameter, ...] = ()
    constants: Mapping[str, object] = field(default_factory=dict)
    only_in_range: bool = False  # Whether it stops being the curve outside the data.
    table: Table | None = None  # Its numbers are already as the style rounds them.


def raw_form(program: Program) -> Form:
    return Form("powers", FORM_TITLES["powers"], _DESCRIPTIONS["powers"], program)


def polynomial_program(coefficients: Sequence[float], style: Style) -> Program:
    """Σ cₖ xᵏ."""
    scheme = _horner if style.nested else _sum_of_powers
    return tuple(_series_steps(coefficients, lambda weights: scheme(weights, X)))


def series_form(name: str, series: Series, style: Style, *, exact: bool = True) -> Form:
    """The form "centred" is Σ cₖ uᵏ and "chebyshev" is Σ cₖ Tₖ(u). `exact`: it is the curve itself."""
    (centre, scale, values), chebyshev = series, name == "chebyshev"

    def scheme(weights: Sequence[float]) -> list[Step]:
        scaling = U.name, apply("/", plus(X, -centre), scale)
        if not chebyshev:
            return [scaling, *(_horner if style.nested else _sum_of_powers)(weights, U)]
        return [scaling, *(_clenshaw if style.recurrences else _sum_of_cosines)(weights)]

    rows = (
        Parameter("centre", centre, None, "u = (x - centre)/scale"),
        Parameter("scale", scale),
        *(
            Parameter(f"c{k}", value, None, f"T{k}(u)" if chebyshev else power(U, k))
            for k, value in enumerate(values)
        ),
    )
    return Form(
        name,
        FORM_TITLES[name],
        _DESCRIPTIONS[name],
        tuple(_series_steps(values, scheme)),
        rows,
        series._asdict(),
        only_in_range=chebyshev and not (exact and style.recurrences),
    )


def interpolated_form(curve: Callable[[Floats], Floats], span: Span, style: Style) -> Form:
    """The shortest Chebyshev series that stands in for any curve within `span`."""

    def expand(centre: float, scale: float) -> tuple[float, ...]:
        nodes, to_series = interpolation(_NODES)
        heights = curve(centre + scale * nodes)
        if not np.isfinite(heights).all():
            return (math.nan,)
        series = to_series @ heights
        tails = np.cumsum(np.abs(series[::-1]))
        needed = max(1, int(np.count_nonzero(tails > style.bar(heights) / 20)))
        return tuple(series[:needed].tolist())

    return series_form("chebyshev", series_on(span, style, expand, margin=True), style, exact=False)


def series_on(
    span: Span, style: Style, expand: Callable[[float, float], tuple[float, ...]], *, margin: bool
) -> Series:
    """The series that `expand` gives for a centre and a scale which suit the span."""
    centre, scale = _frame(span, style, margin)
    if not math.isfinite(centre) or not 0 < scale < math.inf:
        return Series(0.0, 1.0, (math.nan,))
    return Series(centre, scale, expand(centre, scale))


def _frame(span: Span, style: Style, margin: bool) -> tuple[float, float]:
    """A centre and a scale of few digits, which the target holds exactly as they are used here.

    A margin keeps u within [−1, 1] whatever the rounding, as acos needs.
    """
    centre, scale = centre_and_scale(span)
    places = 4 - math.floor(math.log10(scale))
    centre = style.rounded(round(centre, places))
    reach = max(span[1] - centre, centre - span[0]) or 1.0
    return centre, style.rounded(float(f"{reach * (1.0001 if margin else 1):.5g}"))


def power(variable: Operation, exponent: int) -> Expression:
    return (1.0, variable)[exponent] if exponent < 2 else apply("^", variable, float(exponent))


def _series_steps(
    coefficients: Sequence[float], scheme: Callable[[Sequence[float]], list[Step]]
) -> list[Step]:
    """Without trailing zeros, and without the scheme where only a constant is left."""
    weights = list(coefficients)
    while len(weights) > 1 and not weights[-1]:
        weights.pop()
    return scheme(weights) if len(weights) > 1 else [(Y.name, weights[0])]


def _horner(weights: Sequence[float], variable: Operation) -> list[Step]:
    steps: list[Step] = [(Y.name, plus(apply("*", Y, variable), w)) for w in weights[-2::-1]]
    return [(Y.name, weights[-1]), *steps]


def _sum_of_powers(weights: Sequence[float], variable: Operation) -> list[Step]:
    return _sum(weights, variable, lambda k: apply("^", variable, k))


def _sum_of_cosines(weights: Sequence[float]) -> list[Step]:
    return _sum(weights, U, lambda k: apply("cos", apply("*", k, apply("acos", U))))


def _sum(
    weights: Sequence[float], first: Expression, later: Callable[[float], Expression]
) -> list[Step]:
    factors = [1.0, first, *(later(float(k)) for k in range(2, len(weights)))]
    return [(Y.name, weighted_sum(zip(weights, factors, strict=True)))]


def _clenshaw(weights: Sequence[float]) -> list[Step]:
    """bₖ = 2u bₖ₊₁ − bₖ₊₂ + cₖ, and y = u b₁ − b₂ + c₀."""
    last = len(weights) - 1
    steps: list[Step] = [(f"b{last}", weights[last])]
    for k in reversed(range(last)):
        value = apply("*", apply("*", 2.0, U) if k else U, Operation(f"b{k + 1}"))
        if k + 2 <= last:
            value = apply("-", value, Operation(f"b{k + 2}"))
        steps.append((f"b{k}" if k else Y.name, plus(value, weights[k])))
    return steps
