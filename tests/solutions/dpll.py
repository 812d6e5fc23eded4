"""A solution to docs/assignments/dpll.md, written as plainly as a beginner would."""

import sys
from pathlib import Path


def assign(clauses, literal):
    return [
        [own for own in clause if own != -literal] for clause in clauses if literal not in clause
    ]


def solve(clauses, chosen):
    while unit := next((clause for clause in clauses if len(clause) == 1), None):
        clauses, chosen = assign(clauses, unit[0]), [*chosen, unit[0]]
    if not clauses:
        return chosen
    if [] in clauses:
        return None
    for literal in (abs(clauses[0][0]), -abs(clauses[0][0])):
        model = solve(assign(clauses, literal), [*chosen, literal])
        if model is not None:
            return model
    return None


lines = [line for line in Path(sys.argv[1]).read_text().splitlines() if line[0] not in "cp"]
model = solve([[int(word) for word in line.split()[:-1]] for line in lines], [])
if model is None:
    print("s UNSATISFIABLE")
else:
    print("s SATISFIABLE")
    print("v", *model, 0)
