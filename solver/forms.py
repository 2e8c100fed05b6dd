"""The programs that compute a linear fit: by raw coefficients, in a centred x, or as a series."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from solver.expression import Expression, Operation, X, apply
from solver.fit import Fit
from solver.linear.bases.functions import FunctionBasis
from solver.linear.bases.polynomial import Polynomial
from solver.linear.bases.terms import Terms
from solver.messages import Message
from solver.numerics.arrays import Span
from solver.numerics.chebyshev import (
    centre_and_scale,
    exact_centre_and_scale,
    guard_bits,
    interpolation,
    powers_as_chebyshev,
)
from solver.numerics.precision import cleaned, precision
from solver.program import Coefficient, Form, Step, Style, Y, plus, weighted_sum

FORM_TITLES = {
    "powers": Message("Raw coefficients"),
    "centred": Message("Centred and scaled x"),
    "chebyshev": Message("Chebyshev series"),
}
_DESCRIPTIONS = {
    "powers": "the raw coefficients",
    "centred": "powers of a centred, scaled x",
    "chebyshev": "a Chebyshev series in a centred, scaled x",
}
_NODES = 64  # The longest series that may stand in for a basis other than the polynomial.
U = Operation("u")


def form_names(fit: Fit) -> list[str]:
    """The forms in which this fit can be written, the plainest first."""
    return [name for name in FORM_TITLES if isinstance(fit.basis, Polynomial) or name != "centred"]


def coefficients_of(fit: Fit) -> list[Coefficient]:
    """Each wⱼ of y = Σ wⱼ φⱼ(x), with its standard error and φⱼ."""
    basis, errors = fit.basis, fit.std_errors
    terms: Sequence[str | Expression] = [_power(X, j) for j in range(basis.size)]
    if isinstance(basis, FunctionBasis):
        terms = basis.labels if isinstance(basis, Terms) else basis.expressions
    return [
        Coefficient(f"w{j}", value, None if errors is None else float(errors[j]), terms[j])
        for j, value in enumerate(fit.coefficients.tolist())
    ]


def form_of(fit: Fit, name: str, span: Span, style: Style) -> Form:
    """The program of one of `form_names(fit)`, for x within `span`, in the given `style`.

    "powers" is Σ wⱼ φⱼ(x). With u = (x − centre)/scale, "centred" is Σ cₖ uᵏ and "chebyshev" is
    Σ cₖ Tₖ(u). A form that cannot be worked out holds NaN.
    """
    title, description = FORM_TITLES[name], _DESCRIPTIONS[name]
    polynomial = _horner if style.nested else _sum_of_powers
    if name == "powers":
        raw = fit.coefficients.tolist()
        if isinstance(fit.basis, FunctionBasis):
            steps = [(Y.name, weighted_sum(zip(raw, fit.basis.expressions, strict=True)))]
        else:
            steps = _series_steps(raw, lambda weights: polynomial(weights, X))
        return Form(name, title, description, tuple(steps))

    chebyshev = name == "chebyshev"
    centre, scale, values = series_of(fit, span, style, chebyshev=chebyshev)

    def scheme(weights: Sequence[float]) -> list[Step]:
        scaling = U.name, apply("/", plus(X, -centre), scale)
        if not chebyshev:
            return [scaling, *polynomial(weights, U)]
        return [scaling, *(_clenshaw if style.recurrences else _sum_of_cosines)(weights)]

    rows = (
        Coefficient("centre", centre, None, "u = (x - centre)/scale"),
        Coefficient("scale", scale, None, ""),
        *(
            Coefficient(f"c{k}", value, None, f"T{k}(u)" if chebyshev else _power(U, k))
            for k, value in enumerate(values)
        ),
    )
    return Form(
        name,
        title,
        description,
        tuple(_series_steps(values, scheme)),
        rows,
        {"centre": centre, "scale": scale, "coefficients": values},
        only_in_range=chebyshev and not (isinstance(fit.basis, Polynomial) and style.recurrences),
    )


def series_of(
    fit: Fit, span: Span, style: Style, *, chebyshev: bool = False
) -> tuple[float, float, tuple[float, ...]]:
    """The centre, the scale and the cₖ of the centred form, or of the Chebyshev one."""
    centre, scale = _frame(span, style, margin=chebyshev)
    if not math.isfinite(centre) or not 0 < scale < math.inf:
        return 0.0, 1.0, (math.nan,)
    if not isinstance(fit.basis, Polynomial):
        return centre, scale, _interpolated(fit, centre, scale, style)
    size, weights = fit.basis.size, fit.solution.weights.mid()
    bits = fit.solution.bits + guard_bits(*exact_centre_and_scale(span), size)
    rows = fit.basis.in_variable(centre, scale, bits)
    with precision(bits):
        exact = weights.transpose() * rows
        entries = (exact * powers_as_chebyshev(size) if chebyshev else exact).entries()
    values = [float(cleaned(entry)) for entry in entries]
    # What is left of an exact zero after the solver's last bit would only clutter the formula.
    dust = max(map(abs, values)) * 2.0**-100
    return centre, scale, tuple(0.0 if abs(v) < dust else v for v in values)


def _frame(span: Span, style: Style, margin: bool) -> tuple[float, float]:
    """A centre and a scale of few digits, which the target holds exactly as they are used here.

    A margin keeps u within [−1, 1] whatever the rounding, as acos needs.
    """
    centre, scale = centre_and_scale(span)
    places = 4 - math.floor(math.log10(scale))
    centre = style.rounded(round(centre, places))
    reach = max(span[1] - centre, centre - span[0]) or 1.0
    return centre, style.rounded(float(f"{reach * (1.0001 if margin else 1):.5g}"))


def _interpolated(fit: Fit, centre: float, scale: float, style: Style) -> tuple[float, ...]:
    nodes, to_series = interpolation(_NODES)
    heights = fit.curve(centre + scale * nodes, 0.0)
    if not np.isfinite(heights).all():
        return (math.nan,)
    series = to_series @ heights
    tails = np.cumsum(np.abs(series[::-1]))
    needed = max(1, int(np.count_nonzero(tails > style.bar(heights) / 20)))
    return tuple(series[:needed].tolist())


def _power(variable: Operation, exponent: int) -> Expression:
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
