"""Wording that was copied: from the reply itself, from earlier replies, or from the user and the card."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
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
_MOST_CHANGED = 2  # Words in a row that may differ within one copy.
_MOST_PLACES = 6  # For one word triple, so that a chat full of loops is no slower to search.
_BETWEEN_TEXTS = 100  # Words. No copy bridges this.
_PATCHWORK = 40  # Words, in copied clauses, that are too many for a reply of any length.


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
            # Codes and readings repeat their digits.
            if same and length >= period * (times - 1) * (3 if "".join(words[at : at + period]).isdigit() else 1):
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
    runs = _copies(keys, context.bot_keys, least=5)
    return _copy(reply, runs, long_run=12, share=0.35) or _same_opening(reply, keys, context)


def _same_opening(reply: Passage, keys: Sequence[str], context: Context) -> Span | None:
    """An opening is a habit if it is long, or if it keeps coming back. A name is one word, and a label is none."""
    names = set(words_of(f"{context.bot_name} {context.user_name}")) - FUNCTION_WORDS
    label = len(words_of(context.bot_name)) if reply.text.lstrip("* ").startswith(f"{context.bot_name}:") else 0
    shared = Counter(_common_start(keys, earlier) for earlier in context.bot_keys[-8:])
    for length in sorted(shared, reverse=True):
        times = sum(count for other, count in shared.items() if other >= length)
        words = reply.words[label:length]
        size = len(words) - sum(names.issuperset(pair) for pair in itertools.pairwise(words))
        if size >= 6 or (size >= 4 and times >= 2) or (length >= 3 and length == len(keys)):
            return reply.span(0, length)
    return None


def parrots(reply: Passage, context: Context) -> Span | None:
    keys = keys_of(reply.words)
    from_card = _copies(keys, [context.card_keys], least=5)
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
    from_user = _copies(keys, context.user_keys, least=4)
    return _copy(reply, from_user, long_run=13, share=0.45)


def _places(wanted: set[Gram], texts: Iterable[Sequence[str]]) -> dict[Gram, list[int]]:
    """Where the wanted word triples stand, with the texts laid end to end."""
    places: dict[Gram, list[int]] = {}
    start = 0
    for keys in texts:
        for place, gram in enumerate(grams_of(keys), start):
            if gram in wanted and len(known := places.setdefault(gram, [])) < _MOST_PLACES:
                known.append(place)
        start += len(keys) + _BETWEEN_TEXTS
    return places


def _copies(keys: Sequence[str], texts: Iterable[Sequence[str]], *, least: int) -> list[Run]:
    """Runs that follow one stretch of one text, in its order. They don't overlap, and the longest comes first.

    Common triples from all over a long chat make no run. Each triple counts once, so a loop is not a copy.
    """
    source = _places(set(grams_of(keys)), texts)
    ending_at: dict[int, Run] = {}  # By the place in the source of the run's last triple.
    found = []
    for index, gram in enumerate(grams_of(keys)):
        stop = index + GRAM
        for place in reversed(source.pop(gram, [])):
            best = Run(index, stop, GRAM)
            for back in range(1, GRAM + _MOST_CHANGED + 1):
                if (last := ending_at.get(place - back)) and index <= last.stop + _MOST_CHANGED:
                    longer = Run(last.first, stop, last.copied + min(GRAM, back, stop - last.stop))
                    best = max(best, longer, key=lambda run: run.copied)
            ending_at[place] = best
            if best.copied >= least:
                found.append(best)
    runs: list[Run] = []
    taken: set[int] = set()
    for run in sorted(found, key=lambda run: -run.copied):
        if run.first + 1 not in taken and run.stop - 2 not in taken:
            runs.append(run)
            taken.update(range(run.first, run.stop))
    return runs


def _copy(reply: Passage, runs: Sequence[Run], *, long_run: int, share: float) -> Span | None:
    """The longest run, if it is long itself or the runs together make up much of the reply.

    A long reply has more room for a motif or a quotation, so its run must be up to three words longer.
    """
    runs = [run for run in runs if not FUNCTION_WORDS.issuperset(reply.words[run.first : run.stop])]
    size = len(reply.words)
    if runs and (
        runs[0].copied >= long_run + min(size // 75, 3)
        or sum(run.copied for run in runs) >= max(_FEWEST_COPIED, share * size)
        or sum(run.copied for run in runs if run.copied >= _FEWEST_COPIED) >= _PATCHWORK
    ):
        return reply.span(runs[0].first, runs[0].stop)
    return None


def _runs(is_known: Iterable[bool], *, least: int) -> list[Run]:
    """Joins the known word triples into runs of at least `least` words. A changed word or two doesn't end a run."""
    runs: list[Run] = []
    for index in itertools.compress(itertools.count(), is_known):
        stop = index + GRAM
        if runs and index <= runs[-1].stop + _MOST_CHANGED:
            last = runs[-1]
            runs[-1] = Run(last.first, stop, last.copied + min(GRAM, stop - last.stop))
        else:
            runs.append(Run(index, stop, GRAM))
    return [run for run in runs if run.copied >= least]


def _common_start(one: Sequence[str], other: Sequence[str]) -> int:
    return len(list(itertools.takewhile(bool, map(str.__eq__, one, other))))
