"""The part of a process that runs the pipeline, from joining the other workers to leaving them."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from sqlalchemy.orm import Session

from tiltyard.errors import Outage
from tiltyard.pipeline.heartbeat import beat_until_given_up
from tiltyard.pipeline.resources import Resources
from tiltyard.pipeline.runner import StageRunner
from tiltyard.pipeline.workflow import Workflows
from tiltyard.records import artifacts, workers


class Worker:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self.due = asyncio.Event()
        self.runner = StageRunner(resources, on_end=self._look_again)
        self.workflows = Workflows(resources, self.runner)
        # Ends if the others take this worker for dead. Its work is then theirs, and the process must end.
        self.life = asyncio.create_task(self._live())

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, resources: Resources) -> AsyncIterator["Worker"]:
        database, slots = resources.database, resources.settings.worker_slots
        await database.write(_enlist, resources.worker_id, alone=database.url is None)
        worker = cls(resources)
        try:
            if database.url:
                await worker.workflows.open_queues(slots, slots if resources.fleet.deployer.shared else 1)
            yield worker
        finally:
            await worker.runner.close()
            worker.life.cancel()
            await asyncio.to_thread(worker.workflows.close)
            # The others then take over at once.
            with contextlib.suppress(Outage):
                await database.write(workers.remove, [resources.worker_id])

    async def _live(self) -> None:
        resources = self._resources
        if resources.database.url is None:
            await asyncio.Event().wait()
        timeout = resources.settings.worker_timeout
        await beat_until_given_up(resources.database, resources.worker_id, timeout, self._look_again)

    def _look_again(self) -> None:
        self.due.set()
        self._resources.untidy.set()


def _enlist(session: Session, worker_id: str, *, alone: bool) -> None:
    if alone:
        # Whatever an earlier server was running ended with it.
        workers.remove(session, list(workers.beats(session)))
        artifacts.end_deployments(session)
    workers.add(session, worker_id)
