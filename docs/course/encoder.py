"""Prints the rules of Sudoku as DIMACS. It has one mistake, for lesson 8 to find."""

from itertools import combinations

NINE = range(1, 10)
THREE = range(1, 4)


def variable(row: int, column: int, digit: int) -> int:
    return 81 * (row - 1) + 9 * (column - 1) + digit


rows = [[(r, c) for c in NINE] for r in NINE]
columns = [[(r, c) for r in NINE] for c in NINE]
corners = [(top, left) for top in (0, 3, 6) for left in (0, 3, 6) if top == left]
boxes = [[(top + r, left + c) for r in THREE for c in THREE] for top, left in corners]

# Every cell has at least one digit.
clauses = [[variable(r, c, d) for d in NINE] for r in NINE for c in NINE]

# No unit has a digit twice.
for unit in rows + columns + boxes:
    for d in NINE:
        for one, other in combinations(unit, 2):
            clauses.append([-variable(*one, d), -variable(*other, d)])

print("p cnf 729", len(clauses))
for clause in clauses:
    print(*clause, 0)
