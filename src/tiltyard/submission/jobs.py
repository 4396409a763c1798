"""A job, as users see it: a stage of the pipeline, a model's prepared battles, a judge's run or a sweep."""

from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel

from tiltyard.errors import Problem


class JobState(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    PAUSED = "paused"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = (JobState.WAITING, JobState.RUNNING, JobState.PAUSED)


class JobFailure(Problem, frozen=True):
    """`status` is the HTTP status that the same fault gives in a request."""

    status: int = 500


class Job(BaseModel, frozen=True, from_attributes=True):
    """`done` counts towards `total`, in the units that `activity` names."""

    job_id: int
    kind: str
    submission_id: str | None
    developer_uid: str | None
    state: JobState
    activity: str | None
    done: int | None
    total: int | None
    created_at: datetime
    started_at: datetime | None
    ended_at: datetime | None
    warnings: list[str]
    failure: JobFailure | None


class JobPage(BaseModel, frozen=True):
    rows: list[Job]
    next_cursor: int | None
