#!/usr/bin/env python3
"""Counts the instructions of hearing a 4,000-character speech, and holds them to their budget.

    bench/hearing_instructions.py build/gavel

Loading the lexicon and the catalogues, which a process does once, is counted apart. Two speeches
are talk. The others are no language, but the densest in seats, roles and names that can be typed.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TALK_BUDGET = 20_000_000
NONSENSE_BUDGET = 50_000_000
CHARACTERS = 4000
TALK = {
    "Chinese": "我是预言家，昨晚验了4号是狼人。7号一直帮他说话，我觉得也不做好，今天先出4号。",
    "English": "I am the seer and I checked 4, who is a wolf. 7 keeps defending him, so vote 4. ",
}
NONSENSE = {
    "seats and cues": "2验3狼4好5出6信7",
    "roles": "狼民",
    "one list": "2,3,",
    "pronouns": "2他你",
    "names": "Player12 ",
    "ligatures": "ﷺ2",
}


def record(speech: str, length: int = CHARACTERS) -> str:
    roles = ["werewolf"] * 4 + ["seer"] + ["villager"] * 19
    seats = [f"seat {seat} {role} Player{seat}" for seat, role in enumerate(roles, 1)]
    text = (speech * length)[:length]
    return "\n".join(["gavel 1", *seats, "night 1", "day 1", f"1 say {text}", ""])


def instructions(gavel: str, speech: str, length: int = CHARACTERS) -> int:
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "out")
        command = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        command += ["--toggle-collect=hearing_read", gavel, "hear"]
        text = record(speech, length)
        subprocess.run(command, input=text.encode(), capture_output=True, check=True)
        return int(re.findall(r"totals: (\d+)", profile.read_text())[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel", help="an optimised build")
    gavel = parser.parse_args().gavel
    once = instructions(gavel, ".", length=1)
    print(f"{'loading, once':15} {once:>11,} instructions")
    is_within = True
    for speeches, budget in ((TALK, TALK_BUDGET), (NONSENSE, NONSENSE_BUDGET)):
        for name, speech in speeches.items():
            count = instructions(gavel, speech) - once
            print(f"{name:15} {count:>11,} instructions, {count / budget:.0%} of {budget:,}")
            is_within &= 0 < count <= budget
    sys.exit(not is_within)


if __name__ == "__main__":
    main()
