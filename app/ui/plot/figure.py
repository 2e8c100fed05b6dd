"""The plot as a figure: every series, with the user's labels, band and error bars."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSizeF

from app.core.analysis import Analysis
from app.core.outputs.error_bars import placed_bars
from app.core.outputs.presentation import FigureSettings
from app.ui.charts.figures import PAGE_WIDTH, Drawing, Figure
from app.ui.charts.lettering import in_powers
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Band, Bars, Chart, Dots, Line, Mark, Rule, on_axes
from app.ui.plot.charts import drawing_x, whole_charts
from app.ui.plot.density import residual_limit
from app.ui.plot.seen import Seen
from app.ui.plot.series import series_layer, style_of
from app.ui.theme import Ink
from app.ui.translation import tr
from solver import Fit
from solver.fit import DRAWING
from solver.formatting import shown
from solver.intervals import forwards
from solver.numerics.arrays import Floats

_MOST_NAMED = 30  # Beyond this, inks and shapes repeat, and a legend could not tell series apart.
_FURNITURE = frozenset({"extrapolation", "outliers"})


def plot_figure(analyses: Sequence[Analysis], settings: FigureSettings, seen: Seen) -> Figure:
    """Without the user's own words, which `captioned` adds with no pass over the points."""
    each = [_charts(one, settings, seen, several=len(analyses) > 1) for one in analyses]
    charts = each[0] if len(each) == 1 else _overlaid(analyses, each, seen)
    plot, document = charts[0], analyses[0].document
    hidden = seen.hidden - {"band"} | (frozenset() if settings.furniture else _FURNITURE)
    equations = tuple(_equations(analyses)) if settings.equation and not seen.solo else ()
    # Beside dates, only an equation needs it said what x counts.
    x_name = document.x_name if plot.x.kind == "date" and not equations else plot.x.label
    y_names = dict.fromkeys(one.document.y_name for one in analyses)
    y_name = plot.y.label if len(y_names) == 1 else "y"
    y = _holding_intervals(plot, analyses)
    charts[0] = replace(plot, y=replace(y, label=y_name), legend=settings.legend != "none")
    x = replace(plot.x, label=x_name)
    return Figure(
        tuple(replace(chart, x=x, hidden=hidden) for chart in charts[: 1 + settings.residuals]),
        stacked=True,
        equations=equations,
        legend_above=settings.legend == "above",
        grid=settings.furniture,
    )


def legend_entries(figure: Figure) -> dict[str, str]:
    """The text of each layer that the legend names."""
    plot = figure.charts[0]
    named = {m.key: m.label for m in (*plot.backdrop, *plot.marks) if m.label}
    return {key: named[key] for key in reversed(named) if key not in plot.hidden}


def captioned(figure: Figure, settings: FigureSettings) -> Figure:
    """With the user's title, labels and legend. A blank text leaves its entry out."""
    if not figure.stacked:  # A panel's axes and legend are its own.
        return replace(figure, title=settings.title)
    plot, own, texts = figure.charts[0], legend_entries(figure), dict(settings.entries)

    def renamed(mark: Mark) -> Mark:
        if mark.key in texts and mark.label == own.get(mark.key):
            return replace(mark, label=texts[mark.key].strip(), layer=mark.key)
        return mark

    marks, backdrop = (tuple(map(renamed, each)) for each in (plot.marks, plot.backdrop))
    x, y = settings.x_label or plot.x.label, settings.y_label or plot.y.label
    plot = replace(plot, y=replace(plot.y, label=y), marks=marks, backdrop=backdrop)
    charts = (replace(each, x=replace(each.x, label=x)) for each in (plot, *figure.charts[1:]))
    return replace(figure, charts=tuple(charts), title=settings.title)


def _charts(analysis: Analysis, settings: FigureSettings, seen: Seen, several: bool) -> list[Chart]:
    document, fit, axes = analysis.document, analysis.fit, seen.axes
    extras, solo = ([], False) if several else ([*seen.extras], seen.solo)
    charts = whole_charts(
        analysis, axes, PAGE_WIDTH, extras, solo=solo, layers=seen.layers - {"band"}
    )
    if (placed := placed_bars(document, settings)) is not None:
        charts = [
            _with_bars(chart, placed, fit if k else None, "percent" in seen.layers)
            for k, chart in enumerate(charts)
        ]
    if fit and not solo:
        x = drawing_x(axes[0], 2 * PAGE_WIDTH, document.data)
        if several:  # Each curve keeps to its own points.
            x = np.unique(x.clip(*document.span))
        band = [on_axes(mark, *axes) for mark in _band(fit, x, settings)]
        curve = on_axes(Line(x, fit.curve(x, DRAWING), 2.0, label=tr("Fit"), layer="fit"), *axes)
        marks = (curve if mark.layer == "fit" else mark for mark in charts[0].marks)
        charts[0] = replace(charts[0], marks=(*band, *marks))
    return charts


