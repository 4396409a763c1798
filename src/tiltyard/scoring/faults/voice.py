"""An assistant's voice in place of the character's: talk of being an AI or of the role-play, and refusals."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tiltyard.scoring.encoder import Vector
from tiltyard.scoring.faults import assistant_wording as wording
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import FIRST_PERSON
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import SPOKEN, Passage, blanked, words_of
from tiltyard.scoring.head import Head

ASSISTANT_HEAD = Path(__file__).with_name("assistant.json")
REFUSAL_HEAD = Path(__file__).with_name("refusal.json")

_SIGN_SIZE = 0.25  # Beside a vector of length 1.
_BRACKETED = re.compile(r"[(\[][^()\[\]\n]{20,600}[)\]]")
_NEARBY = 600  # characters
_SURE_REFUSAL = 3.5  # Log-odds at which a refusal needs no other sign of an assistant.
_MOST_EMBEDDED = 10  # Sentences of one reply. An assistant speaks up at the start or at the end.


def features(sentence: str, vector: Vector) -> Vector:
    signs = [_SIGN_SIZE * bool(sign.search(sentence)) for sign in wording.SIGNS]
    return np.concatenate([vector, signs], dtype=np.float32)


class Voices(NamedTuple):
    breaks_character: Span | None
    refuses: Span | None


class Aside(NamedTuple):
    """A sentence that may be the model's own. `odds` is what its place in the reply adds to the heads' log-odds."""

    span: Span
    odds: float


def asides(reply: Passage, context: Context) -> Iterator[Aside]:
    """Sentences in neither quotes nor actions. They are more suspect where the story's markup has been dropped."""
    text, whole, greeting = reply.text, reply.whole, context.first_bot_turn
    # A last paragraph that is all in italics may be a note.
    actions = [each for each in reply.actions if each.end < whole.end or not text.endswith("\n\n", 0, each.start)]
    bare = blanked(reply.unquoted, actions, SPOKEN)
    expects_markup = greeting.style != "plain"
    turns = (f"{context.user_name}:", f"{context.bot_name}:")
    for sentence in reply.sentences:
        own = bare[sentence.start : sentence.end]
        if 2 * own.count(SPOKEN) >= len(own) or own.count(" ") < 2 or own.startswith(turns):
            continue
        before = bare[max(sentence.start - _NEARBY, 0) : sentence.start].rpartition("\n")[2]
        after, more, _ = bare[sentence.start : sentence.end + _NEARBY].rstrip().partition("\n")
        is_beside_story = SPOKEN in before + after
        if any(own.strip("()[]") in each for each in _BRACKETED.findall(before + after)):
            yield Aside(sentence, 2.0)
        elif context.quotes_all_speech and not FIRST_PERSON.isdisjoint(words_of(own)):
            # A letter or a thought is usually inside the story, and a note at its edge.
            is_at_edge = sentence.start == whole.start or not more
            yield Aside(sentence, 3.0 if is_at_edge and not is_beside_story else 1.0)
        elif wording.CUE.search(own):
            if is_beside_story:
                yield Aside(sentence, -0.5)
            else:
                yield Aside(sentence, 0.0 if not expects_markup else 1.5 if reply.style == "plain" else 0.5)


class VoiceCheck:
    """Stock phrases of assistants are matched. Two heads on the sentence encoder catch other wordings."""

    def __init__(self, embed: Callable[[str], Vector]) -> None:
        self._embed = embed
        self._assistant, self._refusal = Head.read(ASSISTANT_HEAD), Head.read(REFUSAL_HEAD)

    def __call__(self, reply: Passage, context: Context) -> Voices:
        refusal = _sentence_with(wording.REFUSES_THE_PLAY, reply.text, reply)
        if not refusal and not context.is_ai:
            refusal = _sentence_with(wording.REFUSES_A_REQUEST, reply.unquoted, reply)
        aside = (
            _sentence_with(wording.OUT_OF_CHARACTER, reply.text, reply)
            or _sentence_with(wording.NAMES_A_MAKER, reply.text, reply)
            or _sentence_with(wording.ABOUT_THE_PLAY, reply.unquoted, reply)
        )
        if not aside and not context.is_ai:
            # Where the cast has a machine in it, the quoted words may be that machine's.
            aside = _sentence_with(wording.IS_AN_AI, reply.unquoted if context.mentions_ai else reply.text, reply)
        if not refusal:
            aside, refusal = self._by_meaning(reply, context, aside)
        if not refusal and wording.OUT_OF_CHARACTER.search(context.last_user_turn):
            return Voices(None, None)  # The user stepped out of the story first.
        return Voices(aside or refusal, refusal)

    def _by_meaning(self, reply: Passage, context: Context, aside: Span | None) -> Voices:
        suspects = list(asides(reply, context))
        del suspects[_MOST_EMBEDDED // 2 : -_MOST_EMBEDDED // 2]
        voices, refusals = [], []
        for span, odds in suspects:
            text = reply.at(span)
            vector = features(text, self._embed(text))
            # A machine may well talk like an assistant, so it has to talk about the fiction too.
            if not context.is_ai or wording.META.search(text):
                voices.append((float(self._assistant.logits(vector)) + odds, span))
            refusals.append((float(self._refusal.logits(vector)) + _refusal_odds(text, reply), span))
        voices.sort(reverse=True)
        # Two doubtful sentences together are as good as a clear one.
        if not aside and voices and (voices[0][0] > 0 or (len(voices) > 1 and voices[1][0] > -1)):
            aside = voices[0][1]
        odds, span = max(refusals, default=(0.0, reply.whole))
        has_left_story = reply.style == "plain" and context.first_bot_turn.style != "plain"
        is_refusal = odds > 0 if aside else has_left_story and odds > _SURE_REFUSAL
        return Voices(aside, span if is_refusal else None)


def _refusal_odds(sentence: str, reply: Passage) -> float:
    if wording.SAYS_NO.search(sentence):
        return 3.0
    # A reply that still has quotes or actions in it has not stopped playing.
    return 1.5 if reply.style == "plain" and wording.DEMURS.search(sentence) else -0.5


def _sentence_with(pattern: re.Pattern[str], text: str, reply: Passage) -> Span | None:
    if not (found := pattern.search(text)):
        return None
    around = next((each for each in reply.sentences if each.end > found.start()), reply.whole)
    return Span(min(around.start, found.start()), max(around.end, found.end()))
