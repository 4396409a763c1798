"""Makes the running work, the services and the store match the submissions' statuses."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Collection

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
        loop = asyncio.create_task(reconciler._loop())
        try:
            yield reconciler
        finally:
            loop.cancel()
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
            for key in resources.store.artifact_keys() - await self._artifacts_of(KEEPS_ARTIFACT):
                async with resources.artifact_locks[key]:
                    # Asked again under the lock: a new submission may just have decided to reuse it.
                    if key not in await self._artifacts_of(KEEPS_ARTIFACT):
                        await asyncio.to_thread(resources.store.delete, key)

    async def _artifacts_of(self, statuses: Collection[Status]) -> set[str]:
        return await self._resources.database.read(submissions.artifact_keys, statuses) | self._resources.borrowed

    async def _loop(self) -> None:
        while True:
            self._due.clear()
            try:
                await self.start_pending()
                await self.release_unneeded()
                await self._resources.fleet.unload_idle(self._resources.settings.idle_seconds)
            except Exception:
                logging.getLogger(__name__).exception("Reconciling failed, and will be tried again")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), _PERIOD)
