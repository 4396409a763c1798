"""Qwen 2, 2.5 and 3, without experts."""

from typing import ClassVar

import gguf

from tiltyard.weights.convert.config import require
from tiltyard.weights.convert.families.decoder import Decoder


class Qwen2(Decoder):
    architecture = gguf.MODEL_ARCH.QWEN2
    defaults: ClassVar[dict[str, object]] = {
        "num_key_value_heads": 32,
        "max_position_embeddings": 32_768,
        "sliding_window": 4096,
    }

    @property
    def biased(self) -> tuple[str, ...]:
        return ("q", "k", "v")

    @property
    def unserved_sliding_window(self) -> int | None:
        return self.config.sliding_window if self.config.use_sliding_window else None


class Qwen3(Qwen2):
    architecture = gguf.MODEL_ARCH.QWEN3
    defaults: ClassVar[dict[str, object]] = Qwen2.defaults | {"head_dim": 128}
    norms_heads = True

    @property
    def biased(self) -> tuple[str, ...]:
        return ()

    def check(self) -> None:
        super().check()
        require("attention_bias", self.config.attention_bias, False)
