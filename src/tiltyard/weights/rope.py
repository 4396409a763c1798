"""Rotary position settings, from transformers' terms into the engine's."""

import math
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, PositiveFloat, PositiveInt, ValidationError

from tiltyard.weights.config import Config, require, unsupported


class Rope(BaseModel, frozen=True, extra="forbid"):
    rope_type: str = "default"
    rope_theta: PositiveFloat
    factor: PositiveFloat = 1
    original_max_position_embeddings: PositiveInt
    partial_rotary_factor: float = 1
    low_freq_factor: PositiveFloat = 1
    high_freq_factor: PositiveFloat = 4
    attention_factor: PositiveFloat | None = None
    mscale: float | None = None
    mscale_all_dim: float | None = None
    beta_fast: float = 32
    beta_slow: float = 1
    truncate: bool = True
    finetuned: bool = False  # A note from the trainer, which changes no arithmetic.

    def write(self, writer: gguf.GGUFWriter) -> None:
        writer.add_rope_freq_base(self.rope_theta)
        if self.rope_type in ("linear", "yarn"):
            writer.add_rope_scaling_type(gguf.RopeScalingType(self.rope_type))
            writer.add_rope_scaling_factor(self.factor)
        if self.rope_type == "yarn":
            writer.add_rope_scaling_orig_ctx_len(self.original_max_position_embeddings)
            # The engine applies YaRN's usual gain by itself, and this on top.
            writer.add_rope_scaling_attn_factors(self._attention_gain() / self._gain(1))

    def llama3_divisors(self, head_size: int) -> NDArray[np.float32]:
        """Slow frequencies are divided by `factor`, fast ones are kept, and those between are blended."""
        frequencies = self.rope_theta ** -(np.arange(0, head_size, 2) / head_size)
        turns = self.original_max_position_embeddings * frequencies / (2 * math.pi)
        kept = np.interp(turns, [self.low_freq_factor, self.high_freq_factor], [0, 1])
        return np.asarray(1 / (kept + (1 - kept) / self.factor), np.float32)

    def _attention_gain(self) -> float:
        if self.attention_factor:
            return self.attention_factor
        if self.mscale and self.mscale_all_dim:
            return self._gain(self.mscale) / self._gain(self.mscale_all_dim)
        return self._gain(1)

    def _gain(self, weight: float) -> float:
        return 1 + 0.1 * weight * math.log(max(1, self.factor))


def read_rope(config: Config, given: dict[str, Any], theta: float, kinds: tuple[str, ...]) -> Rope:
    settings = {name: value for name, value in given.items() if value is not None}
    settings.setdefault("rope_type", settings.pop("type", "default"))
    require("rope_type", settings["rope_type"], *kinds)
    if settings["rope_type"] != "default" and "factor" not in settings:
        raise unsupported("the RoPE factor", "nothing")
    gaps = {
        "rope_theta": theta,
        "original_max_position_embeddings": config.max_position_embeddings,
        "partial_rotary_factor": config.partial_rotary_factor or 1,
    }
    try:
        rope = Rope.model_validate(gaps | settings)
    except ValidationError as error:
        first = error.errors()[0]
        raise unsupported(f"RoPE's {first['loc'][0]}", first["input"]) from None
    for fixed in ("partial_rotary_factor", "beta_fast", "beta_slow", "truncate"):
        require(fixed, getattr(rope, fixed), Rope.model_fields[fixed].default)
    return rope
