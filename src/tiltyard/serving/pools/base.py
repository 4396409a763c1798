"""What a model's service needs, and the protocol of whatever creates it."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tiltyard.errors import Conflict
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES, Engine
from tiltyard.settings.engine import EngineName
from tiltyard.submission.fields import GenerationParams
from tiltyard.weights.convert.recipes import engine_of
from tiltyard.weights.store.artifacts import Manifest

# Room for the usual limits, so that most variants of one model share a running engine.
_SMALLEST_CONTEXT = 4096
# For vLLM that is torch, activations and CUDA graphs.
_ENGINE_OVERHEAD = {"llama.cpp": 300_000_000, "vllm": 3_000_000_000}
# The cache beyond one request's, at most so many tokens and so many bytes. In llama.cpp it keeps the prefixes of about
# six chats that are waiting their turn. In vLLM it also holds the requests that run side by side.
_SAVED_CHATS = {"llama.cpp": (6500, 2**30), "vllm": (28_672, 2**32)}


@dataclass(frozen=True)
class Service:
    artifact_key: str
    folder: Path
    manifest: Manifest
    context_tokens: int

    @property
    def saved_chats_bytes(self) -> int:
        return _saved_chats_bytes(self.manifest.cache_bytes_per_token, engine_of(self.manifest.recipe))

    @property
    def memory_bytes(self) -> int:
        return memory_of(self.manifest, self.context_tokens)

    def require_engine(self, engine: EngineName) -> None:
        if (made_for := engine_of(self.manifest.recipe)) != engine:
            fix = "Deactivate and redeploy the submission to convert it again."
            raise Conflict("wrong_engine", f"it was converted for {made_for}, and this server runs {engine}.", fix)


class Deployer(Protocol):
    """Services are named by their artifact's key. Every call may be repeated."""

    # Whether other processes use the same services, each of which then has machines of its own.
    shared: bool

    async def check(self) -> None:
        """Raises whatever would keep it from creating a service."""

    async def ensure(self, service: Service) -> Engine:
        """Returns once the service answers. One that doesn't get there is removed."""

    async def is_ready(self, artifact_key: str) -> bool:
        """As far as this process knows. It is asked before every chat, so it asks nobody."""

    async def remove(self, artifact_key: str) -> None: ...

    async def running(self) -> set[str]: ...


def context_tokens(params: GenerationParams) -> int:
    """Follows the submission's limits, never the model's own window, which may be a million tokens."""
    needed = params.max_input_tokens + min(params.best_of, PARALLEL_CANDIDATES) * params.max_output_tokens
    return max(_SMALLEST_CONTEXT, math.ceil((needed + 1) / 1024) * 1024)


def memory_of(manifest: Manifest, context: int) -> int:
    weight_bytes = manifest.loaded_bytes or manifest.size_bytes
    return memory_bytes(weight_bytes, manifest.cache_bytes_per_token, context, engine_of(manifest.recipe))


def memory_bytes(weight_bytes: int, cache_bytes_per_token: int, context: int, engine: EngineName = "llama.cpp") -> int:
    caches = cache_bytes_per_token * context + _saved_chats_bytes(cache_bytes_per_token, engine)
    return int(1.05 * weight_bytes) + caches + _ENGINE_OVERHEAD[engine]


def _saved_chats_bytes(cache_bytes_per_token: int, engine: EngineName) -> int:
    tokens, most_bytes = _SAVED_CHATS[engine]
    return min(tokens * cache_bytes_per_token, most_bytes)
