"""JSON Lines and JSON arrays, read one value at a time so that a large file takes little memory."""

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, TextIO

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.typed_text import trimmed
from mixcount_gen.evaluation.reading import JSON_DECODER, json_errors, parse_json

MAX_VALUE_CHARACTERS = 10_000_000
_MIN_WINDOW = MAX_VALUE_CHARACTERS + 100
_CONTENT = re.compile(r"\S")


class JsonStream:
    """An iterable over a file's values, each with its line number or, in an array, its item number."""

    def __init__(self, file: TextIO, path: Path) -> None:
        self._file, self._path = file, path
        self._window, self._position = "", 0
        self._lines_before_window, self._is_all_read = 0, False
        self.is_array = self._peek() == "["

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        return self._items() if self.is_array else self._lines()

    def _lines(self) -> Iterator[tuple[int, Any]]:
        for line in count(self._line()):
            self._fill()
            if self._position >= len(self._window):
                return
            newline = self._window.find("\n", self._position)
            end = len(self._window) if newline < 0 else newline
            self._check_length(end)
            text, self._position = self._window[self._position : end], end + 1
            if text := trimmed(text):
                yield line, parse_json(text, self._path, line)

    def _items(self) -> Iterator[tuple[int, Any]]:
        self._take("[")
        for item in count(1):
            if self._peek() == "]":
                break
            if item > 1:
                self._take(",")
            yield item, self._value()
        self._take("]")
        if self._peek():
            raise BadInput(f"{self._path}, line {self._line()}: there is more after the array. Write one array.")

    def _value(self) -> Any:
        self._peek()
        with json_errors(self._path, self._lines_before_window + 1):
            try:
                value, self._position = JSON_DECODER.raw_decode(self._window, self._position)
            except json.JSONDecodeError as error:
                self._check_length(error.pos)  # the window may have cut it short
                raise
        return value

    def _take(self, character: str) -> None:
        """Move past the next character, which must be this one."""
        if self._peek() != character:
            raise BadInput(f"{self._path}, line {self._line()}: this is not JSON: Expecting '{character}'.")
        self._position += 1

    def _peek(self) -> str:
        """Move past white space, and return the next character, or "" at the end of the file."""
        while (content := _CONTENT.search(self._window, self._position)) is None:
            self._position = len(self._window)
            if self._is_all_read:
                return ""
            self._fill()
        self._position = content.start()
        self._fill()
        return content[0]

    def _fill(self) -> None:
        """Make sure that the window holds the longest allowed value, or else the rest of the file."""
        if not self._is_all_read and len(self._window) - self._position < _MIN_WINDOW:
            more = self._file.read(_MIN_WINDOW)
            self._lines_before_window = self._line() - 1
            self._window, self._position = self._window[self._position :] + more, 0
            self._is_all_read = not more

    def _check_length(self, end: int) -> None:
        if end - self._position > MAX_VALUE_CHARACTERS:
            raise BadInput(
                f"{self._path}, line {self._line()}: one prediction is over {MAX_VALUE_CHARACTERS:,} characters long. "
                "Write one object for each query, with only its id and its count, points or boxes."
            )

    def _line(self) -> int:
        """Return the number of the line that is being read, counting from 1."""
        return self._lines_before_window + self._window.count("\n", 0, self._position) + 1
