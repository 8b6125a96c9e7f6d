"""Times graded answers from Python, warm and one call at a time."""

import csv
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from puzzlemill import Client, Result

SECONDS = 3
MOST_OF_A_GENRE = 30
COLLECTIONS = ["genres/*.json", "more-genres/*.gz", "*genres/links.tsv", "*link/puzzlekit.json"]


def boards_by_genre(program: str, corpora: Path) -> dict[str, list[str]]:
    files = [file for pattern in COLLECTIONS for file in sorted(corpora.glob(pattern))]
    options = ["--bp", "none", "--sat", "none", "--columns", "kind,puzzle"]
    listed = subprocess.run([program, "solve", *files, *options], capture_output=True, text=True)
    genres = defaultdict(list)
    for kind, puzzle in csv.reader(listed.stdout.splitlines()):
        if re.search("/10/10/|:10x10:", puzzle):
            genres[kind].append(puzzle)
    return genres


def seconds_of(client: Client, known: Result) -> float:
    start = time.perf_counter()
    result = client.grade(known["puzzle"], known.solution)
    seconds = time.perf_counter() - start
    if (result.verdict, result.grade) != (known.verdict, "right"):
        raise AssertionError(result)
    return seconds


def calls_a_second(client: Client, puzzles: list[Result]) -> float:
    start = time.perf_counter()
    calls = 0
    while time.perf_counter() < start + SECONDS:
        seconds_of(client, puzzles[calls % len(puzzles)])
        calls += 1
    return calls / (time.perf_counter() - start)


def main(program: str, corpora: Path) -> None:
    with Client(command=program) as client:
        sudokus = client.classify(
            (corpora / "sudoku/17-clue.txt").read_text().split("\n")[-5001:-1]
        )
        warm = [calls_a_second(client, sudokus) for _ in range(6)][3:]
        print(f"| 9x9 | {statistics.median(warm):,.0f} a second |")
        for kind, boards in sorted(boards_by_genre(program, corpora).items()):
            puzzles = [each for each in client.classify(boards[:MOST_OF_A_GENRE]) if each.solution]
            rounds = [[seconds_of(client, each) for each in puzzles] for _ in range(4)]
            print(f"| {kind} | {len(puzzles)} | {1e3 * statistics.median(rounds[-1]):.2f} ms |")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
