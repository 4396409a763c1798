"""Which weights in the hub's cache tiltyard fetched itself, and so may delete. The rest are the user's own."""

import contextlib
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

import filelock
import huggingface_hub as hub
from pydantic import BaseModel, ValidationError

from tiltyard.files.output import writing
from tiltyard.submission.downloads import Download, Downloads
from tiltyard.weights.convert.plan import Plan
from tiltyard.weights.disk import cache_folder

_WEIGHTS = (".safetensors", ".gguf")


class _Wanted(BaseModel):
    repos: set[str]
    artifact_bytes: int
    download_bytes: int


class _Ledger(BaseModel):
    fetched: set[tuple[str, str, str]] = set()  # A repo, its commit and a file.
    wanted: dict[str, _Wanted] = {}  # By the key of an artifact that is yet to be made.
    to_delete: set[str] = set()


class DownloadLedger:
    """Each method's `waiting` is the keys of the artifacts that submissions are waiting for."""

    def __init__(self, home: Path) -> None:
        self._file = home / "downloads.json"

    def expect(self, plan: Plan) -> None:
        if repos := {each.source.name for each in plan.files.values() if each.source.commit}:
            with self._changing() as ledger:
                sizes = {"artifact_bytes": plan.artifact_bytes, "download_bytes": plan.download_bytes}
                ledger.wanted[plan.artifact_key] = _Wanted(repos=repos, **sizes)

    def note_fetching(self, plan: Plan) -> None:
        with self._changing() as ledger:
            missing = (each for each in plan.missing_files if each.file.lower().endswith(_WEIGHTS))
            ledger.fetched |= {(each.source.name, str(each.source.commit), each.file) for each in missing}

    def listed(self, waiting: Collection[str]) -> Downloads:
        ledger, sizes = self._read(), Counter[str]()
        for (repo, _, _), path in _on_disk(ledger).items():
            sizes[repo] += path.stat().st_size
        wanted = [each for key, each in ledger.wanted.items() if key in waiting]
        # Variants of one model share its download.
        downloads = {
            frozenset(each.repos): each.download_bytes for each in wanted if not each.repos <= ledger.to_delete
        }
        coming = sum(max(0, size - sum(sizes[repo] for repo in repos)) for repos, size in downloads.items())
        needed = _needed(ledger, waiting)
        return Downloads(
            items=[Download(repo=x, size_bytes=sizes[x], is_converted=x not in needed) for x in sorted(sizes)],
            coming_bytes=coming + sum(each.artifact_bytes for each in wanted),
            free_bytes=shutil.disk_usage(cache_folder()).free,
        )

    def delete(self, waiting: Collection[str]) -> None:
        """Those that are converted go now, and the others once they are."""
        with self._changing() as ledger:
            ledger.to_delete |= {repo for repo, _, _ in ledger.fetched} | _needed(ledger, waiting)
        self.tidy(waiting)

    def tidy(self, waiting: Collection[str]) -> None:
        if not self._file.exists():
            return
        with self._changing() as ledger:
            ledger.wanted = {key: each for key, each in ledger.wanted.items() if key in waiting}
            done = ledger.to_delete - _needed(ledger, waiting)
            if doomed := {path for (repo, _, _), path in _on_disk(ledger).items() if repo in done}:
                cache = hub.scan_cache_dir(hub.constants.HF_HUB_CACHE)
                files = (file for repo in cache.repos for revision in repo.revisions for file in revision.files)
                cache.delete_files(*(x for x in files if _where(x.file_path) in map(_where, doomed))).execute()
            ledger.to_delete -= done
            # A file that is gone is forgotten, since the user may fetch it again for themselves.
            ledger.fetched = {x for x in ledger.fetched if x[0] in _needed(ledger, waiting) or _cached(*x)}

    def _read(self) -> _Ledger:
        try:
            return _Ledger.model_validate_json(self._file.read_bytes())
        except (FileNotFoundError, ValidationError):
            return _Ledger()  # Then nothing is known to be ours, and nothing is deleted.

    @contextlib.contextmanager
    def _changing(self) -> Iterator[_Ledger]:
        with filelock.FileLock(self._file.with_suffix(".lock")):
            yield (ledger := self._read())
            with writing(self._file) as file:
                file.write(ledger.model_dump_json())


def _needed(ledger: _Ledger, waiting: Collection[str]) -> set[str]:
    return {repo for key, each in ledger.wanted.items() if key in waiting for repo in each.repos}


def _cached(repo: str, commit: str, file: str) -> Path | None:
    found = hub.try_to_load_from_cache(repo, file, revision=commit)
    return Path(found) if isinstance(found, str) else None


def _on_disk(ledger: _Ledger) -> dict[tuple[str, str, str], Path]:
    """A ready GGUF file is linked into its artifact, and takes no room of its own until that is deleted."""
    return {each: path for each in ledger.fetched if (path := _cached(*each)) and path.stat().st_nlink == 1}


def _where(path: Path) -> Path:
    """The entry itself, and not the blob that it links to."""
    return path.parent.resolve() / path.name
