"""Each function gives what its command gives."""

import doctest
import itertools
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sudoku_sat as ss
from pysat.formula import CNF
from pysat.solvers import Solver

ROOT = Path(__file__).parents[2]
KILLER = ROOT / "docs/boards/killer.rules"
PUZZLE = "..59.....6.3............42..1.....7....37....9....26.........18.7.12...64...8...5"
SOLUTION = "725948163643217859198536427314869572256371984987452631532694718879125346461783295"
CONFLICT = "33" + "." * 79

SETTINGS = [
    ({}, []),
    ({"size": 6, "rules": ["diagonal"]}, ["--size", 6, "--rule", "diagonal"]),
    ({"size": 4, "digits": "WXYZ"}, ["--size", 4, "--digits", "WXYZ"]),
]


def seeded(options):
    kinds = ["unique", "multiple", "unsolvable"]
    return [board for kind in kinds for board in ss.generate(2, seed="py", kind=kind, **options)]


def rows(board):
    return [board[start : start + 9] for start in range(0, 81, 9)]


def smallest(board):
    """An independent solver: backtracking in reading order finds the smallest completion first."""
    if "." not in board:
        return board
    at = board.index(".")
    row, column = divmod(at, 9)
    corner = row // 3 * 27 + column // 3 * 3
    box = "".join(board[corner + 9 * down : corner + 9 * down + 3] for down in range(3))
    for digit in sorted(set("123456789") - set(rows(board)[row] + board[column::9] + box)):
        if found := smallest(board[:at] + digit + board[at + 1 :]):
            return found
    return None


def test_the_docstrings_and_the_manual_are_true():
    assert doctest.testmod(ss) == (0, doctest.testmod(ss).attempted)
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted > 5 and outcome.failed == 0


def test_complete_sudoku_agrees_with_backtracking():
    chance = random.Random(1)
    for _ in range(30):
        board = "".join(digit if chance.random() < 0.4 else "." for digit in SOLUTION)
        assert ss.complete_sudoku(rows(board)) == rows(smallest(board))
    assert ss.complete_sudoku(rows(CONFLICT)) == []


@pytest.mark.parametrize("board", [None, PUZZLE, rows(PUZZLE)[1:], ["0" * 9] * 9, [1] * 9])
def test_complete_sudoku_takes_only_its_own_form(board):
    with pytest.raises(ValueError):
        ss.complete_sudoku(board)


@pytest.mark.parametrize(("options", "flags"), SETTINGS)
@pytest.mark.parametrize(
    "name", ["solve", "check", "count", "candidates", "why", "propagate", "trace"]
)
def test_a_result_is_the_commands_json(name, options, flags, command_json):
    for board in seeded(options):
        result = getattr(ss, name)(board, **options)
        assert [result.to_dict()] == command_json(name, *flags, text=board)
        assert all(getattr(result, key) == value for key, value in result.to_dict().items())


@pytest.mark.parametrize(("options", "flags"), SETTINGS)
def test_the_other_functions_match_their_commands(options, flags, command, command_json, tmp_path):
    boards = seeded(options)
    assert boards[:2] == command("generate", "--seed", "py", "--count", 2, *flags).stdout.split()
    for name, function in [("solve", ss.solve_many), ("check", ss.check_many)]:
        results = [result.to_dict() for result in function(boards, **options)]
        assert results == command_json(name, *flags, text="\n".join(boards))
    listed = command("count", "--list", *flags, text=boards[2]).stdout.split()
    assert ss.completions(boards[2], **options) == listed
    for answer in [listed[0], listed[1], "[]"]:
        expected = command_json("verify", boards[2], "-", *flags, text=answer)
        assert [ss.verify(boards[2], answer, **options).to_dict()] == expected
    path = tmp_path / "f.cnf"
    path.write_text(command("encode", "--amo", "product", *flags, text=boards[0]).stdout)
    assert ss.encode(boards[0], amo="product", **options) == CNF(from_file=path).clauses
    assert [ss.grade(path, **options).to_dict()] == command_json("grade", path, *flags)


