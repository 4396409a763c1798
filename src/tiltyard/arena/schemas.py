"""What voters, judges and admins send to the arena, and what they are shown."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tiltyard.chat.schemas import Battle
from tiltyard.errors import Integer, InvalidInput
from tiltyard.prompt.conversation import Conversation, Text

SHIPPED_BY_DEFAULT = 24
_MOST = 5000
LARGEST_UPLOAD, MOST_FILES = 2**30, 500

ImportKind = Literal["card", "chat", "votes", "lorebook", "persona"]
Winner = Literal["a", "b", "tie", "both_bad"]
VoterId = Annotated[
    str | None,
    Field(min_length=1, max_length=200, description="Give your app's id for its user, as text, or leave it out."),
]
JudgeName = Annotated[str, Field(min_length=1, max_length=200, description="Give the judge model's name.")]


class BattleInContext(Battle, frozen=True):
    conversation: Conversation


class Vote(BaseModel, frozen=True, extra="forbid"):
    winner: Winner = Field(description="Give a, b, tie or both_bad.")
    voter_id: VoterId = None


class Reveal(BaseModel, frozen=True):
    """`counted` is false when this voter had already been told who wrote either reply, and for an attention check."""

    model_a: str
    model_b: str
    name_a: str
    name_b: str
    counted: bool
    is_attention_check: bool = False


class JudgeVerdict(BaseModel, frozen=True, extra="forbid"):
    judge: JudgeName
    winner: Literal["a", "b", "tie", "failed"] = Field(
        description="Give a, b or tie, or failed if there was no verdict."
    )


class NextMessage(BaseModel, frozen=True, extra="forbid"):
    message: Text
    voter_id: VoterId = None


class Voter(BaseModel, frozen=True):
    """`voter_id` is the id that the developer's app gave; it is null for the key's own holder."""

    number: int
    developer_uid: str
    voter_id: str | None
    is_judge: bool
    votes: int
    votes_on_own_models: int
    voided_at: datetime | None


class Influence(BaseModel, frozen=True):
    """A key with all its voters or, if it has a `number`, one voter.

    It moves the rating of `moves` most, by about `moved_by` points. `agreement` is the share of its `compared` votes
    that went to the model which everyone else rates higher.
    """

    developer_uid: str
    number: int | None
    voter_id: str | None
    voters: int
    votes: int
    votes_on_own_models: int
    moves: str
    moves_name: str
    moved_by: float
    agreement: float | None
    compared: int
    attention_checks: int
    attention_checks_passed: int
    is_suspect: bool
    is_trusted: bool
    voided_at: datetime | None


class InfluenceQuery(BaseModel, frozen=True, extra="forbid"):
    by: Literal["key", "voter"] = Field("key", description="Give key or voter.")
    search: str = Field("", max_length=200, description="Give part of a key's name or of a voter_id.")
    page: int = Field(1, ge=1, le=10**6, description="Give a page's number.")


class InfluencePage(BaseModel, frozen=True):
    """Suspects first, and then those that move the board most."""

    rows: list[Influence]
    total: int
    pages: int


class KeyCredit(BaseModel, frozen=True):
    """Of all the keys of one name."""

    developer_uid: str
    is_trusted: bool
    voided_at: datetime | None


class Welcome(BaseModel, frozen=True, extra="forbid"):
    """What invited voters are told and shown."""

    host: str = Field("", max_length=60, description="Give your name, in up to 60 characters.")
    note: str = Field("", max_length=1000, description="Give up to 1,000 characters.")
    shows_board: bool = False


class PrepareRequest(BaseModel, frozen=True, extra="forbid"):
    conversations: tuple[Conversation, ...] | None = Field(
        None, min_length=1, max_length=_MOST, description=f"Give 1 to {_MOST} conversations, or leave it out."
    )
    count: Integer | None = Field(None, ge=1, description="Give a number of conversations, 1 or more.")
    replace: bool = Field(False, description="Give true or false.")
    characters: tuple[str, ...] = Field((), max_length=_MOST, description="Give a list of characters' names or ids.")
    attention_checks: str | None = Field(None, max_length=64, description="Give an audition's id, or leave it out.")


class ModelProgress(BaseModel, frozen=True):
    submission_id: str
    ready: int
    failed: int
    waiting: int


class Preparation(BaseModel, frozen=True):
    """`battles_each` is about how many battles one voter will get, once no reply is waiting."""

    conversations: int
    models: list[ModelProgress]
    battles_each: int | None = None
    attention_checks: int = 0


class Import(BaseModel, frozen=True):
    """`known` counts what was there already. A file that added nothing leaves no trace, and has no `import_id`.

    Nor has a lorebook or a persona, which becomes part of the cards and chats that came with it.
    """

    import_id: str | None
    file: str
    kind: ImportKind
    added: int
    known: int
    actor: str
    timestamp: datetime
    notes: list[str] = []


def require_importable(files: int, size: int) -> None:
    if not files:
        raise InvalidInput("missing_field", "no file was given.", "Choose cards, chats or vote files.", field="files")
    if files > MOST_FILES or size > LARGEST_UPLOAD:
        message = f"the limit for one import is {MOST_FILES} files and {LARGEST_UPLOAD >> 30} GiB."
        raise InvalidInput("over_limit", message, "Import a part at a time.", field="files")
