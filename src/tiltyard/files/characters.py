"""Files that are given together: each is recognised, and lorebooks and personas join the cards and chats."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tiltyard.characters.imported import Character
from tiltyard.errors import InvalidInput
from tiltyard.files.cards import read_card
from tiltyard.files.chats import read_agnai_chat, read_chat
from tiltyard.files.companions import Companions
from tiltyard.files.containers import card_in_charx, card_in_png, is_zip
from tiltyard.files.documents import parse_document
from tiltyard.files.json_lines import is_json, json_values
from tiltyard.files.kinds import Kind, kind_of, mistaken
from tiltyard.files.rows import Row
from tiltyard.system.text import UserFile, opened

LARGEST_CARD_OR_CHAT = 64 * 2**20
COMPANIONS = (Kind.LOREBOOK, Kind.PERSONAS)
_CHARACTERS = (Kind.CARD, Kind.CHAT, Kind.AGNAI_CHAT)
_OTHER_PICTURES = (b"\xff\xd8\xff", b"RIFF", b"GIF8")
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"PAR1")


@dataclass
class Contents:
    """`kind` is None for a table, or for what has no kind's marks. `remarks` say what was left out."""

    file: UserFile
    kind: Kind | None
    characters: list[Character] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read_together(files: Sequence[UserFile]) -> list[Contents]:
    found, companions = list(map(_recognised, files)), Companions()
    for each in found:
        if each.kind in (*COMPANIONS, *_CHARACTERS):
            each.file.require_at_most(LARGEST_CARD_OR_CHAT)
        if each.kind in COMPANIONS and not any(other.kind in _CHARACTERS for other in found):
            raise mistaken(each.file.name, each.kind, "a card or a chat")
        if each.kind == Kind.LOREBOOK:
            companions.lorebooks[each.file.name] = next(documents(each.file))[1]
        elif each.kind == Kind.PERSONAS:
            each.remarks = companions.add_personas(each.file.name, next(documents(each.file))[1])
    for each in found:
        name, read = each.file.name, []
        if each.kind == Kind.CARD:
            read = [read_card(row, value, companions) for row, value in documents(each.file)]
        elif each.kind == Kind.CHAT:
            read = [read_chat(name, documents(each.file), companions)]
        elif each.kind == Kind.AGNAI_CHAT:
            read = [read_agnai_chat(name, value, companions) for _, value in documents(each.file)]
        each.characters = [character for character, _ in read]
        each.remarks += dict.fromkeys(itertools.chain.from_iterable(remarks for _, remarks in read))
    return found


def is_companion(path: Path) -> bool:
    with opened(path) as file:
        return _recognised(file).kind in COMPANIONS


def documents(file: UserFile) -> Iterator[tuple[Row, object]]:
    """Those of a JSON, YAML or TOML file. Any other has none."""
    if file.suffix in (".yaml", ".yml", ".toml"):
        return iter([(Row(file.name, 1), parse_document(file.text(), file.name, file.suffix))])
    return iter(()) if file.starts_with(*_NOT_TEXT) or not is_json(file) else json_values(file)


def _recognised(file: UserFile) -> Contents:
    card = card_in_png(file) if file.starts_with(b"\x89PNG") else card_in_charx(file) if is_zip(file) else None
    if card:
        if not card.binary().read().strip():
            raise InvalidInput("malformed_file", f"the card in {file.name} is blank.", "Export it again.")
        card.suffix = ".json"
        return Contents(card, Kind.CARD)
    if file.starts_with(*_OTHER_PICTURES) or file.suffix in (".png", ".charx"):
        message = f"{file.name} holds no card: cards are read only from PNG, CHARX, JSON and YAML."
        raise InvalidInput("unreadable_file", message, "Export the card as one of those.")
    return Contents(file, next((kind_of(value) for _, value in documents(file)), None))
