"""Runs every check on a reply."""

import functools
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector
from tiltyard.scoring.faults.agency import speaks_for_user
from tiltyard.scoring.faults.context import RECENT_TURNS, Context
from tiltyard.scoring.faults.endings import cut_off, is_curt
from tiltyard.scoring.faults.findings import FAULTS, Fault, Inspection, Span
from tiltyard.scoring.faults.gibberish import nonsense, other_language
from tiltyard.scoring.faults.markers import labels, markers, users_line
from tiltyard.scoring.faults.passage import Passage, blanked
from tiltyard.scoring.faults.phrases import stock_phrases
from tiltyard.scoring.faults.repetition import loops, parrots, repeats_itself
from tiltyard.scoring.faults.topic import CENTRE, TOPIC_HEAD, Topic
from tiltyard.scoring.faults.voice import VoiceCheck
from tiltyard.scoring.head import Head

NEED_ENGLISH = ("speaks_for_user", "breaks_character", "refuses", "gibberish", "off_topic")
_CACHED_VECTORS = 1024  # About 6 MB.

Findings = dict[str, Span | None]


class FaultChecker:
    """Safe to share between threads. The same conversation and reply always get the same inspection."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._vector = functools.lru_cache(_CACHED_VECTORS)(encoder.embed)
        self._voices = VoiceCheck(lambda text: self._embed(encoder.tokenize(text)))
        self._topic_head, self._centre = Head.read(TOPIC_HEAD), np.load(CENTRE)

    @property
    def version(self) -> str:
        return _digest()

    def check(self, conversation: Conversation, reply: str) -> Inspection:
        """`conversation` is all that came before the reply."""
        return self.check_many(conversation, [reply])[0]

    def check_many(self, conversation: Conversation, replies: Iterable[str]) -> list[Inspection]:
        """For candidates of one turn. The conversation is read once."""
        context = Context(conversation)
        topic = Topic(context, self._encoder, self._embed, self._centre)
        return [self._inspect(Passage(reply), context, topic) for reply in replies]

    def check_chat(self, chat: Conversation) -> Iterator[tuple[int, Inspection]]:
        """Each bot turn of a chat that was played already, with its index in `chat_history`."""
        for index, turn in enumerate(chat.chat_history):
            if chat.is_bot(turn):
                earlier = chat.chat_history[max(index - RECENT_TURNS, 0) : index]
                yield index, self.check(chat.with_history(*earlier), turn.message)

    def _inspect(self, written: Passage, context: Context, topic: Topic) -> Inspection:
        leaks = markers(written.text)
        reply = Passage(blanked(written.text, leaks)) if leaks else written
        speakers = labels(reply, context)
        found: Findings = {
            "loops": loops(reply),
            "repeats_itself": repeats_itself(reply, context),
            "parrots": parrots(reply, context),
            "leaks_markers": min([*leaks[:1], *(label.span for label in speakers)], default=None),
            "cut_off": cut_off(reply, context),
            "curt": written.whole if is_curt(reply) else None,
        }
        foreign = None if context.is_foreign else other_language(reply)
        is_english = not context.is_foreign and not (foreign and context.invites_another_language)
        if is_english:
            found["speaks_for_user"] = users_line(reply, speakers) or speaks_for_user(reply, context)
            salad = None if _fills(found["loops"], reply) else nonsense(reply, context, self._encoder)
            found["gibberish"] = salad if _fills(salad, reply) else foreign or salad
            if salad and salad.end >= max((place.end for place in reply.places), default=0):
                found["cut_off"] = None  # There is no sentence to be in the middle of.
            if not _fills(found["gibberish"], reply):
                found["breaks_character"], found["refuses"] = self._voices(reply, context)
            # These leave the scene too, and have been named already.
            if not any(map(found.get, ("gibberish", "breaks_character", "loops"))):
                found["off_topic"] = topic.off_topic(reply, self._topic_head)
        return Inspection(
            faults=tuple(Fault(name, *span) for name in FAULTS if (span := found.get(name))),
            unchecked=() if is_english else NEED_ENGLISH,
            words=len(written.words),
            stock_phrases=stock_phrases(reply.text),
        )

    def _embed(self, tokens: Sequence[int]) -> Vector:
        return self._vector(tuple(tokens[:MAX_TOKENS]))


def _fills(span: Span | None, reply: Passage) -> bool:
    return span is not None and 2 * (span.end - span.start) > len(reply.text)


@functools.cache
def _digest() -> str:
    """It changes with any rule, list or head."""
    files = sorted(file for file in Path(__file__).parent.iterdir() if file.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:8]
