"""Needs the start script of a build in the variable PUZZLEMILL."""

import importlib.util
import json
import os
import re
import signal
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import puzzlemill
from puzzlemill import BadRecordError, Client, PuzzlemillError

ROOT = Path(__file__).absolute().parents[2]
SAMPLE = re.findall(r"(?m)^[.\d]{81}", (ROOT / "fixtures/sample.txt").read_text())
GENRES = [json.loads(line) for line in (ROOT / "fixtures/genres.jsonl").read_text().splitlines()]
UNIQUE, SOLUTION = "1..4.4....2.2..3", "1234341243212143"


class Calls:
    """What holds for a kept process and for a URL alike."""

    def test_each_verdict(self):
        results = self.client.classify([".2.434.22.....23", "." * 16, "11" + "." * 14])
        self.assertEqual([each.verdict for each in results][1:], ["multiple", "unsat"])
        self.assertEqual(self.client.classify(UNIQUE).solution, SOLUTION)
        self.assertEqual(self.client.classify([]), [])

    def test_many_keep_their_order(self):
        some = SAMPLE[: self.many]
        self.assertEqual(len(some), self.many)
        self.assertEqual([each["puzzle"] for each in self.client.classify(iter(some))], some)

    def test_each_grade(self):
        grid = [[int(digit) for digit in SOLUTION[at : at + 4]] for at in range(0, 16, 4)]
        answers = [f"I think it is\n{SOLUTION}", grid, SOLUTION[::-1], "123", None]
        grades = [each.grade for each in self.client.grade([UNIQUE] * 5, answers)]
        self.assertEqual(grades, ["right", "right", "wrong", "malformed", "missing"])

    def test_every_genre_is_graded(self):
        for genre in GENRES:
            result = self.client.grade(genre["puzzle"], genre["solution"], kind=genre["kind"])
            self.assertEqual((result.kind, result.grade), (genre["kind"], "right"))

    def test_a_bad_record_is_named_and_harms_no_other_call(self):
        two = {"puzzles": [SAMPLE[0], SAMPLE[1]]}
        for bad in ["", "hello", UNIQUE[1:], "a\nb\r\u2028", {}, {"id": 3}, two]:
            with self.assertRaises(BadRecordError, msg=bad) as raised:
                self.client.classify([UNIQUE, bad])
            self.assertEqual(raised.exception.position, 1)
            self.assertRaises(BadRecordError, self.client.classify, bad)
            self.assertEqual(self.client.classify(SAMPLE[2])["puzzle"], SAMPLE[2])

    def test_invalid_rows_can_be_kept(self):
        results = self.client.classify(["hello", UNIQUE], keep_invalid=True)
        self.assertEqual([each.verdict for each in results], ["invalid", "unique"])

    def test_options(self):
        self.assertEqual(self.client.classify("." * 16, count=500)["solution_count"], 288)
        with self.assertRaisesRegex(PuzzlemillError, "time-limit cannot be 'soon'"):
            self.client.classify(UNIQUE, time_limit="soon")

    def test_threads_get_their_own_answers(self):
        with ThreadPoolExecutor(8) as pool:
            results = pool.map(self.client.classify, SAMPLE[:200])
        self.assertEqual([each["puzzle"] for each in results], SAMPLE[:200])


class KeptProcess(Calls, unittest.TestCase):
    many = 4000

    @classmethod
    def setUpClass(cls):
        cls.client = Client()
        cls.addClassCleanup(cls.client.close)

    def process_of(self, client):
        client.classify(UNIQUE)
        return client._solvers[()]._process._popen

    def test_a_dead_process_fails_one_call(self):
        process = self.process_of(self.client)
        process.kill()
        process.wait()
        with self.assertRaisesRegex(PuzzlemillError, "ended with status -9"):
            self.client.classify(SAMPLE[0])
        self.assertEqual(self.client.classify(UNIQUE).solution, SOLUTION)

    def test_a_frozen_process_is_given_up(self):
        with Client() as client:
            process = self.process_of(client)
            client._solvers[()]._process._timeout = 0.2
            process.send_signal(signal.SIGSTOP)
            os.waitpid(process.pid, os.WUNTRACED)
            self.assertRaisesRegex(PuzzlemillError, "no answer", client.classify, SAMPLE[0])
            self.assertIsNotNone(process.poll())
            self.assertEqual(client.classify(UNIQUE).solution, SOLUTION)

    def test_both_sides_of_a_fork_go_on(self):
        process = self.process_of(self.client)
        pid = os.fork()
        some = SAMPLE[:100] if pid else SAMPLE[100:200]
        agree = False
        try:
            agree = [self.client.classify(each)["puzzle"] for each in some] == some
        finally:
            if pid == 0:
                self.client.close()
                os._exit(0 if agree else 1)
        self.assertEqual((agree, os.waitpid(pid, 0)[1]), (True, 0))
        self.assertIs(self.process_of(self.client), process)

    def test_a_missing_program(self):
        client = Client(command=ROOT / "nothing")
        self.assertRaisesRegex(PuzzlemillError, "cannot be started", client.classify, UNIQUE)
        self.assertRaisesRegex(PuzzlemillError, "cannot be started", client.generate)

    def test_mistakes_of_the_caller(self):
        self.assertRaises(TypeError, self.client.classify, [[1, 2], [2, 1]])
        self.assertRaises(TypeError, self.client.classify, UNIQUE, only="unique")
        self.assertRaises(ValueError, self.client.grade, [UNIQUE, UNIQUE], [SOLUTION])

    def test_generated_puzzles_are_unique(self):
        made = [puzzlemill.generate(), *puzzlemill.generate("tents", 3, size="6x6", seed=1)]
        results = self.client.grade(
            [row["puzzle"] for row in made], [row["solution"] for row in made]
        )
        self.assertEqual(
            [(each.verdict, each.grade) for each in results], [("unique", "right")] * 4
        )
        self.assertRaisesRegex(PuzzlemillError, "kind", puzzlemill.generate, "chess")

    @unittest.skipUnless(importlib.util.find_spec("pandas"), "needs pandas")
    def test_the_manuals_examples(self):
        page = (ROOT / "docs/grade-in-a-loop.md").read_text()
        examples = re.findall(r"(?s)```python\n(.*?)```", page)
        self.assertEqual(len(examples), 3)
        exec("\n".join(examples), {})


class Service(Calls, unittest.TestCase):
    many = 250

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        options = ["--port", "0", "--token", "a-secret-for-the-test", "--data-dir", folder.name]
        server = subprocess.Popen(
            [os.environ["PUZZLEMILL"], "serve", *options], stderr=subprocess.PIPE, text=True
        )
        for cleanup in (server.stderr.close, server.wait, server.terminate):
            cls.addClassCleanup(cleanup)
        cls.url = next(line for line in server.stderr if line.startswith("Dashboard:")).split()[1]
        cls.client = Client(cls.url, token="a-secret-for-the-test")

    def test_the_token_is_needed(self):
        self.assertRaisesRegex(PuzzlemillError, "401", Client(self.url).classify, UNIQUE)
