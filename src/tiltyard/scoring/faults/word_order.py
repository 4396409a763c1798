"""Real words in no order that English has, as a model writes at too high a temperature.

Each word stands for its kind: a small word for itself, and any other for its ending. Good prose follows the usual
pairs of kinds, whatever it is about.
"""

import functools
import itertools
import json
import math
import re
import statistics
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tiltyard.scoring.faults.english import FUNCTION_WORDS
from tiltyard.scoring.faults.passage import Passage

WORD_PAIRS = Path(__file__).with_name("word_pairs.json")
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[.!?\n]+|[,;:\u2014]")
_ENDINGS = ("'s", "ing", "ed", "ly", "s")
_FEWEST, _WINDOW, _STEP = 70, 50, 10  # Words. In fewer, good prose may look as odd by chance.
_LEAST_ORDER, _MOST_VARIETY = 0.25, 0.86
_ORDER_OF_SMALL_WORDS = 1.2  # They carry most of the evidence, so dense prose with few of them may show less.
_PRIOR = 0.7  # Pairs, seen and expected.


def count_pairs(texts: Iterable[str]) -> dict[str, dict[str, int]]:
    counts: dict[str, Counter[str]] = {}
    for text in texts:
        for kind, following in itertools.pairwise(_kinds(Passage(text))):
            counts.setdefault(kind, Counter())[following] += 1
    return {kind: dict(sorted(counts[kind].items())) for kind in sorted(counts)}


def is_disordered(reply: Passage) -> bool:
    """Such text also hardly ever uses a word twice, which tells it from a character's broken English."""
    words = reply.words
    if len(words) < _FEWEST:
        return False
    starts = range(0, len(words) - _WINDOW + 1, _STEP)
    variety = statistics.fmean(len(set(words[at : at + _WINDOW])) / _WINDOW for at in starts)
    order = statistics.fmean(itertools.starmap(_affinity, itertools.pairwise(_kinds(reply))))
    small = statistics.fmean(word in FUNCTION_WORDS for word in words)
    return variety >= _MOST_VARIETY and order < _LEAST_ORDER + _ORDER_OF_SMALL_WORDS * (small - 0.5)


def _kinds(text: Passage) -> list[str]:
    return [".", *map(_kind, _TOKEN.findall(text.text.lower()))]


def _kind(token: str) -> str:
    if token in FUNCTION_WORDS:
        return token
    if not token[0].isalnum():
        return "." if token[0] in ".!?\n" else ","
    return "#" if token[0].isdigit() else "-" + next(filter(token.endswith, _ENDINGS), "")


def _affinity(kind: str, following: str) -> float:
    """The log of how much more often the pair is seen than chance would have it."""
    pairs, totals, everything = _counts()
    expected = (totals[kind] + 0.5) * (totals[following] + 0.5) / everything
    return math.log((pairs.get(kind, {}).get(following, 0) + _PRIOR) / (expected + _PRIOR))


@functools.cache
def _counts() -> tuple[dict[str, dict[str, int]], Counter[str], int]:
    pairs = json.loads(WORD_PAIRS.read_bytes())
    totals = Counter({kind: sum(following.values()) for kind, following in pairs.items()})
    return pairs, totals, totals.total()
