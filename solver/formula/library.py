"""The named formulas of resources/models.toml."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from solver.expression import X, compute
from solver.formula.model import Formula
from solver.numerics.arrays import Floats
from solver.numerics.cache import lazy

MOST_PEAKS = 8
_EXAMPLE_HEIGHTS = (3.0, 1.8, 2.5, 1.2)


@dataclass(frozen=True, eq=False)
class NamedModel:
    """`fewer` names the model with one peak less, where this has several."""

    name: str
    titles: Mapping[str, str]
    text: str
    record: Mapping[str, Any]
    peaks: int = 0
    fewer: str | None = None

    def title(self, language: str = "en") -> str:
        return self.titles.get(language, self.titles["en"])

    @lazy
    def formula(self) -> Formula:
        """With its bounds and derived values."""
        return Formula(
            self.text,
            bound=self.record.get("bounds", ()),
            derive=self.record.get("derived", ()),
            same_sign=self.record.get("same_sign", ()),
        )

    @property
    def example(self) -> dict[str, float]:
        return {name: float(value) for name, value in self.record["example"].items()}

    def picture(self, count: int = 96) -> tuple[Floats, Floats]:
        """x and y of a typical curve. Draw the y at even steps: x may be spaced by a factor."""
        low, high = self.record["x"]
        x = (np.geomspace if self.record.get("log_x") else np.linspace)(low, high, count)
        return x, compute(self.formula.tree, {X.name: x, **self.example})


@cache
def library() -> dict[str, NamedModel]:
    """By name, in the order to show."""
    records = tomllib.loads((files("resources") / "models.toml").read_text("utf-8"))
    models = [
        NamedModel(each["name"], each["title"], each["formula"], each) for each in records["model"]
    ]
    models += [model for template in records["peaks"] for model in _peak_models(template)]
    return {model.name: model for model in models}


def _peak_models(template: Mapping[str, Any]) -> Iterator[NamedModel]:
    fewer = None
    for count in range(1, MOST_PEAKS + 1):
        marks = [str(k + 1) for k in range(count)] if count > 1 else [""]
        record: dict[str, Any] = {
            "bounds": {},
            "derived": {},
            "example": {"baseline": 0.5},
            "x": (0, count + 1),
        }
        for k, mark in enumerate(marks):
            for key in ("bounds", "derived", "example"):
                record[key] |= json.loads(json.dumps(template[key]).replace("#", mark))
            record["example"] |= {f"height{mark}": _EXAMPLE_HEIGHTS[k % 4], f"centre{mark}": k + 1}
        text = "+".join([*(template["formula"].replace("#", mark) for mark in marks), "baseline"])
        name, titles = f"{template['name']}-peak", template["title"]
        if count > 1:
            record["same_sign"] = [f"height{mark}" for mark in marks]
            name = f"{name}s-{count}"
            titles = {
                key: title.replace("#", str(count)) for key, title in template["plural"].items()
            }
        yield NamedModel(name, titles, text, record, count, fewer)
        fewer = name
