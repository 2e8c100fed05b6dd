"""Every setting of the fit. Those that the chosen model and method do not use are kept for later."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from solver import METHODS, MODELS, Auto, CurveModel, Method
from solver.messages import InputError, Message
from solver.model import check_combination, combines
from solver.rules import RULES
from solver.settings import Configurable, OneOf, Setting, Slider, Switch

# It belongs to no model or method, and serves them all.
WEIGHTS = OneOf(
    "weights",
    Message("Weights"),
    Message("Relative weights for noise that grows with x, or with the fitted y"),
    choices={name: rule.title for name, rule in RULES.items()},
)


def declared_settings() -> dict[str, Setting]:
    """Those of all models and methods, by key, each as it was first declared."""
    kinds: tuple[Any, ...] = (*MODELS.values(), *METHODS.values())
    return _by_key(kinds)


@lru_cache(maxsize=1)
def _by_key(kinds: tuple[Any, ...]) -> dict[str, Setting]:
    found: dict[str, Setting] = {}
    for kind in kinds:
        for setting in kind.settings:
            found.setdefault(setting.key, setting)
    return found | {WEIGHTS.key: WEIGHTS}


class Model:
    """An unchanging value, as in `Model(method="ridge", degree=9)`. Each setting is an attribute.

    `method` is a key of METHODS and `basis` one of MODELS. The other keywords are the keys of the
    settings that those declare, and `weights`, which is None or names a weighting rule.
    """

    def __init__(
        self,
        method: str = "least-squares",
        basis: str = "polynomial",
        *,
        auto: Auto | None = None,
        **values: Any,
    ) -> None:
        declared, auto = declared_settings(), auto or Auto()
        _check_known([method], METHODS)
        _check_known([basis], MODELS)
        _check_known([*values, *auto], declared)
        _check_known(filter(None, [values.get(WEIGHTS.key)]), RULES)
        self.method, self.basis = method, basis
        self._values = {key: v for key, v in values.items() if v != declared[key].default}
        # A slider that has no value yet can only be automatic.
        unset = (s.key for s in self.settings if isinstance(s, Slider) and self[s.key] is None)
        self.auto = auto.changed(**dict.fromkeys(unset, True))

    @classmethod
    def for_measurements(cls) -> "Model":
        """Nothing is known of a file's units or shape, so every slider is automatic."""
        settings = declared_settings().values()
        switches = [s for s in settings if isinstance(s, Switch) and s.for_files is not None]
        automatic = Auto(**{s.key: True for s in settings if isinstance(s, Slider)})
        return cls(auto=automatic).changed(**{s.key: s.for_files for s in switches})

    def changed(self, **changes: Any) -> "Model":
        own: dict[str, Any] = {"method": self.method, "basis": self.basis, "auto": self.auto}
        return Model(**own | self._values | changes)

    def __getitem__(self, key: str) -> Any:
        return self._values[key] if key in self._values else declared_settings()[key].default

    def __getattr__(self, key: str) -> Any:
        if key not in declared_settings():
            raise AttributeError(key)
        return self[key]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.method, self.basis, self.auto, frozenset(self._values.items())))

    def __repr__(self) -> str:
        values = "".join(f", {key}={value!r}" for key, value in self._values.items())
        return f"Model({self.method!r}, {self.basis!r}, auto={self.auto}{values})"

    @property
    def settings(self) -> tuple[Setting, ...]:
        """Those of the chosen model and method."""
        return (*MODELS[self.basis].settings, *METHODS[self.method].settings)

    def uses(self, key: str) -> bool:
        return any(setting.key == key for setting in self.settings)

    @property
    def automatic(self) -> list[str]:
        """The keys of the settings in use that Auto chooses."""
        return [setting.key for setting in self.settings if setting.key in self.auto]

    @property
    def methods(self) -> list[str]:
        """The names of those that can fit the chosen model."""
        return [name for name, kind in METHODS.items() if combines(MODELS[self.basis], kind)]

    @property
    def solves_normal_equations(self) -> bool:
        """Whether the fit will be a `LinearFit`."""
        kind = MODELS[self.basis]
        return kind.linear and METHODS[self.method] in kind.methods

    def build_method(self) -> Method:
        kind = METHODS[self.method]
        return kind(**self._values_for(kind))

    def build_curve(self) -> CurveModel:
        kind: Any = MODELS[self.basis]
        return _built(kind, **self._values_for(kind))

    def checked(self) -> "Model":
        """Itself, or InputError for a setting that cannot be used."""
        check_combination(type(self.build_curve()), type(self.build_method()))
        return self

    def with_suitable_method(self) -> "Model":
        return self if self.method in self.methods else self.changed(method=self.methods[0])

    def adopting(self, *chosen: Configurable) -> "Model":
        """With the values that Auto gave a built model and method."""
        values = {key: value for each in chosen for key, value in each.setting_values().items()}
        return self.changed(**{key: values[key] for key in self.automatic})

    def _values_for(self, kind: type[Configurable]) -> dict[str, Any]:
        return {setting.key: self[setting.key] for setting in kind.settings}


@lru_cache(maxsize=8, typed=True)
def _built(kind: Callable[..., CurveModel], /, **values: Any) -> CurveModel:
    """Models never change, and a formula would else be parsed several times in each frame."""
    return kind(**values)


def _check_known(names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(
                Message("{value} is not one of {choices}.", value=name, choices=", ".join(known))
            )
