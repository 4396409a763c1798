"""Trained models' folders, and the named ones as `rewards/NAME/N` in the home or the bucket.

A model exists once its `reward.json` does, so that is written last. A version is never changed.
"""

import contextlib
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Protocol

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.scoring.encoder import DIMENSIONS
from tiltyard.scoring.reward.linear import ENCODER, FEATURE_SET, FORM, LinearWeights
from tiltyard.scoring.reward.report import Report
from tiltyard.system.home import make_home
from tiltyard.weights.store.bucket import Bucket

MANIFEST = "reward.json"
_FORMAT = 1


class FineTuned(Protocol):
    @property
    def name(self) -> str: ...

    def save(self, folder: Path) -> None: ...


class Checkpoint(BaseModel, frozen=True):
    """A fine-tuned classifier, in a subfolder that transformers can open."""

    base: str
    folder: str = Field(pattern=r"^classifier-[0-9a-f]+$")


class _Versioned(BaseModel, frozen=True):
    format: int


class Saved(_Versioned, frozen=True):
    trained_at: AwareDatetime
    report: Report
    model: LinearWeights | Checkpoint


def write_model(folder: Path, model: LinearWeights | FineTuned, report: Report) -> None:
    """Replaces a model that is already there, and leaves other files alone."""
    earlier, mark = None, secrets.token_hex(4)
    with contextlib.suppress(InvalidInput):
        earlier = read_model(folder).model
    entry = model if isinstance(model, LinearWeights) else Checkpoint(base=model.name, folder=f"classifier-{mark}")
    saved = Saved(format=_FORMAT, trained_at=datetime.now(UTC), report=report, model=entry)
    with writing(folder):
        if not isinstance(model, LinearWeights):
            model.save(folder / f"classifier-{mark}")
        draft = folder / f".{MANIFEST}.{mark}"
        draft.write_bytes(saved.model_dump_json().encode())
        draft.replace(folder / MANIFEST)
    if isinstance(earlier, Checkpoint):
        shutil.rmtree(folder / earlier.folder, ignore_errors=True)


def read_model(folder: Path) -> Saved:
    try:
        data = (folder / MANIFEST).read_bytes()
        if (found := _Versioned.model_validate_json(data).format) > _FORMAT:
            raise unusable(f"{folder} is in format {found}, from a newer tiltyard.", "Upgrade tiltyard.")
        return Saved.model_validate_json(data)
    except OSError as error:
        fix = "Give the folder that tiltyard reward train wrote."
        raise unusable(f"{folder / MANIFEST} can't be read: {error.strerror}.", fix) from None
    except ValidationError:
        raise _damaged(folder) from None


def check_weights(weights: LinearWeights, folder: Path) -> None:
    """Other features or another encoder would give other scores under the same name."""
    if (weights.feature_set, weights.encoder) != (FEATURE_SET, ENCODER):
        message = f"{folder} needs feature set {weights.feature_set} on {weights.encoder}, which this tiltyard lacks."
        raise unusable(message, "Upgrade tiltyard, or train the model again.")
    if set(weights.form) != set(FORM) or len(weights.meaning) != DIMENSIONS:
        raise _damaged(folder)


@contextlib.contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        message = f"{folder} can't be written as a folder: {error.strerror}."
        raise InvalidInput("unwritable_folder", message, "Give a folder that you can write to, with room.") from None


def unusable(message: str, fix: str) -> InvalidInput:
    return InvalidInput("reward_model_unusable", message, fix, field="reward_model")


def _damaged(folder: Path) -> InvalidInput:
    return unusable(f"{folder / MANIFEST} is damaged.", "Restore it from a copy, or train the model again.")


DEFAULT, _FOLDER = "default", "rewards"
# Lower case, since some file systems don't tell cases apart.
NAME = re.compile(r"[a-z0-9](?:[a-z0-9._-]{0,62}[a-z0-9])?")
VERSION = re.compile(r"[1-9][0-9]{0,8}")


class RewardStore:
    def __init__(self, home: Path, bucket: Bucket | None = None) -> None:
        self.root, self._bucket = home / _FOLDER, bucket

    def names(self) -> list[str]:
        return sorted({name for name, _ in self.models()})

    def versions(self, name: str) -> list[int]:
        return [version for each, version in self.models() if each == name]

    def models(self) -> list[tuple[str, int]]:
        if self._bucket:
            found = [path.split("/")[:2] for path in self._bucket.files(_FOLDER) if path.endswith(f"/{MANIFEST}")]
        else:
            found = [[path.parent.name, path.name] for path in self.root.glob("[!.]*/*")]
        return sorted(
            (name, int(number)) for name, number in found if NAME.fullmatch(name) and VERSION.fullmatch(number)
        )

    def folder(self, name: str, version: int) -> Path:
        """Copied from the bucket, if need be."""
        folder = self.root / name / str(version)
        if self._bucket and not (folder / MANIFEST).exists():
            with writing(folder), tempfile.TemporaryDirectory(prefix=".", dir=self.root) as staging:
                for file in _manifest_last(self._bucket.files(f"{_FOLDER}/{name}/{version}")):
                    self._bucket.download(f"{_FOLDER}/{name}/{version}/{file}", Path(staging, "file"))
                    (folder / file).parent.mkdir(exist_ok=True)
                    Path(staging, "file").replace(folder / file)
        return folder

    def add(self, name: str, model: LinearWeights | FineTuned, report: Report) -> str:
        """Stores the next version, and returns it as `NAME@N`."""
        check_name(name)
        make_home(self.root.parent)
        with writing(self.root / name), tempfile.TemporaryDirectory(prefix=".", dir=self.root) as staging:
            staged = Path(staging) / name
            write_model(staged, model, report)
            version = max(self.versions(name), default=0) + 1
            # Another trainer may come first.
            while not self._take(f"{name}/{version}", staged):
                version += 1
            return f"{name}@{version}"

    def _take(self, place: str, staged: Path) -> bool:
        if self._bucket is None:
            try:
                staged.rename(self.root / place)
            except OSError:
                # A rename never replaces a folder that holds files.
                if not (self.root / place).exists():
                    raise
            return not staged.exists()
        if not self._bucket.create(f"{_FOLDER}/{place}/.taken"):
            return False
        for file in _manifest_last(each.relative_to(staged).as_posix() for each in staged.rglob("*") if each.is_file()):
            self._bucket.write(f"{_FOLDER}/{place}/{file}", staged / file)
        return True


def _manifest_last(files: Iterable[str]) -> list[str]:
    return sorted(files, key=lambda file: file == MANIFEST)


def check_name(name: str) -> None:
    if name == DEFAULT or not NAME.fullmatch(name):
        fix = 'Give up to 64 lower-case letters and digits, with any ".", "_" or "-" between them, and not "default".'
        raise InvalidInput("invalid_field", f"{name[:100]!r} can't name a reward model.", fix, field="--name")
