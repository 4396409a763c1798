"""The parts of `config.json` that decide how a model computes."""

from typing import Any

from pydantic import BaseModel, PositiveInt, ValidationError

from tiltyard.weights.source import Source, broken, read_json, refusal

_FAMILIES = ("llama", "mistral")


class Config(BaseModel, frozen=True):
    model_type: str
    architectures: list[str] = []
    vocab_size: PositiveInt
    hidden_size: PositiveInt
    intermediate_size: PositiveInt
    num_hidden_layers: PositiveInt
    num_attention_heads: PositiveInt
    num_key_value_heads: PositiveInt | None = None
    head_dim: PositiveInt | None = None
    max_position_embeddings: PositiveInt = 2048
    sliding_window: PositiveInt | None = None
    rms_norm_eps: float = 1e-6
    hidden_act: str = "silu"
    attention_bias: bool = False
    mlp_bias: bool = False
    tie_word_embeddings: bool = False
    rope_theta: float = 10_000.0
    rope_scaling: dict[str, Any] | None = None
    rope_parameters: dict[str, Any] | None = None
    eos_token_id: int | list[int] | None = None

    @property
    def kv_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    @property
    def head_size(self) -> int:
        return self.head_dim or self.hidden_size // self.num_attention_heads

    @property
    def window(self) -> int:
        """llama.cpp ignores Mistral's sliding window, which changes nothing while a chat stays inside it."""
        return min(self.max_position_embeddings, self.sliding_window or self.max_position_embeddings)

    @property
    def cache_bytes_per_token(self) -> int:
        """A key and a value in each layer, at 16 bits."""
        return 2 * 2 * self.num_hidden_layers * self.kv_heads * self.head_size


def read_config(source: Source) -> Config:
    if "config.json" not in source.files:
        if "adapter_config.json" in source.files:
            message = f"{source.name} is a LoRA adapter, which is not supported in this version."
            raise refusal("not_supported", message, "Merge it into its base, and submit the result.")
        if any(file.endswith(".gguf") for file in source.files):
            message = f"{source.name} holds GGUF files, which are not supported in this version."
            raise refusal("not_supported", message, "Submit the safetensors repo that they were made from.")
        raise refusal("not_a_model", f"{source.name} has no config.json.", "Name a repo that holds a chat model.")
    document = read_json(source, "config.json")
    if document.get("model_type") not in _FAMILIES:
        message = f"{source.name} is a {document.get('model_type')} model, which can't be served in this version."
        raise refusal("unsupported_architecture", message, "Submit a Llama or Mistral text model.")
    if document.get("quantization_config"):
        message = f"{source.name} is already quantized, in a way that the engine can't load."
        raise refusal("already_quantized", message, "Submit the unquantized model.")
    try:
        return Config.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise broken(source, "config.json", f"{first['loc'][0]}: {first['msg']}") from None
