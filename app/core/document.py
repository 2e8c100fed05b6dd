"""All that the user has set up: the points, where they came from, and the model."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from app.core.editing.x_range import XRange
from app.core.model import Model
from app.core.outputs.export_settings import Exports
from app.core.outputs.presentation import FigureSettings, RecordFields
from app.core.outputs.queries import Queries
from solver import Basis, CurveModel, Dataset
from solver.data.columns import union
from solver.data.synthetic import Sampler
from solver.messages import Message
from solver.numerics.arrays import Span
from solver.settings import Setting
from solver.trace import Trace

OPENING_SAMPLE = Sampler(seed=509)  # A sample on which M = 3 fits well and M = 9 clearly overfits.


@dataclass(frozen=True, eq=False)
class Source:
    """The table that measurements were read from. Every name is the user's own text."""

    name: str
    x_name: str
    y_name: str
    sigma_name: str = ""
    origin: str | None = None  # An ISO date; x then counts days since its midnight.
    n_skipped: int = 0
    notes: tuple[Message, ...] = ()
    path: str | None = None
    # Where each run of evenly spaced lines starts, as (row, line, step). A step of 0 means unknown.
    line_runs: tuple[tuple[int, int, int], ...] = ()
    sha256: str = ""  # Of the bytes that were read, whatever has become of the file since.
    series: str = ""  # What sets these points apart from the other series. No two have the same.
    sheet: str | None = None
    table: str | None = None  # Which of the file's tables, as `ReadOptions` numbers them.
    label: str | None = None  # What their rows hold in the column that divides the series.
    header: tuple[str, ...] = ()  # The names of all the table's columns.
    answers: Mapping[str, str | bool] = field(default_factory=dict)  # The `ReadOptions` given.
    more_paths: tuple[str, ...] = ()  # Of the further files whose points are pooled here.
    unread: Message | None = None  # Why a series has no points.

    @property
    def paths(self) -> tuple[str | None, ...]:
        """Of all its files. None stands for pasted cells, or for a file whose place is unknown."""
        return self.path, *self.more_paths

    def line_of(self, row: int) -> int | None:
        """The line of the file that a stored row was read from."""
        run = bisect_right(self.line_runs, row, key=lambda start: start[0]) - 1
        first, line, step = self.line_runs[run] if run >= 0 else (0, 0, 0)
        return line + (row - first) * step if step else None


@dataclass(frozen=True, eq=False)
class SavedFit:
    """A fit as a project holds it, so that it reopens as the same curve in any later release."""

    chosen: Mapping[str, Any] = field(default_factory=dict)  # The values of automatic settings.
    parameters: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[Message, ...] = ()  # On that choice.
    start_only: bool = False  # Whether `parameters` only say where the search begins.


@dataclass(frozen=True, eq=False)
class Pin:
    """A fit as it was when pinned. Its curve stays, whatever becomes of the points."""

    name: str
    model: Model
    fit: SavedFit
    effective_parameters: float
    curve: Trace


@dataclass(frozen=True)
class Split:
    """How the tables were divided into series, beyond one for each file and stacked run."""

    ys: tuple[str, ...] = ()  # The names of the y columns, where there are several.
    by: str | None = None  # The name of the column whose labels divide the rows.
    pool: bool = False  # Whether the series were then joined, as replicates.
    sigmas: tuple[str, ...] = ()  # The names of the σ columns, where each y has its own.
    sheets: bool = False  # Whether every sheet of a workbook was read.


@dataclass(frozen=True)
class Series:
    """The fields of a document that each series has to itself."""

    data: Dataset
    source: Source | None = None
    altered: bool = False
    saved_fit: tuple[SavedFit, Dataset, Model] | None = field(default=None, compare=False)
    pins: tuple[Pin, ...] = ()
    x_range: XRange | None = None

    @property
    def name(self) -> str:
        return (self.source.series or self.source.y_name) if self.source else "t"


