"""Several series as one export. Each is written and checked as it would be alone, and then joined."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.core.analysis import Analysis
from app.core.editing.series import remarks_by_series
from app.core.outputs.queries import Queries
from app.core.results.series_table import Cell, diagnosis_of, merged_keys, summary_of
from app.core.results.statistics import listed
from app.core.text.cleaning import one_line, spelt_out
from app.files.exports.checked_fit import CheckedFit, Export, ExportOptions, Format
from app.files.exports.formats import c, csv, text
from app.files.exports.formats.json import FORMAT_VERSION
from app.files.exports.settings import model_settings
from app.files.spreadsheet import csv_cell
from solver.formatting import exact
from solver.messages import InputError, Message
from solver.progress import steps

_SIGNIFICANT = 31  # The characters of a function's name that every C99 linker tells apart.
_LONGEST_NAME = 63
# The rows of a CSV whose text says which question they answer.
_ANSWERS = ("prediction", "solution", "standards_", "unknowns_", "responses_", "slopes_", "areas_")


class _Entry(NamedTuple):
    name: str
    analysis: Analysis
    options: ExportOptions
    result: Export | InputError

    @property
    def text(self) -> str:
        return self.result.text if isinstance(self.result, Export) else ""

    @property
    def problem(self) -> Message | None:
        return self.result.message if isinstance(self.result, InputError) else None


def export_batch(
    analyses: Sequence[Analysis],
    format: Format,
    options: ExportOptions,
    export: Callable[[Analysis, ExportOptions], Export],
) -> Export:
    """A series that cannot be written is named in the text and the findings, and stops no other."""
    names = [each.document.series_name for each in analyses]
    functions, entries = function_names(names, options.function), []
    for name, function, analysis in steps([*zip(names, functions, analyses, strict=True)]):
        own = replace(options, function=function)
        try:
            entries.append(_Entry(name, analysis, own, export(analysis, own)))
        except InputError as error:
            entries.append(_Entry(name, analysis, own, error))
    written = {each.name: each.result for each in entries if isinstance(each.result, Export)}
    if not written:
        nearest = max(entries, key=lambda each: each.analysis.fit is not None)
        assert nearest.problem
        raise InputError(nearest.problem)
    name, worst = max(
        written.items(), key=lambda each: (not each[1].trusted, each[1].worst_error or 0.0)
    )
    verdict = Message(
        "{count} of {total} series are written; the least exact is “{name}”. {verdict}",
        count=len(written),
        total=len(entries),
        name=name,
        verdict=worst.verdict,
    )
    return replace(
        worst,
        text=_JOINS.get(format.name, _code)(entries, format),
        verdict=verdict,
        trusted=worst.trusted and len(written) == len(entries),
        within_bar=all(each.within_bar for each in written.values()),
        notes=tuple(remarks_by_series((name, each.notes) for name, each in written.items())),
        findings=tuple(remarks_by_series((each.name, _findings(each)) for each in entries)),
    )


def function_names(names: Sequence[str], stem: str) -> list[str]:
    """`curve_left` for “Left”. Where any two could be mistaken for each other, all are numbered."""
    words = [unicodedata.normalize("NFKD", spelt_out(name)).casefold() for name in names]
    words = ["_".join(re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f]", "", w))) for w in words]
    plain = [f"{stem}_{word}"[:_LONGEST_NAME].rstrip("_") for word in words]
    starts, whole = {name[:_SIGNIFICANT] for name in plain}, {*plain}
    # A function's helpers are named after it, as curve_left_sign is.
    nested = any(name[: cut.start()] in whole for name in plain for cut in re.finditer("_", name))
    reserved = any(whole & each for each in c.reserved_names())
    if all(words) and len(starts) == len(names) and not (nested or reserved):
        return plain
    width = len(str(len(names)))
    numbered = (f"{stem}_n{number:0{width}}_{word}" for number, word in enumerate(words, 1))
    return [name[:_LONGEST_NAME].rstrip("_") for name in numbered]


def summary_text(analyses: Sequence[Analysis]) -> str:
    """The table between tabs, at full precision, for a spreadsheet."""
    titles, rows = summary_of(analyses)
    heads: list[Cell] = [str(title) for title in titles]
    lines = (map(_for_sheet, row) for row in (heads, *rows))
    return "".join("\t".join(line) + "\n" for line in lines)


def _for_sheet(cell: Cell) -> str:
    return csv_cell(_shown(cell)) if isinstance(cell, str | tuple) else exact(cell)


def _shown(cell: Cell) -> str:
    if isinstance(cell, tuple):
        return " ".join(map(str, cell))
    return cell if isinstance(cell, str) else exact(cell)


def _findings(entry: _Entry) -> Iterator[Message]:
    if isinstance(entry.result, InputError):
        yield Message("Left out. {reason}", reason=entry.result.message)
    else:
        yield from entry.result.findings
        if not entry.result.trusted:
            yield entry.result.verdict


def _text(entries: Sequence[_Entry], format: Format) -> str:
    """The table, after the whole account of each series for which a row is not enough."""
    fitted = [each for each in entries if isinstance(each.result, Export)]
    stated = [[(s.label, s.value) for s in model_settings(each.analysis)] for each in fitted]
    shared = [each for each in stated[0] if all(each in other for other in stated)]
    titles, rows = summary_of([each.analysis for each in entries])
    table = text.aligned([titles, *([*map(_shown, row)] for row in rows)])
    accounts = [each.text for each in fitted if _needs_account(each, format)]
    return "\n".join([*accounts, text.aligned(shared) + "\n", table + "\n"])


def _needs_account(entry: _Entry, format: Format) -> bool:
    checked = CheckedFit.of(entry.analysis, format.target, entry.options)
    form, asked = checked.check.form, entry.options.at or entry.options.solve
    queried = entry.analysis.document.queries != Queries()
    return bool(asked or queried or form.coefficients or form.table or not checked.trusted)


def _json(entries: Sequence[_Entry], format: Format) -> str:
    """A series without a fit has every key too, as null, and says why under `error`."""
    records = [json.loads(each.text or "{}") for each in entries]
    blank = dict.fromkeys(merged_keys(records)) | {"format_version": FORMAT_VERSION}
    series = [
        {"name": each.name, "error": each.problem and str(each.problem)}
        | (
            record
            or blank | {"n_points": len(each.analysis.document.data), "notes": [str(each.problem)]}
        )
        for each, record in zip(entries, records, strict=True)
    ]
    return json.dumps({"format_version": FORMAT_VERSION, "series": series}, indent=2) + "\n"


def _csv(entries: Sequence[_Entry], format: Format) -> str:
    """A row for each series, and a column for each number or text of its own CSV."""
    rows = [_csv_cells(each, format) for each in entries]
    keys = merged_keys(rows)
    lines = [[csv_cell(title) for title, _ in keys], *([r.get(k, "") for k in keys] for r in rows)]
    return "".join(",".join(line) + "\n" for line in lines)


def _csv_cells(entry: _Entry, format: Format) -> dict[tuple[str, int], str]:
    """By title and, since a title may come again, by its turn."""
    analysis, notes = entry.analysis, []
    cells = [("series", csv_cell(entry.name)), ("n_points", str(len(analysis.document.data)))]
    rest: list[tuple[str, str]] = []
    if analysis.fit and not entry.problem:
        count = len(listed(analysis.fit))
        rows = csv.rows_of(CheckedFit.of(analysis, format.target, entry.options))
        for name, value, error, _ in rows[:count]:
            cells += [(name, exact(value)), (f"{name}_std_error", exact(error))]
        for name, value, error, words in rows[count:]:
            title = f"{name} ({words})" if name.startswith(_ANSWERS) else name
            if name == "note":
                notes.append(str(words))
            elif name != "series":
                is_text = value is None and title == name
                rest.append((title, csv_cell(words) if is_text else exact(value)))
                rest += [] if error is None else [(f"{title} sd", exact(error))]
        rest.append(("notes", csv_cell(" ".join(notes))))
    remarks = dict.fromkeys([*diagnosis_of(analysis), *(_findings(entry) if analysis.fit else ())])
    turns, keyed = Counter[str](), {}
    for title, value_text in [*cells, ("diagnosis", csv_cell(_shown(tuple(remarks)))), *rest]:
        turns[title] += 1
        keyed[title, turns[title]] = value_text
    return keyed


def _excel(entries: Sequence[_Entry], format: Format) -> str:
    """Names over formulas, between tabs. Pasted at A1, it leaves A2 for x."""
    names = [entries[0].analysis.document.x_name, *(each.name for each in entries)]
    formulas = [each.text.rstrip("\n") or _for_sheet(tuple(_findings(each))) for each in entries]
    return "\t".join(map(_for_sheet, names)) + "\n" + "\t".join(["", *formulas]) + "\n"


def _code(entries: Sequence[_Entry], format: Format) -> str:
    """The first two lines hold none of the user's text: Python looks there for an encoding."""
    lines = [f"Fitted by Curvewise: {len(entries)} series, each with its own function.", ""]
    for each in entries:
        remark = next(_findings(each)) if each.problem else each.options.function
        lines.append(spelt_out(one_line(f"  {each.name}: {remark}")))
    mark = {".py": "#", ".tex": "%"}.get(format.suffix)
    index = [f"{mark} {line}" for line in lines] if mark else c.comment(lines)
    head = "".join(line.rstrip() + "\n" for line in index)
    return "\n\n".join([head, *filter(None, (each.text for each in entries))])


_JOINS = {"text": _text, "json": _json, "csv": _csv, "excel": _excel}
