"""What an artifact for vLLM holds, and how much memory that takes once vLLM has quantized it."""

import collections
import math
import re
from typing import NamedTuple

from tiltyard.weights.convert.checkpoint import Checkpoint
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.convert.raw_model import RawModel

WEIGHTS_FILE = "model.safetensors"
# For each of vLLM's modes, the bits of a quantized number with its share of the scales, and what is left at 16 bits.
_MODES = {
    "fp8_per_tensor": (8.0, re.compile(r"embed|lm_head|wte|wpe")),
    "nvfp4_weight_only": (4.5, re.compile(r"embed|lm_head|wte|wpe|\.experts\.")),
}


class Packed(NamedTuple):
    name: str
    saved_as: str
    dtype: str
    shape: tuple[int, ...]
    size: int


class Layout:
    def __init__(self, model: Checkpoint | RawModel, tokens: int) -> None:
        self.model = model
        if isinstance(model, RawModel):
            rows, by_token, names = model.config.vocab_size, model.by_token, model.saved_as
        else:
            rows, by_token, names = model.family.config.vocab_size, {EMBEDDING, HEAD}, {}
        # Rows that only pad the embedding are left out, so they can never be sampled.
        self.rows = min(rows, tokens) if by_token else rows
        tensors = []
        for name, stored in model.tensors.items():
            shape = (self.rows, *stored.shape[1:]) if name in by_token else stored.shape
            size = stored.size * math.prod(shape) // max(1, math.prod(stored.shape))
            # vLLM would halve these itself. Scales and other small tensors may need their 32 bits.
            halved = stored.dtype == "F32" and len(shape) > 1 and name.endswith(".weight")
            dtype = "BF16" if halved else stored.dtype
            tensors.append(Packed(name, names.get(name, name), dtype, shape, size // 2 if halved else size))
        # The widest types first, which leaves every tensor aligned.
        self.tensors = sorted(tensors, key=lambda each: -(each.size // max(1, math.prod(each.shape))))

    @property
    def size(self) -> int:
        return sum(tensor.size for tensor in self.tensors)

    @property
    def is_float16(self) -> bool:
        sizes: collections.Counter[str] = collections.Counter()
        for tensor in self.tensors:
            sizes[tensor.dtype] += tensor.size
        return sizes["F16"] > sizes["BF16"]

    def loaded_size(self, mode: str | None) -> int:
        if mode is None:
            return self.size
        bits, spared = _MODES[mode]
        return sum(
            int(math.prod(each.shape) * bits / 8) if len(each.shape) > 1 and not spared.search(each.name) else each.size
            for each in self.tensors
        )
