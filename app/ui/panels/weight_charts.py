"""Charts of the plane of two coefficients. A prior is drawn only on equal axes, as a circle."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from app.ui.charts.mapping import finite_span
from app.ui.charts.marks import Axis, Band, Chart, Dots, Line, Mark
from app.ui.panels.teaching import steady
from app.ui.theme import Ink
from app.ui.translation import tr
from app.ui.widgets.inputs import Choice
from solver import Basis, Polynomial
from solver.formatting import coefficient_name
from solver.numerics.arrays import Floats, Span
from solver.teaching.ellipse import Ellipse
from solver.teaching.plane import Plane

_DISTANCES = 1.0, 2.0
_SHADES = 0.5, 1.0, 2.0
_MOST_UNEQUAL = 8  # Where one sd is this many times the other, equal axes would show only a line.


class PairChoice:
    """Two lists, which choose two different coefficients."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._pair, self._changed = [0, 1], changed
        self.choices = [
            Choice(name, {}, partial(self._choose, side), tr("The coefficient on this axis"))
            for side, name in enumerate((tr("Coefficient across"), tr("Coefficient upwards")))
        ]
        for choice in self.choices:
            choice.setMinimumContentsLength(2)

    def among(self, basis: Basis, positions: Sequence[int]) -> tuple[int, int]:
        """Offer these positions among the weights, and give the chosen two."""
        if not set(self._pair) <= set(positions):
            self._pair = list(positions[:2])
        for choice, chosen in zip(self.choices, self._pair, strict=True):
            choice.offer({each: coefficient_name(basis.free[each]) for each in positions})
            choice.show_value(chosen)
        return self._pair[0], self._pair[1]

    def _choose(self, side: int, position: int) -> None:
        if position == self._pair[1 - side]:
            self._pair.reverse()
        self._pair[side] = position
        self._changed()


def axis_names(basis: Basis, pair: tuple[int, int]) -> list[str]:
    names = [coefficient_name(basis.free[position]) for position in pair]
    if not basis.scaled:
        return names
    if isinstance(basis, Polynomial):
        return [tr("{name} of scaled x", name=name) for name in names]
    return [tr("{name} of scaled terms", name=name) for name in names]


def surroundings(x: Axis, y: Axis) -> tuple[Span, Span]:
    """All that may come into view when the axes are made equal."""
    reach = 3 * max(x.high - x.low, y.high - y.low)
    return (x.low - reach, x.high + reach), (y.low - reach, y.high + reach)


def density_charts(
    likelihood: Ellipse | None,
    posterior: Ellipse,
    final: Ellipse,
    truth: Floats | None,
    names: list[str],
    before: Chart,
    *,
    is_prior: bool,
) -> tuple[Chart, Chart]:
    """A row of PRML figure 3.7. The axes suit the `final` posterior, so they hold still."""
    reach = (
        2
        * finite_span(
            np.abs(final.centre) + final.sd, np.abs(np.r_[0.0] if truth is None else truth)
        )[1]
    )
    span = steady(before.x.span, (-reach, reach))
    x, y = (Axis(name, *span) for name in names)

    def chart(density: Ellipse | None, ink: Ink, name: str, true_name: str) -> Chart:
        near = surroundings(x, y)[0]
        marks: list[Mark] = [
            Band(*density.interior(distance, near), ink=ink, opacity=0.2, label=name)
            for distance in _SHADES
            if density
        ]
        if truth is not None:
            cross = Dots(
                truth[:1], truth[1:], "plus", 13, ink=Ink.TRUTH, label=true_name, layer="w"
            )
            marks.append(cross)
        return Chart(
            x,
            y,
            tuple(marks),
            equal=True,
            notice=tr("No point yet") if is_prior and not density else "",
        )

    ink, name = (Ink.PRIOR, tr("Prior")) if is_prior else (Ink.FIT, tr("Posterior"))
    return (
        chart(likelihood, Ink.DATA, tr("Likelihood of the newest point"), ""),
        chart(posterior, ink, name, tr("True w")),
    )


def overview(plane: Plane, names: list[str], before: Chart) -> Chart:
    """Zero, the ridge path and the posterior; and the prior, unless it would dwarf them."""
    held = np.hstack([np.zeros((2, 1)), plane.path, _corners(plane.posterior, 2.0)])
    prior = _corners(plane.prior, _DISTANCES[-1])
    with np.errstate(all="ignore"):
        modest = prior[:, 1:] < 8 * np.ptp(held, axis=1, keepdims=True)
    x, y = _axes(np.hstack([held, np.where(modest, prior, 0.0)]), names, before)
    marks = *_contours(plane, x, y, labelled=True, equal=True), *_landmarks(plane, False)
    return Chart(x, y, marks, equal=True)


def close_up(plane: Plane, names: list[str], before: Chart) -> Chart:
    names = [tr("{name}, close up", name=names[0]), names[1]]
    x, y = _axes(_corners(plane.posterior, 2.4), names, before)
    equal = bool(plane.posterior.sd.max() < _MOST_UNEQUAL * plane.posterior.sd.min())
    marks = *_contours(plane, x, y, labelled=False, equal=equal), *_landmarks(plane, True)
    return Chart(x, y, marks, equal=equal)


def _corners(ellipse: Ellipse, distance: float) -> Floats:
    return ellipse.centre[:, None] + np.outer(ellipse.sd, [-distance, distance])


def _axes(held: Floats, names: list[str], before: Chart) -> list[Axis]:
    return [
        Axis(name, *steady(axis.span, finite_span(values)))
        for name, axis, values in zip(names, (before.x, before.y), held, strict=True)
    ]


def _contours(plane: Plane, x: Axis, y: Axis, *, labelled: bool, equal: bool) -> list[Mark]:
    """The two charts share one legend between them, since neither has room for it all."""
    styles: list[tuple[Ellipse | None, Ink, float, str]] = [
        (plane.posterior, Ink.FIT, 1.8, tr("Posterior")),
        (plane.likelihood, Ink.DATA, 1.0, tr("Likelihood")),
        (plane.prior if equal else None, Ink.PRIOR, 1.0, tr("Prior")),
    ]
    marks: list[Mark] = []
    spans = surroundings(x, y) if equal else (x.span, y.span)
    for ellipse, ink, width, name in styles:
        if ellipse:
            across, up = ellipse.contours(_DISTANCES, *spans)
            marks.append(
                Line(across, up, width, ink=ink, label=name if labelled else "", layer=name)
            )
    return marks


def _landmarks(plane: Plane, labelled: bool) -> list[Mark]:
    peak = plane.posterior.centre
    marks: list[Mark] = [
        Dots(np.zeros(1), np.zeros(1), "plus", 9, ink=Ink.PRIOR),
        Dots(peak[:1], peak[1:], "disc", 7, label="MAP" if labelled else "", layer="map"),
    ]
    if not plane.likelihood:
        return marks
    best = plane.likelihood.centre
    return [
        Line(
            plane.path[0],
            plane.path[1],
            1.0,
            ink=Ink.OTHER,
            label=tr("Ridge path") if labelled else "",
            layer="path",
        ),
        Dots(
            best[:1],
            best[1:],
            "square",
            7,
            ink=Ink.DATA,
            label="ML" if labelled else "",
            layer="ml",
        ),
        *marks,
    ]
