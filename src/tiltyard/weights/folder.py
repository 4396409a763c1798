"""A model in a folder on this machine."""

from collections.abc import Collection
from pathlib import Path

from safetensors import SafetensorError, safe_open

from tiltyard.weights.source import FileFacts, Progress, TensorFacts, broken, file_facts, refusal


class Folder:
    commit: str | None = None

    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            raise refusal("repo_not_found", f"there is no folder {path} on the server.", "Check the path.")
        self._path = path
        self.name = str(path)
        self.files: Collection[str] = {file.name for file in path.iterdir() if file.is_file()}

    def facts(self, file: str) -> FileFacts:
        return file_facts(self._path / file)

    def tensors(self, file: str) -> dict[str, TensorFacts]:
        try:
            with safe_open(self._path / file, "numpy") as opened:
                slices = {name: opened.get_slice(name) for name in opened.offset_keys()}
                return {name: TensorFacts(part.get_dtype(), tuple(part.get_shape())) for name, part in slices.items()}
        except SafetensorError as error:
            raise broken(self, file, str(error)) from None

    def is_local(self, file: str) -> bool:
        return True

    def fetch(self, file: str, progress: Progress | None = None) -> Path:
        return self._path / file
