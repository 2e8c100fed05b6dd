import warnings

import numpy as np
import statsmodels.api as sm
from sklearn import linear_model
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

from solver import (
    Auto,
    Bayesian,
    Dataset,
    GaussianProcess,
    LeastSquares,
    Polynomial,
    Ridge,
    choose,
    fit,
)
from solver.linear.selection.auto import choose_settings
from tests.benchmarks.timing import SIZES, in_turns, median, ms, once, power, ratio, sample, table


def normal_equations(design, t, sigma):
    if sigma is not None:
        design, t = design / sigma[:, None], t / sigma
    return np.linalg.solve(design.T @ design, design.T @ t)


def peers(x, t, sigma, degree):
    root = None if sigma is None else 1 / sigma
    weight = None if sigma is None else sigma**-2

    def design():
        return np.vander(x, degree + 1, increasing=True)

    return {
        "np.polyfit": lambda: np.polyfit(x, t, degree, w=root),
        "Polynomial.fit": lambda: np.polynomial.Polynomial.fit(x, t, degree, w=root),
        "Normal equations": lambda: normal_equations(design(), t, sigma),
        "The same on polyvander": lambda: normal_equations(
            np.polynomial.polynomial.polyvander(x, degree), t, sigma
        ),
        "Ridge": lambda: linear_model.Ridge(1e-3, fit_intercept=False).fit(design(), t, weight),
        "BayesianRidge": lambda: linear_model.BayesianRidge(fit_intercept=False).fit(
            design(), t, weight
        ),
        "statsmodels": lambda: (
            sm.OLS(t, design()) if sigma is None else sm.WLS(t, design(), weight)
        ).fit(),
    }


def first_fit(title, count, degree, method, weighted=False):
    x, t, sigma = sample(count)
    sigma = sigma if weighted else None
    ours, *theirs = in_turns(
        lambda: fit(Dataset(x, t, sigma), Polynomial(degree), method).coefficients,
        *peers(x, t, sigma, degree).values(),
    )
    return [title, ms(ours), *(ratio(each, ours) for each in theirs)]


def first_fits():
    for count in SIZES:
        yield first_fit(f"N = {power(count)}, M = 9", count, 9, LeastSquares())
    for degree in (3, 20):
        yield first_fit(f"N = 10⁶, M = {degree}", 10**6, degree, LeastSquares())
    yield first_fit("N = 10⁶, M = 9, with σ", 10**6, 9, LeastSquares(), weighted=True)
    yield first_fit("N = 10⁶, M = 9, Bayesian", 10**6, 9, Bayesian(5e-3, 11.1))


def refit(count):
    x, t, _ = sample(count)
    data, lambdas = Dataset(x, t), iter(np.geomspace(1e-6, 1, 1000).tolist())
    ours = median(lambda: fit(data, Polynomial(9), Ridge(next(lambdas))).coefficients)
    return [power(count), ms(ours), ratio(median(lambda: np.polyfit(x, t, 9)), ours)]


def choices():
    x, t, _ = sample(10**5)
    pipeline = make_pipeline(PolynomialFeatures(), linear_model.LinearRegression())
    search = GridSearchCV(
        pipeline, {"polynomialfeatures__degree": range(16)}, cv=10, scoring="neg_mean_squared_error"
    )
    ours = median(
        lambda: choose_settings(
            Dataset(x, t), Polynomial(0), LeastSquares(), Auto(degree=True), most=15
        )
    )
    yield [
        "M from 0 to 15, 10-fold",
        ms(ours),
        ratio(once(lambda: search.fit(x[:, None], t)), ours) + " GridSearchCV",
    ]

    def tuned():
        data = Dataset(x, t)
        return fit(
            data,
            Polynomial(9),
            choose(data, Polynomial(9), Bayesian(1, 1), Auto(alpha=True, beta=True)).method,
        )

    ours = median(tuned)
    yield [
        "α and β, M = 9",
        ms(ours),
        ratio(median(peers(x, t, None, 9)["BayesianRidge"]), ours) + " BayesianRidge",
    ]


def process(count):
    x, t, _ = sample(count)
    kernel = kernels.ConstantKernel() * kernels.RBF() + kernels.WhiteKernel()
    peer = GaussianProcessRegressor(kernel)
    ours = median(lambda: fit(Dataset(x, t), GaussianProcess()))
    theirs = once(lambda: peer.fit(x[:, None], t - t.mean()))
    gain = fit(Dataset(x, t), GaussianProcess()).log_evidence - peer.log_marginal_likelihood_value_
    return [f"{count:,}", ms(ours), ratio(theirs, ours), f"{gain:+.4f}"]


def main():
    warnings.simplefilter("ignore")  # The peers warn of their own ill-conditioning.
    names = list(peers(np.ones(1), np.ones(1), None, 0))
    table("First fit, including `Dataset(x, t)`", ["Case", "Ours, ms", *names], first_fits())
    table(
        "Refit after λ, α or β changes, M = 9", ["N", "Ours, ms", "np.polyfit"], map(refit, SIZES)
    )
    table("Choosing the model for 10⁵ points", ["Choice", "Ours, ms", "Peer"], choices())
    table(
        "A Gaussian process, with its length, signal and noise chosen by the evidence",
        ["N", "Ours, ms", "GaussianProcessRegressor", "Our ln evidence less theirs"],
        map(process, (100, 1000)),
    )
