"""Every setting of the fit. Those that the chosen method and basis do not use are kept for later."""

import math
from dataclasses import dataclass, fields, replace
from typing import Any

from solver import BASES, METHODS, Auto, Basis, Method
from solver.messages import InputError, Message
from solver.numerics.arrays import Span


@dataclass(frozen=True)
class Model:
    """The names of the settings are those of the solver's methods and bases."""

    method: str = "least-squares"
    basis: str = "polynomial"
    degree: int = 3
    lam: float = math.exp(-18)
    alpha: float = 5e-3
    beta: float = 11.1
    width: float | None = None
    period: float | None = None
    terms: str = "1, x, sqrt(abs(x))"
    intercept: bool = True
    scale_x: bool = False
    free_intercept: bool = False
    relative_sigma: bool = False
    auto: Auto = Auto()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        for name, known in ((self.method, METHODS), (self.basis, BASES)):
            if name not in known:
                raise InputError(
                    Message(
                        "{value} is not one of {choices}.", value=name, choices=", ".join(known)
                    )
                )

    @classmethod
    def for_measurements(cls) -> "Model":
        """The book's prior is senseless in real units, so it is scaled, spares w₀ and is tuned."""
        return cls(
            scale_x=True,
            free_intercept=True,
            auto=Auto(degree=True, lam=True, alpha=True, beta=True),
        )

    def uses(self, setting: str) -> bool:
        if setting == "scale_x" and self.basis not in ("polynomial", "terms"):
            return False
        return setting in _settings_of(METHODS[self.method]) + _settings_of(BASES[self.basis])

    def build_method(self) -> Method:
        kind = METHODS[self.method]
        return kind(**self._values_for(kind))

    def build_basis(self, span: Span | None = None) -> Basis:
        kind = BASES[self.basis]
        return kind(**self._values_for(kind), span=span)

    def adopting(self, basis: Basis, method: Method) -> "Model":
        """With the values that Auto chose."""
        chosen = {name: getattr(method, name) for name in _settings_of(type(method))}
        return replace(self, degree=basis.degree if self.uses("degree") else self.degree, **chosen)

    def _values_for(self, kind: type[Basis] | type[Method]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _settings_of(kind)}


def _settings_of(kind: type[Basis] | type[Method]) -> list[str]:
    return [
        field.name
        for field in fields(kind)
        if field.init and field.name not in ("span", "beta_estimated")
    ]
