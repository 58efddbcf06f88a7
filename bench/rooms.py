#!/usr/bin/env python3
"""Loads `gavel serve` on 127.0.0.1 with rooms of twelve connected players (Linux only).

Each room plays `std12` with no clocks, one move a second. A move is timed from its request to its
acknowledgement or to the last phone that it changes, whichever is later. At the end the server is
killed and restarted, and every phone must find its game as it last saw it.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

SEATS = 12
CLOCKS = ["speech", "last_words", "discussion", "choice", "night", "call", "reading"]
TARGET_MS = 50
TARGET_MB = 150

NEEDED = ["you", "decision", "log"]
GAME_PARTS = ['"game":{"number"', '"card":', '"secret_tags"']
DECODER = json.JSONDecoder()

Json = dict[str, Any]


def sections(message: str, key: str) -> list[Any]:
    """The section's value, if the message has it. Quotes inside a string never match."""
    start = message.find(f'"{key}":')
    return [DECODER.raw_decode(message, start + len(key) + 3)[0]] if start >= 0 else []


class Server:
    """The real program, with the limits that it ships with."""

    def __init__(self, program: list[str], folder: str, environment: dict[str, str]) -> None:
        command = [*program, "serve", "--host", "127.0.0.1", "--port", "0", "--data", folder]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
        )
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().split(b":")[2].strip(b"/\n"))

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Phone(asyncio.Protocol):
    """One member: a stream, and a second connection for its actions, as a browser has."""

    def __init__(self, port: int, query: str) -> None:
        self.port = port
        self.query = query
        self.room = ""
        self.token = ""
        self.state: Json = {}
        self.game_messages: dict[str, str] = {}  # the latest with each part, oldest first
        self.lines = 0
        self.public_lines = 0
        self.heard_at = 0.0
        self.unread = b""
        self.greeted = asyncio.Event()
        self.line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.line_used_at = 0.0

    def head(self, method: str, path: str) -> str:
        return (
            f"{method} /api/rooms{path}?{self.query} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.token}\r\n"
        )

    async def post(self, path: str, body: Json) -> Json:
        if (
            self.line and time.monotonic() - self.line_used_at > 50
        ):  # the server is about to close it
            self.line[1].close()
            self.line = None
        self.line = self.line or await asyncio.open_connection("127.0.0.1", self.port)
        self.line_used_at = time.monotonic()
        reader, writer = self.line
        text = json.dumps(body)
        fields = f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n"
        writer.write((self.head("POST", path) + fields + text).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(re.findall(rb"Content-Length: (\d+)", head)[0])
        answer: Json = json.loads(await reader.readexactly(length))
        if b"Connection: close" in head:
            writer.close()
            self.line = None
        if "error" in answer:
            raise RuntimeError(f"{body} was refused: {answer}")
        return answer

    async def act(self, body: Json) -> None:
        await self.post(f"/{self.room}/act", body)

    async def listen(self) -> None:
        loop = asyncio.get_running_loop()
        stream, _ = await loop.create_connection(lambda: self, "127.0.0.1", self.port)
        stream.write((self.head("GET", f"/{self.room}/stream") + "\r\n").encode())
        await self.greeted.wait()

    def game(self) -> Json:
        patches = [json.loads(text)["game"] for text in self.game_messages.values()]
        return {key: value for patch in patches for key, value in patch.items()}

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        *messages, self.unread = (self.unread + data).split(b"\n\n")
        for chunk in messages:
            text = chunk[chunk.index(b"data: ") + 6 :].decode()
            # Parsing every section would keep this client as busy as the server that it times.
            message = {key: value for key in NEEDED for value in sections(text, key)}
            for part in GAME_PARTS:
                if part in text:
                    self.game_messages.pop(part, None)
                    self.game_messages[part] = text
            if "log" in message:
                log = message["log"]
                public = sum(not line["private"] for line in log["lines"])
                self.public_lines = (self.public_lines if log["from"] else 0) + public
                self.lines = log["from"] + len(log["lines"])
            if text != "{}":
                self.state.update(message)
                self.heard_at = now
                self.greeted.set()


def choose(decision: Json, chance: random.Random) -> Json:
    option = decision["options"][0]
    declines = option["decline"] and (not option["choices"] or chance.random() < 0.3)
    choice = None if declines else chance.choice(option["choices"][:3])
    return {"do": "move", "id": decision["id"], "verb": option["verb"], "choice": choice}


class Room:
    def __init__(self, port: int, number: int, patch: bool = True) -> None:
        queries = [f"lang={lang}&patch={patch:d}" for lang in ("en", "zh")]
        self.phones = [Phone(port, queries[seat % 2]) for seat in range(SEATS)]
        self.chance = random.Random(number)
        self.times_ms: list[float] = []
        self.times_to_all_ms: list[float] = []
        self.lost = 0

    async def gather(self) -> None:
        host = self.phones[0]
        for seat, phone in enumerate(self.phones, 1):
            path = "" if phone is host else f"/{host.room}/join"
            keys = await phone.post(path, {"name": f"玩家 {seat}"})
            phone.room, phone.token = keys["room"], keys["token"]
            if phone is host:
                await host.act(
                    {"do": "setup", "board": "std12", "clocks": dict.fromkeys(CLOCKS, 0)}
                )
            await phone.act({"do": "sit", "seat": seat})
        for phone in self.phones:
            await phone.listen()
        await host.act({"do": "start"})
        for phone in self.phones:
            await phone.act({"do": "ready"})

    def next_move(self) -> tuple[Phone, Json]:
        for phone in self.phones:
            decision = phone.state["decision"]
            if decision and decision["awaited"]:
                return phone, choose(decision, self.chance)
            if "ready" in phone.state["you"]["can"]:
                return phone, {"do": "ready"}
        return self.phones[0], {"do": "start"}

    async def play(self, seconds: int) -> None:
        due = time.monotonic() + self.chance.random()
        await asyncio.sleep(due - time.monotonic())
        for _ in range(seconds):
            mover, move = self.next_move()
            sent = time.monotonic()
            await mover.act(move)
            acknowledged = time.monotonic()
            due += 1
            await asyncio.sleep(max(due - acknowledged, 0.5))

            reached = [phone.heard_at for phone in self.phones if phone.heard_at > sent]
            self.times_ms.append((max([acknowledged, *reached]) - sent) * 1000)
            if len(reached) == SEATS:
                self.times_to_all_ms.append(self.times_ms[-1])
            in_step = len({phone.public_lines for phone in self.phones}) == 1
            self.lost += mover.heard_at < sent or not in_step

    async def count_changed(self, port: int) -> int:
        """How many phones find something else on the restarted server than they last saw."""
        changed = 0
        for old in self.phones:
            new = Phone(port, old.query)
            new.room, new.token = old.room, old.token
            await new.listen()
            same = new.game() == old.game() and new.state["decision"] == old.state["decision"]
            changed += not same or new.lines != old.lines
        return changed


class BotRoom:
    """The worst neighbour: 24 bots that never pause, and play game after game."""

    def __init__(self, port: int) -> None:
        self.host = Phone(port, "lang=en&patch=1")
        self.games = 0

    async def play(self, seconds: int) -> None:
        host = self.host
        keys = await host.post("", {"name": ""})
        host.room, host.token = keys["room"], keys["token"]
        # With eight wolves there are too many teams to count, which is when bots think longest.
        deck = {"werewolf": 8, "villager": 12, "seer": 1, "witch": 1, "hunter": 1, "guard": 1}
        await host.act({"do": "setup", "deck": deck, "clocks": dict.fromkeys(CLOCKS, 0)})
        await host.act({"do": "bots", "on": True})
        await host.listen()
        ends = time.monotonic() + seconds
        while time.monotonic() < ends:
            if "start" in host.state["you"]["can"]:
                await host.act({"do": "start"})
                self.games += 1
            await asyncio.sleep(0.2)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def describe(label: str, times: list[float]) -> None:
    if times:
        print(
            f"{label}: {len(times)}, median {percentile(times, 0.5):.1f} ms, "
            f"99% within {percentile(times, 0.99):.1f} ms, slowest {max(times):.1f} ms"
        )


async def measure(
    start: Callable[[], Server], room_count: int, bot_rooms: int, seconds: int
) -> bool:
    server = start()
    try:
        rooms = [Room(server.port, number) for number in range(room_count)]
        await asyncio.gather(*(room.gather() for room in rooms))
        await asyncio.sleep(1)
        gc.disable()  # its pauses would be counted against the server
        cpu_before = server.cpu_seconds()
        neighbours = [BotRoom(server.port) for _ in range(bot_rooms)]
        plays = [room.play(seconds) for room in rooms]
        await asyncio.gather(*plays, *(room.play(seconds) for room in neighbours))
        cpu = (server.cpu_seconds() - cpu_before) / seconds
        peak_mb = server.peak_mb()
    finally:
        server.kill()
    server = start()
    try:
        changed = sum(await asyncio.gather(*(room.count_changed(server.port) for room in rooms)))
    finally:
        server.kill()

    times = [value for room in rooms for value in room.times_ms]
    lost = sum(room.lost for room in rooms)
    describe("moves", times)
    describe("of which changed all twelve phones", [t for r in rooms for t in r.times_to_all_ms])
    print(f"lost: {lost}; phones that differ after kill -9 and a restart: {changed}")
    if neighbours:
        print(f"games of 24 bots beside them: {sum(room.games for room in neighbours)}")
    print(f"server: {peak_mb:.1f} MB at most, {cpu:.0%} of a core")
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return (
        percentile(times, 1 if neighbours else 0.99) <= TARGET_MS
        and peak_mb < TARGET_MB
        and lost + changed == 0
    )


def slow_disk(folder: str, milliseconds: int) -> dict[str, str]:
    library = f"{folder}/slow_sync.so"
    source = Path(__file__).with_name("slow_sync.c")
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", library, source], check=True)
    return {"LD_PRELOAD": library, "SLOW_SYNC_MS": str(milliseconds)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gavel", default="build/gavel", help="an optimised build")
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument(
        "--bot-rooms", type=int, default=0, help="beside which every move must meet the target"
    )
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--sync-ms", type=int, default=0, help="time to add to each sync")
    parser.add_argument(
        "--disk", default=".", help="a folder on the disk that is to hold the store"
    )
    options = parser.parse_args()

    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory(dir=Path(options.disk).resolve()) as folder:
        environment = dict(os.environ)
        if options.sync_ms:
            environment |= slow_disk(folder, options.sync_ms)
        met = asyncio.run(
            measure(
                lambda: Server([options.gavel], folder, environment),
                options.rooms,
                options.bot_rooms,
                options.seconds,
            )
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
