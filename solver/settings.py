"""How models and methods declare their settings.

Controls, command-line options, the labels in exports and saved projects all follow from these.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

from solver.messages import Message


def _always(data: Any, model: Any) -> None:
    return None


@dataclass(frozen=True)
class Setting:
    """One keyword of a model's or method's constructor.

    Two classes that declare the same key share its value, so they give the same kind and default.

    Attributes:
        key: The keyword, and the attribute that holds the value.
        label: Its name beside its control and in exports.
        meaning: One sentence for the tooltip and for `--help`.
        default: The value in a new document.
        name: Its name in exports and as an option, where that is not the key.
        moot: Given the data and the model, why the setting has no effect there; None if it has.
    """

    key: str
    label: Message
    meaning: Message
    default: Any = None
    _: KW_ONLY
    name: str = ""
    moot: Callable[[Any, Any], Message | None] = _always

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or self.key)

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def as_options(self, value: Any) -> list[str]:
        """The words of a command line that give the setting this value."""
        return [] if value is None else [self.flag, str(value)]


@dataclass(frozen=True, kw_only=True)
class Number(Setting):
    """A number in a box. With a default of None the box may be empty, and then shows `blank`.

    A length in x that `slides` has a slider too. While it is empty, that shows what the fit states.
    """

    blank: Message | None = None
    slides: bool = False


@dataclass(frozen=True, kw_only=True)
class Slider(Setting):
    """A number that Auto can choose. With a default of None, Auto starts switched on.

    Attributes:
        limits: The slider's ends: whole values, or natural logarithms with `log`.
        title: Above the slider, where the label alone says too little.
        file_title: In place of that for measurements, where the book's symbol means nothing.
        log_label: Names a second box that takes the logarithm.
    """

    limits: tuple[int, int]
    log: bool = True
    title: Message | None = None
    file_title: Message | None = None
    log_label: Message | None = None


@dataclass(frozen=True, kw_only=True)
class Switch(Setting):
    """On or off.

    Attributes:
        for_files: Its value once a file is opened, where that is not the default.
        inverted: Whether the label and the name describe the value False.
    """

    for_files: bool | None = None
    inverted: bool = False

    @property
    def flag(self) -> str:
        return "--" + self.key.replace("_", "-")

    def as_options(self, value: Any) -> list[str]:
        if value == self.default and self.for_files is None:
            return []
        return [self.flag if value else "--no-" + self.flag[2:]]


@dataclass(frozen=True)
class Text(Setting):
    """One line, such as a formula."""


@dataclass(frozen=True)
class Entries(Setting):
    """A tuple of short texts, such as "c=0". Its option may be repeated."""

    def as_options(self, value: Any) -> list[str]:
        return [word for entry in value for word in (self.flag, entry)]


@dataclass(frozen=True, kw_only=True)
class OneOf(Setting):
    """A key of `choices`, whose values are the titles."""

    choices: Mapping[str, Message | str]

    def as_options(self, value: Any) -> list[str]:
        return [] if value == self.default else [self.flag, value]


class Configurable:
    """What models and methods share: a name, a title and their settings."""

    name: ClassVar[str]
    title: ClassVar[Message]
    outline: ClassVar[Message | str] = ""  # The formula, or a few words, under the title in lists.
    settings: ClassVar[tuple[Setting, ...]] = ()

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        """What exports state besides the sliders and switches: by name, a label and a value."""
        return {
            setting.name: (setting.label, "; ".join(value) if type(value) is tuple else value)
            for setting in self.settings
            if not isinstance(setting, Slider | Switch) and (value := getattr(self, setting.key))
        }

    def setting_values(self) -> dict[str, Any]:
        return {setting.key: getattr(self, setting.key) for setting in self.settings}


class Auto:
    """Which settings are chosen from the data, as in `Auto(degree=True, lam=True)`.

    Those that the model and the method do not have are passed over.
    """

    def __init__(self, **flags: bool) -> None:
        self._keys = frozenset(key for key, on in flags.items() if on)

    def changed(self, **flags: bool) -> "Auto":
        return Auto(**dict.fromkeys(self._keys, True) | flags)

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._keys))

    def __getattr__(self, key: str) -> bool:
        if key.startswith("_"):
            raise AttributeError(key)
        return key in self._keys

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Auto) and self._keys == other._keys

    def __hash__(self) -> int:
        return hash(self._keys)

    def __repr__(self) -> str:
        return f"Auto({', '.join(f'{key}=True' for key in self)})"
