"""Makes the running work, the services and the store match the submissions' statuses."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from datetime import timedelta

from tiltyard.arena.board.retirement import retire
from tiltyard.errors import Outage
from tiltyard.pipeline.resources import Resources
from tiltyard.pipeline.worker import Worker
from tiltyard.records import replies, submissions
from tiltyard.records.tables import now
from tiltyard.submission.lifecycle import KEEPS_ARTIFACT, KEEPS_SERVICE, Status

_PERIOD, _PERIOD_OF_SHARED_WORK, _PERIOD_OF_LISTING = 5.0, 1.0, 600.0


class Reconciler:
    """Every process has one. In a process that runs no pipeline, it tends only that process's engines and copies."""

    def __init__(self, resources: Resources, worker: Worker | None) -> None:
        self._resources, self.worker = resources, worker
        self._releasing = asyncio.Lock()
        self._needed: set[str] = set()
        self._list_at = 0.0
        self.has_ratings = asyncio.Event()

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, resources: Resources, *, serves_board: bool) -> AsyncIterator["Reconciler"]:
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(resources.fleet.close)
            worker = (
                await stack.enter_async_context(Worker.running(resources)) if resources.settings.run_pipeline else None
            )
            reconciler, loops = cls(resources, worker), []
            loops.append(_repeat(reconciler._tidy, resources.untidy))
            if serves_board or resources.settings.retire_below_top:
                loops.append(_repeat(reconciler._keep_score, asyncio.Event()))
            else:
                reconciler.has_ratings.set()
            if worker:
                # Another process's submissions are only found by looking.
                period = _PERIOD_OF_SHARED_WORK if resources.database.url else _PERIOD
                loops.append(_repeat(worker.workflows.start_needed, worker.due, period))
                loops.append(_repeat(reconciler._expire_chats, asyncio.Event()))
                loops.append(_repeat(resources.preparer.prepare_all, resources.preparer.due))
            tasks = list(map(asyncio.create_task, loops))
            try:
                yield reconciler
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                resources.speakers.stop_reading_ahead()

    def start_pending(self) -> None:
        if self.worker:
            self.worker.due.set()

    async def release_unneeded(self) -> None:
        resources, store = self._resources, self._resources.store
        async with self._releasing:
            if self.worker:
                await self.worker.runner.stop_obsolete()
            await asyncio.to_thread(store.clear_staging)
            copies, live = store.copies(), await self._artifacts_of(KEEPS_SERVICE)
            for key in copies - live:
                await store.delete_copy(key)
            await resources.fleet.keep_only(live)
            if self.worker:
                await self._delete_unneeded()

    async def _delete_unneeded(self) -> None:
        resources, needed = self._resources, await self._artifacts_of(KEEPS_ARTIFACT)
        # Listing a bucket costs money, so it waits until something has been let go, or for a while.
        if resources.settings.s3_url and needed >= self._needed and time.monotonic() < self._list_at:
            self._needed = needed
            return
        unneeded = await resources.store.artifact_keys() - needed
        self._needed, self._list_at = needed | unneeded, time.monotonic() + _PERIOD_OF_LISTING
        for key in unneeded:
            async with resources.holds.if_free(key) as held:
                # Asked again under the lock: a new submission may just have decided to reuse it.
                if held and key not in await self._artifacts_of(KEEPS_ARTIFACT):
                    await resources.store.delete(key)

    async def _artifacts_of(self, statuses: Collection[Status]) -> set[str]:
        resources = self._resources
        return await resources.database.read(submissions.artifact_keys, statuses) | await resources.holds.borrowed()

    async def _expire_chats(self) -> None:
        if days := self._resources.settings.keep_chats_days:
            await replies.erase_before(self._resources.database, now() - timedelta(days=days))

    async def _tidy(self) -> None:
        await self._resources.fleet.unload_idle(self._resources.settings.idle_seconds)
        await self._resources.holds.release_forgotten()
        await self.release_unneeded()

    async def _keep_score(self) -> None:
        """Keeps the ratings fresh for the next reader, and retires the losers."""
        arena = self._resources.arena
        await arena.database.read(arena.standings)
        await arena.database.read(arena.roster.refresh)
        self.has_ratings.set()
        if self.worker and (top := arena.settings.retire_below_top):
            await arena.database.write(retire, arena, top)


async def _repeat(chore: Callable[[], Awaitable[None]], due: asyncio.Event, period: float = _PERIOD) -> None:
    while True:
        due.clear()
        try:
            await chore()
        except Outage as error:
            logging.getLogger(__name__).warning("%s must wait: %s", chore.__qualname__, error.problem.message)
        except Exception:
            logging.getLogger(__name__).exception("%s failed, and will be tried again", chore.__qualname__)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(period):
                await due.wait()
