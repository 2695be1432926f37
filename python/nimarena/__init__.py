"""Write a bot for Nim Arena as one function, which plays every game:

    def choose(turn):
        return turn.position.random_move(turn.random)

The rules are not in this module. It asks the referee for them or, at home, a Nim Arena that `Turn.of` starts.
"""

from ._link import RulesError, SetupError
from ._move import Move, flip, in_part, play, split, take, take_and_split, take_each
from ._position import Position, Variant
from ._turn import Turn

__all__ = [
    "Move",
    "Position",
    "RulesError",
    "SetupError",
    "Turn",
    "Variant",
    "flip",
    "in_part",
    "play",
    "split",
    "take",
    "take_and_split",
    "take_each",
]
