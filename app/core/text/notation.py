"""A typed formula as people write it: a·e^(−x/τ) + c."""

import re
import unicodedata
from collections.abc import Collection

from solver.equation import Equation

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθκλμνξπρστφχψω"
}
# A sign between two operands, but not that of an exponent such as 1e-3.
_SIGN = re.compile(r"(?<=[\w)\].])(?<![\d.][eE])([+−])")


def symbol(name: str, others: Collection[str] = ()) -> str:
    """τ1 for tau1, unless that could be taken for one of the `others`."""
    stem = name.rstrip("0123456789")
    if stem not in _GREEK or _GREEK[stem] + name[len(stem) :] in others:
        return name
    return _GREEK[stem] + name[len(stem) :]


def readable(text: str) -> str:
    """The right side of a formula."""
    text = text.rpartition("=")[2].strip()
    names = _NAME.findall(text)
    text = _NAME.sub(lambda name: symbol(name[0], names), text)
    text = re.sub(r"\s*([-+*/^])\s*", r"\1", text).replace("**", "^")
    if "e" not in names and ")^" not in text:  # Else e^(…) could be misread.
        text = re.sub(r"\bexp\(", "e^(", text)
    return _SIGN.sub(r" \1 ", text.replace("-", "−").replace("*", "·"))


def symbolic_equation(text: str) -> Equation:
    """In its outermost terms."""
    terms, depth = ["y", "=", ""], 0
    for word in readable(text).split():
        if not depth and word in "+−":
            terms.append(word + "\N{NO-BREAK SPACE}")
        else:
            terms[-1] += word if terms[-1][-1:] in ("", "\N{NO-BREAK SPACE}") else " " + word
        depth += sum(map(word.count, "([")) - sum(map(word.count, ")]"))
    return Equation(tuple(terms))
