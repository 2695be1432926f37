"""Searches to the end of any game, a hidden one or a plug-in's too. It loses on time where the end is out of reach."""

from functools import cache

from nimarena import Move, Position, Turn


@cache
def wins(position: Position) -> bool:
    return position.mover_has_won() or any(not wins(after.canonical()) for after in position.successors())


def choose(turn: Turn) -> Move:
    for move in turn.position.moves():
        if not wins(turn.position.play(move).canonical()):
            return move
    return turn.position.random_move(turn.random)
