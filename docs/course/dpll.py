"""A DPLL solver. It reads DIMACS from a file, or from standard input. See lesson 14."""

import fileinput
from collections.abc import Iterable

Formula = list[list[int]]


def read_dimacs(lines: Iterable[str]) -> Formula:
    clauses: Formula = []
    clause: list[int] = []
    for line in lines:
        if line.lstrip().startswith(("c", "p")):
            continue
        for literal in map(int, line.split()):
            if literal == 0:
                clauses.append(clause)
                clause = []
            elif literal not in clause:
                clause.append(literal)
    return clauses


def simplify(clauses: Formula, true: set[int]) -> Formula:
    """What is left of the clauses once these literals are true."""
    left = []
    for clause in clauses:
        if true.isdisjoint(clause):
            left.append([literal for literal in clause if -literal not in true])
    return left


def propagate(clauses: Formula) -> tuple[Formula, set[int]]:
    """The clauses that unit propagation leaves, and the literals that it makes true."""
    forced: set[int] = set()
    while [] not in clauses:
        new: set[int] = set()
        for clause in clauses:
            if len(clause) == 1 and -clause[0] not in new:
                new.add(clause[0])
        if not new:
            break
        clauses = simplify(clauses, new)
        forced |= new
    return clauses, forced


def choose(clauses: Formula) -> int:
    """The literal to guess."""
    positive = [clause for clause in clauses if min(clause) > 0]
    return min(positive or clauses, key=len)[0]


def solve(clauses: Formula) -> set[int] | None:
    """Some literals that make every clause true, or None if there is no model."""
    clauses, forced = propagate(clauses)
    if [] in clauses:
        return None
    if not clauses:
        return forced
    literal = choose(clauses)
    for guess in (literal, -literal):
        rest = solve([*clauses, [guess]])
        if rest is not None:
            return forced | rest
    return None


if __name__ == "__main__":
    model = solve(read_dimacs(fileinput.input()))
    if model is None:
        print("s UNSATISFIABLE")
    else:
        print("s SATISFIABLE")
        print("v", *sorted(model, key=abs), 0)
