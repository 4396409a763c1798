"""A user's own conversations: in tiltyard's fields, one to a file or many, or as character cards and chats."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from tiltyard.characters.imported import Character, scenes_of, with_personas
from tiltyard.errors import InvalidInput
from tiltyard.files.characters import COMPANIONS, Contents, read_together
from tiltyard.files.documents import parse_document
from tiltyard.files.json_lines import is_json, json_values, parse_at
from tiltyard.files.kinds import Kind, mistaken
from tiltyard.files.rows import Warn
from tiltyard.prompt.conversation import Conversation
from tiltyard.system.text import opened


def read_conversation(path: Path, *others: Path, warn: Warn = list) -> Conversation:
    """A card's greeting, or the whole of a chat. The `others` are its card, lorebooks and persona."""
    written, characters = _read_all([path, *others], warn)
    chats = [each for each in characters if each.kind == "chat"]
    found = written + [each.conversation for each in chats or characters]
    if len(found) > 1:
        names = " and ".join(map(str, (path, *others)))
        message = f"{names} hold{'' if others else 's'} {len(found)} conversations."
        raise InvalidInput("malformed_file", message, "Give a file with one.")
    return found[0]


def read_scenes(paths: Iterable[Path], warn: Warn = list) -> list[Conversation]:
    """Those for models to answer."""
    written, characters = _read_all(paths, warn)
    return written + scenes_of(characters)


def read_openings(paths: Iterable[Path], warn: Warn = list) -> list[Conversation]:
    """One for each card, chat or conversation, to be played on from its character's last message."""
    written, characters = _read_all(paths, warn)
    return written + [each.greeting() for each in characters]


def _read_all(paths: Iterable[Path], warn: Warn) -> tuple[list[Conversation], list[Character]]:
    """A chat takes its persona from its character's card, if that is among the files."""
    with contextlib.ExitStack() as files:
        found = read_together([files.enter_context(opened(path)) for path in paths])
        others = [each for each in found if not each.characters and each.kind not in COMPANIONS]
        written = [conversation for each in others for conversation in _written(each)]
    warn([remark for each in found for remark in each.remarks])
    characters = [character for each in found for character in each.characters]
    return written, with_personas(characters, characters)


def read_chats(path: Path) -> list[Conversation]:
    """Those that have been played already: a front end's chat, or conversations in tiltyard's fields."""
    with opened(path) as file:
        [found] = read_together([file])
        if found.kind == Kind.CARD:
            fix = "Give a chat that was played with it: export one from SillyTavern as JSONL."
            raise InvalidInput("malformed_file", f"{path} is a character card, which holds no replies.", fix)
        if not is_json(file) and file.suffix not in (".yaml", ".yml"):
            fix = "Export a chat from SillyTavern as JSONL, or give JSON Lines with a conversation on each line."
            raise InvalidInput("malformed_file", f"{path} is not a chat.", fix)
        chats = [each.conversation for each in found.characters] or _written(found)
    if not any(chat.is_bot(turn) for chat in chats for turn in chat.chat_history):
        fix = 'Give the bot\'s turns in chat_history, each with "bot" or the bot_name as its sender.'
        raise InvalidInput("malformed_file", f"{path} holds no replies from a bot.", fix)
    return chats


def _written(found: Contents) -> list[Conversation]:
    file = found.file
    if found.kind and found.kind != Kind.CONVERSATION:
        raise mistaken(file.name, found.kind, "a conversation")
    if file.suffix in (".yaml", ".yml") or not is_json(file):
        return [parse_at(file.name, Conversation, parse_document(file.text(), file.name, file.suffix))]
    if conversations := [parse_at(row.place, Conversation, value) for row, value in json_values(file)]:
        return conversations
    raise InvalidInput("malformed_file", f"{file.name} holds no conversations.", "Give one on each line.")
