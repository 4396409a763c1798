"""Small files that were built in memory, standing in for a repo that has them."""

import hashlib
from collections.abc import Collection
from pathlib import Path

from tiltyard.weights.sources.base import FileFacts, Progress


class Built:
    commit: str | None = None

    def __init__(self, name: str, documents: dict[str, bytes]) -> None:
        self.name, self._documents = name, documents
        self.files: Collection[str] = documents.keys()

    def facts(self, file: str) -> FileFacts:
        return FileFacts(self.size(file), hashlib.sha256(self._documents[file]).hexdigest())

    def size(self, file: str) -> int:
        return len(self._documents[file])

    def read(self, file: str, start: int, count: int) -> bytes:
        return self._documents[file][start : start + count]

    def is_local(self, file: str) -> bool:
        return True

    def fetch(self, file: str, progress: Progress | None = None) -> Path:
        raise TypeError(f"{file} is in memory and has no path. Read it with read_whole.")
