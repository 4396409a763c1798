"""Llama and Mistral."""

from typing import ClassVar

import gguf

from tiltyard.weights.convert.families.decoder import Decoder, Floats


class Llama(Decoder):
    architecture = gguf.MODEL_ARCH.LLAMA
    rope_kinds = (*Decoder.rope_kinds, "llama3")

    @property
    def biased(self) -> tuple[str, ...]:
        return ("q", "k", "v", "o") * self.config.attention_bias + ("gate", "up", "down") * self.config.mlp_bias

    def computed_tensors(self) -> dict[str, Floats]:
        if self.rope.rope_type != "llama3":
            return {}
        return {"rope_freqs.weight": self.rope.llama3_divisors(self.config.head_size)}

    def adapt(self, name: str, rows: Floats) -> Floats:
        """Transformers rotates a head's two halves against each other, and llama.cpp its neighbouring rows."""
        if ".q_proj." not in name and ".k_proj." not in name:
            return rows
        halves = rows.reshape(-1, 2, self.config.head_size // 2, *rows.shape[1:])
        return halves.swapaxes(1, 2).reshape(rows.shape)


class Mistral(Llama):
    defaults: ClassVar[dict[str, object]] = {
        "vocab_size": 32_000,
        "hidden_size": 4096,
        "intermediate_size": 14_336,
        "num_hidden_layers": 32,
        "num_attention_heads": 32,
        "num_key_value_heads": 8,
        "max_position_embeddings": 131_072,
        "sliding_window": 4096,
    }

    @property
    def biased(self) -> tuple[str, ...]:
        return ()

    @property
    def unserved_sliding_window(self) -> int | None:
        return self.config.sliding_window
