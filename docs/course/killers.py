"""Cuts full 9x9 grids into cages, and writes killer-1.rules, killer-2.rules and so on.

It reads a grid from each line of standard input. A killer that it writes has that grid as a
completion, and may have others. See lesson 10.
"""

import random
import sys
from itertools import product
from pathlib import Path

Cell = tuple[int, int]
CELLS = list(product(range(1, 10), range(1, 10)))


def touches(cell: Cell, cage: list[Cell]) -> bool:
    return any(abs(cell[0] - r) + abs(cell[1] - c) == 1 for r, c in cage)


def cut(digit: dict[Cell, int]) -> list[list[Cell]]:
    """Grow each cage from the first free cell, to three or four cells if there is room."""
    free = list(CELLS)
    cages = []
    while free:
        cage = [free.pop(0)]
        for _ in range(random.choice([2, 3])):
            used = [digit[cell] for cell in cage]
            fitting = [cell for cell in free if touches(cell, cage) and digit[cell] not in used]
            if fitting:
                cage.append(random.choice(fitting))
                free.remove(cage[-1])
        cages.append(cage)
    return cages


for number, grid in enumerate(sys.stdin.read().split(), start=1):
    random.seed(grid)
    digit = dict(zip(CELLS, map(int, grid), strict=True))
    with Path(f"killer-{number}.rules").open("w") as file:
        for cage in cut(digit):
            total = sum(digit[cell] for cell in cage)
            print("cage", total, *(f"r{r}c{c}" for r, c in cage), file=file)
