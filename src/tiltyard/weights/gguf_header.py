"""Reads a GGUF file's header from its first bytes, so that a hub file need not be downloaded to be judged."""

import math
import struct
from dataclasses import dataclass
from typing import Any

import gguf

from tiltyard.weights.source import Source, broken

_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_STEP, _LONGEST = 4_000_000, 100_000_000


@dataclass(frozen=True)
class Header:
    fields: dict[str, Any]
    parameters: int


class _Cursor:
    def __init__(self, source: Source, file: str) -> None:
        self._source, self._file, self._data = source, file, bytearray()
        self.size, self.at = source.size(file), 0

    def take(self, count: int) -> bytearray:
        self.at += count
        if self.at > min(self.size, _LONGEST):
            raise broken(self._source, self._file, "it is cut off in its header")
        if self.at > len(self._data):
            self._data += self._source.read(self._file, len(self._data), self.at - len(self._data) + _STEP)
        return self._data[self.at - count : self.at]

    def numbers(self, code: str, count: int) -> tuple[Any, ...]:
        data = self.take(count * struct.calcsize(code))
        return struct.unpack(f"<{count}{code}", data)

    def text(self) -> str:
        return self.take(int.from_bytes(self.take(8), "little")).decode(errors="replace")

    def values(self, kind: int, count: int) -> list[Any]:
        if kind == gguf.GGUFValueType.STRING:
            return [self.text() for _ in range(count)]
        if kind == gguf.GGUFValueType.ARRAY:
            return [self.values(*self.numbers("I", 1), *self.numbers("Q", 1)) for _ in range(count)]
        return list(self.numbers(_NUMBERS[kind], count))


def read_gguf_header(source: Source, file: str) -> Header:
    cursor = _Cursor(source, file)
    if cursor.take(4) != b"GGUF" or cursor.numbers("I", 1)[0] not in (2, 3):
        raise broken(source, file, "it doesn't start as a GGUF file does")
    tensor_count, field_count = cursor.numbers("Q", 2)
    try:
        fields = {cursor.text(): cursor.values(cursor.numbers("I", 1)[0], 1)[0] for _ in range(field_count)}
    except (KeyError, RecursionError):
        raise broken(source, file, "its header can't be read") from None
    parameters, ends = 0, {}
    for _ in range(tensor_count):
        name, dimensions = cursor.text(), cursor.numbers("I", 1)[0]
        if dimensions > 4:
            raise broken(source, file, f"{name} has {dimensions} dimensions")
        count = math.prod(cursor.numbers("Q", dimensions))
        # The engine may know a type that is newer than the gguf package. Then only its start is checked.
        block, block_bytes = gguf.GGML_QUANT_SIZES.get(cursor.numbers("I", 1)[0], (1, 0))
        ends[name] = cursor.numbers("Q", 1)[0] + count // block * block_bytes
        parameters += count
    alignment = fields.get("general.alignment", gguf.GGUF_DEFAULT_ALIGNMENT)
    if not isinstance(alignment, int) or alignment < 1:
        raise broken(source, file, "its alignment is no positive number")
    start = cursor.at + -cursor.at % alignment
    for name, end in ends.items():
        if start + end > cursor.size:
            raise broken(source, file, f"it is cut off before the end of {name}")
    return Header(fields, parameters)
