"""The chores that keep running work, services, the store and the ratings in step with the records."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta

from tiltyard.arena.battles import prepared
from tiltyard.arena.board.retirement import retire
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.chat import deletion
from tiltyard.errors import Outage
from tiltyard.jobs.worker import Worker
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.records.tables import now
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.models import Models
from tiltyard.serving.pools.base import ModelPool
from tiltyard.settings import Settings

Chore = Callable[[], Awaitable[None]]

_PERIOD = 5.0


class Scheduler:
    """Repeats each chore on its own, so that a slow one delays no other."""

    def __init__(self) -> None:
        self._due: list[asyncio.Event] = []

    def wake(self) -> None:
        for due in self._due:
            due.set()

    @contextlib.asynccontextmanager
    async def repeating(self, periods: dict[Chore, float]) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._repeat(chore, period)) for chore, period in periods.items()]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _repeat(self, chore: Chore, period: float) -> None:
        self._due.append(due := asyncio.Event())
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


@dataclass(frozen=True)
class Upkeep:
    """Every process has one. Without a worker, it tends only that process's engines, copies and ratings."""

    settings: Settings
    database: Database
    scheduler: Scheduler
    worker: Worker | None
    models: Models
    pool: ModelPool
    artifacts: Artifacts
    locks: Locks
    leaderboard: Leaderboard
    has_ratings: asyncio.Event = field(default_factory=asyncio.Event)
    _pages_read: asyncio.Event = field(default_factory=asyncio.Event)
    _releasing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def running(self, *, serves_board: bool) -> contextlib.AbstractAsyncContextManager[None]:
        periods: dict[Chore, float] = {self._tidy: _PERIOD, self._read_pages: _PERIOD}
        if serves_board or self.settings.retire_below_top:
            periods |= {self._keep_score: _PERIOD, self._rate_imports: _PERIOD}
        else:
            self.has_ratings.set()
        if self.worker:
            periods[self.worker.start_ready] = self.worker.poll_seconds
            periods |= {self._expire_chats: _PERIOD, self._prepare_battles: _PERIOD}
        return self.scheduler.repeating(periods)

    def wake(self) -> None:
        self.scheduler.wake()

    async def catch_up(self) -> None:
        """After a change of status, or to a job. That is recorded, so what an outage leaves undone is done later."""
        self.models.stop_reading_ahead()
        with contextlib.suppress(Outage):
            await self._release_unneeded()
        self.scheduler.wake()

    async def _release_unneeded(self) -> None:
        async with self._releasing:
            if self.worker:
                await self.worker.runner.stop_unwanted()
            await self.artifacts.release_local()
            if self.worker:
                await self.artifacts.delete_unneeded()

    async def _tidy(self) -> None:
        await self.pool.unload_idle(self.settings.idle_seconds)
        await self.locks.release_forgotten()
        await self._release_unneeded()

    async def _read_pages(self) -> None:
        """Once after each start."""
        if not self._pages_read.is_set():
            self._pages_read.set()
            await self.database.look_for_damage()

    async def _keep_score(self) -> None:
        """Keeps the ratings fresh for the next reader, and retires the losers."""
        await self.database.read(self.leaderboard.refresh)
        self.has_ratings.set()
        await self.database.read(self.leaderboard.save)
        if self.worker and (top := self.settings.retire_below_top):
            await self.database.write(retire, self.leaderboard, top, self.settings.teardown_grace_hours)

    async def _rate_imports(self) -> None:
        await self.database.read(self.leaderboard.refresh_imported)

    async def _expire_chats(self) -> None:
        if days := self.settings.keep_chats_days:
            await deletion.erase_before(self.database, now() - timedelta(days=days))

    async def _prepare_battles(self) -> None:
        if await self.database.read(prepared.lacking_jobs):
            await self.database.write(prepared.add_jobs)
            self.scheduler.wake()
