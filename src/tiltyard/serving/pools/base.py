"""What a model's service needs, the deployer that creates it, and the pool that lends it."""

import abc
import math
from collections.abc import Collection
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

from tiltyard.errors import Conflict, InvalidInput
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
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
    chats: int | None = None  # Splits the context evenly among so many, with one candidate each.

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

    def pool(self, database: Database, locks: Locks) -> "ModelPool": ...

    async def check(self) -> None:
        """Raises whatever would keep it from creating a service."""

    async def ensure(self, service: Service) -> Engine:
        """Returns once the service answers. One that doesn't get there is removed."""

    async def is_ready(self, artifact_key: str) -> bool:
        """As far as this process knows. It is asked before every chat, so it asks nobody."""

    async def remove(self, artifact_key: str) -> None: ...

    async def running(self) -> set[str]: ...


class ModelPool(abc.ABC):
    """Lends running models. Submissions that share an artifact share a running model."""

    budget_setting: ClassVar[str]

    def __init__(self, deployer: Deployer, database: Database, memory_budget: int) -> None:
        """The budget is for all the models on this machine, or for each one in a cluster."""
        self._deployer, self._database, self.memory_budget = deployer, database, memory_budget

    def check_fits(self, memory_bytes: int) -> None:
        if memory_bytes > self.memory_budget:
            raise InvalidInput(
                "not_enough_memory",
                f"it needs about {memory_bytes / 1e9:.1f} GB of memory, and the budget is "
                f"{self.memory_budget / 1e9:.1f} GB.",
                f"Lower max_input_tokens, submit a smaller model, or have the operator raise {self.budget_setting}.",
                field="model_repo",
            )

    @abc.abstractmethod
    def lease(self, service: Service) -> AbstractAsyncContextManager[Engine]:
        """For work that already has its turn from `Traffic`."""

    @abc.abstractmethod
    async def wait_for(self, service: Service) -> None:
        """Until a lease would not give up on it. This needs no turn on the machine."""

    @abc.abstractmethod
    def holds(self, service: Service) -> bool: ...

    @abc.abstractmethod
    def describe_start(self, service: Service) -> str: ...

    @abc.abstractmethod
    def timing(self, artifact_key: str | None) -> AbstractAsyncContextManager[None]:
        """Keeps other processes from timing the same service meanwhile."""

    @abc.abstractmethod
    def side_by_side(self, wanted: int) -> int:
        """How many submissions may be measured at once."""

    @abc.abstractmethod
    async def keep_only(self, artifact_keys: Collection[str]) -> None:
        """Some are left for the next call, whose keys must be read after this one has returned."""

    @abc.abstractmethod
    async def unload(self, artifact_keys: Collection[str]) -> None:
        """Those of these that nobody is using."""

    @abc.abstractmethod
    async def unload_idle(self, idle_seconds: float) -> None: ...

    @abc.abstractmethod
    async def close(self) -> None: ...


def context_tokens(params: GenerationParams) -> int:
    """Follows the submission's limits, never the model's own window, which may be a million tokens."""
    needed = params.max_input_tokens + min(params.best_of, PARALLEL_CANDIDATES) * params.generated_tokens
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
