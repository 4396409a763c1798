"""Runs one stage: its time limit, its retries, its log, and what its end means for the submission."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from sqlalchemy.orm import Session

from tiltyard.errors import Problem, TiltyardError, Unavailable
from tiltyard.pipeline.context import StageContext
from tiltyard.pipeline.resources import Resources
from tiltyard.records import events, stage_runs, submissions
from tiltyard.records.tables import SubmissionRow, now
from tiltyard.submission.lifecycle import BACKGROUND_STAGES, Stage, StageState, Status

StageWork = Callable[[StageContext], Coroutine[Any, Any, None]]

_ACTOR = "pipeline"
_RETRY_DELAYS = (1, 4)


class StageRunner:
    def __init__(self, resources: Resources, on_end: Callable[[], None]) -> None:
        self._resources, self._on_end = resources, on_end
        self._running: dict[tuple[str, int], asyncio.Task[Problem | None]] = {}
        self._closing = False
        # One submission at a time, so that a machine with room for one model isn't reloading at every reply.
        self._background_turn = asyncio.Lock()

    async def run(self, submission_id: str, run: int, stage: Stage, work: StageWork) -> bool:
        """Whether the pipeline should go on."""
        database = self._resources.database
        row = await database.write(_begin, submission_id, run, stage)
        if row is not None and not self._closing:
            task = asyncio.create_task(self._outcome(StageContext(self._resources, row, stage), work))
            self._running[submission_id, run] = task
            await asyncio.wait([task])
            del self._running[submission_id, run]
            if not task.cancelled():
                await database.write(_end, submission_id, run, stage, task.result())
                self._on_end()
        if self._closing:
            # Returning would record the step as finished; this leaves it to be resumed.
            raise asyncio.CancelledError
        return bool(await database.read(stage_runs.unfinished, submission_id, run))

    async def stop_obsolete(self) -> None:
        """Stops the work of submissions that have been deactivated, torn down or evaluated afresh."""
        for (submission_id, run), task in list(self._running.items()):
            if not await self._resources.database.read(stage_runs.unfinished, submission_id, run):
                await _stop(task)

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*map(_stop, self._running.values()))

    async def _outcome(self, context: StageContext, work: StageWork) -> Problem | None:
        limit = context.resources.settings.stage_time_limit
        try:
            if context.stage in BACKGROUND_STAGES:
                # These pause for as long as people chat, so it is each of their replies that has a time limit.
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
    for delay in _RETRY_DELAYS:
        try:
            return await work(context)
        except Unavailable as error:
            await context.log(f"Trying again in {delay} s: {error.problem.message}", "error")
            await asyncio.sleep(delay)
    return await work(context)


def _begin(session: Session, submission_id: str, run: int, stage: Stage) -> SubmissionRow | None:
    if stage not in stage_runs.unfinished(session, submission_id, run):
        return None
    stage_run = stage_runs.get(session, submission_id, run, stage)
    entry = "Resumed after a restart." if stage_run.state == StageState.RUNNING else "Started."
    events.add(session, submission_id, entry, stage=stage)
    stage_run.state, stage_run.started_at = StageState.RUNNING, now()
    return submissions.get(session, submission_id)


def _end(session: Session, submission_id: str, run: int, stage: Stage, failure: Problem | None) -> None:
    stage_run = stage_runs.get(session, submission_id, run, stage)
    if stage_run.state != StageState.RUNNING or stage_run.started_at is None:
        return
    stage_run.state = StageState.FAILED if failure else StageState.DONE
    stage_run.ended_at = now()
    stage_run.activity = stage_run.done = stage_run.total = None
    seconds = (stage_run.ended_at - stage_run.started_at).total_seconds()
    if failure is None:
        events.add(session, submission_id, f"Done in {seconds:.2f} s.", stage=stage)
        if stage == Stage.STRESS:
            submissions.change_status(session, submission_id, Status.DEPLOYED, _ACTOR, "it passed the stress check")
        return
    stage_run.failure = failure.model_dump()
    events.add(session, submission_id, f"Failed after {seconds:.2f} s: {failure}", "error", stage)
    if stage not in BACKGROUND_STAGES:
        submissions.get(session, submission_id).failure = stage_run.failure
        submissions.change_status(session, submission_id, Status.FAILED, _ACTOR, failure.code)
