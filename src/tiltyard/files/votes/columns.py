"""Which of a table's columns hold the parts of a vote, and how their cells are read."""

import functools
import json
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.files.rows import Row, shown
from tiltyard.files.votes.headers import keyword
from tiltyard.rating.imported import NO_ID, hashed, parse_vote_id

MOST_MODELS = 100_000
_LONGEST_NAME = 300


class ModelNames:
    """Refuses a second spelling of a name, which would split one model's votes in two."""

    def __init__(self) -> None:
        self.codes: dict[str, int] = {}
        self._names: dict[str, str] = {}
        self._first_spellings: dict[str, tuple[str, str]] = {}

    def read(self, row: Row, column: int) -> str:
        cell = row.cells[column]
        if isinstance(cell, str) and cell in self._names:
            return self._names[cell]
        heading, fix = row.names[column].strip(), "Give the model's name as plain text, or remove the vote."
        if isinstance(cell, str) and len(cell) > _LONGEST_NAME:
            raise row.fault(f"{heading} is over the limit of {_LONGEST_NAME} characters", fix, "over_limit")
        if cell is None or (isinstance(cell, str) and not folded(cell)):
            raise row.fault(f"{heading} is blank", fix)
        if not isinstance(cell, str) or any(unicodedata.category(each) in ("Cc", "Cs") for each in _tidy(cell)):
            raise row.fault(f"{heading} is {shown(cell)}, which is not a name", fix)
        name = self._names[cell] = _tidy(cell)
        first, where = self._first_spellings.setdefault(folded(name), (name, row.where))
        if name != first:
            cause = f"{shown(name)} looks like {shown(first)} on {where}"
            raise row.fault(cause, "Spell one model one way, and give two models names that differ by more than case.")
        if self.codes.setdefault(name, len(self.codes)) == MOST_MODELS:
            fix = "Check that the columns hold models' names, not their replies."
            raise row.fault(f"{shown(name)} is over the limit of {MOST_MODELS:,} models", fix, "too_many_models")
        return name


def folded(name: str) -> str:
    """The same for names that differ only in case, width, spacing or invisible characters."""
    visible = "".join(each for each in name if unicodedata.category(each) != "Cf")
    return _tidy(unicodedata.normalize("NFKC", visible).casefold())


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def read_id(row: Row, column: int | None) -> int:
    """`Ann` is `ann`. Merging two ids by mistake only widens intervals, where splitting one would narrow them."""
    cell = None if column is None else row.cells[column]
    if not cell:
        return NO_ID
    text = cell if isinstance(cell, str) else json.dumps(cell, sort_keys=True, default=str)
    return (_hashed_short_id if len(text) < 100 else _hashed_id)(text)


def _hashed_id(text: str) -> int:
    plain = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return hashed(plain) if plain else NO_ID


_hashed_short_id = functools.lru_cache(2**16)(_hashed_id)


def read_vote_id(row: Row, column: int | None) -> int:
    """Only tiltyard's own are known to be unique: another file's may start from 1 each week."""
    cell = None if column is None else row.cells[column]
    return parse_vote_id(cell) if isinstance(cell, str) else NO_ID


def read_reply(row: Row, column: int) -> str:
    cell = row.cells[column]
    if not isinstance(cell, str):
        raise row.fault(f"{row.names[column].strip()} is {shown(cell)}, which is not text", STYLE_FIX)
    return cell


def read_chat(row: Row, column: int) -> str:
    """All that the assistant said. A CSV cell holds the messages as JSON."""
    cell = row.cells[column]
    try:
        messages = json.loads(cell) if isinstance(cell, str) else cell
        if isinstance(messages, list):
            turns = [message["content"] for message in messages if message["role"] == "assistant"]
            if turns:
                return "\n".join(map(_content, turns))
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    cause = f"{row.names[column].strip()} is {shown(cell)}, which is not a chat with a reply"
    raise row.fault(cause, 'Give a JSON list of messages, such as [{"role": "assistant", "content": "Hello."}].')


def _content(content: str | list[dict[str, str]]) -> str:
    return content if isinstance(content, str) else "".join(part["text"] for part in content if part["type"] == "text")


HEADER_FIX = "Name the columns model_a, model_b and winner, or left, right and winner."
STYLE_FIX = "Give the replies' texts in the columns reply_a and reply_b, or rate without style control."

_MODELS = (("model_a", "model_b"), ("left", "right"))
# Of these, the first that a table has is used.
_VOTERS = ("voter_id", "voter", "worker_id", "worker", "annotator_id", "annotator", "judge", "user_id", "user")
_CONVERSATIONS = ("conversation_id", "conversation", "question_id", "prompt_id", "prompt", "question")
_REPLIES = (("reply_a", "reply_b"), ("response_a", "response_b"), ("conversation_a", "conversation_b"))


class Columns(NamedTuple):
    """Positions in a row. `chats` says that the replies are lists of messages."""

    a: int
    b: int
    winner: int
    voter: int | None
    conversation: int | None
    id: int | None
    anony: int | None  # FastChat's mark of a blind battle.
    replies: tuple[int, int] | None = None
    chats: bool = False

    def used(self) -> list[int]:
        plain = (self.a, self.b, self.winner, self.voter, self.conversation, self.id, self.anony)
        return [column for column in (*plain, *(self.replies or ())) if column is not None]


def find_columns(row: Row, *, style: bool) -> Columns:
    keywords = [keyword(name) for name in row.names]

    def has(*names: str) -> bool:
        return all(keyword(name) in keywords for name in names)

    def place(name: str) -> int:
        if not has(name):
            raise row.fault(f"there is no {name} column among {shown(list(row.names))}", HEADER_FIX)
        if keywords.count(keyword(name)) > 1:
            raise row.fault(f"there is more than one {name} column", "Keep the one that you mean.")
        return keywords.index(keyword(name))

    def first(names: Sequence[str]) -> int | None:
        return next(map(place, filter(has, names)), None)

    if all(has(*pair) for pair in _MODELS):
        raise row.fault("both model_a, model_b and left, right could name the models", "Rename or remove one pair.")
    a, b = max(_MODELS, key=lambda pair: sum(map(has, pair)))
    optional = first(_VOTERS), first(_CONVERSATIONS), first(["vote_id"]), first(["anony"])
    columns = Columns(place(a), place(b), place("winner"), *optional)
    if not style:
        return columns
    for a, b in _REPLIES:
        if has(a, b):
            return columns._replace(replies=(place(a), place(b)), chats=a == "conversation_a")
    raise row.fault(f"style control needs both replies, and they are not among {shown(list(row.names))}", STYLE_FIX)
