"""The hub's cache on this machine, which stands in for the hub when there is no connection."""

import contextlib
import hashlib
import re
from collections.abc import Collection
from pathlib import Path

import filelock
from huggingface_hub import constants
from huggingface_hub.file_download import repo_folder_name

from tiltyard.weights.folder import Folder
from tiltyard.weights.source import FileFacts, refusal

_COMMIT = re.compile(r"[0-9a-f]{40}")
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
