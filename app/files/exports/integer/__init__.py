"""C for processors without floating point: the smallest found, and checked at every input code."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from decimal import ROUND_CEILING, Context
from typing import TypeVar

import numpy as np

from app.core.analysis import Analysis
from app.core.outputs.export_settings import ExportSettings
from app.core.text.cleaning import one_line, spelt_out
from app.files.exports.checked_fit import CheckedFit, Export, Format
from app.files.exports.code.check import choose_form
from app.files.exports.code.targets import DOUBLE
from app.files.exports.formats.c import comment, reserved_names
from app.files.exports.formats.source import checked_name, parameter_lines
from app.files.exports.integer.codes import INT32_MAX, PRECISION, Codes, codes_of
from app.files.exports.integer.design import Design
from app.files.exports.integer.search import MOST_BYTES, Checked, smallest
from app.files.exports.integer.source import function_lines
from app.files.exports.options import ExportOptions
from app.files.exports.settings import settings_of, valid_range
from solver.formatting import exact, shown
from solver.messages import InputError, Message
from solver.progress import before_long_step

Settings = TypeVar("Settings", bound=ExportSettings)

_LARGEST_OBJECT = 32767  # Bytes, where int has 16 bits.


def completed(analysis: Analysis, options: Settings) -> Settings:
    """With a tolerance and a scale that suit the fit, in place of any that is None."""
    tolerance, scale = _tolerance_and_scale(analysis, options)
    return replace(options, tolerance=tolerance, scale=scale)


def _tolerance_and_scale(analysis: Analysis, options: ExportSettings) -> tuple[float, float]:
    fit, tolerance, scale = analysis.require_fit(), options.tolerance, options.scale
    if tolerance is not None and not 0 < tolerance < math.inf:
        raise InputError(Message("The tolerance must be above 0, such as 0.05."))
    if scale is not None and not 0 < scale < math.inf:
        raise InputError(Message("The scale must be above 0, such as 100 for hundredths of y."))
    if tolerance is None:
        y = fit.curve(np.linspace(*valid_range(analysis), 65), 1e-9)
        y = y[np.isfinite(y)]
        size, extent = (float(np.abs(y).max()), float(np.ptp(y))) if len(y) else (0.0, 0.0)
        # Well inside the measurements' own scatter, unless that is too coarse or too fine to serve.
        tolerance = min((fit.residual_sd or 0.0) / 2, extent / 1000)
        tolerance = max(tolerance, extent / 50_000, size / 1e7) or 1.0
        tolerance = _round_below(max(tolerance, 2 / scale if scale else 0.0), (1, 2, 5))
    return tolerance, scale or _round_below(39.0 / tolerance, (1,))


def _round_below(value: float, heads: tuple[int, ...]) -> float:
    """The largest number up to `value` that is one of `heads` times a power of ten."""
    mantissa, exponent = f"{min(max(value, 1e-300), 1e300):.9e}".split("e")
    return float(f"{max(head for head in heads if head <= float(mantissa))}e{exponent}")


def _export(analysis: Analysis, options: ExportOptions) -> Export:
    reserved, taken = reserved_names()
    function = checked_name(options.function, reserved | taken)
    variable = checked_name(options.variable or "x", reserved)
    tolerance, scale = _tolerance_and_scale(analysis, options)
    codes = codes_of(analysis)
    found, error = _search(codes, tolerance, scale)
    design, trusted = found.design, not analysis.diagnosis.swing
    verdict = _verdict(codes, error, tolerance, trusted)
    notes = tuple(_notes(found))
    inside = (round(x) for x in options.at if codes.first <= x <= codes.last)
    tests = dict.fromkeys([codes.first, (codes.first + codes.last) // 2, codes.last, *inside])
    remarks = [*analysis.remarks, verdict, *notes]
    lines = [
        "Fitted by Curvewise, and written in integer arithmetic.",
        "",
        *(f"{label}: {value}" for label, value in settings_of(analysis)),
        "",
        *parameter_lines(analysis),
        f"Returns y * {exact(scale)}, to within {exact(tolerance)} in units of y "
        f"(--tolerance {exact(tolerance)} --scale {exact(scale)}).",
        f"Clamps {variable} to the range from {codes.first} to {codes.last}.",
        *(line for remark in remarks for line in textwrap.wrap(str(remark), 88)),
        "",
        "Test values, exactly as returned:",
        *(f"  {function}({x}) = {design.run(np.array([x - codes.first]))[0]}" for x in tests),
    ]
    text = [
        *comment(spelt_out(one_line(line)) for line in lines),
        "",
        "#include <stdint.h>",
        "",
        *function_lines(design, codes.first, function, variable),
    ]
    return Export(
        "".join(line.rstrip() + "\n" for line in text),
        verdict,
        error,
        True,
        "table" if design.degree == 1 else "pieces",
        (*notes, *_answers(analysis, options)),
        analysis.findings,
        trusted,
    )


def _search(codes: Codes, tolerance: float, scale: float) -> tuple[Checked, float]:
    """The design, and a bound on its error in units of y."""
    size = max(float(codes.y.max()), -float(codes.y.min()))
    if size * scale > INT32_MAX:
        raise InputError(
            Message(
                "y reaches {size}, and {scale} times that does not fit in 32 bits. "
                "Lower the scale to {most} or less.",
                size=shown(size),
                scale=exact(scale),
                most=exact(_round_below(INT32_MAX / size, (1, 2, 5))),
            )
        )
    if tolerance * scale < 0.5 - 1e-15:
        raise InputError(
            Message(
                "A tolerance of {tolerance} is finer than a scale of {scale} can give: rounding to "
                "a whole number costs up to {half}. Raise the scale to {least}, or the tolerance.",
                tolerance=exact(tolerance),
                scale=exact(scale),
                half=shown(0.5 / scale),
                least=exact(_round_below(9.99 / tolerance, (1,))),
            )
        )
    before_long_step()
    doubt = PRECISION * size  # In the curve itself.
    found = smallest(codes.y, scale, (tolerance - doubt) * scale)
    if found is None:
        raise InputError(
            Message(
                "No code with up to {most} KiB of data keeps within {tolerance} at a scale of "
                "{scale}. Raise the tolerance or the scale.",
                most=MOST_BYTES // 1024,
                tolerance=exact(tolerance),
                scale=exact(scale),
            )
        )
    bound = Context(3, ROUND_CEILING).create_decimal(found.error / scale + doubt)
    return found, min(float(bound), tolerance)


def _verdict(codes: Codes, error: float, tolerance: float, trusted: bool) -> Message:
    values = {"count": len(codes.y), "error": exact(error), "tolerance": exact(tolerance)}
    if trusted:
        return Message(
            "Checked at every one of the {count} input codes: the error is at most {error}, "
            "where {tolerance} is allowed.",
            **values,
        )
    return Message(
        "Not to be trusted between the points, where the curve swings. At every one of the {count} "
        "input codes the result is within {error} of that curve, where {tolerance} is allowed.",
        **values,
    )


def _notes(found: Checked) -> Iterator[Message]:
    design = found.design
    yield Message(
        "Data: {size} bytes, for {layout}, in {bits}-bit arithmetic.",
        size=design.size,
        layout=_layout(design),
        bits=design.bits,
    )
    if found.rises and found.falls:
        yield Message("Not monotone: the result both rises and falls.")
    elif found.falls:
        yield Message("Monotone: the result never rises.")
    else:
        yield Message("Monotone: the result never falls.")
    if any(each.size * bits > 8 * _LARGEST_OBJECT for each, bits, _ in design.tables.values()):
        yield Message(
            "Warning: a table this large does not fit a processor with 16-bit addresses. "
            "Raise the tolerance or the scale."
        )


def _layout(design: Design) -> Message:
    if design.constant:
        return Message("a constant")
    if design.direct:
        return Message("a table with a value for each code")
    if design.degree == 1:
        return Message("a table of {count} values with lines between", count=len(design.values))
    if len(design.widths) == 1:
        return Message("one polynomial of degree {degree}", degree=design.degree)
    return Message(
        "{count} pieces of degree {degree}", count=len(design.widths), degree=design.degree
    )


def _answers(analysis: Analysis, options: ExportOptions) -> list[Message]:
    """The notes on --at and --solve, which are those of any other code."""
    if not (options.at or options.solve):
        return []
    checked = CheckedFit(analysis, DOUBLE, options, *choose_form(analysis, DOUBLE, "auto"))
    return [note for note in checked.notes if note not in set(checked.notes_on_form())]


INTEGER_C = Format(
    "c-int",
    Message("C (integer)"),
    ".c",
    DOUBLE,
    uses=("function", "variable", "tolerance", "scale"),
    export=_export,
)
