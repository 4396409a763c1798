"""A model's tensors, found and checked, under the names that its text model gives them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from tiltyard.weights.families.catalogue import read_family
from tiltyard.weights.families.decoder import HEAD, Decoder, Floats
from tiltyard.weights.shards import Stored, incomplete, read_header, read_index
from tiltyard.weights.source import Source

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


def read_checkpoint(source: Source) -> Checkpoint:
    family, index = read_family(source), read_index(source)
    if family.config.wrapper == "mistral3" and HEAD in map(text_name, index):
        # Its config claims tied embeddings by default, even where the head was trained apart.
        family = type(family)(family.config.model_copy(update={"tie_word_embeddings": False}))
    shapes = family.shapes()
    tensors = find_tensors(source, index, shapes)
    for name, shape in shapes.items():
        tensors[name].check(shape)
    return Checkpoint(family, tensors)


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
