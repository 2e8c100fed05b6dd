"""How the user wants the figure and the record to look. None of it changes a fit."""

import hashlib
from dataclasses import dataclass, replace

BANDS = ("none", "curve", "reading")
LEGENDS = ("auto", "above", "none")
SIDES = 20.0, 500.0  # In mm.
FONT_SIZES = 4.0, 36.0  # In points.
RESOLUTIONS = 50, 2400  # In dots per inch.


@dataclass(frozen=True)
class ErrorBars:
    """A column's values, which are drawn and weight nothing."""

    y_name: str  # The column that they belong to.
    column: str
    series: str = ""  # Tells which series of which file they were read for.
    # Each bar's x, y and length. Not by row, since saving renumbers the rows.
    points: tuple[tuple[float, float, float], ...] = ()


@dataclass(frozen=True)
class FigureSettings:
    """An empty label is the column's name."""

    title: str = ""
    x_label: str = ""
    y_label: str = ""
    legend: str = "auto"
    entries: tuple[tuple[str, str], ...] = ()  # The key of a layer, and its text in the legend.
    size: tuple[float, float] | None = None  # In mm. None suits what is shown.
    font_size: float = 8.0
    resolution: int = 600
    band: str = "curve"
    level: float = 0.95
    bars: tuple[ErrorBars, ...] = ()
    residuals: bool = True
    equation: bool = False
    furniture: bool = False  # The grid, the grey sides and the rings around outliers.
    written: str = ""  # The suffix of the last figure that was saved.

    def __post_init__(self) -> None:
        bounded = [(side, SIDES) for side in self.size or ()]
        bounded += [(self.font_size, FONT_SIZES), (self.resolution, RESOLUTIONS)]
        if not (
            self.band in BANDS
            and self.legend in LEGENDS
            and self.written in ("", ".png", ".svg", ".pdf")
            and 0 < self.level < 1
            and all(low <= value <= high for value, (low, high) in bounded)
        ):
            raise ValueError("a figure's setting is out of range")

    @property
    def typed(self) -> set[str]:
        return {self.title, self.x_label, self.y_label, *(text for _, text in self.entries)} - {""}

    def carried_over(self, same_columns: bool) -> "FigureSettings":
        """For the next file. The title was about the last one, and the labels about its columns."""
        if same_columns:
            return replace(self, title="")
        return replace(self, title="", x_label="", y_label="", entries=(), bars=(), written="")


@dataclass(frozen=True)
class RecordFields:
    title: str = ""
    device: str = ""
    operator: str = ""
    notes: str = ""
    written: bool = False  # Whether a record was saved.
    exported: str = ""  # The SHA-256 of the code that was last exported.

    def with_code(self, code: str) -> "RecordFields":
        return replace(self, exported=sha256_of(code))

    @property
    def typed(self) -> set[str]:
        return {self.title, self.device, self.operator, self.notes} - {""}

    def carried_over(self, same_columns: bool) -> "RecordFields":
        """For the next file. A record must never name the last file's device."""
        if same_columns:
            return replace(self, device="", notes="", exported="")
        return RecordFields(operator=self.operator)


def sha256_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
