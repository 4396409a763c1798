"""Writes the one safetensors file that vLLM loads, with any adapter merged in, a few rows at a time."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

import ml_dtypes
import numpy as np

from tiltyard.weights.checkpoint import Reader
from tiltyard.weights.layout import Layout, Packed
from tiltyard.weights.source import Progress, broken

_CHUNK = 1 << 20  # Numbers in hand at once.
_TYPES = {"BF16": ml_dtypes.bfloat16, "F16": np.float16, "F32": np.float32}


def repack(layout: Layout, path: Path, progress: Progress) -> None:
    header: dict[str, object] = {"__metadata__": {"format": "pt"}}
    end = 0
    for tensor in layout.tensors:
        start, end = end, end + tensor.size
        header[tensor.saved_as] = {"dtype": tensor.dtype, "shape": tensor.shape, "data_offsets": (start, end)}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    done = 0
    with path.open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        for tensor in layout.tensors:
            changed = tensor.name in layout.model.updates or tensor.dtype != layout.model.tensors[tensor.name].dtype
            file.writelines(_computed(layout, tensor) if changed else _copied(layout, tensor))
            done += math.prod(tensor.shape)
            progress(done)


def _copied(layout: Layout, tensor: Packed) -> Iterator[bytes]:
    stored, step = layout.model.tensors[tensor.name], 4 * _CHUNK
    for start in range(0, tensor.size, step):
        count = min(step, tensor.size - start)
        if len(data := stored.source.read(stored.file, stored.offset + start, count)) < count:
            raise broken(stored.source, stored.file, f"it is cut off in {stored.name}")
        yield data


def _computed(layout: Layout, tensor: Packed) -> Iterator[bytes]:
    reader = Reader(layout.model.tensors[tensor.name], layout.model.updates.get(tensor.name))
    rows, step = tensor.shape[0], max(1, _CHUNK // math.prod(tensor.shape[1:]))
    for start in range(0, rows, step):
        yield reader.rows(start, min(rows, start + step)).astype(_TYPES[tensor.dtype]).tobytes()
