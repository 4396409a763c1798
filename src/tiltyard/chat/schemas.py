"""What an app sends with a chat and after it, and what it is sent."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationInfo, field_validator

from tiltyard.errors import Integer, InvalidValue
from tiltyard.prompt.reply import Reply

Kind = Literal["thumbs_up", "thumbs_down", "retry", "edit", "comment"]
ConversationId = Annotated[
    str | None,
    Field(min_length=1, max_length=200, description="Give your app's id for the chat, as text, or leave it out."),
]


class ChatOptions(BaseModel, frozen=True, extra="forbid"):
    seed: Integer | None = Field(None, description="Give a whole number, or leave it out.")
    conversation_id: ConversationId = None
    retry_of: str | None = Field(None, max_length=200, description="Give the reply_id of the reply to replace.")


class Battle(BaseModel, frozen=True):
    battle_id: str
    a: str
    b: str


class ServedReply(Reply, frozen=True):
    """`battle` sets a retry that another model served against the reply that it replaces."""

    submission_id: str
    battle: Battle | None = None


class Feedback(BaseModel, frozen=True, extra="forbid"):
    reply_id: str = Field(max_length=200, description="Give the reply_id that came with the reply.")
    kind: Kind = Field(description="Give thumbs_up, thumbs_down, retry, edit or comment.")
    text: str | None = Field(
        None, max_length=20_000, validate_default=True, description="Give text of at most 20,000 characters."
    )

    @field_validator("text")
    @classmethod
    def _needed_by_some(cls, text: str | None, so_far: ValidationInfo) -> str | None:
        if so_far.data.get("kind") in ("edit", "comment") and not (text or "").strip():
            raise InvalidValue("missing_field", "this kind needs text.", "Give the edited reply, or the comment.")
        return text or None


class Receipt(BaseModel, frozen=True):
    """`counted` is false for a repeat, and for a reply that counts for no figure. Feedback on that is still kept."""

    counted: bool


class Deleted(BaseModel, frozen=True):
    replies: int


class FeedbackEntry(BaseModel, frozen=True, from_attributes=True):
    reply_id: str
    kind: Kind
    text: str | None
    created_at: datetime


class FeedbackPage(BaseModel, frozen=True):
    rows: list[FeedbackEntry]
    next_cursor: int | None
