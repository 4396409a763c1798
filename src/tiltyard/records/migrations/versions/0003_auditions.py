"""Auditions."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_INTEGER, _JSON = sa.BigInteger().with_variant(sa.Integer(), "sqlite"), sa.JSON(none_as_null=True)


def upgrade() -> None:
    op.create_table(
        "auditions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("developer_uid", sa.Text(), nullable=False),
        sa.Column("job_id", _INTEGER, nullable=False),
        sa.Column("series", sa.Text(), nullable=False),
        sa.Column("plan", _JSON, nullable=False),
        sa.Column("characters", sa.JSON(), nullable=False),
        sa.Column("scenes", sa.JSON(), nullable=False),
        sa.Column("estimate_seconds", sa.Double()),
        sa.Column("timings", _JSON, nullable=False),
        sa.Column("reports", _JSON, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["developer_uid"], ["developers.uid"], name=op.f("fk_auditions_developer_uid")),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], name=op.f("fk_auditions_job_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_auditions")),
        sa.UniqueConstraint("job_id", name=op.f("uq_auditions_job_id")),
    )
    op.create_index(op.f("ix_auditions_developer_uid"), "auditions", ["developer_uid"])
    op.create_table(
        "audition_turns",
        sa.Column("series", sa.Text(), nullable=False),
        sa.Column("submission_id", sa.Text(), nullable=False),
        sa.Column("scene_id", sa.Text(), nullable=False),
        sa.Column("turn", _INTEGER, nullable=False),
        sa.Column("played", _JSON, nullable=False),
        sa.ForeignKeyConstraint(["submission_id"], ["submissions.id"], name=op.f("fk_audition_turns_submission_id")),
        sa.PrimaryKeyConstraint("series", "submission_id", "scene_id", "turn", name=op.f("pk_audition_turns")),
    )
