"""Which of a lorebook's entries a conversation fires. Nothing else decides, so every model gets the same."""

import functools
import hashlib
import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import re2

from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.lorebook import LoreEntry

_SLASHED = re.compile(r"/((?:[^/\\]|\\.)+)/([gimsuy]*)", re.DOTALL)
_MOST_ROUNDS = 10
_SCANNED_CHARACTERS = 20_000  # Of each message, from its end.
_SCANNED_MESSAGES = 1000
# Work is counted in steps of a regular expression, of which these are about three seconds' worth at the worst.
_MOST_WORK, _A_LOOKUP, _A_COMPILATION = 300_000_000, 100, 100_000


def is_regex(key: str) -> bool:
    return bool(_SLASHED.fullmatch(key))


def compiled(key: str) -> Any:
    """None if RE2 can't run it. RE2 takes linear time, for which it gives up lookarounds and backreferences."""
    pattern, flags = _SLASHED.findall(key)[0]
    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, True, 2**20
    # JavaScript's spellings of a character's number, and of any character.
    pattern = re.sub(
        r"\\u\{([0-9a-fA-F]+)\}|\\u([0-9a-fA-F]{4})|(\[\^\])|\\.",
        lambda found: "(?s:.)" if found[3] else rf"\x{{{code}}}" if (code := found[1] or found[2]) else found[0],
        pattern,
    )
    modes = "".join(sorted(set(flags) & set("ims")))
    try:
        return re2.compile(f"(?{modes}){pattern}" if modes else pattern, options)
    except re2.error:
        return None


class _Scanner:
    """Finds keys in texts, until it has done as much work as one prompt may take."""

    def __init__(self) -> None:
        self.work_left = _MOST_WORK
        self._lower, self._compiled = functools.cache(str.lower), functools.cache(self._compile)
        self._bytes = functools.cache(str.encode)

    def first(self, keys: Iterable[str], texts: Sequence[str], entry: LoreEntry) -> str | None:
        for key in keys:
            for text in texts:
                self.work_left -= _A_LOOKUP + len(text) // 16
                if self.work_left < 0:
                    return None
                if self._holds(text, key, entry):
                    return key
        return None

    def _holds(self, text: str, key: str, entry: LoreEntry) -> bool:
        if key.startswith("/") and is_regex(key):
            pattern, data = self._compiled(key), self._bytes(text)
            self.work_left -= len(data) * pattern.programsize if pattern else 0
            return bool(pattern and self.work_left >= 0 and pattern.search(data))
        if not entry.case_sensitive:
            key, text = self._lower(key), self._lower(text)
        if key not in text or not entry.whole_words or " " in key:
            return key in text
        self.work_left -= _A_COMPILATION // 10 + len(text) * len(key)
        # As in SillyTavern, only ASCII letters join a word, so that keys work in languages without spaces.
        return bool(re.search(rf"(?<!\w){re.escape(key)}(?!\w)", text, re.ASCII))

    def _compile(self, key: str) -> Any:
        self.work_left -= _A_COMPILATION
        return compiled(key)


def activate(conversation: Conversation) -> list[tuple[LoreEntry, str | None]]:
    """Each with the key that fired it."""
    return _Activation(conversation).run() if conversation.lorebook else []


