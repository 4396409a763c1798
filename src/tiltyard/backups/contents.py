"""What a backup holds, and where those files live."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from pydantic import AwareDatetime, BaseModel

from tiltyard.records.cipher import KEY_FILE
from tiltyard.settings import SETTINGS_FILE
from tiltyard.system.scratch import unfinished
from tiltyard.weights.store.artifacts import OWNER_FILE
from tiltyard.weights.store.bookmark import BOOKMARK_FILE, CONSENT_FILE
from tiltyard.weights.store.bucket import Bucket

FORMAT, MANIFEST = 1, "backup.json"
# In the bucket, if there is one.
SHARED_FOLDERS = ("rewards", "safety", "artifacts")
PRIVATE_FILES = (SETTINGS_FILE, KEY_FILE)
_MARKS = (OWNER_FILE, BOOKMARK_FILE, CONSENT_FILE)


class Contents(BaseModel, frozen=True):
    format: int
    made_by: str
    made_at: AwareDatetime
    submissions: int
    votes: int
    notes: list[str]


def files_in(home: Path, bucket: Bucket | None, folder: str) -> list[str]:
    """Without half-made ones, or the marks of whose store it is."""
    if bucket:
        found = bucket.files(folder)
    else:
        found = [file.relative_to(home / folder).as_posix() for file in (home / folder).rglob("*") if file.is_file()]
    return sorted(f"{folder}/{name}" for name in found if not name.startswith((".", "staging/")) and name not in _MARKS)


@contextlib.contextmanager
def readable(home: Path, bucket: Bucket | None, name: str) -> Iterator[Path]:
    if bucket is None:
        yield home / name
        return
    with unfinished(home, home) as scratch:
        bucket.download(name, scratch / "file")
        yield scratch / "file"
