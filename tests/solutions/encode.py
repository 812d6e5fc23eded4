"""A solution to docs/assignments/encodings.md."""

import sys
from itertools import combinations
from pathlib import Path

encoding, board, out = sys.argv[1:]
units = [[9 * r + c for c in range(9)] for r in range(9)]
units += [[9 * r + c for r in range(9)] for c in range(9)]
corners = [27 * band + 3 * stack for band in range(3) for stack in range(3)]
units += [[corner + 9 * r + c for r in range(3) for c in range(3)] for corner in corners]
of_cells = [[9 * cell + d for d in range(1, 10)] for cell in range(81)]
of_units = [[9 * cell + d for cell in unit] for unit in units for d in range(1, 10)]

both = of_cells + of_units
at_least_one, at_most_one = (both, both) if encoding == "extended" else (of_cells, of_units)
clauses = at_least_one + [[-a, -b] for group in at_most_one for a, b in combinations(group, 2)]
numbers = map(int, Path(board).read_text().split())
clauses += [[9 * cell + d] for cell, d in enumerate(numbers) if d]
lines = [f"p cnf 729 {len(clauses)}"] + [" ".join(map(str, [*clause, 0])) for clause in clauses]
Path(out).write_text("\n".join(lines) + "\n")
