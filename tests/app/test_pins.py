"""Pinned fits: their names, their measure, and their life in projects and kept work."""

from dataclasses import replace

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document, Series, Source
from app.core.editing import edits, pins
from app.core.editing.own_work import holds_own_work, lives_on
from app.core.model import Model
from app.core.results.suggestions import comparison
from app.files.projects import project
from app.files.projects.schema import Project, View
from solver import Dataset, InputError


def pinned(document, name="first"):
    return pins.add_pin(document, pins.pin_of(analyse(document), name))


def test_a_pin_reopens_as_the_same_curve_after_the_points_changed(tmp_path):
    first = Document.opening()
    changed = edits.add_point(pinned(first), 0.5, 9.0)
    project.save(Project(changed, View()), path := tmp_path / "a.curvewise")
    (pin,) = project.load(path).document.pins
    x = np.linspace(-3, 4, 99)
    expected = np.polyval(np.polyfit(first.data.x, first.data.t, 3), x)
    assert pin.name == "first" and pin.model == first.model
    assert pin.curve(x) == pytest.approx(expected, rel=1e-10)


def test_a_pin_is_own_work():
    plain = Document.opening()
    with_pin = pinned(plain)
    assert holds_own_work(with_pin, in_project=False)
    assert not lives_on(with_pin, [plain]) and lives_on(with_pin, [pinned(with_pin)])


def test_a_pin_does_not_live_on_in_another_with_the_same_curve():
    plain = Document.opening()
    first, likelihood = pinned(plain), pinned(replace(plain, model=Model("ml")))
    assert first.pins[0].curve == likelihood.pins[0].curve
    assert not lives_on(first, [likelihood])
    assert not lives_on(first, [pinned(plain, "another name")])


def test_a_fit_counts_as_pinned_until_its_curve_changes():
    document = pinned(Document.opening())
    moved = edits.add_point(document, 0.5, 0.3)
    assert pins.pin_showing(document, analyse(document)) is document.pins[0]
    assert pins.pin_showing(moved, analyse(moved)) is None


def test_pins_belong_to_their_columns():
    x = np.arange(9.0)
    first = pinned(Document(Dataset(x, x * x), source=Source("a.csv", "x", "y")))
    other = edits.reselect([first], [Series(Dataset(x, -x), Source("a.csv", "x", "z"))])
    assert not other.pins
    assert edits.reselect([other, first], [Series(first.data, first.source)]).pins == first.pins


def test_names_are_distinct_and_pins_are_limited():
    document = pinned(pinned(Document.opening()))
    assert [pin.name for pin in document.pins] == ["first", "first (2)"]
    for name in ("first", " ", "x" * 61):
        with pytest.raises(InputError):
            pins.rename_pin(document, document.pins[1], name)
    with pytest.raises(InputError, match="At most 12"):
        pins.add_pin(replace(document, pins=document.pins * 6), document.pins[0])


@pytest.mark.parametrize("sigma", [None, 0.1])
@pytest.mark.parametrize("method", ["least-squares", "ml"])
def test_every_row_is_on_one_measure(sigma, method):
    x = np.linspace(0, 5, 40)
    t = np.exp(-x) + np.random.default_rng(1).normal(0, 0.1, 40)
    data = Dataset(x, t, sigma and np.full(40, sigma))
    rows = comparison(analyse(pinned(Document(data, Model(method, degree=1)))))
    sse = np.sum((np.polyval(np.polyfit(x, t, 1), x) - t) ** 2)
    variance = sigma**2 if sigma else sse / 40
    bic = 2 * np.log(40) + sse / variance + 40 * np.log(2 * np.pi * variance)
    lines = [row for row in rows if row.pin or not row.offer]
    assert [row.score.bic for row in lines] == pytest.approx([bic, bic])
    assert [row.score.rms for row in lines] == pytest.approx([(sse / 40) ** 0.5] * 2)
    adopted = analyse(rows[0].offer.edit(Document(data))).fit
    assert adopted.bic == pytest.approx(rows[0].score.bic, abs=1e-3)


def test_a_curve_through_every_point_does_not_head_the_ranking():
    document = pinned(replace(Document.opening(), model=Model(degree=9)))
    rows = comparison(analyse(document))
    assert [row.score.bic for row in rows[-2:]] == [None, None] and rows[-1].pin
