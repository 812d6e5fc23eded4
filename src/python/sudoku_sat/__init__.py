"""The smallest completion of a Sudoku by incremental SAT, and tools for learning CNF encodings.

>>> import sudoku_sat as ss
>>> ss.complete_sudoku(["........."] * 9)[3]
'214365897'

A board is any text that holds one board, or rows of numbers or characters, such as a NumPy array.
It may also be the path of a file with one board, or of a puzzle named `*.rules`.

Most functions return a `Result`. Print it to see what the command would show, or let a notebook
draw it. Bad input raises `ValueError`, and running out of time raises `TimeoutError`.

The keyword arguments are the flags of the `sudoku-sat` command, and mean the same everywhere:

empty       Take the board with no givens.
size        The number of rows: 4, 6, 8, 9, 12, 16 or 25. It is 9 unless you say otherwise.
digits      The symbols of the digits, smallest first, such as "0123456789ABCDEF".
rules       Variant rules, such as ["anti-king", "cage 7 r1c1 r1c2"], or the path of a file of them.
timeout     The seconds allowed for each board. Classic boards have no limit, and others have 60.
threads     How many cores to use. The default is all.
encoding    Which rules become clauses: "minimal", "efficient" or "extended".
amo         How "at most one" does: "pairwise", "sequential", "bitwise", "commander" or "product".
relation    How a rule on two cells does: "support" or "conflict".
sum         How a sum does: "combinations" or "order".
no_implied  Leave out the sums that follow from the cages.
numbering   The variable for "row r, column c holds d": "dense", "rcd", or an expression.
map         A file that lists the variables, in lines such as "17 r1c2=8".
"""

import os
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from . import _inputs, _native
from ._native import Result, complete_sudoku

__all__ = [
    "Result",
    "candidates",
    "check",
    "check_many",
    "complete_sudoku",
    "completions",
    "count",
    "decode",
    "encode",
    "generate",
    "grade",
    "mark",
    "propagate",
    "solve",
    "solve_many",
    "trace",
    "verify",
    "why",
]
__version__: str = _native.VERSION

File: TypeAlias = str | os.PathLike[str]
Board: TypeAlias = File | Iterable[Any]
Rules: TypeAlias = File | Iterable[File]


def solve(
    board: Board | None = None,
    *,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    any: bool = False,
    no_simplify: bool = False,
    encoding: str | None = None,
    amo: str | None = None,
    relation: str | None = None,
    sum: str | None = None,
    no_implied: bool = False,
) -> Result:
    """Find the smallest completion of a board.

    The result's `solution` is the completion as one string, or `None` if there is none. Its
    `status` is `solved`, `conflict` or `unsolvable`, and `reason` explains the last two. With
    `any=True`, the first completion found will do, which may be much quicker.

    >>> solve(".3..4....4..1.3.", size=4).solution
    '2341412334121234'
    """
    return _native.solve(_inputs.prepare(locals()))


def solve_many(
    boards: Iterable[Board],
    *,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    any: bool = False,
    no_simplify: bool = False,
    encoding: str | None = None,
    amo: str | None = None,
    relation: str | None = None,
    sum: str | None = None,
    no_implied: bool = False,
) -> list[Result]:
    """Solve each of many boards, on all cores, and return the results in order.

    An item that is no board gets the `status` `malformed`, and one that runs out of time gets
    `timeout`. Neither raises an exception.

    >>> [result.status for result in solve_many(["." * 81, "not a board"])]
    ['solved', 'malformed']
    """
    return _native.solve_many(_inputs.prepare(locals()))


