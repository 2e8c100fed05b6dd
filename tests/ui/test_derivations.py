"""The order of the derivations, their probabilities, and stepping through them."""

import re

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.core.analysis import analyse
from app.core.document import Document
from app.core.model import Model
from app.ui.panels.equations.derivations import derivation
from app.ui.panels.equations.numbers import Equations
from app.ui.typeset.fonts import Face
from app.ui.typeset.notation import number
from app.ui.typeset.page import arrange
from solver import Dataset
from solver.numerics.precision import to_floats
from tests.oracle import BASES
from tests.ui.test_equations import LINEAR, SIGMA, SWITCHES, T, X, text_of

pytestmark = pytest.mark.usefixtures("qapp")


def equations_of(method, basis="polynomial", sigma=None, **switches):
    model = Model(method, basis, degree=3, lam=0.3, alpha=0.6, beta=2.0, **switches)
    return Equations.of(analyse(Document(Dataset(X, T, sigma), model)).fit)


def symbols_in(box):
    own = (
        set(box.text) - {"0"} if box.face in (Face.ITALIC, Face.BOLD) or "𝒩" in box.text else set()
    )
    own = {letter for letter in own if letter.isalpha()} if box.face else set()
    return own.union(*(symbols_in(part) for part, *_ in box.parts))


@pytest.mark.parametrize("basis", BASES)
@pytest.mark.parametrize("method", [*LINEAR, "lasso"])
def test_words_name_each_symbol_by_its_first_use(method, basis):
    for switches, sigma in zip(SWITCHES, (SIGMA, None, SIGMA), strict=True):
        named = set()
        for step in derivation(equations_of(method, basis, sigma, **switches)):
            prose = re.sub(r"^A |\ba (?=[a-zA-Z])|’s", "", step.words)  # Not these English words.
            named |= set(re.findall(r"(?<![A-Za-z])([A-Za-zα-ω𝒩])(?![A-Za-z])", prose))
            assert set().union(*map(symbols_in, step.formulas)) <= named, step.words


@pytest.mark.parametrize(
    ("method", "lines"),
    [
        (
            "ridge",
            "y(x, w) = Σ(j=0…M) w_j x^j; (w) = 1/2 Σ(n=1…N) (y(x_n, w) − t_n)^2; "
            "Σ(n=1…N) (y(x_n, w) − t_n) x_n^i = 0; a_ij = Σ(n=1…N) x_n^(i+j); "
            "T_i = Σ(n=1…N) x_n^i t_n; Aw = T; w = A^−1T; + λ/2 ‖w‖^2; = λw_i; (A + λI)w = T",
        ),
        (
            "map",
            "𝒩(w | 0, α^−1I); Π(n=1…N) 𝒩(t_n | y(x_n, w), β^−1); Bayes’ theorem; ln p(w | t); "
            "Drop the terms; −β(1/2 SSE + α/2β ‖w‖^2); λ = α/β; (A + λI)w = T; The evidence",
        ),
    ],
)
def test_the_key_steps_come_in_order(method, lines):
    pattern = ".*".join(map(re.escape, lines.split("; ")))
    assert re.search(pattern, text_of(equations_of(method)), re.DOTALL)


@pytest.mark.parametrize("sigma", [None, SIGMA])
@pytest.mark.parametrize("free", [False, True])
def test_the_evidence_terms_add_up_to_the_density_of_the_targets(sigma, free):
    equations = equations_of("bayes", sigma=sigma, free_intercept=free)
    design, variances, wide = np.vander(X, 4, increasing=True), np.full(4, 1 / 0.6), 1e7
    variances[0] = wide if free else variances[0]
    noise = np.diag((np.ones(len(X)) if sigma is None else sigma) ** 2 / 2.0)
    covariance = noise + design * variances @ design.T
    expected = -(np.linalg.slogdet(2 * np.pi * covariance)[1] + T @ np.linalg.solve(covariance, T))
    expected = (expected + free * np.log(2 * np.pi * wide)) / 2  # A flat prior has density 1.
    assert sum(equations.evidence_terms()) == pytest.approx(expected, abs=1e-4)
    assert text_of(equations).endswith(f"= {number(expected).text}")


@pytest.mark.parametrize("free", [False, True])
def test_the_lassos_pulls_balance_its_penalty(free):
    equations = equations_of("lasso", scale_x=True, free_intercept=free)
    design, weights = np.vander((X - 2.5) / 1.5, 4, True), to_floats(equations.weights)[:, 0]
    pulls, text = design.T @ (T - design @ weights), text_of(equations)
    assert "|g_i| ≤ λ/2 = 0.15" in text and ("j≠0" in text) == free and "λI" not in text
    for i in range(free, 4):
        assert pulls[i] == pytest.approx(
            0.15 * np.sign(weights[i]), abs=1e-9 if weights[i] else 0.15
        )
        assert f"{i}, {number(weights[i]).text}, {number(pulls[i]).text}" in text


@pytest.mark.parametrize("lam", [0.0, 1e6])
@pytest.mark.parametrize("degree", [0, 12])
def test_the_lasso_is_derived_at_its_extremes(user, degree, lam):
    panel = user.open_panel("equations")
    for free in (False, True):
        user.workspace.set_model(method="lasso", degree=degree, lam=lam, free_intercept=free)
        assert user.fit is panel.equations.fit and "sign w_i" in panel.view.page.text


def test_maximum_likelihood_explains_both_sds():
    sse, text = np.polyfit(X, T, 3, full=True)[1][0], text_of(equations_of("ml"))
    assert f"β_ML^(−1/2) = {number(np.sqrt(sse / 12)).text}\n" in text
    assert text.endswith(f"(N − P))^(1/2) = {number(np.sqrt(sse / 8)).text}")


@pytest.mark.parametrize("width", [18, 30, 70])
def test_nothing_overlaps_or_leaves_the_page(width):
    lines = arrange(derivation(equations_of("bayes", sigma=SIGMA)), width).lines
    boxes = [(a.x, a.x + a.box.width * a.scale, a.top, a.bottom) for a in lines]
    for k, (left, right, top, bottom) in enumerate(boxes):
        assert right <= width
        assert not any(
            a < right and left < b and c < bottom and top < d for a, b, c, d in boxes[:k]
        )


def test_stepping_marks_a_line_hides_the_rest_and_keeps_it_in_view(user):
    user.workspace.set_model(method="ridge")
    panel = user.open_panel("equations")
    view = panel.view
    assert view.current is None and "(A + λI)w = T" in view.page.text
    user.press(panel.stepping)
    assert (view.current, len(view.page.rows)) == (0, 1)
    for line in range(1, 9):
        user.press(panel.next)
        assert view.current == line
        assert view.visibleRegion().boundingRect().contains(view.marked_area())
    assert "λ" not in view.page.text
    user.window.activateWindow()
    QTest.qWaitForWindowActive(user.window)
    QTest.keyClick(view, Qt.Key.Key_Left)
    assert view.current == 7
    words = view.steps[7].words
    user.workspace.set_model(method="map")
    user.settle()
    assert view.steps[view.current].words == words
    user.choose(panel.sections, "evidence")
    assert view.steps[view.current].heading == "The evidence"
    user.press(panel.stepping)
    assert len(view.page.rows) == len(view.steps)
