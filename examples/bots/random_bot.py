"""Plays every game legally, and none of them well. It speaks the protocol itself, and needs no module of ours."""

import random
import sys


def choose(variant, position, moves):
    """Returns one of the legal moves.

    variant   the rules, such as "nim:3,5,7,9"
    position  such as "3,5,7,9"; in Nim, [int(size) for size in position.split(",")]
    moves     such as ["take 1 from A", ...]; "take 1 from 0" means the same
    """
    # Your strategy goes here. What you print is shown only if the bot loses by a fault.
    return random.choice(moves)


def main():
    """Talks to the referee. You need not change this."""
    referee, sys.stdout = sys.stdout, sys.stderr
    variant, moves = "", []
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        if word == "nimarena":
            print("ready moves", file=referee, flush=True)
        elif word == "game":
            seed, variant = rest.split(" ", 1)
            random.seed(int(seed))
        elif word == "moves":
            moves = rest.split("|")
        elif word == "go":
            request, _milliseconds, position = rest.split(" ", 2)
            print("move", request, choose(variant, position, moves), file=referee, flush=True)


if __name__ == "__main__":
    main()
