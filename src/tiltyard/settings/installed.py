"""The home's record of the llama.cpp that `tiltyard engine install` put there."""

import shutil
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tiltyard.system.home import write_private

ENGINES_FOLDER = "engines"
_RECORD_FILE = "installed.json"


class InstalledEngine(BaseModel, frozen=True):
    release: str
    build: str
    is_default: bool  # False if it was no better than the embedded engine, and is kept for its quantizer.

    @classmethod
    def load(cls, home: Path) -> "InstalledEngine | None":
        """None also if its files were deleted or damaged, so that the embedded engine takes over."""
        try:
            installed = cls.model_validate_json((home / ENGINES_FOLDER / _RECORD_FILE).read_bytes())
        except (OSError, ValidationError):
            return None
        return installed if installed.program(home) else None

    def save(self, home: Path) -> None:
        write_private(home / ENGINES_FOLDER / _RECORD_FILE, self.model_dump_json())

    @staticmethod
    def forget(home: Path) -> None:
        (home / ENGINES_FOLDER / _RECORD_FILE).unlink(missing_ok=True)

    def folder(self, home: Path) -> Path:
        return home / ENGINES_FOLDER / f"llama-{self.release}-{self.build}"

    def program(self, home: Path, name: str = "llama-server") -> Path | None:
        return program_in(self.folder(home), name)


def program_in(folder: Path, name: str) -> Path | None:
    # Not shutil.which(name, path=folder), which on Windows looks in the working folder first.
    candidates = (folder.absolute() / f"{name}{suffix}" for suffix in ("", ".exe"))
    return next((each for each in candidates if each.is_file() and shutil.which(each)), None)
