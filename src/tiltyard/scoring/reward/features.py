"""What every linear reward model sees of a reply: its relevance, and signs of common faults.

Users' stored models rest on these too, so a change here makes a new feature set: see `linear.FEATURE_SET`.
"""

import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector

# These bound the cost of a call, however long the conversation.
_RECENT_MESSAGES = 3
_REMEMBERED_MESSAGES = 40
_MESSAGE_CHARACTERS = 2_000
REPLY_CHARACTERS = 8_000

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|\w+(?:['\u2019]\w+)?")
# Stops, a closed *action*, bracket, quotation or code block, and emoji.
_ENDING = re.compile(
    r"""(?:[.!?\u2026~)\]\u201d\u3002\u300d\uff01\uff1f\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]['\u2019_]?|\S[*"`])$"""
)

Phrase = tuple[str, ...]


class Features(NamedTuple):
    answers: float
    on_topic: float
    echoes: float
    copies: float
    loops: float
    unfinished: float
    curt: float
    length: float


@dataclass(frozen=True)
class Scene:
    """A conversation, encoded once for all of its candidate replies."""

    last: Vector
    recent: Vector
    phrases: frozenset[Phrase]

    @classmethod
    def read(cls, encoder: Encoder, context: Sequence[str]) -> Self:
        opening = context[0][:_MESSAGE_CHARACTERS] if context else ""
        messages = [text[-_MESSAGE_CHARACTERS:] for text in context[-_REMEMBERED_MESSAGES:]] or [""]
        last, recent = (encoder.tokenize(" ".join(messages[-count:]))[-MAX_TOKENS:] for count in (1, _RECENT_MESSAGES))
        vector = encoder.embed(last)
        return cls(
            last=vector,
            recent=vector if recent == last else encoder.embed(recent),
            phrases=frozenset(phrase for text in (opening, *messages) for phrase in _phrases(_words(text), 4)),
        )


def embed_reply(encoder: Encoder, reply: str) -> Vector:
    return encoder.embed(encoder.tokenize(reply.strip()[:REPLY_CHARACTERS]))


def describe(scene: Scene, reply: str, vector: Vector) -> Features:
    reply = reply.strip()
    text = reply[:REPLY_CHARACTERS]
    words = _words(text)
    last, recent = float(vector @ scene.last), float(vector @ scene.recent)
    quads, triples = _phrases(words, 4), _phrases(words, 3)
    return Features(
        # Likeness stops paying at 0.5: beyond that a reply restates rather than answers.
        answers=min(last, 0.5),
        on_topic=min(recent, 0.5),
        echoes=max(last - 0.8, 0) / 0.2,
        # Squared, since quoting a phrase is fine and repeating a whole message is not.
        copies=(sum(quad in scene.phrases for quad in quads) / max(len(quads), 1)) ** 2,
        loops=max(1 - len(set(triples)) / len(triples) if triples else 0, _stutter(text)),
        unfinished=float(not _ENDING.search(reply[-4:])),
        curt=math.exp(-len(set(words)) / 4),
        length=math.log1p(len(words) / 50),
    )


def _words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def _phrases(words: Sequence[str], size: int) -> list[Phrase]:
    """Each run of `size` words. A shorter text is one phrase, so that "Hi there" can be parroted too."""
    return [tuple(words[start : start + size]) for start in range(max(len(words) - size, 0) + 1)] if words else []


def _stutter(text: str) -> float:
    """Catches loops that are not made of words ("hahaha…", "!!!…"). Prose seldom deflates below 45%."""
    data = text.encode(errors="replace")
    return max(1 - len(zlib.compress(data)) / (0.45 * len(data)), 0) if data else 0