def check(
    board: Board | None = None,
    *,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> Result:
    """Say whether a board has no completion, one, or several.

    The result's `status` is `conflict`, `unsolvable`, `unique` or `multiple`.

    >>> check(".3..4....4..1.3.", size=4).status
    'unique'
    """
    return _native.check(_inputs.prepare(locals()))


def check_many(
    boards: Iterable[Board],
    *,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Result]:
    """Check each of many boards, in the way that `solve_many` solves them.

    >>> [result.status for result in check_many(["." * 81, "11" + "." * 79])]
    ['multiple', 'conflict']
    """
    return _native.check_many(_inputs.prepare(locals()))


def count(
    board: Board | None = None,
    *,
    limit: int = 1000,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> Result:
    """Count the completions of a board, up to `limit`.

    The result has `count`, and `more` says whether there are more than that.

    >>> count(empty=True, size=4).count
    288
    """
    return _native.count(_inputs.prepare(locals()))


def completions(
    board: Board | None = None,
    *,
    limit: int = 1000,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> list[str]:
    """List the completions of a board, smallest first, up to `limit`.

    >>> completions(empty=True, size=4, limit=2)
    ['1234341221434321', '1234341223414123']
    """
    return _native.completions(_inputs.prepare(locals()))


def candidates(
    board: Board | None = None,
    *,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> Result:
    """Find every digit that each cell has in some completion.

    The result's `candidates` has a string of digits for each cell, and its `status` is as for
    `check`.

    >>> candidates("123.............", size=4).candidates[3:5]
    ['4', '34']
    """
    return _native.candidates(_inputs.prepare(locals()))


def why(
    board: Board | None = None,
    *,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> Result:
    """Explain why a board has no completion, one, or several.

    With none, the result's `givens` and `rules` are those to blame. With one, `redundant` lists
    the givens that could go. With several, `solutions` has the two smallest.

    >>> why("11" + "." * 79).givens
    ['r1c1=1', 'r1c2=1']
    """
    return _native.why(_inputs.prepare(locals()))


def propagate(
    board: Board | None = None,
    *,
    failed_literals: bool = False,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    encoding: str | None = None,
    amo: str | None = None,
    relation: str | None = None,
    sum: str | None = None,
    no_implied: bool = False,
    numbering: str | None = None,
    map: File | None = None,
) -> Result:
    """Show what unit propagation alone makes of a board.

    The result's `steps` are the digits that were forced, and its `status` is `solved`, `stuck` or
    `contradiction`. A notebook shows a page that goes through the steps.

    >>> propagate(".3..4....4..1.3.", size=4).status
    'solved'
    """
    return _native.propagate(_inputs.prepare(locals()))


def trace(
    board: Board | None = None,
    *,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    encoding: str | None = None,
    amo: str | None = None,
    relation: str | None = None,
    sum: str | None = None,
    no_implied: bool = False,
    numbering: str | None = None,
    map: File | None = None,
) -> Result:
    """Show the search for the smallest completion, cell by cell.

    The result's `steps` are the digits that were tried. A notebook shows a page that goes through
    them.

    >>> trace(".3..4....4..1.3.", size=4).steps[0]["satisfiable"]
    False
    """
    return _native.trace(_inputs.prepare(locals()))


def encode(
    board: Board | None = None,
    *,
    rules_only: bool = False,
    without: Sequence[str] | None = None,
    empty: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    encoding: str | None = None,
    amo: str | None = None,
    relation: str | None = None,
    sum: str | None = None,
    no_implied: bool = False,
    numbering: str | None = None,
    map: File | None = None,
) -> list[list[int]]:
    """Write a board as clauses, in the form that PySAT takes.

    The rules come first, and then a clause for each given. With `rules_only=True` there is no
    board. `without` leaves out the rules of some units, such as `["row1", "box5"]`.

    >>> encode(rules_only=True, size=4)[0]
    [1, 2, 3, 4]
    """
    return _native.encode(_inputs.prepare(locals()))


def decode(
    model: Iterable[int] | File | None,
    *,
    givens: Board | None = None,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    numbering: str | None = None,
    map: File | None = None,
) -> Result:
    """Turn a SAT solver's model into a grid.

    The model is a list of literals, or `None` if the solver found none. It may also be what a
    solver printed, or the path of a file with that. `givens` is the board that it must complete.
    The result is like that of `solve`. A model that is no legal grid raises `ValueError`.

    >>> decode(None).status
    'unsolvable'
    """
    return _native.decode(_inputs.prepare(locals()))


def grade(
    formula: Iterable[Iterable[int]] | File,
    *,
    givens: Board | None = None,
    rules_only: bool = False,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    numbering: str | None = None,
    map: File | None = None,
) -> Result:
    """Decide whether a formula means the rules of Sudoku.

    The formula is a list of clauses, or the path of a DIMACS file. The result's `verdict` is
    `correct`, `no-fault-found`, `puzzle-only` or `wrong`. Print the result to see the evidence.
    It names clauses by their lines in DIMACS, so `formula[0]` is line 2.

    >>> grade(encode(rules_only=True, without=["row1", "row2"])).verdict
    'wrong'
    """
    return _native.grade(_inputs.prepare(locals()))


def generate(
    count: int = 1,
    *,
    seed: str | int | None = None,
    kind: str | None = None,
    level: str | None = None,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[str]:
    """Make boards. The same seed and options always give the same ones.

    `kind` says how many completions each has: `unique`, `multiple` or `unsolvable`. `level` is
    `easy`, `medium` or `hard`.

    >>> check(generate(seed="week1")[0]).status
    'unique'
    """
    return _native.generate(_inputs.prepare(locals()))


def verify(
    board: Board,
    answer: Board | Result | None,
    *,
    size: int | None = None,
    digits: str | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> Result:
    """Mark someone's answer to a board. `None` or `[]` is the answer that there is no completion.

    The result's `status` is `smallest`, `valid` or `invalid`, and `reason` says why.

    >>> verify("." * 81, None).status
    'invalid'
    """
    return _native.verify(_inputs.prepare(locals()))


def mark(
    assignment: File,
    *folders: File | Iterable[File],
    seed: str | int | None = None,
    threads: int | None = None,
) -> list[Result]:
    """Run students' programs on the tasks of an assignment file, and score them.

    Each folder is one student's work, and they may be given in a list. There is a result for each,
    with `student`, `score`, `max_score` and `tasks`. Print it to see that student's feedback.

    The programs run with your rights. This is not a sandbox.
    """
    folders = tuple(one for some in folders for one in _inputs.listed(some))
    return _native.mark(_inputs.prepare(locals()))
