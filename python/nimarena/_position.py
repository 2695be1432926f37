"""Positions and variants. Their methods ask Nim Arena, which alone has the rules."""

from __future__ import annotations

from random import Random
from typing import Iterator, Optional, Union

from ._link import ask
from ._move import Move, text_of

_SEED_BITS = 53
_OUTCOMES = {"w": True, "l": False}

# A search that cuts off early sees only the first few successors, so they come in pages that grow.
_FIRST_PAGE = 32
_LARGEST_PAGE = 10_000


class Variant(str):
    """One game with its options set. It is its own text, such as "nim:3,5,7,9:misere", with the defaults written."""

    __slots__ = ()

    @property
    def text(self) -> str:
        """The variant as a plain string."""
        return str(self)

    @property
    def game(self) -> str:
        """The name of the game, such as "nim". For a sum, the names of its parts joined by "+"."""
        return ask("variant", self)[1]

    def parse_position(self, text: str) -> Position:
        """The position that is written so, such as "3,5,7,9". Raises RulesError if there is none."""
        if not isinstance(text, str):
            raise TypeError(f'give a position as its text, such as "3,5,7,9", and not as {text!r:.80}')
        return Position(self, *ask("position", self, text))


class _Playouts:
    """A question takes longer than a playout, so a position that is asked again and again plays some ahead."""

    __slots__ = ("random", "max_moves", "played", "outcomes")

    def __init__(self, random: Random, max_moves: int) -> None:
        self.random = random
        self.max_moves = max_moves
        self.played = 0
        self.outcomes: list[Optional[bool]] = []


class Position:
    """The state of a game, seen from the player to move. It is immutable and hashable, so it can be a cache's key.

    Get one from `turn.position`, `play`, `successors` or `turn.variant.parse_position`.
    """

    __slots__ = ("_variant", "_state", "_text", "_canonical", "_playouts")

    def __init__(self, variant: Variant, state: str, text: str, canonical: Optional[str]) -> None:
        self._variant = variant
        self._state = state
        self._text = text
        self._canonical = canonical
        self._playouts: Optional[_Playouts] = None

    @property
    def text(self) -> str:
        """The position on one line, such as "3,5,7,9"."""
        return self._text

    @property
    def sizes(self) -> tuple[int, ...]:
        """In a game of piles: the size of each, from pile 0. A pile keeps its place when it is emptied."""
        return tuple(map(int, self._piles("sizes")[1].split(",")))

    @property
    def misere(self) -> bool:
        """In a game of piles: whether the player who is left without a move wins."""
        return self._piles("misere")[0] == "misere"

    def max_take(self, pile: int) -> int:
        """In a game of piles: the most that one move may take from this pile. In Fibonacci games, its limit."""
        return int(self._piles("max_take")[2].split(",")[pile])

    @property
    def parts(self) -> tuple[Position, ...]:
        """In a sum of games: the position in each part. Move in one with `in_part(part, move)`."""
        fields = ask("parts", self._variant, self._text)
        if not fields:
            raise AttributeError(f"{self._variant} is not a sum of games, so its positions have no parts")
        return tuple(Position(Variant(fields[at]), *fields[at + 1:at + 4]) for at in range(0, len(fields), 4))

    def moves(self) -> list[Move]:
        """Every legal move, in a fixed order. Raises RulesError if there are over 100,000."""
        return list(map(Move, ask("moves", self._variant, self._text)))

    def move_count(self) -> int:
        """How many moves are legal, however many that is. Above 2**53 it is rounded."""
        return int(ask("count", self._variant, self._text)[0])

    def is_legal(self, move: Union[Move, str]) -> bool:
        """Whether the move may be played here."""
        return self.why_illegal(move) is None

    def why_illegal(self, move: Union[Move, str]) -> Optional[str]:
        """Why the move may not be played here, or None if it may."""
        reasons = ask("objection", self._variant, self._text, text_of(move))
        return reasons[0] if reasons else None

    def play(self, move: Union[Move, str]) -> Position:
        """The position after the move, seen from the other player. Raises RulesError if the move is illegal."""
        return Position(self._variant, *ask("play", self._variant, self._text, text_of(move)))

    def successors(self) -> Iterator[Position]:
        """The positions that the moves lead to, in the order that suits a search. It is much quicker than `play`.

        Of those that play alike, all but one may be left out, so they don't line up with `moves()`.
        Raises RulesError if there are over 100,000 moves.
        """
        variant, seen, page, more = self._variant, 0, _FIRST_PAGE, self._state == "open"
        while more:
            fields = ask("successors", variant, self._text, str(seen), str(page))
            more = fields.pop() == "more"
            for at in range(0, len(fields), 3):
                yield Position(variant, fields[at], fields[at + 1], fields[at + 2])
            seen += len(fields) // 3
            page = min(8 * page, _LARGEST_PAGE)

    def canonical(self) -> Position:
        """One position that stands for all that play alike, with the piles sorted, say: the best key for a cache.

        Whoever wins this position wins that one, but its moves may be written differently.
        """
        text = self._canonical
        if text is None:
            text = self._canonical = ask("position", self._variant, self._text)[2]
        return self if text == self._text else Position(self._variant, self._state, text, text)

    def is_over(self) -> bool:
        """Whether no move is left."""
        return self._state != "open"

    def mover_has_won(self) -> bool:
        """Whether the game is over and the player who is left without a move has won, as in misère play."""
        return self._state == "won"

    def random_move(self, random: Random) -> Move:
        """A legal move, each as likely as any other, however many there are. Pass `turn.random`."""
        return Move(ask("random", self._variant, self._text, str(random.getrandbits(_SEED_BITS)))[0])

    def playout(self, random: Random, max_moves: int = 10_000) -> Optional[bool]:
        """Plays random moves for both sides to the end, and says whether the player to move here won.

        It gives None if that takes more than `max_moves`. Pass `turn.random`.
        """
        ahead = self._playouts
        if ahead is None or ahead.random is not random or ahead.max_moves != max_moves:
            ahead = self._playouts = _Playouts(random, max_moves)
        if not ahead.outcomes:
            seed, wanted = str(random.getrandbits(_SEED_BITS)), str(1 + ahead.played // 2)
            letters = ask("playouts", self._variant, self._text, seed, str(max_moves), wanted)[0]
            ahead.played += len(letters)
            ahead.outcomes = list(map(_OUTCOMES.get, reversed(letters)))
        return ahead.outcomes.pop()

    def _piles(self, wanted: str) -> list[str]:
        fields = ask("piles", self._variant, self._text)
        if not fields:
            raise AttributeError(f"{self._variant} is not a game of piles, so its positions have no {wanted}")
        return fields

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._text == other._text and self._variant == other._variant

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[type[Position], tuple[Variant, str, str, Optional[str]]]:
        return Position, (self._variant, self._state, self._text, self._canonical)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Position {self._text} of {self._variant}>"
