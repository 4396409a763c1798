"""Locks that span every worker. A dead worker's go with its row."""

import asyncio
import contextlib
import weakref
from collections.abc import AsyncIterator

from tiltyard.errors import Outage
from tiltyard.records import workers
from tiltyard.records.database import Database

_ASK_AGAIN = 0.5  # Seconds.
_BORROWS = "borrows "


class Locks:
    def __init__(self, database: Database, worker_id: str) -> None:
        self._database, self._worker_id = database, worker_id
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        async with self._here(name):
            while not await self._take(name):  # noqa: ASYNC110 (its holder is in another process)
                await asyncio.sleep(_ASK_AGAIN)
            yield

    @contextlib.asynccontextmanager
    async def if_free(self, name: str) -> AsyncIterator[bool]:
        """Never waits. Gives whether it was got."""
        if self._lock(name).locked():
            yield False
        else:
            async with self._here(name):
                yield await self._take(name)

    def borrow(self, artifact_key: str, borrower: str) -> contextlib.AbstractAsyncContextManager[None]:
        """Keeps an artifact that a stage needs, though no submission is served from it."""
        return self.hold(f"{_BORROWS}{artifact_key} {borrower}")

    async def borrowed(self) -> set[str]:
        return {name.split()[1] for name in await self._database.read(workers.held) if name.startswith(_BORROWS)}

    async def release_forgotten(self) -> None:
        """Those that an outage kept from being released."""
        for name, holder in (await self._database.read(workers.held)).items():
            if holder == self._worker_id and not self._lock(name).locked():
                async with self._here(name):
                    pass

    def _lock(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())

    async def _take(self, name: str) -> bool:
        return await self._database.write_within(f"hold {name}", workers.take, name, self._worker_id)

    @contextlib.asynccontextmanager
    async def _here(self, name: str) -> AsyncIterator[None]:
        async with self._lock(name):
            try:
                yield
            finally:
                with contextlib.suppress(Outage):
                    await self._database.write_within(f"hold {name}", workers.release, name, self._worker_id)
