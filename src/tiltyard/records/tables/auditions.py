"""Auditions, and the turns that were played for them."""

from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from tiltyard.records.tables.columns import Created, DeveloperId, Json, Name, Table
from tiltyard.records.tables.jobs import JobRow


class AuditionRow(Table):
    __tablename__ = "auditions"
    id: Mapped[Name]
    developer_uid: Mapped[DeveloperId]
    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id"), unique=True)
    # The id of the first audition of those that carry each other on. They share their facts and their played turns.
    series: Mapped[str]
    plan: Mapped[Json]
    characters: Mapped[list[Any]] = mapped_column(JSON, deferred=True)
    scenes: Mapped[list[Any]] = mapped_column(JSON, deferred=True)
    estimate_seconds: Mapped[float | None]
    timings: Mapped[Json]
    reports: Mapped[Json] = mapped_column(deferred=True)
    created_at: Mapped[Created]

    job: Mapped[JobRow] = relationship(viewonly=True)


class AuditionTurnRow(Table):
    """Not a reply's row, which would hold the whole chat twice for every turn."""

    __tablename__ = "audition_turns"
    series: Mapped[Name]
    submission_id: Mapped[str] = mapped_column(ForeignKey("submissions.id"), primary_key=True)
    scene_id: Mapped[Name]
    turn: Mapped[int] = mapped_column(primary_key=True)
    played: Mapped[Json]
