"""Numbers and formulas as people read them. What is copied or exported is never rounded."""

import math
from datetime import datetime, timedelta

from solver import Basis, Fit, Terms
from solver.bases.formula import FormulaBasis

UNDEFINED = "–"
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def shown(value: float | None, digits: int = 4) -> str:
    """To significant digits, so that a small value never reads as zero."""
    if value is None or not math.isfinite(value):
        return UNDEFINED
    whole = 10**digits - 0.5 <= abs(value) < min(10 ** (digits + 3), 1e7)
    mantissa, _, exponent = f"{value + 0.0:{'.0f' if whole else f'.{digits}g'}}".partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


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
    if not isinstance(basis, FormulaBasis):
        powers = ["x" + str(j).translate(_SUPERSCRIPTS) for j in range(2, basis.size)]
        return ["", "x", *powers][: basis.size]
    if isinstance(basis, Terms):
        return [
            "" if term == "1" else f"({term})" if {*"+-/"} & {*term} else term
            for term in basis.labels
        ]
    return [""] + [f"φ{str(j).translate(_SUBSCRIPTS)}(x)" for j in range(1, basis.size)]


def equation(fit: Fit, digits: int = 4) -> str:
    names, parts = term_names(fit.basis), []
    for j in fit.basis.free:
        value = float(fit.coefficients[j])
        term = f"{shown(abs(value), digits)} {names[j]}".strip().replace(" ", "\N{NO-BREAK SPACE}")
        parts.append(("−" if value < 0 else "+") + "\N{NO-BREAK SPACE}" + term)
    text = " ".join(parts)
    return "y = " + (text[2:] if text[0] == "+" else "−" + text[2:])


def as_date(origin: str, days: float) -> str | None:
    """The moment `days` after the origin's midnight, without a time where it is midnight."""
    try:
        moment = datetime.fromisoformat(origin) + timedelta(seconds=round(days * 86400))
    except (OverflowError, ValueError):
        return None
    return moment.isoformat(" ").removesuffix(" 00:00:00")
