#!/usr/bin/env python3
"""Counts the bots' instructions under callgrind, and holds them to their budgets.

    bench/bot_instructions.py build/gavel

Each figure is the median of three seeds. No decision can cost more than the game that it is part
of, so a whole game of `expert` bots at the largest table bounds the dearest decision.
"""

import sys
from statistics import median

from playout_instructions import instructions_per_game

LARGEST = ["--deck", "8 werewolf 11 villager seer witch hunter guard idiot"]
CLUB_BUDGET = 4_000_000
GROWTH_BUDGET = 20
DECISION_BUDGET = 100_000_000


def cost(gavel: str, table: list[str], bot: str, games: int) -> float:
    return median(instructions_per_game(gavel, table, bot, games, seed) for seed in (1, 2, 3))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    usual = cost(sys.argv[1], ["--board", "std12"], "club", 200)
    rows = [
        ("A std12 game of club bots", usual, CLUB_BUDGET),
        ("A 24-seat game of theirs", cost(sys.argv[1], LARGEST, "club", 20), GROWTH_BUDGET * usual),
        (
            "A 24-seat game of expert bots",
            cost(sys.argv[1], LARGEST, "expert", 20),
            DECISION_BUDGET,
        ),
    ]
    for label, count, budget in rows:
        print(f"{label}: {count:,.0f} instructions, {count / budget:.0%} of what is allowed")
    sys.exit(any(count > budget for _, count, budget in rows))


if __name__ == "__main__":
    main()
