"""Stage runs become jobs, measurements get names, and replies get named scores."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_JSON, _TIME = sa.JSON(none_as_null=True), sa.DateTime(timezone=True)
_NAMES = {"stress": "latency", "profile": "throughput", "safety": "family_friendly_score", "drift": "drift"}


def upgrade() -> None:
    _jobs()
    _findings()
    _scores()
    _measurements()


def _jobs() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", _INTEGER, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("developer_uid", sa.Text()),
        sa.Column("by_admin", sa.Boolean(), nullable=False),
        sa.Column("submission_id", sa.Text()),
        sa.Column("run", _INTEGER),
        sa.Column("afresh", sa.Boolean(), nullable=False),
        sa.Column("arguments", _JSON),
        sa.Column("encrypted_key", sa.Text()),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("started_at", _TIME),
        sa.Column("ended_at", _TIME),
        sa.Column("activity", sa.Text()),
        sa.Column("done", _INTEGER),
        sa.Column("total", _INTEGER),
        sa.Column("warnings", sa.JSON(), nullable=False),
        sa.Column("result", _JSON),
        sa.Column("failure", _JSON),
        sa.ForeignKeyConstraint(["developer_uid"], ["developers.uid"], name=op.f("fk_jobs_developer_uid")),
        sa.ForeignKeyConstraint(["submission_id"], ["submissions.id"], name=op.f("fk_jobs_submission_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_jobs")),
        sa.UniqueConstraint("submission_id", "run", "kind", name=op.f("uq_jobs_submission_id")),
    )
    for column in ("developer_uid", "submission_id", "state"):
        op.create_index(op.f(f"ix_jobs_{column}"), "jobs", [column])
    # The ids are drawn afresh, in the same order, so that PostgreSQL's sequence knows of them.
    op.execute(
        """
        INSERT INTO jobs (kind, developer_uid, by_admin, submission_id, run, afresh, state,
                          created_at, started_at, ended_at, activity, done, total, warnings, failure)
        SELECT r.name, s.developer_uid, s.by_admin, s.id, r.run, r.name = 'safety' AND r.run = s.evaluated_run, r.state,
               coalesce(r.started_at, s.status_changed_at), r.started_at, r.ended_at,
               r.activity, r.done, r.total, '[]', r.failure
        FROM stage_runs r JOIN submissions s ON s.id = r.submission_id ORDER BY r.id
        """
    )
    op.drop_table("stage_runs")
    op.drop_column("submissions", "evaluated_run")


def _findings() -> None:
    op.create_table(
        "findings",
        sa.Column("developer_uid", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("submission_id", sa.Text()),
        sa.Column("answer", sa.JSON(), nullable=False),
        sa.Column("is_failure", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["developer_uid"], ["developers.uid"], name=op.f("fk_findings_developer_uid")),
        sa.ForeignKeyConstraint(["submission_id"], ["submissions.id"], name=op.f("fk_findings_submission_id")),
        sa.PrimaryKeyConstraint("developer_uid", "key", name=op.f("pk_findings")),
    )
    op.create_index(op.f("ix_findings_submission_id"), "findings", ["submission_id"])


def _scores() -> None:
    op.create_table(
        "scores",
        sa.Column("reply_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Double(), nullable=False),
        sa.Column("labels", sa.Text()),
        sa.ForeignKeyConstraint(["reply_id"], ["replies.id"], name=op.f("fk_scores_reply_id")),
        sa.PrimaryKeyConstraint("reply_id", "name", name=op.f("pk_scores")),
    )
    op.execute(
        """
        INSERT INTO scores (reply_id, name, value, labels)
        SELECT id, 'unsafe_probability', unsafe_probability, flagged_for FROM replies
        WHERE unsafe_probability IS NOT NULL
        """
    )
    op.drop_column("replies", "unsafe_probability")
    op.drop_column("replies", "flagged_for")


def _measurements() -> None:
    op.add_column("measurements", sa.Column("name", sa.Text(), nullable=False, server_default=""))
    op.add_column("measurements", sa.Column("lower", sa.Double()))
    op.add_column("measurements", sa.Column("upper", sa.Double()))
    op.add_column("measurements", sa.Column("summary", sa.Text()))
    connection = op.get_bind()
    table = sa.Table("measurements", sa.MetaData(), autoload_with=connection)
    for row in connection.execute(sa.select(table).order_by(table.c.id)).mappings().all():
        changes, details = {"name": _NAMES[row["stage"]]}, row["details"]
        if row["stage"] == "profile":
            changes["value"] = max(level["throughput"] for level in details["levels"])
        connection.execute(table.update().filter_by(id=row["id"]).values(changes))
        if details.get("corrected_score") is not None:
            corrected: dict[str, object] = {name: value for name, value in row.items() if name != "id"} | {
                "name": "family_friendly_corrected_score",
                "value": details["corrected_score"],
                "error": details["corrected_standard_error"],
                "details": {},
            }
            connection.execute(table.insert().values(corrected))
