"""A user's own conversations: in tiltyard's fields, one to a file or many, or as character cards and chats."""

import itertools
from collections.abc import Iterable
from pathlib import Path

from tiltyard.characters.imported import Character, scenes_of, with_personas
from tiltyard.errors import InvalidInput
from tiltyard.files.cards import is_card, read_card
from tiltyard.files.documents import parse_document
from tiltyard.files.json_lines import is_json, json_values, parse_at
from tiltyard.files.tavern_chats import is_chat, read_chat
from tiltyard.prompt.conversation import Conversation
from tiltyard.system.text import UserFile, opened


def read_conversation(path: Path) -> Conversation:
    """One to go on from: a card's greeting, or the whole of a chat."""
    with opened(path) as file:
        found = [each.conversation for each in read_characters(file)] or _written(file)
    if len(found) > 1:
        raise InvalidInput("malformed_file", f"{path} holds {len(found)} conversations.", "Give a file with one.")
    return found[0]


def read_scenes(paths: Iterable[Path]) -> list[Conversation]:
    """Those for models to answer."""
    written, characters = _read_all(paths)
    return written + scenes_of(characters)


def read_openings(paths: Iterable[Path]) -> list[Conversation]:
    """One for each card, chat or conversation, to be played on from its character's last message."""
    written, characters = _read_all(paths)
    return written + [each.greeting() for each in characters]


def _read_all(paths: Iterable[Path]) -> tuple[list[Conversation], list[Character]]:
    """A chat takes its persona from its character's card, if that is among the files."""
    written: list[Conversation] = []
    characters: list[Character] = []
    for path in paths:
        with opened(path) as file:
            characters += (found := read_characters(file))
            written += [] if found else _written(file)
    return written, with_personas(characters, characters)


def read_chats(path: Path) -> list[Conversation]:
    """Those that have been played already: a SillyTavern chat, or conversations in tiltyard's fields."""
    with opened(path) as file:
        found = read_characters(file)
        if any(each.kind == "card" for each in found):
            fix = "Give a chat that was played with it: export one from SillyTavern as JSONL."
            raise InvalidInput("malformed_file", f"{path} is a character card, which holds no replies.", fix)
        if not is_json(file) and file.suffix not in (".yaml", ".yml"):
            fix = "Export a chat from SillyTavern as JSONL, or give JSON Lines with a conversation on each line."
            raise InvalidInput("malformed_file", f"{path} is not a chat.", fix)
        chats = [each.conversation for each in found] or _written(file)
    if not any(chat.is_bot(turn) for chat in chats for turn in chat.chat_history):
        fix = 'Give the bot\'s turns in chat_history, each with "bot" or the bot_name as its sender.'
        raise InvalidInput("malformed_file", f"{path} holds no replies from a bot.", fix)
    return chats


def _written(file: UserFile) -> list[Conversation]:
    if file.suffix in (".yaml", ".yml") or not is_json(file):
        return [parse_at(file.name, Conversation, parse_document(file.text(), file.name, file.suffix))]
    if conversations := [parse_at(row.place, Conversation, value) for row, value in json_values(file)]:
        return conversations
    raise InvalidInput("malformed_file", f"{file.name} holds no conversations.", "Give one on each line.")


LARGEST_CARD_OR_CHAT = 64 * 2**20
_OTHER_PICTURES = (b"\xff\xd8\xff", b"RIFF", b"GIF8")


def read_characters(file: UserFile) -> list[Character]:
    """None, if it is some other kind of file."""
    if file.starts_with(b"\x89PNG"):
        from tiltyard.files.cards import card_in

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
