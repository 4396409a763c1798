"""The ways to store a model's numbers."""

import math
import shutil
from pathlib import Path
from typing import Literal

import gguf
from pydantic import BaseModel

from tiltyard.settings.engine import EngineName

Kind = gguf.GGMLQuantizationType
Quantization = Literal["int8", "int4", "none"]
# Part of every artifact's key. Raise it whenever the converter's output changes.
_VERSION, _VLLM_VERSION = 2, 1
# A dense model has no int8 or int4 in vLLM, whose nearest modes are these. It applies them as it loads.
_VLLM_MODES = {"int8": "fp8_per_tensor", "int4": "nvfp4_weight_only"}


class Recipe(BaseModel, frozen=True, extra="forbid"):
    format: Literal["q8_0", "q4_0", "q4_k_m", "16bit", "ready"]
    quantizer: Path | None = None

    @property
    def name(self) -> str:
        return f"llama.cpp/gguf-{self.format}/{_VERSION}"

    def kind(self, shape: tuple[int, ...], stored_as: str, *, is_head: bool) -> Kind:
        """What the converter writes. For Q4_K_M that is Q8_0, from which llama-quantize goes on."""
        if len(shape) == 1:
            return Kind.F32
        if self.format == "16bit" or shape[-1] % 32:
            return Kind.BF16 if stored_as == "BF16" else Kind.F16
        # Four bits cost the most accuracy in the output layer.
        return Kind.Q4_0 if self.format == "q4_0" and not is_head else Kind.Q8_0

    def tensor_bytes(self, shape: tuple[int, ...], *, is_head: bool) -> int:
        kind = self.kind(shape, "F16", is_head=is_head)
        if self.format == "q4_k_m" and kind == Kind.Q8_0:
            # A mix of types, whose mean is known. Rows that don't fill its blocks of 256 fall back on wider ones.
            bits = (8.5 if is_head else 6.1) if shape[-1] % 256 else (6.6 if is_head else 4.85)
            return int(math.prod(shape) * bits / 8)
        return math.prod(gguf.quant_shape_to_byte_shape(shape, kind))


class VllmRecipe(BaseModel, frozen=True):
    engine: Literal["vllm"]  # Tells it from the other kind in JSON.
    format: Literal["16bit", "compressed-tensors"]
    mode: str | None = None

    @classmethod
    def of(cls, quantization: str) -> "VllmRecipe":
        return cls(engine="vllm", format="16bit", mode=_VLLM_MODES.get(quantization))

    @property
    def name(self) -> str:
        return f"vllm/{self.mode or self.format}/{_VLLM_VERSION}"


def engine_of(recipe_name: str) -> EngineName:
    return "vllm" if recipe_name.startswith("vllm/") else "llama.cpp"


def vllm_mode_of(recipe_name: str) -> str | None:
    return next((mode for mode in _VLLM_MODES.values() if recipe_name.startswith(f"vllm/{mode}/")), None)


INT8, READY = Recipe(format="q8_0"), Recipe(format="ready")
COMPRESSED = VllmRecipe(engine="vllm", format="compressed-tensors")


def recipe_for(quantization: str, llama_server: Path | None) -> Recipe:
    if quantization != "int4":
        return {"int8": INT8, "none": Recipe(format="16bit")}[quantization]
    beside = llama_server and shutil.which("llama-quantize", path=llama_server.expanduser().parent)
    if program := beside or shutil.which("llama-quantize"):
        return Recipe(format="q4_k_m", quantizer=Path(program).absolute())
    return Recipe(format="q4_0")
