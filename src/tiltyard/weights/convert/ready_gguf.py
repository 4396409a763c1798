"""A ready GGUF file of any family, which is served as it is.

Its header is read from its first bytes, so that a hub file need not be downloaded to be judged.
"""

import math
import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import gguf
from pydantic import BaseModel, Field, PositiveInt, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.weights.shape import Shape
from tiltyard.weights.sources.base import Source, broken, read_json, refusal

_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_STEP, _LONGEST = 4_000_000, 100_000_000


@dataclass(frozen=True)
class Header:
    fields: dict[str, Any]
    parameters: int
    tensors: frozenset[str]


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
    return Header(fields, parameters, frozenset(ends))


_FORMATS = {
    gguf.LlamaFileType[f"MOSTLY_{name.upper()}"].value: name for name in ("q8_0", "q6_k", "q5_k_m", "q4_k_m", "iq4_xs")
}


def stored_format(file_type: object) -> str | None:
    """None unless a `quantization` can name it."""
    return _FORMATS.get(file_type) if isinstance(file_type, int) else None


def format_named(quantization: str) -> str | None:
    name = {"int8": "q8_0", "int4": "q4_k_m"}.get(quantization, quantization)
    return name if name in _FORMATS.values() else None


# Every so many layers, one attends to the whole context. The engine knows these, so files may leave them out.
_SLIDING_PERIODS = {"gemma2": 2, "gemma3": 6, "gemma3n": 5, "gpt-oss": 2, "cohere2": 4, "olmo2": 4}


def _largest(sizes: int | list[int]) -> int:
    return max(sizes, default=0) if isinstance(sizes, list) else sizes


class Fields(BaseModel, frozen=True):
    """The header's fields, less their prefixes."""

    architecture: str
    context_length: PositiveInt
    block_count: int = Field(gt=0, le=10_000)
    embedding_length: PositiveInt
    head_count: int | list[int] = 0
    head_count_kv: int | list[int] | None = None
    key_length: int | None = None
    value_length: int | None = None
    key_length_swa: int | None = None
    value_length_swa: int | None = None
    feed_forward_length: int | list[int] = 0
    sliding_window: int = 0
    sliding_window_pattern: int | list[bool] | None = None
    shared_kv_layers: int = 0  # The last ones, which read an earlier layer's cache.
    full_attention_interval: int = 0  # The layers between are recurrent.
    recurrent_layers: list[bool] | None = None  # It outranks the interval.
    inner_size: int = 0
    state_size: int = 0
    tokens: list[str] = Field(min_length=1)
    token_type: list[int] = []
    file_type: int | None = None
    model: str | None = None  # The kind of vocabulary.
    pre: str | None = None
    merges: list[str] = []
    scores: list[float] = []
    add_bos_token: bool | None = None
    add_space_prefix: bool | None = None
    bos_token_id: int | None = None
    eos_token_id: int | None = None
    eot_token_id: int | None = None
    chat_template: str | None = None


