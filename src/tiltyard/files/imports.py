"""A file to import, which may be a card, a chat or votes."""

from tiltyard.characters.imported import Character
from tiltyard.errors import InvalidInput
from tiltyard.files.conversations import read_characters
from tiltyard.files.json_lines import is_json, json_rows
from tiltyard.files.rows import shown
from tiltyard.files.votes.columns import HEADER_FIX, is_header
from tiltyard.files.votes.reader import is_parquet, read_vote_file, require_unpacked
from tiltyard.rating.imported import ImportedVotes
from tiltyard.system.text import UserFile


def read_import(file: UserFile, most_votes: int) -> list[Character] | ImportedVotes:
    require_unpacked(file)
    if not is_parquet(file):
        if characters := read_characters(file):
            return characters
        if is_json(file) and (first := next(json_rows(file), None)) and not is_header(first.names):
            message = f"{file.name} is not a card, a chat or votes: its fields are {shown(list(first.names))}."
            fix = f"Export a card or a chat (as JSONL) from SillyTavern, or give votes. {HEADER_FIX}"
            raise InvalidInput("malformed_file", message, fix)
    return read_vote_file(file, most=most_votes)
