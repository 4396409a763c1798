"""A chat from SillyTavern, which has a line of settings and then one for each message, or from Agnai."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from tiltyard.characters.imported import Character, Swipes, character_id
from tiltyard.errors import InvalidInput
from tiltyard.files.companions import Companions
from tiltyard.files.json_lines import parse_at
from tiltyard.files.lorebooks import role_named
from tiltyard.files.macros import Filler, Prose, Speaker
from tiltyard.files.rows import Row
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.lorebook import FOR_EVER, Role, merged

_IN_CHAT = 1  # SillyTavern's other places for the author's note are beside the card.


def _unwrapped(value: object) -> object:
    """Chub's exports wrap the text once more."""
    return value.get("message", value) if isinstance(value, dict) else value


def _given(fields: object) -> object:
    return {name: each for name, each in fields.items() if each not in (None, "")} if isinstance(fields, dict) else {}


_Said = Annotated[Prose, BeforeValidator(_unwrapped)]


class _Settings(BaseModel):
    note_prompt: Prose = ""
    note_depth: int = 4
    note_interval: int = 1
    note_position: int = _IN_CHAT
    note_role: Annotated[Role, BeforeValidator(role_named)] = "system"
    world_info: Speaker = ""
    scenario: Prose = ""
    mes_example: Prose = ""
    system_prompt: Prose = ""


class _Header(BaseModel):
    user_name: Speaker = ""
    character_name: Speaker = ""
    chat_metadata: Annotated[_Settings, BeforeValidator(_given)] = _Settings()


class _Message(BaseModel):
    """`mes` is the swipe that was kept. SillyTavern shows a system message, and never sends it to the model."""

    name: Speaker = ""
    is_user: bool | None = Field(None, description="Give true or false.")
    is_system: bool | None = Field(None, description="Give true or false.")
    mes: _Said = Field(description="Give the message's text.")
    swipes: list[_Said] | None = Field(None, description="Give a list of texts.")
    swipe_id: int | None = None

    def swiped_away(self) -> list[str]:
        """An edit may have changed the kept one in `mes` alone, so it is told by its number."""
        swipes = self.swipes or []
        if self.swipe_id not in range(len(swipes)) and self.mes not in swipes:
            return []
        return [text for number, text in enumerate(swipes) if number != self.swipe_id and text not in ("", self.mes)]


class _AgnaiMessage(BaseModel):
    id: str = Field("", alias="_id")
    parent: str | None = None
    msg: Prose
    name: Speaker = ""
    handle: Speaker = ""
    user_id: str | None = Field(None, alias="userId")
    character_id: str | None = Field(None, alias="characterId")
    retries: list[Prose] | None = None
    ooc: bool | None = None


class _AgnaiChat(BaseModel):
    messages: list[_AgnaiMessage]
    leaf: str | None = Field(None, alias="treeLeafId")
    scenario: Prose = ""
    examples: Prose = Field("", alias="sampleChat")


def read_chat(name: str, values: Iterable[tuple[Row, object]], companions: Companions) -> tuple[Character, list[str]]:
    """With remarks on what it leaves out."""
    header, messages = _Header(), []
    for number, (row, value) in enumerate(values):
        if number == 0 and isinstance(value, dict) and "mes" not in value:
            header = parse_at(row.place, _Header, value)
        else:
            messages.append(parse_at(row.place, _Message, value))
    return _character(name, header, messages, companions)


def read_agnai_chat(name: str, document: object, companions: Companions) -> tuple[Character, list[str]]:
    """Its messages are a tree, of which the branch that was open is the chat."""
    chat = parse_at(name, _AgnaiChat, document)
    unseen, branch, at = {each.id: each for each in chat.messages}, [], chat.leaf
    while found := unseen.pop(at or "\0", None):
        branch.append(found)
        at = found.parent
    if not any(each.parent for each in branch):
        branch, unseen = chat.messages[::-1], {}
    messages = [
        _Message(
            name=(each.handle or each.name) if each.user_id else each.name,
            is_user=bool(each.user_id),
            is_system=each.ooc,
            mes=each.msg,
            swipes=[each.msg, *(each.retries or ())],
            swipe_id=0,
        )
        for each in reversed(branch)
    ]
    header = _Header(chat_metadata={"scenario": chat.scenario, "mes_example": chat.examples})
    character, remarks = _character(name, header, messages, companions)
    return character, remarks + [f"{name}: left out the messages on other branches: {len(unseen)}."] * bool(unseen)


def _character(
    name: str, header: _Header, every: Sequence[_Message], companions: Companions
) -> tuple[Character, list[str]]:
    if not (messages := [each for each in every if each.mes and not each.is_system]):
        raise InvalidInput("malformed_file", f"{name} is a chat with no messages.", "Export one that has begun.")
    bot_name = _busiest([each for each in messages if not each.is_user], header.character_name, "Bot")
    user_name = _busiest([each for each in messages if each.is_user], header.user_name, "User")
    fill, settings = Filler(bot_name, user_name), header.chat_metadata
    fill.leave_out("hidden and system messages", *(each.mes for each in every if each.mes and each.is_system))
    fill.leave_out(
        "what it changes in its card",
        *(x for x in ("scenario", "mes_example", "system_prompt") if getattr(settings, x)),
    )
    history, swipes, has_begun = [], [], False
    for number, each in enumerate(messages):
        # A conversation has two sides, so the rest of a group, and a narrator, speak on the bot's.
        label = f"{each.name}: " if not each.is_user and each.name not in ("", bot_name) else ""
        history.append({"sender": "user" if each.is_user else "bot", "message": label + fill(each.mes)})
        has_begun = has_begun or bool(each.is_user)
        # The swipes of a greeting are the card's other greetings.
        if has_begun and not each.is_user and (away := each.swiped_away()):
            swipes.append(Swipes(message=number, rejected=tuple(dict.fromkeys(label + fill(text) for text in away))))
    fields: dict[str, object] = {"chat_history": history, "bot_name": bot_name, "user_name": user_name}

    note = {"text": fill(settings.note_prompt), "role": settings.note_role, "every": settings.note_interval}
    note["depth"] = min(max(0, settings.note_depth), FOR_EVER) if settings.note_position == _IN_CHAT else FOR_EVER
    book = merged(*companions.lorebooks_for(settings.world_info, fill))
    if settings.world_info and not book:
        fill.leave_out("its lorebook, which is in a file that wasn't given with it", settings.world_info)
    added = {"notes": [note] if note["text"] and settings.note_interval > 0 else [], "lorebook": book}
    conversation = parse_at(name, Conversation, fields | added | {"user_persona": fill(companions.user_persona)})
    more = conversation.model_dump(include=set(conversation.additions())), [each.model_dump() for each in swipes]
    character = Character(
        character_id=character_id(fields, *filter(None, more)),
        name=bot_name,
        kind="chat",
        conversation=conversation,
        swipes=tuple(swipes),
    )
    return character, fill.remarks(name)


def _busiest(messages: list[_Message], in_header: str, otherwise: str) -> str:
    """The header may hold a stale name, or the word "unused"."""
    counts = Counter(each.name for each in messages if each.name)
    if in_header in counts or not counts:
        return in_header if in_header not in ("", "unused") else otherwise
    return counts.most_common(1)[0][0]
