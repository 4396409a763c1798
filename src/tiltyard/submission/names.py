"""What people call submissions, where an id would be hard to read or to type."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

_ID = re.compile(r"[a-z0-9_-]+_\d+_v\d+")
_VERSIONED = re.compile(r"(.+?)\s*(?:@\s*v?| v)([0-9]{1,9})", re.IGNORECASE)


class Named(NamedTuple):
    submission_id: str
    name: str | None
    version: int


def labels(named: Collection[Named]) -> dict[str, str]:
    """Those that share a name are told apart by their versions, or else by their ids."""
    names, versions = Counter(each.name for each in named), Counter((each.name, each.version) for each in named)

    def label(model: str, name: str | None, version: int) -> str:
        if name is None or names[name] == 1:
            return name or model
        return f"{name} v{version}" if versions[name, version] == 1 else f"{name} ({model})"

    return {each.submission_id: label(*each) for each in named}


def looks_like_an_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def split_version(text: str) -> tuple[str, int] | None:
    """NAME@2 is also written NAME@v2, or as a label is: NAME v2."""
    return (found[1], int(found[2])) if (found := _VERSIONED.fullmatch(text)) else None
