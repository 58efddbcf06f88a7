#!/usr/bin/env python3
"""Counts the instructions of one random `std12` game under callgrind, and holds it to its budget.

    bench/playout_instructions.py build/gavel

Two runs that differ only in their number of games cancel out the program's start and its report.
The count does not depend on the machine's load.
"""

import re
import subprocess
import sys
import tempfile

BUDGET = 30_000
GAMES = 10_000


def instructions(command: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={folder}/out"]
        errors = subprocess.run(
            [*callgrind, *command], capture_output=True, text=True, check=True
        ).stderr
    return int(re.findall(r"Collected : (\d+)", errors)[-1])


def instructions_per_game(gavel: str, table: list[str], bot: str, games: int, seed: int) -> float:
    sim = [gavel, "sim", *table, "--village", bot, "--wolves", bot, "--threads=1", f"--seed={seed}"]
    many, one = (instructions([*sim, f"--games={count}"]) for count in (1 + games, 1))
    return (many - one) / games


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    per_game = instructions_per_game(sys.argv[1], ["--board", "std12"], "random", GAMES, 1)
    print(f"{per_game:,.0f} instructions a game, {per_game / BUDGET:.0%} of the {BUDGET:,} allowed")
    sys.exit(per_game > BUDGET)


if __name__ == "__main__":
    main()
