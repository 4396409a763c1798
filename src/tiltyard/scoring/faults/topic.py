"""Whether a reply belongs to its scene, by the words and the meaning that they share."""

import itertools
import math
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import FUNCTION_WORDS, stem
from tiltyard.scoring.faults.passage import Passage, words_of

TOPIC_HEAD = Path(__file__).with_name("topic.json")
FEWEST_WORDS = 12  # Anything shorter fits almost any scene.
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,30}")
_FIRST_WORD_ID, _LAST_WORD_ID = 1996, 29612  # The encoder's vocabulary lists words from common to rare.
_LONGEST_READ = 4000  # characters


class Topic:
    """One conversation's subject. It is embedded only if a reply needs it."""

    def __init__(self, context: Context, encoder: Encoder, embed: Callable[[Sequence[int]], Vector]) -> None:
        self._context, self._encoder, self._embed = context, encoder, embed
        self._recent = {*itertools.chain(*context.user_keys[-1:], *context.bot_keys[-1:])}
        self._known = {
            *context.card_keys,
            *itertools.chain(*context.user_keys, *context.bot_keys[:1], *context.bot_keys[-3:]),
        }
        self._names = set(words_of(f"{context.bot_name} {context.user_name}")) - FUNCTION_WORDS

    @cached_property
    def _vectors(self) -> list[Vector]:
        context, tokenize = self._context, self._encoder.tokenize
        return [
            self._embed(tokenize(context.memory[:_LONGEST_READ] or context.first_bot_turn.text[:_LONGEST_READ])),
            self._embed(tokenize(context.last_bot_turn[-_LONGEST_READ:])[-MAX_TOKENS:]),
            self._embed(tokenize(context.last_user_turn[-_LONGEST_READ:])[-MAX_TOKENS:]),
        ]

    def shared_words(self, reply: Passage) -> list[float]:
        """How much of the reply's wording the scene has used, with rare words counting most."""
        content = {stem(word): word for word in reply.words if word not in FUNCTION_WORDS and len(word) > 2}
        weights = {
            key: self._rarity(word) for key, word in content.items() if word.removesuffix("'s") not in self._names
        }
        total = sum(weights.values()) + 3
        names = {stem(name.lower()) for name in _NAME.findall(reply.text)}
        return [
            math.sqrt(sum(weight for key, weight in weights.items() if key in self._known) / total),
            math.sqrt(sum(weight for key, weight in weights.items() if key in self._recent) / total),
            float(any(word.removesuffix("'s") in self._names for word in reply.words)),
            min(len(names - self._known), 3) / 3,
            min(math.log(total), 4.5) / 4,
        ]

    def shared_meaning(self, reply: Passage) -> list[float]:
        """How near the reply comes to the card, to the last turn of each side, and to the nearest of them."""
        tokens = self._encoder.tokenize(reply.text)
        size = math.ceil(len(tokens) / math.ceil(len(tokens) / MAX_TOKENS)) if tokens else 1
        parts = np.array([self._embed(tokens[start : start + size]) for start in range(0, len(tokens) or 1, size)])
        likeness = [float((parts * vector).sum(axis=1).max()) for vector in self._vectors]
        return [*likeness, max(likeness)]

    def _rarity(self, word: str) -> float:
        pieces = self._encoder.tokenize(word[:40])
        rank = pieces[0] - _FIRST_WORD_ID if len(pieces) == 1 else _LAST_WORD_ID
        return max(math.log(max(rank, 1) / 300), 0.2) / math.log(_LAST_WORD_ID / 300)
