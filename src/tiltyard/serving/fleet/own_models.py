"""Models on this machine, which are loaded on demand within a memory budget."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass

from tiltyard.records import artifacts
from tiltyard.records.database import Database
from tiltyard.serving.engines.protocol import Engine
from tiltyard.serving.fleet.deployer import Deployer, Service


@dataclass
class _Resident:
    service: Service
    loading: asyncio.Task[Engine]
    users: int = 0
    last_used: float = 0.0


class OwnModels:
    def __init__(self, deployer: Deployer, database: Database, memory_budget: int) -> None:
        self._deployer, self._database = deployer, database
        self._memory_budget = memory_budget
        self._residents: dict[str, _Resident] = {}
        # First come, first served, so a model that needs room isn't starved by those that have it.
        self._queue = asyncio.Lock()
        self._released = asyncio.Event()

    @contextlib.asynccontextmanager
    async def lease(self, service: Service) -> AsyncIterator[Engine]:
        resident = await self._acquire(service)
        try:
            yield await asyncio.shield(resident.loading)
        finally:
            resident.users -= 1
            resident.last_used = time.monotonic()
            self._released.set()

    def holds(self, service: Service) -> bool:
        resident = self._residents.get(service.artifact_key)
        return resident is not None and resident.service.context_tokens >= service.context_tokens

    async def keep_only(self, artifact_keys: Collection[str]) -> None:
        """A model that is still in use is left for the next call."""
        async with self._queue:
            for key in {*self._residents, *await self._deployer.running()}.difference(artifact_keys):
                if key not in self._residents or not self._residents[key].users:
                    await self._unload(key)

    async def unload_idle(self, idle_seconds: float) -> None:
        since = time.monotonic() - idle_seconds
        await self.keep_only({key for key, each in self._residents.items() if each.users or each.last_used > since})

    async def close(self) -> None:
        for key in list(self._residents):
            await self._unload(key)

    async def _acquire(self, service: Service) -> _Resident:
        key = service.artifact_key
        async with self._queue:
            while True:
                self._released.clear()
                resident = self._residents.get(key)
                if resident and await self._serves(resident, service):
                    break
                used = sum(each.service.memory_bytes for each in self._residents.values())
                if not resident and used + service.memory_bytes <= self._memory_budget:
                    resident = self._residents[key] = _Resident(service, asyncio.create_task(self._load(service)))
                    break
                idle = [each for each in ([resident] if resident else self._residents.values()) if not each.users]
                if idle:
                    await self._unload(min(idle, key=lambda each: each.last_used).service.artifact_key)
                else:
                    await self._released.wait()
            resident.users += 1
            return resident

    async def _serves(self, resident: _Resident, wanted: Service) -> bool:
        return self.holds(wanted) and (
            not resident.loading.done() or await self._deployer.is_ready(wanted.artifact_key)
        )

    async def _load(self, service: Service) -> Engine:
        await self._database.write(artifacts.add_deployment, service.artifact_key, service.context_tokens)
        return await self._deployer.ensure(service)

    async def _unload(self, key: str) -> None:
        if resident := self._residents.get(key):
            resident.loading.cancel()
            await asyncio.gather(resident.loading, return_exceptions=True)
        await self._deployer.remove(key)
        self._residents.pop(key, None)
        await self._database.write(artifacts.end_deployments, key)
