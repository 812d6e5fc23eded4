"""A solution to docs/assignments/variants.md."""

import sys
from itertools import combinations, permutations, product
from pathlib import Path

DIGITS = range(1, 10)
CELLS = list(product(DIGITS, repeat=2))
clauses = []
last_variable = 729


def holds(cell, digit):
    return 81 * (cell[0] - 1) + 9 * (cell[1] - 1) + digit


def allow(cells, tuples):
    """The cells hold one of the tuples. Each gets a variable that implies its digits."""
    global last_variable
    choices = []
    for digits in tuples:
        last_variable += 1
        choices.append(last_variable)
        clauses.extend([-last_variable, holds(*pair)] for pair in zip(cells, digits, strict=True))
    clauses.append(choices)


def forbid_unless(cells, is_allowed):
    for d, e in product(DIGITS, repeat=2):
        if not is_allowed(d, e):
            clauses.append([-holds(cells[0], d), -holds(cells[1], e)])


def box(cell):
    return (cell[0] - 1) // 3, (cell[1] - 1) // 3


for cell, symbol in zip(CELLS, Path(sys.argv[1]).read_text().strip(), strict=True):
    clauses.append([holds(cell, d) for d in DIGITS])
    if symbol != ".":
        clauses.append([holds(cell, int(symbol))])
for a, b in combinations(CELLS, 2):
    if a[0] == b[0] or a[1] == b[1] or box(a) == box(b):
        forbid_unless((a, b), lambda d, e: d != e)

for line in Path(sys.argv[2]).read_text().splitlines():
    rule, *words = line.split()
    cells = [(int(word[1]), int(word[3])) for word in words if word.startswith("r")]
    if rule == "anti-king":
        for a, b in combinations(CELLS, 2):
            if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
                forbid_unless((a, b), lambda d, e: d != e)
    elif rule == "consecutive":
        forbid_unless(cells, lambda d, e: abs(d - e) == 1)
    elif rule == "double":
        forbid_unless(cells, lambda d, e: max(d, e) == 2 * min(d, e))
    elif rule == "cage":
        fillings = permutations(DIGITS, len(cells))
        allow(cells, [digits for digits in fillings if sum(digits) == int(words[0])])

print("p cnf", last_variable, len(clauses))
for clause in clauses:
    print(*clause, 0)
