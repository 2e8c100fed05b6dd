"""A formula's settings as the user changes them: a library model, its text, and one parameter."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from app.core.model import Model
from solver import Formula, InputError
from solver.parsing import standard_name

if TYPE_CHECKING:
    from solver.formula.library import NamedModel

ENTRIES = ("bound", "fix", "start", "same_sign", "derive")
DEGREES = {"linear": 1, "quadratic": 2, "cubic": 3}  # What people call these polynomials.


def named_models() -> dict[str, "NamedModel"]:
    from solver.formula.library import library  # On first use, to keep the launch short.

    return library()


def settings_for(text: str) -> dict[str, Any]:
    """All the settings of the library's model of that name, or else of the text as a formula."""
    named = named_models().get(text.strip())
    return {"basis": Formula.name, **(named.formula if named else Formula(text)).setting_values()}


def named_model(model: Model) -> "NamedModel | None":
    """The library's model that is in use, whatever was said of its parameters since."""
    if model.basis != Formula.name:
        return None
    for named in named_models().values():
        if named.text == model.formula:
            own = {*_entries_of(named.formula)}
            if not own or any(entry in model[key] for key, entry in own):
                return named
    return None


def retyped(model: Model, text: str) -> dict[str, Any]:
    """The settings after the text was edited, with the entries that still hold.

    An entry goes with its parameter. One from the library also goes with the terms that it was
    written for: tau*log(2) is not the half-life of a*exp(-(x/tau)^2).
    """
    settings = settings_for(text)
    if text.strip() in named_models():
        return settings
    stale = _library_entries(model.formula) - _library_entries(text)
    for key in ENTRIES:
        for entry in model[key]:
            tried = {**settings, key: (*settings[key], entry)}
            with suppress(InputError):
                model.changed(**tried).build_curve()
                settings = settings if (key, entry) in stale else tried
    return settings | {"origin": model.origin}


def entry_of(entries: Iterable[str], name: str) -> str | None:
    """What follows "name=" in the entry that names it."""
    found = [entry.partition("=")[2].strip() for entry in entries if name_in(entry) == name]
    return found[-1] if found else None


def name_in(entry: str) -> str:
    return standard_name(entry.partition("=")[0])


def merged(entries: Iterable[str], newer: Iterable[str]) -> tuple[str, ...]:
    """Each newer entry takes the place of any with the same name."""
    return tuple({name_in(entry): entry for entry in (*entries, *newer)}.values())


def with_entry(entries: Iterable[str], name: str, text: str) -> tuple[str, ...]:
    """With "name=text", or with no entry for the name if the text is empty."""
    if text.strip():
        return merged(entries, [f"{name}={text.strip()}"])
    return tuple(entry for entry in entries if name_in(entry) != name)


def _entries_of(formula: Formula) -> Iterator[tuple[str, str]]:
    return ((key, entry) for key in ENTRIES for entry in getattr(formula, key))


def _library_entries(text: str) -> set[tuple[str, str]]:
    """Those of each library model that is part of this sum, with or without its constant."""

    def terms(formula: str) -> str:
        plain = "".join(formula.rpartition("=")[2].split())
        return f"+{plain}+".replace("-", "+-")

    return {
        entry
        for named in named_models().values()
        if terms(named.text.removesuffix("+c").removesuffix("+baseline")) in terms(text)
        for entry in _entries_of(named.formula)
    }
