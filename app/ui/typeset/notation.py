r"""A small notation for formulas, after TeX.

Letters are italic, `@w` is bold, `_` and `^` make scripts and braces group. Spaces are kept as
typed. `$name` stands for a box or more notation, and commands such as `\frac` take groups.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial

from flint import arb

from app.ui.theme import Ink
from app.ui.typeset import boxes
from app.ui.typeset.boxes import Box, beside, glyphs
from app.ui.typeset.fonts import Face
from solver.formatting import shown
from solver.numerics.precision import cleaned, precision

_LETTER = "A-Za-zα-ω"
_TOKEN = re.compile(rf"[\\$][a-z]+|@.|[{{}}^_]|[{_LETTER}]+|[^\\$@{{}}^_{_LETTER}]+")
_ITALIC = re.compile(f"[{_LETTER}]+")
_UPRIGHT = {"exp", "ln", "sin", "cos", "tr", "cond", "const", "diag", "cov", "var", "det", "sign"}
_UPRIGHT |= {"ML", "SSE", "data", "d", "π"}
_COMMANDS: dict[str, tuple[int, Callable[..., Box]]] = {
    r"\frac": (2, boxes.fraction),
    r"\sum": (2, partial(boxes.over_range, "Σ")),
    r"\prod": (2, partial(boxes.over_range, "Π")),
    r"\under": (2, boxes.captioned),
    r"\paren": (1, boxes.parenthesised),
    r"\prior": (1, partial(boxes.inked, Ink.PRIOR)),
    r"\fit": (1, partial(boxes.inked, Ink.FIT)),
    r"\top": (0, partial(glyphs, "T")),
}


@lru_cache(maxsize=1024)
def formula(source: str, /, **values: Box | str) -> Box:
    """The same arguments give the very same box, which tells a view that it need not repaint."""
    return _sequence(iter(_TOKEN.findall(source)), values)


def number(value: arb | float | None, digits: int = 4) -> Box:
    """With a real power of ten, also beyond the range of float64."""
    power = 0
    if isinstance(value, arb):
        with precision(64):
            value = cleaned(value)
            if not value.is_zero() and not 1e-300 < abs(float(value)) < 1e300:
                power = math.floor(float(abs(value).log_base(10))) - 100
                value *= arb(10) ** -power
        value = float(value)
    mantissa, _, exponent = shown(value, digits).partition("e")
    if not exponent:
        return glyphs(mantissa)
    return _with_power(mantissa, power + int(exponent.replace("−", "-")))


@lru_cache(maxsize=256)
def _with_power(mantissa: str, power: int) -> Box:
    return boxes.scripted(glyphs(f"{mantissa}×10"), glyphs(shown(power, 9)), raised=True)


def _sequence(tokens: Iterator[str], values: Mapping[str, Box | str]) -> Box:
    row: list[Box] = []
    for token in tokens:
        if token == "}":
            break
        if token in ("^", "_"):
            row[-1] = boxes.scripted(row[-1], _atom(next(tokens), tokens, values), token == "^")
        else:
            row.append(_atom(token, tokens, values))
    return beside(*row)


def _atom(token: str, tokens: Iterator[str], values: Mapping[str, Box | str]) -> Box:
    if token == "{":
        return _sequence(tokens, values)
    if token[0] == "$":
        value = values[token[1:]]
        return value if isinstance(value, Box) else formula(value)
    if token[0] == "@":
        return glyphs(token[1], Face.BOLD)
    if token[0] == "\\":
        count, build = _COMMANDS[token]
        return build(*(_atom(next(tokens), tokens, values) for _ in range(count)))
    italic = _ITALIC.fullmatch(token) and token not in _UPRIGHT
    return glyphs(token, Face.ITALIC if italic else Face.UPRIGHT)
