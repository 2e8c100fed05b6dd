"""Numbers as people read them. What is copied or exported is never rounded."""

import math

UNDEFINED = "–"
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def shown(value: float | None, digits: int = 4) -> str:
    """To significant digits, so that a small value never reads as zero."""
    if value is None or not math.isfinite(value):
        return UNDEFINED
    mantissa, _, exponent = _digits(value, digits).partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def shown_near_one(value: float | None, digits: int) -> str:
    """A value just under 1 keeps the digits that set it apart."""
    if value is not None and 0 < value < 1:
        digits = max(digits, min(2 - math.floor(math.log10(1 - value)), digits + 5))
    return shown(value, digits)


def rounded(value: float, digits: int) -> float:
    """The number that `shown` writes."""
    return float(_digits(value, digits))


def _digits(value: float, digits: int) -> str:
    whole = 10**digits - 0.5 <= abs(value) < min(10 ** (digits + 3), 1e7)
    return f"{value + 0.0:{'.0f' if whole else f'.{digits}g'}}"


def exact(value: float | None) -> str:
    """The shortest digits that read back as the same float; empty where it is undefined."""
    if value is None or not math.isfinite(value):
        return ""
    return repr(float(value) + 0.0).removesuffix(".0")


def shown_within(value: float, resolution: float) -> str:
    """With the digits that it takes to tell values `resolution` apart."""
    ratio = abs(value) / resolution if resolution > 0 and math.isfinite(value) else math.inf
    return shown(value, min(16, 1 + math.ceil(math.log10(min(max(ratio, 1.0), 1e20)))))


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def coefficient_name(index: int) -> str:
    return "w" + subscript(index)
