"""plybench human, end to end."""

import json
import random
import shlex
import subprocess

from support import PLYBENCH, ROOT, PlybenchTest

BUILT_IN = ROOT / "harness/src/chess/data/human.weights"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB2BPPP/R2QK2R w KQ - 0 20"
MATED = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
CORNERS = "7k/8/8/8/8/8/8/K7 w - - 0 1"


def game(rating, move, think_s):
    """The kings go out and back, and every move takes the same time."""
    clocks = [f"{{[%clk 0:09:{59 - think_s * (ply // 2):02}]}}" for ply in range(12)]
    moves = " ".join(f"{m} {c}" for m, c in zip([move, "Kg8", "Ka1", "Kh8"] * 3, clocks, strict=True))
    tags = {"FEN": CORNERS, "WhiteElo": rating, "BlackElo": rating, "TimeControl": "600+0"}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} *\n\n"


def likeliest(answer):
    return max(answer["probabilities"], key=answer["probabilities"].get)


class HumanTest(PlybenchTest):
    def answers(self, *questions):
        lines = "".join(json.dumps({"id": str(i), **asked}) + "\n" for i, asked in enumerate(questions))
        return [
            json.loads(line) for line in self.plybench("human", "answer", stdin=lines).stdout.splitlines()
        ]

    def uci(self, *commands, seed=1):
        return self.plybench("human", "uci", "--seed", seed, stdin="\r\n".join(commands)).stdout.splitlines()

    def test_training_counts_its_games_and_scores_those_set_aside(self):
        self.write({"a.pgn": (game(1000, "Ka2", 1) + game(2500, "Kb2", 10)) * 51, "b.pgn": "1. e5 *\n"})
        done = self.plybench("human", "train", "--games", "a.pgn", "b.pgn", "--out", "new/w", "--json")
        self.assertIn("b.pgn: skipped 1 damaged game, the first for line 1: illegal move", done.stderr)
        result = json.loads(done.stdout)
        self.assertEqual([result[key] for key in ("games", "games_set_aside", "games_left_out")], [100, 2, 1])
        self.assertEqual((result["moves"]["positions"], result["think_time"]["positions"]), (24, 20))
        self.assertLessEqual((self.repo / "new/w").stat().st_size, 2e6)

    def test_the_seed_and_the_threads_fix_the_weights(self):
        weights = []
        for seed in (1, 1, 2):
            options = ["--games", "-", "--out", "w", "--seed", seed, "--threads", 2]
            done = self.plybench(
                "human", "train", *options, stdin=f'[FEN "{CORNERS}"]\nKa2 Kg8 ' + "Ka1 Kh8 Ka2 Kg8 " * 9
            )
            self.assertIn("know nothing of think time", done.stderr)
            weights.append((self.repo / "w").read_bytes())
        self.assertTrue(weights[0] == weights[1] != weights[2])

    def test_training_refuses_at_once_what_would_fail_late(self):
        self.write({"a.pgn": game(1000, "Ka2", 1), "empty.pgn": ""})
        for arguments, message in (
            (["--games", "a.pgn", "gone.pgn", "--out", "w"], "gone.pgn: No such file"),
            (["--games", "a.pgn", "--out", "./a.pgn"], "holds the games"),
            (["--games", "a.pgn", "--out", "."], "is not a file"),
            (["--games", "empty.pgn", "--out", "w"], "no game to learn from"),
            (["--games", "a.pgn"], "needs --games and --out"),
            (["--games", "a.pgn", "--out", "w", "--weights", "w"], "train takes no --weights"),
        ):
            with self.subTest(message):
                self.assertIn(message, self.plybench("human", "train", *arguments, status=2).stderr)
        self.assertFalse((self.repo / "w").exists())

    def test_damaged_or_foreign_weights_are_refused_with_the_cause(self):
        good = BUILT_IN.read_bytes()
        for content, message in (
            (b"", "not a file of weights"),
            (random.Random(1).randbytes(len(good)), "not a file of weights"),
            (good[:16] + b"\x07" + good[17:], "version 7"),
            (good[:-1], "cut short"),
            (good + b"\n", "too long"),
            (good[:5000] + bytes([good[5000] ^ 1]) + good[5001:], "checksum"),
        ):
            with self.subTest(message):
                self.write({"w": content})
                self.assertIn(message, self.plybench("human", "answer", "--weights", "w", status=2).stderr)

    def test_the_built_in_model_plays_chess(self):
        recapture, mate, opening = self.answers(
            {"moves": ["e2e4", "e7e5", "d1h5", "b8c6", "h5e5"]},
            {"fen": "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", "white_elo": 2000},
            {"fen": START},
        )
        self.assertEqual(
            [likeliest(answer) for answer in (recapture, mate, opening)], ["c6e5", "a1a8", "e2e4"]
        )
        self.assertEqual(len(opening["probabilities"]), 20)
        self.assertAlmostEqual(sum(opening["probabilities"].values()), 1, places=4)

    def test_the_built_in_model_follows_rating_and_clock(self):
        threatened = {"moves": ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5"]}
        weak, strong = self.answers(
            *({**threatened, "white_elo": elo, "black_elo": elo} for elo in (800, 2400))
        )
        self.assertGreater(weak["probabilities"]["g8f6"], 2 * strong["probabilities"]["g8f6"])
        asked = {"fen": MIDDLEGAME, "white_elo": 1800, "black_elo": 1800, "base_s": 300}
        calm, hurried = self.answers(*({**asked, "white_clock_s": s, "black_clock_s": s} for s in (200, 5)))
        self.assertGreater(calm["think_s"], 2 * hurried["think_s"])

    def test_a_strong_player_with_time_to_think_takes_fewer_chances(self):
        asked = {"fen": MIDDLEGAME, "white_elo": 2200, "black_elo": 2200, "base_s": 600}
        answers = self.answers(*({**asked, "white_clock_s": s, "black_clock_s": s} for s in (500, 20)))
        calm, hurried = (sum(sorted(answer["probabilities"].values())[:-8]) for answer in answers)
        self.assertLess(calm, hurried / 2)

    def test_answers_to_the_export_score_as_the_built_in_model_does(self):
        self.write({"games.pgn": game(1500, "Ka2", 3) + "1. e4 e5 2. Nf3 Nc6 *\n"})
        options = ["quality", "--games", "games.pgn", "--judge", "none", "--depth", 1]
        self.plybench(*options, "--export", "sample.jsonl")
        sample = [json.loads(line) for line in (self.repo / "sample.jsonl").read_text().splitlines()]
        answers = self.answers(*sample)
        blind = [{key: row[key] for key in row if not key.startswith("human_")} for row in sample]
        self.assertEqual(answers, self.answers(*blind))
        self.write({"a": "\n".join(map(json.dumps, answers))})
        (pair,) = self.plybench_json(*options, "--model", "a")["pairs"]
        self.assertEqual((pair["name"], pair["top1"]), ("a - human model", 0))
        self.assertAlmostEqual(pair["geometric_mean_probability"], 0, places=5)
        self.assertAlmostEqual(pair["typical_think_s"], 0, places=2)

    def test_a_bad_question_is_refused_with_its_line(self):
        for question, message in (
            ({"fen": "8/8"}, '"fen": '),
            ({"fen": MATED}, "no legal move"),
            ({"moves": ["e2e5"]}, 'move 1 of "moves"'),
            ({"fen": START, "moves": ["e2e4"]}, "do not lead"),
            ({"fen": START, "white_elo": "high"}, '"white_elo" must be a number'),
            ({"moves": ["e2e4"], "clocks_s": []}, "a clock for each"),
            ({}, 'give "fen"'),
            ({"fen": None, "moves": None}, 'give "fen"'),
        ):
            with self.subTest(message):
                line = "\ufeff\r\n" + json.dumps({"id": "a", **question})
                self.assertRegex(
                    self.plybench("human", "answer", stdin=line, status=2).stderr, f"line 2: .*{message}"
                )

    def test_the_engine_draws_its_moves_by_the_seed(self):
        commands = ["uci", *["position startpos", "go depth 1"] * 12]
        lines = self.uci(*commands)
        self.assertIn("option name UCI_Elo type spin default 1500 min 600 max 3000", lines)
        moves = lines[lines.index("uciok") + 1 :]
        self.assertEqual(len(moves), 12)
        self.assertGreater(len(set(moves)), 1)
        self.assertEqual(lines, self.uci(*commands))
        self.assertNotEqual(lines, self.uci(*commands, seed=2))

    def test_the_engine_survives_odd_commands(self):
        lines = self.uci(
            *("setoption name UCI_Elo value 9", "setoption name uci_opponent value GM 2800 human A B"),
            *("setoption", "nonsense", "joho isready", "position startpos moves e2e5", "go"),
            *(
                f"position fen {MATED}",
                "go wtime -5 btime x",
                "ucinewgame",
                "go searchmoves h2h4 h2h4 depth 3",
            ),
        )
        expected = [
            "UCI_Elo is a number from 600",
            "no option",
            "readyok",
            "error: move 1",
            "0000",
            "0000",
            "h2h4",
        ]
        for line, part in zip(lines, expected, strict=True):
            self.assertIn(part, line)

    def test_the_engine_answers_while_it_waits_and_moves_on_stop(self):
        for go in ("go infinite", "go ponder wtime 1 btime 1"):
            lines = self.uci(go, "isready", "stop", "isready")
            self.assertEqual([line.split()[0] for line in lines], ["readyok", "bestmove", "readyok"])
        for commands in (
            ["go wtime 2000 btime 60000"],
            ["setoption name Wait value false", "go wtime 60000 btime 60000"],
        ):
            self.assertEqual(
                [line.split()[0] for line in self.uci(*commands, "isready")], ["bestmove", "readyok"]
            )

    def test_the_engine_moves_of_itself_when_its_time_has_come(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([PLYBENCH, "human", "uci"], text=True, env=self.env, **pipes) as engine:
            engine.stdin.write("go wtime 3000 btime 3000\n")
            engine.stdin.flush()
            self.assertRegex(engine.stdout.readline(), r"^bestmove [a-h][12][a-h][34]$")
        self.assertEqual(engine.returncode, 0)

    def test_it_plays_a_match_without_a_fault(self):
        engine = f"{shlex.quote(str(PLYBENCH))} human uci --seed 1"
        result = self.plybench_json(
            "match", "--engine", engine, "--option", "UCI_Elo=800", "--games", 2, "--depth", 2
        )
        self.assertEqual(set(result["players"][0]["faults"].values()), {0})
        self.assertGreater(result["players"][0]["moves"], 4)
