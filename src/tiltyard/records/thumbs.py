"""Replies that got a thumb, and what else happened in their chats."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.records.tables import FeedbackRow, ReplyRow

_KEPT = ReplyRow.erased_at.is_(None)


def latest_replies(session: Session, submission_id: str, limit: int) -> Sequence[ReplyRow]:
    """Those that count, newest first."""
    thumbed = select(FeedbackRow.reply_id).where(
        FeedbackRow.submission_id == submission_id, FeedbackRow.kind.in_(["thumbs_up", "thumbs_down"])
    )
    query = select(ReplyRow).where(ReplyRow.id.in_(thumbed), ReplyRow.purpose == "chat", _KEPT)
    return session.scalars(query.order_by(ReplyRow.created_at.desc()).limit(limit)).all()


def feedback_on(session: Session, rows: Sequence[ReplyRow]) -> Mapping[str, list[FeedbackRow]]:
    """By reply, oldest first."""
    found = defaultdict[str, list[FeedbackRow]](list)
    query = select(FeedbackRow).where(FeedbackRow.reply_id.in_([row.id for row in rows]))
    for each in session.scalars(query.order_by(FeedbackRow.id)):
        found[each.reply_id].append(each)
    return found


def retried_in_chats(session: Session, rows: Sequence[ReplyRow]) -> Mapping[int | None, list[ReplyRow]]:
    found = defaultdict[int | None, list[ReplyRow]](list)
    retry = select(FeedbackRow).where(FeedbackRow.reply_id == ReplyRow.id, FeedbackRow.kind == "retry")
    chats = {row.chat_id for row in rows if row.chat_id}
    for each in session.scalars(select(ReplyRow).where(ReplyRow.chat_id.in_(chats), retry.exists(), _KEPT)):
        found[each.chat_id].append(each)
    return found
