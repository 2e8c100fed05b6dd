"""The JSON of projects and kept work, key by key, and the migrations from earlier versions.

The keys here are the format: renaming one in Python must not rename it here. A new key with a
default needs no new version. Any other change raises VERSION and adds a migration.
"""

import base64
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any

import numpy as np

from app.core.document import OPENING_SAMPLE, Document, Pin, SavedFit, Series, Source, Split
from app.core.editing.x_range import XRange
from app.core.model import Model, declared_settings
from app.core.outputs.export_settings import Exports, ExportSettings
from app.core.outputs.presentation import FigureSettings, RecordFields
from app.core.outputs.queries import Queries, Question
from app.files.projects.codecs import (
    FLAG,
    MESSAGE,
    NUMBER,
    TEXT,
    WHOLE,
    Codec,
    mapping,
    optional,
    record,
    row,
    sequence,
)
from app.files.projects.presentation import FIGURE, RECORD
from solver import METHODS, Auto, Dataset, Polynomial
from solver.data.synthetic import Sampler
from solver.messages import Message
from solver.numerics.arrays import Span
from solver.settings import Entries, Number, Slider, Switch
from solver.trace import Trace

VERSION = 2


@dataclass(frozen=True)
class View:
    """What was on screen. The spans hold data values, on a log axis too."""

    x: Span | None = None
    y: Span | None = None
    panel: str | None = None
    x_log: bool = False
    y_log: bool = False
    percent: bool = False  # Whether the residuals are in per cent.


@dataclass(frozen=True)
class Project:
    document: Document
    view: View
    fit: SavedFit | None = None  # Of the document as it is, where that has been worked out.
    fits: tuple[SavedFit | None, ...] = ()  # The same for every series, where there are several.


@dataclass(frozen=True)
class SeriesDescription:
    """All of one set of points but the points themselves."""

    rows: int
    has_sigma: bool
    source: Source | None = None
    altered: bool = False
    fit: SavedFit | None = None
    pins: tuple[Pin, ...] = ()
    x_range: XRange | None = None


@dataclass(frozen=True)
class Description:
    """All of a project but its points."""

    series: tuple[SeriesDescription, ...]
    model: Model
    view: View
    sampler: Sampler = OPENING_SAMPLE
    truth: Sampler | None = None
    locked: bool = False
    lesson: str | None = None
    figure: FigureSettings = field(default_factory=FigureSettings)
    record: RecordFields = field(default_factory=RecordFields)
    exports: Exports = ()
    queries: Queries = field(default_factory=Queries)
    focus: int = 0
    split: Split = field(default_factory=Split)

    def __post_init__(self) -> None:
        if not 0 <= self.focus < len(self.series):
            raise ValueError("no series in focus")

    @classmethod
    def of(cls, project: Project) -> "Description":
        document, fits = project.document, dict(enumerate(project.fits))
        fits[document.focus] = project.fit or fits.get(document.focus)
        series = tuple(
            SeriesDescription(
                each.data.size,
                each.data.has_sigma,
                each.source,
                each.altered,
                fits.get(each.focus) or each.standing_fit,
                each.pins,
                each.x_range,
            )
            for each in document.each()
        )
        return cls(series, view=project.view, **{key: getattr(document, key) for key in _SHARED})

    def with_data(self, points: Sequence[Dataset]) -> Project:
        series = []
        for each, data in zip(self.series, points, strict=True):
            saved_fit = (each.fit, data, self.model) if each.fit else None
            series.append(
                Series(data, each.source, each.altered, saved_fit, each.pins, each.x_range)
            )
        document = Document(points[0], **{key: getattr(self, key) for key in _SHARED})
        return Project(document.with_series(series, self.focus), self.view)


# The fields that a description and a document both have.
_SHARED = {each.name for each in fields(Description)} - {"series", "view"}


def _setting(key: str) -> Codec:
    setting = declared_settings()[key]
    codec = TEXT
    if isinstance(setting, Slider | Number):
        codec = WHOLE if isinstance(setting, Slider) and not setting.log else NUMBER
    elif isinstance(setting, Switch):
        codec = FLAG
    elif isinstance(setting, Entries):
        codec = sequence(TEXT)
    return optional(codec) if setting.default is None else codec


def _model_key(key: str) -> Codec:
    return {"method": TEXT, "basis": TEXT, "auto": _AUTO}.get(key) or _setting(key)


def _read_model(plain: Any) -> Model:
    model = Model(**mapping(_model_key).read(plain)).checked()
    Polynomial(model.degree)
    for method in METHODS:  # The settings that are not in use are shown and carried over too.
        model.changed(method=method).build_method()
    return model


def _write_model(model: Model) -> Any:
    """Every setting, so that a later change of a default changes no saved fit."""
    own = {"method": model.method, "basis": model.basis, "auto": model.auto}
    return mapping(_model_key).write(own | {key: model[key] for key in declared_settings()})


def _read_span(plain: Any) -> Span:
    low, high = row(NUMBER, NUMBER).read(plain)
    if not 0 < high - low < math.inf:
        raise ValueError("an empty range")
    return low, high


