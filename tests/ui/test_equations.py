from dataclasses import replace
from threading import Thread

import mpmath
import numpy as np
import pytest
from flint import arb
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible

from app.core.analysis import analyse
from app.core.document import Document
from app.core.editing import edits
from app.core.model import Model
from app.ui.panels.equations.derivations import derivation
from app.ui.panels.equations.numbers import Equations
from app.ui.state import preferences
from app.ui.typeset.notation import formula, number
from app.ui.typeset.page import arrange
from solver import METHODS, Dataset, LeastSquares, Polynomial, Ridge, fit
from solver.numerics.precision import to_floats
from tests.oracle import BASES

X = np.linspace(1, 4, 12)
T, SIGMA = np.sin(2 * X) + np.cos(40 * X) / 5, 0.1 + X / 10
SWITCHES = [{}, {"scale_x": True, "free_intercept": True}, {"scale_x": True, "intercept": False}]
LINEAR = [name for name in METHODS if Model(name).solves_normal_equations]


def text_of(equations):
    return arrange(derivation(equations), 50).text


@pytest.mark.parametrize("basis", BASES)
@pytest.mark.parametrize("method", LINEAR)
def test_the_numbers_follow_from_the_definitions(method, basis):
    for switches, sigma in zip(SWITCHES, (None, SIGMA, None), strict=True):
        model = Model(method, basis, degree=3, lam=0.3, alpha=0.6, beta=2.0, **switches)
        result = analyse(Document(Dataset(X, T, sigma), model)).fit
        equations, lam = Equations.of(result), result.lam or 0.0
        x = X
        if model.scale_x and model.uses("scale_x") and basis == "polynomial":
            x = (X - 2.5) / 1.5 if model.intercept else X / 4
        unit = np.ones(len(X)) if sigma is None else sigma
        design = result.basis.values(x)[result.basis.free].T
        scaled_terms = model.scale_x and model.uses("scale_x") and basis == "terms"
        if scaled_terms and model.intercept:
            varying = design[:, 1:]
            design[:, 1:] = 2 * (varying - varying.min(axis=0)) / np.ptp(varying, axis=0) - 1
        elif scaled_terms:
            design /= np.abs(design).max(axis=0)
        design /= unit[:, None]
        diagonal = np.full(design.shape[1], lam)
        diagonal[0] *= not model.free_intercept
        gram, cross = design.T @ design, design.T @ (T / unit)
        matrix, weights = gram + np.diag(diagonal), to_floats(equations.weights)[:, 0]
        assert to_floats(equations.gram) == pytest.approx(gram, abs=1e-9)
        assert to_floats(equations.cross)[:, 0] == pytest.approx(cross)
        assert weights == pytest.approx(np.linalg.solve(matrix, cross), rel=1e-5)
        assert float(equations.condition) == pytest.approx(np.linalg.cond(matrix), rel=1e-5)
        misfit, penalty = np.sum((design @ weights - T / unit) ** 2), diagonal @ weights**2
        assert (equations.data_part, equations.penalty_part) == pytest.approx(
            (misfit / 2, penalty / 2)
        )
        text = text_of(equations)
        assert f"= {number((misfit + penalty) / 2).text}\n" in text
        assert ("σ_n" in text) == (sigma is not None)
        assert ("‖D" in text) == (model.free_intercept and lam > 0)
        assert ("u^j" in text) == (x is not X)
        assert ("scaled terms" in text) == scaled_terms


@pytest.mark.parametrize("method", [LeastSquares(), Ridge(1.0), Ridge(1.0, free_intercept=True)])
def test_a_condition_number_beyond_float64(method):
    x = 1.7e18 + 1e12 * np.arange(12.0)
    equations = Equations.of(fit(Dataset(x, T), Polynomial(9), method))
    with mpmath.workdps(700):
        design = mpmath.matrix([[mpmath.mpf(each) ** j for j in range(10)] for each in x])
        diagonal = [method.penalty * (j in equations.problem.penalised) for j in range(10)]
        values = mpmath.eigsy(design.T * design + mpmath.diag(diagonal), eigvals_only=True)
        expected = float(mpmath.log10(max(values) / min(values)))
    assert expected > 308
    assert float(equations.condition.log_base(10)) == pytest.approx(expected, abs=1e-9)
    assert f"×10^{int(expected)}\n" in text_of(equations)


