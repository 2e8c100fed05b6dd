import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document, Source
from app.core.editing.formulas import settings_for
from app.core.model import Model
from solver import Dataset
from tests.awkward_tables import SHAPES


@pytest.mark.parametrize("weights", ["1/y", "1/y^2"])
@pytest.mark.parametrize(
    ("basis", "method"),
    [
        ("polynomial", "ridge"),
        ("sigmoid", "bayes"),
        ("spline", "least-squares"),
        ("gaussian-process", "posterior"),
        ("formula", "least-squares"),
    ],
)
def test_weights_by_the_fitted_y_reopen_as_the_same_fit(basis, method, weights):
    settings = {"basis": basis, "method": method, "weights": weights, "formula": "a*exp(-x/tau)"}
    assert_reopens("decay", 12, settings)


@pytest.mark.parametrize(
    ("shape", "size", "name", "method", "weights"),
    [
        ("signs", 6, "michaelis-menten", "least-squares", "1/y"),
        ("doses", 24, "shifted-logarithm", "robust", None),
        ("exact", 6, "rational-1", "least-squares", None),
        ("replicates", 6, "thermistor-beta", "least-squares", None),
    ],
)
def test_a_loosely_determined_formula_reopens_as_the_same_fit(shape, size, name, method, weights):
    assert_reopens(shape, size, settings_for(name) | {"method": method, "weights": weights})


def assert_reopens(shape, size, settings):
    x, y = SHAPES[shape](np.linspace(0, 1, size), np.random.default_rng(size).normal(size=size))
    model = Model.for_measurements().changed(**settings)
    document = Document(Dataset(x, y), model, Source("table.csv", "x", "y"))
    first = analyse(document)
    again = analyse(document.settled_on(first.as_saved))
    assert again.fit.curve(x) == pytest.approx(first.fit.curve(x), rel=1e-8)
    assert again.notes == first.notes
