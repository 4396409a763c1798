"""A user's own conversations: in tiltyard's fields, one to a file or many, or as character cards and chats."""

from collections.abc import Iterable
from pathlib import Path

from tiltyard.characters.imported import Character, scenes_of, with_personas
from tiltyard.errors import InvalidInput
from tiltyard.files.characters import read_characters
from tiltyard.files.documents import parse_document
from tiltyard.files.json_lines import is_json, json_values, parse_at
from tiltyard.prompt.conversation import Conversation
from tiltyard.text import UserFile, opened


def read_conversation(path: Path) -> Conversation:
    """One to go on from: a card's greeting, or the whole of a chat."""
    with opened(path) as file:
        found = [each.conversation for each in read_characters(file)] or _written(file)
    if len(found) > 1:
        raise InvalidInput("malformed_file", f"{path} holds {len(found)} conversations.", "Give a file with one.")
    return found[0]


def read_scenes(paths: Iterable[Path]) -> list[Conversation]:
    """Those for models to answer. A chat takes its persona from its character's card, if that is among the files."""
    written: list[Conversation] = []
    characters: list[Character] = []
    for path in paths:
        with opened(path) as file:
            characters += (found := read_characters(file))
            written += [] if found else _written(file)
    return written + scenes_of(with_personas(characters, characters))


def _written(file: UserFile) -> list[Conversation]:
    if file.suffix in (".yaml", ".yml") or not is_json(file):
        return [parse_at(file.name, Conversation, parse_document(file.text(), file.name, file.suffix))]
    if conversations := [parse_at(row.place, Conversation, value) for row, value in json_values(file)]:
        return conversations
    raise InvalidInput("malformed_file", f"{file.name} holds no conversations.", "Give one on each line.")
