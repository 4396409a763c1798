"""Battles, the replies prepared for them, and votes."""

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from tiltyard.records.tables.columns import ConversationKey, Created, Json, Name, Serial, SubmissionId, Table


class SceneRow(Table):
    """A conversation for prepared battles."""

    __tablename__ = "scenes"
    id: Mapped[Name]
    conversation: Mapped[Json]
    state: Mapped[str]
    created_at: Mapped[Created]


class AnswerRow(Table):
    """A model's one reply to a scene. There is none if it failed, or named itself."""

    __tablename__ = "answers"
    submission_id: Mapped[str] = mapped_column(ForeignKey("submissions.id"), primary_key=True)
    scene_id: Mapped[str] = mapped_column(ForeignKey("scenes.id"), primary_key=True)
    reply_id: Mapped[str | None] = mapped_column(ForeignKey("replies.id"))
    wording: Mapped[str | None]  # Equal for replies that a voter couldn't tell apart.


class BattleRow(Table):
    __tablename__ = "battles"
    id: Mapped[Name]
    model_a: Mapped[SubmissionId]
    model_b: Mapped[SubmissionId]
    reply_a: Mapped[str] = mapped_column(ForeignKey("replies.id"), index=True)
    reply_b: Mapped[str] = mapped_column(ForeignKey("replies.id"), index=True)
    conversation_key: Mapped[ConversationKey] = mapped_column(index=True)
    length_gap: Mapped[float]
    markdown_gap: Mapped[float]
    created_at: Mapped[Created]


class VoteRow(Table):
    """Append-only."""

    __tablename__ = "votes"
    __table_args__ = (
        UniqueConstraint("battle_id", "voter_id"),
        Index(None, "voter_id", "created_at"),
        Index(None, "source", "id"),
    )
    id: Mapped[Serial]
    battle_id: Mapped[str] = mapped_column(ForeignKey("battles.id"))
    voter_id: Mapped[int] = mapped_column(ForeignKey("voters.id"))
    winner: Mapped[str]
    source: Mapped[str]
    by_owner: Mapped[bool]
    created_at: Mapped[Created] = mapped_column(index=True)


class AttentionCheckRow(Table):
    """A battle in which one reply is plainly broken. Votes on it are never rated."""

    __tablename__ = "attention_checks"
    battle_id: Mapped[str] = mapped_column(ForeignKey("battles.id"), primary_key=True)
    sound_side: Mapped[str]
    is_withdrawn: Mapped[bool] = mapped_column(default=False)


class WelcomeRow(Table):
    """What invited voters are told and shown. There is at most one."""

    __tablename__ = "welcome"
    id: Mapped[Serial]
    welcome: Mapped[Json]
