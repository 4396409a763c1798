"""The shipped reward models, which rest on the fault checks. Higher is better."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector
from tiltyard.scoring.faults import FAULTS, FaultChecker, Inspection
from tiltyard.scoring.faults.passage import straightened
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.features import REPLY_CHARACTERS, Features, Scene, describe

DEFAULT_HEAD = Path(__file__).with_name("head.json")
BLANK_SCORE = -100.0  # Far below anything that the default gives to text.
# Length is left out: voters on short tasks dislike it, and players don't.
SIGNS = tuple(name for name in Features._fields if name != "length")

# Raise the head's version when these change.
_REACH = 3.0  # The head moves a score by less than this either way.
_STEP = 2 * _REACH + 1  # So a reply leads every reply that is a step below it by more than 1.
# A token limit cuts good replies off too, so that fault costs least.
_PENALTIES = dict.fromkeys(FAULTS, 2 * _STEP) | {"cut_off": _STEP, "gibberish": 2 * _STEP + 2}
_REMEMBERED_VECTORS = 256


class _RememberingEncoder(Encoder):
    """The head and the checks embed many of the same texts, and embedding is most of what either costs."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._vector = encoder, functools.lru_cache(_REMEMBERED_VECTORS)(encoder.embed)

    def tokenize(self, text: str) -> list[int]:
        return self._encoder.tokenize(text)

    def embed(self, tokens: Sequence[int]) -> Vector:
        return self._vector(tuple(tokens[:MAX_TOKENS]))


class RewardModel:
    """A reply pays for its worst fault, and a trained head orders the replies that pay alike.

    Whatever else checks or embeds the same replies saves work by using this model's `checker` and `encoder`.
    """

    def __init__(self, encoder: Encoder, head: Head) -> None:
        self.encoder: Encoder = _RememberingEncoder(encoder)
        self.checker = FaultChecker(self.encoder)
        self._head = head

    @classmethod
    def default(cls, encoder: Encoder) -> Self:
        return cls(encoder, Head.read(DEFAULT_HEAD))

    @property
    def name(self) -> str:
        return self._head.label

    def score(self, conversation: Conversation, replies: Sequence[str]) -> list[float]:
        readings = self.read(conversation, [reply for reply in replies if reply.strip()])
        return [readings[reply].score(self._head) if reply.strip() else BLANK_SCORE for reply in replies]

    def read(self, conversation: Conversation, replies: Sequence[str]) -> dict[str, "Reading"]:
        scene, distinct = Scene.read(self.encoder, conversation.texts()), list(dict.fromkeys(replies))
        return {
            reply: Reading(self._signs(scene, reply), _penalty(inspection))
            for reply, inspection in zip(distinct, self.checker.check_many(conversation, distinct), strict=True)
        }

    def _signs(self, scene: Scene, reply: str) -> NDArray[np.float64]:
        # The first stretch that the check for `off_topic` embeds, so that one vector serves both.
        tokens = self.encoder.tokenize(straightened(reply.strip()[:REPLY_CHARACTERS]))
        stretches = max(math.ceil(len(tokens) / MAX_TOKENS), 1)
        features = describe(scene, reply, self.encoder.embed(tokens[: math.ceil(len(tokens) / stretches)]))
        return np.array([getattr(features, name) for name in SIGNS])


@dataclass(frozen=True)
class Reading:
    signs: NDArray[np.float64]  # In the order of `SIGNS`.
    penalty: float

    def score(self, head: Head) -> float:
        return _REACH * math.tanh(float(head.logits(self.signs)) / _REACH) - self.penalty


def _penalty(inspection: Inspection) -> float:
    return max((_PENALTIES[fault.name] for fault in inspection.faults), default=0)


@dataclass(frozen=True)
class CleanReplies:
    """Scores 1 for a reply with no fault and 0 for any other, so a mean score is a clean rate."""

    name: str
    checker: FaultChecker

    def score(self, conversation: Conversation, replies: Sequence[str]) -> list[float]:
        return [float(not inspection.faults) for inspection in self.checker.check_many(conversation, replies)]
