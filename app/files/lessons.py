"""Lessons are TOML files under resources/lessons, in the order of their names."""

import re
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path

from app.core.document import OPENING_SAMPLE, Document, Source
from app.core.model import Model
from app.files.projects.codecs import FLAG, TEXT, WHOLE, record, sequence
from app.files.projects.schema import MODEL, SAMPLER, VIEW, Project, View
from solver import Dataset
from solver.data.synthetic import Sampler
from solver.messages import InputError, Message

RESOURCES = Path(str(files("resources")))
LINK = re.compile(r"\[([^][]+)\]\(([^()]+)\)")  # [What is shown](key=value; key=value)


@dataclass(frozen=True)
class Words:
    language: str
    title: str
    text: str
    source: str = ""  # Where to read on, and the credit for the points.
    tries: tuple[str, ...] = ()  # Each may hold links.
    footnote: str = ""


@dataclass(frozen=True)
class Shows:
    """What is on screen besides the points, the curve and the panel."""

    layers: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()  # In the legend, but not drawn until it is clicked.
    statistics: tuple[str, ...] = ()  # Listed on the card.
    coefficients: bool = False  # Likewise.
    sample: bool = False  # Whether the controls of the sample show.
    beside: bool = False  # Whether the panel may be beside the plot, and not under it.
    opening: str = ""  # Steps, as in a link, that are taken as the lesson opens.


@dataclass(frozen=True)
class Lesson:
    """The points are those of the file `example`, where one is named; else `sampler` draws them."""

    name: str
    words: tuple[Words, ...]
    model: Model = field(default_factory=Model)
    view: View = View()  # noqa: RUF009 (it is frozen)
    sampler: Sampler = OPENING_SAMPLE
    example: str | None = None
    # With these, the example counts as measurements: its x, y and perhaps σ, numbered from 0.
    columns: tuple[int, ...] | None = None
    chapter: int | None = None  # Of PRML.
    shows: Shows | None = None  # Without it, the lesson has the window's usual layers and results.

    def __post_init__(self) -> None:
        if not self.words or ((self.example or self.columns) and not self.path.is_file()):
            raise ValueError("its words or its example are missing")

    @property
    def path(self) -> Path:
        return RESOURCES / "examples" / (self.example or "")

    def in_language(self, code: str) -> Words:
        return next((words for words in self.words if words.language == code), self.words[0])

    def on_sample(self) -> Document:
        data = _plain_points(self.path) if self.example else self.sampler.dataset()
        return Document(data, self.model, None, self.sampler, self.sampler, lesson=self.name)

    def on_measurements(self, data: Dataset, source: Source) -> Project:
        document = Document(data, self.model, source, self.sampler, locked=True, lesson=self.name)
        return Project(document, self.view)


_WORDS = record(
    Words,
    dict.fromkeys(("language", "title", "text", "source", "footnote"), TEXT)
    | {"try": sequence(TEXT)},
    {"try": "tries"},
)
_SHOWS = record(
    Shows,
    dict.fromkeys(("layers", "hidden", "statistics"), sequence(TEXT))
    | dict.fromkeys(("coefficients", "sample", "beside"), FLAG)
    | {"opening": TEXT},
)
_LESSON = record(
    Lesson,
    {
        "name": TEXT,
        "words": sequence(_WORDS),
        "model": MODEL,
        "view": VIEW,
        "sampler": SAMPLER,
        "example": TEXT,
        "columns": sequence(WHOLE),
        "chapter": WHOLE,
        "shows": _SHOWS,
    },
)


@cache
def lesson_files() -> dict[str, Path]:
    """By name: that of the file, without its leading number."""
    paths = sorted((RESOURCES / "lessons").glob("*.toml"))
    return {path.stem.lstrip("0123456789-").replace("-", "_"): path for path in paths}


@cache
def load_lesson(name: str) -> Lesson:
    import tomllib  # On first use, to keep the launch short.

    path = lesson_files()[name]
    try:
        lesson: Lesson = _LESSON.read({**tomllib.loads(path.read_text("utf-8-sig")), "name": name})
        return lesson
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise InputError(
            Message("The lesson {name} cannot be read ({detail}).", name=path.name, detail=error)
        ) from None


def _plain_points(path: Path) -> Dataset:
    from app.files.tables import read_table, select_points

    points = select_points(read_table(path.read_text("utf-8")))
    return Dataset(points.x, points.t)
