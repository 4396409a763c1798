"""Play on blind routes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_INTEGER, _JSON = sa.BigInteger().with_variant(sa.Integer(), "sqlite"), sa.JSON(none_as_null=True)


def _refers(table: str, column: str, to: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [to], name=op.f(f"fk_{table}_{column}"))


def _index(table: str, *columns: str) -> None:
    op.create_index(op.f(f"ix_{table}_{columns[0]}"), table, list(columns))


def upgrade() -> None:
    op.create_table(
        "play_turns",
        sa.Column("id", _INTEGER, nullable=False),
        sa.Column("route", sa.Text(), nullable=False),
        sa.Column("developer_uid", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.BigInteger(), nullable=False),
        sa.Column("number", _INTEGER, nullable=False),
        sa.Column("lineup", sa.Text(), nullable=False),
        sa.Column("stint", _INTEGER, nullable=False),
        sa.Column("round", _INTEGER, nullable=False),
        sa.Column("position", _JSON),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("counts", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        _refers("play_turns", "developer_uid", "developers.uid"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_play_turns")),
    )
    for column in ("route", "conversation_key", "developer_uid"):
        _index("play_turns", column, "id")
    op.create_table(
        "plays",
        sa.Column("id", _INTEGER, nullable=False),
        sa.Column("reply_id", sa.Text(), nullable=False),
        sa.Column("turn_id", _INTEGER),
        sa.Column("route", sa.Text(), nullable=False),
        sa.Column("developer_uid", sa.Text(), nullable=False),
        sa.Column("submission_id", sa.Text(), nullable=False),
        sa.Column("kept", sa.Boolean()),
        sa.Column("revealed", sa.Boolean(), nullable=False),
        _refers("plays", "reply_id", "replies.id"),
        _refers("plays", "turn_id", "play_turns.id"),
        _refers("plays", "developer_uid", "developers.uid"),
        _refers("plays", "submission_id", "submissions.id"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_plays")),
        sa.UniqueConstraint("reply_id", name=op.f("uq_plays_reply_id")),
    )
    _index("plays", "turn_id")
    _index("plays", "developer_uid", "id")
    _index("plays", "submission_id", "id")
    op.create_table(
        "play_marks",
        sa.Column("mark", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("turn_id", _INTEGER, nullable=False),
        _refers("play_marks", "turn_id", "play_turns.id"),
        sa.PrimaryKeyConstraint("mark", name=op.f("pk_play_marks")),
    )
    _index("play_marks", "turn_id")
    op.create_table(
        "keep_tallies",
        sa.Column("submission_id", sa.Text(), nullable=False),
        sa.Column("developer_uid", sa.Text(), nullable=False),
        sa.Column("kept", sa.BigInteger(), nullable=False),
        sa.Column("replies", sa.BigInteger(), nullable=False),
        sa.Column("sums", _JSON, nullable=False),
        _refers("keep_tallies", "submission_id", "submissions.id"),
        _refers("keep_tallies", "developer_uid", "developers.uid"),
        sa.PrimaryKeyConstraint("submission_id", "developer_uid", name=op.f("pk_keep_tallies")),
    )
    _index("keep_tallies", "developer_uid")
