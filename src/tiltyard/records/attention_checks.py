"""Attention checks, and how voters did on them."""

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm import Session

from tiltyard.records.tables import AttentionCheckRow, VoteRow, VoterRow
from tiltyard.records.votes import CHECK


def add(session: Session, battle_id: str, sound_side: str) -> None:
    session.add(AttentionCheckRow(battle_id=battle_id, sound_side=sound_side))


def withdraw_all(session: Session) -> None:
    session.execute(update(AttentionCheckRow).values(is_withdrawn=True))


def untaken(session: Session, voter_id: int | None) -> list[str]:
    taken = select(VoteRow).filter_by(battle_id=AttentionCheckRow.battle_id, voter_id=voter_id).exists()
    return list(session.scalars(select(AttentionCheckRow.battle_id).filter_by(is_withdrawn=False).where(~taken)))


def results(session: Session, whose: ColumnElement[bool]) -> tuple[int, int]:
    """How many were taken and passed, by the voters that fit."""
    query = select(func.count(), func.count().filter(VoteRow.winner == AttentionCheckRow.sound_side))
    query = query.join_from(VoteRow, AttentionCheckRow, VoteRow.battle_id == AttentionCheckRow.battle_id)
    taken, passed = session.execute(query.join(VoterRow).where(VoteRow.source == CHECK, whose)).one()
    return taken, passed
