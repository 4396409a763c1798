"""Turns what a submission gives as `reward_model` into a pinned reference, and that into a scorer."""

import functools
import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from tiltyard.errors import InvalidInput
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward import checkpoints
from tiltyard.scoring.reward.default import CleanReplies, RewardModel
from tiltyard.scoring.reward.linear import LinearReward
from tiltyard.scoring.reward.store import (
    DEFAULT,
    MANIFEST,
    VERSION,
    Checkpoint,
    RewardStore,
    Saved,
    check_weights,
    read_model,
    unusable,
)
from tiltyard.serving.best_of import Scorer
from tiltyard.submission.draft import reward_folder
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.bucket import Bucket

_KEPT = 4
_LONGEST_PATH = 280  # With its digest, it must fit a submission's field.
# A stored model may be called "faults" too, but none can have this version.
FAULTS, BUILT_IN_FAULTS = "faults", "faults@builtin"


def marks_own_work(scorer: str, picker: str) -> bool:
    """Of two pinned references. The default picks by the very checks that the built-in `faults` counts."""
    return scorer == picker or {scorer, picker} == {DEFAULT, BUILT_IN_FAULTS}


def own_work_message(scorer: str, picker: str) -> str:
    how = "" if scorer == picker else f" by the same checks as {scorer}"
    return f"the reward model {picker} picks these replies{how}, so it would be marking its own work."


def pin_built_in(reference: str, store: RewardStore) -> str | None:
    """None if it names no shipped model. A user's own model called "faults" keeps the bare name."""
    if reference == FAULTS and not store.versions(FAULTS):
        return BUILT_IN_FAULTS
    return reference if reference in (DEFAULT, BUILT_IN_FAULTS) else None


class RewardModels:
    """Safe to share between threads. Both calls may wait for the disk or the hub: keep them off an event loop.

    `encoder` gives the shared encoder, and `default` the shared default model if there is one. Without `use_login`,
    only public hub repos can be named.
    """

    def __init__(
        self,
        home: Path,
        encoder: Callable[[], Encoder],
        threads: int,
        *,
        use_login: bool = False,
        bucket: Bucket | None = None,
        default: Callable[[], RewardModel] | None = None,
    ) -> None:
        self._store = RewardStore(home, bucket)
        self._encoder, self._threads, self._use_login = encoder, threads, use_login
        self._default = default or functools.cache(lambda: RewardModel.default(encoder()))
        self._loaded: dict[str, Future[Scorer]] = {}  # The least recently used comes first.
        self._lock = threading.Lock()

    def pin(self, reference: str, *, folders: bool = False) -> str:
        """A shipped model, `NAME@N` or `owner/name@commit`, once it is known to be usable. No weights are fetched.

        With `folders` it may also be `/a/folder@digest`. The caller must first check who may read that folder.
        """
        reference = reference.strip()
        if built_in := pin_built_in(reference, self._store):
            return built_in
        if folders and (folder := reward_folder(reference)):
            return _pin_folder(Path(folder), reference.removeprefix(folder))
        if "/" in reference:
            return checkpoints.pin(reference, use_login=self._use_login)
        name, version = self._find(reference)
        _usable(self._store.folder(name, version))
        return f"{name}@{version}"

    def load(self, pinned: str) -> Scorer:
        """Callers of one model share its loading, and callers of others don't wait for it."""
        with self._lock:
            first = pinned not in self._loaded
            loading = self._loaded[pinned] = self._loaded.pop(pinned, Future())
            if len(self._loaded) > _KEPT:
                del self._loaded[next(iter(self._loaded))]
        if first:
            try:
                loading.set_result(self._open(pinned))
            except BaseException as error:
                with self._lock:
                    self._loaded.pop(pinned, None)
                loading.set_exception(error)
        return loading.result()

    def open_folder(self, folder: Path, name: str) -> Scorer:
        """A trained model's folder, or one that transformers saved."""
        if _is_classifier(folder):
            return checkpoints.open_folder(folder, name, self._threads)
        model = _usable(folder).model
        if isinstance(model, Checkpoint):
            return checkpoints.open_folder(folder / model.folder, name, self._threads)
        return LinearReward(name, self._encoder(), model)

    def _open(self, pinned: str) -> Scorer:
        if pinned == DEFAULT:
            return self._default()
        if pinned == BUILT_IN_FAULTS:
            return CleanReplies(pinned, self._default().checker)
        if folder := reward_folder(pinned):
            return self.open_folder(Path(folder), _pin_folder(Path(folder), pinned.removeprefix(folder)))
        if "/" in pinned:
            return checkpoints.open_pinned(pinned, self._threads, use_login=self._use_login)
        return self.open_folder(self._store.folder(*self._find(pinned)), pinned)

    def _find(self, reference: str) -> tuple[str, int]:
        name, has_version, version = reference.partition("@")
        versions = self._store.versions(name)
        if not versions:
            names = ", ".join([DEFAULT, *self._store.names()[:20]])
            fix = f"Give {names}, or a hub repo as owner/name; or make it with tiltyard reward train --name NAME."
            raise _unknown(f"there is no reward model {reference[:100]!r}.", fix)
        if has_version and not (VERSION.fullmatch(version) and int(version) in versions):
            raise _unknown(f"{name} has no version {version[:100]!r}.", f"The newest is {name}@{versions[-1]}.")
        return name, int(version) if has_version else versions[-1]


def _is_classifier(folder: Path) -> bool:
    return (folder / "config.json").is_file() and not (folder / MANIFEST).exists()


def _pin_folder(folder: Path, earlier_pin: str) -> str:
    """A folder is pinned by its content, so that training into it again can't change a rated submission."""
    if len(str(folder)) > _LONGEST_PATH or not str(folder).isprintable() or not folder.is_dir():
        raise _unknown(f"there is no folder {str(folder)[:100]!r} on the server.", "Check the path.")
    if _is_classifier(folder):
        files = [folder / name for name in checkpoints.check_folder(folder)]
    elif isinstance(model := _usable(folder).model, Checkpoint):
        files = [folder / model.folder / name for name in checkpoints.check_folder(folder / model.folder)]
    else:
        files = [folder / MANIFEST]
    contents = sorted((file.name, *Folder(file.parent).facts(file.name)) for file in files)
    digest = hashlib.sha256(repr(contents).encode()).hexdigest()[:12]
    if earlier_pin not in ("", f"@{digest}"):
        fix = f"Put the earlier files back, or resubmit with --set reward_model={folder}"
        raise unusable(f"the files in {folder} have changed since it was submitted.", fix)
    return f"{folder}@{digest}"


def _usable(folder: Path) -> Saved:
    saved = read_model(folder)
    if isinstance(saved.model, Checkpoint):
        checkpoints.require_torch()
    else:
        check_weights(saved.model, folder)
    return saved


def _unknown(message: str, fix: str) -> InvalidInput:
    return InvalidInput("reward_model_not_found", message, fix, field="reward_model")
