import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document, Source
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
    x, y = SHAPES["decay"](np.linspace(0, 1, 12), np.random.default_rng(12).normal(size=12))
    model = Model.for_measurements().changed(
        basis=basis, method=method, weights=weights, formula="a*exp(-x/tau)"
    )
    document = Document(Dataset(x, y), model, Source("decay.csv", "x", "y"))
    first = analyse(document)
    again = analyse(document.settled_on(first.as_saved))
    assert again.fit.curve(x) == pytest.approx(first.fit.curve(x), rel=1e-8)
    assert again.notes == first.notes
