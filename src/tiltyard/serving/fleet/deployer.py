"""What a model's service needs, and the protocol of whatever creates it."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tiltyard.serving.engines.protocol import PARALLEL_CANDIDATES, Engine
from tiltyard.submission.fields import GenerationParams

# Room for the usual limits, so that most variants of one model share a running engine.
_SMALLEST_CONTEXT = 4096
_ENGINE_OVERHEAD = 300_000_000


@dataclass(frozen=True)
class Service:
    artifact_key: str
    folder: Path
    context_tokens: int
    memory_bytes: int
    saved_chats_bytes: int = 0
    eight_bit_keys: bool = False


class Deployer(Protocol):
    """Services are named by their artifact's key. Every call may be repeated."""

    async def ensure(self, service: Service) -> Engine:
        """Returns once the service answers. One that doesn't get there is removed."""

    async def is_ready(self, artifact_key: str) -> bool: ...

    async def remove(self, artifact_key: str) -> None: ...

    async def running(self) -> set[str]: ...


def context_tokens(params: GenerationParams) -> int:
    """Follows the submission's limits, never the model's own window, which may be a million tokens."""
    needed = params.max_input_tokens + min(params.best_of, PARALLEL_CANDIDATES) * params.max_output_tokens
    return max(_SMALLEST_CONTEXT, math.ceil((needed + 1) / 1024) * 1024)


def memory_bytes(weight_bytes: int, cache_bytes_per_token: int, context: int) -> int:
    caches = cache_bytes_per_token * context + saved_chats_bytes(cache_bytes_per_token)
    return int(1.05 * weight_bytes) + caches + _ENGINE_OVERHEAD


def saved_chats_bytes(cache_bytes_per_token: int) -> int:
    """Room to keep the prefixes of chats that are waiting their turn: about six of 1,024 tokens."""
    return min(6500 * cache_bytes_per_token, 2**30)
