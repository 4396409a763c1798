"""The parts of `config.json` that decide how a model computes, and its rotary positions in the engine's terms."""

import math
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, PositiveFloat, PositiveInt, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.weights.sources.base import refusal


class Config(BaseModel, frozen=True):
    """The defaults are Llama's. Each family lays its own over them."""

    model_type: str
    wrapper: str | None = None  # The type of the vision model that holds this one.
    architectures: list[str] | None = None
    vocab_size: PositiveInt
    hidden_size: PositiveInt
    intermediate_size: PositiveInt
    num_hidden_layers: PositiveInt
    num_attention_heads: PositiveInt
    num_key_value_heads: PositiveInt | None = None
    head_dim: PositiveInt | None = None
    max_position_embeddings: PositiveInt = 2048
    rms_norm_eps: float = 1e-6
    hidden_act: str = "silu"
    hidden_activation: str | None = None
    attention_bias: bool = False
    mlp_bias: bool = False
    tie_word_embeddings: bool = False
    eos_token_id: int | list[int] | None = None

    sliding_window: PositiveInt | None = None
    use_sliding_window: bool = False
    sliding_window_pattern: PositiveInt | None = None
    layer_types: list[str] | None = None
    use_bidirectional_attention: bool | None = None
    query_pre_attn_scalar: PositiveFloat = 256
    attn_logit_softcapping: PositiveFloat | None = None
    final_logit_softcapping: PositiveFloat | None = None

    rope_theta: PositiveFloat = 10_000.0
    rope_local_base_freq: PositiveFloat = 10_000.0
    rope_scaling: dict[str, Any] | None = None
    rope_parameters: dict[str, Any] | None = None
    partial_rotary_factor: float | None = None

    @property
    def kv_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    @property
    def head_size(self) -> int:
        return self.head_dim or self.hidden_size // self.num_attention_heads

    @property
    def cache_bytes_per_token(self) -> int:
        """A key and a value in each layer, at 16 bits."""
        return 2 * 2 * self.num_hidden_layers * self.kv_heads * self.head_size


def require(setting: str, value: object, *supported: object) -> None:
    if value not in supported:
        raise unsupported(setting, value)


def unsupported(setting: str, value: object) -> InvalidInput:
    """A setting that isn't converted is refused, since ignoring it would serve another model."""
    message = f"config.json sets {setting} to {value}, which can't be converted for this family."
    return refusal("unsupported_setting", message, "Submit a ready GGUF file of this model.")


class LeftToUpstream(InvalidInput):
    """A model that our converter can't make and llama.cpp's may. Any other setting is one that it drops in silence."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message, "Submit a ready GGUF file of this model.", field="model_repo")


def left_to_upstream(setting: str, value: object) -> LeftToUpstream:
    return LeftToUpstream("unsupported_setting", f"config.json sets {setting} to {value}.")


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
    if settings["rope_type"] == "dynamic":  # Within the window it changes nothing.
        raise left_to_upstream("rope_type", "dynamic")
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
        refuse = left_to_upstream if first["loc"][0] == "attn_factor" else unsupported
        raise refuse(f"RoPE's {first['loc'][0]}", first["input"]) from None
    for fixed in ("partial_rotary_factor", "beta_fast", "beta_slow", "truncate"):
        require(fixed, getattr(rope, fixed), Rope.model_fields[fixed].default)
    return rope
