#!/usr/bin/env python3
"""How well the bots play against each other, and how much `club` plays like people.

    bench/bot_strength.py build/gavel [--games N] [--seed N]

It needs gavel-habits beside the program. Prints Markdown tables. Fails unless `casual` is ten
points better than `random` and `expert` than `casual`, `club` against itself falls inside the
people's intervals, and its habits are within eight points of theirs.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

KINDS = ["random", "casual", "club", "expert"]
MARGIN = 10
HABIT_MARGIN = 8

# The village's wins among people, from the MaKTO data set (arXiv 2501.14225): 95% intervals.
PEOPLE = {
    "3 werewolf 3 villager seer witch guard": (63, 78),
    "3 werewolf 3 villager seer witch hunter": (48, 65),
    "2 werewolf 3 villager seer witch": (53, 85),
    "2 werewolf 3 villager seer guard": (17, 52),
}
THEIR_GAMES = [144, 134, 28, 25]  # of each deck
THEIR_HABITS = {
    "WOLF_CLAIMS_SEER": 85.5,
    "FIRST_KNIFE_ON_WOLF": 39.1,
    "GOOD_BALLOT": 81.7,
    "GOOD_SUSPICION": 81.1,
    "GOOD_TRUST": 14.6,
    "WOLF_BALLOT": 8.5,
    "WOLF_SUSPICION": 18.2,
    "WOLF_TRUST": 31.0,
    "POISON_HITS": 70.5,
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
    print("| Board | Side, against `casual` |", *(f"`{kind}` wins |" for kind in KINDS))
    print("| --- | --- |" + " --- |" * len(KINDS))
    holds = True
    for board in ("std9", "std12"):
        table = ["--board", board]
        sides = {
            "village": [village_rate(sim, table, kind, "casual") for kind in KINDS],
            "wolves": [100 - village_rate(sim, table, "casual", kind) for kind in KINDS],
        }
        for side, rates in sides.items():
            print(f"| `{board}` | {side} |", *(f"{rate:.1f}% |" for rate in rates))
            random, casual, _, expert = rates
            holds &= casual >= random + MARGIN and expert >= casual + MARGIN
    return holds


def their_table(deck: str) -> list[str]:
    return ["--deck", deck, *(word for rule in THEIR_RULES for word in ("--rule", rule))]


def print_balance(sim: list[str]) -> bool:
    print("\n| Deck | People | `club` | `expert` |")
    print("| --- | --- | --- | --- |")
    holds = True
    for deck, (low, high) in PEOPLE.items():
        club, expert = (village_rate(sim, their_table(deck), bot, bot) for bot in KINDS[2:])
        print(f"| {deck} | {low}% to {high}% | {club:.1f}% | {expert:.1f}% |")
        holds &= low <= club <= high
    return holds


def print_habits(gavel: str, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        records = []
        for number, (deck, games) in enumerate(zip(PEOPLE, THEIR_GAMES, strict=True)):
            records.append(Path(folder, f"{number}.ww"))
            run = [f"--games={20 * games}", f"--seed={seed}", f"--records={records[-1]}"]
            subprocess.check_output([gavel, "sim", *their_table(deck), *run])
        whole = Path(folder, "all.ww")
        whole.write_bytes(b"".join(path.read_bytes() for path in records))
        counts = subprocess.check_output([f"{gavel}-habits", whole], text=True)
    rates = {row.split()[0]: float(row.split()[1].rstrip("%")) for row in counts.splitlines()}
    print("\n| Habit | People | `club` |")
    print("| --- | --- | --- |")
    for habit, theirs in THEIR_HABITS.items():
        print(f"| {habit} | {theirs:.1f}% | {rates[habit]:.1f}% |")
    return all(abs(rates[habit] - theirs) <= HABIT_MARGIN for habit, theirs in THEIR_HABITS.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel")
    parser.add_argument("--games", type=int, default=20000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    sim = [options.gavel, "sim", "--json", f"--games={options.games}", f"--seed={options.seed}"]
    results = [print_ladder(sim), print_balance(sim), print_habits(options.gavel, options.seed)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
