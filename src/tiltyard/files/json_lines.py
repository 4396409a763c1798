"""A file of rows: JSON Lines, or one JSON array. A row may span lines, as jq prints it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tiltyard.errors import InvalidInput
from tiltyard.files.json_stream import FIX, JsonStream
from tiltyard.files.rows import Row, shown
from tiltyard.text import UserFile, opened
from tiltyard.validation import Model, parse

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
