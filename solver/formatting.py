"""Numbers and formulas as people read them. What is copied or exported is never rounded."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from solver import Basis, Fit, Terms
from solver.forms import form_names, series_of
from solver.linear.bases.functions import FunctionBasis
from solver.numerics.arrays import Floats
from solver.program import Style

UNDEFINED = "–"
_LEAST_DIGITS = 4
_PLAIN_DIGITS = 6  # An equation that needs no more stays in x itself.
# Where a shown equation is tried. These crowd at the ends, where rounding moves a curve most.
_PLACES = (1 - np.cos(np.linspace(0, np.pi, 129))) / 2
_EXACTLY = Style(rounded=float, bar=lambda _: 0.0)
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def shown(value: float | None, digits: int = 4) -> str:
    """To significant digits, so that a small value never reads as zero."""
    if value is None or not math.isfinite(value):
        return UNDEFINED
    mantissa, _, exponent = _rounded(value, digits).partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def _rounded(value: float, digits: int) -> str:
    whole = 10**digits - 0.5 <= abs(value) < min(10 ** (digits + 3), 1e7)
    return f"{value + 0.0:{'.0f' if whole else f'.{digits}g'}}"


def exact(value: float | None) -> str:
    """The shortest digits that read back as the same float; empty where it is undefined."""
    if value is None or not math.isfinite(value):
        return ""
    return repr(float(value) + 0.0).removesuffix(".0")


def shown_within(value: float, resolution: float) -> str:
    """With the digits that it takes to tell values `resolution` apart."""
    ratio = abs(value) / resolution if resolution > 0 else math.inf
    return shown(value, min(16, 1 + math.ceil(math.log10(min(max(ratio, 1.0), 1e20)))))


def coefficient_name(index: int) -> str:
    return "w" + str(index).translate(_SUBSCRIPTS)


def term_names(basis: Basis) -> list[str]:
    """What each coefficient multiplies; empty for the constant 1."""
    if not isinstance(basis, FunctionBasis):
        powers = ["x" + str(j).translate(_SUPERSCRIPTS) for j in range(2, basis.size)]
        return ["", "x", *powers][: basis.size]
    if isinstance(basis, Terms):
        return [
            "" if term == "1" else f"({term})" if {*"+-/"} & {*term} else term
            for term in basis.labels
        ]
    return [""] + [f"φ{str(j).translate(_SUBSCRIPTS)}(x)" for j in range(1, basis.size)]


@dataclass(frozen=True)
class Equation:
    """In pieces, between which a line may break."""

    terms: tuple[str, ...]
    where: tuple[str, ...] = ()  # What u is, in the centred form.

    def __str__(self) -> str:
        return " ".join(self.terms + self.where)


def equation(fit: Fit) -> Equation | None:
    """Rounded so that, copied by eye, it is the curve to within a tenth of the residual sd.

    None where no number of digits would do.
    """
    names, values = term_names(fit.basis), fit.coefficients
    if not len(fit.data):
        return Equation(_terms(values, names, fit.basis.free, _LEAST_DIGITS))
    low, high = span = fit.data.x_span
    x = np.concatenate([low * (1 - _PLACES) + high * _PLACES, fit.data.sample(64).x])
    tolerance, found = _tolerance(fit), []
    if digits := _digits_needed(values, fit.basis.values(x), tolerance):
        found.append(Equation(_terms(values, names, fit.basis.free, digits)))
    if not (digits and digits <= _PLAIN_DIGITS) and "centred" in form_names(fit):
        centre, scale, series = series_of(fit, span, _EXACTLY)
        values = np.array(series)
        powers = np.vander((x - centre) / scale, len(values), increasing=True).T
        if digits := _digits_needed(values, powers, tolerance):
            *terms, last = _terms(
                values, [n.replace("x", "u") for n in names], range(len(values)), digits
            )
            shift = f"(x {'+' if centre < 0 else '−'} {exact(abs(centre))})" if centre else "x"
            where = _unbroken(f"u = {shift}/{exact(scale)}".replace("-", "−"))
            found.append(Equation((*terms, last + ","), (where,)))
    return min(found, key=lambda each: len(str(each)), default=None)


def _tolerance(fit: Fit) -> float:
    low, high = fit.data.t_span
    # The margin is for the x between those that are tried. Without an sd, aim below a pixel.
    wanted = 0.09 * fit.residual_sd if fit.residual_sd else 1e-4 * high - 1e-4 * low
    return max(wanted, 1e-14 * max(-low, high))


def _digits_needed(values: Floats, functions: Floats, tolerance: float) -> int | None:
    """The fewest with which Σ values × functions moves by no more than `tolerance`."""
    if not np.isfinite(values).all():
        return None
    with np.errstate(all="ignore"):
        functions = functions[:, np.isfinite(functions).all(axis=0)]
        # The values are themselves rounded, and so is the reader's arithmetic.
        room = tolerance - 2.0**-51 * float((np.abs(values) @ np.abs(functions)).max(initial=0.0))
        for digits in range(_LEAST_DIGITS, 18 if room >= 0 else 0):
            read = [float(_rounded(value, digits)) for value in values.tolist()]
            if np.abs((read - values) @ functions).max(initial=0.0) <= room:
                return digits
    return None


def _terms(values: Floats, names: list[str], used: Iterable[int], digits: int) -> tuple[str, ...]:
    first, *rest = (
        f"{'−' if values[j] < 0 else '+'} {shown(abs(values[j]), digits)} {names[j]}".strip()
        for j in used
    )
    first = first[0].strip("+") + first[2:]
    return "y", "=", *map(_unbroken, [first, *rest])


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")
