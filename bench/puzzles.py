#!/usr/bin/env python3
"""Times Gavel against any other solution of a puzzle, and prints the ratios.

    bench/puzzles.py warcraft3 -- ./peer
    bench/puzzles.py warcraft3 --input datapub.in --repeat 500 -- ./peer
    bench/puzzles.py credibility -- ./peer

Every program reads standard input and writes to the null device. They take turns, and each keeps
its median processor time (user and system), so a busy machine disturbs the ratios little.
"""

import argparse
import os
import re
import resource
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

GENERATED = {"credibility": 200_000, "warcraft": 3000}
RANDOM_GAMES = 20_000_000


@dataclass
class Contender:
    """A command, its input, and how much work that is."""

    name: str
    command: list[str]
    source: Path
    work: int
    times: list[float] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        """The median of its runs."""
        return median(self.times)

    def time_once(self) -> None:
        """Run it, and note the time."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        with self.source.open("rb") as source:
            subprocess.run(self.command, stdin=source, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        self.times.append(spent)


def solver(gavel: str, problem: str) -> list[str]:
    """Give Gavel's command for a problem."""
    return [gavel, problem] if problem == "credibility" else [gavel, "warcraft", problem[-1]]


def generate(gavel: str, problem: str) -> bytes:
    """Make an input of the usual size."""
    cases = GENERATED[problem.rstrip("1234")]
    return subprocess.check_output([gavel, "gen", problem, "--cases", str(cases)])


def repeated(problem: str, text: bytes, times: int) -> bytes:
    """Repeat the cases of an input."""
    if problem == "credibility":
        return (text + b"\n") * times
    count, cases = text.split(maxsplit=1)
    return b"%d\n" % (int(count) * times) + (cases + b"\n") * times


def work_of(command: list[str], source: Path, problem: str) -> int:
    """Count the deals that Gavel answers, or for Warcraft the bytes that it writes."""
    with source.open("rb") as stream:
        output = subprocess.check_output(command, stdin=stream)
    return output.count(b"\n") if problem == "credibility" else len(output)


def peak_megabytes(command: list[str], text: bytes) -> str:
    """Read Linux's high-water mark once the input is in; rusage would include Python's own."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.stdin is not None
        child.stdin.write(text)
        child.stdin.flush()
        status = Path(f"/proc/{child.pid}/status")
        peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return f"{int(peak[1]) / 1000:.1f} MB" if peak else "unknown"


def line_up(options: argparse.Namespace, text: bytes, folder: Path) -> list[Contender]:
    """List the peer, Gavel on the same input, and whatever else is held against that peer."""
    gavel, problem = options.gavel, options.problem
    source = folder / "input"
    source.write_bytes(text)
    work = work_of(solver(gavel, problem), source, problem)
    contenders = [
        Contender("peer", options.peer, source, work),
        Contender("gavel", solver(gavel, problem), source, work),
    ]
    if problem == "credibility":
        command = [gavel, "credibility", "--random", str(RANDOM_GAMES), "--threads", "1"]
        contenders.append(Contender("gavel --random", command, Path(os.devnull), RANDOM_GAMES))
    elif problem == "warcraft3":
        final = folder / "part4"
        final.write_bytes(generate(gavel, "warcraft4"))
        command = solver(gavel, "warcraft4")
        work = work_of(command, final, "warcraft4")
        contenders.append(Contender("gavel, part 4", command, final, work))
    return contenders


def parse_options() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("problem", choices=["credibility", *(f"warcraft{n}" for n in "1234")])
    parser.add_argument("peer", nargs="+", help="the other solution's command, after --")
    parser.add_argument("--input", type=Path, help="use this instead of generated cases")
    parser.add_argument("--repeat", type=int, default=1, help="repeat the input's cases")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--gavel", default=str(Path(__file__).parent.parent / "build" / "gavel"))
    return parser.parse_intermixed_args()


def main() -> None:
    """Measure and print."""
    options = parse_options()
    problem = options.problem
    text = options.input.read_bytes() if options.input else generate(options.gavel, problem)
    text = repeated(problem, text, options.repeat)
    with tempfile.TemporaryDirectory() as folder:
        contenders = line_up(options, text, Path(folder))
        for _ in range(options.rounds):
            for contender in contenders:
                contender.time_once()

    unit = "games" if problem == "credibility" else "bytes"
    peer_speed = contenders[0].work / contenders[0].seconds
    for each in contenders:
        speed = each.work / each.seconds
        print(
            f"{each.name:15}{each.work:12,} {unit} in {each.seconds:6.3f} s"
            f"{speed / 1e6:10.2f} million a second{speed / peer_speed:8.1f} x"
        )
    command = solver(options.gavel, problem)
    print(
        f"gavel's peak memory: {peak_megabytes(command, text)}, and at ten times the input "
        f"{peak_megabytes(command, repeated(problem, text, 10))}"
    )


if __name__ == "__main__":
    main()
