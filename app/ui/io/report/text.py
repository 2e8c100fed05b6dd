"""What the report says, as HTML. Every word passes through `escaped`, so users' text stays text."""

import html
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document
from app.core.outputs.export_settings import ExportSettings
from app.core.outputs.presentation import RecordFields, sha256_of
from app.core.outputs.queries import Queries, Question
from app.core.results.answers import Answer, all_answers, answer
from app.core.results.statistics import listed, statistics
from app.core.text.cleaning import one_line
from app.core.text.dates import as_date
from app.core.version import version
from app.files.exports import FORMATS, ExportOptions, export_all, notes_of, settings_of
from app.files.exports.settings import has_named_parameters
from app.ui.plot.density import residuals_of
from app.ui.translation import say, tr
from app.ui.widgets.sheet import exactly
from solver import Fit
from solver.data.columns import State
from solver.formatting import UNDEFINED, exact, shown, shown_within
from solver.messages import InputError
from solver.numerics.arrays import Rows

Pairs = list[tuple[str, str]]

MOST_POINTS = 500  # In the table of one series,
_MOST_IN_ALL = 4000  # and in those of all series, though each may have
_LEAST_POINTS = 40
_WORST = 20  # The points that a shortened table always holds.
_MOST_EXCLUDED = 40


def escaped(text: str) -> str:
    return html.escape(one_line(text))


def title(text: str) -> str:
    return f"<h1>{escaped(text)}</h1>"


def head(name: str, fields: RecordFields, files: Pairs) -> str:
    given = [(tr("Device"), fields.device), (tr("Operator"), fields.operator)]
    rows = [(label, escaped(value)) for label, value in given if value.strip()]
    if notes := fields.notes.strip():
        rows.append((tr("Notes"), "<br>".join(map(escaped, notes.splitlines()))))
    for file, digest in files:
        known = f"<code>{escaped(digest)}</code>" if digest else escaped(tr("not recorded"))
        rows += [(tr("Source"), escaped(file)), ("SHA-256", known)]
    cells = "".join(
        f'<tr><td class="name">{escaped(label)}</td><td>{value}</td></tr>' for label, value in rows
    )
    made = tr(
        "Made with Curvewise {version} on {day}.", version=version(), day=date.today().isoformat()
    )
    return title(name) + _paragraph(made) + (f"<table>{cells}</table>" if rows else "")


def sources(analyses: Sequence[Analysis]) -> Pairs:
    """The name and SHA-256 of each file."""
    found = (each.document.source for each in analyses)
    return [*dict.fromkeys((source.name, source.sha256) for source in found if source)]


def summary(analyses: Sequence[Analysis]) -> str:
    def line(analysis: Analysis) -> list[str]:
        document, fit = analysis.document, analysis.fit
        figures = (fit.e_rms, fit.max_residual) if fit else (None, None)
        said = " ".join(map(say, analysis.findings if fit else analysis.notes[:1]))
        count = str(len(document.data))
        return [document.series_name, count, *map(shown, figures), said or tr("Nothing found")]

    titles = [tr("Series"), tr("Points"), tr("RMS error"), tr("Largest error"), tr("Diagnosis")]
    return _section(tr("Summary"), _table(map(line, analyses), titles))