def test_lambda_is_on_the_diagonal_where_it_applies():
    data = Dataset([0, 1, 2], [1, 2, 4])
    plain, spared = (
        text_of(Equations.of(fit(data, Polynomial(1), Ridge(1.0, free_intercept=free))))
        for free in (False, True)
    )
    assert "[3 + λ, 3; 3, 5 + λ]" in plain
    assert "[3, 3; 3, 5 + λ]" in spared
    abridged = text_of(Equations.of(fit(data, Polynomial(5), LeastSquares())))
    assert "[3, 3, ⋯, 33; 3, 5, ⋯, 65; ⋮, ⋮, ⋱, ⋮; 33, 65, ⋯, 1025]" in abridged
    assert "cond(A) = ∞" in abridged


def test_notation_reads_aloud():
    assert formula(r"\frac{1}{2} \sum{n=1}{N} x_n^{2}").text == "1/2 Σ(n=1…N) x_n^2"
    assert number(arb("-2.5e-400")).text == "−2.5×10^−400"
    assert (number(arb(0)).text, number(None).text) == ("0", "–")


def test_map_stands_beside_a_separate_ridge_fit_and_follows_the_slider(user):
    panel = user.open_panel("equations")
    user.workspace.set_model(method="map", degree=9)
    user.find("alpha_slider").setValue(user.find("alpha_slider").value() + 30)
    result, ridge = user.fit, panel.equations.ridge
    assert ridge.method == Ridge(result.alpha / result.beta) and result.alpha != Model().alpha
    spoken = QAccessible.queryAccessibleInterface(panel.view).text(QAccessible.Text.Description)
    for j, value in enumerate(result.coefficients):
        assert f"w_{j}, {number(value, 5).text}, {number(value, 5).text}" in spoken
    assert number(-result.beta * panel.equations.energy).text + " + const" in spoken
    user.choose(panel.sections, "ridge")
    difference = next(line for line in panel.view.page.lines if "difference" in line.box.text)
    assert 0 < difference.bottom * panel.view.em + panel.view.y() < panel.area.height()


def test_the_bayesian_variance_is_that_of_the_band():
    document = Document(Dataset(X, T), Model("bayes"))
    result = analyse(document).fit
    variance = float(result.predict([2.5]).sd[0]) ** 2
    assert f"= {number(variance, 3).text}\n" in text_of(Equations.of(result))
    prior = analyse(replace(document, data=Dataset([], []))).fit
    assert "cond(A + λI) = 1\n" in text_of(Equations.of(prior))


def test_without_a_fit_it_says_why(user):
    panel = user.open_panel("equations")
    user.workspace.edit(edits.clear)
    user.settle()
    assert panel.view.page.text == "There are no points to fit."
    assert not panel.has_figure()


def test_it_follows_the_look_but_exports_light_vectors(user):
    plain = user.open_panel("equations").view.em
    preferences.put("theme", "dark")
    user.window.restyle(presenting=True)
    user.settle()
    panel = user.contents.drawer.panel
    view, figure, size, made = panel.view, panel.figure(), QSize(720, 450), {}
    assert view.em > 1.2 * plain and view.grab().toImage().pixelColor(1, 1).lightness() < 60
    assert all(
        (x + box.width * scale) * view.em < view.width() for box, x, _, scale in view.page.lines
    )
    drawing = figure.drawn(size)
    worker = Thread(target=lambda: made.update(svg=drawing.encoded(".svg")))
    worker.start()
    worker.join()
    assert b">cond<" in made["svg"].replace(b"\n", b"") and b"<image" not in made["svg"]
    assert figure.image(size).pixelColor(1, 1).name() == "#ffffff"
