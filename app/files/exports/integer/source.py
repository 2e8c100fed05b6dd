"""A design as one C99 function. `Design.run` does the same arithmetic, and must change with it."""

import textwrap
from collections.abc import Iterator

from app.files.exports.integer.codes import INT32_MAX, INT32_MIN
from app.files.exports.integer.design import Design

_LOCALS = ("widths", "values", "bends", "t", "w", "y", "i", "k")


def function_lines(design: Design, first: int, function: str, variable: str) -> list[str]:
    """The tables are inside the function, so that many functions can share a file."""
    names = {name: name for name in _LOCALS}
    for name in names:
        while names[name] in (function, variable):
            names[name] += "_"
    steps = (line.format(x=variable, **names) for line in _steps(design, first))
    body = [f"    {line}".rstrip() for line in (*_tables(design, names), *steps)]
    return [f"int32_t {function}(int32_t {variable})", "{", *body, "}"]


def _tables(design: Design, names: dict[str, str]) -> Iterator[str]:
    for name, (numbers, bits, signed) in design.tables.items():
        shape = "".join(f"[{length}]" for length in numbers.shape)
        yield f"static const {'int' if signed else 'uint'}{bits}_t {names[name]}{shape} = {{"
        if numbers.ndim == 1:
            rows = textwrap.wrap(", ".join(map(str, numbers.tolist())), 80)
        else:
            rows = ["{" + ", ".join(map(str, row)) + "}," for row in numbers.tolist()]
        yield from (f"    {row}" for row in rows)
        yield "};"
    if design.tables:
        yield ""


def _steps(design: Design, first: int) -> Iterator[str]:
    """Every stored number is widened before it is used, since int may have 16 bits."""
    if design.constant:
        yield from ("(void){x};", f"return {_literal(design.base)};")
        return
    last, wide = first + int(design.widths.sum()), f"int{design.bits}_t"
    for end, beyond, limit in ((first, "<", INT32_MIN), (last, ">", INT32_MAX)):
        if end != limit:
            yield f"if ({{x}} {beyond} {end}) {{x}} = {end};"
    offset = " - INT32_MIN" if first == INT32_MIN else _plus(-first)
    yield f"int32_t {{t}} = {{x}}{offset};"
    gain = _times(design.value_gain)
    if design.direct:
        yield f"{wide} {{y}} = ({wide}){{values}}[{{t}}]{gain};"
    else:
        yield from _finding_the_piece(design)
        rise = f"(({wide}){{values}}[{{i}} + 1] - ({wide}){{values}}[{{i}}]){gain}"
        if design.degree > 1:
            bend = f"({wide}){{bends}}[{{i}}][{{k}}]{_times(design.bend_gain)}"
            yield f"{wide} {{y}} = 0;"
            yield f"for (int {{k}} = 0; {{k}} < {design.degree - 1}; {{k}}++)"
            yield f"    {{y}} = {{y}} * (2 * {{t}} - {{w}}) / {{w}} + {bend};"
            yield f"{{y}} = {{y}} * ({{w}} - {{t}}) / {{w}} + {rise};"
        else:
            yield f"{wide} {{y}} = {rise};"
        yield f"{{y}} = {{y}} * {{t}} / {{w}} + ({wide}){{values}}[{{i}}]{gain};"
    rounded = f"({{y}} + {design.half}) / {2 * design.half}" if design.half else "{y}"
    result = rounded + _plus(design.base)
    yield f"return {result};" if design.bits == 32 else f"return (int32_t)({result});"


def _finding_the_piece(design: Design) -> Iterator[str]:
    """Leaves its number in i, its width in w, and the offset into it in t."""
    widths, last = design.widths.tolist(), len(design.widths) - 1
    if not design.even:
        yield "int {i} = 0;"
        yield "while ({t} > (int32_t){widths}[{i}]) {t} -= (int32_t){widths}[{i}++];"
        yield "int32_t {w} = (int32_t){widths}[{i}];"
    elif last:
        yield f"int32_t {{i}} = ({{t}} - 1) / {widths[0]};"
        narrower = f"{{i}} == {last} ? {widths[-1]} : " if widths[-1] < widths[0] else ""
        yield f"int32_t {{w}} = {narrower}{widths[0]};"
        yield f"{{t}} -= {{i}} * {widths[0]};"
    else:
        yield from ("const int {i} = 0;", f"const int32_t {{w}} = {widths[0]};")


def _literal(number: int) -> str:
    return "INT32_MIN" if number == INT32_MIN else str(number)


def _plus(number: int) -> str:
    if INT32_MIN < number < 0:
        return f" - {-number}"
    return f" + {_literal(number)}" if number else ""


def _times(gain: int) -> str:
    return f" * {gain}" if gain > 1 else ""
