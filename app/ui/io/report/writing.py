"""The report, or calibration record: every series' fit, as a PDF and a self-contained page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSizeF

from app.core.analysis import Analysis, analyse_all
from app.core.document import Document
from app.core.outputs.export_settings import CODE_FORMATS, ExportSettings, latest
from app.core.outputs.presentation import FigureSettings, RecordFields
from app.core.outputs.queries import Queries
from app.files.atomic import write_bytes
from app.files.exports import ExportOptions
from app.files.outputs import check_outputs, report_paths
from app.ui.charts.figures import Drawing
from app.ui.io.report import text as text
from app.ui.io.report.pages import Chapter, as_html, as_pdf
from app.ui.plot.figure import captioned, plot_figure
from app.ui.plot.framing import framing
from app.ui.plot.seen import Seen
from app.ui.translation import tr
from solver.formatting import exact
from solver.progress import steps

_FIGURE = QSizeF(180, 105)  # In mm, across an A4 page.
_SERIES_FIGURE = QSizeF(180, 75)
_FONT_SIZE = 9


@dataclass(frozen=True)
class Record:
    """All but the user's fields, which can then change without a pass over the points."""

    document: Document
    default_title: str
    sources: text.Pairs
    chapters: tuple[Chapter, ...]  # Without their figures,
    figures: dict[int, Callable[[], Drawing]]  # which are drawn when first asked for.

    def chapter(self, number: int, fields: RecordFields) -> Chapter:
        """Whole. For the interface thread, which draws its figure."""
        chapter, draw = self.chapters[number], self.figures.get(number)
        head = "" if number else text.head(self._title(fields), fields, self.sources)
        return replace(chapter, head=head + chapter.head, figure=draw() if draw else None)

    def _title(self, fields: RecordFields) -> str:
        return fields.title.strip() or self.default_title

    def write(self, path: Path, fields: RecordFields, chapters: list[Chapter]) -> list[Path]:
        """Writes whole `chapters` to `path` with the suffixes .pdf and .html, on any thread."""
        check_outputs(targets := report_paths(path), self.document)
        title = self._title(fields)
        contents = as_pdf(title, chapters), as_html(title, chapters).encode()
        for target, content in zip(targets, contents, strict=True):
            write_bytes(target, content)
        return list(targets)


def prepare_record(
    analyses: Sequence[Analysis],
    code: ExportSettings | None,
    exported: str,
    settings: FigureSettings,
    logs: tuple[bool, bool] | None = None,
    asked: Sequence[Queries] = (),
) -> Record:
    """Without `code` it holds C. `logs` says which axes are logarithmic; by default, as on opening.

    `exported` is the SHA-256 that the code should have, if any. What is `asked` is answered
    beside the document's own queries.
    """
    first, document = analyses[0], analyses[0].document
    if not any(each.fit for each in analyses):
        first.require_fit()
    settings = replace(settings, title="", residuals=True, furniture=True)

    def to_draw(shown: Sequence[Analysis], framed: Document, size: QSizeF) -> Callable[[], Drawing]:
        figure = captioned(plot_figure(shown, settings, Seen(framing(framed, logs))), settings)
        return cache(lambda: figure.printed(size, _FONT_SIZE))

    figures = {0: to_draw(analyses, document, _FIGURE)}
    listing = text.code(analyses, code or ExportSettings(format="c"), exported)
    if len(analyses) == 1:
        chapters = [Chapter(tr("Report"), "", None, text.fit(first, 1, asked) + listing)]
    else:
        chapters = [Chapter(tr("Summary"), text.summary(analyses))]
        for each in steps(analyses):
            name, alone = each.document.series_name, replace(each.document, others=(), focus=0)
            if len(alone.data):
                figures[len(chapters)] = to_draw([each], alone, _SERIES_FIGURE)
            body = text.fit(each, len(analyses), asked)
            chapters.append(Chapter(name, text.title(name), None, body))
        chapters.append(Chapter(tr("Code"), listing))
    if len({each.document.y_name for each in analyses}) == 1:
        title = tr("Fit of {y} against {x}", y=document.y_name, x=document.x_name)
    else:
        title = tr("Fits of {count} series against {x}", count=len(analyses), x=document.x_name)
    return Record(document, title, text.sources(analyses), tuple(chapters), figures)


def write_report(
    analyses: Analysis | Sequence[Analysis], path: Path, options: ExportOptions
) -> list[Path]:
    """With the document's fields. It holds the code that `options` ask for, or else the last."""
    if isinstance(analyses, Analysis):
        analyses = analyse_all(analyses.document, [analyses])
    document = analyses[0].document
    code: ExportSettings = options
    fields, exported = document.record, ""
    if options.format not in CODE_FORMATS:
        exported = fields.exported
        last = latest(document.exports, *CODE_FORMATS) or ExportSettings(format="c")
        asked = {key: vars(options)[key] for key in ("function", "variable", "form")}
        code = replace(last, **{k: v for k, v in asked.items() if v != vars(ExportSettings())[k]})
    queries = [
        Queries(values="\n".join(map(exact, values)), inverse=inverse, percent=100 * options.level)
        for inverse, values in ((False, options.at), (True, options.solve))
        if values
    ]
    record = prepare_record(analyses, code, exported, document.figure, asked=queries)
    chapters = [record.chapter(number, fields) for number in range(len(record.chapters))]
    return record.write(path, fields, chapters)
