"""Reads an OpenAI-compatible server's answer piece by piece, and stops as soon as it has more than can be used."""

import contextlib
import re
from typing import Protocol, TypeVar

import pydantic_core
from pydantic import BaseModel, Field, field_validator

_MOST_BYTES = 8 * 2**20
_FIRST_LOOK = 2**18  # Bytes. An answer that is still coming is looked at here, and whenever it has doubled.
_MOST_VALUES = 200_000  # Once parsed, even an empty list takes a hundred bytes.
_TEXT_PARTS = ("text", "output_text")
_LINE_END = re.compile(rb"[\r\n]")

Shape = TypeVar("Shape", bound=BaseModel)


class BadAnswer(Exception):
    """Its text says what the server did."""


class FailedMidway(Exception):
    """Its text is the server's own."""


class _Message(BaseModel, frozen=True):
    content: str | None = None

    @field_validator("content", mode="before")
    @classmethod
    def _text_parts(cls, content: object) -> object:
        """Some services send a list of parts, of which the reasoning is one."""
        if not isinstance(content, list):
            return content
        parts = [{"text": part} if isinstance(part, str) else part for part in content]
        said = [part for part in parts if isinstance(part, dict) and part.get("type", "text") in _TEXT_PARTS]
        return "".join(part["text"] for part in said if isinstance(part.get("text"), str) and not part.get("thought"))


class Choice(BaseModel, frozen=True):
    message: _Message | None = None
    text: str | None = None
    finish_reason: str | None = None
    logprobs: object = None

    @property
    def content(self) -> str:
        return (self.message.content if self.message else self.text) or ""


class _Answer(BaseModel, frozen=True):
    choices: list[Choice] = Field(min_length=1, max_length=1024)


class _Delta(_Message, frozen=True):
    reasoning_content: object = None
    reasoning: object = None


class _Piece(BaseModel, frozen=True):
    delta: _Delta | None = None
    text: str | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel, frozen=True):
    choices: list[_Piece] | None = Field(None, max_length=1024)
    error: object = None


class Reader(Protocol):
    def feed(self, piece: bytes) -> list[Choice] | None:
        """The choices, if the rest of the answer isn't needed."""

    def end(self) -> list[Choice]:
        """The choices, when no more is to come."""


class WholeReader:
    """Choices after one that runs past `longest` characters may be left unread."""

    def __init__(self, longest: int) -> None:
        self._longest, self._data, self._look_at = longest, bytearray(), _FIRST_LOOK

    def feed(self, piece: bytes) -> list[Choice] | None:
        self._data += piece
        if len(self._data) <= self._look_at:
            return None
        self._look_at = min(2 * len(self._data), _MOST_BYTES)
        is_full = len(self._data) > _MOST_BYTES
        if answer := _parsed(_Answer, self._data, partial=True):
            *whole, last = answer.choices
            if len(last.content) > self._longest:
                whole.append(last)
            if whole and (is_full or any(len(each.content) > self._longest for each in whole)):
                return self._cut(whole)
        if is_full:
            raise _too_large()
        return None

    def end(self) -> list[Choice]:
        answer = _parsed(_Answer, self._data)
        return self._cut(answer.choices if answer else [])

    def _cut(self, choices: list[Choice]) -> list[Choice]:
        if not choices or not all(each.message or each.text is not None for each in choices):
            raise BadAnswer("didn't answer with JSON choices, as OpenAI's API does")
        return [
            Choice(text=each.content[: self._longest], finish_reason="length")
            if len(each.content) > self._longest
            else each
            for each in choices
        ]


class StreamReader:
    """Server-sent events, of one choice. `reasons_apart` is whether the server sends reasoning apart from `text`."""

    def __init__(self, longest: int) -> None:
        self.text, self.reasons_apart = "", False
        self._longest, self._size, self._line, self._look_at = longest, 0, bytearray(), _FIRST_LOOK
        self._reason: str | None = None

    def feed(self, piece: bytes) -> list[Choice] | None:
        first, *others = _LINE_END.split(piece)
        self._line += first
        for start in others:
            if choices := self._read_line():
                return choices
            self._line, self._look_at = bytearray(start), _FIRST_LOOK
        if len(self._line) > self._look_at:
            self._look_at = 2 * len(self._line)
            chunk = _parsed(_Chunk, self._line.removeprefix(b"data:"), partial=True)
            if chunk and len(text := self.text + (_delta(chunk).content or "")) > self._longest:
                return self._cut(text)
        self._size += len(piece)
        if self._size > _MOST_BYTES and not self.text:
            raise _too_large()
        return self._cut(self.text) if self._size > _MOST_BYTES else None

    def end(self) -> list[Choice]:
        if choices := self._read_line():
            return choices
        if self._reason is None:
            raise BadAnswer("hung up in mid-reply")
        return [Choice(text=self.text, finish_reason=self._reason)]

    def _read_line(self) -> list[Choice] | None:
        if not self._line.startswith(b"data:") or not (data := self._line.removeprefix(b"data:").strip()):
            return None
        if data == b"[DONE]":
            return [Choice(text=self.text, finish_reason=self._reason)]
        if (chunk := _parsed(_Chunk, data)) is None:
            raise BadAnswer("streamed something other than JSON choices")
        if chunk.error:
            raise FailedMidway(data.decode(errors="replace"))
        delta = _delta(chunk)
        self._reason = (chunk.choices[0].finish_reason if chunk.choices else None) or self._reason
        self.reasons_apart |= bool(delta.reasoning_content or delta.reasoning)
        self.text += delta.content or ""
        return self._cut(self.text) if len(self.text) > self._longest else None

    def _cut(self, text: str) -> list[Choice]:
        self.text = text[: self._longest]
        return [Choice(text=self.text, finish_reason="length")]


def _delta(chunk: _Chunk) -> _Delta:
    return (chunk.choices[0].delta or _Delta(content=chunk.choices[0].text)) if chunk.choices else _Delta()


def _parsed(shape: type[Shape], data: bytearray, *, partial: bool = False) -> Shape | None:
    if data.count(b"{") + data.count(b"[") + data.count(b",") > _MOST_VALUES and _values_in(data) > _MOST_VALUES:
        raise BadAnswer(f"sent JSON of over {_MOST_VALUES:,} values")
    with contextlib.suppress(ValueError):
        return shape.model_validate(pydantic_core.from_json(data, allow_partial=partial and "trailing-strings"))
    return None


def _values_in(data: bytearray) -> int:
    """Roughly. Commas and brackets within strings don't count."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    if unescaped.count(b'"') > 4 * _MOST_VALUES:
        return unescaped.count(b'"') // 4
    outside = b"".join(bytes(unescaped).split(b'"')[::2])
    return outside.count(b"{") + outside.count(b"[") + outside.count(b",")


def _too_large() -> BadAnswer:
    return BadAnswer(f"sent over {_MOST_BYTES >> 20} MiB")
