"""The home folder, and the file in it that lets its owner's commands find and use the server."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import filelock
from pydantic import BaseModel

from tiltyard.errors import Conflict, InvalidInput

_ACCESS_FILE = "local.json"
SWEEPS_FILE = "sweeps.db"  # Only version 0.1.0 adds to it.


def make_home(home: Path) -> None:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"{home} can't be used as a folder: {error.strerror}."
        raise InvalidInput("invalid_settings", message, "Give a folder that you can write to.", field="home") from None


@contextlib.contextmanager
def lock_home(home: Path) -> Iterator[None]:
    make_home(home)
    try:
        held = filelock.FileLock(home / "server.lock").acquire(blocking=False)
    except filelock.Timeout:
        fix = "Use that one, or give another --home. Several servers need a database_url."
        raise Conflict("home_in_use", f"a server is already running on {home}.", fix) from None
    with held:
        yield


class LocalAccess(BaseModel, frozen=True):
    url: str
    key: str

    @classmethod
    def load(cls, home: Path) -> "LocalAccess | None":
        file = home / _ACCESS_FILE
        return cls.model_validate_json(file.read_bytes()) if file.is_file() else None

    def save(self, home: Path) -> None:
        write_private(home / _ACCESS_FILE, self.model_dump_json())


def write_private(path: Path, text: str) -> None:
    """Readable by its owner alone, and never seen half written."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