class _Activation:
    def __init__(self, chat: Conversation) -> None:
        self._scanner, self._entries = _Scanner(), chat.lorebook.entries if chat.lorebook else ()
        self._card = f"{chat.memory}\n{chat.user_persona}"[:_SCANNED_CHARACTERS]
        self._greeting = chat.chat_history[0].message if chat.chat_history else ""
        self._length, self._replies = len(chat.chat_history), sum(map(chat.is_bot, chat.chat_history))
        recent = chat.chat_history[-_SCANNED_MESSAGES:]
        self._messages = [
            f"{chat.bot_name if chat.is_bot(turn) else chat.user_name}: {turn.message[-_SCANNED_CHARACTERS:]}"
            for turn in recent
        ]
        # How long the chat was at each earlier reply, and is now.
        self._turns = [*(at for at, turn in enumerate(recent) if at and chat.is_bot(turn)), len(recent)]
        self._seed = hashlib.sha256(f"{self._length} {self._messages[-1:]}".encode()).digest()

    def run(self) -> list[tuple[LoreEntry, str | None]]:
        waiting = {number: each for number, each in enumerate(self._entries) if self._is_due(number, each)}
        fired: dict[int, str | None] = {}
        lore: list[str] = []
        for _ in range(_MOST_ROUNDS):
            found = {
                number: key
                for number, entry in waiting.items()
                if entry.recursion != ("never" if lore else "only") and (key := self._timed(entry, lore)) is not None
            }
            waiting = {number: entry for number, entry in waiting.items() if number not in found}
            fresh = self._one_of_each_group(found, fired)
            fired |= {number: found[number] or None for number in fresh}
            entries = [self._entries[number] for number in fresh]
            if not (text := "\n".join(each.content for each in entries if each.triggers_others)):
                break
            lore.append(text[: 5 * _SCANNED_CHARACTERS])
        return [(self._entries[number], fired[number]) for number in sorted(fired)]

    def _is_due(self, number: int, entry: LoreEntry) -> bool:
        return (
            bool(entry.content)
            and self._length >= entry.delay
            and self._replies >= entry.only_after
            and not (entry.only_every and self._replies % entry.only_every)
            and self._greeting.startswith(entry.greeting)
            and (entry.probability == 100 or 100 * self._draw("chance", number) < entry.probability)
        )

    def _timed(self, entry: LoreEntry, lore: Sequence[str]) -> str | None:
        """Plays the chat's earlier turns again, to learn whether it still sticks or is cooling down."""
        key, since = None, -math.inf
        for end in self._turns if entry.sticky or entry.cooldown else self._turns[-1:]:
            if self._scanner.work_left < 0 and end < len(self._messages):
                return None
            self._scanner.work_left -= _A_LOOKUP
            if end >= since + entry.sticky + entry.cooldown:
                key = self._key(entry, end, lore if end == len(self._messages) else ())
                since = since if key is None else end
            elif end >= since + entry.sticky:
                key = None
        return key

    def _key(self, entry: LoreEntry, end: int, lore: Sequence[str]) -> str | None:
        """Empty for a constant entry, which needs none."""
        texts = [*self._messages[max(0, end - entry.scan_depth) : end], *lore, *[self._card] * entry.scans_card]

        def has(*keys: str) -> bool:
            return self._scanner.first(keys, texts, entry) is not None

        key = "" if entry.constant else self._scanner.first(entry.keys, texts, entry)
        if key is None or has(*entry.exclude_keys) or not all(has(*keys) for keys in entry.additional_keys):
            return None
        if entry.constant or not entry.secondary_keys:
            return key
        joined: Callable[[Iterable[bool]], bool] = any if entry.secondary_logic.endswith("any") else all
        return key if joined(map(has, entry.secondary_keys)) == entry.secondary_logic.startswith("and") else None

    def _one_of_each_group(self, found: Iterable[int], fired: Iterable[int]) -> list[int]:
        def place(number: int) -> tuple[bool, float]:
            entry = self._entries[number]
            if entry.group_override:
                return False, -entry.insertion_order
            # The first to arrive in this race wins as often as its weight says.
            return True, -math.log(1 - self._draw("group", number)) / (entry.group_weight or 1e-9)

        taken, winners = {group for number in fired for group in self._entries[number].groups}, []
        for number in sorted(found, key=place):
            if taken.isdisjoint(self._entries[number].groups):
                taken.update(self._entries[number].groups)
                winners.append(number)
        return sorted(winners)

    def _draw(self, purpose: str, number: int) -> float:
        return int.from_bytes(hashlib.sha256(self._seed + f"{purpose} {number}".encode()).digest()[:6]) / 2**48
