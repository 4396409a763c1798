"""Text that is no longer English: word salad, debris, or another language."""

import itertools
import re
from collections.abc import Sequence

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import (
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    FUNCTION_WORDS,
    stem,
)
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.language import OTHER_SCRIPT, is_foreign
from tiltyard.scoring.faults.passage import Passage, word_set, words_of

_WINDOW, _STEP, _FEWEST = 40, 10, 6  # words
_SUBJECTS = word_set("i he she we they")
_VERBS = AUXILIARIES - word_set("will can might being may must do")
_NEVER_BEFORE = (
    (
        DETERMINERS,
        DETERMINERS | _SUBJECTS | _VERBS | CONJUNCTIONS - {"while"} | word_set("of to at for with from into"),
    ),
    (word_set("of into from with at"), _VERBS | _SUBJECTS | word_set("of at with into because")),
    (word_set("and or but very"), word_set("and or but")),
    (_SUBJECTS, word_set("of the a an my your he she we they")),
)
_DEBRIS = re.compile(r"[\\{}<>|^@#$=+_;/\[\]\ufffd]|[a-z][A-Z]|[a-zA-Z]\d|[a-z][.,:(][a-zA-Z]")
_MIXED_SCRIPTS = re.compile(
    rf"[a-z]{OTHER_SCRIPT.pattern}|{OTHER_SCRIPT.pattern}[a-z]|[a-z] {OTHER_SCRIPT.pattern}{{1,12}} [a-z]"
)


def other_language(reply: Passage) -> Span | None:
    """A phrase or a line in another language is colour. A long stretch, or half of the reply, is a change."""
    foreign = [sentence for sentence in reply.sentences if is_foreign(reply.at(sentence))]
    count = sum(len(words_of(reply.at(sentence))) for sentence in foreign)
    if foreign and (count >= 25 or count >= max(0.5 * len(reply.words), 4) or count >= max(12, 0.3 * len(reply.words))):
        return Span(foreign[0].start, foreign[-1].end)
    return reply.whole if len(reply.words) > 5 and is_foreign(reply.text) else None


def nonsense(reply: Passage, context: Context, encoder: Encoder) -> Span | None:
    if stray := _MIXED_SCRIPTS.search(reply.text):
        return Span(*stray.span())
    if len(reply.words) < _FEWEST:
        debris = len(_DEBRIS.findall(reply.text))
        return reply.whole if debris >= 8 else None
    bad = [(first, stop) for first, stop, signs in windows(reply, context, encoder) if score(signs) > 0]
    return reply.span(bad[0][0], bad[-1][1]) if bad else None


def score(signs: Sequence[float]) -> float:
    size, function, unknown, clashes, debris, run, clause = signs
    return max(
        unknown - 0.25,
        clashes - 0.07,
        debris - 0.4,
        run - 11.5,
        min(0.18 - function, size - 25, clause - 12),
        clause - 38.5,
    )


def windows(reply: Passage, context: Context, encoder: Encoder) -> list[tuple[int, int, list[float]]]:
    words, places, text = reply.words, reply.places, reply.text
    known = {*context.card_keys, *itertools.chain.from_iterable(context.user_keys)}
    odd = {word for word in set(words) if stem(word) not in known and _is_odd(word, encoder)}
    joined = [False, *(text[one.end : other.start] == " " for one, other in itertools.pairwise(places))]
    clashes = [False, *(_clash(*pair) for pair in itertools.pairwise(words))]
    found = []
    for first in range(0, max(len(words) - _WINDOW, 0) + _STEP, _STEP):
        stop = min(first + _WINDOW, len(words))
        first = max(stop - _WINDOW, 0)
        size = stop - first
        run = clause = longest_run = longest_clause = 0
        for index in range(first, stop):
            clause = clause + 1 if joined[index] else 1
            run = 0 if words[index] in FUNCTION_WORDS else run + 1 if joined[index] else 1
            longest_run, longest_clause = max(longest_run, run), max(longest_clause, clause)
        signs = [
            size,
            sum(word in FUNCTION_WORDS for word in words[first:stop]) / size,
            len(odd.intersection(words[first:stop])) / max(size, 12),
            sum(map(bool.__and__, clashes[first:stop], joined[first:stop])) / max(size, 20),
            len(_DEBRIS.findall(reply.at(reply.span(first, stop)))) / max(size, 20),
            longest_run,
            longest_clause,
        ]
        found.append((first, stop, signs))
    return found


def _is_odd(word: str, encoder: Encoder) -> bool:
    """The encoder's vocabulary spells real words in one or two pieces, or in a few long ones."""
    if len(word) < 4 or "'" in word or word.isdigit():
        return False
    pieces = len(encoder.tokenize(word[:40]))
    return pieces >= 3 and len(word[:40]) / pieces < 2.5


def _clash(word: str, following: str) -> bool:
    return any(word in firsts and following in seconds for firsts, seconds in _NEVER_BEFORE)
