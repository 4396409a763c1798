"""Replies, with the conversations that they answer."""

from typing import Literal

from sqlalchemy.orm import Session

from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records.tables import ReplyRow


def add(
    session: Session,
    submission_id: str,
    conversation: Conversation,
    reply: Reply,
    purpose: Literal["chat", "battle", "safety"],
    *,
    developer_uid: str | None = None,
    unsafe_probability: float | None = None,
) -> None:
    session.add(
        ReplyRow(
            id=reply.reply_id,
            submission_id=submission_id,
            purpose=purpose,
            developer_uid=developer_uid,
            conversation=conversation.model_dump(mode="json"),
            reply=reply.model_dump(mode="json"),
            unsafe_probability=unsafe_probability,
        )
    )
    session.flush()
