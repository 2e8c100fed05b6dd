"""The tabs under the plot. A new panel takes one file and one line here."""

from collections.abc import Callable
from dataclasses import dataclass

from app.core.document import Document
from app.core.model import Model
from solver.messages import Message


@dataclass(frozen=True)
class Entry:
    """`maker` is "module:Class" in this package; it is imported when the panel first opens."""

    title: Message
    maker: str
    applies: Callable[[Model], bool]  # For other models, its tab is hidden.
    behind_more: bool = False
    has_tab: Callable[[Document], bool] = lambda document: True  # Else it waits behind More.
    needs_series: bool = False
    wide: bool = False  # It has no room beside the plot.

    def suits(self, document: Document) -> bool:
        return self.applies(document.model) and (bool(document.others) or not self.needs_series)


def _any(model: Model) -> bool:
    return True


def _linear(model: Model) -> bool:
    return model.solves_normal_equations


def _penalised(model: Model) -> bool:
    return model.solves_normal_equations or model.method == "lasso"


def _sampled(model: Model) -> bool:
    return model.solves_normal_equations or model.method == "posterior"


def _with_lambda(model: Model) -> bool:
    return model.method in ("ridge", "lasso")


def _worth_comparing(document: Document) -> bool:
    return bool(document.pins or (document.source and not document.lesson))


PANELS = {
    "degree": Entry(Message("Choose M"), "degree:DegreePanel", _linear),
    "penalty": Entry(Message("Choose λ"), "penalty:PenaltyPanel", _penalised),
    "data": Entry(Message("Data"), "points:PointsPanel", _any, wide=True),
    "predict": Entry(Message("Predict"), "predict:PredictPanel", _any, wide=True),
    "equations": Entry(Message("Equations"), "equations:EquationsPanel", _penalised),
    "ranking": Entry(
        Message("Compare"), "ranking:RankingPanel", _any, has_tab=_worth_comparing, wide=True
    ),
    "series": Entry(Message("Series"), "series:SeriesPanel", _any, needs_series=True, wide=True),
    "samples": Entry(Message("Sampled curves"), "samples:SamplesPanel", _sampled, True),
    "weights": Entry(Message("Weight space"), "weights:WeightsPanel", _penalised, True),
    "constraint": Entry(
        Message("Ridge and lasso"), "constraint:ConstraintPanel", _with_lambda, True
    ),
    "sequential": Entry(
        Message("Sequential learning"), "sequential:SequentialPanel", _linear, True
    ),
    "bias": Entry(Message("Bias and variance"), "bias:BiasPanel", _linear, True),
    "kernel": Entry(Message("Equivalent kernel"), "kernel:KernelPanel", _linear, True),
    "compare": Entry(
        Message("Coefficients side by side"), "side_by_side:SideBySidePanel", _linear, True
    ),
}
