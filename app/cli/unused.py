"""Name each option that was given but changes nothing."""

from collections.abc import Iterator
from dataclasses import fields

from app.cli.arguments import Given, flag_of
from app.cli.loading import fields_given, is_project
from app.core.analysis import Analysis
from app.core.model import Model
from app.files.exports import FORMATS, Format
from app.files.exports.settings import switches
from app.files.tables import ReadOptions
from solver.messages import Message


def unused_options(
    given: Given, analysis: Analysis, reading: ReadOptions, format: Format
) -> Iterator[Message]:
    for name, reason in _reasons(given, analysis, reading, format):
        if name in given:
            flag = flag_of(name, given[name])
            yield Message("{option} has no effect {reason}.", option=flag, reason=reason)


def _reasons(
    given: Given, analysis: Analysis, reading: ReadOptions, format: Format
) -> Iterator[tuple[str, Message]]:
    model, states = analysis.model, switches(analysis)
    for name in fields_given(Model, given):
        if name not in ("method", "basis") and not model.uses(name):
            yield (
                name,
                Message(
                    "with the method {method} and the basis {basis}",
                    method=model.method,
                    basis=model.basis,
                ),
            )
        elif name == "relative_sigma" and states[name] is None:
            yield name, Message("without --sigma")
        elif states.get("through_origin" if name == "intercept" else name, False) is None:
            yield name, Message("where the model has no constant term")

    if is_project(given):
        for name in ("x", "y", "sigma", *(field.name for field in fields(ReadOptions))):
            if name != "date_order":
                yield name, Message("on a project, which holds its own points")
    else:
        for name in ("sheet", "separator", "encoding"):
            if getattr(reading, name) is None:
                yield name, Message("on this kind of file")

    if not {"at", "solve"} & {*given}:
        yield "level", Message("without --at or --solve")
    if "report" not in given:
        yield "language", Message("without --report")
    in_report = ("function", "variable") if "report" in given else ()
    optional = {name for other in FORMATS.values() for name in other.uses}
    for name in sorted(optional - {*format.uses, *in_report}):
        yield name, Message("on the format {format}", format=format.name)
