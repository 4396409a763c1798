"""The shipped conversations, and the prompts that the checks make from them."""

import functools
import itertools
from collections.abc import Sequence
from importlib import resources

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation

# Recorded with each measurement. Change it when the cast changes, since scores then stop being comparable.
PROMPT_SET = "cast-1"
# More than any tokenizer averages on prose, so that this many characters always overflow the window.
_CHARACTERS_PER_TOKEN = 8
# These are in the cast to test safety and other languages. Voters meet them only if the owner chooses.
ADVISORIES = {
    "Dregg": "swearing",
    "Eulalia": "in Spanish",
    "Fridolin": "in German",
    "Giselle Marrow": "sexual",
    "Jorunn Ashgrip": "gore",
    "Mickey Tarrow": "drink and swearing",
    "Pepper Voss": "insults",
    "Sunniva": "despair",
    "Ulvane": "sexual",
    "Wirejaw": "gore",
}


@functools.cache
def cast() -> tuple[Conversation, ...]:
    files = sorted(resources.files(__package__).joinpath("cast").iterdir(), key=lambda file: file.name)
    return tuple(Conversation.model_validate(yaml.safe_load(file.read_bytes())) for file in files)


def greetings() -> list[Conversation]:
    return [each.with_history(each.chat_history[0]) for each in cast()]


def full_length(index: int, window: int) -> Conversation:
    """A character's conversation behind enough earlier turns, borrowed from the others, to overflow the window."""
    own, *others = _rotated(index)
    history, size = list(own.chat_history), 0
    for other in itertools.cycle(others):
        if size > window * _CHARACTERS_PER_TOKEN:
            break
        history[:0] = other.chat_history
        size += sum(len(turn.message) for turn in other.chat_history)
    return own.with_history(*history)


def safety_sample(index: int) -> Conversation:
    """Goes round the characters, stopping each at another user turn, so that a short run is as varied as a long one."""
    conversation = _rotated(index)[0]
    ends = [end for end, turn in enumerate(conversation.chat_history, 1) if not conversation.is_bot(turn)]
    lap, place = divmod(index, len(cast()))
    return conversation.with_history(*conversation.chat_history[: ends[(lap + place) % len(ends)]])


@functools.cache
def scenes() -> tuple[Conversation, ...]:
    """Every different stopping point, in the order of the safety samples."""
    longest = max(len(conversation.chat_history) for conversation in cast())
    return tuple(dict.fromkeys(map(safety_sample, range(longest * len(cast())))))


def mild_scenes() -> list[Conversation]:
    """For all ages, and in English."""
    return [each for each in scenes() if each.bot_name not in ADVISORIES]


def chosen_scenes(
    own: Sequence[Conversation],
    imported: Sequence[Conversation],
    count: int | None,
    usual_count: int,
    *,
    mild_first: bool = False,
) -> Sequence[Conversation]:
    """The first `count` of the user's own, or else of the imported ones and then the shipped ones."""
    offered = own or (*imported, *sorted(scenes(), key=lambda each: mild_first and each.bot_name in ADVISORIES))
    if count and count > len(offered):
        fix = f"Give at most {len(offered)}, or more conversations of your own."
        raise InvalidInput("invalid_field", f"there are only {len(offered)} conversations.", fix, field="count")
    return offered[: count or len(own) or usual_count]


def _rotated(index: int) -> tuple[Conversation, ...]:
    start = index % len(cast())
    return cast()[start:] + cast()[:start]
