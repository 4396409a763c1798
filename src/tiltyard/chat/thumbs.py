"""Replies that got a thumb, each with the chat that led to it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.prompt.conversation import Conversation
from tiltyard.records import chats, replies
from tiltyard.records.tables import FeedbackRow, ReplyRow

_MOST = 2000


class Line(NamedTuple):
    by_bot: bool
    text: str
    retried: bool


class ThumbedReply(NamedTuple):
    """Unless it `is_shown`, its lines have no text and its names are the defaults."""

    chat: str
    created_at: datetime
    is_up: bool
    comment: str
    is_shown: bool
    bot_name: str
    user_name: str
    lines: list[Line]


def latest(session: Session, submission_id: str, may_read: Callable[[str], bool]) -> list[ThumbedReply]:
    """`may_read` takes the developer who held a chat."""
    rows = chats.latest_replies(session, submission_id, _MOST)
    feedback, retried = chats.feedback_on(session, rows), chats.retried_in_chats(session, rows)
    return [_thumbed(row, feedback[row.id], retried[row.chat_id], may_read(str(row.developer_uid))) for row in rows]


def _thumbed(
    row: ReplyRow, feedback: Sequence[FeedbackRow], retried: Sequence[ReplyRow], is_shown: bool
) -> ThumbedReply:
    last = {each.kind.partition("_")[0]: each for each in feedback}
    conversation = Conversation.model_validate(row.conversation)
    lines = [Line(conversation.is_bot(turn), turn.message, False) for turn in conversation.chat_history]
    lines.append(Line(True, replies.text_of(row), "retry" in last))
    # From the end, so that each goes in where its own history ended.
    for length, _, text in sorted(map(_place, (each for each in retried if each.created_at < row.created_at)))[::-1]:
        if length <= len(conversation.chat_history):
            lines.insert(length, Line(True, text, True))
    named = conversation if is_shown else Conversation()
    return ThumbedReply(
        chat=str(row.chat_id or row.id),
        created_at=last["thumbs"].created_at,
        is_up=last["thumbs"].kind == "thumbs_up",
        comment=(last["comment"].text or "") if "comment" in last else "",
        is_shown=is_shown,
        bot_name=named.bot_name,
        user_name=named.user_name,
        lines=lines if is_shown else [line._replace(text="") for line in lines],
    )


def _place(row: ReplyRow) -> tuple[int, datetime, str]:
    return len(row.conversation["chat_history"]), row.created_at, replies.text_of(row)
