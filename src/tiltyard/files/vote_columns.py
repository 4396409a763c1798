"""Which of a table's columns hold the parts of a vote."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.files.rows import Row, shown

HEADER_FIX = "Name the columns model_a, model_b and winner, or left, right and winner."
STYLE_FIX = "Give the replies' texts in the columns reply_a and reply_b, or rate without style control."

_MODELS = (("model_a", "model_b"), ("left", "right"))
# Of these, the first that a table has is used.
_VOTERS = ("voter_id", "voter", "worker_id", "worker", "annotator_id", "annotator", "judge", "user_id", "user")
_CONVERSATIONS = ("conversation_id", "conversation", "question_id", "prompt_id", "prompt", "question")
_REPLIES = (("reply_a", "reply_b"), ("response_a", "response_b"), ("conversation_a", "conversation_b"))
_JOINERS = re.compile(r"[\s_()-]+")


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


def keyword(text: str) -> str:
    """The same for `model_a`, `Model A` and `modelA`."""
    return _JOINERS.sub("", unicodedata.normalize("NFKC", text).casefold())


def is_header(cells: Sequence[str]) -> bool:
    """Two of the names are enough, so that the third can be reported as missing."""
    return len({"modela", "modelb", "left", "right", "winner"}.intersection(map(keyword, cells))) >= 2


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
