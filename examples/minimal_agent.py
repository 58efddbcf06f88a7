#!/usr/bin/env python3
"""The smallest Gavel agent: it answers each decision with a legal move, drawn at random.

    gavel sim --board std9 --wolves "exec:python3 examples/minimal_agent.py"

The protocol is in docs/agents.md.
"""

import json
import random
import sys

for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] != "decide":
        continue  # a real player would remember the events

    # The first option is the one that the game waits for. The others, such as exploding, interrupt.
    word = message["decision"]["options"][0]["word"]
    moves = [move for move in message["moves"] if move.split()[0] == word]
    answer = {"id": message["id"], "move": random.Random(message["seed"]).choice(moves)}
    if word == "done":
        answer["talk"] = ["claim villager"]
    print(json.dumps(answer), flush=True)
