"""What a bot is told when it is to move."""

from __future__ import annotations

import os
from random import Random
from time import perf_counter
from typing import Union

from ._link import ask, has_referee
from ._position import Position, Variant


class Turn:
    """What `choose` is given."""

    __slots__ = ("variant", "position", "random", "_deadline")

    variant: Variant
    """The rules of this game, such as "nim:3,5,7,9"."""

    position: Position
    """The position to move in."""

    random: Random
    """This game's seeded generator. A bot that draws from nothing else plays the same games for the same seed."""

    def __init__(self, variant: Variant, position: Position, random: Random, seconds: float) -> None:
        """A turn with this much time left from now, as for a bot that asks another."""
        self.variant = variant
        self.position = position
        self.random = random
        self._deadline = perf_counter() + seconds

    @staticmethod
    def of(
        variant: str,
        position: str,
        *,
        seed: int = 0,
        seconds: float = 1.0,
        plugin: Union[str, os.PathLike[str], None] = None,
    ) -> Turn:
        """A turn for a test, a debugger or a notebook, such as `Turn.of("nim", "3,5,7,9")`.

        At home this starts Nim Arena, once. It takes the nimarena.jar that NIMARENA_JAR names, or else looks in the
        working folder, the script's folder and those above them. `plugin` is the jar or folder of a plug-in's game.
        Raises SetupError if Java or the jar is missing, and RulesError if the variant or the position is mistyped.
        """
        if plugin is not None and not has_referee():
            from ._home import arena

            arena.add_plugin(os.path.abspath(plugin))
        rules = Variant(ask("variant", variant)[0])
        return Turn(rules, rules.parse_position(position), Random(seed), seconds)

    def time_left(self) -> float:
        """The seconds that are left for this move, never below zero."""
        return max(0.0, self._deadline - perf_counter())

    def __repr__(self) -> str:
        return f"Turn.of({self.variant.text!r}, {self.position.text!r})"
