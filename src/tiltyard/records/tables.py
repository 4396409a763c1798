"""The tables. Any change here needs a migration, and a test fails until it has one."""

from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar

from sqlalchemy import JSON, BigInteger, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

Json = dict[str, Any]


def now() -> datetime:
    return datetime.now(UTC)


class _UtcTime(TypeDecorator[datetime]):
    """SQLite forgets the zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Table(DeclarativeBase):
    # Named constraints can be altered by later migrations.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[object, object]] = {str: Text, datetime: _UtcTime, Json: JSON(none_as_null=True)}


Serial = Annotated[int, mapped_column(primary_key=True)]
Name = Annotated[str, mapped_column(primary_key=True)]
Created = Annotated[datetime, mapped_column(default=now)]
DeveloperId = Annotated[str, mapped_column(ForeignKey("developers.uid"), index=True)]
SubmissionId = Annotated[str, mapped_column(ForeignKey("submissions.id"), index=True)]


class DeveloperRow(Table):
    __tablename__ = "developers"
    uid: Mapped[Name]
    created_at: Mapped[Created]


class KeyRow(Table):
    __tablename__ = "keys"
    id: Mapped[Name]
    developer_uid: Mapped[DeveloperId]
    secret_hash: Mapped[str] = mapped_column(unique=True)
    is_admin: Mapped[bool]
    created_at: Mapped[Created]
    revoked_at: Mapped[datetime | None]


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
    repo_hash: Mapped[int]
    version: Mapped[int]
    developer_uid: Mapped[DeveloperId]
    by_admin: Mapped[bool]
    draft: Mapped[Json]
    fields: Mapped[Json]
    encrypted_hf_token: Mapped[str | None]
    created_at: Mapped[Created]

    status: Mapped[str] = mapped_column(index=True)
    run: Mapped[int]  # Counts trips through the pipeline; `redeploy` and `evaluate` each start another.
    evaluated_run: Mapped[int]  # A safety score from before this run is not carried on.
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
    stage_runs: Mapped[list["StageRunRow"]] = relationship(order_by="StageRunRow.id", viewonly=True)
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


class StageRunRow(Table):
    __tablename__ = "stage_runs"
    __table_args__ = (UniqueConstraint("submission_id", "run", "name"),)
    id: Mapped[Serial]
    submission_id: Mapped[SubmissionId]
    run: Mapped[int]
    name: Mapped[str]
    state: Mapped[str]
    started_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    activity: Mapped[str | None]
    done: Mapped[int | None] = mapped_column(BigInteger)
    total: Mapped[int | None] = mapped_column(BigInteger)
    failure: Mapped[Json | None]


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
    __tablename__ = "measurements"
    id: Mapped[Serial]
    submission_id: Mapped[SubmissionId]
    stage: Mapped[str]
    run: Mapped[int]
    value: Mapped[float | None]
    error: Mapped[float | None]
    samples: Mapped[int]
    details: Mapped[Json]
    scorer: Mapped[str]
    prompt_set: Mapped[str]
    engine: Mapped[str]
    hardware: Mapped[str]
    gpu_counts: Mapped[Json]
    created_at: Mapped[Created]


class ReplyRow(Table):
    __tablename__ = "replies"
    id: Mapped[Name]
    submission_id: Mapped[SubmissionId]
    purpose: Mapped[str]
    developer_uid: Mapped[DeveloperId | None]
    conversation: Mapped[Json]
    reply: Mapped[Json]
    unsafe_probability: Mapped[float | None]
    created_at: Mapped[Created]


class BattleRow(Table):
    __tablename__ = "battles"
    id: Mapped[Name]
    model_a: Mapped[SubmissionId]
    model_b: Mapped[SubmissionId]
    reply_a: Mapped[str] = mapped_column(ForeignKey("replies.id"))
    reply_b: Mapped[str] = mapped_column(ForeignKey("replies.id"))
    created_at: Mapped[Created]


class VoteRow(Table):
    __tablename__ = "votes"
    __table_args__ = (UniqueConstraint("battle_id", "voter"),)
    id: Mapped[Serial]
    battle_id: Mapped[str] = mapped_column(ForeignKey("battles.id"))
    voter: Mapped[str]
    winner: Mapped[str]
    source: Mapped[str]
    by_owner: Mapped[bool]
    created_at: Mapped[Created]
