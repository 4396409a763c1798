"""The parts of `config.json` that decide how a model computes."""

from typing import Any

from pydantic import BaseModel, PositiveFloat, PositiveInt

from tiltyard.errors import InvalidInput
from tiltyard.weights.source import refusal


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
