"""A model's tensors in its safetensors files, found and checked, under the names that its text model gives them."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, NonNegativeInt, TypeAdapter, ValidationError
from pydantic_core import from_json

from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.families.catalogue import read_family
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD, Decoder, Floats
from tiltyard.weights.convert.heads import differs
from tiltyard.weights.sources.base import Source, broken, read_json, refusal

_INDEX, _SINGLE = "model.safetensors.index.json", "model.safetensors"
_TYPES: dict[str, np.dtype[Any]] = {"BF16": np.dtype("<u2"), "F16": np.dtype("<f2"), "F32": np.dtype("<f4")}
_LONGEST_HEADER = 100_000_000


class _Entry(BaseModel):
    dtype: str
    shape: tuple[NonNegativeInt, ...]
    data_offsets: tuple[NonNegativeInt, NonNegativeInt]


_HEADER = TypeAdapter(dict[str, _Entry])


@dataclass(frozen=True)
class Stored:
    source: Source
    file: str
    name: str
    dtype: str
    shape: tuple[int, ...]
    offset: int
    size: int

    @property
    def is_plain(self) -> bool:
        return self.dtype in _TYPES

    def check(self, shape: tuple[int, ...]) -> None:
        if not self.is_plain:
            message = f"{self.name} is stored as {self.dtype}, which can't be converted."
            raise refusal("already_quantized", message, "Submit the model in bfloat16, float16 or float32.")
        if self.shape != shape:
            message = f"{self.name} in {self.source.name} has the shape {self.shape}, but the config implies {shape}."
            raise refusal("shape_mismatch", message, "Upload the config that was saved with these weights.")

    def rows(self, start: int = 0, stop: int | None = None) -> Floats:
        """Read and not mapped, so that memory holds only the rows in hand."""
        count = (self.shape[0] if stop is None else stop) - start
        row_bytes = math.prod(self.shape[1:]) * _TYPES[self.dtype].itemsize
        data = self.source.read(self.file, self.offset + start * row_bytes, count * row_bytes)
        if len(data) < count * row_bytes:
            raise broken(self.source, self.file, f"it is cut off in {self.name}")
        values: NDArray[Any] = np.frombuffer(data, _TYPES[self.dtype]).reshape(count, *self.shape[1:])
        if self.dtype == "BF16":
            values = np.left_shift(values, 16, dtype=np.uint32).view(np.float32)
        return values.astype(np.float32, copy=False)


def read_header(source: Source, file: str) -> dict[str, Stored]:
    size, start = source.size(file), 8 + int.from_bytes(source.read(file, 0, 8), "little")
    if not 8 < start <= min(size, _LONGEST_HEADER):
        raise broken(source, file, "it has no whole safetensors header")
    try:
        entries = _HEADER.validate_python(
            {name: each for name, each in from_json(source.read(file, 8, start - 8)).items() if name != "__metadata__"}
        )
    except (ValueError, ValidationError, AttributeError):
        raise broken(source, file, "its header can't be read") from None
    found = {}
    for name, entry in entries.items():
        first, last = entry.data_offsets
        if start + last > size:
            raise broken(source, file, f"it is cut off before the end of {name}")
        known = _TYPES.get(entry.dtype)
        if last < first or (known is not None and last - first != math.prod(entry.shape) * known.itemsize):
            raise broken(source, file, f"the size of {name} doesn't match its shape")
        found[name] = Stored(source, file, name, entry.dtype, entry.shape, start + first, last - first)
    return found


def read_index(source: Source) -> dict[str, str]:
    """The file that holds each tensor."""
    if _INDEX in source.files:
        index = read_json(source, _INDEX).get("weight_map")
        if not isinstance(index, dict):
            raise broken(source, _INDEX, "it has no weight_map")
        return {name: str(file) for name, file in index.items()}
    if _SINGLE in source.files:
        return dict.fromkeys(read_header(source, _SINGLE), _SINGLE)
    raise absent(source, f"{_SINGLE}, or {_INDEX} and its shards")


def absent(source: Source, files: str) -> InvalidInput:
    has_safetensors = any(file.endswith(".safetensors") for file in source.files)
    if not has_safetensors and any(file.endswith((".bin", ".pt", ".pth")) for file in source.files):
        message = f"{source.name} holds only pickled weights, which can run code when loaded."
        return refusal("pickle_only", message, "Save the model as safetensors.")
    return incomplete(source, files)


def incomplete(source: Source, what: str) -> InvalidInput:
    return refusal("missing_weights", f"{source.name} lacks {what}.", "Upload the whole model again.")


# Where a vision model keeps its text model: before transformers 4.52, and since.
_WRAPPED = re.compile(r"^language_model\.(?=model\.|lm_head\.)|(?<=^model\.)language_model\.(model\.)?")


@dataclass(frozen=True)
class Update:
    """A low-rank change to one matrix."""

    a: Stored
    b: Stored
    scale: float
    is_embedding: bool = False  # Whose factors are stored transposed.
    magnitude: Stored | None = None  # DoRA's length for each row.


@dataclass(frozen=True)
class Checkpoint:
    family: Decoder
    tensors: dict[str, Stored]
    updates: dict[str, Update] = field(default_factory=dict)
    untied: bool = False  # Whether it has a head of its own, against its config's word.


class Reader:
    """One tensor's rows, with its update merged in."""

    def __init__(self, stored: Stored, update: Update | None) -> None:
        self._stored, self._update = stored, update
        if update:
            a, b = update.a.rows(), update.b.rows() * np.float32(update.scale)
            self._left: Floats = a.T if update.is_embedding else b
            self._right: Floats = b.T if update.is_embedding else a

    def rows(self, start: int, stop: int) -> Floats:
        rows = self._stored.rows(start, stop)
        if self._update:
            rows = rows + self._left[start:stop] @ self._right
            if self._update.magnitude:
                rows *= (self._update.magnitude.rows(start, stop) / np.linalg.norm(rows, axis=1))[:, None]
        return rows


