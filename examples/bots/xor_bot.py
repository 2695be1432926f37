"""Perfect play at Nim. Enter it as "exec:python3 xor_bot.py"; docs/reference/protocol.md explains the lines."""

import random
import sys


def choose(sizes):
    """Returns a pile's index and how many to take from it."""
    nim_sum = 0
    for size in sizes:
        nim_sum ^= size
    for pile, size in enumerate(sizes):
        if size ^ nim_sum < size:
            return pile, size - (size ^ nim_sum)
    pile = random.choice([pile for pile, size in enumerate(sizes) if size > 0])
    return pile, 1


for line in sys.stdin:
    word, _, rest = line.strip().partition(" ")
    if word == "nimarena":
        print("ready games=nim stateless", flush=True)
    elif word == "game":
        random.seed(int(rest.split()[0]))
    elif word == "go":
        request, _milliseconds, position = rest.split(" ", 2)
        pile, count = choose([int(size) for size in position.split(",")])
        print(f"move {request} take {count} from {pile}", flush=True)
