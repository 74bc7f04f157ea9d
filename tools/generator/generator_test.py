import subprocess
import sys
import tempfile
import unittest
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from pathlib import Path

from generator import mistakes
from generator.__main__ import PROBLEMS, by_problem
from generator.ideas.knight_probability import PROBES, ideas, walking
from generator.problems import knight_probability, knight_walks, piece_probability
from generator.rng import Rng
from generator.walks import KNIGHT, end_counts, squares


def every_walk(n, k, start, moves):
    """The squares of each move sequence, up to where it leaves the board."""
    for sequence in product(moves, repeat=k):
        walk = list(accumulate(sequence, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=start))
        off = [i for i, (r, c) in enumerate(walk) if not (0 <= r < n and 0 <= c < n)]
        yield walk[: min(off, default=k + 1)]


def mean(values):
    values = list(values)
    return float(Fraction(sum(values), len(values)))


@cache
def answers_of(name):
    return PROBLEMS[name].answers()


def generator(*arguments):
    return subprocess.run(
        [sys.executable, "-B", "-m", "generator", *arguments], capture_output=True, text=True
    )


class KnightTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.exact = answers_of("knight-probability")
        cls.corpus = knight_probability.corpus(cls.exact)

    def test_known_values(self):
        self.assertEqual(len(self.exact), 558_025)
        self.assertEqual(self.exact[8, 30, 4, 4], 0.00028179230951459657)
        self.assertEqual(self.exact[25, 100, 12, 12], 0.04742876069380137)
        self.assertEqual(min(filter(None, self.exact.values())), 6.223015277861142e-61)

    def test_matches_brute_force(self):
        for n, k in product(range(1, 6), range(4)):
            for start in squares(n):
                survival = mean(len(walk) > k for walk in every_walk(n, k, start, KNIGHT))
                self.assertEqual(self.exact[(n, k, *start)], survival)

    def test_corpus_has_every_n_and_k(self):
        for k in 0, 100:
            self.assertEqual({case[0] for case in self.corpus if case[1] == k}, set(range(1, 26)))
        self.assertEqual({case[1] for case in self.corpus}, set(range(101)))

    def test_returning_zero_fails_most_of_the_corpus(self):
        self.assertLess(mean(self.exact[case] <= 1e-5 for case in self.corpus), 0.05)


class KnightWalksTest(unittest.TestCase):
    def test_known_values(self):
        self.assertEqual(
            [knight_walks.count(*case) for case in knight_walks.KNOWN],
            [4, 886367377, 719476260, 417335919, 164075925],
        )

    def test_matches_counting_move_by_move(self):
        for n, k in product(range(1, 26), (0, 1, 27)):
            for start in (0, 0), (n // 2, n - 1), (n // 3, n // 2):
                walks = sum(end_counts(n, k, *start).values())
                self.assertEqual(knight_walks.count(n, k, *start), walks % knight_walks.MODULUS)

    def test_every_board_has_a_long_walk_beyond_the_corpus(self):
        exact = knight_walks.answers()
        samples = exact.keys() - knight_walks.corpus(exact)
        self.assertEqual({n for n, k, _, _ in samples if k > 2**53}, set(range(1, 26)))


class MistakesTest(unittest.TestCase):
    def test_they_start_from_the_right_answer(self):
        for name, known in by_problem(mistakes).items():
            if known.right is knight_walks.count:
                continue  # the oracle itself
            exact = answers_of(name)
            for probe in known.PROBES:
                self.assertEqual(f"{known.right(*probe):.12g}", f"{exact[probe]:.12g}", (name, probe))

    def test_each_has_advice_and_a_wrong_file(self):
        for name in by_problem(mistakes):
            rows = Path("testdata", name, "mistakes.tsv").read_text().splitlines()[1:]
            settings = Path("testdata", name, "problem.toml").read_text()
            wrong = "".join(path.read_text() for path in Path("solutions", name, "wrong").iterdir())
            for mistake in {row.split("\t")[0] for row in rows}:
                self.assertIn(f'id = "{mistake}"\nadvice = ', settings)
                self.assertRegex(wrong, f"Expected: [A-Z]+ {mistake}\n")


class IdeasTest(unittest.TestCase):
    def test_tallies_match_brute_force(self):
        right = walking.Walk(*[walking.RIGHT] * 4)
        for n, k, row, column in PROBES:
            every = list(every_walk(n, k, (row, column), KNIGHT))
            whole = [walk for walk in every if len(walk) > k]
            last = walking.tallies(right, n, k, (row, column))[-1]
            self.assertEqual(last.stays, len(whole))
            self.assertEqual(last.falls, sum(len(walk) == k for walk in every))
            self.assertEqual(last.squares, len({walk[-1] for walk in whole}))
            self.assertEqual(last.squares_so_far, len({square for walk in every for square in walk}))
            barred = walking.tallies(right._replace(meeting=walking.OWN_PATH_BARRED), n, k, (row, column))
            self.assertEqual(barred[-1].stays, sum(len(set(walk)) > k for walk in whole))

    def test_the_sums_give_the_answer(self):
        for idea in list(ideas())[::7]:
            worked = idea.work(5, 3, 4, 1)
            if len(worked.answers) == 1:
                self.assertAlmostEqual(
                    eval(worked.sums.replace("÷", "/").replace("×", "*")), worked.answers[0], 5
                )

    def test_each_row_has_a_reason(self):
        for row in Path("testdata/knight-probability/ideas.tsv").read_text("utf-8").splitlines()[1:]:
            self.assertRegex(row.split("\t")[1], r"^[A-Z].*\.$", row)


class FollowUpTest(unittest.TestCase):
    def test_pieces_match_brute_force(self):
        exact = answers_of("piece-probability")
        self.assertEqual([len(set(moves)) for moves in piece_probability.PIECES], [8, 28, 28, 56])
        for (piece, moves), n in product(enumerate(piece_probability.PIECES), (2, 9)):
            self.assertEqual(
                exact[piece, n, 2, 1, 0], mean(len(w) > 2 for w in every_walk(n, 2, (1, 0), moves))
            )

    def test_squares_visited_matches_brute_force(self):
        exact = answers_of("squares-visited")
        for n, k in product((3, 5, 8), range(5)):
            self.assertEqual(exact[n, k, 1, 2], mean(len(set(w)) for w in every_walk(n, k, (1, 2), KNIGHT)))

    def test_unique_paths(self):
        exact = answers_of("unique-paths")
        self.assertEqual((len(exact), exact[3, 7]), (1773, 28))


class DataTest(unittest.TestCase):
    def test_random_numbers_are_splitmix64(self):
        self.assertEqual(Rng(0).next(), 0xE220A8397B1DCDAF)

    def test_committed_data_is_fresh(self):
        result = generator("check", "testdata")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_stale_data_is_noticed(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "knight-probability").mkdir()
            fresh = Path("testdata/knight-probability/cases.tsv").read_text()
            Path(folder, "knight-probability/cases.tsv").write_text(fresh.replace("0.0625", "0.0626"))
            self.assertIn("knight-probability/cases.tsv is stale", generator("check", folder).stderr)
