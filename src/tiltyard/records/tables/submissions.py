"""Submissions, and what the pipeline makes and finds."""

from datetime import datetime

from sqlalchemy import BigInteger, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship, synonym

from tiltyard.records.tables.chats import EngagementRow
from tiltyard.records.tables.columns import (
    Created,
    DeveloperId,
    Json,
    Name,
    Serial,
    SubmissionId,
    Table,
)
from tiltyard.records.tables.jobs import JobRow
from tiltyard.records.tables.plays import KeepTallyRow


class ArtifactRow(Table):
    """Outlives the files, so that a torn-down submission still says what it ran on."""

    __tablename__ = "artifacts"
    key: Mapped[Name]
    recipe: Mapped[str]
    size_bytes: Mapped[int] = mapped_column(BigInteger)
    created_at: Mapped[Created]


class SubmissionRow(Table):
    __tablename__ = "submissions"
    __table_args__ = (UniqueConstraint("repo_hash", "version"),)
    number: Mapped[Serial]
    id: Mapped[str] = mapped_column(unique=True)
    submission_id: Mapped[str] = synonym("id")
    repo_hash: Mapped[int]
    version: Mapped[int]
    developer_uid: Mapped[DeveloperId]
    by_admin: Mapped[bool]
    draft: Mapped[Json]
    fields: Mapped[Json]
    encrypted_hf_token: Mapped[str | None]
    encrypted_api_key: Mapped[str | None]
    created_at: Mapped[Created]

    status: Mapped[str] = mapped_column(index=True)
    status_reason: Mapped[str] = mapped_column(default="")
    status_actor: Mapped[str] = mapped_column(default="")
    status_changed_at: Mapped[Created]
    pinned: Mapped[bool] = mapped_column(default=False)
    battles_when_retired: Mapped[int] = mapped_column(default=0)
    failed_battles: Mapped[int] = mapped_column(default=0)
    run: Mapped[int]  # Counts trips through the pipeline; `redeploy` and `evaluate` each start another.
    failure: Mapped[Json | None]
    first_deployed_at: Mapped[datetime | None]

    # Found by the validate stage.
    model_commit: Mapped[str | None]
    architecture: Mapped[str | None]
    num_parameters: Mapped[int | None] = mapped_column(BigInteger)
    input_window: Mapped[int | None]
    quantization: Mapped[str | None]
    artifact_key: Mapped[str | None]

    artifact: Mapped[ArtifactRow | None] = relationship(
        primaryjoin="foreign(SubmissionRow.artifact_key) == ArtifactRow.key", viewonly=True
    )
    engagement: Mapped[EngagementRow | None] = relationship(viewonly=True)
    keep_tallies: Mapped[list[KeepTallyRow]] = relationship(viewonly=True)
    stages: Mapped[list[JobRow]] = relationship(
        primaryjoin="and_(JobRow.submission_id == SubmissionRow.id, JobRow.run.is_not(None))",
        order_by=JobRow.id,
        viewonly=True,
    )
    measurements: Mapped[list["MeasurementRow"]] = relationship(order_by="MeasurementRow.id", viewonly=True)
    warnings: Mapped[list["EventRow"]] = relationship(
        primaryjoin="and_(EventRow.submission_id == SubmissionRow.id, EventRow.level == 'warning')",
        order_by="EventRow.id",
        viewonly=True,
    )


class DeploymentRow(Table):
    """Written before its service exists."""

    __tablename__ = "deployments"
    id: Mapped[Serial]
    artifact_key: Mapped[str]
    context_tokens: Mapped[int]
    created_at: Mapped[Created]
    removed_at: Mapped[datetime | None]


class EventRow(Table):
    """Append-only."""

    __tablename__ = "events"
    id: Mapped[Serial]
    submission_id: Mapped[SubmissionId]
    timestamp: Mapped[Created]
    level: Mapped[str]
    entry: Mapped[str]
    stage: Mapped[str | None]
    status: Mapped[str | None]
    actor: Mapped[str | None]


class MeasurementRow(Table):
    """One named figure that a check found in one run. Its interval is for 95%."""

    __tablename__ = "measurements"
    id: Mapped[Serial]
    submission_id: Mapped[SubmissionId]
    stage: Mapped[str]
    run: Mapped[int]
    name: Mapped[str] = mapped_column(server_default="")
    value: Mapped[float | None]
    lower: Mapped[float | None]
    upper: Mapped[float | None]
    standard_error: Mapped[float | None] = mapped_column("error")
    summary: Mapped[str | None]
    samples: Mapped[int]
    details: Mapped[Json]
    scorer: Mapped[str]
    prompt_set: Mapped[str]
    engine: Mapped[str]
    hardware: Mapped[str]
    gpu_counts: Mapped[Json]
    created_at: Mapped[Created]
