"""A fit as text, data, code or a formula, each checked against the exact curve."""

from collections.abc import Sequence

from app.core.analysis import Analysis
from app.files.exports.batch import export_batch, summary_text
from app.files.exports.checked_fit import CheckedFit, Export, ExportOptions, Format, notes_of
from app.files.exports.formats import c, csv, excel, json, latex, python, text
from app.files.exports.formats.csv import write_points
from app.files.exports.formats.text import coefficient_table, formula_text
from app.files.exports.integer import INTEGER_C, completed
from app.files.exports.settings import settings_of
from solver.forms import FORM_TITLES
from solver.messages import InputError, Message

FORMATS: dict[str, Format] = {
    format.name: format
    for format in (
        text.TEXT,
        json.JSON,
        csv.CSV,
        python.PYTHON,
        c.DOUBLE_C,
        c.FLOAT_C,
        INTEGER_C,
        excel.EXCEL,
        latex.LATEX,
    )
}
FORMS = {"auto": Message("Automatic"), **FORM_TITLES}
_DEFAULTS = ExportOptions()


def forms_for(analysis: Analysis) -> list[str]:
    """The keys of FORMS that suit the fit."""
    return ["auto", *(analysis.fit.form_names if analysis.fit else ())]


def export(analysis: Analysis, format: str, options: ExportOptions = _DEFAULTS) -> Export:
    """Raises InputError for no fit, a bad name, or code that no form can make right."""
    if format not in FORMATS:
        raise InputError(
            Message("{value} is not one of {choices}.", value=format, choices=", ".join(FORMATS))
        )
    chosen = FORMATS[format]
    if chosen.write is None:
        assert chosen.export
        return chosen.export(analysis, options)
    checked = CheckedFit.of(analysis, chosen.target, options)
    written, check = chosen.write(checked), checked.check
    notes = (*checked.notes, *chosen.advise(checked))
    return Export(
        written,
        checked.verdict,
        check.worst_error,
        check.within_bar,
        check.form.name,
        notes,
        analysis.findings,
        checked.trusted,
    )


def export_all(
    analyses: Sequence[Analysis], format: str, options: ExportOptions = _DEFAULTS
) -> Export:
    """Every series in one text. Raises InputError only where none can be written."""
    if len(analyses) == 1 or format not in FORMATS:
        return export(analyses[0], format, options)
    fitted = next((each for each in analyses if each.fit), None)
    if fitted and "scale" in FORMATS[format].uses:  # All the functions answer in one unit.
        options = completed(fitted, options)
    return export_batch(
        analyses, FORMATS[format], options, lambda one, own: export(one, format, own)
    )


def table_text(analyses: Sequence[Analysis]) -> str:
    """The parameters between tabs: a row for each of them or, with several series, for each series."""
    return summary_text(analyses) if analyses[1:] else coefficient_table(analyses[0])


__all__ = [
    "FORMATS",
    "FORMS",
    "Export",
    "ExportOptions",
    "Format",
    "coefficient_table",
    "export",
    "export_all",
    "forms_for",
    "formula_text",
    "notes_of",
    "settings_of",
    "table_text",
    "write_points",
]
