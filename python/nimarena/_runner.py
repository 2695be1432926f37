"""Speaks the protocol for a file or a notebook that defines choose(turn)."""

from __future__ import annotations

import faulthandler
import os
import random
import sys
from threading import Thread, get_ident
from time import perf_counter, sleep
from typing import NoReturn, Optional

from ._bot import Bot
from ._faults import Fault, fault_of, whereabouts
from ._link import Link, pack, use_referee
from ._position import Position, Variant
from ._turn import Turn


def run(path: str) -> None:
    """Plays until the end of input or the bot's first fault."""
    link = _take_pipes()
    use_referee(link)
    faulthandler.enable()
    link.receive()
    try:
        _play(Bot(path), link)
    except BaseException as error:
        _resign(fault_of(error, os.path.basename(path)), link)


def _take_pipes() -> Link:
    """Keeps the pipes for the protocol alone. What the bot or a library prints goes to its log, and it has no input."""
    link = Link(open(os.dup(0), "rb"), open(os.dup(1), "wb"))
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return link


def _play(bot: Bot, link: Link) -> None:
    variant, generator = Variant(), random.Random()
    lookout = Lookout(link)
    # The lock is free only while the bot chooses, so a thread that it left running can't take a line of ours.
    link.lock.acquire()
    link.send("ready")
    while (line := link.receive()) is not None:
        word, _, rest = line.partition(" ")
        if word == "game":
            seed, _, text = rest.partition(" ")
            variant, generator = Variant(text), random.Random(int(seed))
            random.seed(int(seed) + 1)
        elif word == "go":
            request, milliseconds, text = rest.split(" ", 2)
            seconds = int(milliseconds) / 1000
            turn = Turn(variant, Position(variant, "open", text, None), generator, seconds)
            lookout.watch(seconds)
            link.lock.release()
            move = bot.choose(turn)
            link.lock.acquire()
            lookout.rest()
            link.send(f"move {request} {move}")


def _resign(fault: Fault, link: Link) -> NoReturn:
    link.send(pack(["fault", fault.ending, fault.reason, fault.move, fault.trace]))
    sys.exit(1)


class Lookout:
    """Tells the referee where the bot is when its time is nearly up, since a killed process can tell nothing."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._watched = get_ident()
        self._nap = 0.0
        self._report_at: Optional[float] = None

    def watch(self, seconds: float) -> None:
        self._report_at = perf_counter() + 0.75 * seconds
        if not self._nap:
            self._nap = max(0.02, 0.75 * seconds)
            Thread(target=self._run, daemon=True).start()

    def rest(self) -> None:
        self._report_at = None

    def _run(self) -> None:
        """It wakes on its own schedule, so that a quick move costs no signal between threads."""
        reported = None
        while True:
            due = self._report_at
            nap = self._nap if due is None or due == reported else due - perf_counter()
            if nap > 0:
                sleep(nap)
            else:
                reported = due
                self._link.send(pack(["busy", whereabouts(sys._current_frames()[self._watched])]))
