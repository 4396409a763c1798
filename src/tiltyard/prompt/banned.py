"""Finds banned phrases in text, whatever their case and their style of quotes."""

import bisect
from collections.abc import Iterable

_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


class BannedPhrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = sorted(set(map(_folded, phrases)))
        self._longest = max(map(len, self._phrases), default=0)

    def __bool__(self) -> bool:
        return bool(self._phrases)

    def first(self, text: str) -> int | None:
        """Where the first one starts."""
        folded = _folded(text)
        start = min((at for phrase in self._phrases if (at := folded.find(phrase)) >= 0), default=None)
        if start is None:
            return None
        # Folding can lengthen a character, as it does ß.
        return bisect.bisect_right(range(len(text)), start, key=lambda at: len(_folded(text[: at + 1])))

    def first_possible(self, text: str) -> int | None:
        """Where the first one starts, counting one that more text could complete."""
        whole = self.first(text)
        for start in range(max(0, len(text) - self._longest), len(text) if whole is None else whole):
            tail = _folded(text[start:])
            nearest = bisect.bisect_left(self._phrases, tail)
            if nearest < len(self._phrases) and self._phrases[nearest].startswith(tail):
                return start
        return whole


def _folded(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES).casefold()
