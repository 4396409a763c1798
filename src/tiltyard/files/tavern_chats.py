"""A SillyTavern chat: a line of names, which a group's chat may lack, then a line for each message."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from tiltyard.characters.imported import Character, character_id
from tiltyard.errors import InvalidInput
from tiltyard.files.json_lines import parse_at
from tiltyard.files.macros import EngineModel, Prose, filled
from tiltyard.files.rows import Row
from tiltyard.prompt.conversation import Conversation


def _unwrapped(value: object) -> object:
    """Chub's exports wrap the text once more."""
    return value.get("message", value) if isinstance(value, dict) else value


class _Header(BaseModel):
    user_name: EngineModel = ""
    character_name: EngineModel = ""


class _Message(BaseModel):
    """`mes` is the swipe that was kept. SillyTavern shows a system message, and never sends it to the model."""

    name: EngineModel = ""
    is_user: bool | None = Field(None, description="Give true or false.")
    is_system: bool | None = Field(None, description="Give true or false.")
    mes: Annotated[Prose, BeforeValidator(_unwrapped)] = Field(description="Give the message's text.")


def is_chat(first: object) -> bool:
    return isinstance(first, dict) and bool({"mes", "chat_metadata", "character_name"} & first.keys())


def read_chat(name: str, values: Iterable[tuple[Row, object]]) -> Character:
    header, messages = _Header(), []
    for number, (row, value) in enumerate(values):
        if number == 0 and isinstance(value, dict) and "mes" not in value:
            header = parse_at(row.place, _Header, value)
        elif (message := parse_at(row.place, _Message, value)).mes and not message.is_system:
            messages.append(message)
    if not messages:
        raise InvalidInput("malformed_file", f"{name} is a chat with no messages.", "Export one that has begun.")
    bot_name = _busiest([each for each in messages if not each.is_user], header.character_name, "Bot")
    user_name = _busiest([each for each in messages if each.is_user], header.user_name, "User")
    history = []
    for each in messages:
        text = filled(each.mes, bot_name, user_name)
        # A conversation has two sides, so the rest of a group, and a narrator, speak on the bot's.
        is_another = not each.is_user and each.name not in ("", bot_name)
        history.append(
            {"sender": "user" if each.is_user else "bot", "message": f"{each.name}: {text}" if is_another else text}
        )
    fields = {"chat_history": history, "bot_name": bot_name, "user_name": user_name}
    return Character(
        character_id=character_id(fields), name=bot_name, kind="chat", conversation=parse_at(name, Conversation, fields)
    )


def _busiest(messages: list[_Message], in_header: str, otherwise: str) -> str:
    """The header may hold a stale name, or the word "unused"."""
    counts = Counter(each.name for each in messages if each.name)
    if in_header in counts or not counts:
        return in_header if in_header not in ("", "unused") else otherwise
    return counts.most_common(1)[0][0]
