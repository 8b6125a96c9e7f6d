"""Classify, grade and generate puzzles with Puzzlemill.

The functions use one `Client`, which starts `puzzlemill solve` at the first call and keeps it.
"""

from puzzlemill.client import Client
from puzzlemill.results import BadRecordError, PuzzlemillError, Result

__all__ = [
    "BadRecordError",
    "Client",
    "PuzzlemillError",
    "Result",
    "classify",
    "generate",
    "grade",
]

_shared = Client()
classify = _shared.classify
grade = _shared.grade
generate = _shared.generate
