"""`POST /api/solve` of a running service."""

import time
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from puzzlemill.child import OPENING, parse_row
from puzzlemill.results import PuzzlemillError, Row

# A request has 15 s and 1 MB for all of its records.
_RECORDS_OF_A_REQUEST = 20
_BYTES_OF_A_REQUEST = 900_000


class Remote:
    def __init__(
        self, url: str, token: str | None, options: Sequence[tuple[str, str]], timeout: float
    ) -> None:
        self._base = url.rstrip("/")
        self._query = urlencode(options)
        self._token = token
        self._timeout = timeout

    def ask(self, lines: Sequence[bytes]) -> list[Row]:
        """The rows of these lines. In each, `line` is its line's place among them, from 1."""
        rows = []
        before = 0
        for some in _requests(lines):
            for row in self._post(b"".join([OPENING, *some]))[1:]:
                rows.append(row | {"line": before + row["line"] - 1})
            before += len(some)
        return rows

    def _post(self, body: bytes) -> list[Row]:
        request = Request(f"{self._base}/api/solve?{self._query}", body)
        request.add_header("Content-Type", "application/x-ndjson")
        if self._token:
            request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        end = time.monotonic() + self._timeout
        while True:
            try:
                with urlopen(request, timeout=self._timeout) as response:
                    return [parse_row(line) for line in response.read().splitlines()]
            except HTTPError as error:
                with error:
                    said = error.read(2000).decode(errors="replace")
                if error.code != HTTPStatus.TOO_MANY_REQUESTS or time.monotonic() > end:
                    raise PuzzlemillError(f"{self._base} answered {error.code}: {said}") from None
                time.sleep(0.2)
            except (OSError, HTTPException) as error:
                raise PuzzlemillError(f"no answer from {self._base}: {error}") from error

    def close(self) -> None:
        """It keeps no connection."""


def _requests(lines: Sequence[bytes]) -> Iterator[list[bytes]]:
    some: list[bytes] = []
    for line in lines:
        size = sum(map(len, some)) + len(line)
        if some and (len(some) == _RECORDS_OF_A_REQUEST or size > _BYTES_OF_A_REQUEST):
            yield some
            some = []
        some.append(line)
    if some:
        yield some
