"""A conversation that is waiting for the bot's next reply."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from tiltyard.prompt.lorebook import Lorebook, Note
from tiltyard.prompt.lorebook import Text as Text

Name = Annotated[str, Field(min_length=1, max_length=200, description="Give a name of 1 to 200 characters.")]
_FIRST_FIELDS = {"memory": "", "prompt": "", "chat_history": (), "bot_name": "Bot", "user_name": "User"}
_NO_ADDITIONS = {"lorebook": None, "notes": (), "user_persona": "", "post_history_instructions": ""}


class Turn(BaseModel, frozen=True, extra="forbid"):
    sender: Name
    message: Text


class SystemTurn(Turn, frozen=True):
    """A note among the messages. Most formats have no third role, so it is laid out as the user's turn."""


def _is_empty(value: object) -> bool:
    """These fields are left out of dumps until they are used, so that older servers still take the rest."""
    return not value


class Conversation(BaseModel, frozen=True, extra="forbid"):
    memory: Text = ""
    prompt: Text = ""
    chat_history: tuple[Turn, ...] = Field((), description="Give a list of {sender, message}, oldest first.")
    bot_name: Name = "Bot"
    user_name: Name = "User"
    lorebook: Lorebook | None = Field(None, exclude_if=_is_empty, description="Give {entries: [{keys, content}]}.")
    notes: tuple[Note, ...] = Field(
        (), max_length=100, exclude_if=_is_empty, description="Give a list of up to 100 of {text, depth}."
    )
    user_persona: Text = Field("", exclude_if=_is_empty)
    post_history_instructions: Text = Field("", exclude_if=_is_empty)

    def additions(self) -> dict[str, Any]:
        """Those that it has of the lorebook, the notes, the user's persona and the post-history instructions."""
        return {name: value for name in _NO_ADDITIONS if (value := getattr(self, name))}

    def without_additions(self) -> "Conversation":
        return self.model_copy(update=_NO_ADDITIONS)

    def is_bot(self, turn: Turn) -> bool:
        return turn.sender != "user" and turn.sender in ("bot", self.bot_name)

    def bare(self) -> "Conversation":
        """Without the fields that a subclass adds."""
        return Conversation(**{name: getattr(self, name) for name in Conversation.model_fields})

    def identity(self) -> dict[str, Any]:
        """What stored ids and keys are hashed from. A field that is added later counts only where it is set."""
        return _FIRST_FIELDS | self.model_dump(exclude_defaults=True)

    def with_history(self, *turns: Turn) -> "Conversation":
        return self.model_copy(update={"chat_history": turns})

    def then(self, sender: str, message: str) -> "Conversation":
        return self.with_history(*self.chat_history, Turn(sender=sender, message=message))

    def opening(self) -> "Conversation":
        """Up to the user's first message. Every later turn of a conversation has the same opening."""
        ends = (end for end, turn in enumerate(self.chat_history, 1) if not self.is_bot(turn))
        return self.with_history(*self.chat_history[: next(ends, None)])

    def messages(self) -> list[dict[str, str]]:
        """As OpenAI's API and TRL take them. The memory and the example prompt are the system message."""
        setting = "\n\n".join(text for text in (self.memory, self.prompt) if text)
        turns = [("assistant" if self.is_bot(turn) else "user", turn.message) for turn in self.chat_history]
        return [{"role": role, "content": text} for role, text in ([("system", setting)] if setting else []) + turns]

    def texts(self) -> list[str]:
        """What a scorer reads: the memory, then each message."""
        return [text for text in (self.memory, *(turn.message for turn in self.chat_history)) if text]
