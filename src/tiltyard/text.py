"""The one place where a user's file becomes text."""

import math
from pathlib import Path

import charset_normalizer

from tiltyard.errors import InvalidInput


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InvalidInput("unreadable_file", f"{path} can't be read: {error.strerror}.", "Check the path.") from None
    # The library's own ranking judges prose, and reads valid UTF-8 with a few Chinese characters as Windows-1252.
    matches = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        raise InvalidInput("unreadable_file", f"{path} is not text.", "Save it as UTF-8.")
    return str(match)
