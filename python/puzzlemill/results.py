"""What a call returns, and what it raises."""

from dataclasses import dataclass
from typing import Any

Row = dict[str, Any]


@dataclass(frozen=True)
class Result:
    """One puzzle's row. `result["clues"]` gives any column, and None where it is empty."""

    row: Row

    def __getitem__(self, column: str) -> Any:
        return self.row.get(column)

    def _text(self, column: str) -> str | None:
        value = self.row.get(column)
        return None if value is None else str(value)

    @property
    def verdict(self) -> str:
        """unique, multiple, unsat, solved, unknown or invalid."""
        return str(self.row["verdict"])

    @property
    def grade(self) -> str | None:
        """right, wrong, malformed or missing."""
        return self._text("grade")

    @property
    def kind(self) -> str | None:
        return self._text("kind")

    @property
    def solution(self) -> str | None:
        return self._text("solution")

    @property
    def message(self) -> str | None:
        return self._text("message")


class PuzzlemillError(Exception):
    """Puzzlemill could not be started or reached, refused the options, or stopped."""


class BadRecordError(PuzzlemillError, ValueError):
    """A record is not one readable puzzle. `position` is its place in the call, from 0."""

    def __init__(self, cause: str, position: int) -> None:
        super().__init__(cause, position)
        self.cause = cause
        self.position = position

    def __str__(self) -> str:
        return f"record {self.position}: {self.cause}"
