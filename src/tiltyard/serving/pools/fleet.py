"""Lends running models. Submissions that share an artifact share a running model."""

from collections.abc import Collection
from contextlib import AbstractAsyncContextManager

from tiltyard.errors import InvalidInput
from tiltyard.records.database import Database
from tiltyard.serving.engines.base import Engine
from tiltyard.serving.pools.base import Deployer, Service
from tiltyard.serving.pools.kserve.pool import SharedModels
from tiltyard.serving.pools.local import OwnModels
from tiltyard.serving.pools.traffic import Traffic


class Fleet:
    def __init__(self, deployer: Deployer, database: Database, traffic: Traffic, memory_budget: int) -> None:
        """The budget is for all the models on this machine, or for each one in a cluster."""
        self.deployer, self.traffic, self.memory_budget = deployer, traffic, memory_budget
        self._models = (
            SharedModels(deployer, database) if deployer.shared else OwnModels(deployer, database, memory_budget)
        )

    def lease(self, service: Service) -> AbstractAsyncContextManager[Engine]:
        """For work that already has its turn from `traffic`."""
        self.check_fits(service.memory_bytes)
        return self._models.lease(service)

    async def wait_for(self, service: Service) -> None:
        """A cluster's service may take longer to start than a lease waits. It needs no turn on this machine."""
        if isinstance(self._models, SharedModels):
            self.check_fits(service.memory_bytes)
            await self._models.wait_for(service)

    def check_fits(self, memory_bytes: int) -> None:
        if memory_bytes > self.memory_budget:
            setting = "TILTYARD_KSERVE_GPU_COUNT" if self.deployer.shared else "TILTYARD_MEMORY_GB"
            raise InvalidInput(
                "not_enough_memory",
                f"it needs about {memory_bytes / 1e9:.1f} GB of memory, and the budget is "
                f"{self.memory_budget / 1e9:.1f} GB.",
                f"Lower max_input_tokens, submit a smaller model, or have the operator raise {setting}.",
                field="model_repo",
            )

    def holds(self, service: Service) -> bool:
        return self._models.holds(service)

    async def keep_only(self, artifact_keys: Collection[str]) -> None:
        """Some are left for the next call, whose keys must be read after this one has returned."""
        await self._models.keep_only(artifact_keys)

    async def unload_idle(self, idle_seconds: float) -> None:
        if isinstance(self._models, OwnModels):
            await self._models.unload_idle(idle_seconds)

    async def close(self) -> None:
        await self._models.close()
