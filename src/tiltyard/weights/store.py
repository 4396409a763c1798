"""The artifact store. An artifact exists once its manifest does, so that is written last and deleted first."""

import contextlib
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from obstore.store import LocalStore
from pydantic import BaseModel

MODEL_FILE = "model.gguf"
_MANIFEST = "manifest.json"
_STAGING = "staging"


class Manifest(BaseModel, frozen=True):
    recipe: str
    size_bytes: int
    cache_bytes_per_token: int
    eight_bit_keys: bool


class ArtifactStore:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._objects = LocalStore(root, mkdir=True, automatic_cleanup=True)

    def manifest(self, key: str) -> Manifest | None:
        try:
            return Manifest.model_validate_json(bytes(self._objects.get(f"{key}/{_MANIFEST}").bytes()))
        except FileNotFoundError:
            return None

    def folder(self, key: str) -> Path:
        return self.root / key

    def artifact_keys(self) -> set[str]:
        """Of whole artifacts, and of any that a crash left without a manifest."""
        return set(self._objects.list_with_delimiter()["common_prefixes"]) - {_STAGING}

    @contextlib.contextmanager
    def staging(self) -> Iterator[Path]:
        """A scratch folder on the store's own disk, so that publishing moves files and copies none."""
        folder = self.root / _STAGING / secrets.token_hex(8)
        folder.mkdir(parents=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def clear_staging(self) -> None:
        shutil.rmtree(self.root / _STAGING, ignore_errors=True)

    def publish(self, key: str, staged: Path, manifest: Manifest) -> None:
        for file in sorted(staged.iterdir()):
            self._objects.rename(file.relative_to(self.root).as_posix(), f"{key}/{file.name}")
        self._objects.put(f"{key}/{_MANIFEST}", manifest.model_dump_json().encode())

    def delete(self, key: str) -> None:
        paths = [entry["path"] for entry in self._objects.list(key).collect()]
        for path in sorted(paths, key=lambda path: not path.endswith(_MANIFEST)):
            self._objects.delete(path)
