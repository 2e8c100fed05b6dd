import math

import mpmath
import numpy as np
import pytest

from solver.expression import OPERATIONS, compute, erf, variables
from solver.formula.tape import Tape
from solver.messages import InputError
from solver.parsing import FormulaError, parse_columns, parse_derived, parse_formula, parse_terms

x, a, b = 0.7, 1.3, 2.9


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("y = a*x**2", a * x**2),
        ("f(x) = 2x + a", 2 * x + a),
        ("-x^2", -(x**2)),
        ("a^-x^2", a ** -(x**2)),
        ("2e3x", 2000 * x),
        ("2e^x", 2 * math.exp(x)),
        ("a e^(-x/b)", a * math.exp(-x / b)),
        ("e*x + E", a * x + b),
        ("2e-x", 2 * a - x),
        ("λ*x + lambda", a * x + b),
        ("x₀ + x⁻¹ + 3x²", a + 1 / x + 3 * x**2),
        ("(x+a)(x−b)", (x + a) * (x - b)),
        ("sin(2πx)", math.sin(2 * math.pi * x)),
        ("x/2*a", x / 2 * a),
        ("ａ＊ｘ", a * x),
        ("exp[-a*x]", math.exp(-a * x)),
        ("min + (max-min)*max(x, 1)*min(x, 1)", a + (b - a) * x),
        ("erf(x) + ln(a) + arctan(b)", math.erf(x) + math.log(a) + math.atan(b)),
    ],
)
def test_a_formula_means_what_was_typed(text, expected):
    tree = parse_formula(text)
    names = [name for name in variables(tree) if name != "x"]
    values = dict(zip(names, (a, b), strict=False))
    assert compute(tree, values | {"x": x}) == pytest.approx(expected, rel=1e-15)


@pytest.mark.parametrize(
    ("text", "marked", "correction"),
    [
        ("1/2x", "2x", None),
        ("a/b (x+1)", "b", "a/b* (x+1)"),
        ("a*e^-2x", "2x", None),
        ("ax+b", "ax", "a*x+b"),
        ("a*exp(-t/tau)", "t", "a*exp(-x/tau)"),
        ("V(t) = a*exp(-kt)", "kt", "V(t) = a*exp(-k*x)"),
        ("a*logx", "logx", "a*log(x)"),
        ("a*X", "X", "a*x"),
        ("a+b", "a+b", None),
        ("a*Exp(x)", "Exp", "a*exp(x)"),
        ("a(1-x)", "a", "a*(1-x)"),
        ("sin x", "sin", None),
        ("a*exp(-x/(b+1)", "(", None),
        ("a*x)", ")", None),
        ("a*x +", "+", None),
        ("a*x2 3", "3", None),
        ("0,5*x", ",", None),
        ("a*max(x)", "max(x)", None),
        ("log(y) = a*x", "log(y) =", None),
        ("a*x + y", "y", None),
        ("x² + a$", "$", None),
        ("1e999*x", "1e999", None),
        ("0x1 + a*x", "0x1", None),
        ("x + __import__('os')", "__import__", "x + __import__*('os')"),
    ],
)
def test_a_mistake_is_pointed_at(text, marked, correction):
    with pytest.raises(FormulaError) as raised:
        parse_formula(text)
    error = raised.value
    assert text[error.position : error.position + error.length] == marked
    assert error.correction == correction


def test_any_text_is_parsed_or_refused_with_a_place():
    random = np.random.default_rng(0)
    pieces = [*"xxae12.+-*/^()[],= {}²π", "exp(", "max(", "**", "y="]
    texts = ["".join(random.choice(pieces, random.integers(0, 9))) for _ in range(3000)]
    for text in [
        *texts,
        "(" * 990,
        "-" * 990 + "x",
        "x" + "+x" * 490,
        "x^" * 490 + "x",
        "x" * 1001,
    ]:
        for parse in (parse_formula, parse_terms, parse_columns):
            try:
                parse(text)
            except FormulaError as error:
                assert 0 <= error.position <= error.position + error.length <= len(text)


def test_own_terms_keep_their_grammar():
    terms = parse_terms("(1, (x+1), e*x**2, ln(x)², 1_000*x,)")
    assert [label for label, _ in terms] == ["1", "x+1", "e*x^2", "ln(x)^2", "1_000*x"]
    assert compute(terms[2][1], {"x": 2.0}) == 4 * math.e
    for text in ("2x", "a*x", "erf(x)", ""):
        with pytest.raises(InputError):
            parse_terms(text)


def test_formulas_of_columns_and_of_parameters():
    text = "1/({ 2 }+273.15) + log10({CO₂ (ppm)})*{row}"
    tree, places = parse_columns(text)
    assert compute(tree, {"2": 26.85, "CO₂ (ppm)": 100, "row": 3}) == pytest.approx(6 + 1 / 300)
    assert text[places["row"][0] :] == "{row}"
    with pytest.raises(FormulaError, match="braces"):
        parse_columns("log10(ppm)")
    with pytest.raises(FormulaError, match="“Tau” is not a parameter"):
        parse_derived("Tau*log(2)", ["tau"])


def test_erf_is_right_to_the_last_digits():
    places = np.concatenate([np.linspace(-7, 7, 1999), np.geomspace(1e-300, 0.01, 99)])
    expected = [float(mpmath.erf(each)) for each in places]
    np.testing.assert_allclose(erf(places), expected, rtol=7e-16)
    np.testing.assert_equal(erf(np.array([np.nan, -np.inf])), [np.nan, -1])


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_operation_has_its_derivative(name):
    texts = {"neg": "-(a*x)", "min": "min(a*x, b)", "max": "max(a*x, b)"}
    tree = parse_formula(
        texts.get(name, f"{name}(a*x+b)" if name[0].isalpha() else f"(a*x){name}b")
    )
    tape, point = Tape(["x", "a", "b"]), np.array([0.7, 0.4, 0.35])
    slopes = tape.function(tape.gradient(tape.record(tree)))(*point)
    for slope, step in zip(slopes, 1e-6 * np.eye(3), strict=True):
        above, below = (
            compute(tree, dict(zip("xab", point + s, strict=True))) for s in (step, -step)
        )
        assert slope == pytest.approx((above - below) / 2e-6, abs=1e-8)
