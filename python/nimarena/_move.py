"""Moves, and the functions that make them. Making a move never checks it; `Position.is_legal` does."""

from __future__ import annotations

import re
from operator import index
from typing import Sequence, Union

_ON_ONE_PILE = r"(?:take (-?\d+) from|split) ([A-Z]+)(?: (?:leaving|into) -?\d+ and -?\d+)?"


class Move:
    """A move, which is immutable and hashable. Piles count from 0, and are lettered from A in its text."""

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        """The move that is written so, in any game."""
        self._text = text

    @property
    def text(self) -> str:
        """The move on one line, such as "take 8 from D"."""
        return self._text

    @property
    def pile(self) -> int:
        """The pile that it takes from or splits. Only a move on one pile has this."""
        number = 0
        for letter in self._on_one_pile()[2]:
            number = 26 * number + ord(letter) - ord("A") + 1
        return number - 1

    @property
    def count(self) -> int:
        """How many objects it takes. Only a move on one pile has this."""
        return int(self._on_one_pile()[1] or 0)

    def _on_one_pile(self) -> re.Match[str]:
        match = re.fullmatch(_ON_ONE_PILE, self._text)
        if not match:
            raise AttributeError(f"'{self._text}' is not a move on one pile, so it has no pile and no count")
        return match

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._text == other._text

    def __lt__(self, other: Move) -> bool:
        """By their texts, so that max() can break a tie between pairs of a score and a move."""
        return self._text < other._text if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move({self._text!r})"


def text_of(move: Union[Move, str]) -> str:
    """Wherever a move is wanted, its text will do."""
    if isinstance(move, Move):
        return move.text
    if isinstance(move, str):
        return move
    raise TypeError(f"{move!r:.80} is not a move; use one of moves(), or make one with take(pile, count)")


def take(pile: int, count: int, *more: int) -> Move:
    """Takes from one pile. `take(pile, count, other_pile, other_count)` takes from two at once."""
    if not more:
        return Move(f"take {index(count)} from {_letters(pile)}")
    if len(more) % 2:
        raise TypeError("take() needs a count after each pile")
    return _take_all(sorted([(pile, count), *zip(more[::2], more[1::2])]))


def take_each(*counts: int) -> Move:
    """Takes `counts[i]` from pile `i`, leaving alone the piles whose count is 0."""
    return _take_all([(pile, count) for pile, count in enumerate(counts) if count != 0])


def split(pile: int, part: int, other_part: int) -> Move:
    """Splits a pile into two parts, given in either order."""
    return take_and_split(pile, 0, part, other_part)


def take_and_split(pile: int, count: int, part: int, other_part: int) -> Move:
    """Takes from a pile and splits the rest into two parts. The larger stays, and the smaller becomes the last pile."""
    parts = f"{index(max(part, other_part))} and {index(min(part, other_part))}"
    return Move(f"{take(pile, count)} leaving {parts}" if count else f"split {_letters(pile)} into {parts}")


def in_part(part: int, move: Union[Move, str]) -> Move:
    """In a sum of games: makes the move in this part, counted from 0."""
    return Move(f"{text_of(move)} in part {index(part) + 1}")


def flip(die: int, *change: int) -> Move:
    """In Flip: takes the change from the middle, then flips one of your own dice."""
    return Move(f"{_taking(change)}flip {index(die)}")


def play(die: int, *change: int) -> Move:
    """In Flip: takes the change from the middle, then plays one of the opponent's dice."""
    return Move(f"{_taking(change)}play {index(die)}")


def _take_all(takes: Sequence[tuple[int, int]]) -> Move:
    return Move("take " + (" and ".join(f"{index(count)} from {_letters(pile)}" for pile, count in takes) or "nothing"))


def _taking(change: Sequence[int]) -> str:
    return f"take {' '.join(str(index(die)) for die in sorted(change))} then " if change else ""


def _letters(pile: int) -> str:
    """A, B, ... Z, AA. A negative pile stays a number, so that a refusal can show it."""
    if index(pile) < 0:
        return str(pile)
    return (_letters(pile // 26 - 1) if pile >= 26 else "") + chr(ord("A") + pile % 26)
