"""How much may be imported, and what an import says of itself."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from tiltyard.errors import InvalidInput

LARGEST_UPLOAD = 2**30
MOST_FILES = 500
ImportKind = Literal["card", "chat", "votes"]


class Import(BaseModel, frozen=True):
    """`known` counts what was there already. A file that added nothing leaves no trace, and has no `import_id`."""

    import_id: str | None
    file: str
    kind: ImportKind
    added: int
    known: int
    actor: str
    timestamp: datetime
    notes: list[str] = []


def require_importable(files: int, size: int) -> None:
    if not files:
        raise InvalidInput("missing_field", "no file was given.", "Choose cards, chats or vote files.", field="files")
    if files > MOST_FILES or size > LARGEST_UPLOAD:
        message = f"the limit for one import is {MOST_FILES} files and {LARGEST_UPLOAD >> 30} GiB."
        raise InvalidInput("over_limit", message, "Import a part at a time.", field="files")
