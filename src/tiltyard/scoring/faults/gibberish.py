"""Text that is no longer English: word salad, debris, or another language."""

import itertools
import re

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
from tiltyard.scoring.faults.passage import Passage, first_match, word_set, words_of
from tiltyard.scoring.faults.word_order import is_disordered

_WINDOW, _STEP, _FEWEST = 40, 10, 6  # words
_SUBJECTS = word_set("i he she we they")
_VERBS = AUXILIARIES - word_set("will can might being may must do")
_NUMBERS = word_set("zero three four five six seven eight nine ten twenty thirty forty fifty hundred thousand percent")
_NEVER_BEFORE = (
    (
        DETERMINERS,
        DETERMINERS | _SUBJECTS | _VERBS | CONJUNCTIONS - {"while"} | word_set("of to at for with from into"),
    ),
    (word_set("of into from with at"), _VERBS | _SUBJECTS | word_set("of at with into because")),
    (word_set("and or but very"), word_set("and or but")),
    (_SUBJECTS, word_set("of the a an my your he she we they")),
)
_STRANDED = re.compile(r"\b(?:the|an?|your|their)[,.?!] ")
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
    if is_disordered(reply):
        return reply.whole
    return _salad(reply, context, encoder) or first_match(_MIXED_SCRIPTS, reply.text)


def _salad(reply: Passage, context: Context, encoder: Encoder) -> Span | None:
    if len(reply.words) < _FEWEST:
        debris = len(_DEBRIS.findall(reply.text))
        return reply.whole if debris >= 8 else None
    odd = {word for word in set(reply.words) if stem(word) not in context.given_keys and _is_odd(word, encoder)}
    count = len(reply.words)
    stops = [*range(_WINDOW, count, _STEP), count]
    bad = [stop for stop in stops if _is_salad(reply, max(stop - _WINDOW, 0), stop, odd)]
    return reply.span(max(bad[0] - _WINDOW, 0), bad[-1]) if bad else None


def _is_salad(reply: Passage, first: int, stop: int, odd: set[str]) -> bool:
    """The signs are non-words, impossible word pairs, stray symbols and a run with no small words.

    Each is given as a share of its limit. One at its limit is enough, and so are several near theirs.
    """
    words, size = reply.words[first:stop], max(stop - first, 20)
    clauses = [[words[0]]]
    for word, (before, place) in zip(words[1:], itertools.pairwise(reply.places[first:stop]), strict=True):
        if reply.text[before.end : place.start] == " ":
            clauses[-1].append(word)
        else:
            clauses.append([word])
    runs = (itertools.groupby(clause, FUNCTION_WORDS.__contains__) for clause in clauses)
    small = sum(word in FUNCTION_WORDS or word in _NUMBERS for word in words) / len(words)
    # Orders and lists do without small words too, but in short clauses.
    is_sparse = max(map(len, clauses)) > 12 and small < 0.18
    is_sparse |= len(words) >= 20 and len(words) > 5 * len(clauses) and small < 0.1
    clashes = sum(_clash(*pair) for clause in clauses for pair in itertools.pairwise(clause))
    text = reply.at(reply.span(first, stop))
    signs = (
        len(odd.intersection(words)) / max(len(words), 12) / 0.26,
        (clashes + len(_STRANDED.findall(text))) / size / 0.075,
        len(_DEBRIS.findall(text)) / size / 0.45,
        max((len(list(run)) for each in runs for is_function, run in each if not is_function), default=0) / 11,
    )
    return is_sparse or max(signs) >= 1 or sum(signs) >= 1.5


def _is_odd(word: str, encoder: Encoder) -> bool:
    """The encoder's vocabulary spells real words in one or two pieces, or in a few long ones."""
    if len(word) < 4 or "'" in word or word.isdigit():
        return False
    pieces = len(encoder.tokenize(word[:40]))
    return pieces >= 3 and len(word[:40]) / pieces < 2.5


def _clash(word: str, following: str) -> bool:
    return any(word in firsts and following in seconds for firsts, seconds in _NEVER_BEFORE)
