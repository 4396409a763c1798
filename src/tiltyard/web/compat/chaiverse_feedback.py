"""Thumbs, with their chats, as Chaiverse's client reads them."""

import hashlib
from collections.abc import Iterable

from pydantic import BaseModel

from tiltyard.arena.thumbed import Thumbed
from tiltyard.submission.record import Record
from tiltyard.web.compat.chaiverse_records import Moment


class Sender(BaseModel, frozen=True):
    uid: str
    name: str


class SentMessage(BaseModel, frozen=True):
    content: str
    deleted: bool
    sent_date: Moment
    sender: Sender


class ThumbEntry(BaseModel, frozen=True):
    conversation_id: str
    model_name: str
    text: str
    thumbs_up: bool
    public: bool
    messages: list[SentMessage]


class FeedbackReport(BaseModel, frozen=True):
    thumbs_up: int
    thumbs_down: int
    feedback: dict[str, ThumbEntry]


def report(record: Record, thumbed: Iterable[Thumbed]) -> FeedbackReport:
    entries: dict[str, ThumbEntry] = {}
    for each in thumbed:
        # The client splits a key at its underscores. An app's users aren't known, so each chat stands for one.
        bot = Sender(uid=f"_bot_{_digest(each.bot_name)}", name=each.bot_name)
        user = Sender(uid=_digest(each.chat), name=each.user_name)
        seconds, millis = int(each.created_at.timestamp()), int(each.created_at.timestamp() * 1000)
        while f"{bot.uid}_{user.uid}_{millis}_{seconds}" in entries:
            millis += 1
        chat = f"{bot.uid}_{user.uid}_{millis}"
        # Messages' own times aren't known. The client's sort by time leaves equals in their order.
        messages = [
            SentMessage(content=text, deleted=retried, sent_date=each.created_at, sender=bot if by_bot else user)
            for by_bot, text, retried in each.lines
        ]
        entries[f"{chat}_{seconds}"] = ThumbEntry(
            conversation_id=chat,
            model_name=record.submission_id,
            text=each.comment,
            thumbs_up=each.is_up,
            public=each.is_shown,
            messages=messages,
        )
    return FeedbackReport(thumbs_up=record.thumbs_up or 0, thumbs_down=record.thumbs_down or 0, feedback=entries)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
