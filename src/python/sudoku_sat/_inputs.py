"""Python's values as the text that the command would read, or as the path of a file."""

import json
import math
import operator
import os
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from pathlib import Path
from typing import Any

from ._native import Result

# An error stands for a value that cannot be written, and is raised or reported in its place.
Input = str | os.PathLike[str] | ValueError

FILE_ENDINGS = (".txt", ".csv", ".json", ".rules", ".cnf", ".out", ".map")

# No board has this many cells, so an endless iterator is cut off here.
MOST_PARTS = 1000


def text_or_file(value: Any) -> Any:
    """Take a string for a file if there is one of that name, or if it ends like one."""
    if isinstance(value, str) and "\n" not in value:
        if os.path.isfile(value) or (value.endswith(FILE_ENDINGS) and "#" not in value):
            return Path(value)
    return value


def board(value: Any) -> Input | None:
    """Write one board, or pass on `None` for none."""
    return None if value is None else text_or_file(_item(value))


def boards(values: Any) -> list[Input]:
    """Write each of many boards. An item that is no board stays, to be reported in its place."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError("expected a list of boards, such as text.splitlines()")
    return [value if type(value) is str else _item(value) for value in _as_list(values)]


def answer(value: Any) -> Input | None:
    """Write an answer to a board, which may be the result of `solve`."""
    if isinstance(value, Result):
        if value.status not in ("solved", "conflict", "unsolvable"):
            raise ValueError("this result is no answer; give that of solve or decode")
        value = value.solution
    return "[]" if value is None else board(value)


def _item(value: Any) -> Input:
    if isinstance(value, str | os.PathLike):
        return value
    try:
        plain = _plain(value.read() if hasattr(value, "read") else value)
        text = plain if isinstance(plain, str) else json.dumps(plain)
    except (RecursionError, TypeError, ValueError) as error:
        return ValueError(f"this is no board: {error}")
    if type(plain) is int and math.isqrt(len(text)) ** 2 != len(text):
        return ValueError(
            "a number is no board, since it loses its leading zeros; in pandas, read with dtype=str"
        )
    return text


def _as_list(value: Any) -> Any:
    """Turn what pandas and NumPy hold into lists and numbers."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    return value.tolist() if hasattr(value, "tolist") else value


def _plain(value: Any) -> Any:
    """Turn rows of any kind into lists of whole numbers, strings and `None`."""
    value = _as_list(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if type(value).__name__ == "NAType" or (isinstance(value, float) and math.isnan(value)):
        return None  # pandas has either of these for an empty cell
    if isinstance(value, float):
        if not value.is_integer():
            raise ValueError(f"{value} is not a digit")
        return int(value)
    if isinstance(value, Iterable) and not isinstance(value, str | Mapping | Set):
        return [_plain(part) for part in islice(value, MOST_PARTS)]
    return value


def listed(value: Any) -> list[Any]:
    """Take one string or path for a list of one."""
    if isinstance(value, str | os.PathLike) or not isinstance(value, Iterable):
        return [value]
    return list(value)


def rules(value: Any) -> list[Input]:
    """List some rules: one line, several lines, the path of a file, or a list of those."""
    return [] if value is None else [text_or_file(one) for one in listed(value)]


def model(value: Any) -> Input:
    """Write a solver's answer. PySAT has `None` where there is no model."""
    if isinstance(value, str | os.PathLike):
        return text_or_file(value)  # type: ignore[no-any-return]
    if value is None or value is False:
        return "UNSAT"
    return " ".join(map(str, _literals(value, "the model")))


def formula(value: Any) -> Input:
    """Write clauses as DIMACS, with the header on line 1 and a clause on each later line."""
    if isinstance(value, str):
        return value if "\n" in value else Path(value)
    if isinstance(value, os.PathLike):
        return value
    if not isinstance(value, Iterable):
        raise ValueError("expected a list of clauses, or the path of a DIMACS file")
    clauses = [_literals(clause, f"clause {number}") for number, clause in enumerate(value, 1)]
    if all(clause[-1:] == [0] for clause in clauses):
        clauses = [clause[:-1] for clause in clauses]
    for number, clause in enumerate(clauses, 1):
        if 0 in clause:
            raise ValueError(
                f"clause {number} holds 0, which cannot be negated; count the variables from 1"
            )
    highest = max((abs(literal) for clause in clauses for literal in clause), default=0)
    lines = (" ".join(map(str, [*clause, 0])) + "\n" for clause in clauses)
    return f"p cnf {highest} {len(clauses)}\n" + "".join(lines)


def _literals(values: Any, name: str) -> list[int]:
    try:
        return list(map(operator.index, values))
    except TypeError:
        raise ValueError(f"{name} is not a list of whole numbers") from None


# By the name of an argument, which means the same in every function.
CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "answer": answer,
    "board": board,
    "boards": boards,
    "formula": formula,
    "givens": board,
    "map": text_or_file,
    "model": model,
    "rules": rules,
    "seed": lambda seed: None if seed is None else str(seed),
    "without": lambda units: None if units is None else listed(units),
}


def prepare(arguments: dict[str, Any]) -> dict[str, Any]:
    """Convert a function's arguments for the native function of the same name."""
    return {
        name: CONVERSIONS[name](value) if name in CONVERSIONS else value
        for name, value in arguments.items()
    }
