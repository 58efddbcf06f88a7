#!/usr/bin/env python3
"""Holds the source to the shape that docs/architecture.md describes.

    scripts/check-layers.py BUILD_FOLDER

Includes follow cmake/Layers.cmake, only system/ knows what differs between systems, only the
rules and the bots name roles, no two types share a name, and no files call each other in a circle.
"""

import graphlib
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SYSTEM_HEADERS = r"(poll|termios|signal|spawn|dirent|sys/wait|sys/ioctl|sys/mman|windows)\.h"
LIBRARY_HEADERS = {r"event2/.*": "http", r"sqlite3\.h": "machine"}
TYPE_NAME = re.compile(r"^\} (\w+);|^typedef (?!struct )[\w ]+ \*?(\w+);|^typedef .*\(\*(\w+)\)\(")


def read_layers() -> dict[str, set[str]]:
    """Each layer, with all that it may include."""
    reach: dict[str, set[str]] = {}
    rows = (ROOT / "cmake/Layers.cmake").read_text()
    for name, uses in re.findall(r"^gavel_layer\((\w+)(?: USES ([\w ]+))?\)", rows, re.MULTILINE):
        reach[name] = {name}.union(*(reach[used] for used in uses.split()))
    return reach


def source_lines() -> Iterator[tuple[str, str, str]]:
    """The layer, place and text of every line."""
    for path in sorted([*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("puzzles/**/*.[ch]")]):
        name = path.relative_to(ROOT)
        layer = name.parts[name.parts[0] == "src"]
        for number, line in enumerate(path.read_text().splitlines(), 1):
            yield layer, f"{name}:{number}", line


def include_faults() -> Iterator[str]:
    reach = read_layers()
    owners = {SYSTEM_HEADERS: "system", **LIBRARY_HEADERS}
    for layer, place, line in source_lines():
        if ours := re.match(r'# *include "(\w+)/', line):
            if ours[1] in reach and ours[1] not in reach.get(layer, ()):
                yield f"{place}: {layer}/ may not include {ours[1]}/"
        elif theirs := re.match(r"# *include <(.*)>", line):
            for headers, owner in owners.items():
                if re.fullmatch(headers, theirs[1]) and layer != owner:
                    yield f"{place}: only {owner}/ may include {theirs[1]}"


def rule_faults() -> Iterator[str]:
    roles = re.findall(r"^ROLE\((\w+)", (ROOT / "src/rules/roster.inc").read_text(), re.MULTILINE)
    named_role = re.compile(rf"\bROLE_({'|'.join(roles)})\b")
    compared = re.compile(r" [<>]=? (STEP|VERB|CAUSE|EVENT)_(?!\w*COUNT)\w+")
    for layer, place, line in source_lines():
        if layer not in ("rules", "bots") and named_role.search(line):
            yield f"{place}: ask the role's row instead of naming it"
        if layer != "rules" and compared.search(line):
            yield f"{place}: ask the row instead of comparing its place in the list"


def name_faults() -> Iterator[str]:
    first: dict[str, str] = {}
    for _, place, line in source_lines():
        if (found := TYPE_NAME.match(line)) and "/windows/" not in place:
            name = found[found.lastindex or 0]
            file = place.split(":")[0]
            if first.setdefault(name, file) != file:
                yield f"{place}: {first[name]} also has a type called {name}"


def call_faults(build: Path) -> Iterator[str]:
    symbols = subprocess.run(
        ["nm", "-A", "-P", *build.glob("CMakeFiles/gavel_*.dir/**/*.c.o")],
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    rows = re.findall(r"^.*\.dir/(.*)\.o: (\w+) ([TU])", symbols, re.MULTILINE)
    rows = [row for row in rows if (ROOT / row[0]).exists()]  # a build keeps deleted files' objects
    defined = {symbol: file for file, symbol, kind in rows if kind == "T"}
    calls: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for file, symbol, kind in rows:
        if kind == "U" and symbol in defined:
            calls.add(file, defined[symbol])
    try:
        calls.prepare()
    except graphlib.CycleError as error:
        yield f"these call each other in a circle: {', '.join(error.args[1][1:])}"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    faults = [*include_faults(), *rule_faults(), *name_faults(), *call_faults(Path(sys.argv[1]))]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
