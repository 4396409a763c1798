"""Developers, their keys, and voters."""

from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from tiltyard.records.tables.columns import (
    Created,
    DeveloperId,
    Name,
    Serial,
    Table,
)


class DeveloperRow(Table):
    __tablename__ = "developers"
    uid: Mapped[Name]
    created_at: Mapped[Created]
    trusted_at: Mapped[datetime | None]  # As an app, whose voters are different people.
    voided_at: Mapped[datetime | None]  # With every voter that it names.


class KeyRow(Table):
    __tablename__ = "keys"
    id: Mapped[Name]
    developer_uid: Mapped[DeveloperId]
    secret_hash: Mapped[str] = mapped_column(unique=True)
    is_admin: Mapped[bool]
    is_invite: Mapped[bool]
    created_at: Mapped[Created]
    revoked_at: Mapped[datetime | None]


class SpentTicketRow(Table):
    """A sign-in link that has been used."""

    __tablename__ = "spent_tickets"
    id: Mapped[Name]
    created_at: Mapped[Created]


class VoterRow(Table):
    """A developer, an invited friend, one user of a developer's app, or a judge model."""

    __tablename__ = "voters"
    __table_args__ = (UniqueConstraint("developer_uid", "app_id", "is_judge"),)
    id: Mapped[Serial]
    developer_uid: Mapped[DeveloperId]
    app_id: Mapped[str]  # Empty for the key's own holder; a judge's name.
    is_judge: Mapped[bool] = mapped_column(default=False, index=True)
    failures: Mapped[int] = mapped_column(default=0)  # A judge's calls that gave no verdict.
    created_at: Mapped[Created]
    voided_at: Mapped[datetime | None] = mapped_column(index=True)
