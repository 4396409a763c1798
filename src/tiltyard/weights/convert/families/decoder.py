"""What the families share: a stack of attention and gated feed-forward layers."""

from typing import ClassVar

import gguf
import numpy as np
from numpy.typing import NDArray

from tiltyard.weights.convert.config import Config, Rope, read_rope, require
from tiltyard.weights.shape import Shape

Shapes = dict[str, tuple[int, ...]]
Floats = NDArray[np.float32]
EMBEDDING, HEAD = "model.embed_tokens.weight", "lm_head.weight"


class Decoder:
    architecture: ClassVar[gguf.MODEL_ARCH]
    defaults: ClassVar[dict[str, object]] = {}  # What transformers assumes where config.json is silent.
    rope_kinds: ClassVar[tuple[str, ...]] = ("default", "linear", "yarn")
    norms: ClassVar[tuple[str, ...]] = ("input_layernorm", "post_attention_layernorm")
    norms_heads: ClassVar[bool] = False
    may_untie: ClassVar[bool] = True

    def __init__(self, config: Config) -> None:
        self.config = config

    def untied(self) -> "Decoder":
        return type(self)(self.config.model_copy(update={"tie_word_embeddings": False}))

    @property
    def rope(self) -> Rope:
        config = self.config
        given = (config.rope_parameters or {}) | (config.rope_scaling or {})
        if "type" in (config.rope_scaling or {}):
            given["rope_type"] = (config.rope_scaling or {}).get("rope_type", given["type"])
        return read_rope(config, given, config.rope_theta, self.rope_kinds)

    @property
    def window(self) -> int:
        rope = self.rope
        stretched = int(rope.factor * rope.original_max_position_embeddings) if rope.rope_type == "yarn" else 0
        longest = max(self.config.max_position_embeddings, stretched)
        return min(longest, self.unserved_sliding_window or longest)

    @property
    def unserved_sliding_window(self) -> int | None:
        """One that the engine would ignore, which changes nothing while a chat stays inside it."""
        return None

    @property
    def biased(self) -> tuple[str, ...]:
        return ()

    @property
    def sliding_layers(self) -> int:
        return 0

    @property
    def shape(self) -> Shape:
        config = self.config
        return Shape(
            layers=config.num_hidden_layers,
            heads=config.num_attention_heads,
            kv_heads=config.kv_heads,
            width=config.hidden_size,
            inner=config.intermediate_size,
            vocabulary=config.vocab_size,
            tied=config.tie_word_embeddings,
            sliding_window=(config.sliding_window or 0) if self.sliding_layers else 0,
            sliding_bytes_per_token=config.cache_bytes_per_token // config.num_hidden_layers * self.sliding_layers,
        )

    def check(self) -> None:
        require("hidden_act", self.config.hidden_act, "silu")

    def shapes(self) -> Shapes:
        config = self.config
        hidden, inner = config.hidden_size, config.intermediate_size
        queries, keys = config.num_attention_heads * config.head_size, config.kv_heads * config.head_size
        attention = {"q": (queries, hidden), "k": (keys, hidden), "v": (keys, hidden), "o": (hidden, queries)}
        mlp = {"gate": (inner, hidden), "up": (inner, hidden), "down": (hidden, inner)}
        layer: Shapes = {f"{norm}.weight": (hidden,) for norm in self.norms}
        if self.norms_heads:
            layer |= {f"self_attn.{name}_norm.weight": (config.head_size,) for name in "qk"}
        for block, projections in (("self_attn", attention), ("mlp", mlp)):
            for name, shape in projections.items():
                layer[f"{block}.{name}_proj.weight"] = shape
                if name in self.biased:
                    layer[f"{block}.{name}_proj.bias"] = shape[:1]
        whole: Shapes = {EMBEDDING: (config.vocab_size, hidden), "model.norm.weight": (hidden,)}
        if not config.tie_word_embeddings:
            whole[HEAD] = (config.vocab_size, hidden)
        return whole | {
            f"model.layers.{n}.{name}": shape for n in range(config.num_hidden_layers) for name, shape in layer.items()
        }

    def write_settings(self, writer: gguf.GGUFWriter) -> None:
        config = self.config
        writer.add_block_count(config.num_hidden_layers)
        writer.add_context_length(max(config.max_position_embeddings, self.window))
        writer.add_embedding_length(config.hidden_size)
        writer.add_feed_forward_length(config.intermediate_size)
        writer.add_head_count(config.num_attention_heads)
        writer.add_head_count_kv(config.kv_heads)
        writer.add_key_length(config.head_size)
        writer.add_value_length(config.head_size)
        writer.add_layer_norm_rms_eps(config.rms_norm_eps)
        writer.add_rope_dimension_count(config.head_size)
        self.rope.write(writer)

    def computed_tensors(self) -> dict[str, Floats]:
        """Those that the engine needs and the repo doesn't store, by the engine's names."""
        return {}

    def adapt(self, name: str, rows: Floats) -> Floats:
        """Some of a tensor's rows, as the engine expects them. They never split an attention head."""
        return rows
