"""The encoder of docs/assignments/round-trip.md."""

import sys
from itertools import combinations, product


def variable(cell, digit):
    return 100 * digit + 10 * cell[0] + cell[1]


def share_a_unit(one, other):
    same_box = (one[0] // 3, one[1] // 3) == (other[0] // 3, other[1] // 3)
    return one[0] == other[0] or one[1] == other[1] or same_box


cells = list(product(range(9), repeat=2))
digits = range(1, 10)
clauses = [[variable(cell, d) for d in digits] for cell in cells]
for one, other in combinations(cells, 2):
    if share_a_unit(one, other):
        clauses += [[-variable(one, d), -variable(other, d)] for d in digits]
for cell, symbol in zip(cells, sys.stdin.read().strip(), strict=True):
    if symbol != ".":
        clauses.append([variable(cell, int(symbol))])
print("p cnf 988", len(clauses))
for clause in clauses:
    print(*clause, 0)
