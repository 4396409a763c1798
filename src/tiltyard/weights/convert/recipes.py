"""The ways to store a model's numbers."""

import math
from pathlib import Path
from typing import Literal

import gguf
from pydantic import BaseModel

from tiltyard.errors import InvalidInput
from tiltyard.settings.engine import EngineName

Kind = gguf.GGMLQuantizationType
# Part of every artifact's key. Raise it whenever the converter's output changes.
_VERSION, _VLLM_VERSION = 2, 1
# A dense model has no int8 or int4 in vLLM, whose nearest modes are these. It applies them as it loads.
_VLLM_MODES = {"int8": "fp8_per_tensor", "int4": "nvfp4_weight_only"}
# The formats that llama-quantize makes, best first. Each is a mix of types, and these are its mean bits for a number:
# in rows that fill blocks of 256, and in other rows, which fall back on wider types.
_MIXES = {"q6_k": (6.5625, 8.5), "q5_k_m": (5.65, 6.5), "q4_k_m": (4.8, 6.1), "iq4_xs": (4.3, 4.5)}


class Recipe(BaseModel, frozen=True, extra="forbid"):
    format: Literal["q8_0", "q6_k", "q5_k_m", "q4_k_m", "iq4_xs", "q4_0", "16bit", "ready"]
    quantizer: Path | None = None
    converter: str | None = None  # The version of llama.cpp's, where that is used in place of ours.

    @property
    def name(self) -> str:
        return f"llama.cpp/gguf-{self.format}/{_VERSION}" + (f"+{self.converter}" if self.converter else "")

    def kind(self, shape: tuple[int, ...], stored_as: str, *, is_head: bool) -> Kind:
        """What the converter writes. For a mix of types that is Q8_0, from which llama-quantize goes on."""
        if len(shape) == 1:
            return Kind.F32
        if self.format == "16bit" or shape[-1] % 32:
            return Kind.BF16 if stored_as == "BF16" else Kind.F16
        # Four bits cost the most accuracy in the output layer.
        return Kind.Q4_0 if self.format == "q4_0" and not is_head else Kind.Q8_0

    def tensor_bytes(self, shape: tuple[int, ...], *, is_head: bool) -> int:
        kind = self.kind(shape, "F16", is_head=is_head)
        if self.format in _MIXES and kind == Kind.Q8_0:
            return int(math.prod(shape) * _MIXES["q6_k" if is_head else self.format][shape[-1] % 256 > 0] / 8)
        return math.prod(gguf.quant_shape_to_byte_shape(shape, kind))


class VllmRecipe(BaseModel, frozen=True):
    engine: Literal["vllm"]  # Tells it from the other kind in JSON.
    format: Literal["16bit", "compressed-tensors"]
    mode: str | None = None

    @classmethod
    def of(cls, quantization: str) -> "VllmRecipe":
        if quantization in ("q8_0", *_MIXES):
            message = f"{quantization} is a format of llama.cpp's, and this server runs vLLM."
            raise InvalidInput("wrong_engine", message, "Give auto, int8, int4 or none.", field="quantization")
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


def recipe_for(quantization: str, quantizer: Path | None) -> Recipe:
    if quantization in ("int8", "q8_0", "none"):
        return Recipe(format="16bit") if quantization == "none" else INT8
    if quantizer:
        form = "q4_k_m" if quantization == "int4" else quantization
        return Recipe.model_validate({"format": form, "quantizer": quantizer.absolute()})
    if quantization == "int4":
        return Recipe(format="q4_0")
    message = f"{quantization} is made by llama.cpp's quantizer, which isn't installed."
    fix = "Run `tiltyard engine install` on the server, or give int8 or int4."
    raise InvalidInput("needs_the_quantizer", message, fix, field="quantization")


def best_first(engine: EngineName, quantizer: Path | None) -> tuple[str, ...]:
    """What `auto` chooses among."""
    return ("int8", *_MIXES) if quantizer and engine == "llama.cpp" else ("int8", "int4")
