"""Voters. Two apps may use one id for different people, so an id belongs to its developer."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.records.tables import DeveloperRow, KeyRow, VoteRow, VoterRow
from tiltyard.records.votes import JUDGE, PERSON

_VOIDED_KEYS = select(DeveloperRow.uid).where(DeveloperRow.voided_at.is_not(None))
IS_COUNTED = VoterRow.voided_at.is_(None) & VoterRow.developer_uid.not_in(_VOIDED_KEYS)
_IS_RATED = VoteRow.source.in_([PERSON, JUDGE])


def find(session: Session, developer_uid: str, app_id: str | None, *, judge: bool = False) -> VoterRow | None:
    return session.scalar(select(VoterRow).filter_by(developer_uid=developer_uid, app_id=app_id or "", is_judge=judge))


def ensure(session: Session, developer_uid: str, app_id: str | None, *, judge: bool = False) -> VoterRow:
    if (row := find(session, developer_uid, app_id, judge=judge)) is None:
        session.add(row := VoterRow(developer_uid=developer_uid, app_id=app_id or "", is_judge=judge))
        session.flush()
    return row


def get(session: Session, number: int) -> VoterRow:
    row = session.get(VoterRow, number)
    if row is None:
        fix = "Find the number with: tiltyard voters list"
        raise NotFound("no_such_voter", f"there is no voter {number}.", fix, field="number")
    return row


def judges(session: Session) -> Sequence[VoterRow]:
    query = select(VoterRow).filter_by(is_judge=True).where(IS_COUNTED)
    return session.scalars(query.order_by(VoterRow.id)).all()


class Credit(NamedTuple):
    """Whose votes are left out, and the keys whose voters may all be one person."""

    voided_voters: frozenset[int]
    voided_keys: frozenset[str]
    untrusted_keys: frozenset[str]


def credit(session: Session) -> Credit:
    """An admin's keys are trusted, and an invite names no voters."""
    plain = select(KeyRow.developer_uid).filter_by(is_admin=False, is_invite=False)
    admins = select(KeyRow.developer_uid).filter_by(is_admin=True)
    untrusted = (DeveloperRow.trusted_at.is_(None), DeveloperRow.uid.in_(plain), DeveloperRow.uid.not_in(admins))
    return Credit(
        frozenset(session.scalars(select(VoterRow.id).where(VoterRow.voided_at.is_not(None)))),
        frozenset(session.scalars(_VOIDED_KEYS)),
        frozenset(session.scalars(select(DeveloperRow.uid).where(*untrusted))),
    )


def newest_number(session: Session) -> int:
    return session.scalar(select(func.max(VoterRow.id))) or 0


def developer(session: Session, name: str) -> DeveloperRow:
    if (row := session.get(DeveloperRow, name)) is None:
        fix = "Find its name with: tiltyard keys list"
        raise NotFound("no_such_key", f"no key has the name {name[:60]!r}.", fix, field="name")
    return row


def counts(session: Session, number: int) -> tuple[int, int]:
    """All their votes, and those on battles of their key's own models."""
    query = select(func.count(), func.count().filter(VoteRow.by_owner)).where(VoteRow.voter_id == number, _IS_RATED)
    every, own = session.execute(query).one()
    return every, own


def busiest(session: Session, name: str | None, limit: int, offset: int) -> Sequence[VoterRow]:
    cast = select(func.count()).where(VoteRow.voter_id == VoterRow.id).scalar_subquery()
    query = select(VoterRow).order_by(cast.desc(), VoterRow.id).limit(limit).offset(offset)
    if name:
        query = query.where(or_(VoterRow.developer_uid == name, VoterRow.app_id == name))
    return session.scalars(query).all()


def matching(session: Session, text: str) -> list[int]:
    named = (column.icontains(text, autoescape=True) for column in (VoterRow.developer_uid, VoterRow.app_id))
    return list(session.scalars(select(VoterRow.id).where(or_(*named))))
