"""Runs one stage: its time limit, its retries, and stopping it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from tiltyard.errors import Outage, Problem, TiltyardError, Unavailable
from tiltyard.pipeline import bookkeeping
from tiltyard.pipeline.context import StageContext
from tiltyard.pipeline.resources import Resources
from tiltyard.records import stage_runs, workers
from tiltyard.submission.lifecycle import BACKGROUND_STAGES, Stage
from tiltyard.system import metrics

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
StageWork = Callable[[StageContext], Coroutine[Any, Any, None]]

_RETRY_DELAYS, _OUTAGE_DELAY = (1, 4), 2  # Seconds.


class StageRunner:
    def __init__(self, resources: Resources, on_end: Callable[[], None]) -> None:
        self._resources, self._on_end = resources, on_end
        self._running: dict[asyncio.Task[Problem | None], tuple[str, int]] = {}
        self._closing = False
        # One submission at a time, so that a machine with room for one model isn't reloading at every reply.
        self._background_turn = contextlib.nullcontext() if resources.fleet.deployer.shared else asyncio.Lock()

    async def run(self, submission_id: str, run: int, stage: Stage, work: StageWork) -> bool:
        """Whether the pipeline should go on."""
        database, worker_id = self._resources.database, self._resources.worker_id
        row = await self._as_worker(bookkeeping.begin, submission_id, run, stage, worker_id if database.url else None)
        if row is not None and not self._closing:
            started = time.monotonic()
            task = asyncio.create_task(self._outcome(StageContext(self._resources, row, stage), work))
            self._running[task] = submission_id, run
            await asyncio.wait([task])
            del self._running[task]
            if not task.cancelled():
                await self._as_worker(bookkeeping.end, submission_id, run, stage, task.result())
                _report(submission_id, stage, task.result(), time.monotonic() - started)
                self._on_end()
        return bool(await self._as_worker(stage_runs.unfinished, submission_id, run))

    async def _as_worker(
        self,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Waits out an outage. A worker that is leaving, or was taken for dead, leaves the step to be resumed."""

        def fenced(session: Session) -> list[Result]:
            return [query(session, *args, **kwargs)] if workers.is_alive(session, self._resources.worker_id) else []

        while not self._closing:
            try:
                for result in await self._resources.database.write(fenced):
                    return result
                break
            except Outage:
                await asyncio.sleep(_OUTAGE_DELAY)
        raise asyncio.CancelledError

    async def stop_obsolete(self) -> None:
        """Stops the work of submissions that have been deactivated, torn down or evaluated afresh."""
        for task, (submission_id, run) in list(self._running.items()):
            if not await self._resources.database.read(stage_runs.unfinished, submission_id, run):
                await _stop(task)

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*map(_stop, self._running))

    async def _outcome(self, context: StageContext, work: StageWork) -> Problem | None:
        limit = context.resources.settings.stage_time_limit
        try:
            if context.stage in BACKGROUND_STAGES:
                # These pause for as long as people chat, so it is each of their replies that has a time limit.
                with contextlib.suppress(Outage):
                    await context.progress("waiting its turn")
                async with self._background_turn:
                    await _with_retries(context, work)
            else:
                async with asyncio.timeout(limit):
                    await _with_retries(context, work)
        except TiltyardError as error:
            return error.problem
        except TimeoutError:
            fix = "Resubmit it, or have the operator raise TILTYARD_STAGE_TIME_LIMIT."
            return Problem(code="stage_timed_out", message=f"{context.stage} took over {limit:g} s.", fix=fix)
        except Exception as error:
            logging.getLogger(__name__).exception("%s of %s crashed", context.stage, context.row.id)
            fix = "Resubmit it. If it happens again, report it with the server's log."
            return Problem(code="internal_error", message=f"{context.stage} crashed: {error!r}", fix=fix)
        return None


async def _stop(task: asyncio.Task[Problem | None]) -> None:
    if not task.cancelling():
        task.cancel()
    await asyncio.wait([task])


async def _with_retries(context: StageContext, work: StageWork) -> None:
    delays, last_outage = list(_RETRY_DELAYS), None
    while True:
        try:
            return await work(context)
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
                await context.log(entry, "error")
        await asyncio.sleep(delay)


def _report(submission_id: str, stage: Stage, failure: Problem | None, seconds: float) -> None:
    outcome = failure.code if failure else "done"
    metrics.STAGES.labels(stage, outcome).observe(seconds)
    facts = {"submission_id": submission_id, "stage": stage, "outcome": outcome, "seconds": round(seconds, 3)}
    logging.getLogger(__name__).info("stage", extra=facts)
