"""What a figure takes over from the plot on screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.ui.charts.marks import Axes, Mark
from app.ui.state.plot_state import DEFAULT_LAYERS


@dataclass(frozen=True)
class Seen:
    """What the plot has on screen besides the points and the fit."""

    axes: Axes
    extras: Sequence[Mark] = ()
    solo: bool = False  # Whether `extras` stand in for the fit.
    layers: frozenset[str] = DEFAULT_LAYERS
    hidden: frozenset[str] = frozenset()
