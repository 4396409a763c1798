"""How the installation is doing. It needs no key, and gives only counts."""

import asyncio
import contextlib

from sqlalchemy.orm import Session

from tiltyard.actions.yard import Yard
from tiltyard.errors import Outage, Unavailable
from tiltyard.records import stage_runs, submissions, workers
from tiltyard.submission.lifecycle import Stage, StageState, Status
from tiltyard.system import metrics

_PATIENCE = 5  # Seconds.


async def check_ready(yard: Yard) -> None:
    await yard.database.read(workers.beats)
    try:
        await asyncio.wait_for(yard.reconciler.has_ratings.wait(), _PATIENCE)
    except TimeoutError:
        raise Unavailable("starting", "the votes are still being loaded.", "Try again shortly.") from None


async def count_work(yard: Yard) -> None:
    """In an outage the counts stay as they were, so that the process's own metrics still get out."""

    def count(session: Session) -> None:
        statuses, stages = submissions.count_by_status(session), stage_runs.count_unfinished(session)
        for status in Status:
            metrics.SUBMISSIONS.labels(status).set(statuses.get(status, 0))
        for stage in Stage:
            for state in (StageState.WAITING, StageState.RUNNING):
                metrics.QUEUES.labels(stage, state).set(stages.get((stage, state), 0))
        metrics.WORKERS.set(len(workers.beats(session)))

    with contextlib.suppress(Outage):
        await yard.database.read(count)
