#!/usr/bin/env python3
"""Holds random bots against the exact odds of Werewolf with no special roles.

    bench/sim_odds.py build/gavel [--games N] [--table FILE]

FILE is a CSV file with the columns players, wolves and exact (a fraction). Without it, a few
tables are worked out from the recurrence. Fails if a rate is off by four standard errors.
"""

import argparse
import csv
import json
import math
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

RULES = ["--rule", "win_rule=parity", "--rule", "tie=lot", "--rule", "sheriff=off"]
TABLES = [(5, 1), (8, 1), (12, 2), (17, 2), (24, 3)]
LIMIT = 4


def village_chance(players: int, wolves: int) -> Fraction:
    """At nightfall. A villager dies, then anyone is exiled; the wolves win at parity."""
    if wolves == 0:
        return Fraction(1)
    if 2 * wolves >= players - 1:
        return Fraction(0)
    hit = Fraction(wolves, players - 1)
    left = players - 2
    return hit * village_chance(left, wolves - 1) + (1 - hit) * village_chance(left, wolves)


def read_table(path: Path) -> list[tuple[int, int, Fraction]]:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    return [
        (int(row["players"]), int(row["wolves"]), Fraction(row["exact"]))
        for row in csv.DictReader(lines)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel")
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--table", type=Path)
    options = parser.parse_args()
    rows = [(*table, village_chance(*table)) for table in TABLES]
    rows = read_table(options.table) if options.table else rows

    print("players wolves    exact measured  errors  checksum")
    errors: list[float] = []
    for seed, (players, wolves, exact) in enumerate(rows, 1):
        command = [options.gavel, "sim", "--json", "--village", "random", "--wolves", "random"]
        command += ["--deck", f"{wolves} werewolf {players - wolves} villager", *RULES]
        command += ["--games", str(options.games), "--seed", str(seed)]
        report = json.loads(subprocess.check_output(command))
        rate = report["wins"]["village"] / report["games"]
        errors.append((rate - float(exact)) / math.sqrt(exact * (1 - exact) / report["games"]))
        print(
            f"{players:7} {wolves:6} {float(exact):8.3%} {rate:8.3%} {errors[-1]:+7.2f}",
            f" {report['checksum']}",
            flush=True,
        )
    worst = max(abs(error) for error in errors)
    spread = math.sqrt(sum(error**2 for error in errors) / len(errors))
    print(f"{len(errors)} rows; worst {worst:.2f} standard errors; root mean square {spread:.2f}")
    sys.exit(worst > LIMIT)


if __name__ == "__main__":
    main()
