"""The constraint solver."""

import random
import unittest
from fractions import Fraction
from itertools import combinations

from board import Board, Deal
from decision import Settings
from features import SOLVER
from game import iterate


def step(board, **settings):
    decision = iterate(board, Settings(SOLVER, **settings)).decision
    return decision.phase, len(decision.mines), len(decision.safe), decision.zones


def layouts(view):
    around = {number: set(view.neighbours[number]) for number in view.needs}
    return [
        layout
        for layout in combinations(view.unknown, view.mines_left)
        if all(len(around[at].intersection(layout)) == need for at, need in view.needs.items())
    ]


class SolverTest(unittest.TestCase):
    def test_it_solves_what_no_single_number_shows(self):
        self.assertEqual(step(Board.from_position("*.*/ooo")), ("solve", 2, 1, 1))

    def test_enough_local_actions_bypass_it(self):
        self.assertEqual(step(Board.from_position("o*o."), bypass_threshold=1), ("reduce", 1, 0, 0))
        self.assertEqual(step(Board.from_position("o*o."), bypass_threshold=2), ("solve", 1, 1, 1))

    def test_a_zone_is_solved_again_only_after_a_change(self):
        board = Board.from_position("*.*./oo..")
        steps = [step(board, allow_guess=False) for _ in range(3)]
        self.assertEqual(steps, [("count", 0, 2, 1), ("stuck", 0, 0, 1), ("stuck", 0, 0, 0)])

    def test_a_zone_that_is_too_large_is_left_out(self):
        board = Board.from_position("/".join([".*", ".o"][y % 2] * 20 for y in range(25)))
        self.assertEqual(step(board), ("guess", 0, 0, 0))

    def test_its_odds_equal_a_brute_force_count(self):
        rng = random.Random(1)
        for _ in range(100):
            rows = "/".join("".join(rng.choices(".....ooo***F", k=6)) for _ in range(3))
            view = Board.from_position(rows).view
            found = layouts(view)
            expected = {
                cell: Fraction(sum(cell in layout for layout in found), len(found))
                for cell in view.unknown
            }
            got = {
                at: Fraction(o.mine, o.mine + o.safe) for at, o in SOLVER.count_odds(view).items()
            }
            self.assertEqual(got, expected, rows)

    def test_it_is_never_wrong_about_a_cell(self):
        for seed in range(10):
            board = Board(Deal(30, 16, 99, seed))
            while board.state == "playing":
                decision = iterate(board, Settings(SOLVER)).decision
                self.assertLessEqual(decision.mines, board.mines)
                self.assertFalse(decision.safe & board.mines)
                self.assertTrue(board.state != "lost" or decision.phase == "guess")
