import ast
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from tests.tools.translations import CATALOGUES, ROOT, collect


def entries(catalogue):
    return {
        each.findtext("source"): each.find("translation")
        for each in ElementTree.parse(catalogue).iter("message")
    }


def fields(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}


@pytest.fixture(params=CATALOGUES, ids=lambda path: path.stem)
def catalogue(request):
    return request.param


def test_the_catalogue_holds_exactly_the_words_in_the_code(catalogue, tmp_path):
    collect(tmp_path / "fresh.ts")
    assert set(entries(catalogue)) == set(entries(tmp_path / "fresh.ts"))


def test_no_words_escape_the_collector(catalogue):
    """It misses calls inside an f-string, and any whose template is not a literal."""
    calls = [
        (path.name, node.args[0])
        for package in ("app", "solver")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Message")
    ]
    known = entries(catalogue)
    escaped = {name for name, template in calls if getattr(template, "value", None) not in known}
    assert escaped == {"translation.py", "codecs.py"}  # These two pass on the templates of others.


def test_every_entry_is_translated_and_compiled(catalogue):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    for source, translation in entries(catalogue).items():
        assert translation.text and not translation.get("type"), source
        assert fields(translation.text) == fields(source), source
        assert compiled.translate("", source) == translation.text, source


def test_the_window_switches_to_japanese_and_back(user):
    user.find("degree_slider").setValue(12)
    user.trigger("language_ja_action")
    methods = [user.find("method_combo").itemText(k) for k in range(4)]
    assert methods == ["最小二乗法", "最尤推定", "リッジ回帰", "MAP推定"]
    assert "13 個" in user.find("notes").text()
    user.trigger("language_en_action")
    assert user.find("method_combo").currentText() == "Least squares"