@pytest.mark.parametrize("numbering", ["dense", "rcd", "81*(d-1) + 9*(r-1) + c"])
def test_clauses_make_the_round_trip_through_pysat(numbering, command_json):
    for board, solution in [(PUZZLE, SOLUTION), (CONFLICT, None)]:
        clauses = ss.encode(board, amo="sequential", numbering=numbering)
        with Solver(bootstrap_with=clauses) as solver:
            solver.solve()
            model = solver.get_model()
        result = ss.decode(model, givens=board)
        assert result.solution == solution
        assert [result.to_dict()] == command_json("decode", "--givens", board, text=str(model))


def test_clauses_are_graded_as_their_file_is(tmp_path):
    clauses = [*ss.encode(rules_only=True), [-1, -14]]
    CNF(from_clauses=clauses).to_file(tmp_path / "f.cnf")
    from_file = ss.grade(str(tmp_path / "f.cnf")).to_dict()
    for formula in [clauses, CNF(from_clauses=clauses), [[*one, 0] for one in clauses]]:
        assert ss.grade(formula).to_dict() | {"file": from_file["file"]} == from_file
    assert from_file["verdict"] == "wrong"
    assert "<table" in ss.grade(clauses)._repr_html_()
    with pytest.raises(ValueError, match="clause 1 holds 0"):
        ss.grade([[0, 1, 2], [-1, -2]])


def test_a_board_may_be_text_rows_an_array_or_a_file(tmp_path):
    numbers = np.array([int(cell) for cell in PUZZLE.replace(".", "0")]).reshape(9, 9)
    (tmp_path / "p.txt").write_text(PUZZLE, encoding="utf-16")
    forms = [
        "\n".join(rows(PUZZLE)),
        PUZZLE.encode(),
        rows(PUZZLE),
        [list(row) for row in rows(PUZZLE)],
        [tuple(digit or None for digit in row) for row in numbers.tolist()],
        numbers,
        numbers.ravel(),
        numbers.astype(float),
        list(numbers.astype(np.uint8)),
        pd.DataFrame(numbers).replace(0, np.nan),
        pd.DataFrame(numbers).replace(0, np.nan).convert_dtypes(),
        tmp_path / "p.txt",
    ]
    assert [ss.solve(form).solution for form in forms] == [SOLUTION] * len(forms)
    assert [result.solution for result in ss.solve_many(forms)] == [SOLUTION] * len(forms)
    assert ss.solve(iter(row) for row in numbers).solution == SOLUTION
    assert ss.solve(KILLER) == ss.solve(str(KILLER)) == ss.solve(KILLER.read_text())


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("missing.txt", "cannot read missing.txt"),
        (np.full((9, 9), 0.5), "0.5 is not a digit"),
        (int(PUZZLE.replace(".", "0")), "dtype=str"),
        (object(), "type object"),
        (itertools.repeat(0), "cells"),
    ],
)
def test_what_is_no_board_is_named(board, cause):
    with pytest.raises(ValueError, match=cause):
        ss.solve(board)


def test_a_line_that_the_command_refuses_is_refused(command):
    from_zero = "." * 79 + "10"
    with pytest.raises(ValueError) as raised:
        ss.solve(from_zero)
    assert f"error: {raised.value}\n" == command("solve", from_zero).stderr


def test_decode_takes_the_givens_of_a_rules_file_as_the_command_does(command_json, tmp_path):
    path = tmp_path / "p.rules"
    path.write_text("size 4\ngiven r1c1=1\n")
    result = ss.decode(None, rules=path)
    assert result.board == "1" + "." * 15
    assert [result.to_dict()] == command_json("decode", "--rules", path, text="UNSAT")


def test_a_result_of_solve_is_an_answer():
    for board in [PUZZLE, CONFLICT]:
        assert ss.verify(board, ss.solve(board)).status == "smallest"
    with pytest.raises(ValueError):
        ss.verify(PUZZLE, object())


