"""JSON values taken one at a time from a stream, of which only a window is held."""

import json
import re
from typing import TextIO

from tiltyard.files.rows import LONGEST_ROW, Row, shown
from tiltyard.submission.nesting import DEEPEST, require_shallow, too_deep

FIX = "Give one JSON object a line, or one array of them, with no comments, code fences or trailing commas."
_NOT_BLANK = re.compile(r"\S")
_WINDOW = 2**18
_LONGEST_WORD = 16  # Such as -Infinity. An error this near the window's end may only mean that more is to come.


class JsonStream:
    def __init__(self, stream: TextIO, decoder: json.JSONDecoder) -> None:
        self._stream, self._decoder = stream, decoder
        self._text, self._at = "", 0
        self.line = 1

    def peek(self) -> str:
        """Moves to the next character that isn't blank, and gives it. At the end there is none."""
        while not (found := _NOT_BLANK.search(self._text, self._at)):
            self._move(len(self._text))
            if not self._read_more():
                return ""
        self._move(found.start())
        return found[0]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._at += found
        return found

    def value(self, row: Row) -> object:
        """The one that `peek` has found. A fault is blamed on `row`."""
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
                break
            except json.JSONDecodeError as error:
                is_cut = error.pos > len(self._text) - _LONGEST_WORD or error.msg.startswith("Unterminated")
                if is_cut and len(self._text) - self._at > LONGEST_ROW:
                    raise row.too_long() from None
                if not (is_cut and self._read_more()):
                    self._move(error.pos)
                    raise row.fault(self.complaint(error.msg.removesuffix(" at")), FIX) from None
            except RecursionError:
                raise too_deep(row.place) from None
            except ValueError as error:
                raise row.fault(str(error), "Keep each field once, and its value plain.") from None
        if self._text.count("[", self._at, end) + self._text.count("{", self._at, end) > DEEPEST:
            require_shallow(value, row.place)
        self._move(end)
        return value

    def complaint(self, reason: str) -> str:
        near = self._text[max(self._at - 30, 0) : self._at + 30]
        return f"not valid JSON: {reason}: line {self.line}, near {shown(near)}"

    def _move(self, position: int) -> None:
        self.line += self._text.count("\n", self._at, position)
        self._at = position

    def _read_more(self) -> bool:
        """Doubles what is held of a long value, so that it is decoded only a few times."""
        held = len(self._text) - self._at
        if more := self._stream.read(min(max(_WINDOW, held), LONGEST_ROW + 1 - held) or 1):
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
