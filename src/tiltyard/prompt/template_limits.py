"""Limits the time and the memory that one rendering of a chat template takes, and what it may call."""

import re
import string
import time
from collections.abc import ItemsView, KeysView, Mapping, Sequence, ValuesView
from types import MethodType
from typing import Any, TypeVar

Value = TypeVar("Value")

LONGEST_INTEGER = 1024  # Bits.
# Some real templates, such as Gemma 4's, take time that grows with the square of the number of messages.
_SECONDS, _SECONDS_A_MESSAGE, _SECONDS_MORE = 1.0, 0.005, 4.0
_SIZE, _SIZE_A_CHARACTER, _SIZE_IN_ALL = 200_000, 8, 100_000_000
_ITEM = 8
_NESTS = (list, tuple, dict, set, ItemsView, KeysView, ValuesView)


class OverLimit(Exception):
    """Its text names the limit, and holds nothing of the conversation."""


class Meter:
    def __init__(self, messages: list[dict[str, str]]) -> None:
        self._seconds = _SECONDS + min(_SECONDS_A_MESSAGE * len(messages), _SECONDS_MORE)
        self._look_at, self._stop_at = time.monotonic() + self._seconds, time.thread_time() + self._seconds
        self._left = _SIZE_IN_ALL
        # A template can change no list, so each is sized once. It is kept so that no other takes its id.
        self._sizes: dict[int, tuple[object, int]] = {}
        self.largest = _SIZE + _SIZE_A_CHARACTER * self.size(messages)

    def tick(self) -> None:
        # Only this thread's CPU time counts, so a busy machine fails no template. That clock is the slower to read.
        if time.monotonic() > self._look_at and time.thread_time() > self._stop_at:
            raise OverLimit(f"it runs for longer than the limit of {self._seconds:.1f} s")

    def size(self, value: object) -> int:
        """About how many characters it would print as, however much of it is shared."""
        if isinstance(value, str):
            return len(value) + _ITEM
        if known := self._sizes.get(id(value)):
            return known[1]
        if isinstance(value, int):
            require_small(value.bit_length())
            return _ITEM + value.bit_length() // 3
        if isinstance(value, _NESTS):
            self.tick()
            inside = sum(map(self.size, (*value, *value.values()) if isinstance(value, dict) else value))
            # Each level adds an eighth, which also bounds the depth.
            return self.note(value, _ITEM + inside + inside // 8)
        return self.size(value.__self__) if isinstance(value, MethodType) else _ITEM

    def note(self, nest: object, size: int) -> int:
        self._sizes[id(nest)] = nest, size
        return size

    def require_room(self, size: int) -> None:
        self.tick()
        if size > self.largest:
            raise OverLimit(f"it makes a value beyond the limit of {self.largest:,} characters")

    def made(self, value: Value) -> Value:
        self.require_room(self.size(value))
        return self.copied(value)

    def copied(self, value: Value) -> Value:
        """For what is no larger than something that was already sized."""
        self.tick()
        self._left -= len(value) if isinstance(value, str) else _ITEM * len(value) if isinstance(value, _NESTS) else 0
        if self._left < 0:
            raise OverLimit(f"its values add up to more than the limit of {_SIZE_IN_ALL:,} characters")
        return value


def require_small(bits: int) -> None:
    if bits > LONGEST_INTEGER:
        raise OverLimit(f"it makes a number beyond the limit of {LONGEST_INTEGER} bits")


# Those that pad, wrap, batch, round or sum are left out: a short call to one can take any time or room.
FILTERS = frozenset(
    """
    abs capitalize count d default dictsort e escape first float format indent int items join last length list lower
    map max min reject rejectattr replace reverse safe select selectattr sort string title tojson trim unique upper
    """.split()  # noqa: SIM905
)
METHODS = frozenset(
    """
    capitalize casefold copy count endswith find get index isalnum isalpha isdigit islower isspace isupper items
    join keys lower lstrip partition removeprefix removesuffix replace rfind rindex rpartition rsplit rstrip split
    splitlines startswith strip title upper values
    """.split()  # noqa: SIM905
)
_QUADRATIC = frozenset(("lstrip", "rfind", "rindex", "rpartition", "rsplit", "rstrip", "strip", "trim"))
_MOST_COMPARISONS = 10**9


def foresee(meter: Meter, name: str, subject: Any, args: Sequence[Any], named: Mapping[str, Any]) -> None:
    """Refuses a call that would go over a limit. `subject` is what a filter is applied to, or a method's owner."""
    given = [*args, *named.values()]
    own, others = meter.size(subject), sum(map(meter.size, given))
    meter.require_room(max(own, others))
    if name in _QUADRATIC and own * others > _MOST_COMPARISONS:
        raise OverLimit(f"its {name} goes beyond the limit of {_MOST_COMPARISONS:,} comparisons")
    if name == "replace":
        old, new = (str(named.get(key, args[n] if n < len(args) else "")) for n, key in enumerate(("old", "new")))
        meter.require_room(str(subject).count(old) * len(new))
    elif name == "join":
        meter.require_room(len(subject) * (others - meter.size("") * len(given)))
    elif name == "indent":
        meter.require_room((len(str(subject).splitlines()) + 1) * (others + _widest(given)))
    elif name == "tojson" and given:
        # A nest of size n has fewer than n lines and levels of indentation together.
        padding = [named.get("indent"), *(named.get("separators") or ())]
        width = _widest(padding) + sum(len(each) for each in padding if isinstance(each, str))
        meter.require_room(0 if isinstance(subject, str) else own * width // 8)
    elif name == "format":
        foresee_format(meter, str(subject), "%", given)


def foresee_format(meter: Meter, text: str, mark: str, given: Sequence[Any]) -> None:
    if mark == "{" and any("{" in (spec or "") for _, _, spec, _ in string.Formatter().parse(text)):
        raise OverLimit("it computes a format's width, which has no limit")
    width = max(map(int, re.findall(r"\d{1,20}", text.replace("0", "1"))), default=0)  # Zeros may pad a width.
    width += _widest(given) if "*" in text else 0
    meter.require_room(text.count(mark) * (width + max(map(meter.size, given), default=0)))


def _widest(given: Sequence[Any]) -> int:
    return max((abs(each) for each in given if isinstance(each, int)), default=0)
