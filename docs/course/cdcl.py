"""A CDCL solver that tells what it does. See lesson 4.

It reads DIMACS from standard input. Its arguments are the first literals to guess.
"""

import sys
from dataclasses import dataclass

from dpll import Formula, read_dimacs


@dataclass
class Step:
    """When a literal became true, and the clause that forced it. A decision has no clause."""

    level: int
    reason: list[int]


# The true literals, in the order in which they became true.
Trail = dict[int, Step]


def propagate(clauses: Formula, trail: Trail, level: int) -> list[int] | None:
    """Add the forced literals to the trail. Return a clause in conflict, if there is one."""
    while True:
        length = len(trail)
        for clause in clauses:
            left = [literal for literal in clause if -literal not in trail]
            if not left:
                return clause
            if len(left) == 1 and left[0] not in trail:
                trail[left[0]] = Step(level, clause)
        if len(trail) == length:
            return None


def learn(conflict: list[int], trail: Trail, level: int) -> list[int]:
    """Resolve the conflict with its reasons, last first, until one literal has this level."""
    clause = set(conflict)
    for literal, step in reversed(trail.items()):
        if sum(trail[-one].level == level for one in clause) == 1:
            break
        if -literal in clause:
            clause = (clause | set(step.reason)) - {literal, -literal}
            print("  resolve with", *step.reason)
    return sorted((one for one in clause if trail[-one].level > 0), key=abs)


def solve(clauses: Formula, guesses: list[int]) -> Trail | None:
    """A model, or None if there is none."""
    guesses = guesses + sorted({abs(literal) for clause in clauses for literal in clause})
    trail: Trail = {}
    level = 0
    while True:
        conflict = propagate(clauses, trail, level)
        if conflict is None:
            unset = [one for one in guesses if one not in trail and -one not in trail]
            if not unset:
                return trail
            level += 1
            trail[unset[0]] = Step(level, [])
            print(f"level {level}: decide {unset[0]}")
            continue

        print("conflict:", *conflict)
        if level == 0:
            return None
        learned = learn(conflict, trail, level)
        clauses.append(learned)
        print("learn:", *(f"{one} (level {trail[-one].level})" for one in learned))

        earlier = [trail[-one].level for one in learned if trail[-one].level < level]
        level = max(earlier, default=0)
        trail = {literal: step for literal, step in trail.items() if step.level <= level}
        print(f"jump back to level {level}")


if __name__ == "__main__":
    model = solve(read_dimacs(sys.stdin), [int(word) for word in sys.argv[1:]])
    print("unsatisfiable" if model is None else "satisfiable")
