import numpy as np
import pytest

from solver import Dataset, Formula, Polynomial, fit
from solver.formula.library import library
from solver.formula.ranking import clearly_better, comparable_bic, rank
from tests.formula_problems import library_sample

QUICK_MODELS = [name for name, model in library().items() if model.peaks < 4]


def fitted(name):
    """To the example's curve, with no noise."""
    return fit(Dataset(*library()[name].picture(200)), library()[name].formula)


def derived(result):
    return {name: each.value for name, each in (result.parameters | result.derived).items()}


def test_every_model_is_complete():
    for model in library().values():
        assert set(model.example) == set(model.formula.names), model.name
        assert np.isfinite(model.picture()[1]).all() and model.title("ja") != model.title()


@pytest.mark.parametrize("name", QUICK_MODELS)
def test_a_model_finds_its_own_example(name):
    result = fitted(name)
    found = {name: each.value for name, each in result.parameters.items()}
    assert found == pytest.approx(library()[name].example, rel=1e-7)
    assert all(np.isfinite(each.value) for each in result.derived.values())


@pytest.mark.parametrize("shape", ["gaussian", "lorentzian", "pseudo-voigt"])
def test_width_and_area_are_those_of_the_peak(shape):
    result = fitted(f"{shape}-peak")
    got = derived(result)
    assert result(got["centre"] + got["FWHM"] / 2) - got["baseline"] == pytest.approx(
        got["height"] / 2
    )
    angles = (np.arange(4000) + 0.5) * np.pi / 4000 - np.pi / 2  # x = tan(angle) covers the line.
    heights = result(got["centre"] + np.tan(angles)) - got["baseline"]
    assert np.pi * np.mean(heights / np.cos(angles) ** 2) == pytest.approx(got["area"], rel=1e-4)


@pytest.mark.parametrize(
    ("name", "place", "share"),
    [
        ("exponential-decay", "half_life", 0.5),
        ("stretched-exponential", "half_life", 0.5),
        ("exponential-rise", "half_time", 0.5),
        ("4pl", "EC90", 0.9),
        ("5pl", "EC50", 0.5),
        ("hill", "EC90", 0.9),
        ("weibull", "median", 0.5),
    ],
)
def test_derived_places_lie_so_far_along_the_curve(name, place, share):
    result = fitted(name)
    first, there, last = result([0.0, derived(result)[place], 1e60])
    assert (there - first) / (last - first) == pytest.approx(share)


def test_several_peaks_are_all_peaks_or_all_dips():
    model = library()["gaussian-peaks-3"]
    x, y = model.picture()
    dips = fit(Dataset(x, -y), model.formula)
    assert [dips.parameters[f"height{k}"].value for k in "123"] == pytest.approx([-3, -1.8, -2.5])


def test_a_real_thermistor(shared_data):
    table = np.loadtxt(shared_data / "real" / "ntc_thermistor_noheader.csv", delimiter=",")
    celsius, ohms = table[:, 0], 1000 * table[:, 2]
    result = fit(Dataset(ohms, celsius), library()["steinhart-hart"].formula)
    # The usual fit is linear in 1/T; weights of T² make it nearly least squares in T.
    kelvin, terms = celsius + 273.15, np.log(ohms)[:, None] ** [0, 1, 3]
    usual = np.linalg.lstsq(terms * kelvin[:, None] ** 2, kelvin)[0]
    assert [each.value for each in result.parameters.values()] == pytest.approx(usual, rel=1e-3)


def test_the_true_model_is_nearly_always_suggested():
    missed = []
    for model in [model for model in library().values() if model.peaks < 3][1::3]:
        data = library_sample(model, 30, seed=0)
        ranking = rank(data)
        offered = {each.name: each for each in clearly_better(ranking, fit(data, Formula("a+b*x")))}
        assert not clearly_better(ranking, ranking[0].fit)
        if model.name in offered:
            assert offered[model.name].bic == pytest.approx(fit(data, model.formula).bic, abs=0.01)
        else:
            missed.append(model.name)
    assert len(missed) <= 1


def test_bins_rank_many_points_as_the_points_would():
    data = library_sample(library()["boltzmann"], 50_000, seed=2)
    for each in rank(data)[:4]:
        assert each.bic == pytest.approx(fit(data, each.model).bic, abs=2)


def test_fast_cycles_are_ranked_first():
    x = np.linspace(0, 1, 50_000)
    y = np.sin(2 * np.pi * 3456 * x) + np.random.default_rng(0).standard_normal(len(x))
    assert rank(Dataset(x, y))[0].name == "sine"


def test_a_line_stays_a_line_and_a_pole_is_left_out():
    x = np.linspace(0, 10, 30)
    noise = 0.01 * np.random.default_rng(0).standard_normal(30)
    assert rank(Dataset(x, 2 * x + 1))[0].name == "polynomial"
    assert "rational-1" not in [each.name for each in rank(Dataset(x, 1 / (x - 5) + noise))]
    assert rank(Dataset([], [])) == rank(Dataset(x, 1e200 * x)) == []
    assert rank(Dataset(x, np.ones(30))) == rank(Dataset([1, 2], [1, 3])) == []


def test_a_polynomial_that_swings_yields_although_its_bic_is_the_least():
    dose = 2.0 ** np.arange(1, 11)
    data = Dataset(dose, [0.08, 0.11, 0.17, 0.29, 0.51, 0.96, 1.51, 2.04, 2.42, 2.48])
    quartic, ranking = fit(data, Polynomial(4)), rank(data)
    assert quartic(850) > 3 and comparable_bic(quartic) < ranking[0].bic
    offered = clearly_better(ranking, quartic)
    assert len(offered) == 3 and all(2.4 < each.fit(850) < 2.6 for each in offered)
