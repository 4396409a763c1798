"""Splits a text into words and sentences, and tells its speech from its narration."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from tiltyard.scoring.faults.findings import Span

# Chinese, Japanese and Thai have no spaces, so two characters count as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])"
WORD = re.compile(rf"{_LETTER}++(?:'{_LETTER}++)*+|[{_UNSPACED}]{{1,2}}")
AFTER_TITLE = r"(?:(?<=\b(?:Dr|Mr|Ms|Mx|St))|(?<=\bMrs))"  # A full stop here ends no sentence.
_SENTENCE = re.compile(rf"""[^\s.!?*](?:[^.!?\n*\u3002]|[.!?](?=\w)|{AFTER_TITLE}\.)*+[.!?\u3002]*+["')\]]*+""")
_QUOTE = re.compile(
    r"""
    "[^"\n]*+"?
    | (?<![\w'.,!?])'(?=[A-Z.])(?:[^'\n]|'(?=\w)|(?<=\w)'){1,600}+'
    | ^\u2014.*+
    """,
    re.VERBOSE | re.MULTILINE,
)
_ACTION = re.compile(r"(?<!\*)\*(?![\s*])[^*]++(?:\*|\Z)|(?<!\w)_[^_\n]++_")
# One character for one, so that spans still fit the original.
_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\xab\xbb\u300c\u300d", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\xa0\r\t", " ")
)
SPOKEN = "~"  # Stands for each character of speech in `Passage.narration`.
_LEAST_ACTION_SHARE = 0.2  # Beside quoted speech, less than this in asterisks is emphasis or thought.


def straightened(text: str) -> str:
    return text.translate(_PLAIN)


def words_of(text: str) -> list[str]:
    return WORD.findall(straightened(text).lower())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def one_of(*patterns: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), flags | re.MULTILINE)


def first_match(pattern: re.Pattern[str], text: str) -> Span | None:
    return Span(*found.span()) if (found := pattern.search(text)) else None


def blanked(text: str, spans: Iterable[Span], filler: str = " ") -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [text[done:start], filler * (end - max(start, done))]
            done = end
    return "".join(pieces) + text[done:]


class Passage:
    def __init__(self, text: str) -> None:
        self.text = straightened(text)
        found = list(WORD.finditer(self.text))
        self.words = [each[0].lower() for each in found]
        self.places = [Span(*each.span()) for each in found]

    @property
    def whole(self) -> Span:
        end = len(self.text.rstrip())
        return Span(min(len(self.text) - len(self.text.lstrip()), end), end)

    def span(self, first: int, stop: int) -> Span:
        """Of `words[first:stop]`."""
        return Span(self.places[first].start, self.places[stop - 1].end)

    def at(self, span: Span) -> str:
        return self.text[span.start : span.end]

    @cached_property
    def sentences(self) -> list[Span]:
        return [Span(each.start(), each.start() + len(each[0].rstrip())) for each in _SENTENCE.finditer(self.text)]

    @cached_property
    def quotes(self) -> list[Span]:
        return [Span(*each.span()) for each in _QUOTE.finditer(self.text)]

    @cached_property
    def actions(self) -> list[Span]:
        """What stands in asterisks, apart from single stressed words."""
        found = _ACTION.finditer(self.text)
        return [Span(*each.span()) for each in found if " " in each[0] or each[0].endswith("s*")]

    @cached_property
    def style(self) -> Literal["prose", "actions", "plain"]:
        """Prose quotes its speech. With actions, all that is outside asterisks is speech. Plain text may be either."""
        acted = sum(end - start for start, end in self.actions)
        has_dialogue = any(self.text[max(end - 2, 0)] in ".,!?-\u2014\u2026" for _, end in self.quotes)
        opens_with_action = bool(self.actions) and self.actions[0].start == self.whole.start
        if acted > _LEAST_ACTION_SHARE * len(self.text) or (not has_dialogue and opens_with_action):
            return "actions"
        return "prose" if has_dialogue else "plain"

    @cached_property
    def unquoted(self) -> str:
        return blanked(self.text, (Span(start + 1, end - 1) for start, end in self.quotes if end - start > 2), SPOKEN)

    @cached_property
    def narration(self) -> str:
        """The text with what is known to be speech masked."""
        if self.style != "actions":
            return self.unquoted
        edges = [0, *(edge for action in self.actions for edge in action), len(self.text)]
        return blanked(self.unquoted, map(Span, edges[::2], edges[1::2]), SPOKEN)
