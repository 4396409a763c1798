"""OpenAI's messages as a conversation."""

import itertools
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field, field_validator

from tiltyard.errors import InvalidInput, InvalidValue, parse
from tiltyard.prompt.conversation import Conversation, Text

_SYSTEM = ("system", "developer")
# SillyTavern sends a character's example dialogue as system messages with these names.
_EXAMPLES = {"example_user": "user", "example_assistant": "assistant"}


class Message(BaseModel, frozen=True):
    role: Literal["system", "developer", "user", "assistant"] = Field(
        description="Give system, developer, user or assistant. Tools are not supported."
    )
    content: Text = ""
    name: str | None = Field(None, max_length=200, description="Give a name of up to 200 characters.")
    tool_calls: object = None
    function_call: object = None

    @field_validator("content", mode="before")
    @classmethod
    def _join_parts(cls, content: object) -> object:
        if not isinstance(content, list):
            return "" if content is None else content
        for part in content:
            if not (isinstance(part, dict) and isinstance(part.get("text"), str)):
                kind = part.get("type") if isinstance(part, dict) else part
                fix = 'Send only parts such as {"type": "text", "text": "Hello"}; models here read nothing else.'
                raise InvalidValue("unsupported", f"the part {kind!a:.60} has no text.", fix)
        return "\n".join(part["text"] for part in content)

    @field_validator("tool_calls", "function_call")
    @classmethod
    def _refuse_calls(cls, calls: object) -> None:
        if calls:
            raise InvalidValue("unsupported", "tools are not supported.", "Leave this message out.")


def conversation_of(messages: Sequence[Message], bot_name: str | None, user_name: str | None) -> Conversation:
    names = {
        "assistant": bot_name or _first_name(messages, "assistant") or "Bot",
        "user": user_name or _first_name(messages, "user") or "User",
    }

    def turn(message: Message) -> dict[str, str]:
        """A system message in mid-chat stays in its place, as the user's. A group's other speakers are named."""
        role = _EXAMPLES.get(message.name or "", message.role)
        other = message.name and message.name not in _EXAMPLES and message.name != names.get(role, message.name)
        text = f"{message.name}: {message.content}" if other else message.content
        return {"sender": "bot" if role == "assistant" else "user", "message": text}

    def example(message: Message) -> str:
        return f"{names[_EXAMPLES[message.name]]}: {message.content}" if message.name in _EXAMPLES else message.content

    leading = list(itertools.takewhile(lambda each: each.role in _SYSTEM or each.name in _EXAMPLES, messages))
    # Headings stand between the examples and after them, so from the first example on, all of it is the prompt.
    card = list(itertools.takewhile(lambda each: each.name not in _EXAMPLES, leading))
    fields = {
        "memory": "\n\n".join(each.content for each in card if each.content),
        "prompt": "\n".join(filter(None, map(example, leading[len(card) :]))),
        "chat_history": list(map(turn, messages[len(leading) :])),
        "bot_name": names["assistant"],
        "user_name": names["user"],
    }
    try:
        return parse(Conversation, fields)
    except InvalidInput as error:
        raise error.with_fields(lambda _: "messages") from None


def notes_in(messages: Sequence[Message], conversation: Conversation) -> frozenset[int]:
    """Which of its turns were system messages or examples."""
    turns = messages[len(messages) - len(conversation.chat_history) :]
    return frozenset(at for at, each in enumerate(turns) if each.role in _SYSTEM or each.name in _EXAMPLES)


def _first_name(messages: Sequence[Message], role: str) -> str | None:
    return next((x.name for x in messages if x.role == role and x.name and x.name not in _EXAMPLES), None)