def _band(fit: Fit, x: Floats, settings: FigureSettings) -> list[Mark]:
    if settings.band == "none":
        return []
    found, percent = forwards(fit, x, settings.level, DRAWING), shown(100 * settings.level, 6)
    if settings.band == "reading":
        half, label = found.new_point, tr("{percent}% prediction band", percent=percent)
    elif fit.log_evidence is None:
        half, label = found.curve, tr("{percent}% confidence band", percent=percent)
    else:
        half, label = found.curve, tr("{percent}% credible band", percent=percent)
    if half is None:
        return []
    with np.errstate(invalid="ignore", over="ignore"):
        low, high = found.mean - half, found.mean + half
    return [Band(x, low, high, opacity=0.2, label=label, layer="band")]


def _with_bars(chart: Chart, placed: Floats, fit: Fit | None, percent: bool) -> Chart:
    """In place of the bars of σ. With a fit, they stand on its residuals."""
    x, y, lengths = placed
    if fit:
        with np.errstate(all="ignore"):
            curve = fit.curve(x)
            scale = 100 / np.abs(curve) if percent else 1.0
            y, lengths = (y - curve) * scale, lengths * scale
    bars = Bars(x, y - lengths, y + lengths, ink=Ink.DATA, layer="points")
    kept = (m for m in chart.marks if not (isinstance(m, Bars) and m.layer == "points"))
    reach = float(np.abs(finite_span(bars.low, bars.high, np.zeros(1))).max())
    if fit and reach > chart.y.high:
        limit = residual_limit(reach, fit, percent)
        chart = replace(chart, y=replace(chart.y, low=-limit, high=limit))
    return replace(chart, marks=(on_axes(bars, chart.x, chart.y), *kept))


def _in_series(chart: Chart, index: int, name: str, hidden: frozenset[str]) -> Iterator[Mark]:
    """A chart's marks in one series' ink and shape, and under its name."""
    (ink, shape), layer = style_of(index), series_layer(name)
    for mark in () if {layer, "series"} & hidden else chart.marks:
        if mark.layer in ("excluded", "outliers", "aside"):
            yield mark
        elif isinstance(mark, Band):
            # An empty grey band stands for all of them in the legend.
            yield replace(mark, x=np.full_like(mark.x, np.nan), ink=Ink.OTHER)
            yield replace(mark, ink=ink, label="")
        elif mark.layer not in {"points", "fit"} - hidden:
            continue
        elif isinstance(mark, Line):
            yield replace(mark, width=1.4, ink=ink, label=name, layer=layer)
        elif isinstance(mark, Dots) and mark.shape == "disc":
            size = min(mark.size, 7)
            yield replace(mark, shape=shape, size=size, ink=ink, label=name, layer=layer)
        else:
            yield replace(mark, ink=ink, label="")


def _overlaid(analyses: Sequence[Analysis], each: list[list[Chart]], seen: Seen) -> list[Chart]:
    """One plot and one chart of residuals. The first series is on top, and so heads the legend."""
    marks: tuple[list[Mark], list[Mark]] = [], []
    for index in reversed(range(len(each))):
        for found, chart in zip(marks, each[index], strict=False):
            found += _in_series(chart, index, analyses[index].document.series_name, seen.hidden)
    if len(each) > _MOST_NAMED:
        marks[0][:] = (
            replace(m, label="") if m.layer.startswith("series") else m for m in marks[0]
        )
    marks[0].sort(key=lambda mark: (mark.layer != "band", mark.layer.startswith("series")))
    extras = (on_axes(mark, *seen.axes) for mark in seen.extras)
    charts = [replace(each[0][0], marks=(*extras, *marks[0]), backdrop=())]
    if residuals := [one[1] for one in each if len(one) > 1]:
        widest = max(residuals, key=lambda chart: chart.y.high)
        charts.append(replace(widest, marks=(Rule(y=0.0, ink=Ink.OTHER), *marks[1])))
    return charts


def _holding_intervals(plot: Chart, analyses: Sequence[Analysis]) -> Axis:
    """A view of all the points grows, by half at most, to hold their bars and the band."""
    y, reach = plot.y, (plot.y.high - plot.y.low) / 4
    spans = [one.document.data.t_span for one in analyses if len(one.document.data)]
    lowest, highest = finite_span(y.positions(np.ravel(spans), points=True))
    if lowest < y.low or highest > y.high:
        return y
    ends = (end for m in plot.marks if isinstance(m, Band | Bars) for end in (m.low, m.high))
    low, high = finite_span(*ends)
    if low > high:
        return y
    low, high = padded((max(low, y.low - reach), min(high, y.high + reach)), 0.02)
    return replace(y, low=min(low, y.low), high=max(high, y.high))


def _equations(analyses: Sequence[Analysis]) -> list[str]:
    """Rounded, but still the curve to within a tenth of the residual sd."""
    found = ((one.document.series_name, one.fit and one.fit.equation()) for one in analyses)
    return [
        (f"{name}: " if len(analyses) > 1 else "") + in_powers(str(equation))
        for name, equation in found
        if equation
    ]


def size_of(figure: Figure, settings: FigureSettings) -> tuple[float, float]:
    """In mm. By default one column of a journal for the plot, and two for a panel."""
    if not figure.stacked:
        return settings.size or (180.0, 80.0 if figure.charts else 180.0)
    return settings.size or (85.0, 75.0 if len(figure.charts) > 1 else 60.0)


def printed(figure: Figure, settings: FigureSettings) -> Drawing:
    size = QSizeF(*size_of(figure, settings))
    return figure.printed(size, settings.font_size, settings.resolution)
