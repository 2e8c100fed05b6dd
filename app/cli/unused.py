"""Name each option that was given but changes nothing."""

from collections.abc import Iterator
from dataclasses import fields

from app.cli.arguments import flag_of
from app.cli.loading import is_project
from app.cli.model_options import unused_settings
from app.cli.queries import OPTIONS
from app.cli.values import Given
from app.core.analysis import Analysis
from app.files.exports import FORMATS, Format
from app.files.tables import ReadOptions
from solver.messages import Message


def unused_options(
    given: Given, analysis: Analysis, reading: ReadOptions, format: Format
) -> Iterator[Message]:
    unused = list(unused_settings(given, analysis.document))
    unused += [
        (flag_of(name, given[name]), reason)
        for name, reason in _reasons(given, reading, format)
        if name in given
    ]
    for flag, reason in unused:
        yield Message("{option} has no effect {reason}.", option=flag, reason=reason)


def _reasons(given: Given, reading: ReadOptions, format: Format) -> Iterator[tuple[str, Message]]:
    if is_project(given):
        for name in (
            "x",
            "y",
            "sigma",
            "by",
            "each_sheet",
            *(field.name for field in fields(ReadOptions)),
        ):
            if name != "date_order":
                yield name, Message("on a project, which holds its own points")
    else:
        for name in ("sheet", "separator", "encoding"):
            if getattr(reading, name) is None:
                yield name, Message("on this kind of file")

    if not format.target.lists_coefficients and "report" not in given:
        for name in OPTIONS:
            yield name, Message("on the format {format}", format=format.name)
    if not {"at", "solve", "unknowns", "slope", "area"} & {*given}:
        yield "level", Message("without --at or --solve")
    if "report" not in given:
        for name in ("language", "title", "device", "operator", "notes"):
            yield name, Message("without --report")
    if format.write is None and "report" not in given:
        yield "form", Message("on the format {format}", format=format.name)
    in_report = ("function", "variable") if "report" in given else ()
    optional = {name for other in FORMATS.values() for name in other.uses}
    for name in sorted(optional - {*format.uses, *in_report}):
        yield name, Message("on the format {format}", format=format.name)
