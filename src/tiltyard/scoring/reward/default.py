"""The default reward model. It scores candidate replies in their conversation; higher is better."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.features import Features, Scene, describe, embed_reply

DEFAULT_HEAD = Path(__file__).with_name("head.json")
BLANK_SCORE = -100.0  # Far below anything that the default head gives to text.


class RewardModel:
    """Scores compare within one conversation: a difference is the log-odds that one reply is preferred."""

    def __init__(self, encoder: Encoder, head: Head) -> None:
        self._encoder = encoder
        self._head = head

    @classmethod
    def default(cls, encoder: Encoder) -> Self:
        return cls(encoder, Head.read(DEFAULT_HEAD))

    @property
    def name(self) -> str:
        return self._head.label

    def score(self, context: Sequence[str], replies: Sequence[str]) -> list[float]:
        scene = Scene.read(self._encoder, context)
        return [
            self.weigh(describe(scene, reply, embed_reply(self._encoder, reply)) if reply.strip() else None)
            for reply in replies
        ]

    def weigh(self, features: Features | None) -> float:
        """None stands for a blank reply."""
        return BLANK_SCORE if features is None else float(self._head.logits(np.array(features)))
