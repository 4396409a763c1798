"""Votes and feedback with their texts, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session, aliased

from tiltyard.records.replies import text_of
from tiltyard.records.tables import BattleRow, FeedbackRow, ReplyRow, VoteRow, VoterRow
from tiltyard.records.voters import IS_COUNTED
from tiltyard.records.votes import PERSON


class CastVote(NamedTuple):
    vote: VoteRow
    battle: BattleRow
    a: ReplyRow
    b: ReplyRow


def votes_after(session: Session, vote_id: int, limit: int) -> list[CastVote]:
    """People's alone, leaving out those of voided voters."""
    a, b = aliased(ReplyRow), aliased(ReplyRow)
    query = (
        select(VoteRow, BattleRow, a, b)
        .join_from(VoteRow, BattleRow)
        .join(VoterRow, VoterRow.id == VoteRow.voter_id)
        .join(a, a.id == BattleRow.reply_a)
        .join(b, b.id == BattleRow.reply_b)
        .where(VoteRow.id > vote_id, VoteRow.source == PERSON, IS_COUNTED)
    )
    return [CastVote._make(row) for row in session.execute(query.order_by(VoteRow.id).limit(limit))]


def feedback_after(session: Session, feedback_id: int, limit: int) -> Sequence[FeedbackRow]:
    """Leaving out that on deleted chats."""
    query = select(FeedbackRow).join(ReplyRow).where(FeedbackRow.id > feedback_id, ReplyRow.erased_at.is_(None))
    return session.scalars(query.order_by(FeedbackRow.id).limit(limit)).all()


def feedback_on(session: Session, reply_id: str) -> Sequence[FeedbackRow]:
    return session.scalars(select(FeedbackRow).filter_by(reply_id=reply_id).order_by(FeedbackRow.id)).all()


def kept_instead(session: Session, retried: ReplyRow) -> str | None:
    """A later reply to the same turn of the same chat, which was neither retried nor voted down."""
    if retried.chat_id is None:
        return None
    spurned = select(FeedbackRow).where(
        FeedbackRow.reply_id == ReplyRow.id, FeedbackRow.kind.in_(["retry", "thumbs_down"])
    )
    later = select(ReplyRow).where(ReplyRow.chat_id == retried.chat_id, ReplyRow.created_at > retried.created_at)
    first = session.scalar(later.where(~spurned.exists()).order_by(ReplyRow.created_at).limit(1))
    return text_of(first) if first and first.conversation == retried.conversation else None
