"""A file of rows: JSON Lines, or one JSON array. A row may span lines, and only a window of the file is held."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from tiltyard.errors import InvalidInput, Model, parse
from tiltyard.files.rows import LONGEST_ROW, Row, shown
from tiltyard.submission.json_limits import DEEPEST, require_shallow, too_deep
from tiltyard.system.text import UserFile, opened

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


_SUFFIXES = (".json", ".jsonl", ".ndjson")
JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def is_json(file: UserFile) -> bool:
    with file.reading() as stream:
        return file.suffix in _SUFFIXES or bool(JSON_START.match(stream.read(4096)))


def read_json_lines(path: Path, model: type[Model]) -> list[Model]:
    """Every row, in order. A blank file has none."""
    with opened(path) as file:
        return [parse_at(row.place, model, value) for row, value in json_values(file)]


def parse_at(place: str, model: type[Model], value: object) -> Model:
    try:
        return parse(model, value)
    except InvalidInput as error:
        raise error.with_fields(lambda field: f"{place}, {field}" if field else place) from None


def json_rows(file: UserFile) -> Iterator[Row]:
    """As a table's rows. Python writes a table's missing value as NaN."""
    decoder = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_float=str, parse_constant=lambda _: None)
    for row, fields in json_values(file, decoder):
        if not isinstance(fields, dict):
            raise row.fault(f"{shown(fields)} is not an object", FIX)
        yield Row(row.file, row.line, tuple(fields), tuple(fields.values()), row.item)


def json_values(file: UserFile, decoder: json.JSONDecoder | None = None) -> Iterator[tuple[Row, object]]:
    """Each with the place where it starts: a line that was cut short is only noticed on the next one."""
    with file.reading() as text:
        stream = JsonStream(text, decoder or json.JSONDecoder(object_pairs_hook=_unique))
        if not stream.take("["):
            while stream.peek():
                row = Row(file.name, stream.line)
                yield row, stream.value(row)
            return
        row, item = Row(file.name, stream.line), 0
        while not stream.take("]"):
            if item and not stream.take(","):
                raise row.fault(stream.complaint("Expecting ',' or ']'"), FIX)
            stream.peek()
            row = Row(file.name, stream.line, item=(item := item + 1))
            yield row, stream.value(row)
        if stream.peek():
            raise row.fault(stream.complaint("Extra data"), FIX)


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"the field {shown(name)} is given twice")
    return fields
