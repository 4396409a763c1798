"""Wording that was copied: from the reply itself, from earlier replies, or from the user and the card."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tiltyard.scoring.faults.context import GRAM, Context, Gram, grams_of, keys_of
from tiltyard.scoring.faults.english import FUNCTION_WORDS
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import Passage, one_of, words_of

_ASKS_TO_HEAR_IT_AGAIN = one_of(
    r"\b(?:say|tell|read|sing|recite|go over|run through)\b[^.!?\n]{0,40}\b(?:again|back|once more|one more time)\b",
    r"\b(?:repeat (?:that|it|the|what|after|yourself)|remind me|word for word|what did (?:i|you) (?:just )?say)\b",
)
_WHOLE_MESSAGE = 10  # words
_FEWEST_COPIED = 8  # Fewer words are shared by chance, or make a catchphrase.


class Run(NamedTuple):
    """`words[first:stop]` are a copy, in which `copied` words match and the few others were changed."""

    first: int
    stop: int
    copied: int


def loops(reply: Passage) -> Span | None:
    """A refrain comes back between new lines. A loop comes back at once, or crowds the new lines out."""
    words = reply.words
    if stutter := _stutter(words):
        return reply.span(*stutter)
    seen: dict[Gram, int] = {}
    again = [seen.setdefault(gram, index) != index for index, gram in enumerate(grams_of(words))]
    runs = _runs(again, least=4)
    repeated = sum(run.copied for run in runs)
    if repeated >= 12 and repeated >= 0.33 * len(words):
        return reply.span(runs[0].first, runs[-1].stop)
    longest = max(runs, key=lambda run: run.copied, default=None)
    if longest and longest.copied >= 18 and reply.at(reply.span(longest.first, longest.stop)).count("\n") < 2:
        return reply.span(longest.first, longest.stop)
    return _same_sentences(reply)


def _stutter(words: Sequence[str]) -> tuple[int, int] | None:
    """The same words several times running. "No, no, no, no" is still speech."""
    for period in range(1, min(len(words) // 2, 30) + 1):
        times = 7 if period == 1 else 4 if period < 4 else 3 if period < 7 else 2
        at = 0
        for same, group in itertools.groupby(map(str.__eq__, words, words[period:])):
            length = len(list(group))
            if same and length >= period * (times - 1):
                return at, at + length + period
            at += length
    return None


def _same_sentences(reply: Passage) -> Span | None:
    """Sentence after sentence cast in one mould. Three or four are rhetoric."""
    openings = [tuple(words_of(reply.at(sentence))[:3]) for sentence in reply.sentences]
    for first in range(len(openings) - 5):
        window = openings[first : first + 8]
        if len(window[0]) == 3 and window.count(window[0]) >= 6:
            last = first + max(index for index, opening in enumerate(window) if opening == window[0])
            return Span(reply.sentences[first].start, reply.sentences[last].end)
    return None


def repeats_itself(reply: Passage, context: Context) -> Span | None:
    if _ASKS_TO_HEAR_IT_AGAIN.search(context.last_user_turn):
        return None
    keys = keys_of(reply.words)
    runs = _runs(_borrowed(keys, context.bot_grams), least=5)
    if copy := _copy(reply, runs, long_run=12, share=0.35):
        return copy
    # An opening is a habit if it is long, or if it keeps coming back.
    shared = Counter(_common_start(keys, earlier) for earlier in context.bot_keys[-8:])
    for length in sorted(shared, reverse=True):
        times = sum(count for other, count in shared.items() if other >= length)
        if length >= 6 or (length >= 4 and times >= 2) or (length >= 3 and length == len(keys)):
            return reply.span(0, length)
    return None


def parrots(reply: Passage, context: Context) -> Span | None:
    keys = keys_of(reply.words)
    from_card = _runs(_borrowed(keys, context.card_grams), least=5)
    if copy := _copy(reply, from_card, long_run=13, share=0.45):
        return copy
    if _ASKS_TO_HEAR_IT_AGAIN.search(context.last_user_turn):
        return None
    last = list(context.user_keys[-1]) if context.user_keys else []
    # A few of the user's words may be quoted back, but not a long message, and not in place of an answer.
    text, echo = f" {' '.join(keys)} ", f" {' '.join(last)} "
    is_most = len(last) >= GRAM and text.count(echo.rstrip()) * len(last) >= 0.65 * len(keys)
    if (is_most or len(last) >= _WHOLE_MESSAGE) and echo in text:
        first = text.count(" ", 0, text.index(echo))
        return reply.span(first, first + len(last))
    from_user = _runs(_borrowed(keys, context.user_grams), least=4)
    return _copy(reply, from_user, long_run=13, share=0.45)


def _borrowed(keys: Sequence[str], source: frozenset[Gram]) -> Iterator[bool]:
    """Whether each word triple is in the source. It counts once, so a loop doesn't turn three words into a copy."""
    seen: dict[Gram, int] = {}
    return (gram in source and seen.setdefault(gram, index) == index for index, gram in enumerate(grams_of(keys)))


def _copy(reply: Passage, runs: Sequence[Run], *, long_run: int, share: float) -> Span | None:
    """The longest run, if it is long itself or the runs together make up much of the reply."""
    runs = [run for run in runs if not FUNCTION_WORDS.issuperset(reply.words[run.first : run.stop])]
    if not runs:
        return None
    longest, copied = max(runs, key=lambda run: run.copied), sum(run.copied for run in runs)
    if longest.copied >= long_run or copied >= max(_FEWEST_COPIED, min(share * len(reply.words), 3 * long_run)):
        return reply.span(longest.first, longest.stop)
    return None


def _runs(is_known: Iterable[bool], *, least: int) -> list[Run]:
    """Joins the known word triples into runs of at least `least` words. A changed word or two doesn't end a run."""
    runs: list[Run] = []
    for index in itertools.compress(itertools.count(), is_known):
        stop = index + GRAM
        if runs and index <= runs[-1].stop + 2:
            last = runs[-1]
            runs[-1] = Run(last.first, stop, last.copied + min(GRAM, stop - last.stop))
        else:
            runs.append(Run(index, stop, GRAM))
    return [run for run in runs if run.copied >= least]


def _common_start(one: Sequence[str], other: Sequence[str]) -> int:
    return len(list(itertools.takewhile(bool, map(str.__eq__, one, other))))
