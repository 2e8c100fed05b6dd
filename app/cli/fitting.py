"""`curvewise fit`: load, analyse and export, with the code that the window uses."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from app.cli import console
from app.cli.loading import fields_given, load, place_of
from app.cli.model_options import AUTO, with_plain_name
from app.cli.queries import with_queries
from app.cli.suggesting import with_first_suggestion
from app.cli.unused import unused_options
from app.cli.values import Given, UsageError
from app.core.analysis import analyse_all
from app.core.document import Document
from app.core.editing.series import remarks_by_series
from app.core.outputs.export_settings import latest
from app.core.outputs.presentation import RecordFields
from app.core.results.offers import remedies
from app.core.text.typed import typed_number
from app.files.atomic import write_bytes
from app.files.exports import FORMATS, ExportOptions, export_all, notes_of
from app.files.outputs import File, check_outputs, report_paths
from solver.messages import InputError, Message


def fit_command(given: Given) -> None:
    given, output = with_plain_name(given), given.get("output")
    if output == Path("-"):
        output = None
    if automatic := given.get("basis") == AUTO:
        given = {key: value for key, value in given.items() if key != "basis"}
    document, reading = load(given)
    _check_outputs(given, output, document)
    format = FORMATS[given.get("format") or _usual_format(given, document, output)]
    origin = next(filter(None, (each.origin for each in document.each())), None)
    at = tuple(place_of(text, origin, reading.date_order) for text in given.get("at", ()))
    solve = tuple(map(_height, given.get("solve", ())))
    document = with_queries(
        document, given, lambda text: place_of(text, origin, reading.date_order)
    )
    asked = fields_given(ExportOptions, given)
    asked.update(at=at, solve=solve, format=format.name)
    options = replace(ExportOptions.of(latest(document.exports, format.name)), **asked)

    if automatic:
        document = with_first_suggestion(document, given)
    document = replace(
        document, record=replace(document.record, **fields_given(RecordFields, given))
    )
    analyses = analyse_all(document)
    analysis = next((each for each in analyses if each.fit), analyses[0])
    unused = tuple(unused_options(given, analysis, reading, format))
    noted = [
        replace(each, notes=(*each.notes, *unused), first_look=each.diagnosis) for each in analyses
    ]
    # Of the exports, only the data formats keep notes on the command itself.
    result = export_all(
        noted if format.target.lists_coefficients else analyses, format.name, options
    )
    said = remarks_by_series(
        (each.document.series_name, notes_of(each)) for each in noted if each.fit
    )
    failures = [each for each in result.findings if each not in said] if document.others else []
    notes = [*said, *result.notes, *failures]
    if not format.target.lists_coefficients or not result.trusted:
        notes.append(result.verdict)
    tried = dict.fromkeys(offer.option for each in analyses if each.fit for offer in remedies(each))
    notes += [Message("Try {option}.", option=option) for option in tried if option]
    if any(each.diagnosis.pattern for each in analyses) and not automatic:
        notes.append(Message("Try --model auto, or see curvewise suggest for the whole ranking."))

    if "report" in given:
        from app.ui.shell.launch import write_report

        written = write_report(analyses, given["report"], options, given.get("language"))
        notes += [Message("Wrote {path}.", path=path) for path in written]
    if output:
        write_bytes(output, result.text.encode(format.encoding))
        if "format" not in given and output.suffix != format.suffix:
            notes += _on_suffix(output)
    else:
        console.write(result.text)
    for note in notes:
        console.tell(note)


def _usual_format(given: Given, document: Document, output: Path | None) -> str:
    """With --like, that of the project's last export; of those that suit the output's name, if any."""
    if "like" not in given or ("report" in given and not output):
        return "text"
    names = [each.format for each in document.exports if each.format in FORMATS]
    suiting = [name for name in names if output and FORMATS[name].suffix == output.suffix]
    return next(iter([*suiting, *names]), "text")


def _height(text: str) -> float:
    try:
        return typed_number(text)
    except InputError as error:
        raise UsageError(
            Message("--solve needs a finite number, not “{text}”.", text=text)
        ) from error


def _check_outputs(given: Given, output: Path | None, document: Document) -> None:
    inputs = [
        *map(Path, {*given["files"]} - {"-"}),
        *(given[key] for key in ("like", "unknowns") if key in given),
        *(_descriptor(sys.stdin) if "-" in given["files"] else ()),
    ]
    try:
        report = report_paths(given["report"]) if "report" in given else ()
        check_outputs(
            [*([output] if output else _descriptor(sys.stdout)), *report], document, *inputs
        )
    except InputError as error:
        raise UsageError(error.message) from error


def _descriptor(stream: TextIO | None) -> list[File]:
    with suppress(OSError, ValueError):
        return [stream.fileno()] if stream else []
    return []


def _on_suffix(output: Path) -> list[Message]:
    names = [format.name for format in FORMATS.values() if format.suffix == output.suffix]
    return [
        Message("{path} holds plain text. For {name}, add --format {name}.", path=output, name=name)
        for name in names[:1]
    ]
