#!/usr/bin/env python3
"""Counts what `gavel stats` costs under callgrind, and holds it to linear growth.

    bench/stats_instructions.py build/gavel [--games 10000]

The games are imported `std9` games of `random` bots, under names from a club that grows with them:
one person for every ten games. The smaller store has a tenth as many.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SEATS = 9
MOST_GROWTH = 1.1  # of the cost of one game


def with_names(records: str, people: int) -> str:
    chance = random.Random(1)
    table: list[int] = []

    def name(line: re.Match[str]) -> str:
        if not table:
            table.extend(chance.sample(range(max(people, SEATS)), SEATS))
        return f"{line[0]} 玩家{table.pop()}"

    return re.sub(r"^seat \d+ \w+$", name, records, flags=re.MULTILINE)


def instructions_per_game(gavel: str, games: int) -> float:
    with tempfile.TemporaryDirectory() as folder:

        def run(*command: str) -> str:
            whole = [*command, "--data", folder, "--lang", "en"]
            return subprocess.run(whole, capture_output=True, text=True, check=True).stdout

        file = Path(folder, "games.ww")
        bots = ["--village", "random", "--wolves", "random", "--seed", "1"]
        run(gavel, "sim", "--board", "std9", *bots, "--games", str(games), "--records", str(file))
        file.write_text(with_names(file.read_text(), games // 10))
        run(gavel, "import", str(file))
        out = Path(folder, "out")
        shown = run("valgrind", "--tool=callgrind", f"--callgrind-out-file={out}", gavel, "stats")
        if not shown.startswith(f"{games} finished games."):
            sys.exit(f"stats did not count them all: {shown.splitlines()[0]}")
        return int(re.findall(r"(?:totals|summary): (\d+)", out.read_text())[0]) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel")
    parser.add_argument("--games", type=int, default=10_000)
    options = parser.parse_args()
    costs = []
    for games in (options.games // 10, options.games):
        costs.append(instructions_per_game(options.gavel, games))
        print(f"{games:,} games: {costs[-1]:,.0f} instructions each", flush=True)
    sys.exit(costs[1] > MOST_GROWTH * costs[0])


if __name__ == "__main__":
    main()
