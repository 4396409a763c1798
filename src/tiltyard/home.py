"""The home folder, and the file in it that lets its owner's commands find and use the server."""

import tempfile
from pathlib import Path

from pydantic import BaseModel

from tiltyard.errors import InvalidInput

_ACCESS_FILE = "local.json"


def make_home(home: Path) -> None:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"{home} can't be used as a folder: {error.strerror}."
        raise InvalidInput("invalid_settings", message, "Give a folder that you can write to.", field="home") from None


class LocalAccess(BaseModel, frozen=True):
    url: str
    key: str

    @classmethod
    def load(cls, home: Path) -> "LocalAccess | None":
        file = home / _ACCESS_FILE
        return cls.model_validate_json(file.read_bytes()) if file.is_file() else None

    def save(self, home: Path) -> None:
        # A temporary file is readable by its owner alone, and readers never see half of it.
        with tempfile.NamedTemporaryFile("w", dir=home, delete=False) as file:
            file.write(self.model_dump_json())
        Path(file.name).replace(home / _ACCESS_FILE)
