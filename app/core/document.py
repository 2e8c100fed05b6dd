"""All that the user has set up: the points, where they came from, and the model."""

from bisect import bisect_right
from dataclasses import dataclass, field

from app.core.model import Model
from solver import Basis, Dataset
from solver.data.columns import union
from solver.data.synthetic import Sampler
from solver.messages import Message
from solver.numerics.arrays import Span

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

    def line_of(self, row: int) -> int | None:
        """The line of the file that a stored row was read from."""
        run = bisect_right(self.line_runs, row, key=lambda start: start[0]) - 1
        first, line, step = self.line_runs[run] if run >= 0 else (0, 0, 0)
        return line + (row - first) * step if step else None


@dataclass(frozen=True)
class Document:
    data: Dataset
    model: Model = field(default_factory=Model)
    source: Source | None = None
    sampler: Sampler = OPENING_SAMPLE  # What Generate will use.
    truth: Sampler | None = None  # What the points were drawn from, where that is known.
    locked: bool = False
    lesson: str | None = None
    altered: bool = False  # Whether a point was added, moved or removed by hand.

    @classmethod
    def opening(cls) -> "Document":
        return cls(OPENING_SAMPLE.dataset(), truth=OPENING_SAMPLE)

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
    def span(self) -> Span:
        """Where the curve belongs: the measurements' range, or the sample's and any points beyond."""
        if self.source and len(self.data):
            return self.data.x_span
        return union((self.truth or self.sampler).span, self.data.x_span)

    def basis(self) -> Basis:
        return self.model.build_basis(None if self.model.basis == "polynomial" else self.span)
