"""The named reward models, as `rewards/NAME/N` in the home or the bucket. A version is never changed."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from tiltyard.errors import InvalidInput
from tiltyard.home import make_home
from tiltyard.scoring.reward.linear import LinearWeights
from tiltyard.scoring.reward.report import Report
from tiltyard.scoring.reward.saved import MANIFEST, FineTuned, write_model, writing
from tiltyard.weights.bucket import Bucket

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
