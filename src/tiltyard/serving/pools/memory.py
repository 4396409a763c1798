"""How much memory a running model takes, and how it is divided between the graphics cards and the machine."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tiltyard.serving.engines.base import PARALLEL_CANDIDATES
from tiltyard.weights.convert.recipes import engine_of
from tiltyard.weights.shape import Shape
from tiltyard.weights.store.artifacts import Manifest

# Copies of a sliding or recurrent cache that llama.cpp keeps in RAM for each slot, so that a swipe can go back.
CHECKPOINTS = 3
# On a card with little to spare, vLLM is held to these, which decide the size of its activations.
VLLM_TOKENS_A_STEP, VLLM_CHATS_A_STEP = 2048, 32
_TOKENS_A_STEP = 512  # llama.cpp's.
_PROCESS_BYTES = 150_000_000
_CARD_BYTES = {"llama.cpp": 400_000_000, "vllm": 900_000_000}  # The driver's context, and vLLM's graphs.
_VLLM_ON_A_CPU_BYTES = 3_000_000_000
# llama.cpp saves one chat before it brings another back, and a moved cut leaves a stale one, so two people need three.
_SAVED_CHATS, _MOST_SAVED_BYTES = 3, 2**33
_VLLM_SPARE_TOKENS, _VLLM_SPARE_BYTES = 28_672, 2**32
_CARD_TO_RAM_SPEED = 8  # Writing is bound by memory: about 400 GB/s on a gaming card, against 50.


class Cache(NamedTuple):
    """Unless it is `unified`, each slot has an equal part of the tokens."""

    tokens: int
    slots: int = PARALLEL_CANDIDATES
    unified: bool = True


@dataclass(frozen=True)
class Placement:
    """`gpu` and `ram` are the bytes that it holds, of which it could do without the `spare_cache`."""

    gpu: int
    ram: int
    spare_cache: int
    fits: bool
    layers: int = 0
    layers_on_cpu: int = 0  # Only beside a card.

    @property
    def needed(self) -> int:
        return self.gpu + self.ram - self.spare_cache

    @property
    def slowdown(self) -> float:
        """Of writing, against the whole model on the card."""
        return 1 + (_CARD_TO_RAM_SPEED - 1) * self.layers_on_cpu / max(1, self.layers)


@dataclass(frozen=True)
class Budget:
    ram: int
    gpu: int = 0  # Of cards with memory of their own.
    cards: int = 0  # Also those that share the machine's.
    gpu_layers: int | None = None

    def place(self, manifest: Manifest, cache: Cache) -> Placement:
        shape = manifest.shape or _usual_shape(manifest)
        if engine_of(manifest.recipe) == "vllm":
            return self._for_vllm(manifest, shape, cache)
        keys = 0.77 if manifest.eight_bit_keys and not self.cards else 1
        caches = int(keys * _cache_bytes(manifest, shape, cache))
        rewind = int(keys * shape.sliding_bytes_per_token * min(shape.sliding_window, cache.tokens)) + shape.state_bytes
        work, ram = _work_bytes(shape, cache, on_gpu=bool(self.cards)), _PROCESS_BYTES + CHECKPOINTS * rewind
        # A separate embedding stays in RAM. It takes at least four bits a number.
        embedding = 0 if shape.tied else min(shape.vocabulary * shape.width // 2, manifest.size_bytes // 2)
        layered, layers, gpu, on_cpu = manifest.size_bytes - embedding + caches, shape.layers + 1, 0, 0
        if self.gpu:
            fixed = work + self.cards * _CARD_BYTES["llama.cpp"]
            room = max(0, self.gpu - fixed) * layers // max(1, layered)
            on_card = min(layers, room if self.gpu_layers is None else self.gpu_layers)
            gpu, on_cpu = min(self.gpu, fixed + layered * on_card // layers), layers - on_card
            ram += embedding + layered * on_cpu // layers
        else:
            ram += embedding + layered + work
        whole = manifest.cache_bytes_per_token - shape.sliding_bytes_per_token
        chat = int(keys * whole * cache.tokens) + (1 + CHECKPOINTS) * rewind
        saved = min(_SAVED_CHATS * chat, _MOST_SAVED_BYTES, max(0, self.ram - ram)) if cache.unified else 0
        return Placement(gpu, ram + saved, saved, ram <= self.ram, layers, on_cpu)

    def _for_vllm(self, manifest: Manifest, shape: Shape, cache: Cache) -> Placement:
        needed = int(1.02 * (manifest.loaded_bytes or manifest.size_bytes))
        needed += manifest.cache_bytes_per_token * cache.tokens
        if self.gpu:
            needed += self.cards * _CARD_BYTES["vllm"] + 2 * VLLM_TOKENS_A_STEP * _activations(shape)
            needed += 3 * 4 * VLLM_CHATS_A_STEP * shape.vocabulary
        else:
            needed += _VLLM_ON_A_CPU_BYTES
        room = (self.gpu or self.ram) - needed
        spare = min(_VLLM_SPARE_TOKENS * manifest.cache_bytes_per_token, _VLLM_SPARE_BYTES, max(0, room))
        gpu, ram = (needed + spare, 0) if self.gpu else (0, needed + spare)
        return Placement(gpu, ram, spare, room >= 0)


def _cache_bytes(manifest: Manifest, shape: Shape, cache: Cache) -> int:
    """As llama.cpp sizes them: a sliding cache holds one window for each slot, and one step."""
    streams, sharing = (1, cache.slots) if cache.unified else (cache.slots, 1)
    cells = min(cache.tokens // streams, sharing * shape.sliding_window + _TOKENS_A_STEP)
    sliding = shape.sliding_bytes_per_token * streams * math.ceil(cells / 256) * 256
    whole = (manifest.cache_bytes_per_token - shape.sliding_bytes_per_token) * cache.tokens
    return whole + sliding + cache.slots * shape.state_bytes


def _work_bytes(shape: Shape, cache: Cache, *, on_gpu: bool) -> int:
    """A card reserves a step's logits. A CPU never touches them, but lacks flash attention and holds every score."""
    attended = cache.tokens if cache.unified else cache.tokens // cache.slots
    if on_gpu:
        return 4 * _TOKENS_A_STEP * max(shape.vocabulary + shape.width, _activations(shape) + attended)
    return 4 * _TOKENS_A_STEP * max(_activations(shape), (shape.heads + 1) * attended + 4 * shape.width)


def _activations(shape: Shape) -> int:
    return 3 * shape.inner + 4 * shape.width


def _usual_shape(manifest: Manifest) -> Shape:
    """For an artifact that stored none: Llama's proportions, with eight heads of 128 in the cache."""
    layers = max(1, manifest.cache_bytes_per_token // 4096)
    width = 128 * min(layers, 64)
    sizes = {"heads": width // 128, "kv_heads": 8, "inner": 7 * width // 2, "vocabulary": 32 * width}
    return Shape(layers=layers, width=width, tied=True, **sizes)
