"""Tells cards and chats from other files, by what they hold."""

import itertools

from tiltyard.characters.imported import Character
from tiltyard.errors import InvalidInput
from tiltyard.files.cards import is_card, read_card
from tiltyard.files.json_lines import is_json, json_values
from tiltyard.files.tavern_chats import is_chat, read_chat
from tiltyard.text import UserFile

LARGEST_CARD_OR_CHAT = 64 * 2**20
_OTHER_PICTURES = (b"\xff\xd8\xff", b"RIFF", b"GIF8")


def read_characters(file: UserFile) -> list[Character]:
    """None, if it is some other kind of file."""
    if file.starts_with(b"\x89PNG"):
        from tiltyard.files.png_text import card_in  # Pillow is slow to load.

        if cards := [read_card(row, value) for row, value in json_values(card_in(file))]:
            return cards
        raise InvalidInput("malformed_file", f"the card in {file.name} is blank.", "Export it again.")
    if file.starts_with(*_OTHER_PICTURES) or file.suffix in (".png", ".charx"):
        message = f"{file.name} is not a PNG, and cards are read only from PNG and JSON."
        raise InvalidInput("unreadable_file", message, "Export the card as one of those.")
    if file.suffix in (".yaml", ".yml") or not is_json(file):
        return []
    values = json_values(file)
    first = next(values, None)
    if first is None or not (is_card(first[1]) or is_chat(first[1])):
        return []
    file.require_at_most(LARGEST_CARD_OR_CHAT)
    every = itertools.chain([first], values)
    return list(itertools.starmap(read_card, every)) if is_card(first[1]) else [read_chat(file.name, every)]
