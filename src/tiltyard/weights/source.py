"""Where a model's files come from."""

import hashlib
import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tiltyard.errors import InvalidInput

Progress = Callable[[int], None]


class FileFacts(NamedTuple):
    size: int
    digest: str


class TensorFacts(NamedTuple):
    dtype: str
    shape: tuple[int, ...]


class Source(Protocol):
    name: str
    commit: str | None
    files: Collection[str]

    def facts(self, file: str) -> FileFacts: ...

    def tensors(self, file: str) -> dict[str, TensorFacts]:
        """From a safetensors file's header alone."""

    def is_local(self, file: str) -> bool: ...

    def fetch(self, file: str, progress: Progress | None = None) -> Path: ...


def read_json(source: Source, file: str) -> dict[str, Any]:
    """Empty where the repo has no such file."""
    if file not in source.files:
        return {}
    try:
        document = json.loads(source.fetch(file).read_bytes())
    except ValueError as error:
        raise broken(source, file, str(error)) from None
    if not isinstance(document, dict):
        raise broken(source, file, "it holds no named fields")
    return document


def file_facts(path: Path) -> FileFacts:
    with path.open("rb") as file:
        return FileFacts(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())


def broken(source: Source, file: str, reason: str) -> InvalidInput:
    return refusal("broken_file", f"{file} in {source.name} is damaged: {reason}.", "Save or upload it again.")


def refusal(code: str, message: str, fix: str) -> InvalidInput:
    return InvalidInput(code, message, fix, field="model_repo")
