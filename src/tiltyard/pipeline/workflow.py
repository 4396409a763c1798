"""The DBOS workflows. Their arguments are pickled, so they are only ever ids.

Replay matches steps by name and order. Each stage therefore has a step of its own, and a new step must be guarded
with `DBOS.patch`, or submissions that are in flight during an upgrade will skip one.
"""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, ClassVar

from dbos import DBOS, SetEnqueueOptions, SetWorkflowID
from dbos import error as dbos_errors
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from tiltyard.errors import Conflict, Outage
from tiltyard.pipeline.resources import Resources
from tiltyard.pipeline.runner import StageRunner, StageWork
from tiltyard.pipeline.stages.convert import convert
from tiltyard.pipeline.stages.deploy import deploy
from tiltyard.pipeline.stages.drift import drift
from tiltyard.pipeline.stages.profile import profile
from tiltyard.pipeline.stages.safety import safety
from tiltyard.pipeline.stages.stress import stress
from tiltyard.pipeline.stages.validate import validate
from tiltyard.records import postgres, stage_runs, workers
from tiltyard.submission.lifecycle import Stage, Status

# By default DBOS hashes the code, and work begun under another hash is never resumed.
_APPLICATION_VERSION = "1"
_FORGETTING_PERIOD, _FORGOTTEN_AT_ONCE = 600, 1000  # Seconds; workflows.

_Workflow = Callable[[str, int], Coroutine[Any, Any, None]]
_Step = Callable[[str, int], Awaitable[bool]]


class Workflows:
    """DBOS is one for the whole process, and so is the runner that its steps call."""

    runner: ClassVar[StageRunner]
    # On a full disk DBOS can't record a crash either, and lists the workflow as running for as long as we live.
    crashed: ClassVar[set[str]] = set()

    def __init__(self, resources: Resources, runner: StageRunner) -> None:
        Workflows.runner = runner
        self._database, self._starting = resources.database, asyncio.Lock()
        self._forget_at = 0.0
        file = URL.create("sqlite", database=str(resources.settings.home / "workflows.db"))
        DBOS(
            config={
                "name": "tiltyard",
                "system_database_url": (self._database.url or file).render_as_string(hide_password=False),
                "sys_db_pool_size": 4,
                "application_version": _APPLICATION_VERSION,
                "executor_id": resources.worker_id,
                "enable_otlp": False,
                # It warns of every step that a shutdown interrupts, though that is how they come to be resumed.
                "log_level": "ERROR",
            }
        )
        try:
            DBOS.launch()
        except DBAPIError as error:
            DBOS.destroy()
            if self._database.url:
                raise postgres.explain_start(self._database.url, error) from None
            fix = "Check the disk's space. If the file is damaged, delete it: the records say what is left to do."
            raise Conflict("records_unusable", f"{file.database} can't be used: {error.orig}.", fix) from None

    async def open_queues(self, admitting: int, measuring: int) -> None:
        """How many of each a worker takes at once. With two queues, long safety runs never hold up a newcomer."""
        for workflow, slots in ((_admit, admitting), (_measure, measuring)):
            await DBOS.register_queue_async(workflow.__name__, worker_concurrency=slots)

    async def start_needed(self) -> None:
        """Gives every unfinished run a workflow, and every workflow a live worker."""
        async with self._starting:
            try:
                await self._forget_ended()
                await self._start_needed()
            except DBAPIError as error:
                message = f"the pipeline's progress can't be stored: {error.orig}."
                raise Outage("records_unavailable", message, "Check the disk's space.") from None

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

    async def _start_needed(self) -> None:
        needed = await self._database.read(stage_runs.unfinished_runs)
        active = await DBOS.list_workflows_async(status=["PENDING", "ENQUEUED"], load_input=False, load_output=False)
        # Read last, since a worker has its row before it takes any work.
        alive = await self._database.read(workers.beats)
        if dead := {str(each.executor_id) for each in active if each.status == "PENDING"}.difference(alive):
            await DBOS.recover_workflows_async(sorted(dead))
        running = {each.workflow_id.rpartition("/")[0] for each in active}
        for submission_id, run, status in needed:
            workflow = _admit if status == Status.PENDING else _measure
            if (name := f"{submission_id}/{run}/{workflow.__name__}") not in running:
                await self._start(workflow, name, submission_id, run)

    async def _start(self, workflow: _Workflow, name: str, submission_id: str, run: int) -> None:
        # An id is never used twice, so that a workflow that has crashed can be followed by another.
        with SetWorkflowID(f"{name}/{secrets.token_hex(4)}"):
            if self._database.url is None:
                # A lone server has nobody to share with, and a queue is only read once a second.
                await DBOS.start_workflow_async(workflow, submission_id, run)
            else:
                with (
                    SetEnqueueOptions(deduplication_id=name),
                    contextlib.suppress(dbos_errors.DBOSQueueDeduplicatedError),
                ):
                    await DBOS.enqueue_workflow_async(workflow.__name__, workflow, submission_id, run)

    def close(self) -> None:
        DBOS.destroy()


async def _take(steps: Sequence[_Step], submission_id: str, run: int) -> None:
    try:
        for step in steps:
            if not await step(submission_id, run):
                return
    except DBAPIError:
        Workflows.crashed.add(str(DBOS.workflow_id))
        raise


def _step(stage: Stage, work: StageWork) -> _Step:
    @DBOS.step(name=stage.value)
    async def step(submission_id: str, run: int) -> bool:
        return await Workflows.runner.run(submission_id, run, stage, work)

    return step


_ADMITTING = (
    _step(Stage.VALIDATE, validate),
    _step(Stage.CONVERT, convert),
    _step(Stage.DEPLOY, deploy),
    _step(Stage.STRESS, stress),
)
_MEASURING = (_step(Stage.PROFILE, profile), _step(Stage.SAFETY, safety), _step(Stage.DRIFT, drift))


# A laptop may be restarted any number of times during one long run.
@DBOS.workflow(name="admit", max_recovery_attempts=None)
async def _admit(submission_id: str, run: int) -> None:
    await _take(_ADMITTING, submission_id, run)


@DBOS.workflow(name="measure", max_recovery_attempts=None)
async def _measure(submission_id: str, run: int) -> None:
    await _take(_MEASURING, submission_id, run)
