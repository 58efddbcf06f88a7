#!/usr/bin/env python3
"""How well the bots play against each other.

    bench/bot_strength.py build/gavel [--games N] [--seed N]

Prints Markdown tables. Fails if a bot is not ten points better than the one before it, or if
`expert` against itself falls outside the people's interval.
"""

import argparse
import json
import subprocess
import sys
from itertools import pairwise

KINDS = ["random", "casual", "expert"]
MARGIN = 10

# The village's wins among people, from the MaKTO data set (arXiv 2501.14225): 95% intervals.
PEOPLE = {
    "3 werewolf 3 villager seer witch guard": (63, 78),
    "3 werewolf 3 villager seer witch hunter": (48, 65),
    "2 werewolf 3 villager seer witch": (53, 85),
    "2 werewolf 3 villager seer guard": (17, 52),
}
THEIR_RULES = [
    "win_rule=outnumber",
    "sheriff=off",
    "explode=off",
    "pk_voters=all",
    "witch_self_save=first_night",
]


def village_rate(sim: list[str], table: list[str], village: str, wolves: str) -> float:
    command = [*sim, *table, "--village", village, "--wolves", wolves]
    report = json.loads(subprocess.check_output(command))
    return float(100 * report["wins"]["village"] / report["games"])


def print_ladder(sim: list[str]) -> bool:
    print("| Board | Side, against `casual` | `random` wins | `casual` wins | `expert` wins |")
    print("| --- | --- | --- | --- | --- |")
    holds = True
    for board in ("std9", "std12"):
        table = ["--board", board]
        sides = {
            "village": [village_rate(sim, table, kind, "casual") for kind in KINDS],
            "wolves": [100 - village_rate(sim, table, "casual", kind) for kind in KINDS],
        }
        for side, rates in sides.items():
            print(f"| `{board}` | {side} |", *(f"{rate:.1f}% |" for rate in rates))
            holds &= all(better >= worse + MARGIN for worse, better in pairwise(rates))
    return holds


def print_balance(sim: list[str]) -> bool:
    print("\n| Deck | Village wins, `expert` on both sides | People |")
    print("| --- | --- | --- |")
    holds = True
    rules = [word for rule in THEIR_RULES for word in ("--rule", rule)]
    for deck, (low, high) in PEOPLE.items():
        rate = village_rate(sim, ["--deck", deck, *rules], "expert", "expert")
        print(f"| {deck} | {rate:.1f}% | {low}% to {high}% |")
        holds &= low <= rate <= high
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel")
    parser.add_argument("--games", type=int, default=20000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    sim = [options.gavel, "sim", "--json", f"--games={options.games}", f"--seed={options.seed}"]
    results = [print_ladder(sim), print_balance(sim)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
