"""Which of a figure's error bars belong to which points."""

import json

import numpy as np

from app.core.document import Document
from app.core.outputs.presentation import ErrorBars, FigureSettings
from solver.numerics.arrays import Floats


def series_of(document: Document) -> str:
    """Equal only for the same series of the same bytes."""
    if (source := document.source) is None:
        return ""
    return json.dumps([source.sha256, source.x_name, source.y_name, source.series])


def columns_of(settings: FigureSettings) -> dict[str, str]:
    """For the name of each y column that has bars, that of their column."""
    return {bars.y_name: bars.column for bars in settings.bars}


def bars_for(document: Document, settings: FigureSettings) -> ErrorBars | None:
    series = series_of(document) if settings.bars else None
    return next((bars for bars in settings.bars if bars.series == series and bars.points), None)


def placed_bars(document: Document, settings: FigureSettings) -> Floats | None:
    """Rows of x, y and length, for the fitted points that are still where they were read."""
    if not (bars := bars_for(document, settings)):
        return None
    found, (x, t, _) = np.array(bars.points).T, document.data.points
    return found[:, np.isin(found[0] + 1j * found[1], x + 1j * t)]
