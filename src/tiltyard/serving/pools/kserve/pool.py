"""Models that every process of a cluster uses. None is removed for what one process sees of its use."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Collection

from tiltyard.errors import Outage, TiltyardError, Unavailable
from tiltyard.records import artifacts
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.serving.engines.base import Engine
from tiltyard.serving.pools.base import Deployer, ModelPool, Service
from tiltyard.serving.pools.memory import Budget

_LEASE_TIMEOUT = 30.0
_PAUSE_AFTER_FAILURE = 600.0  # Seconds in which chats don't start a service that has just failed.


class ClusterPool(ModelPool):
    budget_setting = "TILTYARD_KSERVE_GPU_COUNT"

    def __init__(self, deployer: Deployer, database: Database, budget: Budget, locks: Locks) -> None:
        super().__init__(deployer, database, budget)
        self._locks = locks
        self._joining: dict[str, asyncio.Task[Engine]] = {}
        self._paused_until: dict[str, float] = {}
        self._unwanted: set[str] = set()

    @contextlib.asynccontextmanager
    async def lease(self, service: Service) -> AsyncIterator[Engine]:
        self.check_fits(service.manifest, service.cache)
        key = service.artifact_key
        paused = time.monotonic() < self._paused_until.get(key, 0)
        usable = await self._deployer.is_ready(key) and self.holds(service)
        yield await _outcome(self._join(service, afresh=not (usable or paused)), _LEASE_TIMEOUT)

    async def wait_for(self, service: Service) -> None:
        """Looks at the cluster again, since another process may have removed what this one remembers."""
        self.check_fits(service.manifest, service.cache)
        await _outcome(self._join(service, afresh=True), None)

    def describe_start(self, service: Service) -> str:
        return "Its service is ready"

    def timing(self, artifact_key: str | None) -> contextlib.AbstractAsyncContextManager[None]:
        return self._locks.hold(f"times {artifact_key}") if artifact_key else contextlib.nullcontext()

    def side_by_side(self, wanted: int) -> int:
        return wanted

    async def unload(self, artifact_keys: Collection[str]) -> None:
        """Other processes may be using them."""

    async def unload_idle(self, idle_seconds: float) -> None:
        """Other processes may be using them."""

    def holds(self, service: Service) -> bool:
        task = self._joining.get(service.artifact_key)
        return task is not None and task.done() and not task.cancelled() and not task.exception()

    async def keep_only(self, artifact_keys: Collection[str]) -> None:
        """A service may be for a submission that came after the keys were read, so it goes only if the next keys,
        which are read after it was seen, lack it too.
        """
        earlier, self._unwanted = self._unwanted, set()
        unwanted = {*self._joining, *await self._deployer.running()}.difference(artifact_keys)
        for key in unwanted & earlier:
            await self._forget(key)
            await self._deployer.remove(key)
            await self._database.write(artifacts.end_deployments, key)
        self._unwanted = unwanted - earlier

    async def close(self) -> None:
        for key in list(self._joining):
            await self._forget(key)

    def _join(self, service: Service, *, afresh: bool) -> asyncio.Task[Engine]:
        key = service.artifact_key
        if key not in self._joining or (afresh and self._joining[key].done()):
            self._paused_until.pop(key, None)
            task = self._joining[key] = asyncio.create_task(self._ensure(service))
            # Those who waited for it may all have left.
            task.add_done_callback(lambda _: task.cancelled() or task.exception())
        return self._joining[key]

    async def _ensure(self, service: Service) -> Engine:
        await self._database.write(artifacts.share_deployment, service.artifact_key, service.context_tokens)
        try:
            return await self._deployer.ensure(service)
        except TiltyardError as error:
            if error.problem.code == "service_never_ready":
                self._paused_until[service.artifact_key] = time.monotonic() + _PAUSE_AFTER_FAILURE
            raise

    async def _forget(self, key: str) -> None:
        self._paused_until.pop(key, None)
        if task := self._joining.pop(key, None):
            task.cancel()
            await asyncio.wait([task])


async def _outcome(task: asyncio.Task[Engine], seconds: float | None) -> Engine:
    """The task goes on when its caller gives up or is cancelled."""
    if not task.done():
        await asyncio.wait([task], timeout=seconds)
    if not task.done():
        raise Outage("model_starting", "the model's service is still starting.", "Try again in a few minutes.")
    if task.cancelled():
        raise Unavailable("engine_error", "the model's service was removed.", "Try again.")
    return task.result()
