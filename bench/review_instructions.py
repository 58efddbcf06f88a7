#!/usr/bin/env python3
"""Counts the instructions of `gavel review --html` under callgrind, and holds them to their budget.

    bench/review_instructions.py build/gavel [BOARD...]

Each figure is the whole process, for the first game of `gavel sim --seed 1` among `club` bots.
"""

import subprocess
import sys
import tempfile

from playout_instructions import instructions

BUDGET = 4_000_000_000
BOARDS = ["std12", "hidden12"]  # the usual table, and the dearest that has been found


def cost(gavel: str, board: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        record = f"{folder}/game.ww"
        sim = [gavel, "sim", "--board", board, "--games=1", "--seed=1", "--records", record]
        subprocess.run(sim, capture_output=True, check=True)
        return instructions([gavel, "review", record, "--html", "-"])


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    counts = {board: cost(sys.argv[1], board) for board in sys.argv[2:] or BOARDS}
    for board, count in counts.items():
        print(f"A {board} review: {count:,} instructions, {count / BUDGET:.0%} of what is allowed")
    sys.exit(max(counts.values()) > BUDGET)


if __name__ == "__main__":
    main()
