"""People's votes and judges' verdicts."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import case, select
from sqlalchemy.orm import Session

from tiltyard.rating.votes import A_WINS, B_WINS, TIE
from tiltyard.records.tables import BattleRow, VoteRow

PERSON, JUDGE = "person", "judge"
_BATCH = 20_000


def add(session: Session, battle_id: str, voter_id: int, winner: str, *, by_owner: bool, source: str = PERSON) -> None:
    session.add(VoteRow(battle_id=battle_id, voter_id=voter_id, winner=winner, source=source, by_owner=by_owner))


def winner(session: Session, battle_id: str, voter_id: int | None) -> str | None:
    return session.scalar(select(VoteRow.winner).filter_by(battle_id=battle_id, voter_id=voter_id))


def revealed_replies(session: Session, voter_id: int | None) -> set[str]:
    query = select(BattleRow.reply_a, BattleRow.reply_b).join(VoteRow).where(VoteRow.voter_id == voter_id)
    return {reply for pair in session.execute(query) for reply in pair}


def first_id_from(session: Session, moment: datetime) -> int | None:
    return session.scalar(select(VoteRow.id).where(VoteRow.created_at >= moment).order_by(VoteRow.created_at).limit(1))


def ballots(session: Session) -> Iterator[tuple[str, int]]:
    """The battle and the voter of each person's vote, voided or not."""
    query = select(VoteRow.battle_id, VoteRow.voter_id).filter_by(source=PERSON).execution_options(yield_per=_BATCH)
    return ((battle_id, voter_id) for battle_id, voter_id in session.execute(query))


def columns_after(session: Session, source: str, vote_id: int) -> Iterator[Sequence[Sequence[Any]]]:
    """In batches: the ids, both models, scores, voters, conversations and both style gaps."""
    score = case({"a": A_WINS, "b": B_WINS}, value=VoteRow.winner, else_=TIE)
    query = (
        select(VoteRow.id, BattleRow.model_a, BattleRow.model_b, score, VoteRow.voter_id, BattleRow.conversation_key)
        .add_columns(BattleRow.length_gap, BattleRow.markdown_gap)
        .join_from(VoteRow, BattleRow)
        .where(VoteRow.id > vote_id, VoteRow.source == source)
        .order_by(VoteRow.id)
    )
    for rows in session.connection().execute(query.execution_options(yield_per=_BATCH)).partitions():
        yield list(zip(*rows, strict=True))
