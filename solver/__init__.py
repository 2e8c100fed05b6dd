"""Curve fitting that is right to the last digit, in the notation of Bishop's PRML.

A new model or method takes one file, and its entry in MODELS or METHODS below.
"""

from solver.data.dataset import Dataset
from solver.fit import Fit, Prediction
from solver.forms import Parameter
from solver.formula.model import Formula
from solver.linear.bases.fourier import Fourier
from solver.linear.bases.local import Gaussian, Sigmoid
from solver.linear.bases.polynomial import Polynomial
from solver.linear.bases.terms import Terms
from solver.linear.basis import MAX_DEGREE, Basis
from solver.linear.fit import LinearFit
from solver.linear.lasso import Lasso
from solver.messages import InputError
from solver.methods import MAP, Bayesian, LeastSquares, MaximumLikelihood, Method, Ridge
from solver.model import CurveModel, choose, fit
from solver.robust.method import Robust
from solver.settings import Auto
from solver.smooth.process import GaussianProcess, Posterior
from solver.smooth.spline import Spline

MODELS: dict[str, type[CurveModel]] = {
    model.name: model
    for model in (Polynomial, Gaussian, Sigmoid, Fourier, Terms, Formula, Spline, GaussianProcess)
}
METHODS: dict[str, type[Method]] = {
    method.name: method
    for method in (LeastSquares, MaximumLikelihood, Ridge, MAP, Bayesian, Lasso, Robust, Posterior)
}

__all__ = [
    "MAP",
    "MAX_DEGREE",
    "METHODS",
    "MODELS",
    "Auto",
    "Basis",
    "Bayesian",
    "CurveModel",
    "Dataset",
    "Fit",
    "Formula",
    "Fourier",
    "Gaussian",
    "GaussianProcess",
    "InputError",
    "Lasso",
    "LeastSquares",
    "LinearFit",
    "MaximumLikelihood",
    "Method",
    "Parameter",
    "Polynomial",
    "Prediction",
    "Ridge",
    "Robust",
    "Sigmoid",
    "Spline",
    "Terms",
    "choose",
    "fit",
]
