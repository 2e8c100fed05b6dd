"""What the charts of error against M or ln λ share."""

import math

import numpy as np

from app.core.editing import edits
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axis, Chart, Dash, Dots, Line, Mark, Rule, Shape
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import tr
from solver.numerics.arrays import Floats


def error_chart(
    axis: Axis,
    x: Floats,
    training: Floats,
    validation: Floats,
    test: Floats,
    held_out: str,
    shapes: bool,
) -> Chart:
    """From zero, as in the book; on a log scale where the best fit's error would be lost there.

    `held_out` names the `validation` curve.
    """
    best, flat = finite_span(validation, test)[0], finite_span(training)[1]
    if 0 < flat < 15 * best:
        top = max(1.45 * flat, 2 * best if np.isfinite(best) else 0.0)
        up = Axis(
            tr("RMS error"), -0.04 * top, max(top, min(1.08 * finite_span(test)[1], 2.4 * flat))
        )
    else:
        with np.errstate(all="ignore"):
            training, validation, test = (
                np.log10(errors + 1e-300) for errors in (training, validation, test)
            )
        best, flat = finite_span(validation, test)[0], finite_span(training)[1]
        low, high = finite_span(training, validation, test)
        if np.isfinite(best):
            low, high = max(low, best - 1.0), min(high, max(flat + 0.3, best + 1.0))
        up = Axis(tr("RMS error"), *padded((low, high), 0.08), "log")
    curves: list[tuple[Floats, Ink, str, Shape]] = [
        (test, Ink.TRUTH, tr("Test"), "square"),
        (validation, Ink.VALIDATION, held_out, "triangle"),
        (training, Ink.FIT, tr("Training"), "disc"),
    ]
    dashes: list[Dash] = ["dashed", "solid", "solid"]
    lines = [
        Line(x, y, 1.6, dash, shape if shapes else None, ink=ink, label=name)
        for (y, ink, name, shape), dash in zip(curves, dashes, strict=True)
        if np.isfinite(y).any()
    ]
    return Chart(axis, up, backdrop=tuple(lines))


def evidence_chart(
    axis: Axis, x: Floats, evidence: Floats, peak: float, shape: Shape | None
) -> Chart:
    """Neither a hopeless model nor rounding on a level curve sets the scale."""
    low, high = finite_span(evidence)
    falling = finite_span(evidence[x >= peak])[0] if shape else high
    low = min(max(low, high - max(25.0, 2 * (high - falling))), high - 2)
    line = Line(x, evidence, 1.6, shape=shape, ink=Ink.PRIOR, label=tr("ln evidence"))
    return Chart(axis, Axis(tr("ln evidence"), *padded((low, high), 0.1)), backdrop=(line,))


def markers(
    chart: Chart, current: float | None, recommended: float | None, text: str
) -> tuple[Mark, ...]:
    """A current value beyond the chart is marked at its edge."""
    marks: list[Mark] = []
    if current is not None:
        edge = (chart.x.high - chart.x.low) / 200
        current = min(max(current, chart.x.low + edge), chart.x.high - edge)
    if recommended is not None:
        foot = np.array([chart.y.low + 0.05 * (chart.y.high - chart.y.low)])
        marks.append(Rule(x=recommended, dash="dotted", ink=Ink.TEXT, layer="recommended"))
        marks.append(
            Dots(
                np.array([recommended]),
                foot,
                "diamond",
                8,
                ink=Ink.TEXT,
                label=text,
                layer="recommended",
            )
        )
    return (*marks, Rule(x=current, width=3.0, ink=Ink.OTHER, opacity=0.55))


def pick_penalty(workspace: Workspace, ln_lambda: float, gesture: object) -> None:
    lam = math.exp(round(ln_lambda, 1))
    workspace.edit(lambda document: edits.set_penalty(document, workspace.analysis, lam), gesture)
