"""The method Robust, for every model that least squares can fit."""

from dataclasses import dataclass, replace

from solver.data.dataset import Dataset
from solver.fit import Fit
from solver.messages import Message
from solver.methods import LeastSquares
from solver.model import Choice, Curve, CurveModel, Estimator, Near
from solver.settings import Auto


@dataclass(frozen=True)
class Robust(Estimator):
    """An MM-estimate: the least Σ ρ(rₙ/(σₙ s)), with ρ Tukey's bisquare, which is flat from 4.685.

    The start and the scale s come from trimmed least squares, so that nearly half of the points
    may be wrong. σ counts as relative. The fit's `set_aside` holds the rows that have no weight,
    and its statistics are those of the rest.
    """

    name = "robust"
    title = Message("Robust")
    band_covers_curve = True

    @classmethod
    def suits(cls, model: type[CurveModel]) -> bool:
        return LeastSquares in model.methods

    def fit(self, data: Dataset, model: CurveModel, near: Near = None) -> Fit:
        # Loaded on first use, since a launch does not need it.
        from solver.robust.result import RobustFit
        from solver.robust.reweighting import reweighted

        return RobustFit(self, reweighted(data, model, near))

    def choose(self, data: Dataset, model: Curve, auto: Auto) -> Choice[Curve]:
        """As least squares would choose without the outliers."""
        from solver.robust.reweighting import chosen

        if not any(setting.key in auto for setting in model.settings):
            return Choice(model, self)
        return replace(chosen(data, model, auto), method=self)
