"""The decoder of docs/assignments/round-trip.md."""

import sys

result, *literals = sys.stdin.read().split()
if result == "UNSAT":
    print("[]")
else:
    for row in range(9):
        held = [d for c in range(9) for d in range(1, 10) if f"{d}{row}{c}" in literals]
        print(*held, sep="")
