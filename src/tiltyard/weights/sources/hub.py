"""A model on the Hugging Face hub, pinned to one commit. With no connection, the hub's cache stands in for it."""

import contextlib
import hashlib
import io
import itertools
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import filelock
import httpx2
import huggingface_hub as hub
from huggingface_hub import constants
from huggingface_hub.file_download import repo_folder_name
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]
from tqdm import tqdm

from tiltyard.weights.sources.base import FileFacts, Progress, refusal
from tiltyard.weights.sources.folder import Folder, read_part
from tiltyard.weights.sources.hub_errors import explained

_TIMEOUT = 60
# A network that drops everything is found out by the first request.
_FIRST_TIMEOUT: Any = httpx2.Timeout(_TIMEOUT, connect=5)
_PAGE, _MOST_FILES = 1000, 50_000
_COMMIT = re.compile(r"[0-9a-f]{40}")


class HubRepo:
    def __init__(self, name: str, revision: str, *, use_login: bool, token: str | None = None) -> None:
        self.name = name
        self._revision = revision
        self._token: str | bool | None = token or (None if use_login else False)
        self._facts: dict[str, FileFacts] = {}
        self._paths: dict[str, Path] = {}
        with explained(self.name, self._revision):
            hub.get_session().timeout = _TIMEOUT  # Some calls take none, and would wait for ever.
            # A commit needs no looking up, and a mirror may describe only branches.
            branch = None if _COMMIT.fullmatch(revision) else revision
            info = hub.HfApi().model_info(name, revision=branch, token=self._token, timeout=_FIRST_TIMEOUT)
            self.commit = info.sha if branch else revision
            if info.gated:
                # A gated repo's listing is public, and its files may be in the cache from someone else's download.
                hub.auth_check(name, token=self._token)
            self.files: Collection[str] = {file.rfilename for file in info.siblings or ()}
            if self.commit != info.sha or not 0 < len(self.files) < _PAGE:
                # Only the tree is listed in pages, and so is sure to be whole.
                tree = hub.list_repo_tree(name, revision=self.commit, recursive=True, token=self._token)
                self.files = {
                    each.path for each in itertools.islice(tree, _MOST_FILES) if isinstance(each, hub.RepoFile)
                }
        self._public = not (info.private or info.gated)

    def facts(self, file: str) -> FileFacts:
        if file not in self._facts:
            with explained(self.name, self._revision):
                metadata = hub.get_hf_file_metadata(self._url(file), token=self._token, timeout=_TIMEOUT)
            self._facts[file] = FileFacts(metadata.size or 0, metadata.etag or f"{self.name}@{self.commit}")
        return self._facts[file]

    def size(self, file: str) -> int:
        return self.facts(file).size

    def read(self, file: str, start: int, count: int) -> bytes:
        if file in self._paths or self.is_local(file):
            return read_part(self.fetch(file), start, count)
        stop = min(start + count, self.size(file))
        if stop <= start:
            return b""
        headers = build_hf_headers(token=self._token) | {"Range": f"bytes={start}-{stop - 1}"}
        request = hub.get_session().stream(
            "GET", self._url(file), headers=headers, follow_redirects=True, timeout=_TIMEOUT
        )
        with explained(self.name, self._revision), request as response:
            hf_raise_for_status(response)
            # A mirror may ignore the range, and send the file from its start.
            skip, data = 0 if response.status_code == 206 else start, bytearray()
            for piece in response.iter_bytes():
                data += piece
                if len(data) >= skip + stop - start:
                    break
        return bytes(data[skip : skip + stop - start])

    def is_local(self, file: str) -> bool:
        return isinstance(hub.try_to_load_from_cache(self.name, file, revision=self.commit), str)

    def fetch(self, file: str, progress: Progress | None = None) -> Path:
        furthest = 0

        class Reporter(tqdm):  # type: ignore[type-arg]
            def __init__(self, *args: Any, **options: Any) -> None:
                options.update(file=io.StringIO(), disable=False, mininterval=0.5)
                super().__init__(*args, **options)

            def display(self, *args: Any, **options: Any) -> None:
                # Xet has two bars, of bytes received and of bytes written.
                nonlocal furthest
                furthest = max(furthest, int(self.n))
                if progress:
                    progress(furthest)

        if file not in self._paths:
            clear_abandoned(self.name)
            with explained(self.name, self._revision):
                self._paths[file] = Path(
                    hub.hf_hub_download(self.name, file, revision=self.commit, token=self._token, tqdm_class=Reporter)
                )
            remember(self.name, self._revision, str(self.commit), public=self._public)
        return self._paths[file]

    def _url(self, file: str) -> str:
        return hub.hf_hub_url(self.name, file, revision=self.commit)


_PUBLIC = ".tiltyard-public"
# The hub names a large or binary file by its SHA-256, and any other as Git does.
_LARGE, _BINARY = 10_000_000, (".safetensors", ".gguf", ".model")


class CachedRepo(Folder):
    """As much of a repo as was downloaded, at the commit that its revision had then."""

    def __init__(self, name: str, revision: str, *, use_login: bool) -> None:
        folder, commit = _folder(name), revision
        if not _COMMIT.fullmatch(revision):
            with contextlib.suppress(OSError, ValueError):
                commit = (folder / "refs" / revision).read_text(encoding="ascii").strip()
        snapshot = folder / "snapshots" / commit
        # Nobody's access can be checked, and the copy may have come by somebody else's token.
        if not (_COMMIT.fullmatch(commit) and snapshot.is_dir() and (use_login or (folder / _PUBLIC).exists())):
            raise refusal("repo_not_found", f"there is no copy of {name} that you may use.", "Download it first.")
        super().__init__(snapshot)
        self.name, self.commit = name, commit
        self.files: Collection[str] = {
            file.relative_to(snapshot).as_posix() for file in snapshot.rglob("*") if file.is_file()
        }

    def facts(self, file: str) -> FileFacts:
        """The hub's own, so that the artifact's key is the same with and without it."""
        path, size = self.fetch(file), self.size(file)
        if path.is_symlink():
            return FileFacts(size, path.readlink().name)
        if size >= _LARGE or path.suffix in _BINARY:
            return super().facts(file)
        return FileFacts(size, hashlib.sha1(b"blob %d\0" % size + path.read_bytes(), usedforsecurity=False).hexdigest())


def remember(name: str, revision: str, commit: str, *, public: bool) -> None:
    """huggingface_hub notes what a branch stood for only when it downloads by the branch's name."""
    folder = _folder(name)
    with contextlib.suppress(OSError):
        if public:
            (folder / _PUBLIC).touch()
        else:
            (folder / _PUBLIC).unlink(missing_ok=True)
        ref = folder / "refs" / revision
        if revision != commit and ".." not in revision and not (ref.exists() and ref.read_bytes() == commit.encode()):
            ref.parent.mkdir(parents=True, exist_ok=True)
            ref.write_bytes(commit.encode())


def clear_abandoned(name: str) -> None:
    """A download that was killed is never resumed, and leaves its file for good. A live one holds its lock."""
    folder = _folder(name)
    for partial in folder.glob("blobs/*.incomplete"):
        lock = folder.parent / ".locks" / folder.name / f"{partial.name.partition('.')[0]}.lock"
        with contextlib.suppress(OSError), filelock.FileLock(lock, blocking=False):
            partial.unlink()


def _folder(name: str) -> Path:
    return Path(constants.HF_HUB_CACHE) / repo_folder_name(repo_id=name, repo_type="model")
