"""Developers, their keys, and the sign-in links that have been used. Only a key's hash is stored."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, delete, or_, select
from sqlalchemy.orm import Session

from tiltyard.records.tables import DeveloperRow, KeyRow, SpentTicketRow, now

_REMEMBERED = timedelta(days=1)  # Far longer than a link lasts, whatever the servers' clocks say.
# Built once, since every request asks it.
_HOLDER = select(KeyRow.developer_uid, KeyRow.is_admin, KeyRow.is_invite).where(
    KeyRow.secret_hash == bindparam("hash"), KeyRow.revoked_at.is_(None)
)


def create(session: Session, developer_uid: str, *, is_admin: bool, is_invite: bool = False) -> str:
    if session.get(DeveloperRow, developer_uid) is None:
        session.add(DeveloperRow(uid=developer_uid))
        session.flush()
    key_id = f"ty_{secrets.token_hex(4)}"
    secret = f"{key_id}_{secrets.token_hex(24)}"
    rights = {"is_admin": is_admin, "is_invite": is_invite}
    session.add(KeyRow(id=key_id, developer_uid=developer_uid, secret_hash=_hash(secret), **rights))
    return secret


def find(session: Session, secret: str) -> tuple[str, bool, bool] | None:
    """Its developer, and whether it is an admin's or an invite."""
    return session.connection().execute(_HOLDER, {"hash": _hash(secret)}).first()


def is_invite(session: Session, secret: str) -> bool:
    """Even if it was revoked."""
    return bool(session.scalar(select(KeyRow.is_invite).filter_by(secret_hash=_hash(secret))))


def held_by(session: Session, developer_uid: str) -> Sequence[KeyRow]:
    return session.scalars(select(KeyRow).filter_by(developer_uid=developer_uid)).all()


def every(session: Session) -> Sequence[KeyRow]:
    return session.scalars(select(KeyRow).order_by(KeyRow.created_at)).all()


def revoke(session: Session, id_or_developer: str) -> Sequence[KeyRow]:
    named = or_(KeyRow.id == id_or_developer, KeyRow.developer_uid == id_or_developer)
    rows = session.scalars(select(KeyRow).where(named)).all()
    for row in rows:
        row.revoked_at = row.revoked_at or now()
    return rows


def _hash(secret: str) -> str:
    # Keys are long and random, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def spend(session: Session, ticket_id: str) -> bool:
    """False if it was spent before."""
    if session.get(SpentTicketRow, ticket_id):
        return False
    session.execute(delete(SpentTicketRow).where(SpentTicketRow.created_at < now() - _REMEMBERED))
    session.add(SpentTicketRow(id=ticket_id))
    return True
