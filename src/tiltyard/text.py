"""The one place where a user's file becomes text."""

from pathlib import Path

import charset_normalizer

from tiltyard.errors import InvalidInput


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InvalidInput("unreadable_file", f"{path} can't be read: {error.strerror}.", "Check the path.") from None
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise InvalidInput("unreadable_file", f"{path} is not text.", "Save it as UTF-8.")
    return str(match)
