"""The files of one import, each of which may be a card, a chat, what goes with those, or votes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tiltyard.characters.imported import Character
from tiltyard.errors import InvalidInput
from tiltyard.files.characters import Contents, documents, read_together
from tiltyard.files.kinds import Kind, mistaken
from tiltyard.files.rows import shown
from tiltyard.files.votes.reader import read_vote_file
from tiltyard.rating.imported import ImportedVotes
from tiltyard.system.text import UserFile

_WANTED = "a card, a chat or votes"


class ReadFile(NamedTuple):
    """A lorebook or a persona has gone into the other files' characters, and is only named."""

    name: str
    content: list[Character] | ImportedVotes | Literal["lorebook", "persona"]
    remarks: list[str]


def read_imports(files: Sequence[UserFile], most_votes: int) -> list[ReadFile]:
    return [ReadFile(each.file.name, _content(each, most_votes), each.remarks) for each in read_together(files)]


def _content(found: Contents, most_votes: int) -> list[Character] | ImportedVotes | Literal["lorebook", "persona"]:
    file = found.file
    if found.characters:
        return found.characters
    if found.kind in (Kind.LOREBOOK, Kind.PERSONAS):
        return "lorebook" if found.kind == Kind.LOREBOOK else "persona"
    if found.kind and found.kind != Kind.VOTES:
        raise mistaken(file.name, found.kind, _WANTED)
    if not found.kind and (first := next(documents(file), None)):
        value = first[1]
        holds = f"its fields are {shown(list(value))}" if isinstance(value, dict) else f"it holds {shown(value)}"
        fix = "Export a card or a chat (as JSONL) from SillyTavern, or give votes with model_a, model_b and winner."
        raise InvalidInput("malformed_file", f"{file.name} is not {_WANTED}: {holds}.", fix)
    return read_vote_file(file, most=most_votes, remarks=found.remarks)
