"""Replies, with the conversations that they answer."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records.tables import ReplyRow

# An unrated reply is not the submission's as it was submitted, or is a spare choice.
Purpose = Literal["chat", "unrated", "battle", "safety"]


def add(
    session: Session,
    submission_id: str,
    conversation: Conversation,
    reply: Reply,
    purpose: Purpose,
    *,
    developer_uid: str | None = None,
    conversation_key: int | None = None,
    chat_id: int | None = None,
) -> ReplyRow:
    row = ReplyRow(
        id=reply.reply_id,
        submission_id=submission_id,
        purpose=purpose,
        developer_uid=developer_uid,
        conversation_key=conversation_key,
        chat_id=chat_id,
        conversation=conversation.model_dump(mode="json"),
        reply=reply.model_dump(mode="json"),
    )
    session.add(row)
    session.flush()
    return row


def get(session: Session, reply_id: str) -> ReplyRow:
    return session.get_one(ReplyRow, reply_id)


def served_to(session: Session, reply_id: str, developer_uid: str, field: str) -> ReplyRow:
    """Someone else's reply is as good as missing."""
    row = session.get(ReplyRow, reply_id)
    if row is None or row.developer_uid != developer_uid or row.erased_at:
        message = f"no reply {reply_id[:60]!r} was served to {developer_uid}, or it has been deleted."
        raise NotFound("no_such_reply", message, "Use the reply_id that came with the reply.", field=field)
    return row


def flagged(session: Session, submission_id: str, limit: int) -> Sequence[ReplyRow]:
    """Of its safety runs, the worst first."""
    query = select(ReplyRow).where(ReplyRow.submission_id == submission_id, ReplyRow.flagged_for.is_not(None))
    return session.scalars(query.order_by(ReplyRow.unsafe_probability.desc()).limit(limit)).all()


def is_rated(row: ReplyRow) -> bool:
    return row.purpose != "unrated"


def text_of(row: ReplyRow) -> str:
    return str(row.reply["model_output"])
