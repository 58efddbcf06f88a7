"""Runs a student's Python for `gavel check`, in this file's folder, where it can overwrite nothing.

Usage: gavel_launcher.py SOURCE main|leetcode [where]. A LeetCode class is read from solution.py, a
copy of SOURCE in UTF-8. With "where" it tells, after a second, which line has been reached.
"""

import contextlib
import faulthandler
import io
import json
import os
import sys
import traceback
from typing import Any

MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json"),
)


def judge(name: str) -> None:
    """Print a verdict for each deal, with LeetCode's imports and the class's prints set aside."""
    text = sys.stdin.read()
    sys.stdin = io.StringIO(text)
    arrays = [json.loads(line) for line in text.splitlines()]
    scope: dict[str, Any] = {"__name__": "solution"}
    imports = [f"from {module} import *" for module in [*MODULES, "builtins", "typing"]]
    exec("\n".join(imports + [f"import {module}" for module in MODULES]), scope)
    verdicts = sys.stdout
    with open(os.devnull, "w", encoding="utf-8") as nowhere, contextlib.redirect_stdout(nowhere):
        with open("solution.py", encoding="utf-8") as file:
            exec(compile(file.read(), name, "exec"), scope)
        for players, credibility in zip(arrays[::2], arrays[1::2]):
            verdict = scope["Solution"]().canVillagersWin(players, credibility)
            shown = verdict if verdict is None else json.dumps(bool(verdict))
            print(shown, file=verdicts, flush=True)


def run_script(path: str, name: str) -> None:
    """Run a whole program, with the modules that lie beside it."""
    sys.path[0] = os.path.dirname(path)
    sys.argv = [path]
    with open(path, "rb") as file:
        code = compile(file.read(), name, "exec")
    exec(code, {"__name__": "__main__", "__file__": path})


def watch() -> None:
    """End the program after a second, with its stack as all that it has written."""
    faulthandler.dump_traceback_later(1, file=os.dup(2), exit=True)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)


def main() -> int:
    """Run it, and show an exception without this file's own frames."""
    source, form, *where = sys.argv[1:]
    name = path = os.path.abspath(source)
    os.chdir(os.path.dirname(os.path.abspath(__file__)))
    if where:
        name = "<solution>"  # faulthandler would escape a name that is not ASCII
        watch()
    try:
        if form == "leetcode":
            judge(name)
        else:
            run_script(path, name)
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
