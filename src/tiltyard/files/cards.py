"""A character card, as the conversation that it opens: V1 to V3, Agnai's, or text-generation-webui's."""

import re
from pathlib import PurePath
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, model_validator

from tiltyard.characters.imported import MOST_GREETINGS, Character, character_id
from tiltyard.files.companions import Companions
from tiltyard.files.json_lines import parse_at
from tiltyard.files.kinds import Kind, card_fields, kind_of
from tiltyard.files.lorebooks import read_lorebook, role_named
from tiltyard.files.macros import Filler, Prose, Speaker, tidy_name
from tiltyard.files.rows import Row
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.lorebook import Lorebook, LoreEntry, Role, merged

_EXAMPLE_START = re.compile(r"<start>", re.IGNORECASE)
_UNUSED = {
    "regex_scripts": "its regex scripts",
    "risuai": "Risu's scripts",
    "group_only_greetings": "its greetings for groups",
    "assets": "its pictures and other assets",
}
_PLAIN_ENTRY = {"content", "name", "constant", "insertion_order", "position"}
_IDLE_IF_CONSTANT = {"keys", "secondary_keys", "secondary_logic", "case_sensitive", "whole_words", "scan_depth"}
_IDLE_IF_CONSTANT |= {"scans_card", "triggers_others", "depth", "role", "priority", "group_weight"}


def _named(*names: str) -> Any:
    return Field("", validation_alias=AliasChoices(*names))


def _greetings(value: object) -> object:
    """A fault in some editors saves one greeting, or a timestamp, in place of the list."""
    if isinstance(value, str | int):
        return [] if str(value).strip().isdigit() else [value]
    return value or []


class _DepthPrompt(BaseModel):
    prompt: Prose = ""
    depth: Annotated[int, BeforeValidator(lambda depth: 4 if depth in (None, "") else depth)] = 4
    role: Annotated[Role, BeforeValidator(role_named)] = "system"


class _Card(BaseModel, extra="allow"):
    """The other names are Pygmalion's, which came before V1, Agnai's and text-generation-webui's."""

    name: Speaker = _named("name", "char_name")
    nickname: Speaker = ""
    system_prompt: Prose = _named("system_prompt", "systemPrompt")
    description: Prose = _named("description", "char_persona", "context")
    personality: Prose = ""
    scenario: Prose = _named("scenario", "world_scenario")
    first_mes: Prose = _named("first_mes", "char_greeting", "greeting")
    mes_example: Prose = _named("mes_example", "example_dialogue", "sampleChat")
    post_history_instructions: Prose = _named("post_history_instructions", "postHistoryInstructions")
    alternate_greetings: Annotated[list[Prose], BeforeValidator(_greetings)] = Field(
        [],
        validation_alias=AliasChoices("alternate_greetings", "alternateGreetings"),
        description="Give a list of texts.",
    )
    character_book: object = Field(None, validation_alias=AliasChoices("character_book", "characterBook"))
    note: _DepthPrompt | None = Field(None, validation_alias=AliasChoices("depth_prompt", "insert"))
    world: Speaker = ""

    @model_validator(mode="before")
    @classmethod
    def _flatten(cls, fields: dict[str, Any]) -> dict[str, Any]:
        more = fields["extensions"] if isinstance(fields.get("extensions"), dict) else {}
        fields = fields | {name: more[name] for name in ("depth_prompt", "world", *_UNUSED) if more.get(name)}
        # In Agnai's cards the description is the creator's note.
        if isinstance(persona := fields.get("persona"), dict) and isinstance(traits := persona.get("attributes"), dict):
            texts = {name: ", ".join(map(str, x)) if isinstance(x, list) else str(x) for name, x in traits.items()}
            return fields | {
                "description": "\n".join(x if name == "text" else f"{name}: {x}" for name, x in texts.items())
            }
        return fields


def read_card(row: Row, value: object, companions: Companions) -> tuple[Character, list[str]]:
    """With remarks on what it leaves out."""
    if kind_of(value) != Kind.CARD:
        raise row.fault("this is not a character card", "Give cards alone, with a name and a description or first_mes.")
    card = parse_at(row.place, _Card, card_fields(value))
    name = card.name or card.nickname or tidy_name(PurePath(row.file).stem) or "Bot"
    fill = Filler(card.nickname or name, companions.user_name or "User")
    written = [card.first_mes, *card.alternate_greetings]
    greetings = list(dict.fromkeys(filter(None, written)))
    fill.leave_out(f"greetings after the first {MOST_GREETINGS}", *greetings[MOST_GREETINGS:])
    greetings = greetings[:MOST_GREETINGS]
    fill.leave_out(
        "what tiltyard has no use for", *(what for field, what in _UNUSED.items() if getattr(card, field, None))
    )

    own = read_lorebook(f"{row.place}, character_book", card.character_book or {}, fill, list(map(fill, written)))
    book = merged(own, *companions.lorebooks_for(card.world, fill))
    if card.world and not book:
        fill.leave_out("its lorebook, which is in a file that wasn't given with it", card.world)
    before, after, book = _plain_lore(book)
    personality = card.personality and f"{{{{char}}}}'s personality: {card.personality}"
    scenario = card.scenario and f"Scenario: {card.scenario}"
    parts = list(filter(None, [card.system_prompt, *before, card.description, personality, scenario, *after]))
    if not any((*parts, *greetings, card.mes_example, card.name)):
        raise row.fault("this card is empty", "Give it a name, a description or a first message.")

    said, note = list(map(fill, greetings)), card.note or _DepthPrompt()
    fields = {
        "memory": "\n".join(filter(None, map(fill, parts))),
        "prompt": "\n\n".join(filter(None, map(fill, _EXAMPLE_START.split(card.mes_example)))),
        "chat_history": [{"sender": "bot", "message": greeting} for greeting in said[:1]],
        "bot_name": fill.bot_name,
        "user_name": fill.user_name,
        "lorebook": book,
        "notes": [{"text": text, "depth": max(0, note.depth), "role": note.role}]
        if (text := fill(note.prompt))
        else [],
        "user_persona": fill(companions.user_persona),
        "post_history_instructions": fill(card.post_history_instructions),
    }
    conversation = parse_at(row.place, Conversation, fields)
    content: list[object] = [card.name, card.nickname, parts, card.mes_example, greetings]
    if conversation.additions() or companions.user_name:
        content.append(conversation.model_dump(include={"user_name", *conversation.additions()}))
    character = Character(
        character_id=character_id(*content),
        name=name,
        kind="card",
        conversation=conversation,
        other_greetings=tuple(said[1:]),
    )
    return character, fill.remarks(row.file)


def _plain_lore(book: Lorebook | None) -> tuple[list[str], list[str], Lorebook | None]:
    """A book whose entries always stand beside the card is no more than a part of it."""

    def is_plain(entry: LoreEntry) -> bool:
        settings = entry.model_dump(exclude_defaults=True).keys() - _IDLE_IF_CONSTANT
        return entry.constant and entry.position.endswith("_char") and settings <= _PLAIN_ENTRY

    if not book or book.token_budget or not all(map(is_plain, book.entries)):
        return [], [], book
    ordered = sorted(book.entries, key=lambda each: each.insertion_order)
    before, after = ([x.content for x in ordered if x.position == side] for side in ("before_char", "after_char"))
    return before, after, None
