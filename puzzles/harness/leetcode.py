"""What LeetCode puts around a pasted Solution class, for `gavel check credibility`.

Usage: leetcode.py SOLUTION NAME, with deals on standard input. NAME is for tracebacks.
"""

import contextlib
import io
import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json"),
)


def load(path: str, name: str) -> Any:  # noqa: ANN401 - the student's class has no known type
    """Run the pasted code with LeetCode's implicit imports, and return its class."""
    scope: dict[str, Any] = {"__name__": "solution"}
    imports = [f"from {module} import *" for module in [*MODULES, "builtins", "typing"]]
    imports += [f"import {module}" for module in MODULES]
    exec("\n".join(imports), scope)
    exec(compile(Path(path).read_text(encoding="utf-8"), name, "exec"), scope)
    return scope["Solution"]


def judge(path: str, name: str) -> None:
    """Print a verdict for each deal, with the solution's own prints set aside."""
    text = sys.stdin.read()
    sys.stdin = io.StringIO(text)
    arrays = [json.loads(line) for line in text.splitlines()]
    verdicts = sys.stdout
    with open(os.devnull, "w", encoding="utf-8") as nowhere, contextlib.redirect_stdout(nowhere):
        solution = load(path, name)
        for players, credibility in zip(arrays[::2], arrays[1::2]):
            verdict = solution().canVillagersWin(players, credibility)
            shown = verdict if verdict is None else json.dumps(bool(verdict))
            print(shown, file=verdicts, flush=True)


def main() -> int:
    """Judge, and show an exception without this file's own frames."""
    try:
        judge(sys.argv[1], sys.argv[2])
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
