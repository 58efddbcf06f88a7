#!/usr/bin/env python3
"""How `gavel sim` scales with threads, and that its memory does not grow with the games.

    bench/sim_scaling.py build/gavel [--bot BOT] [--games N] [--threads N] [--repeats N]

Runs on one thread and on several take turns, so that both meet the same load. Peak memory needs
GNU time, and the count of allocations needs valgrind. Fails if any checksum differs.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time

Command = list[str]


def timed(command: Command) -> tuple[float, str]:
    start = time.monotonic()
    report = json.loads(subprocess.check_output(command))
    return time.monotonic() - start, report["checksum"]


def figure_from(tool: Command, command: Command, pattern: str) -> int:
    errors = subprocess.run(tool + command, capture_output=True, text=True, check=True).stderr
    return int(re.findall(pattern, errors)[-1].replace(",", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    games, threads = options.games, options.threads

    def sim(games: int, threads: int) -> Command:
        command = [options.gavel, "sim", "--board", "std12", "--seed", "1", "--json"]
        command += ["--village", options.bot, "--wolves", options.bot]
        return [*command, "--games", str(games), "--threads", str(threads)]

    print(f"std12, {options.bot} bots, {games} games; load average {os.getloadavg()[0]:.2f}")
    pairs = [(timed(sim(games, 1)), timed(sim(games, threads))) for _ in range(options.repeats)]
    checksums = {checksum for pair in pairs for _, checksum in pair}
    ratios = [one[0] / many[0] for one, many in pairs]
    print("checksum", *checksums)
    print(f"one thread: {games / statistics.median(one[0] for one, _ in pairs):,.0f} games/s")
    print(
        f"{threads} threads against one: {statistics.median(ratios):.2f} times",
        f"(median; {min(ratios):.2f} to {max(ratios):.2f})",
    )

    if shutil.which("time"):
        few, many = (
            figure_from(["time", "-f", "%M"], sim(count, threads), r"\d+")
            for count in (games // 10, games * 10)
        )
        print(f"peak memory, 100 times the games: {many / few:.2f} times ({few} kB, {many} kB)")
    if shutil.which("valgrind"):
        counts = (games // 50, games // 10)
        few, many = (figure_from(["valgrind"], sim(n, 1), r"([\d,]+) allocs") for n in counts)
        print(f"allocations: {few} for {counts[0]} games, {many} for {counts[1]}")
    sys.exit(len(checksums) > 1)


if __name__ == "__main__":
    main()
