"""Gemma 2 and 3."""

import math
from typing import Any, ClassVar

import gguf
import numpy as np

from tiltyard.weights.convert.config import Rope, read_rope, require, unsupported
from tiltyard.weights.convert.families.decoder import Decoder, Floats

_DEFAULTS: dict[str, object] = {
    "hidden_size": 2304,
    "intermediate_size": 9216,
    "num_hidden_layers": 26,
    "num_attention_heads": 8,
    "num_key_value_heads": 4,
    "head_dim": 256,
    "sliding_window": 4096,
    "tie_word_embeddings": True,
}


class _Gemma(Decoder):
    norms = (*Decoder.norms, "pre_feedforward_layernorm", "post_feedforward_layernorm")
    layers_of_27b: ClassVar[int]
    query_tensor: ClassVar[str]  # The last that scales a query.
    usual_period: ClassVar[int]

    @property
    def period(self) -> int:
        """Every so many layers, one attends to the whole context."""
        kinds = self.config.layer_types
        if kinds is None:
            return self.config.sliding_window_pattern or self.usual_period
        period = [*kinds, "full_attention"].index("full_attention") + 1
        if any((kind == "sliding_attention") == (n % period == 0) for n, kind in enumerate(kinds, 1)):
            raise unsupported("layer_types", "an irregular pattern")
        return period

    @property
    def sliding_layers(self) -> int:
        return self.config.num_hidden_layers - self.config.num_hidden_layers // self.period

    def check(self) -> None:
        config = self.config
        require("hidden_activation", config.hidden_activation, "gelu_pytorch_tanh", None)
        require("attention_bias", config.attention_bias, False)
        require("use_bidirectional_attention", config.use_bidirectional_attention, False, None)
        if self.period > 1 and config.sliding_window is None:
            raise unsupported("sliding_window", "null")

    def write_settings(self, writer: gguf.GGUFWriter) -> None:
        super().write_settings(writer)
        writer.add_sliding_window(self.config.sliding_window or self.window)
        writer.add_sliding_window_pattern(self.period)
        if self.config.final_logit_softcapping:
            writer.add_final_logit_softcapping(self.config.final_logit_softcapping)

    def adapt(self, name: str, rows: Floats) -> Floats:
        config = self.config
        if name.endswith("norm.weight"):
            rows = rows + np.float32(1)  # Gemma stores a norm's gain less one.
        if name.endswith(self.query_tensor):
            # The engine guesses the attention scale from the number of layers, so any difference goes in the weights.
            is_27b = config.num_hidden_layers == self.layers_of_27b
            guess = config.hidden_size // config.num_attention_heads if is_27b else config.head_size
            rows = rows * np.float32(math.sqrt(guess / config.query_pre_attn_scalar))
        return rows


class Gemma2(_Gemma):
    architecture = gguf.MODEL_ARCH.GEMMA2
    defaults = _DEFAULTS | {
        "vocab_size": 256_000,
        "max_position_embeddings": 8192,
        "attn_logit_softcapping": 50,
        "final_logit_softcapping": 30,
    }
    rope_kinds = ("default",)
    may_untie = False
    layers_of_27b, query_tensor, usual_period = 46, "q_proj.weight", 2

    def check(self) -> None:
        super().check()
        require("tie_word_embeddings", self.config.tie_word_embeddings, True)
        require("the period of layer_types", self.period, 2)
        for cap in ("attn_logit_softcapping", "final_logit_softcapping"):
            if getattr(self.config, cap) is None:
                raise unsupported(cap, "null")

    def write_settings(self, writer: gguf.GGUFWriter) -> None:
        super().write_settings(writer)
        writer.add_attn_logit_softcapping(self.config.attn_logit_softcapping or 0)


class Gemma3(_Gemma):
    architecture = gguf.MODEL_ARCH.GEMMA3
    defaults = _DEFAULTS | {"vocab_size": 262_208, "max_position_embeddings": 131_072, "rope_theta": 1e6}
    norms_heads = True
    layers_of_27b, query_tensor, usual_period = 62, "q_norm.weight", 6

    @property
    def rope(self) -> Rope:
        given = self._rope_settings("full_attention") | (self.config.rope_scaling or {})
        return read_rope(self.config, given, self.config.rope_theta, ("default", "linear"))

    @property
    def sliding_rope(self) -> Rope:
        given = self._rope_settings("sliding_attention")
        return read_rope(self.config, given, self.config.rope_local_base_freq, ("default",))

    def check(self) -> None:
        super().check()
        require("attn_logit_softcapping", self.config.attn_logit_softcapping, None)
        require("the sliding layers' RoPE factor", self.sliding_rope.factor, 1)

    def write_settings(self, writer: gguf.GGUFWriter) -> None:
        super().write_settings(writer)
        writer.add_rope_freq_base_swa(self.sliding_rope.rope_theta)

    def _rope_settings(self, layer_type: str) -> dict[str, Any]:
        given = self.config.rope_parameters or {}
        if not all(name.endswith("_attention") and isinstance(each, dict | None) for name, each in given.items()):
            raise unsupported("rope_parameters", "one setting for both kinds of layer")
        return given.get(layer_type) or {}
