"""Jobs: what is left to do, and how far each has got."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.records import events
from tiltyard.records.database import Database
from tiltyard.records.tables import JobRow, SubmissionRow, now
from tiltyard.submission.jobs import UNFINISHED, JobState
from tiltyard.submission.lifecycle import Status

_MOST_WARNINGS = 100
_LEFT = select(JobRow).where(JobRow.state.in_(UNFINISHED)).order_by(JobRow.id)


def add(session: Session, kind: str, developer_uid: str | None, **columns: object) -> JobRow:
    session.add(row := JobRow(kind=kind, developer_uid=developer_uid, state=JobState.WAITING, **columns))
    session.flush()
    return row


def get(session: Session, job_id: int) -> JobRow:
    if row := session.get(JobRow, job_id):
        return row
    raise NotFound("no_such_job", f"there is no job {job_id}.", "Find its id with: tiltyard jobs", field="job_id")


def page(session: Session, developer_uid: str | None, ended: bool, before: int | None, limit: int) -> Sequence[JobRow]:
    """Newest first."""
    query = (select(JobRow) if ended else _LEFT).order_by(None).order_by(JobRow.id.desc()).limit(limit)
    query = query.filter_by(developer_uid=developer_uid) if developer_uid else query
    return session.scalars(query.where(JobRow.id < before) if before else query).all()


def unfinished(session: Session, **wanted: object) -> Sequence[JobRow]:
    """Oldest first. `wanted` holds values of columns."""
    return session.scalars(_LEFT.filter_by(**wanted)).all()


def ready(session: Session) -> list[JobRow]:
    """Those that may run now. A stage waits for the earlier ones of its run, and any other job for its submission."""
    pending = select(SubmissionRow.id).filter_by(id=JobRow.submission_id, status=Status.PENDING).exists()
    firsts: dict[object, JobRow] = {}
    for row in session.scalars(_LEFT.where(or_(JobRow.run.is_not(None), ~pending))):
        firsts.setdefault(row.id if row.run is None else (row.submission_id, row.run), row)
    return [row for row in firsts.values() if row.state != JobState.PAUSED]


def next_in_line(session: Session, job_id: int) -> JobRow | None:
    """The first unfinished stage of this job's run, or this job itself if it is no stage."""
    row = get(session, job_id)
    same = {"id": job_id} if row.run is None else {"submission_id": row.submission_id, "run": row.run}
    first = session.scalar(_LEFT.filter_by(**same).limit(1))
    return first if first and first.state != JobState.PAUSED else None


def last_fresh_run(session: Session, submission_id: str, kind: str) -> int:
    query = select(func.max(JobRow.run)).filter_by(submission_id=submission_id, kind=kind, afresh=True)
    return session.scalar(query) or 0


def count_unfinished(session: Session) -> dict[tuple[str, str], int]:
    query = select(JobRow.kind, JobRow.state, func.count()).where(JobRow.state.in_(UNFINISHED))
    return {(kind, state): n for kind, state, n in session.execute(query.group_by(JobRow.kind, JobRow.state))}


def end(row: JobRow, state: JobState) -> None:
    row.state, row.ended_at = state, now()
    row.activity = row.arguments = row.encrypted_key = None


def pause(row: JobRow) -> None:
    if row.state != JobState.PAUSED:
        row.state, row.activity = JobState.PAUSED, None


def resume(row: JobRow) -> None:
    if row.state == JobState.PAUSED:
        row.state, row.activity, row.result = JobState.WAITING, None, None


def cancel_unfinished(session: Session, **wanted: object) -> None:
    for row in unfinished(session, **wanted):
        end(row, JobState.CANCELLED)


@dataclass(frozen=True)
class RunningJob:
    """What a job's work is handed. `row` is as it stood when the work began or was resumed."""

    database: Database
    row: JobRow

    @property
    def submission_id(self) -> str:
        return str(self.row.submission_id)

    async def arguments(self) -> dict[str, Any] | None:
        return await self.database.read(lambda session: get(session, self.row.id).arguments)

    async def done(self) -> int:
        return await self.database.read(lambda session: get(session, self.row.id).done or 0)

    async def progress(self, activity: str, done: int | None = None, total: int | None = None) -> None:
        await self.update(activity=activity, done=done, total=total)

    async def update(self, **columns: Any) -> None:
        def change(session: Session) -> None:
            if (row := get(session, self.row.id)).state == JobState.RUNNING:
                for name, value in columns.items():
                    setattr(row, name, value)

        await self.database.write_within(self._scope, change)

    async def log(self, entry: str, level: events.Level = "info") -> None:
        """A stage writes to its submission's log. Any other job keeps only what went wrong, as its warnings."""

        def add(session: Session) -> None:
            if self.row.run is not None:
                events.add(session, self.submission_id, entry, level, self.row.kind)
            elif level != "info" and len((row := get(session, self.row.id)).warnings) < _MOST_WARNINGS:
                row.warnings = [*row.warnings, entry]

        await self.database.write_within(self._scope, add)

    @property
    def _scope(self) -> str:
        return self.row.submission_id or f"job {self.row.id}"
