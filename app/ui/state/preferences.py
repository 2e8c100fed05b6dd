"""What is remembered between runs, where the platform keeps such things.

The file can be edited, so a value of the wrong kind counts as absent.
"""

from contextlib import suppress
from pathlib import Path
from typing import TypeGuard

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

_RECENT = 10


def _settings() -> QSettings:
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "curvewise", "curvewise"
    )


def get(key: str) -> str | None:
    value = _settings().value(key)
    return value if _is_text(value) else None


def get_share(key: str) -> float | None:
    """A number between 0 and 1."""
    with suppress(ValueError):
        share = float(str(_settings().value(key)))
        return share if 0 < share < 1 else None
    return None


def get_bytes(key: str) -> QByteArray:
    value = _settings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def _is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and value != "" and "\0" not in value


def put(key: str, value: object) -> None:
    """None forgets the key, and all keys under it."""
    if value is None:
        _settings().remove(key)
    else:
        _settings().setValue(key, value)


def data_folder() -> Path:
    return (
        Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation))
        / "curvewise"
    )


def recent_files() -> list[Path]:
    stored = _settings().value("recent")
    names = stored if isinstance(stored, list) else [stored]
    return [Path(name) for name in names if _is_text(name)]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    put("recent", [str(each) for each in paths][:_RECENT])
    put("folder", str(path.absolute().parent))
