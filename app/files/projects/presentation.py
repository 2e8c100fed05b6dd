"""The keys of the figure's settings and of the record's fields in a project."""

from app.core.outputs.presentation import ErrorBars, FigureSettings, RecordFields
from app.files.projects.codecs import FLAG, NUMBER, TEXT, WHOLE, optional, record, row, sequence

_BARS = record(
    ErrorBars,
    {
        "y_name": TEXT,
        "column": TEXT,
        "series": TEXT,
        "points": sequence(row(NUMBER, NUMBER, NUMBER)),
    },
)
FIGURE = record(
    FigureSettings,
    {
        "title": TEXT,
        "x_label": TEXT,
        "y_label": TEXT,
        "legend": TEXT,
        "entries": sequence(row(TEXT, TEXT)),
        "size": optional(row(NUMBER, NUMBER)),
        "font_size": NUMBER,
        "resolution": WHOLE,
        "band": TEXT,
        "level": NUMBER,
        "bars": sequence(_BARS),
        "residuals": FLAG,
        "equation": FLAG,
        "furniture": FLAG,
        "written": TEXT,
    },
)
RECORD = record(
    RecordFields,
    {
        "title": TEXT,
        "device": TEXT,
        "operator": TEXT,
        "notes": TEXT,
        "written": FLAG,
        "exported": TEXT,
    },
)
