"""Durable work, and what it has found so far."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, synonym

from tiltyard.records.tables.columns import Created, DeveloperId, Json, Name, Serial, SubmissionId, Table


class JobRow(Table):
    __tablename__ = "jobs"
    __table_args__ = (UniqueConstraint("submission_id", "run", "kind"),)
    id: Mapped[Serial]
    job_id: Mapped[int] = synonym("id")
    kind: Mapped[str]
    developer_uid: Mapped[DeveloperId | None]  # The arena's own jobs have none.
    by_admin: Mapped[bool] = mapped_column(default=False)
    submission_id: Mapped[SubmissionId | None]
    run: Mapped[int | None]  # Only a stage of the pipeline has one. The stages of a run go in order.
    afresh: Mapped[bool] = mapped_column(default=False)  # What earlier runs measured is not carried on.
    # These two are erased when the job ends.
    arguments: Mapped[Json | None] = mapped_column(deferred=True)
    encrypted_key: Mapped[str | None]

    state: Mapped[str] = mapped_column(index=True)
    created_at: Mapped[Created]
    started_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    activity: Mapped[str | None]
    done: Mapped[int | None]
    total: Mapped[int | None]
    warnings: Mapped[list[str]] = mapped_column(JSON, default=list)
    result: Mapped[Json | None] = mapped_column(deferred=True)
    failure: Mapped[Json | None]


class FindingRow(Table):
    """The answer to a question that was costly to ask, by the question's hash."""

    __tablename__ = "findings"
    developer_uid: Mapped[str] = mapped_column(ForeignKey("developers.uid"), primary_key=True)
    key: Mapped[Name]
    submission_id: Mapped[SubmissionId | None]  # Set if it is of no use without this submission.
    answer: Mapped[object] = mapped_column(JSON)
    is_failure: Mapped[bool]
