"""How the user exported, which a project keeps so that the next export can be the same."""

from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class ExportSettings:
    """Each field is named after its option on the command line."""

    function: str = "curve"
    variable: str | None = None  # None is the format's default: x, or a cell for Excel.
    form: str = "auto"
    decimal_comma: bool = False
    _: KW_ONLY
    format: str = "text"
    tolerance: float | None = None  # Of integer C, in units of y. None is one that suits the fit.
    scale: float | None = None  # Integer C returns y times this. None suits the tolerance.


Exports = tuple[ExportSettings, ...]
"""The last settings of each format that was exported, the latest first."""

CODE_FORMATS = ("c", "c-float", "c-int", "python")


def latest(exports: Exports, *formats: str) -> ExportSettings | None:
    """The last export in one of `formats`, or in any if none is named."""
    return next((each for each in exports if not formats or each.format in formats), None)


def with_export(exports: Exports, settings: ExportSettings) -> Exports:
    return (settings, *(each for each in exports if each.format != settings.format))
