"""What one export is asked for: the settings that a project keeps, and questions for this once."""

from dataclasses import asdict, dataclass
from typing import Self

from app.core.outputs.export_settings import ExportSettings


@dataclass(frozen=True)
class ExportOptions(ExportSettings):
    at: tuple[float, ...] = ()  # x to predict at.
    solve: tuple[float, ...] = ()  # y to find x for.
    level: float = 0.95  # Of the intervals of both.

    @classmethod
    def of(cls, settings: ExportSettings | None) -> Self:
        return cls(**asdict(settings)) if settings else cls()
