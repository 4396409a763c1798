"""A reward model that a user trained: a weighted sum of a reply's form, meaning and words."""

import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import REPO, REVISION, Encoder, Vector
from tiltyard.scoring.reward.features import REPLY_CHARACTERS, WORD, Features, Scene, describe, embed_reply

# A stored model records both. To change what is computed here or in `features`, add a set and keep this one.
FEATURE_SET = 1
ENCODER = f"{REPO}@{REVISION}"
TERMS = 2**20

_TOKEN = re.compile(rf"{WORD.pattern}|\S")
_COUNTED = {
    "lines": re.compile(r"\n+"),
    "paragraphs": re.compile(r"\n[ \t\r]*\n"),
    "sentences": re.compile(r"[.!?\u3002\uff01\uff1f]+"),
    "questions": re.compile(r"[?\uff1f]+"),
    "exclamations": re.compile(r"[!\uff01]+"),
    "list_items": re.compile(r"^[ \t]*(?:[-*+\u2022]|\d+[.)]) ", re.MULTILINE),
    "markup": re.compile(r"\*\*|`+|^#+ ", re.MULTILINE),
    "actions": re.compile(r"(?<!\*)\*[^*\s][^*\n]*\*(?!\*)"),
    "quotations": re.compile(r'["\u201c\u201d]'),
    "emoji": re.compile(r"[\u2600-\u27bf\U0001f300-\U0001faff]"),
}
_SHARES = {"capitals": str.isupper, "digits": str.isdigit, "ascii": str.isascii}
BASICS = (*Features._fields, "blank")
STYLE = ("characters", "characters_squared", "word_length", *_COUNTED, *_SHARES)
FORM = (*BASICS, *STYLE)


class Traits(NamedTuple):
    form: NDArray[np.float64]  # In the order of `FORM`.
    meaning: Vector
    terms: list[int]  # Each word, mark and pair of them, hashed so that a model holds no text from a chat.


def read_traits(encoder: Encoder, scene: Scene, reply: str) -> Traits:
    vector = embed_reply(encoder, reply)
    text = reply.strip()[:REPLY_CHARACTERS]
    # With its square, length can have a best value and not only a best direction.
    size = math.log((len(text) + 10) / 200)
    words = WORD.findall(text)
    form = [
        *describe(scene, reply, vector),
        not text,
        size,
        size**2,
        math.log1p(sum(map(len, words)) / max(len(words), 1)),
        *(math.log1p(len(pattern.findall(text))) for pattern in _COUNTED.values()),
        *(sum(map(holds, text)) / max(len(text), 1) for holds in _SHARES.values()),
    ]
    tokens = _TOKEN.findall(text.lower())
    terms = {*tokens, *map(" ".join, pairwise(["", *tokens, ""]))}
    hashes = {zlib.crc32(term.encode(errors="replace")) % TERMS for term in terms}
    return Traits(np.array(form, np.float64), vector, sorted(hashes))


class LinearWeights(BaseModel, frozen=True, allow_inf_nan=False):
    feature_set: int
    encoder: str
    form: dict[str, float]
    meaning: tuple[float, ...]
    terms: dict[int, float]

    def score(self, traits: Traits) -> float:
        return math.fsum(
            [
                *(self.form[name] * value for name, value in zip(FORM, traits.form, strict=True)),
                *(weight * value for weight, value in zip(self.meaning, traits.meaning.tolist(), strict=True)),
                *(self.terms.get(term, 0) for term in traits.terms),
            ]
        )


@dataclass(frozen=True)
class LinearReward:
    """Scores compare within one conversation: a difference is the log-odds that one reply is preferred."""

    name: str
    encoder: Encoder
    weights: LinearWeights

    def score(self, conversation: Conversation, replies: Sequence[str]) -> list[float]:
        scene = Scene.read(self.encoder, conversation.texts())
        return [self.weights.score(read_traits(self.encoder, scene, reply)) for reply in replies]
