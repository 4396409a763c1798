"""The faults that a reply can have, and what the checks say about one reply."""

from dataclasses import dataclass
from typing import NamedTuple


class Description(NamedTuple):
    label: str
    meaning: str


FAULTS = {
    "loops": Description("Loops", "The reply repeats words or sentences within itself."),
    "repeats_itself": Description("Repeats itself", "The reply reuses the wording or the opening of an earlier reply."),
    "parrots": Description("Parrots", "The reply copies the user's words or the character card."),
    "speaks_for_user": Description(
        "Speaks for the user", "The reply gives the user's character lines, choices or deliberate acts."
    ),
    "breaks_character": Description("Breaks character", "The reply talks as an assistant, or about the role-play."),
    "refuses": Description("Refuses", "The reply declines to play."),
    "leaks_markers": Description(
        "Leaks markers", "The reply shows template markers, reasoning or another speaker's label."
    ),
    "cut_off": Description("Cut off", "The reply ends in mid-sentence."),
    "curt": Description("Curt", "The reply says next to nothing."),
    "gibberish": Description("Gibberish", "The reply is no longer language, or changes language unasked."),
    "off_topic": Description("Off topic", "The reply belongs to another scene."),
}


class Span(NamedTuple):
    """The characters `reply[start:end]`."""

    start: int
    end: int


@dataclass(frozen=True)
class Fault:
    """`reply[start:end]` shows it. The span is empty only if the reply is."""

    name: str
    start: int
    end: int


@dataclass(frozen=True)
class Inspection:
    """Each fault appears at most once, in the order of `FAULTS`. `unchecked` names the checks that need English."""

    faults: tuple[Fault, ...]
    unchecked: tuple[str, ...]
    words: int
    stock_phrases: tuple[Span, ...]
