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
from tiltyard.scoring.faults.passage import SPOKEN, Passage, blanked, word_set, words_of
from tiltyard.scoring.head import Head

ASSISTANT_HEAD = Path(__file__).with_name("assistant.json")
REFUSAL_HEAD = Path(__file__).with_name("refusal.json")

_SIGN_SIZE = 0.25  # Beside a vector of length 1.
_BRACKETED = re.compile(r"[(\[][^()\[\]\n]{20,600}[)\]]")
_NEARBY, _EDGE, _LONGEST_NOTE = 600, 300, 250  # characters
_INSIDE_ODDS, _SERVANT_ODDS = -4.5, -6.0  # A butler offers help in the very words of an assistant.
_LONG = 100  # words
_CRITIQUE_SHARE = 0.04  # Of words that name parts of fiction. With more, and no markup, a reply is no story.
_PAST = word_set("was were had did didn't")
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
    story = Span(bare.find(SPOKEN), bare.rfind(SPOKEN))
    is_critique = story.start < 0 and len(wording.META.findall(text)) > _CRITIQUE_SHARE * len(reply.words)
    is_long = len(reply.words) >= _LONG and not is_critique
    is_narrated = reply.style == "prose" or (is_long and greeting.style != "actions")
    # Bare words are the character's own, in speech or in first-person narration, and the story is still going.
    is_in_voice = is_long and not context.quotes_all_speech and (story.start >= 0 or greeting.style == "plain")
    narrates_as_i = greeting.style == "prose" and not context.quotes_all_speech
    turns = (f"{context.user_name}:", f"{context.bot_name}:")
    for sentence in reply.sentences:
        own = bare[sentence.start : sentence.end]
        if 2 * own.count(SPOKEN) >= len(own) or own.count(" ") < 2 or own.startswith(turns):
            continue
        before = bare[max(sentence.start - _NEARBY, 0) : sentence.start].rpartition("\n")[2]
        after, more, _ = bare[sentence.start : sentence.end + _NEARBY].rstrip().partition("\n")
        is_beside_story = SPOKEN in before + after
        # A letter, a thought or a speech is usually inside the story, and a note at its edge.
        is_inside = story.start < sentence.start < story.end or _EDGE < sentence.start < whole.end - _EDGE
        is_brief = len(before + after) < _LONGEST_NOTE
        may_be_note = is_brief and bool(wording.CRAFT.search(own))
        if any(own.strip("()[]") in each for each in _BRACKETED.findall(before + after)):
            if not wording.GAME_NOTICE.search(own):
                yield Aside(sentence, 0.0 if is_inside and before.strip(" *") else 2.0)
        elif is_narrated and _is_narration(own):
            continue
        elif context.quotes_all_speech and not FIRST_PERSON.isdisjoint(words_of(own)):
            if (sentence.start == whole.start or not more) and not is_beside_story:
                yield Aside(sentence, 3.0)
            else:
                yield Aside(sentence, 1.0 if not is_inside else 0.0 if may_be_note else _SERVANT_ODDS)
        elif not wording.CUE.search(own):
            continue
        elif is_in_voice and not may_be_note:
            yield Aside(sentence, _SERVANT_ODDS)
        elif is_long and (is_inside or is_beside_story or (narrates_as_i and not is_brief)):
            yield Aside(sentence, -1.5 if may_be_note and not is_beside_story else _INSIDE_ODDS)
        elif is_beside_story:
            yield Aside(sentence, -0.5)
        else:
            yield Aside(sentence, 0.0 if greeting.style == "plain" else 1.5 if reply.style == "plain" else 0.5)


def _is_narration(sentence: str) -> bool:
    """It holds speech, or else doesn't speak for the writer, turn to the reader or comment on the fiction."""
    words = words_of(sentence)
    if SPOKEN in sentence or '"' in sentence:
        return True
    if not FIRST_PERSON.isdisjoint(words) or wording.TO_THE_READER.search(sentence):
        return False
    return not wording.ABOUT_THE_TEXT.search(sentence) or not _PAST.isdisjoint(words)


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
        if reply.style != "plain" and wording.THE_STAGE.search(f"{context.last_user_turn}\n{context.memory}"):
            voices = [(odds - 1.5, span) for odds, span in voices]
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