def test_every_item_of_many_keeps_its_place():
    loop = []
    loop.append(loop)
    bad = [None, float("nan"), 7, "", PUZZLE[1:], "\ud800", loop, object(), PUZZLE + "\n" + PUZZLE]
    results = ss.solve_many(pd.Series([PUZZLE, *bad, CONFLICT], dtype=object))
    assert [one.status for one in results] == ["solved"] + ["malformed"] * len(bad) + ["conflict"]
    assert [one.solution for one in results[1:]] == [None] * (len(bad) + 1)
    assert ss.check_many(iter(["." * 625]), size=25, timeout=1e-6)[0].status == "timeout"


def test_bad_input_has_the_commands_message(command):
    for options, flags in [({}, []), ({"rules": "cage 7 r1c10"}, ["--rule", "cage 7 r1c10"])]:
        with pytest.raises(ValueError) as raised:
            ss.solve(PUZZLE[1:], **options)
        assert f"error: {raised.value}\n" == command("solve", PUZZLE[1:], *flags).stderr


@pytest.mark.parametrize(
    "options",
    [{"size": -1}, {"size": 10}, {"size": "9"}, {"timeout": 0}, {"amo": "best"}, {"rules": [3]}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError):
        ss.solve(PUZZLE, **options)


def test_running_out_of_time_is_an_exception():
    with pytest.raises(TimeoutError, match="reached"):
        ss.count(empty=True, limit=10**12, timeout=0.01)
    with pytest.raises(TimeoutError):
        ss.solve(empty=True, size=25, timeout=1e-6)


def test_results_print_draw_and_travel(command):
    result = ss.solve(PUZZLE)
    assert f"{result}\n" == command("solve", "--format", "pretty", PUZZLE).stdout
    assert result._repr_html_().count("<td") == 81
    assert "srcdoc=" in ss.trace(PUZZLE)._repr_html_()
    assert pickle.loads(pickle.dumps(result)) == result
    assert SOLUTION in repr(result) and "solution" in dir(result)
    with pytest.raises(AttributeError, match="status"):
        _ = result.soluton


@pytest.mark.parametrize(
    "call",
    [
        "count(empty=True, limit=10**15)",
        "generate(10**9)",
        "solve_many(['.' * 625] * 10**5, size=25)",
    ],
)
def test_ctrl_c_stops_a_long_call_while_other_threads_run(call):
    # The timer can fire only if the call has released the interpreter's lock.
    script = f"""
import signal, threading, sudoku_sat as ss
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    ss.{call}
except KeyboardInterrupt:
    print(ss.count(empty=True, size=4).count)
"""
    line = [sys.executable, "-c", script]
    assert subprocess.check_output(line, text=True, timeout=300) == "288\n"


def test_a_class_gets_the_marks_that_the_command_gives(command_json, tmp_path):
    assignment = tmp_path / "week1.toml"
    run = f"{sys.executable} solve.py"
    assignment.write_text(f"[[task]]\nname = 'a'\nkind = 'solver'\nrun = '{run}'\npoints = 5\n")
    folders = [tmp_path / "right", tmp_path / "missing"]
    for folder in folders:
        folder.mkdir()
    program = "import sudoku_sat as ss; print(ss.solve(input()).solution or [])"
    (folders[0] / "solve.py").write_text(program)
    marks = ss.mark(assignment, folders, seed=7)
    assert [(one.student, one.score) for one in marks] == [("right", 5), ("missing", 0)]
    assert [one.to_dict() for one in marks] == command_json(
        "mark", assignment, *folders, "--seed", 7
    )
    assert ss.mark(str(assignment), str(folders[0]), seed="7") == marks[:1]


def test_the_package_installs_the_command():
    program = Path(sys.executable).with_name("sudoku-sat")
    ran = subprocess.run([program, "solve", CONFLICT], capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stdout) == (1, "[]\n")