@dataclass(frozen=True)
class Ready:
    files: tuple[str, ...]  # Several, if it is split.
    fields: Fields
    parameters: int
    tied: bool

    @property
    def file(self) -> str:
        return self.files[0]

    @property
    def cache_bytes_per_token(self) -> int:
        return sum(size for size, _ in self._caches())

    @property
    def shape(self) -> Shape:
        fields, caches = self.fields, self._caches()
        return Shape(
            layers=fields.block_count,
            heads=_largest(fields.head_count),
            kv_heads=_largest(fields.head_count_kv or fields.head_count),
            width=fields.embedding_length,
            inner=_largest(fields.feed_forward_length),
            vocabulary=len(fields.tokens),
            tied=self.tied,
            sliding_window=fields.sliding_window,
            sliding_bytes_per_token=sum(size for size, slides in caches if slides),
            state_bytes=4 * fields.inner_size * fields.state_size * sum(not size for size, _ in caches),
        )

    def _caches(self) -> list[tuple[int, bool]]:
        """Each layer's bytes for a token, at 16 bits, and whether it slides."""
        fields, found = self.fields, []
        heads = fields.head_count if fields.head_count_kv is None else fields.head_count_kv
        usual = fields.embedding_length // max(1, _largest(fields.head_count))
        keys, values = fields.key_length or usual, fields.value_length or usual
        pattern = fields.sliding_window_pattern or _SLIDING_PERIODS.get(fields.architecture, 1)
        for n in range(fields.block_count - fields.shared_kv_layers):
            slides = fields.sliding_window > 0 and bool(
                any(pattern[n : n + 1]) if isinstance(pattern, list) else (n + 1) % pattern
            )
            count = sum(heads[n : n + 1]) if isinstance(heads, list) else heads
            recurrent = fields.recurrent_layers
            if any(recurrent[n : n + 1]) if recurrent else (n + 1) % (fields.full_attention_interval or 1):
                count = 0
            size = (fields.key_length_swa or keys) + (fields.value_length_swa or values) if slides else keys + values
            found.append((2 * count * size, slides))
        return found

    def check_tokenizer(self, source: Source) -> None:
        """Prompts reach the engine as ids, so another model's tokenizer would give it nonsense."""
        description = read_json(source, "tokenizer.json")
        try:
            vocab = description["model"]["vocab"]
            pairs = vocab.items() if isinstance(vocab, dict) else ((text, n) for n, (text, _) in enumerate(vocab))
            texts = {n: text for text, n in pairs}
            texts |= {token["id"]: token["content"] for token in description.get("added_tokens", [])}
        except (KeyError, TypeError, ValueError):
            raise broken(source, "tokenizer.json", "its vocabulary can't be read") from None
        tokens, kinds = self.fields.tokens, dict(enumerate(self.fields.token_type))
        odd = [n for n, text in enumerate(tokens) if texts.get(n) != text and kinds.get(n) != gguf.TokenType.UNUSED]
        controls = [n for n in odd if kinds.get(n) == gguf.TokenType.CONTROL]
        # Converters respell a few tokens, such as runs of spaces.
        if controls or len(odd) > len(tokens) / 50:
            n = (controls or odd)[0]
            message = f"token {n} is {tokens[n]!r} in {self.file}, but {texts.get(n)!r} in {source.name}."
            fix = "Set tokenizer_repo to the repo that this file was made from."
            raise InvalidInput("tokenizer_mismatch", message, fix, field="tokenizer_repo")


def read_ready(source: Source, *files: str) -> Ready:
    headers = [read_gguf_header(source, file) for file in files]
    tensors = frozenset().union(*(header.tensors for header in headers))
    for n, (file, header) in enumerate(zip(files, headers, strict=True)):
        number, count = header.fields.get("split.no", 0), header.fields.get("split.count") or 1
        if (number, count) != (n, len(files)):
            message = f"{file} has the number {number!r:.20} (from 0) in a set of {count!r:.20} parts, unlike its name."
            fix = "Give the parts their first names back, such as model-00001-of-00003.gguf."
            raise InvalidInput("split_model_file", message, fix, field="model_file")
    if len(files) > 1 and headers[0].fields.get("split.tensors.count") != len(tensors):
        raise broken(source, files[0], "its other parts are not from the same set")
    return describe(source, files, Header(headers[0].fields, sum(header.parameters for header in headers), tensors))


def describe(source: Source, files: Sequence[str], header: Header) -> Ready:
    file = files[0]
    kind = header.fields.get("general.architecture")
    own = re.compile(rf"(?:{re.escape(str(kind))}(?:\.attention|\.ssm)?|general|tokenizer(?:\.ggml)?)\.(\w+)")
    fields = {match[1]: value for name, value in header.fields.items() if (match := own.fullmatch(name))}
    if fields.get("type", "model") != "model" or fields.get("causal") is False or fields.get("pooling_type"):
        message = f"{file} is an encoder, a projector or an adapter, and writes no text by itself."
        raise refusal("not_a_chat_model", message, "Submit a causal language model.")
    try:
        return Ready(
            tuple(files), Fields.model_validate(fields), header.parameters, "output.weight" not in header.tensors
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise broken(source, file, f"{first['loc'][0]}: {first['msg']}") from None
