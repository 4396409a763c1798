"""Llama and Mistral."""

import gguf
import numpy as np
from numpy.typing import NDArray

from tiltyard.weights.config import Config
from tiltyard.weights.source import refusal

ARCHITECTURE = gguf.MODEL_ARCH.LLAMA


def check(config: Config) -> None:
    """A setting that isn't converted is refused, since ignoring it would serve another model."""
    rope = config.rope_scaling or config.rope_parameters or {}
    for setting, value, supported in (
        ("hidden_act", config.hidden_act, "silu"),
        ("rope_type", rope.get("rope_type", rope.get("type", "default")), "default"),
    ):
        if value != supported:
            message = f"config.json sets {setting} to {value}, which is not supported in this version."
            raise refusal("unsupported_setting", message, f"Submit a model whose {setting} is {supported}.")


def shapes(config: Config) -> dict[str, tuple[int, ...]]:
    hidden, inner = config.hidden_size, config.intermediate_size
    queries, keys = config.num_attention_heads * config.head_size, config.kv_heads * config.head_size
    attention = {"q": (queries, hidden), "k": (keys, hidden), "v": (keys, hidden), "o": (hidden, queries)}
    mlp = {"gate": (inner, hidden), "up": (inner, hidden), "down": (hidden, inner)}
    layer: dict[str, tuple[int, ...]] = {
        "input_layernorm.weight": (hidden,),
        "post_attention_layernorm.weight": (hidden,),
    }
    for block, projections, biased in (("self_attn", attention, config.attention_bias), ("mlp", mlp, config.mlp_bias)):
        for name, shape in projections.items():
            layer[f"{block}.{name}_proj.weight"] = shape
            if biased:
                layer[f"{block}.{name}_proj.bias"] = shape[:1]
    whole = {"model.embed_tokens.weight": (config.vocab_size, hidden), "model.norm.weight": (hidden,)}
    if not config.tie_word_embeddings:
        whole["lm_head.weight"] = (config.vocab_size, hidden)
    return whole | {
        f"model.layers.{n}.{name}": shape for n in range(config.num_hidden_layers) for name, shape in layer.items()
    }


def write_settings(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.kv_heads)
    writer.add_key_length(config.head_size)
    writer.add_value_length(config.head_size)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_dimension_count(config.head_size)
    writer.add_rope_freq_base((config.rope_parameters or {}).get("rope_theta", config.rope_theta))


def adapt(name: str, tensor: NDArray[np.float32], config: Config) -> NDArray[np.float32]:
    """Transformers rotates a head's two halves against each other, and llama.cpp its neighbouring rows."""
    if ".q_proj." not in name and ".k_proj." not in name:
        return tensor
    halves = tensor.reshape(-1, 2, config.head_size // 2, *tensor.shape[1:])
    return halves.swapaxes(1, 2).reshape(tensor.shape)
