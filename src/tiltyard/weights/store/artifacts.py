"""The artifact store. An artifact exists once its manifest does, so that is written last and deleted first.

With a bucket, the folder is only this process's copy. A key names its content, so a copy is never out of date.
"""

import asyncio
import collections
import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from tiltyard.errors import Conflict
from tiltyard.system import scratch
from tiltyard.weights.shape import Shape
from tiltyard.weights.store.bucket import Bucket

MODEL_FILE, OWNER_FILE = "model.gguf", "owner"
_MANIFEST = "manifest.json"
_STAGING = "staging"
_IN_BUCKET = "artifacts"
_WEIGHTS = (".gguf", ".safetensors")


class Manifest(BaseModel, frozen=True):
    recipe: str
    size_bytes: int
    cache_bytes_per_token: int
    eight_bit_keys: bool
    loaded_bytes: int | None = None  # Where the engine quantizes it as it loads.
    shape: Shape | None = None  # Version 0.1.0 stored none.


class ArtifactStore:
    def __init__(self, root: Path, bucket: Bucket | None = None) -> None:
        root.mkdir(parents=True, exist_ok=True)
        self.root, self._bucket = root, bucket
        self._copying: dict[tuple[str, bool], asyncio.Lock] = collections.defaultdict(asyncio.Lock)

    @property
    def place(self) -> str:
        return f"{self._bucket.url}/{_IN_BUCKET}" if self._bucket else str(self.root)

    @property
    def has_bucket(self) -> bool:
        return self._bucket is not None

    def owner(self) -> str | None:
        """The id of the installation whose store this is."""
        file = self.root / OWNER_FILE
        if self._bucket:
            return (self._bucket.read(f"{_IN_BUCKET}/{OWNER_FILE}") or b"").decode().strip() or None
        return file.read_text(encoding="utf-8-sig").strip() if file.exists() else None

    def set_owner(self, installation_id: str) -> None:
        if self._bucket:
            self._bucket.write(f"{_IN_BUCKET}/{OWNER_FILE}", installation_id.encode())
        else:
            (self.root / OWNER_FILE).write_text(installation_id, encoding="utf-8")

    def folder(self, key: str) -> Path:
        return self.root / key

    def uri(self, key: str) -> str | None:
        """Where another machine finds it."""
        return f"{self.place}/{key}/" if self._bucket else None

    async def manifest(self, key: str) -> Manifest | None:
        if not self._bucket:
            return self._copied_manifest(key)
        stored = await asyncio.to_thread(self._bucket.read, f"{_IN_BUCKET}/{key}/{_MANIFEST}")
        return Manifest.model_validate_json(stored) if stored else None

    async def fetch(self, key: str) -> Manifest:
        """Makes sure that the folder holds all of it but its weights."""
        if self._bucket and self._copied_manifest(key) is None:
            async with self._copying[key, False]:
                await asyncio.to_thread(self._copy, self._bucket, key, False)
        if (manifest := self._copied_manifest(key)) is None:
            fix = "Deactivate and redeploy the submission to convert it again."
            raise Conflict("artifact_missing", "the converted model is gone from the store.", fix)
        return manifest

    async def fetch_weights(self, key: str) -> None:
        if self._bucket and (await self.fetch(key)).size_bytes > weight_bytes(self.folder(key)):
            async with self._copying[key, True]:
                await asyncio.to_thread(self._copy, self._bucket, key, True)

    async def artifact_keys(self) -> set[str]:
        """Of whole artifacts, and of any that a crash left without a manifest."""
        return await asyncio.to_thread(self._bucket.folders, _IN_BUCKET) if self._bucket else self._folder_keys()

    def whole_in_folder(self) -> set[str]:
        return {key for key in self._folder_keys() if (self.folder(key) / _MANIFEST).exists()}

    def copies(self) -> set[str]:
        return self._folder_keys() if self._bucket else set()

    @contextlib.contextmanager
    def staging(self) -> Iterator[Path]:
        """A scratch folder on the store's own disk, so that publishing moves files and copies none."""
        folder = self.root / _STAGING / secrets.token_hex(8)
        with scratch.held(folder):
            folder.mkdir()
            yield folder

    def clear_staging(self) -> None:
        """Of what dead processes have left."""
        for left in (self.root / _STAGING).glob("*"):
            scratch.clear_if_dead(left.with_suffix(""))

    async def publish(self, key: str, staged: Path, manifest: Manifest) -> None:
        await asyncio.to_thread(self._publish, key, staged, manifest)

    async def delete(self, key: str) -> None:
        if self._bucket:
            await asyncio.to_thread(_delete_from, self._bucket, f"{_IN_BUCKET}/{key}")
        await self.delete_copy(key)

    async def delete_copy(self, key: str) -> None:
        (self.folder(key) / _MANIFEST).unlink(missing_ok=True)
        await asyncio.to_thread(shutil.rmtree, self.folder(key), ignore_errors=True)

    def _folder_keys(self) -> set[str]:
        return {each.name for each in self.root.iterdir() if each.is_dir()} - {_STAGING}

    def _copied_manifest(self, key: str) -> Manifest | None:
        try:
            return Manifest.model_validate_json((self.folder(key) / _MANIFEST).read_bytes())
        except FileNotFoundError:
            return None

    def _publish(self, key: str, staged: Path, manifest: Manifest) -> None:
        (staged / _MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")
        names = sorted((file.name for file in staged.iterdir()), key=lambda name: name == _MANIFEST)
        if self._bucket:
            for name in names:
                self._bucket.write(f"{_IN_BUCKET}/{key}/{name}", staged / name)
        for name in names:
            self._move_in(key, staged / name)

    def _copy(self, bucket: Bucket, key: str, weights: bool) -> None:
        names = bucket.files(f"{_IN_BUCKET}/{key}")
        if _MANIFEST not in names:
            return
        with self.staging() as staged:
            for name in sorted(names, key=lambda name: name == _MANIFEST):
                if (weights or not name.endswith(_WEIGHTS)) and not (self.folder(key) / name).exists():
                    bucket.download(f"{_IN_BUCKET}/{key}/{name}", staged / name)
                    self._move_in(key, staged / name)

    def _move_in(self, key: str, file: Path) -> None:
        # Or a power cut could leave a manifest without its weights. A read-only file is a link to the hub's cache.
        with contextlib.suppress(PermissionError), file.open("rb+") as opened:
            os.fsync(opened.fileno())
        self.folder(key).mkdir(exist_ok=True)
        file.replace(self.folder(key) / file.name)


def part_names(count: int) -> list[str]:
    """Of a GGUF model's files. The engine finds the other parts of a split one by the first one's name."""
    return [MODEL_FILE] if count == 1 else [f"model-{n:05}-of-{count:05}.gguf" for n in range(1, count + 1)]


def model_file(folder: Path) -> Path:
    """The file to give llama.cpp."""
    return next(folder.glob("model-00001-of-*.gguf"), folder / MODEL_FILE)


def weight_bytes(folder: Path) -> int:
    """An artifact's size, as its manifest gives it."""
    return sum(file.stat().st_size for file in folder.iterdir() if file.suffix in _WEIGHTS)


def _delete_from(bucket: Bucket, folder: str) -> None:
    for name in sorted(bucket.files(folder), key=lambda name: name != _MANIFEST):
        bucket.delete(f"{folder}/{name}")
