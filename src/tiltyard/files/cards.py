"""A character card, V1 to V3, as the conversation that it opens. A PNG's picture is never decoded, only its text."""

import base64
import binascii
import io
import re
import struct
from pathlib import PurePath

from PIL import PngImagePlugin
from pydantic import AliasChoices, BaseModel, Field

from tiltyard.characters.imported import MOST_GREETINGS, Character, character_id
from tiltyard.errors import InvalidInput
from tiltyard.files.json_lines import parse_at
from tiltyard.files.macros import EngineModel, Prose, filled, tidy_name
from tiltyard.files.rows import Row
from tiltyard.prompt.conversation import Conversation
from tiltyard.system.text import LARGEST_DOCUMENT, UserFile

_USER = "User"
_EXAMPLE_START = re.compile(r"<start>", re.IGNORECASE)
_MARKS = frozenset(("first_mes", "mes_example", "personality", "scenario", "char_persona", "char_greeting"))


class _Entry(BaseModel):
    content: Prose = ""
    constant: bool | None = None
    enabled: bool | None = None


class _Lorebook(BaseModel):
    entries: list[_Entry] | dict[str, _Entry] | None = None


class _Card(BaseModel):
    """The second names are those of Pygmalion's cards, which came before V1."""

    name: EngineModel = Field("", validation_alias=AliasChoices("name", "char_name"))
    nickname: EngineModel = ""
    system_prompt: Prose = ""
    description: Prose = Field("", validation_alias=AliasChoices("description", "char_persona"))
    personality: Prose = ""
    scenario: Prose = Field("", validation_alias=AliasChoices("scenario", "world_scenario"))
    first_mes: Prose = Field("", validation_alias=AliasChoices("first_mes", "char_greeting"))
    mes_example: Prose = Field("", validation_alias=AliasChoices("mes_example", "example_dialogue"))
    alternate_greetings: list[Prose] | None = Field(None, description="Give a list of texts.")
    character_book: _Lorebook | None = None

    def constant_lore(self) -> list[str]:
        entries = (self.character_book and self.character_book.entries) or []
        every = entries.values() if isinstance(entries, dict) else entries
        return [entry.content for entry in every if entry.constant and entry.enabled is not False]


def is_card(value: object) -> bool:
    fields = _fields(value)
    if not isinstance(fields, dict) or "entries" in fields or "winner" in fields:
        return False
    return fields is not value or bool(_MARKS & fields.keys()) or {"name", "description"} <= fields.keys()


def read_card(row: Row, value: object) -> Character:
    if not is_card(value):
        raise row.fault("this is not a character card", "Give cards alone, with a name and a description or first_mes.")
    card = parse_at(row.place, _Card, _fields(value))
    name = card.name or card.nickname or tidy_name(PurePath(row.file).stem) or "Bot"
    bot_name = card.nickname or name
    parts = [
        card.system_prompt,
        card.description,
        card.personality and f"{{{{char}}}}'s personality: {card.personality}",
        card.scenario and f"Scenario: {card.scenario}",
        *card.constant_lore(),
    ]
    greetings = list(dict.fromkeys(filter(None, (card.first_mes, *(card.alternate_greetings or ())))))[:MOST_GREETINGS]
    if not any((*parts, *greetings, card.mes_example, card.name)):
        raise row.fault("this card is empty", "Give it a name, a description or a first message.")

    def joined(texts: list[str], between: str = "\n") -> str:
        return between.join(filter(None, (filled(text, bot_name, _USER) for text in texts)))

    said = [joined([greeting]) for greeting in greetings]
    fields = {
        "memory": joined(parts),
        "prompt": joined(_EXAMPLE_START.split(card.mes_example), "\n\n"),
        "chat_history": [{"sender": "bot", "message": greeting} for greeting in said[:1]],
        "bot_name": bot_name,
        "user_name": _USER,
    }
    return Character(
        character_id=character_id(card.name, card.nickname, list(filter(None, parts)), card.mes_example, greetings),
        name=name,
        kind="card",
        conversation=parse_at(row.place, Conversation, fields),
        other_greetings=tuple(said[1:]),
    )


def _fields(value: object) -> object:
    """V2 and V3 keep theirs under `data`, and may repeat stale ones beside it for V1's readers."""
    if isinstance(value, dict) and isinstance(data := value.get("data"), dict):
        return data if str(value.get("spec")).startswith("chara_card") or _MARKS & data.keys() else value
    return value


LARGEST_PNG = 64 * 2**20
_SIGNATURE_BYTES = 8
_FIX = "Export the card again, as PNG or JSON. Chat apps and image editors often strip it from the picture."

# Pillow's own limit, 1 MiB, is less than a card with a long lorebook.
PngImagePlugin.MAX_TEXT_CHUNK = LARGEST_DOCUMENT


def card_in(file: UserFile) -> UserFile:
    """Its JSON, under the picture's name."""
    file.require_at_most(LARGEST_PNG)
    texts = {keyword.lower(): text for keyword, text in _texts(file).items()}
    if not (text := texts.get("ccv3") or texts.get("chara")):
        raise InvalidInput("malformed_file", f"{file.name} is a picture with no chara or ccv3 text in it.", _FIX)
    data = text.encode("utf-8" if isinstance(text, PngImagePlugin.iTXt) else "latin-1")
    try:
        # Some writers leave out the padding, or base64 altogether.
        data = data if data.lstrip().startswith(b"{") else base64.b64decode(data + b"==", altchars=b"-_")
    except binascii.Error:
        raise InvalidInput("malformed_file", f"the card in {file.name} is not valid base64.", _FIX) from None
    return UserFile(file.name, io.BytesIO(data))


def _texts(file: UserFile) -> dict[str, str]:
    data = file.binary()
    data.seek(_SIGNATURE_BYTES)
    chunks = PngImagePlugin.PngStream(data)
    try:
        while (chunk := chunks.read())[0] != b"IEND":
            kind, position, length = chunk
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                chunks.crc(kind, chunks.call(kind, position, length))
            else:
                data.seek(length + 4, io.SEEK_CUR)  # And its checksum.
    except ValueError:
        limits = f"{LARGEST_DOCUMENT >> 20} MiB a chunk, or {PngImagePlugin.MAX_TEXT_MEMORY >> 20} MiB in all"
        raise InvalidInput(
            "over_limit", f"the text in {file.name} expands beyond the limit of {limits}.", _FIX
        ) from None
    except (SyntaxError, OSError, struct.error):
        raise InvalidInput("malformed_file", f"{file.name} is cut short or damaged.", _FIX) from None
    return dict(chunks.im_text)
