import io
import unittest
from random import Random

from nimarena import RulesError, SetupError
from nimarena._link import Link, pack, unpack


def link_that_hears(text):
    sent = io.BytesIO()
    return Link(io.BytesIO(text.encode()), sent), sent


class LinkTest(unittest.TestCase):
    def test_any_fields_survive_a_line(self):
        random = Random(1)
        for _ in range(2_000):
            fields = ["".join(random.choices("\\\t\n\rtnré", k=random.randrange(5))) for _ in range(3)]
            self.assertNotRegex(pack(fields), "[\n\r]")
            self.assertEqual(unpack(pack(fields)), fields)

    def test_an_answer_to_an_abandoned_question_is_passed_over(self):
        link, sent = link_that_hears("answer\t0\tstale\nnovelty\nanswer\t1\t3\r\n")

        self.assertEqual(link.ask(["count", "nim", "2,1"]), ["3"])
        self.assertEqual(sent.getvalue(), b"ask\t1\tcount\tnim\t2,1\n")

    def test_a_refusal_is_raised_with_its_reason(self):
        link, _ = link_that_hears("refusal\t1\tpile A has 2\n")

        with self.assertRaisesRegex(RulesError, "^pile A has 2$"):
            link.ask(["play", "nim", "2", "take 3 from A"])

    def test_the_end_of_input_is_an_error_and_no_empty_answer(self):
        with self.assertRaises(SetupError):
            link_that_hears("")[0].ask(["moves", "nim", "2"])
