"""The options that set the model. Each follows from a setting that a model or a method declares."""

import argparse
import difflib
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from app.cli.values import Given, UsageError, number
from app.core.document import Document
from app.core.editing import formulas
from app.core.model import WEIGHTS, Model, declared_settings
from app.core.text.numerals import parse_number
from solver import METHODS, MODELS, Formula, Polynomial, Terms
from solver.messages import Message
from solver.parsing import FormulaError
from solver.settings import Entries, Number, OneOf, Setting, Slider, Switch

AUTO = "auto"


def add_model_options(add: Callable[..., object]) -> None:
    add("--method", choices=METHODS, help="(default: least-squares)")
    add(
        "--model",
        "--basis",
        dest="basis",
        metavar="MODEL",
        help=f"{', '.join(MODELS)}, a name from `curvewise models`, "
        "a formula such as 'a*exp(-x/tau)+c', or auto for the first of `curvewise suggest` "
        "(default: polynomial)",
    )
    for setting in declared_settings().values():
        add(_first_flag(setting), dest=setting.key, **_reading(setting))


def _first_flag(setting: Setting) -> str:
    one_way = isinstance(setting, Switch) and setting.for_files is None
    return setting.as_options(not setting.default)[0] if one_way else setting.flag


def _reading(setting: Setting) -> dict[str, Any]:
    """The keywords of `add_argument`."""
    meaning = str(setting.meaning).replace("%", "%%")
    match setting:
        case Slider(log=True):
            return {
                "type": partial(_or_auto, number),
                "metavar": "VALUE",
                "help": f"{meaning}. A number, or auto (default)",
            }
        case Slider(limits=(low, high)):
            explained = f"{meaning}. {low} to {high}, or auto (default: {setting.default})"
            return {
                "type": partial(_or_auto, partial(_whole, low, high)),
                "metavar": str(setting.label),
                "help": explained,
            }
        case Number():
            return {
                "type": number,
                "help": meaning + (f" (default: {setting.blank})" if setting.blank else ""),
            }
        case Switch(for_files=None):
            return {"action": "store_false" if setting.default else "store_true", "help": meaning}
        case Switch():
            return {
                "action": argparse.BooleanOptionalAction,
                "help": f"{meaning} (default: on where the penalty is auto)",
            }
        case OneOf():
            return {"choices": list(setting.choices), "help": meaning}
        case Entries():
            return {"action": "append", "help": f"{meaning}; may be repeated"}
    return {"help": meaning}


def _or_auto(read: Callable[[str], float], text: str) -> float | str:
    return AUTO if text == AUTO else read(text)


def _whole(low: int, high: int, text: str) -> int:
    if (value := parse_number(text.strip(), ".")) not in range(low, high + 1):
        raise argparse.ArgumentTypeError(
            Message("give {least} to {most} or auto, not “{text}”", least=low, most=high, text=text)
        )
    return int(value)


def with_plain_name(given: Given) -> Given:
    """--model in any case, and linear, quadratic or cubic as the polynomial of that degree."""
    text = given.get("basis", "")
    if (name := text.lower()) in formulas.DEGREES:
        if "degree" in given:
            raise UsageError(Message("Give --model {name} or --degree, not both.", name=name))
        return given | {"basis": Polynomial.name, "degree": formulas.DEGREES[name]}
    is_name = name != text and name in (AUTO, *MODELS, *formulas.named_models())
    return given | {"basis": name} if is_name else given


def model_for_table(given: Given) -> Model:
    """A λ or α that is given as a number means what the book means, so the switches start off."""
    if given.get("basis") == Terms.name and "terms" not in given:
        raise UsageError(Message("--basis terms needs --terms, such as --terms '1, log(x)'."))
    # The window opens a file at Auto M, but scripts count on the documented default.
    model = overridden(Model.for_measurements(), {"degree": Model().degree} | given)
    tuned = bool({"lam", "alpha"} & {*model.automatic})
    return model.changed(**{key: given.get(key, tuned) for key in ("scale_x", "free_intercept")})


def overridden(model: Model, given: Given) -> Model:
    """Each option that was given replaces that one setting."""
    declared = declared_settings()
    values = {key: given[key] for key in ("method", "basis", *declared) if key in given}
    if "terms" in values and values.setdefault("basis", Terms.name) != Terms.name:
        raise UsageError(Message("--terms is a basis of its own: give it or --basis, not both."))
    if "sigma" in given and WEIGHTS.key in given:
        raise UsageError(Message("Give --sigma or --weights, not both."))
    values = _with_formula(model, values)
    auto = {
        key: value == AUTO for key, value in values.items() if isinstance(declared.get(key), Slider)
    }
    values = {
        key: tuple(v) if type(v) is list else v for key, v in values.items() if not auto.get(key)
    }
    model = model.changed(**values, auto=model.auto.changed(**auto))
    return model if "method" in given else model.with_suitable_method()


def _with_formula(model: Model, values: dict[str, Any]) -> dict[str, Any]:
    """A library name or a formula brings its own entries, and the options add to those."""
    text = values.get("basis", Formula.name if "formula" in values else None)
    if text == Formula.name:
        text = values.get("formula")
        fresh = _named_or_typed(text) if text is not None else {}
    elif text is None or text in MODELS:
        fresh = {}
    elif "formula" in values:
        raise UsageError(Message("Give the formula with --model or with --formula, not both."))
    else:
        fresh = _named_or_typed(text)
    entries = {
        key: formulas.merged(fresh.get(key, model[key]), values[key])
        for key in formulas.ENTRIES
        if key in values
    }
    return values | fresh | entries | {key: values[key] for key in values.keys() & {"origin"}}


def _named_or_typed(text: str) -> dict[str, Any]:
    try:
        return formulas.settings_for(text)
    except FormulaError as error:
        if not re.fullmatch(r"[\w -]*", text):
            where = Message(
                "At character {place} of the formula: {problem}",
                place=error.position + 1,
                problem=error.message,
            )
            raise UsageError(where) from error
        names = [*MODELS, *formulas.DEGREES, *formulas.named_models()]
        near = difflib.get_close_matches(text.lower(), names, 3, 0.5) or MODELS
        raise UsageError(
            Message(
                "“{text}” is neither a model's name nor a formula of x. "
                "Try {names}, or see curvewise models.",
                text=text,
                names=", ".join(near),
            )
        ) from error


def unused_settings(given: Given, document: Document) -> Iterator[tuple[str, Message]]:
    """The option of each setting that was given in vain, and why."""
    model, curve = document.model, document.curve_model()
    in_use = {setting.key: setting for setting in (*model.settings, WEIGHTS)}
    unused = Message(
        "with the method {method} and the basis {basis}", method=model.method, basis=model.basis
    )
    for key, setting in declared_settings().items():
        if key in given and (
            reason := in_use[key].moot(document.data, curve) if key in in_use else unused
        ):
            yield (setting.as_options(given[key]) or [setting.flag])[0], reason
