"""Runs jobs: their turn, their time limit, their retries, stopping them, and the record of each start and end."""

import asyncio
import contextlib
import enum
import logging
import time
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, Outage, TiltyardError, Unavailable
from tiltyard.records import events, jobs, workers
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.records.tables import JobRow, now
from tiltyard.submission.jobs import JobFailure, JobState
from tiltyard.system import metrics

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_RETRY_DELAYS, _OUTAGE_DELAY = (1, 4), 2  # Seconds.


class Queue(enum.StrEnum):
    """They are apart, so that long work never holds up a newcomer."""

    ADMIT = "admit"  # Up to the gate. Only these have a time limit: the rest may wait for people for any time.
    MEASURE = "measure"
    REQUESTED = "requested"  # These count failures themselves, and so aren't tried again.


@dataclass(frozen=True)
class JobKind:
    """`work` runs at least once, so it must be able to start over.

    `on_end` is told who ended the job, and runs in the same transaction.
    """

    work: Callable[[RunningJob], Coroutine[Any, Any, None]]
    queue: Queue
    on_end: Callable[[Session, JobRow, str], None] = lambda session, job, actor: None


class JobKinds(dict[str, JobKind]):
    def __missing__(self, name: str) -> JobKind:
        async def refuse(job: RunningJob) -> None:
            raise Conflict("unknown_job", f"this version has no job called {name}.", "Upgrade tiltyard.")

        return JobKind(refuse, Queue.MEASURE)


class Runner:
    def __init__(
        self,
        database: Database,
        kinds: Mapping[str, JobKind],
        worker_id: str,
        shown_as: str | None,
        time_limit: float,
        measured_at_once: int,
        on_end: Callable[[], None],
    ) -> None:
        self._database, self._kinds, self._worker_id, self._shown_as = database, kinds, worker_id, shown_as
        self._time_limit, self._on_end = time_limit, on_end
        self._measuring = asyncio.Semaphore(measured_at_once)
        self._running: dict[asyncio.Task[TiltyardError | None], int] = {}
        self._closing = False

    async def run_from(self, job_id: int) -> None:
        """This job, and then those that follow it in the same queue."""
        while row := await self._as_worker(self._begin_next, job_id):
            if self._closing:
                raise asyncio.CancelledError
            started, task = time.monotonic(), asyncio.create_task(self._outcome(RunningJob(self._database, row)))
            self._running[task] = row.id
            await asyncio.wait([task])
            del self._running[task]
            if not task.cancelled():
                await self._as_worker(self._end, row.id, task.result())
                _report(row, task.result(), time.monotonic() - started)
                self._on_end()

    async def stop_unwanted(self) -> None:
        """Stops the work of jobs that have been paused or cancelled."""
        for task, job_id in list(self._running.items()):
            if (await self._database.read(jobs.get, job_id)).state != JobState.RUNNING:
                await _stop(task)

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*map(_stop, self._running))

    async def _as_worker(
        self,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Waits out an outage. A worker that is leaving, or was taken for dead, leaves the job to be resumed."""

        def fenced(session: Session) -> list[Result]:
            return [query(session, *args, **kwargs)] if workers.is_alive(session, self._worker_id) else []

        while not self._closing:
            try:
                for result in await self._database.write(fenced):
                    return result
                break
            except Outage:
                await asyncio.sleep(_OUTAGE_DELAY)
        raise asyncio.CancelledError

    def _begin_next(self, session: Session, first_id: int) -> JobRow | None:
        row = jobs.next_in_line(session, first_id)
        if row is None or self._kinds[row.kind].queue != self._kinds[jobs.get(session, first_id).kind].queue:
            return None
        entry = "Resumed after a restart" if row.state == JobState.RUNNING else "Started"
        _log_stage(session, row, f"{entry}, by {self._shown_as}." if self._shown_as else f"{entry}.")
        row.state, row.started_at = JobState.RUNNING, now()
        return row

    def _end(self, session: Session, job_id: int, error: TiltyardError | None) -> None:
        row = jobs.get(session, job_id)
        if row.state != JobState.RUNNING or row.started_at is None:
            return
        jobs.end(row, JobState.FAILED if error else JobState.DONE)
        seconds = (now() - row.started_at).total_seconds()
        if error:
            row.failure = JobFailure(**dict(error.problem), status=error.http_status).model_dump()
            _log_stage(session, row, f"Failed after {seconds:.2f} s: {error.problem}", "error")
        else:
            _log_stage(session, row, f"Done in {seconds:.2f} s.")
        self._kinds[row.kind].on_end(session, row, "pipeline")

    async def _outcome(self, job: RunningJob) -> TiltyardError | None:
        name, kind = job.row.kind, self._kinds[job.row.kind]
        try:
            if kind.queue == Queue.MEASURE:
                with contextlib.suppress(Outage):
                    await job.progress("waiting its turn")
            async with (
                self._measuring if kind.queue == Queue.MEASURE else contextlib.nullcontext(),
                asyncio.timeout(self._time_limit if kind.queue == Queue.ADMIT else None),
            ):
                await _with_retries(job, kind)
        except TiltyardError as error:
            return error
        except TimeoutError:
            fix = "Resubmit it, or have the operator raise TILTYARD_STAGE_TIME_LIMIT."
            return TiltyardError("stage_timed_out", f"{name} took over {self._time_limit:g} s.", fix)
        except Exception as error:
            logging.getLogger(__name__).exception("%s of %s crashed", name, job.row.submission_id or job.row.id)
            again = "Run it again." if job.row.run is None else "Resubmit it."
            fix = f"{again} If it happens again, report it with the server's log."
            return TiltyardError("internal_error", f"{name} crashed: {error!r}", fix)
        return None


async def _stop(task: asyncio.Task[TiltyardError | None]) -> None:
    if not task.cancelling():
        task.cancel()
    await asyncio.wait([task])


async def _with_retries(job: RunningJob, kind: JobKind) -> None:
    delays, last_outage = [] if kind.queue == Queue.REQUESTED else list(_RETRY_DELAYS), None
    while True:
        try:
            return await kind.work(job)
        except Outage as error:
            code, delay = error.problem.code, _OUTAGE_DELAY
            entry = None if code == last_outage else f"Waiting for an outage to end: {error.problem.message}"
            last_outage = code
        except Unavailable as error:
            if not delays:
                raise
            delay = delays.pop(0)
            entry = f"Trying again in {delay} s: {error.problem.message}"
        if entry:
            with contextlib.suppress(Outage):
                await job.log(entry, "error")
        await asyncio.sleep(delay)


def _log_stage(session: Session, row: JobRow, entry: str, level: events.Level = "info") -> None:
    if row.run is not None:
        events.add(session, str(row.submission_id), entry, level, row.kind)


def _report(row: JobRow, error: TiltyardError | None, seconds: float) -> None:
    outcome = error.problem.code if error else "done"
    metrics.STAGES.labels(row.kind, outcome).observe(seconds)
    facts = {"submission_id": row.submission_id, "stage": row.kind, "outcome": outcome, "seconds": round(seconds, 3)}
    logging.getLogger(__name__).info("stage", extra=facts)
