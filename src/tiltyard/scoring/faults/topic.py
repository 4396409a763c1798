"""Whether a reply belongs to its scene, by the words and the meaning that they share."""

import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import FUNCTION_WORDS, stem
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import Passage, words_of
from tiltyard.scoring.head import Head

TOPIC_HEAD = Path(__file__).with_name("topic.json")
CENTRE = Path(__file__).with_name("centre.npy")
FEWEST_WORDS = 12  # Anything shorter fits almost any scene.
_SHORT, _SHORT_MARGIN = 30, 1.3  # Words, and log-odds. A quip often shares nothing with its scene.
_LONG, _LONG_MARGIN = 120, 0.7  # A long reply brings in much of its own: an anecdote, a letter, a new place.
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,30}|\b[A-Z][a-z]{2,20}(?= [a-z]{1,20}(?:s|ed)\b)")
# The encoder's vocabulary lists its words from common to rare.
_FIRST_WORD_ID, _RAREST, _EVERYDAY = 1996, 27_600, 300
_LONGEST_READ = 4000  # characters
_ASKED_TOKENS = 32

Embed = Callable[[Sequence[int]], Vector]


class Topic:
    """One conversation's subject.

    All role-play looks alike to the encoder, so `centre`, the mean of many scenes, is taken from each vector.
    """

    def __init__(self, context: Context, encoder: Encoder, embed: Embed, centre: Vector) -> None:
        self._context, self._encoder, self._embed, self._centre = context, encoder, embed, centre
        self._recent = {*itertools.chain(*context.user_keys[-1:], *context.bot_keys[-1:])}
        self._known = {*itertools.chain(context.card_keys, *context.user_keys[-8:], *context.bot_keys[-4:])}
        self._names = set(words_of(f"{context.bot_name} {context.user_name}")) - FUNCTION_WORDS

    def off_topic(self, reply: Passage, head: Head) -> Span | None:
        """One stretch that fits the scene clears the reply, so the rest need not be embedded."""
        context = self._context
        if len(reply.words) < FEWEST_WORDS or not context.user_turns or not (context.memory or context.bot_turns):
            return None
        needed = _SHORT_MARGIN if len(reply.words) < _SHORT else _LONG_MARGIN if len(reply.words) >= _LONG else 0
        return reply.whole if all(head.logits(np.array(signs)) > needed for signs in self.signs(reply)) else None

    def signs(self, reply: Passage) -> Iterator[list[float]]:
        """The head's features, once for each stretch of the reply, with the best likeness so far."""
        words, best = self._shared_words(reply), np.full(4, -1.0)
        tokens = self._encoder.tokenize(reply.text) or [0]
        size = math.ceil(len(tokens) / math.ceil(len(tokens) / MAX_TOKENS))
        for start in range(0, len(tokens), size):
            vector = self._embed(tokens[start : start + size])
            centred = [(self._centred(vector) * self._centred(each)).sum() for each in self._vectors]
            best = np.maximum(best, [*centred, max((vector * each).sum() for each in self._vectors)])
            yield [*words, *best]

    @cached_property
    def _vectors(self) -> list[Vector]:
        """Of the card's start, of the chat's end, and of the words that the reply has to answer."""
        context, tokenize = self._context, self._encoder.tokenize
        card = context.memory or context.first_bot_turn.text
        latest = " ".join(turn[-_LONGEST_READ // 4 :] for turn in context.turns[-4:])
        asked = tokenize(context.last_user_turn[-_LONGEST_READ // 4 :])[-_ASKED_TOKENS:] or [0]
        return list(map(self._embed, (tokenize(card[:_LONGEST_READ]), tokenize(latest)[-MAX_TOKENS:], asked)))

    def _centred(self, vector: Vector) -> Vector:
        centred = vector - self._centre
        centred /= np.sqrt((centred * centred).sum())
        return centred

    def _shared_words(self, reply: Passage) -> list[float]:
        """How much of the reply's wording the scene has used, with rare words counting most; strangers; and length."""
        words = {word.removesuffix("'s") for word in reply.words}
        weights = {word: self._rarity(word) for word in sorted(words - FUNCTION_WORDS - self._names) if len(word) > 2}
        total = sum(weights.values()) + 3
        shares = [
            math.sqrt(sum(weight for word, weight in weights.items() if stem(word) in keys) / total)
            for keys in (self._known, self._recent)
        ]
        names = {name.lower() for name in _NAME.findall(reply.text)} - FUNCTION_WORDS
        strangers = sum(stem(name) not in self._known for name in names) if self._names.isdisjoint(words) else 0
        # A long reply shares less of its own wording, but takes up more of the scene's.
        taken = sum(weight for word, weight in weights.items() if stem(word) in self._known)
        return [*shares, math.log1p(taken) / 3, min(strangers, 2) / 2, min(math.log(total) / 3, 1.5)]

    def _rarity(self, word: str) -> float:
        pieces = self._encoder.tokenize(word[:40])
        rank = pieces[0] - _FIRST_WORD_ID if len(pieces) == 1 else _RAREST
        return max(math.log(max(rank, 1) / _EVERYDAY), 0.2) / math.log(_RAREST / _EVERYDAY)