def fit(analysis: Analysis, n_series: int, asked: Sequence[Queries]) -> str:
    """All about one series but its figure."""
    if (found := analysis.fit) is None:
        return _section(tr("Not fitted"), "".join(_paragraph(say(n)) for n in notes_of(analysis)))
    coefficients = [
        (
            each.symbol or each.name,
            each.shown_term,
            exactly(each.value) or UNDEFINED,
            shown(each.std_error),
        )
        for each in listed(found)
        if not each.absent
    ]
    named, findings = has_named_parameters(analysis), [*map(say, analysis.findings)]
    worst = _worst_rows(found)
    most = min(MOST_POINTS, max(_MOST_IN_ALL // n_series, _LEAST_POINTS))
    sound = tr("No pattern in the residuals, swing of the curve or likely outlier was found.")
    notes = (text for note in notes_of(analysis) if (text := say(note)) not in findings)
    sections = {
        tr("Largest error"): _largest(analysis.document, found, worst),
        tr("Diagnosis"): "".join(map(_paragraph, findings or [sound])),
        tr("Parameters") if named else tr("Coefficients"): _table(
            coefficients, ["", "" if named else tr("Term"), tr("Value"), tr("Standard error")]
        ),
        tr("Data and method"): _table(
            (say(name), say(value)) for name, value in settings_of(analysis)
        ),
        tr("Notes on the data and the fit"): "".join(map(_paragraph, notes)),
        tr("Statistics of the fit"): _table(
            (say(each.label), each.text(6)) for each in statistics(analysis)
        ),
        **_answers(analysis, asked),
        tr("Points and residuals"): _points(analysis, worst, most),
    }
    return "\n".join(_section(name, content) for name, content in sections.items() if content)


def code(analyses: Sequence[Analysis], settings: ExportSettings, exported: str) -> str:
    """Its own SHA-256 lets a reader tell that a file is this code. `exported` is the last file's."""
    format = FORMATS[settings.format]
    name = tr("Code: {format}", format=say(format.title))
    try:
        written = export_all(analyses, format.name, ExportOptions.of(settings))
    except InputError as error:
        return _section(name, _paragraph(say(error.message)))
    digest = sha256_of(written.text)
    said = _paragraph(" ".join(map(say, [written.verdict, *written.notes])))
    if exported and exported != digest:
        warning = tr(
            "This is not the code that was last exported: the fit or its settings have changed since."
        )
        label = escaped(tr("SHA-256 of the exported code:"))
        said = f"<p><b>{escaped(warning)}</b><br>{label} <code>{escaped(exported)}</code></p>{said}"
    label = tr("SHA-256 of this code:")
    hashed = f"<p>{escaped(label)} <code>{digest}</code></p>"
    return _section(name, f"{said}{hashed}<pre>{html.escape(written.text)}</pre>")


def _answers(analysis: Analysis, asked: Sequence[Queries]) -> dict[str, str]:
    """Those of one title share a section."""
    answers, sections = [*all_answers(analysis)], defaultdict[str, str](str)
    for queries in asked:
        question = Question.X_FROM_Y if queries.inverse else Question.Y_FROM_X
        document = replace(analysis.document, queries=queries)
        answers.append(answer(analysis.require_fit(), document, question))
    for each in answers:
        sections[say(each.title)] += _answer(each)
    return sections


def _answer(found: Answer) -> str:
    titles, *rows = found.worded(say, lambda value: shown(value, 6))
    return _table(rows, titles) + "".join(_paragraph(say(note)) for note in found.notes)


def _section(name: str, content: str) -> str:
    return f"<h2>{escaped(name)}</h2>{content}"


def _paragraph(text: str) -> str:
    return f"<p>{escaped(text)}</p>"


def _table(rows: Iterable[Iterable[str]], titles: Iterable[str] = (), align: str = "left") -> str:
    """Empty without rows. Its titles are repeated on each page."""

    def line(tag: str, cells: Iterable[str]) -> str:
        inner = "".join(f'<{tag} align="{align}">{escaped(cell)}</{tag}>' for cell in cells)
        return f"<tr>{inner}</tr>"

    top = f"<thead>{line('th', titles)}</thead>" if titles else ""
    body = "".join(line("td", cells) for cells in rows)
    return f"<table>{top}{body}</table>" if body else ""


def _worst_rows(fit: Fit) -> Rows:
    """The fitted points that lie farthest from the curve, the farthest first."""
    rows, sizes = np.empty(0, np.int64), np.empty(0)
    for start, columns in fit.data.chunks():
        used = np.flatnonzero(columns.having(State.INCLUDED))
        rows = np.r_[rows, used + start]
        sizes = np.r_[sizes, np.abs(residuals_of(fit, columns)[used])]
        kept = np.argpartition(-sizes, _WORST)[:_WORST] if len(rows) > _WORST else slice(None)
        rows, sizes = rows[kept], sizes[kept]
    return rows[np.lexsort((rows, -sizes))]


def _x_text(document: Document, x: float) -> str:
    day = document.origin and as_date(document.origin, x)
    return f"{day} ({shown(x, 10)})" if day else _number(x)


def _number(value: float) -> str:
    return exact(value).replace("-", "−")


def _largest(document: Document, fit: Fit, worst: Rows) -> str:
    if not len(worst):
        return ""
    columns = fit.data.take(worst[:1])
    left_out = fit.data.count_of(State.EXCLUDED)
    uncounted = tr(
        "Points that are excluded or set aside do not count here: {count:,}.", count=left_out
    )
    return _paragraph(
        tr(
            "{error} (measured − fitted), at {name} = {x}. The RMS error is {rms}.",
            error=shown(float(residuals_of(fit, columns)[0]), 6),
            name=document.x_name,
            x=_x_text(document, float(columns.points.x[0])),
            rms=shown(fit.e_rms, 6),
        )
    ) + (_paragraph(uncounted) if left_out else "")


def _points(analysis: Analysis, worst: Rows, most: int) -> str:
    """Of many, the worst, the first that are excluded or set aside, and others evenly spread."""
    document, fit = analysis.document, analysis.require_fit()
    data, states = document.data, document.data.states()
    rows = present = np.flatnonzero(states != State.REMOVED)
    outliers, told = analysis.diagnosis.outliers, ""
    if len(present) > most:
        few = min(_MOST_EXCLUDED, most // 5)
        excluded = np.flatnonzero(states == State.EXCLUDED)[:few]
        rows = np.unique(np.r_[worst, excluded, fit.set_aside[:few]])
        evenly = np.linspace(0, len(present) - 1, most - len(rows)).astype(np.int64)
        rows = np.union1d(rows, present[evenly])
        words = tr(
            "This table lists {listed:,} of {count:,} points: the {worst} farthest from the curve, "
            "and others evenly spread. The Data tab exports them all.",
            listed=len(rows),
            count=len(present),
            worst=len(worst),
        )
        if count := data.count_of(State.EXCLUDED):
            among = int((states[rows] == State.EXCLUDED).sum())
            words += " " + tr(
                "Excluded points listed: {listed:,} of {count:,}.", listed=among, count=count
            )
        told = _paragraph(words)
    columns = data.take(rows)
    (x, t, sigma), residuals = columns.points, residuals_of(fit, columns)
    lines = [document.line_of(row) for row in rows.tolist()]
    by_line, step = any(lines), (fit.e_rms or 0.0) / 1000
    marks = dict.fromkeys(worst[:1].tolist(), tr("Largest error"))
    marks |= dict.fromkeys(outliers.tolist(), tr("Likely outlier"))
    marks |= dict.fromkeys(np.intersect1d(fit.set_aside, rows).tolist(), tr("Set aside"))
    marks |= dict.fromkeys(rows[states[rows] == State.EXCLUDED].tolist(), tr("Excluded"))
    table = [
        (tr("Line of the file"), [str(line or UNDEFINED) for line in lines])
        if by_line
        else (tr("Point"), [str(row + 1) for row in rows.tolist()]),
        (document.x_name, [_x_text(document, each) for each in x.tolist()]),
        (document.y_name, [*map(_number, t.tolist())]),
        *([] if sigma is None else [("σ", [*map(_number, sigma.tolist())])]),
        (tr("Fitted"), [shown_within(each, step) for each in fit.curve(x).tolist()]),
        (tr("Residual"), [*map(shown, residuals.tolist())]),
        ("", [marks.get(row, "") for row in rows.tolist()]),
    ]
    titles, cells = zip(*table, strict=True)
    return told + _table(zip(*cells, strict=True), titles, "right")