_SPAN = Codec(_read_span, list)
_DATE = Codec(lambda plain: date.fromisoformat(TEXT.read(plain)).isoformat())
_AUTO = Codec(
    lambda plain: Auto(**mapping(lambda _: FLAG).read(plain)),
    lambda auto: dict.fromkeys(auto, True),
)
MODEL = Codec(_read_model, _write_model)
VIEW = record(
    View,
    {
        "x": optional(_SPAN),
        "y": optional(_SPAN),
        "panel": optional(TEXT),
        "x_log": FLAG,
        "y_log": FLAG,
        "percent": FLAG,
    },
)
SAMPLER = record(
    Sampler,
    {"formula": TEXT, "span": _SPAN, "count": WHOLE, "noise": NUMBER, "seed": WHOLE, "even": FLAG},
)
_SOURCE = record(
    Source,
    {
        "name": TEXT,
        "x_name": TEXT,
        "y_name": TEXT,
        "sigma_name": TEXT,
        "origin": optional(_DATE),
        "n_skipped": WHOLE,
        "notes": sequence(MESSAGE),
        "path": optional(TEXT),
        "line_runs": sequence(row(WHOLE, WHOLE, WHOLE)),
        "sha256": TEXT,
        "series": TEXT,
        "sheet": optional(TEXT),
        "table": optional(TEXT),
        "label": optional(TEXT),
        "header": sequence(TEXT),
        "answers": mapping(lambda key: FLAG if key in ("transpose", "thousands") else TEXT),
        "more_paths": sequence(TEXT),
        "unread": optional(MESSAGE),
    },
)
_FIT = record(
    SavedFit,
    {
        "chosen": mapping(_setting),
        "parameters": mapping(lambda _: NUMBER),
        "notes": sequence(MESSAGE),
        "start_only": FLAG,
    },
)
_TRACE = Codec(
    lambda plain: Trace(base64.b64decode(TEXT.read(plain), validate=True)),
    lambda trace: base64.b64encode(trace.packed).decode(),
)
_PIN = record(
    Pin,
    {"name": TEXT, "model": MODEL, "fit": _FIT, "effective_parameters": NUMBER, "curve": _TRACE},
)
_PICKED = Codec(
    lambda plain: np.array(
        [complex(*each) for each in sequence(row(NUMBER, NUMBER)).read(plain)], complex
    ),
    lambda picked: [[each.real, each.imag] for each in picked[:50_000].tolist()],
)  # More would outgrow the description.
_ENDS = Codec(
    lambda plain: tuple(
        far if end is None else end
        for end, far in zip(
            row(optional(NUMBER), optional(NUMBER)).read(plain), (-math.inf, math.inf), strict=True
        )
    ),
    lambda span: [end if math.isfinite(end) else None for end in span],
)
_SERIES = record(
    SeriesDescription,
    {
        "rows": WHOLE,
        "has_sigma": FLAG,
        "source": optional(_SOURCE),
        "altered": FLAG,
        "fit": optional(_FIT),
        "pins": sequence(_PIN),
        "x_range": optional(record(XRange, {"span": _ENDS, "picked": _PICKED})),
    },
)
_EXPORT = record(
    ExportSettings,
    {
        "format": TEXT,
        "function": TEXT,
        "variable": optional(TEXT),
        "form": TEXT,
        "decimal_comma": FLAG,
        "tolerance": optional(NUMBER),
        "scale": optional(NUMBER),
    },
)
_QUESTIONS = ["y", "x", "slope", "area", "standards"]
_QUERIES = record(
    Queries,
    {
        "question": Codec(lambda plain: Question(_QUESTIONS.index(plain)), _QUESTIONS.__getitem__),
        "values": TEXT,
        "inverse": FLAG,
        "slopes": TEXT,
        "areas": TEXT,
        "percent": NUMBER,
        "readings": WHOLE,
        "sigma": optional(NUMBER),
    },
)
DESCRIPTION = record(
    Description,
    {
        "series": sequence(_SERIES),
        "model": MODEL,
        "view": VIEW,
        "sampler": SAMPLER,
        "truth": optional(SAMPLER),
        "locked": FLAG,
        "lesson": optional(TEXT),
        "exports": sequence(_EXPORT),
        "figure": FIGURE,
        "record": RECORD,
        "queries": _QUERIES,
        "focus": WHOLE,
        "split": record(
            Split,
            {
                "ys": sequence(TEXT),
                "by": optional(TEXT),
                "pool": FLAG,
                "sigmas": sequence(TEXT),
                "sheets": FLAG,
            },
        ),
    },
)


def read_description(file: Any) -> Description:
    """From the JSON of a project or of kept work, of this version or an earlier one."""
    version = WHOLE.read(file["version"])
    if not 1 <= version <= VERSION:
        raise ValueError("an unknown version")
    for migrate in _MIGRATIONS[version - 1 :]:
        file = migrate(file)
    description: Description = DESCRIPTION.read(file["settings"])
    return description


def _from_version_1(file: Any) -> Any:
    """It had one series, never scaled own terms, and did not store what Auto chose."""
    settings = dict(file["settings"])
    model = dict(settings["model"])
    if model.get("basis") == "terms":
        model["scale_x"] = False
    series = {"rows": file.get("rows", 0), "has_sigma": file.get("has_sigma", False)}
    series |= {key: settings.pop(key) for key in ("source", "altered") if key in settings}
    if MODEL.read(model).automatic:
        note = Message(
            "This was saved by Curvewise 1.0, which did not keep what Auto chose. "
            "Auto has chosen again, and its choice may have changed."
        )
        series["fit"] = {"notes": [MESSAGE.write(note)]}
    return {**file, "settings": {**settings, "model": model, "series": [series]}}


_MIGRATIONS: list[Callable[[Any], Any]] = [_from_version_1]
