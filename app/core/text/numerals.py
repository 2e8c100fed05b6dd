"""The one grammar for numbers, in files, boxes and arguments.

The patterns suit both Python's and polars' regex engines.
"""

import math
import re

MINUS_SIGNS = "−–‐‑"
GROUP_BLANKS = " \u00a0\u202f\u2009'’"
OTHER_MARK = {".": ",", ",": "."}

_TO_ASCII = str.maketrans(
    "０１２３４５６７８９＋－．，ｅＥ％" + MINUS_SIGNS, "0123456789+-.,eE%" + "-" * len(MINUS_SIGNS)
)
_CURRENCY = "$€£¥￥"
_SIGN = f"[-+{MINUS_SIGNS}]?"


def _pattern(decimal: str) -> str:
    group = f"[{OTHER_MARK[decimal]}{GROUP_BLANKS}]"
    grouped = f"[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+"
    if decimal == ".":
        grouped += "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # As in India: 12,34,567.
    fraction, exponent = f"(?:[{decimal}][0-9]*)?", f"(?:[eEdD]{_SIGN}[0-9]+)?"
    # Nobody groups thousands before an exponent, so the mark in 1.234e5 is never in doubt.
    digits = f"(?:[0-9]+{fraction}|[{decimal}][0-9]+){exponent}|(?:{grouped}){fraction}"
    return f"(?:[-+{MINUS_SIGNS}] *)?(?:{digits})"


PATTERNS = {decimal: _pattern(decimal) for decimal in OTHER_MARK}
_MATCHERS = {decimal: re.compile(pattern).fullmatch for decimal, pattern in PATTERNS.items()}
_TO_FLOAT = {
    decimal: str.maketrans(decimal + "dD", ".ee", other + GROUP_BLANKS)
    for decimal, other in OTHER_MARK.items()
}
_DRESSED = re.compile(
    rf"(?P<before>[-+(]?)[{_CURRENCY}]?\s?(?P<bare>[-+]?[0-9.,](?:.*[0-9])?)"
    rf"\s?(?P<unit>[%{_CURRENCY}]?)(?P<after>[-)]?)"
).fullmatch
_HEXADECIMAL = re.compile(r"[-+]?0[xX][0-9a-fA-F]{1,16}").fullmatch
_SIGNS = {("", ""): 1, ("+", ""): 1, ("-", ""): -1, ("", "-"): -1, ("(", ")"): -1}


def parse_number(text: str, decimal: str) -> float:
    """The correctly rounded value, or NaN if the text is no number with this decimal mark."""
    if not text:
        return math.nan
    if not text.isascii():
        text = text.translate(_TO_ASCII)
    if _MATCHERS[decimal](text):
        return float(text.translate(_TO_FLOAT[decimal]))
    if _HEXADECIMAL(text):
        return float(int(text, 16))
    # Spreadsheets save what they show: 12%, $5, or (5) for a negative amount.
    dressed = _DRESSED(text)
    if not dressed or not _MATCHERS[decimal](dressed["bare"]):
        return math.nan
    bare = dressed["bare"].translate(_TO_FLOAT[decimal])
    sign = _SIGNS.get((dressed["before"], dressed["after"]), math.nan)
    if dressed["unit"] == "%":
        return sign * (float(bare) / 100 if "e" in bare.lower() else float(bare + "e-2"))
    return sign * float(bare)


def marks_that_fit(text: str) -> list[str]:
    """The decimal marks under which the text is a number."""
    return [mark for mark in OTHER_MARK if not math.isnan(parse_number(text, mark))]