@dataclass(frozen=True)
class Document:
    """It reads as the series in focus. Any others wait in `others`, and share all its settings."""

    data: Dataset
    model: Model = field(default_factory=Model)
    source: Source | None = None
    sampler: Sampler = OPENING_SAMPLE  # What Generate will use.
    truth: Sampler | None = None  # What the points were drawn from, where that is known.
    locked: bool = False
    lesson: str | None = None
    altered: bool = False  # Whether a point was added, moved or removed by hand.
    # The fit that it was opened with, and the points and model that this is the fit of.
    saved_fit: tuple[SavedFit, Dataset, Model] | None = field(default=None, compare=False)
    pins: tuple[Pin, ...] = ()
    figure: FigureSettings = field(default_factory=FigureSettings)
    record: RecordFields = field(default_factory=RecordFields)
    exports: Exports = ()
    queries: Queries = field(default_factory=Queries)  # What is typed in Predict.
    x_range: XRange | None = None
    others: tuple[Series, ...] = ()
    focus: int = 0  # How many of the others come before this one.
    split: Split = field(default_factory=Split)

    @classmethod
    def opening(cls) -> "Document":
        return cls(OPENING_SAMPLE.dataset(), truth=OPENING_SAMPLE)

    @property
    def series(self) -> tuple[Series, ...]:
        """All of them, in order."""
        own = Series(self.data, self.source, self.altered, self.saved_fit, self.pins, self.x_range)
        return (*self.others[: self.focus], own, *self.others[self.focus :])

    @property
    def series_name(self) -> str:
        return Series(self.data, self.source).name

    def with_series(self, series: Sequence[Series], focus: int | None = None) -> "Document":
        """By default, the first that has points is in focus."""
        if focus is None:
            focus = next((k for k, each in enumerate(series) if each.data.size), 0)
        others = (*series[:focus], *series[focus + 1 :])
        return replace(self, **vars(series[focus]), others=others, focus=focus)

    def focused(self, index: int) -> "Document":
        """The same work, as the document of another series."""
        return self if index == self.focus else self.with_series(self.series, index)

    def each(self) -> list["Document"]:
        """The document of every series."""
        return [self.focused(index) for index in range(len(self.others) + 1)]

    @property
    def x_name(self) -> str:
        return self.source.x_name if self.source else "x"

    @property
    def y_name(self) -> str:
        return self.source.y_name if self.source else "t"

    @property
    def origin(self) -> str | None:
        return self.source.origin if self.source else None

    @property
    def has_outputs(self) -> bool:
        """Whether anything was exported, which the next batch could have too."""
        return bool(self.exports or self.figure.written or self.record.written)

    def line_of(self, row: int) -> int | None:
        """The line of the file that a row was read from, if it was."""
        return self.source.line_of(row) if self.source and row < self.data.store.size else None

    @property
    def span(self) -> Span:
        """Where the curve belongs: the measurements' range, or the sample's and any points beyond."""
        if self.source and len(self.data):
            return self.data.x_span
        return union((self.truth or self.sampler).span, self.data.x_span)

    def curve_model(self) -> CurveModel:
        curve = self.model.build_curve().laid_out(self.span)
        return curve.measured_from(self.span[0]) if self.origin else curve

    def basis(self) -> Basis:
        """For the views that apply to linear models only."""
        curve = self.curve_model()
        assert isinstance(curve, Basis)
        return curve

    @property
    def settings(self) -> list[Setting]:
        """Those of the model and method that have an effect on these points."""
        curve = self.model.build_curve()
        return [each for each in self.model.settings if not each.moot(self.data, curve)]

    def settled_on(self, fit: SavedFit | None) -> "Document":
        return replace(self, saved_fit=(fit, self.data, self.model) if fit else None)

    @property
    def standing_fit(self) -> SavedFit | None:
        """The saved fit, until the points or the model change."""
        fit, data, model = self.saved_fit or (None, None, None)
        return fit if data is self.data and model == self.model else None
