"""The filters and methods that a chat template may use, and how large a call could get before it returns."""

import re
import string
from collections.abc import Mapping, Sequence
from typing import Any

from tiltyard.prompt.meter import Meter, OverLimit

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
