"""Prints the rules of Sudoku as DIMACS, with each digit held in bits or on a ladder.

The arguments are `log` or `order`, and the size, 4 or 9. See lesson 12.
"""

import sys
from itertools import combinations, count, pairwise, product
from math import isqrt

SIZE = int(sys.argv[2])
DIGITS = range(1, SIZE + 1)
CELLS = list(product(DIGITS, DIGITS))

clauses: list[list[int]] = []
auxiliaries = count(SIZE**3 + 1)

# For each digit, some literals that are all true just when a cell holds that digit.
Spelling = dict[int, list[int]]


def negated(literals: list[int]) -> list[int]:
    return [-literal for literal in literals]


def log() -> Spelling:
    """Hold one cell's digit in bits."""
    bits = [next(auxiliaries) for _ in range((SIZE - 1).bit_length())]
    patterns = [list(pattern) for pattern in product(*[(-bit, bit) for bit in bits])]
    for spare in patterns[SIZE:]:
        clauses.append(negated(spare))
    return {d: patterns[d - 1] for d in DIGITS}


def order() -> Spelling:
    """Hold one cell's digit on a ladder."""
    at_least = {d: next(auxiliaries) for d in range(2, SIZE + 1)}
    for lower, higher in pairwise(at_least.values()):
        clauses.append([-higher, lower])
    middle = {d: [at_least[d], -at_least[d + 1]] for d in range(2, SIZE)}
    return {1: [-at_least[2]], **middle, SIZE: [at_least[SIZE]]}


def box(row: int, column: int) -> tuple[int, int]:
    return (row - 1) // isqrt(SIZE), (column - 1) // isqrt(SIZE)


hold = {"log": log, "order": order}[sys.argv[1]]
spell = {cell: hold() for cell in CELLS}

# Two cells of a unit do not spell the same digit.
for a, b in combinations(CELLS, 2):
    if a[0] == b[0] or a[1] == b[1] or box(*a) == box(*b):
        for d in DIGITS:
            clauses.append(negated(spell[a][d] + spell[b][d]))

# A placement is true just when its cell spells its digit.
for placement, (cell, d) in enumerate(product(CELLS, DIGITS), start=1):
    for literal in spell[cell][d]:
        clauses.append([-placement, literal])
    clauses.append([*negated(spell[cell][d]), placement])

print("p cnf", next(auxiliaries) - 1, len(clauses))
for clause in clauses:
    print(*clause, 0)
