"""Puts the bases on the seam that every model shares."""

from dataclasses import dataclass
from typing import Self

from solver.data.dataset import Dataset
from solver.linear.basis import Basis
from solver.linear.fit import LinearFit, fit_linear
from solver.linear.selection.auto import choose_settings
from solver.methods import MAP, Bayesian, LeastSquares, MaximumLikelihood, Method, Ridge
from solver.model import Choice, Near
from solver.settings import Auto


@dataclass(frozen=True)
class LinearModel(Basis):
    """Every method solves (A + λI) w = T for it, and Auto can choose M, λ, α and β."""

    methods = (LeastSquares, MaximumLikelihood, Ridge, MAP, Bayesian)
    linear = True

    def fit(self, data: Dataset, method: Method, near: Near = None) -> LinearFit:
        return fit_linear(data, self, method)

    def choose(self, data: Dataset, method: Method, auto: Auto) -> Choice[Self]:
        return choose_settings(data, self, method, auto)
