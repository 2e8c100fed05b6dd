"""Rules that give each point a relative weight, for noise that grows with x or with y."""

from dataclasses import dataclass

import numpy as np

from solver.messages import InputError, Message
from solver.numerics.arrays import Floats


@dataclass(frozen=True)
class Rule:
    """The weight 1/|v|ᵖ, where v is x or the fitted y."""

    name: str
    title: str
    variable: str
    power: int

    def sigma(self, values: Floats) -> Floats:
        """The relative σ at these values of the variable."""
        return np.abs(values) if self.power == 2 else np.sqrt(np.abs(values))


RULES = {
    rule.name: rule
    for rule in (
        Rule("1/x", "1/x", "x", 1),
        Rule("1/x^2", "1/x²", "x", 2),
        Rule("1/y", "1/y", "y", 1),
        Rule("1/y^2", "1/y²", "y", 2),
    )
}


def rule_named(name: str) -> Rule:
    for rule in RULES.values():
        if name in (rule.name, rule.title):
            return rule
    raise InputError(
        Message("{value} is not one of {choices}.", value=name, choices=", ".join(RULES))
    )


class InfiniteWeight(InputError):
    """The rule's variable is zero at `row`."""

    def __init__(self, rule: Rule, row: int) -> None:
        self.rule, self.row = rule, row
        super().__init__(self.naming(Message("point {number}", number=row + 1)))

    def naming(self, place: Message) -> Message:
        if self.rule.variable == "x":
            return Message(
                "The weight {rule} would be infinite at {place}, where x is 0. "
                "Exclude that point, or choose other weights.",
                rule=self.rule.title,
                place=place,
            )
        return Message(
            "The weight {rule} would be infinite at {place}, where the fitted y goes to 0. "
            "Exclude that point, or choose other weights.",
            rule=self.rule.title,
            place=place,
        )
