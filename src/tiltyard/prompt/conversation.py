"""A conversation that is waiting for the bot's next reply."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

Name = Annotated[str, Field(min_length=1, max_length=200, description="Give a name of 1 to 200 characters.")]
Text = Annotated[str, Field(max_length=1_000_000, description="Give text of at most a million characters.")]
_FIRST_FIELDS = {"memory": "", "prompt": "", "chat_history": (), "bot_name": "Bot", "user_name": "User"}


class Turn(BaseModel, frozen=True, extra="forbid"):
    sender: Name
    message: Text


class Conversation(BaseModel, frozen=True, extra="forbid"):
    memory: Text = ""
    prompt: Text = ""
    chat_history: tuple[Turn, ...] = Field((), description="Give a list of {sender, message}, oldest first.")
    bot_name: Name = "Bot"
    user_name: Name = "User"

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
