"""Plays at random, and writes down all that the module says of each position. The test sets NOTES at the end."""

import json
from random import Random

import nimarena


def attribute(thing, name):
    return getattr(thing, name, None)


def describe(position, strangers):
    sizes, parts = attribute(position, "sizes"), attribute(position, "parts")
    moves = position.moves()
    generator = Random(1)
    return {
        "text": position.text,
        "sizes": sizes,
        "misere": attribute(position, "misere"),
        "maxTakes": sizes and [position.max_take(pile) for pile in range(len(sizes))],
        "parts": parts and [[part.text, len(part.moves())] for part in parts],
        "moves": [move.text for move in moves],
        "takes": [[attribute(move, "pile"), attribute(move, "count")] for move in moves],
        "moveCount": position.move_count(),
        "played": [position.play(move).text for move in moves],
        "successors": [
            [after.text, after.canonical().text, after.is_over(), after.mover_has_won()]
            for after in position.successors()
        ],
        "canonical": position.canonical().text,
        "canonicalMoves": [move.text for move in position.canonical().moves()],
        "isOver": position.is_over(),
        "moverHasWon": position.mover_has_won(),
        "legal": {move.text: position.is_legal(move) for move in strangers},
        "objections": {move.text: position.why_illegal(move) for move in strangers},
        "randomMove": position.random_move(Random(1)).text if moves else None,
        "playouts": [position.playout(generator) for _ in range(6)],
        "shortPlayout": position.playout(Random(1), 2),
    }


def choose(turn):
    position = turn.position
    move = position.random_move(turn.random)
    after = position.play(move)
    assert after == turn.variant.parse_position(after.text) != position
    assert hash(after) == hash(position.play(move.text))
    seeds = Random(1)
    made = [
        nimarena.take(27, 2),
        nimarena.take(-1, 0),
        nimarena.take(1, 2, 0, 3),
        nimarena.take_each(0, 2, 0, 1),
        nimarena.take_each(0, 4),
        nimarena.take_each(),
        nimarena.split(0, 2, 5),
        nimarena.take_and_split(1, 2, 3, 4),
        nimarena.in_part(1, nimarena.take(0, 1)),
        nimarena.flip(3, 2, 1),
        nimarena.play(5),
    ]
    note = {
        "variant": [turn.variant.text, turn.variant.game],
        "seeds": [seeds.getrandbits(53) for _ in range(6)],
        "made": [each.text for each in made],
        "positions": [describe(each, position.moves()[:20]) for each in (position, after)],
    }
    with open(globals()["NOTES"], "a", encoding="utf-8") as notes:
        print(json.dumps(note), file=notes)
    return move
