"""Where a model's files come from."""

import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tiltyard.errors import InvalidInput

Progress = Callable[[int], None]


class FileFacts(NamedTuple):
    size: int
    digest: str


class Source(Protocol):
    name: str
    commit: str | None
    files: Collection[str]

    def facts(self, file: str) -> FileFacts: ...

    def size(self, file: str) -> int: ...

    def read(self, file: str, start: int, count: int) -> bytes:
        """Some of a file, without fetching the rest. Fewer bytes come back where it ends."""

    def is_local(self, file: str) -> bool: ...

    def fetch(self, file: str, progress: Progress | None = None) -> Path: ...


def read_whole(source: Source, file: str) -> bytes:
    """A small file. One on the hub is fetched, so that it is there offline."""
    return source.fetch(file).read_bytes() if source.commit else source.read(file, 0, source.size(file))


def read_json(source: Source, file: str) -> dict[str, Any]:
    """Empty where the repo has no such file."""
    if file not in source.files:
        return {}
    try:
        document = json.loads(read_whole(source, file))
    except ValueError as error:
        raise broken(source, file, str(error)) from None
    if not isinstance(document, dict):
        raise broken(source, file, "it holds no named fields")
    return document


def broken(source: Source, file: str, reason: str) -> InvalidInput:
    return refusal("broken_file", f"{file} in {source.name} is damaged: {reason}.", "Save or upload it again.")


def refusal(code: str, message: str, fix: str) -> InvalidInput:
    return InvalidInput(code, message, fix, field="model_repo")
