"""Replies, with the conversations that they answer."""

import secrets
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records.tables import ReplyRow, ScoreRow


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
