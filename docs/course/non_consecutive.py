"""Prints the rules of non-consecutive Sudoku as DIMACS, numbered digit first. See lesson 9."""

from itertools import combinations, product

NINE = range(1, 10)


def variable(row: int, column: int, digit: int) -> int:
    return 81 * (digit - 1) + 9 * (row - 1) + column


def box(row: int, column: int) -> tuple[int, int]:
    return (row - 1) // 3, (column - 1) // 3


cells = list(product(NINE, NINE))
clauses = [[variable(*cell, d) for d in NINE] for cell in cells]
for a, b in combinations(cells, 2):
    share_a_unit = a[0] == b[0] or a[1] == b[1] or box(*a) == box(*b)
    share_a_side = abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
    for d, e in product(NINE, NINE):
        if (share_a_unit and d == e) or (share_a_side and abs(d - e) == 1):
            clauses.append([-variable(*a, d), -variable(*b, e)])

print("p cnf 729", len(clauses))
for clause in clauses:
    print(*clause, 0)
