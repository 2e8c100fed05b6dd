"""The parts that a schema is built from. Each turns a value into plain JSON, and checks it back."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from string import Formatter
from typing import Any

from solver.messages import Message


@dataclass(frozen=True)
class Codec:
    """`read` raises ValueError, TypeError or KeyError where the JSON does not fit."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


def _of_type(kind: Any, plain: Any) -> Any:
    if kind is float and type(plain) is int:
        plain = float(plain)
    if type(plain) is not kind or (kind is float and not math.isfinite(plain)):
        raise ValueError(f"expected {kind.__name__}")
    return plain


TEXT = Codec(lambda plain: _of_type(str, plain))
WHOLE = Codec(lambda plain: _of_type(int, plain), int)
NUMBER = Codec(lambda plain: _of_type(float, plain), float)
FLAG = Codec(lambda plain: _of_type(bool, plain), bool)


def optional(codec: Codec) -> Codec:
    return Codec(
        lambda plain: None if plain is None else codec.read(plain),
        lambda value: None if value is None else codec.write(value),
    )


def sequence(codec: Codec) -> Codec:
    """A tuple of any length."""
    return Codec(
        lambda plain: tuple(map(codec.read, _of_type(list, plain))),
        lambda values: [codec.write(each) for each in values],
    )


def row(*codecs: Codec) -> Codec:
    """A tuple with a codec for each place."""
    return Codec(
        lambda plain: tuple(c.read(v) for c, v in zip(codecs, _of_type(list, plain), strict=True)),
        lambda values: [c.write(v) for c, v in zip(codecs, values, strict=True)],
    )


def mapping(codec_of: Callable[[str], Codec]) -> Codec:
    """A dict, with a codec for each key."""
    return Codec(
        lambda plain: {key: codec_of(key).read(v) for key, v in _of_type(dict, plain).items()},
        lambda values: {key: codec_of(key).write(v) for key, v in values.items()},
    )


def record(
    build: Callable[..., Any],
    fields: Mapping[str, Codec],
    attributes: Mapping[str, str] | None = None,
) -> Codec:
    """An object with these keys. An absent key takes `build`'s default; an unknown one is refused.

    `attributes` gives the Python name of each key that is not its own.
    """
    names = {key: key for key in fields} | dict(attributes or {})

    def read(plain: Any) -> Any:
        values = mapping(fields.__getitem__).read(plain)
        return build(**{names[key]: value for key, value in values.items()})

    return Codec(
        read, lambda value: {key: c.write(getattr(value, names[key])) for key, c in fields.items()}
    )


def _read_message(plain: Any) -> Message:
    """A file's template may only name its values: format() would also follow attributes."""
    template, values = _of_type(str, plain["template"]), _of_type(dict, plain["values"])
    for _, field, spec, _ in Formatter().parse(template):
        plain_spec = len(spec or "") <= 4 and "{" not in (spec or "")
        if field is not None and not (field.isidentifier() and plain_spec and field in values):
            raise ValueError("unexpected field in a note")
    message = Message(
        template, **{k: _read_message(v) if isinstance(v, dict) else v for k, v in values.items()}
    )
    str(message)  # Raises now, and not when it is shown, if a value does not suit its field.
    return message


def _write_message(message: Message) -> Any:
    values = {
        k: _write_message(v) if isinstance(v, Message) else v for k, v in message.values.items()
    }
    return {"template": message.template, "values": values}


MESSAGE = Codec(_read_message, _write_message)
