"""What the user names as x, y or σ: a column, or a formula of columns and the row number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from app.files.tables.cells import abridged
from app.files.tables.table import Table
from solver.expression import Expression, Operation, compute, variables
from solver.formula.tape import value_and_gradient
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats
from solver.parsing import FormulaError, parse_columns

ROW = -1  # Stands for the row number among the indices of columns.


@dataclass(frozen=True, eq=False)
class ColumnFormula:
    text: str
    tree: Expression
    indices: dict[str, int]  # By what the braces hold.

    def values(self, columns: Mapping[int, Floats]) -> Floats:
        """NaN or infinite where it is undefined."""
        return np.array(compute(self.tree, {key: columns[i] for key, i in self.indices.items()}))

    def slope(self, columns: Mapping[int, Floats], index: int) -> Floats:
        """The derivative by one column, which the formula may name in several ways."""
        inputs = [columns[each] for each in self.indices.values()]
        with np.errstate(all="ignore"):
            _, *slopes = value_and_gradient(self.tree, tuple(self.indices))(*inputs)
            pairs = zip(self.indices.values(), slopes, strict=True)
            return sum((slope for i, slope in pairs if i == index), np.zeros(len(inputs[0])))


Quantity = int | ColumnFormula


def quantity(table: Table, choice: int | str, *, as_sigma: bool = False) -> Quantity:
    """A column's name wins over a formula. Braces around a σ column keep it from being propagated."""
    if isinstance(choice, int) or len(_matches(table, choice)) == 1:
        return _index(table, choice)
    text = choice.strip()
    if text.casefold() == "row":
        return row_number(table)
    try:
        tree, places = parse_columns(text)
    except FormulaError as error:
        part = text[error.position : error.position + error.length]
        if "{" in text or (error.correction and _matches(table, part)):
            raise
        raise _no_column(table, choice) from None
    indices = {key: _braced(table, key, *places[key]) for key in variables(tree)}
    is_bare = isinstance(tree, Operation) and not tree.operands
    if is_bare and not as_sigma and ROW not in indices.values():
        return next(iter(indices.values()))
    return ColumnFormula(text, tree, indices)


def row_number(table: Table) -> ColumnFormula:
    key = "ROW" if any(column.name == "row" for column in table.columns) else "row"
    return ColumnFormula(f"{{{key}}}", Operation(key), {key: ROW})


def columns_of(*quantities: Quantity | None) -> list[int]:
    """The columns that they read, in the order of first appearance."""
    indices = (
        index
        for each in quantities
        for index in (each.indices.values() if isinstance(each, ColumnFormula) else [each])
    )
    return [index for index in dict.fromkeys(indices) if index is not None and index != ROW]


def name_of(table: Table, chosen: Quantity) -> str:
    return chosen.text if isinstance(chosen, ColumnFormula) else table.columns[chosen].name


def carries_sigma(y: Quantity, sigma: Quantity | None) -> int | None:
    """The column whose σ is to be carried through y's formula, if there is one."""
    if not (isinstance(y, ColumnFormula) and isinstance(sigma, int)):
        return None
    if len(columns_of(y)) != 1:
        raise InputError(
            Message(
                "σ can be carried only through a formula of one column. "
                "Give σ as a formula in the units of y, such as {example}.",
                example=f"{{{sigma + 1}}}",
            )
        )
    return columns_of(y)[0]


def _braced(table: Table, key: str, position: int, length: int) -> int:
    if key.casefold() == "row" and all(column.name != key for column in table.columns):
        return ROW
    try:
        return _index(table, key)
    except InputError as error:
        raise FormulaError(error.message, position, length) from None


def _index(table: Table, choice: int | str) -> int:
    if len(matches := _matches(table, choice)) != 1:
        raise _no_column(table, choice)
    return matches[0]


def _matches(table: Table, choice: int | str) -> list[int]:
    return matching_columns([column.name for column in table.columns], choice)


def matching_columns(names: Sequence[str], choice: int | str) -> list[int]:
    if isinstance(choice, int):
        return [choice] if 0 <= choice < len(names) else []
    if choice in names:
        return [names.index(choice)]
    # The case and the unit may be left off, if that still names one column.
    typed = choice.strip().casefold()
    return [
        index
        for index, name in enumerate(map(str.casefold, names))
        if typed in (name, name.partition(" (")[0], str(index + 1))
    ]


def _no_column(table: Table, choice: int | str) -> InputError:
    return InputError(
        Message(
            "There is no column “{choice}”. The columns are: {names}.",
            choice=choice + 1 if isinstance(choice, int) else abridged(choice),
            names=abridged(", ".join(column.name for column in table.columns), 200),
        )
    )
