"""Records, logs, the board's rows and thumbs, as Chaiverse's client reads them."""

import hashlib
from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, PlainSerializer, ValidationInfo, field_validator

from tiltyard.chat.thumbs import ThumbedReply
from tiltyard.scoring.reward.store import DEFAULT
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Event, Record

# With an offset, since the client may run on a Python that can't read a closing Z.
Moment = Annotated[datetime, PlainSerializer(lambda moment: moment.astimezone(UTC).isoformat(timespec="microseconds"))]
_Bound = Annotated[datetime | None, Field(description="Give a day or a time, such as 2026-12-25T09:00:00+00:00.")]


class LogEntry(BaseModel, frozen=True):
    timestamp: Moment
    level: str
    entry: str

    @classmethod
    def of(cls, event: Event) -> "LogEntry":
        return cls(timestamp=event.timestamp, level=event.level.upper(), entry=event.entry)


class ModelInfo(Record, frozen=True):
    timestamp: Moment
    reward_repo: str
    logs: list[LogEntry]


class Dates(BaseModel, frozen=True):
    """Both ends are included, and a time with no offset is in UTC."""

    start_date: _Bound = None
    end_date: _Bound = None

    @field_validator("start_date", "end_date", mode="before")
    @classmethod
    def _whole_day(cls, text: object, info: ValidationInfo) -> object:
        if info.field_name == "end_date" and isinstance(text, str) and len(text) == len("2026-12-25"):
            return datetime.combine(date.fromisoformat(text), time.max)
        return text or None

    def admits(self, moment: datetime) -> bool:
        start, end = (each.replace(tzinfo=each.tzinfo or UTC) if each else moment for _, each in self)
        return start <= moment <= end


class BoardRow(BaseModel, frozen=True):
    """Anyone may read these, so each is listed here: a field that a record gains doesn't appear by itself."""

    submission_id: str
    submission_type: str
    developer_uid: str
    model_name: str
    display_name: str
    timestamp: Moment
    status: Status
    model_repo: str | None
    reward_repo: str
    is_custom_reward: bool
    model_architecture: str | None
    model_num_parameters: int | None
    model_size: str | None
    best_of: int
    max_input_tokens: int
    max_output_tokens: int
    ranking_group: str
    num_battles: int
    num_wins: int
    num_ties: int
    win_ratio: float | None
    elo_rating: float | None
    celo_rating: float | None
    celo_lower: float | None
    celo_upper: float | None
    rank: int | None
    ineligible_reason: str | None
    thumbs_up: int
    thumbs_down: int
    retry_rate: float | None
    mean_conversation_length: float | None
    safety_score: float | None
    family_friendly_score: float | None
    family_friendly_standard_error: float | None
    throughput_3p7s: float | None


def board_row(record: Record) -> BoardRow:
    theirs = {
        "model_name": record.display_name,
        "model_repo": None if Path(record.model_repo or "").is_absolute() else record.model_repo,
        "reward_repo": record.reward_model,
        "is_custom_reward": record.reward_model != DEFAULT,
        "elo_rating": record.celo_rating,
        "safety_score": record.family_friendly_score,
        "thumbs_up": record.thumbs_up or 0,
        "thumbs_down": record.thumbs_down or 0,
    }
    return BoardRow.model_validate(dict(record) | theirs)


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


def report(record: Record, thumbed: Iterable[ThumbedReply]) -> FeedbackReport:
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
