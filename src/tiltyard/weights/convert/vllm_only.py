"""A model that only vLLM can judge: another family, a setting that GGUF lacks, or compressed tensors.

Its tensors are checked against its index, and passed on under their own names.
"""

import math
import re
from dataclasses import dataclass, field

from pydantic import AliasChoices, BaseModel, Field, PositiveInt, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.checkpoint import Stored, Update, find_tensors, read_index, text_name
from tiltyard.weights.convert.families.catalogue import read_family, refuse_other_kinds
from tiltyard.weights.shape import Shape
from tiltyard.weights.sources.base import Source, read_json, refusal

# vLLM wants a vision model's processor to be described, even where it serves only the text.
PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json", "video_preprocessor_config.json")
_BEYOND_THE_CONVERTER = ("unsupported_architecture", "unsupported_setting", "already_quantized")
_BY_TOKEN = re.compile(r"(embed\w*|lm_head|wte)\.(weight|bias)$")


class VllmOnlyConfig(BaseModel, frozen=True):
    """What tiltyard needs to know of any family, under the names that families give it."""

    architectures: list[str] = Field(min_length=1)
    vocab_size: PositiveInt
    window: PositiveInt = Field(
        2048, validation_alias=AliasChoices("max_position_embeddings", "n_positions", "max_seq_len", "seq_length")
    )
    layers: PositiveInt = Field(validation_alias=AliasChoices("num_hidden_layers", "n_layer", "n_layers", "num_layers"))
    width: PositiveInt = Field(validation_alias=AliasChoices("hidden_size", "n_embd", "d_model"))
    heads: PositiveInt = Field(1, validation_alias=AliasChoices("num_attention_heads", "n_head", "n_heads"))
    num_key_value_heads: int | list[int] | None = None
    head_dim: PositiveInt | None = None
    intermediate_size: int | list[int] | None = None
    kv_lora_rank: PositiveInt | None = None
    qk_rope_head_dim: int = 0
    tie_word_embeddings: bool = True
    eos_token_id: int | list[int] | None = None
    compressed: bool
    packed_bits: PositiveInt  # Of a number in a compressed tensor.

    @property
    def cache_bytes_per_token(self) -> int:
        """As if every layer attended to the whole context, at 16 bits."""
        if self.kv_lora_rank:
            return 2 * self.layers * (self.kv_lora_rank + self.qk_rope_head_dim)
        return 2 * 2 * self.layers * self.shape.kv_heads * (self.head_dim or self.width // self.heads)

    @property
    def shape(self) -> Shape:
        kv_heads, inner = self.num_key_value_heads or self.heads, self.intermediate_size or 4 * self.width
        return Shape(
            layers=self.layers,
            heads=self.heads,
            kv_heads=max(kv_heads) if isinstance(kv_heads, list) else kv_heads,
            width=self.width,
            inner=max(inner) if isinstance(inner, list) else inner,
            vocabulary=self.vocab_size,
            tied=self.tie_word_embeddings,
        )


@dataclass(frozen=True)
class VllmOnlyModel:
    config: VllmOnlyConfig
    tensors: dict[str, Stored]  # By their text model's names, as an adapter's are.
    saved_as: dict[str, str]
    updates: dict[str, Update] = field(default_factory=dict)

    @property
    def parameters(self) -> int:
        return sum(_parameters(name, stored, self.config.packed_bits) for name, stored in self.tensors.items())

    @property
    def by_token(self) -> set[str]:
        """The tensors with a row for each token. Empty if any other might depend on the vocabulary's size too."""
        size = self.config.vocab_size
        sized = {name: stored for name, stored in self.tensors.items() if size in stored.shape}
        plain = all(_BY_TOKEN.search(name) and stored.shape[0] == size for name, stored in sized.items())
        return set(sized) if plain else set()


def vllm_only_config(source: Source) -> VllmOnlyConfig | None:
    """None for a model that one of the converter's own families describes."""
    try:
        _ = read_family(source).window  # Reading it checks the RoPE settings.
        return None
    except InvalidInput as error:
        if error.problem.code not in _BEYOND_THE_CONVERTER:
            raise
    outer = read_json(source, "config.json")
    text = outer.get("text_config")
    document = (text if isinstance(text, dict) else {}) | {name: v for name, v in outer.items() if v is not None}
    refuse_other_kinds(source, document)
    if document.get("is_encoder_decoder"):
        message = f"{source.name} has an encoder and a decoder, and can't continue a chat."
        raise refusal("not_a_chat_model", message, "Submit a causal language model.")
    quantized = document.get("quantization_config") or document.get("quantization")
    if quantized and not (isinstance(quantized, dict) and quantized.get("quant_method") == "compressed-tensors"):
        message = f"{source.name} is already quantized, and not as compressed tensors."
        raise refusal("already_quantized", message, "Use the unquantized model, or one in that format.")
    bits = int(found[1]) if (found := re.search(r"'weights': {[^}]*'num_bits': ([1-9]\d?)\b", str(quantized))) else 16
    try:
        return VllmOnlyConfig.model_validate(document | {"compressed": bool(quantized), "packed_bits": bits})
    except ValidationError as error:
        first = error.errors()[0]
        message = f"the config.json of {source.name} can't be understood: {first['loc'][0]}: {first['msg']}."
        raise refusal("unsupported_architecture", message, "Submit a model of another family.") from None


def _parameters(name: str, stored: Stored, packed_bits: int) -> int:
    if name.endswith(".weight_packed"):
        return stored.size * 8 // packed_bits
    return 0 if name.endswith(("_scale", "_zero_point", "_shape", "_g_idx")) else math.prod(stored.shape)


def read_vllm_only(source: Source, config: VllmOnlyConfig) -> VllmOnlyModel:
    index = read_index(source)
    tensors = find_tensors(source, index, map(text_name, index))
    return VllmOnlyModel(config, tensors, {name: stored.name for name, stored in tensors.items()})
