"""These start the jar of the checkout."""

import copy
import pickle
import unittest
from random import Random

from nimarena import Move, RulesError, SetupError, Turn, in_part, split, take
from nimarena._home import arena


class AtHomeTest(unittest.TestCase):
    def test_the_only_winning_move_from_3579_takes_eight_from_the_last_pile(self):
        position = Turn.of("nim", "3, 5, 7, 9").position

        def nim_sum(sizes):
            return sizes[0] ^ sizes[1] ^ sizes[2] ^ sizes[3]

        self.assertEqual([m for m in position.moves() if nim_sum(position.play(m).sizes) == 0], [take(3, 8)])

    def test_a_turn_has_its_variant_in_full_a_seed_and_a_clock(self):
        turn = Turn.of("NIM:misere", "1", seed=5, seconds=60)

        self.assertEqual((turn.variant, turn.variant.game), ("nim:3,5,7,9:misere", "nim"))
        self.assertEqual(turn.random.random(), Random(5).random())
        self.assertTrue(0 < turn.time_left() <= 60)
        self.assertEqual(Turn.of("nim", "1", seconds=0).time_left(), 0)

    def test_a_cache_tells_misere_from_normal_play(self):
        self.assertEqual(len({Turn.of(variant, "2,1").position for variant in ("nim", "nim", "nim:misere")}), 2)

    def test_a_position_is_immutable_and_may_be_copied(self):
        position = Turn.of("kayles", "7,2").position
        position.playout(Random(1))

        self.assertEqual(copy.deepcopy(position).moves(), position.moves())
        self.assertEqual(pickle.loads(pickle.dumps(position)), position)
        with self.assertRaises(AttributeError):
            setattr(position, "text", "1")

    def test_piles_of_any_size_are_exact_but_not_listed(self):
        position = Turn.of("nim", "10^18,3").position

        self.assertEqual(position.play(take(0, 1)).sizes, (10**18 - 1, 3))
        self.assertTrue(position.is_legal(position.random_move(Random(1))))
        with self.assertRaisesRegex(RulesError, "too many to list"):
            position.moves()

    def test_successors_come_whole_over_many_pages(self):
        successors = Turn.of("nim", "3000").position.successors()

        self.assertEqual([after.text for after in successors], [str(size) for size in range(3000)])

    def test_random_play_from_two_in_a_pile_wins_half_the_time(self):
        position, random = Turn.of("nim", "2").position, Random(1)

        self.assertAlmostEqual([position.playout(random) for _ in range(10_000)].count(True), 5_000, delta=200)

    def test_a_move_in_a_sum_is_made_from_one_of_a_part(self):
        position = Turn.of("nim:3+grundy:7", "3+7").position

        self.assertIn(split(0, 2, 5), position.parts[1].moves())
        self.assertEqual(position.play(in_part(1, split(0, 2, 5))).text, "3+5,2")
        self.assertFalse(hasattr(position, "sizes"))

    def test_mistyped_things_are_named(self):
        with self.assertRaisesRegex(RulesError, "did you mean 'nim'"):
            Turn.of("nimm", "3")
        with self.assertRaisesRegex(RulesError, "'x' is not a whole number"):
            Turn.of("nim", "3,x")
        with self.assertRaisesRegex(TypeError, "give a position as its text"):
            Turn.of("nim", [3, 5])
        with self.assertRaisesRegex(SetupError, "gone.jar: no such file"):
            Turn.of("chomp", "2,2", plugin="gone.jar")
        self.assertFalse(Turn.of("nim", "3").position.is_legal(Move("take\nall\tof it")))

    def test_positions_outlive_the_process_that_told_of_them(self):
        position = Turn.of("nim", "1").position
        arena.stop()

        self.assertEqual(position.moves(), [take(0, 1)])
