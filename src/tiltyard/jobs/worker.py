"""Gives every job that is ready a DBOS workflow, and every workflow a live worker.

The records say what is left to do, and DBOS who does it. So a workflow is one step, whose only argument is a job's id,
and a new kind of job changes nothing that DBOS replays.
"""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from typing import ClassVar

from dbos import DBOS, SetWorkflowID
from sqlalchemy.exc import DBAPIError

from tiltyard.errors import Outage
from tiltyard.jobs.coordinators import Coordinator
from tiltyard.jobs.runner import JobKind, Queue, Runner
from tiltyard.records import jobs, workers
from tiltyard.records.database import Database
from tiltyard.settings import Settings

# By default DBOS hashes the code, and work begun under another hash is never resumed.
_APPLICATION_VERSION = "2"
_FORGETTING_PERIOD, _FORGOTTEN_AT_ONCE = 600, 1000  # Seconds; workflows.


class Worker:
    # DBOS is one for the whole process, and so is the runner that its step calls.
    runner: ClassVar[Runner]
    # On a full disk DBOS can't record a crash either, and lists the workflow as running for as long as we live.
    crashed: ClassVar[set[str]] = set()
    # Ends if the others take this worker for dead. Its work is then theirs, and the process must end.
    life: asyncio.Task[None]

    def __init__(
        self,
        settings: Settings,
        database: Database,
        coordinator: Coordinator,
        kinds: Mapping[str, JobKind],
        measured_at_once: int,
        wake: Callable[[], None],
    ) -> None:
        self._database, self._coordinator, self._kinds, self._wake = database, coordinator, kinds, wake
        self._slots = dict.fromkeys(Queue, settings.worker_slots) | {Queue.MEASURE: measured_at_once}
        self.poll_seconds, self._forget_at = coordinator.poll_seconds, 0.0
        who = coordinator.worker_id, coordinator.shown_as
        Worker.runner = Runner(database, kinds, *who, settings.stage_time_limit, measured_at_once, wake)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._database.write(self._coordinator.enlist)
        self._launch()
        self.life = asyncio.create_task(self._coordinator.stay_alive(self._wake))
        try:
            await self._coordinator.open_queues(self._slots)
            yield
        finally:
            await self.runner.close()
            self.life.cancel()
            await asyncio.to_thread(DBOS.destroy)
            # The others then take over at once.
            with contextlib.suppress(Outage):
                await self._database.write(workers.remove, [self._coordinator.worker_id])

    async def start_ready(self) -> None:
        try:
            await self._forget_ended()
            await self._start_ready()
        except DBAPIError as error:
            message = f"the pipeline's progress can't be stored: {error.orig}."
            raise Outage("records_unavailable", message, "Check the disk's space.") from None

    def _launch(self) -> None:
        DBOS(
            config={
                "name": "tiltyard",
                "system_database_url": self._coordinator.workflow_store.render_as_string(hide_password=False),
                "sys_db_pool_size": 4,
                "application_version": _APPLICATION_VERSION,
                "executor_id": self._coordinator.worker_id,
                "enable_otlp": False,
                # It warns of every step that a shutdown interrupts, though that is how they come to be resumed.
                "log_level": "ERROR",
            }
        )
        try:
            DBOS.launch()
        except DBAPIError as error:
            DBOS.destroy()
            raise self._coordinator.explain_start(error) from None

    async def _forget_ended(self) -> None:
        """DBOS keeps every workflow for ever, and the records already say how each one went."""
        ended = set(self.crashed)
        if time.monotonic() >= self._forget_at:
            self._forget_at = time.monotonic() + _FORGETTING_PERIOD
            listed = await DBOS.list_workflows_async(
                status=["SUCCESS", "ERROR"], limit=_FORGOTTEN_AT_ONCE, load_input=False, load_output=False
            )
            ended.update(each.workflow_id for each in listed)
        if ended:
            await DBOS.delete_workflows_async(sorted(ended))
            self.crashed.difference_update(ended)

    async def _start_ready(self) -> None:
        ready = await self._database.read(jobs.ready)
        listed = await DBOS.list_workflows_async(status=["PENDING", "ENQUEUED"], load_input=False, load_output=False)
        # Another release's can't be replayed. Their jobs get new ones below.
        if outdated := {each.workflow_id for each in listed if each.app_version != _APPLICATION_VERSION}:
            await DBOS.delete_workflows_async(sorted(outdated))
        active = [each for each in listed if each.workflow_id not in outdated]
        # Read last, since a worker has its row before it takes any work.
        alive = await self._database.read(workers.beats)
        if dead := {str(each.executor_id) for each in active if each.status == "PENDING"}.difference(alive):
            await DBOS.recover_workflows_async(sorted(dead))
        running = {each.workflow_id.rpartition("/")[0] for each in active}
        for row in ready:
            queue = self._kinds[row.kind].queue
            name = f"job/{row.id}" if row.run is None else f"{row.submission_id}/{row.run}/{queue}"
            if name not in running:
                # An id is never used twice, so that a workflow that has crashed can be followed by another.
                with SetWorkflowID(f"{name}/{secrets.token_hex(4)}"):
                    await self._coordinator.start(_workflow, row.id, queue, name)


# A laptop may be restarted any number of times during one long job.
@DBOS.workflow(name="jobs", max_recovery_attempts=None)
async def _workflow(job_id: int) -> None:
    try:
        await _step(job_id)
    except DBAPIError:
        Worker.crashed.add(str(DBOS.workflow_id))
        raise


@DBOS.step(name="run")
async def _step(job_id: int) -> None:
    await Worker.runner.run_from(job_id)
