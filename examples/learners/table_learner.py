"""Learns any small game from how its games end. docs/reference/training.md explains the lines."""

import json
import random
import sys

EPSILON = 0.2
RATE = 0.2

# For each position, how well each move that it tried there has turned out: from -1 to 1.
values: dict[str, dict[str, float]] = {}


def choose(position: str, moves: list[str], exploring: bool) -> str:
    if exploring and random.random() < EPSILON:
        return random.choice(moves)
    known = values.get(position, {})
    best = max(known.get(move, 0.0) for move in moves)
    return random.choice([move for move in moves if known.get(move, 0.0) == best])


def learn(position: str, move: str, won: bool) -> None:
    known = values.setdefault(position, {})
    old = known.get(move, 0.0)
    known[move] = old + RATE * ((1 if won else -1) - old)


def main() -> None:
    training = False
    moves: list[str] = []
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        if word == "nimarena":
            print("ready learns moves stateless", flush=True)
        elif word == "state":
            values.update(json.loads(rest))
        elif word == "load":
            print("loaded", flush=True)
        elif word == "train":
            training = True
        elif word == "game":
            random.seed(int(rest.split()[0]))
        elif word == "moves":
            moves = rest.split("|")
        elif word == "go":
            request, _milliseconds, position = rest.split(" ", 2)
            print(f"move {request} {choose(position, moves, training)}", flush=True)
        elif word == "step":
            who, result, turn = rest.split(" ", 2)
            move, position = turn.split("|", 1)
            if who == "own":
                learn(position, move, result == "win")
        elif word == "learn":
            print("learned", flush=True)
        elif word == "save":
            for position, known in values.items():
                print("state", json.dumps({position: known}))
            print("saved", flush=True)


main()
