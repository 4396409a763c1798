"""How a process shares out work: with nobody, on SQLite, or with the other workers, on PostgreSQL."""

import asyncio
import collections
import contextlib
import logging
import secrets
import socket
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Protocol

from dbos import DBOS, SetEnqueueOptions
from dbos import error as dbos_errors
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, Outage, TiltyardError
from tiltyard.jobs.runner import Queue
from tiltyard.records import artifacts, postgres, workers
from tiltyard.records.database import Database
from tiltyard.settings import Settings

Workflow = Callable[[int], Coroutine[Any, Any, None]]

_BEATS_MISSED = 10


class Coordinator(Protocol):
    worker_id: str
    shown_as: str | None  # How submissions' logs name this worker.
    poll_seconds: float
    workflow_store: URL

    def enlist(self, session: Session) -> None: ...

    async def stay_alive(self, on_death: Callable[[], None]) -> None:
        """Returns if the others have taken this worker for dead. `on_death` hears when it takes one for dead."""

    async def open_queues(self, slots: Mapping[Queue, int]) -> None: ...

    async def start(self, workflow: Workflow, job_id: int, queue: Queue, name: str) -> None: ...

    def explain_start(self, error: DBAPIError) -> TiltyardError: ...


def choose_coordinator(settings: Settings, database: Database) -> Coordinator:
    return Cluster(database, database.url, settings.worker_timeout) if database.url else Solo(settings)


class Solo:
    def __init__(self, settings: Settings) -> None:
        self.worker_id, self.poll_seconds = f"local-{secrets.token_hex(4)}", 5.0
        self.shown_as: str | None = None
        self.workflow_store = URL.create("sqlite", database=str(settings.home / "workflows.db"))

    def enlist(self, session: Session) -> None:
        # Whatever an earlier server was running ended with it.
        workers.remove(session, list(workers.beats(session)))
        artifacts.end_deployments(session)
        workers.add(session, self.worker_id)

    async def stay_alive(self, on_death: Callable[[], None]) -> None:
        await asyncio.Event().wait()

    async def open_queues(self, slots: Mapping[Queue, int]) -> None:
        """There is nobody to share with, and a queue is only read once a second."""

    async def start(self, workflow: Workflow, job_id: int, queue: Queue, name: str) -> None:
        await DBOS.start_workflow_async(workflow, job_id)

    def explain_start(self, error: DBAPIError) -> TiltyardError:
        fix = "Check the disk's space. If the file is damaged, delete it: the records say what is left to do."
        return Conflict("records_unusable", f"{self.workflow_store.database} can't be used: {error.orig}.", fix)


class Cluster:
    def __init__(self, database: Database, url: URL, timeout: float) -> None:
        self._database, self.workflow_store, self._timeout = database, url, timeout
        # Another process's jobs are only found by looking.
        self.worker_id, self.poll_seconds = f"{socket.gethostname()}-{secrets.token_hex(4)}", 1.0
        self.shown_as: str | None = self.worker_id

    def enlist(self, session: Session) -> None:
        workers.add(session, self.worker_id)

    async def stay_alive(self, on_death: Callable[[], None]) -> None:
        """Silence is counted in this worker's own beats, so neither a wrong clock nor an outage kills anyone."""
        last: dict[str, int] = {}
        silence: collections.Counter[str] = collections.Counter()
        while True:
            with contextlib.suppress(Outage):
                beats = await self._database.write_within(f"worker {self.worker_id}", workers.beat, self.worker_id)
                if self.worker_id not in beats:
                    return
                silence = collections.Counter({x: silence[x] + 1 for x in beats if beats[x] == last.get(x)})
                last = beats
                if dead := [each for each, missed in silence.items() if missed >= _BEATS_MISSED]:
                    await self._database.write(workers.remove, dead)
                    logging.getLogger(__name__).warning("Taking over from %s, which fell silent", ", ".join(dead))
                    on_death()
            await asyncio.sleep(self._timeout / _BEATS_MISSED)

    async def open_queues(self, slots: Mapping[Queue, int]) -> None:
        for queue, at_once in slots.items():
            await DBOS.register_queue_async(queue.value, worker_concurrency=at_once)

    async def start(self, workflow: Workflow, job_id: int, queue: Queue, name: str) -> None:
        with SetEnqueueOptions(deduplication_id=name), contextlib.suppress(dbos_errors.DBOSQueueDeduplicatedError):
            await DBOS.enqueue_workflow_async(queue.value, workflow, job_id)

    def explain_start(self, error: DBAPIError) -> TiltyardError:
        return postgres.explain_start(self.workflow_store, error)
