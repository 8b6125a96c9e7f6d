"""Turns calls into records and options, and rows into results."""

import json
import os
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, overload

from puzzlemill.child import Child, ended, not_started, parse_row
from puzzlemill.remote import Remote
from puzzlemill.results import BadRecordError, Result, Row

Puzzle = str | dict[str, Any]
"""A puzzle's text or link, or a record as a line of JSON Lines has it."""

_Options = tuple[tuple[str, str], ...]

# These would change which rows come, or when, or how they are written.
_REFUSED = {"against", "by", "columns", "keep-columns", "only", "output", "output-format"}


class Client:
    """Asks a `puzzlemill solve` that it keeps, or with `url` a service. Threads may share it.

    `command` is the program's path, by default the variable PUZZLEMILL or else `puzzlemill`.
    `token` is the service's, by default the variable PUZZLEMILL_TOKEN.
    A call fails after `timeout` seconds without any answer.

    A call's further keywords are options of the command line, as `time_limit="2s"` or `rate=True`.
    Each set of options gets a process of its own.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        command: str | os.PathLike[str] | None = None,
        timeout: float = 600,
    ) -> None:
        self._url = url
        self._token = token
        self._command = command
        self._timeout = timeout
        self._solvers: dict[_Options, Child | Remote] = {}

    @overload
    def classify(
        self, puzzles: Puzzle, *, kind: str | None = ..., keep_invalid: bool = ..., **options: Any
    ) -> Result: ...

    @overload
    def classify(
        self,
        puzzles: Iterable[Puzzle],
        *,
        kind: str | None = ...,
        keep_invalid: bool = ...,
        **options: Any,
    ) -> list[Result]: ...

    def classify(
        self, puzzles: Any, *, kind: str | None = None, keep_invalid: bool = False, **options: Any
    ) -> Result | list[Result]:
        """The result of one puzzle, or those of many in their order.

        A record that cannot be read raises `BadRecordError`, or with `keep_invalid` has the verdict
        `invalid`.
        """
        is_one = isinstance(puzzles, str | dict)
        records = [_record(puzzle, kind) for puzzle in ([puzzles] if is_one else puzzles)]
        results = self._solve(records, options, keep_invalid)
        return results[0] if is_one else results

    @overload
    def grade(
        self,
        puzzles: Puzzle,
        answers: Any,
        *,
        kind: str | None = ...,
        keep_invalid: bool = ...,
        **options: Any,
    ) -> Result: ...

    @overload
    def grade(
        self,
        puzzles: Iterable[Puzzle],
        answers: Iterable[Any],
        *,
        kind: str | None = ...,
        keep_invalid: bool = ...,
        **options: Any,
    ) -> list[Result]: ...

    def grade(
        self,
        puzzles: Any,
        answers: Any,
        *,
        kind: str | None = None,
        keep_invalid: bool = False,
        **options: Any,
    ) -> Result | list[Result]:
        """As `classify`, with a `grade` for each puzzle's answer: any text, a grid or None."""
        is_one = isinstance(puzzles, str | dict)
        pairs = [(puzzles, answers)] if is_one else zip(puzzles, answers, strict=True)
        records = [_record(puzzle, kind) | {"answer": answer} for puzzle, answer in pairs]
        results = self._solve(records, options | {"answer_column": "answer"}, keep_invalid)
        return results[0] if is_one else results

    @overload
    def generate(self, kind: str = ..., count: None = ..., **options: Any) -> Row: ...

    @overload
    def generate(self, kind: str = ..., *, count: int, **options: Any) -> list[Row]: ...

    @overload
    def generate(self, kind: str, count: int, **options: Any) -> list[Row]: ...

    def generate(
        self, kind: str = "sudoku", count: int | None = None, **options: Any
    ) -> Row | list[Row]:
        """One new puzzle, or a list of `count`, each a dict with its `puzzle` and `solution`.

        It runs `puzzlemill generate` on this machine, also where the client has a URL.
        """
        usual = {"with_solutions": kind != "cnf"}
        spelled = _spell(usual | options | {"kind": kind, "count": 1 if count is None else count})
        command = self._words("generate", spelled)
        try:
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, check=False
            )
        except OSError as error:
            raise not_started(command[0], error) from error
        if done.returncode != 0:
            raise ended(done.returncode, done.stderr)
        rows = [parse_row(line) for line in done.stdout.splitlines()]
        return rows[0] if count is None else rows

    def close(self) -> None:
        """Ends its processes. They also end with this program, and a later call starts new ones."""
        for solver in list(self._solvers.values()):
            solver.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def _solve(
        self, records: Sequence[Row], options: Mapping[str, Any], keep_invalid: bool
    ) -> list[Result]:
        lines = [_ENCODER.encode(record).encode() + b"\n" for record in records]
        rows = self._solver(_spell(options)).ask(lines)
        found = [0] * len(records)
        for row in rows:
            found[row["line"] - 1] += 1
        for position, count in enumerate(found):
            if count != 1:
                raise BadRecordError(f"it holds {count} puzzles, and not one", position)
        for position, row in enumerate(rows):
            if row["verdict"] == "invalid" and not keep_invalid:
                raise BadRecordError(row["message"], position)
            # These are places in a stream that the caller never sees.
            del row["index"], row["source"], row["line"]
        return [Result(row) for row in rows]

    def _solver(self, options: _Options) -> Child | Remote:
        if options in self._solvers:
            return self._solvers[options]
        if self._url is None:
            child = Child(self._words("solve", options), self._timeout)
            return self._solvers.setdefault(options, child)
        token = self._token or os.environ.get("PUZZLEMILL_TOKEN")
        return self._solvers.setdefault(options, Remote(self._url, token, options, self._timeout))

    def _words(self, command: str, options: _Options) -> list[str]:
        program = os.fspath(self._command or os.environ.get("PUZZLEMILL") or "puzzlemill")
        flags = [f"--{name}={value}" if value else f"--{name}" for name, value in options]
        return [program, command, "--output-format=jsonl", *flags]


def _plain(value: Any) -> Any:
    """For the arrays and numbers of NumPy."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a {type(value).__name__} cannot be part of a record")
    return value.tolist()


_ENCODER = json.JSONEncoder(default=_plain)


def _record(puzzle: object, kind: str | None) -> Row:
    if not isinstance(puzzle, str | dict):
        raise TypeError(
            f"a puzzle is a str or a dict, and not a {type(puzzle).__name__}; "
            "a grid of numbers goes in a dict, as in {'puzzle': grid}"
        )
    record = {"puzzle": puzzle} if isinstance(puzzle, str) else puzzle
    return record if kind is None else {"kind": kind} | record


def _spell(options: Mapping[str, Any]) -> _Options:
    """A flag has an empty value, and a list repeats its option."""
    spelled: list[tuple[str, str]] = []
    for keyword, value in sorted(options.items()):
        name = keyword.replace("_", "-")
        if name in _REFUSED:
            raise TypeError(f"{keyword} is not an option of these calls")
        if value is not None and value is not False:
            values = value if isinstance(value, list) else ["" if value is True else value]
            spelled += [(name, str(each)) for each in values]
    return tuple(spelled)
