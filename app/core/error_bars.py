"""Which of a figure's error bars belong to which points."""

import hashlib
import json

import numpy as np

from app.core.document import Document
from app.core.presentation import ErrorBars, FigureSettings
from solver.numerics.arrays import Floats


def points_of(document: Document) -> str:
    """Equal only for the same rows of the same bytes, so that no bar lands on another point."""
    if (source := document.source) is None:
        return ""
    names = source.x_name, source.y_name, source.sigma_name, source.series
    # The first point tells the sheets of one workbook apart.
    first = document.data.store.columns.points.t[:1].tolist()
    told = json.dumps([source.sha256, names, source.line_runs, first])
    return hashlib.sha256(told.encode()).hexdigest()


def columns_of(settings: FigureSettings) -> dict[str, str]:
    """For the name of each y column that has bars, that of their column."""
    return {bars.y_name: bars.column for bars in settings.bars}


def bars_for(document: Document, settings: FigureSettings) -> ErrorBars | None:
    points = points_of(document) if settings.bars else None
    return next((bars for bars in settings.bars if bars.points == points and bars.lengths), None)


def lengths_for(document: Document, settings: FigureSettings) -> Floats | None:
    """For each row that was read; NaN where it has no bar."""
    bars = bars_for(document, settings)
    return np.array(bars.lengths, np.float64) if bars else None
