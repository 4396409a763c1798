"""Served replies, the routes that lead to them, and feedback on them."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from tiltyard.records.tables.columns import (
    ConversationKey,
    Created,
    DeveloperId,
    Json,
    Name,
    Serial,
    SubmissionId,
    Table,
    Total,
)


class ReplyRow(Table):
    __tablename__ = "replies"
    __table_args__ = (Index(None, "erased_at", "created_at", "developer_uid"),)
    id: Mapped[Name]
    submission_id: Mapped[SubmissionId]
    purpose: Mapped[str]
    developer_uid: Mapped[DeveloperId | None]
    chat_id: Mapped[int | None] = mapped_column(ForeignKey("chats.id"), index=True)
    conversation_key: Mapped[ConversationKey | None] = mapped_column(index=True)
    conversation: Mapped[Json]
    reply: Mapped[Json]
    created_at: Mapped[Created]
    erased_at: Mapped[datetime | None]  # From then on, its conversation and reply are empty.


class ScoreRow(Table):
    """One named score of one reply."""

    __tablename__ = "scores"
    reply_id: Mapped[str] = mapped_column(ForeignKey("replies.id"), primary_key=True)
    name: Mapped[Name]
    value: Mapped[float]
    labels: Mapped[str | None]  # What the scorer found in it, with commas between.


class ChatRow(Table):
    """One conversation with one model."""

    __tablename__ = "chats"
    id: Mapped[Serial]
    conversation_key: Mapped[ConversationKey] = mapped_column(index=True)
    submission_id: Mapped[SubmissionId]
    replies: Mapped[Total]
    retries: Mapped[Total]


class FeedbackRow(Table):
    __tablename__ = "feedback"
    id: Mapped[Serial]
    reply_id: Mapped[str] = mapped_column(ForeignKey("replies.id"), index=True)
    submission_id: Mapped[SubmissionId]
    kind: Mapped[str]
    text: Mapped[str | None]
    created_at: Mapped[Created]


class EngagementRow(Table):
    """Running sums over a submission's chats and feedback, so that a record is read without counting them."""

    __tablename__ = "engagement"
    submission_id: Mapped[str] = mapped_column(ForeignKey("submissions.id"), primary_key=True)
    thumbs_up: Mapped[Total]
    thumbs_down: Mapped[Total]
    chats: Mapped[Total]
    replies: Mapped[Total]
    retries: Mapped[Total]
    replies_squared: Mapped[Total]
    retries_squared: Mapped[Total]
    replies_by_retries: Mapped[Total]


class RouteRow(Table):
    __tablename__ = "routes"
    name: Mapped[Name]
    rule: Mapped[Json]


class AssignmentRow(Table):
    """The model that a conversation on a route sticks to."""

    __tablename__ = "assignments"
    route: Mapped[Name]
    conversation_key: Mapped[ConversationKey] = mapped_column(primary_key=True)
    submission_id: Mapped[SubmissionId]
