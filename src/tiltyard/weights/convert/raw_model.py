"""A model that vLLM or llama.cpp's converter has to judge: another family, another setting, or quantized tensors.

Its tensors are checked against its index, and passed on under their own names.
"""

import math
import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, PositiveInt, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.settings.engine import EngineName
from tiltyard.weights.convert.checkpoint import Stored, Update, find_tensors, read_index, text_name
from tiltyard.weights.convert.config import LeftToUpstream
from tiltyard.weights.convert.families.catalogue import read_family, refuse_other_kinds
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.convert.heads import differs
from tiltyard.weights.shape import Shape
from tiltyard.weights.sources.base import Source, read_json, refusal

# vLLM wants a vision model's processor to be described, even where it serves only the text.
PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json", "video_preprocessor_config.json")
_BEYOND_THE_CONVERTER = ("unsupported_architecture", "unsupported_setting", "already_quantized")
_LOADS_SOMETHING = re.compile(
    r"_.*|auto_map|custom_pipelines|\w+_implementation|configuration_files|transformers_weights|speculators_config"
)
_BY_TOKEN = re.compile(r"(embed\w*|lm_head|wte)\.(weight|bias)$")


class RawConfig(BaseModel, frozen=True):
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
    sliding_window: Any = None
    use_sliding_window: Any = None
    layer_types: Any = None
    reason: str  # Why our converter doesn't take it.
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
class RawModel:
    config: RawConfig
    tensors: dict[str, Stored]  # By their text model's names, as an adapter's are.
    saved_as: dict[str, str]
    updates: dict[str, Update] = field(default_factory=dict)
    untied: bool = False  # Whether it has a head of its own, against its config's word.

    def with_its_tying(self, document: dict[str, Any]) -> dict[str, Any]:
        if self.untied:
            for part in _config_parts(document):
                part["tie_word_embeddings"] = False
        return document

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


def raw_config(source: Source, engine: EngineName) -> RawConfig | None:
    """None for a model that one of the converter's own families describes."""
    try:
        _ = read_family(source).window  # Reading it checks the RoPE settings.
        return None
    except InvalidInput as error:
        if not (error.problem.code in _BEYOND_THE_CONVERTER if engine == "vllm" else isinstance(error, LeftToUpstream)):
            raise
        reason = error.problem.message
    outer = read_json(source, "config.json")
    text = outer.get("text_config")
    document = (text if isinstance(text, dict) else {}) | {name: v for name, v in outer.items() if v is not None}
    refuse_other_kinds(source, document)
    if document.get("is_encoder_decoder"):
        message = f"{source.name} has an encoder and a decoder, and can't continue a chat."
        raise refusal("not_a_chat_model", message, "Submit a causal language model.")
    quantized = document.get("quantization_config") or document.get("quantization")
    method = quantized.get("quant_method") if isinstance(quantized, dict) else None
    if quantized and engine == "vllm" and method != "compressed-tensors":
        message = f"{source.name} is already quantized, and not as compressed tensors."
        raise refusal("already_quantized", message, "Use the unquantized model, or one in that format.")
    bits = int(found[1]) if (found := re.search(r"'weights': {[^}]*'num_bits': ([1-9]\d?)\b", str(quantized))) else 16
    try:
        return RawConfig.model_validate(
            document | {"compressed": bool(quantized), "packed_bits": bits, "reason": reason}
        )
    except ValidationError as error:
        first = error.errors()[0]
        message = f"the config.json of {source.name} can't be understood: {first['loc'][0]}: {first['msg']}."
        raise refusal("unsupported_architecture", message, "Submit a model of another family.") from None


def _parameters(name: str, stored: Stored, packed_bits: int) -> int:
    if name.endswith(".weight_packed"):
        return stored.size * 8 // packed_bits
    return 0 if name.endswith(("_scale", "_scale_inv", "_zero_point", "_shape", "_g_idx")) else math.prod(stored.shape)


def read_raw(source: Source, config: RawConfig, *, thorough: bool = False) -> RawModel:
    index = read_index(source)
    tensors = find_tensors(source, index, map(text_name, index))
    untied = config.tie_word_embeddings and HEAD in tensors and EMBEDDING in tensors
    if untied := untied and differs(tensors[HEAD], tensors[EMBEDDING], thorough=thorough):
        config = config.model_copy(update={"tie_word_embeddings": False})
    return RawModel(config, tensors, {name: stored.name for name, stored in tensors.items()}, untied=untied)


def with_vocabulary_size(document: dict[str, Any], rows: int) -> dict[str, Any]:
    parts = _config_parts(document)
    for part in parts:
        if part.get("vocab_size_per_layer_input", -1) == part.get("vocab_size"):
            part["vocab_size_per_layer_input"] = rows
        if "vocab_size" in part or len(parts) == 1:
            part["vocab_size"] = rows
        if isinstance(pad := part.get("pad_token_id"), int) and pad >= rows:
            part["pad_token_id"] = None
    return document


def harmless(value: Any) -> Any:
    """Without the fields that could make a library load code or another model."""
    if isinstance(value, dict):
        return {name: harmless(each) for name, each in value.items() if not _LOADS_SOMETHING.fullmatch(name)}
    return [harmless(each) for each in value] if isinstance(value, list) else value


def _config_parts(document: dict[str, Any]) -> list[dict[str, Any]]:
    text = document.get("text_config")
    return [document, text] if isinstance(text, dict) else [document]
