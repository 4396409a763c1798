"""A model in a folder on this machine."""

import hashlib
from collections.abc import Collection, Iterable
from pathlib import Path

from tiltyard.errors import InvalidInput
from tiltyard.weights.sources.base import FileFacts, Progress, refusal

# Hashing a large model takes minutes, so a digest is kept for as long as its file is untouched. A small file could be
# rewritten within one tick of the file system's clock, and is cheap to hash again.
known_digests: dict[str, str] = {}
_WORTH_KEEPING = 64_000_000


class Folder:
    commit: str | None = None

    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            raise refusal("repo_not_found", f"there is no folder {path} on the server.", "Check the path.")
        self._path = path
        self.name = str(path)
        self.files: Collection[str] = {file.name for file in path.iterdir() if file.is_file()}

    def facts(self, file: str) -> FileFacts:
        stat = (self._path / file).stat()
        stamp = f"{stat.st_dev} {stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
        if not (digest := known_digests.get(stamp)):
            with (self._path / file).open("rb") as opened:
                digest = hashlib.file_digest(opened, "sha256").hexdigest()
            if stat.st_size >= _WORTH_KEEPING:
                known_digests[stamp] = digest
        return FileFacts(stat.st_size, digest)

    def size(self, file: str) -> int:
        return (self._path / file).stat().st_size

    def read(self, file: str, start: int, count: int) -> bytes:
        return read_part(self._path / file, start, count)

    def is_local(self, file: str) -> bool:
        return True

    def fetch(self, file: str, progress: Progress | None = None) -> Path:
        return self._path / file


def read_part(path: Path, start: int, count: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(count)


def require_allowed(repo: str, folders: Iterable[Path], field: str) -> None:
    path = Path(repo)
    if path.is_absolute() and not any(path.resolve().is_relative_to(each.expanduser().resolve()) for each in folders):
        fix = "Give a Hugging Face repo, or have the operator add the folder to TILTYARD_ALLOWED_FOLDERS."
        raise InvalidInput("folder_not_allowed", f"the folder {repo} may not be submitted.", fix, field=field)
