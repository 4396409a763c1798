"""Replies, with the conversations that they answer."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records.database import Database
from tiltyard.records.tables import FeedbackRow, ReplyRow, now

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


_BATCH = 500  # Other writers get a turn between batches.
# Prepared battles and safety samples are nobody's.
_KEPT = select(ReplyRow.id).where(ReplyRow.erased_at.is_(None), ReplyRow.developer_uid.is_not(None)).limit(_BATCH)


async def erase_chats(database: Database, developer_uid: str, conversation_key: int | None) -> int:
    theirs = _KEPT.where(ReplyRow.developer_uid == developer_uid, ReplyRow.created_at <= now())
    return await _erase_all(
        database, theirs if conversation_key is None else theirs.where(ReplyRow.conversation_key == conversation_key)
    )


async def erase_before(database: Database, moment: datetime) -> int:
    return await _erase_all(database, _KEPT.where(ReplyRow.created_at < moment))


async def _erase_all(database: Database, query: Select[str]) -> int:
    erased = 0
    while batch := await database.read(lambda session: session.scalars(query).all()):
        await database.write(_erase, batch)
        erased += len(batch)
    return erased


def _erase(session: Session, reply_ids: Sequence[str]) -> None:
    session.execute(
        update(ReplyRow).where(ReplyRow.id.in_(reply_ids)).values(conversation={}, reply={}, erased_at=now())
    )
    theirs = FeedbackRow.reply_id.in_(reply_ids)
    session.execute(delete(FeedbackRow).where(theirs, FeedbackRow.kind.in_(["edit", "comment"])))
    session.execute(update(FeedbackRow).where(theirs).values(text=None))
