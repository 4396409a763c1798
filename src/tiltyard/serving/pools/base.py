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
from tiltyard.serving.pools.memory import Budget, Cache, Placement
from tiltyard.settings.engine import EngineName
from tiltyard.submission.fields import GenerationParams
from tiltyard.weights.convert.recipes import engine_of
from tiltyard.weights.store.artifacts import Manifest

# Room for the usual limits, so that most variants of one model share a running engine.
_SMALLEST_CONTEXT = 4096


@dataclass(frozen=True)
class Service:
    artifact_key: str
    folder: Path
    manifest: Manifest
    context_tokens: int
    chats: int | None = None  # Splits the context evenly among so many, with one candidate each.
    best_of: int = PARALLEL_CANDIDATES

    @property
    def cache(self) -> Cache:
        if self.chats:
            return Cache(self.context_tokens, self.chats, unified=False)
        return Cache(self.context_tokens, _slots(self.manifest, self.best_of))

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

    def __init__(self, deployer: Deployer, database: Database, budget: Budget) -> None:
        """The budget is for all the models on this machine, or for each one in a cluster."""
        self._deployer, self._database, self.budget = deployer, database, budget

    def check_fits(self, manifest: Manifest, cache: Cache) -> Placement:
        placement = self.budget.place(manifest, cache)
        if not placement.fits:
            room = self.budget.gpu + (self.budget.ram if placement.ram else 0)
            raise InvalidInput(
                "not_enough_memory",
                f"it needs about {placement.needed / 1e9:.1f} GB of memory, and the budget is {room / 1e9:.1f} GB.",
                f"Lower max_input_tokens, submit a smaller model, or have the operator raise {self.budget_setting}.",
                field="model_repo",
            )
        return placement

    def fit_together(self, services: Collection[Service]) -> bool:
        """In a cluster, each has a budget of its own."""
        return True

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


def cache_for(manifest: Manifest, params: GenerationParams) -> Cache:
    return Cache(context_tokens(params), _slots(manifest, params.best_of))


def _slots(manifest: Manifest, best_of: int) -> int:
    """Spare slots let several people chat at once, and are free unless each has a cache of its own."""
    are_costly = manifest.shape is not None and manifest.shape.grows_with_slots
    return min(best_of, PARALLEL_CANDIDATES) if are_costly else PARALLEL_CANDIDATES
