"""Finds what JSON in a database can't hold: PostgreSQL's operators fail on a whole column for one such value."""

import math
import re
from collections.abc import Iterator, Mapping

from tiltyard.errors import Problem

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
