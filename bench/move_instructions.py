#!/usr/bin/env python3
"""Counts what a move costs the server's main thread under callgrind, and holds it to its budget.

    bench/move_instructions.py build/gavel

One room of rooms.py plays game after game, a move at a time, so no two moves share a sync or a
message. The deals and the endings between them are counted too.
"""

import argparse
import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from rooms import Room, Server

BUDGET = 800_000
MOVES = 600
PAUSE_SECONDS = 0.03  # for the phones to hear of a move, and within a member's rate


async def play(room: Room, moves: int) -> None:
    for _ in range(moves):
        mover, move = room.next_move()
        await mover.act(move)
        await asyncio.sleep(PAUSE_SECONDS)


async def profile(server: Server, patch: bool) -> None:
    def control(option: str) -> None:
        command = ["callgrind_control", option, str(server.process.pid)]
        subprocess.run(command, capture_output=True, check=True)

    room = Room(server.port, 1, patch)
    await room.gather()
    await asyncio.sleep(0.5)
    control("--instr=on")
    await play(room, MOVES)
    control("--dump")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel", help="an optimised build")
    parser.add_argument("--whole", action="store_true", help="the phones do not ask for patches")
    parser.add_argument("--keep", help="where to keep callgrind's output")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={folder}/out"]
        callgrind += ["--separate-threads=yes", "--instr-atstart=no"]
        server = Server([*callgrind, options.gavel], folder, dict(os.environ))
        try:
            asyncio.run(profile(server, not options.whole))
        finally:
            server.kill()
        main_thread = Path(folder, "out.1-01")
        per_move = int(re.findall(r"totals: (\d+)", main_thread.read_text())[0]) / MOVES
        if options.keep:
            shutil.copy(main_thread, options.keep)
    print(f"{per_move:,.0f} instructions a move, {per_move / BUDGET:.0%} of the {BUDGET:,} allowed")
    sys.exit(per_move > BUDGET)


if __name__ == "__main__":
    main()
