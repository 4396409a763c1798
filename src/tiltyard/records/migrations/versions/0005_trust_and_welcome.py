"""Trusting and voiding a key, attention checks, and the arena's welcome."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("trusted_at", "voided_at"):
        op.add_column("developers", sa.Column(name, sa.DateTime(timezone=True), nullable=True))
    op.create_index(op.f("ix_battles_conversation_key"), "battles", ["conversation_key"], unique=False)
    op.create_table(
        "attention_checks",
        sa.Column("battle_id", sa.Text(), nullable=False),
        sa.Column("sound_side", sa.Text(), nullable=False),
        sa.Column("is_withdrawn", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["battle_id"], ["battles.id"], name=op.f("fk_attention_checks_battle_id")),
        sa.PrimaryKeyConstraint("battle_id", name=op.f("pk_attention_checks")),
    )
    op.create_table(
        "welcome",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("welcome", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_welcome")),
    )
