"""A classic encoder that reads standard input. The file `style` lists its habits and its bugs."""

import sys
from itertools import combinations, count, product
from pathlib import Path

style = Path("style").read_text().split()
NINE = range(9)
board = sys.stdin.read().strip()
givens = [(at // 9, at % 9, int(symbol) - 1) for at, symbol in enumerate(board) if symbol != "."]
fresh = count(5000)
pool = {}


def variable(r, c, d):
    if "from-0" in style:
        return 81 * r + 9 * c + d
    if "colliding" in style:
        return 72 * r + 8 * c + d + 1
    if "offset" in style:
        return 81 * (r + 1) + 9 * (c + 1) + d + 1
    if "digit-first" in style:
        return 300 * d + 20 * c + r + 11
    if "box-by-box" in style:
        return 81 * (r // 3 * 3 + c // 3) + 9 * (r % 3 * 3 + c % 3) + d + 1
    if "pool" in style:
        return pool.setdefault((r, c, d), len(pool) + 1)
    return 81 * r + 9 * c + d + 1


def at_most_one(group):
    if "sequential" in style:
        seen = [next(fresh) for _ in group]
        steps = [[-one, flag] for one, flag in zip(group, seen, strict=True)]
        for flag, later_flag, later in zip(seen, seen[1:], group[1:], strict=False):
            steps += [[-flag, later_flag], [-flag, -later]]
        return steps
    pairs = [[-a, -b] for a, b in combinations(group, 2)]
    if "guarded" in style:
        guard = next(fresh)
        return [[guard]] + [[-guard, *pair] for pair in pairs]
    return pairs


if "transposed" in style:
    givens = [(c, r, d) for r, c, d in givens]
if "no-givens" in style:
    givens = []
if "no-last-cell" in style:
    givens = [given for given in givens if given[:2] != (8, 8)]
if "negative" in style:
    clauses = [[-variable(r, c, e)] for r, c, d in givens for e in NINE if e != d]
else:
    clauses = [[variable(*given)] for given in givens]

units = [[(r, c) for c in NINE] for r in NINE] + [[(r, c) for r in NINE] for c in NINE]
for top, left in product((0, 3, 6), repeat=2):
    if "missed-boxes" not in style or top == left:
        units.append([(top + r, left + c) for r, c in product(range(3), repeat=2)])
of_cells = [[variable(r, c, d) for d in NINE] for r in NINE for c in NINE]
of_units = [[variable(r, c, d) for r, c in unit] for unit in units for d in NINE]
clauses += of_cells + (of_units if "extended" in style else [])
for group in of_units + (of_cells if "extended" in style else []):
    clauses += at_most_one(group)

if "simplified" in style or "propagated" in style:
    true = {variable(*given) for given in givens}
    groups = [group for group in of_cells + of_units if true & set(group)]
    true |= {-one for group in groups for one in group if one not in true}
    while true:
        clauses = [
            [one for one in clause if -one not in true]
            for clause in clauses
            if not true & set(clause)
        ]
        true = {clause[0] for clause in clauses if len(clause) == 1 and "propagated" in style}
        if any(-one in true for one in true):
            clauses, true = [[]], set()
if "compact" in style:
    used = sorted({abs(one) for clause in clauses for one in clause})
    names = {old: new for new, old in enumerate(used, 1)}
    clauses = [[names[one] if one > 0 else -names[-one] for one in clause] for clause in clauses]

if "chatty" in style:
    print(
        "Puzzle:",
        *(" ".join(board[at : at + 9].replace(".", "0")) for at in range(0, 81, 9)),
        sep="\n",
    )
print("p cnf", max((abs(one) for clause in clauses for one in clause), default=0), len(clauses))
print("\n".join(" ".join(map(str, [*clause, 0])) for clause in clauses))
if "chatty" in style:
    print(len(clauses), "clauses written.\nDone.")
