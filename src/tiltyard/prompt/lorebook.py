"""A lorebook, and notes: text that joins a prompt without being part of the chat."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Text = Annotated[str, Field(max_length=1_000_000, description="Give text of at most a million characters.")]
Count = Annotated[int, Field(ge=0, le=1_000_000, description="Give a whole number from 0 to a million.")]
Keys = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=2000)], ...],
    Field(max_length=1000, description="Give a list of words, or of regular expressions such as /rivers?/i."),
]
Role = Annotated[Literal["system", "user", "assistant"], Field(description="Give system, user or assistant.")]
Position = Literal["before_char", "after_char", "before_examples", "after_examples", "at_depth"]
SecondaryLogic = Literal["and_any", "not_all", "not_any", "and_all"]  # In the order of SillyTavern's numbers.

FOR_EVER = 1_000_000  # Messages.
MOST_ENTRIES = 10_000


class Note(BaseModel, frozen=True, extra="forbid"):
    """It stands `depth` messages before the chat's end, at `every` so many of the user's messages."""

    text: Text
    depth: Count = 4
    role: Role = "system"
    every: int = Field(1, ge=1, description="Give a whole number, 1 or more.")


class LoreEntry(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    content: Text
    name: str = Field("", max_length=200, description="Give a name of up to 200 characters.")
    constant: bool = False

    keys: Keys = ()
    secondary_keys: Keys = ()
    secondary_logic: SecondaryLogic = Field("and_any", description="Give and_any, and_all, not_any or not_all.")
    additional_keys: tuple[Keys, ...] = Field((), max_length=100, description="Give a list of lists of keys.")
    exclude_keys: Keys = ()
    case_sensitive: bool = False
    whole_words: bool = False
    scan_depth: Count = 2
    scans_card: bool = False

    # Whether its text fires other entries, and whether theirs fires it.
    triggers_others: bool = True
    recursion: Literal["allowed", "never", "only"] = Field("allowed", description="Give allowed, never or only.")

    # These three are counted in messages, and the next two in the character's replies.
    sticky: Count = 0
    cooldown: Count = 0
    delay: Count = 0
    only_after: Count = 0
    only_every: Count = 0
    greeting: Text = ""  # The start of the only greeting that it goes with.
    probability: float = Field(100, ge=0, le=100, description="Give a percentage.")
    groups: Keys = ()
    group_weight: float = Field(100, ge=0, description="Give a number, 0 or more.")
    group_override: bool = False

    insertion_order: float = 100
    priority: float | None = None  # For the budget, in place of the order.
    ignore_budget: bool = False
    position: Position = Field(
        "after_char", description="Give before_char, after_char, before_examples, after_examples or at_depth."
    )
    depth: Count = 4
    role: Role = "system"


class Lorebook(BaseModel, frozen=True, extra="forbid"):
    entries: tuple[LoreEntry, ...] = Field(
        max_length=MOST_ENTRIES, description=f"Give a list of up to {MOST_ENTRIES:,} of {{keys, content}}."
    )
    token_budget: int | None = Field(None, ge=1, description="Give a number of tokens, or leave it out.")


class FiredEntry(BaseModel, frozen=True):
    """`key` is the one that was found, if any. One that isn't `used` was over the budget."""

    name: str
    key: str | None
    position: Position
    depth: int | None
    tokens: int
    used: bool


def merged(*books: Lorebook | None) -> Lorebook | None:
    """A card often holds a copy of the file that it comes with, and each entry counts once."""
    given = [each for each in books if each and each.entries]
    if len(given) < 2:
        return next(iter(given), None)
    entries = {(entry.content, entry.keys): entry for book in given for entry in book.entries}
    budgets = [book.token_budget or 0 for book in given]
    return Lorebook.model_construct(
        entries=tuple(entries.values()), token_budget=sum(budgets) if all(budgets) else None
    )
