"""A `puzzlemill solve` that is kept, and spoken to in JSON Lines."""

import json
import os
import select
import subprocess
import tempfile
import threading
import weakref
from collections.abc import Sequence

from puzzlemill.results import PuzzlemillError, Row

# The first line settles how the stream is read, so that no caller's record does.
OPENING = b'{"kind": "sudoku", "puzzle": "1..4.4....2.2..3", "answer": null}\n'

# The row of this line ends a call, however many rows the call's own lines have given.
_CLOSING = b'{"puzzle": ""}\n'


class Child:
    """Starts its process when it is first needed, and again after any failure or a fork."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._lock = threading.Lock()
        self._process: _Process | None = None
        _children.add(self)

    def ask(self, lines: Sequence[bytes]) -> list[Row]:
        """The rows of these lines. In each, `line` is its line's place among them, from 1."""
        with self._lock:
            try:
                if self._process is None:
                    self._process = _Process(self._command, self._timeout)
                    self._process.ask([OPENING])
                return self._process.ask(lines)
            except BaseException:
                # Rows may still be on their way, and must not reach the next call.
                self._stop()
                raise

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.stop()

    def leave_to_parent(self) -> None:
        """After a fork, the process and any hold on the lock are the parent's."""
        self._lock = threading.Lock()
        process, self._process = self._process, None
        if process is not None:
            process.disown()


class _Process:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._timeout = timeout
        self._lines = 0
        self._errors = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        try:
            # In a session of its own, as Ctrl-C at a prompt is not meant for it.
            self._popen = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            self._errors.close()
            raise not_started(command[0], error) from error
        assert self._popen.stdin and self._popen.stdout
        self._input = self._popen.stdin
        self._output = self._popen.stdout
        os.set_blocking(self._input.fileno(), False)

    def ask(self, lines: Sequence[bytes]) -> list[Row]:
        before = self._lines
        self._lines += len(lines) + 1
        unsent = self._send(memoryview(b"".join([*lines, _CLOSING])))
        rows: list[Row] = []
        rest = b""
        while not rows or rows[-1]["line"] != self._lines:
            # It writes rows while it reads, so both pipes must be served at once.
            poll = select.poll()
            poll.register(self._output, select.POLLIN)
            if unsent:
                poll.register(self._input, select.POLLOUT)
            ready = dict(poll.poll(1000 * self._timeout))
            if not ready:
                raise PuzzlemillError(f"puzzlemill gave no answer for {self._timeout:g} s")
            if self._input.fileno() in ready:
                unsent = self._send(unsent)
            if self._output.fileno() in ready:
                *whole, rest = (rest + self._receive()).split(b"\n")
                rows += map(parse_row, whole)
        for row in rows:
            row["line"] -= before
        return rows[:-1]

    def _send(self, unsent: memoryview) -> memoryview:
        try:
            return unsent[self._input.write(unsent) or 0 :]
        except BrokenPipeError:
            raise self._ended() from None

    def _receive(self) -> bytes:
        piece = os.read(self._output.fileno(), 1 << 16)
        if not piece:
            raise self._ended()
        return piece

    def _ended(self) -> PuzzlemillError:
        try:
            status = self._popen.wait(5)
        except subprocess.TimeoutExpired:
            return PuzzlemillError("puzzlemill has closed its pipes")
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - 2000))
        return ended(status, self._errors.read())

    def stop(self) -> None:
        self._close_files()
        self._popen.terminate()
        try:
            self._popen.wait(2)
        except subprocess.TimeoutExpired:
            self._popen.kill()
            self._popen.wait()

    def disown(self) -> None:
        self._close_files()
        self._popen.returncode = 0

    def _close_files(self) -> None:
        for file in (self._input, self._output, self._errors):
            file.close()


def parse_row(line: bytes) -> Row:
    try:
        row: Row = json.loads(line)
    except ValueError:
        raise PuzzlemillError(f"puzzlemill wrote {line[:200]!r}, which is no row") from None
    return row


def not_started(program: str, error: OSError) -> PuzzlemillError:
    return PuzzlemillError(
        f"{program} cannot be started: {error.strerror}; "
        "put puzzlemill on the PATH, or set PUZZLEMILL to its path"
    )


def ended(status: int, said: bytes) -> PuzzlemillError:
    words = said.decode(errors="replace").strip()
    return PuzzlemillError(f"puzzlemill ended with status {status}" + (words and f": {words}"))


def _after_fork() -> None:
    for child in list(_children):
        child.leave_to_parent()


_children: "weakref.WeakSet[Child]" = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
