"""How the installation is doing. It needs no key, and gives only counts."""

import asyncio
import contextlib
from collections.abc import Iterable

from sqlalchemy.orm import Session

from tiltyard.errors import Outage, Unavailable
from tiltyard.records import jobs, submissions, workers
from tiltyard.records.database import Database
from tiltyard.submission.jobs import JobState
from tiltyard.submission.lifecycle import Status
from tiltyard.system import metrics

_LONGEST_WAIT = 5  # Seconds.


async def check_ready(database: Database, has_ratings: asyncio.Event) -> None:
    await database.read(workers.beats)
    database.require_sound()
    try:
        await asyncio.wait_for(has_ratings.wait(), _LONGEST_WAIT)
    except TimeoutError:
        database.require_sound()
        raise Unavailable("starting", "the votes are still being loaded.", "Try again shortly.") from None


async def count_work(database: Database, kinds: Iterable[str]) -> None:
    """In an outage the counts stay as they were, so that the process's own metrics still get out."""

    def count(session: Session) -> None:
        statuses, left = submissions.count_by_status(session), jobs.count_unfinished(session)
        for status in Status:
            metrics.SUBMISSIONS.labels(status).set(statuses.get(status, 0))
        for kind in kinds:
            for state in (JobState.WAITING, JobState.RUNNING):
                metrics.QUEUES.labels(kind, state).set(left.get((kind, state), 0))
        metrics.WORKERS.set(len(workers.beats(session)))

    with contextlib.suppress(Outage):
        await database.read(count)
