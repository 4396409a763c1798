"""Turns and replies on blind routes, and the running sums of what players kept."""

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from tiltyard.records.tables.columns import ConversationKey, Created, Json, Serial, Table, Total


class PlayTurnRow(Table):
    """One point in a chat, which has a reply for each swipe."""

    __tablename__ = "play_turns"
    __table_args__ = (
        Index(None, "route", "id"),
        Index(None, "conversation_key", "id"),
        Index(None, "developer_uid", "id"),
    )
    id: Mapped[Serial]
    route: Mapped[str]
    developer_uid: Mapped[str] = mapped_column(ForeignKey("developers.uid"))
    conversation_key: Mapped[ConversationKey]
    number: Mapped[int]  # Among the route's turns.
    lineup: Mapped[str]  # Equal while the route has the same members.
    stint: Mapped[int]
    round: Mapped[int]
    position: Mapped[Json | None]  # Hashes of the chat's end, until the chat is deleted.
    is_open: Mapped[bool]
    counts: Mapped[bool]  # Not if the player asked for an author before choosing, or deleted the chat.
    created_at: Mapped[Created]


class PlayRow(Table):
    """A reply on a blind route. One that continues, impersonates or summarises has no turn."""

    __tablename__ = "plays"
    __table_args__ = (Index(None, "developer_uid", "id"), Index(None, "submission_id", "id"))
    id: Mapped[Serial]
    reply_id: Mapped[str] = mapped_column(ForeignKey("replies.id"), unique=True)
    turn_id: Mapped[int | None] = mapped_column(ForeignKey("play_turns.id"), index=True)
    route: Mapped[str]
    developer_uid: Mapped[str] = mapped_column(ForeignKey("developers.uid"))
    submission_id: Mapped[str] = mapped_column(ForeignKey("submissions.id"))
    kept: Mapped[bool | None]
    revealed: Mapped[bool] = mapped_column(default=False)


class PlayMarkRow(Table):
    """The hash of a line, and the latest turn that came soon after it. A chat is found by these."""

    __tablename__ = "play_marks"
    mark: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    turn_id: Mapped[int] = mapped_column(ForeignKey("play_turns.id"), index=True)


class KeepTallyRow(Table):
    """One player's sums for one model, so that a record is read without counting replies."""

    __tablename__ = "keep_tallies"
    submission_id: Mapped[str] = mapped_column(ForeignKey("submissions.id"), primary_key=True)
    developer_uid: Mapped[str] = mapped_column(ForeignKey("developers.uid"), primary_key=True, index=True)
    kept: Mapped[Total]
    replies: Mapped[Total]
    sums: Mapped[Json]
