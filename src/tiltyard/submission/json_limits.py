"""What users' JSON may hold: how deeply it nests, and only values that a database can store."""

import math
import re
from collections.abc import Iterator, Mapping

from tiltyard.errors import InvalidInput, Problem

DEEPEST = 64


def too_deep(place: str | None) -> InvalidInput:
    message = f"lists and fields nest here beyond the limit of {DEEPEST} levels."
    return InvalidInput("over_limit", message, "Flatten them, or check that it is the right file.", field=place)


def require_shallow(value: object, place: str | None) -> None:
    level = [value]
    for _ in range(DEEPEST + 1):
        nests = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [item for nest in nests for item in nest]
    raise too_deep(place)


_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def unstorable(value: object, field: str | None = None) -> Iterator[Problem]:
    if isinstance(value, str) and (found := _UNSTORABLE.search(value)):
        yield _problem(field, found, "")
    elif isinstance(value, float) and not math.isfinite(value) and ".extra_body." in str(field):
        # Every other number has a range of its own.
        yield Problem(code="invalid_field", field=field, message=f"JSON has no {value}.", fix="Give a finite number.")
    elif isinstance(value, Mapping | list | tuple):
        for name, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            if found := _UNSTORABLE.search(str(name)):
                yield _problem(field, found, f" of the name {str(name)[:60]!a}")
            else:
                yield from unstorable(inner, f"{field}.{name}" if field else str(name))


def _problem(field: str | None, found: re.Match[str], where: str) -> Problem:
    what = "a NUL" if found[0] == "\0" else "half of a unicode surrogate pair"
    message = f"character {found.start() + 1}{where} is {what}, {found[0]!a}."
    return Problem(code="invalid_field", field=field, message=message, fix="Remove it.")