def text_name(name: str) -> str:
    return _WRAPPED.sub("", name)


def read_checkpoint(source: Source, *, thorough: bool = False) -> Checkpoint:
    family, index = read_family(source), read_index(source)
    if family.config.wrapper == "mistral3" and HEAD in map(text_name, index):
        # Its config claims tied embeddings by default, even where the head was trained apart.
        family = family.untied()
    if untied := family.config.tie_word_embeddings and _has_own_head(source, index, thorough):
        family = family.untied()
        if not family.may_untie:
            raise head_refused(source)
    shapes = family.shapes()
    tensors = find_tensors(source, index, shapes)
    for name, shape in shapes.items():
        tensors[name].check(shape)
    return Checkpoint(family, tensors, untied=untied)


def _has_own_head(source: Source, index: dict[str, str], thorough: bool) -> bool:
    # A head that was found equal isn't downloaded, so its shard may be missing from the hub's cache.
    if not any(text_name(name) == HEAD and file in source.files for name, file in index.items()):
        return False
    pair = find_tensors(source, index, (HEAD, EMBEDDING))
    return differs(pair[HEAD], pair[EMBEDDING], thorough=thorough)


def head_refused(source: Source) -> InvalidInput:
    message = f"{source.name} has a head that differs from its embedding, and the engine ties them in this family."
    return refusal("unsupported_setting", message, f"Remove {HEAD} to serve it with the embedding as its head.")


def find_tensors(source: Source, index: dict[str, str], names: Iterable[str]) -> dict[str, Stored]:
    stored_names = {text_name(name): name for name in index}
    headers: dict[str, dict[str, Stored]] = {}
    tensors = {}
    for name in names:
        if name not in stored_names:
            raise incomplete(source, f"the tensor {name}")
        stored_name = stored_names[name]
        file = index[stored_name]
        if file not in source.files:
            raise incomplete(source, f"the shard {file}")
        if file not in headers:
            headers[file] = read_header(source, file)
        if stored_name not in headers[file]:
            raise incomplete(source, f"the tensor {stored_name} in {file}")
        tensors[name] = headers[file][stored_name]
    return tensors
