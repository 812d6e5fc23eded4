"""Python's values as the text that the command would read, or as the path of a file."""

import json
import operator
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

Input = str | os.PathLike[str]


def text_or_file(value: Any) -> Any:
    """Take a string that names a file for that file, as the command does."""
    if isinstance(value, str) and os.path.isfile(value):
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


def _item(value: Any) -> Input:
    if isinstance(value, str | os.PathLike):
        return value
    try:
        plain = _plain(value)
        return plain if isinstance(plain, str) else json.dumps(plain)
    except (RecursionError, TypeError, ValueError):
        return ""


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
    if isinstance(value, float) and value != value:  # NaN, which pandas has for an empty cell
        return None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, list | tuple | range):
        return [_plain(part) for part in value]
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


def prepare(arguments: dict[str, Any]) -> dict[str, Any]:
    """Convert the arguments that mean the same in every function."""
    arguments = dict(arguments)
    for name, convert in (("board", board), ("givens", board), ("rules", rules)):
        if name in arguments:
            arguments[name] = convert(arguments[name])
    if arguments.get("map") is not None:
        arguments["map"] = text_or_file(arguments["map"])
    return arguments
