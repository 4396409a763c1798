"""Makes the running work, the services and the store match the submissions' statuses."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection

from tiltyard.arena.retirement import retire
from tiltyard.pipeline.resources import Resources
from tiltyard.pipeline.runner import StageRunner
from tiltyard.pipeline.workflow import Workflows
from tiltyard.records import artifacts, stage_runs, submissions
from tiltyard.submission.lifecycle import KEEPS_ARTIFACT, KEEPS_SERVICE, Status

_PERIOD = 5.0


class Reconciler:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._due = asyncio.Event()
        self._started: set[tuple[str, int]] = set()
        self._starting, self._releasing = asyncio.Lock(), asyncio.Lock()
        self._runner = StageRunner(resources, on_end=self._due.set)
        self._workflows = Workflows(resources.settings.home, self._runner)

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, resources: Resources) -> AsyncIterator["Reconciler"]:
        # Whatever an earlier server was running or converting ended with it.
        resources.store.clear_staging()
        await resources.database.write(artifacts.end_deployments)
        reconciler = cls(resources)
        loops = [
            asyncio.create_task(_repeat(reconciler._reconcile, reconciler._due)),
            asyncio.create_task(_repeat(reconciler._keep_score, asyncio.Event())),
            asyncio.create_task(_repeat(resources.preparer.prepare_all, resources.preparer.due)),
        ]
        try:
            yield reconciler
        finally:
            for loop in loops:
                loop.cancel()
            await asyncio.wait(loops)
            resources.speakers.stop_reading_ahead()
            await reconciler._runner.close()
            await resources.fleet.close()
            reconciler._workflows.close()

    async def start_pending(self) -> None:
        async with self._starting:
            waiting = await self._resources.database.read(stage_runs.waiting_runs)
            for submission_id, run in sorted(waiting - self._started):
                await self._workflows.start(submission_id, run)
            self._started = waiting

    async def release_unneeded(self) -> None:
        resources = self._resources
        async with self._releasing:
            await self._runner.stop_obsolete()
            await resources.fleet.keep_only(await self._artifacts_of(KEEPS_SERVICE))
            for key in await resources.store.artifact_keys() - await self._artifacts_of(KEEPS_ARTIFACT):
                async with resources.artifact_locks[key]:
                    # Asked again under the lock: a new submission may just have decided to reuse it.
                    if key not in await self._artifacts_of(KEEPS_ARTIFACT):
                        await resources.store.delete(key)

    async def _artifacts_of(self, statuses: Collection[Status]) -> set[str]:
        return await self._resources.database.read(submissions.artifact_keys, statuses) | self._resources.borrowed

    async def _reconcile(self) -> None:
        await self.start_pending()
        await self.release_unneeded()
        await self._resources.fleet.unload_idle(self._resources.settings.idle_seconds)

    async def _keep_score(self) -> None:
        """Keeps the ratings fresh for the next reader, and retires the losers."""
        arena = self._resources.arena
        await arena.database.read(arena.standings)
        await arena.database.read(arena.roster.refresh)
        if top := arena.settings.retire_below_top:
            await arena.database.write(retire, arena, top)


async def _repeat(chore: Callable[[], Awaitable[None]], due: asyncio.Event) -> None:
    while True:
        due.clear()
        try:
            await chore()
        except Exception:
            logging.getLogger(__name__).exception("%s failed, and will be tried again", chore.__qualname__)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(due.wait(), _PERIOD)
