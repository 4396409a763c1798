"""Replies, with the conversations that they answer."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import plays
from tiltyard.records.database import Database
from tiltyard.records.tables import FeedbackRow, ReplyRow, ScoreRow, now

_ERASED_AT_ONCE = 500  # Other writers get a turn between batches.
# Prepared battles and the checks' samples are nobody's.
_KEPT = select(ReplyRow.id).where(ReplyRow.erased_at.is_(None), ReplyRow.developer_uid.is_not(None))


def add(
    session: Session,
    submission_id: str,
    conversation: Conversation,
    reply: Reply,
    purpose: str,
    *,
    developer_uid: str | None = None,
    conversation_key: int | None = None,
    chat_id: int | None = None,
) -> ReplyRow:
    """`purpose` is chat, battle, a check's name, or unrated: a spare choice, or one with other settings."""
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


def add_text(session: Session, submission_id: str, conversation: Conversation, text: str) -> ReplyRow:
    """For a reply that was written for something else, and is only to be shown."""
    said = {"conversation": conversation.model_dump(mode="json"), "reply": {"model_output": text}}
    session.add(row := ReplyRow(id=secrets.token_hex(16), submission_id=submission_id, purpose="unrated", **said))
    session.flush()
    return row


def in_conversation(session: Session, developer_uid: str, conversation_key: int) -> Sequence[ReplyRow]:
    """Oldest first."""
    query = select(ReplyRow).filter_by(conversation_key=conversation_key, developer_uid=developer_uid, erased_at=None)
    return session.scalars(query.order_by(ReplyRow.created_at)).all()


def get(session: Session, reply_id: str) -> ReplyRow:
    return session.get_one(ReplyRow, reply_id)


def served_to(session: Session, reply_id: str, developer_uid: str, field: str) -> ReplyRow:
    """Someone else's reply is as good as missing."""
    row = session.get(ReplyRow, reply_id)
    if row is None or row.developer_uid != developer_uid or row.erased_at:
        message = f"no reply {reply_id[:60]!r} was served to {developer_uid}, or it has been deleted."
        raise NotFound("no_such_reply", message, "Use the reply_id that came with the reply.", field=field)
    return row


def add_score(session: Session, reply_id: str, name: str, value: float, labels: Sequence[str] = ()) -> None:
    session.add(ScoreRow(reply_id=reply_id, name=name, value=value, labels=",".join(labels) or None))


def labelled(session: Session, submission_id: str, score: str, limit: int) -> list[tuple[ReplyRow, float, list[str]]]:
    """The replies in which this score's scorer found something, the highest first."""
    query = select(ReplyRow, ScoreRow).join_from(ReplyRow, ScoreRow).order_by(ScoreRow.value.desc()).limit(limit)
    query = query.where(ReplyRow.submission_id == submission_id, ScoreRow.name == score, ScoreRow.labels.is_not(None))
    return [(reply, found.value, str(found.labels).split(",")) for reply, found in session.execute(query)]


def is_rated(row: ReplyRow) -> bool:
    return row.purpose != "unrated"


def text_of(row: ReplyRow) -> str:
    return str(row.reply["model_output"])


async def erase_chats(database: Database, developer_uid: str, conversation_key: int | None) -> int:
    theirs = _KEPT.where(ReplyRow.developer_uid == developer_uid, ReplyRow.created_at <= now())
    return await _erase_all(
        database, theirs if conversation_key is None else theirs.where(ReplyRow.conversation_key == conversation_key)
    )


async def erase_before(database: Database, moment: datetime) -> int:
    return await _erase_all(database, _KEPT.where(ReplyRow.created_at < moment))


async def _erase_all(database: Database, query: Select[str]) -> int:
    erased = 0
    while batch := await database.read(lambda session: session.scalars(query.limit(_ERASED_AT_ONCE)).all()):
        await database.write(_erase, batch)
        erased += len(batch)
    return erased


def _erase(session: Session, reply_ids: Sequence[str]) -> None:
    """The rows stay, so that the votes on them do."""
    plays.forget(session, reply_ids)
    session.execute(
        update(ReplyRow).where(ReplyRow.id.in_(reply_ids)).values(conversation={}, reply={}, erased_at=now())
    )
    theirs = FeedbackRow.reply_id.in_(reply_ids)
    session.execute(delete(FeedbackRow).where(theirs, FeedbackRow.kind.in_(["edit", "comment"])))
    session.execute(update(FeedbackRow).where(theirs).values(text=None))
