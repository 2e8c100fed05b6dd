"""Linear-in-the-coefficients regression, after Bishop's PRML, right to the last digit."""

from solver.data.dataset import Dataset
from solver.fit import Fit, fit
from solver.linear.bases.fourier import Fourier
from solver.linear.bases.local import Gaussian, Sigmoid
from solver.linear.bases.polynomial import Polynomial
from solver.linear.bases.terms import Terms
from solver.linear.basis import MAX_DEGREE, Basis
from solver.linear.selection.auto import Auto, choose
from solver.messages import InputError
from solver.methods import MAP, METHODS, Bayesian, LeastSquares, MaximumLikelihood, Method, Ridge
from solver.prediction import Prediction

BASES: dict[str, type[Basis]] = {
    basis.name: basis for basis in (Polynomial, Gaussian, Sigmoid, Fourier, Terms)
}

__all__ = [
    "BASES",
    "MAP",
    "MAX_DEGREE",
    "METHODS",
    "Auto",
    "Basis",
    "Bayesian",
    "Dataset",
    "Fit",
    "Fourier",
    "Gaussian",
    "InputError",
    "LeastSquares",
    "MaximumLikelihood",
    "Method",
    "Polynomial",
    "Prediction",
    "Ridge",
    "Sigmoid",
    "Terms",
    "choose",
    "fit",
]
