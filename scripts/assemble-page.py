#!/usr/bin/env python3
"""Puts the engine and the pages into one file, and that into a site. scripts/build-web runs it.

scripts/assemble-page.py ENGINE.wasm FOLDER LICENCE...
"""

import base64
import gzip
import hashlib
import html
import re
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent / "web"
STYLES = ["base", "home", "room", "ring", "game", "shared", "standings", "app"]
SPRITES = ["icons", "emblems"]
ICON_SIZES = [192, 512]


def output_of(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def bundle(entry: str) -> str:
    options = ["--bundle", "--minify", "--charset=utf8", "--target=es2022", "--log-level=warning"]
    return output_of("esbuild", WEB / "js/app" / entry, *options).decode()


def base_64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def data_url(path: str) -> str:
    return f"data:image/svg+xml;base64,{base_64((WEB / path).read_bytes())}"


def style() -> str:
    sheets = b"".join((WEB / f"css/{name}.css").read_bytes() for name in STYLES)
    small = output_of("esbuild", "--loader=css", "--minify", given=sheets).decode()
    return re.sub(r"url\(/(art/\w+\.svg)\)", lambda found: f"url({data_url(found[1])})", small)


def page(engine: Path, licences: list[Path]) -> bytes:
    script = bundle("main.js")
    parts = {
        "SCRIPT": script,
        "SCRIPT_HASH": f"sha256-{base_64(hashlib.sha256(script.encode()).digest())}",
        "WORKER": bundle("worker.js"),
        "ENGINE": base_64(gzip.compress(engine.read_bytes(), mtime=0)),
        "LICENCES": html.escape("\n\n".join(path.read_text("utf-8") for path in licences), False),
        "STYLE": style(),
        "ICON": data_url("art/icon.svg"),
        "SPRITES": "".join((WEB / f"art/{name}.svg").read_text("utf-8") for name in SPRITES),
    }
    template = (WEB / "app/page.html").read_text("utf-8")
    return re.sub(r"@(\w+)@", lambda found: parts[found[1]], template).encode()


def site(engine: Path, licences: list[Path]) -> dict[str, bytes]:
    files = {
        f"icon-{size}.png": output_of("rsvg-convert", f"--width={size}", WEB / "art/icon.svg")
        for size in ICON_SIZES
    }
    files["gavel.html"] = files["index.html"] = page(engine, licences)
    files["manifest.webmanifest"] = (WEB / "app/manifest.webmanifest").read_bytes()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16].encode()
    files["offline.js"] = (WEB / "app/offline.js").read_bytes().replace(b"@VERSION@", version)
    return files


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[2])
    folder.mkdir(exist_ok=True)
    for name, content in site(Path(sys.argv[1]), [Path(name) for name in sys.argv[3:]]).items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:  # or gavel would be built again
            path.write_bytes(content)


if __name__ == "__main__":
    main()
